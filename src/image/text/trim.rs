//! Which rows and columns of a table are the maze, without titles, prompts and line numbers.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::ink::{median, share};
use super::lines::MOST_BLANKS;
use super::network::GAP;
use super::table::{Glyph, Table};

/// A row or column of the maze has at least this share of its symbols in the alphabet.
const MOSTLY: f32 = 0.7;
const SMALLEST: usize = 3;

pub(super) struct Trimmed {
    pub(super) alphabet: Alphabet,
    /// Of the table's rows.
    pub(super) lines: Range<usize>,
    /// Their lengths differ if a glyph of proportional text was missed.
    pub(super) rows: Vec<Vec<Glyph>>,
    /// Whether a column of line numbers was left out.
    pub(super) is_numbered: bool,
    /// Whether other rows of symbols were left out.
    pub(super) has_rival: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Wall,
    Symbol,
    Blank,
    /// Between two glyphs: the lattice does not fit here.
    Astray,
    Foreign,
}

/// A table as one alphabet sees it: the column and kind of each glyph.
struct View {
    alphabet: Alphabet,
    rows: Vec<Vec<(usize, Kind)>>,
    columns: usize,
}

/// A part of a table that is written in one alphabet.
struct Part {
    alphabet: Alphabet,
    rows: Range<usize>,
    columns: Range<usize>,
    has_rival: bool,
    /// Its symbols, less its misfits.
    worth: f32,
}

/// `is_spaced` says that line numbers could pass for a column.
pub(super) fn trim(table: &Table, is_spaced: bool) -> Option<Trimmed> {
    let views: Vec<View> = Alphabet::all().map(|it| View::new(table, it)).collect();
    // The first of equals, so that blanks are floor only where there are some.
    let best_from = |first: usize| {
        let parts = views.iter().filter_map(|it| it.maze(first));
        parts.reduce(|a, b| if b.worth > a.worth { b } else { a })
    };
    let mut part = best_from(0)?;
    let near_start = part.columns.start.saturating_sub(2)..part.columns.start + 3;
    let numbers = near_start.filter(|_| is_spaced).find(|&column| {
        let last_in = |row: &Vec<Glyph>| row.iter().rfind(|it| it.column == column).copied();
        counts_up(table.rows.iter().map(last_in))
    });
    if let Some(column) = numbers {
        part = best_from(column + 1)?;
    }
    let within = |row: &Vec<Glyph>| -> Vec<Glyph> {
        row.iter()
            .filter(|it| part.columns.contains(&it.column))
            .copied()
            .collect()
    };
    let header = within(&table.rows[part.rows.start]);
    let has_header = numbers.is_some()
        && header
            .iter()
            .all(|it| it.chances.likeliest() != part.alphabet.wall)
        && counts_up(header.into_iter().map(Some));
    let lines = part.rows.start + usize::from(has_header)..part.rows.end;
    Some(Trimmed {
        alphabet: part.alphabet,
        rows: table.rows[lines.clone()].iter().map(within).collect(),
        lines,
        is_numbered: numbers.is_some(),
        has_rival: part.has_rival,
    })
}

/// Whether these could be the last digits of line numbers.
fn counts_up(glyphs: impl Iterator<Item = Option<Glyph>>) -> bool {
    let digit = |glyph: Glyph| match glyph.chances.likeliest() {
        b'O' => Some(0),
        symbol => char::from(symbol).to_digit(10),
    };
    let digits: Vec<Option<u32>> = glyphs.map(|it| it.and_then(digit)).collect();
    let follows = |it: &[Option<u32>]| it[0].is_some() && it[0].map(|it| (it + 1) % 10) == it[1];
    let steps: Vec<bool> = digits.windows(2).map(follows).collect();
    let longest = runs(&steps).map(|it| it.len()).max().unwrap_or(0);
    longest >= 6 || (steps.iter().filter(|&&it| it).count() >= 3 && share(steps) >= 0.55)
}

fn runs(flags: &[bool]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    flags.chunk_by(|a, b| a == b).filter_map(move |run| {
        end += run.len();
        run[0].then(|| end - run.len()..end)
    })
}

#[derive(Clone, Copy, Default)]
struct Tally([u32; 5]);

impl Tally {
    fn add(mut self, kind: Kind) -> Self {
        self.0[kind as usize] += 1;
        self
    }

    fn of(self, kind: Kind) -> f32 {
        self.0[kind as usize] as f32
    }

    fn symbols(self) -> f32 {
        self.of(Kind::Wall) + self.of(Kind::Symbol)
    }

    fn all(self) -> f32 {
        self.0.iter().sum::<u32>() as f32
    }

