use super::{CUE_BALL, Table, limits};
use crate::error::{Error, Result};

/// A strike, which replaces the motion of one ball.
///
/// ```
/// use ghostball::Shot;
///
/// let draw = Shot::new(2.5, 14.2).with_tip(-0.5);
/// assert_eq!((draw.speed(), draw.ball()), (2.5, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    speed: f64,
    angle: f64,
    tip: f64,
    ball: u32,
}

impl Shot {
    /// A hit on the centre of the cue ball.
    pub fn new(speed: f64, angle: f64) -> Self {
        Self { speed, angle, tip: 0.0, ball: CUE_BALL }
    }

    properties! {
        /// The ball's speed, not the stick's, in metres a second.
        speed, with_speed: f64;
        /// Degrees from +x towards +z.
        angle, with_angle: f64;
        /// The height of the hit above the centre, in radii. At 0.4 the ball rolls at once.
        tip, with_tip: f64;
        /// The number of the struck ball.
        ball, with_ball: u32;
    }

    pub(super) fn check(&self, table: &Table) -> Result<()> {
        limits::check("shot.speed", self.speed, limits::SPEED)?;
        limits::check("shot.angle", self.angle, limits::FINITE)?;
        limits::check("shot.tip", self.tip, limits::HEIGHT)?;
        if matches!(table, Table::Tring(_)) && self.tip != 0.0 {
            return Err(Error::input("must be 0 on a tring table, which has no spin").at("shot.tip"));
        }
        Ok(())
    }
}

/// Parts of a [`Shot`], to lay over a scene's own. A part that is `None` is left as it is.
///
/// ```
/// use ghostball::{Scene, ShotChange};
///
/// let scene = Scene::builtin("break")?.with_shot_change(ShotChange::new().with_angle(Some(0.5)))?;
/// assert_eq!(scene.shot().map(|shot| (shot.speed(), shot.angle())), Some((8.0, 0.5)));
/// # Ok::<(), ghostball::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShotChange {
    speed: Option<f64>,
    angle: Option<f64>,
    tip: Option<f64>,
    ball: Option<u32>,
}

impl ShotChange {
    /// No change.
    pub fn new() -> Self {
        Self::default()
    }

    properties! {
        /// The new [`Shot::speed`].
        speed, with_speed: Option<f64>;
        /// The new [`Shot::angle`].
        angle, with_angle: Option<f64>;
        /// The new [`Shot::tip`].
        tip, with_tip: Option<f64>;
        /// The new [`Shot::ball`].
        ball, with_ball: Option<u32>;
    }

    pub(super) fn applied_to(self, shot: Option<Shot>) -> Result<Shot> {
        let base = shot.or(self.speed.map(|speed| Shot::new(speed, 0.0)));
        let base =
            base.ok_or_else(|| Error::input("the scene has no shot, so a speed is needed").at("shot.speed"))?;
        Ok(Shot {
            speed: self.speed.unwrap_or(base.speed),
            angle: self.angle.unwrap_or(base.angle),
            tip: self.tip.unwrap_or(base.tip),
            ball: self.ball.unwrap_or(base.ball),
        })
    }
}
