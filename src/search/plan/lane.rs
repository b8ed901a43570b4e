//! Straight ways to the pockets, from geometry alone.
//!
//! These are estimates, good to a few millimetres at the jaws. They steer the search and judge the positions
//! that a shot leaves. The chance of the shot itself is always counted from simulated ones.

use super::gate::Gate;
use super::mirror::Mirror;
use crate::math::Vec2;
use crate::model::game::Lie;
use crate::model::{Playfield, Scene, touching_distance};
use crate::search::geometry::{playfield_of, right_of};

/// Radians. No lane counts as wider than the first, and one as wide as the second has parts.
const WIDEST: f64 = 0.75;
const DIVISIBLE: f64 = 0.12;
/// Ball radii: no pocket lets a ball in from further to either side of its middle.
const LEEWAY: f64 = 1.6;
/// A lane is of use if the struck ball has room this many radii from its ghost, at one of these cuts.
const ROOM: (f64, [f64; 3]) = (3.0, [0.0, 0.7, -0.7]);

/// A table's pockets, prepared for many estimates.
pub(super) struct Pockets<'a> {
    /// As the struck ball meets it.
    playfield: &'a Playfield,
    gates: Vec<Gate>,
    /// Each ball that a pocket does not accept, with that pocket.
    refusals: Vec<(u32, usize)>,
}

/// The headings at which a ball goes straight into a pocket.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lane {
    pub ball: u32,
    pub pocket: usize,
    /// The middle heading, as a unit vector.
    pub heading: Vec2,
    /// Radians to either side.
    pub margin: f64,
    /// How many times as wide it is at pocket speed.
    pub slack: f64,
    /// The struck ball's centre as it sends the ball that way.
    pub ghost: Vec2,
}

/// How the struck ball stands to a lane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Approach {
    pub distance: f64,
    /// The sine of the cut, which is positive if the struck ball's way is turned towards +z from +x.
    pub cut: f64,
}

impl<'a> Pockets<'a> {
    pub fn of(scene: &'a Scene) -> Self {
        let (playfield, pockets) = (playfield_of(scene, scene.struck_ball()), scene.table().pockets());
        let pairs =
            scene.balls().iter().flat_map(|ball| (0..pockets.len()).map(move |pocket| (ball, pocket)));
        let refused = pairs.filter(|&(ball, pocket)| !pockets[pocket].accepts(ball));
        Self {
            playfield,
            gates: (0..pockets.len()).map(|pocket| Gate::of(playfield, pocket)).collect(),
            refusals: refused.map(|(ball, pocket)| (ball.number(), pocket)).collect(),
        }
    }

    /// The indices of all, or of the one that counts.
    pub fn counting(&self, own: Option<usize>) -> std::ops::Range<usize> {
        own.map_or(0..self.gates.len(), |own| own..own + 1)
    }

    pub fn middle(&self, pocket: usize) -> Vec2 {
        self.gates[pocket].middle()
    }

    /// Where this ball is sent, to pot it there.
    pub fn target(&self, ball: &Lie, pocket: usize) -> Vec2 {
        self.gates[pocket].target(ball)
    }

