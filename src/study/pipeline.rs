//! Work on all cores that keeps its order and its memory small.

use rayon::prelude::*;

use super::Progress;
use crate::error::Result;

/// Items in one task: enough to share an output buffer, and few enough to spread evenly.
const TASK: usize = 8;

/// Runs `work` over the chunks that `read` gives until one is empty, and hands the results to
/// `write` in order. While one chunk is worked on, this thread writes the last and reads the next.
pub(crate) fn stream<T: Sync, R: Send>(
    mut read: impl FnMut() -> Result<Vec<T>>,
    work: impl Fn(&[T]) -> R + Sync,
    mut write: impl FnMut(R) -> Result<()>,
    progress: &Progress,
) -> Result<()> {
    let (mut chunk, mut unwritten) = (read()?, Vec::new());
    while !chunk.is_empty() {
        let mut worked = Ok(Vec::new());
        let task = |items: &[T]| progress.advance(items.len() as u64).map(|()| work(items));
        let next = rayon::in_place_scope(|scope| {
            scope.spawn(|_| worked = chunk.par_chunks(TASK).with_max_len(1).map(task).collect());
            unwritten.drain(..).try_for_each(&mut write).and_then(|()| read())
        });
        (chunk, unwritten) = (next?, worked?);
    }
    unwritten.into_iter().try_for_each(write)
}
