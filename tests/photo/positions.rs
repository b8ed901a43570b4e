//! What is found, where, and by what name.

use ghostball::{Ball, Corners, Doubt, Photo, PhotoReader, RealTable, Rules, Scene, Table};

use crate::photos::drawn::{Sitting, View, assorted, is_rack, lined, racked};
use crate::photos::tracer::Triple;
use crate::photos::{Labelled, Score, distance};
use crate::{assert_says, example, example_image, reader, table};

/// Metres.
const NEAR: f64 = 0.015;

fn scene(table: Table, balls: &[(u32, [f64; 2])]) -> Scene {
    Scene::new(table, balls.iter().map(|&(number, place)| Ball::new(number, place))).unwrap()
}

fn taken(scene: &Scene, view: View) -> Labelled {
    Sitting::new(scene.clone(), view, 900, 3).take()
}

fn read(picture: &Labelled, rules: impl Into<Option<Rules>>) -> Photo {
    picture.reader(0).with_rules(rules.into()).read(&picture.image).unwrap()
}

#[track_caller]
fn assert_shows(photo: &Photo, scene: &Scene) {
    let ids = |scene: &Scene| scene.balls().iter().map(|ball| ball.id().to_owned()).collect::<Vec<_>>();
    assert_eq!(ids(photo.scene()), ids(scene), "{:?}", photo.warnings());
    for (seen, ball) in photo.scene().balls().iter().zip(scene.balls()) {
        assert!(distance(seen.position(), ball.position()) < NEAR, "{seen:?} is not {ball:?}");
    }
}

/// Every game and view, with shadows, glare, clusters, balls on cushions, chalk, and mostly a cue and a hand.
/// No weight was fitted on these seeds. Racks have a test of their own.
#[test]
fn assorted_pictures_are_read_well() {
    let mut score = Score::default();
    (1..25).filter(|&seed| !is_rack(seed)).for_each(|seed| score.add(&assorted(seed)));
    assert!(score.recall() >= 0.97 && score.precision() >= 0.99, "{score}");
    assert!(score.median_error() <= 0.008 && score.naming() >= 0.85, "{score}");
    assert!(4 * score.framed >= 3 * score.pictures, "{score}");
}

#[test]
fn a_pale_lining_is_no_ball_but_one_that_hangs_beside_it_is() {
    let mut score = Score::default();
    (0..15).for_each(|seed| score.add(&lined(seed)));
    assert!(score.false_balls == 0 && score.recall() >= 0.95, "{score}");
}

#[test]
fn a_centre_is_found_to_a_twentieth_of_a_radius() {
    let mut misses = Vec::new();
    for picture in (1..6).map(assorted) {
        let pixels: Vec<_> = read(&picture, picture.rules).balls().iter().map(|ball| ball.pixel()).collect();
        let pairs = picture.matches(&pixels).into_iter().zip(&pixels);
        misses
            .extend(pairs.filter_map(|(label, &pixel)| Some(distance(pixel, label?.pixel) / label?.radius)));
    }
    misses.sort_by(f64::total_cmp);
    assert!(misses[misses.len() / 2] < 0.05, "{misses:?}");
}

#[test]
fn a_ball_that_is_only_darker_than_the_cloth_is_no_shadow() {
    let mut sitting = Sitting::new(example().scene, View::Broadcast, 900, 0);
    sitting.room.cloth = Triple::colour(0xb0b0b4);
    for ball in &mut sitting.room.solids[1..] {
        (ball.paint, ball.axes, ball.gloss) = (sitting.room.cloth * 0.6, None, 0.0);
    }
    let picture = sitting.take();
    assert_eq!(read(&picture, None).balls().len(), picture.balls.len());
}

