//! A ball's outline, measured to a fraction of a pixel.
//!
//! The quick score is flat near its peak, and a shadow or a pale top tilts it. So along each spoke the edge is sought
//! by mean shift on the change of colour, and a circle is fitted to those edges by least squares, in turn.

use nalgebra::Matrix3;

use super::probe::{PRIOR, Probe, SPOKE_COUNT, SPOKES};
use crate::math::{Vec2, Vec3};
use crate::vision::rgb::Rgb;
use crate::vision::statistics::{best, quantile, ramp, weighted_mean};

/// Radii: the first point on each spoke, and the step to the next.
const INNERMOST: f64 = 0.62;
const STEP: f64 = 0.05;
const POINTS: usize = 15;
/// The radius at which an edge shows. It is under 1, since the very rim mirrors the cloth.
const USUAL_SIZE: f64 = 0.96;
/// The width of the window round the circle in which edges count: in radii, and at least in pixels.
const WINDOW: f64 = 0.1;
const WINDOW_PIXELS: f64 = 0.8;
/// Spokes' worth of pull towards the disc's own centre and the usual size, for a ball that is mostly hidden.
const HOLD: Vec3 = Vec3::new(0.5, 0.5, 15.0);
const ROUNDS: usize = 4;
/// Windows from the circle: from an edge of something else to one of the ball.
const ON_CIRCLE: [f32; 2] = [2.0, 0.5];
/// A camera keeps hue at half the resolution of light, and often a little out of place.
const HUE_WEIGHT: f32 = 0.5;

/// The changes of colour along one spoke that nothing hides.
struct Crossing {
    /// The spoke's direction, and 1: what the circle's centre and size add to its reach along the spoke.
    lever: Vec3,
    trust: f64,
    changes: [f32; POINTS - 2],
}

pub(super) struct Rim {
    crossings: Vec<Crossing>,
    window: f64,
    /// The centre from the disc's, and the size, in radii.
    circle: Vec3,
}

fn radii(point: usize) -> f64 {
    INNERMOST + STEP * point as f64
}

/// It counts light for more than hue.
fn change(from: Rgb, to: Rgb) -> f32 {
    (to - from - (to - from).chroma() * (1.0 - HUE_WEIGHT)).norm()
}

impl Crossing {
    fn of(probe: &Probe, spoke: [f64; 2]) -> Option<Self> {
        if [1.0, 1.1].iter().any(|&radii| !probe.ray(probe.pixel(spoke, radii)).is_open()) {
            return None;
        }
        let colours: [_; POINTS] =
            std::array::from_fn(|point| probe.layer.colour(probe.pixel(spoke, radii(point))));
        Some(Self {
            lever: Vec3::new(spoke[0], spoke[1], 1.0),
            trust: probe.disc.trust(spoke).into(),
            changes: std::array::from_fn(|point| change(colours[point], colours[point + 2])),
        })
    }

    /// Where the edge near this circle lies, and its strength.
    fn edge(&self, circle: Vec3, window: f64) -> (f64, f64) {
        let (expected, mut sum, mut total) = (self.lever.dot(&circle), 0.0, f64::EPSILON);
        for (point, &change) in self.changes.iter().enumerate() {
            // The triweight kernel, whose standard deviation is a third of its reach.
            let offset = radii(point + 1) - expected;
            let weight = f64::from(change) * (1.0 - (offset / (3.0 * window)).powi(2)).max(0.0).powi(3);
            (sum, total) = (sum + weight * offset, total + weight);
        }
        (expected + sum / total, total)
    }
}

impl Rim {
    pub fn of(probe: &Probe) -> Self {
        let crossings: Vec<_> = SPOKES.iter().filter_map(|&spoke| Crossing::of(probe, spoke)).collect();
        let window = WINDOW.max(WINDOW_PIXELS * probe.layer.factor as f64 / probe.disc.silhouette.radius());
        let usual = Vec3::new(0.0, 0.0, USUAL_SIZE);
        let improved = |circle: Vec3, _| {
            let edges: Vec<_> = crossings.iter().map(|it| it.edge(circle, window)).collect();
            let faint = 0.5 * f64::from(quantile(edges.iter().map(|it| it.1 as f32), 0.5));
            let (mut normal, mut pull) = (Matrix3::from_diagonal(&HOLD), HOLD.component_mul(&usual));
            for (Crossing { lever, trust, .. }, (reach, strength)) in crossings.iter().zip(edges) {
                let weight = trust * strength / (strength + faint);
                normal += lever * lever.transpose() * weight;
                pull += lever * (reach * weight);
            }
            normal.try_inverse().map_or(circle, |inverse| inverse * pull)
        };
        Self { circle: (0..ROUNDS).fold(usual, improved), crossings, window }
    }

    /// From the disc's centre, in radii.
    pub fn center(&self) -> Vec2 {
        self.circle.xy()
    }

    /// The share of the spokes on which colour changes most sharply at the circle. A faint ball has as much as any.
    pub fn roundness(&self) -> f32 {
        let is_on_circle = |crossing: &Crossing| {
            let sharpest = best(1..POINTS - 1, |&point| crossing.changes[point - 1]).map_or(0.0, radii);
            let miss = (sharpest - crossing.lever.dot(&self.circle)).abs() / self.window;
            (ramp(miss as f32, ON_CIRCLE), crossing.trust as f32)
        };
        weighted_mean(self.crossings.iter().map(is_on_circle), PRIOR)
    }
}

/// Half the median diameter between the sharpest changes of colour on facing spokes, in radii. Unlike a [`Rim`], it
/// is good for a ball that is far from its outline's size.
pub(super) fn size_of(probe: &Probe) -> f32 {
    /// Radii between the points that are tried, and the first and last of them.
    const PITCH: f64 = 0.025;
    const TRIED: std::ops::RangeInclusive<u8> = 20..=68;
    let reach = |&spoke: &[f64; 2]| {
        let colour = |radii: f64| probe.layer.colour(probe.pixel(spoke, radii));
        let change = |&radii: &f64| (colour(radii + 4.0 * PITCH) - colour(radii - 4.0 * PITCH)).norm();
        let is_level = probe.disc.lowness(spoke).abs() < 0.5;
        best(TRIED.map(|steps| f64::from(steps) * PITCH).filter(|_| is_level), change)
    };
    let (first, second) = SPOKES.split_at(SPOKE_COUNT / 2);
    quantile(first.iter().zip(second).filter_map(|(a, b)| Some(0.5 * (reach(a)? + reach(b)?) as f32)), 0.5)
}
