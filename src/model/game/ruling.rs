use std::fmt::{self, Display};

use super::terms::Decision;

/// A referee's decision on one shot. It displays as words. See [`Outcome::ruling`](crate::Outcome::ruling).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub(super) foul: Option<Foul>,
    pub(super) first_ball: Option<u32>,
    pub(super) points: u32,
    pub(super) penalty: u32,
    pub(super) deduction: u32,
    pub(super) continues: bool,
    pub(super) result: Option<GameResult>,
    pub(super) options: &'static [Decision],
}

/// A broken rule. Where several apply, a ruling names one. It displays as words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Foul {
    /// The cue ball dropped.
    Scratch,
    /// It hit no ball.
    NoContact,
    /// The first ball that it hit was not on.
    WrongFirstBall,
    /// At pool, no ball dropped or was driven to a rail after that hit.
    NoRail,
    /// A break at pool was too weak for its game, or one at caroms met a cushion before the red.
    IllegalBreak,
    /// From in hand behind the head string, it hit a ball there without crossing the string first.
    BehindHeadString,
    /// At snooker or blackball, a ball that was not on dropped.
    WrongBallPotted,
    /// At snooker, blackball or caroms, it was played into a ball that it touched.
    TouchingBall,
    /// Another ball than the player's was struck.
    WrongCueBall,
    /// A ball in hand was played from outside its area.
    MisplacedCueBall,
    /// A ball left the table.
    OffTable,
    /// At snooker or blackball, the cue ball jumped over a ball.
    JumpShot,
    /// At caroms, it was played into a cushion that it touched.
    TouchingCushion,
    /// At snooker, it was left snookered behind the free ball.
    FreeBallSnooker,
    /// At straight rail, a third carom in a row left both balls in one corner.
    Crotch,
}

/// How a game ended, for the player who shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameResult {
    /// The player won.
    Won,
    /// The opponent did.
    Lost,
}

impl Ruling {
    getters! {
        /// The foul, if there was one.
        foul: Option<Foul>;
        /// The number of the ball that counts as hit first.
        first_ball: Option<u32>;
        /// What the player scored, which is 0 after a foul. At pool it is how many balls were potted that count.
        points: u32;
        /// What the opponent gets: for a foul at snooker, or at one-pocket for balls in their pocket.
        penalty: u32;
        /// What a foul takes from the player's own score, at straight pool or one-pocket.
        deduction: u32;
        /// What whoever shoots next may [choose](crate::Scene::choose) from. It is empty if there is no choice.
        options: &'static [Decision];
        /// Whether the same player shoots next. Nobody does once there is a [result](Self::result).
        continues: bool;
        /// The end of the game, if this shot was its last.
        result: Option<GameResult>;
    }

    pub(crate) fn is_won(self) -> bool {
        self.result == Some(GameResult::Won)
    }

    /// A shot after which the player goes on if it scored.
    pub(super) fn new(foul: Option<Foul>, first_ball: Option<u32>, points: u32) -> Self {
        let points = if foul.is_some() { 0 } else { points };
        let continues = points > 0;
        Self { foul, first_ball, points, penalty: 0, deduction: 0, continues, result: None, options: &[] }
    }

    pub(super) fn ending(self, result: Option<GameResult>) -> Self {
        result.map_or(self, |_| Self { result, continues: false, options: &[], ..self })
    }

    pub(super) fn offering(self, options: &'static [Decision]) -> Self {
        Self { options, ..self }
    }
}

impl Foul {
    names! {
        pub Scratch: "scratch" "scratch",
        NoContact: "noContact" "no ball was hit",
        WrongFirstBall: "wrongFirstBall" "the wrong ball was hit first",
        NoRail: "noRail" "no rail after the contact",
        IllegalBreak: "illegalBreak" "illegal break",
        BehindHeadString: "behindHeadString" "a ball behind the head string was hit directly",
        WrongBallPotted: "wrongBallPotted" "a ball that was not on was potted",
        TouchingBall: "touchingBall" "a touching ball was pushed",
        WrongCueBall: "wrongCueBall" "the wrong ball was struck",
        MisplacedCueBall: "misplacedCueBall" "the ball in hand was outside its area",
        OffTable: "offTable" "a ball left the table",
        JumpShot: "jumpShot" "the cue ball jumped over a ball",
        TouchingCushion: "touchingCushion" "played into a cushion that it touched",
        FreeBallSnooker: "freeBallSnooker" "snookered behind the free ball",
        Crotch: "crotch" "the balls were not driven from the corner",
    }
}

impl GameResult {
    names!(pub Won: "won", Lost: "lost");
}

impl Display for Foul {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.in_words())
    }
}

impl Display for Ruling {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.foul, self.points) {
            (Some(foul), _) => write!(formatter, "foul ({foul})"),
            (None, 0) => formatter.write_str("no foul"),
            (None, points) => write!(formatter, "no foul, {points} scored"),
        }?;
        if self.deduction > 0 {
            write!(formatter, ", {} deducted", self.deduction)?;
        }
        if self.penalty > 0 {
            write!(formatter, ", {} away", self.penalty)?;
        }
        match self.result {
            Some(result) => write!(formatter, "; the game is {}", result.name()),
            None if self.continues => formatter.write_str("; the player continues"),
            None => formatter.write_str("; the turn passes"),
        }
    }
}
