//! The search's objective: what the outcome of a shot is worth.

use super::chart::Chart;
use super::value::ValueModel;
use crate::model::{BallOn, BallSet, Call, Record, Scene};
use crate::record::{Outcome, ShotSoFar};
use crate::rules::{GameResult, Ruling};
use crate::search::target::Target;

/// What a goal is worth if it is met with a scratch that it allows.
const TAINTED: f64 = 0.5;
/// The weight of whichever figure only breaks ties: the shot's own chance, or without looking ahead the game's.
const TIE_BREAK: f64 = 1e-6;

/// What a stroke does when it is played perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    /// It keeps the table or wins, or meets the goal.
    Score,
    Safety,
    PushOut,
    /// It is a foul, or loses the game.
    Foul,
}

#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    /// What a shot must do, unless that is to play the game.
    pub goal: Option<&'a Target>,
    /// There is one in any game.
    pub values: Option<&'a ValueModel<'a>>,
    /// What simulated shots have shown about the position that is expected next.
    pub chart: Option<&'a Chart>,
    pub looks_ahead: bool,
    /// The strokes that may be listed.
    pub intents: &'static [Intent],
    /// What a stroke that fails is likely to be worth.
    pub floor: f64,
}

impl Intent {
    pub(super) const ANY: &[Self] = &[Self::Score, Self::Safety, Self::PushOut, Self::Foul];
    pub(super) const LEGAL: &[Self] = &[Self::Score, Self::Safety, Self::PushOut];
}

impl Judge<'_> {
    /// What must be recorded for a verdict.
    pub fn record(&self) -> Record {
        self.goal.map_or(Record::EndState, Target::record)
    }

    /// Whether a perfect stroke can be given up before it ends.
    pub fn is_hopeless(&self, so_far: ShotSoFar) -> bool {
        let is_pushed_out = so_far.scene.shot().is_some_and(|shot| shot.call() == Some(Call::PushOut));
        let is_wrong =
            so_far.tally.first_hit.is_some_and(|hit| !is_pushed_out && !so_far.scene.is_on(hit.ball));
        self.goal.is_none() && !self.intents.contains(&Intent::Foul) && (is_wrong || so_far.scratched())
    }

    /// `None` if the stroke may not be listed.
    pub fn intent(&self, perfect: &Outcome) -> Option<Intent> {
        let is_pushed_out = perfect.scene.shot().is_some_and(|shot| shot.call() == Some(Call::PushOut))
            || perfect.scene.game().is_some_and(|game| game.push_out());
        let intent = match perfect.ruling() {
            _ if self.succeeds(perfect) => Intent::Score,
            ruling if !is_harmless(ruling.filter(|_| self.goal.is_none())?) => Intent::Foul,
            _ if is_pushed_out => Intent::PushOut,
            _ => Intent::Safety,
        };
        self.intents.contains(&intent).then_some(intent)
    }

    /// The scene of a perfect stroke with the call that says what it did, if the game wants one.
    pub fn calling(&self, perfect: &Outcome, intent: Intent) -> Option<Scene> {
        let (scene, first_ball) = (&perfect.scene, perfect.ruling()?.first_ball());
        let (game, shot) = (scene.game()?, scene.shot().filter(|shot| shot.call().is_none())?);
        let with = |call| scene.with_shot(shot.with_call(Some(call))).ok();
        if !game.wants_call() {
            let colour = BallOn::of(scene.bed().ball(first_ball?)?.colour(BallSet::Snooker)?)?;
            let may_nominate = game.ball_on() == Some(BallOn::Colour) || game.free_ball();
            return may_nominate.then(|| with(Call::Colour(colour)))?;
        }
        let is_wanted = |&&(ball, pocket): &&(u32, u8)| {
            intent == Intent::Score
                && self.goal.is_none_or(|goal| goal.wants_ball(ball) && goal.wants_pocket(pocket.into()))
        };
        // The ball that was hit first is the least likely to have dropped by luck.
        let drops = perfect.tally.drops.iter().filter(is_wanted);
        let mut pots = drops.clone().filter(|drop| Some(drop.0) == first_ball).chain(drops);
        let pot = pots.find_map(|&(ball, pocket)| with(Call::Pot { ball, pocket: pocket.into() }));
        pot.or_else(|| with(Call::Safety))
    }

    /// Whether the goal is met or, with none, the player keeps scoring.
    pub fn succeeds(&self, outcome: &Outcome) -> bool {
        match self.goal {
            Some(goal) => goal.is_met(outcome),
            None => outcome.ruling().is_some_and(keeps_scoring),
        }
    }

    /// The chance that it is safe: legal, no score, and leaving the opponent no easy one.
    pub fn safeness(&self, outcome: &Outcome) -> f64 {
        let is_quiet =
            |&ruling: &Ruling| is_harmless(ruling) && !keeps_scoring(ruling) && !self.succeeds(outcome);
        let Some(ruling) = outcome.ruling().filter(is_quiet) else { return 0.0 };
        let next = self.values.filter(|_| !ruling.continues()).zip(outcome.next_position().ok().flatten());
        next.map_or(1.0, |(values, next)| values.safeness(&next))
    }

    /// The chance that the player goes on to win the game, if there is one.
    pub fn winning(&self, outcome: &Outcome) -> Option<f64> {
        Some(self.values?.after(outcome, self.chart))
    }

    /// To the search, from 0 to 1. A fluke earns a safety that was asked for nothing, or the best one would be a pot
    /// that only its perfect stroke misses.
    pub fn worth(&self, outcome: &Outcome) -> f64 {
        let is_fluke = self.intents == [Intent::Safety] && self.succeeds(outcome);
        if is_fluke { self.floor } else { self.worth_given(outcome, || self.winning(outcome)) }
    }

    /// To the player, where the chance of winning may be known already.
    pub fn worth_given(&self, outcome: &Outcome, winning: impl FnOnce() -> Option<f64>) -> f64 {
        let succeeds = self.succeeds(outcome);
        match self.goal {
            Some(_) if !succeeds => 0.0,
            Some(_) => {
                let unaided = if outcome.scratched() { TAINTED } else { 1.0 };
                // Meeting the goal comes first, even in a game that is lost.
                self.looks_ahead.then(winning).flatten().map_or(unaided, |winning| 0.5 + 0.5 * winning)
            }
            None => {
                let weight = if self.looks_ahead { 1.0 - TIE_BREAK } else { TIE_BREAK };
                let is_for_safety_alone = !self.looks_ahead && self.intents == [Intent::Safety];
                let works = if is_for_safety_alone { self.safeness(outcome) } else { succeeds.into() };
                weight * winning().unwrap_or_default() + (1.0 - weight) * works
            }
        }
    }
}

/// Whether the player scores and stays at the table, or wins.
fn keeps_scoring(ruling: Ruling) -> bool {
    (ruling.continues() && ruling.points() > 0) || ruling.is_won()
}

/// Whether it is no foul, and does not lose.
fn is_harmless(ruling: Ruling) -> bool {
    ruling.foul().is_none() && ruling.result() != Some(GameResult::Lost)
}
