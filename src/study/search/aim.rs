//! The windows of angle in which a goal is met.

use rayon::prelude::*;

use super::{Route, Study, candidates, route};
use crate::error::Result;
use crate::model::{Record, Scene, limits};

/// Degrees. An edge is found to within this.
const EDGE: f64 = 1e-9;
/// Degrees. A window is confirmed this far inside and outside each edge.
const MARGIN: f64 = 1e-6;
/// About how many shots it takes to refine and confirm a window.
const SHOTS_PER_WINDOW: u64 = 60;

/// What [`Study::aim`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    pub(crate) scene: Scene,
    pub(crate) goal: String,
    windows: Vec<Window>,
    resolution: f64,
    omitted: u64,
}

/// A range of angles that meet the goal, and the shot through its middle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    from: f64,
    to: f64,
    route: Route,
    pot: Option<(u32, usize)>,
    cue_stop: [f64; 2],
    scratched: bool,
}

/// Two angles that meet the goal, between two that do not.
#[derive(Clone, Copy)]
struct Bracket {
    inner: [f64; 2],
    outer: [f64; 2],
    is_direct: bool,
}

enum Refined {
    Window(Window),
    /// It is not one window, or is too narrow to confirm.
    Split(Vec<Bracket>),
}

impl Aim {
    /// The usual spacing of the scan, in degrees.
    pub const RESOLUTION: f64 = 0.02;

    /// The windows, widest first.
    pub fn windows(&self) -> &[Window] {
        &self.windows
    }

    /// The spacing of the scan, in degrees. A window narrower than this may be missed unless it is
    /// a direct pot, and so may a hole in a window.
    pub fn resolution(&self) -> f64 {
        self.resolution
    }

    /// How many slivers were seen and not listed: the narrowest ones when there are hundreds, and
    /// any under 2e-6 degrees.
    pub fn omitted(&self) -> u64 {
        self.omitted
    }
}

impl Window {
    /// The lower edge, in degrees.
    pub fn from(&self) -> f64 {
        self.from
    }

    /// The upper edge. A window across the -x axis has an edge beyond ±180.
    pub fn to(&self) -> f64 {
        self.to
    }

    /// The middle.
    pub fn angle(&self) -> f64 {
        0.5 * (self.from + self.to)
    }

    /// From edge to edge, in degrees.
    pub fn width(&self) -> f64 {
        self.to - self.from
    }

    /// How the shot works.
    pub fn route(&self) -> Route {
        self.route
    }

    /// The number of the ball that drops, unless the goal is a carom.
    pub fn ball(&self) -> Option<u32> {
        self.pot.map(|(ball, _)| ball)
    }

    /// Its pocket's index in [`Table::pockets`](crate::Table::pockets).
    pub fn pocket(&self) -> Option<usize> {
        self.pot.map(|(_, pocket)| pocket)
    }

    /// Where the struck ball ends, `[x, z]` in metres.
    pub fn cue_stop(&self) -> [f64; 2] {
        self.cue_stop
    }

    /// Whether the cue ball drops.
    pub fn scratched(&self) -> bool {
        self.scratched
    }
}

