//! Splitting trails into rests and moves, and a film into shots. A ball is held still until it clearly leaves.

use std::ops::Range;

use super::glimpse::Fix;
use super::stitching::Trail;
use crate::math::Vec2;

/// Seconds for which a ball must stay within its error to be at rest.
const LEAST_REST: f64 = 0.4;
/// Errors within which two rests are one, as a cue or a hand that passes shifts what is seen of a ball.
const SAME_REST: f64 = 2.0;
/// Errors from a rest beyond which its first samples are still arriving, and its last already leaving.
const SETTLED: f64 = 0.35;
/// The longest that a ball takes to get one error away, in seconds.
const SLOWEST_START: f64 = 0.1;
/// Radii that some ball must go for a movement to be a shot.
const LEAST_SHOT: f64 = 2.5;
/// Seconds. Movements nearer than this are one shot, and a shot's rows begin and end this far outside it.
const MARGIN: f64 = 0.25;

/// A trail, and where it is at rest.
pub(super) struct Course {
    pub trail: Trail,
    rests: Vec<Rest>,
}

struct Rest {
    samples: Range<usize>,
    place: Vec2,
}

/// From the first time to the last, in seconds.
pub(crate) type Span = [f64; 2];

impl Course {
    pub fn of(trail: Trail) -> Self {
        let (samples, mut rests, mut first) = (&trail.samples, Vec::<Rest>::new(), 0);
        while first < samples.len() {
            let is_near = |it: &&Fix| (it.position - samples[first].position).norm() < trail.error;
            let end = first + 1 + samples[first + 1..].iter().take_while(is_near).count();
            // A film may begin just before the stroke, and end just after the last ball stops.
            let is_cut_short = (first == 0 || end == samples.len()) && end > first + 1;
            if samples[end - 1].time - samples[first].time < LEAST_REST && !is_cut_short {
                first += 1;
                continue;
            }
            let place = median_over_time(&samples[first..end]);
            let before = rests.pop_if(|last| (last.place - place).norm() < SAME_REST * trail.error);
            let whole = before.map_or(first, |it| it.samples.start)..end;
            rests.push(Rest { place: median_over_time(&samples[whole.clone()]), samples: whole });
            first = end;
        }
        rests.iter_mut().for_each(|rest| rest.trim(&trail));
        Self { trail, rests }
    }

    pub fn is_seen_in(&self, [start, end]: Span) -> bool {
        self.trail.samples[0].time < end && self.last().time >= start
    }

    pub fn ever_moves(&self, radius: f64) -> bool {
        self.moves(LEAST_SHOT * radius).next().is_some()
    }

    /// Whether the shot begins with its move.
    pub fn opens(&self, [start, _]: Span, radius: f64) -> bool {
        self.moves(LEAST_SHOT * radius).any(|it| it[0] == start)
    }

    /// Where it is last seen, if that is on the move in this shot.
    pub fn vanishes_in(&self, [_, end]: Span, radius: f64) -> Option<Vec2> {
        let (last, is_resting) =
            (self.last(), self.rests.last().is_some_and(|it| it.samples.end == self.trail.samples.len()));
        let is_moving = !is_resting && self.moves(LEAST_SHOT * radius).any(|it| it[1] == last.time);
        (is_moving && last.time <= end).then_some(last.position)
    }

    fn last(&self) -> Fix {
        self.trail.samples[self.trail.samples.len() - 1]
    }

    /// Each time that it goes this far, from the sample before it leaves to the one at which it has stopped.
    fn moves(&self, least: f64) -> impl Iterator<Item = Span> {
        let samples = &self.trail.samples;
        let starts = [0].into_iter().chain(self.rests.iter().map(|rest| rest.samples.end - 1));
        let ends = self.rests.iter().map(|rest| rest.samples.start).chain([samples.len() - 1]);
        let ways = starts.zip(ends).map(|(start, end)| &samples[start..=end]);
        ways.filter(move |way| way.iter().any(|it| (it.position - way[0].position).norm() > least))
            // It may have been hidden for long before it was hit.
            .map(|way| [way[0].time.max(way[1].time - MARGIN), way[way.len() - 1].time])
    }

