//! The default solver against published answers and against the `pathfinding` crate.

mod common;

use std::path::Path;

use maze_lab::{Corners, Maze, Moves, Pos, Route, Rules, read, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CUT: Rules = Rules::new(Moves::Eight, Corners::Cut);
const NO_SQUEEZE: Rules = Rules::new(Moves::Eight, Corners::NoSqueeze);
const NEVER: Rules = Rules::new(Moves::Eight, Corners::Never);
const FOUR: Rules = Rules::new(Moves::Four, Corners::Cut);

/// Moves and coins, or `None` for no route.
type Answer = Option<(u32, u32)>;

/// A maze as its symbols. It states the rules afresh, sharing no code with the solver.
struct Symbols(Vec<Vec<u8>>);

impl Symbols {
    fn new(text: &str) -> Self {
        Self(text.lines().map(|row| row.as_bytes().to_vec()).collect())
    }

    fn at(&self, (x, y): (i64, i64)) -> u8 {
        let row = usize::try_from(y).ok().and_then(|y| self.0.get(y));
        let symbol = row.and_then(|row| row.get(usize::try_from(x).ok()?));
        symbol.copied().unwrap_or(b'X')
    }

    fn coins(&self, cell: (i64, i64)) -> u32 {
        char::from(self.at(cell)).to_digit(10).unwrap_or(0)
    }

    fn start(&self) -> (i64, i64) {
        let in_row = |(y, row): (i64, &Vec<u8>)| {
            Some((row.iter().position(|&symbol| symbol == b'S')? as i64, y))
        };
        (0..).zip(&self.0).find_map(in_row).unwrap()
    }

    fn is_legal(&self, from: (i64, i64), to: (i64, i64), rules: Rules) -> bool {
        let is_open = |cell| self.at(cell) != b'X';
        let open_sides = u8::from(is_open((from.0, to.1))) + u8::from(is_open((to.0, from.1)));
        is_open(to)
            && match (from.0.abs_diff(to.0), from.1.abs_diff(to.1)) {
                (0, 1) | (1, 0) => true,
                (1, 1) if rules.moves == Moves::Eight => match rules.corners {
                    Corners::NoSqueeze => open_sides >= 1,
                    Corners::Never => open_sides == 2,
                    _ => true,
                },
                _ => false,
            }
    }

    fn dijkstra(&self, rules: Rules) -> Answer {
        let moves = |&(x, y): &(i64, i64)| {
            (0..9)
                .map(move |index| (x + index % 3 - 1, y + index / 3 - 1))
                .filter(move |&to| self.is_legal((x, y), to, rules))
                .map(|to| (to, 1 << 32 | u64::from(self.coins(to))))
        };
        let is_goal = |&cell: &(i64, i64)| self.at(cell) == b'G';
        let (_, cost) = pathfinding::prelude::dijkstra(&self.start(), moves, is_goal)?;
        Some(((cost >> 32) as u32, cost as u32))
    }

    /// Asserts that `route` is legal, joins the ends and has the moves and coins that it claims.
    fn rewalk(&self, route: &Route, rules: Rules) {
        let cell = |pos: Pos| (i64::from(pos.x), i64::from(pos.y));
        let cells: Vec<_> = route.positions().map(cell).collect();
        assert_eq!(cells[0], self.start());
        assert_eq!(self.at(cells[cells.len() - 1]), b'G');
        for pair in cells.windows(2) {
            assert!(self.is_legal(pair[0], pair[1], rules), "{rules}: {pair:?}");
        }
        let coins = cells.iter().map(|&cell| self.coins(cell)).sum::<u32>();
        assert_eq!(route.moves() as usize, cells.len() - 1);
        assert_eq!(route.coins(), coins);
    }
}

fn maze(text: &str) -> Maze {
    read(text.as_bytes(), None).remove(0).unwrap().maze
}

/// The solver's answer, once its route has been walked again. `/` may separate rows.
fn answer(text: &str, rules: Rules) -> Answer {
    let text = text.replace('/', "\n");
    let route = solve(&maze(&text), rules).unwrap()?;
    Symbols::new(&text).rewalk(&route, rules);
    Some((route.moves(), route.coins()))
}

fn assert_agrees_with_dijkstra(text: &str) {
    let symbols = Symbols::new(text);
    for rules in [CUT, NO_SQUEEZE, NEVER, FOUR] {
        assert_eq!(answer(text, rules), symbols.dijkstra(rules), "{rules}");
    }
}

fn assert_course_answers(folder: &Path, size: u32, eight: (u32, u32), four: (u32, u32)) {
    let text = std::fs::read_to_string(folder.join(format!("maze_{size}x{size}.txt"))).unwrap();
    assert_eq!(answer(&text, CUT), Some(eight));
    assert_eq!(answer(&text, FOUR), Some(four));
}

#[test]
fn the_samples_give_the_published_answers() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("static/samples");
    assert_course_answers(&samples, 7, (10, 33), (12, 47));
    assert_course_answers(&samples, 11, (28, 99), (46, 191));
    assert_course_answers(&samples, 31, (227, 1076), (338, 1616));
}

#[test]
#[cfg_attr(
    not(corpus),
    ignore = "needs the maze files that MAZE_LAB_CORPUS names"
)]
fn the_largest_course_maze_gives_the_published_answers() {
    let folder = common::corpus().join("course");
    assert_course_answers(&folder, 101, (369, 1763), (534, 2480));
}

