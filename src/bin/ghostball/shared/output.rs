//! Where results and messages go. Nothing here panics on a closed stream, as `println!` would.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use ghostball::{Error, Result};

/// The drafts being written, which an interrupt must remove.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Writes a result and a newline to standard output.
pub fn print(result: impl Display) -> Result<()> {
    write(None, |out| Ok(writeln!(out, "{result}")?))
}

/// Writes a line to standard error.
pub fn tell(message: impl Display) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warn(message: impl Display) {
    tell(format_args!("warning: {message}"));
}

/// Writes a text to a file, whole or not at all.
pub fn save(path: &Path, text: &str) -> Result<()> {
    write(Some(path), |out| Ok(out.write_all(text.as_bytes())?))
}

/// Lets `fill` write to a file, which appears whole or not at all. `None` and `-` are standard output.
pub fn write<T>(path: Option<&Path>, fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>) -> Result<T> {
    let Some(path) = path.filter(|path| !is_stdout(path)) else {
        return fill_stream(io::stdout(), &"standard output", fill);
    };
    let name = path.display();
    let named = |error: io::Error| Error::from(error).at(&name);
    // A device or a pipe cannot be replaced, and holds nothing to lose.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fill_stream(File::create(path).map_err(named)?, &name, fill);
    }
    // Through a link, it is the target that is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = draft_beside(&target).map_err(named)?;
    let result = fill_stream(draft.as_file(), &name, fill)?;
    draft.as_file().sync_all().map_err(named)?;
    draft.persist(target).map_err(|failure| named(failure.error))?;
    Ok(result)
}

pub fn is_stdout(path: &Path) -> bool {
    path == Path::new("-")
}

fn fill_stream<T>(
    stream: impl Write + Send,
    name: &(dyn Display + Sync),
    fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<T>,
) -> Result<T> {
    let mut out = BufWriter::with_capacity(1 << 16, Named { stream, name });
    let result = fill(&mut out)?;
    out.flush()?;
    Ok(result)
}

fn draft_beside(target: &Path) -> io::Result<tempfile::NamedTempFile> {
    remove_drafts_on_interrupt();
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut drafts = drafts();
    let draft =
        tempfile::Builder::new().prefix(".ghostball-").make_in(folder, |path| File::create_new(path))?;
    drafts.push(draft.path().to_owned());
    if let Ok(existing) = fs::metadata(target) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    Ok(draft)
}

fn remove_drafts_on_interrupt() {
    const INTERRUPTED: i32 = 130;
    static HANDLER: Once = Once::new();
    // Without the handler an interrupt only leaves a draft behind.
    HANDLER.call_once(|| {
        let _ = ctrlc::try_set_handler(|| {
            let drafts = drafts();
            drafts.iter().for_each(|draft| drop(fs::remove_file(draft)));
            std::process::exit(INTERRUPTED);
        });
    });
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A stream whose errors say which one it is.
struct Named<'a, W> {
    stream: W,
    name: &'a (dyn Display + Sync),
}

impl<W> Named<'_, W> {
    fn named(&self, error: &io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", self.name))
    }
}

impl<W: Write> Write for Named<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes).map_err(|error| self.named(&error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush().map_err(|error| self.named(&error))
    }
}
