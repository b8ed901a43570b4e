//! From a picture to a position.

use super::balls::{Candidate, Features, Finder, LEAST_CHANCE, usual_size};
use super::framing::{self, Framed, no_table};
use super::image::Image;
use super::naming::{self, Name};
use super::photo::{Doubt, Photo, SeenBall};
use super::weights::BALL;
use super::{placing, remarks};
use crate::error::{Error, Result};
use crate::math::Vec2;
use crate::model::{Ball, Corners, Playfield, Rules, Scene, Table};
use crate::setting::Spelling;

/// The least chance at which a ball is not doubted.
const SURE_CHANCE: f32 = 0.8;
/// A ball's place is doubted if less of it is seen, or if it is moved by more radii.
const LEAST_VISIBLE: f32 = 0.45;
const FARTHEST_MOVE: f64 = 0.7;
/// The least share of a bed that looks like one cloth, whoever is leaning over it, and if no ball is seen on it.
const LEAST_EVENNESS: f32 = 0.25;
const BARE_EVENNESS: f32 = 0.75;
/// A ball is judged best in an outline that is a little too large. If most are outside these sizes, the outlines
/// are scaled and the balls looked for again, up to so many times.
const BEST_SIZE: f32 = 0.92;
const RIGHT_SIZES: std::ops::Range<f32> = 0.85..0.99;
const RESIZINGS: usize = 2;
/// The most [`conviction`] that a new size may lose.
const LOST_CONVICTION: f32 = 0.25;

/// The balls, and the discs that are none.
type Discs = (Vec<Candidate>, Vec<Candidate>);

/// Reads the balls' positions from a picture of a table.
///
/// ```
/// use ghostball::{Image, PhotoReader, Rules, Table};
///
/// let reader = PhotoReader::new(Table::named("9ft")?)?.with_rules(Some(Rules::NineBall));
/// let photo = reader.read(&Image::load("examples/table.jpg")?)?;
/// assert!(photo.are_corners_sure());
/// assert_eq!(photo.scene().balls_on().collect::<Vec<_>>(), [1]);
/// # Ok::<(), ghostball::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PhotoReader {
    playfield: Playfield,
    rules: Option<Rules>,
    corners: Option<Corners>,
}

impl PhotoReader {
    /// For pictures of this table, which must not be round.
    pub fn new(table: impl Into<Table>) -> Result<Self> {
        let table = table.into();
        Corners::bed_of(&table)?;
        Ok(Self { playfield: Playfield::checked(&table)?, rules: None, corners: None })
    }

    properties! {
        /// The game, which limits the balls to its own. With none, they are any that suit the table.
        rules, with_rules: Option<Rules>;
        /// Roughly where the table is. They are moved onto the cushions' noses. With none, it is looked for.
        corners, with_corners: Option<Corners>;
    }

    /// Refuses a picture that shows no table, or none between the corners.
    pub fn read(&self, image: &Image) -> Result<Photo> {
        self.check_rules()?;
        self.read_framed(image, self.frame(image)?)
    }

    pub(super) fn read_framed(&self, image: &Image, mut framed: Framed) -> Result<Photo> {
        let (found, rejected) = self.find_at_their_size(image, &mut framed, &BALL)?;
        let mut warnings = Vec::from_iter(remarks::on_corners(&framed, self.corners.is_some()));
        warnings.extend(remarks::on_size(&found, &framed.camera, self.table()));
        warnings.extend(remarks::on_cover(&rejected, &framed.camera));
        let mut named = Vec::new();
        for (name, candidate) in
            naming::name(&found, None, &self.playfield, self.rules).into_iter().zip(found)
        {
            match name {
                Some(name) => named.push((name, candidate)),
                None => warnings.push(remarks::on_left_out(&candidate)),
            }
        }
        named.sort_by_key(|(name, _)| name.ball.number());
        let placed =
            placing::placed(&self.playfield, named.iter().map(|(name, it)| (name.ball.clone(), it.place)))?;
        let balls: Vec<_> =
            named.iter().zip(&placed).map(|((name, it), ball)| self.seen(name, it, ball)).collect();
        let (scene, wants) = placing::scene(&self.playfield, self.rules, placed)?;
        warnings.extend(balls.iter().filter_map(|ball| remarks::on_ball(ball, &scene)).chain(wants));
        let (Framed { camera, is_sure, .. }, candidates) =
            (framed, named.into_iter().map(|it| it.1).collect());
        Ok(Photo {
            scene,
            balls,
            are_corners_sure: is_sure,
            warnings: Spelling::Flag.say_each(&warnings),
            unspelled_warnings: warnings,
            image: image.clone(),
            camera,
            candidates,
        })
    }

