//! The CSV that pyamaze saves: `cell,E,W,N,S`, and then a line like `"(2, 1)",0,0,0,1` for each room.

use std::collections::BTreeMap;

use super::rooms::{self, Room};
use super::spec::{Parsed, Signed, Spec};
use crate::grid::{Grid, Pos};
use crate::maze::model::Maze;
use crate::maze::read::error::ReadError;
use crate::maze::read::lines::sheet::Sheet;

pub(super) const SPEC: Spec = Spec {
    signature: Some(read),
    ..Spec::new(
        "a pyamaze CSV",
        "1 is an open side, and the route goes from the last room to the first, (1, 1)",
    )
};

fn read(sheet: &Sheet, at: usize) -> Option<Signed> {
    let first = &sheet.lines[at];
    let written = first.text.trim_start_matches([' ', '"']);
    written
        .get(..4)
        .filter(|it| it.eq_ignore_ascii_case("cell"))?;
    // Brackets and quote marks have cut these lines up, so they are taken from the text again.
    let mut lines = sheet.text[first.offset..].split_inclusive('\n');
    let header = lines.next().filter(|it| it.len() < 80)?;
    let mut names = header
        .split(|it: char| !it.is_alphabetic())
        .filter(|it| !it.is_empty())
        .skip(1);
    let bits = [(); 4].map(|()| "NESW".find(&names.next()?.to_uppercase()));
    let bits = bits
        .iter()
        .copied()
        .collect::<Option<Vec<_>>>()
        .filter(|it| it.iter().map(|bit| 1 << bit).sum::<u8>() == 15)?;

    let mut end = first.offset + header.len();
    let is_room = |line: &&str| {
        line.trim_ascii().is_empty()
            || line.matches(char::is_numeric).count() >= 5 && !line.contains(char::is_whitespace)
            || line.contains('(')
    };
    let mut records = Vec::new();
    for line in lines.take_while(is_room) {
        records.extend((!line.trim_ascii().is_empty()).then_some((end, line)));
        end += line.len();
    }
    let lines = sheet.lines[at..].partition_point(|it| it.offset < end);
    let parsed = Parsed::without_legend(build(sheet, &records, &bits, first.offset));
    Some(Signed {
        lines,
        header: 1,
        parsed,
    })
}

fn build(
    sheet: &Sheet,
    records: &[(usize, &str)],
    bits: &[usize],
    top: usize,
) -> Result<Maze, ReadError> {
    let mut rooms = BTreeMap::new();
    for &(offset, line) in records {
        let fields = line.split(|it: char| it.is_whitespace() || "\"(),;\0".contains(it));
        let numbers: Option<Vec<u32>> = fields
            .filter(|it| !it.is_empty())
            .map(|it| it.parse().ok())
            .collect();
        let cause = match numbers.as_deref() {
            Some(&[row @ 1..=65_535, column @ 1..=65_535, ref open @ ..])
                if open.len() == 4 && open.iter().all(|&it| it <= 1) =>
            {
                let walls = open
                    .iter()
                    .zip(bits)
                    .map(|(&open, bit)| u8::from(open == 0) << bit)
                    .sum();
                match rooms.insert(
                    (row, column),
                    Room {
                        walls,
                        offset: offset as u32,
                    },
                ) {
                    Some(_) => "this room is listed twice.",
                    None => continue,
                }
            }
            _ => "expected a room's row and column and its four sides, as in \"(2, 1)\",0,0,0,1.",
        };
        return Err(sheet.source.error_at(offset, cause));
    }
    let (height, width) = rooms
        .keys()
        .fold((1, 1), |most, it| (it.0.max(most.0), it.1.max(most.1)));
    let mut all = (1..=height).flat_map(|row| (1..=width).map(move |column| (row, column)));
    if let Some((row, column)) = all.find(|it| !rooms.contains_key(it)) {
        return Err(sheet.source.error_at(
            top,
            &format!("the list below has no room ({row}, {column})."),
        ));
    }
    let mut maze = rooms::build(
        &Grid::from_values(width, height, rooms.into_values().collect()),
        0,
        &sheet.source,
    )?;
    (maze.start, maze.goals) = (Some(Pos::new(width - 1, height - 1)), vec![Pos::new(0, 0)]);
    Ok(maze)
}
