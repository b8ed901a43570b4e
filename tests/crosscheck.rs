//! Judging stepped engines: no false alarms, and each planted fault under its own rule.

#[path = "support/families.rs"]
mod families;
#[path = "support/game.rs"]
mod game;
#[path = "support/scenes.rs"]
mod scenes;

use std::collections::BTreeSet;

use families::{FAMILIES, break_shot, firm_shots, open_shot, two_ball_shot};
use game::{Bug, Game, Snap};
use ghostball::{Ball, Crosscheck, Engine, Options, PoolTable, Rule, Scene, Shot};
use rayon::prelude::*;
use scenes::pot;

const STEP: f64 = 1.0 / 120.0;

type Print = fn(f64) -> String;
const FULL: Print = |number| number.to_string();
const SINGLE: Print = |number| (number as f32).to_string();
const SIX_DECIMALS: Print = |number| format!("{number:.6}");

fn judge(scene: &Scene, trace: &str) -> Crosscheck {
    Crosscheck::of_trace(scene, &Options::new(), STEP, trace.as_bytes()).unwrap()
}

fn our_trace(scene: &Scene, rate: f64) -> String {
    let mut csv = Vec::new();
    Engine::Stepped(STEP)
        .simulate(scene, &Options::new())
        .unwrap()
        .frames(rate)
        .unwrap()
        .write_csv(&mut csv)
        .unwrap();
    String::from_utf8(csv).unwrap()
}

fn edited(trace: &str, edit: impl Fn(&mut Vec<String>)) -> String {
    let rows = trace.lines().map(|line| {
        let mut cells: Vec<String> = line.split(',').map(String::from).collect();
        edit(&mut cells);
        cells.join(",") + "\n"
    });
    rows.collect()
}

fn reprinted(trace: &str, print: Print) -> String {
    edited(trace, |cells| {
        for place in [1, 4, 5, 6, 7, 8, 9, 10] {
            cells[place] = cells[place].parse().map_or(cells[place].clone(), print);
        }
    })
}

fn on(table: PoolTable, scene: &Scene) -> Scene {
    Scene::new(table, scene.balls().to_vec()).unwrap().with_shot(scene.shot().unwrap()).unwrap()
}

fn rules(check: &Crosscheck) -> BTreeSet<Rule> {
    check.findings().iter().map(|finding| finding.rule()).collect()
}