impl Study {
    /// Finds where the scene's speed and tip meet the goal. It scans the circle every `resolution`
    /// degrees (1e-4 to 10), adds the angles at which a direct pot could hide, and refines each
    /// edge to 1e-9 degrees.
    pub fn aim(&self, resolution: f64) -> Result<Aim> {
        const ROUND: usize = 32;
        limits::check("resolution", resolution, limits::RESOLUTION)?;
        let scan = (0..(360.0 / resolution).ceil() as u32).map(|step| f64::from(step) * resolution);
        let mut angles: Vec<f64> = scan
            .chain(candidates::angles(self))
            .map(|angle| (angle + 180.0).rem_euclid(360.0) - 180.0)
            .collect();
        angles.sort_by(f64::total_cmp);
        // Refining may take as long as a usual scan, or as this one if it is finer.
        let mut rounds =
            (360.0 / resolution.min(Aim::RESOLUTION)) as usize / SHOTS_PER_WINDOW as usize / ROUND;
        self.progress.expect(angles.len() as u64 + (rounds * ROUND) as u64 * SHOTS_PER_WINDOW);

        let probe = |&angle: &f64| self.progress.advance(1).and_then(|()| Ok((angle, self.succeeds(angle)?)));
        let samples: Vec<(f64, bool)> =
            angles.par_iter().with_max_len(64).map(probe).collect::<Result<_>>()?;
        let (mut windows, mut omitted) = (Vec::new(), 0);
        let mut brackets = match samples.iter().position(|sample| !sample.1) {
            Some(miss) => {
                let next_turn = samples[..=miss].iter().map(|&(angle, succeeds)| (angle + 360.0, succeeds));
                self.brackets(&samples[miss..].iter().copied().chain(next_turn).collect::<Vec<_>>())?
            }
            None => {
                windows.push(self.window(-180.0, 180.0)?);
                Vec::new()
            }
        };
        while !brackets.is_empty() && (rounds > 0 || brackets.iter().any(|bracket| bracket.is_direct)) {
            let width = |bracket: &Bracket| bracket.inner[1] - bracket.inner[0];
            brackets.sort_by(|a, b| a.is_direct.cmp(&b.is_direct).then(width(a).total_cmp(&width(b))));
            let round = brackets.split_off(brackets.len().saturating_sub(ROUND));
            rounds = rounds.saturating_sub(1);
            for refined in round.par_iter().map(|bracket| self.refine(bracket)).collect::<Result<Vec<_>>>()? {
                match refined {
                    Refined::Window(window) => windows.push(window),
                    Refined::Split(parts) if parts.is_empty() => omitted += 1,
                    Refined::Split(parts) => {
                        brackets.extend(
                            parts
                                .into_iter()
                                .map(|part| Bracket { is_direct: part.is_direct && rounds > 0, ..part }),
                        );
                    }
                }
            }
        }
        windows.sort_by(|a, b| b.width().total_cmp(&a.width()));
        let (scene, goal) = (self.scene.clone(), self.goal.to_string());
        Ok(Aim { scene, goal, windows, resolution, omitted: omitted + brackets.len() as u64 })
    }

    /// One for each run of successes. The first and the last sample must fail.
    fn brackets(&self, samples: &[(f64, bool)]) -> Result<Vec<Bracket>> {
        let edges: Vec<_> = samples.windows(2).filter(|pair| pair[0].1 != pair[1].1).collect();
        let bracket = |edges: &[&[(f64, bool)]]| {
            let turn = if edges[0][1].0 + edges[1][0].0 > 360.0 { 360.0 } else { 0.0 };
            let inner = [edges[0][1].0 - turn, edges[1][0].0 - turn];
            let is_direct = self.window(inner[0], inner[1])?.route == Route::Direct;
            Ok(Bracket { inner, outer: [edges[0][0].0 - turn, edges[1][1].0 - turn], is_direct })
        };
        edges.par_chunks_exact(2).map(bracket).collect()
    }

    fn refine(&self, &Bracket { inner, outer, .. }: &Bracket) -> Result<Refined> {
        self.progress.advance(SHOTS_PER_WINDOW)?;
        let (from, to) = (self.edge(inner[0], outer[0])?, self.edge(inner[1], outer[1])?);
        if to - from <= 2.0 * MARGIN {
            return Ok(Refined::Split(Vec::new()));
        }
        let across = [0.125, 0.25, 0.375, 0.625, 0.75, 0.875].map(|share| from + (to - from) * share);
        let mut probes =
            [&[from - MARGIN, from + MARGIN, 0.5 * (from + to), to - MARGIN, to + MARGIN], &across[..]]
                .concat();
        probes.sort_by(f64::total_cmp);
        let probes =
            probes.into_iter().map(|angle| Ok((angle, self.succeeds(angle)?))).collect::<Result<Vec<_>>>()?;
        if probes.iter().all(|&(angle, succeeds)| succeeds == (from..=to).contains(&angle)) {
            return Ok(Refined::Window(self.window(from, to)?));
        }
        let within = probes.into_iter().filter(|probe| outer[0] < probe.0 && probe.0 < outer[1]);
        let samples: Vec<_> =
            [(outer[0], false)].into_iter().chain(within).chain([(outer[1], false)]).collect();
        Ok(Refined::Split(self.brackets(&samples)?))
    }

    fn edge(&self, mut inside: f64, mut outside: f64) -> Result<f64> {
        while (inside - outside).abs() > EDGE {
            let middle = 0.5 * (inside + outside);
            if self.succeeds(middle)? { inside = middle } else { outside = middle }
        }
        Ok(inside)
    }

    fn window(&self, from: f64, to: f64) -> Result<Window> {
        let outcome = self.play(self.shot.with_angle(0.5 * (from + to)), Record::Events)?;
        let (route, pot) = route::of(&outcome, &self.target);
        let cue_stop = outcome.ball(self.shot.ball()).map(|ball| ball.position).unwrap_or_default();
        Ok(Window { from, to, route, pot, cue_stop, scratched: outcome.scratched() })
    }
}
