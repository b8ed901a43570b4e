mod summary;

use std::path::PathBuf;

use ghostball::{FRAME_RATE, Result, Scene, simulate};

use crate::shared::args::{RunArgs, SceneArgs};
use crate::shared::{Status, output};

#[derive(clap::Args)]
pub struct Args {
    /// Print the outcome as JSON
    #[arg(long)]
    json: bool,
    /// List every event, with the phase changes and the contacts under 5 mm/s
    #[arg(long)]
    all_events: bool,
    /// Write every ball's state at each frame to this CSV file
    #[arg(long, value_name = "FILE")]
    frames: Option<PathBuf>,
    /// Frames a second
    #[arg(long, value_name = "HZ", allow_hyphen_values = true, default_value_t = FRAME_RATE)]
    rate: f64,
    #[command(flatten)]
    scene: SceneArgs,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    let options = args.run.options()?.with_all_events(args.all_events);
    let scene = args.scene.load()?;
    if is_still(&scene) {
        output::warn("the scene has no shot and no ball moves; give one with --speed and --angle");
    }
    let outcome = simulate(&scene, &options);
    let frames = outcome.frames(args.rate)?;
    if let Some(path) = &args.frames {
        output::write(Some(path), |out| frames.write_csv(out))?;
    }
    if !args.frames.as_deref().is_some_and(output::is_stdout) {
        output::print(if args.json { outcome.to_json() } else { summary::of(&outcome) })?;
    }
    Ok(outcome.ended().into())
}

fn is_still(scene: &Scene) -> bool {
    scene.shot().is_none()
        && scene.balls().iter().all(|ball| ball.velocity() == [0.0; 2] && ball.spin() == [0.0; 3])
}
