//! The contact solver against an independent one.

use poly_cool::Poly;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::math::{Vec2, direction};

const DIAMETER: f64 = 0.05715;
/// Metres. The other solver expands the quartic, so it can judge only what is clear by this much.
const CLEAR: f64 = 1e-10;

struct Dice(Pcg64Mcg);

impl Dice {
    fn scale(&mut self, low: f64, high: f64) -> f64 {
        low * (high / low).powf(self.0.random())
    }

    fn signed(&mut self, low: f64, high: f64) -> f64 {
        self.scale(low, high) * if self.0.random() { 1.0 } else { -1.0 }
    }

    fn vector(&mut self, low: f64, high: f64) -> Vec2 {
        direction(360.0 * self.0.random::<f64>()) * self.scale(low, high)
    }

    /// A point that is `gap` from the circle at time zero, and leaves it at `rate`.
    fn beside_circle(&mut self, gap: f64, rate: f64, acceleration: Vec2) -> Parabola {
        let normal = self.vector(1.0, 1.0);
        let velocity = normal * rate + Vec2::new(-normal.y, normal.x) * self.signed(1e-4, 5.0);
        Parabola { position: normal * (DIAMETER + gap), velocity, acceleration }
    }
}

/// When the point first falls through the circle at this depth.
fn reference(point: &Parabola, depth: f64, span: f64) -> Option<f64> {
    let Parabola { position: p, velocity: v, acceleration: a } = *point;
    let constant = p.dot(&p) - (DIAMETER - depth).powi(2);
    let quartic = Poly::new([constant, 2.0 * p.dot(&v), v.dot(&v) + p.dot(&a), v.dot(&a), 0.25 * a.dot(&a)]);
    quartic.roots_between(0.0, span, 1e-15).first().copied()
}

/// A reported contact is at a gap of zero, and no later than the first clear overlap.
fn compare(draw: impl Fn(&mut Dice) -> Parabola) {
    let (mut dice, mut contacts) = (Dice(Pcg64Mcg::seed_from_u64(1)), 0);
    for _ in 0..20_000 {
        let (point, span) = (draw(&mut dice), dice.scale(0.05, 3.0));
        if point.position.norm() < DIAMETER - TOUCH {
            continue;
        }
        let found = CircleGap::outside(point, DIAMETER).first_contact(span);
        if let Some(time) = found {
            let at = point.advanced(time);
            assert!((at.position.norm() - DIAMETER).abs() <= TOUCH, "{point:?} {span}");
            assert!(at.position.dot(&at.velocity) < 1e-12, "{point:?} {span}");
            contacts += 1;
        }
        if let Some(sunk) = reference(&point, CLEAR, span) {
            assert!(found.is_some_and(|time| time <= sunk), "{point:?} {span}: {found:?}, {sunk}");
        }
    }
    assert!((2_000..18_000).contains(&contacts), "{contacts}");
}

#[test]
fn agrees_on_grazes() {
    compare(|dice| {
        let (gap, acceleration) = (dice.signed(1e-14, 1e-4), dice.vector(0.01, 4.0));
        dice.beside_circle(gap, 0.0, acceleration).advanced(-dice.scale(1e-3, 0.5))
    });
}

#[test]
fn agrees_when_accelerations_are_nearly_equal() {
    compare(|dice| {
        let (gap, rate, acceleration) =
            (dice.scale(1e-6, 0.1), -dice.scale(1e-3, 5.0), dice.vector(1e-18, 1e-3));
        dice.beside_circle(gap, rate, acceleration)
    });
}

#[test]
fn agrees_on_pairs_that_have_just_met() {
    compare(|dice| {
        let (gap, rate, acceleration) =
            (dice.signed(1e-18, 1e-16), dice.scale(1e-12, 0.1), dice.vector(0.1, 4.0));
        dice.beside_circle(gap, rate, acceleration)
    });
}

#[test]
fn finds_a_path_through_the_circle_that_ends_touching_its_far_side() {
    let point = Parabola { velocity: Vec2::new(1.0, 0.0), ..Parabola::fixed(Vec2::new(-2.0, 0.0)) };
    let time = CircleGap::outside(point, 1.0).first_contact(3.0).unwrap();
    assert!((time - 1.0).abs() < 1e-15);
}
