//! The crosscheck.
