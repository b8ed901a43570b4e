//! The scenes that need no file.

use super::{Ball, CUE_BALL, Pocket, PoolTable, Scene, Shot, Table, TringTable};
use crate::error::{Error, Result, quoted, suggestion};
use crate::math::Vec2;

/// Metres between neighbours in a rack.
const RACK_GAP: f64 = 1e-4;
const TRIANGLE: &[&[u32]] = &[&[1], &[2, 3], &[4, 5, 6], &[7, 8, 9, 10], &[11, 12, 13, 14, 15]];
const DIAMOND: &[&[u32]] = &[&[1], &[2, 3], &[4, 9, 5], &[6, 7], &[8]];

impl Scene {
    /// The names that [`builtin`](Self::builtin) knows.
    pub(crate) const BUILTIN_NAMES: &[&str] = &["break", "nine-ball", "tring"];

    /// A built-in scene, with its shot.
    ///
    /// ```
    /// assert_eq!(ghostball::Scene::builtin("nine-ball")?.balls().len(), 10);
    /// # Ok::<(), ghostball::Error>(())
    /// ```
    pub fn builtin(name: &str) -> Result<Self> {
        let (pool, tring) = (PoolTable::new(), TringTable::new());
        let (balls, table, shot) = match name {
            "break" => (rack(&pool, TRIANGLE), Table::from(pool), Shot::new(8.0, 0.0)),
            "nine-ball" => (rack(&pool, DIAMOND), pool.into(), Shot::new(8.0, 0.0)),
            "tring" => (carom_layout(&tring), tring.into(), Shot::new(1.0, 0.0)),
            _ => {
                let hint = suggestion(name, Self::BUILTIN_NAMES);
                return Err(Error::input(format!("unknown built-in scene {}; {hint}", quoted(name))));
            }
        };
        Self::new(table, balls)?.with_shot(shot)
    }
}

/// The balls for a scene that has none, tagged so that every pocket takes them.
pub(crate) fn standard_balls(table: &Table) -> Vec<Ball> {
    let mut tags: Vec<&str> = table.pockets().iter().filter_map(Pocket::accept_tag).collect();
    tags.sort_unstable();
    tags.dedup();
    let balls = match table {
        Table::Pool(pool) => rack(pool, TRIANGLE),
        Table::Tring(tring) => carom_layout(tring),
    };
    balls.into_iter().map(|ball| ball.with_tags(tags.iter().copied())).collect()
}

fn rack(table: &PoolTable, rows: &[&[u32]]) -> Vec<Ball> {
    let pitch = 2.0 * table.ball_radius() + RACK_GAP;
    let mut balls = vec![Ball::new(CUE_BALL, table.head_spot().into())];
    for (row, numbers) in rows.iter().enumerate() {
        for (place, &number) in numbers.iter().enumerate() {
            let across = place as f64 - (numbers.len() - 1) as f64 / 2.0;
            let offset = Vec2::new(row as f64 * 0.75_f64.sqrt(), across) * pitch;
            balls.push(Ball::new(number, (table.foot_spot() + offset).into()));
        }
    }
    balls
}

/// Three balls on which a shot along +x scores, on the default table.
fn carom_layout(table: &TringTable) -> Vec<Ball> {
    let scale = table.radius() / TringTable::new().radius();
    let place = |(number, offset): (u32, [f64; 2])| {
        Ball::new(number, (Vec2::from(table.center()) + Vec2::from(offset) * scale).into())
    };
    (0..).zip([[-0.4, 0.0], [0.0, 0.04], [0.2, -0.2]]).map(place).collect()
}
