//! A small ray tracer: a table under lamps, with balls, a cue and an arm. x and z are the table's, and y is up.

use std::ops::{Add, Mul, Sub};

/// A point, a direction, or light in red, green and blue.
#[derive(Clone, Copy, Debug, Default)]
pub struct Triple(pub f32, pub f32, pub f32);

pub const UP: Triple = Triple(0.0, 1.0, 0.0);
/// Metres: the width of a rail, how far it stands above the noses, and the depth of the floor.
pub const RAIL: f32 = 0.12;
const RISE: f32 = 0.005;
const FLOOR: f32 = -0.78;
/// Pixels on each side of a square that shares one list of solids.
const TILE: usize = 16;

pub struct Camera {
    pub eye: Triple,
    /// Unit vectors: right, down and forward.
    pub axes: [Triple; 3],
    /// In pixels.
    pub focal: f32,
    pub size: [usize; 2],
}

/// A sphere, swept along a line as its radius changes.
#[derive(Clone)]
pub struct Solid {
    pub ends: [Triple; 2],
    pub radii: [f32; 2],
    pub paint: Triple,
    /// The colour on each side of a stripe.
    pub caps: Option<Triple>,
    /// The stripe's axis, and the direction of a number's disc, if it has one.
    pub axes: Option<[Triple; 2]>,
    pub gloss: f32,
}

pub struct Room {
    /// Half the bed's length and width.
    pub half: [f32; 2],
    pub nose: f32,
    pub cushion: f32,
    /// The radius of a pocket, or 0 for none.
    pub pocket: f32,
    /// The colour of the cushions' faces at each pocket, if they are not of cloth.
    pub lining: Option<Triple>,
    pub cloth: Triple,
    /// The white that a far cushion's top mirrors.
    pub sheen: f32,
    pub rail: Triple,
    pub floor: Triple,
    pub lamps: Vec<Triple>,
    /// The share of the light that comes from all round.
    pub ambient: f32,
    /// The colour and strength of all light.
    pub light: Triple,
    /// A patch of the cloth that shines: its middle, its radius and its strength.
    pub glare: (Triple, f32, f32),
    pub solids: Vec<Solid>,
}

macro_rules! each_part {
    ($($operator:ident $method:ident $other:ty: |$a:ident, $b:ident| $parts:expr;)+) => {$(
        impl $operator<$other> for Triple {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: $other) -> Self {
                let $a = self;
                $parts
            }
        }
    )+};
}

each_part! {
    Add add Triple: |a, b| Triple(a.0 + b.0, a.1 + b.1, a.2 + b.2);
    Sub sub Triple: |a, b| Triple(a.0 - b.0, a.1 - b.1, a.2 - b.2);
    Mul mul Triple: |a, b| Triple(a.0 * b.0, a.1 * b.1, a.2 * b.2);
    Mul mul f32: |a, b| Triple(a.0 * b, a.1 * b, a.2 * b);
}

impl Triple {
    /// The light of a colour such as 0xff8000. A file's values are taken as the square roots of light.
    pub fn colour(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes().map(|byte| (f32::from(byte) / 255.0).powi(2));
        Self(red, green, blue)
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1 + self.2 * other.2
    }

    #[inline(always)]
    pub fn norm(self) -> f32 {
        self.dot(self).sqrt()
    }

    #[inline(always)]
    pub fn unit(self) -> Self {
        self * self.norm().recip()
    }

    pub fn cross(self, b: Self) -> Self {
        Self(self.1 * b.2 - self.2 * b.1, self.2 * b.0 - self.0 * b.2, self.0 * b.1 - self.1 * b.0)
    }
}

#[inline(always)]
fn ramp(value: f32, zero: f32, one: f32) -> f32 {
    ((value - zero) / (one - zero)).clamp(0.0, 1.0)
}

impl Camera {
    pub fn pixel(&self, point: Triple) -> [f64; 2] {
        let seen = self.axes.map(|axis| axis.dot(point - self.eye));
        [0, 1].map(|axis| f64::from(0.5 * self.size[axis] as f32 + self.focal * seen[axis] / seen[2]))
    }

    fn ray(&self, x: f32, y: f32) -> Triple {
        let [right, down, forward] = self.axes;
        (right * (x - 0.5 * self.size[0] as f32)
            + down * (y - 0.5 * self.size[1] as f32)
            + forward * self.focal)
            .unit()
    }
}

