//! Runs a family of scenes, and holds each outcome to every promise.

use ghostball::{Audit, Ended, Options, simulate};
use rayon::prelude::*;

use super::families::{Family, must_settle};

#[derive(Default)]
pub struct Tally {
    pub shots: u64,
    pub limited: u64,
    pub assisted: u64,
    pub most_events: u64,
    pub worst: Audit,
    /// The seeds of the shots that broke a promise.
    pub failures: Vec<u64>,
}

impl Tally {
    pub fn of(family: &Family, shots: u64) -> Self {
        let seeds = (0..shots as usize).into_par_iter().with_max_len(256);
        seeds.map(|seed| Self::of_shot(family, seed as u64)).reduce(Self::default, Self::merged)
    }

    fn of_shot(family: &Family, seed: u64) -> Self {
        let outcome = simulate(&family.scene(seed), &Options::new());
        let (worst, is_limited) = (outcome.audit().unwrap(), outcome.ended() != Ended::Settled);
        let has_failed = !worst.passed() || (is_limited && must_settle(outcome.scene()));
        Self {
            shots: 1,
            limited: is_limited.into(),
            assisted: (outcome.assisted_contacts() > 0).into(),
            most_events: outcome.event_count(),
            worst,
            failures: has_failed.then_some(seed).into_iter().collect(),
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.shots += other.shots;
        self.limited += other.limited;
        self.assisted += other.assisted;
        self.most_events = self.most_events.max(other.most_events);
        self.worst.merge(&other.worst);
        self.failures.extend(other.failures);
        self
    }
}