    /// Its rows in a shot, of a film whose frames have these times. A ball that never moves has a first and a last.
    pub fn rows(&self, [start, end]: Span, times: &[f64]) -> Vec<Fix> {
        let samples = &self.trail.samples;
        let frames = times[times.partition_point(|&it| it < start - MARGIN)..]
            .iter()
            .take_while(|&&it| it <= end + MARGIN);
        let mut rows: Vec<_> = frames.filter_map(|&time| self.at(time, start)).collect();
        // If it is hidden as the shot begins, it lies where it was last seen.
        let before =
            self.rests.iter().map(|it| Fix { time: samples[it.samples.end - 1].time, position: it.place });
        let last_seen =
            before.rev().find(|it| it.time < start).filter(|_| rows.first().is_none_or(|it| it.time > start));
        rows.splice(..0, last_seen);
        if rows.len() > 2
            && rows.iter().all(|it| (it.position - rows[0].position).norm() < SAME_REST * self.trail.error)
        {
            let place = median_over_time(&rows);
            rows.drain(1..rows.len() - 1);
            rows.iter_mut().for_each(|row| row.position = place);
        }
        rows
    }

    /// Only a rest that had begun by the shot's `start` is held. A later one may yet be creeping.
    fn at(&self, time: f64, start: f64) -> Option<Fix> {
        let samples = &self.trail.samples;
        let index = samples.partition_point(|it| it.time <= time).checked_sub(1)?;
        let is_seen = samples[index].time == time;
        let holds = |rest: &&Rest| rest.samples.contains(&index) && (is_seen || index + 1 < rest.samples.end);
        let position = match self.rests.iter().find(holds) {
            Some(rest) if rest.samples.start == 0 || samples[rest.samples.start].time < start => rest.place,
            None if !is_seen => return None,
            _ => samples[index].position,
        };
        Some(Fix { time, position })
    }
}

impl Rest {
    /// Gives back the slow end of one move, and the start of the next.
    fn trim(&mut self, Trail { samples, error, .. }: &Trail) {
        let is_off = |index: usize| (samples[index].position - self.place).norm() > SETTLED * error;
        let (Range { start, end }, last) = (&mut self.samples, samples.len());
        let latest = samples[*end - 1].time;
        while *start > 0 && *start + 1 < *end && is_off(*start) {
            *start += 1;
        }
        while *end < last
            && *start + 1 < *end
            && is_off(*end - 1)
            && latest - samples[*end - 1].time < SLOWEST_START
        {
            *end -= 1;
        }
    }
}

/// When each shot begins and ends, in order.
pub(super) fn shots(courses: &[Course], radius: f64) -> Vec<Span> {
    let mut moves: Vec<_> = courses.iter().flat_map(|course| course.moves(LEAST_SHOT * radius)).collect();
    moves.sort_by(|a, b| a[0].total_cmp(&b[0]));
    moves.dedup_by(|next, shot| {
        let is_same = next[0] < shot[1] + MARGIN;
        if is_same {
            shot[1] = shot[1].max(next[1]);
        }
        is_same
    });
    moves
}

/// Axis by axis. Each sample counts for the time until the next, since a run at one place has only two.
fn median_over_time(samples: &[Fix]) -> Vec2 {
    let half = (samples[samples.len() - 1].time - samples[0].time) / 2.0;
    let median = |axis: usize| {
        let mut stays: Vec<_> =
            samples.windows(2).map(|it| (it[0].position[axis], it[1].time - it[0].time)).collect();
        stays.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut passed = 0.0;
        let is_middle = |stay: &(f64, f64)| {
            passed += stay.1;
            passed >= half
        };
        stays.into_iter().find(is_middle).map_or(samples[0].position[axis], |stay| stay.0)
    };
    Vec2::new(median(0), median(1))
}
