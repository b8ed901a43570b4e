//! The `ghostball` command: a thin shell over the library's public API.

mod commands;
mod shared;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;
use ghostball::Error;

use shared::{Status, output};

/// An exact, event-driven billiards simulator.
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

const AFTER_HELP: &str = "Units are metres and seconds. Angles are degrees from +x towards +z.\n\
    Exit status: 0 done, 1 a check failed, 2 bad input, 3 a limit ended the run.";

fn main() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => cli.command.run(),
        Err(error) => Err(usage_error(&error)),
    };
    let status = match outcome {
        Ok(status) => status,
        // The reader has all that it wants, as `head` does.
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Status::Done,
        Err(error) => {
            output::tell(format_args!("error: {error}"));
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}

/// clap's message on one line, as all of ours are. A request for help is answered here.
fn usage_error(error: &clap::Error) -> Error {
    let text = error.to_string();
    let Some(message) = text.strip_prefix("error: ") else { error.exit() };
    let is_boilerplate = |part: &&str| part.starts_with("Usage:") || part.starts_with("For more");
    let on_one_line = |part: &str| part.split_whitespace().collect::<Vec<_>>().join(" ");
    let parts: Vec<_> = message.split("\n\n").filter(|part| !is_boilerplate(part)).map(on_one_line).collect();
    Error::Input(parts.join("; "))
}
