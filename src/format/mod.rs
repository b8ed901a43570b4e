//! Files in and out.

mod audit_json;
mod batch;
mod crosscheck_json;
mod end_columns;
mod frames_csv;
mod game_scene;
mod json;
mod outcome_json;
mod prediction_json;
mod scene_reader;
mod scene_writer;
mod sheet_reader;
mod sheet_writer;
mod study_json;
mod sweep_csv;
mod trace_reader;

pub use batch::{Batch, BatchFormat, BatchReport};
