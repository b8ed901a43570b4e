use ghostball::Result;

use crate::shared::Status;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {}
    }
}
