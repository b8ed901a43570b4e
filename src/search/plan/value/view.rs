//! The ways to pot a ball or to hit it from where the cue ball lies, each with its chance by geometry.

use super::survey::Survey;
use super::tuning::*;
use crate::math::Vec2;
use crate::model::HandArea;
use crate::model::game::{Bed, Lie};
use crate::search::Route;
use crate::search::difficulty::stance;
use crate::search::geometry::right_of;
use crate::search::plan::lane::{Approach, Lane, Pockets};
use crate::search::plan::skill::Skill;

#[derive(Clone, Copy)]
pub(super) struct Pot {
    /// The ball that drops. In a combination it is not the lane's.
    pub ball: u32,
    pub lane: Lane,
    pub route: Route,
    pub chance: f64,
    /// For a direct pot that is played for position, the sine of its cut.
    pub cut: Option<f64>,
    /// The chance of a usual position afterwards, beside the usual chance.
    pub freedom: f64,
}

/// The table as the player sees it.
pub(super) struct View<'a> {
    survey: &'a Survey<'a>,
    pockets: &'a Pockets<'a>,
    skill: Skill,
    bed: Bed<'a>,
    pub cue: &'a Lie,
    pub hand: Option<HandArea>,
    /// The pockets that count.
    counting: std::ops::Range<usize>,
}

impl<'a> View<'a> {
    /// `None` if there is no cue ball.
    pub fn of(survey: &'a Survey<'a>) -> Option<Self> {
        let (game, bed, pockets) = (survey.position.game, survey.position.bed(), survey.model.pockets);
        let counting = pockets.counting(game.book.own_pockets(bed.playfield).map(|[own, _]| own));
        let (skill, hand) = (survey.model.skills[survey.player], game.hand_area(bed));
        Some(Self { survey, pockets, skill, bed, cue: bed.balls.first()?, hand, counting })
    }

    /// All but the cue ball and this one.
    fn others(&self, ball: &Lie) -> impl Iterator<Item = &'a Lie> + Clone + use<'a> {
        let number = ball.number;
        self.bed.balls[1..].iter().filter(move |other| other.number != number)
    }

    pub fn direct_pots(&self, ball: &'a Lie) -> impl Iterator<Item = Pot> {
        let faces = move |&pocket: &usize| {
            let onward = self.pockets.target(ball, pocket) - ball.place;
            self.hand.is_some() || (ball.place - self.cue.place).dot(&onward) > 0.0
        };
        let reached = self.counting.clone().filter(faces).filter_map(move |pocket| {
            let lane = self.pockets.lane(ball, pocket, self.others(ball))?;
            self.pockets.parts(ball, lane).find_map(|part| Some((part, self.approach(&part, ball)?)))
        });
        reached.flat_map(|(lane, approach)| self.paces(lane, approach)).flatten()
    }

    /// The pot at a pace that gives position and, if that is much surer, at pocket speed.
    fn paces(&self, lane: Lane, approach: Approach) -> [Option<Pot>; 2] {
        let crowding = if approach.distance < TOO_CLOSE.0 { TOO_CLOSE.1 } else { 1.0 };
        let chance = crowding * self.skill.pots(lane.margin, approach);
        let usual = self.survey.model.usual[self.survey.player];
        let gain = if self.hand.is_some() { HAND_POSITION * (1.0 / usual.max(0.5) - 1.0) } else { 0.0 };
        let freedom = 1.0 + gain - STRAINED * (1.0 - chance);
        let firm =
            Pot { ball: lane.ball, lane, route: Route::Direct, chance, cut: Some(approach.cut), freedom };
        let soft = (chance < 1.0 - MUCH_SURER).then(|| {
            let lane = Lane { margin: lane.margin * lane.slack, ..lane };
            Pot::for_itself(Route::Direct, lane.ball, lane, crowding * self.skill.pots(lane.margin, approach))
        });
        [Some(firm), soft.filter(|soft| soft.chance > chance + MUCH_SURER)]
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

    pub fn allow_for_stance(&self, pot: &mut Pot) {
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

    /// The balls that would score, with their widest lanes.
    fn openings(&self) -> impl Iterator<Item = (&'a Lie, Lane)> {
        let openings = self.survey.runs[0].openings().filter_map(|it| Some((it.ball, it.lane?)));
        openings.filter(|(ball, _)| self.survey.counts(ball))
    }

    /// Pots of a second ball: by this one in a combination, or by the cue ball as it leaves this one on the tangent.
    pub fn add_relays(&self, ball: &'a Lie, pots: &mut Vec<Pot>) {
        for (second, lane) in self.openings().filter(|(second, _)| second.number != ball.number) {
            // The leeway that the lane leaves to a ball that comes at it from here.
            let margin_from = |place: Vec2| {
                let Approach { distance, cut } = lane.approach(place)?;
                let across = lane.margin * ball.reach(second) * (1.0 - cut * cut).max(0.0).sqrt();
                Some(across / distance.max(ball.radius)).filter(|&margin| margin > NARROW)
            };
            let relay = |from: Vec2, heading: Vec2, skill: Skill| {
                let first = self.pockets.lane_along(ball, lane.pocket, heading, margin_from(from)?)?;
                let chance = skill.pots(first.margin, self.approach(&first, ball)?);
                let others = self.others(ball).filter(|other| other.number != second.number);
                let is_open = self.pockets.is_clear(from, lane.ghost, others.clone())
                    && self.pockets.is_clear(second.place, self.pockets.target(second, lane.pocket), others);
                is_open.then(|| Pot::for_itself(Route::Combination, second.number, first, chance))
            };
            pots.extend(relay(ball.place, lane.ghost - ball.place, self.skill));
            let contact = self.tangent_contact(ball, lane.ghost);
            pots.extend(contact.and_then(|at| relay(at, ball.place - at, self.skill.glancing())));
        }
    }

    /// Where the cue ball must meet this ball, to leave it along the tangent towards a point.
    fn tangent_contact(&self, ball: &Lie, to: Vec2) -> Option<Vec2> {
        let (out, touching) = (to - ball.place, self.pockets.touching(ball));
        let cosine = Some(touching / out.norm()).filter(|&it| it < 1.0)?;
        let side = out.perp(&(self.cue.place - ball.place)).signum();
        let turned = out * cosine + right_of(out) * (side * (1.0 - cosine * cosine).sqrt());
        Some(ball.place + turned * cosine).filter(|at| (at - self.cue.place).dot(&(to - at)) > 0.0)
    }

    pub fn add_banks(&self, ball: &'a Lie, pots: &mut Vec<Pot>) {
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
            is_open.then(|| Pot::for_itself(Route::Bank, ball.number, lane, chance))
        });
        pots.extend(banks);
    }

    pub fn add_kicks(&self, ball: &'a Lie, pots: &mut Vec<Pot>) {
        for (_, lane) in self.openings().filter(|(it, lane)| it.number == ball.number && lane.margin > WIDE) {
            let kicks = self.kicks(ball, lane.ghost).filter_map(|(image, skill)| {
                Some(Pot::for_itself(
                    Route::Kick,
                    ball.number,
                    lane,
                    skill.pots(lane.margin, lane.approach(image)?),
                ))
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
    pub fn escape(&self, on: &[&'a Lie]) -> (f64, f64) {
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

impl Pot {
    /// One that is played with little thought of position.
    fn for_itself(route: Route, ball: u32, lane: Lane, chance: f64) -> Self {
        Self { ball, lane, route, chance, cut: None, freedom: LITTLE_FREEDOM }
    }
}
