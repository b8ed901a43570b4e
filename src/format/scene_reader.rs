//! Scenes in our own form.

use std::io::Read;

use super::game_scene;
use super::json::{Node, Object};
use crate::error::{Error, Result, quoted, suggestion};
use crate::model::{Ball, Pocket, PoolTable, Scene, Shot, Table, TringTable, limits, standard_balls};

/// The props that the game's `BilliardTable` shares with our `table`.
pub(super) const POOL_PROPS: &[&str] = &[
    "slide",
    "roll",
    "gravity",
    "ballRestitution",
    "cushionRestitution",
    "cushionHeight",
    "cushions",
    "bed",
    "owner",
];
const TRING_PROPS: &[&str] = &["radius", "deceleration", "ballRestitution", "wallResponse", "endTime"];
const SHARED_PROPS: &[&str] = &["model", "center", "ballRadius"];

impl Scene {
    /// Reads a scene in our own form or in either of the game's. A scene with no balls gets
    /// the standard rack, and a [warning](Self::warnings) says so.
    ///
    /// ```
    /// let scene = ghostball::Scene::from_json(
    ///     r#"{"balls": [{"number": 0, "position": [-0.3, 0]}], "shot": {"speed": 2.5, "angle": 14.2}}"#,
    /// )?;
    /// assert_eq!(scene.balls()[0].position(), [-0.3, 0.0]);
    /// # Ok::<(), ghostball::Error>(())
    /// ```
    pub fn from_json(text: &str) -> Result<Self> {
        check_size(text.len())?;
        let root = Node::parse(text.trim_start_matches('\u{feff}'))?.object()?;
        match game_scene::entities(&root)? {
            Some(entities) => game_scene::read(&entities),
            None => read_scene(&root.allowing(&["table", "balls", "shot"])?),
        }
    }

    /// Reads a scene from a file or a stream: UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// ```
    /// let scene = ghostball::Scene::from_reader(&br#"{"table": {"model": "tring"}}"#[..])?;
    /// assert_eq!((scene.balls().len(), scene.warnings().len()), (3, 1));
    /// # Ok::<(), ghostball::Error>(())
    /// ```
    pub fn from_reader(reader: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        reader.take(limits::SCENE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        check_size(bytes.len())?;
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => Self::from_json(&text),
            (_, encoding, true) => {
                Err(Error::input(format!("is not {} text; save it as UTF-8", encoding.name())))
            }
        }
    }

    /// The built-in scene of this name, or else the scene in the file at this path.
    /// Errors name the file.
    ///
    /// ```
    /// assert_eq!(ghostball::Scene::load("break")?.balls().len(), 16);
    /// assert!(ghostball::Scene::load("brake").unwrap_err().to_string().contains("\"break\""));
    /// # Ok::<(), ghostball::Error>(())
    /// ```
    pub fn load(name_or_path: impl AsRef<std::path::Path>) -> Result<Self> {
        let path = name_or_path.as_ref();
        let name = path.to_string_lossy();
        if Self::BUILTIN_NAMES.contains(&&*name) {
            return Self::builtin(&name);
        }
        let scene = match std::fs::File::open(path) {
            Err(error)
                if error.kind() == std::io::ErrorKind::NotFound && !name.contains(['.', '/', '\\']) =>
            {
                Err(Error::input(format!(
                    "no such file or built-in scene; {}",
                    suggestion(&name, Self::BUILTIN_NAMES)
                )))
            }
            file => file.map_err(Error::from).and_then(Self::from_reader),
        };
        scene.map_err(|error| error.at(name.replace(char::is_control, "?")))
    }
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes > limits::SCENE_BYTES {
        return Err(Error::input(format!("a scene may be at most {} MiB", limits::SCENE_BYTES >> 20)));
    }
    Ok(())
}

fn read_scene(root: &Object) -> Result<Scene> {
    let table = root.get("table").map_or(Ok(PoolTable::new().into()), |table| read_table(&table))?;
    let balls = root.get("balls").map_or(Ok(Vec::new()), |balls| balls.list(limits::BALLS, read_ball))?;
    let scene = with_balls_or_rack(table, balls)?;
    match root.get("shot") {
        Some(shot) => scene.with_shot(read_shot(&shot)?),
        None => Ok(scene),
    }
}

pub(super) fn with_balls_or_rack(table: Table, balls: Vec<Ball>) -> Result<Scene> {
    if !balls.is_empty() {
        return Scene::new(table, balls);
    }
    table.check()?;
    let balls = standard_balls(&table);
    let scene = Scene::new(table, balls)
        .map_err(|error| error.at("the scene has no balls, and the standard rack does not fit"))?;
    Ok(scene.with_warnings(vec!["the scene has no balls, so it gets the standard rack".to_owned()]))
}