    /// The lanes that `others` leave open to a ball.
    pub fn lanes<'b>(
        &self,
        ball: &Lie,
        others: impl Iterator<Item = &'b Lie> + Clone,
    ) -> impl Iterator<Item = Lane> {
        self.counting(None).filter_map(move |pocket| self.lane(ball, pocket, others.clone()))
    }

    /// The widest of those to these pockets that the struck ball has room to play down.
    pub fn widest<'b>(
        &self,
        ball: &Lie,
        pockets: std::ops::Range<usize>,
        others: impl Iterator<Item = &'b Lie> + Clone,
    ) -> Option<Lane> {
        let others = others.filter(|other| other.number != ball.number);
        let has_room = |lane: &Lane| {
            let stands =
                ROOM.1.iter().map(|&cut| lane.stand(Approach { distance: ROOM.0 * ball.radius, cut }));
            stands.into_iter().any(|stand| self.is_clear(stand, lane.ghost, others.clone()))
        };
        let squared_distance = |pocket: usize| (self.middle(pocket) - ball.place).norm_squared();
        // The nearest comes first, since its lane rules out most others unseen.
        let nearest = pockets.clone().min_by(|&a, &b| squared_distance(a).total_cmp(&squared_distance(b)))?;
        let in_turn = [nearest].into_iter().chain(pockets.filter(|&pocket| pocket != nearest));
        in_turn.fold(None, |widest: Option<Lane>, pocket| {
            let margin = widest.map_or(0.0, |lane| lane.margin);
            if margin * margin * squared_distance(pocket) > (LEEWAY * ball.radius).powi(2) {
                return widest;
            }
            self.lane(ball, pocket, others.clone()).filter(|it| it.margin > margin && has_room(it)).or(widest)
        })
    }

    pub fn lane<'b>(&self, ball: &Lie, pocket: usize, others: impl Iterator<Item = &'b Lie>) -> Option<Lane> {
        let (gate, from) = (&self.gates[pocket], ball.place);
        let way = gate.target(ball) - from;
        let length = way.norm().max(1e-9);
        let ahead = way / length;
        // Headings are held as slopes from `ahead`.
        let [mut low, mut high] = gate.opening(from, ahead, ball.radius);
        if low >= high || self.refusals.contains(&(ball.number, pocket)) {
            return None;
        }
        let open = high - low;
        for other in others {
            let offset = other.place - from;
            let (along, across) = (offset.dot(&ahead), ahead.perp(&offset));
            let is_near = across.abs() < (3.0 + LEEWAY) * ball.radius;
            if is_near && along > 0.0 && along < length + ball.radius {
                let (slope, touching) = (across / along, ball.reach(other));
                let half = touching / (offset.norm_squared() - touching * touching).max(1e-12).sqrt();
                let edge = |half: f64| (slope + half) / (1.0 - slope * half).max(1e-9);
                if 2.0 * slope < low + high {
                    low = low.max(edge(half))
                } else {
                    high = high.min(edge(-half))
                }
                if low >= high {
                    return None;
                }
            }
        }
        // A ball in the way is as wide at any speed.
        let slack = if high - low < open { 1.0 } else { gate.slack(ahead) };
        let between = |[low, high]: [f64; 2]| {
            self.lane_along(ball, pocket, ahead + right_of(ahead) * (0.5 * (low + high)), 0.5 * (high - low))
        };
        // A jaw may keep the struck ball from the middle, and leave it one half.
        let middle = 0.5 * (low + high);
        [[low, high], [low, middle], [middle, high]]
            .into_iter()
            .find_map(between)
            .map(|lane| Lane { slack, ..lane })
    }

    /// The lane, and if it is wide its outer thirds, which may be reached where its middle cannot.
    pub fn parts(&self, ball: &Lie, lane: Lane) -> impl Iterator<Item = Lane> {
        let Lane { pocket, heading, margin, .. } = lane;
        let (third, sides) = (margin / 3.0, [-2.0, 2.0].into_iter().filter(move |_| margin > DIVISIBLE));
        let ways = sides.map(move |thirds| heading + right_of(heading) * (thirds * third));
        let outer = ways.filter_map(move |way| self.lane_along(ball, pocket, way, third));
        [lane].into_iter().chain(outer)
    }

    /// A lane that starts this way, whatever lies in it. `None` if a cushion keeps the struck ball from its ghost.
    pub fn lane_along(&self, ball: &Lie, pocket: usize, way: Vec2, margin: f64) -> Option<Lane> {
        let heading = way.try_normalize(0.0)?;
        let (ghost, margin) = (ball.place - heading * self.touching(ball), margin.min(WIDEST));
        self.is_within_reach(ghost).then_some(Lane {
            ball: ball.number,
            pocket,
            heading,
            margin,
            slack: 1.0,
            ghost,
        })
    }

    /// Whether the struck ball, or one of its size, can go straight from one point to another.
    pub fn is_clear<'b>(&self, from: Vec2, to: Vec2, mut others: impl Iterator<Item = &'b Lie>) -> bool {
        let way = to - from;
        let per_length_squared = 1.0 / way.norm_squared().max(1e-18);
        others.all(|other| {
            let offset = other.place - from;
            let share = (offset.dot(&way) * per_length_squared).min(1.0);
            let touching_squared = 4.0 * self.playfield.ball_radius * other.radius;
            share <= 0.0 || (offset - way * share).norm_squared() > touching_squared
        })
    }

    /// From the struck ball's centre to that of another that it touches, as seen from above.
    pub fn touching(&self, other: &Lie) -> f64 {
        touching_distance([self.playfield.ball_radius, other.radius])
    }

    /// The struck ball's.
    pub fn ball_radius(&self) -> f64 {
        self.playfield.ball_radius
    }

    /// The four cushions as mirrors, unless the table is round.
    pub fn mirrors(&self) -> impl Iterator<Item = Mirror> + Clone + use<> {
        let (marks, corners) = (self.playfield.marks, self.playfield.marks.reach(self.ball_radius()));
        let lines =
            corners.into_iter().flat_map(|corner| [0, 1].map(|axis| Mirror { axis, at: corner[axis] }));
        lines.filter(move |_| !marks.is_round)
    }

    fn is_within_reach(&self, point: Vec2) -> bool {
        let (outline, radius) = (&self.playfield.outline, self.playfield.ball_radius);
        outline.is_clear(point) || outline.nearest(point, radius).is_none_or(|(_, gap)| gap > -0.05 * radius)
    }
}

