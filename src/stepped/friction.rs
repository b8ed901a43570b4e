use crate::math::Vec2;
use crate::model::PoolTable;
use crate::physics::{Kinetics, State};

pub(super) fn state_of(ball: &Kinetics) -> State {
    if ball.slip != Vec2::zeros() {
        State::Sliding
    } else if ball.velocity != Vec2::zeros() {
        State::Rolling
    } else {
        State::Resting
    }
}

/// A whole step's friction, given at once.
pub(super) fn apply(ball: &mut Kinetics, table: &PoolTable, step: f64) {
    /// Metres a second. Less slip than this is the rounding of a typed spin.
    const NO_SLIP: f64 = 1e-12;
    let (slip, speed) = (ball.slip.norm(), ball.velocity.norm());
    if slip > NO_SLIP {
        // The push that slows the ball also spins it up, so the slip falls 7/2 times as fast.
        let share = (3.5 * table.slide() * table.gravity() * step / slip).min(1.0);
        ball.velocity -= ball.slip * (share / 3.5);
        ball.slip = if share < 1.0 { ball.slip * (1.0 - share) } else { Vec2::zeros() };
    } else {
        let loss = table.roll() * table.gravity() * step;
        ball.velocity = if loss < speed { ball.velocity * (1.0 - loss / speed) } else { Vec2::zeros() };
        ball.slip = Vec2::zeros();
    }
}
