//! Someone else's stepped engine. It shares no code with ours, keeps spin where ours keeps slip,
//! has no parting speed, and can be given faults.

#![allow(dead_code)]

use std::fmt::Write;

use ghostball::{PoolTable, Scene, Table};

const STEP: f64 = 1.0 / 120.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Bug {
    #[default]
    None,
    FrictionAgainstVelocity,
    NoTimeOfImpact,
    RailChangesNoSpin,
    BallsPassThrough,
    PocketsIgnored,
}

/// What the engine does in the step in which the slip runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Snap {
    #[default]
    FiveSevenths,
    /// It also gives that step's rolling resistance.
    AndRoll,
    /// It gives the whole step's sliding friction, and sets the spin to match.
    SpinFollows,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Game {
    pub bug: Bug,
    pub snap: Snap,
    /// Whether its state is held in single precision.
    pub is_single: bool,
}

#[derive(Clone, Copy)]
struct Ball {
    position: [f64; 2],
    velocity: [f64; 2],
    /// The velocity that its spin would roll it at.
    roll: [f64; 2],
    is_potted: bool,
}

fn plus(a: [f64; 2], factor: f64, b: [f64; 2]) -> [f64; 2] {
    [a[0] + factor * b[0], a[1] + factor * b[1]]
}

fn dot(a: [f64; 2], b: [f64; 2]) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

fn length(a: [f64; 2]) -> f64 {
    dot(a, a).sqrt()
}

impl Game {
    /// The frames CSV of a scene's shot, with a frame after every `every` steps.
    pub fn trace(&self, scene: &Scene, every: u64, print: impl Fn(f64) -> String) -> String {
        let Table::Pool(table) = scene.table() else { panic!("not a pool table") };
        let at_rest = |position| Ball { position, velocity: [0.0; 2], roll: [0.0; 2], is_potted: false };
        let mut balls: Vec<Ball> = scene.balls().iter().map(|ball| at_rest(ball.position())).collect();
        let shot = scene.shot().unwrap();
        let (sin, cos) = shot.angle().to_radians().sin_cos();
        balls[0].velocity = [shot.speed() * cos, shot.speed() * sin];
        balls[0].roll = balls[0].velocity.map(|part| 2.5 * shot.tip() * part);

        let mut csv = String::from("frame,t,id,number,x,z,vx,vz,wx,wy,wz,state\n");
        for frame in 0..30 * 120 / every {
            for (ball, given) in balls.iter().zip(scene.balls()) {
                let spin = [ball.roll[1], 0.0, -ball.roll[0]].map(|part| part / table.ball_radius());
                let cells: Vec<_> =
                    ball.position.into_iter().chain(ball.velocity).chain(spin).map(&print).collect();
                let (time, state) =
                    (print((frame * every) as f64 * STEP), if ball.is_potted { "potted" } else { "" });
                writeln!(csv, "{frame},{time},{},{},{},{state}", given.id(), given.number(), cells.join(","))
                    .unwrap();
            }
            if balls.iter().all(|ball| ball.velocity == [0.0; 2] && ball.roll == [0.0; 2]) {
                break;
            }
            (0..every).for_each(|_| self.step(table, &mut balls));
        }
        csv
    }

    fn step(&self, table: &PoolTable, balls: &mut [Ball]) {
        balls.iter_mut().for_each(|ball| self.rub(table, ball));
        let mut left = STEP;
        if self.bug == Bug::NoTimeOfImpact {
            drift(balls, std::mem::take(&mut left));
        }
        for _ in 0..10_000 {
            let Some((wait, a, other)) = self.next_contact(table, balls).filter(|contact| contact.0 <= left)
            else {
                break;
            };
            drift(balls, wait);
            left -= wait;
            match other {
                Ok(b) => collide(table, balls, a, b),
                Err(axis) => self.bounce(table, &mut balls[a], axis),
            }
        }
        drift(balls, left);
        for index in 0..balls.len() {
            if self.bug != Bug::PocketsIgnored {
                look_in_pockets(table, balls, index);
            }
            if self.is_single {
                let ball = &mut balls[index];
                for vector in [&mut ball.position, &mut ball.velocity, &mut ball.roll] {
                    *vector = vector.map(|part| f64::from(part as f32));
                }
            }
        }
    }

