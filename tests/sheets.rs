//! Batches, and CSV as people save it.

#[path = "support/scenes.rs"]
mod scenes;

use ghostball::{Batch, BatchFormat, BatchReport, Crosscheck, Engine, Options, Result, Scene, Shot};
use scenes::{assert_refused, on_threads, pot, run};
use serde_json::Value;

const SHOTS: &str = "speed,angle,tip\n2.5,14.2,0\n1.25,-3.5,0.4\n";

fn results(batch: Batch, input: impl AsRef<[u8]>) -> Result<(String, BatchReport)> {
    let mut out = Vec::new();
    let report = batch.run(input.as_ref(), &mut out)?;
    Ok((String::from_utf8(out).unwrap(), report))
}

fn as_csv(input: impl AsRef<[u8]>) -> Result<(String, BatchReport)> {
    results(Batch::new().with_scene(pot()).with_format(BatchFormat::Csv), input)
}

/// The ways that a clean sheet may come back from an editor or a spreadsheet.
fn as_saved(clean: &str) -> Vec<Vec<u8>> {
    let (header, rows) = clean.split_once('\n').unwrap();
    let each_line = |edit: &dyn Fn(&str) -> String| clean.lines().map(|line| edit(line) + "\n").collect();
    let texts: [String; 14] = [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "\r") + "\n",
        format!("{}{clean}", "\n".repeat(60)),
        clean.trim_end().to_owned(),
        format!("{}\n{rows}", header.to_uppercase().replace(',', " , ")),
        clean.replace('\n', "\n\n,,\n"),
        format!("Tuesday's practice, table 2\n\n{clean}"),
        clean.replace(',', "\t"),
        clean.replace(',', ";").replace('.', ","),
        each_line(&|line| line.rsplit(',').collect::<Vec<_>>().join(",")),
        each_line(&|line| format!("\"{}\"", line.replace(',', "\",\""))),
        each_line(&|line| format!("{line},,")),
    ];
    let utf_16 = texts[0].encode_utf16().flat_map(u16::to_le_bytes).collect();
    texts.into_iter().map(String::into_bytes).chain([utf_16]).collect()
}

#[test]
fn a_shot_list_reads_the_same_however_it_was_saved() {
    for saved in as_saved(SHOTS) {
        assert_eq!(
            as_csv(&saved).unwrap().0,
            as_csv(SHOTS).unwrap().0,
            "{}",
            String::from_utf8_lossy(&saved)
        );
    }
}

#[test]
fn a_trace_reads_the_same_however_it_was_saved() {
    let (options, mut clean) = (Options::new(), Vec::new());
    let game = Engine::Stepped(1.0 / 120.0).simulate(&pot(), &options).unwrap();
    game.frames(30.0).unwrap().write_csv(&mut clean).unwrap();
    let report = |csv: &[u8]| {
        serde_json::to_string(&Crosscheck::of_trace(&pot(), &options, 1.0 / 120.0, csv).unwrap())
    };
    for saved in as_saved(str::from_utf8(&clean).unwrap()) {
        assert!(
            report(&saved).unwrap() == report(&clean).unwrap(),
            "{}",
            String::from_utf8_lossy(&saved[..200])
        );
    }
}

#[test]
fn a_bad_trace_is_refused_at_its_line() {
    let traces = [
        ("t,id,x\n", "has no column named z"),
        ("t,id,x,z\n0,Ball_9,0,0\n", "line 2: the scene has no ball \"Ball_9\""),
        ("t,id,x,z\n0,Ball_0,0,0\n0,Ball_0,0,0\n", "line 3: a second row"),
        ("t,id,x,z\n0,Ball_0,NaN,0\n", "line 2: x: expected a finite number"),
        ("t,id,x,z\n0,Ball_0,0,0\n", "needs at least two frames"),
        ("t,id,x,z\n0,Ball_0,0,0\n8.3,Ball_0,0,0\n", "in seconds"),
        ("t,id,x (mm),z\n", "must be in m"),
    ];
    for (trace, words) in traces {
        assert_refused(Crosscheck::of_trace(&pot(), &Options::new(), 1.0 / 120.0, trace.as_bytes()), words);
    }
}

#[test]
fn a_sheet_that_cannot_be_read_as_a_whole_is_refused() {
    let sheets = [
        ("", "is empty"),
        ("2.5,14.2,0\n", "has no header line"),
        ("speed,angle,Speed\n", "two columns are named speed"),
        ("speed,angle (rad)\n", "must be in degrees"),
        (&pot().to_json(), "is one JSON document"),
    ];
    for (sheet, words) in sheets {
        assert_refused(as_csv(sheet), words);
    }
}

