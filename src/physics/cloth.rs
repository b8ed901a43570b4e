use super::motion::SPIN_GAIN;
use super::{Kinetics, Motion, State};
use crate::math::tolerance::STILL;
use crate::math::{Parabola, Vec2};
use crate::model::Table;

/// The friction laws, as decelerations. A Tring ball never slips, so it only ever rolls.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cloth {
    sliding: f64,
    rolling: f64,
}

impl Cloth {
    pub fn of(table: &Table) -> Self {
        // A friction of -0 would end a phase infinitely long ago.
        let (sliding, rolling) = match table {
            Table::Pool(pool) => (pool.slide() * pool.gravity(), pool.roll() * pool.gravity()),
            Table::Tring(tring) => (0.0, tring.deceleration()),
        };
        Self { sliding: sliding.abs(), rolling: rolling.abs() }
    }

    /// The motion of a ball from time `start`, and how long that phase lasts:
    /// for ever at rest or without friction.
    pub fn launch(&self, start: f64, ball: Kinetics) -> (Motion, f64) {
        let Kinetics { position, velocity, slip } = ball;
        let (state, slip, opposed, deceleration, decay) = if slip.norm_squared() > STILL * STILL {
            (State::Sliding, slip, slip, self.sliding, (1.0 + SPIN_GAIN) * self.sliding)
        } else if velocity.norm_squared() > STILL * STILL {
            (State::Rolling, Vec2::zeros(), velocity, self.rolling, self.rolling)
        } else {
            return (Motion::still(start, position, State::Resting), f64::INFINITY);
        };
        let speed = opposed.norm();
        let acceleration = opposed * (-deceleration / speed);
        (Motion { start, curve: Parabola { position, velocity, acceleration }, slip, state }, speed / decay)
    }

    /// The ball as its phase ends at `time`: rolling after a slide, at rest after a roll.
    pub fn finish(motion: &Motion, time: f64) -> Kinetics {
        let mut ball = Kinetics::at_rest(motion.curve_from(time).position);
        if motion.state == State::Sliding {
            ball.velocity = motion.curve.velocity - motion.slip * (1.0 / (1.0 + SPIN_GAIN));
        }
        ball
    }
}
