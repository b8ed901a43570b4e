//! What the pictures draw. `tests/browser` tests the pages as they run.

#[path = "support/scenes.rs"]
mod scenes;

use ghostball::{Ball, Crosscheck, Goal, Grid, Options, Pocket, PoolTable, Scene, Shot, State, Study};
use scenes::{assert_near, pot, run};

#[test]
fn a_curving_slide_is_drawn_as_its_exact_bezier_curve() {
    let outcome = run(&pot());
    let slide = outcome.paths(0).filter(|path| path.state() == State::Sliding).nth(1).unwrap();
    let svg = outcome.to_svg().unwrap();
    let data = svg.rsplit_once("class=\"sliding\" d=\"").unwrap().1.split('"').next().unwrap();
    let curve = data.split('M').nth(2).unwrap();
    let numbers: Vec<f64> = curve.split([' ', 'Q']).map(|number| number.parse().unwrap()).collect();
    let middle = outcome.state_at(0, 0.5 * (slide.start() + slide.end())).unwrap().position();
    for axis in 0..2 {
        assert_near((numbers[axis] + 2.0 * numbers[2 + axis] + numbers[4 + axis]) / 4e3, middle[axis], 1e-6);
    }
    let counts = ["start", "end", "ghost"].map(|class| svg.matches(&format!("class=\"{class}\"")).count());
    assert_eq!(counts, [2, 2, 1]);
}

#[test]
fn users_text_stays_text_in_every_picture() {
    const TEXT: &str = "</script><b>\"&";
    let table = PoolTable::new().with_owner(TEXT).with_pockets([Pocket::new(TEXT, [1.27, 0.635])]);
    let balls = [Ball::new(0, [-0.3, 0.0]), Ball::new(1, [0.8, 0.3]).with_id(TEXT)];
    let scene = Scene::new(table, balls).unwrap().with_shot(Shot::new(2.5, 14.2)).unwrap();
    let study = Study::new(&scene, Goal::pot(1).in_pocket(TEXT)).unwrap();
    let pictures = [
        run(&scene).to_svg().unwrap(),
        run(&scene).to_html().unwrap(),
        Crosscheck::of_stepped(&scene, &Options::new(), 1.0 / 120.0).unwrap().to_html(),
        study.sweep(&Grid::new(), std::io::sink()).unwrap().to_svg(),
    ];
    for picture in pictures {
        assert!(!picture.contains("<b>") && picture.contains("&lt;/script&gt;&lt;b&gt;&quot;&amp;"));
    }
}
