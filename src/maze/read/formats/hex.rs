//! A hex digit for the walls of each room, then the entry and the exit as `x,y`, and maybe a path.

use super::rooms::{self, Room};
use super::spec::{Parsed, Signed, Spec, most};
use crate::grid::{Grid, Pos};
use crate::maze::model::Maze;
use crate::maze::read::error::ReadError;
use crate::maze::read::lines::line::Line;
use crate::maze::read::lines::sheet::Sheet;
use crate::maze::read::lines::symbols::{DIGITS, Set};

pub(super) const SPEC: Spec = Spec {
    signature: Some(read),
    ..Spec::new(
        "hex wall codes",
        "each digit adds up a room's walls (1 north, 2 east, 4 south, 8 west), and the ends follow as x,y",
    )
};

const HEX: Set = Set::of("0123456789ABCDEF");

fn read(sheet: &Sheet, at: usize) -> Option<Signed> {
    let is_row = |line: &Line| {
        let digits = || line.text.bytes().filter(u8::is_ascii_hexdigit).count();
        line.symbols.without(HEX).len() <= 1
            && !line.is_delimited
            && line.cells.count >= 2
            && digits() + 1 >= line.cells.count as usize
    };
    let rest = &sheet.lines[at..];
    if at > 0 && rest[0].gap == 0 && is_row(&sheet.lines[at - 1]) {
        return None;
    }
    let count = rest
        .iter()
        .enumerate()
        .take_while(|(y, it)| is_row(it) && (*y == 0 || it.gap == 0))
        .count();
    let (rows, below) = rest.split_at(count);
    let symbols = rows
        .iter()
        .fold(Set::default(), |all, it| all.with(it.symbols));
    // Rooms that agree on their walls prove the format. So do the ends, or many letters.
    if count < 2
        || symbols.without(HEX).len() > 1
        || !symbols.meets(Set::of("ABCDEF"))
        || symbols.len() < 3
    {
        return None;
    }
    let digits = symbols.without(symbols.without(HEX));
    let ends: Vec<_> = below
        .iter()
        .take(2)
        .map_while(|line| Some((position(line.text)?, line.offset)))
        .collect();
    let maze = build(sheet, rows, &ends);
    let has_path = ends.len() == 2
        && below
            .get(2)
            .is_some_and(|it| it.symbols.is_within(Set::of("NESW")));
    let is_sure = maze.is_ok()
        || (digits.len() > 2 && ends.len() == 2)
        || (digits.len() > 5 && digits.without(DIGITS).len() > 3);
    let lines = count + ends.len() + usize::from(has_path);
    is_sure.then(|| Signed {
        lines,
        header: 0,
        parsed: Parsed::without_legend(maze),
    })
}

fn position(text: &str) -> Option<Pos> {
    let (x, y) = text.trim_ascii().split_once([',', ' '])?;
    Some(Pos::new(x.parse().ok()?, y.trim_ascii().parse().ok()?))
}

fn build(sheet: &Sheet, rows: &[Line], ends: &[(Pos, usize)]) -> Result<Maze, ReadError> {
    let (source, width) = (&sheet.source, most(rows, |it| it.cells.count));
    let mut rooms = Vec::new();
    for line in rows {
        for (at, symbol) in sheet
            .key
            .symbols(line.text)
            .filter(|it| !it.1.is_ascii_whitespace())
        {
            let offset = line.offset + at;
            let walls = char::from(symbol)
                .to_digit(16)
                .ok_or_else(|| source.error_at(offset, "expected a hex digit here."))?;
            rooms.push(Room {
                walls: walls as u8,
                offset: offset as u32,
            });
        }
        if line.cells.count != width || rooms.len() % width as usize != 0 {
            return Err(source.error_at(
                line.end(),
                &format!("this row should have {width} hex digits, like the others."),
            ));
        }
    }
    let height = rooms.len() as u32 / width;
    let mut maze = rooms::build(&Grid::from_values(width, height, rooms), 2, source)?;
    for (&(pos, offset), place) in ends.iter().zip([Maze::set_start, Maze::set_goal]) {
        place(&mut maze, pos).map_err(|it| source.error_at(offset, &it.to_string()))?;
    }
    Ok(maze)
}
