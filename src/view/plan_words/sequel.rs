//! What comes of a shot.

use super::chance;
use super::measures::Measures;
use super::title::{is_safety, purpose};
use crate::english::{capitalised, counted, listed};
use crate::model::Rail;
use crate::model::game::Object;
use crate::record::EventKind;
use crate::search::{Choice, Intent, Route};
use crate::view::names::{self, one_ball};

/// A smaller chance goes unsaid.
const WORTH_A_WORD: f64 = 0.03;
/// A shot that misses this often is told with what a miss leaves.
const OFTEN: f64 = 0.25;
/// The most things that the cue ball's route names, and the most balls of a pattern after the next.
const MOST_TURNS: usize = 4;
const MOST_BALLS: usize = 3;

/// A line each.
pub(super) fn sentences(choice: &Choice) -> impl Iterator<Item = String> {
    let is_foreseen = !choice.is_left_to_luck();
    // After a hard break, no two strokes leave the same table.
    let is_smash = choice.scene().game().is_some_and(|game| game.is_break() && game.about().breaks_hard);
    let pattern = pattern(choice).filter(|_| purpose(choice) == Intent::Score);
    let foreseen = [meant_ball(choice), route(choice), pattern];
    foreseen.into_iter().filter(move |_| is_foreseen && !is_smash).chain([chances(choice)]).flatten()
}

/// Where the ball to hit lies, if others look the same.
fn meant_ball(choice: &Choice) -> Option<String> {
    let ball = choice.scene().ball(choice.meant_ball()?)?;
    let place = Measures::of(choice).point(ball.position().into(), 2);
    Some(capitalised(&format!("{} is the one at {place}.", one_ball(choice.scene(), ball.number()))))
}

impl Choice {
    /// The ball to hit, if others look the same.
    pub(in crate::view) fn meant_ball(&self) -> Option<u32> {
        self.outcome().first_ball().filter(|&ball| names::has_twin(self.scene(), ball))
    }
}

fn route(choice: &Choice) -> Option<String> {
    let (scene, outcome, struck) = (choice.scene(), choice.outcome(), choice.shot().ball());
    let after_hit = outcome.events.get(outcome.tally.first_hit.map_or(0, |hit| hit.events)..)?;
    let turns = after_hit.iter().filter_map(|event| match event.kind {
        EventKind::Cushioned { ball, rail: Rail::Jaw, .. } if ball == struck => Some("a jaw".to_owned()),
        EventKind::Cushioned { ball, rail, .. } if ball == struck => Some(names::rail(rail)),
        EventKind::Collided { a, b, .. } if a == struck => Some(one_ball(scene, b)),
        EventKind::Collided { a, b, .. } if b == struck => Some(one_ball(scene, a)),
        _ => None,
    });
    let mut turns: Vec<_> = turns.collect();
    turns.dedup();
    if turns.len() > MOST_TURNS + 1 {
        let more = turns.split_off(MOST_TURNS).len();
        turns.push(counted(more as u64, "more turn"));
    }
    let way = if turns.is_empty() { String::new() } else { format!("goes by {}, and ", listed(&turns)) };
    let stop = outcome.ball(struck).filter(|it| !outcome.scratched() && !outcome.flew_off(it))?.position();
    let place = Measures::of(choice).point(stop.into(), 2);
    Some(capitalised(&format!("{} {way}stops at {place}.", names::ball(scene, struck))))
}

fn pattern(choice: &Choice) -> Option<String> {
    let scene = choice.scene();
    let named = |balls: &mut dyn Iterator<Item = u32>| {
        listed(&balls.map(|it| one_ball(scene, it)).collect::<Vec<_>>())
    };
    let freed = (!choice.breaks_out().is_empty())
        .then(|| format!("It is meant to break out {}.", named(&mut choice.breaks_out().iter().copied())));
    let next = choice.next_ball().zip(choice.next_pocket());
    let next = next.map(|(ball, pocket)| {
        let by = match choice.next_route() {
            None | Some(Route::Direct) => String::new(),
            Some(Route::Combination) => ", by a combination or a carom".to_owned(),
            Some(route) => format!(", by a {}", route.name()),
        };
        format!("Next: {} in {}{by}.", one_ball(scene, ball), names::pocket(scene, pocket))
    });
    let later = choice.pattern().get(1..).filter(|later| !later.is_empty());
    let later =
        later.map(|later| format!("Then {}.", named(&mut later.iter().take(MOST_BALLS).map(|it| it.0))));
    let has_key = scene.game().is_some_and(|game| game.about().object == Object::Group);
    let key = choice.pattern().last_chunk().filter(|_| has_key).map(|[(key, _), (last, _)]| {
        format!("Save {} as the key ball for {}.", one_ball(scene, *key), one_ball(scene, *last))
    });
    joined([freed, next, later, key])
}

fn chances(choice: &Choice) -> Option<String> {
    let counts = choice.counts;
    let told =
        |count: u64| (choice.share(count) >= WORTH_A_WORD).then(|| chance::of_count(count, counts.samples));
    let score = if choice.scene().game().is_some_and(|game| game.is_caroms()) { "carom" } else { "pot" };
    let meaning = is_safety(choice).then(|| format!("Safe means a legal shot that leaves no easy {score}."));
    let misses = counts.samples - counts.successes;
    let safe = counts.safe / misses as f64;
    let is_two_way = purpose(choice) == Intent::Score && choice.share(misses) > OFTEN && safe > 0.5;
    let two_way = is_two_way
        .then(|| format!("A miss leaves no easy {score} {} of the time.", chance::of_estimate(safe, misses)));
    let may_fluke =
        purpose(choice) == Intent::Safety || (choice.intent == Intent::Score && !choice.is_left_to_luck());
    let any = told(counts.successes - counts.as_told).filter(|_| may_fluke).and(told(counts.successes));
    let any = any.map(|chance| format!("With flukes, it scores {chance} of the time."));
    let wins = told(counts.wins).map(|chance| format!("It wins the game at once {chance} of the time."));
    let fault = if choice.scene().game().is_some() { "foul" } else { "scratch" };
    let risk = told(counts.fouls).filter(|_| choice.intent != Intent::Foul);
    let risk = risk.map(|chance| format!("Risk of a {fault}: {chance}."));
    let game = choice
        .game_probability()
        .map(|it| format!("Chance of winning the game: {}.", chance::of_estimate(it, counts.samples)));
    joined([meaning, any, two_way, wins, risk, game])
}

fn joined<const N: usize>(sentences: [Option<String>; N]) -> Option<String> {
    sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}
