//! Measures how well `plan` plays, and how true its chances are. Its figures are in docs/plan.md.
//!
//! ```sh
//! cargo run --release --example plan_rates -- MODE RULES TABLE LEVEL[:LEVEL] COUNT [BUDGET]
//! ```
//!
//! - `games` plays whole games of the planner against itself. A second level is that of the player who does not break.
//! - `safeties` asks for one at each turn of such games, and searches for the reply to what it leaves.
//! - `visits` plays the breaker's first visit.
//! - `breaks` plans a break, and plays it on other racks.
//! - `rails` plans banks and kicks with doubt, and plays them on tables that are not quite the one it was told of.

mod ledger;

use std::time::Instant;

use ghostball::{
    Ball, Choice, Decision, Game, Goal, LiveGame, Noise, Planner, RealTable, Result, Route, Rules, Scene,
    Study,
};
use ledger::Ledger;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

/// Times that a shot is replayed to check its stated chance.
const REPLAYS: u64 = 100;
/// Times that a safety is played, and the opponent's budget in looking for an easy pot after each.
const LEAVES: u64 = 3;
const REPLY_BUDGET: u64 = 3000;
/// The shares by which a table's cushions are off, in restitution and in friction.
const OFF: [f64; 2] = [0.04, 0.2];

struct Trial {
    opening: Scene,
    table: RealTable,
    /// Those of players 0 and 1.
    errors: [Noise; 2],
    budget: Option<u64>,
}

fn main() -> std::result::Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [mode, rules, table, level, count, budget @ ..] = arguments.as_slice() else {
        return Err(
            "give games, safeties, visits, breaks or rails, and then RULES TABLE LEVEL COUNT [BUDGET]".into(),
        );
    };
    let (rules, table) = (rules.parse::<Rules>()?, RealTable::preset(table)?);
    let opening = Scene::builtin(rules.name())?.with_table(table.clone())?.with_game(Game::opening(rules))?;
    let (first, second) = level.split_once(':').unwrap_or((level, level));
    let errors = [Noise::of_level(first, opening.table())?, Noise::of_level(second, opening.table())?];
    let trial = Trial { opening, table, errors, budget: budget.first().map(|it| it.parse()).transpose()? };
    let run = |seed| match mode.as_str() {
        "rails" => trial.rails(seed),
        "breaks" => trial.breaks(seed),
        "safeties" => trial.safeties(seed),
        mode => trial.game(seed, mode == "visits"),
    };
    let start = Instant::now();
    let ledgers = (0..count.parse::<u64>()?).into_par_iter().map(run).collect::<Result<Vec<_>>>()?;
    ledgers.into_iter().fold(Ledger::default(), Ledger::merged).report();
    println!("{:.0} s on {} threads", start.elapsed().as_secs_f64(), rayon::current_num_threads());
    Ok(())
}

impl Trial {
    /// A game is played on the very table that the planner sees, so it has no doubt.
    fn planner(&self, scene: &Scene, seed: u64) -> Planner {
        let (player, errors) = (player_of(scene), self.errors.map(|it| it.with_doubt(0.0).with_seed(seed)));
        let planner = Planner::new(scene)
            .with_noise(errors[player])
            .with_opponent(scene.game().map(|_| errors[1 - player]));
        self.budget.into_iter().fold(planner.with_count(1), Planner::with_budget)
    }

    fn start(&self, position: &Scene, seed: u64) -> Result<LiveGame> {
        LiveGame::new(position)?.with_errors(self.errors).start(seed)
    }

    /// The plan's best shot for the player at the table, once any choices are made.
    fn advice(&self, game: &mut LiveGame, seed: u64) -> Result<Choice> {
        loop {
            let plan = self.planner(game.position(), seed << 16 | game.shots()).plan()?;
            match plan.decision() {
                None | Some(Decision::Play) => return Ok(plan.shots()[0].clone()),
                Some(decision) => game.choose(decision)?,
            }
        }
    }

    fn game(&self, seed: u64, one_visit: bool) -> Result<Ledger> {
        let (mut game, mut ledger, mut forecasts) =
            (self.start(&self.opening, seed)?, Ledger::default(), Vec::new());
        while !game.is_over() && (!one_visit || game.game().player() == 0) {
            let best = self.advice(&mut game, seed)?;
            let (player, is_break) = (game.game().player(), game.game().is_break());
            forecasts.extend(best.game_probability().map(|chance| (player, chance)));
            let ruling = game.play(best.shot(), best.cue_ball())?.ruling().expect("no limit is near");
            ledger.add("fouls", best.foul_probability(), ruling.foul().is_some());
            if is_break || best.safety().is_none() {
                ledger.add(
                    if is_break { "breaks" } else { "scores" },
                    best.probability(),
                    ruling.points() > 0,
                );
            }
            if let Some(stated) = best.pot_probability().filter(|_| !is_break && !one_visit) {
                let errors = self.errors[player].with_seed(!(seed << 16 | game.shots()));
                ledger.add("pots", stated, replayed(&best, best.scene(), errors)?);
            }
        }
        if one_visit {
            ledger.add("break and run", forecasts[0].1, game.winner() == Some(0));
        } else if let Some(winner) = game.winner() {
            forecasts
                .into_iter()
                .for_each(|(player, chance)| ledger.add("winning", chance, player == winner));
        }
        Ok(ledger)
    }

