//! What the player to shoot can do from where the cue ball lies.

use super::survey::{Change, Survey};
use super::tuning::*;
use crate::math::Vec2;
use crate::model::HandArea;
use crate::model::game::{Bed, Lie};
use crate::search::Route;
use crate::search::difficulty::stance;
use crate::search::geometry::right_of;
use crate::search::plan::chart::{Chart, interpolate};
use crate::search::plan::lane::{Approach, Lane, Pockets};
use crate::search::plan::skill::Skill;

pub(super) struct Prospect {
    /// The easiest few.
    pub pots: Vec<Pot>,
    /// The chance of a legal hit.
    pub hit: f64,
    /// The share of control that a safety leaves, given that hit.
    pub safety: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Pot {
    /// The ball that drops. In a combination it is not the lane's.
    pub ball: u32,
    pub lane: Lane,
    pub route: Route,
    pub chance: f64,
    /// For a direct pot, the sine of its cut.
    cut: Option<f64>,
    /// The chance of a usual position afterwards, beside the usual chance.
    freedom: f64,
}

/// The table as the player sees it.
struct View<'a> {
    survey: &'a Survey<'a>,
    pockets: &'a Pockets<'a>,
    skill: Skill,
    bed: Bed<'a>,
    cue: &'a Lie,
    hand: Option<HandArea>,
    /// The pockets that count.
    counting: std::ops::Range<usize>,
}

