//! Scene files: the game's own, as people save them, and every way to be wrong.

#[path = "support/scenes.rs"]
mod scenes;

use ghostball::{Ended, Scene, Shot};
use scenes::{assert_refused, pot, run};
use serde_json::{Value, json};

const GAME_SCENE: &str = include_str!("cases/game-scene.json");

#[test]
fn the_games_snippet_gets_the_standard_rack_and_says_so() {
    let scene = Scene::from_json(include_str!("cases/game-snippet.json")).unwrap();
    assert_eq!((scene.balls().len(), scene.table().pockets().len()), (16, 1));
    assert_eq!(scene.warnings(), ["the scene has no balls, so it gets the standard rack"]);
    let angle = (-0.635_f64).atan2(-0.635).to_degrees();
    assert!(run(&scene.with_shot(Shot::new(2.0, angle)).unwrap()).scratched());
}

#[test]
fn a_full_game_scene_runs_and_converts_to_our_form() {
    let scene = Scene::from_json(GAME_SCENE).unwrap().with_shot(Shot::new(3.0, 10.0)).unwrap();
    assert_eq!(run(&scene).ended(), Ended::Settled);
    assert_eq!(run(&Scene::from_json(&scene.to_json()).unwrap()).to_json(), run(&scene).to_json());
}

#[test]
fn a_game_scene_warns_of_an_unknown_prop_and_of_a_ball_that_cannot_drop() {
    let mesh = |x: f64| json!({"position": [x, 0.03, 0.0]});
    let scene = json!({
        "Table": {"components": {"BilliardTable": {"slid": 0.3}}},
        "Hole": {"components": {"MeshPrimitive": mesh(1.0), "CaptureZone": {"acceptTag": "ball"}}},
        "Cue": {"components": {"MeshPrimitive": mesh(0.0), "BilliardBall": {}}},
    });
    let warnings = Scene::from_json(&scene.to_string()).unwrap().warnings().join("\n");
    assert!(
        warnings.contains("no pocket accepts ball \"Cue\"") && warnings.contains("did you mean \"slide\"?")
    );
}

#[test]
fn a_byte_order_mark_crlf_or_utf_16_changes_nothing() {
    let text = format!("\u{feff}{}", pot().to_json().replace('\n', "\r\n"));
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf_16] {
        assert_eq!(Scene::from_reader(bytes).unwrap(), pot());
    }
    assert_refused(Scene::from_reader(&b"{\"table\": {\"owner\": \"Ren\xe9\"}}"[..]), "save it as UTF-8");
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let ball = |number: u32, x: f64| json!({"number": number, "position": [x, 0.0]});
    let with = |key: &str, value: Value| json!({"balls": [{"number": 0, "position": [0, 0], key: value}]});
    let pocket = |id: String| json!({"id": id, "position": [1, 0]});
    let mistakes = [
        (json!({"tabel": {}}), "unknown key \"tabel\"; did you mean \"table\"?"),
        (json!({"table": {"slide": -0.1}}), "table.slide: must be from 0 to 10, not -0.1"),
        (json!({"table": {"slide": "0.2"}}), "table.slide: expected a finite number, found `\"0.2\"`"),
        (json!({"table": {"ballRestitution": 1.1}}), "table.ballRestitution: must be from 0 to 1"),
        (json!({"table": {"bed": [0.05, 0.05]}}), "too small for a ball"),
        (json!({"table": {"model": "snooker"}}), "unknown model"),
        (json!({"table": {"model": "tring", "slide": 0.2}}), "unknown key \"slide\""),
        (json!({"table": {"pockets": [{"id": "Hole", "position": [-0.635, 0]}]}}), "covers the head spot"),
        (json!({"table": {"pockets": [pocket("A".into()), pocket("A".into())]}}), "duplicate id \"A\""),
        (
            json!({"table": {"pockets": Vec::from_iter((0..65).map(|id| pocket(id.to_string())))}}),
            "limit of 64",
        ),
        (json!({"balls": Vec::from_iter((0..1025).map(|number| ball(number, 0.0)))}), "limit of 1024"),
        (json!({"balls": [ball(1, 0.0), ball(1, 0.5)]}), "duplicate number 1"),
        (
            json!({"balls": [ball(0, 0.0), ball(1, 0.0569)]}),
            "\"Ball_0\" overlaps ball \"Ball_1\" by 0.250 mm",
        ),
        (json!({"balls": [ball(0, 1.2417)]}), "overlaps the right rail"),
        (json!({"balls": [{"number": 0}]}), "balls[0]: \"position\" is missing"),
        (with("spin", json!([0, 1, 0])), "wy must be 0"),
        (with("velocity", json!([80, 80])), "speed: must be from 0 to 100"),
        (with("id", json!("x".repeat(257))), "limit of 256 bytes"),
        (json!({"shot": {"speed": 101}}), "shot.speed: must be from 0 to 100"),
        (json!({"shot": {"speed": 1, "tip": -1.5}}), "shot.tip: must be from -1 to 1"),
        (json!({"shot": {"speed": 1, "ball": 16}}), "no ball number 16"),
    ];
    for (scene, words) in mistakes {
        assert_refused(Scene::from_json(&scene.to_string()), words);
    }
}

#[test]
fn text_that_is_no_scene_is_refused() {
    let mistakes = [
        ("".to_owned(), "is empty"),
        ("{\"shot\": {\"speed\": NaN}}".to_owned(), "near `NaN"),
        ("{\"shot\": {\"speed\": 1e999}}".to_owned(), "shot.speed: expected a finite number"),
        ("{\n\"table\": {\n\"roll\": 1,\n\"roll\": 2}}".to_owned(), "line 4: table: duplicate key"),
        ("[".repeat(1 << 20), "not valid JSON"),
        (" ".repeat((16 << 20) + 1), "at most 16 MiB"),
    ];
    for (text, words) in mistakes {
        assert_refused(Scene::from_reader(text.as_bytes()), words);
    }
    assert_refused(Scene::from_reader(std::io::repeat(b' ')), "at most 16 MiB");
    assert_refused(pot().with_shot(Shot::new(1.0, f64::INFINITY)), "shot.angle: must be a finite number");
}
