//! Pictures whose balls are known, and how well they are read.

#![allow(dead_code)]

pub mod drawn;
pub mod retouch;
pub mod tracer;

use std::error::Error;
use std::fmt;
use std::path::Path;

use ghostball::{Ball, Corners, Image, PhotoReader, RealTable, Rules, Table};
use serde::Deserialize;

/// How far from the truth each corner is given, in pixels.
const TAP_ERROR: f64 = 3.0;
/// The share of the picture's width within which suggested corners are right.
const CORNER_TOLERANCE: f64 = 0.01;

pub struct Labelled {
    /// The venue or the camera.
    pub source: String,
    pub image: Image,
    pub table: Table,
    pub rules: Option<Rules>,
    pub corners: [[f64; 2]; 4],
    pub balls: Vec<Label>,
}

pub struct Label {
    pub kind: Kind,
    pub position: [f64; 2],
    pub pixel: [f64; 2],
    pub radius: f64,
}

/// As much as a label says of which ball it is.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Kind {
    Number(u32),
    /// cue, eight, solid, stripe or a colour.
    Word(String),
}

/// Counts over some pictures.
#[derive(Default)]
pub struct Score {
    pub pictures: usize,
    pub labels: usize,
    pub false_balls: usize,
    /// Metres, for each ball that was found.
    pub errors: Vec<f64>,
    pub named: usize,
    /// Of the balls that were named wrongly and rightly, those whose names were doubted.
    pub doubted: [usize; 2],
    pub framed: usize,
}

pub fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    libm::hypot(a[0] - b[0], a[1] - b[1])
}

impl Kind {
    pub fn of(ball: &Ball) -> Self {
        match ball.id().split('_').next() {
            Some("Ball") | None => Self::Number(ball.number()),
            Some(colour) => Self::Word(colour.to_owned()),
        }
    }

    /// `None` for a ball that is white or black.
    pub fn is_striped(&self) -> Option<bool> {
        match self {
            Self::Number(number) => (number % 8 != 0).then_some(*number > 8),
            Self::Word(word) => {
                (!["cue", "eight", "White", "Black"].contains(&&**word)).then(|| word == "stripe")
            }
        }
    }

    fn includes(&self, ball: &Ball) -> bool {
        let group = match ball.number() {
            0 => "cue",
            8 => "eight",
            1..8 => "solid",
            _ => "stripe",
        };
        *self == Self::of(ball) || *self == Self::Word(group.to_owned())
    }
}

/// The pictures that a file of JSON lines lists, each beside it. A source's name is the start of its files'.
pub fn listed(path: &Path) -> Result<Vec<Labelled>, Box<dyn Error>> {
    #[derive(Deserialize)]
    struct Line {
        image: String,
        bed: [f64; 2],
        corners: [[f64; 2]; 4],
        balls: Vec<Boxed>,
    }
    #[derive(Deserialize)]
    struct Boxed {
        r#box: [f64; 4],
        kind: Kind,
        position: [f64; 2],
    }
    let label = |Boxed { r#box: [x, y, width, height], kind, position }| Label {
        kind,
        position,
        pixel: [x + 0.5 * width, y + 0.5 * height],
        radius: 0.25 * (width + height),
    };
    let picture = |line: &str| {
        let Line { image, bed, corners, balls } = serde_json::from_str(line)?;
        let has_groups = balls.iter().any(|ball| matches!(&ball.kind, Kind::Word(word) if word != "cue"));
        Ok(Labelled {
            source: image.split(['-', '_']).next().unwrap_or_default().to_owned(),
            image: Image::load(path.with_file_name(image))?,
            table: RealTable::new().with_bed(bed).into(),
            rules: Some(if has_groups { Rules::EightBall } else { Rules::NineBall }),
            corners,
            balls: balls.into_iter().map(label).collect(),
        })
    };
    std::fs::read_to_string(path)?.lines().map(picture).collect()
}

impl Labelled {
    /// With each corner out by the same distance, in a direction that the seed chooses.
    pub fn reader(&self, seed: u64) -> PhotoReader {
        let mut angle = seed as f64;
        let tapped = self.corners.map(|[x, y]| {
            angle = (angle + 1.0) * 7.77 % std::f64::consts::TAU;
            [x + TAP_ERROR * libm::cos(angle), y + TAP_ERROR * libm::sin(angle)]
        });
        PhotoReader::new(self.table.clone())
            .unwrap()
            .with_rules(self.rules)
            .with_corners(Corners::new(tapped).ok())
    }

