//! A run of frames from one viewpoint.

use super::clip::{FilmedBall, FilmedShot};
use super::drift::Landmarks;
use super::roll_call::RollCall;
use super::shots::{Course, Span, shots};
use super::spotter::Spotter;
use super::stitching::stitched;
use super::tracklet::Linker;
use crate::math::Vec2;
use crate::model::{Playfield, Rules};
use crate::vision::camera::Camera;
use crate::vision::image::Image;
use crate::vision::placing::placed;

/// Seconds for which a picture may be shown again, as when a film's rate has been raised.
const LONGEST_REPEAT: f64 = 0.11;
/// Radii. A ball that moves this far in a frame always changes it.
const PLAIN_MOVE: f64 = 0.4;
/// Radii from a pocket within which a ball that vanishes may have dropped.
const MOUTH: f64 = 8.0;

pub(super) struct Take {
    /// That of the last frame in which the table was seen.
    pub camera: Camera,
    landmarks: Landmarks,
    pub spotter: Spotter,
    linker: Linker,
    /// Of the frames that were used.
    times: Vec<f64>,
}

impl Take {
    pub fn new(image: &Image, camera: Camera) -> Self {
        let (landmarks, spotter) = (Landmarks::new(image, &camera), Spotter::new(image, &camera));
        Self { camera, landmarks, spotter, linker: Linker::default(), times: Vec::new() }
    }

    /// Whether the table is still in view.
    pub fn add(&mut self, time: f64, image: &Image) -> bool {
        let Some(camera) = self.landmarks.follow(image, &self.camera) else { return false };
        self.camera = camera;
        // A repeated picture was not taken at its time, and would stop every ball for an instant.
        let is_repeat = !self.spotter.notice(image, &camera)
            && self.times.last().is_some_and(|last| time - last < LONGEST_REPEAT)
            && self.linker.expects_a_move(time, PLAIN_MOVE * camera.ball_radius);
        if !is_repeat {
            self.linker.add(time, self.spotter.spot(time, image, &camera));
            self.times.push(time);
        }
        true
    }

    pub fn shots(self, playfield: &Playfield, rules: Option<Rules>) -> Vec<FilmedShot> {
        let (center, radius) = (playfield.marks.center, playfield.ball_radius);
        let is_at_a_pocket = |place: Vec2| {
            playfield
                .pockets()
                .iter()
                .any(|it| (Vec2::from(it.position()) - center - place).norm() < MOUTH * radius)
        };
        let courses: Vec<_> =
            stitched(&self.linker.finish(), is_at_a_pocket).into_iter().map(Course::of).collect();
        let mut roll_call = RollCall::new(playfield, rules);
        let shot = |span: Span| {
            let present: Vec<_> = courses.iter().enumerate().filter(|it| it.1.is_seen_in(span)).collect();
            let mut shot = FilmedShot { span, balls: Vec::new(), left_out: Vec::new() };
            for (ball, (_, course)) in roll_call.name(&present, span).into_iter().zip(present) {
                let mut rows = course.rows(span, &self.times);
                rows.iter_mut().for_each(|row| row.position += center);
                let is_lost = course.vanishes_in(span, radius).is_some_and(|place| !is_at_a_pocket(place));
                match (ball, rows.first()) {
                    (Some(ball), Some(_)) => shot.balls.push(FilmedBall { ball, rows, is_lost }),
                    (_, first) => shot.left_out.extend(first.map(|row| row.position)),
                }
            }
            shot.balls.sort_by_key(|it| it.ball.number());
            set_clear(playfield, &mut shot.balls);
            shot
        };
        shots(&courses, radius).into_iter().map(shot).collect()
    }
}

/// Balls that never move are placed as in a photo. One that seemed to be inside a cushion would spoil the fit.
fn set_clear(playfield: &Playfield, balls: &mut [FilmedBall]) {
    let still: Vec<_> = balls.iter_mut().filter(|it| !it.moves()).collect();
    let seen = still.iter().map(|it| (it.ball.clone(), it.rows[0].position - playfield.marks.center));
    let clear = placed(playfield, seen).unwrap_or_default();
    for (filmed, ball) in still.into_iter().zip(clear) {
        filmed.rows.iter_mut().for_each(|row| row.position = ball.position().into());
    }
}
