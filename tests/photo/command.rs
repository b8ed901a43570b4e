use std::process::Command;

use ghostball::{Rules, Scene};
use serde_json::Value;

use crate::{example_image, example_path, reader};

/// The exit status, the output and the messages.
fn photo(options: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ghostball"));
    let run = command.arg("photo").arg(example_path()).args(options.split(' ')).output().unwrap();
    let [out, err] = [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (run.status.code(), out, err)
}

#[test]
fn whatever_is_printed_is_the_scene() {
    let read = reader("9ft", Rules::NineBall).read(&example_image()).unwrap();
    for options in ["", " --json", " --details"] {
        let (status, out, err) = photo(&format!("--table 9ft --rules nine-ball{options}"));
        assert_eq!((status, &Scene::from_json(&out).unwrap()), (Some(0), read.scene()));
        assert_eq!(err.contains("between the corners"), options != " --json");
    }
}

#[test]
fn with_its_picture_as_the_packages_give_it_it_is_still_a_scene() {
    let read = reader("9ft", Rules::NineBall).read(&example_image()).unwrap();
    let mut scene: Value = serde_json::from_str(&read.to_json()).unwrap();
    scene["svg"] = read.to_svg().into();
    assert_eq!(&Scene::from_json(&scene.to_string()).unwrap(), read.scene());
}

#[test]
fn the_details_map_each_ball_to_its_pixel() {
    let scene: Value = serde_json::from_str(&photo("--table 9ft --details").1).unwrap();
    let numbers = |value: &Value| serde_json::from_value::<Vec<f64>>(value.clone()).unwrap();
    let (map, balls) = (numbers(&scene["photo"]["homography"]), scene["balls"].as_array().unwrap());
    assert!(balls.len() > 4);
    for (index, ball) in balls.iter().enumerate() {
        let (place, seen) = (numbers(&ball["position"]), &scene["photo"]["balls"][index]);
        let [x, y, depth] = [0, 3, 6].map(|row| map[row] * place[0] + map[row + 1] * place[1] + map[row + 2]);
        let pixel = numbers(&seen["pixel"]);
        assert!(crate::photos::distance([x / depth, y / depth], [pixel[0], pixel[1]]) < 3.0, "{seen}");
    }
}

#[test]
fn with_no_table_it_says_which_it_took() {
    assert!(photo("--rules nine-ball").2.contains("warning: took the table for 9ft; name it with --table"));
}

#[test]
fn the_first_corner_may_lie_left_of_the_picture() {
    let spaced = photo("--table 9ft --corners -1,0,900,0,900,600,0,600");
    assert_eq!(spaced, photo("--table 9ft --corners=-1,0,900,0,900,600,0,600"));
}

#[test]
fn bad_corners_are_refused_in_one_line() {
    for (corners, cause) in
        [("0,0,9,0,0,9,9,9", "cross"), ("1,2,3", "eight numbers"), ("0,0,9,0,9,9,0,x", "\"x\"")]
    {
        let (status, out, err) = photo(&format!("--table 9ft --corners {corners}"));
        assert_eq!((status, &*out, err.lines().count()), (Some(2), "", 1));
        assert!(err.contains(cause), "{err}");
    }
}
