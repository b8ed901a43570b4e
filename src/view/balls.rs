//! Balls and their paths, in a table's picture.

use super::markup::{escaped, mm};
use crate::math::Vec2;
use crate::model::{Ball, CUE_BALL};
use crate::physics::State;
use crate::record::Outcome;

/// For balls 1 to 8, and again for the stripes: the ball's colour, and a tint that shows on the cloth.
const COLOURS: [[&str; 2]; 8] = [
    ["#f2bd13", "#ffd84d"],
    ["#1c4fc4", "#8db8ff"],
    ["#d6271c", "#ff8577"],
    ["#63309c", "#cfa3ff"],
    ["#f0751b", "#ffae66"],
    ["#12944a", "#7fe6a0"],
    ["#86231f", "#e3a396"],
    ["#161616", "#0b1512"],
];
pub(super) const IVORY: &str = "#fbf8ef";

fn colours(number: u32) -> [&'static str; 2] {
    if number == CUE_BALL { [IVORY; 2] } else { COLOURS[(number as usize - 1) % COLOURS.len()] }
}

/// A ball about the origin. `radius` is in metres.
pub(super) fn solid(ball: &Ball, radius: f64) -> String {
    let (number, [colour, _]) = (ball.number(), colours(ball.number()));
    let is_striped = number != CUE_BALL && (number - 1) % 16 >= 8;
    let mut svg = format!("<title>{}</title>", escaped(ball.id()));
    put!(svg, r#"<circle r="{}" fill="{}"/>"#, mm(radius), if is_striped { IVORY } else { colour });
    if is_striped {
        let (r, x, z) = (mm(radius), mm(0.714 * radius), mm(0.7 * radius));
        put!(
            svg,
            r#"<path d="M-{x} -{z}H{x}A{r} {r} 0 0 1 {x} {z}H-{x}A{r} {r} 0 0 1 -{x} -{z}" fill="{colour}"/>"#
        );
    }
    put!(
        svg,
        r##"<circle r="{}" fill="none" stroke="#0b1512" stroke-width="{}"/>"##,
        mm(radius),
        mm(0.07 * radius)
    );
    if number != CUE_BALL {
        put!(
            svg,
            r#"<circle r="{}" fill="{IVORY}"/>{}"#,
            mm(0.6 * radius),
            label(number, 0.88 * radius, "#111")
        );
    }
    svg
}

/// Where a ball was, about the origin.
pub(super) fn outline(ball: &Ball, radius: f64) -> String {
    let [_, tint] = colours(ball.number());
    let (id, r, width) = (escaped(ball.id()), mm(0.95 * radius), mm(0.11 * radius));
    let label = if ball.number() == CUE_BALL { String::new() } else { label(ball.number(), radius, tint) };
    format!(
        r#"<title>{id}</title><circle r="{r}" fill="{}" stroke="{tint}" stroke-width="{width}"/>{label}"#,
        super::table::CLOTH
    )
}

pub(super) fn placed(class: &str, [x, z]: [f64; 2], drawing: &str) -> String {
    format!(r#"<g class="{class}" transform="translate({} {})">{drawing}</g>"#, mm(x), mm(z))
}

fn label(number: u32, size: f64, fill: &str) -> String {
    let size = size * (2.0 / number.to_string().len() as f64).min(1.0);
    let style = r#"text-anchor="middle" font-weight="700""#;
    format!(r#"<text y="{}" font-size="{}" fill="{fill}" {style}>{number}</text>"#, mm(0.36 * size), mm(size))
}

/// Every ball's way, dashed where it slides. Each parabola is drawn as the Bézier curve that it is.
pub(super) fn trails(outcome: &Outcome) -> String {
    let (scene, mut svg) = (outcome.scene(), String::new());
    let has_moved = |ball: &&Ball| outcome.paths(ball.number()).any(|path| path.state().is_moving());
    let is_crowded = scene.balls().iter().filter(has_moved).count() > 5;
    // The struck ball's way is drawn last and boldest.
    let mut balls: Vec<_> = scene.balls().iter().map(Ball::number).collect();
    balls.sort_by_key(|&number| number == scene.struck_ball());
    for number in balls {
        let is_faint = is_crowded && number != scene.struck_ball();
        let width = scene.table().ball_radius() * if is_faint { 0.13 } else { 0.23 };
        put!(
            svg,
            r#"<g fill="none" stroke="{}" stroke-width="{}" stroke-linejoin="round">"#,
            colours(number)[1],
            mm(width)
        );
        for (state, dashes) in [(State::Sliding, dashes(width)), (State::Rolling, String::new())] {
            let curves = curves(outcome, number, state);
            if !curves.is_empty() {
                put!(svg, r#"<path class="{}" d="{curves}"{dashes}/>"#, state.name());
            }
        }
        svg.push_str("</g>");
    }
    svg
}

pub(super) fn dashes(width: f64) -> String {
    format!(r#" stroke-dasharray="{} {}""#, mm(2.6 * width), mm(1.9 * width))
}

fn curves(outcome: &Outcome, number: u32, state: State) -> String {
    let (mut data, mut pen) = (String::new(), Vec2::repeat(f64::NAN));
    for path in outcome.paths(number).filter(|path| path.state() == state) {
        let [start, control, end] =
            path.motion.curve.control_points(path.end - path.start()).map(|point| point.map(mm));
        if start == control && control == end {
            continue;
        } else if start != pen {
            put!(data, "M{} {}", start.x, start.y);
        }
        put!(data, "Q{} {} {} {}", control.x, control.y, end.x, end.y);
        pen = end;
    }
    data
}
