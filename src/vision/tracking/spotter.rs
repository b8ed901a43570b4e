//! What each frame shows. Balls are looked for only where it has changed, and elsewhere stay as they were.

use super::changes::Changes;
use super::glimpse::Glimpse;
use super::streak::streaks;
use crate::math::Vec2;
use crate::vision::balls::Finder;
use crate::vision::camera::Camera;
use crate::vision::image::Image;
use crate::vision::rgb::Rgb;

/// A doubtful disc is kept, since the frames round it may bear it out.
const FAINT_CHANCE: f32 = 0.15;
/// The empty table is learnt afresh, and all of it searched, after so many seconds or such a change of light.
const SURVEY_INTERVAL: f64 = 2.0;
const NEW_LIGHT: f32 = 0.025;
/// Radii in the picture from a change to the centre of a ball that may have made it.
const REACH: f64 = 1.4;
/// Radii within which a known ball is looked for again too, since those of a cluster are judged together.
const NEIGHBOURLY: f64 = 1.5;
/// A slow ball passes few probes. So one that moves this many errors is watched for so many seconds more.
const STIRRED: f64 = 0.15;
const WATCHED: f64 = 0.25;

/// Its lowest pixel and its highest.
type Window = [Vec2; 2];

pub(super) struct Spotter {
    finder: Finder,
    changes: Changes,
    /// The time of the last survey, and the cloth's colour then.
    surveyed: Option<(f64, Rgb)>,
    glimpses: Vec<Glimpse>,
    /// Where balls stirred, and when.
    stirs: Vec<(Vec2, f64)>,
}

impl Spotter {
    pub fn new(image: &Image, camera: &Camera) -> Self {
        let (finder, changes) = (Finder::new(image, camera), Changes::new(camera));
        Self { finder, changes, surveyed: None, glimpses: Vec::new(), stirs: Vec::new() }
    }

    /// Takes a new frame, and says whether anything on the table has changed.
    pub fn notice(&mut self, image: &Image, camera: &Camera) -> bool {
        self.changes.update(image, camera);
        self.changes.changed().next().is_some()
    }

    /// In the frame that was last noticed.
    pub fn spot(&mut self, time: f64, image: &Image, camera: &Camera) -> &[Glimpse] {
        let (cloth, before) = (self.changes.cloth(), self.glimpses.clone());
        let is_stale = |(then, was): (f64, Rgb)| {
            time - then > SURVEY_INTERVAL || (cloth - was).norm() > NEW_LIGHT * was.norm()
        };
        self.stirs.retain(|stir| time - stir.1 < WATCHED);
        let windows = if self.surveyed.is_none_or(is_stale) {
            (self.finder, self.surveyed) = (Finder::new(image, camera), Some((time, cloth)));
            vec![[Vec2::zeros(), image.size()]]
        } else {
            self.finder.move_to(camera);
            self.windows(camera)
        };
        // A streak is of one frame.
        self.glimpses.retain(|it| {
            let pixel = camera.project(it.place, camera.ball_radius);
            it.portrait.is_some() && !windows.iter().any(|window| overlap(window, &[pixel; 2]))
        });
        for window in windows {
            let found = self.finder.find(image, Some(window), FAINT_CHANCE);
            self.glimpses.extend(found.into_iter().map(|candidate| Glimpse::of(candidate, camera)));
        }
        if !before.is_empty() {
            let has_stirred = |new: &&Glimpse| {
                before.iter().all(|old| (new.place - old.place).norm() > STIRRED * new.error)
            };
            let still: Vec<_> =
                self.glimpses.iter().filter(|it| !has_stirred(it)).map(|it| it.place).collect();
            streaks(&self.changes, &self.finder, camera, &still)
                .into_iter()
                .for_each(|it| it.join(&mut self.glimpses));
            self.stirs.extend(self.glimpses.iter().filter(has_stirred).map(|it| (it.place, time)));
        }
        &self.glimpses
    }

    /// Of the balls that were last seen.
    pub fn places(&self) -> impl Iterator<Item = Vec2> {
        self.glimpses.iter().map(|it| it.place)
    }

    /// They do not overlap, and no known ball lies just outside one.
    fn windows(&self, camera: &Camera) -> Vec<Window> {
        let round = |place: Vec2, radii: f64| {
            let seen = camera.silhouette(place);
            [-radii, radii].map(|radii| seen.center.add_scalar(radii * seen.radius()))
        };
        let mut windows = Vec::new();
        let changed = self.changes.changed().map(|probe| self.changes.place(probe));
        changed
            .chain(self.stirs.iter().map(|stir| stir.0))
            .for_each(|place| add(&mut windows, round(place, REACH)));
        let mut known: Vec<_> = self.glimpses.iter().map(|it| round(it.place, NEIGHBOURLY)).collect();
        while let Some(near) =
            known.iter().position(|ball| windows.iter().any(|window| overlap(window, ball)))
        {
            add(&mut windows, known.swap_remove(near));
        }
        windows
    }
}

fn overlap([a_low, a_high]: &Window, [b_low, b_high]: &Window) -> bool {
    a_low <= b_high && b_low <= a_high
}

/// It swallows any that it overlaps.
fn add(windows: &mut Vec<Window>, mut new: Window) {
    while let Some(index) = windows.iter().position(|window| overlap(window, &new)) {
        let [low, high] = windows.swap_remove(index);
        new = [low.inf(&new[0]), high.sup(&new[1])];
    }
    windows.push(new);
}
