//! The queue of predicted events.

use super::forecast::{Due, Happening, Track};
use super::tournament::Tournament;
use crate::math::tolerance::INSTANT;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// When it happens or, until it is solved, a time before which it cannot.
    time: f64,
    is_solved: bool,
    happening: Happening,
    /// The other ball's version when the entry was made.
    version: u32,
}

/// Each ball keeps a list of what was predicted when its motion began, and a tournament ranks
/// the balls by their earliest entry. An entry is checked and solved only when it comes to the top.
#[derive(Debug, Default)]
pub(super) struct Agenda {
    lists: Vec<Vec<Entry>>,
    tournament: Tournament,
    tied: Vec<Due>,
}

impl Agenda {
    pub fn reset(&mut self, balls: usize) {
        self.lists.resize_with(balls, Vec::new);
        self.lists.iter_mut().for_each(Vec::clear);
        self.tournament.reset(balls);
    }

    /// Starts a ball's list afresh. [`Self::rank`] must follow, once the list is complete.
    pub fn renew(&mut self, ball: usize, first: Entry) -> &mut Vec<Entry> {
        let list = &mut self.lists[ball];
        list.clear();
        list.push(first);
        list
    }

    /// Ranks a ball again, after its list has changed.
    pub fn rank(&mut self, ball: usize) {
        let list = &mut self.lists[ball];
        if let Some(earliest) = (0..list.len()).min_by(|&a, &b| list[a].time.total_cmp(&list[b].time)) {
            list.swap(0, earliest);
        }
        self.tournament.set(ball, list.first().map_or(f64::INFINITY, |entry| entry.time));
    }

    /// The next event. It stays listed until its balls get new motions.
    pub fn next(&mut self, tracks: &[Track], solve: impl Fn(usize, Happening) -> Option<f64>) -> Option<Due> {
        loop {
            let (time, ball) = self.tournament.winner();
            if time == f64::INFINITY {
                return None;
            }
            let list = &mut self.lists[ball];
            if !list[0].update(ball, tracks, &solve) {
                list.swap_remove(0);
                self.rank(ball);
                continue;
            }
            let Entry { time, happening, .. } = list[0];
            let runner_up = list[1..]
                .iter()
                .map(|entry| entry.time)
                .fold(self.tournament.earliest_without(ball), f64::min);
            if runner_up > time + INSTANT {
                return Some(Due { time, ball, happening });
            } else if runner_up >= time {
                return self.break_tie(time, tracks, &solve);
            }
            self.rank(ball);
        }
    }

    fn break_tie(
        &mut self,
        time: f64,
        tracks: &[Track],
        solve: &impl Fn(usize, Happening) -> Option<f64>,
    ) -> Option<Due> {
        let last = time + INSTANT;
        self.tied.clear();
        for ball in 0..tracks.len() {
            if self.tournament.time(ball) <= last {
                let list = &mut self.lists[ball];
                list.retain_mut(|entry| entry.time > last || entry.update(ball, tracks, solve));
                let tied = list.iter().filter(|entry| entry.time <= last);
                self.tied.extend(tied.map(|entry| Due {
                    time: entry.time,
                    ball,
                    happening: entry.happening,
                }));
                self.rank(ball);
            }
        }
        Due::first_of(&self.tied, tracks)
    }
}

impl Entry {
    pub fn solved(time: f64, happening: Happening, version: u32) -> Self {
        Self { time, is_solved: true, happening, version }
    }

    /// Something that may happen, no sooner than `time`.
    pub fn suspected(time: f64, happening: Happening, version: u32) -> Self {
        Self { time, is_solved: false, happening, version }
    }

    /// Solves the entry if need be, and says whether it still stands.
    fn update(
        &mut self,
        ball: usize,
        tracks: &[Track],
        solve: &impl Fn(usize, Happening) -> Option<f64>,
    ) -> bool {
        // The other ball's new motion was predicted against this ball's, so nothing is lost.
        if matches!(self.happening, Happening::Ball(other) if tracks[other].version != self.version) {
            return false;
        }
        if !self.is_solved {
            let Some(time) = solve(ball, self.happening) else { return false };
            (self.time, self.is_solved) = (time, true);
        }
        true
    }
}
