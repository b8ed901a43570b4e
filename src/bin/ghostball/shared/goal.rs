//! The flags that say what a shot is for.

use std::str::FromStr;

use ghostball::{Goal, Result, Scene, Study};

use super::args::{RunArgs, ThreadArgs};

#[derive(clap::Args)]
pub struct StudyArgs {
    /// Pot the ball with this number, or any [default: any pot, or the carom on a tring table]
    #[arg(long, value_name = "N|any", help_heading = "Goal")]
    pot: Option<Pot>,
    /// Count a pot only in the pocket with this id
    #[arg(long, value_name = "ID", help_heading = "Goal")]
    pocket: Option<String>,
    /// Score a carom, on a tring table
    #[arg(long, conflicts_with_all = ["pot", "pocket"], help_heading = "Goal")]
    carom: bool,
    /// Count a shot only if the cue ball stays up
    #[arg(long, help_heading = "Goal")]
    no_scratch: bool,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    threads: ThreadArgs,
}

#[derive(Clone)]
struct Pot(Goal);

impl FromStr for Pot {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        match text {
            "any" => Ok(Self(Goal::any_pot())),
            _ => text.parse().map(Goal::pot).map(Self).map_err(|_| "expected a ball's number, or any"),
        }
    }
}

impl StudyArgs {
    pub fn study(&self, scene: &Scene) -> Result<Study> {
        self.threads.apply()?;
        let mut goal = match &self.pot {
            Some(Pot(goal)) => goal.clone(),
            None if self.carom => Goal::carom(),
            None => Goal::score_on(scene.table()),
        };
        if let Some(pocket) = &self.pocket {
            goal = goal.in_pocket(pocket);
        }
        if self.no_scratch {
            goal = goal.without_scratch();
        }
        Ok(Study::new(scene, goal)?.with_options(self.run.options()?))
    }
}
