//! The routes that a text can stand for, since students write positions in many ways.

use super::tokens::{Pair, Stride, Written, diagonal};
use crate::grid::{Direction, Pos};
use crate::maze::{Maze, Rules};

/// One way to read a text.
pub(super) struct Candidate {
    pub(super) positions: Vec<Pos>,
    /// How many of the start and the goal were written out. Those left out next to the route have
    /// been added.
    pub(super) ends_given: usize,
    pub(super) ends_added: usize,
    pub(super) notation: Notation,
    /// How it was read, to follow "read as".
    pub(super) reading: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Notation {
    row_first: bool,
    origin: u32,
}

impl Notation {
    /// `pos` as the student would write it. A move off the top or left edge gives -1.
    pub(super) fn write(self, pos: Pos) -> String {
        let number = |it: u32| match it {
            u32::MAX => i64::from(self.origin) - 1,
            _ => i64::from(it) + i64::from(self.origin),
        };
        let (x, y) = (number(pos.x), number(pos.y));
        let (first, second) = if self.row_first { (y, x) } else { (x, y) };
        format!("({first},{second})")
    }

    fn read(self, Pair { first, second }: Pair) -> Pos {
        let (x, y) = if self.row_first {
            (second, first)
        } else {
            (first, second)
        };
        Pos::new(x.wrapping_sub(self.origin), y.wrapping_sub(self.origin))
    }
}

/// Passes every reading of `written` to `consider`, the most usual first.
pub(super) fn readings(
    maze: &Maze,
    rules: Rules,
    start: Pos,
    written: &Written,
    consider: &mut dyn FnMut(Candidate),
) {
    match written {
        Written::Directions(ways) => {
            consider(walked(maze, start, ways, true));
            consider(walked(maze, start, ways, false));
        }
        Written::Marked(positions) => consider(Candidate {
            positions: positions.clone(),
            ends_given: 2,
            ends_added: 0,
            notation: Notation::default(),
            reading: "the cells marked * in a grid".to_owned(),
        }),
        Written::Pairs(pairs) => {
            for reversed in [false, true] {
                for (origin, row_first) in [(0, false), (0, true), (1, false), (1, true)] {
                    let notation = Notation { row_first, origin };
                    consider(listed(maze, rules, start, pairs, notation, reversed));
                }
            }
        }
    }
}

fn walked(maze: &Maze, start: Pos, ways: &[Stride], join: bool) -> Candidate {
    let mut moves: Vec<Direction> = Vec::new();
    for &Stride { way, pairs_up } in ways {
        match moves.last_mut() {
            Some(last) if join && pairs_up => *last = diagonal(*last, way).unwrap_or(way),
            _ => moves.push(way),
        }
    }
    let mut positions = vec![start];
    let mut pos = start;
    for way in moves {
        pos = pos.toward(way);
        positions.push(pos);
    }
    let reading = match join {
        true => "directions from the start",
        false => "directions from the start, with every letter or word a move of its own",
    };
    Candidate {
        positions,
        ends_given: 1 + usize::from(maze.is_goal(pos)),
        ends_added: 0,
        notation: Notation::default(),
        reading: reading.to_owned(),
    }
}

fn listed(
    maze: &Maze,
    rules: Rules,
    start: Pos,
    pairs: &[Pair],
    notation: Notation,
    reversed: bool,
) -> Candidate {
    let mut positions: Vec<Pos> = pairs.iter().map(|&pair| notation.read(pair)).collect();
    let axes = if notation.row_first {
        "row,column"
    } else {
        "x,y"
    };
    let mut reading = format!("{axes} from {}", notation.origin);
    if reversed {
        positions.reverse();
        reading += ", from the goal back to the start";
    }
    let (first, last) = (positions[0], positions[positions.len() - 1]);
    let add_start = Direction::between(start, first).is_some();
    let add_goal = (maze.is_open(last) && !maze.is_goal(last))
        .then(|| {
            maze.neighbours(last, rules)
                .find(|&(_, to)| maze.is_goal(to))
        })
        .flatten();
    if add_start {
        positions.insert(0, start);
    }
    positions.extend(add_goal.map(|(_, goal)| goal));
    reading += match (add_start, add_goal.is_some()) {
        (true, true) => ", with the start and the goal left out",
        (true, false) => ", with the start left out",
        (false, true) => ", with the goal left out",
        (false, false) => "",
    };
    Candidate {
        positions,
        ends_given: usize::from(first == start) + usize::from(maze.is_goal(last)),
        ends_added: usize::from(add_start) + usize::from(add_goal.is_some()),
        notation,
        reading,
    }
}
