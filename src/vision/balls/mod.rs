//! Finding the balls in a picture whose camera is known.
//!
//! Discs are taken greedily by a quick score, each hiding what it covers from the rest. Then a logistic
//! regression judges each among its neighbours, and the worst is dropped until all pass. So the balls of a
//! cluster vouch for each other, and the discs on an arm give each other away.

mod empty_table;
mod features;
mod layer;
mod look;
mod probe;
mod rim;

use std::collections::BTreeMap;

use super::camera::{Camera, Silhouette};
use super::image::Image;
use super::rgb::Rgb;
use super::statistics::{best, chance, log_odds, quantile};
use super::weights::BALL;
use crate::math::Vec2;
use empty_table::EmptyTable;
pub(super) use features::Features;
use layer::{Layer, factor_for};
pub(super) use look::{Look, Patch};
use probe::{Disc, Probe, SPOKES, Viewpoint};
use rim::{Rim, size_of};

/// The least quick score that is worth judging, and the most discs that are judged.
const LEAST_SCORE: f32 = 0.4;
const MOST_DISCS: usize = 80;
/// The least chance at which a disc is taken for a ball.
pub(super) const LEAST_CHANCE: f32 = 0.5;
/// Radii in the picture within which one disc changes what is seen of another.
const NEAR: f64 = 3.6;
/// Radii on the table, and in the picture, within which two discs are one ball. Less than 2, as depth is rough.
const SAME_PLACE: f64 = 1.45;
const SAME_PIXEL: f64 = 0.85;
/// Pixels. A smaller ball cannot be told from a speck.
pub(super) const SMALLEST_RADIUS: f64 = 2.0;

/// Something that may be a ball.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub place: Vec2,
    pub silhouette: Silhouette,
    /// That it is a ball, by the regression.
    pub chance: f32,
    pub look: Look,
    /// The radius at which its rim is strongest, over the one that the table gives it.
    pub size: f32,
    pub features: Features,
}

/// Made from one picture, and good for any other from the same camera.
pub(crate) struct Finder {
    viewpoint: Viewpoint,
    empty: EmptyTable,
    pockets: Vec<Vec2>,
    weights: Features,
}

/// One search of one picture.
struct Search<'a> {
    finder: &'a Finder,
    layers: Vec<Layer>,
}

/// A disc, the index of its layer, and a score or log odds.
#[derive(Clone, Copy)]
struct Entry {
    disc: Disc,
    layer: usize,
    score: f32,
}

impl Finder {
    pub fn new(image: &Image, camera: &Camera) -> Self {
        let ends = camera.rails().map(|rail| rail.from);
        let middles =
            [-0.5, 0.5].map(|side| Vec2::new(0.0, side * camera.bed.y + 2.0 * side * camera.ball_radius));
        let pockets = ends.into_iter().chain(middles).filter(|_| camera.has_pockets).collect();
        Self {
            viewpoint: Viewpoint::new(*camera),
            empty: EmptyTable::of(image, camera),
            pockets,
            weights: BALL,
        }
    }

    /// For a camera that has drifted. The empty table is known by its places, and stays as it was.
    pub fn move_to(&mut self, camera: &Camera) {
        self.viewpoint = Viewpoint::new(*camera);
        self.empty.move_to(camera);
    }

    pub(super) fn with_weights(self, weights: Features) -> Self {
        Self { weights, ..self }
    }

    /// The share of the bed in the picture that looks like one cloth.
    pub(super) fn evenness(&self) -> f32 {
        self.empty.evenness
    }

    /// What this pixel would show with nothing on the table.
    pub fn empty_colour(&self, pixel: Vec2) -> Rgb {
        self.empty.colour(pixel)
    }

    /// The balls whose centres are between a window's lowest and highest pixel, and then the doubtful discs that have
    /// at least this chance. A doubtful disc does not raise its neighbours' chances, or those on a hand would pass.
    pub fn find(&self, image: &Image, window: Option<[Vec2; 2]>, least_chance: f32) -> Vec<Candidate> {
        let (passed, dropped) = self.judge(image, window);
        passed.into_iter().chain(dropped).filter(|it| it.chance >= least_chance).collect()
    }

