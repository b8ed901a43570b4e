//! A game as a race, in which a player goes on scoring until the opponent takes control.

use super::tuning::TEMPER;

/// A player's chance of winning: with a usual shot to play, and when the opponent has one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Control {
    pub held: f64,
    pub lost: f64,
}

impl Control {
    pub const WON: Self = Self { held: 1.0, lost: 1.0 };
    pub const LOST: Self = Self { held: 0.0, lost: 0.0 };

    /// Each player has a chance of [advancing](advances), and what their advance would make the first's chance
    /// of winning. The two equations are solved together, since control may pass to and fro any number of times.
    pub fn between((own, gained): (f64, f64), (theirs, conceded): (f64, f64)) -> Self {
        let held = (own * gained + (1.0 - own) * theirs * conceded) / (own + theirs - own * theirs);
        Self { held, lost: theirs * conceded + (1.0 - theirs) * held }
    }

    /// With this chance of being the next in control.
    pub fn share(self, share: f64) -> f64 {
        self.lost + share * (self.held - self.lost)
    }

    /// For player 0 as it is, and for player 1 as they see it.
    pub fn seen_by(self, player: usize) -> Self {
        if player == 0 { self } else { Self { held: 1.0 - self.lost, lost: 1.0 - self.held } }
    }
}

/// The chance of scoring before the opponent is in control, where a failure leaves a share of `regain`.
pub(super) fn advances(chance: f64, regain: f64) -> f64 {
    chance / (chance + (1.0 - chance) * (1.0 - regain))
}

/// A race for balls that lie as they do now. They will be moved unless they are run at once, so the rest of the
/// chance is less sure than its arithmetic.
pub(super) fn tempered(race: fn(&[f64], &[f64]) -> Control, own: &[f64], theirs: &[f64]) -> Control {
    let temper = |winning: f64, chances: &[f64]| {
        let failing = 1.0 - chances.iter().product::<f64>();
        if winning <= 0.0 || winning >= 1.0 || failing <= 0.0 {
            return winning;
        }
        let odds_of_rescue = (failing / (1.0 - winning) - 1.0).max(0.0);
        1.0 - failing / (1.0 + libm::pow(odds_of_rescue, TEMPER))
    };
    let Control { held, lost } = race(own, theirs);
    Control { held: temper(held, own), lost: 1.0 - temper(1.0 - lost, theirs) }
}

/// Both players need the same balls, and whoever pots the last wins. Each has their chances of advancing, in order.
pub(super) fn shared_race(own: &[f64], theirs: &[f64]) -> Control {
    let balls = own.iter().zip(theirs).rev();
    let finish = Control { held: 1.0, lost: 0.0 };
    balls.fold(finish, |next, (&own, &theirs)| Control::between((own, next.held), (theirs, next.lost)))
}

/// Each has balls of their own.
pub(super) fn separate_race(own: &[f64], theirs: &[f64]) -> Control {
    let mut row = vec![Control::WON; theirs.len() + 1];
    own.iter().rev().for_each(|&own| lengthen(&mut row, own, theirs));
    row[theirs.len()]
}

/// `row` has the race for each number of balls that the opponent may need. This gives the player one more to pot first.
pub(super) fn lengthen(row: &mut [Control], own: f64, theirs: &[f64]) {
    row[0] = Control::LOST;
    for (needed, &theirs) in (1..).zip(theirs.iter().rev()) {
        row[needed] = Control::between((own, row[needed].held), (theirs, row[needed - 1].lost));
    }
}

#[test]
fn a_race_for_one_ball_is_the_geometric_series() {
    let Control { held, lost } = separate_race(&[0.5], &[0.25]);
    assert!((held - 0.8).abs() < 1e-12 && (lost - 0.6).abs() < 1e-12);
    assert_eq!(shared_race(&[0.5], &[0.25]), Control { held, lost });
}

#[test]
fn tempering_keeps_a_run_out_and_draws_the_rest_towards_even() {
    let Control { held, lost } = tempered(separate_race, &[0.9], &[0.01]);
    let pure = separate_race(&[0.9], &[0.01]);
    assert!(0.95 < held && held < pure.held && 0.5 < lost && lost < pure.lost, "{held} and {lost}");
    assert_eq!(tempered(separate_race, &[], &[0.5]), Control::WON);
    assert_eq!(tempered(shared_race, &[1.0], &[1.0]), Control { held: 1.0, lost: 0.0 });
}

#[test]
fn both_players_see_one_race() {
    let (own, theirs) = ([0.9, 0.4, 0.7], [0.6, 0.8]);
    let (first, second) = (separate_race(&own, &theirs), separate_race(&theirs, &own).seen_by(1));
    assert!((first.held - second.held).abs() < 1e-12 && (first.lost - second.lost).abs() < 1e-12);
}
