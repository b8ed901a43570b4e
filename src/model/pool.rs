use super::table::STANDARD_BALL_RADIUS;
use super::{Pocket, limits};
use crate::error::{Error, Result, quoted};
use crate::math::Vec2;

/// A rectangular table with cloth friction, rails and pockets.
///
/// ```
/// use ghostball::PoolTable;
///
/// let table = PoolTable::new().with_bed([2.0, 1.0]).with_roll(0.015);
/// assert_eq!(table.slide(), 0.2);
/// assert_eq!(table.pockets()[0].position(), [-1.0, -0.5]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct PoolTable {
    center: [f64; 2],
    bed: [f64; 2],
    ball_radius: f64,
    slide: f64,
    roll: f64,
    gravity: f64,
    ball_restitution: f64,
    cushion_restitution: f64,
    cushion_height: f64,
    cushions: bool,
    owner: String,
    pockets: Vec<Pocket>,
}

impl Default for PoolTable {
    fn default() -> Self {
        let (center, bed) = ([0.0; 2], [2.54, 1.27]);
        Self {
            center,
            bed,
            ball_radius: STANDARD_BALL_RADIUS,
            slide: 0.2,
            roll: 0.01,
            gravity: 9.81,
            ball_restitution: 0.95,
            cushion_restitution: 0.75,
            cushion_height: 0.4,
            cushions: true,
            owner: "player".to_owned(),
            pockets: standard_pockets(center, bed),
        }
    }
}

impl PoolTable {
    /// A nine-foot table with six pockets.
    pub fn new() -> Self {
        Self::default()
    }

    /// The middle of the bed, `[x, z]` in metres.
    pub fn center(&self) -> [f64; 2] {
        self.center
    }

    /// Sets [`center`](Self::center). The standard pockets follow; others stay where they are.
    #[must_use]
    pub fn with_center(self, center: [f64; 2]) -> Self {
        let bed = self.bed;
        self.reshaped(center, bed)
    }

    /// The bed's length along x and width along z, in metres.
    pub fn bed(&self) -> [f64; 2] {
        self.bed
    }

    /// Sets [`bed`](Self::bed). The standard pockets follow; others stay where they are.
    #[must_use]
    pub fn with_bed(self, bed: [f64; 2]) -> Self {
        let center = self.center;
        self.reshaped(center, bed)
    }

    properties! {
        /// The radius of every ball, in metres.
        ball_radius, with_ball_radius: f64;
        /// The coefficient of sliding friction between ball and cloth.
        slide, with_slide: f64;
        /// The coefficient of rolling resistance.
        roll, with_roll: f64;
        /// In metres a second squared.
        gravity, with_gravity: f64;
        /// The share of their closing speed at which two balls part.
        ball_restitution, with_ball_restitution: f64;
        /// The share of its speed into a rail with which a ball returns.
        cushion_restitution, with_cushion_restitution: f64;
        /// How far above a ball's centre the rail pushes, in radii.
        cushion_height, with_cushion_height: f64;
        /// Whether there are rails. Without them a ball rolls on, off the bed.
        cushions, with_cushions: bool;
    }

    /// Whom a pot scores for.
    pub fn owner(&self) -> &str {
        &self.owner
    }

    /// Sets [`owner`](Self::owner).
    #[must_use]
    pub fn with_owner(self, owner: impl Into<String>) -> Self {
        Self { owner: owner.into(), ..self }
    }

    /// The pockets. Where zones overlap, a tie goes to the earlier one.
    pub fn pockets(&self) -> &[Pocket] {
        &self.pockets
    }

    /// Replaces the [`pockets`](Self::pockets).
    #[must_use]
    pub fn with_pockets(self, pockets: impl IntoIterator<Item = Pocket>) -> Self {
        Self { pockets: pockets.into_iter().collect(), ..self }
    }

    pub(crate) fn has_standard_pockets(&self) -> bool {
        self.pockets == standard_pockets(self.center, self.bed)
    }

    pub(crate) fn head_spot(&self) -> Vec2 {
        Vec2::new(self.center[0] - self.bed[0] / 4.0, self.center[1])
    }

    pub(crate) fn foot_spot(&self) -> Vec2 {
        Vec2::new(self.center[0] + self.bed[0] / 4.0, self.center[1])
    }

    /// The lowest and highest corner of the rectangle that a ball's centre can reach.
    pub(crate) fn reach(&self) -> (Vec2, Vec2) {
        let half = (Vec2::from(self.bed) / 2.0).add_scalar(-self.ball_radius);
        (Vec2::from(self.center) - half, Vec2::from(self.center) + half)
    }

    pub(crate) fn is_on_bed(&self, point: Vec2) -> bool {
        (0..2).all(|axis| (point[axis] - self.center[axis]).abs() <= self.bed[axis] / 2.0)
    }

    fn reshaped(mut self, center: [f64; 2], bed: [f64; 2]) -> Self {
        if self.has_standard_pockets() {
            self.pockets = standard_pockets(center, bed);
        }
        Self { center, bed, ..self }
    }

    pub(super) fn check(&self) -> Result<()> {
        limits::check_each("table.bed", &self.bed, limits::LENGTH)?;
        limits::check("table.slide", self.slide, limits::FRICTION)?;
        limits::check("table.roll", self.roll, limits::FRICTION)?;
        limits::check("table.gravity", self.gravity, limits::ACCELERATION)?;
        limits::check("table.cushionRestitution", self.cushion_restitution, limits::FRACTION)?;
        limits::check("table.cushionHeight", self.cushion_height, limits::HEIGHT)?;
        limits::check_name("table.owner", &self.owner)?;
        let ([length, width], diameter) = (self.bed, 2.0 * self.ball_radius);
        if length < 2.0 * diameter || width <= diameter {
            let cause = format!(
                "{length} by {width} m is too small for a ball {diameter} m across; \
                 it must be two balls long and more than one wide"
            );
            return Err(Error::input(cause).at("table.bed"));
        }
        self.check_pockets()
    }

    fn check_pockets(&self) -> Result<()> {
        limits::check_count("table.pockets", self.pockets.len(), limits::POCKETS)?;
        limits::check_unique("table.pockets", self.pockets.iter().map(Pocket::id))?;
        for pocket in &self.pockets {
            let named = |error: Error| error.at(format!("pocket {}", quoted(pocket.id())));
            pocket.check().map_err(named)?;
            if pocket.contains(self.head_spot()) {
                return Err(named(Error::input(
                    "covers the head spot, so a scratched cue ball would drop for ever",
                )));
            }
        }
        Ok(())
    }
}

fn standard_pockets([x, z]: [f64; 2], [length, width]: [f64; 2]) -> Vec<Pocket> {
    let rows = [("Top", z - width / 2.0), ("Bottom", z + width / 2.0)];
    let columns = [("Left", x - length / 2.0), ("Middle", x), ("Right", x + length / 2.0)];
    let row_of = |(row, z)| columns.map(|(column, x)| Pocket::new(format!("Pocket_{row}{column}"), [x, z]));
    rows.into_iter().flat_map(row_of).collect()
}
