mod summary;

use std::io::Write;
use std::path::PathBuf;

use ghostball::{Audit, FRAME_RATE, Outcome, Result, Scene};
use serde::Serialize;

use crate::shared::args::{EngineArgs, RunArgs, SceneArgs};
use crate::shared::{Status, audit, output};

#[derive(clap::Args)]
pub struct Args {
    /// Print the outcome as JSON
    #[arg(long)]
    json: bool,
    /// List every event, with the phase changes and the contacts under 5 mm/s
    #[arg(long)]
    all_events: bool,
    /// Check the outcome against the laws, and exit 1 on a breach
    #[arg(long)]
    audit: bool,
    /// Write every ball's state at each frame to this CSV file
    #[arg(long, value_name = "FILE")]
    frames: Option<PathBuf>,
    /// Frames a second
    #[arg(long, value_name = "HZ", allow_hyphen_values = true, default_value_t = FRAME_RATE)]
    rate: f64,
    /// Draw a diagram of the shot
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Write a page that replays the shot offline
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    scene: SceneArgs,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

type Writer<'a> = &'a dyn Fn(&mut dyn Write) -> Result<()>;

#[derive(Serialize)]
struct Audited<'a> {
    #[serde(flatten)]
    outcome: &'a Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    audit: Option<&'a Audit>,
}

pub fn run(args: &Args) -> Result<Status> {
    let options = args.run.options()?.with_all_events(args.all_events);
    let (scene, files) = (args.scene.load()?, [&args.frames, &args.svg, &args.html].map(Option::as_ref));
    output::refuse_clashes([Some(args.scene.path())], files)?;
    if is_still(&scene) {
        output::warn("the scene has no shot and no ball moves; give one with --speed and --angle");
    }
    let outcome = args.engine.engine(&args.run)?.simulate(&scene, &options)?;
    let (frames, audit) = (outcome.frames(args.rate)?, args.audit.then(|| outcome.audit()).transpose()?);
    let write_frames = |out: &mut dyn Write| frames.clone().write_csv(out);
    let write_svg = |out: &mut dyn Write| Ok(out.write_all(outcome.to_svg()?.as_bytes())?);
    let write_html = |out: &mut dyn Write| Ok(out.write_all(outcome.to_html()?.as_bytes())?);
    let writers: [Writer; 3] = [&write_frames, &write_svg, &write_html];
    let named = files.into_iter().zip(writers).filter_map(|(path, writer)| Some((path?, writer)));
    // Standard output comes last, since its reader may leave early and so end the command.
    let (printed, saved): (Vec<_>, Vec<_>) = named.partition(|(path, _)| output::is_stdout(path));
    saved.iter().chain(&printed).try_for_each(|(path, writer)| output::write(Some(path), writer))?;

    let figures = audit.as_ref().map(audit::summary);
    if printed.is_empty() {
        let words = || [summary::of(&outcome)].into_iter().chain(figures).collect::<Vec<_>>().join("\n\n");
        output::report(args.json, &Audited { outcome: &outcome, audit: audit.as_ref() }, words)?;
    } else if let Some(figures) = figures {
        output::tell(figures);
    }
    Ok(if audit.is_some_and(|audit| !audit.passed()) { Status::CheckFailed } else { outcome.ended().into() })
}

fn is_still(scene: &Scene) -> bool {
    scene.shot().is_none()
        && scene.balls().iter().all(|ball| ball.velocity() == [0.0; 2] && ball.spin() == [0.0; 3])
}
