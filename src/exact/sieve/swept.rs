//! The tuned sieve: eight bodies at a time, in single precision.
//!
//! Every body is fattened by more than its rounding, so precision only decides how much is passed.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};

use super::{Happening, Scene, Sieve, Track};
use crate::math::Vec2;
use crate::math::tolerance::SIEVE_SLACK;

const LANES: usize = 8;

/// A moving disc. `T` is one number, a number for each lane, or a vector of them.
#[derive(Clone, Copy, Debug, Default)]
struct Disc<T> {
    position: [T; 2],
    velocity: [T; 2],
    half_acceleration: [T; 2],
    start: T,
    end: T,
    radius: T,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Lanes([f32; LANES]);

/// An end that leaves a disc no time to meet anything.
const ABSENT: f32 = -1.0;

/// The balls, and after them the pockets, which are discs at rest.
#[derive(Debug)]
pub struct Swept {
    level: Level,
    blocks: Vec<Disc<Lanes>>,
    balls: usize,
    ball_radius: f32,
}

impl Default for Swept {
    fn default() -> Self {
        Self::on(Level::new())
    }
}

impl Swept {
    pub fn on(level: Level) -> Self {
        Self { level, blocks: Vec::new(), balls: 0, ball_radius: 0.0 }
    }

    #[inline(always)]
    fn admit_on<S: Simd>(
        &mut self,
        simd: S,
        ball: usize,
        track: &Track,
        mut pass: impl FnMut(f64, Happening),
    ) {
        let disc = Disc::along(track, self.ball_radius);
        let own = disc.map(|&value| f32x8::splat(simd, value));
        for (index, block) in self.blocks.iter().enumerate() {
            let approach = Approach::of(&own, &block.map(|lanes| f32x8::load_array_ref(simd, &lanes.0)));
            let itself = u64::from(index == ball / LANES) << (ball % LANES);
            let mut passed = approach.may_touch() & !itself;
            if passed == 0 {
                continue;
            }
            let waits = approach.soonest().to_array();
            while passed != 0 {
                let lane = passed.trailing_zeros() as usize % LANES;
                let body = index * LANES + lane;
                let happening = body.checked_sub(self.balls).map_or(Happening::Ball(body), Happening::Pocket);
                if waits[lane] >= 0.0 {
                    pass(waits[lane].into(), happening);
                }
                passed &= passed - 1;
            }
        }
        self.store(ball, &disc);
    }

    #[inline(always)]
    fn store(&mut self, body: usize, disc: &Disc<f32>) {
        let (block, lane) = (&mut self.blocks[body / LANES], body % LANES);
        for axis in 0..2 {
            block.position[axis].0[lane] = disc.position[axis];
            block.velocity[axis].0[lane] = disc.velocity[axis];
            block.half_acceleration[axis].0[lane] = disc.half_acceleration[axis];
        }
        (block.start.0[lane], block.end.0[lane], block.radius.0[lane]) = (disc.start, disc.end, disc.radius);
    }
}

impl Sieve for Swept {
    fn reset(&mut self, scene: &Scene) {
        let (balls, pockets) = (scene.balls(), scene.table().pockets());
        (self.balls, self.ball_radius) = (balls.len(), scene.table().ball_radius() as f32);
        self.blocks.clear();
        let vacant = Disc { end: Lanes([ABSENT; LANES]), ..Disc::default() };
        self.blocks.resize((balls.len() + pockets.len()).div_ceil(LANES), vacant);
        for (body, ball) in balls.iter().enumerate() {
            self.store(body, &Disc::fixed(ball.position(), self.ball_radius));
        }
        for (body, pocket) in (balls.len()..).zip(pockets) {
            // A pocket takes a ball's centre, not its edge.
            self.store(body, &Disc::fixed(pocket.position(), pocket.radius() as f32 - self.ball_radius));
        }
    }

    fn withdraw(&mut self, ball: usize) {
        self.blocks[ball / LANES].end.0[ball % LANES] = ABSENT;
    }

    fn admit(&mut self, ball: usize, track: &Track, pass: impl FnMut(f64, Happening)) {
        dispatch!(self.level, simd => self.admit_on(simd, ball, track, pass));
    }
}

impl Disc<f32> {
    #[inline(always)]
    fn fixed(position: [f64; 2], radius: f32) -> Self {
        let position = position.map(|length| length as f32);
        let radius = radius + SIEVE_SLACK * (taxicab(position) + radius.abs());
        Self { position, end: f32::INFINITY, radius, ..Self::default() }
    }

