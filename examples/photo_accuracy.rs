//! Measures how well photos are read: drawn ones, or each source of a list of real ones, as in docs/photo.md.
//!
//! `cargo run --release --example photo_accuracy -- [LABELS.jsonl]`

#[path = "../tests/support/photos/mod.rs"]
mod photos;

use std::collections::BTreeMap;
use std::error::Error;

use photos::Score;
use photos::drawn::{self, View};

const SEEDS: std::ops::Range<u64> = 2000..2070;

fn main() -> Result<(), Box<dyn Error>> {
    let mut scores: BTreeMap<String, Score> = BTreeMap::new();
    match std::env::args_os().nth(1) {
        Some(path) => photos::listed(path.as_ref())?
            .iter()
            .for_each(|it| scores.entry(it.source.clone()).or_default().add(it)),
        None => SEEDS.for_each(|seed| {
            let kind =
                if drawn::is_rack(seed) { "Racks".to_owned() } else { format!("{:?}", View::of(seed)) };
            scores.entry(kind).or_default().add(&drawn::assorted(seed))
        }),
    }
    scores.iter().for_each(|(source, score)| println!("{source}: {score}"));
    println!("All: {}", scores.values().fold(Score::default(), Score::plus));
    Ok(())
}
