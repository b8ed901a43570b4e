use ordered_float::NotNan;

use crate::model::limits;

/// A time whose lowest bits hold a ball's index, so that one comparison ranks both.
type Key = NotNan<f64>;

const BALL_BITS: u64 = limits::BALLS as u64 - 1;
/// Later than any event. Unlike infinity, it has bits to spare.
pub(super) const NEVER: f64 = (1_u64 << 60) as f64;

/// A priority queue with one time for each ball: a knockout tree whose root holds the earliest.
/// Times are rounded down, by up to 2e-13 of themselves.
#[derive(Debug, Default)]
pub(super) struct Tournament {
    /// Each node holds a match. Node `n` is between the winners of nodes `2n` and `2n + 1`, the
    /// last half of the nodes are between balls, and node 0 holds the champion.
    matches: Vec<[Key; 2]>,
}

impl Tournament {
    pub fn reset(&mut self, balls: usize) {
        self.matches.clear();
        self.matches.resize(balls.next_power_of_two(), [key(NEVER, 0); 2]);
    }

    pub fn set(&mut self, ball: usize, time: f64) {
        let (mut seat, mut winner) = (self.matches.len() + ball, key(time, ball));
        while seat > 1 {
            let players = &mut self.matches[seat / 2];
            players[seat % 2] = winner;
            winner = earlier(winner, players[1 - seat % 2]);
            seat /= 2;
        }
        self.matches[0][1] = winner;
    }

    /// The ball with the earliest time.
    pub fn winner(&self) -> usize {
        (self.matches[0][1].to_bits() & BALL_BITS) as usize
    }

    /// Lists each ball that may have something by `time`.
    pub fn list_until(&self, time: f64, balls: &mut Vec<usize>) {
        let (last, seats) = (key(time, BALL_BITS as usize), self.matches.as_flattened());
        balls.clear();
        for (group, seats) in seats[self.matches.len()..].chunks(64).enumerate() {
            let mut early = seats.iter().rfold(0_u64, |bits, &seat| bits << 1 | u64::from(seat <= last));
            while early != 0 {
                balls.push(64 * group + early.trailing_zeros() as usize);
                early &= early - 1;
            }
        }
    }

    /// A time before which no other ball has anything.
    pub fn earliest_without(&self, ball: usize) -> f64 {
        let (mut seat, mut earliest) = (self.matches.len() + ball, key(NEVER, 0));
        while seat > 1 {
            earliest = earlier(earliest, self.matches[seat / 2][1 - seat % 2]);
            seat /= 2;
        }
        f64::from_bits(earliest.to_bits() & !BALL_BITS)
    }
}

fn key(time: f64, ball: usize) -> Key {
    let bits = time.abs().to_bits() & !BALL_BITS | ball as u64;
    NotNan::new(f64::from_bits(bits)).expect("a time is at most NEVER")
}

fn earlier(a: Key, b: Key) -> Key {
    if a < b { a } else { b }
}