impl Prospect {
    pub fn of(survey: &Survey) -> Self {
        let (game, bed, pockets) = (survey.position.game, survey.position.bed(), survey.model.pockets);
        let Some(cue) = bed.balls.first() else { return Self { pots: Vec::new(), hit: 0.0, safety: 0.0 } };
        let counting = pockets.counting(game.book.own_pockets(bed.playfield).map(|[own, _]| own));
        let skill = survey.model.skills[survey.player];
        let view = View { survey, pockets, skill, bed, cue, hand: game.hand_area(bed), counting };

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
                view.add_combinations(ball, &mut pots);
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

impl<'a> View<'a> {
    /// All but the cue ball and this one.
    fn others(&self, ball: &Lie) -> impl Iterator<Item = &'a Lie> + Clone + use<'a> {
        let number = ball.number;
        self.bed.balls[1..].iter().filter(move |other| other.number != number)
    }

    fn direct_pots(&self, ball: &'a Lie) -> impl Iterator<Item = Pot> {
        let faces = move |&pocket: &usize| {
            self.hand.is_some()
                || (ball.place - self.cue.place).dot(&(self.pockets.middle(pocket) - ball.place)) > 0.0
        };
        self.counting.clone().filter(faces).filter_map(move |pocket| {
            let lane = self.pockets.lane(ball, pocket, self.others(ball))?;
            let approach = self.approach(&lane, ball)?;
            let crowding = if approach.distance < TOO_CLOSE.0 { TOO_CLOSE.1 } else { 1.0 };
            let chance = crowding * self.skill.pots(lane.margin, approach);
            let usual = self.survey.model.usual[self.survey.player];
            let gain = if self.hand.is_some() { HAND_POSITION * (1.0 / usual.max(0.5) - 1.0) } else { 0.0 };
            let freedom = 1.0 + gain - STRAINED * (1.0 - chance);
            Some(Pot {
                ball: ball.number,
                lane,
                route: Route::Direct,
                chance,
                cut: Some(approach.cut),
                freedom,
            })
        })
    }

    /// From where the cue ball lies or may be put. `None` if a ball is in the way.
    fn approach(&self, lane: &Lane, ball: &Lie) -> Option<Approach> {
        let from = |stand: Vec2| {
            lane.approach(stand).filter(|_| self.pockets.is_clear(stand, lane.ghost, self.others(ball)))
        };
        let Some(hand) = self.hand else { return from(self.cue.place) };
        let [low, high] = hand.bounds();
        let ideal = FROM_HAND.1.map(|cut| lane.stand(Approach { distance: FROM_HAND.0 * ball.radius, cut }));
        ideal
            .into_iter()
            .map(|it| it.sup(&low).inf(&high))
            .filter(|&it| hand.contains(it))
            .chain([hand.home])
            .find_map(from)
    }

    fn allow_for_stance(&self, pot: &mut Pot) {
        let Some(approach) = pot.lane.approach(self.cue.place).filter(|_| self.hand.is_none()) else {
            return;
        };
        let way = (pot.lane.ghost - self.cue.place) / approach.distance;
        let growth = stance(self.bed, self.cue.number, self.cue.place, way);
        pot.freedom -= CRAMPED * (growth - 1.0);
        if self.skill.minds_stance && growth > 1.0 {
            pot.chance = pot.chance.min(self.skill.hampered(growth).pots(pot.lane.margin, approach));
        }
    }

    /// The wide lanes of the balls that would score.
    fn hangers(&self) -> impl Iterator<Item = (&'a Lie, Lane)> {
        let openings = self.survey.runs[0].openings().filter_map(|it| Some((it.ball, it.lane?)));
        openings.filter(|(ball, lane)| lane.margin > WIDE && self.survey.counts(ball))
    }

    fn add_combinations(&self, ball: &'a Lie, pots: &mut Vec<Pot>) {
        let relayed =
            self.hangers().filter(|(second, _)| second.number != ball.number).filter_map(|(second, lane)| {
                let Approach { distance, cut } = lane.approach(ball.place)?;
                let margin = lane.margin * ball.reach(second) * (1.0 - cut * cut).max(0.0).sqrt()
                    / distance.max(ball.radius);
                let first = self.pockets.lane_along(ball, lane.pocket, lane.ghost - ball.place, margin)?;
                let chance = self.skill.pots(first.margin, self.approach(&first, ball)?);
                let others = self.others(ball).filter(|other| other.number != second.number);
                let is_open = self.pockets.is_clear(ball.place, lane.ghost, others.clone())
                    && self.pockets.is_clear(second.place, self.pockets.middle(lane.pocket), others);
                is_open.then(|| indirect(Route::Combination, second, first, chance))
            });
        pots.extend(relayed);
    }

    fn add_banks(&self, ball: &'a Lie, pots: &mut Vec<Pot>) {
        let pairs =
            self.pockets.mirrors().flat_map(|mirror| self.counting.clone().map(move |it| (mirror, it)));
        let banks = pairs.filter_map(|(mirror, pocket)| {
            let (middle, others) = (self.pockets.middle(pocket), self.others(ball));
            // A ball that is banked from close to the cushion meets the cue ball again.
            let bounce = mirror
                .bounce(ball.place, middle)
                .filter(|it| (it - ball.place).norm() > 2.0 * ball.radius)?;
            let way = mirror.image(middle) - ball.place;
            let lane = self.pockets.lane_along(ball, pocket, way, BANK_LEEWAY * ball.radius / way.norm())?;
            let chance = self.skill.banking().pots(lane.margin, self.approach(&lane, ball)?);
            let is_open = self.pockets.is_clear(ball.place, bounce, others.clone())
                && self.pockets.is_clear(bounce, middle, others);
            is_open.then(|| indirect(Route::Bank, ball, lane, chance))
        });
        pots.extend(banks);
    }

    fn add_kicks(&self, ball: &'a Lie, pots: &mut Vec<Pot>) {
        for (_, lane) in self.hangers().filter(|(hanger, _)| hanger.number == ball.number) {
            let kicks = self.kicks(ball, lane.ghost).filter_map(|(image, skill)| {
                Some(indirect(Route::Kick, ball, lane, skill.pots(lane.margin, lane.approach(image)?)))
            });
            pots.extend(kicks);
        }
    }

    /// For each cushion by which the cue ball can reach a point at this ball: its image, and the player's skill.
    fn kicks(&self, ball: &'a Lie, to: Vec2) -> impl Iterator<Item = (Vec2, Skill)> {
        let from = self.cue.place;
        self.pockets.mirrors().filter_map(move |mirror| {
            let (bounce, image) = (mirror.bounce(from, to)?, mirror.image(from));
            let is_open = self.pockets.is_clear(from, bounce, self.others(ball))
                && self.pockets.is_clear(bounce, to, self.others(ball));
            is_open.then(|| (image, self.skill.kicking((to - bounce).norm() / (to - image).norm())))
        })
    }

    /// With no direct pot: the chance of a legal hit on one of these balls, and the share that it leaves.
    fn escape(&self, on: &[&'a Lie]) -> (f64, f64) {
        let (model, from) = (self.survey.model, self.cue.place);
        let roundabout = ROUNDABOUT.1 * self.skill.kicking(1.0).hits(KICK.0, ROUNDABOUT.0 * model.length);
        let mut best = (roundabout, KICK_SAFETY);
        for ball in on {
            let (way, touching) = (ball.place - from, self.pockets.touching(ball));
            let ahead = way * (touching / way.norm());
            let touches =
                [-ahead, right_of(ahead) * 0.9 - ahead * 0.44, right_of(ahead) * -0.9 - ahead * 0.44];
            let is_seen = |touch: &&Vec2| self.pockets.is_clear(from, ball.place + *touch, self.others(ball));
            let seen = touches.iter().filter(is_seen).count() as f64 / touches.len() as f64;
            if seen > 0.0 {
                let safety = SAFETY.0 - SAFETY.1 * model.lengths(way);
                return (
                    self.skill.hits(2.0 * seen, way.norm()),
                    KICK_SAFETY + seen.sqrt() * (safety - KICK_SAFETY),
                );
            }
        }
        for ball in on.iter().take(MOST_OBJECTS) {
            let hits = self
                .kicks(ball, ball.place)
                .map(|(image, skill)| skill.hits(KICK.0, (ball.place - image).norm()));
            best.0 = hits.fold(best.0, |best, hit| best.max(KICK.1 * hit));
        }
        best
    }
}

fn indirect(route: Route, ball: &Lie, lane: Lane, chance: f64) -> Pot {
    Pot { ball: ball.number, lane, route, chance, cut: None, freedom: INDIRECT_FREEDOM }
}

fn easiest(mut pots: Vec<Pot>) -> Vec<Pot> {
    pots.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    pots.truncate(MOST_POTS);
    pots
}