#[test]
fn a_far_cushion_whose_top_shines_keeps_its_nose() {
    let mut sitting = Sitting::new(example().scene, View::End, 800, 0);
    sitting.room.sheen = 0.5;
    let picture = sitting.take();
    let found = read(&picture, None).corners().pixels();
    assert!((0..4).all(|it| distance(found[it], picture.corners[it]) < 2.0), "{found:?}");
}

#[test]
fn the_example_is_read_with_no_help() {
    for rules in [Some(Rules::NineBall), None] {
        let photo = reader("9ft", rules).read(&example_image()).unwrap();
        assert_shows(&photo, &example().scene);
        assert_eq!(photo.scene().game().map(|game| game.rules()), rules);
        assert!(photo.are_corners_sure());
    }
}

#[test]
fn the_first_corner_is_the_one_at_plus_x_and_minus_z() {
    let (sitting, image) = (example(), example_image());
    let [a, b, c, d] = sitting.corners();
    let read = |corners| reader("9ft", None).with_corners(Corners::new(corners).ok()).read(&image).unwrap();
    assert_shows(&read([a, b, c, d]), &sitting.scene);
    let opposite = |ball: &Ball| ball.clone().with_position(ball.position().map(|it| -it));
    let turned = sitting.scene.with_balls(sitting.scene.balls().iter().map(opposite)).unwrap();
    assert_shows(&read([c, d, a, b]), &turned);
}

#[test]
fn a_table_that_is_not_at_the_origin_has_its_balls_on_it() {
    let table = RealTable::new().with_center([5.0, -2.0]);
    let photo = PhotoReader::new(table.clone()).unwrap().read(&example_image()).unwrap();
    let moved =
        |ball: &Ball| ball.clone().with_position([ball.position()[0] + 5.0, ball.position()[1] - 2.0]);
    assert_shows(&photo, &Scene::new(table, example().scene.balls().iter().map(moved)).unwrap());
}

#[test]
fn snooker_and_carom_balls_are_named_by_their_colours_with_no_game() {
    let snooker = racked(&table("snooker"), Rules::Snooker);
    let colours =
        snooker.with_balls(snooker.balls().iter().filter(|it| !(2..16).contains(&it.number())).cloned());
    for scene in [colours.unwrap(), racked(&table("carom"), Rules::ThreeCushion)] {
        assert_shows(&read(&Sitting::new(scene.clone(), View::Overhead, 1400, 3).take(), None), &scene);
    }
}

#[test]
fn a_rack_is_set_touching_and_not_overlapping() {
    let rack = racked(&table("9ft"), Rules::EightBall);
    let photo = read(&Sitting::new(rack.clone(), View::Overhead, 1200, 3).take(), Rules::EightBall);
    let places: Vec<_> = photo.balls().iter().map(|ball| ball.position()).collect();
    assert_eq!(places.len(), 16);
    assert!(rack.balls().iter().all(|ball| places.iter().any(|&it| distance(it, ball.position()) < NEAR)));
    let gaps = (0..16)
        .flat_map(|a| (0..a).map(move |b| (a, b)))
        .map(|(a, b)| distance(places[a], places[b]) - 0.05715);
    assert!(gaps.fold(f64::MAX, f64::min).abs() < 3e-6);
}

#[test]
fn with_no_cue_ball_in_sight_it_warns_and_in_a_game_it_is_in_hand() {
    let seen = scene(table("9ft"), &[(2, [0.5, 0.2]), (3, [-0.4, -0.3]), (9, [0.9, -0.1])]);
    let picture = taken(&seen, View::Broadcast);
    let (plain, game) = (read(&picture, None), read(&picture, Rules::NineBall));
    assert_shows(&plain, &seen);
    assert_says(plain.warnings(), "found no cue ball");
    assert_says(game.warnings(), "it is in hand");
    assert!(game.scene().game().unwrap().ball_in_hand() && game.scene().ball(0).is_some());
    assert_eq!(game.balls().len(), 3);
    assert_eq!(&Scene::from_json(&game.to_json()).unwrap(), game.scene());
}

