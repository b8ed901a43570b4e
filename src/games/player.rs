//! Who decides the shots of a match.

use std::fmt::{self, Debug};
use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::live::{LiveGame, Luck};
use crate::error::{Error, Result, named};
use crate::math::direction;
use crate::model::{Call, Decision, Options, Part, Scene, Shot, WIDEST_TIP};
use crate::play::Progress;
use crate::record::Outcome;
use crate::search::{Noise, Planner};

/// The level of a player who has none of their own.
const USUAL_LEVEL: &str = "club";
/// Metres a second.
const RANDOM_SPEEDS: std::ops::Range<f64> = 0.5..6.0;
/// With less, a plan lists nothing.
const LEAST_BUDGET: u64 = 2;
/// How many places a random player draws for a ball in hand, before playing it from where it lies.
const PLACE_TRIES: usize = 20;

/// What a player does at their turn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reply {
    /// Shoots from where the cue ball lies.
    Shoot(Shot),
    /// Puts a ball in hand at `[x, z]`, and shoots.
    ShootFrom([f64; 2], Shot),
    /// Takes one of the game's [options](crate::Game::options). Whoever is then at the table is asked next.
    Choose(Decision),
}

impl Reply {
    /// Does it. A shot gives its outcome.
    pub(super) fn make(self, game: &mut LiveGame) -> Result<Option<Outcome>> {
        match self {
            Self::Shoot(shot) => game.play(shot, None).map(Some),
            Self::ShootFrom(place, shot) => game.play(shot, Some(place)).map(Some),
            // Even playing on needs an offer, or a player could choose it for ever.
            Self::Choose(_) if game.game().options().next().is_none() => {
                Err(Error::input("there is no choice to make here"))
            }
            Self::Choose(decision) => game.choose(decision).map(|()| None),
        }
    }
}

/// Answers each position of one game. It is shown the match's progress, so that a long wait can be cancelled.
pub(crate) type Agent = Box<dyn FnMut(&Scene, &Progress) -> Result<Reply>>;

/// One side of a [`Match`](crate::Match).
///
/// ```
/// use ghostball::{Player, Reply, Shot};
///
/// let basher = Player::from_fn("basher", |_| Ok(Reply::Shoot(Shot::new(6.0, 0.0)))).with_level("pro")?;
/// assert_eq!((basher.level(), Player::planner("beginner")?.name()), ("pro", "beginner"));
/// # Ok::<(), ghostball::Error>(())
/// ```
#[derive(Clone)]
pub struct Player {
    name: String,
    level: &'static str,
    mind: Mind,
}

#[derive(Clone)]
enum Mind {
    Planner,
    Random,
    /// Makes an agent for each game.
    Outside(Arc<dyn Fn() -> Result<Agent> + Send + Sync>),
}

impl Player {
    /// The usual time that a [program](Self::program) has for each answer.
    pub const TIMEOUT: Duration = Duration::from_secs(10);

    /// The [`Planner`], with the errors of one of [`Noise::LEVELS`].
    pub fn planner(level: &str) -> Result<Self> {
        let level = known_level(level)?;
        Ok(Self { name: level.to_owned(), level, mind: Mind::Planner })
    }

    /// Draws every stroke, place, call and choice at random.
    pub fn random() -> Self {
        Self { name: "random".to_owned(), level: USUAL_LEVEL, mind: Mind::Random }
    }

    /// Asks a function, on any thread. An error, or a reply that cannot be played, loses that game.
    pub fn from_fn(
        name: impl Into<String>,
        reply: impl Fn(&Scene) -> Result<Reply> + Send + Sync + 'static,
    ) -> Self {
        let reply = Arc::new(reply);
        Self::outside(name.into(), move || {
            let reply = Arc::clone(&reply);
            Ok(Box::new(move |position, _| reply(position)))
        })
    }

