//! Many whole games between two players.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use super::live::LiveGame;
use super::player::{Agent, Player, Reply};
use super::results::{GameRecord, MatchResult};
use crate::error::{Error, Result};
use crate::model::{Options, Racking, Record, Scene, limits};
use crate::play::{Progress, start_pool};
use crate::record::Outcome;
use crate::search::Noise;

const GAMES: std::ops::RangeInclusive<f64> = 1.0..=1e6;
/// Games that are played between two reports, for each thread. It bounds the shots that are held.
const GAMES_AT_ONCE: u64 = 16;

/// Whole games between two players, who take turns to break. It runs on all cores, and a seed gives the same
/// games on any number.
///
/// ```
/// use ghostball::{Match, Player, Scene};
///
/// let players = [Player::planner("club")?, Player::random()];
/// let result = Match::new(&Scene::builtin("nine-ball")?, players).with_games(5).with_budget(500).play()?;
/// assert!(result.wins()[0] > result.wins()[1]);
/// # Ok::<(), ghostball::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    scene: Scene,
    players: [Player; 2],
    games: u64,
    seed: u64,
    budget: u64,
    most_shots: u64,
    rack_gap: Option<f64>,
    logged_games: u64,
    options: Options,
    progress: Progress,
}

impl Match {
    /// The usual [`games`](Self::games).
    pub const GAMES: u64 = 10;
    /// The usual [`budget`](Self::budget).
    pub const BUDGET: u64 = 5000;

    /// Each game starts from this scene, as a [`LiveGame`] does. The first player is player 0, and is at the
    /// table first in the first game.
    pub fn new(scene: &Scene, players: [Player; 2]) -> Self {
        Self {
            scene: scene.clone(),
            players,
            games: Self::GAMES,
            seed: 0,
            budget: Self::BUDGET,
            most_shots: LiveGame::MOST_SHOTS,
            rack_gap: None,
            logged_games: 1,
            options: Options::new(),
            progress: Progress::new(),
        }
    }

    properties! {
        /// How many are played, which is a million at most.
        games, with_games: u64;
        /// It draws the racks, the errors and our own players' searches. More games leave the first the same.
        seed, with_seed: u64;
        /// A planner's [budget](crate::Planner::budget) for each shot.
        budget, with_budget: u64;
        /// [`LiveGame::most_shots`].
        most_shots, with_most_shots: u64;
        /// [`LiveGame::rack_gap`], if not the usual.
        rack_gap, with_rack_gap: Option<f64>;
        /// How many games, from the first, keep their [log](GameRecord::log) in the result. At first one does.
        logged_games, with_logged_games: u64;
    }

    setters! {
        /// Sets the options of every run.
        with_options, options: Options;
        /// Sets where shots are counted as they are played.
        with_progress, progress: Progress;
    }

    /// Plays every game.
    pub fn play(&self) -> Result<MatchResult> {
        self.play_each(|_| Ok(()))
    }

    /// The same, and shows `report` each game in order, with its log.
    pub fn play_each(&self, mut report: impl FnMut(&GameRecord) -> Result<()>) -> Result<MatchResult> {
        limits::check("games", self.games as f64, GAMES)?;
        limits::check("budget", self.budget as f64, limits::SHOTS)?;
        let openings = self.openings()?;
        start_pool()?;
        let (mut games, at_once) = (Vec::new(), GAMES_AT_ONCE * rayon::current_num_threads() as u64);
        for first in (0..self.games).step_by(at_once as usize) {
            let indices: Vec<_> = (first..self.games.min(first + at_once)).collect();
            let play =
                |&index: &u64| self.play_game(openings[index as usize % 2].start(self.seed_of(index))?);
            for mut game in indices.par_iter().with_max_len(1).map(play).collect::<Result<Vec<_>>>()? {
                report(&game)?;
                if games.len() as u64 >= self.logged_games {
                    (game.log, game.decisions) = (Vec::new(), Vec::new());
                }
                games.push(game);
            }
        }
        Ok(MatchResult {
            players: self.players.clone(),
            game: openings[0].game(),
            seed: self.seed,
            most_shots: self.most_shots,
            budget: self.players.iter().any(Player::is_planner).then_some(self.budget),
            options: self.options.clone(),
            games,
        })
    }

    /// With player 0 at the table, and with player 1.
    fn openings(&self) -> Result<[LiveGame; 2]> {
        let [first, second] =
            self.players.each_ref().map(|it| Noise::of_level(it.level(), self.scene.table()));
        let game =
            LiveGame::new(&self.scene)?.with_errors([first?, second?]).with_most_shots(self.most_shots);
        let game = game.with_options(self.options.clone().with_record(Record::EndState));
        let game = game.racked_by(Racking(self.rack_gap));
        let mut both = [game.swapped()?, game];
        both.sort_by_key(|game| game.game().player());
        Ok(both)
    }

    fn seed_of(&self, game: u64) -> u64 {
        let mut seeds = Pcg64Mcg::seed_from_u64(self.seed);
        seeds.advance(game.into());
        seeds.random()
    }

    fn play_game(&self, mut game: LiveGame) -> Result<GameRecord> {
        let (breaker, began_with_break) = (game.game().player(), game.game().is_break());
        let mut record = GameRecord { breaker, ..GameRecord::default() };
        let (mut agents, mut in_inning) = ([None, None], None);
        while !game.is_over() {
            self.progress.check()?;
            let player = game.game().player();
            match self.take_turn(&mut game, &mut agents[player], &mut record) {
                Ok(None) => {}
                Ok(Some(outcome)) => {
                    self.progress.advance(1)?;
                    let ruling = outcome.ruling();
                    record.shots[player] += 1;
                    record.innings[player] += u64::from(in_inning != Some(player));
                    record.fouls[player] += u64::from(ruling.is_some_and(|it| it.foul().is_some()));
                    in_inning = ruling.filter(|it| it.continues() && it.foul().is_none()).map(|_| player);
                    record.log.push(outcome.scene);
                }
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(cause) if agents[player].is_some() => {
                    record.forfeit = Some(cause.to_string());
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        record.winner = game.winner().or(record.forfeit.as_ref().map(|_| 1 - game.game().player()));
        record.is_break_and_run =
            began_with_break && game.winner() == Some(breaker) && record.innings.iter().sum::<u64>() == 1;
        record.score = game.game().signed_score();
        Ok(record)
    }

    /// One reply of the player at the table, and its outcome if it is a shot. An outside player's `agent` is
    /// made at their first turn.
    fn take_turn(
        &self,
        game: &mut LiveGame,
        agent: &mut Option<Agent>,
        record: &mut GameRecord,
    ) -> Result<Option<Outcome>> {
        let seat = game.game().player();
        if agent.is_none() {
            *agent = self.players[seat].agent().transpose()?;
        }
        let reply = match agent {
            Some(agent) => agent(game.position(), &self.progress)?,
            None => self.players[seat].reply(game, self.budget, &self.options)?,
        };
        if let Reply::Choose(decision) = reply {
            record.decisions.push((record.log.len(), seat, decision));
        }
        reply.make(game).map_err(|error| error.at("gave an answer that cannot be played"))
    }
}