#[test]
fn the_smallest_sample_collects_the_published_terms() {
    let text = include_str!("../static/samples/maze_7x7.txt");
    let route = solve(&maze(text), CUT).unwrap().unwrap();
    let coins = |pos: Pos| Symbols::new(text).coins((pos.x.into(), pos.y.into()));
    let terms: Vec<u32> = route.positions().map(coins).collect();
    assert_eq!(terms, [0, 6, 1, 3, 4, 4, 7, 3, 0, 5, 0]);
}

#[test]
fn mazes_that_trip_other_solvers() {
    for (rows, rules, expected) in [
        ("SXG/X4X", CUT, Some((2, 4))),
        ("SXG/X4X", NO_SQUEEZE, None),
        ("SXG/X4X", NEVER, None),
        ("S3/XG", CUT, Some((1, 0))),
        ("S3/XG", NEVER, Some((2, 3))),
        ("S9G/X1X", CUT, Some((2, 1))),
        ("S999G/0XXX0/00000", CUT, Some((4, 27))),
        ("000G/0X00/S0X0", CUT, Some((3, 0))),
        ("S1234/XXX5G", CUT, Some((4, 6))),
        ("S5G/X5X", CUT, Some((2, 5))),
        ("SXG/1X1", CUT, None),
    ] {
        assert_eq!(answer(rows, rules), expected, "{rows}, {rules}");
    }
}

#[test]
fn solving_again_gives_the_same_route() {
    let maze = maze("S1234\nXXX5G");
    let expected = [(0, 0), (1, 0), (2, 0), (3, 0), (4, 1)].map(|(x, y)| Pos::new(x, y));
    for _ in 0..2 {
        let route = solve(&maze, CUT).unwrap().unwrap();
        assert_eq!(route.positions().collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_start_on_the_goal_needs_no_moves() {
    let mut maze = maze("S12\n34G");
    maze.set_start(Pos::new(2, 1)).unwrap();
    let route = solve(&maze, CUT).unwrap().unwrap();
    assert_eq!((route.moves(), route.coins()), (0, 0));
    assert_eq!(route.positions().collect::<Vec<_>>(), [Pos::new(2, 1)]);
}

#[test]
fn long_mazes_one_cell_wide() {
    for gap in ["", "\n"] {
        let text = format!("G{gap}{}S\n", format!("7{gap}").repeat(100_000));
        assert_eq!(answer(&text, CUT), Some((100_001, 700_000)));
    }
}

#[test]
fn equally_short_routes_whose_coins_lie_far_apart() {
    // Twelve lanes fan out from the left edge and join at the right, each with coins of its own.
    let row = |y: usize| {
        let lane = if y % 2 == 1 {
            'X'
        } else {
            char::from(b"975380864219"[y / 2])
        };
        let end = |mark: &str| format!("{:1<12}", if y == 11 { mark } else { "" });
        let goal_end: String = end("G").chars().rev().collect();
        format!("{}{}{goal_end}\n", end("S"), lane.to_string().repeat(3000))
    };
    assert_agrees_with_dijkstra(&(0..23).map(row).collect::<String>());
}

/// Lengths at and around the edges of the solver's words and tiles, and any small one.
fn side() -> impl Strategy<Value = usize> {
    let edges = vec![1, 2, 14, 15, 16, 17, 31, 32, 33, 47, 48, 63, 64, 65, 96, 97];
    prop_oneof![1..40_usize, prop::sample::select(edges)]
}

/// A maze of the given size with a start and one to three goals. With `posts`, walls keep to the
/// lines between rooms, which makes corridors; without, they fall anywhere.
fn scattered((width, height): (usize, usize)) -> impl Strategy<Value = String> {
    let style = (0..60_u32, any::<bool>(), 1..=10_u32, 1..=3_usize);
    style.prop_perturb(move |(walls, posts, coins, goals), mut random| {
        let mut symbol = |index: usize| {
            let lines = index % width % 2 + index / width % 2;
            let chance = if posts { [0, walls, 100][lines] } else { walls };
            if random.next_u32() % 100 < chance {
                b'X'
            } else {
                b'0' + (random.next_u32() % coins) as u8
            }
        };
        let mut cells: Vec<u8> = (0..width * height).map(&mut symbol).collect();
        let count = cells.len();
        let start = random.next_u32() as usize % count;
        cells[start] = b'S';
        for _ in 0..goals {
            cells[(start + 1 + random.next_u32() as usize % (count - 1)) % count] = b'G';
        }
        let row = |row| format!("{}\n", String::from_utf8_lossy(row));
        cells.chunks(width).map(row).collect()
    })
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn any_maze_agrees_with_dijkstra_under_every_rule_set(
        text in (side(), side())
            .prop_filter("room for both ends", |(width, height)| width * height > 1)
            .prop_flat_map(scattered)
    ) {
        assert_agrees_with_dijkstra(&text);
    }

    #[test]
    fn thin_mazes_agree_with_dijkstra_under_every_rule_set(
        text in prop_oneof![(1..6_usize, 250..270_usize), (250..270_usize, 1..6_usize)]
            .prop_flat_map(scattered)
    ) {
        assert_agrees_with_dijkstra(&text);
    }
}
