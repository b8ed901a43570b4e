//! What a shot is called.

use crate::english::capitalised;
use crate::record::EventKind;
use crate::search::{Choice, Intent, Route};
use crate::view::names::{self, one_ball};

const SELDOM_SAFE: f64 = 0.15;
const SELDOM_POTS: f64 = 0.04;

/// The title, and how many of the samples did what it says. A safety has no count, but an estimate.
pub(super) fn of(choice: &Choice) -> (String, Option<u64>) {
    let (scene, counts, first) = (choice.scene(), choice.counts, choice.outcome().first_ball());
    let off = first.map_or(String::new(), |ball| format!(" off {}", one_ball(scene, ball)));
    let legal = counts.samples - counts.fouls - counts.limited.min(counts.samples - counts.fouls);
    let (title, count) = match purpose(choice) {
        Intent::Score => score(choice),
        Intent::Safety if scene.game().is_some_and(|it| it.free_shot()) => {
            (format!("Use the free shot{off}"), legal)
        }
        Intent::Safety if is_safety(choice) => return (format!("Play safe{off}"), None),
        Intent::PushOut => ("Push out".to_owned(), legal),
        Intent::Foul if choice.outcome().ruling().is_some_and(|it| it.foul().is_some()) => {
            ("Give up a foul".to_owned(), counts.fouls)
        }
        Intent::Safety | Intent::Foul => (format!("Play{off} without a foul"), legal),
    };
    (title, Some(count))
}

/// A pot that nearly always misses was chosen for what it leaves.
pub(super) fn purpose(choice: &Choice) -> Intent {
    let is_in_play = choice.goal.is_none() && choice.scene().game().is_some_and(|it| !it.is_break());
    let is_token = is_in_play && choice.pocket().is_some() && choice.probability() < SELDOM_POTS;
    if is_token { Intent::Safety } else { choice.intent }
}

/// Whether it is told as one. A stroke that nearly always leaves a pot is played only for the hit.
pub(super) fn is_safety(choice: &Choice) -> bool {
    let is_free = choice.scene().game().is_some_and(|it| it.free_shot());
    purpose(choice) == Intent::Safety && !is_free && choice.safe_share() >= SELDOM_SAFE
}

fn score(choice: &Choice) -> (String, u64) {
    let (scene, outcome) = (choice.scene(), choice.outcome());
    let ball = |number: Option<u32>| number.map_or("no ball".to_owned(), |number| one_ball(scene, number));
    let (first, is_break) = (ball(outcome.first_ball()), scene.game().is_some_and(|game| game.is_break()));
    if choice.is_left_to_luck() {
        let title = match &choice.goal {
            Some(goal) => capitalised(&goal.to_string()),
            None if choice.pocket().is_none() => "Carom off either ball".to_owned(),
            None if is_break => format!("Break off {first}, for whatever drops"),
            None => format!("Hit {first} for whatever drops"),
        };
        return (title, choice.counts.successes);
    }
    let action = match choice.pocket().map(|pocket| names::pocket(scene, pocket)) {
        None => format!("Carom from {first} to {}", ball(outcome.tally.second_hit.map(|hit| hit.ball))),
        Some(pocket) if is_break => format!("Break off {first}, for {} in {pocket}", ball(choice.ball())),
        Some(pocket) => pot(choice, &first, &ball(choice.ball()), &pocket),
    };
    let zone =
        if choice.goal.as_ref().is_some_and(|goal| goal.has_zone()) { ", and stop in the zone" } else { "" };
    (action + zone, choice.counts.as_told)
}

fn pot(choice: &Choice, first: &str, potted: &str, pocket: &str) -> String {
    let (struck, met) = (choice.shot().ball(), meetings(choice));
    let kisses = met.iter().filter(|&&other| other == struck).count();
    let is_hit_first = choice.outcome().first_ball() == choice.ball();
    let is_direct_hit = choice.outcome().tally.first_hit.is_some_and(|hit| hit.cushions == 0);
    match choice.route() {
        _ if is_hit_first && kisses > 1 => format!("Pot {potted} in {pocket} by a double kiss"),
        Some(Route::Bank) => format!("Bank {potted} into {pocket}"),
        Some(Route::Kick) if !is_direct_hit => format!("Kick {potted} into {pocket}"),
        Some(Route::Combination) if is_hit_first => {
            let other = met.iter().find(|&&other| other != struck);
            let off = other.map(|&other| format!(" off {}", one_ball(choice.scene(), other)));
            format!("Send {potted}{} into {pocket}", off.unwrap_or_default())
        }
        Some(Route::Combination) if met.first() == Some(&struck) => {
            format!("Carom off {first} to pot {potted} in {pocket}")
        }
        Some(Route::Combination) => format!("Play a combination from {first} to pot {potted} in {pocket}"),
        _ => format!("Pot {potted} in {pocket}"),
    }
}

/// The balls that the potted one meets, in order.
fn meetings(choice: &Choice) -> Vec<u32> {
    let met = choice.outcome().events.iter().filter_map(|event| match event.kind {
        EventKind::Collided { a, b, .. } if Some(a) == choice.ball() => Some(b),
        EventKind::Collided { a, b, .. } if Some(b) == choice.ball() => Some(a),
        _ => None,
    });
    met.collect()
}