impl Solid {
    /// Its sphere that a ray passes nearest: the centre, the radius, how far along the ray, and how far off it.
    #[inline]
    fn nearest(&self, from: Triple, ray: Triple) -> (Triple, f32, f32, f32) {
        let (line, start) = (self.ends[1] - self.ends[0], self.ends[0] - from);
        let across = line - ray * line.dot(ray);
        let share = (-start.dot(across) / (across.dot(across) + 1e-12)).clamp(0.0, 1.0);
        let centre = start + line * share;
        let (radius, along) = (self.radii[0] + (self.radii[1] - self.radii[0]) * share, centre.dot(ray));
        (from + centre, radius, along, (centre - ray * along).norm())
    }

    fn colour(&self, normal: Triple) -> Triple {
        let [stripe, number] = self.axes.map_or([0.0; 2], |axes| axes.map(|axis| axis.dot(normal).abs()));
        match self.caps {
            _ if number > 0.985 => Triple::colour(0x303030),
            _ if number > 0.92 => Triple::colour(0xe8e4d0),
            Some(caps) if stripe > 0.55 => caps,
            _ => self.paint,
        }
    }
}

impl Room {
    /// Each pixel's values, from 0 to 1 and beyond. Those at an edge are the mean of nine rays.
    pub fn draw(&self, camera: &Camera) -> Vec<Triple> {
        let [width, height] = camera.size;
        let across = width.div_ceil(TILE);
        let near = |tile: usize| {
            let [x, y] = [tile % across, tile / across].map(|it| (it as f32 + 0.5) * TILE as f32);
            let is_near = |solid: &&Solid| {
                let (centre, radius, along, off) = solid.nearest(camera.eye, camera.ray(x, y));
                off < 2.0 * radius + 3.0 * centre.1.max(0.0) + along * TILE as f32 / camera.focal
            };
            self.solids.iter().filter(is_near).collect::<Vec<_>>()
        };
        let tiles: Vec<_> = (0..across * height.div_ceil(TILE)).map(near).collect();
        let value = |pixel: usize, right: f32, down: f32| {
            let (x, y) = (pixel % width, pixel / width);
            let ray = camera.ray(x as f32 + right, y as f32 + down);
            let light = self.seen(camera.eye, ray, &tiles[y / TILE * across + x / TILE]) * self.light;
            Triple(light.0.sqrt(), light.1.sqrt(), light.2.sqrt())
        };
        let first: Vec<_> = (0..width * height).map(|pixel| value(pixel, 0.5, 0.5)).collect();
        let smoothed = |pixel: usize| {
            let beside = [pixel.wrapping_sub(1), pixel + 1, pixel.wrapping_sub(width), pixel + width];
            if !beside.iter().any(|&it| first.get(it).is_some_and(|&it| (it - first[pixel]).norm() > 0.04)) {
                return first[pixel];
            }
            let rays =
                (0..9).map(|it| value(pixel, (it % 3 * 2 + 1) as f32 / 6.0, (it / 3 * 2 + 1) as f32 / 6.0));
            rays.fold(Triple::default(), Add::add) * (1.0 / 9.0)
        };
        (0..first.len()).map(smoothed).collect()
    }

    fn seen(&self, eye: Triple, ray: Triple, near: &[&Solid]) -> Triple {
        let (mut distance, colour) = self.table(eye, ray, near);
        let mut hit = None;
        for solid in near {
            let (centre, radius, along, off) = solid.nearest(eye, ray);
            let entry = along - (radius * radius - off * off).sqrt();
            if off < radius && entry < distance {
                (distance, hit) = (entry, Some((solid, centre)));
            }
        }
        let point = eye + ray * distance;
        hit.map_or(colour, |(solid, centre)| self.shaded(solid, point, (point - centre).unit(), ray))
    }

    fn shaded(&self, solid: &Solid, point: Triple, normal: Triple, ray: Triple) -> Triple {
        let (mirrored, share) = (ray - normal * (2.0 * ray.dot(normal)), (self.lamps.len() as f32).recip());
        let (mut direct, mut highlight) = (0.0, 0.0);
        for &lamp in &self.lamps {
            let towards = (lamp - point).unit();
            direct += share * ramp(towards.dot(normal), -0.25, 0.9);
            highlight += ramp(towards.dot(mirrored), 0.975, 0.99);
        }
        let own = self.ambient * (0.75 + 0.25 * normal.1) + (1.0 - self.ambient) * direct;
        let bounced = self.cloth * (0.25 - 0.25 * normal.1);
        // The cloth is mirrored near the rim.
        let sheen =
            self.cloth * (ramp(mirrored.1, 0.1, -0.1) * (0.04 + 0.6 * (1.0 + ray.dot(normal)).powi(4)));
        let white = Triple(1.0, 1.0, 1.0);
        solid.colour(normal) * (white * own + bounced) * self.falloff(point)
            + (white * highlight + sheen) * solid.gloss
    }

