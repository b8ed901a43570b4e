//! Measuring a chosen stroke, with errors that played no part in choosing it.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::candidate::Candidate;
use super::choice::{Choice, Counts};
use super::controls::is_jump;
use super::judge::{Intent, Judge};
use super::search::Search;
use crate::error::Result;
use crate::model::{Call, Record};
use crate::play::Runner;
use crate::record::{Ended, Outcome};
use crate::rules::{Position, Ruling};
use crate::search::study::cue_stop;
use crate::search::target::Target;
use crate::search::{Goal, Route};

/// Rollouts whose ends are kept.
const SPREAD: usize = 200;

pub(super) struct Assessor<'a> {
    pub search: Search<'a>,
    pub target: &'a Target,
    pub samples: u64,
    /// The goal, if it is not the usual one.
    pub goal: Option<&'a Goal>,
    pub show_units: bool,
}

/// One stroke played with errors.
struct Rollout {
    end: [f64; 2],
    succeeds: bool,
    safeness: f64,
    wins: bool,
    is_foul: bool,
    is_limited: bool,
    worth: f64,
    winning: Option<f64>,
    first_ball: Option<u32>,
    drops: Vec<(u32, u8)>,
}

impl Assessor<'_> {
    /// It plays one shot more than it samples.
    pub fn assess(&self, candidate: &Candidate) -> Result<Choice> {
        let Search { rollouts, judge, .. } = self.search;
        let perfect = [&candidate.scene].into_iter();
        let outcome =
            rollouts.play(perfect, (Record::Paths, None), |&scene| Ok(scene.clone()), |_, it| it)?.remove(0);
        let any = Judge { intents: Intent::ANY, ..judge };
        let intent = any.intent(&outcome).unwrap_or(candidate.intent);
        let samples = self.sample(candidate)?;

        let (route, pot) = self.surest_score(&outcome, &samples);
        let (route, pot) = if intent == Intent::Score { (Some(route), pot) } else { (None, None) };
        let count = |holds: &dyn Fn(&Rollout) -> bool| samples.iter().filter(|it| holds(it)).count() as u64;
        let mean = |sum: f64| sum / self.samples as f64;
        let worth = mean(samples.iter().map(|it| it.worth).sum());
        let next =
            outcome.next_position().ok().flatten().filter(|_| intent == Intent::Score && judge.looks_ahead);
        let ahead = judge.values.zip(next.filter(|_| outcome.ruling().is_some_and(|it| it.continues())));
        let before = Position::of(&candidate.scene).filter(|it| !it.game.is_break());
        Ok(Choice {
            shot: candidate.shot(),
            noise: candidate.noise,
            intent,
            route,
            pot,
            pattern: ahead.as_ref().and_then(|(values, next)| values.pattern(next, judge.chart)),
            breaks_out: ahead
                .zip(before)
                .map(|((it, next), now)| it.broken_out(&now, &next))
                .unwrap_or_default(),
            is_jump: is_jump(&candidate.scene, candidate.shot()),
            // The chance of winning is shown, so nothing unseen may reorder it.
            rank: if judge.goal.is_none() && judge.looks_ahead {
                worth
            } else {
                candidate.less_effort(worth)
            },
            winning: samples.iter().map(|it| it.winning).sum::<Option<f64>>().map(mean),
            counts: Counts {
                samples: self.samples,
                successes: count(&|it| it.succeeds),
                as_told: count(&|it| intent == Intent::Score && it.scores_with(pot, &outcome)),
                safe: samples.iter().map(|it| it.safeness).sum(),
                wins: count(&|it| it.wins),
                fouls: count(&|it| it.is_foul),
                limited: count(&|it| it.is_limited),
            },
            spread: samples.iter().take(SPREAD).map(|it| (it.end, it.works_as(intent))).collect(),
            goal: self.goal.cloned(),
            show_units: self.show_units,
            outcome,
        })
    }

    fn sample(&self, candidate: &Candidate) -> Result<Vec<Rollout>> {
        let Search { rollouts, judge, conditions, .. } = self.search;
        let scene_of = |&index: &u64| {
            conditions.scene(&candidate.scene, candidate.noise.disturb(candidate.shot(), index), index)
        };
        let size = Runner::chunk(self.samples as usize) as u64;
        let play = |chunk: u64| {
            let indices = (chunk * size..self.samples).take(size as usize);
            rollouts.play(indices, (judge.record(), None), scene_of, |_, outcome| self.rollout(outcome))
        };
        let chunks: Vec<_> =
            (0..self.samples.div_ceil(size)).into_par_iter().map(play).collect::<Result<_>>()?;
        Ok(chunks.into_iter().flatten().collect())
    }

    fn rollout(&self, outcome: Outcome) -> Rollout {
        let (judge, ruling) = (&self.search.judge, outcome.ruling());
        let (winning, succeeds) = (judge.winning(&outcome), judge.succeeds(&outcome));
        Rollout {
            end: cue_stop(&outcome),
            succeeds,
            safeness: judge.safeness(&outcome),
            wins: ruling.is_some_and(Ruling::is_won),
            is_foul: ruling.map_or(outcome.scratched(), |ruling| ruling.foul().is_some()),
            is_limited: outcome.ended() != Ended::Settled,
            worth: judge.worth_given(&outcome, || winning),
            winning,
            first_ball: outcome.first_ball(),
            drops: outcome.tally.drops,
        }
    }

    /// Where the perfect stroke makes several pots that count, the shot is named for the one that is no fluke.
    fn surest_score(&self, perfect: &Outcome, samples: &[Rollout]) -> (Route, Option<(u32, usize)>) {
        let target = self.target;
        let alone = |ball| Some(Goal::pot(ball).target_in(perfect.scene()).ok()?.route(perfect));
        let call = perfect.scene().shot().and_then(|shot| shot.call());
        let is_uncalled = |number| matches!(call, Some(Call::Pot { ball, .. }) if ball != number);
        let pots = perfect
            .potted()
            .filter(|&ball| !target.is_carom() && target.wants_ball(ball) && !is_uncalled(ball));
        let counts = |(route, pot): &(Route, Option<(u32, usize)>)| {
            target.wants_route(*route) && pot.is_some_and(|(_, pocket)| target.wants_pocket(pocket))
        };
        pots.filter_map(alone)
            .filter(counts)
            .min_by_key(|&(_, pot)| Reverse(samples.iter().filter(|it| it.scores_with(pot, perfect)).count()))
            .unwrap_or_else(|| target.route(perfect))
    }
}

impl Rollout {
    /// Whether it made this pot or, with none, a carom off the ball that the perfect stroke hits first.
    fn scores_with(&self, pot: Option<(u32, usize)>, perfect: &Outcome) -> bool {
        let is_made = |pot| self.drops.iter().any(|&(ball, pocket)| (ball, usize::from(pocket)) == pot);
        self.succeeds && pot.map_or(self.first_ball == perfect.first_ball(), is_made)
    }

    fn works_as(&self, intent: Intent) -> bool {
        match intent {
            Intent::Score => self.succeeds,
            Intent::PushOut => !self.is_foul,
            Intent::Safety | Intent::Foul => self.safeness > 0.5,
        }
    }
}
