//! The contact solver against an independent one.
