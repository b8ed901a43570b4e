/// Bisection alone would cross the range of an `f64` that matters here in fewer steps.
const MAX_STEPS: usize = 128;

/// The root of a function that is monotone from `low` to `high` and changes sign there.
///
/// `sample` gives the value and the slope. Newton steps are taken while they stay inside the
/// bracket and shrink fast enough; otherwise the bracket is halved.
pub(super) fn monotone_root(sample: impl Fn(f64) -> (f64, f64), mut low: f64, mut high: f64) -> f64 {
    let mut t = low;
    let (mut value, mut slope) = sample(t);
    let starts_negative = value < 0.0;
    let mut longest_step = high - low;
    for _ in 0..MAX_STEPS {
        if value == 0.0 {
            break;
        }
        let step = -value / slope;
        let next = if step.abs() <= 2.0 * f64::EPSILON * t {
            break;
        } else if low < t + step && t + step < high && step.abs() < longest_step {
            t + step
        } else {
            0.5 * (low + high)
        };
        if next == low || next == high {
            break;
        }
        longest_step = 0.75 * (next - t).abs();
        t = next;
        (value, slope) = sample(t);
        if (value < 0.0) == starts_negative {
            low = t;
        } else {
            high = t;
        }
    }
    t
}
