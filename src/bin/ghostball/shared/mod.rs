//! What the commands have in common.

pub mod args;
pub mod output;
pub mod progress;
pub mod text;

use ghostball::Ended;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
    LimitReached = 3,
}

impl From<Ended> for Status {
    fn from(ended: Ended) -> Self {
        if ended == Ended::Settled { Self::Done } else { Self::LimitReached }
    }
}