    fn safeties(&self, seed: u64) -> Result<Ledger> {
        let (mut game, mut ledger) = (self.start(&self.opening, seed)?, Ledger::default());
        while !game.is_over() {
            let best = self.advice(&mut game, seed)?;
            // Where a score is nearly sure, no one would ask for a safety.
            if !game.game().is_break() && best.probability() < 0.5 {
                let seed = seed << 16 | game.shots();
                let plan = self.planner(game.position(), seed).with_safety(true).plan()?;
                let Some(stated) = plan.shots()[0].safety() else { break };
                let leaves =
                    (0..LEAVES).map(|at| self.is_safe(&plan.shots()[0], game.position(), seed * LEAVES + at));
                let safe = leaves.collect::<Result<Vec<_>>>()?.into_iter().filter(|&it| it).count();
                ledger.add("safeties", stated, safe as f64 / LEAVES as f64);
            }
            game.play(best.shot(), best.cue_ball())?;
        }
        Ok(ledger)
    }

    /// Whether, played once, it is legal, ends the visit, and a search finds the opponent no pot with an even chance.
    fn is_safe(&self, safety: &Choice, position: &Scene, seed: u64) -> Result<bool> {
        let mut game = self.start(position, seed)?;
        let ruling = game.play(safety.shot(), safety.cue_ball())?.ruling().expect("no limit is near");
        if ruling.foul().is_some() || game.is_over() || ruling.continues() {
            return Ok(false);
        }
        let reply =
            self.planner(game.position(), seed).with_look_ahead(false).with_budget(REPLY_BUDGET).plan()?;
        Ok(reply.shots().iter().all(|it| it.probability() < 0.5))
    }

    fn breaks(&self, seed: u64) -> Result<Ledger> {
        let (plan, mut ledger) = (self.planner(&self.opening, seed).plan()?, Ledger::default());
        let best = &plan.shots()[0];
        for rack in 0..REPLAYS {
            let outcome =
                self.start(&self.opening, seed * REPLAYS + rack)?.play(best.shot(), best.cue_ball())?;
            ledger.add("pots", best.probability(), outcome.ruling().is_some_and(|it| it.points() > 0));
            ledger.add("fouls, scratches", best.foul_probability(), outcome.scratched());
        }
        Ok(ledger)
    }

    fn rails(&self, seed: u64) -> Result<Ledger> {
        let (random, mut ledger) = (&mut Pcg64Mcg::seed_from_u64(seed), Ledger::default());
        let scene = self.scattered(random);
        for (kind, route) in [("banks", Route::Bank), ("kicks", Route::Kick)] {
            let planner =
                self.planner(&scene, seed).with_goal(Goal::any_pot().without_scratch().by_routes([route]));
            let plan = planner.with_noise(self.errors[0].with_doubt(1.0).with_seed(seed)).plan()?;
            let Some(best) = plan.shots().first() else { continue };
            for [livelier, grippier] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
                let table = (self.table.clone())
                    .with_cushion_restitution(self.table.cushion_restitution() * (1.0 + livelier * OFF[0]))
                    .with_cushion_friction(self.table.cushion_friction() * (1.0 + grippier * OFF[1]));
                let played = Scene::new(table, scene.balls().to_vec())?.with_shot(best.shot())?;
                ledger.add(
                    kind,
                    best.pot_probability().unwrap_or(0.0),
                    replayed(best, &played, self.errors[0].with_seed(!seed))?,
                );
            }
        }
        Ok(ledger)
    }

    /// The cue ball and three others, each as likely to be anywhere on the bed.
    fn scattered(&self, random: &mut Pcg64Mcg) -> Scene {
        let reach = self.table.bed().map(|length| 0.5 * length - self.table.ball_radius());
        loop {
            let balls =
                (0..4).map(|number| Ball::new(number, reach.map(|most| random.random_range(-most..most))));
            // Balls that overlap are refused, and drawn again.
            if let Ok(scene) = Scene::new(self.table.clone(), balls) {
                return scene;
            }
        }
    }
}

fn player_of(position: &Scene) -> usize {
    position.game().map_or(0, |game| game.player())
}

/// How often the named pot is made in this scene, with no doubt about its table.
fn replayed(choice: &Choice, scene: &Scene, noise: Noise) -> Result<f64> {
    let (ball, pocket) = choice.ball().zip(choice.pocket()).expect("it names a pot");
    let goal = Goal::pot(ball).in_pocket(scene.table().pockets()[pocket].id()).legal();
    Ok(Study::new(scene, goal)?.odds(&noise.with_doubt(0.0), REPLAYS)?.probability())
}
