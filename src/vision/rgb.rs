use std::ops::{Add, AddAssign, Mul, Sub};

use super::statistics::quantile;

/// Red, green and blue as a file holds them, each from 0 to 255, or a difference of two such colours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rgb(pub [f32; 3]);

impl Rgb {
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    #[inline]
    pub fn norm(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn least(self) -> f32 {
        self.0[0].min(self.0[1]).min(self.0[2])
    }

    pub fn most(self) -> f32 {
        self.0[0].max(self.0[1]).max(self.0[2])
    }

    /// Less its luma.
    #[inline]
    pub fn chroma(self) -> Self {
        const LUMA: Rgb = Rgb([0.299, 0.587, 0.114]);
        self - Self([self.dot(LUMA); 3])
    }

    /// Channel by channel.
    pub fn median(colours: impl Iterator<Item = Self> + Clone) -> Self {
        Self([0, 1, 2].map(|channel| quantile(colours.clone().map(|colour| colour.0[channel]), 0.5)))
    }

    /// The mean of colours that have these weights.
    pub fn mean(weighted: impl Iterator<Item = (Self, f32)>) -> Self {
        let start = (Self::default(), f32::MIN_POSITIVE);
        let (sum, total) =
            weighted.fold(start, |(sum, total), (it, weight)| (sum + it * weight, total + weight));
        sum * total.recip()
    }

    #[inline]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Rgb {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl AddAssign for Rgb {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Rgb {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1], self.0[2] - other.0[2]])
    }
}

impl Mul<f32> for Rgb {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}
