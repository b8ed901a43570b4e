//! Small scenes that several test files use.

// Each user of this file takes only a part of it.
#![allow(dead_code)]

use ghostball::{Ball, Options, Outcome, PoolTable, Scene, Shot, Table, simulate};

pub const RADIUS: f64 = 0.028575;

/// Balls numbered from 0.
pub fn scene(table: impl Into<Table>, points: &[[f64; 2]], shot: Shot) -> Scene {
    let balls = (0..).zip(points).map(|(number, &point)| Ball::new(number, point));
    Scene::new(table, balls).unwrap().with_shot(shot).unwrap()
}

/// Ball 1 drops in the bottom right pocket.
pub fn pot() -> Scene {
    scene(PoolTable::new(), &[[-0.3, 0.0], [0.8, 0.3]], Shot::new(2.5, 14.2))
}

pub fn run(scene: &Scene) -> Outcome {
    simulate(scene, &Options::new())
}

pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_refused<T>(result: ghostball::Result<T>, words: &str) {
    let message = result.err().unwrap_or_else(|| panic!("accepted, not refused with {words:?}")).to_string();
    assert!(message.contains(words) && !message.contains('\n'), "{message:?} lacks {words:?}");
}
