//! Scenes as the game saves them: entities made of components.

use super::json::{Node, Object};
use super::scene_reader::{POOL_PROPS, read_pool_props, read_tags, read_zone, with_balls_or_rack};
use crate::error::{Error, Result, quoted};
use crate::model::{Ball, CUE_BALL, Pocket, PoolTable, Scene, limits};

/// Unknown props past this many get no warning of their own.
const MOST_WARNINGS: usize = 10;

/// The map of entities, if this is a game's scene: under `entities`, or the whole document.
pub(super) fn entities<'a>(root: &Object<'a>) -> Result<Option<Object<'a>>> {
    if let Some(entities) = root.get("entities") {
        return entities.object().map(Some);
    }
    for (_, member) in root.members().filter(|(_, member)| member.is_object()) {
        if member.object()?.get("components").is_some() {
            return Ok(Some(root.clone()));
        }
    }
    Ok(None)
}

pub(super) fn read(entities: &Object) -> Result<Scene> {
    let mut found = Found::default();
    for (id, node) in entities.members().filter(|(_, node)| node.is_object()) {
        found.add(id, &node.object()?)?;
    }
    let mut table = found.table.ok_or_else(|| Error::input("no entity has a BilliardTable component"))?;
    if let Some(diameter) = found.diameter {
        table = table.with_ball_radius(diameter / 2.0);
    }
    let scene = with_balls_or_rack(table.with_pockets(found.pockets).into(), found.balls)?;
    Ok(scene.with_warnings(found.warnings))
}

#[derive(Default)]
struct Found {
    table: Option<PoolTable>,
    pockets: Vec<Pocket>,
    balls: Vec<Ball>,
    diameter: Option<f64>,
    warnings: Vec<String>,
}

impl Found {
    fn add(&mut self, id: &str, entity: &Object) -> Result<()> {
        let Some(components) = entity.get("components") else { return Ok(()) };
        let components = components.object()?;
        let mesh = || components.require("MeshPrimitive")?.object();
        if let Some(props) = components.get("BilliardTable") {
            self.add_table(&props, components.get("MeshPrimitive"))?;
        }
        if let Some(zone) = components.get("CaptureZone") {
            self.pockets.push(read_zone(&zone.object()?, Pocket::new(id, place(&mesh()?)?))?);
        }
        if let Some(props) = components.get("BilliardBall") {
            let (number, mesh) = (props.object()?.get("number"), mesh()?);
            let ball = Ball::new(number.map_or(Ok(CUE_BALL), |number| number.whole_number())?, place(&mesh)?);
            self.balls.push(read_tags(entity, ball.with_id(id))?);
            self.note_diameter(id, &mesh)?;
        }
        limits::check_count("balls", self.balls.len(), limits::BALLS)?;
        limits::check_count("pockets", self.pockets.len(), limits::POCKETS)
    }

    fn add_table(&mut self, node: &Node, mesh: Option<Node>) -> Result<()> {
        if self.table.is_some() {
            return Err(node.error("a second table; a scene may have only one"));
        }
        let props = node.object()?;
        let skipped = props.unknown_keys(POOL_PROPS).take(MOST_WARNINGS);
        self.warnings.extend(skipped.map(|unknown| format!("{unknown} (skipped)")));
        let center = mesh.map_or(Ok([0.0; 2]), |mesh| place(&mesh.object()?))?;
        self.table = Some(read_pool_props(&props)?.with_center(center));
        Ok(())
    }

    fn note_diameter(&mut self, id: &str, mesh: &Object) -> Result<()> {
        let Some(node) = mesh.get("diameter") else { return Ok(()) };
        let diameter = node.number()?;
        let usual = *self.diameter.get_or_insert(diameter);
        if diameter != usual {
            return Err(node.error(format!(
                "all balls must be one size, but {} is {diameter} and an earlier one is {usual}",
                quoted(id)
            )));
        }
        Ok(())
    }
}

/// A mesh's position as seen from above. One that gives none is at the origin.
fn place(mesh: &Object) -> Result<[f64; 2]> {
    mesh.apply([0.0; 2], "position", Node::numbers, |_, [x, _, z]| [x, z])
}
