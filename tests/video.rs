//! Tracking films that are drawn from known shots. Those that need ffmpeg are in tests/python/test_track.py.

#[path = "support/film.rs"]
mod film;
#[path = "support/photos/mod.rs"]
mod photos;

use film::{Film, PAUSE, pot};
use ghostball::{Clip, Corners, Error, Fitter, Image, Options, PhotoReader, Progress, Rules, Shot};
use ghostball::{Table, Tracker, simulate};
use photos::distance;
use photos::drawn::{Sitting, View};
use photos::tracer::Triple;
use serde::Deserialize;

#[derive(Debug, Deserialize)]
struct Row {
    shot: usize,
    frame: usize,
    t: f64,
    number: u32,
    x: f64,
    z: f64,
}

fn table() -> Table {
    Table::named("7ft").unwrap()
}

fn tracker(film: &Film) -> Tracker {
    let reader =
        PhotoReader::new(film.sitting.scene.table().clone()).unwrap().with_rules(Some(Rules::NineBall));
    Tracker::new(
        reader.with_corners(Corners::new(film.sitting.corners().map(|[x, y]| [x + 2.0, y - 2.0])).ok()),
    )
}

fn tracked(film: &mut Film, times: &[f64], mut frame: impl FnMut(&mut Film, f64) -> Image) -> Clip {
    let mut tracker = tracker(film);
    times.iter().for_each(|&time| tracker.add(time, &frame(film, time)).unwrap());
    tracker.finish().unwrap()
}

fn rows(clip: &Clip) -> Vec<Row> {
    let mut csv = Vec::new();
    clip.write_csv(&mut csv).unwrap();
    csv::Reader::from_reader(&csv[..]).deserialize().map(Result::unwrap).collect()
}