    /// Those that pass, the likeliest first, and those that do not.
    pub(super) fn judge(&self, image: &Image, window: Option<[Vec2; 2]>) -> (Vec<Candidate>, Vec<Candidate>) {
        let window = window.unwrap_or([Vec2::zeros(), image.size()]);
        let search = Search { finder: self, layers: self.layers(image, window) };
        let (mut entries, mut dropped) = (search.greedy(window), Vec::new());
        search.settle(&mut entries);
        (0..entries.len()).for_each(|index| search.rejudge(&mut entries, index));
        while let Some(worst) = best(0..entries.len(), |&index| -entries[index].score)
            && chance(entries[worst].score) < LEAST_CHANCE
        {
            dropped.push(search.candidate(&entries, worst));
            let gone = entries.remove(worst).disc;
            for index in 0..entries.len() {
                if entries[index].disc.radii_from(&gone) < NEAR {
                    search.recentre(&mut entries, index);
                    search.rejudge(&mut entries, index);
                }
            }
        }
        entries.sort_by(|a, b| b.score.total_cmp(&a.score));
        ((0..entries.len()).map(|index| search.candidate(&entries, index)).collect(), dropped)
    }

    /// One for each size of ball, over the part of the window that has such balls.
    fn layers(&self, image: &Image, [low, high]: [Vec2; 2]) -> Vec<Layer> {
        /// The bed is surveyed in squares, this many to its width.
        const SQUARES: i32 = 16;
        let camera = &self.viewpoint.camera;
        let mut spans: BTreeMap<usize, [Vec2; 2]> = BTreeMap::new();
        for (x, z) in (-SQUARES..=SQUARES).flat_map(|x| (-SQUARES / 2..=SQUARES / 2).map(move |z| (x, z))) {
            let seen = camera.silhouette(
                Vec2::new(0.5 * f64::from(x), f64::from(z)).component_mul(&camera.bed) / f64::from(SQUARES),
            );
            let in_squares = camera.bed.y / f64::from(SQUARES) / camera.ball_radius;
            let [square, rings] = [in_squares, NEAR].map(|radii| Vec2::repeat(radii * seen.radius()));
            let (from, to) = ((seen.center - square).sup(&low), (seen.center + square).inf(&high));
            if from.x < to.x && from.y < to.y {
                let span = spans.entry(factor_for(seen.radius())).or_insert([from, to]);
                *span = [span[0].inf(&(from - rings)), span[1].sup(&(to + rings))];
            }
        }
        spans.into_iter().filter_map(|(factor, span)| Layer::new(image, &self.empty, factor, span)).collect()
    }
}

