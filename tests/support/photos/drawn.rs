//! Pictures of known scenes from known cameras, in rooms that a seed chooses.

use ghostball::{Ball, Image, Rules, Scene, Table};
use jpeg_encoder::{ColorType, Encoder};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::tracer::{Camera, RAIL, Room, Solid, Triple, UP};
use super::{Kind, Label, Labelled};

pub const SOURCE: &str = "drawn";
const CLOTHS: [u32; 8] = [0x1f7a48, 0x2c8f5e, 0x14683f, 0x2f8fc8, 0x2264b0, 0x3aa0b8, 0x9a9ea2, 0x8c2434];
const RAILS: [u32; 5] = [0x4a2a18, 0x1c1c1e, 0x7a4a26, 0x55575a, 0x35160f];
const FLOORS: [u32; 5] = [0x6a5038, 0x2a2a30, 0x70706a, 0x502428, 0x24384a];
const LININGS: [u32; 4] = [0xf0f0ec, 0xb4b8b4, 0xd8ccb0, 0x989c9c];
/// Balls 1 to 8 of three makers' sets, and their stripes' caps.
const SETS: [([u32; 8], u32); 3] = [
    ([0xf2c01c, 0x1640a8, 0xd42020, 0x482478, 0xf56a18, 0x0e6a40, 0x701c20, 0x141416], 0xeee8d0),
    ([0xf5c832, 0x1c54b8, 0xdc2832, 0xf0789a, 0xf87828, 0x128058, 0x985a2c, 0x18181a], 0xf0ecd8),
    ([0xf5c82a, 0x2050c0, 0xe02838, 0xf47890, 0x6c58a0, 0x28b080, 0xa86030, 0x161616], 0x161616),
];
const COLOURS: [(&str, u32); 8] = [
    ("White", 0xf0ecd6),
    ("Red", 0xc81c20),
    ("Yellow", 0xf0c820),
    ("Green", 0x107048),
    ("Brown", 0x8a5024),
    ("Blue", 0x1848b0),
    ("Pink", 0xf890a0),
    ("Black", 0x141416),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Overhead,
    /// From high behind an end, with a long lens.
    Broadcast,
    /// A phone, held up by someone who stands at the table.
    End,
    Side,
    Corner,
}

impl View {
    pub const ALL: [Self; 5] = [Self::Overhead, Self::Broadcast, Self::End, Self::Side, Self::Corner];

    pub fn of(seed: u64) -> Self {
        Self::ALL[seed as usize % Self::ALL.len()]
    }
}

/// A picture that is about to be taken.
pub struct Sitting {
    pub scene: Scene,
    pub room: Room,
    pub camera: Camera,
    random: Pcg64Mcg,
}

pub fn racked(table: &Table, rules: Rules) -> Scene {
    Scene::builtin(rules.name()).unwrap().with_table(table.clone()).unwrap().with_rules(rules).unwrap()
}

/// Some of a game's balls: a few on cushions, a few touching others, and the rest anywhere.
pub fn position(table: &Table, rules: Rules, seed: u64) -> Scene {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let mut rack = racked(table, rules).balls().to_vec();
    rack[1..].shuffle(random);
    rack.truncate(random.random_range(3.max(rack.len() / 2)..=rack.len()));
    let (radius, mut balls) = (table.ball_radius(), Vec::<Ball>::new());
    let reach = bed_of(table).map(|side| 0.5 * side - radius);
    while let Some(ball) = rack.get(balls.len()) {
        let mut place = reach.map(|reach| random.random_range(-reach..reach));
        let (axis, angle) = (random.random_range(0..2), random.random_range(0.0..std::f64::consts::TAU));
        match (random.random_range(0..6), balls.choose(random).map(Ball::position)) {
            (0, _) => place[axis] = reach[axis].copysign(place[axis]),
            (1, Some([x, z])) => {
                place = [x + 2.001 * radius * libm::cos(angle), z + 2.001 * radius * libm::sin(angle)]
            }
            _ => {}
        }
        balls.push(ball.clone().with_position(place));
        let is_down = |it: &ghostball::Pocket| super::distance(it.position(), place) < it.radius() + radius;
        if table.pockets().iter().any(is_down) || Scene::new(table.clone(), balls.clone()).is_err() {
            balls.pop();
        }
    }
    Scene::new(table.clone(), balls).unwrap().with_rules(rules).unwrap()
}

