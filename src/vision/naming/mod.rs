//! Which ball is which.
//!
//! Colours that are learnt from one set of balls do not carry to another. So every set that the game allows is
//! tried under every light, the balls are assigned to its members with each used once, and the likeliest wins.

mod appearance;
mod light;
mod paint;
mod sets;

use super::assignment::cheapest;
use super::balls::Candidate;
use super::rgb::Rgb;
use super::statistics::best;
use crate::model::{Ball, CUE_BALL, Playfield, Rules};
pub(super) use appearance::StripeFeatures;
use appearance::{Appearance, white_level};
use light::Light;
use paint::Hsv;
use sets::{Member, Set};

/// The cost of leaving out a ball that is as likely to be none. A surer one costs more.
const LEFT_OUT: f32 = 9.0;
/// The most that the look of a stripe, or of none, can cost. A stripe may lie with its caps out of sight.
const HIDDEN_STRIPE: f32 = 4.0;
const FALSE_STRIPE: f32 = 5.0;
/// The log odds that the first ball to move is the cue ball. Colour can outweigh it, as players practise with any.
const CUE_BALL_IS_STRUCK: f32 = 5.0;
/// A name is doubted if another costs less than this much more.
const DOUBT: f32 = 1.5;
const FORBIDDEN: f32 = 1e3;

pub(super) struct Name {
    /// With its number, id and tags, but not yet its place.
    pub ball: Ball,
    /// The number of a ball that it might as well be.
    pub alternative: Option<u32>,
}

/// One set under one light.
struct Hypothesis<'a> {
    set: &'a Set,
    prior: f32,
    /// A row for each candidate: a column for each member, and then one for each that may be left out.
    costs: Vec<Vec<f32>>,
}

/// A hypothesis, with its best assignment and the total cost.
struct Solution<'a> {
    members: Vec<Option<&'a Member>>,
    cost: f32,
}

/// A name for each candidate, or none for one that the set has no ball for. `struck` is the index of one that
/// was seen to move first.
pub(super) fn name(
    candidates: &[Candidate],
    struck: Option<usize>,
    playfield: &Playfield,
    rules: Option<Rules>,
) -> Vec<Option<Name>> {
    let (sets, seen) = (sets::allowed(playfield, rules), appearances(candidates));
    let cloth = Rgb::mean(candidates.iter().map(|it| (it.look.cloth, 1.0)));
    let hypotheses = sets.iter().flat_map(|set| Light::all(cloth).map(move |light| (set, light)));
    let hypotheses =
        hypotheses.map(|(set, light)| Hypothesis::new(set, light, candidates, &seen).with_struck(struck));
    let mut solved: Vec<_> = hypotheses.map(|it| (it.solve(&it.costs), it)).collect();
    solved.sort_by(|a, b| a.0.cost.total_cmp(&b.0.cost));
    let chosen = &solved[0].0;
    let rivals = || solved.iter().take_while(|it| it.0.cost < chosen.cost + DOUBT).map(|it| &it.1);
    let mut used = Vec::new();
    let named = chosen.members.iter().enumerate().map(|(row, &member)| {
        let member = member?;
        let others = rivals().map(|rival| rival.solve_without(row, member, solved[0].1.set));
        let other = best(others, |it| -it.cost).filter(|it| it.cost < chosen.cost + DOUBT);
        // Balls that look alike, as reds do, take the lowest numbers.
        let is_free = |it: &&Member| it.looks_like(member) && !used.contains(&it.ball.number());
        let ball = solved[0].1.set.members.iter().find(is_free)?.ball.clone();
        used.push(ball.number());
        Some(Name { ball, alternative: other.and_then(|it| Some(it.members[row]?.ball.number())) })
    });
    named.collect()
}

/// What the regressions for stripes are given of each candidate.
pub(super) fn stripe_features(candidates: &[Candidate]) -> Vec<[StripeFeatures; 2]> {
    appearances(candidates).iter().map(|it| it.signs).collect()
}

fn appearances(candidates: &[Candidate]) -> Vec<Appearance> {
    let white = white_level(candidates.iter().map(|it| &it.look));
    candidates.iter().map(|it| Appearance::of(&it.look, white)).collect()
}

/// The negative log of a chance with these log odds.
fn surprise(log_odds: f32) -> f32 {
    libm::log1pf(libm::expf(-log_odds))
}

impl<'a> Hypothesis<'a> {
    fn new(set: &'a Set, light: Light, found: &[Candidate], seen: &[Appearance]) -> Self {
        let count = found.len();
        let paints: Vec<_> = set.members.iter().map(|member| Hsv::of(light.on(member.paint))).collect();
        // A larger set explains any one ball less well.
        let choice = libm::logf(set.members.len() as f32);
        let row = |(found, seen): (&Candidate, &Appearance)| {
            let stripe = seen.stripe(set.caps);
            let markings = [surprise(-stripe).min(FALSE_STRIPE), surprise(stripe).min(HIDDEN_STRIPE)];
            let cost = |(member, paint): (&Member, &Hsv)| {
                let marking = member.is_striped.map_or(0.0, |is_striped| markings[usize::from(is_striped)]);
                let colour = seen.colour(member.is_striped.filter(|&it| it).map(|_| set.caps));
                found.look.visible.sqrt() * (paint.cost_of(colour) + marking) + choice - member.presence
            };
            let left_out = LEFT_OUT + choice - 3.0 * libm::logf(1.001 - found.chance);
            set.members.iter().zip(&paints).map(cost).chain(vec![left_out; count]).collect()
        };
        Self { set, prior: set.rarity + light.rarity, costs: found.iter().zip(seen).map(row).collect() }
    }

    fn with_struck(mut self, struck: Option<usize>) -> Self {
        let cue_ball = self.set.members.iter().position(|it| it.ball.number() == CUE_BALL);
        if let Some((row, column)) = struck.zip(cue_ball) {
            self.costs[row][column] -= CUE_BALL_IS_STRUCK;
        }
        self
    }

    fn solve(&self, costs: &[Vec<f32>]) -> Solution<'a> {
        let columns = cheapest(costs);
        let cost = self.prior + costs.iter().zip(&columns).map(|(row, &column)| row[column]).sum::<f32>();
        Solution { members: columns.iter().map(|&column| self.set.members.get(column)).collect(), cost }
    }

    /// The best in which one candidate is not this member of `set`, nor one that looks like it there.
    fn solve_without(&self, row: usize, member: &Member, set: &Set) -> Solution<'a> {
        let is_alike =
            |number| set.members.iter().any(|it| it.ball.number() == number && it.looks_like(member));
        let mut costs = self.costs.clone();
        for (column, cost) in costs[row].iter_mut().enumerate() {
            if self.set.members.get(column).is_none_or(|it| is_alike(it.ball.number())) {
                *cost = FORBIDDEN;
            }
        }
        self.solve(&costs)
    }
}