#[test]
fn a_title_that_starts_with_a_columns_name_is_not_the_header() {
    assert_eq!(as_csv("Speed\nspeed,player1\n2,a\n").unwrap().0, as_csv("speed,player1\n2,a\n").unwrap().0);
    for title in ["Speed, angle and tip trials", "Angle (session 2)"] {
        assert_eq!(as_csv(format!("{title}\nangle\n2\n")).unwrap().0, as_csv("angle\n2\n").unwrap().0);
    }
}

#[test]
fn a_row_without_an_end_is_a_bad_row_and_those_before_it_run() {
    for (cell, cause) in
        [("\"open", "a quote is opened and never closed"), (&"x".repeat(2 << 20), "limit of 1 MiB")]
    {
        let (text, report) = as_csv(format!("speed,note\n1,fine\n2,{cell}\n3,lost\n")).unwrap();
        let error = report.first_error().unwrap();
        assert!(
            error.starts_with("line 3: ") && error.contains(cause) && error.contains("no later row"),
            "{error}"
        );
        let rows: Vec<_> =
            csv::Reader::from_reader(text.as_bytes()).into_records().map(|row| row.unwrap()).collect();
        assert_eq!((rows.len(), &rows[0][4]), (2, "settled"));
    }
}

#[test]
fn a_bad_row_gets_an_error_in_its_place_and_the_others_run() {
    let sheet = "speed,angle,name\n1,0,a\nfast,0,b\n200,0,c\n\"1,250\",0,d\n2,5,14,2,e\n,3,f\n1,0,g\n";
    let (text, report) = results(Batch::new().with_scene(pot()), sheet).unwrap();
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let causes =
        ["found \"fast\"", "not 200", "decimal comma or thousands", "has 5 cells", "speed: is empty"];
    for (row, cause) in (1..).zip(causes) {
        let error = lines[row]["error"].as_str().unwrap();
        assert!(error.starts_with(&format!("line {}: ", row + 2)) && error.contains(cause), "{error}");
    }
    assert_eq!((&lines[6]["input"]["name"], &lines[6]["balls"]), (&"g".into(), &lines[0]["balls"]));
    assert_eq!((report.rows(), report.bad_rows()), (7, 5));
}

#[test]
fn rows_keep_their_order_and_their_bits_on_any_number_of_threads() {
    let angles = || (0..9_000).map(|step| f64::from(step) / 25.0);
    let sheet: String =
        ["angle\n".to_owned()].into_iter().chain(angles().map(|it| format!("{it}\n"))).collect();
    let [one, many] = [1, 7].map(|threads| on_threads(threads, || as_csv(&sheet).unwrap().0));
    assert!(one == many && one.lines().count() == 9_001);
    for (row, angle) in one.lines().skip(1).zip(angles()) {
        let x1: f64 = row.rsplit(',').nth(2).unwrap().parse().unwrap();
        assert_eq!(x1, run(&pot().with_shot(Shot::new(2.5, angle)).unwrap()).balls()[1].position()[0]);
    }
}

#[test]
fn whole_scenes_give_the_outcomes_of_simulate() {
    let scenes = [pot(), Scene::builtin("tring").unwrap()];
    let [first, second] = scenes.each_ref().map(|scene| scene.to_json().replace('\n', ""));
    let (text, report) = results(Batch::new(), format!("\u{feff}{first}\r\n\r\n{{oops\r\n{second}")).unwrap();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!([lines[0], lines[2]], scenes.map(|scene| run(&scene).to_json()));
    assert!(report.first_error().unwrap().starts_with("line 3: not valid JSON"));
}

#[test]
fn users_text_stays_text_in_a_spreadsheet() {
    let (text, _) = as_csv("speed,=note\n1,=1+1\n1,\"@a,\"\"b\"\"\"\n1,-2.5\n").unwrap();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let first_cells: Vec<_> = reader.records().map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(first_cells, ["'=note", "'=1+1", "'@a,\"b\"", "-2.5"]);

    let (scene, mut frames) = (
        Scene::from_json(&pot().to_json().replace("\"number\": 1,", "\"number\": 1, \"id\": \"=A1\","))
            .unwrap(),
        Vec::new(),
    );
    run(&scene).frames(1.0).unwrap().write_csv(&mut frames).unwrap();
    assert!(str::from_utf8(&frames).unwrap().contains("0,0.0,'=A1,1,"));
}
