//! Scenes in our own form.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::balls::{self, Listed};
use super::game;
use super::json::Node;
use super::layout::lay_out;
use super::measures::Units;
use super::shapes::{List, Object, Word};
use super::shot::ShotKeys;
use super::tables;
use crate::error::{Error, Result};
use crate::math::Vec2;
use crate::model::{Ball, Game, PoolTable, Scene, Table, limits};

/// Metres. No table that people play on is this long, so a larger number is likely in another unit.
const LONGEST_TABLE: f64 = 5.0;
const LARGEST_BALL_RADIUS: f64 = 0.2;
const HOW_TO_GIVE_UNITS: &str =
    r#"lengths are metres: for inches, add "units": "in" to the scene, or write each as "100 in""#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneKeys<'a> {
    title: Option<Word>,
    note: Option<Word>,
    units: Option<Units>,
    #[serde(borrow)]
    table: Option<&'a RawValue>,
    balls: Option<List<Listed, { limits::BALLS }>>,
    shot: Option<Object<ShotKeys>>,
    #[serde(borrow)]
    game: Option<&'a RawValue>,
    /// How `photo` saw it, and what it drew.
    #[serde(rename = "photo")]
    _photo: Option<IgnoredAny>,
    #[serde(rename = "svg")]
    _svg: Option<IgnoredAny>,
}

/// A scene whose balls and shot have not met a table yet.
pub(super) struct OwnScene<'a> {
    pub table: Table,
    keys: SceneKeys<'a>,
    units: Units,
    game: Option<Game>,
}

impl<'a> OwnScene<'a> {
    pub fn read(root: &Node<'a>) -> Result<Self> {
        let Object::<SceneKeys>(keys) = root.read()?;
        let units = keys.units.unwrap_or_default();
        let table = keys.table.map(|table| tables::read(&root.member("table", table), units)).transpose()?;
        let game = keys.game.map(|game| game::read(&root.member("game", game))).transpose()?;
        Ok(Self { table: table.unwrap_or_else(|| PoolTable::new().into()), keys, units, game })
    }

    pub fn into_scene(self, table: Option<Table>, separates: bool) -> Result<Scene> {
        let Self { keys: SceneKeys { title, note, balls, shot, .. }, units, game, .. } = self;
        let is_outsized = table.is_none() && !units.are_given() && is_outsized(&self.table);
        let table = table.unwrap_or(self.table);
        let mut listed = balls.map(|list| list.0).unwrap_or_default();
        let mut warnings = balls::leave_out_those_down(&mut listed)?;
        let balls = balls::place(&listed, &table, units)?;
        let is_far =
            |ball: &Ball| (Vec2::from(ball.position()) - Vec2::from(table.center())).norm() > LONGEST_TABLE;
        let doubts_units = is_outsized || (!units.are_given() && balls.iter().any(is_far));
        let scene = match lay_out(table, balls, separates) {
            Err(error) if doubts_units => Err(Error::input(format!("{error}; {HOW_TO_GIVE_UNITS}"))),
            scene => scene,
        }?;
        let scene = match game {
            Some(game) => scene.racked_for(game)?.with_ball_from_hand(game)?.with_game(game)?,
            None => scene,
        };
        warnings.extend(
            is_outsized.then(|| format!("the table or its balls are huge, since {HOW_TO_GIVE_UNITS}")),
        );
        let [title, note] = [title, note].map(|text| text.map(|text| text.0).unwrap_or_default());
        let scene = scene.with_warnings(warnings).with_title_and_note(&title, &note)?;
        let Some(Object(shot)) = shot else { return Ok(scene) };
        shot.played_on(&scene.with_warnings(Vec::from_iter(shot.warning(units))), units)
    }
}

fn is_outsized(table: &Table) -> bool {
    let length = match table {
        Table::Tring(tring) => 2.0 * tring.radius(),
        _ => table.bed().map_or(0.0, |[length, width]| length.max(width)),
    };
    length > LONGEST_TABLE || table.ball_radius() > LARGEST_BALL_RADIUS
}
