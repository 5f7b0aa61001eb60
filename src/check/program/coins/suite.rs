//! The mazes that every solver gets. Each has a route.

use super::sketch::Sketch;
use crate::grid::Pos;
use crate::maze::generate::{Style, generate};
use crate::random::Random;

/// Mazes that tell mistakes apart, each with how many of its turns and mirror images are used.
const SEPARATING: [(&str, usize); 22] = [
    // Diagonals, and ties in whichever order the neighbours are tried.
    ("S3/4G", 4),
    ("S9G/X1X", 8),
    ("X8X/S2G/X9X", 4),
    ("SXG/X4X", 1),
    ("0900/SX0X/X23G", 1),
    // Detours that save many coins, and few.
    ("S999G/0XXX0/01110", 1),
    ("S101G/0XXX0/00100", 1),
    // Edges.
    ("S78G/XXXX", 4),
    ("XX1XX/XS9GX/XXXXX", 4),
    // Dead ends.
    ("X9X99/9SX9X/XX8XX/X7XXX/XGXXX", 1),
    // A* with too large an estimate goes the long way in these.
    ("3G2XX/293XX/X3368/X7XX4/596S7", 1),
    ("X5127/G4947/323X1/93XX3/3672S", 1),
    ("S66196/6XX598/XX2XX8/7XX54X/5X9979/566XXG", 1),
    ("S3X713/3X1XX7/267193/917335/9351X2/591XXG", 1),
    ("S27829/2X14X2/18X49X/X7727X/75X7X5/8XX6XG", 1),
    ("234X28/6X4S61/X6XX18/XX5482/GX82X9/X93689", 1),
    // Nothing to collect.
    ("SG/12", 1),
    ("S00/0X0/00G", 1),
    // One row or column.
    ("SG", 1),
    ("S789G", 2),
    ("G8765S", 1),
    // A move that is worth 100 coins is not worth enough.
    ("X9999999999999G/SXXXXXXXXXXXXX0/X0000000000000X", 1),
];

/// Long and roomy, so that a search that returns to its cells never finishes.
const ROOMY: [&str; 2] = [
    "S4172938561742/2958316472985G",
    "S41729/385617/XXXX42/XXXX29/583164/G72985",
];

const RANDOM_SIZES: [(u32, u32); 12] = [
    (3, 3),
    (4, 3),
    (3, 5),
    (4, 4),
    (6, 4),
    (5, 5),
    (5, 5),
    (4, 6),
    (6, 6),
    (6, 6),
    (9, 7),
    (11, 11),
];

/// As in the course's largest maze, so that a program that recurses there can here.
const MAX_MOVES: usize = 360;

/// All but the largest, in the order to try them. An endless search costs a whole time limit, so
/// the mazes that show it for certain come straight after the tiniest.
pub(super) fn small() -> Vec<Sketch> {
    let turns = |(rows, count)| (0..count).map(move |way| Sketch::new(rows).turned(way));
    let mut all = Vec::from_iter(SEPARATING.into_iter().flat_map(turns));
    let mut random = Random::new(12);
    for (width, height) in RANDOM_SIZES.repeat(2) {
        all.push(scattered(width, height, &mut random));
    }
    all.push(like_the_course(11));
    all.sort_by_key(Sketch::cells);
    let tiny = all.partition_point(|it| it.cells() <= 9);
    all.splice(tiny..tiny, ROOMY.map(Sketch::new));
    all
}

pub(super) fn is_roomy(sketch: &Sketch) -> bool {
    ROOMY.iter().any(|it| Sketch::new(it) == *sketch)
}

pub(super) fn large() -> [Sketch; 2] {
    [31, 101].map(like_the_course)
}

pub(super) fn without_route() -> Sketch {
    Sketch::new("S1X2/34X5/XXX6/789G")
}

/// Random walls and coins, with the ends at least two moves apart.
fn scattered(width: u32, height: u32, random: &mut Random) -> Sketch {
    loop {
        let field = Sketch::drawn(width, height, |_| {
            b"0123456789XXXX"[random.below(14) as usize]
        });
        let mut anywhere = || Pos::new(random.below(width), random.below(height));
        let sketch = field.with(anywhere(), b'S').with(anywhere(), b'G');
        if sketch
            .best()
            .is_some_and(|it| it.moves() >= (sketch.longer_side() * 2 / 3).max(2))
        {
            return sketch;
        }
    }
}

/// Winding corridors with the goal at the top left.
fn like_the_course(side: u32) -> Sketch {
    let maze = generate(side, side, Style::Backtracker, 2).expect("the size is in range");
    let sketch = Sketch::new(&maze.to_text());
    let route = Vec::from_iter(sketch.best().expect("it has a route").positions());
    let last = route.len() - 1;
    let swapped = sketch.with(route[last], b'7').with(route[0], b'G');
    swapped.with(route[last.min(MAX_MOVES)], b'S')
}
