//! A plan, as JSON.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::Word;
use super::parts_json::PartsJson;
use crate::model::{Ball, Decision};
use crate::search::{Choice, Hand, Plan, Route};

#[derive(Serialize, JsonSchema)]
pub(super) struct PlanJson<'a> {
    goal: &'a str,
    #[schemars(with = "Vec<ChoiceJson>")]
    shots: &'a [Choice],
    /// The best of the game's options, if it has any. The shots are for playing on.
    #[serde(skip_serializing_if = "Option::is_none")]
    choose: Option<Word<Decision>>,
    /// The player's errors. A person's are those of an easy stroke.
    sd: PartsJson,
    /// How much the cloth and the cushions vary between samples, where 1 is usual for a person.
    doubt: f64,
    simulated: u64,
    limited: u64,
    seed: u64,
}

/// One shot of a plan.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct ChoiceJson<'a> {
    /// With `cueBall` and `call`, these are options for `simulate`.
    #[schemars(extend("tsType" = "Shot"))]
    shot: StruckJson,
    /// Where to put a ball in hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    cue_ball: Option<[f64; 2]>,
    /// What to call, such as `8 in Pocket_TopRight` or `safety`, where the game wants that.
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<String>,
    /// Of staying at the table, or without a game of meeting the goal.
    probability: f64,
    interval: [f64; 2],
    /// The chance of the pot that is named, if one is.
    pot_probability: Option<f64>,
    win_probability: f64,
    foul_probability: f64,
    /// In a game, the estimated chance of going on to win it.
    game_probability: Option<f64>,
    samples: u64,
    /// The player's errors in this stroke.
    sd: PartsJson,
    /// What ranks the shots that score, from 0 to 1.
    outlook: f64,
    /// For a safety, the estimated chance of a legal shot that leaves no easy pot.
    safety: Option<f64>,
    route: Option<Word<Route>>,
    first_ball: Option<u32>,
    fullness: Option<f64>,
    hand: Option<Word<Hand>>,
    #[serde(flatten)]
    pot: PlannedPotJson<'a>,
    /// The pot that it leaves.
    next: Option<PlannedPotJson<'a>>,
    /// That pot and those that should follow it. A ball that has no pocket yet has no `pocketId`.
    pattern: Vec<PlannedPotJson<'a>>,
    /// The numbers of the balls that it is meant to free.
    breaks_out: &'a [u32],
    cue_stop: Option<[f64; 2]>,
    /// The shot in a coach's words.
    advice: String,
    words: WordsJson,
    /// Where the cue ball stops under the player's errors.
    spread: Vec<EndJson>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct PlannedPotJson<'a> {
    ball: Option<u32>,
    entity_id: Option<&'a str>,
    pocket_id: Option<&'a str>,
}

/// The advice in its parts.
#[derive(Serialize, JsonSchema)]
struct WordsJson {
    title: String,
    /// Of just what the title names.
    chance: f64,
    /// That chance in words.
    figure: String,
    details: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct StruckJson {
    #[serde(flatten)]
    stroke: PartsJson,
    ball: u32,
}

/// x and z to the millimetre, and whether the shot did what it is for.
#[derive(Serialize, JsonSchema)]
struct EndJson(f64, f64, bool);

impl Serialize for Plan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sd = PartsJson::of(self.scene.table().written_parts(), |part| self.noise.get(part));
        PlanJson {
            goal: &self.goal,
            shots: self.shots(),
            choose: self.decision().map(Word),
            sd,
            doubt: self.noise.doubt(),
            simulated: self.simulated(),
            limited: self.limited(),
            seed: self.noise.seed(),
        }
        .serialize(serializer)
    }
}

impl Serialize for Choice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (scene, shot, fullness) = (self.scene(), self.shot(), self.fullness());
        let pot = |ball: Option<u32>, pocket: Option<usize>| PlannedPotJson {
            ball,
            entity_id: ball.and_then(|number| scene.ball(number)).map(Ball::id),
            pocket_id: pocket.map(|pocket| scene.table().pockets()[pocket].id()),
        };
        let millimetres = |metres: f64| (metres * 1e3).round() / 1e3;
        ChoiceJson {
            shot: StruckJson {
                stroke: PartsJson::of(scene.table().written_parts(), |part| shot.get(part)),
                ball: shot.ball(),
            },
            cue_ball: self.cue_ball(),
            call: shot.call().map(|call| call.written(scene.table())),
            probability: self.probability(),
            interval: self.interval(),
            pot_probability: self.pot_probability(),
            win_probability: self.win_probability(),
            foul_probability: self.foul_probability(),
            game_probability: self.game_probability(),
            samples: self.samples(),
            sd: PartsJson::of(scene.table().written_parts(), |part| self.noise().get(part)),
            outlook: self.outlook(),
            safety: self.safety(),
            route: self.route().map(Word),
            first_ball: self.outcome().first_ball(),
            fullness: fullness.map(|(share, _)| share),
            hand: fullness.map(|(_, hand)| Word(hand)),
            pot: pot(self.ball(), self.pocket()),
            next: self.next_ball().map(|ball| pot(Some(ball), self.next_pocket())),
            pattern: self.pattern().iter().map(|&(ball, pocket)| pot(Some(ball), pocket)).collect(),
            breaks_out: self.breaks_out(),
            cue_stop: self.outcome().ball(shot.ball()).map(|ball| ball.position()),
            advice: self.to_string(),
            words: WordsJson {
                title: self.title(),
                chance: self.chance(),
                figure: self.figure(),
                details: self.details(),
            },
            spread: self
                .spread()
                .map(|([x, z], is_good)| EndJson(millimetres(x), millimetres(z), is_good))
                .collect(),
        }
        .serialize(serializer)
    }
}
