//! The shots of a plan, and what was measured of each.

use super::judge::Intent;
use super::value::Pattern;
use crate::math::Vec2;
use crate::model::{Decision, Scene, Shot};
use crate::record::Outcome;
use crate::search::odds::wilson;
use crate::search::{Goal, Hand, Noise, Route, Zone};

/// What a [`Planner`](super::Planner) found. It displays as a coach would put it.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub(crate) scene: Scene,
    pub(crate) goal: String,
    pub(crate) zone: Option<Zone>,
    pub(crate) noise: Noise,
    pub(crate) ranks_by_winning: bool,
    pub(crate) show_units: bool,
    pub(super) decision: Option<Decision>,
    pub(super) simulated: u64,
    pub(super) limited: u64,
    pub(super) shots: Vec<Choice>,
}

/// One shot of a [`Plan`]. What it says of balls and pockets is true of the perfect stroke.
/// It displays as a coach would put it.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub(super) outcome: Outcome,
    pub(super) shot: Shot,
    pub(super) noise: Noise,
    pub(crate) intent: Intent,
    /// `None` unless it scores.
    pub(super) route: Option<Route>,
    pub(super) pot: Option<(u32, usize)>,
    pub(super) pattern: Option<Pattern>,
    pub(super) breaks_out: Vec<u32>,
    pub(crate) is_jump: bool,
    pub(super) rank: f64,
    pub(super) winning: Option<f64>,
    pub(crate) counts: Counts,
    pub(super) spread: Vec<([f64; 2], bool)>,
    /// The planner's, if it is not the usual one.
    pub(crate) goal: Option<Goal>,
    pub(crate) show_units: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Counts {
    pub samples: u64,
    pub successes: u64,
    /// How many scored just as the perfect stroke does.
    pub as_told: u64,
    /// How many are expected to have been safe.
    pub safe: f64,
    pub wins: u64,
    pub fouls: u64,
    pub limited: u64,
}

impl Plan {
    getters! {
        /// The shots, best first. Each goes by a different route.
        shots: &[Choice];
        /// The best of the game's [options](crate::Game::options), if it has any. Whichever that is, the
        /// shots are for playing on.
        decision: Option<Decision>;
        /// How many shots were simulated.
        simulated: u64;
        /// How many of the listed shots' samples a limit ended, or if none is listed, of all that were tried.
        /// In a game they have no ruling, and fail.
        limited: u64;
    }
}

