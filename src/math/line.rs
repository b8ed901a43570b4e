use super::tolerance::{TOUCH, contact_depth};

/// The gap between a point on a parabola and a straight line: a quadratic in time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineGap {
    pub gap: f64,
    pub rate: f64,
    pub acceleration: f64,
}

impl LineGap {
    /// The first time up to `span` at which the gap is zero and goes on to sink.
    pub fn first_contact(&self, span: f64) -> Option<f64> {
        let (top, bottom) = self.fall(span)?;
        let highest = self.at(top);
        if self.at(bottom) >= contact_depth(highest) {
            None
        } else if highest < TOUCH {
            Some(top)
        } else {
            Some(self.falling_root().unwrap_or(bottom).min(bottom))
        }
    }

    /// The time at which a positive gap falls through zero, if it ever does.
    pub fn falling_root(&self) -> Option<f64> {
        let root = (self.rate * self.rate - 2.0 * self.acceleration * self.gap).sqrt();
        // Each form adds numbers of one sign, so neither cancels.
        let time = if self.rate < 0.0 {
            2.0 * self.gap / (root - self.rate)
        } else {
            (root + self.rate) / -self.acceleration
        };
        (time >= 0.0).then_some(time)
    }

    fn at(&self, t: f64) -> f64 {
        self.gap + (self.rate + 0.5 * self.acceleration * t) * t
    }

    /// The part of `0..span` over which the gap shrinks.
    fn fall(&self, span: f64) -> Option<(f64, f64)> {
        let shrinks_at_end = self.rate + self.acceleration * span < 0.0;
        let turn = || (self.rate / self.acceleration).abs().min(span);
        match (self.rate < 0.0, shrinks_at_end) {
            (true, true) => Some((0.0, span)),
            (true, false) => Some((0.0, turn())),
            (false, true) => Some((turn(), span)),
            (false, false) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contact(gap: f64, rate: f64, acceleration: f64) -> Option<f64> {
        LineGap { gap, rate, acceleration }.first_contact(10.0)
    }

    #[test]
    fn finds_the_falling_root() {
        assert_eq!(contact(2.0, -3.0, 2.0), Some(1.0));
        assert_eq!(contact(2.0, 1.0, -2.0), Some(2.0));
        assert_eq!(contact(2.0, -1.0, 0.0), Some(2.0));
        assert_eq!(contact(20.0, -1.0, 0.0), None);
    }

    #[test]
    fn a_touch_that_sinks_no_deeper_than_the_tolerance_is_no_contact() {
        assert_eq!(contact(1.0 - 5e-13, -2.0, 2.0), None);
        assert!(contact(1.0 - 5e-12, -2.0, 2.0).is_some());
        assert_eq!(contact(0.0, 0.0, 0.0), None);
    }

    #[test]
    fn an_overlap_meets_when_it_starts_to_deepen() {
        assert_eq!(contact(5e-13, 0.0, -1.0), Some(0.0));
        assert_eq!(contact(-1e-4, 1e-3, -1.0), Some(1e-3));
        assert_eq!(contact(-1e-4, -1e-17, 0.0), None);
    }
}
