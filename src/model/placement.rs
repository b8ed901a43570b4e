//! Whether the balls fit on the table and beside each other.

use super::{Ball, Table};
use crate::error::{Error, Result, quoted};
use crate::math::Vec2;
use crate::math::tolerance::{TOUCH, TYPED_OVERLAP};

pub(super) fn check(table: &Table, balls: &[Ball]) -> Result<()> {
    let diameter = 2.0 * table.ball_radius();
    for (index, ball) in balls.iter().enumerate() {
        let position = Vec2::from(ball.position());
        if let Some((rail, depth)) = deepest_rail(table, position) {
            check_depth(ball, depth, || rail.to_owned())?;
        }
        for other in &balls[index + 1..] {
            let depth = diameter - (Vec2::from(other.position()) - position).norm();
            check_depth(ball, depth, || format!("ball {}", quoted(other.id())))?;
        }
    }
    Ok(())
}

fn deepest_rail(table: &Table, position: Vec2) -> Option<(&'static str, f64)> {
    match table {
        Table::Pool(pool) => {
            let (low, high) = pool.reach();
            let depths = [
                ("the left rail", low.x - position.x),
                ("the right rail", position.x - high.x),
                ("the top rail", low.y - position.y),
                ("the bottom rail", position.y - high.y),
            ];
            depths.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| pool.cushions())
        }
        Table::Tring(tring) => {
            Some(("the wall", (position - Vec2::from(tring.center())).norm() - tring.reach()))
        }
    }
}

fn check_depth(ball: &Ball, depth: f64, obstacle: impl Fn() -> String) -> Result<()> {
    if depth <= TYPED_OVERLAP + TOUCH {
        return Ok(());
    }
    Err(Error::input(format!(
        "ball {} overlaps {} by {:.3} mm; up to {} mm counts as touching",
        quoted(ball.id()),
        obstacle(),
        depth * 1e3,
        TYPED_OVERLAP * 1e3
    )))
}
