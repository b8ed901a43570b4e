//! Part of the picture, shrunk until its balls are of one size, so that every later step is free of scale.

use super::empty_table::EmptyTable;
use crate::math::Vec2;
use crate::vision::contrast::{BRIGHTEST, Contrast};
use crate::vision::grid::Grid;
use crate::vision::image::{Image, middle_of};
use crate::vision::rgb::Rgb;
use crate::vision::statistics::ramp;

/// Pixels. A layer's balls have a radius from this to twice this, unless the picture's own are smaller.
const LEAST_RADIUS: f64 = 6.0;
/// An edge counts half when colour changes by this share of the cloth's norm in a pixel.
const HALF_EDGE: f32 = 0.05;
/// The norm that a darker cloth is taken to have, since noise does not fade with the light.
const DARKEST_CLOTH: f32 = 120.0;
/// A ball of the cloth's own hue is only darker, as a shadow is. From not worth a look to well worth one.
const DARKER: [f32; 2] = [-0.1, -0.5];

pub(super) struct Layer {
    /// How many of the picture's pixels go to one of its own, each way.
    pub factor: usize,
    origin: Vec2,
    image: Image,
    cues: Grid,
    /// For each pixel, from 0 to 1: how far it is worth a look.
    unusual: Vec<f32>,
}

/// What one point says about a ball.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cue {
    /// From 0 to 1: how unlike the empty table it is.
    pub foreign: f32,
    /// The cosine and sine of twice the gradient's angle, times a strength that saturates at 1.
    edge: [f32; 2],
}

/// The factor of the layer for a ball of this radius in the picture: a power of two.
pub(super) fn factor_for(radius: f64) -> usize {
    1 << ((radius / LEAST_RADIUS) as u16).max(1).ilog2()
}

impl Layer {
    /// `None` if no whole pixel of it is within the window and the picture.
    pub fn new(picture: &Image, empty: &EmptyTable, factor: usize, [low, high]: [Vec2; 2]) -> Option<Self> {
        let scale = factor as f64;
        let [low, high] =
            [low, high.inf(&picture.size())].map(|end| [end.x, end.y].map(|it| (it / scale) as usize));
        let size = [0, 1].map(|axis| high[axis].saturating_sub(low[axis]));
        if size.contains(&0) {
            return None;
        }
        let image = picture.shrunk_part(factor, low, size);
        let origin = Vec2::new(low[0] as f64, low[1] as f64) * scale;
        let half_edge = HALF_EDGE * empty.cloth.norm().clamp(DARKEST_CLOTH, BRIGHTEST);
        let mut unusual = Vec::with_capacity(size[0] * size[1]);
        let cues = Grid::new(size, |column, row| {
            let behind = empty.colour(origin + middle_of(column, row) * scale);
            let (contrast, [cosine, sine]) = (
                Contrast::between(image.pixel(column, row), behind),
                edge_at(&image, column, row, half_edge),
            );
            unusual.push(contrast.foreign().max(ramp(contrast.light, DARKER)));
            [contrast.foreign(), cosine, sine]
        });
        Some(Self { factor, origin, image, cues, unusual })
    }

    #[inline]
    fn own(&self, pixel: Vec2) -> Vec2 {
        let scale = (self.factor as f64).recip();
        Vec2::new((pixel.x - self.origin.x) * scale, (pixel.y - self.origin.y) * scale)
    }

    #[inline]
    pub fn colour(&self, pixel: Vec2) -> Rgb {
        self.image.sample(self.own(pixel))
    }

    #[inline]
    pub fn cue(&self, pixel: Vec2) -> Cue {
        let [foreign, cosine, sine] = self.cues.sample(self.own(pixel));
        Cue { foreign, edge: [cosine, sine] }
    }

    /// Every second pixel each way that has something unusual close by, as points of the picture.
    pub fn busy_pixels(&self) -> impl Iterator<Item = Vec2> {
        /// The least mean over a pixel and four that are two away.
        const BUSY: f32 = 0.12;
        let Grid { width, height, .. } = self.cues;
        let all = (2..height.saturating_sub(2)).step_by(2);
        let all = all.flat_map(move |y| (2..width.saturating_sub(2)).step_by(2).map(move |x| (x, y)));
        let is_busy = move |&(x, y): &(usize, usize)| {
            let near = [(x, y), (x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2)];
            near.iter().map(|&(x, y)| self.unusual[y * width + x]).sum::<f32>() > BUSY * near.len() as f32
        };
        all.filter(is_busy).map(|(x, y)| self.origin + middle_of(x, y) * self.factor as f64)
    }
}

impl Cue {
    /// 1 for a strong edge square to this unit vector, as a rim is to its radius, and −1 for one along it.
    #[inline]
    pub fn across(self, [x, y]: [f64; 2]) -> f32 {
        self.edge[0] * (x * x - y * y) as f32 + self.edge[1] * (2.0 * x * y) as f32
    }
}

/// From the structure tensor of Sobel's gradients, summed over the channels.
#[inline]
fn edge_at(image: &Image, column: usize, row: usize, half_edge: f32) -> [f32; 2] {
    let (left, right) = (column.saturating_sub(1), (column + 1).min(image.width() - 1));
    let (top, bottom) = (row.saturating_sub(1), (row + 1).min(image.height() - 1));
    let falling = image.pixel(right, bottom) - image.pixel(left, top);
    let rising = image.pixel(right, top) - image.pixel(left, bottom);
    let x = (falling + rising + (image.pixel(right, row) - image.pixel(left, row)) * 2.0) * 0.125;
    let y = (falling - rising + (image.pixel(column, bottom) - image.pixel(column, top)) * 2.0) * 0.125;
    let (xx, xy, yy) = (x.dot(x), x.dot(y), y.dot(y));
    let scale = (xx + yy + half_edge * half_edge).recip();
    [(xx - yy) * scale, 2.0 * xy * scale]
}
