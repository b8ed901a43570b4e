//! Finding the next event.

use super::agenda::{Agenda, Entry};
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

/// What a prediction depends on, besides the tracks.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    scene: &'a Scene,
    boundary: Boundary,
    diameter: f64,
    pocket_rule: PocketRule,
}

impl<S: Sieve> Predictor<S> {
    #[cfg(test)]
    pub fn with(sieve: S) -> Self {
        Self { tracks: Vec::new(), agenda: Agenda::default(), sieve }
    }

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

    /// Leaves a ball out of predictions until it has its next motion.
    pub fn withdraw(&mut self, ball: usize) {
        self.sieve.withdraw(ball);
    }

    /// Gives a ball a new motion, whose phase lasts for `duration`, and lists what it might meet.
    #[inline(always)]
    pub fn set_motion(&mut self, ball: usize, motion: Motion, duration: f64, setting: &Setting) {
        let span = duration.min(limits::LONGEST_RUN);
        let rail = motion.state.is_moving().then(|| setting.boundary.first_contact(&motion.curve, span));
        let (length, happening) = rail
            .flatten()
            .map_or((duration, Happening::PhaseEnd), |(time, rail)| (time, Happening::Rail(rail)));
        let (end, version) = (motion.start + length, self.tracks[ball].version.wrapping_add(1));
        self.tracks[ball] = Track { motion, end: end.min(limits::LONGEST_RUN), version };

        let tracks = &self.tracks;
        self.agenda.renew(ball, |list| {
            if end <= limits::LONGEST_RUN {
                list.add(Entry { time: end, is_solved: true, happening, version: 0 });
            }
            if motion.state == State::Potted {
                return self.sieve.withdraw(ball);
            }
            self.sieve.admit(ball, &tracks[ball], |wait, happening| {
                // With no wait it would come straight to the top of the queue, so it is solved now.
                let is_solved = wait == 0.0;
                let time = if is_solved {
                    setting.solve(tracks, ball, happening)
                } else {
                    Some(motion.start + wait)
                };
                let version = if let Happening::Ball(other) = happening { tracks[other].version } else { 0 };
                if let Some(time) = time {
                    list.add(Entry { time, is_solved, happening, version });
                }
            });
        });
    }

    pub fn next(&mut self, setting: &Setting) -> Option<Due> {
        self.agenda.next(&self.tracks, |ball, happening| setting.solve(&self.tracks, ball, happening))
    }
}

impl<'a> Setting<'a> {
    pub fn new(scene: &'a Scene, pocket_rule: PocketRule) -> Self {
        let table = scene.table();
        Self { scene, boundary: Boundary::of(table), diameter: 2.0 * table.ball_radius(), pocket_rule }
    }

    /// When something happens to a ball, if it does while the tracks hold.
    fn solve(&self, tracks: &[Track], ball: usize, happening: Happening) -> Option<f64> {
        match happening {
            Happening::Ball(other) => {
                meeting_time(&tracks[ball.min(other)], &tracks[ball.max(other)], self.diameter)
            }
            Happening::Pocket(pocket) => {
                let (track, pocket) = (&tracks[ball], &self.scene.table().pockets()[pocket]);
                match self.pocket_rule {
                    _ if !pocket.accepts(&self.scene.balls()[ball]) => None,
                    PocketRule::Entry => entry_time(track, pocket, track.motion.start),
                    PocketRule::Step => first_tick_inside(track, pocket),
                }
            }
            Happening::PhaseEnd | Happening::Rail(_) => Some(tracks[ball].end),
        }
    }
}

/// Solved over the time that the two tracks share, so the answer does not depend on when it is asked.
fn meeting_time(a: &Track, b: &Track, diameter: f64) -> Option<f64> {
    let (from, to) = (a.motion.start.max(b.motion.start), a.end.min(b.end));
    let relative = b.motion.curve_from(from).relative_to(&a.motion.curve_from(from));
    CircleGap::outside(relative, diameter).first_contact(to - from).map(|time| from + time)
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
