//! A ball that may be there, and which parts of it the camera could see.

use std::sync::LazyLock;

use super::layer::Layer;
use crate::math::{Homography, Vec2, direction};
use crate::vision::camera::{Camera, Silhouette};
use crate::vision::line::Line;
use crate::vision::statistics::weighted_mean;

pub(super) const SPOKE_COUNT: usize = 24;
/// Unit vectors round a circle.
pub(super) static SPOKES: LazyLock<[[f64; 2]; SPOKE_COUNT]> = LazyLock::new(|| {
    std::array::from_fn(|spoke| direction(360.0 * spoke as f64 / SPOKE_COUNT as f64).into())
});

/// Radii. Blur spreads a ball a little past its outline.
const BLURRED_OUTLINE: f64 = 1.12;
/// Radii. The first ring that is clear of that blur.
pub(super) const JUST_OUTSIDE: f64 = 1.3;
/// How much less the lowest point of the rim counts, where the ball's own shadow lies.
const SHADOWED: f32 = 0.6;
/// The weights, beside the rim's, of a foreign inside and a foreign surround.
const INSIDE: f32 = 0.6;
const SURROUND: f32 = 0.3;
/// Samples' worth of doubt, so that a sliver of a ball scores less than a whole one.
pub(super) const PRIOR: f32 = 1.5;

/// A ball's place, and what the camera makes of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Disc {
    pub place: Vec2,
    pub silhouette: Silhouette,
    /// It rises with the distance from the camera.
    depth: f64,
    /// The direction in the picture from the centre to the cloth, shorter as the view is steeper.
    down: [f64; 2],
}

/// A camera, with what is asked of it most often worked out.
pub(super) struct Viewpoint {
    pub camera: Camera,
    centres: Homography,
    to_centres: Homography,
    /// In the picture, the noses of the cushions that stand between the camera and the bed.
    near_noses: Vec<Line>,
}

/// A disc in its layer, among others.
pub(super) struct Probe<'a> {
    pub disc: Disc,
    pub layer: &'a Layer,
    pub viewpoint: &'a Viewpoint,
    pub neighbours: &'a [Disc],
}

/// What else lies on the ray through a pixel.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ray {
    Clear,
    /// Another ball is behind, and would be foreign there anyway.
    Shared,
    BehindBall,
    /// Behind a cushion, or past the picture's edge.
    OutOfSight,
}

impl Ray {
    /// Whether the disc's own ball would show there.
    #[inline]
    pub fn is_open(self) -> bool {
        matches!(self, Self::Clear | Self::Shared)
    }
}

impl Viewpoint {
    pub fn new(camera: Camera) -> Self {
        let noses = camera.rails().into_iter().zip(Line::sides(camera.corners.points()));
        let near_noses = noses.filter(|&(rail, _)| camera.face_depth(rail) < 0.0).map(|it| it.1).collect();
        let (centres, to_centres) = (camera.plane(camera.ball_radius), camera.unplane(camera.ball_radius));
        Self { camera, centres, to_centres, near_noses }
    }

    /// The ball whose centre is at this pixel, if that is over the bed.
    pub fn disc_at(&self, pixel: Vec2) -> Option<Disc> {
        let (camera, place) = (&self.camera, self.to_centres.apply(pixel));
        let is_over_bed =
            (0..2).all(|axis| place[axis].abs() < 0.5 * (camera.bed[axis] + camera.ball_radius));
        is_over_bed.then(|| self.disc(place)).filter(|disc| disc.depth > 0.0)
    }

    pub fn disc(&self, place: Vec2) -> Disc {
        let silhouette = self.camera.silhouette(place);
        let down = (self.camera.project(place, 0.0) - silhouette.center) / silhouette.radius();
        Disc { place, silhouette, depth: self.centres.depth(place), down: down.cap_magnitude(1.0).into() }
    }
}

impl Disc {
    /// The distance between the two in the picture, in the mean of their radii.
    pub fn radii_from(&self, other: &Self) -> f64 {
        let (own, other) = (&self.silhouette, &other.silhouette);
        2.0 * (own.center - other.center).norm() / (own.radius() + other.radius())
    }

    /// From −1 at the top of the ball to 1 where it meets the cloth, for an offset in radii.
    #[inline]
    pub fn lowness(&self, [x, y]: [f64; 2]) -> f32 {
        (x * self.down[0] + y * self.down[1]) as f32
    }

    /// How far the rim on this spoke is trusted.
    #[inline]
    pub fn trust(&self, spoke: [f64; 2]) -> f32 {
        1.0 - SHADOWED * self.lowness(spoke).max(0.0)
    }
}

impl Probe<'_> {
    #[inline]
    pub fn ray(&self, pixel: Vec2) -> Ray {
        let Viewpoint { camera: Camera { size, .. }, near_noses, .. } = self.viewpoint;
        let is_outside = pixel.x < 0.0 || pixel.y < 0.0 || pixel.x > size.x || pixel.y > size.y;
        if is_outside || near_noses.iter().any(|nose| nose.offset(pixel) < 0.0) {
            return Ray::OutOfSight;
        }
        let mut ray = Ray::Clear;
        for other in self.neighbours {
            if other.silhouette.reach_squared(pixel) < BLURRED_OUTLINE * BLURRED_OUTLINE {
                if other.depth < self.disc.depth {
                    return Ray::BehindBall;
                }
                ray = Ray::Shared;
            }
        }
        ray
    }

    #[inline]
    pub fn pixel(&self, [x, y]: [f64; 2], radii: f64) -> Vec2 {
        self.disc.silhouette.at([x * radii, y * radii])
    }

    /// How well edges follow the outline, where it can be seen.
    pub fn rim(&self, radii: f64) -> f32 {
        let votes = SPOKES.iter().filter_map(|&spoke| {
            let pixel = self.pixel(spoke, radii);
            self.ray(pixel).is_open().then(|| (self.layer.cue(pixel).across(spoke), self.disc.trust(spoke)))
        });
        weighted_mean(votes, PRIOR)
    }

    /// The mean foreignness that no other ball explains, on every `step`th spoke of these rings.
    fn foreign(&self, rings: &[f64], step: usize) -> f32 {
        let mut sum = (0.0, 0.5 * PRIOR);
        for (ring, &radii) in rings.iter().enumerate() {
            for &spoke in SPOKES.iter().skip(ring * step / 2).step_by(step) {
                let pixel = self.pixel(spoke, radii);
                if self.ray(pixel) == Ray::Clear {
                    sum = (sum.0 + self.layer.cue(pixel).foreign, sum.1 + 1.0);
                }
            }
        }
        sum.0 / sum.1
    }

    /// A quick measure of how like a ball it is, which peaks at a ball's centre.
    pub fn score(&self) -> f32 {
        self.rim(0.97) + INSIDE * self.foreign(&[0.4, 0.75], 4) - SURROUND * self.foreign(&[JUST_OUTSIDE], 2)
    }
}
