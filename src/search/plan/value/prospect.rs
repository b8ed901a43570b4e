//! What the player to shoot can do from where the cue ball lies.

use super::survey::{Change, Survey};
use super::tuning::*;
use super::view::{Pot, View};
use crate::model::game::Lie;
use crate::search::plan::chart::{Chart, interpolate};

pub(super) struct Prospect {
    /// The easiest few.
    pub pots: Vec<Pot>,
    /// The chance of a legal hit.
    pub hit: f64,
    /// The share of control that a safety leaves, given that hit.
    pub safety: f64,
}

impl Prospect {
    pub fn of(survey: &Survey) -> Self {
        let Some(view) = View::of(survey) else { return Self { pots: Vec::new(), hit: 0.0, safety: 0.0 } };
        let cue = view.cue;
        let mut on: Vec<_> = survey.position.balls_on().collect();
        let scoring = on.iter().copied().filter(|ball| survey.counts(ball));
        let mut pots = easiest(scoring.flat_map(|ball| view.direct_pots(ball)).collect());
        pots.iter_mut().for_each(|pot| view.allow_for_stance(pot));
        let is_easy = pots.iter().any(|pot| pot.chance > EASY);
        let squared_distance = |ball: &Lie| (ball.place - cue.place).norm_squared();
        on.sort_by(|a, b| squared_distance(a).total_cmp(&squared_distance(b)));
        let is_in_sight = !pots.is_empty() || view.hand.is_some();
        if !is_easy || on.len() == 1 {
            for ball in on.iter().take(MOST_OBJECTS) {
                view.add_relays(ball, &mut pots);
                if !is_easy && survey.counts(ball) {
                    view.add_banks(ball, &mut pots);
                    view.add_kicks(ball, &mut pots);
                }
            }
        }
        let nearest = on.first().map_or(0.0, |ball| survey.model.lengths(ball.place - cue.place));
        let (hit, safety) = match is_in_sight {
            true if view.hand.is_some() => (1.0, SAFETY_IN_HAND),
            true => (1.0, SAFETY.0 - SAFETY.1 * nearest),
            false => view.escape(&on),
        };
        Self { pots: easiest(pots), hit, safety }
    }

    /// The pot that gives the best chance of winning, and that chance, where a miss leaves `missed`.
    pub fn best_pot(&self, survey: &Survey, missed: f64, chart: Option<&Chart>) -> Option<(Pot, f64)> {
        let bed = survey.position.bed();
        let (chart, easiest) = (chart.filter(|chart| chart.shows(bed.objects())), self.pots.first()?.chance);
        // A combination is always weighed, since it may win.
        let rivals =
            self.pots.iter().filter(|pot| pot.chance >= RIVAL * easiest || pot.ball != pot.lane.ball);
        let weighed = rivals.filter_map(|pot| {
            let ball = bed.ball(pot.ball)?;
            let charted = chart.zip(pot.cut).and_then(|(chart, cut)| chart.advantage(&pot.lane, cut));
            let by_cut =
                pot.cut.filter(|_| charted.is_none()).map_or(1.0, |cut| interpolate(&FREEDOM, cut.abs()));
            let share = REGAIN + (1.0 - REGAIN) * pot.freedom * by_cut * survey.ease_after(ball);
            let potted = (survey.control(Change::Pot(ball)).share(share) + charted.unwrap_or(0.0)).min(1.0);
            Some((*pot, missed + pot.chance * (potted - missed)))
        });
        weighed.max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

fn easiest(mut pots: Vec<Pot>) -> Vec<Pot> {
    pots.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    pots.truncate(MOST_POTS);
    pots
}