fn assert_no_false_alarms(open_shots: u64, breaks: u64) {
    let shots = (0..open_shots).map(|seed| ("open", seed, open_shot(seed)));
    let shots: Vec<_> = shots.chain((0..breaks).map(|seed| ("break", seed, break_shot(seed)))).collect();
    let alarms = shots.par_iter().flat_map_iter(|(kind, seed, scene)| {
        let (ours, slow) = (our_trace(scene, 120.0), our_trace(scene, 30.0));
        let snap = [Snap::FiveSevenths, Snap::AndRoll, Snap::SpinFollows][*seed as usize % 3];
        let other = Game { snap, is_single: seed % 2 == 1, ..Game::default() };
        let traces = [
            ("as f32", reprinted(&ours, SINGLE)),
            ("to six decimals", reprinted(&ours, SIX_DECIMALS)),
            ("at 30 fps to six decimals", reprinted(&slow, SIX_DECIMALS)),
            ("in full", ours),
            ("at 30 fps", slow),
            ("from another engine", other.trace(scene, 1, FULL)),
            (
                "from another engine at 60 fps to three decimals",
                other.trace(scene, 2, |number| format!("{number:.3}")),
            ),
            ("from another engine at 30 fps", other.trace(scene, 4, SIX_DECIMALS)),
        ];
        traces.into_iter().filter_map(move |(how, trace)| {
            judge(scene, &trace).findings().first().map(|finding| format!("{kind} {seed} {how}: {finding:?}"))
        })
    });
    assert_eq!(alarms.collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn correct_engines_raise_no_alarm() {
    assert_no_false_alarms(24, 6);
}

#[test]
#[ignore = "takes many minutes without --release"]
fn correct_engines_raise_no_alarm_on_1_200_shots() {
    assert_no_false_alarms(1000, 200);
}

#[test]
fn our_stepped_engine_agrees_on_hard_scenes_and_at_any_step() {
    let cases: Vec<_> = FAMILIES.iter().flat_map(|family| (0..12).map(move |seed| (family, seed))).collect();
    let alarms = cases.par_iter().filter_map(|&(family, seed)| {
        let (scene, step) = (family.scene(seed), [STEP, 1.0 / 60.0, 1.0 / 500.0][seed as usize % 3]);
        let options = Options::new().with_max_time(5.0).unwrap().with_max_events(20_000).unwrap();
        let is_pool = !scene.table().pockets().is_empty();
        let check = is_pool.then(|| Crosscheck::of_stepped(&scene, &options, step).unwrap())?;
        check.findings().first().map(|finding| format!("{} {seed}: {finding:?}", family.name))
    });
    assert_eq!(alarms.collect::<Vec<_>>().join("\n"), "");
}

/// The checks of a faulty game on a few firm shots and breaks, logged at 120 and at 30 fps.
fn checks_of(game: Game, table: &PoolTable) -> Vec<Crosscheck> {
    let scenes: Vec<_> = firm_shots().take(6).chain((0..2).map(break_shot)).collect();
    let both = |scene: &Scene| {
        [1, 4].map(|every| judge(scene, &game.trace(&on(table.clone(), scene), every, SIX_DECIMALS)))
    };
    scenes.par_iter().flat_map_iter(both).collect()
}

#[test]
fn a_prop_that_is_off_by_a_tenth_is_named_with_its_value() {
    type Setter = fn(PoolTable, f64) -> PoolTable;
    let props: [(Rule, Setter, &[f64]); 4] = [
        (Rule::Slide, PoolTable::with_slide, &[0.18, 0.22]),
        (Rule::Roll, PoolTable::with_roll, &[0.009, 0.011]),
        (Rule::Ball, PoolTable::with_ball_restitution, &[0.855]),
        (Rule::Cushion, PoolTable::with_cushion_restitution, &[0.675, 0.825]),
    ];
    for (rule, set, values) in props {
        for &value in values {
            for check in checks_of(Game::default(), &set(PoolTable::new(), value)) {
                assert_eq!(rules(&check), [rule].into(), "{value}: {:?}", check.findings());
                let implied = check.findings().iter().find_map(|finding| finding.implied()).unwrap();
                assert!((implied / value - 1.0).abs() < 0.02, "{rule:?} {value}: {implied}");
            }
        }
    }
}

#[test]
fn each_planted_bug_is_caught_under_its_rule() {
    let bugs: [(Bug, &[Rule], &str); 4] = [
        (Bug::FrictionAgainstVelocity, &[Rule::Slide], "against the velocity"),
        (Bug::RailChangesNoSpin, &[Rule::Cushion], "changes no spin"),
        (Bug::NoTimeOfImpact, &[Rule::Overlap, Rule::Ball, Rule::Cushion], "mm"),
        (Bug::BallsPassThrough, &[Rule::Overlap, Rule::Ball], "Ball_"),
    ];
    for (bug, allowed, words) in bugs {
        for check in checks_of(Game { bug, ..Game::default() }, &PoolTable::new()) {
            let findings = check.findings();
            assert!(
                findings.iter().all(|finding| allowed.contains(&finding.rule())),
                "{bug:?}: {findings:?}"
            );
            assert!(
                findings.iter().any(|finding| finding.message().contains(words)),
                "{bug:?}: {findings:?}"
            );
        }
    }
}

#[test]
fn a_missed_pocket_is_caught_even_between_rows() {
    for every in [1, 4, 30] {
        let check =
            judge(&pot(), &Game { bug: Bug::PocketsIgnored, ..Game::default() }.trace(&pot(), every, FULL));
        assert_eq!(check.agrees(), every == 30, "{every}");
        assert!(rules(&check).is_subset(&[Rule::Pocket].into()));
        assert_ne!(check.drops()[0], check.drops()[1]);
    }
    let side = Scene::new(PoolTable::new(), [Ball::new(0, [0.0, 0.0])])
        .unwrap()
        .with_shot(Shot::new(4.0, 90.0))
        .unwrap();
    let trace = Game { bug: Bug::PocketsIgnored, ..Game::default() }.trace(&side, 8, FULL);
    let first = judge(&side, &trace).findings()[0].clone();
    assert_eq!((first.rule(), first.frame()), (Rule::Pocket, 3));
}

#[test]
fn a_ball_that_vanishes_or_jumps_is_caught_at_its_frame() {
    let trace = our_trace(&pot(), 120.0);
    let from_frame_20 =
        |cells: &[String]| cells[0].parse::<u32>().is_ok_and(|frame| frame >= 20) && cells[3] == "1";
    let vanished = edited(&trace, |cells| {
        cells[11] = if from_frame_20(cells) { "potted".into() } else { cells[11].clone() }
    });
    let moved = edited(&trace, |cells| {
        cells[5] = if from_frame_20(cells) { "0.301".into() } else { cells[5].clone() }
    });
    for (trace, rule) in [(vanished, Rule::Pocket), (moved, Rule::Roll)] {
        let first = judge(&pot(), &trace).findings()[0].clone();
        assert_eq!((first.frame(), first.ball(), first.rule()), (20, 1, rule));
    }
}

#[test]
fn a_game_may_log_pots_and_time_in_its_own_way() {
    let trace = our_trace(&pot(), 120.0);
    let without_potted: String =
        trace.lines().filter(|row| !row.ends_with("potted")).map(|row| format!("{row}\n")).collect();
    let without_state = edited(&trace, |cells| drop(cells.pop()));
    // At 144 fps most frames hold one step, and some none.
    let (header, rows) = (trace.lines().next().unwrap(), trace.lines().skip(1).collect::<Vec<_>>());
    let at_144 = (0..rows.len() / 2 * 144 / 120).flat_map(|frame| {
        let step = frame * 120 / 144;
        rows[2 * step..][..2].iter().map(move |row| {
            format!("{frame},{},{}\n", frame as f64 / 144.0, row.splitn(3, ',').nth(2).unwrap())
        })
    });
    for trace in [without_potted, without_state, format!("{header}\n{}", at_144.collect::<String>())] {
        let check = judge(&pot(), &trace);
        assert_eq!(check.findings(), []);
        assert_eq!(check.drops(), [[1], [1]]);
    }
}

#[test]
fn positions_alone_get_the_whole_shot_comparison_and_a_note() {
    let check = judge(&pot(), &edited(&our_trace(&pot(), 30.0), |cells| cells.truncate(6)));
    assert_eq!((check.agrees(), check.checked_steps(), check.drops()), (true, 0, [&[1][..]; 2]));
    assert!(check.notes()[0].contains("needs velocities and spin"));
    assert!((0.002..0.1).contains(&check.drift().last().unwrap().distance()));
}

#[test]
fn the_whole_shot_comparison_tells_a_plain_shot_from_a_break() {
    let plain = Crosscheck::of_stepped(&pot(), &Options::new(), STEP).unwrap();
    assert_eq!((plain.first_difference(), plain.open_steps()), (None, 0));
    let rack = Crosscheck::of_stepped(&break_shot(0), &Options::new(), STEP).unwrap();
    assert!(rack.agrees() && rack.open_steps() > 0 && rack.first_difference().is_some());
    assert!(rack.parted().unwrap().distance() > 0.028575);
}

#[test]
fn a_trace_stands_in_for_a_shot_that_the_scene_lacks() {
    let scene = two_ball_shot(3);
    let check =
        judge(&Scene::new(PoolTable::new(), scene.balls().to_vec()).unwrap(), &our_trace(&scene, 60.0));
    assert!(check.agrees() && check.notes()[0].contains("drift is from frame 0"));
    assert!(check.drift()[10].distance() < 0.005);
}

#[test]
fn a_game_that_runs_at_the_wrong_pace_does_not_pass() {
    for (steps_per_frame, claimed, pace) in
        [(2, 1.0, "2.00"), (1, 2.0, "0.50"), (5, 4.0, "1.25"), (1, 1.4, "0.71")]
    {
        let retimed = edited(&our_trace(&pot(), 120.0 / f64::from(steps_per_frame)), |cells| {
            cells[1] =
                cells[0].parse().map_or("t".to_owned(), |frame: f64| (frame * claimed * STEP).to_string());
        });
        let check = Crosscheck::of_trace(&pot(), &Options::new(), STEP, retimed.as_bytes());
        scenes::assert_refused(check, &format!("runs at {pace} times the pace"));
    }
}
