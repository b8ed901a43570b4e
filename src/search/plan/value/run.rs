//! The balls that a player needs, the order to take them in, and the chance of each.

use super::model::ValueModel;
use super::tuning::*;
use crate::math::Vec2;
use crate::model::game::Lie;
use crate::search::plan::lane::Lane;

/// No player looks further ahead.
const LONGEST: usize = 16;
/// Radii behind its ghost from which a ball is best played.
const IDEAL_DISTANCE: f64 = 8.0;

/// A ball, and its widest lane if it has one.
#[derive(Clone, Copy)]
pub(super) struct Opening<'a> {
    pub ball: &'a Lie,
    pub lane: Option<Lane>,
}

#[derive(Clone, Default)]
pub(super) struct Run<'a> {
    /// Those that may be potted in any order.
    free: Vec<Opening<'a>>,
    /// Those that follow them, in order.
    ordered: Vec<Opening<'a>>,
    /// How many balls of the other group stay on the table, where they may hide these from the cue ball.
    blockers: usize,
}

impl<'a> Run<'a> {
    pub fn new(free: impl Iterator<Item = Opening<'a>>, ordered: impl Iterator<Item = Opening<'a>>) -> Self {
        Self { free: free.take(LONGEST).collect(), ordered: ordered.take(LONGEST).collect(), blockers: 0 }
    }

    pub fn among(self, blockers: usize) -> Self {
        Self { blockers, ..self }
    }

    pub fn openings(&self) -> impl Iterator<Item = &Opening<'a>> + Clone {
        self.free.iter().chain(&self.ordered)
    }

    /// Whether potting this ball now is a step of the run, and not the premature end of it.
    pub fn begins_with(&self, number: u32) -> bool {
        let first =
            if self.free.is_empty() { &self.ordered[..self.ordered.len().min(1)] } else { &self.free };
        first.iter().any(|it| it.ball.number == number)
    }

    /// In the order of play, without the ball that has been potted.
    ///
    /// A run with a last ball is planned backwards, as players do: the key ball is the one that leads to it most
    /// easily, and so on. A ball with no lane comes early, while there are others to break it out with. Any other
    /// run takes the easiest first.
    pub fn pattern(&self, potted: Option<u32>) -> Vec<Opening<'a>> {
        let is_left = |it: &&Opening| Some(it.ball.number) != potted;
        let mut pattern: Vec<_> = self.openings().filter(is_left).copied().collect();
        let free = self.free.iter().filter(is_left).count();
        if free == pattern.len() {
            pattern.sort_by(|a, b| b.margin().total_cmp(&a.margin()));
            return pattern;
        }
        for place in (1..free).rev() {
            let next = pattern[place + 1].ideal_stand();
            let travel = |it: &Opening| it.lane.map_or(f64::MAX, |lane| (lane.ghost - next).norm_squared());
            let best = (0..=place).min_by(|&a, &b| travel(&pattern[a]).total_cmp(&travel(&pattern[b])));
            pattern.swap(place, best.unwrap_or(place));
        }
        pattern
    }

    /// This player's chance of each ball of the [`pattern`](Self::pattern).
    pub fn chances(&self, model: &ValueModel, player: usize, potted: Option<&Lie>) -> Vec<f64> {
        let (pattern, usual) = (self.pattern(potted.map(|ball| ball.number)), model.usual[player]);
        let free = pattern.len().saturating_sub(self.ordered.len());
        let chance = |(place, opening): (usize, &Opening)| {
            let from = place.checked_sub(1).map(|before| pattern[before].ball).or(potted);
            let travel = from
                .map_or((1.0 - STRAYS.0) / STRAYS.1, |it| model.lengths(opening.ideal_stand() - it.place));
            let choices = free.saturating_sub(place + 1) as f64;
            let strays = (STRAYS.0 + STRAYS.1 * travel) / (1.0 + PER_CHOICE * choices);
            let stays_stuck = (1.0 - STUCK) / (1.0 + BREAK_OUT * usual * choices).powi(2);
            let direct = opening.lane.map_or(0.0, |lane| model.pots(player, lane.margin, strays));
            let hidden = BLOCKING * (1.0 - usual).sqrt() * self.blockers as f64 / (1.0 + choices);
            (direct.max(usual * (1.0 - stays_stuck) * usual) * (1.0 - hidden)).max(LEAST_CHANCE)
        };
        pattern.iter().enumerate().map(chance).collect()
    }
}

impl Opening<'_> {
    fn margin(&self) -> f64 {
        self.lane.map_or(0.0, |lane| lane.margin)
    }

    fn ideal_stand(&self) -> Vec2 {
        self.lane
            .map_or(self.ball.place, |lane| lane.ghost - lane.heading * (IDEAL_DISTANCE * self.ball.radius))
    }
}