fn read_table(node: &Node) -> Result<Table> {
    let props = node.object()?;
    let Some(model) = props.get("model") else { return read_pool_table(props) };
    match model.string()?.as_str() {
        "pool" => read_pool_table(props),
        "tring" => read_tring_table(props),
        other => Err(model.error(format!(
            "unknown model {}; {}",
            quoted(other),
            suggestion(other, &["pool", "tring"])
        ))),
    }
}

fn read_pool_table(props: Object) -> Result<Table> {
    let props = props.allowing(&[SHARED_PROPS, POOL_PROPS, &["pockets"]].concat())?;
    let table = read_pool_props(&props)?;
    let table = props.apply(table, "center", Node::numbers, PoolTable::with_center)?;
    let table = props.apply(table, "ballRadius", Node::number, PoolTable::with_ball_radius)?;
    let table = props.apply(
        table,
        "pockets",
        |list| list.list(limits::POCKETS, read_pocket),
        PoolTable::with_pockets,
    )?;
    Ok(table.into())
}

pub(super) fn read_pool_props(props: &Object) -> Result<PoolTable> {
    let table = props.apply(PoolTable::new(), "slide", Node::number, PoolTable::with_slide)?;
    let table = props.apply(table, "roll", Node::number, PoolTable::with_roll)?;
    let table = props.apply(table, "gravity", Node::number, PoolTable::with_gravity)?;
    let table = props.apply(table, "ballRestitution", Node::number, PoolTable::with_ball_restitution)?;
    let table =
        props.apply(table, "cushionRestitution", Node::number, PoolTable::with_cushion_restitution)?;
    let table = props.apply(table, "cushionHeight", Node::number, PoolTable::with_cushion_height)?;
    let table = props.apply(table, "cushions", Node::flag, PoolTable::with_cushions)?;
    let table = props.apply(table, "bed", Node::numbers, PoolTable::with_bed)?;
    props.apply(table, "owner", Node::string, PoolTable::with_owner)
}

fn read_tring_table(props: Object) -> Result<Table> {
    let props = props.allowing(&[SHARED_PROPS, TRING_PROPS].concat())?;
    let table = props.apply(TringTable::new(), "center", Node::numbers, TringTable::with_center)?;
    let table = props.apply(table, "ballRadius", Node::number, TringTable::with_ball_radius)?;
    let table = props.apply(table, "radius", Node::number, TringTable::with_radius)?;
    let table = props.apply(table, "deceleration", Node::number, TringTable::with_deceleration)?;
    let table = props.apply(table, "ballRestitution", Node::number, TringTable::with_ball_restitution)?;
    let table = props.apply(table, "wallResponse", Node::number, TringTable::with_wall_response)?;
    let table = props.apply(table, "endTime", |time| time.number().map(Some), TringTable::with_end_time)?;
    Ok(table.into())
}

fn read_pocket(node: &Node) -> Result<Pocket> {
    let keys = node.object()?.allowing(&["id", "position", "radius", "points", "acceptTag"])?;
    read_zone(&keys, Pocket::new(keys.require("id")?.string()?, keys.require("position")?.numbers()?))
}

/// The keys that a pocket shares with the game's `CaptureZone`.
pub(super) fn read_zone(keys: &Object, pocket: Pocket) -> Result<Pocket> {
    let pocket = keys.apply(pocket, "radius", Node::number, Pocket::with_radius)?;
    let pocket = keys.apply(pocket, "points", Node::number, Pocket::with_points)?;
    keys.apply(pocket, "acceptTag", Node::string, Pocket::with_accept_tag)
}

fn read_ball(node: &Node) -> Result<Ball> {
    let keys = node.object()?.allowing(&["number", "position", "id", "velocity", "spin", "tags"])?;
    let ball = Ball::new(keys.require("number")?.whole_number()?, keys.require("position")?.numbers()?);
    let ball = keys.apply(ball, "id", Node::string, Ball::with_id)?;
    let ball = keys.apply(ball, "velocity", Node::numbers, Ball::with_velocity)?;
    let ball = keys.apply(ball, "spin", Node::numbers, Ball::with_spin)?;
    read_tags(&keys, ball)
}

pub(super) fn read_tags(keys: &Object, ball: Ball) -> Result<Ball> {
    keys.apply(ball, "tags", |tags| tags.list(limits::TAGS, Node::string), Ball::with_tags)
}

fn read_shot(node: &Node) -> Result<Shot> {
    let keys = node.object()?.allowing(&["speed", "angle", "tip", "ball"])?;
    let shot = Shot::new(keys.require("speed")?.number()?, 0.0);
    let shot = keys.apply(shot, "angle", Node::number, Shot::with_angle)?;
    let shot = keys.apply(shot, "tip", Node::number, Shot::with_tip)?;
    keys.apply(shot, "ball", Node::whole_number, Shot::with_ball)
}
