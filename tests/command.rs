//! The command, run as a user runs it.

#![cfg(feature = "cli")]

#[path = "support/scenes.rs"]
mod scenes;

use std::fs;
use std::process::{Command, Stdio};

use scenes::{pot, run};
use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_ghostball");

/// A folder that holds `pot.json` and `shots.csv`.
struct Desk(TempDir);

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("pot.json", &pot().to_json());
        desk.write("shots.csv", &format!("speed,angle\n{}", "2.5,14.2\n".repeat(2_000)));
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    fn run(&self, arguments: &str) -> Run {
        finish(&mut self.command(arguments))
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --json")).out).unwrap()
    }

    /// Runs the command after a line of shell, such as a `ulimit`.
    #[cfg(target_os = "linux")]
    fn run_after(&self, setup: &str, arguments: &str) -> Run {
        let script = format!("{setup}; exec \"$0\" {arguments}");
        finish(Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(&self.0))
    }
}

fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code(), out, err }
}

#[test]
fn each_command_answers_a_person_with_the_right_status() {
    let desk = Desk::new();
    let runs = [
        ("simulate --angle 1", 0, "assisted contacts, where"),
        ("simulate pot.json --audit", 0, "Exact to rounding: no assisted contacts.\n\nAudit passed."),
        ("simulate pot.json --angle -14 --tip -0.5", 0, "angle -14°, tip -0.5"),
        ("simulate tring", 0, "Carom at"),
        ("simulate --engine stepped --step 1/60", 0, "stepped at 60 Hz"),
        ("simulate --max-events 5", 3, "the event limit ended the run"),
        ("scene nine-ball --speed 6", 0, "\"speed\": 6.0"),
        ("batch shots.csv --scene pot.json --csv --audit", 0, ",passed,\n"),
        ("predict pot.json", 0, "ghost ball"),
        ("crosscheck pot.json", 0, "Verdict: agrees."),
        ("aim pot.json --pot 1 --resolution 1", 0, "direct"),
        (
            "aim pot.json --speed 0.1 --resolution 1",
            0,
            "No window to pot any ball at 0.1 m/s, tip 0.\nThe circle was scanned every 1°",
        ),
        ("aim pot.json --max-time 0.5 --resolution 1", 3, "No window"),
        ("odds tring --carom --angle-sd 1 --shots 100", 0, "95% interval"),
        ("sweep pot.json --angle -1:1:0.5", 0, "\n2.5,-0.5,0.0,false,"),
    ];
    for (arguments, status, words) in runs {
        let run = desk.run(arguments);
        assert!(run.status == Some(status) && run.out.contains(words), "{arguments}: {run:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn dev_stdout_is_the_stream_and_a_link_leads_to_its_target() {
    let desk = Desk::new();
    desk.run_after("echo kept > log", "simulate pot.json --frames /dev/stdout >> log");
    assert!(desk.read("log").starts_with("kept\nframe,t,"));
    desk.run_after("ln -s target.svg link.svg", "simulate --frames - --svg link.svg | head -c 1");
    assert!(desk.read("target.svg").starts_with("<svg"));
}

#[test]
fn json_has_the_librarys_bits_and_the_promised_keys() {
    let desk = Desk::new();
    let piped = finish(
        desk.command("simulate - --json").stdin(fs::File::open(desk.0.path().join("pot.json")).unwrap()),
    );
    assert_eq!(piped.out, run(&pot()).to_json() + "\n");
    assert_eq!(desk.json("predict pot.json")["hit"]["entityId"], "Ball_1");
    let window = &desk.json("aim pot.json --resolution 1")["windows"][0];
    assert!(
        window["from"].as_f64() < window["angle"].as_f64()
            && window["angle"].as_f64() < window["to"].as_f64()
    );
    let odds = desk.json("odds pot.json --pot 1 --shots 10");
    assert_eq!((&odds["probability"], &odds["interval"][1]), (&1.0.into(), &1.0.into()));
}

#[test]
fn a_trace_that_differs_fails_the_check() {
    let desk = Desk::new();
    desk.write("dull.json", &pot().to_json().replace("0.75", "0.675"));
    desk.run("simulate dull.json --engine stepped --frames trace.csv --rate 60");
    assert_eq!(desk.run("crosscheck dull.json --trace trace.csv").status, Some(0));
    assert_eq!(desk.run("crosscheck pot.json --trace trace.csv").status, Some(1));
    let report = desk.json("crosscheck pot.json --trace trace.csv");
    assert_eq!([&report["verdict"], &report["findings"][0]["rule"]], ["differs", "cushion"]);
}

#[test]
fn bad_input_gets_status_2_one_line_and_no_file() {
    let desk = Desk::new();
    desk.write("bad.json", "{\n\"table\": {\"slide\": true}}");
    let runs = [
        ("simulate bad.json --svg out.svg", "bad.json: line 2: table.slide: expected a finite number"),
        ("simulate missing.json", "missing.json: "),
        ("simulate brake", "did you mean \"break\"?"),
        ("simulate --speed NaN", "shot.speed: must be a finite number"),
        ("simulate --sped 3", "--speed"),
        ("simulate --frames out.csv --rate 0", "rate: must be from"),
        ("simulate pot.json --svg pot.json", "would be written over"),
        ("simulate --engine stepped --audit", "is for the exact engine"),
        ("crosscheck tring", "for the pool model"),
        ("batch pot.json --out out.csv", "pot.json: is one JSON document"),
        ("batch shots.csv --out nowhere/out.csv", "nowhere/out.csv: "),
        ("batch shots.csv --threads 0", "--threads"),
        ("sweep --speed 0:200:1 --out out.csv", "shot.speed: must be from 0 to 100"),
    ];
    for (arguments, words) in runs {
        let run = desk.run(arguments);
        assert_eq!(
            (run.status, &*run.out, run.err.lines().count()),
            (Some(2), "", 1),
            "{arguments}: {run:?}"
        );
        assert!(run.err.contains(words) && desk.file_count() == 3, "{arguments}: {run:?}");
    }
}

#[test]
fn a_batch_with_a_bad_row_still_writes_every_row() {
    let desk = Desk::new();
    desk.write("mixed.csv", "speed\n1\nslow\n2\n");
    let run = desk.run("batch mixed.csv --out out.csv");
    assert!(run.status == Some(2) && run.err.contains("mixed.csv: line 3: speed"), "{run:?}");
    assert_eq!(desk.read("out.csv").matches("settled").count(), 2);
}

#[test]
fn a_closed_pipe_is_quiet() {
    let desk = Desk::new();
    for arguments in ["batch shots.csv", "simulate --frames -", "sweep --angle 0:90:0.01"] {
        let mut child =
            desk.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_fails_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("out.csv", "old");
    let run = desk.run_after("trap '' XFSZ; ulimit -f 16", "batch shots.csv --out out.csv");
    assert!(run.status == Some(2) && run.err.starts_with("error: out.csv: "), "{run:?}");
    assert_eq!((&*desk.read("out.csv"), desk.file_count()), ("old", 3));
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("out.csv", "old");
    let mut child = desk.command("batch - --out out.csv").stdin(Stdio::piped()).spawn().unwrap();
    let _open_input = child.stdin.take();
    while desk.file_count() == 3 && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!((&*desk.read("out.csv"), desk.file_count()), ("old", 3));
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_and_endless_shots_end_under_a_memory_cap() {
    let desk = Desk::new();
    let table = r#"{"bed": [0.2, 0.1], "pockets": [], "slide": 0, "roll": 0, "cushionRestitution": 1}"#;
    desk.write(
        "endless.json",
        &format!(r#"{{"table": {table}, "balls": [{{"number": 0, "position": [0, 0]}}]}}"#),
    );
    let runs = [
        ("simulate /dev/zero", 2),
        ("batch /dev/zero", 2),
        ("crosscheck --trace /dev/zero", 2),
        ("simulate endless.json --speed 100 --angle 50 --json --audit > /dev/null", 3),
    ];
    for (arguments, status) in runs {
        let run = desk.run_after("ulimit -v 1048576", arguments);
        assert_eq!(run.status, Some(status), "{arguments}: {run:?}");
    }
}
