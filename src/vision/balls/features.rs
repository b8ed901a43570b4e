//! The numbers that tell a ball from a hand, a cue, a pocket or a patch of glare.

use super::empty_table::EmptyTable;
use super::probe::{JUST_OUTSIDE, PRIOR, Probe, Ray, SPOKE_COUNT, SPOKES};
use super::rim::Rim;
use crate::math::Vec2;
use crate::vision::camera::Silhouette;
use crate::vision::contrast::Contrast;
use crate::vision::rgb::Rgb;
use crate::vision::statistics::{mean, ramp, weighted_mean};
use crate::vision::weights::BALL;

pub(crate) type Features = [f32; BALL.len()];

/// The rings that are sampled, in radii: three inside the ball and three outside.
const RINGS: [f64; 6] = [0.25, 0.55, 0.8, JUST_OUTSIDE, 1.65, 2.3];
const EDGE: usize = 2;
const OUTSIDE: usize = 3;
/// Where a rim is looked for, since the outline's size is known only roughly.
const RIMS: [f64; 3] = [0.87, 1.0, 1.13];
/// From none to a plain one: a difference of hue, a shadow, and a lead of the edges within over those at the outline.
const HUE: [f32; 2] = [0.0, 0.3];
const SHADOW: [f32; 2] = [0.0, -0.4];
const SMALLER: [f32; 2] = [0.0, 0.3];
/// The slope of brightness up a ball that lamps light plainly, and the norm below which such a slope is noise.
const WELL_LIT: f32 = 0.25;
const DIM: f32 = 30.0;
/// Differences of colour, from unlike to the same.
const SAME_COLOUR: [f32; 2] = [70.0, 15.0];
/// In ball radii, with its jaws.
const POCKET_RADIUS: f64 = 2.8;
/// Ball radii from a pocket's middle within which its dark hole may be taken for a ball.
const POCKET: [f32; 2] = [3.5, 0.5];
/// The same for the lining of its jaws. That is as pale as a cue ball, but a ball that hangs there is round.
const JAWS: [f32; 2] = [9.0, 6.5];
const PALE_SHARE: [f32; 2] = [0.2, 0.6];
const RAGGED: [f32; 2] = [0.6, 0.35];
/// What is pale has pallor, as a share of the cloth's norm, and a weakest channel that is near its strongest.
const PALLOR: [f32; 2] = [0.0, 0.15];
const GREY: [f32; 2] = [0.3, 0.6];

#[derive(Clone, Copy)]
struct Sample {
    ray: Ray,
    colour: Rgb,
    contrast: Contrast,
    /// What it has more of than the empty table, in its weakest channel.
    pallor: f32,
    is_over_pocket: bool,
}

/// One line of samples out from the centre.
struct Spoke {
    direction: [f64; 2],
    samples: [Sample; RINGS.len()],
    /// `None` where the rim is hidden.
    rim: Option<f32>,
    trust: f32,
}

impl Sample {
    /// `None` where another ball would explain it.
    fn foreign(&self) -> Option<f32> {
        (self.ray == Ray::Clear).then(|| self.contrast.foreign())
    }

    /// How surely it is white or grey, and lighter than the empty table. `norm` is the cloth's.
    fn pale(&self, norm: f32) -> f32 {
        ramp(self.pallor / norm, PALLOR) * ramp(self.colour.least() / (self.colour.most() + 1.0), GREY)
    }
}

impl Spoke {
    fn of(probe: &Probe, empty: &EmptyTable, pockets: &[Silhouette], direction: [f64; 2]) -> Self {
        let samples = RINGS.map(|radii| {
            let pixel = probe.pixel(direction, radii);
            let (colour, behind) = (probe.layer.colour(pixel), empty.colour(pixel));
            let (contrast, pallor) = (Contrast::between(colour, behind), colour.least() - behind.least());
            let is_over_pocket =
                pockets.iter().any(|pocket| pocket.reach_squared(pixel) < POCKET_RADIUS.powi(2));
            Sample { ray: probe.ray(pixel), colour, contrast, pallor, is_over_pocket }
        });
        let rims = RIMS.map(|radii| probe.layer.cue(probe.pixel(direction, radii)).across(direction));
        let rim =
            probe.ray(probe.pixel(direction, 1.0)).is_open().then(|| rims.into_iter().fold(-1.0, f32::max));
        Self { direction, samples, rim, trust: probe.disc.trust(direction) }
    }

    /// How surely what is foreign inside goes on to the last ring, as an arm or a cue does.
    fn leak(&self) -> Option<f32> {
        let mut outside =
            self.samples[OUTSIDE..].iter().map(|it| it.foreign().filter(|_| !it.is_over_pocket));
        outside.try_fold(self.samples[EDGE].contrast.foreign(), |least, it| Some(least.min(it?)))
    }