    pub(super) fn playfield(&self) -> &Playfield {
        &self.playfield
    }

    pub(crate) fn table(&self) -> &Table {
        &self.playfield.table
    }

    /// Finds the table, or snaps the corners to it.
    pub(crate) fn frame(&self, image: &Image) -> Result<Framed> {
        framing::frame(image, self.table(), self.corners)
    }

    /// A game that cannot be played on this table is refused before any work.
    pub(crate) fn check_rules(&self) -> Result<()> {
        self.rules.map_or(Ok(()), |rules| Scene::racked(self.table().clone())?.with_rules(rules).map(drop))
    }

    /// The table is often not quite the one that was named, and a ball that is too large would be taken for two.
    pub(super) fn find_at_their_size(
        &self,
        image: &Image,
        framed: &mut Framed,
        weights: &Features,
    ) -> Result<Discs> {
        let mut discs = self.find(image, framed, weights)?;
        for _ in 0..RESIZINGS {
            let Some(size) = usual_size(&discs.0).filter(|size| !RIGHT_SIZES.contains(size)) else { break };
            let resized =
                Framed { camera: framed.camera.with_balls_scaled((size / BEST_SIZE).into()), ..*framed };
            // A few balls on a cushion or beside each other may be measured wrongly.
            let is_no_worse = |again: &Discs| conviction(&again.0) > conviction(&discs.0) - LOST_CONVICTION;
            let Some(again) = self.find(image, &resized, weights).ok().filter(is_no_worse) else { break };
            (*framed, discs) = (resized, again);
        }
        Ok(discs)
    }

    fn find(&self, image: &Image, framed: &Framed, weights: &Features) -> Result<Discs> {
        let finder = Finder::new(image, &framed.camera).with_weights(*weights);
        let is_cloth = finder.evenness() > LEAST_EVENNESS;
        let (found, rejected) = if is_cloth { finder.judge(image, None) } else { Default::default() };
        let has_ball = found.iter().any(|ball| ball.chance > SURE_CHANCE);
        match self.corners {
            None if !has_ball => Err(no_table()),
            Some(_) if !(has_ball || finder.evenness() > BARE_EVENNESS && framed.has_edges) => {
                let hint = if framed.seems_turned { "; the first two seem to span a long rail" } else { "" };
                Err(Error::input(format!("found no table between them{hint}")).at("corners"))
            }
            _ => Ok((found, rejected)),
        }
    }

    fn seen(&self, name: &Name, candidate: &Candidate, ball: &Ball) -> SeenBall {
        let moved = (Vec2::from(ball.position()) - self.playfield.marks.center - candidate.place).norm();
        let is_astray =
            candidate.look.visible < LEAST_VISIBLE || moved > FARTHEST_MOVE * self.playfield.ball_radius;
        let doubts = [
            (Doubt::Ball, candidate.chance < SURE_CHANCE),
            (Doubt::Name, name.alternative.is_some()),
            (Doubt::Place, is_astray),
        ];
        SeenBall {
            number: ball.number(),
            position: ball.position(),
            pixel: candidate.silhouette.center.into(),
            radius: candidate.silhouette.radius(),
            chance: candidate.chance.into(),
            doubts: doubts.into_iter().filter_map(|(doubt, holds)| holds.then_some(doubt)).collect(),
            alternative: name.alternative,
        }
    }
}

/// How surely these are balls, in all. One ball that is taken for two gives less, since neither is sure.
fn conviction(found: &[Candidate]) -> f32 {
    found.iter().map(|ball| ball.chance - LEAST_CHANCE).sum()
}
