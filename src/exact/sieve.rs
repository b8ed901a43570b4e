//! Ruling out most balls and pockets before any root is sought.

use super::forecast::{Happening, Track};
use crate::model::Scene;

/// Says what a ball might meet. It may pass too much, never too little, so it cannot change a result.
pub(super) trait Sieve: Default {
    /// Starts on a scene, with all its balls at rest.
    fn reset(&mut self, scene: &Scene);

    /// Takes note of a ball's new track.
    fn update(&mut self, ball: usize, track: &Track);

    /// Calls `pass` with each ball or pocket that the track might meet, and a time before which it cannot.
    fn sift(&self, ball: usize, track: &Track, pass: impl FnMut(f64, Happening));
}

/// Passes everything.
#[derive(Debug, Default)]
pub(super) struct Plain {
    balls: usize,
    pockets: usize,
}

impl Sieve for Plain {
    fn reset(&mut self, scene: &Scene) {
        (self.balls, self.pockets) = (scene.balls().len(), scene.table().pockets().len());
    }

    fn update(&mut self, _: usize, _: &Track) {}

    fn sift(&self, ball: usize, track: &Track, mut pass: impl FnMut(f64, Happening)) {
        let balls = (0..self.balls).filter(|&other| other != ball).map(Happening::Ball);
        balls
            .chain((0..self.pockets).map(Happening::Pocket))
            .for_each(|happening| pass(track.motion.start, happening));
    }
}
