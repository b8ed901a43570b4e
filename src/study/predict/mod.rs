//! The predict.