/// One of every kind of picture in turn. Most are of pool, and one in eight is of a full rack.
pub fn assorted(seed: u64) -> Labelled {
    let games = [
        ("9ft", Rules::EightBall, 1280),
        ("7ft", Rules::NineBall, 800),
        ("snooker", Rules::Snooker, 1600),
        ("8ft", Rules::EightBall, 1024),
        ("9ft", Rules::NineBall, 960),
        ("carom", Rules::ThreeCushion, 960),
        ("english", Rules::Blackball, 1024),
    ];
    let (table, rules, width) = games[seed as usize % games.len()];
    let table = Table::named(table).unwrap();
    let scene = if is_rack(seed) { racked(&table, rules) } else { position(&table, rules, seed) };
    let sitting = Sitting::new(scene, View::of(seed), width, seed);
    let sitting = if seed % 2 == 1 { sitting.with_clutter() } else { sitting };
    if seed.is_multiple_of(3) { sitting } else { sitting.with_player() }.take()
}

/// Whether this one of the [`assorted`] is of a full rack.
pub fn is_rack(seed: u64) -> bool {
    seed.is_multiple_of(8)
}

/// A table whose pockets have pale linings. Three balls hang in their jaws, and the cue ball is often one.
pub fn lined(seed: u64) -> Labelled {
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let table = Table::named("9ft").unwrap();
    let ([x, z], radius) = (bed_of(&table).map(|side| 0.5 * side), table.ball_radius());
    let mut pockets: Vec<_> = [-1.0, 0.0, 1.0].into_iter().flat_map(|it| [(it, -1.0), (it, 1.0)]).collect();
    pockets.shuffle(random);
    let mut places = vec![[-0.5 * x, 0.3 * z], [0.1 * x, -0.4 * z], [0.6 * x, 0.2 * z]];
    for &(along, across) in &pockets[..3] {
        let mut back = || radius * random.random_range(1.0..2.0);
        places.push([along * (x - back()), across * (z - back())]);
    }
    places.shuffle(random);
    let numbers = [0, 1, 3, 6, 10, 13];
    let balls = numbers.into_iter().zip(places).map(|(number, place)| Ball::new(number, place));
    let mut sitting = Sitting::new(Scene::new(table, balls).unwrap(), View::of(seed), 1024, seed);
    sitting.room.lining = LININGS.choose(random).copied().map(Triple::colour);
    sitting.take()
}

fn bed_of(table: &Table) -> [f64; 2] {
    let Table::Real(real) = table else { panic!("only a real table is drawn") };
    real.bed()
}

fn centre(ball: &Ball, table: &Table) -> Triple {
    Triple(ball.position()[0] as f32, table.size_of(ball).radius() as f32, ball.position()[1] as f32)
}

fn near(random: &mut Pcg64Mcg, middle: Triple, spread: f32) -> Triple {
    let mut part = || random.random_range(-spread..=spread);
    middle + Triple(part(), part(), part())
}

/// A colour, as one dye lot has it.
fn dyed(random: &mut Pcg64Mcg, code: u32) -> Triple {
    Triple::colour(code) * near(random, Triple(1.0, 1.0, 1.0), 0.12)
}

impl Sitting {
    /// The picture is `width` pixels wide, and three quarters as high.
    pub fn new(scene: Scene, view: View, width: usize, seed: u64) -> Self {
        let mut random = Pcg64Mcg::seed_from_u64(!seed);
        let room = room(&scene, &mut random);
        let camera = camera(&room, view, [width, width * 3 / 4], &mut random);
        Self { scene, room, camera, random }
    }

    /// With a cue that points at the cue ball, the hand that it lies on, and an arm.
    pub fn with_player(mut self) -> Self {
        let (ball, random) = (centre(&self.scene.balls()[0], self.scene.table()), &mut self.random);
        let lines = (0..20).map(|_| (near(random, Triple::default(), 1.0) * Triple(1.0, 0.0, 1.0)).unit());
        // The hand needs room, and should hide nothing from the camera.
        let room_on = |back: &Triple| {
            let sight = |it: &Solid| (self.camera.eye - it.ends[0]).unit();
            let gap = |(it, far): (&Solid, f32)| {
                (ball + *back * far + UP * (0.2 * far) - it.ends[0]).cross(sight(it)).norm()
            };
            let pairs =
                self.room.solids.iter().flat_map(|it| [0.25, 0.35, 0.45, 0.6, 0.8].map(|far| (it, far)));
            pairs.map(gap).fold(1.0, f32::min)
        };
        let back = lines.max_by(|a, b| room_on(a).total_cmp(&room_on(b))).unwrap();
        let at = |far: f32, aside: f32, height: f32| {
            ball + back * far + back.cross(UP) * aside + UP * (height - ball.1)
        };
        let skin = *[0xe0ac8c, 0xb07850, 0x6a4430, 0x202024].choose(random).unwrap();
        let mut parts = vec![
            ([at(0.07, 0.0, 0.035), at(0.08, 0.0, 0.036)], [0.0065; 2], 0xe8e8e0),
            ([at(0.08, 0.0, 0.036), at(1.5, 0.0, 0.22)], [0.0065, 0.015], 0xdcb880),
            ([at(0.33, 0.02, 0.03), at(0.38, 0.02, 0.035)], [0.036, 0.03], skin),
            ([at(0.38, 0.02, 0.035), at(0.85, 0.08, 0.2)], [0.028, 0.048], skin),
        ];
        let finger =
            |aside: f32| ([at(0.23, aside, 0.01), at(0.32, 0.015 + 0.3 * aside, 0.04)], [0.009, 0.011], skin);
        parts.extend([-0.04, -0.01, 0.025, 0.06].map(finger));
        let solid = |(ends, radii, code)| Solid {
            ends,
            radii,
            paint: Triple::colour(code),
            caps: None,
            axes: None,
            gloss: 0.03,
        };
        self.room.solids.extend(parts.into_iter().map(solid));
        self
    }

