//! Questions that take more than one run, or a second look at one.

mod audit;
mod crosscheck;
mod engine;
mod pipeline;
mod predict;
mod progress;
mod search;

pub use audit::{Audit, AuditFigure};
pub use crosscheck::{Crosscheck, Drift, Finding, Rule};
pub(crate) use crosscheck::{LONGEST_INTERVAL, trace};
pub use engine::Engine;
pub(crate) use pipeline::stream;
pub use predict::{Hit, Prediction, predict};
pub use progress::Progress;
pub use search::{Aim, Goal, Grid, Noise, Odds, Route, Steps, Study, Sweep, Window};
pub(crate) use search::{Axis, Cell};
