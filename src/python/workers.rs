//! Long runs on all cores, without the interpreter's lock and open to Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use super::{Whole, whole};
use crate::model::limits;
use crate::{Progress, Result};

const SIGNAL_CHECKS: Duration = Duration::from_millis(50);
/// Starting a thread costs about as much as this many short shots.
const SHOTS_PER_THREAD: usize = 16;

/// How many threads to give about this many shots: those asked for, or else one for each core.
pub fn thread_count(asked: Option<Whole>, shots: usize) -> Result<usize> {
    let asked: Option<usize> = asked.map(|asked| whole("threads", &asked)).transpose()?;
    limits::check("threads", asked.unwrap_or(1) as f64, 1.0..=1024.0)?;
    let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let useful = shots.div_ceil(SHOTS_PER_THREAD).max(1);
    Ok(asked.unwrap_or_else(|| if useful > 1 { cores() } else { 1 }).min(useful))
}

/// Each call has a pool of its own: the global one would hang in a process that Python forks.
pub fn run<T: Send>(
    py: Python,
    threads: usize,
    work: impl FnOnce(&Progress) -> Result<T> + Send,
) -> PyResult<T> {
    py.detach(|| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        let (progress, (finished, result)) = (&Progress::new(), channel());
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(finished.send(work(progress))));
            loop {
                match result.recv_timeout(SIGNAL_CHECKS) {
                    Ok(result) => return Ok(result?),
                    Err(RecvTimeoutError::Timeout) => {
                        Python::attach(|py| py.check_signals()).inspect_err(|_| progress.cancel())?;
                    }
                    // The scope passes on the panic that caused this.
                    Err(lost) => return Err(PyRuntimeError::new_err(lost.to_string())),
                }
            }
        })
    })
}