impl Lane {
    /// `None` if the cut would be 90° or more.
    pub fn approach(&self, cue: Vec2) -> Option<Approach> {
        let way = self.ghost - cue;
        let distance = way.norm();
        (way.dot(&self.heading) > 0.0).then(|| Approach { distance, cut: self.heading.perp(&way) / distance })
    }

    /// Where the struck ball stands for this approach.
    pub fn stand(&self, Approach { distance, cut }: Approach) -> Vec2 {
        self.ghost - (self.heading * (1.0 - cut * cut).sqrt() + right_of(self.heading) * cut) * distance
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{bearing, direction};
    use crate::{Ball, Options, RealTable, Shot, simulate};

    #[test]
    fn a_ball_in_the_jaws_has_a_wide_lane_that_drops_it() {
        let corner = [[1.206, 0.599], [1.239, 0.575], [1.207, 0.609], [1.254, 0.611], [1.242, 0.639]];
        for (pocket, place) in corner.map(|it| (5, it)).into_iter().chain([(4, [0.006, 0.635])]) {
            let scene = Scene::new(RealTable::new(), [Ball::new(0, place)]).unwrap();
            let lane = Pockets::of(&scene).lane(&scene.bed().balls[0], pocket, std::iter::empty()).unwrap();
            let drops = |margins: f64| {
                let shot = Shot::new(1.0, bearing(lane.heading) + (margins * lane.margin).to_degrees());
                simulate(&scene.with_shot(shot).unwrap(), &Options::new()).scratch_pocket() == Some(pocket)
            };
            assert!(lane.margin > 0.25 && [-0.7, 0.0, 0.7].into_iter().all(drops), "{lane:?} at {place:?}");
        }
    }

    #[test]
    fn a_lane_is_where_balls_drop() {
        for (pocket, mouth, angles) in
            [(5, [1.24, 0.606], [2.0, 20.0, 45.0]), (4, [0.0, 0.635], [45.0, 60.0, 90.0])]
        {
            for angle in angles {
                let ball = Ball::new(0, (Vec2::from(mouth) - direction(angle) * 0.7).into());
                let scene = Scene::new(RealTable::new(), [ball]).unwrap();
                let lane =
                    Pockets::of(&scene).lane(&scene.bed().balls[0], pocket, std::iter::empty()).unwrap();
                let drops = |margins: f64| {
                    let shot = Shot::new(2.0, bearing(lane.heading) + (margins * lane.margin).to_degrees());
                    let outcome = simulate(&scene.with_shot(shot).unwrap(), &Options::new());
                    outcome.scratch_pocket() == Some(pocket)
                };
                assert_eq!([-2.0, -0.7, 0.7, 2.0].map(drops), [false, true, true, false], "at {angle}°");
            }
        }
    }
}
