use super::{Ball, limits};
use crate::error::Result;
use crate::math::Vec2;

/// A round zone that takes a ball whose centre comes inside it.
///
/// ```
/// use ghostball::{Pocket, PoolTable};
///
/// let corner = Pocket::new("Corner", [1.27, 0.635]).with_points(3.0);
/// let table = PoolTable::new().with_pockets([corner]);
/// assert_eq!(table.pockets()[0].radius(), 0.065);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pocket {
    id: String,
    position: [f64; 2],
    radius: f64,
    points: f64,
    accept_tag: Option<String>,
}

impl Pocket {
    /// A pocket of radius 0.065 m that takes any ball, for one point.
    pub fn new(id: impl Into<String>, position: [f64; 2]) -> Self {
        Self { id: id.into(), position, radius: 0.065, points: 1.0, accept_tag: None }
    }

    /// The name by which results and goals name the pocket.
    pub fn id(&self) -> &str {
        &self.id
    }

    properties! {
        /// The zone's centre, `[x, z]` in metres.
        position, with_position: [f64; 2];
        /// The zone's radius in metres.
        radius, with_radius: f64;
        /// What a pot scores.
        points, with_points: f64;
    }

    /// The tag that a ball must have to drop, if any.
    pub fn accept_tag(&self) -> Option<&str> {
        self.accept_tag.as_deref()
    }

    /// Sets [`accept_tag`](Self::accept_tag).
    #[must_use]
    pub fn with_accept_tag(self, tag: impl Into<String>) -> Self {
        Self { accept_tag: Some(tag.into()), ..self }
    }

    pub(crate) fn accepts(&self, ball: &Ball) -> bool {
        self.accept_tag.as_ref().is_none_or(|tag| ball.tags().contains(tag))
    }

    pub(crate) fn contains(&self, point: Vec2) -> bool {
        (point - Vec2::from(self.position)).norm_squared() < self.radius * self.radius
    }

    pub(super) fn check(&self) -> Result<()> {
        limits::check_name("id", &self.id)?;
        limits::check_each("position", &self.position, limits::COORDINATE)?;
        limits::check("radius", self.radius, limits::LENGTH)?;
        limits::check("points", self.points, limits::FINITE)
    }
}
