//! Naming the balls of each shot. One that stays on the table keeps its name from shot to shot.

use std::collections::HashMap;

use super::shots::{Course, Span};
use crate::model::{Ball, Playfield, Rules};
use crate::vision::naming;

/// Past those of every set.
const FIRST_SPARE_NUMBER: u32 = 100;

pub(super) struct RollCall<'a> {
    playfield: &'a Playfield,
    rules: Option<Rules>,
    /// The balls of the last shot, by their courses' indices.
    known: HashMap<usize, Ball>,
}

impl<'a> RollCall<'a> {
    pub fn new(playfield: &'a Playfield, rules: Option<Rules>) -> Self {
        Self { playfield, rules, known: HashMap::new() }
    }

    /// For each course, with its index. One that the set has no ball for has none, unless it moves.
    pub fn name(&mut self, present: &[(usize, &Course)], span: Span) -> Vec<Option<Ball>> {
        let seen = present
            .iter()
            .filter_map(|&(index, course)| Some((index, course.trail.portrait.as_deref()?.clone())));
        let (indices, portraits): (Vec<_>, Vec<_>) = seen.unzip();
        let names = if portraits.is_empty() {
            Vec::new()
        } else {
            let struck =
                self.struck(present, span).and_then(|struck| indices.iter().position(|&it| it == struck));
            naming::name(&portraits, struck, self.playfield, self.rules)
        };
        let likeliest: HashMap<_, _> =
            indices.into_iter().zip(names).filter_map(|(index, name)| Some((index, name?.ball))).collect();
        self.known.retain(|index, _| present.iter().any(|it| it.0 == *index));
        let (old, mut spare) = (self.known.clone(), FIRST_SPARE_NUMBER..);
        for &(index, course) in present.iter().filter(|it| !old.contains_key(&it.0)) {
            // If an old ball has its name, it takes the one that the old ball would have now.
            let mut ball = likeliest.get(&index);
            while let Some((holder, _)) =
                old.iter().find(|it| ball.is_some_and(|ball| ball.number() == it.1.number()))
            {
                ball = likeliest.get(holder);
            }
            let unnamed = || {
                let number = spare.find(|&number| old.values().all(|ball| ball.number() != number))?;
                let ball = Ball::new(number, [0.0; 2]).with_id(format!("Unnamed_{number}"));
                course.ever_moves(self.playfield.ball_radius).then_some(ball)
            };
            self.known.extend(ball.cloned().or_else(unnamed).map(|ball| (index, ball)));
        }
        present.iter().map(|it| self.known.get(&it.0).cloned()).collect()
    }

    /// The course that moves before any other. At carom that says little, since each player has a ball.
    fn struck(&self, present: &[(usize, &Course)], span: Span) -> Option<usize> {
        let mut first = present.iter().filter(|it| it.1.opens(span, self.playfield.ball_radius));
        first.next().filter(|_| first.next().is_none() && !self.playfield.pockets().is_empty()).map(|it| it.0)
    }
}
