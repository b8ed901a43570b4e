//! Files in and out.

mod frames_csv;
mod game_scene;
mod json;
mod outcome_json;
mod scene_reader;
mod scene_writer;
pub(crate) mod sheet_reader;
pub(crate) mod sheet_writer;
