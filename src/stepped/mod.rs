//! The stepped engine.