    /// How surely the very colour of the edge goes on outside, as it does on a hand, a shirt or a pocket.
    fn sameness(&self) -> Option<f32> {
        let edge = self.samples[EDGE].colour;
        let is_same = |it: &Sample| Some(it.foreign()? * ramp((it.colour - edge).norm(), SAME_COLOUR));
        Some(is_same(&self.samples[OUTSIDE])?.min(is_same(&self.samples[OUTSIDE + 1])?))
    }
}

/// In the order of [`BALL`], which names them. `pockets` are the middles of their mouths.
pub(super) fn of(probe: &Probe, empty: &EmptyTable, pockets: &[Vec2]) -> Features {
    let (camera, place, norm) = (&probe.viewpoint.camera, probe.disc.place, empty.cloth.norm() + 1.0);
    let holes: Vec<_> = pockets.iter().map(|&pocket| camera.silhouette(pocket)).collect();
    let spokes = SPOKES.map(|direction| Spoke::of(probe, empty, &holes, direction));
    let round = |value: &dyn Fn(&Spoke) -> Option<f32>| {
        weighted_mean(spokes.iter().filter_map(|spoke| Some((value(spoke)?, spoke.trust))), PRIOR)
    };
    let within = || spokes.iter().flat_map(|it| &it.samples[..=EDGE]);
    let share_within = |ray: Ray| mean(within().map(|it| f32::from(it.ray == ray)));
    let inside = || within().filter(|it| it.ray.is_open());
    let (first_half, second_half) = spokes.split_at(SPOKE_COUNT / 2);
    let facing = first_half.iter().zip(second_half).filter_map(|(a, b)| Some((a.rim?.min(b.rim?), 1.0)));
    let brightness =
        |spoke: &Spoke| 0.5 * (spoke.samples[1].colour.norm() + spoke.samples[EDGE].colour.norm());
    let shown = spokes.iter().filter(|it| it.samples[EDGE].ray.is_open());
    let lit_from_above =
        weighted_mean(shown.map(|it| (-brightness(it) * probe.disc.lowness(it.direction), 1.0)), PRIOR)
            / (mean(inside().map(|it| it.colour.norm())) + DIM);
    let in_radii = |metres: f64| (metres / camera.ball_radius) as f32;
    let past_nose = in_radii((place.abs() - 0.5 * camera.bed).max()) + 1.0;
    let from_pocket = pockets.iter().map(|it| in_radii((it - place).norm())).fold(f32::MAX, f32::min);
    let pale_share = weighted_mean(inside().map(|it| (it.pale(norm), it.contrast.foreign())), PRIOR);
    let outline = probe.rim(0.97);
    [
        1.0,
        outline,
        round(&|spoke| spoke.rim),
        weighted_mean(facing, PRIOR),
        Rim::of(probe).roundness(),
        ramp(probe.rim(0.55) - outline, SMALLER),
        probe.rim(1.5),
        round(&|spoke| Some(spoke.samples[0].foreign()?.min(spoke.samples[1].foreign()?))),
        ramp(mean(inside().map(|it| it.contrast.hue)), HUE),
        round(&Spoke::leak).sqrt(),
        round(&Spoke::sameness).sqrt(),
        (lit_from_above / WELL_LIT).clamp(-1.0, 1.0),
        shade(probe, empty, 1.1),
        shade(probe, empty, JUST_OUTSIDE),
        share_within(Ray::BehindBall),
        share_within(Ray::OutOfSight),
        mean(spokes.iter().map(|it| f32::from(it.samples[1].ray == Ray::Shared))),
        ramp(from_pocket, POCKET),
        past_nose.max(0.0),
        ramp(from_pocket, JAWS) * ramp(pale_share, PALE_SHARE) * ramp(outline, RAGGED),
    ]
}

/// How dark the cloth is below a disc, at so many radii from its centre. It is 0 from straight above.
fn shade(probe: &Probe, empty: &EmptyTable, radii: f64) -> f32 {
    let darkness = |&spoke: &[f64; 2]| {
        let (pixel, lowness) = (probe.pixel(spoke, radii), probe.disc.lowness(spoke));
        (lowness > 0.0 && probe.ray(pixel) == Ray::Clear).then(|| {
            let contrast = Contrast::between(probe.layer.colour(pixel), empty.colour(pixel));
            (ramp(contrast.light, SHADOW), lowness.powi(3))
        })
    };
    weighted_mean(SPOKES.iter().filter_map(darkness), 0.2 * PRIOR)
}
