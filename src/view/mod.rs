//! Pictures and pages.

mod chart;
mod diagram;
mod markup;
mod replay;