impl Search<'_> {
    fn probe<'a>(&'a self, entry: &Entry, neighbours: &'a [Disc]) -> Probe<'a> {
        Probe {
            disc: entry.disc,
            layer: &self.layers[entry.layer],
            viewpoint: &self.finder.viewpoint,
            neighbours,
        }
    }

    /// Every disc that is worth a first look.
    fn seeds(&self, [low, high]: [Vec2; 2]) -> Vec<Entry> {
        let factors =
            self.layers.first().zip(self.layers.last()).map(|(first, last)| (first.factor, last.factor));
        let Some((finest, coarsest)) = factors else { return Vec::new() };
        let mut seeds = Vec::new();
        for (index, layer) in self.layers.iter().enumerate() {
            let pixels = layer.busy_pixels().filter(|pixel| *pixel >= low && *pixel <= high);
            for disc in pixels.filter_map(|pixel| self.finder.viewpoint.disc_at(pixel)) {
                if factor_for(disc.silhouette.radius()).clamp(finest, coarsest) == layer.factor {
                    let entry = Entry { disc, layer: index, score: 0.0 };
                    seeds.push(Entry { score: self.probe(&entry, &[]).score(), ..entry });
                }
            }
        }
        seeds
    }

    fn greedy(&self, window: [Vec2; 2]) -> Vec<Entry> {
        let (mut seeds, mut taken) = (self.seeds(window), Vec::new());
        while let Some(&seed) = best(&seeds, |seed| seed.score)
            && seed.score > LEAST_SCORE
            && taken.len() < MOST_DISCS
        {
            taken.push(seed);
            let last = taken.len() - 1;
            self.recentre(&mut taken, last);
            let new = taken[last].disc;
            seeds.retain(|other| !self.are_one(&other.disc, &new) && other.disc.place != seed.disc.place);
            for other in seeds.iter_mut().filter(|other| other.disc.radii_from(&new) < 2.5) {
                other.score = self.probe(other, &near(&taken, &other.disc)).score();
            }
        }
        taken
    }

    fn are_one(&self, a: &Disc, b: &Disc) -> bool {
        (a.place - b.place).norm() < SAME_PLACE * self.finder.viewpoint.camera.ball_radius
            || a.radii_from(b) < SAME_PIXEL
    }

    /// The first of a cluster were centred before their neighbours were known.
    fn settle(&self, entries: &mut [Entry]) {
        for index in 0..entries.len() {
            if !near(entries, &entries[index].disc).is_empty() {
                self.recentre(entries, index);
            }
        }
    }

    /// Climbs the score by compass search, in steps that end at an eighth of a pixel.
    fn recentre(&self, entries: &mut [Entry], index: usize) {
        let (mut entry, others) = (entries[index], near(entries, &entries[index].disc));
        entry.score = self.probe(&entry, &others).score();
        for pixels in [1.0, 0.5, 0.25, 0.125] {
            let (center, step) =
                (entry.disc.silhouette.center, pixels * self.layers[entry.layer].factor as f64);
            for &spoke in SPOKES.iter().step_by(3) {
                let disc = self.finder.viewpoint.disc_at(center + Vec2::from(spoke) * step);
                let Some(disc) = disc.filter(|disc| !others.iter().any(|other| self.are_one(disc, other)))
                else {
                    continue;
                };
                let score = self.probe(&Entry { disc, ..entry }, &others).score();
                if score > entry.score {
                    entry = Entry { disc, score, ..entry };
                }
            }
        }
        entries[index].disc = entry.disc;
    }

    fn features(&self, probe: &Probe) -> Features {
        features::of(probe, &self.finder.empty, &self.finder.pockets)
    }

    fn rejudge(&self, entries: &mut [Entry], index: usize) {
        let features = self.features(&self.probe(&entries[index], &near(entries, &entries[index].disc)));
        entries[index].score = log_odds(&self.finder.weights, &features);
    }

    /// It is judged where the search left it, and placed by its rim.
    fn candidate(&self, entries: &[Entry], index: usize) -> Candidate {
        let (judged, others) = (entries[index], near(entries, &entries[index].disc));
        let (probe, empty) = (self.probe(&judged, &others), &self.finder.empty);
        let (size, features) = (size_of(&probe), self.features(&probe));
        let center = judged.disc.silhouette.at(Rim::of(&probe).center().into());
        let entry = Entry { disc: self.finder.viewpoint.disc_at(center).unwrap_or(judged.disc), ..judged };
        let (Disc { place, silhouette, .. }, probe) = (entry.disc, self.probe(&entry, &others));
        let patch = |offset| {
            let pixel = silhouette.at(offset);
            let (colour, lowness) = (probe.layer.colour(pixel), entry.disc.lowness(offset));
            probe.ray(pixel).is_open().then_some(Patch { offset, colour, lowness })
        };
        let look = Look::new(patch, empty.cloth_at(place), empty.cloth, silhouette.radius());
        Candidate { place, silhouette, chance: chance(entry.score), look, size, features }
    }
}

/// The median [size](Candidate::size), if enough balls can be measured.
pub(super) fn usual_size(found: &[Candidate]) -> Option<f32> {
    const ENOUGH: usize = 3;
    /// Pixels. A smaller radius is mostly blur.
    const MEASURABLE: f64 = 4.0;
    let sizes = || found.iter().filter(|ball| ball.silhouette.radius() > MEASURABLE).map(|ball| ball.size);
    (sizes().count() >= ENOUGH).then(|| quantile(sizes(), 0.5))
}

/// The other discs that bear on this one.
fn near(entries: &[Entry], disc: &Disc) -> Vec<Disc> {
    let discs = entries.iter().map(|entry| entry.disc);
    discs.filter(|other| other.place != disc.place && other.radii_from(disc) < NEAR).collect()
}
