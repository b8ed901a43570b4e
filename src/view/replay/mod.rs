//! One page that replays a shot, with nothing to fetch.

mod overlay;

use serde::Serialize;

use super::balls::{placed, solid, trails};
use super::markup::escaped;
use super::table::{self, View};
use super::words;
use crate::error::Result;
use crate::model::FRAME_RATE;
use crate::physics::State;
use crate::record::{EventKind, Outcome, first_tick_from};

/// A path for the script: start, x, z, vx, vz, ax, az, and 1 if the ball is potted.
type Piece = [f64; 8];

/// What the script is given.
#[derive(Serialize)]
struct Data {
    rate: f64,
    /// The first tick at or after the end.
    end: f64,
    /// One for each element of class `ball`, in the page's order.
    tracks: Vec<Track>,
}

#[derive(Serialize)]
struct Track {
    /// The time after which it is held still.
    until: f64,
    pieces: Vec<Piece>,
}

struct Page<'a> {
    outcome: &'a Outcome,
    title: String,
    /// Markup above the table, over the balls, and under the controls.
    lead: String,
    over_balls: String,
    panels: String,
    tracks: Vec<Track>,
}

impl Outcome {
    /// A page that replays the shot offline, from its exact paths.
    /// It needs [`Record::Paths`](crate::Record::Paths).
    ///
    /// ```
    /// use ghostball::{Options, Scene, simulate};
    ///
    /// assert!(simulate(&Scene::builtin("break")?, &Options::new()).to_html()?.starts_with("<!doctype html>"));
    /// # Ok::<(), ghostball::Error>(())
    /// ```
    pub fn to_html(&self) -> Result<String> {
        self.require_paths("replay")?;
        Ok(Page { panels: event_list("Events", self), ..Page::of(self) }.render())
    }
}

impl<'a> Page<'a> {
    fn of(outcome: &'a Outcome) -> Self {
        let track = |number: u32| {
            let pieces = outcome.paths(number).map(|path| {
                let ([x, z], [vx, vz], [ax, az]) = (path.position(), path.velocity(), path.acceleration());
                [path.start(), x, z, vx, vz, ax, az, f64::from(path.state() == State::Potted)]
            });
            Track { until: outcome.duration(), pieces: pieces.collect() }
        };
        let tracks = outcome.balls().iter().map(|ball| track(ball.number())).collect();
        let [lead, over_balls, panels] = Default::default();
        Self { outcome, title: words::shot(outcome.scene()), lead, over_balls, panels, tracks }
    }

    fn render(self) -> String {
        let Self { outcome, title, lead, over_balls, panels, tracks } = self;
        let scene = outcome.scene();
        let last = tracks.iter().map(|track| track.until).fold(0.0, f64::max);
        let data =
            Data { rate: FRAME_RATE, end: first_tick_from(last, FRAME_RATE) as f64 / FRAME_RATE, tracks };
        let balls = scene
            .balls()
            .iter()
            .map(|ball| placed("ball", ball.position(), &solid(ball, scene.table().ball_radius())));
        format!(
            include_str!("page.html"),
            title = escaped(&title),
            style = include_str!("style.css"),
            lead = lead,
            view_box = View::of(outcome).view_box(),
            table = table::draw(scene.table()),
            trails = trails(outcome),
            balls = balls.collect::<String>() + &over_balls,
            end = data.end,
            panels = panels,
            // It holds numbers alone, so nothing in it can end the script.
            data = serde_json::to_string(&data).expect("every key is a string"),
            script = include_str!("replay.js"),
        )
    }
}

fn event_list(heading: &str, outcome: &Outcome) -> String {
    const MOST: usize = 5_000;
    let events = outcome.events().filter(|event| !matches!(event.kind, EventKind::Scored { .. }));
    let items = events.clone().take(MOST).map(|event| mark(event.time, &event.describe(outcome.scene())));
    let rest = events.count().saturating_sub(MOST);
    let rest = if rest > 0 { format!("<p>{rest} later events are not listed.</p>") } else { String::new() };
    format!(
        r#"<section><h2>{heading}</h2><ol class="marks" id="events">{}</ol>{rest}</section>"#,
        items.collect::<String>()
    )
}

/// An item that jumps to its time.
fn mark(time: f64, text: &str) -> String {
    format!(
        r#"<li><button data-time="{time}"><span class="when">{time:.3} s</span><span>{}</span></button></li>"#,
        escaped(text)
    )
}
