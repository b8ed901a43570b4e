//! How far results move with the stepped engine's step, and with the parting speed.
//!
//!     cargo run --release --example convergence

#[path = "../tests/support/families.rs"]
mod families;

use families::distance;
use ghostball::{Engine, Options, Outcome, Record, Scene, simulate};
use rayon::prelude::*;

fn main() {
    by_step();
    println!();
    by_parting_speed();
}

fn by_step() {
    let options = Options::new().with_record(Record::EndState);
    let scenes: Vec<Scene> = (0..200).map(families::two_ball_shot).collect();
    println!("steps a second   median (mm)   nine in ten (mm)");
    for rate in [30.0, 120.0, 480.0, 1920.0, 7680.0] {
        let stepped = |scene| Engine::Stepped(1.0 / rate).simulate(scene, &options).unwrap();
        let [median, most] = spread(&scenes, |scene| gap(&simulate(scene, &options), &stepped(scene)));
        println!("{rate:>14} {median:>13.3} {most:>18.3}");
    }
}

fn by_parting_speed() {
    let run = |scene: &Scene, parting_speed| {
        simulate(
            scene,
            &Options::new().with_record(Record::EndState).with_parting_speed(parting_speed).unwrap(),
        )
    };
    println!("workload   assisted   change                     median (mm)   nine in ten (mm)");
    for (name, workload) in [("break", families::break_shot as fn(_) -> _), ("open", families::open_shot)] {
        const SHOTS: u64 = 10_000;
        let assisted: Vec<Scene> =
            (0..SHOTS).map(workload).filter(|scene| run(scene, 1e-3).assisted_contacts() > 0).collect();
        let share = 100.0 * assisted.len() as f64 / SHOTS as f64;
        let report = |change: &str, gap: &(dyn Fn(&Scene) -> f64 + Sync)| {
            let [median, most] = spread(&assisted, gap);
            println!("{name:<8} {share:>9.1}%   {change:<26} {median:>11.4} {most:>18.4}");
        };
        for parting_speed in [1e-3, 1e-4] {
            let change = format!("parting {parting_speed:.0e} to 1e-5 m/s");
            report(&change, &|scene| gap(&run(scene, parting_speed), &run(scene, 1e-5)));
        }
        report("cue ball moved 1 nm", &|scene| gap(&run(scene, 1e-3), &run(&shifted(scene), 1e-3)));
    }
}

fn shifted(scene: &Scene) -> Scene {
    let mut balls = scene.balls().to_vec();
    let [x, z] = balls[0].position();
    balls[0] = balls[0].clone().with_position([x, z + 1e-9]);
    Scene::new(scene.table().clone(), balls).unwrap().with_shot(scene.shot().unwrap()).unwrap()
}

/// Millimetres between the two ends of the ball that differs most.
fn gap(a: &Outcome, b: &Outcome) -> f64 {
    let gaps = a.balls().iter().zip(b.balls()).map(|(a, b)| distance(a.position(), b.position()));
    1000.0 * gaps.fold(0.0, f64::max)
}

/// The median, and the figure that nine in ten stay under.
fn spread<'a>(scenes: &'a [Scene], measure: impl Fn(&'a Scene) -> f64 + Sync + Send) -> [f64; 2] {
    let mut figures: Vec<f64> = scenes.par_iter().map(measure).collect();
    figures.sort_by(f64::total_cmp);
    [5, 9].map(|tenths| figures[figures.len() * tenths / 10])
}
