use super::{Happening, Scene, Sieve, Track};

/// Passes everything: the reference that the tuned sieve is tested against.
#[derive(Debug, Default)]
pub struct Plain {
    is_present: Vec<bool>,
    pockets: usize,
}

impl Sieve for Plain {
    fn reset(&mut self, scene: &Scene) {
        self.is_present = vec![true; scene.balls().len()];
        self.pockets = scene.table().pockets().len();
    }

    fn withdraw(&mut self, ball: usize) {
        self.is_present[ball] = false;
    }

    fn admit(&mut self, ball: usize, _: &Track, mut pass: impl FnMut(f64, Happening)) {
        self.withdraw(ball);
        let balls = (0..self.is_present.len()).filter(|&other| self.is_present[other]).map(Happening::Ball);
        balls.chain((0..self.pockets).map(Happening::Pocket)).for_each(|happening| pass(0.0, happening));
        self.is_present[ball] = true;
    }
}