#[test]
fn a_ball_that_the_game_does_not_have_is_left_out_aloud() {
    let balls = [(0, [-0.6, 0.1]), (1, [0.5, 0.2]), (3, [0.1, -0.3]), (8, [0.9, -0.1])];
    let photo = read(&taken(&scene(table("carom"), &balls), View::Broadcast), Rules::ThreeCushion);
    assert_eq!(photo.scene().balls().iter().map(Ball::id).collect::<Vec<_>>(), ["White", "Yellow", "Red"]);
    assert_says(photo.warnings(), "left out");
    let photo = read(&taken(&scene(table("carom"), &balls[..2]), View::Broadcast), Rules::ThreeCushion);
    assert_says(photo.warnings(), "needs three");
}

#[test]
fn of_two_balls_that_look_alike_both_names_are_doubted() {
    let balls = [(0, [-0.6, 0.1]), (3, [0.5, 0.2]), (7, [0.5, -0.2])];
    let mut sitting = Sitting::new(scene(table("9ft"), &balls), View::Overhead, 900, 3);
    sitting.room.solids[2].paint = sitting.room.solids[1].paint;
    let photo = read(&sitting.take(), Rules::NineBall);
    let doubted: Vec<_> = photo.balls().iter().map(|ball| ball.doubts().contains(&Doubt::Name)).collect();
    assert_eq!(doubted, [false, true, true]);
    assert_says(photo.warnings(), "may be ball 3");
}

#[test]
fn what_covers_the_bed_is_pointed_out() {
    let mut sitting = Sitting::new(racked(&table("snooker"), Rules::Snooker), View::Broadcast, 1200, 3);
    // Run together, the reds cannot be told apart.
    sitting.room.solids[1..16].iter_mut().for_each(|red| red.radii = [0.07; 2]);
    assert_says(read(&sitting.take(), Rules::Snooker).warnings(), "covers the bed");
}

#[test]
fn the_wrong_table_or_the_wrong_first_corner_is_pointed_out() {
    assert_says(reader("7ft", None).read(&example_image()).unwrap().warnings(), "smaller than they would");
    let picture = taken(&example().scene, View::Overhead);
    let [a, b, c, d] = picture.corners;
    let said = match reader("9ft", None).with_corners(Corners::new([b, c, d, a]).ok()).read(&picture.image) {
        Ok(photo) => photo.warnings().to_vec(),
        Err(error) => vec![error.to_string()],
    };
    assert_says(&said, "span a long rail");
}

#[test]
fn balls_that_are_too_large_for_the_named_table_are_still_found_once_each() {
    let balls = [(0, [-0.6, 0.1]), (1, [0.5, 0.2]), (3, [0.1, -0.3]), (8, [0.7, -0.1]), (9, [0.7, -0.04])];
    let picture = taken(&scene(table("7ft"), &balls), View::Broadcast);
    let photo = reader("9ft", Rules::NineBall).read(&picture.image).unwrap();
    assert_eq!(photo.balls().iter().map(|it| it.number()).collect::<Vec<_>>(), [0, 1, 3, 8, 9]);
    assert!(
        photo.balls().iter().zip(&picture.balls).all(|(seen, ball)| distance(seen.pixel(), ball.pixel) < 2.0)
    );
    assert_says(photo.warnings(), "larger than they would on this table; check --table");
}

#[test]
fn a_table_whose_cloth_has_no_plain_edge_is_not_sure() {
    let mut sitting = Sitting::new(example().scene, View::Broadcast, 900, 3);
    sitting.room.rail = sitting.room.cloth;
    let picture = sitting.take();
    assert_says(read(&picture, None).warnings(), "does not bear out");
    let unaided = reader("9ft", None).read(&picture.image);
    assert!(
        unaided.is_err()
            || unaided.is_ok_and(|it| !it.are_corners_sure() || picture.has_corners(it.corners()))
    );
}