    #[inline(always)]
    fn along(track: &Track, radius: f32) -> Self {
        let curve = &track.motion.curve;
        let single = |vector: Vec2| [vector.x as f32, vector.y as f32];
        let (position, velocity) = (single(curve.position), single(curve.velocity));
        let half_acceleration = single(curve.acceleration * 0.5);
        let (start, end) = (track.motion.start as f32, track.end as f32);
        // Times are rounded too, and they count from the shot.
        let travel = (taxicab(velocity) + taxicab(half_acceleration) * (end - start)) * end;
        let radius = radius + SIEVE_SLACK * (taxicab(position) + radius + travel);
        Self { position, velocity, half_acceleration, start, end, radius }
    }
}

impl<T> Disc<T> {
    #[inline(always)]
    fn map<U>(&self, convert: impl Fn(&T) -> U) -> Disc<U> {
        let both = |[x, z]: &[T; 2]| [convert(x), convert(z)];
        Disc {
            position: both(&self.position),
            velocity: both(&self.velocity),
            half_acceleration: both(&self.half_acceleration),
            start: convert(&self.start),
            end: convert(&self.end),
            radius: convert(&self.radius),
        }
    }
}

/// Eight discs as one other sees them, from the start of its track.
struct Approach<S: Simd> {
    offset: [f32x8<S>; 2],
    velocity: [f32x8<S>; 2],
    bend: [f32x8<S>; 2],
    span: f32x8<S>,
    reach: f32x8<S>,
}

impl<S: Simd> Approach<S> {
    #[inline(always)]
    fn of(own: &Disc<f32x8<S>>, others: &Disc<f32x8<S>>) -> Self {
        let age = own.start - others.start;
        let [mut offset, mut velocity, mut bend] = [[age; 2]; 3];
        for axis in 0..2 {
            let mean_velocity = others.half_acceleration[axis].mul_add(age, others.velocity[axis]);
            offset[axis] = mean_velocity.mul_add(age, others.position[axis] - own.position[axis]);
            velocity[axis] = others.half_acceleration[axis].mul_add(age, mean_velocity - own.velocity[axis]);
            bend[axis] = others.half_acceleration[axis] - own.half_acceleration[axis];
        }
        let (span, reach) = (own.end.min(others.end) - own.start, own.radius + others.radius);
        Self { offset, velocity, bend, span, reach }
    }

    /// A bit for each that may touch. The next event waits on this, so it takes no root or quotient.
    #[inline(always)]
    fn may_touch(&self) -> u64 {
        let Self { offset, velocity, bend, span, reach } = *self;
        let reach_squared = reach * reach;

        // The path stays in a strip beside its chord, which may pass wide.
        let chord = [bend[0].mul_add(span, velocity[0]), bend[1].mul_add(span, velocity[1])];
        let half_width = cross(velocity, bend) * (span * span * 0.125);
        let clearance = (cross(chord, offset) - half_width).abs() - half_width.abs();
        let passes_wide = (clearance * clearance.abs()).simd_gt(reach_squared * dot(chord, chord));

        // It also stays within its control points, which may all fall short of the tangent that faces it.
        let square = dot(offset, offset);
        let advance = (dot(offset, velocity) * 0.5).min(dot(offset, chord)).min(0.0);
        let nearest = advance.mul_add(span, square);
        let falls_short = (nearest * nearest.abs()).simd_gt(reach_squared * square);
        (span.simd_ge(0.0) & !(passes_wide | falls_short)).to_bitmask()
    }

    /// How long each takes to cross the tangent that faces it, or NaN or less than zero if it never does.
    #[inline(always)]
    fn soonest(&self) -> f32x8<S> {
        let Self { offset, velocity, bend, reach, .. } = *self;
        let (square, zero) = (dot(offset, offset), f32x8::splat(reach.simd, 0.0));
        let (gap, rate, curve) = (square - reach * square.sqrt(), dot(offset, velocity), dot(offset, bend));
        let half_rate = rate * 0.5;
        let sum = half_rate.mul_sub(half_rate, curve * gap).sqrt() + half_rate.abs();
        let is_closing = rate.simd_lt(zero);
        gap.simd_le(zero).select(zero, is_closing.select(gap, sum) / is_closing.select(sum, -curve))
    }
}

#[inline(always)]
fn dot<S: Simd>(a: [f32x8<S>; 2], b: [f32x8<S>; 2]) -> f32x8<S> {
    a[0].mul_add(b[0], a[1] * b[1])
}

#[inline(always)]
fn cross<S: Simd>(a: [f32x8<S>; 2], b: [f32x8<S>; 2]) -> f32x8<S> {
    a[0].mul_sub(b[1], a[1] * b[0])
}

fn taxicab([x, z]: [f32; 2]) -> f32 {
    x.abs() + z.abs()
}
