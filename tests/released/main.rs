//! What version 0.1.0 promised to scripts and to users of the library.

mod library;

#[path = "../common/mod.rs"]
mod common;

use common::run;
use serde::Deserialize;
use serde_json::Value;

/// One run of that version's command, in the folder of the samples.
#[derive(Deserialize)]
struct Recorded {
    arguments: String,
    #[serde(default)]
    input: String,
    /// Arguments whose output is the input.
    input_from: Option<String>,
    status: i32,
    text: Option<String>,
    json: Option<Vec<Value>>,
}

/// Fields whose sentences may be reworded.
const PROSE: [&str; 3] = ["error", "notes", "summary"];

#[test]
fn the_command_gives_the_recorded_results() {
    for line in include_str!("0.1.0.jsonl").lines() {
        let then: Recorded = serde_json::from_str(line).unwrap();
        let input = then.input_from.map_or(then.input, |it| run(&it, "").out);
        let (now, arguments) = (run(&then.arguments, &input), then.arguments);
        assert_eq!(now.status, then.status, "{arguments}: {}", now.err);
        let Some(objects) = then.json else {
            assert_eq!(Some(now.out), then.text, "{arguments}");
            continue;
        };
        assert_eq!(now.json().len(), objects.len(), "{arguments}");
        for (now, then) in now.json().iter().zip(&objects) {
            // There may be more fields now.
            for (field, value) in then.as_object().unwrap() {
                let got = now.get(field);
                let is_kept = match PROSE.contains(&field.as_str()) {
                    true => got.map(std::mem::discriminant) == Some(std::mem::discriminant(value)),
                    false => got == Some(value),
                };
                assert!(is_kept, "{arguments}: {field} was {value}, is {got:?}");
            }
        }
    }
}

#[test]
fn the_history_keeps_its_columns() {
    let folder = tempfile::tempdir().unwrap();
    let ran = common::run_in(&folder, "learn --steps 3 --csv q.csv --plot q.svg", "");
    assert_eq!(ran.status, 0);
    let csv = std::fs::read_to_string(folder.path().join("q.csv")).unwrap();
    let heading = r#"step,"Q(9,1)","Q(9,2)","Q(9,3)","Q(9,4)",episodes_ended,mean_score"#;
    assert!(csv.starts_with(heading), "{csv}");
}
