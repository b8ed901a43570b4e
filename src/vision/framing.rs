//! Choosing the camera for a picture, and saying how far to trust it.

use super::balls::{Finder, LEAST_CHANCE, SMALLEST_RADIUS};
use super::camera::Camera;
use super::image::Image;
use super::statistics::best;
use super::table::{Snapped, Survey};
use crate::error::{Error, Result};
use crate::math::Vec2;
use crate::model::{Corners, Table};
use crate::setting::Setting;

/// Pixels. No smaller picture could show a ball.
const SHORTEST_SIDE: usize = 64;
/// Lens distortion and cropping give a true table some misfit, but less than this.
const MOST_MISFIT: f64 = 0.2;
/// A lead in [`Snapped::orientation`] that settles which rails are the short ones. With less, the balls decide.
const CLEAR_LEAD: f32 = 0.35;

/// A picture's camera.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Framed {
    pub camera: Camera,
    /// Whether the picture bears it out.
    pub is_sure: bool,
    /// Whether the picture shows the edge of a cloth along any two of its sides.
    pub(super) has_edges: bool,
    /// Whether the corners would suit the picture better if they began one later.
    pub(super) seems_turned: bool,
}

pub(super) fn no_table() -> Error {
    Error::input(format!(
        "found no table with balls on it; all four cushions must be in the picture, or else give {}",
        Setting::new("corners")
    ))
}

/// From the corners that were given, or else from those that are found.
pub(super) fn frame(image: &Image, table: &Table, corners: Option<Corners>) -> Result<Framed> {
    let (width, height) = (image.width(), image.height());
    if width.min(height) < SHORTEST_SIDE {
        return Err(Error::input(format!(
            "the picture is {width} × {height} pixels, too small to show a table"
        )));
    }
    let survey = Survey::of(image);
    let (snapped, seems_turned) = match corners {
        Some(corners) => {
            let rough = Camera::new(corners, image.size(), table)?;
            check_is_in_view(image, &rough)?;
            let [given, turned] = [0, 1].map(|turn| survey.snap(&rough.with_corners(corners.turned(turn))));
            (given, turned.orientation() > given.orientation() + CLEAR_LEAD)
        }
        None => (search(image, &survey, table)?, false),
    };
    // What was taken for the cloth's edge may be that of rails of the cloth's colour, and then no nose lies within it.
    let is_borne_out = snapped.plain_sides() == 4 && (corners.is_some() || snapped.noses > 0);
    let is_sure = is_borne_out && snapped.camera.misfit < MOST_MISFIT && !seems_turned;
    Ok(Framed { camera: snapped.camera, is_sure, has_edges: snapped.plain_sides() >= 2, seems_turned })
}

fn search(image: &Image, survey: &Survey, table: &Table) -> Result<Snapped> {
    let outer = survey.cloth().ok_or_else(no_table)?;
    let mut ways = survey.ways_round(&Camera::new(outer, image.size(), table)?);
    ways.retain(|way| check_is_in_view(image, &way.camera).is_ok());
    let lead = ways.iter().map(Snapped::orientation).fold(f32::MIN, f32::max);
    ways.retain(|way| way.orientation() > lead - CLEAR_LEAD);
    // The wrong way round, balls are looked for at the wrong size.
    let balls = |way: &Snapped| {
        let found = Finder::new(image, &way.camera).find(image, None, LEAST_CHANCE);
        found.iter().map(|ball| ball.chance - (ball.size - 1.0).abs()).sum::<f32>()
    };
    let is_contested = ways.len() > 1;
    best(ways, |way| way.orientation() + if is_contested { balls(way) } else { 0.0 }).ok_or_else(no_table)
}

fn check_is_in_view(image: &Image, camera: &Camera) -> Result<()> {
    let middle = camera.silhouette(Vec2::zeros());
    let cause = if !image.contains(middle.center) {
        format!(
            "the table's middle lies outside the picture, which is {} × {}",
            image.width(),
            image.height()
        )
    } else if middle.radius() < SMALLEST_RADIUS {
        format!("between them a ball is under {} pixels wide, too small to see", 2.0 * SMALLEST_RADIUS)
    } else {
        return Ok(());
    };
    Err(Error::input(format!("{cause}; each is an x and a y in pixels, from the top left")).at("corners"))
}
