//! From rough corners to exact ones.
//!
//! A nose is faint, and the near one cannot be seen at all, but the cloth's outer edge is plain. So each side
//! goes first to that edge, then in by a cushion's width, and last to the nose itself where it shows.

use super::edge::{self, Edge, Reach};
use crate::math::Vec2;
use crate::model::Corners;
use crate::vision::camera::Camera;
use crate::vision::image::Image;
use crate::vision::line::Line;
use crate::vision::rgb::Rgb;
use crate::vision::statistics::quantile;

/// Metres from a nose to the rail on most tables, how much tables differ, and how far the top rises on the way.
const CUSHION: f64 = 0.051;
const CUSHION_SPREAD: f64 = 0.004;
const RISE: f64 = 0.0057;
/// The least strengths at which the cloth's end and a nose are believed.
const PLAIN_END: f32 = 0.25;
const PLAIN_NOSE: f32 = 0.25;
/// The strength by which one of two ends, with its nose, must beat the other.
const CLEAR_LEAD: f32 = 0.2;
/// How far from where it is expected a nose may be, as a share of the cushion's width.
const SLACK: f64 = 0.35;
/// Pixels. A narrower cushion cannot be measured.
const MEASURABLE: f64 = 6.0;

/// A camera, and what the picture says for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Snapped {
    pub camera: Camera,
    /// The strength of the cloth's end at each side, from 0 to 1.
    pub(super) ends: [f32; 4],
    /// At how many sides a nose shows.
    pub noses: usize,
    /// From −1 to 1: whether the long rails have pockets in their middles, and not the short ones.
    pub(super) pockets: f32,
}

impl Snapped {
    /// At how many sides the cloth plainly ends.
    pub fn plain_sides(&self) -> usize {
        self.ends.iter().filter(|&&end| end > PLAIN_END).count()
    }

    /// Higher as it is likelier that the first two corners span a short rail.
    pub fn orientation(&self) -> f32 {
        self.pockets - 2.0 * self.camera.misfit as f32
    }
}

/// The corners of the cloth on the cushions.
fn outer_corners(camera: &Camera, cushion: f64) -> [Vec2; 4] {
    Corners::of_bed(camera.bed.add_scalar(2.0 * cushion))
        .map(|corner| camera.project(corner, camera.nose + RISE))
}

/// The camera whose cloth, on cushions of the usual width, has these corners.
pub(super) fn within(camera: &Camera, outer: Corners) -> Option<Camera> {
    inset(camera, outer, CUSHION).map(|corners| camera.with_corners(corners))
}

fn inset(camera: &Camera, outer: Corners, cushion: f64) -> Option<Corners> {
    let wider = Camera { bed: camera.bed.add_scalar(2.0 * cushion), nose: camera.nose + RISE, ..*camera };
    let wider = wider.with_corners(outer);
    Corners::new(Corners::of_bed(camera.bed).map(|corner| wider.project(corner, camera.nose).into())).ok()
}

/// No side moves further than about `reach` pixels, and one that shows no edge stays where it is.
pub(super) fn snap(image: &Image, rough: &Camera, reach: f64) -> Snapped {
    let (given, expected) = (Line::sides(rough.corners.points()), Line::sides(outer_corners(rough, CUSHION)));
    let cloths = rough.rails().map(|rail| cloth_beside(rail, image, rough));
    let ends = [0, 1, 2, 3].map(|side| {
        let foot = rough.project(rough.rails()[side].at(0.5), 0.0);
        let (face, width) = (given[side].offset(foot), expected[side].offset(given[side].at(0.5)));
        cloths_end(image, expected[side], reach, cloths[side], [face.max(0.0), width])
    });
    let is_plain = ends.map(|end| end.strength > PLAIN_END);
    let outer = [0, 1, 2, 3].map(|side| if is_plain[side] { ends[side].line } else { expected[side] });
    let snapped = || {
        let corners = Corners::new(Line::corners(outer)).ok()?;
        let usual = Line::sides(inset(rough, corners, CUSHION)?.points());
        let width = |side: usize| outer[side].offset(usual[side].at(0.5));
        // The cushion's width that a point on a nose would give.
        let implied = |side: usize, point| {
            CUSHION * outer[side].offset(point) / outer[side].offset(usual[side].at(usual[side].share(point)))
        };
        let noses = [0, 1, 2, 3].map(|side| {
            let reach = if is_plain[side] { slack(width(side), reach) } else { Reach::either_way(reach) };
            Some(edge::nose(image, usual[side], reach, cloths[side]))
                .filter(|nose: &Edge| nose.strength > PLAIN_NOSE)
        });
        let measurable = || (0..4).filter(|&side| is_plain[side] && width(side) > MEASURABLE);
        // A cushion that is wider in the picture is measured better.
        let measure = |side: usize| Some((implied(side, noses[side]?.line.at(0.5)), width(side).powi(2)));
        let measured: Vec<_> = measurable().filter_map(measure).collect();
        let cushion = match measured.len() {
            0 | 1 => {
                let tapped = measurable()
                    .flat_map(|side| [given[side].from, given[side].to].map(|end| implied(side, end)));
                believed_width(&tapped.collect::<Vec<_>>())
            }
            // Shade blurs a nose, so what is measured is believed only half way.
            _ => {
                let (sum, weight) =
                    measured.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0 * it.1, sum.1 + it.1));
                CUSHION.midpoint(sum / weight)
            }
        };
        let inner = Line::sides(inset(rough, corners, cushion)?.points());
        let chosen = [0, 1, 2, 3].map(|side| match noses[side] {
            Some(nose) => nose.line,
            None if is_plain[side] => inner[side],
            None => given[side],
        });
        Some((rough.with_corners(Corners::new(Line::corners(chosen)).ok()?), noses.iter().flatten().count()))
    };
    let (camera, noses) = snapped().unwrap_or((*rough, 0));
    let pockets = if camera.has_pockets { middle_pockets(image, &camera) } else { 0.0 };
    Snapped { camera, ends: ends.map(|end| end.strength), noses, pockets }
}