impl Choice {
    /// Whether a player would call the two one shot.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        let named = |it: &Self| (!it.is_left_to_luck()).then_some((it.route, it.pot));
        let way = |it: &Self| (it.intent, named(it), it.outcome.first_ball());
        // A carom can go round the table in many ways.
        let is_carom = self.intent == Intent::Score && self.pot.is_none();
        way(self) == way(other) && (!is_carom || (self.shot.angle() - other.shot.angle()).abs() < 1.0)
    }

    /// Whether most of its successes are other scores than the perfect stroke's, which it would mislead to name.
    pub(crate) fn is_left_to_luck(&self) -> bool {
        self.intent == Intent::Score && 2 * self.counts.as_told < self.counts.successes
    }

    getters! {
        /// The stroke, with its [call](crate::Call) where the game wants one.
        shot: Shot;
        /// The player's errors in that stroke.
        noise: Noise;
        /// The perfect stroke, with its paths.
        outcome: &Outcome;
        /// How it scores, unless it is a safety, a push out or a foul.
        route: Option<Route>;
        /// The balls that it moves from where they had no pocket to where they have one.
        breaks_out: &[u32];
    }

    /// For a ball in hand, where to put it: `[x, z]` in metres.
    pub fn cue_ball(&self) -> Option<[f64; 2]> {
        let scene = self.scene();
        scene.hand_area().and(scene.ball(self.shot.ball())).map(|ball| ball.position())
    }

    /// The scene with this shot, and the cue ball in place.
    pub fn scene(&self) -> &Scene {
        self.outcome.scene()
    }

    /// The share of the [`samples`](Self::samples) after which the player was still at the table or had won,
    /// or that met the planner's goal if it had one. For a safety it counts the flukes.
    pub fn probability(&self) -> f64 {
        self.share(self.counts.successes)
    }

    /// Its 95% Wilson interval.
    pub fn interval(&self) -> [f64; 2] {
        wilson(self.counts.successes, self.counts.samples)
    }

    /// The share that were fouls, or without a game scratches.
    pub fn foul_probability(&self) -> f64 {
        self.share(self.counts.fouls)
    }

    /// The share that succeeded with the [ball](Self::ball) in its [pocket](Self::pocket), if it pots one.
    /// The other successes are other pots.
    pub fn pot_probability(&self) -> Option<f64> {
        self.pot.map(|_| self.share(self.counts.as_told))
    }

    /// The share that won the game on the spot.
    pub fn win_probability(&self) -> f64 {
        self.share(self.counts.wins)
    }

    /// How many times it was played with errors once it had been chosen.
    pub fn samples(&self) -> u64 {
        self.counts.samples
    }

    /// Where the struck ball ended in the first 200 samples, each with whether it succeeded, or for a
    /// safety was [safe](Self::safety).
    pub fn spread(&self) -> impl Iterator<Item = ([f64; 2], bool)> + Clone {
        self.spread.iter().copied()
    }

    /// In a game, the chance of going on to win it. Each sample counts for what the position that it leaves is
    /// estimated to be worth.
    pub fn game_probability(&self) -> Option<f64> {
        self.winning
    }

    /// What ranks the shots that score, from 0 to 1: the chance of winning the game or, for a goal, that of
    /// success weighted by the position that is left. It is 0 for a safety.
    pub fn outlook(&self) -> f64 {
        if self.route.is_some() { self.rank } else { 0.0 }
    }

    /// For a shot that is not meant to score, the estimated share that were legal, ended the visit, and left the
    /// opponent no pot, by any route, with an even chance.
    pub fn safety(&self) -> Option<f64> {
        self.route.is_none().then(|| self.safe_share())
    }

    pub(crate) fn safe_share(&self) -> f64 {
        self.counts.safe / self.counts.samples as f64
    }

    /// The number of the ball that it pots.
    pub fn ball(&self) -> Option<u32> {
        self.pot.map(|(ball, _)| ball)
    }

    /// That ball's pocket, as an index in [`Table::pockets`](crate::Table::pockets).
    pub fn pocket(&self) -> Option<usize> {
        self.pot.map(|(_, pocket)| pocket)
    }

    /// The balls to pot after it, in order, each with its pocket if it has one. It is empty unless the plan
    /// looked ahead and the shot leaves a pot.
    pub fn pattern(&self) -> &[(u32, Option<usize>)] {
        self.pattern.as_ref().map_or(&[], |it| &it.pots)
    }

    /// The number of the ball that it leaves the best pot on, if the plan looked ahead.
    pub fn next_ball(&self) -> Option<u32> {
        self.pattern().first().map(|&(ball, _)| ball)
    }

    /// That ball's pocket.
    pub fn next_pocket(&self) -> Option<usize> {
        self.pattern().first()?.1
    }

    pub(crate) fn next_route(&self) -> Option<Route> {
        self.pattern.as_ref().map(|it| it.route)
    }

    /// How much of the first ball is hit, and on which side, as in [`Sight`](crate::Sight).
    pub fn fullness(&self) -> Option<(f64, Hand)> {
        let hit = self.outcome.tally.first_hit?;
        let before = self.outcome.paths(self.shot.ball()).take_while(|path| path.start() < hit.time).last();
        let way = before.or_else(|| self.outcome.paths(self.shot.ball()).next())?.motion.at(hit.time);
        let centres = Vec2::from(self.outcome.state_at(hit.ball, hit.time)?.position) - way.position;
        let across = way.velocity.try_normalize(0.0)?.perp(&centres.normalize());
        Some(((1.0 - across.abs()).max(0.0), if across > 0.0 { Hand::Left } else { Hand::Right }))
    }

    pub(crate) fn share(&self, count: u64) -> f64 {
        count as f64 / self.counts.samples as f64
    }
}
