//! Files in and out.

mod audit;
pub(crate) mod batch;
pub(crate) mod crosscheck;
mod frames_csv;
mod game_scene;
mod json;
mod outcome_json;
mod scene_reader;
mod scene_writer;
mod search;
pub(crate) mod sheet_reader;
pub(crate) mod sheet_writer;
