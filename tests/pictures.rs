//! The command on picture files.

mod common;

use std::io::Cursor;
use std::path::Path;

use common::{corpus, run_in};
use image::{ImageFormat, Rgb, RgbImage};

/// Its route takes 12 moves, by the lower corridor.
const MAZE: &str = "#S#######\n#...#...#\n#.#.#.#.#\n#.#...#.#\n#.#####.#\n#.......#\n#######G#\n";

/// Blocks of 10 pixels. The ends are openings, and `?` is half a wall.
fn drawn(rows: &str, format: ImageFormat) -> Vec<u8> {
    let rows: Vec<&[u8]> = rows.lines().map(str::as_bytes).collect();
    let shade = |x: u32, y: u32| match rows[y as usize / 10][x as usize / 10] {
        b'#' => Rgb([0; 3]),
        b'?' => Rgb([135; 3]),
        _ => Rgb([255; 3]),
    };
    let picture = RgbImage::from_fn(rows[0].len() as u32 * 10, rows.len() as u32 * 10, shade);
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn run_on(file: &[u8], arguments: &str) -> common::Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("maze"), file).unwrap();
    run_in(folder.path(), arguments, "")
}

const FORMATS: [ImageFormat; 5] = [
    ImageFormat::Png,
    ImageFormat::Jpeg,
    ImageFormat::Gif,
    ImageFormat::Bmp,
    ImageFormat::WebP,
];

#[test]
#[cfg_attr(not(corpus), ignore = "needs the corpus")]
fn the_corpus_gives_its_expected_answers() {
    let folder = corpus().join("pictures");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, expected, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let result = &run_in(&folder, &format!("solve --json {file}"), "").json()[0];
        match expected.strip_prefix("error:") {
            Some(word) => assert!(result["error"].as_str().unwrap().contains(word), "{file}"),
            None => assert_eq!(format!("{}/{}", result["moves"], result["coins"]), expected),
        }
    }
    let placed = run_in(&folder, "solve --json --start 9,9 dark-rooms.png", "");
    assert_eq!((placed.status, &placed.json()[0]["moves"]), (0, &54.into()));
}

#[test]
fn every_format_is_read_by_content_and_refused_when_cut_short() {
    for format in FORMATS {
        let file = drawn(MAZE, format);
        let ran = run_on(&file, "convert maze");
        assert_eq!((ran.status, &*ran.out), (0, MAZE), "{format:?}");
        for length in [14, 40, file.len() / 2, file.len() * 9 / 10] {
            let ran = run_on(&file[..length], "solve maze");
            assert_eq!(ran.status, 2, "{format:?} of {length}");
            assert!(
                ran.err.contains("damaged"),
                "{format:?} of {length}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut file = drawn(MAZE, ImageFormat::Png);
    file[16..24].copy_from_slice(&[9000_u32, 8000].map(u32::to_be_bytes).concat());
    let ran = run_on(&file, "solve maze");
    assert_eq!(ran.status, 2);
    assert!(ran.err.contains("9,000 x 8,000 pixels"), "{}", ran.err);
}

#[test]
fn a_doubt_on_the_route_leaves_the_answer_unconfirmed() {
    let file = drawn(&MAZE.replace("#.......#", "#...?...#"), ImageFormat::Png);
    let ran = run_on(&file, "solve --json maze");
    assert_eq!(ran.status, 2);
    assert_eq!(ran.json()[0]["unconfirmed"], serde_json::json!([[4, 5]]));
    assert!(
        ran.err
            .contains("unconfirmed, because it may depend on (4,5) . or #")
    );
    assert!(
        run_on(&file, "solve maze")
            .out
            .contains("maze (unconfirmed)")
    );
    let checked = run_on(&file, "check maze --answer 0");
    assert_eq!((checked.status, &*checked.out), (2, ""));
}

#[test]
fn a_doubt_off_every_best_route_stops_only_convert() {
    let file = drawn(&MAZE.replace("#...#...#", "#...#.?.#"), ImageFormat::Png);
    let ran = run_on(&file, "solve --json maze");
    assert_eq!((ran.status, &ran.json()[0]["moves"]), (0, &12.into()));
    assert!(ran.err.contains("1 doubtful cell"));
    assert_eq!(run_on(&file, "solve --objective cheapest maze").status, 2);
    let converted = run_on(&file, "convert maze");
    assert_eq!((converted.status, &*converted.out), (2, MAZE));
    assert!(converted.err.contains("(6,1)"));
}

#[test]
fn parts_are_joined_only_when_asked_and_only_if_they_overlap() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    let run = |arguments: &str| {
        let arguments = arguments.replace('@', "notepad-101-parts-");
        run_in(&folder, &arguments, "")
    };
    let text = run("convert notepad-101-parts.txt").out;
    let joined = run("convert --join @3.png @1.png @2.png");
    assert_eq!((joined.status, joined.out), (0, text));
    let alone = run("solve --answers @2.png");
    assert_eq!((alone.status, &*alone.out), (2, "error\n"));
    assert!(alone.err.contains("cut off") && alone.err.contains("--join"));
    let apart = run("solve --join @1.png @3.png");
    assert_eq!((apart.status, &*apart.out), (2, ""));
    assert!(apart.err.contains("do not overlap"));
    assert!(
        run("solve --join @1.png notepad-101-parts.txt")
            .err
            .contains("only pictures")
    );
}

#[test]
fn each_screenshot_gives_its_true_text() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    let mut read = 0;
    for entry in std::fs::read_dir(&folder).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let (stem, ending) = name.split_once('.').unwrap();
        if ending != "txt"
            && !stem.contains("parts")
            && !stem.contains("covered")
            && !stem.contains("cut")
        {
            let text = std::fs::read_to_string(folder.join(format!("{stem}.txt"))).unwrap();
            let ran = run_in(&folder, &format!("convert {name}"), "");
            assert_eq!((ran.status, ran.out.trim()), (0, text.trim()), "{name}");
            read += 1;
        }
    }
    assert_eq!(read, 15);
}

#[test]
fn a_maze_cut_off_in_a_blank_column_is_not_taken_for_whole() {
    let ran = run_on(include_bytes!("pictures/hash-cut.png"), "convert maze");
    assert_eq!((ran.status, &*ran.out), (2, ""));
    assert!(ran.err.contains("cut off at the right"), "{}", ran.err);
}

#[test]
fn what_a_cursor_or_a_popup_covers_is_doubtful_and_is_no_end() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    for (name, doubts) in [
        ("block", "1 doubtful cell, given as (x,y): (4,4)"),
        ("inverse", "1 doubtful cell, given as (x,y): (4,4)"),
        ("coins", "1 doubtful cell, given as (x,y): (1,4)"),
        ("popup", "21 doubtful cells, given as (x,y): (8,9)"),
    ] {
        let ran = run_in(&folder, &format!("convert covered-{name}.png"), "");
        assert_eq!(ran.status, 2, "{name}");
        assert!(ran.err.contains(doubts), "{name}: {}", ran.err);
        let ends: String = ran.out.matches(['S', 'G', 'E', 'O', 'P']).collect();
        assert_eq!(ends, "SG", "{name}");
    }
    let solved = run_in(&folder, "solve covered-block.png", "");
    assert_eq!(solved.status, 2);
    assert!(solved.out.contains("(unconfirmed)"));
}
