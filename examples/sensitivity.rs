//! The smallest error in each prop that the cross-check catches in every one of 50 firm shots.
//!
//!     cargo run --release --example sensitivity

#[path = "../tests/support/families.rs"]
mod families;
#[path = "../tests/support/game.rs"]
mod game;

use game::Game;
use ghostball::{Crosscheck, Options, PoolTable, Rule, Scene};
use rayon::prelude::*;

type Setter = fn(PoolTable, f64) -> PoolTable;

const PROPS: [(&str, Rule, Setter, f64); 4] = [
    ("slide", Rule::Slide, PoolTable::with_slide, 0.2),
    ("roll", Rule::Roll, PoolTable::with_roll, 0.01),
    ("ballRestitution", Rule::Ball, PoolTable::with_ball_restitution, 0.95),
    ("cushionRestitution", Rule::Cushion, PoolTable::with_cushion_restitution, 0.75),
];
const PERCENTS: [f64; 13] = [10.0, 5.0, 2.0, 1.0, 0.5, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002, 0.001];

fn main() {
    let scenes: Vec<Scene> = families::firm_shots().take(50).collect();
    println!("prop                  fps   in every shot   in half");
    for (name, rule, set, value) in PROPS {
        for steps_per_frame in [1, 4] {
            let caught = |percent: f64| {
                let table = set(PoolTable::new(), value * (1.0 - percent / 100.0));
                scenes.par_iter().filter(|scene| is_caught(scene, &table, steps_per_frame, rule)).count()
            };
            let counts = PERCENTS.into_iter().map(|percent| (percent, caught(percent)));
            let counts: Vec<_> = counts.take_while(|&(_, count)| 2 * count >= scenes.len()).collect();
            let smallest = |least: usize| {
                let last = counts.iter().take_while(|&&(_, count)| count >= least).last();
                last.map_or("over 10%".to_owned(), |(percent, _)| format!("{percent}%"))
            };
            let (fps, all) = (120 / steps_per_frame, scenes.len());
            println!("{name:<20} {fps:>4} {:>15} {:>9}", smallest(all), smallest(all / 2));
        }
    }
}

fn is_caught(scene: &Scene, wrong: &PoolTable, steps_per_frame: u64, rule: Rule) -> bool {
    let played = Scene::new(wrong.clone(), scene.balls().to_vec()).unwrap().with_shot(scene.shot().unwrap());
    let trace = Game::default().trace(&played.unwrap(), steps_per_frame, |number| format!("{number:.6}"));
    let check = Crosscheck::of_trace(scene, &Options::new(), 1.0 / 120.0, trace.as_bytes()).unwrap();
    check.findings().iter().any(|finding| finding.rule() == rule)
}
