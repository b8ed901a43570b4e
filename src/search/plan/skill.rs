//! A player's errors as chances, without simulating a shot.

use std::f64::consts::FRAC_1_SQRT_2;

use super::lane::Approach;
use crate::math::Vec2;
use crate::model::{Playfield, SPIN_GAIN};
use crate::search::Noise;

/// Radians. Even a perfect player does better with an easy shot, which can be played in more ways.
const LEAST_LINE_ERROR: f64 = 5e-4;
/// Radians by which throw varies: at least, and for each radius of error in side.
const THROW: (f64, f64) = (0.002, 0.2);
/// Radians that a cushion adds to the error of a line: for each radius of error in side, and for each unit of doubt.
const REBOUND: (f64, f64) = (0.25, 0.012);
/// How many times as much as throw the struck ball's way varies after a hit, with its roll.
const OFF_THE_TANGENT: f64 = 2.0;
/// The root of the odds against a carom, for each radian of error in the line: with no cushion, and for each that
/// it needs.
const CAROM_MISSES: (f64, f64) = (60.0, 40.0);

#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    ball_radius: f64,
    /// Radians by which the struck ball's line errs.
    line_error: f64,
    throw_error: f64,
    rebound_error: f64,
    /// Metres a second.
    pub speed_error: f64,
    /// Whether an awkward stance makes the errors grow.
    pub minds_stance: bool,
}

impl Skill {
    pub fn of(noise: &Noise, playfield: &Playfield) -> Self {
        let squirt = match playfield.end_mass_ratio {
            0.0 => 0.0,
            ratio => SPIN_GAIN / (1.0 + SPIN_GAIN + ratio),
        };
        Self {
            ball_radius: playfield.ball_radius,
            line_error: Vec2::new(noise.angle().to_radians(), squirt * noise.side())
                .norm()
                .max(LEAST_LINE_ERROR),
            throw_error: THROW.0 + THROW.1 * noise.side(),
            rebound_error: Vec2::new(REBOUND.0 * noise.side(), REBOUND.1 * noise.doubt()).norm(),
            speed_error: noise.speed(),
            minds_stance: noise.grows(),
        }
    }

    /// With errors this many times as large.
    pub fn hampered(self, growth: f64) -> Self {
        Self { line_error: growth * self.line_error, throw_error: growth * self.throw_error, ..self }
    }

    /// For a struck ball that comes off a cushion with this share of its way still to go.
    pub fn kicking(self, share: f64) -> Self {
        Self { line_error: Vec2::new(self.line_error, share * self.rebound_error).norm(), ..self }
    }

    /// For an object ball that does.
    pub fn banking(self) -> Self {
        Self { throw_error: Vec2::new(self.throw_error, 0.5 * self.rebound_error).norm(), ..self }
    }

    /// For a struck ball that must leave another along the tangent.
    pub fn glancing(self) -> Self {
        Self { throw_error: OFF_THE_TANGENT * self.throw_error, ..self }
    }

    /// The chance of sending a ball within `margin` radians of a heading, with nothing in the way.
    pub fn pots(&self, margin: f64, Approach { distance, cut }: Approach) -> f64 {
        let fullness = (1.0 - cut * cut).max(1e-12).sqrt();
        let error = self.line_error * distance / (2.0 * self.ball_radius * fullness);
        within(margin, Vec2::new(error, self.throw_error).norm())
    }

    /// The chance that the struck ball passes within `radii` of a point that is `distance` metres away.
    pub fn hits(&self, radii: f64, distance: f64) -> f64 {
        within(radii * self.ball_radius, self.line_error * distance)
    }

    /// The chance of a carom by so many cushions, which is `hardness` times as hard as a usual one.
    pub fn caroms(&self, cushions: u32, hardness: f64) -> f64 {
        let misses = self.line_error * (CAROM_MISSES.0 + CAROM_MISSES.1 * f64::from(cushions));
        1.0 / (1.0 + hardness * misses * misses)
    }
}

fn within(margin: f64, deviation: f64) -> f64 {
    libm::erf(FRAC_1_SQRT_2 * margin / deviation.max(1e-12))
}