    /// With what is round and is no ball in play: the pockets' castings, chalk on the rails, and spots on the cloth.
    pub fn with_clutter(mut self) -> Self {
        let Room { half: [x, z], nose, cushion, pocket, .. } = self.room;
        let random = &mut self.random;
        let mut add = |ends, radius, code, gloss| {
            let paint = Triple::colour(code);
            self.room.solids.push(Solid { ends, radii: [radius; 2], paint, caps: None, axes: None, gloss });
        };
        let casting = *[0xb8b8bc, 0x8a6a2c, 0x4a2c1c, 0x202022, 0xe0dcd0].choose(random).unwrap();
        for (along, across) in
            [-1.0, 0.0, 1.0].into_iter().flat_map(|it| [(it, -1.0), (it, 1.0)]).filter(|_| pocket > 0.0)
        {
            let out = Triple(along, 0.0, across).unit();
            let middle =
                Triple(along * x, nose, across * z) + out * (pocket * if along == 0.0 { 1.0 } else { 0.57 });
            let rim = [-2.0, -1.0, 0.0, 1.0, 2.0].map(|step: f32| {
                let (sine, cosine) = libm::sincosf(0.8 * step);
                middle + (out * cosine + out.cross(UP) * sine) * pocket
            });
            rim.windows(2).for_each(|ends| add([ends[0], ends[1]], 0.011, casting, 0.8));
        }
        for (axis, side) in [(0, 1.0), (1, 1.0), (1, -1.0)] {
            let (share, back) = (random.random_range(-0.9..0.9), cushion + random.random_range(0.0..0.04));
            let [x, z] = if axis == 0 { [x + back, share * z] } else { [share * x, side * (z + back)] };
            let chalk = *[0x2070c0, 0x208850, 0xc8b060, 0x902020].choose(random).unwrap();
            add([0.012, 0.022].map(|height| Triple(x, nose + height, z)), 0.014, chalk, 0.0);
        }
        // A spot is the very top of a large sphere.
        for along in [-0.5, 0.5] {
            let spot = *[0x181818, 0xe8e8e8].choose(random).unwrap();
            add([Triple(along * x, random.random_range(0.0002..0.0016) - 0.1, 0.0); 2], 0.1, spot, 0.0);
        }
        self
    }

    /// The file that a camera would save, with its noise.
    pub fn jpeg(&mut self) -> Vec<u8> {
        let (mut file, [width, height]) = (Vec::new(), self.camera.size);
        let mut bytes = Vec::with_capacity(3 * width * height);
        for Triple(red, green, blue) in self.room.draw(&self.camera) {
            let noise = self.random.random_range(-4.0..4.0);
            bytes.extend([red, green, blue].map(|value| (255.0 * value + noise) as u8));
        }
        let encoder = Encoder::new(&mut file, self.random.random_range(70..90));
        encoder.encode(&bytes, width as u16, height as u16, ColorType::Rgb).unwrap();
        file
    }

    pub fn corners(&self) -> [[f64; 2]; 4] {
        let [x, z] = self.room.half;
        [(x, -z), (x, z), (-x, z), (-x, -z)].map(|(x, z)| self.camera.pixel(Triple(x, self.room.nose, z)))
    }

    pub fn take(mut self) -> Labelled {
        let (image, table) = (Image::from_reader(&self.jpeg()[..]).unwrap(), self.scene.table());
        let label = |(ball, solid): (&Ball, &Solid)| {
            let depth = (solid.ends[0] - self.camera.eye).dot(self.camera.axes[2]);
            Label {
                kind: Kind::of(ball),
                position: ball.position(),
                pixel: self.camera.pixel(solid.ends[0]),
                radius: f64::from(self.camera.focal * solid.radii[0] / depth),
            }
        };
        let balls = self.scene.balls().iter().zip(&self.room.solids).map(label).collect();
        let rules = self.scene.game().map(|game| game.rules());
        Labelled {
            source: SOURCE.to_owned(),
            image,
            table: table.clone(),
            rules,
            corners: self.corners(),
            balls,
        }
    }
}

