//! How a scene is run.

use pyo3::prelude::*;

use super::{Whole, whole};
use crate::error::{quoted, suggestion};
use crate::{Engine, Error, FRAME_RATE, Options, Result};

#[pyclass(name = "Options", frozen)]
pub struct PyOptions(pub Options);

#[pymethods]
impl PyOptions {
    #[new]
    #[pyo3(signature = (*, pocket_rule=None, parting_speed=None, max_time=None, max_events=None))]
    fn new(
        pocket_rule: Option<&str>,
        parting_speed: Option<f64>,
        max_time: Option<f64>,
        max_events: Option<Whole>,
    ) -> Result<Self> {
        let usual = Options::new();
        let options = Options::new()
            .with_pocket_rule(pocket_rule.map_or(Ok(usual.pocket_rule()), str::parse)?)
            .with_parting_speed(parting_speed.unwrap_or(usual.parting_speed()))?
            .with_max_time(max_time.unwrap_or(usual.max_time()))?
            .with_max_events(max_events.map_or(Ok(usual.max_events()), |most| whole("max events", &most))?)?;
        Ok(Self(options))
    }
}

#[pyclass(name = "Engine", frozen)]
pub struct PyEngine(pub Engine);

#[pymethods]
impl PyEngine {
    #[new]
    fn new(name: &str, step: Option<f64>, pocket_rule: Option<&str>) -> Result<Self> {
        match name {
            "exact" if step.is_some() => Err(Error::input("is for the stepped engine").at("step")),
            "exact" => Ok(Self(Engine::Exact)),
            "stepped" if pocket_rule == Some("entry") => Err(Error::input(
                "pocket rule entry is for the exact engine; the stepped one looks after each step",
            )),
            "stepped" => Ok(Self(Engine::Stepped(step.unwrap_or(1.0 / FRAME_RATE)))),
            _ => {
                let hint = suggestion(name, &["exact", "stepped"]);
                Err(Error::input(format!("unknown engine {}; {hint}", quoted(name))))
            }
        }
    }
}
