//! A pocket's mouth, as a ball that comes straight at it finds it.

use crate::math::Vec2;
use crate::model::game::Lie;
use crate::model::{Playfield, Shape};
use crate::search::geometry::right_of;

/// Ball radii from the middle of a mouth within which a ball hangs in its jaws.
const HANGING: f64 = 2.5;
/// A jaw that is no more than these radii ahead of a ball is not in its way. The facings then funnel it in from
/// slopes up to the second.
const LEVEL: f64 = 0.3;
const FUNNEL: f64 = 0.9;
/// How many times as wide an opening is at pocket speed: at least, and more for a ball that runs along a cushion,
/// which it may then brush. That fades between these sines of its angle to the cushion.
const SLACK: (f64, f64) = (1.08, 1.0);
const ALONG_A_CUSHION: [f64; 2] = [0.05, 0.3];

pub(super) enum Gate {
    /// With the centre of the pocket behind them.
    Jaws([Jaw; 2], Vec2),
    /// A disc that lies within both the zone and a ball's reach.
    Zone(Vec2, f64),
}

#[derive(Clone, Copy)]
pub(super) struct Jaw {
    hub: Vec2,
    radius: f64,
    nose: Vec2,
    facing: Vec2,
}

impl Gate {
    pub fn of(playfield: &Playfield, pocket: usize) -> Self {
        let pieces = playfield.outline.pieces();
        let own: Vec<_> = pieces.iter().filter(|piece| piece.pocket == Some(pocket)).collect();
        // Each side of a mouth begins with its point.
        let jaw = |index: usize| match own.get(index)?.shape {
            Shape::Arc { center, radius, normals: [nose, facing], .. } => {
                Some(Jaw { hub: center, radius, nose, facing })
            }
            _ => None,
        };
        let zone = &playfield.pockets()[pocket];
        let center = Vec2::from(zone.position());
        if let (Some(first), Some(second)) = (jaw(0), jaw(own.len() / 2)) {
            return Self::Jaws([first, second], center);
        }
        let [low, high] = playfield.marks.reach(playfield.ball_radius);
        let nearest = if pieces.is_empty() { center } else { center.sup(&low).inf(&high) };
        Self::Zone(nearest, zone.radius() - (nearest - center).norm())
    }

    pub fn middle(&self) -> Vec2 {
        match self {
            Self::Jaws([first, second], _) => 0.5 * (first.tip() + second.tip()),
            Self::Zone(center, _) => *center,
        }
    }

    /// Where this ball is sent. One that hangs may be past the middle already.
    pub fn target(&self, ball: &Lie) -> Vec2 {
        let middle = self.middle();
        match self {
            Self::Jaws(_, center)
                if (middle - ball.place).norm_squared() < (HANGING * ball.radius).powi(2) =>
            {
                *center
            }
            _ => middle,
        }
    }

    /// How many times as wide the [`opening`](Self::opening) is for a ball that only just arrives.
    pub fn slack(&self, ahead: Vec2) -> f64 {
        let Self::Jaws([first, second], _) = self else { return 1.0 };
        let (sine, [full, none]) = (-ahead.dot(&first.nose).max(ahead.dot(&second.nose)), ALONG_A_CUSHION);
        SLACK.0 + SLACK.1 * ((none - sine) / (none - full)).clamp(0.0, 1.0)
    }

    /// The least and the greatest slope from `ahead` at which a ball goes in at a medium pace.
    pub fn opening(&self, from: Vec2, ahead: Vec2, ball_radius: f64) -> [f64; 2] {
        let length = (self.middle() - from).norm().max(ball_radius);
        match self {
            Self::Zone(_, radius) => [-radius / length, radius / length],
            Self::Jaws(jaws, _) => {
                let [first, second] = *jaws;
                let is_in_order = ahead.perp(&(second.tip() - first.tip())) > 0.0;
                let [left, right] = if is_in_order { [first, second] } else { [second, first] };
                let edge = |jaw: Jaw, side: f64| {
                    let (offset, inwards) = (jaw.hub - from, right_of(ahead) * -side);
                    let across = ahead.perp(&offset) - side * jaw.clearance(ahead, inwards, ball_radius);
                    let along = offset.dot(&ahead);
                    let slope =
                        if along > LEVEL * ball_radius { across / along.max(ball_radius) } else { side };
                    slope.clamp(-FUNNEL, FUNNEL)
                };
                let drift = (right.drift(ahead) - left.drift(ahead)) * ball_radius / length;
                [edge(left, -1.0) + drift, edge(right, 1.0) + drift]
            }
        }
    }
}

impl Jaw {
    fn tip(&self) -> Vec2 {
        self.hub + (self.nose + self.facing) * (0.5 * self.radius)
    }

    /// How far from the hub a ball must pass. One that clips the far jaw still drops.
    fn clearance(&self, ahead: Vec2, inwards: Vec2, ball_radius: f64) -> f64 {
        let leaving = ahead.dot(&self.facing);
        let rounding = self.radius * if leaving < 0.0 { inwards.dot(&self.facing) } else { 1.0 };
        let clip = (0.2 * ball_radius + 0.08 * self.radius) * (0.7 - 1.1 * leaving).clamp(0.0, 1.0);
        ball_radius + rounding - clip
    }

    /// Radii by which the opening moves towards this jaw's cushion, which steers a ball that runs along it.
    fn drift(&self, ahead: Vec2) -> f64 {
        0.45 * (1.0 + ahead.dot(&self.nose) / 0.17).clamp(0.0, 1.0)
    }
}
