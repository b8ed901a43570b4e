//! When a gap first closes. Nothing here knows about billiards.

mod bracket;
mod circle;
mod line;
pub(crate) mod tolerance;
mod vector;

pub(crate) use circle::CircleGap;
pub(crate) use line::LineGap;
pub(crate) use vector::{Parabola, Vec2, bearing, direction};
