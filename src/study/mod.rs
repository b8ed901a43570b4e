//! Questions that take more than one run, or a second look at one.

pub(crate) mod audit;
pub(crate) mod batch;
pub(crate) mod crosscheck;
pub(crate) mod predict;
pub(crate) mod search;
