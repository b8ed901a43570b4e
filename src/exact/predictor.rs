//! Finding the next event.

use super::agenda::Agenda;
use super::forecast::{Due, Happening, Track};
use super::sieve::Sieve;
use crate::math::{CircleGap, Parabola};
use crate::model::{FRAME_RATE, Pocket, PocketRule, Scene, limits};
use crate::physics::{Boundary, Motion, State};
use crate::record::first_tick_from;

/// Every ball's track, and what is predicted from them. It is kept between runs for its memory.
#[derive(Debug, Default)]
pub(super) struct Predictor<S> {
    tracks: Vec<Track>,
    agenda: Agenda,
    sieve: S,
}

impl<S: Sieve> Predictor<S> {
    /// Starts on a scene, with all its balls at rest.
    pub fn reset(&mut self, scene: &Scene) {
        let resting =
            scene.balls().iter().map(|ball| Motion::still(0.0, ball.position().into(), State::Resting));
        self.tracks.clear();
        self.tracks.extend(resting.map(|motion| Track { motion, end: limits::LONGEST_RUN, version: 0 }));
        self.agenda.reset(self.tracks.len());
        self.sieve.reset(scene);
    }

    pub fn motion(&self, ball: usize) -> &Motion {
        &self.tracks[ball].motion
    }

    pub fn motions(&self) -> impl Iterator<Item = &Motion> + Clone {
        self.tracks.iter().map(|track| &track.motion)
    }

    /// Gives a ball a new motion, whose phase lasts for `duration`. [`Self::predict`] must follow,
    /// once every ball of the event has its own.
    pub fn set_motion(&mut self, ball: usize, motion: Motion, duration: f64, boundary: &Boundary) {
        let span = duration.min(limits::LONGEST_RUN);
        let rail = if motion.state.is_moving() { boundary.first_contact(&motion.curve, span) } else { None };
        let (length, happening) =
            rail.map_or((duration, Happening::PhaseEnd), |(time, rail)| (time, Happening::Rail(rail)));
        self.agenda.clear(ball);
        self.agenda.expect(ball, motion.start + length, happening);
        let track = &mut self.tracks[ball];
        *track = Track {
            motion,
            end: (motion.start + length).min(limits::LONGEST_RUN),
            version: track.version.wrapping_add(1),
        };
        self.sieve.update(ball, track);
    }

    /// Lists what a ball's new motion might meet.
    pub fn predict(&mut self, ball: usize) {
        self.sieve.sift(ball, &self.tracks[ball], |time, happening| {
            let version = if let Happening::Ball(other) = happening { self.tracks[other].version } else { 0 };
            self.agenda.suspect(ball, time, happening, version);
        });
        self.agenda.rank(ball);
    }

    pub fn next(&mut self, scene: &Scene, pocket_rule: PocketRule) -> Option<Due> {
        let tracks = &self.tracks;
        let diameter = 2.0 * scene.table().ball_radius();
        self.agenda.next(tracks, |ball, happening| match happening {
            Happening::Ball(other) => {
                meeting_time(&tracks[ball.min(other)], &tracks[ball.max(other)], diameter)
            }
            Happening::Pocket(pocket) => {
                let pocket = &scene.table().pockets()[pocket];
                pocket
                    .accepts(&scene.balls()[ball])
                    .then(|| capture_time(&tracks[ball], pocket, pocket_rule))?
            }
            Happening::PhaseEnd | Happening::Rail(_) => Some(tracks[ball].end),
        })
    }
}

/// Solved over the time that the two tracks share, so the answer does not depend on when it is asked.
fn meeting_time(a: &Track, b: &Track, diameter: f64) -> Option<f64> {
    if a.motion.state == State::Potted || b.motion.state == State::Potted {
        return None;
    }
    let (from, to) = (a.motion.start.max(b.motion.start), a.end.min(b.end));
    let relative = b.motion.curve_from(from).relative_to(&a.motion.curve_from(from));
    CircleGap::outside(relative, diameter).first_contact(to - from).map(|time| from + time)
}

fn capture_time(track: &Track, pocket: &Pocket, rule: PocketRule) -> Option<f64> {
    if track.motion.state == State::Potted {
        return None;
    }
    match rule {
        PocketRule::Entry => entry_time(track, pocket, track.motion.start),
        PocketRule::Step => first_tick_inside(track, pocket),
    }
}

/// The first time from `from` at which the ball's centre is in the pocket's zone.
fn entry_time(track: &Track, pocket: &Pocket, from: f64) -> Option<f64> {
    let curve = track.motion.curve_from(from);
    if pocket.contains(curve.position) {
        return Some(from);
    }
    let relative = curve.relative_to(&Parabola::fixed(pocket.position().into()));
    CircleGap::outside(relative, pocket.radius()).first_contact(track.end - from).map(|time| from + time)
}

fn first_tick_inside(track: &Track, pocket: &Pocket) -> Option<f64> {
    // The game looks after each step, so never at time zero.
    let (mut from, mut first_unseen) = (track.motion.start, 1);
    loop {
        let tick = first_tick_from(entry_time(track, pocket, from)?, FRAME_RATE).max(first_unseen);
        (from, first_unseen) = (tick as f64 / FRAME_RATE, tick + 1);
        if from > track.end {
            return None;
        } else if pocket.contains(track.motion.curve_from(from).position) {
            return Some(from);
        }
    }
}
