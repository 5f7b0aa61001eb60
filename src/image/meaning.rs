//! A scan as a maze, and in words.

use super::scan::{Scan, Side, Sightings};
use crate::grid::Pos;
use crate::maze::read::{Choices, Format, Reading, place_at_openings, read_with};
use crate::maze::{Layout, Maze, Rules, WALL};
use crate::refusal::Refusal;
use crate::words::{counted, grouped};

/// More would bury the advice. The page marks them all.
const MAX_NAMED_CELLS: usize = 40;

const SEVERAL: &str = "The rows of the picture make several mazes. Read one at a time: crop the \
                       picture, or in the page drag a box around one.";

impl Scan {
    /// The maze's file.
    pub(crate) fn text(&self) -> String {
        if let Some(drawing) = self.drawing() {
            return drawing.maze.to_saved_text(Rules::FOUR, false);
        }
        let row = |y| self.symbols.row(y).iter().chain(b"\n");
        let symbols = (0..self.symbols.height()).flat_map(row);
        symbols.map(|&it| char::from(it)).collect()
    }

    /// The maze, with the picture's notes before those of its text.
    pub(crate) fn reading(&self, choices: &Choices) -> Result<Reading, Refusal> {
        if let Some(cut) = self.cut_off_sentence() {
            return Err(cut.into());
        }
        let mut reading = match self.drawing().filter(|_| *choices == Choices::default()) {
            Some(drawing) => drawing,
            None => match read_with(self.text().as_bytes(), choices) {
                readings if readings.len() > 1 => return Err(Refusal::new(SEVERAL)),
                mut readings => readings.swap_remove(0)?,
            },
        };
        reading.notes.splice(0..0, self.notes.iter().cloned());
        Ok(reading)
    }

    /// A drawing without coins leaves the text reader nothing to decide.
    fn drawing(&self) -> Option<Reading> {
        let Sightings::Drawing { has_rooms, .. } = self.sightings else {
            return None;
        };
        let symbols = &self.symbols;
        let mut blocks = symbols.clone();
        for block in blocks.values_mut() {
            *block = match *block {
                b'#' => WALL,
                b'.' | b'S' | b'G' => 0,
                _ => return None,
            };
        }
        let (layout, format) = match has_rooms {
            true => (Layout::Rooms, Format::Lines),
            false => (Layout::Blocks, Format::Hash),
        };
        let mut maze = Maze::new(blocks, layout).ok()?;
        let marked = |letter| {
            let all = symbols.values().iter().enumerate();
            let all = all
                .filter(|it| *it.1 == letter)
                .map(|it| symbols.pos_of(it.0));
            all.map(|it| maze.position_of(it)).collect::<Vec<_>>()
        };
        let (starts, goals) = (marked(b'S'), marked(b'G'));
        maze.set_goals(goals).ok()?;
        starts
            .first()
            .map_or(Ok(()), |&it| maze.set_start(it))
            .ok()?;
        let note = place_at_openings(&mut maze);
        let mut reading = Reading::new(maze, format);
        reading.notes.extend(note);
        Some(reading)
    }

    fn cut_off_sentence(&self) -> Option<String> {
        let word = |side: &Side| match side {
            Side::Top => "top",
            Side::Bottom => "bottom",
            Side::Left => "left",
            Side::Right => "right",
        };
        let sides: Vec<&str> = self.cut_off.iter().map(word).collect();
        let advice = match self.sightings {
            Sightings::Text(_) => {
                "Take a screenshot that shows all of it, or several that overlap by a few rows."
            }
            Sightings::Drawing { .. } => "It has no outer wall there. Use a picture of all of it.",
        };
        let rows = counted(self.symbols.height(), "row");
        (!sides.is_empty()).then(|| {
            format!(
                "The maze seems to be cut off at the {}, so the {rows} that show were not solved. {advice}",
                sides.join(" and the ")
            )
        })
    }

    /// Those of `cells` with what they were read as, such as `(3,4) 8 or 3; (7,0) X`.
    pub(crate) fn name_cells(&self, cells: &[Pos]) -> String {
        let name = |&pos: &Pos| {
            let symbols = [self.symbols[pos]]
                .into_iter()
                .chain(self.sighting(pos).rivals);
            let symbols = symbols.take_while(|&it| it != 0).map(|it| match it {
                b' ' => "space".to_owned(),
                _ => char::from(it).to_string(),
            });
            format!(
                "{} {}",
                self.place(pos),
                symbols.collect::<Vec<_>>().join(" or ")
            )
        };
        let mut names: Vec<String> = cells.iter().take(MAX_NAMED_CELLS).map(name).collect();
        if let Some(more @ 1..) = cells.len().checked_sub(MAX_NAMED_CELLS) {
            names.push(format!("and {} more", grouped(more)));
        }
        names.join("; ")
    }

    /// Where a cell is, as the maze counts: in a maze of rooms a wall goes by its room.
    pub(crate) fn place(&self, pos: Pos) -> String {
        let Sightings::Drawing {
            has_rooms: true, ..
        } = self.sightings
        else {
            return pos.to_string();
        };
        let room = Pos::new(pos.x.saturating_sub(1) / 2, pos.y.saturating_sub(1) / 2);
        match (pos.x, pos.y, pos.x % 2, pos.y % 2) {
            (_, _, 1, 1) => room.to_string(),
            (0, ..) => format!("left of {room}"),
            (_, 0, ..) => format!("above {room}"),
            (_, _, 0, _) => format!("right of {room}"),
            _ => format!("below {room}"),
        }
    }
}
