//! The same picture as another camera, or another cloth, might have given it.

use ghostball::Image;

#[derive(Clone, Copy, Debug)]
pub enum Retouch {
    /// Blue cloth turns green, and green blue.
    Recolour,
    WashOut,
    Darken,
    Blur,
    Sharpen,
}

impl Retouch {
    pub const ALL: [Self; 5] = [Self::Recolour, Self::WashOut, Self::Darken, Self::Blur, Self::Sharpen];

    pub fn of(self, image: &Image) -> Image {
        let (width, height, rgb) = (image.width(), image.height(), image.rgb());
        let value = |index: usize| f32::from(rgb[index.min(rgb.len() - 1)]) / 255.0;
        // The mean of the nine pixels round it.
        let blurred = |index: usize| {
            let first = index.checked_sub(3 * width + 3).unwrap_or(index);
            (0..9).map(|it| value(first + 3 * (it / 3 * width + it % 3))).sum::<f32>() / 9.0
        };
        let retouched = |index: usize| {
            let (own, red) = (value(index), index - index % 3);
            match self {
                Self::Recolour => value(red + [0, 2, 1][index % 3]),
                Self::WashOut => 0.15 + 0.6 * own + 0.25 * (red..red + 3).map(value).sum::<f32>() / 3.0,
                Self::Darken => 0.75 * own * own.sqrt(),
                Self::Blur => blurred(index),
                Self::Sharpen => own + 2.0 * (own - blurred(index)),
            }
        };
        let bytes = (0..rgb.len()).map(|index| (255.0 * retouched(index)).round() as u8);
        Image::from_rgb(width, height, bytes.collect()).unwrap()
    }
}
