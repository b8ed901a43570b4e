//! Many shots from arrays, and their ends into arrays that Python has allocated.

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use rayon::prelude::*;

use super::scene::PyScene;
use super::settings::PyOptions;
use super::{Whole, whole, workers};
use crate::{Ended, Record, Result, Scene, ShotChange, simulate};

/// Flat arrays, with one entry for each shot or for each of its balls.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Given<'py> {
    speed: Option<PyReadonlyArray1<'py, f64>>,
    angle: Option<PyReadonlyArray1<'py, f64>>,
    tip: Option<PyReadonlyArray1<'py, f64>>,
    positions: Option<PyReadonlyArray1<'py, f64>>,
    in_play: Option<PyReadonlyArray1<'py, bool>>,
}

/// `positions` starts as NaN and `pockets` as -1, which a ball out of play keeps.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Ends<'py> {
    positions: PyReadwriteArray1<'py, f64>,
    pockets: PyReadwriteArray1<'py, i8>,
    scratched: PyReadwriteArray1<'py, bool>,
    durations: PyReadwriteArray1<'py, f64>,
    /// An index into the names that `simulate_many` returns.
    ended: PyReadwriteArray1<'py, u8>,
    assisted_contacts: PyReadwriteArray1<'py, i64>,
    carom_times: PyReadwriteArray1<'py, f64>,
}

const ENDINGS: [Ended; 3] = [Ended::Settled, Ended::TimeLimit, Ended::EventLimit];

struct Shots<'a> {
    scene: &'a Scene,
    ball: Option<u32>,
    strokes: [Option<&'a [f64]>; 3],
    positions: Option<&'a [[f64; 2]]>,
    in_play: Option<&'a [bool]>,
}

#[pyfunction]
pub fn simulate_many(
    py: Python,
    scene: &PyScene,
    options: &PyOptions,
    ball: Option<Whole>,
    threads: Option<Whole>,
    given: Given,
    mut ends: Ends,
) -> PyResult<[&'static str; ENDINGS.len()]> {
    let (scene, balls) = (&scene.0, scene.0.balls().len());
    let shots = Shots {
        scene,
        ball: ball.map(|ball| whole("shot.ball", &ball)).transpose()?,
        strokes: [slice(&given.speed)?, slice(&given.angle)?, slice(&given.tip)?],
        positions: slice(&given.positions)?.map(|flat| flat.as_chunks().0),
        in_play: slice(&given.in_play)?,
    };
    let rows = (
        ends.positions.as_slice_mut()?.as_chunks_mut().0.par_chunks_mut(balls),
        ends.pockets.as_slice_mut()?.par_chunks_mut(balls),
        ends.scratched.as_slice_mut()?,
        ends.durations.as_slice_mut()?,
        ends.ended.as_slice_mut()?,
        ends.assisted_contacts.as_slice_mut()?,
        ends.carom_times.as_slice_mut()?,
    )
        .into_par_iter();
    let options = options.0.clone().with_record(Record::EndState);
    workers::run(py, workers::thread_count(threads, rows.len())?, |progress| {
        let failure = rows.enumerate().find_map_first(|(shot, row)| {
            let outcome = match progress.check().and_then(|()| shots.scene_of(shot)) {
                Ok(scene) => simulate(&scene, &options),
                Err(error) => return Some(error.at(format!("shot {shot}"))),
            };
            let (positions, pockets, scratched, duration, ended, assisted, carom_time) = row;
            let places = (0..balls).filter(|&ball| shots.is_in_play(shot, ball));
            for (place, end) in places.zip(outcome.balls()) {
                (positions[place], pockets[place]) = (end.position(), end.pocket().map_or(-1, |it| it as i8));
            }
            (*scratched, *duration) = (outcome.scratched(), outcome.duration());
            *ended = ENDINGS.iter().take_while(|&&ending| ending != outcome.ended()).count() as u8;
            *assisted = outcome.assisted_contacts() as i64;
            *carom_time = outcome.carom().and_then(|carom| carom.time()).unwrap_or(f64::NAN);
            None
        });
        failure.map_or(Ok(ENDINGS.map(Ended::name)), Err)
    })
}

fn slice<'a, T: numpy::Element>(array: &'a Option<PyReadonlyArray1<T>>) -> PyResult<Option<&'a [T]>> {
    Ok(array.as_ref().map(PyReadonlyArray1::as_slice).transpose()?)
}

impl Shots<'_> {
    fn is_in_play(&self, shot: usize, ball: usize) -> bool {
        self.in_play.is_none_or(|in_play| in_play[shot * self.scene.balls().len() + ball])
    }

    fn scene_of(&self, shot: usize) -> Result<Scene> {
        let [speed, angle, tip] = self.strokes.map(|values| values.map(|values| values[shot]));
        let change = ShotChange::new().with_speed(speed).with_angle(angle).with_tip(tip).with_ball(self.ball);
        let played = self.scene.with_shot_change(change)?;
        if self.positions.is_none() && self.in_play.is_none() {
            return Ok(played);
        }
        let (table, balls) = (self.scene.table().clone(), self.scene.balls());
        let balls = (0..balls.len()).filter(|&ball| self.is_in_play(shot, ball)).map(|ball| {
            let position =
                self.positions.map_or(balls[ball].position(), |all| all[shot * balls.len() + ball]);
            balls[ball].clone().with_position(position)
        });
        let layout = Scene::new(table, balls)?;
        match played.shot() {
            Some(shot) => layout.with_shot(shot),
            None => Ok(layout),
        }
    }
}
