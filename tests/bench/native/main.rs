//! The native part of the benchmark; `tests/bench/run` calls it. It writes the mazes to the folder
//! `$MAZE_LAB_BENCH`, for the other parts, and prints a line of JSON for each measurement.

mod families;
mod peers;
mod timing;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use peers::{Answer, Board};
use timing::{Contestant, race};

/// The side of a maze, and how many different ones are solved in a run.
struct Size {
    side: usize,
    count: u64,
}

/// One small maze solved over and over would be learnt by the branch predictor.
const SIZES: [Size; 4] = [
    Size {
        side: 101,
        count: 100,
    },
    Size {
        side: 1001,
        count: 1,
    },
    Size {
        side: 2001,
        count: 1,
    },
    Size {
        side: 4001,
        count: 1,
    },
];

/// The side at which the whole command races too.
const COMMAND_SIDE: usize = 2001;

/// What a reader might go back over, such as an opening that is never closed.
const TOKENS: [&str; 14] = [
    "\"", "'", "[", "`", "<", " ", "\n", "1,", "X ", "S\n", "+-", "```\n", "<b>", "[1,\n",
];

fn main() -> io::Result<()> {
    let Some(folder) = env::var_os("MAZE_LAB_BENCH").map(PathBuf::from) else {
        eprintln!("Run the benchmark with ./dev bench.");
        return Ok(());
    };
    match env::args().nth(1).as_deref() {
        Some("mazes") => write_mazes(&folder)?,
        Some("reader") => TOKENS.into_iter().for_each(race_lengths),
        _ => {
            for size in &SIZES {
                for family in families::FAMILIES {
                    race_solvers(&folder, family, size)?;
                }
            }
        }
    }
    Ok(())
}

fn path(folder: &Path, family: &str, side: usize, index: u64) -> PathBuf {
    folder.join(format!("{family}-{side}/{index:03}.txt"))
}

fn write_mazes(folder: &Path) -> io::Result<()> {
    let save = |path: PathBuf, file: &[u8]| {
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, file)
    };
    let write = |family, &Size { side, count }| {
        let file = |seed| families::file(family, side, seed);
        (0..count).try_for_each(|seed| save(path(folder, family, side, seed), &file(seed)))
    };
    for size in &SIZES {
        families::FAMILIES
            .iter()
            .try_for_each(|it| write(it, size))?;
    }
    // The rest are for the page alone.
    let sample = include_bytes!("../../../static/samples/maze_31x31.txt");
    save(folder.join("sample/000.txt"), sample)?;
    write(
        "perfect",
        &Size {
            side: 8001,
            count: 1,
        },
    )?;
    write(
        "braided",
        &Size {
            side: 31,
            count: 1000,
        },
    )?;
    let answer = |seed| {
        Board::new(&families::file("braided", 31, seed))
            .dijkstra()
            .coins
    };
    let row = Vec::from_iter((0..1000).map(|seed| answer(seed).to_string()));
    save(folder.join("braided-31.row"), row.join(",").as_bytes())
}

fn race_solvers(folder: &Path, family: &str, &Size { side, count }: &Size) -> io::Result<()> {
    let files = (0..count).map(|index| fs::read(path(folder, family, side, index)));
    let files = files.collect::<io::Result<Vec<_>>>()?;
    let boards: Vec<Board> = files.iter().map(|file| Board::new(file)).collect();
    let boards = &boards;
    let peer = |who, search: fn(&Board) -> Answer| {
        Contestant::new(who, move || boards.iter().map(search).collect())
    };
    let fill = |grids: &mut Vec<Vec<u8>>| {
        for (board, cells) in boards.iter().zip(grids) {
            black_box(board.flood_fill(cells));
        }
        Vec::new()
    };
    let mut contestants = vec![
        Contestant::new("ours", || files.iter().map(|file| ours(file)).collect()),
        peer("dijkstra", Board::dijkstra),
        peer("astar", Board::astar),
        peer("bidirectional", Board::bidirectional),
        peer("hand-written", Board::breadth_first),
        Contestant::prepared("fill", || boards.iter().map(Board::cells).collect(), fill),
    ];
    if side == COMMAND_SIDE {
        let (file, answer) = (path(folder, family, side, 0), boards[0].breadth_first());
        contestants.push(Contestant::new("process", move || {
            assert_eq!(command(&file), answer.coins, "the command's answer");
            Vec::new()
        }));
    }
    for best in race(contestants) {
        let answers = Vec::from_iter(best.answers.iter().map(|it| [it.moves, it.coins]));
        let line = serde_json::json!({
            "who": best.who, "family": family, "side": side,
            "value": best.milliseconds / count as f64, "answers": answers
        });
        println!("{line}");
    }
    Ok(())
}

/// Reads `token` repeated to 100 kB and to ten times that.
fn race_lengths(token: &str) {
    let reader = |who, bytes: usize| {
        let text = token.repeat(bytes / token.len());
        Contestant::new(who, move || {
            black_box(maze_lab::read(text.as_bytes(), None));
            Vec::new()
        })
    };
    for best in race(vec![reader("short", 100_000), reader("long", 1_000_000)]) {
        let (who, value) = (best.who, best.milliseconds);
        println!(
            "{}",
            serde_json::json!({"who": who, "family": token, "value": value})
        );
    }
}

/// From the file's bytes to the full route.
fn ours(file: &[u8]) -> Answer {
    let reading = maze_lab::read(file, None).remove(0).expect("a valid file");
    let solved = maze_lab::solve(&reading.maze, reading.format.rules());
    let route = black_box(solved).expect("both ends").expect("a route");
    Answer {
        moves: route.moves(),
        coins: route.coins(),
    }
}

/// The coins that the whole command prints.
fn command(file: &Path) -> u32 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze-lab"));
    let ran = command.args(["solve", "--answers"]).arg(file).output();
    let printed = ran.expect("the command starts").stdout;
    let coins = String::from_utf8_lossy(&printed).trim().parse();
    coins.expect("a coin sum")
}