    fn rub(&self, table: &PoolTable, ball: &mut Ball) {
        let (slip, loss) = (plus(ball.velocity, -1.0, ball.roll), table.slide() * table.gravity() * STEP);
        if length(slip) > 1e-9 {
            let opposed = if self.bug == Bug::FrictionAgainstVelocity && length(ball.velocity) > loss {
                ball.velocity
            } else {
                slip
            };
            let runs_out = length(slip) <= 3.5 * loss;
            let size = if runs_out && self.snap != Snap::SpinFollows { length(slip) / 3.5 } else { loss };
            ball.velocity = plus(ball.velocity, -size / length(opposed), opposed);
            ball.roll =
                if runs_out { ball.velocity } else { plus(ball.roll, 2.5 * loss / length(slip), slip) };
            if !(runs_out && self.snap == Snap::AndRoll) {
                return;
            }
        }
        let kept = 1.0 - table.roll() * table.gravity() * STEP / length(ball.velocity);
        ball.velocity = if kept > 0.0 { ball.velocity.map(|part| part * kept) } else { [0.0; 2] };
        ball.roll = ball.velocity;
    }

    /// The wait, the ball, and either the other ball or the axis of the rail.
    fn next_contact(&self, table: &PoolTable, balls: &[Ball]) -> Option<(f64, usize, Result<usize, usize>)> {
        let (mut contacts, diameter) = (Vec::new(), 2.0 * table.ball_radius());
        for (a, ball) in balls.iter().enumerate().filter(|(_, ball)| !ball.is_potted) {
            for axis in (0..2).filter(|&axis| ball.velocity[axis] != 0.0) {
                let line = (table.bed()[axis] / 2.0 - table.ball_radius()).copysign(ball.velocity[axis]);
                contacts.push((((line - ball.position[axis]) / ball.velocity[axis]).max(0.0), a, Err(axis)));
            }
            for (b, other) in balls[..a]
                .iter()
                .enumerate()
                .filter(|(_, it)| !it.is_potted && self.bug != Bug::BallsPassThrough)
            {
                let (offset, velocity) =
                    (plus(other.position, -1.0, ball.position), plus(other.velocity, -1.0, ball.velocity));
                let (square, half) = (dot(velocity, velocity), dot(offset, velocity));
                let discriminant = half * half - square * (dot(offset, offset) - diameter * diameter);
                if half < -1e-12 && discriminant > 0.0 {
                    contacts.push((((-half - discriminant.sqrt()) / square).max(0.0), a, Ok(b)));
                }
            }
        }
        contacts.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn bounce(&self, table: &PoolTable, ball: &mut Ball, axis: usize) {
        let push = -(1.0 + table.cushion_restitution()) * ball.velocity[axis];
        ball.velocity[axis] += push;
        if self.bug != Bug::RailChangesNoSpin {
            ball.roll[axis] += 2.5 * table.cushion_height() * push;
        }
    }
}

fn drift(balls: &mut [Ball], seconds: f64) {
    balls.iter_mut().for_each(|ball| ball.position = plus(ball.position, seconds, ball.velocity));
}

fn collide(table: &PoolTable, balls: &mut [Ball], a: usize, b: usize) {
    let line = plus(balls[b].position, -1.0, balls[a].position);
    let closing = dot(plus(balls[a].velocity, -1.0, balls[b].velocity), line) / dot(line, line);
    let push = (1.0 + table.ball_restitution()) / 2.0 * closing;
    balls[a].velocity = plus(balls[a].velocity, -push, line);
    balls[b].velocity = plus(balls[b].velocity, push, line);
}

fn look_in_pockets(table: &PoolTable, balls: &mut [Ball], index: usize) {
    let mut position = balls[index].position;
    if !table.pockets().iter().any(|pocket| length(plus(position, -1.0, pocket.position())) < pocket.radius())
    {
        return;
    }
    if index == 0 {
        position = [-table.bed()[0] / 4.0, 0.0];
        while balls[1..]
            .iter()
            .any(|other| length(plus(other.position, -1.0, position)) < 2.0 * table.ball_radius())
        {
            position[0] -= 0.001;
        }
    }
    balls[index] = Ball { position, velocity: [0.0; 2], roll: [0.0; 2], is_potted: index != 0 };
}
