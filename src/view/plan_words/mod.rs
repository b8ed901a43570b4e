//! A plan as a coach would put it. Each figure is the chance of the very thing that is named beside it.

mod chance;
mod measures;
mod sequel;
mod stroke;
mod title;

use std::fmt::{self, Display};

use crate::english::counted;
use crate::model::{Decision, Part};
use crate::search::{Choice, Plan};
use measures::Measures;

impl Display for Plan {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.decision() {
            Some(Decision::Play) => writeln!(formatter, "There is a choice, and it is best to play on.\n")?,
            Some(other) => writeln!(
                formatter,
                "There is a choice, and it is best to {other} ({}). To play on:\n",
                other.name()
            )?,
            None => {}
        }
        for (rank, choice) in (1..).zip(self.shots()) {
            writeln!(formatter, "{rank}. {}", headline(choice))?;
            choice.details().iter().try_for_each(|line| writeln!(formatter, "   {line}"))?;
            writeln!(formatter)?;
        }
        formatter.write_str(&footnote(self).join("\n"))
    }
}

impl Display for Choice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}. {}", headline(self), self.details().join(" "))
    }
}

impl Choice {
    /// What the shot is for, such as "Bank the 3 into the top-left pocket".
    pub fn title(&self) -> String {
        title::of(self).0
    }

    /// The chance of just what the [`title`](Self::title) names.
    pub fn chance(&self) -> f64 {
        title::of(self).1.map_or(self.safe_share(), |count| self.share(count))
    }

    /// That chance in words, which claim no more than the samples show.
    pub(crate) fn figure(&self) -> String {
        match title::of(self).1 {
            Some(count) => chance::of_count(count, self.samples()),
            None => chance::of_estimate(self.safe_share(), self.samples()),
        }
    }

    /// How to play it, and what comes of it, a line each.
    pub(crate) fn details(&self) -> Vec<String> {
        stroke::sentences(self).chain(sequel::sentences(self)).collect()
    }
}

pub(super) fn headline(choice: &Choice) -> String {
    format!("{}: {}", choice.title(), choice.figure())
}

/// What the chances rest on, a line each.
pub(super) fn footnote(plan: &Plan) -> Vec<String> {
    let Some(best) = plan.shots().first() else {
        return vec![format!("Found no way to {}, in {}.", plan.goal, counted(plan.simulated(), "shot"))];
    };
    let samples = counted(best.samples(), "fresh stroke");
    let aim = match plan.ranks_by_winning {
        true => "The order is by the chance of winning the game, which is an estimate.".to_owned(),
        false => format!("The goal is to {}.", plan.goal),
    };
    let (noise, measures) = (plan.noise, Measures::of(best));
    let erring = Part::ALL.iter().filter(|&&part| noise.get(part) != 0.0);
    let errors: Vec<_> = erring.map(|&part| measures.deviation(part, noise.get(part))).collect();
    let errors = if errors.is_empty() { "none".to_owned() } else { errors.join(", ") };
    let growth = if noise.grows() { ", and more in a hard or awkward stroke" } else { "" };
    let doubt = (noise.doubt() != 0.0)
        .then(|| format!("The cloth and the cushions vary too, with a doubt of {}.", noise.doubt()));
    [format!("Each chance is from {samples}. {aim}"), format!("Errors: {errors}{growth}.")]
        .into_iter()
        .chain(doubt)
        .collect()
}
