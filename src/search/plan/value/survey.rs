//! How a game stands, wherever the cue ball is.

use super::control::{Control, advances, separate_race, shared_race, tempered};
use super::frame::COLOURS;
use super::model::{Scores, ValueModel};
use super::run::{Opening, Run};
use super::tuning::*;
use crate::model::game::{Lie, Object};
use crate::model::{BallOn, BallSet, Colour, Group};
use crate::rules::Position;

/// Radii between the centres of two of a player's own balls that are in each other's way. Any others can be potted
/// in an order that frees them.
const CLUSTERED: f64 = 3.0;

pub(super) struct Survey<'a> {
    pub model: &'a ValueModel<'a>,
    pub position: &'a Position,
    pub player: usize,
    /// The player's and, if it is another, the opponent's. On an open table, either may become the player's.
    pub runs: [Run<'a>; 2],
    object: Object,
    is_open: bool,
    /// The opponent's chances of advancing, where the balls decide them.
    theirs: Vec<f64>,
}

/// What the player may do to the standing.
#[derive(Clone, Copy)]
pub(super) enum Change<'a> {
    Nothing,
    Pot(&'a Lie),
    Point,
    Foul,
}

impl<'a> Survey<'a> {
    pub fn of(model: &'a ValueModel<'a>, position: &'a Position) -> Self {
        let (game, object) = (position.game, position.game.about().object);
        let is_open = object == Object::Group && game.group().is_none();
        let runs = runs(model, position, object);
        let mut survey =
            Self { model, position, player: game.player(), runs, object, is_open, theirs: Vec::new() };
        if matches!(object, Object::Group | Object::OwnPocket { .. }) {
            survey.theirs = survey.advancing(1, 1 - survey.player, None);
        }
        survey
    }

    /// Whether potting this ball scores.
    pub fn counts(&self, ball: &Lie) -> bool {
        match self.object {
            Object::Group => self.runs[..=self.is_open.into()].iter().any(|run| run.begins_with(ball.number)),
            Object::Frame => self.position.game.is_on(self.position.bed(), ball),
            _ => true,
        }
    }

    /// At caroms, the chance of the point.
    pub fn carom(&self) -> Option<f64> {
        let Object::Caroms { cushions } = self.object else { return None };
        let cue = self.position.bed().ball(self.position.game.cue_ball().unwrap_or_default())?;
        let others = self.position.bed().balls.iter().filter(|ball| ball.number != cue.number);
        let lengths = others.map(|ball| self.model.lengths(ball.place - cue.place));
        let (near, far) = lengths.fold((f64::MAX, 0.0), |(near, far), it| (it.min(near), it.max(far)));
        Some(self.model.skills[self.player].caroms(cushions, CAROM[0] + CAROM[1] * near + CAROM[2] * far))
    }

    pub fn control(&self, change: Change) -> Control {
        let (game, player, opponent) = (self.position.game, self.player, 1 - self.player);
        let potted = if let Change::Pot(ball) = change { Some(ball) } else { None };
        let mut scores = game.signed_score();
        match (&self.model.scores, self.object) {
            (Some(Scores::Points(table)), _) => {
                scores[player] += change.points();
                table.at(scores).seen_by(player)
            }
            (Some(Scores::Frame(table)), _) => {
                let (balls, lead) =
                    (self.position.bed().objects().count(), scores[player] - scores[opponent]);
                let is_after_red = game
                    .ball_on()
                    .is_some_and(|on| on != BallOn::Red && (on == BallOn::Colour || balls > COLOURS));
                match change {
                    Change::Pot(ball) if is_after_red => table.at(player, balls, lead + colour(ball) as i64),
                    Change::Pot(_) | Change::Point => table.after_pot(player, balls, lead),
                    Change::Foul => table.after_foul(player, balls, lead),
                    Change::Nothing if is_after_red => table.on_a_colour(player, balls, lead),
                    Change::Nothing => table.at(player, balls, lead),
                }
            }
            (_, Object::Rotation { last }) => {
                // Where shots are called, the last ball wins only in its turn.
                let is_last = potted.is_some_and(|ball| ball.number == last);
                let potted =
                    potted.filter(|_| !is_last || self.runs[0].begins_with(last) || !game.wants_call());
                match potted.filter(|_| is_last) {
                    Some(_) => Control::WON,
                    None => tempered(
                        shared_race,
                        &self.advancing(0, player, potted),
                        &self.advancing(0, opponent, potted),
                    ),
                }
            }
            (_, Object::OwnPocket { balls }) => {
                let needed = |need: i64, mut chances: Vec<f64>| {
                    let hardest = chances.iter().copied().reduce(f64::min).unwrap_or(LEAST_CHANCE);
                    chances.resize(need.clamp(0, 2 * i64::from(balls)) as usize, hardest);
                    chances
                };
                tempered(
                    separate_race,
                    &needed(self.needed(player) - change.points(), self.advancing(0, player, potted)),
                    &needed(self.needed(opponent), self.theirs.clone()),
                )
            }
            _ => self.race_of_groups(potted),
        }
    }

    /// Where only the score is judged, how the next balls lie beside usual ones.
    pub fn ease_after(&self, potted: &Lie) -> f64 {
        if self.model.scores.is_none() {
            return 1.0;
        }
        let chances = self.runs[0].chances(self.model, self.player, Some(potted));
        chances
            .iter()
            .take(BALLS_AHEAD)
            .map(|chance| (chance / self.model.usual[self.player]).min(1.0))
            .product()
    }

