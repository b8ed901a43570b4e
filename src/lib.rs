//! An exact, event-driven billiards simulator.
//!
//! Between events every ball follows a parabola, so the time of the next contact is the root of a
//! polynomial. [`simulate`] goes from root to root and takes no time steps. It is given a [`Scene`]
//! and returns an [`Outcome`], from which any ball can be read at any time.
//!
//! ```
//! use ghostball::{Ball, Options, PoolTable, Scene, Shot, State, simulate};
//!
//! let balls = [Ball::new(0, [-0.3, 0.0]), Ball::new(1, [0.8, 0.3])];
//! let scene = Scene::new(PoolTable::new(), balls)?.with_shot(Shot::new(2.5, 14.2))?;
//! let outcome = simulate(&scene, &Options::new());
//!
//! assert_eq!(outcome.ball(1).unwrap().state(), State::Potted);
//! assert_eq!(outcome.state_at(0, 0.5).unwrap().state(), State::Rolling);
//! # Ok::<(), ghostball::Error>(())
//! ```
//!
//! Units are metres and seconds. x runs along the bed, z across it and y up; angles are degrees
//! from +x towards +z.

// Lets unit tests share the integration tests' scenes.
#[cfg(test)]
extern crate self as ghostball;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[macro_use]
mod properties;

mod error;
mod exact;
mod format;
mod math;
mod model;
mod physics;
#[cfg(feature = "python")]
mod python;
mod record;
mod stepped;
mod study;
mod view;

pub use error::{Error, Result};
pub use exact::simulate;
pub use format::{Batch, BatchFormat, BatchReport};
pub use model::{
    Ball, FRAME_RATE, Options, Pocket, PocketRule, PoolTable, Record, Scene, Shot, ShotChange, Table,
    TringTable,
};
pub use physics::{Rail, State};
pub use record::{BallState, Carom, Ended, Event, EventKind, Frame, Frames, Outcome, Path};
pub use stepped::Stepped;
pub use study::{
    Aim, Audit, AuditFigure, Crosscheck, Drift, Engine, Finding, Goal, Grid, Hit, Noise, Odds, Prediction,
    Progress, Route, Rule, Steps, Study, Sweep, Window, predict,
};
