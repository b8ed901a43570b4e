//! A batch's rows, and the scene that each one means.

use std::io::{BufRead, BufReader, Cursor, Read};

use crate::error::{Error, Result};
use crate::format::sheet_reader::{Cells, Column, Header, Sheet, decoded};
use crate::model::{Scene, ShotChange, limits};

const COLUMNS: &[Column] =
    &[("speed", &["m/s"]), ("angle", &["degrees", "deg", "°"]), ("tip", &["radii", "r"]), ("ball", &[])];
/// A chunk of rows ends early once it holds this much.
const CHUNK_BYTES: usize = 4 << 20;

pub(super) struct Input<'a> {
    rows: Rows<'a>,
    pub kind: Kind,
}

enum Rows<'a> {
    Shots(Box<Sheet<'a>>),
    Scenes { lines: Box<dyn BufRead + 'a>, line: u64 },
    Ended,
}

#[derive(Clone)]
pub(super) enum Kind {
    Shots { scene: Scene, header: Header },
    Scenes,
}

/// One row, not yet parsed, so that threads can share that work too.
pub(super) enum Job {
    Shot(Cells),
    Scene {
        line: u64,
        text: Vec<u8>,
    },
    /// A row whose end cannot be found, and so the last.
    Broken {
        line: u64,
        cause: String,
    },
}

impl<'a> Input<'a> {
    pub fn open(input: impl Read + 'a, scene: Option<&Scene>) -> Result<Self> {
        let (mut input, mut start) = (decoded(input), Vec::new());
        input.by_ref().take(256).read_to_end(&mut start)?;
        let is_json = start.trim_ascii_start().starts_with(b"{");
        let first_line = start.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or_default();
        if matches!(first_line.trim_ascii_end(), b"{" | b"[") || first_line.starts_with(b"[{") {
            return Err(Error::input(
                "is one JSON document; a batch needs CSV, or one whole scene on each line",
            ));
        }
        let input = Cursor::new(start).chain(input);
        match (is_json, scene) {
            (true, Some(_)) => Err(Error::input("holds whole scenes, so no other scene can be given")),
            (true, None) => Ok(Self {
                rows: Rows::Scenes { lines: Box::new(BufReader::new(input)), line: 0 },
                kind: Kind::Scenes,
            }),
            (false, _) => {
                let sheet = Sheet::open(input, COLUMNS)?;
                let scene = scene.cloned().map_or_else(|| Scene::builtin("break"), Ok)?;
                if scene.shot().is_none() && !sheet.header.has("speed") {
                    return Err(Error::input("has no speed column, and the scene has no shot"));
                }
                let kind = Kind::Shots { scene, header: sheet.header.clone() };
                Ok(Self { rows: Rows::Shots(Box::new(sheet)), kind })
            }
        }
    }

    pub fn next_jobs(&mut self, most: usize) -> Result<Vec<Job>> {
        let (mut jobs, mut bytes) = (Vec::new(), 0);
        while jobs.len() < most && bytes < CHUNK_BYTES {
            let Some(job) = self.next_job()? else { break };
            bytes += match &job {
                Job::Shot(cells) => cells.bytes(),
                Job::Scene { text, .. } => text.len(),
                Job::Broken { .. } => 0,
            };
            jobs.push(job);
        }
        Ok(jobs)
    }

    fn next_job(&mut self) -> Result<Option<Job>> {
        let (lines, line) = match &mut self.rows {
            Rows::Shots(sheet) => match sheet.read_row() {
                Err(Error::Input(cause)) => {
                    let broken = Job::Broken { line: sheet.line, cause };
                    self.rows = Rows::Ended;
                    return Ok(Some(broken));
                }
                row => return Ok(row?.map(Job::Shot)),
            },
            Rows::Ended => return Ok(None),
            Rows::Scenes { lines, line } => (lines, line),
        };
        loop {
            let mut text = Vec::new();
            *line += 1;
            if lines.take(limits::SCENE_BYTES as u64 + 1).read_until(b'\n', &mut text)? == 0 {
                return Ok(None);
            } else if text.len() > limits::SCENE_BYTES && !text.ends_with(b"\n") {
                lines.skip_until(b'\n')?;
            } else if text.trim_ascii().is_empty() {
                continue;
            }
            return Ok(Some(Job::Scene { line: *line, text }));
        }
    }
}

impl Kind {
    pub fn scene_of(&self, job: &Job) -> Result<Scene> {
        match (self, job) {
            (Self::Shots { scene, header }, Job::Shot(row)) => {
                header.check(row)?;
                header.others().try_for_each(|place| row.text(place).map(drop))?;
                let filled = |key| match header.number(row, key)? {
                    None if header.has(key) => Err(Error::input("is empty").at(key)),
                    number => Ok(number),
                };
                let change = ShotChange::new().with_speed(filled("speed")?).with_angle(filled("angle")?);
                let change =
                    change.with_tip(header.number(row, "tip")?).with_ball(header.whole_number(row, "ball")?);
                scene.with_shot_change(change)
            }
            (_, Job::Scene { text, .. }) => Scene::from_reader(&text[..]),
            (_, Job::Broken { cause, .. }) => {
                Err(Error::input(format!("{cause}, so no later row can be read")))
            }
            (Self::Scenes, Job::Shot(_)) => unreachable!("shots come only from a sheet"),
        }
    }

    /// A column that is passed through may be a misspelt one of ours.
    pub fn warnings(&self) -> Vec<String> {
        let Self::Shots { header, .. } = self else { return Vec::new() };
        let missing = ["speed", "angle", "tip"].into_iter().filter(|key| !header.has(key));
        let doubtful = missing.filter(|&key| match key {
            "tip" => header.others().any(|place| header.names[place].to_lowercase().contains(key)),
            _ => header.others().next().is_some(),
        });
        doubtful.map(|key| format!("no column is named {key}, so every row has the scene's {key}")).collect()
    }
}

impl Job {
    pub fn cells(&self) -> Option<&Cells> {
        if let Self::Shot(cells) = self { Some(cells) } else { None }
    }

    pub fn line(&self) -> u64 {
        match self {
            Self::Shot(cells) => cells.line,
            Self::Scene { line, .. } | Self::Broken { line, .. } => *line,
        }
    }
}