    /// What would be left of this player's chance of winning if they fouled, for the fouls in a row alone.
    pub fn left_by_foul(&self, player: usize) -> f64 {
        let ends_at_three = !matches!(self.object, Object::Pots);
        if ends_at_three { AFTER_FOULS[self.position.game.fouls()[player] as usize] } else { 1.0 }
    }

    /// The chance of winning after a foul. `now` is the control as it stands.
    pub fn after_foul(&self, now: Control) -> f64 {
        self.left_by_foul(self.player)
            * match self.object {
                // With the ball in hand the opponent's first pot is sure.
                Object::Rotation { .. } | Object::Group => now
                    .share((1.0 - REGAIN) * (1.0 - 1.0 / self.model.usual[1 - self.player].max(0.5)))
                    .max(0.5 * now.lost),
                _ => self.control(Change::Foul).share(AFTER_PENALTY),
            }
    }

    /// The balls that should follow this one, as far as they can be planned.
    pub fn pattern_after(&self, number: u32) -> Vec<Opening<'a>> {
        let run = &self.runs[usize::from(self.is_open && !self.runs[0].begins_with(number))];
        let mut pattern = run.pattern(Some(number));
        match self.object {
            Object::Frame if self.position.bed().objects().count() > COLOURS => pattern.clear(),
            Object::Pots | Object::OwnPocket { .. } => {
                pattern.truncate((self.needed(self.player) - 1).clamp(0, BALLS_AHEAD as i64) as usize)
            }
            Object::Rotation { last } if number == last => pattern.clear(),
            _ => {}
        }
        pattern
    }

    /// How many points this player is short of winning.
    fn needed(&self, player: usize) -> i64 {
        let usual = if let Object::OwnPocket { balls } = self.object { balls } else { u32::MAX };
        let game = self.position.game;
        i64::from(game.play_to().unwrap_or(usual)) - game.signed_score()[player]
    }

    fn race_of_groups(&self, potted: Option<&Lie>) -> Control {
        let first = || tempered(separate_race, &self.advancing(0, self.player, potted), &self.theirs);
        let second = || {
            tempered(
                separate_race,
                &self.advancing(1, self.player, potted),
                &self.advancing(0, 1 - self.player, None),
            )
        };
        match potted {
            _ if !self.is_open => first(),
            Some(ball) if self.runs[0].begins_with(ball.number) => first(),
            Some(_) => second(),
            None => {
                let (first, second) = (first(), second());
                Control { held: first.held.max(second.held), lost: first.lost.min(second.lost) }
            }
        }
    }

    fn advancing(&self, run: usize, player: usize, potted: Option<&Lie>) -> Vec<f64> {
        let chances = self.runs[run].chances(self.model, player, potted);
        chances.into_iter().map(|chance| advances(chance, REGAIN)).collect()
    }
}

impl Change<'_> {
    fn points(self) -> i64 {
        match self {
            Self::Nothing => 0,
            Self::Pot(_) | Self::Point => 1,
            Self::Foul => -1,
        }
    }
}

fn runs<'a>(model: &ValueModel, position: &'a Position, object: Object) -> [Run<'a>; 2] {
    let (game, bed, none) = (position.game, position.bed(), std::iter::empty);
    let objects = bed.objects();
    let opening = |ball: &'a Lie, pocket: Option<usize>, stays: &dyn Fn(&Lie) -> bool| {
        // The test is made once for each ball, and not again for each lane.
        let others: Vec<_> = objects.clone().filter(|other| stays(other)).collect();
        Opening {
            ball,
            lane: model.pockets.widest(ball, model.pockets.counting(pocket), others.iter().copied()),
        }
    };
    let as_it_lies = |ball, pocket| Opening {
        ball,
        lane: model.pockets.widest(ball, model.pockets.counting(pocket), objects.clone()),
    };
    match object {
        Object::Rotation { last } => {
            let needed = objects.clone().filter(|ball| ball.number <= last);
            let ordered = needed.map(|ball| opening(ball, None, &|other| other.number > ball.number));
            [Run::new(none(), ordered), Run::default()]
        }
        Object::Group => {
            let own = game.group().unwrap_or(Group::Solids);
            [own, own.other()].map(|group| {
                let of = |wanted| objects.clone().filter(move |ball| game.book.group_of(ball) == wanted);
                let is_other = |other: &Lie| game.book.group_of(other) != Some(group);
                let is_near =
                    |a: &Lie, b: &Lie| (a.place - b.place).norm_squared() < (CLUSTERED * a.radius).powi(2);
                let free = of(Some(group))
                    .map(|it| opening(it, None, &|other| is_other(other) || is_near(it, other)));
                let last = of(None).map(|ball| opening(ball, None, &is_other));
                Run::new(free, last).among(of(Some(group.other())).count())
            })
        }
        Object::OwnPocket { .. } => game
            .book
            .own_pockets(bed.playfield)
            .unwrap_or_default()
            .map(|pocket| Run::new(objects.clone().map(|ball| as_it_lies(ball, Some(pocket))), none())),
        Object::Frame if objects.clone().count() <= COLOURS => {
            let mut colours: Vec<_> = objects.clone().collect();
            colours.sort_by_key(|ball| colour(ball));
            [Run::new(none(), colours.into_iter().map(|ball| as_it_lies(ball, None))), Run::default()]
        }
        Object::Frame | Object::Pots => {
            let needed = objects.clone().filter(|ball| object == Object::Pots || colour(ball) == Colour::Red);
            [Run::new(needed.map(|ball| as_it_lies(ball, None)), none()), Run::default()]
        }
        Object::Caroms { .. } => Default::default(),
    }
}

fn colour(ball: &Lie) -> Colour {
    ball.colour(BallSet::Snooker).unwrap_or(Colour::Red)
}
