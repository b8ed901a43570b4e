use ghostball::{Error, Result};

use crate::shared::Status;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> Result<Status> {
    Err(Error::Input("this command is not built yet".to_owned()))
}