fn room(scene: &Scene, random: &mut Pcg64Mcg) -> Room {
    let (table, (paints, caps)) = (scene.table(), *SETS.choose(random).unwrap());
    let (half, radius) = (bed_of(table).map(|side| 0.5 * side as f32), table.ball_radius() as f32);
    let gloss = random.random_range(-0.2_f32..1.0).max(0.0);
    let solid = |ball: &Ball| {
        let named = COLOURS.iter().find(|colour| ball.id().starts_with(colour.0) || ball.number() == 0);
        let axis = near(random, Triple::default(), 1.0).unit();
        let axes = [axis, axis.cross(near(random, Triple::default(), 1.0)).unit()];
        Solid {
            ends: [centre(ball, table); 2],
            radii: [table.size_of(ball).radius() as f32; 2],
            paint: dyed(random, named.map_or_else(|| paints[(ball.number() as usize - 1) % 8], |it| it.1)),
            caps: (named.is_none() && ball.number() > 8).then(|| Triple::colour(caps)),
            axes: named.is_none().then_some(axes),
            gloss,
        }
    };
    let solids = scene.balls().iter().map(solid).collect();
    let (count, height) = (random.random_range(1..=3), random.random_range(1.0..2.0));
    let lamp = |index| Triple(half[0] * ((2 * index + 1) as f32 / count as f32 - 1.0), height, 0.0);
    let lamps = (0..count).map(|index| near(random, lamp(index), 0.25)).collect();
    let cloths = if table.pockets().is_empty() || radius < 0.027 { &CLOTHS[..5] } else { &CLOTHS };
    let [cloth, rail, floor] = [cloths, &RAILS, &FLOORS].map(|codes| {
        let code = *codes.choose(random).unwrap();
        dyed(random, code)
    });
    let warmth = random.random_range(-0.1..0.2);
    Room {
        half,
        nose: 1.27 * radius,
        cushion: random.random_range(0.046..0.055),
        pocket: if table.pockets().is_empty() { 0.0 } else { 2.0 * radius },
        lining: None,
        cloth,
        sheen: 0.0,
        rail,
        floor,
        lamps,
        ambient: random.random_range(0.25..0.55),
        light: Triple(1.0 + warmth, 1.0, 1.0 - warmth) * random.random_range(0.6..1.2),
        glare: (
            near(random, Triple::default(), 1.0) * Triple(half[0], 0.0, half[1]),
            random.random_range(0.2..0.7),
            random.random_range(0.0..0.2),
        ),
        solids,
    }
}

/// Its lens is the longest that keeps the rails in the picture.
fn camera(room: &Room, view: View, size: [usize; 2], random: &mut Pcg64Mcg) -> Camera {
    let [x, z] = room.half.map(|half| half + room.cushion + RAIL);
    let (eye, target) = match view {
        View::Overhead => (Triple(0.0, 2.4 * x, 0.35), Triple::default()),
        View::Broadcast => (Triple(-3.2 * x, 1.9 * x, 0.0), Triple(-0.15 * x, 0.0, 0.0)),
        View::End => (Triple(-x - 0.6, 0.5 + 0.45 * x, 0.0), Triple(-0.45 * x, 0.0, 0.0)),
        View::Side => (Triple(0.0, 1.15, z + 0.6), Triple(0.0, 0.0, 0.25 * z)),
        View::Corner => (Triple(-x - 0.45, 0.5 + 0.45 * x, z + 0.45), Triple(-0.35 * x, 0.0, 0.2 * z)),
    };
    let eye = near(random, eye, 0.15);
    let forward = (near(random, target, 0.04) - eye).unit();
    let right = forward
        .cross(if view == View::Overhead { Triple(0.0, 0.0, -1.0) } else { near(random, UP, 0.03) })
        .unit();
    let mut camera = Camera { eye, axes: [right, forward.cross(right), forward], focal: 1.0, size };
    let corners = [(x, z), (x, -z), (-x, z), (-x, -z)].map(|(x, z)| camera.pixel(Triple(x, 0.0, z)));
    let longest =
        |pixel: &[f64; 2]| [0, 1].map(|axis| 1.0 / (2.0 * pixel[axis] / size[axis] as f64 - 1.0).abs());
    camera.focal =
        corners.iter().flat_map(longest).fold(f64::MAX, f64::min) as f32 * random.random_range(0.9..1.02);
    camera
}
