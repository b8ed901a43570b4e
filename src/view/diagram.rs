//! A whole shot in one picture.

use super::balls::{IVORY, dashes, outline, placed, solid, trails};
use super::markup::{FONT, escaped, mm};
use super::table::{self, CLOTH, View};
use super::words;
use crate::error::Result;
use crate::math::Vec2;
use crate::model::Ball;
use crate::physics::State;
use crate::record::{Ended, EventKind, Outcome};

impl Outcome {
    /// A diagram of the shot: where each ball starts and ends, its exact way, and the ghost ball.
    /// It needs [`Record::Paths`](crate::Record::Paths).
    ///
    /// ```
    /// use ghostball::{Options, Scene, simulate};
    ///
    /// assert!(simulate(&Scene::builtin("break")?, &Options::new()).to_svg()?.starts_with("<svg"));
    /// # Ok::<(), ghostball::Error>(())
    /// ```
    pub fn to_svg(&self) -> Result<String> {
        self.require_paths("diagram")?;
        let (scene, table_view) = (self.scene(), View::of(self));
        let radius = scene.table().ball_radius();
        let view = View { size: table_view.size + Vec2::y() * (0.088 * table_view.size.x), ..table_view };
        let (width, caption) =
            ((1000.0 * (view.size.x / view.size.y / 1.4).min(1.0)).round(), escaped(&caption(self)));
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{}" width="{width}" height="{:.0}" font-family="{FONT}" role="img"><title>{caption}</title>"#,
            view.view_box(),
            width * view.size.y / view.size.x
        );
        put!(svg, "{}{}", table::draw(scene.table()), trails(self));
        for (ball, end) in scene.balls().iter().zip(self.balls()) {
            if end.position() != ball.position() {
                svg.push_str(&placed("start", ball.position(), &outline(ball, radius)));
            }
        }
        svg.extend(ghost_position(self).map(|position| placed("ghost", position, &ghost(radius))));
        for (index, ball) in scene.balls().iter().enumerate() {
            svg.push_str(&placed("end", resting_place(self, index), &solid(ball, radius)));
        }
        Ok(svg + &legend(table_view, &caption, scene.table().pool().is_some()) + "</svg>\n")
    }
}

/// The struck ball's centre as it first meets another.
fn ghost_position(outcome: &Outcome) -> Option<[f64; 2]> {
    let struck = outcome.scene().struck_ball();
    let hit = outcome
        .events
        .iter()
        .find(|event| matches!(event.kind, EventKind::Collided { a, b, .. } if a == struck || b == struck))?;
    Some(outcome.state_at(struck, hit.time)?.position)
}

fn ghost(radius: f64) -> String {
    let (r, width, gap) = (mm(radius), mm(0.13 * radius), mm(0.262 * radius));
    let style = format!(
        r#"fill-opacity="0.3" stroke-width="{width}" stroke-dasharray="0 {gap}" stroke-linecap="round""#
    );
    format!(r#"<title>Ghost ball</title><circle r="{r}" fill="{IVORY}" stroke="{IVORY}" {style}/>"#)
}

/// Potted balls are shown in their pocket, side by side.
fn resting_place(outcome: &Outcome, index: usize) -> [f64; 2] {
    let (end, table) = (outcome.balls()[index], outcome.scene().table());
    let Some(pocket) = end.pocket().filter(|_| end.state() == State::Potted) else { return end.position() };
    let earlier = outcome.balls()[..index].iter().filter(|other| other.pocket() == Some(pocket)).count();
    let center = Vec2::from(table.pockets()[pocket].position());
    let inwards = if center.x > table.center()[0] { -1.0 } else { 1.0 };
    let outwards = (center.y - table.center()[1]).signum() * earlier.min(1) as f64;
    (center + Vec2::new(inwards * 2.1 * earlier as f64, 1.2 * outwards) * table.ball_radius()).into()
}

fn caption(outcome: &Outcome) -> String {
    let potted = outcome.balls().iter().filter(|ball| ball.state() == State::Potted);
    let potted: Vec<_> = potted.map(|ball| ball.number().to_string()).collect();
    let parts = [
        Some(words::shot(outcome.scene())),
        (1..=6).contains(&potted.len()).then(|| format!("pots {}", potted.join(", "))),
        (potted.len() > 6).then(|| format!("pots {} balls", potted.len())),
        outcome.scratched().then(|| "scratch".to_owned()),
        outcome
            .carom()
            .map(|carom| carom.time().map_or("no carom".to_owned(), |time| format!("carom at {time:.2} s"))),
        (outcome.ended() != Ended::Settled).then(|| format!("cut short at {:.2} s", outcome.duration())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A panel under the table, drawn on a page 1000 units wide.
fn legend(view: View, caption: &str, has_sliding: bool) -> String {
    /// Metres, as the ball drawings take them.
    const RADIUS: f64 = 0.012;
    let line = |dashes: &str| format!(r#"<path d="M-32 0H12" stroke="{IVORY}" stroke-width="3.5"{dashes}/>"#);
    let cue_ball = Ball::new(0, [0.0; 2]).with_id("A ball");
    let mut keys = vec![
        ("start", outline(&cue_ball, RADIUS)),
        ("end", solid(&cue_ball, RADIUS)),
        ("ghost ball", ghost(RADIUS)),
    ];
    keys.extend(has_sliding.then(|| ("sliding", line(&dashes(0.0035)))));
    keys.push(("rolling", line("")));

    let (x, z) = (mm(view.low.x), mm(view.low.y + view.size.y));
    let mut svg = format!(r#"<g transform="translate({x} {z}) scale({})" font-size="22">"#, view.size.x);
    put!(svg, r#"<rect x="4" y="2" width="992" height="82" rx="12" fill="{CLOTH}"/>"#);
    put!(
        svg,
        r#"<text x="500" y="33" text-anchor="middle" font-weight="600" fill="{IVORY}">{caption}</text>"#
    );
    for (place, (name, drawing)) in keys.iter().enumerate() {
        let x = 475.0
            + 175.0 * (place as f64 - (keys.len() - 1) as f64 / 2.0)
            + if place < 3 { -10.0 } else { 30.0 };
        put!(
            svg,
            r#"<g transform="translate({x} 61)">{drawing}<text x="21" y="7" fill="{IVORY}">{name}</text></g>"#
        );
    }
    svg + "</g>"
}
