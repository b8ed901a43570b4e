use std::path::PathBuf;

use pyo3::prelude::*;

use super::{Whole, whole};
use crate::{Ball, Result, Scene, ShotChange};

#[pyclass(name = "Scene", frozen)]
pub struct PyScene(pub Scene);

#[pymethods]
impl PyScene {
    #[staticmethod]
    fn load(name_or_path: PathBuf) -> Result<Self> {
        Scene::load(name_or_path).map(Self)
    }

    #[staticmethod]
    fn from_json(text: &str) -> Result<Self> {
        Scene::from_json(text).map(Self)
    }

    fn with_shot(
        &self,
        speed: Option<f64>,
        angle: Option<f64>,
        tip: Option<f64>,
        ball: Option<Whole>,
    ) -> Result<Self> {
        let change = ShotChange::new().with_speed(speed).with_angle(angle).with_tip(tip);
        let ball = ball.map(|ball| whole("shot.ball", &ball)).transpose()?;
        self.0.with_shot_change(change.with_ball(ball)).map(Self)
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn numbers(&self) -> Vec<u32> {
        self.0.balls().iter().map(Ball::number).collect()
    }

    fn positions(&self) -> Vec<[f64; 2]> {
        self.0.balls().iter().map(Ball::position).collect()
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings().to_vec()
    }

    fn equals(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
