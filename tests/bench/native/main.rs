//! The native part of the benchmark; `tests/bench/run` calls it. It writes the mazes to the folder
//! `$MAZE_LAB_BENCH`, for the other parts, and prints a line of JSON for each measurement.

mod families;
mod peers;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use peers::Board;

/// Moves and coins.
type Answer = (u32, u32);

/// Each side, and how many different mazes of it are solved in a round. One small maze solved over
/// and over would be learnt by the branch predictor.
const SIZES: [(usize, u64); 4] = [(101, 100), (1001, 1), (2001, 1), (4001, 1)];

fn main() -> io::Result<()> {
    let Some(folder) = env::var_os("MAZE_LAB_BENCH").map(PathBuf::from) else {
        eprintln!("Run the benchmark with ./dev bench.");
        return Ok(());
    };
    for (side, count) in SIZES {
        for family in families::FAMILIES {
            let files = (0..count).map(|seed| families::file(family, side, seed));
            let files: Vec<Vec<u8>> = files.collect();
            save(&folder.join(format!("{family}-{side}")), &files)?;
            race(family, side, &files);
        }
    }
    // These two are for the page alone.
    let sample = include_bytes!("../../../static/samples/maze_31x31.txt");
    save(&folder.join("sample"), &[sample.to_vec()])?;
    save(
        &folder.join("perfect-8001"),
        &[families::file("perfect", 8001, 0)],
    )
}

fn save(folder: &Path, files: &[Vec<u8>]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let write = |(index, file)| fs::write(folder.join(format!("{index:03}.txt")), file);
    files.iter().enumerate().try_for_each(write)
}

fn race(family: &str, side: usize, files: &[Vec<u8>]) {
    let report = |who: &str, (time, answers): (Duration, Vec<Answer>)| {
        let ms = time.as_secs_f64() * 1000.0 / files.len() as f64;
        let line = serde_json::json!({
            "who": who, "family": family, "side": side, "value": ms, "answers": answers
        });
        println!("{line}");
    };
    report(
        "ours",
        best_of(|| (), |()| files.iter().map(|file| ours(file)).collect()),
    );

    let boards: Vec<Board> = files.iter().map(|file| Board::new(file)).collect();
    let peer =
        |search: fn(&Board) -> Answer| best_of(|| (), |()| boards.iter().map(search).collect());
    report("dijkstra", peer(Board::dijkstra));
    report("astar", peer(Board::astar));
    report("bidirectional", peer(Board::bidirectional));

    let fill = |grids: &mut Vec<Vec<u8>>| {
        for (board, cells) in boards.iter().zip(grids) {
            black_box(board.flood_fill(cells));
        }
        Vec::new()
    };
    report(
        "fill",
        best_of(|| boards.iter().map(Board::cells).collect(), fill),
    );
}

/// From the file's bytes to the full route.
fn ours(file: &[u8]) -> Answer {
    let reading = maze_lab::read(file, None).remove(0).expect("a valid file");
    let solved = maze_lab::solve(&reading.maze, reading.format.rules());
    let route = black_box(solved).expect("both ends").expect("a route");
    (route.moves(), route.coins())
}

/// The shortest round of `work`. Rounds go on for a second.
fn best_of<T>(
    prepare: impl Fn() -> T,
    work: impl Fn(&mut T) -> Vec<Answer>,
) -> (Duration, Vec<Answer>) {
    let began = Instant::now();
    let mut rounds = Vec::new();
    while began.elapsed() < Duration::from_secs(1) {
        let mut input = prepare();
        let clock = Instant::now();
        let answers = work(&mut input);
        rounds.push((clock.elapsed(), answers));
    }
    rounds.into_iter().min().expect("a round")
}
