//! Every fitted number. `examples/photo_weights.rs` fits them.

/// The log odds that a disc is a ball.
pub(super) const BALL: [f32; 20] = [
    -8.99, // always 1
    5.30,  // edges that follow the outline
    5.29,  // the same, a little larger or smaller
    4.33,  // rims that face each other
    3.95,  // the sharpest changes of colour lie on one circle
    -2.65, // more edges round the middle, as of a spot on the cloth
    -5.70, // edges round the outside
    1.99,  // foreign in the middle
    1.84,  // unlike the cloth in hue
    -7.52, // foreign from inside the rim to far beyond it
    -2.98, // one colour on both sides of the rim
    1.61,  // lighter above than below
    2.42,  // dark where it meets the cloth
    -1.91, // and further below
    -2.17, // the share behind another ball
    -1.93, // the share behind a cushion
    -6.38, // the share in front of another ball
    -3.11, // near a pocket
    -1.69, // radii into a cushion
    -5.79, // pale and not round, by a pocket
];

/// The log odds that a numbered ball is a stripe with white caps.
pub(super) const WHITE_CAPS: [f32; 5] = [
    -4.74, // always 1
    9.46,  // the share that is white
    2.92,  // the square root of that share near the rim
    2.57,  // how widely the white is spread
    -8.04, // blur: one over the radius in pixels
];

/// The same for black caps.
pub(super) const BLACK_CAPS: [f32; 5] = [
    -5.56, // always 1
    4.41,  // the share that is black
    5.59,  // the square root of that share near the rim
    4.91,  // how widely the black is spread
    0.07,  // blur: one over the radius in pixels
];
