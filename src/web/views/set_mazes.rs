//! The mazes that a class was set, as fields. Solve leaves its row for Teach in this form, and
//! Teach keeps its own in it.

use std::rc::Rc;

use crate::check::Puzzle;
use crate::grid::Grid;
use crate::maze::{Layout, Maze, Rules, WALL};
use crate::web::saved::{Fields, Storage, Unreadable};
use crate::words::Choice;

/// Where in the tab's storage Solve leaves its row.
pub(super) const SOLVE_ROW: &str = "solve-row";

/// Over all the mazes. More would stall the page each time that they are stored.
pub(super) const MAX_SET_CELLS: usize = 400_000;

pub(super) type SetMazes = Vec<(String, Puzzle)>;

pub(super) fn can_be_set(mazes: &SetMazes) -> bool {
    let cells = mazes.iter().map(|(_, it)| it.maze.blocks().values().len());
    cells.sum::<usize>() <= MAX_SET_CELLS
}

/// `row` is `None` if one of its mazes is not there to mark against. `is_own` is false for samples.
pub(super) fn leave_row(storage: &Storage, row: Option<SetMazes>, is_own: bool) {
    storage.tab.remove(SOLVE_ROW);
    if let Some(row) = row.filter(can_be_set) {
        let mut fields = Fields::default();
        fields.put_flag("own", is_own);
        write(&row, &mut fields);
        storage.tab.set(SOLVE_ROW, &fields.pack());
    }
}

pub(super) fn write(mazes: &SetMazes, fields: &mut Fields) {
    for (name, Puzzle { maze, rules }) in mazes {
        fields.put("maze", name);
        fields.put("rows", maze.to_text());
        fields.put("moves", rules.moves.name());
        fields.put("corners", rules.corners.name());
    }
}

pub(super) fn read(fields: &Fields) -> Result<SetMazes, Unreadable> {
    let one = |fields: &Fields| {
        let maze = Rc::new(
            fields
                .convert("rows", from_rows)?
                .ok_or(Unreadable::Damaged)?,
        );
        let rules = Rules::new(
            fields.choice("moves")?.unwrap_or_default(),
            fields.choice("corners")?.unwrap_or_default(),
        );
        Ok((
            fields.line("maze")?.unwrap_or_default(),
            Puzzle { maze, rules },
        ))
    };
    let mazes = fields
        .groups("maze")
        .iter()
        .map(one)
        .collect::<Result<SetMazes, _>>()?;
    match can_be_set(&mazes) {
        true => Ok(mazes),
        false => Err(Unreadable::Beyond("400,000 cells")),
    }
}

/// The inverse of [`Maze::to_text`], with none of the reader's guesses. It must have both ends.
pub(super) fn from_rows(rows: &str) -> Option<Maze> {
    let width = rows.lines().next()?.len();
    let symbols: Vec<u8> = rows.lines().flat_map(str::bytes).collect();
    if rows.lines().any(|it| it.len() != width) {
        return None;
    }
    let symbols = Grid::from_values(width as u32, rows.lines().count() as u32, symbols);
    let block = |&symbol: &u8| match symbol {
        b'X' => Some(WALL),
        b'S' | b'G' => Some(0),
        _ => symbol.is_ascii_digit().then(|| symbol - b'0'),
    };
    let blocks = symbols.values().iter().map(block).collect::<Option<_>>()?;
    let mut maze = Maze::new(
        Grid::from_values(symbols.width(), symbols.height(), blocks),
        Layout::Blocks,
    )
    .ok()?;
    let marked = |mark| Vec::from_iter(symbols.positions().filter(|&it| symbols[it] == mark));
    maze.set_start(marked(b'S').pop()?).ok()?;
    maze.set_goals(marked(b'G')).ok()?;
    maze.ends().is_ok().then_some(maze)
}
