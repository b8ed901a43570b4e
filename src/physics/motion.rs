use crate::math::{Parabola, Vec2, direction};
use crate::model::{Ball, Scene, Shot, Table};

/// A solid sphere's mass times its radius squared, over its moment of inertia: a push at the
/// surface changes the rolling velocity this many times as much as the velocity.
pub(crate) const SPIN_GAIN: f64 = 2.5;

/// What a ball is doing.
///
/// ```
/// assert_eq!(ghostball::State::OffBed.name(), "offBed");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum State {
    /// At rest on the bed.
    Resting,
    /// Its lowest point slips over the cloth.
    Sliding,
    /// Moving with no slip, as every moving ball on a Tring table is.
    Rolling,
    /// In a pocket, and out of play.
    Potted,
    /// At rest outside a bed that has no cushions.
    OffBed,
}

impl State {
    /// The name that files use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Resting => "resting",
            Self::Sliding => "sliding",
            Self::Rolling => "rolling",
            Self::Potted => "potted",
            Self::OffBed => "offBed",
        }
    }

    /// Whether the ball slides or rolls.
    pub(crate) fn is_moving(self) -> bool {
        matches!(self, Self::Sliding | Self::Rolling)
    }
}

/// A ball at one instant. The slip is carried rather than derived from the spin,
/// so that a rolling ball has exactly none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Kinetics {
    pub position: Vec2,
    pub velocity: Vec2,
    pub slip: Vec2,
}

impl Kinetics {
    pub fn at_rest(position: Vec2) -> Self {
        Self { position, velocity: Vec2::zeros(), slip: Vec2::zeros() }
    }

    /// How one of the scene's balls starts, the shot included.
    pub fn initial(scene: &Scene, ball: &Ball) -> Self {
        let ([wx, _, wz], velocity) = (ball.spin(), Vec2::from(ball.velocity()));
        let (velocity, slip) = match scene.shot() {
            Some(shot) if shot.ball() == ball.number() => strike(shot),
            _ => (velocity, velocity - Vec2::new(-wz, wx) * scene.table().ball_radius()),
        };
        let slip = if has_spin(scene.table()) { slip } else { Vec2::zeros() };
        Self { position: ball.position().into(), velocity, slip }
    }

    /// `[wx, wy, wz]` in radians a second.
    pub fn spin(&self, table: &Table) -> [f64; 3] {
        if !has_spin(table) {
            return [0.0; 3];
        }
        let radius = table.ball_radius();
        [(self.velocity.y - self.slip.y) / radius, 0.0, (self.slip.x - self.velocity.x) / radius]
    }
}

pub(super) fn has_spin(table: &Table) -> bool {
    matches!(table, Table::Pool(_))
}

/// The velocity and the slip that a shot gives.
fn strike(shot: Shot) -> (Vec2, Vec2) {
    let velocity = direction(shot.angle()) * shot.speed();
    (velocity, velocity * (1.0 - SPIN_GAIN * shot.tip()))
}

/// A ball's motion from one event until its next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Motion {
    pub start: f64,
    /// Timed from `start`.
    pub curve: Parabola,
    pub slip: Vec2,
    pub state: State,
}

impl Motion {
    pub fn still(start: f64, position: Vec2, state: State) -> Self {
        Self { start, curve: Parabola::fixed(position), slip: Vec2::zeros(), state }
    }

    /// The rest of the curve, timed from `time`.
    pub fn curve_from(&self, time: f64) -> Parabola {
        self.curve.advanced(time - self.start)
    }

    pub fn at(&self, time: f64) -> Kinetics {
        let Parabola { position, velocity, acceleration } = self.curve_from(time);
        let slip_gain = if self.state == State::Sliding { 1.0 + SPIN_GAIN } else { 0.0 };
        Kinetics { position, velocity, slip: self.slip + acceleration * (slip_gain * (time - self.start)) }
    }
}