    pub(crate) fn outside(name: String, agent: impl Fn() -> Result<Agent> + Send + Sync + 'static) -> Self {
        Self { name, level: USUAL_LEVEL, mind: Mind::Outside(Arc::new(agent)) }
    }

    getters! {
        /// What reports call the player.
        name: &str;
        /// The level whose errors their strokes get. For any but a planner it is `club` at first.
        level: &'static str;
    }

    /// Sets [`level`](Self::level).
    pub fn with_level(self, level: &str) -> Result<Self> {
        Ok(Self { level: known_level(level)?, ..self })
    }

    pub(crate) fn is_planner(&self) -> bool {
        matches!(self.mind, Mind::Planner)
    }

    /// `None` for one of our own.
    pub(super) fn agent(&self) -> Option<Result<Agent>> {
        if let Mind::Outside(agent) = &self.mind { Some(agent()) } else { None }
    }

    /// The reply of one of our own.
    pub(super) fn reply(&self, game: &LiveGame, budget: u64, options: &Options) -> Result<Reply> {
        let random = &mut game.luck(Luck::Player);
        if !self.is_planner() {
            return Ok(random_reply(game, random));
        }
        // A game is played on the very table that the planner sees.
        let (errors, player) = (game.errors().map(|it| it.with_doubt(0.0)), game.game().player());
        let planner = Planner::new(game.position()).with_noise(errors[player].with_seed(random.random()));
        let planner = planner.with_opponent(Some(errors[1 - player])).with_budget(budget.max(LEAST_BUDGET));
        let plan = planner.with_count(1).with_options(options.clone()).plan()?;
        Ok(match (plan.decision(), plan.shots().first()) {
            (Some(decision), _) if decision != Decision::Play => Reply::Choose(decision),
            (_, Some(best)) => {
                best.cue_ball().map_or(Reply::Shoot(best.shot()), |at| Reply::ShootFrom(at, best.shot()))
            }
            // A limit ended every run, so no stroke is known to be better than another.
            (_, None) => random_reply(game, random),
        })
    }
}

impl Debug for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Player")
            .field("name", &self.name)
            .field("level", &self.level)
            .finish_non_exhaustive()
    }
}

fn known_level(name: &str) -> Result<&'static str> {
    named("level", name, Noise::LEVELS, |level| level)
}

fn random_reply(live: &LiveGame, random: &mut Pcg64Mcg) -> Reply {
    let (position, game) = (live.position(), live.game());
    if let Some(decision) = one_of(game.options(), random).filter(|&it| it != Decision::Play) {
        return Reply::Choose(decision);
    }
    let has = |part| f64::from(position.table().has(part));
    let offset = direction(random.random_range(0.0..360.0)) * (WIDEST_TIP * random.random::<f64>().sqrt());
    let pot = one_of(position.balls_on(), random).zip(one_of(0..position.table().pockets().len(), random));
    let shot = Shot::new(random.random_range(RANDOM_SPEEDS), random.random_range(-180.0..180.0))
        .with_tip(offset.x * has(Part::Tip))
        .with_side(offset.y * has(Part::Side))
        .with_call(pot.filter(|_| game.wants_call()).map(|(ball, pocket)| Call::Pot { ball, pocket }));
    let Some([low, high]) = position.hand_area().map(|area| area.bounds()) else { return Reply::Shoot(shot) };
    let mut places = (0..PLACE_TRIES).map(|_| low + (high - low).map(|size| size * random.random::<f64>()));
    let place = places.find(|&place| position.may_place_cue_ball(place));
    place.map_or(Reply::Shoot(shot), |place| Reply::ShootFrom(place.into(), shot))
}

fn one_of<T>(mut items: impl Iterator<Item = T> + Clone, random: &mut Pcg64Mcg) -> Option<T> {
    // A `usize` would be drawn differently in WebAssembly.
    let count = items.clone().count().max(1) as u32;
    items.nth(random.random_range(0..count) as usize)
}