/// The outer edge of the cloth, on a cushion whose face and top are this many pixels deep.
///
/// Where the face is the deeper, its foot may look more like the cloth's end than a top that shines does.
/// Only the true end has a nose just inside it. If that does not settle it, neither is believed.
fn cloths_end(image: &Image, near: Line, reach: f64, cloth: Rgb, [face, top]: [f64; 2]) -> Edge {
    let find = |near, within| edge::cloths_end(image, near, within, cloth, face.min(2.0 * reach) + 2.0);
    let end = find(near, Reach::either_way(reach));
    if face < top {
        return end;
    }
    let merit = |end: &Edge| {
        end.strength + edge::nose(image, end.line.moved([top; 2]), slack(top, reach), cloth).strength
    };
    let further = find(end.line.moved([-(face + top); 2]), slack(face + top, reach));
    match merit(&further) - merit(&end) {
        lead if lead > CLEAR_LEAD => further,
        lead if lead < -CLEAR_LEAD => end,
        _ => Edge { strength: 0.0, ..end },
    }
}

/// For an edge that is expected this many pixels from another.
fn slack(pixels: f64, most: f64) -> Reach {
    Reach::either_way((SLACK * pixels).max(1.5).min(most))
}

/// Between the usual width and those that the given corners imply, which count for more as they agree better.
fn believed_width(implied: &[f64]) -> f64 {
    /// With fewer, they may agree by chance.
    const ENOUGH: usize = 4;
    if implied.len() < ENOUGH {
        return CUSHION;
    }
    let count = implied.len() as f64;
    let mean = implied.iter().sum::<f64>() / count;
    let variance = implied.iter().map(|width| (width - mean).powi(2)).sum::<f64>() / (count - 1.0);
    CUSHION + (mean - CUSHION) * CUSHION_SPREAD.powi(2) / (CUSHION_SPREAD.powi(2) + variance)
}

/// The lit cloth near a rail, past its shadow.
fn cloth_beside(rail: Line, image: &Image, camera: &Camera) -> Rgb {
    const SAMPLES: u8 = 21;
    let place =
        |step| rail.at((f64::from(step) + 0.5) / f64::from(SAMPLES)) + rail.inward * (0.12 * camera.bed.y);
    Rgb::median((0..SAMPLES).map(|step| image.sample(camera.project(place(step), 0.0))))
}

/// How much more the middles of the long rails break the cushion than the middles of the short ones, from −1 to 1.
fn middle_pockets(image: &Image, camera: &Camera) -> f32 {
    /// Metres between samples along a cushion's top, and how many lie in a mouth and on each side of the middle.
    const STEP: f64 = 0.02;
    const MOUTH: i32 = 2;
    const BESIDE: i32 = 14;
    let gaps = camera.rails().map(|rail| {
        let colour = |step: i32| {
            let place =
                rail.at(0.5 + f64::from(step) * STEP / rail.length()) - rail.inward * (0.75 * CUSHION);
            image.sample(camera.project(place, camera.nose + RISE))
        };
        let top = Rgb::median((-BESIDE..=BESIDE).map(colour));
        quantile(
            (-MOUTH..=MOUTH).map(|step| ((colour(step) - top).norm() / (top.norm() + 1.0)).min(1.0)),
            0.75,
        )
    });
    0.5 * (gaps[1] + gaps[3] - gaps[0] - gaps[2])
}
