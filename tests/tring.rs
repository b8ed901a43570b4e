//! The round table: its wall, and its scoring.

#[path = "support/families.rs"]
mod families;
#[path = "support/scenes.rs"]
mod scenes;

use families::{along, distance};
use ghostball::{Ball, Ended, Engine, Options, Scene, Shot, TringTable, predict};
use scenes::{RADIUS, assert_near, assert_refused, run, scene};

const REACH: f64 = 0.7 - RADIUS;

fn assert_settles_on_the_table(scene: &Scene) {
    let outcome = run(scene);
    assert_eq!(outcome.ended(), Ended::Settled, "{}", scene.to_json());
    assert!(outcome.audit().unwrap().passed(), "{}", scene.to_json());
    assert!(outcome.balls().iter().all(|ball| distance(ball.position(), [0.0; 2]) <= REACH + 1e-9));
}

#[test]
fn a_ball_on_the_wall_stays_on_the_table_at_any_aim() {
    for place in [0.0, 37.0, 90.0, 200.0] {
        for aim in [0.0, 45.0, 180.0, 90.0, -90.0, 90.0 + 1e-12, 90.0 - 1e-9, 90.0 + 1e-6, 89.999, 90.1] {
            for speed in [1e-4, 1.0, 100.0] {
                let point = along([0.0; 2], place, REACH);
                assert_settles_on_the_table(&scene(
                    TringTable::new(),
                    &[point],
                    Shot::new(speed, place + aim),
                ));
            }
        }
    }
}

#[test]
fn three_touching_balls_pressed_to_the_wall_settle() {
    let points = [2.0, 1.0, 0.0].map(|place| [REACH - 2.0 * RADIUS * place, 0.0]);
    for ball in 0..3 {
        for angle in [0.0, 1e-9, 20.0, 90.0] {
            assert_settles_on_the_table(&scene(
                TringTable::new(),
                &points,
                Shot::new(3.0, angle).with_ball(ball),
            ));
        }
    }
}

#[test]
fn balls_with_the_same_acceleration_meet_on_time() {
    let balls = [
        Ball::new(0, [-0.5, 0.0]).with_velocity([0.6, 0.0]),
        Ball::new(1, [-0.3, 0.0]).with_velocity([0.3, 0.0]),
    ];
    let outcome = run(&Scene::new(TringTable::new(), balls).unwrap());
    assert_near(outcome.events().next().unwrap().time(), (0.2 - 2.0 * RADIUS) / 0.3, 1e-14);
}

#[test]
fn any_ball_scores_if_it_hits_both_others_itself_and_in_time() {
    let builtin = Scene::builtin("tring").unwrap();
    let time = run(&builtin).carom().unwrap().time().unwrap();
    for struck in 0..3 {
        let mut points: Vec<_> = builtin.balls().iter().map(Ball::position).collect();
        points.swap(0, struck);
        let carom = |end_time| {
            let shot = builtin.shot().unwrap().with_ball(struck as u32);
            run(&scene(TringTable::new().with_end_time(end_time), &points, shot)).carom().unwrap().time()
        };
        assert_eq!(
            [carom(None), carom(Some(time)), carom(Some(time - 1e-9))],
            [Some(time), Some(time), None]
        );
    }
    let in_line = scene(TringTable::new(), &[[-0.4, 0.0], [-0.2, 0.0], [0.0, 0.0]], Shot::new(0.5, 0.0));
    assert!(run(&in_line).balls()[2].position()[0] > 0.0 && !run(&in_line).carom().unwrap().scored());
}

#[test]
fn what_needs_the_pool_model_says_so() {
    let tring = Scene::builtin("tring").unwrap();
    assert_eq!(predict(&tring, &Options::new(), Engine::Exact).unwrap().hit().unwrap().ball(), 1);
    assert_refused(Engine::Stepped(0.01).simulate(&tring, &Options::new()), "for the pool model");
    assert_refused(tring.with_shot(Shot::new(1.0, 0.0).with_tip(0.1)), "shot.tip: must be 0");
}