    /// Whether a row or column could lie in a maze whose floor is blank. A caret may spoil a glyph
    /// or two of it.
    fn could_be_open_floor(self) -> bool {
        let (walls, foreign) = (self.of(Kind::Wall), self.of(Kind::Foreign));
        let misfits = foreign + self.of(Kind::Astray);
        self.symbols() >= MOSTLY * (self.symbols() + misfits)
            || misfits <= 2.0 && (walls > 0.0 || foreign == 0.0)
    }

    fn is_mostly(self, alphabet: Alphabet, least: f32) -> bool {
        if alphabet.has_blanks() {
            let walls = self.of(Kind::Wall);
            let glyphs = self.all() - self.of(Kind::Blank);
            walls > 0.0 && self.symbols() >= least * glyphs
                || walls >= 2.0 && self.symbols() + 1.0 >= glyphs
        } else {
            self.symbols() > 0.0 && self.symbols() >= least * self.all()
        }
    }
}

impl View {
    fn new(table: &Table, alphabet: Alphabet) -> Self {
        let kind = |Glyph { chances, .. }: &Glyph| match () {
            () if chances.of(alphabet.wall) > 0.5 => Kind::Wall,
            () if chances.of(b' ') > 0.5 => Kind::Blank,
            () if chances.of(GAP) > 0.5 => Kind::Astray,
            () if alphabet.holds(chances) => Kind::Symbol,
            () => Kind::Foreign,
        };
        let row = |row: &Vec<Glyph>| row.iter().map(|it| (it.column, kind(it))).collect();
        Self {
            alphabet,
            rows: table.rows.iter().map(row).collect(),
            columns: table.columns,
        }
    }

    fn by_row(&self, columns: &Range<usize>) -> Vec<Tally> {
        let tally = |row: &Vec<(usize, Kind)>| {
            let within = row.iter().filter(|it| columns.contains(&it.0));
            within.fold(Tally::default(), |tally, it| tally.add(it.1))
        };
        self.rows.iter().map(tally).collect()
    }

    /// The run of columns from `first` on that has the most symbols in these rows.
    fn best_columns(&self, rows: &Range<usize>, first: usize, least: f32) -> Option<Range<usize>> {
        let mut tallies = vec![Tally::default(); self.columns];
        for &(column, kind) in self.rows[rows.clone()]
            .iter()
            .flatten()
            .filter(|it| it.0 >= first)
        {
            tallies[column] = tallies[column].add(kind);
        }
        let is_good = |(column, it): (usize, &Tally)| {
            column >= first && (it.all() == 0.0 || it.is_mostly(self.alphabet, least))
        };
        let mut good: Vec<bool> = tallies.iter().enumerate().map(is_good).collect();
        bridge(&mut good, SMALLEST, |it| {
            tallies[it].of(Kind::Blank) <= 0.1 * tallies[it].all()
        });
        runs(&good).max_by_key(|it| symbols(&tallies[it.clone()]))
    }

    /// The best run of rows in these columns, and all that are long enough to be a maze.
    fn best_rows(&self, columns: &Range<usize>) -> Option<(Range<usize>, Vec<Range<usize>>)> {
        let tallies = self.by_row(columns);
        let are_symbols = |it: &Tally| it.is_mostly(self.alphabet, MOSTLY);
        let width = median(
            tallies
                .iter()
                .filter(|it| are_symbols(it))
                .map(|it| it.all()),
        );
        // A row that the lattice misses must become doubts, and not be dropped.
        let is_missed = |it: &Tally| {
            it.symbols().min(it.of(Kind::Astray)) >= 0.15 * it.all()
                && it.symbols() + it.of(Kind::Astray) >= 0.8 * it.all()
        };
        // So must a row that was cut short in the file.
        let is_short = |it: &Tally| {
            it.of(Kind::Wall) > 0.0
                && it.symbols() + it.of(Kind::Wall) >= 9.0
                && it.symbols() + it.of(Kind::Blank) == it.all()
        };
        let is_good = |it: &Tally| {
            (are_symbols(it) || is_missed(it)) && it.all() >= MOSTLY * width || is_short(it)
        };
        let mut good: Vec<bool> = tallies.iter().map(is_good).collect();
        let reaches_both_ends = |index: usize| {
            let mut row = self.rows[index].iter().filter(|it| columns.contains(&it.0));
            let ends = [row.next(), row.next_back()];
            tallies[index].all() >= 0.8 * width
                && ends.iter().flatten().all(|it| it.1 != Kind::Blank)
        };
        bridge(&mut good, 1, reaches_both_ends);
        let best = runs(&good).max_by_key(|it| symbols(&tallies[it.clone()]))?;
        Some((
            best,
            runs(&good).filter(|it| it.len() >= SMALLEST).collect(),
        ))
    }

    /// Only for a lattice, where each row has every column.
    fn tally(&self, rows: Range<usize>, columns: Range<usize>) -> Tally {
        let kinds = self.rows[rows].iter().flat_map(|row| &row[columns.clone()]);
        kinds.fold(Tally::default(), |tally, it| tally.add(it.1))
    }

