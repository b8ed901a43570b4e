//! Where results and messages go. Nothing here panics on a closed stream, as `println!` would.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use ghostball::{Error, Result};
use serde::Serialize;

use super::Status;
use super::text::counted;

/// The drafts being written, which an interrupt must remove.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Writes a result and a newline to standard output.
pub fn print(result: impl Display) -> Result<()> {
    write(None, |out| Ok(writeln!(out, "{result}")?))
}

/// Prints a result as one line of JSON, or else in words.
pub fn report(as_json: bool, result: &impl Serialize, words: impl FnOnce() -> String) -> Result<()> {
    if !as_json {
        return print(words());
    }
    write(None, |out| {
        serde_json::to_writer(&mut *out, result).map_err(io::Error::from)?;
        Ok(writeln!(out)?)
    })
}

/// Writes a line to standard error.
pub fn tell(message: impl Display) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warn(message: impl Display) {
    tell(format_args!("warning: {message}"));
}

pub fn warn_of_limits(limited: u64) -> Status {
    if limited > 0 {
        warn(format_args!(
            "a limit ended {}, which were judged as they then stood",
            counted(limited, "shot")
        ));
    }
    Status::after_limits(limited)
}

/// Refuses to write over a file that is read, or that another result goes to.
pub fn refuse_clashes<'a>(
    inputs: impl IntoIterator<Item = Option<&'a PathBuf>>,
    outputs: impl IntoIterator<Item = Option<&'a PathBuf>>,
) -> Result<()> {
    let inputs = inputs.into_iter().flatten().filter(|path| path.is_file());
    let mut taken: Vec<_> = inputs.filter_map(|path| fs::canonicalize(path).ok()).collect();
    for path in
        outputs.into_iter().flatten().filter(|path| is_stdout(path) || path.is_file() || !path.exists())
    {
        let target = if is_stdout(path) { PathBuf::from("-") } else { destination(path) };
        if taken.contains(&target) {
            return Err(Error::Input(format!(
                "{}: is named twice, and would be written over",
                path.display()
            )));
        }
        taken.push(target);
    }
    Ok(())
}

/// Writes a text to a file, whole or not at all.
pub fn save(path: &Path, text: &str) -> Result<()> {
    write(Some(path), |out| Ok(out.write_all(text.as_bytes())?))
}

/// Lets `fill` write to a file, which appears whole or not at all. `None` and `-` are standard output.
pub fn write<T>(path: Option<&Path>, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let Some(path) = path.filter(|path| !is_stdout(path)) else {
        return fill_stream(io::stdout(), &"standard output", fill);
    };
    let name = path.display();
    let named = |error: io::Error| Error::from(error).at(&name);
    // A device or a pipe cannot be replaced, and holds nothing to lose.
    if is_descriptor(path) || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fill_stream(File::options().append(true).open(path).map_err(named)?, &name, fill);
    }
    let target = destination(path);
    let draft = draft_beside(&target).map_err(named)?;
    let result = fill_stream(draft.as_file(), &name, fill)?;
    // A power cut must not take the old file before the new one is on the disk.
    if target.exists() {
        draft.as_file().sync_all().map_err(named)?;
    }
    draft.persist(target).map_err(|failure| named(failure.error))?;
    Ok(result)
}

pub fn is_stdout(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1"].map(Path::new).contains(&path)
}

/// Whether it names a stream that the shell opened, which may be a file that is being added to.
fn is_descriptor(path: &Path) -> bool {
    ["/dev/stderr", "/dev/fd"].iter().any(|stream| path.starts_with(stream))
}

/// The file that a path leads to, which need not exist yet. Through a link, it is the link's target.
fn destination(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| {
        let path = fs::read_link(path).map_or(path.to_owned(), |target| path.with_file_name(target));
        let resolved = fs::canonicalize(folder_of(&path)).ok().zip(path.file_name());
        resolved.map_or(path.clone(), |(folder, name)| folder.join(name))
    })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn fill_stream<T>(
    stream: impl Write,
    name: &dyn Display,
    fill: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let mut out = BufWriter::with_capacity(1 << 16, Named { stream, name });
    let result = fill(&mut out)?;
    out.flush()?;
    Ok(result)
}

fn draft_beside(target: &Path) -> io::Result<tempfile::NamedTempFile> {
    remove_drafts_on_interrupt();
    let mut drafts = drafts();
    let draft = tempfile::Builder::new()
        .prefix(".ghostball-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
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
    name: &'a dyn Display,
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
