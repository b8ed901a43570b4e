//! The constants of the value model. They are our estimates, set so that stated chances come true in the self-play
//! of `examples/plan_rates`.
//!
//! A *share* is the chance that the player is the next to be in control, with a usual shot.

/// The share after a miss. The opponent comes to balls that nobody arranged, and often has no shot.
pub const REGAIN: f64 = 0.3;
/// The share after a safety off a ball that lies close, and what each length of the bed to it takes away.
pub const SAFETY: (f64, f64) = (0.6, 0.2);
/// The share after a safety with the cue ball in hand, and after a kick that only makes its hit.
pub const SAFETY_IN_HAND: f64 = 0.7;
pub const KICK_SAFETY: f64 = 0.33;
/// The share after a push out. It is under a half, since the opponent chooses who plays on.
pub const PUSH_OUT: f64 = 0.45;
/// The share at a rack, which is too far from any shot to judge better.
pub const BREAK: f64 = 0.55;
/// The share after a foul that gives points away and leaves the cue ball where it lies.
pub const AFTER_PENALTY: f64 = 0.2;
/// The chance that a safety draws a foul, for each unit of its share above that of a kick.
pub const DRAWS_FOUL: f64 = 1.0;
/// What is left of a chance of winning after a foul, where that makes the first, second and third in a row.
pub const AFTER_FOULS: [f64; 3] = [1.0, 0.9, 0.0];

/// Where balls usually lie, in shares of the bed from its centre: on the spot, in the middle, and nearer each pocket.
pub const USUAL_PLACES: [[f64; 2]; 4] = [[0.25, 0.0], [0.1, 0.1], [0.38, 0.25], [0.08, 0.3]];
/// The shot that position play usually leaves: in lengths of the bed, at least and for each m/s of error in speed;
/// and the sine of its cut.
pub const USUAL_DISTANCE: (f64, f64) = (0.08, 0.35);
pub const USUAL_CUT: f64 = 0.45;
/// For each usual pot that a player misses, the times that they get no shot at all.
pub const HIDING: f64 = 0.2;
/// How far the cue ball strays, beside the usual: with no way to travel, and for each length that it must.
pub const STRAYS: (f64, f64) = (0.8, 0.6);
/// Each other ball that may be played in its place brings the cue ball this much nearer to a shot.
pub const PER_CHOICE: f64 = 0.05;
/// Each ball of the other group hides the next one this often, times the root of the player's usual chance of a miss,
/// and shared among the balls that may be played. So an eight-ball player who has only the 8 left is not far ahead.
pub const BLOCKING: f64 = 0.2;
/// A ball with no lane may yet be moved, banked or combined. This is its chance beside that of a usual one.
pub const STUCK: f64 = 0.7;
/// The chance that a sure potter breaks it out, with each other ball that they may play first.
pub const BREAK_OUT: f64 = 0.12;
/// No player is taken to have less chance of any ball.
pub const LEAST_CHANCE: f64 = 0.03;
/// Balls are moved before their turn comes, so a lead that needs more than one visit keeps this share of its log-odds.
pub const TEMPER: f64 = 0.52;
/// Where a score is kept, so many balls after the next are looked at.
pub const BALLS_AHEAD: usize = 2;

/// How freely the cue ball can be sent on after a cut, by sines from 0 to 1. A straight pot leaves it one line,
/// and a thin one too much speed.
pub const FREEDOM: [f64; 7] = [0.94, 0.98, 1.0, 0.99, 0.95, 0.87, 0.55];
/// The same after a bank, a kick, a combination or a pot at pocket speed.
pub const LITTLE_FREEDOM: f64 = 0.6;
/// What is lost of that, for each error that the stance adds, and for a pot that is sure to miss.
pub const CRAMPED: f64 = 0.25;
pub const STRAINED: f64 = 0.15;
/// With the cue ball in hand, the share of a player's usual failures on the ball after that are avoided.
pub const HAND_POSITION: f64 = 0.4;
/// Where a ball in hand is put: radii from the ghost ball, and the sines of the cuts that are tried.
pub const FROM_HAND: (f64, [f64; 3]) = (5.0, [0.3, -0.3, 0.7]);
/// Metres, and a share: a shot from nearer risks a double hit, and keeps only so much of its chance.
pub const TOO_CLOSE: (f64, f64) = (0.03, 0.4);

/// The easiest pots, and the nearest balls on, that are looked at in full.
pub const MOST_POTS: usize = 4;
pub const MOST_OBJECTS: usize = 3;
/// A pot with under this share of the easiest one's chance seldom makes up for it.
pub const RIVAL: f64 = 0.8;
/// A pot is played at pocket speed only if that adds this much to its chance.
pub const MUCH_SURER: f64 = 0.08;
/// Half the time a search finds an even chance where geometry gives the first, since it picks the surest stroke and
/// counts flukes. Each further step of the second makes the odds of that e times as great.
pub const EVEN_CHANCE: (f64, f64) = (0.39, 0.077);
/// For each object ball, the chance of an easy pot by a way that geometry does not see, such as a kiss or a jump.
pub const UNSEEN: f64 = 0.004;
/// With a direct pot this likely among several balls on, no other route is looked for.
pub const EASY: f64 = 0.6;
/// Radians. Only a lane this wide is worth a kick, and no combination is worth a narrower one than the second.
pub const WIDE: f64 = 0.07;
pub const NARROW: f64 = 0.008;
/// Radii to either side of a pocket's middle at which a banked ball drops.
pub const BANK_LEEWAY: f64 = 0.8;
/// Radii within which a kick must pass the ball, and the share of such hits after which something meets a rail.
pub const KICK: (f64, f64) = (1.5, 0.92);
/// With no way by one cushion: the lengths that the cue ball must go, and the chance that there is a way at all.
pub const ROUNDABOUT: (f64, f64) = (1.5, 0.8);

/// How hard a carom is, beside a usual one: at least, and for each length to the nearer ball and to the further.
pub const CAROM: [f64; 3] = [0.1, 2.1, 0.65];

/// At snooker: the points of a usual colour after a red, the chance that a try at a snooker draws a foul, and the
/// share after one that does not.
pub const USUAL_COLOUR: i64 = 6;
pub const SNOOKER_DRAWS_FOUL: f64 = 0.12;
pub const SNOOKERING: f64 = 0.6;