    /// For each of these pixels, the label that it lies within. The nearest pairs are matched first.
    pub fn matches(&self, pixels: &[[f64; 2]]) -> Vec<Option<&Label>> {
        let pairs = (0..pixels.len()).flat_map(|it| (0..self.balls.len()).map(move |label| (it, label)));
        let apart = |&(it, label): &(usize, usize)| {
            distance(pixels[it], self.balls[label].pixel) / self.balls[label].radius
        };
        let mut pairs: Vec<_> = pairs.filter(|pair| apart(pair) < 1.0).collect();
        pairs.sort_by(|a, b| apart(a).total_cmp(&apart(b)));
        let mut matched = vec![None; pixels.len()];
        for (it, label) in pairs {
            if matched[it].is_none() && !matched.contains(&Some(label)) {
                matched[it] = Some(label);
            }
        }
        matched.into_iter().map(|label| Some(&self.balls[label?])).collect()
    }

    /// Whether all four are right. A table looks the same from either end.
    pub fn has_corners(&self, found: Corners) -> bool {
        let tolerance = CORNER_TOLERANCE * self.image.width() as f64;
        [0, 2].iter().any(|turn| {
            (0..4).all(|it| distance(found.pixels()[(it + turn) % 4], self.corners[it]) < tolerance)
        })
    }
}

impl Score {
    /// Reads a picture from rough corners, and again from none.
    pub fn add(&mut self, picture: &Labelled) {
        let reader = picture.reader(self.pictures as u64);
        self.pictures += 1;
        self.labels += picture.balls.len();
        if let Ok(photo) = reader.read(&picture.image) {
            let pixels: Vec<_> = photo.balls().iter().map(|ball| ball.pixel()).collect();
            for (ball, label) in photo.balls().iter().zip(picture.matches(&pixels)) {
                let Some(label) = label else {
                    self.false_balls += 1;
                    continue;
                };
                let is_right = label.kind.includes(photo.scene().ball(ball.number()).unwrap());
                self.errors.push(distance(ball.position(), label.position));
                self.named += usize::from(is_right);
                self.doubted[usize::from(is_right)] += usize::from(ball.alternative().is_some());
            }
        }
        let unaided = reader.with_corners(None).read(&picture.image);
        self.framed += usize::from(unaided.is_ok_and(|photo| picture.has_corners(photo.corners())));
    }

    pub fn plus(self, other: &Self) -> Self {
        Self {
            pictures: self.pictures + other.pictures,
            labels: self.labels + other.labels,
            false_balls: self.false_balls + other.false_balls,
            errors: [&self.errors[..], &other.errors].concat(),
            named: self.named + other.named,
            doubted: [0, 1].map(|it| self.doubted[it] + other.doubted[it]),
            framed: self.framed + other.framed,
        }
    }

    pub fn recall(&self) -> f64 {
        self.errors.len() as f64 / self.labels as f64
    }

    pub fn precision(&self) -> f64 {
        self.errors.len() as f64 / (self.errors.len() + self.false_balls) as f64
    }

    /// In metres.
    pub fn median_error(&self) -> f64 {
        let mut errors = self.errors.clone();
        errors.sort_by(f64::total_cmp);
        errors.get(errors.len() / 2).copied().unwrap_or(f64::NAN)
    }

    /// The share of the balls that were found.
    pub fn naming(&self) -> f64 {
        self.named as f64 / self.errors.len() as f64
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [recall, precision, error, named] =
            [self.recall(), self.precision(), self.median_error(), self.naming()].map(|it| 100.0 * it);
        let Self { pictures, labels, framed, doubted: [wrong, right], .. } = self;
        write!(
            formatter,
            "{pictures} pictures, {labels} balls: recall {recall:.1}%, precision {precision:.1}%, median error {error:.2} cm, \
             named {named:.1}%, corners found in {framed}; doubted {wrong} of {} wrong names and {right} right ones",
            self.errors.len() - self.named
        )
    }
}
