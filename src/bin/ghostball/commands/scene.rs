use ghostball::Result;

use crate::shared::args::SceneArgs;
use crate::shared::{Status, output};

#[derive(clap::Args)]
pub struct Args {
    /// Accepted for symmetry: a scene is always JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    scene: SceneArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    output::print(args.scene.load()?.to_json().trim_end())?;
    Ok(Status::Done)
}
