//! Named sizes of error.

use super::Noise;
use crate::error::{Result, named};
use crate::model::{BallSet, Part, Table};

/// For each of [`Noise::LEVELS`] at pool: degrees, metres a second, and radii of tip and of side.
const SIZES: [[f64; 3]; Noise::LEVELS.len()] =
    [[0.125, 0.11, 0.0175], [0.135, 0.115, 0.022], [0.22, 0.16, 0.045], [0.5, 0.25, 0.08]];
/// A snooker player of a level is this much more exact than a pool player, as the pockets demand.
const AT_SNOOKER: f64 = 0.45;
/// At caroms a player also misjudges a way of many cushions, which a search never does. The errors stand for both.
const AT_CAROMS: [f64; Noise::LEVELS.len()] = [1.0, 1.5, 1.85, 1.85];

impl Noise {
    /// The names that [`of_level`](Self::of_level) knows, from the most accurate.
    pub const LEVELS: &[&str] = &["computer", "pro", "club", "beginner"];

    /// A player's errors, in the parts of a stroke that the table has. `computer` follows the noise in
    /// FastFiz, which the computer pool tournaments used, and is the same for every stroke. The others are
    /// our estimates of people: they suit the table's game, [grow](Self::for_stroke) with a stroke's
    /// difficulty, and on a real table have the usual [doubt](Self::doubt).
    ///
    /// ```
    /// use ghostball::{Noise, Table};
    ///
    /// let noise = Noise::of_level("computer", &Table::named("game")?)?;
    /// assert_eq!((noise.angle(), noise.tip(), noise.side()), (0.125, 0.0175, 0.0));
    /// # Ok::<(), ghostball::Error>(())
    /// ```
    pub fn of_level(name: &str, table: &Table) -> Result<Self> {
        let place = named("level", name, &[0, 1, 2, 3], |place| Self::LEVELS[place])?;
        let is_person = place > 0;
        let scale = match table.marks().set {
            BallSet::Snooker if is_person => AT_SNOOKER,
            BallSet::Carom if table.is_real() => AT_CAROMS[place],
            _ => 1.0,
        };
        let [angle, speed, tip] = SIZES[place].map(|size| (size * scale * 1e4).round() / 1e4);
        let sizes = [(Part::Angle, angle), (Part::Speed, speed), (Part::Tip, tip), (Part::Side, tip)];
        let on_table = sizes.into_iter().filter(|&(part, _)| table.has(part));
        let noise = on_table.fold(Self::new(), |noise, (part, size)| noise.with(part, size));
        Ok(if is_person { noise.growing().with_doubt(table.is_real().into()) } else { noise })
    }
}
