//! The exact engine: it goes from event to event, and takes no time steps.

mod agenda;
mod engine;
mod forecast;
mod predictor;
mod sieve;
#[cfg(test)]
mod tests;
mod tournament;

use std::cell::RefCell;

use crate::model::{Options, Scene};
use crate::record::{Outcome, Recorder};
use engine::Engine;
use predictor::Predictor;
use sieve::Swept;

/// Runs a scene and its shot until the balls settle or a limit is reached.
///
/// The result depends on nothing but the arguments: it has the same bits on every thread.
///
/// ```
/// use ghostball::{Ball, Options, PoolTable, Scene, Shot, State, simulate};
///
/// let balls = [Ball::new(0, [-0.3, 0.0]), Ball::new(1, [0.8, 0.3])];
/// let scene = Scene::new(PoolTable::new(), balls)?.with_shot(Shot::new(2.5, 14.2))?;
/// let outcome = simulate(&scene, &Options::new());
/// assert_eq!(outcome.ball(1).unwrap().state(), State::Potted);
/// # Ok::<(), ghostball::Error>(())
/// ```
pub fn simulate(scene: &Scene, options: &Options) -> Outcome {
    simulate_until(scene, options, |_| false)
}

/// Stops, as at an event limit, once `is_decided` holds. It is asked before each event.
pub(crate) fn simulate_until(
    scene: &Scene,
    options: &Options,
    is_decided: impl FnMut(&Recorder) -> bool,
) -> Outcome {
    thread_local! {
        static PREDICTOR: RefCell<Predictor<Swept>> = RefCell::default();
    }
    PREDICTOR.with_borrow_mut(|predictor| Engine::new(scene, options, predictor).run(is_decided))
}
