//! What lamps, cloth and camera may do to a ball's paint.

use crate::vision::rgb::Rgb;

/// Each has its rarity beside it, the negative log of its chance. A warmth is a gain in red and a loss in blue.
const EXPOSURES: [(f32, f32); 5] = [(0.5, 1.5), (0.65, 0.7), (0.82, 0.0), (1.0, 0.0), (1.2, 0.7)];
const WARMTHS: [(f32, f32); 3] = [(-0.1, 0.7), (0.0, 0.0), (0.12, 0.7)];
/// A bleed and a sheen.
const TINTS: [([f32; 2], f32); 3] = [([0.03, 0.0], 0.0), ([0.1, 0.02], 0.0), ([0.06, 0.09], 0.3)];

#[derive(Clone, Copy)]
pub(super) struct Light {
    gains: [f32; 3],
    cloth: Rgb,
    /// The share of a ball's chroma that is the cloth's. JPEG and video keep chroma coarsely, so it spreads.
    bleed: f32,
    /// The share of the cloth's light that a ball mirrors. It shows most on a dark one.
    sheen: f32,
    pub rarity: f32,
}

impl Light {
    pub fn all(cloth: Rgb) -> impl Iterator<Item = Self> {
        let pairs = EXPOSURES.into_iter().flat_map(|exposure| WARMTHS.map(|warmth| (exposure, warmth)));
        pairs.flat_map(move |(exposure, warmth)| {
            let gains = [1.0 + warmth.0, 1.0, 1.0 - warmth.0].map(|gain| gain * exposure.0);
            TINTS.map(|([bleed, sheen], rarity)| Self {
                gains,
                cloth,
                bleed,
                sheen,
                rarity: exposure.1 + warmth.1 + rarity,
            })
        })
    }

    pub fn on(&self, paint: Rgb) -> Rgb {
        // Light adds, and a file's values are about its square roots.
        let lit = |it: usize| {
            ((paint.0[it] * self.gains[it]).powi(2) + self.sheen * self.cloth.0[it].powi(2)).sqrt()
        };
        let lit = Rgb([0, 1, 2].map(|channel| lit(channel).min(255.0)));
        Rgb((lit + (self.cloth.chroma() - lit.chroma()) * self.bleed).0.map(|it| it.max(0.0)))
    }
}