    /// The lamps light the middle best.
    fn falloff(&self, point: Triple) -> f32 {
        let far = (point.0 / self.half[0]).powi(2) + 0.4 * (point.2 / self.half[1]).powi(2);
        1.1 / (1.0 + (0.7 - self.ambient) * far)
    }

    /// How far off the table or the floor is along a ray, and its light.
    fn table(&self, eye: Triple, ray: Triple, near: &[&Solid]) -> (f32, Triple) {
        let at = |height: f32| (height - eye.1) / ray.1.min(-1e-3);
        let [rail, nose, bed] = [self.nose + RISE, self.nose, 0.0].map(|height| eye + ray * at(height));
        let beyond = |point: Triple| (point.0.abs() - self.half[0]).max(point.2.abs() - self.half[1]);
        if beyond(rail) > self.cushion + RAIL {
            let floor = eye + ray * at(FLOOR);
            let board = ((floor.0 * 0.8).floor() * 5.0 + (floor.2 * 5.0).floor() * 3.0).rem_euclid(7.0);
            return (f32::MAX, self.floor * (0.6 + 0.08 * board) * (1.0 / (1.0 + 0.03 * floor.dot(floor))));
        }
        let from_pocket = |point: Triple, back: f32| {
            let (x, z) = (point.0.abs(), point.2.abs() - self.half[1]);
            Triple(x - self.half[0] - 0.4 * back, 0.0, z - 0.4 * back)
                .norm()
                .min(Triple(x, 0.0, z - back).norm())
        };
        let is_in_mouth = |point: Triple| from_pocket(point, 0.0) < 1.1 * self.pocket;
        let is_on_jaw = beyond(rail) <= self.cushion
            && (beyond(nose) <= 0.0 || is_in_mouth(nose))
            && beyond(bed) > 0.0
            && (1.1 * self.pocket..2.0 * self.pocket).contains(&from_pocket(bed, 0.0));
        if let Some(lining) = self.lining.filter(|_| is_on_jaw) {
            (at(0.0), lining * self.falloff(bed))
        } else if from_pocket(if beyond(rail) > self.cushion { rail } else { bed }, self.pocket) < self.pocket
        {
            (at(0.0), Triple::colour(0x0c0c0e))
        } else if beyond(rail) > self.cushion {
            let step = 0.5 * self.half[1];
            let along = if rail.0.abs() > self.half[0] { rail.2 } else { rail.0 } / step;
            let from_diamond =
                Triple((along - along.round()) * step, beyond(rail) - self.cushion - 0.045, 0.0).norm();
            let paint = if from_diamond < 0.006 { Triple::colour(0xd8d8d0) } else { self.rail };
            (at(self.nose + RISE), paint * self.falloff(rail))
        } else if beyond(nose) > 0.0 && !is_in_mouth(nose) {
            let top = self.cloth + Triple(1.0, 1.0, 1.0) * (self.sheen * f32::from(nose.0 > self.half[0]));
            (at(self.nose), top * (1.04 * self.falloff(nose) * self.lit(nose, near)))
        } else {
            // A cushion overhangs its foot, and shades it.
            let shade = if is_in_mouth(bed) { 0.85 } else { 0.3 + 0.7 * ramp(beyond(bed), 0.008, -0.012) };
            let (middle, radius, strength) = self.glare;
            let glare = Triple(1.0, 1.0, 1.0) * (strength * ramp((bed - middle).norm(), radius, 0.0).powi(2));
            (at(0.0), (self.cloth + glare) * (shade * self.falloff(bed) * self.lit(bed, near)))
        }
    }

    /// The share of its light that the solids leave to a point of the cloth.
    fn lit(&self, point: Triple, near: &[&Solid]) -> f32 {
        if near.is_empty() {
            return 1.0;
        }
        let open = |ray: Triple, softness: f32| {
            let passed = near.iter().map(|solid| solid.nearest(point, ray));
            let passed = passed.filter(|it| it.2 > 0.0);
            passed
                .map(|(_, radius, along, off)| {
                    ramp(off, radius - softness * along, radius + softness * along)
                })
                .product::<f32>()
        };
        let direct: f32 = self.lamps.iter().map(|&lamp| open((lamp - point).unit(), 0.2)).sum();
        self.ambient * (0.3 + 0.7 * open(UP, 0.8)) + (1.0 - self.ambient) * direct / self.lamps.len() as f32
    }
}
