//! Fits the numbers of `src/vision/weights.rs`, and prints that file.
//!
//! `cargo run --release --example photo_weights -- [LABELS.jsonl SOURCE...] | rustfmt > weights.rs`
//!
//! It learns from drawn tables, and from the named sources of a list of real pictures, as in docs/photo.md. On standard
//! error it says how each source is read by weights that were fitted without it.

#[path = "../tests/support/photos/mod.rs"]
mod photos;

use std::error::Error;

use ghostball::Image;
use ghostball::photo_weights::{Specimen, Weights, specimens};
use nalgebra::{DMatrix, DVector};
use photos::retouch::Retouch;
use photos::{Label, Labelled, drawn};

/// Of assorted tables, and of those with linings. `photo_accuracy` and the tests use other seeds.
const ASSORTED: std::ops::Range<u64> = 1000..1070;
const LINED: std::ops::Range<u64> = 1100..1120;
/// What is kept and dropped depends on the weights, so the discs are gathered again with each round's.
const ROUNDS: usize = 3;
/// The first weights in the first round, with the rest at 0: a disc is a ball if edges follow half its outline.
const START: [f32; 2] = [-5.0, 10.0];
/// The penalty on a weight's square. It keeps them small, which is what carries to another venue.
const RIDGE: f64 = 0.5;
/// How many discs of drawn or retouched pictures one of a real picture counts for.
const REAL: f64 = 2.0;
/// The share of labels that are wrong, or that no picture could bear out. Such a case has little say.
const MISLABELLED: f64 = 0.02;

struct Case<'a> {
    source: &'a str,
    features: Vec<f32>,
    is_yes: bool,
    worth: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut pictures = arguments.first().map_or(Ok(Vec::new()), |path| photos::listed(path.as_ref()))?;
    pictures.retain(|picture| arguments.contains(&picture.source));
    pictures.extend(ASSORTED.map(drawn::assorted).chain(LINED.map(drawn::lined)));
    let (balls, stripes) = cases(&pictures);
    let weights = [&balls, &stripes[0], &stripes[1]].map(|cases| regression(&Vec::from_iter(cases)));
    print!("{}", rewritten(include_str!("../src/vision/weights.rs"), &weights.concat()));
    arguments.iter().skip(1).for_each(|source| leave_out(source, &pictures, &balls));
    Ok(())
}

/// Those of whether a disc is a ball, and of whether a ball is each kind of stripe.
fn cases(pictures: &[Labelled]) -> (Vec<Case<'_>>, [Vec<Case<'_>>; 2]) {
    let mut weights: Weights = std::array::from_fn(|index| START.get(index).copied().unwrap_or(0.0));
    let (mut balls, mut stripes) = (Vec::new(), [vec![], vec![]]);
    for round in 0..ROUNDS {
        // The first round's discs are too unlike those that good weights meet.
        balls.retain(|_| round > 1);
        stripes.iter_mut().for_each(Vec::clear);
        for (seed, picture) in (1000 * round..).zip(pictures) {
            let (source, is_real) = (&*picture.source, picture.source != drawn::SOURCE);
            let retouches = Retouch::ALL.iter().cycle().skip(seed + 2 * round).take(2 * usize::from(is_real));
            let own = (picture.image.clone(), if is_real { REAL } else { 1.0 });
            for (image, worth) in retouches.map(|it| (it.of(&picture.image), 1.0)).chain([own]) {
                let case =
                    |features: &[f32], is_yes| Case { source, features: features.to_vec(), is_yes, worth };
                for (disc, label) in judged(picture, &image, seed, weights) {
                    balls.push(case(&disc.ball, label.is_some()));
                    let Some((signs, is_striped)) =
                        disc.stripe.zip(label.and_then(|it| it.kind.is_striped()))
                    else {
                        continue;
                    };
                    // No label says what colour a stripe's caps are, so they are whichever there is more of.
                    for caps in (0..2).filter(|&caps| !is_striped || signs[caps][1] >= signs[1 - caps][1]) {
                        stripes[caps].push(case(&signs[caps], is_striped));
                    }
                }
            }
        }
        weights.copy_from_slice(&regression(&Vec::from_iter(&balls)));
    }
    (balls, stripes)
}

/// Each disc, with its label. One that was dropped has only a label that none that was kept has.
fn judged<'a>(
    picture: &'a Labelled,
    image: &Image,
    seed: usize,
    weights: Weights,
) -> Vec<(Specimen, Option<&'a Label>)> {
    let discs = specimens(&picture.reader(seed as u64), image, weights).unwrap_or_default();
    let (kept, dropped): (Vec<_>, Vec<_>) = discs.into_iter().partition(Specimen::is_kept);
    let [taken, left] =
        [&kept, &dropped].map(|discs| picture.matches(&discs.iter().map(|it| it.pixel).collect::<Vec<_>>()));
    let is_free = |label: &&Label| !taken.iter().flatten().any(|it| it.pixel == label.pixel);
    let labels: Vec<_> = taken.iter().copied().chain(left.into_iter().map(|it| it.filter(is_free))).collect();
    kept.into_iter().chain(dropped).zip(labels).collect()
}

fn leave_out(source: &str, pictures: &[Labelled], cases: &[Case]) {
    let weights = regression(&cases.iter().filter(|it| it.source != source).collect::<Vec<_>>());
    let weights = weights.try_into().expect("a weight for each feature");
    let (mut labels, mut kept, mut right) = (0, 0, 0);
    for (seed, picture) in pictures.iter().filter(|it| it.source == source).enumerate() {
        labels += picture.balls.len();
        for (_, label) in judged(picture, &picture.image, seed, weights).iter().filter(|it| it.0.is_kept()) {
            (kept, right) = (kept + 1, right + usize::from(label.is_some()));
        }
    }
    eprintln!("{source}, left out: found {right} of {labels} balls, and {} with no label", kept - right);
}

/// Logistic regression by Newton's method. The first feature is the constant, whose weight is free.
fn regression(cases: &[&Case]) -> Vec<f32> {
    let count = cases[0].features.len();
    let ridge = DMatrix::from_fn(count, count, |row, column| RIDGE * f64::from(row == column && row > 0));
    let mut weights = DVector::zeros(count);
    for _ in 0..40 {
        let (mut gradient, mut curvature) = (&ridge * &weights, ridge.clone());
        for Case { features, is_yes, worth, .. } in cases {
            let features = DVector::from_iterator(count, features.iter().copied().map(f64::from));
            let chance = 1.0 / (1.0 + libm::exp(-weights.dot(&features)));
            let agreement = if *is_yes { chance } else { 1.0 - chance };
            let say = worth * agreement / (agreement + MISLABELLED);
            gradient.axpy(say * (chance - f64::from(*is_yes)), &features, 1.0);
            curvature.ger(say * chance * (1.0 - chance), &features, &features, 1.0);
        }
        weights -= curvature.cholesky().expect("the ridge makes it positive").solve(&gradient);
    }
    weights.iter().map(|&weight| weight as f32).collect()
}

/// The file, with these in place of the numbers that begin its lines.
fn rewritten(file: &str, weights: &[f32]) -> String {
    let mut weights = weights.iter();
    let line = |line: &str| match line.split_once(',') {
        Some((number, name)) if number.trim().parse::<f32>().is_ok() => {
            format!("    {:.2}, {}\n", weights.next().expect("a weight for each line"), name.trim())
        }
        _ => format!("{line}\n"),
    };
    file.lines().map(line).collect()
}
