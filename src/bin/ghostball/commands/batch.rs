use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use ghostball::{Batch, BatchFormat, BatchReport, Progress, Result};

use crate::shared::args::{RunArgs, ThreadArgs, load_scene};
use crate::shared::input::{self, Input};
use crate::shared::text::counted;
use crate::shared::{Status, audit, output, progress};

#[derive(clap::Args)]
pub struct Args {
    /// CSV of shots (speed,angle,tip), JSON Lines of whole scenes, or - for standard input
    file: PathBuf,
    /// The scene that CSV shots are played on [default: break]
    #[arg(long)]
    scene: Option<PathBuf>,
    /// Write to this file: CSV if its name ends in .csv, or else JSON Lines
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write CSV, whatever the name or on standard output
    #[arg(long)]
    csv: bool,
    /// Write JSON Lines, whatever the name
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// List every event, with the phase changes and the contacts under 5 mm/s
    #[arg(long)]
    all_events: bool,
    /// Check each outcome against the laws, and exit 1 on a breach
    #[arg(long)]
    audit: bool,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    args.threads.apply()?;
    let is_named_csv =
        args.out.as_ref().and_then(|out| out.extension()).is_some_and(|it| it.eq_ignore_ascii_case("csv"));
    let format =
        if args.csv || (is_named_csv && !args.json) { BatchFormat::Csv } else { BatchFormat::JsonLines };
    let mut batch = Batch::new().with_format(format).with_audit(args.audit);
    batch = batch.with_options(args.run.options()?.with_all_events(args.all_events));
    if let Some(scene) = &args.scene {
        batch = batch.with_scene(load_scene(scene)?);
    }
    output::refuse_clashes([Some(&args.file), args.scene.as_ref()], [args.out.as_ref()])?;

    let Input { name, reader, lines } = input::open(&args.file, io::stderr().is_terminal())?;
    let run = |progress: Progress, reader: Box<dyn Read>| {
        progress.expect(lines);
        output::write(args.out.as_deref(), |out| batch.with_progress(progress).run(reader, out))
    };
    let report =
        progress::watched(|progress| run(progress, reader)).map_err(|error| input::blame(error, &name))?;
    Ok(conclude(&report, &name))
}

fn conclude(report: &BatchReport, name: &str) -> Status {
    report.warnings().iter().for_each(|warning| output::warn(format_args!("{name}: {warning}")));
    let share = |count: u64| format!("{count} of {}", counted(report.rows(), "row"));
    if report.rows() == 0 {
        output::warn(format_args!("{name}: has no rows"));
    }
    if let Some(worst) = report.audit() {
        output::tell(audit::summary(worst));
    }
    if report.limited() > 0 {
        output::warn(format_args!("a limit ended {}", share(report.limited())));
    }
    if report.breaches() > 0 {
        output::tell(format_args!("{} failed the audit", share(report.breaches())));
    }
    match report.first_error() {
        Some(error) => {
            output::tell(format_args!("error: {name}: {error} ({} did not run)", share(report.bad_rows())));
            Status::BadInput
        }
        None if report.breaches() > 0 => Status::CheckFailed,
        None => Status::after_limits(report.limited()),
    }
}
