//! The chance of winning from a position, without simulating a shot.
//!
//! A game is taken for a race in which control of the table changes hands (`control`). What each player still
//! needs is a run of balls, each with its own chance (`run`), or a number of points (`points`, `frame`). That
//! gives the worth of being in control with a usual shot (`survey`). The shot that is really there is then weighed
//! against a safety and a foul (`view`, `prospect`, `winning`). Every constant is in `tuning`.

mod control;
mod frame;
mod model;
mod points;
mod prospect;
mod run;
mod survey;
mod tuning;
mod view;
mod winning;

pub(super) use model::ValueModel;
pub(super) use winning::Pattern;