    /// Whether blank floor runs out into the paper, so that only symbols show where the maze ends.
    fn is_open(&self, rows: &Range<usize>, columns: &Range<usize>) -> bool {
        if !self.alphabet.has_blanks() || self.rows.iter().any(|it| it.len() != self.columns) {
            return false;
        }
        let ends = |range: &Range<usize>| [range.start..range.start + 1, range.end - 1..range.end];
        let across = ends(rows).map(|it| self.tally(it, columns.clone()));
        let along = ends(columns).map(|it| self.tally(rows.clone(), it));
        let is_blank = |it: &Tally| it.of(Kind::Blank) > 0.2 * it.all();
        is_blank(&self.tally(rows.clone(), columns.clone()))
            && across.iter().chain(&along).any(is_blank)
    }

    /// Takes in the symbols nearby, from column `first` on, unless other text would come with them.
    fn grow(&self, rows: &mut Range<usize>, columns: &mut Range<usize>, first: usize) {
        let around = |range: &Range<usize>, least: usize, end: usize| {
            range.start.saturating_sub(MOST_BLANKS + 1).max(least)
                ..end.min(range.end + MOST_BLANKS + 1)
        };
        let with = |range: &Range<usize>, it: usize| range.start.min(it)..range.end.max(it + 1);
        loop {
            let before = (rows.clone(), columns.clone());
            for y in around(rows, 0, self.rows.len()) {
                for x in around(columns, first, self.columns) {
                    if !matches!(self.rows[y][x].1, Kind::Wall | Kind::Symbol) {
                        continue;
                    }
                    let (taller, wider) = (with(rows, y), with(columns, x));
                    let new_rows = (taller.start..rows.start).chain(rows.end..taller.end);
                    let new_columns = (wider.start..columns.start).chain(columns.end..wider.end);
                    let mut added = new_rows
                        .map(|it| self.tally(it..it + 1, wider.clone()))
                        .chain(new_columns.map(|it| self.tally(taller.clone(), it..it + 1)));
                    // What a tooltip spoils on the way there must become doubts, and not the end.
                    let is_passable =
                        |it: Tally| it.could_be_open_floor() || it.of(Kind::Wall) >= 2.0;
                    let is_in_maze = || {
                        rows.contains(&y)
                            || self.tally(y..y + 1, wider.clone()).could_be_open_floor()
                    };
                    if is_in_maze() && added.all(is_passable) {
                        (*rows, *columns) = (taller, wider);
                    }
                }
            }
            if before == (rows.clone(), columns.clone()) {
                break;
            }
        }
    }

    /// The best part that lies from column `first` on.
    fn maze(&self, first: usize) -> Option<Part> {
        // The table may have as many lines of other text as of the maze.
        let columns = self
            .best_columns(&(0..self.rows.len()), first, 0.4)
            .filter(|it| !it.is_empty());
        let (rows, _) = self.best_rows(&columns?)?;
        let mut columns = self.best_columns(&rows, first, 0.6)?;
        let (mut rows, long_runs) = self.best_rows(&columns)?;
        if self.is_open(&rows, &columns) {
            self.grow(&mut rows, &mut columns, first);
        }
        let has_rival = long_runs.iter().any(|it| !rows.contains(&it.start));
        let tallies = &self.by_row(&columns)[rows.clone()];
        let total = |kind| tallies.iter().map(|it| it.of(kind)).sum::<f32>();
        let all: f32 = tallies.iter().map(|it| it.all()).sum();
        let misfits = total(Kind::Foreign)
            + total(Kind::Astray)
            + if self.alphabet.has_blanks() {
                0.0
            } else {
                total(Kind::Blank)
            };
        let is_large = rows.len() >= SMALLEST && all >= (SMALLEST * rows.len()) as f32;
        let worth = symbols(tallies) as f32 - misfits;
        let alphabet = self.alphabet;
        (is_large && misfits < 0.2 * all).then_some(Part {
            alphabet,
            rows,
            columns,
            has_rival,
            worth,
        })
    }
}

fn symbols(tallies: &[Tally]) -> u32 {
    tallies.iter().map(|it| it.symbols() as u32).sum()
}

/// Takes in the unreadable rows or columns between good ones, if `is_full` says that they are the
/// maze's too. They are selected or covered, and must become doubts, not its end.
fn bridge(good: &mut [bool], least_run: usize, is_full: impl Fn(usize) -> bool) {
    let spans: Vec<Range<usize>> = runs(good).collect();
    for pair in spans.windows(2) {
        let between = pair[0].end..pair[1].start;
        if pair.iter().all(|it| it.len() >= least_run) && between.clone().all(&is_full) {
            good[between].fill(true);
        }
    }
}
