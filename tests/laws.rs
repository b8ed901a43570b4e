//! Closed forms, and the rules for scratches, limits and frames.

#[path = "support/scenes.rs"]
mod scenes;

use ghostball::{Ball, Ended, EventKind, Options, Outcome, PoolTable, Scene, Shot, State, simulate};
use scenes::{RADIUS, assert_near, assert_refused, pot, run, scene};

fn open_cloth() -> PoolTable {
    PoolTable::new().with_cushions(false).with_pockets([])
}

/// The velocity with which a ball starts its first path in this state after time `from`.
fn velocity_as(outcome: &Outcome, ball: u32, state: State, from: f64) -> [f64; 2] {
    outcome.paths(ball).find(|path| path.state() == state && path.start() >= from).unwrap().velocity()
}

fn first_event_time(outcome: &Outcome) -> f64 {
    outcome.events().next().unwrap().time()
}

#[test]
fn a_ball_hit_in_the_centre_rolls_at_five_sevenths() {
    let outcome = run(&scene(open_cloth(), &[[0.0, 0.0]], Shot::new(2.1, 0.0)));
    let (slide, roll) = (2.0 * 2.1 / (7.0 * 0.2 * 9.81), 1.5 / (0.01 * 9.81));
    assert_near(velocity_as(&outcome, 0, State::Rolling, 0.0)[0], 1.5, 1e-15);
    assert_near(outcome.duration(), slide + roll, 1e-13);
    assert_near(outcome.balls()[0].position()[0], 1.8 * slide + 0.75 * roll, 1e-13);
    assert_eq!(outcome.balls()[0].state(), State::OffBed);
}

#[test]
fn elastic_balls_part_at_a_right_angle() {
    for offset in [0.2, 1.0, 1.9] {
        let points = [[0.0, 0.0], [0.3, offset * RADIUS]];
        let outcome = run(&scene(open_cloth().with_ball_restitution(1.0), &points, Shot::new(3.0, 0.0)));
        let [cue, object] = [0, 1].map(|ball| velocity_as(&outcome, ball, State::Sliding, 0.01));
        assert_near(cue[0] * object[0] + cue[1] * object[1], 0.0, 1e-14);
    }
}

#[test]
fn a_rolling_half_ball_hit_deflects_33_67_degrees() {
    let (points, shot) = ([[0.0, 0.0], [0.3, -RADIUS]], Shot::new(2.0, 0.0).with_tip(0.4));
    let outcome = run(&scene(open_cloth().with_ball_restitution(1.0), &points, shot));
    let [vx, vz] = velocity_as(&outcome, 0, State::Rolling, first_event_time(&outcome));
    assert_near(vz / vx, 5.0 * 3_f64.sqrt() / 13.0, 1e-14);
    assert_near(vz.atan2(vx).to_degrees(), 33.67, 0.005);
}

#[test]
fn a_rail_returns_a_rolling_ball_rolling_and_a_stunned_one_faster_than_it_came() {
    let at_rail =
        |tip| run(&scene(PoolTable::new(), &[[1.27 - RADIUS, 0.2]], Shot::new(1.0, 0.0).with_tip(tip)));
    assert!(at_rail(0.4).paths(0).all(|path| path.state() != State::Sliding));
    assert_near(velocity_as(&at_rail(0.0), 0, State::Rolling, 0.0)[0], -29.0 / 28.0, 1e-15);
}

#[test]
fn a_scratched_cue_ball_takes_the_nearest_free_point_towards_the_head_rail() {
    let shot = Shot::new(1.0, 90.0);
    let spotted = |others: &[[f64; 2]]| {
        let outcome = run(&scene(PoolTable::new(), &[&[[0.0, 0.3]], others].concat(), shot));
        assert!(outcome.scratched() && !outcome.events().any(|event| event.kind().name() == "score.add"));
        outcome.balls()[0].position()
    };
    assert_eq!(spotted(&[]), [-0.635, 0.0]);
    assert_near(spotted(&[[-0.635, 0.0]])[0], -0.635 - 2.0 * RADIUS, 1e-15);
    let to_the_rail: Vec<_> = (0..7).map(|place| [-0.635 - 0.1 * f64::from(place), 0.0]).collect();
    assert_near(spotted(&to_the_rail)[0], -0.635 + 2.0 * RADIUS, 1e-15);
}

#[test]
fn a_limit_reports_the_true_state_at_that_moment() {
    let whole = run(&Scene::builtin("break").unwrap());
    let limits = [
        (Options::new().with_max_time(0.7).unwrap(), Ended::TimeLimit),
        (Options::new().with_max_events(60).unwrap(), Ended::EventLimit),
    ];
    for (options, ended) in limits {
        let part = simulate(whole.scene(), &options);
        assert_eq!(part.ended(), ended);
        for ball in part.balls() {
            assert_eq!(ball.position(), whole.state_at(ball.number(), part.duration()).unwrap().position());
        }
    }
}

#[test]
fn a_table_without_friction_ends_at_a_limit() {
    let table = PoolTable::new().with_slide(0.0).with_roll(0.0).with_pockets([]);
    let outcome = run(&scene(table, &[[0.0, 0.0]], Shot::new(1.0, 30.0)));
    assert_eq!((outcome.ended(), outcome.duration()), (Ended::TimeLimit, 600.0));
    assert!(outcome.audit().unwrap().passed());
}

#[test]
fn slow_contacts_act_but_are_listed_only_on_request() {
    let touching = scene(PoolTable::new(), &[[0.0, 0.0], [2.0 * RADIUS, 0.0]], Shot::new(0.004, 0.0));
    let contacts = |options| {
        let outcome = simulate(&touching, &options);
        assert!(outcome.balls()[1].position()[0] > 2.0 * RADIUS);
        outcome.events().filter(|event| matches!(event.kind(), EventKind::Collided { .. })).count()
    };
    assert_eq!([contacts(Options::new()), contacts(Options::new().with_all_events(true))], [0, 1]);
}

#[test]
fn frames_run_to_the_first_tick_after_the_end_and_show_the_state_after_an_event() {
    let outcome = run(&pot());
    for rate in [120.0, 29.97, 1000.0] {
        let frames: Vec<_> = outcome.frames(rate).unwrap().collect();
        let [.., before, last] = &frames[..] else { panic!() };
        assert!(before.time() < outcome.duration() && outcome.duration() <= last.time());
        assert_eq!(last.time(), last.index() as f64 / rate);
    }
    assert_eq!(outcome.state_at(1, first_event_time(&outcome)).unwrap().state(), State::Sliding);
    assert_refused(outcome.frames(0.0), "rate: must be from");
}

#[test]
fn the_next_scene_keeps_ids_and_leaves_out_potted_balls() {
    let balls = [Ball::new(0, [-0.3, 0.0]).with_id("White"), Ball::new(1, [0.8, 0.3])];
    let outcome = run(&Scene::new(PoolTable::new(), balls).unwrap().with_shot(Shot::new(2.5, 14.2)).unwrap());
    let expected = Ball::new(0, outcome.balls()[0].position()).with_id("White");
    assert_eq!(outcome.next_scene().unwrap().balls(), [expected]);
}