/// Every ball of every shot has one track, which is within so many metres of it at every row, and a half of that at most.
fn assert_follows(clip: &Clip, film: &Film, tolerance: f64) {
    let rows = rows(clip);
    assert_eq!(clip.spans().len(), film.shots.len(), "{}", clip.summary());
    for ((index, (start, outcome)), span) in film.shots.iter().enumerate().zip(clip.spans()) {
        assert!((span[0] - start).abs() < 0.11, "{span:?}");
        let shot = || rows.iter().filter(|row| row.shot == index + 1);
        let mut numbers: Vec<_> = shot().map(|row| row.number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        assert_eq!(numbers.len(), outcome.scene().balls().len(), "{}", clip.summary());
        for ball in outcome.scene().balls() {
            let first = shot().find(|row| distance([row.x, row.z], ball.position()) < tolerance).unwrap();
            let track: Vec<_> = shot().filter(|row| row.number == first.number).collect();
            let miss = |row: &&Row| Some(distance([row.x, row.z], film.place(ball.number(), row.t)?));
            let mut misses: Vec<_> = track.iter().filter_map(miss).collect();
            misses.sort_by(f64::total_cmp);
            let [median, worst] = [misses[misses.len() / 2], misses[misses.len() - 1]];
            assert!(
                median < tolerance / 2.0 && worst < tolerance,
                "ball {}: {median}, {worst}",
                ball.number()
            );
            let (last, end) = (track[track.len() - 1], outcome.ball(ball.number()).unwrap());
            let reach = if film.place(ball.number(), span[1] + 0.3).is_some() { tolerance } else { 0.25 };
            assert!(
                distance([last.x, last.z], end.position()) < reach,
                "ball {} is lost: {last:?}",
                ball.number()
            );
        }
    }
}

fn assert_fits(clip: &Clip, film: &Film) {
    let fit = Fitter::new(table()).unwrap().fit(&clip.tracks().unwrap()).unwrap();
    for (fitted, (start, outcome)) in fit.shots().iter().zip(&film.shots) {
        let (found, truth) = (fitted.shot(), outcome.scene().shot().unwrap());
        assert!(
            fitted.rms() < 0.01 && (fitted.start() - start).abs() < 0.03,
            "{} at {}",
            fitted.rms(),
            fitted.start()
        );
        assert!(
            (found.speed() / truth.speed() - 1.0).abs() < 0.1 && (found.angle() - truth.angle()).abs() < 1.5,
            "{found:?}"
        );
    }
}

#[test]
fn a_pot_is_followed_from_every_side_past_a_cue_and_an_arm() {
    for (seed, view) in [1, 2, 3, 4, 6].into_iter().zip(View::ALL) {
        let mut film = Film::new(&[pot()], |scene| Sitting::new(scene, view, 800, seed).with_player());
        let times = film.times(20.0);
        let clip = tracked(&mut film, &times, Film::frame);
        assert_follows(&clip, &film, 0.03);
    }
}

#[test]
fn uneven_frames_keep_their_own_times_and_fit_to_the_stroke() {
    let mut film = Film::of(pot(), View::Broadcast, 2);
    let times: Vec<_> = film
        .times(60.0)
        .into_iter()
        .zip(0..)
        .filter(|it| [0, 1, 4].contains(&(it.1 % 7)))
        .map(|it| it.0)
        .collect();
    let clip = tracked(&mut film, &times, Film::frame);
    assert_follows(&clip, &film, 0.015);
    assert!(rows(&clip).iter().all(|row| (row.t - times[row.frame]).abs() < 1e-6));
    assert_eq!(clip.warnings(), [""; 0]);
    assert_fits(&clip, &film);
    assert_eq!(clip.to_svg().matches("class=\"ball\"").count(), 5);
}

#[test]
fn a_picture_that_is_shown_twice_counts_once() {
    let mut film = Film::of(pot(), View::Overhead, 3);
    let times = film.times(30.0);
    // The stroke falls just before a fresh picture. A repeat of a still table could not be told from a fresh one.
    let fresh = |time: f64| ((time * 15.0 - 0.49).floor() + 0.5) / 15.0;
    let clip = tracked(&mut film, &times, |film, time| film.frame(fresh(time)));
    assert_follows(&clip, &film, 0.02);
}

#[test]
fn a_hard_stroke_is_followed_through_its_blur() {
    let mut film = Film::of(pot().with_shot(Shot::new(5.0, 8.15).with_tip(-0.2)).unwrap(), View::Overhead, 4);
    film.exposure = 1.0 / 50.0;
    let times = film.times(30.0);
    let clip = tracked(&mut film, &times[..75], Film::frame);
    let flying = |row: &&Row| row.number == 0 && (PAUSE + 0.01..PAUSE + 0.17).contains(&row.t);
    let misses: Vec<_> = rows(&clip)
        .iter()
        .filter(flying)
        .map(|row| distance([row.x, row.z], film.place(0, row.t).unwrap()))
        .collect();
    assert!(misses.len() >= 4 && misses.iter().all(|&miss| miss < 0.02), "{misses:?}");
}

#[test]
fn a_longer_film_is_split_into_shots_whose_balls_keep_their_names() {
    let next =
        simulate(&pot(), &Options::new()).next_scene().unwrap().with_shot(Shot::new(0.7, 170.0)).unwrap();
    let mut film = Film::new(&[pot(), next], |scene| Sitting::new(scene, View::Broadcast, 800, 5));
    let times = film.times(15.0);
    let clip = tracked(&mut film, &times, Film::frame);
    assert_follows(&clip, &film, 0.02);
    let rows = rows(&clip);
    let named = |shot, ball| {
        rows.iter().find(|row| row.shot == shot && distance([row.x, row.z], ball) < 0.02).unwrap().number
    };
    assert!(pot().balls()[2..].iter().all(|ball| named(1, ball.position()) == named(2, ball.position())));
}

#[test]
fn a_camera_in_the_hand_is_followed() {
    let mut film = Film::of(pot(), View::End, 6);
    let times = film.times(20.0);
    let clip = tracked(&mut film, &times, |film, time| {
        let [x, y, turn] =
            [(14.0, 1.3), (9.0, 2.9), (0.02, 2.1)].map(|(size, rate)| size * libm::sinf(rate * time as f32));
        film.frame_from(time, |[u, v]| [u + x - turn * (v - 300.0), v + y + turn * (u - 400.0)])
    });
    assert_follows(&clip, &film, 0.025);
    assert_eq!(clip.warnings(), [""; 0]);
}

#[test]
fn a_cut_to_another_camera_is_reported_and_the_table_found_again() {
    let (mut before, mut film) = (Film::of(pot(), View::Overhead, 2), Film::of(pot(), View::Broadcast, 2));
    let mut tracker = tracker(&before);
    for time in (-10..0).map(|frame| f64::from(frame) / 20.0).chain(film.times(20.0)) {
        tracker.add(time, &if time < 0.0 { &mut before } else { &mut film }.frame(time)).unwrap();
    }
    let clip = tracker.finish().unwrap();
    assert!(
        clip.warnings()[0].starts_with("the camera moved or was blocked from -0.05 to 0.00 s"),
        "{:?}",
        clip.warnings()
    );
    assert_follows(&clip, &film, 0.02);
}

#[test]
fn a_ball_that_is_hidden_for_a_while_is_still_one_ball() {
    let mut film = Film::of(pot(), View::Overhead, 8);
    let times = film.times(20.0);
    let [left, _] = film.sitting.camera.pixel(photos::tracer::Triple(0.35, 0.0, 0.0)).map(|it| it as usize);
    // Somebody stands in front of the object ball until just before it is hit.
    let clip = tracked(&mut film, &times, |film, time| {
        let (image, is_there) = (film.frame(time), (0.35..PAUSE + 0.6).contains(&time));
        let hidden =
            |pixel: usize| is_there && (left..left + 110).contains(&(pixel % 800)) && pixel / 800 > 280;
        let pixels = image
            .rgb()
            .chunks(3)
            .enumerate()
            .flat_map(|(at, rgb)| if hidden(at) { &[60, 40, 90] } else { rgb });
        Image::from_rgb(800, 600, pixels.copied().collect()).unwrap()
    });
    assert_follows(&clip, &film, 0.025);
}

#[test]
fn of_two_white_balls_the_one_that_moves_first_is_the_cue_ball() {
    let sitting = |scene| {
        let mut sitting = Sitting::new(scene, View::Overhead, 800, 2);
        let white = sitting.room.solids[0].paint;
        (sitting.room.solids[4].paint, sitting.room.solids[4].caps) = (white, None);
        sitting.room.solids[0].paint = white * Triple(1.0, 0.9, 0.5);
        sitting
    };
    let mut film = Film::new(&[pot()], sitting);
    let times = film.times(15.0);
    let rows = rows(&tracked(&mut film, &times, Film::frame));
    let first = rows.iter().find(|row| row.number == 0).unwrap();
    assert!(distance([first.x, first.z], pot().balls()[0].position()) < 0.02, "{first:?}");
}

#[test]
fn a_still_ball_that_seems_to_be_inside_a_cushion_is_set_against_it() {
    let sitting = |scene| {
        let mut sitting = Sitting::new(scene, View::Overhead, 800, 2);
        let mut sunk = sitting.room.solids[1].clone();
        sunk.ends = [Triple(0.4, sunk.radii[0], 0.005 - sitting.room.half[1]); 2];
        sitting.room.solids.push(sunk);
        sitting
    };
    let mut film = Film::new(&[pot()], sitting);
    let times = film.times(15.0);
    let clip = tracked(&mut film, &times, Film::frame);
    let against = [0.4, table().ball_radius() - f64::from(film.sitting.room.half[1])];
    assert!(rows(&clip).iter().any(|row| distance([row.x, row.z], against) < 0.007), "{}", clip.summary());
    assert_fits(&clip, &film);
}

#[test]
fn a_film_in_which_nothing_moves_has_no_shots_and_says_so() {
    let clip = tracked(&mut Film::of(pot(), View::End, 1), &[0.0, 0.2, 0.4, 0.6], Film::frame);
    assert_eq!((clip.spans().len(), rows(&clip).len()), (0, 0));
    assert!(clip.warnings()[0].contains("no ball is seen to move"));
    assert!(clip.tracks().unwrap_err().to_string().contains("no shot to fit"));
}

#[test]
fn bad_frames_are_refused_with_their_cause() {
    let mut film = Film::of(pot(), View::Overhead, 1);
    let (table, grey) = (film.frame(0.0), Image::from_rgb(100, 80, vec![90; 24_000]).unwrap());
    let message = |result: Result<(), Error>| result.unwrap_err().to_string();
    assert_eq!(message(tracker(&film).finish().map(drop)), "the film has no frames");

    let progress = Progress::new();
    let mut good = tracker(&film).with_progress(progress.clone());
    good.add(1.0, &table).unwrap();
    assert_eq!(message(good.add(1.0, &table)), "frame 1: its time is 1 s, and must be after the last, 1 s");
    assert!(message(good.add(f64::NAN, &table)).contains("not NaN"));
    assert!(message(good.add(2.0, &grey)).contains("100 × 80 pixels, and those before are 800 × 600"));
    assert_eq!(progress.done(), 1);
    progress.cancel();
    assert!(matches!(good.add(2.0, &table), Err(Error::Cancelled)));

    let mut blank = Tracker::new(PhotoReader::new(self::table()).unwrap());
    assert!(
        message((0..40).try_for_each(|frame| blank.add(f64::from(frame) / 10.0, &grey)))
            .contains("found no table")
    );
}

#[cfg(feature = "cli")]
#[test]
fn without_ffmpeg_the_command_says_how_to_get_it() {
    for name in ["track", "fit"] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ghostball"));
        let run =
            command.args([name, "examples/shot.mp4", "--table", "7ft"]).env("PATH", "").output().unwrap();
        assert_eq!((run.status.code(), run.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8(run.stderr).unwrap().contains("apt install ffmpeg"));
    }
}
