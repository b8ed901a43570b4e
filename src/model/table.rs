use super::{Pocket, PoolTable, TringTable, limits};
use crate::error::Result;

pub(super) const STANDARD_BALL_RADIUS: f64 = 0.028575;

/// A table of any model. Its values are checked when it becomes part of a [`Scene`](crate::Scene).
///
/// ```
/// use ghostball::{Table, TringTable};
///
/// let table = Table::from(TringTable::new());
/// assert!(table.pockets().is_empty());
/// assert_eq!(table.ball_restitution(), 0.8);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Table {
    /// The pool model.
    Pool(PoolTable),
    /// The Tring model.
    Tring(TringTable),
}

impl Table {
    /// The middle of the table, `[x, z]` in metres.
    pub fn center(&self) -> [f64; 2] {
        match self {
            Self::Pool(table) => table.center(),
            Self::Tring(table) => table.center(),
        }
    }

    /// The radius of every ball, in metres.
    pub fn ball_radius(&self) -> f64 {
        match self {
            Self::Pool(table) => table.ball_radius(),
            Self::Tring(table) => table.ball_radius(),
        }
    }

    /// The share of their closing speed at which two balls part.
    pub fn ball_restitution(&self) -> f64 {
        match self {
            Self::Pool(table) => table.ball_restitution(),
            Self::Tring(table) => table.ball_restitution(),
        }
    }

    /// The pockets, which events name by their index here.
    pub fn pockets(&self) -> &[Pocket] {
        self.pool().map_or(&[], PoolTable::pockets)
    }

    pub(crate) fn pool(&self) -> Option<&PoolTable> {
        match self {
            Self::Pool(table) => Some(table),
            Self::Tring(_) => None,
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        limits::check_each("table.center", &self.center(), limits::COORDINATE)?;
        limits::check("table.ballRadius", self.ball_radius(), limits::LENGTH)?;
        limits::check("table.ballRestitution", self.ball_restitution(), limits::FRACTION)?;
        match self {
            Self::Pool(table) => table.check(),
            Self::Tring(table) => table.check(),
        }
    }
}

impl From<PoolTable> for Table {
    fn from(table: PoolTable) -> Self {
        Self::Pool(table)
    }
}

impl From<TringTable> for Table {
    fn from(table: TringTable) -> Self {
        Self::Tring(table)
    }
}
