//! What a run is given. A [`Scene`] that exists is valid.

/// Defines a getter and a `with_` setter for each field, from one doc comment.
macro_rules! properties {
    ($($(#[$doc:meta])+ $name:ident, $setter:ident: $kind:ty;)+) => {$(
        $(#[$doc])+
        pub fn $name(&self) -> $kind {
            self.$name
        }

        #[doc = concat!("Sets [`", stringify!($name), "`](Self::", stringify!($name), ").")]
        #[must_use]
        pub fn $setter(mut self, $name: $kind) -> Self {
            self.$name = $name;
            self
        }
    )+};
}

mod ball;
mod builtin;
pub(crate) mod limits;
mod options;
mod placement;
mod pocket;
mod pool;
mod scene;
mod shot;
mod table;
mod tring;

pub use ball::Ball;
pub(crate) use ball::CUE_BALL;
pub(crate) use builtin::standard_balls;
pub use options::{Options, PocketRule, Record};
pub use pocket::Pocket;
pub use pool::PoolTable;
pub use scene::Scene;
pub use shot::{Shot, ShotChange};
pub use table::Table;
pub use tring::TringTable;

/// The game's steps in a second, and so the default rate of frames.
pub const FRAME_RATE: f64 = 120.0;
