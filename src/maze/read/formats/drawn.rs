//! Line-drawn mazes: lines of posts and walls, with lines of rooms between, as `+---+` or `┌───┐`.

use super::draft::{Draft, role};
use super::rows::Rows;
use super::spec::{Parsed, Signed, Spec, most};
use crate::grid::Pos;
use crate::maze::model::{Layout, WALL};
use crate::maze::read::legend::{Role, ends_of};
use crate::maze::read::lines::alphabet::Alphabet;
use crate::maze::read::lines::line::{Line, MAX_PAGE_BREAK};
use crate::maze::read::lines::repairs::Repairs;
use crate::maze::read::lines::sheet::Sheet;
use crate::maze::read::lines::symbols::Set;

pub(super) const SPEC: Spec = Spec {
    signature: Some(read),
    usual: Repairs::LOWER_CASE,
    ..Spec::new(
        "a line-drawn maze",
        "moves and positions count rooms, S or A is the start and G, E, B or F the goal",
    )
};

const MARKS: Alphabet = Alphabet::new(0, ["", "", "SA", "GEBF"]);
const POSTS: Set = Set::of("+O.");
const FRAME: Set = POSTS.with(Set::of("-| "));

/// The most columns from one post to the next, where the top line does not show them.
const MAX_PITCH: u32 = 16;

fn read(sheet: &Sheet, at: usize) -> Option<Signed> {
    let rest = &sheet.lines[at..];
    if !begins_a_drawing(sheet, rest) {
        return None;
    }
    let (rows, lines) = gather(sheet, rest);
    let parsed = Drawing::new(Rows::plain(&rows, sheet)).parse();
    Some(Signed {
        lines,
        header: 0,
        parsed,
    })
}

/// How many of a line's symbols, after its indentation, are not in `set`.
fn outside(sheet: &Sheet, line: &Line, set: Set) -> u32 {
    let symbols = sheet.key.symbols(line.text).skip(line.left as usize);
    symbols.filter(|it| !set.has(it.1)).count() as u32
}

fn is_drawing(sheet: &Sheet, line: &Line) -> bool {
    !line.is_code && !line.is_prose && 2 * outside(sheet, line, FRAME) < line.columns()
}

fn has_posts(line: &Line) -> bool {
    line.symbols.has(b'-') && line.symbols.meets(POSTS)
}

/// Tells a drawing from a rule, a boxed title or a table by its first few lines.
fn begins_a_drawing(sheet: &Sheet, rest: &[Line]) -> bool {
    if !rest[0].has_bars && !has_posts(&rest[0]) {
        return false;
    }
    let is_drawing = |line: &&Line| is_drawing(sheet, line);
    let mut top: Vec<&Line> = rest.iter().take(5).take_while(is_drawing).collect();
    if top.len() == 2 {
        top.extend(rest.iter().take(MAX_PAGE_BREAK).skip(2).find(is_drawing));
    }
    let foreign = |line: &&Line| outside(sheet, line, FRAME.with(MARKS.cells()));
    // A table has something between every two bars, and no gaps in its rules.
    let is_full = |line: &&Line| match line.text.matches(['|', '│']).count() as u32 {
        0 => line.words == 1,
        bars => line.words + 1 >= bars,
    };
    let is_table = match top.iter().map(foreign).sum() {
        0 => false,
        1 | 2 => top.iter().all(is_full),
        3_u32.. => true,
    };
    let has_walls = top.iter().any(|it| it.has_bars) && top.iter().any(|it| has_posts(it));
    top.len() >= 3
        && has_walls
        && !is_table
        && !top[..2]
            .iter()
            .all(|it| it.symbols.has(b'-') && !it.has_bars)
}

/// The drawing's lines, across any page break, and how many of `rest` they take up.
fn gather<'a>(sheet: &Sheet, rest: &[Line<'a>]) -> (Vec<Line<'a>>, usize) {
    let is_drawing = |line: &Line| is_drawing(sheet, line);
    let is_posts = |line: &Line| line.symbols.meets(Set::of("-+")) && line.columns() >= 2;
    let (mut rows, mut next) = (vec![rest[0]], 1);
    while let Some(skipped) = rest[next..]
        .iter()
        .take(MAX_PAGE_BREAK + 1)
        .position(is_drawing)
    {
        let mut line = rest[next + skipped];
        // A line of rooms that is open from side to side is only spaces.
        if (skipped, line.gap, rest[1].gap) == (0, 1, 0) && line.gap_width >= line.right {
            line.gap = 0;
            rows.push(Line {
                text: "",
                right: line.left,
                ..line
            });
        }
        // After a line of posts the maze may be complete, and only rooms carry it on.
        let may_be_complete = rows.len() % 2 == usize::from(is_posts(&rows[0]));
        let leads_on = |after: &Line| is_drawing(after) && after.gap == line.gap;
        let carries_on = match is_posts(&line) {
            true => skipped == 0 && line.gap == 0 && has_posts(&line),
            false => line.has_bars || (skipped == 0 && rest.get(next + 1).is_some_and(leads_on)),
        };
        if may_be_complete && !carries_on {
            break;
        }
        rows.push(line);
        next += skipped + 1;
    }
    (rows, next)
}

/// A symbol, its column in the drawing and its offset in the text.
#[derive(Clone, Copy)]
struct Spot {
    symbol: u8,
    column: u32,
    at: usize,
}

struct Drawing<'a> {
    rows: Rows<'a>,
    left: u32,
    width: u32,
    /// Box characters show a post only where walls meet.
    is_boxed: bool,
}

impl<'a> Drawing<'a> {
    fn new(rows: Rows<'a>) -> Self {
        let left = rows.lines.iter().map(|it| it.left).min().unwrap_or(0);
        let posts: Vec<Line> = rows.lines.iter().copied().step_by(2).collect();
        Self {
            left,
            width: most(&posts, |it| it.right).saturating_sub(left).max(1),
            is_boxed: posts[0].text.contains(['─', '━', '═']) || posts.iter().any(|it| it.has_bars),
            rows,
        }
    }

    /// A line's columns, padded with spaces.
    fn spots(&self, line: &'a Line) -> impl Iterator<Item = Spot> {
        let symbols = self.rows.sheet.key.symbols(line.text);
        let padded = symbols.chain(std::iter::repeat((line.text.len(), b' ')));
        let spot = |(column, (at, symbol))| Spot {
            symbol,
            column,
            at: line.offset + at,
        };
        (0..self.width)
            .zip(padded.skip(self.left as usize))
            .map(spot)
    }

    /// The columns from post to post: those of the top line, or else the most that all upright
    /// strokes but one agree on.
    fn pitch(&self) -> Option<u32> {
        let fits = |&pitch: &u32| pitch >= 2 && self.width % pitch == 1 && self.width > pitch;
        let mut top = self.spots(&self.rows.lines[0]).skip(1);
        let first = top.find(|it| POSTS.has(it.symbol)).map(|it| it.column);
        let astray = |&pitch: &u32| {
            let spots = self.rows.lines.iter().flat_map(|line| self.spots(line));
            let is_astray =
                |it: &Spot| b"+|".contains(&it.symbol) && !it.column.is_multiple_of(pitch);
            spots.filter(is_astray).count().max(1)
        };
        let agreed = || (2..=MAX_PITCH).rev().filter(fits).min_by_key(astray);
        first
            .filter(|it| fits(it) && !self.is_boxed)
            .or_else(agreed)
    }

    fn parse(&self) -> Parsed {
        let (sheet, lines, right) = (self.rows.sheet, self.rows.lines, self.left + self.width);
        let refuse = |error| Parsed::without_legend(Err(error));
        let is_misfit =
            |y: usize, it: &Line| it.right > right || (y.is_multiple_of(2) && it.right < right);
        if let Some((_, line)) = lines.iter().enumerate().find(|it| is_misfit(it.0, it.1)) {
            let lengths = [line.right - self.left, self.width];
            let is_too_long = |it: &Line| it.right > right;
            return refuse(self.rows.misfit(
                line,
                line.text.len(),
                lengths,
                "column",
                &is_too_long,
            ));
        }
        let Some(pitch) = self
            .pitch()
            .filter(|_| !lines[0].has_bars || has_posts(&lines[0]))
        else {
            let cause = "a line-drawn maze begins with evenly spaced posts, as in +---+---+.";
            return refuse(sheet.source.error_at(lines[0].offset, cause));
        };

        let mut draft = Draft::new(sheet, &SPEC, MARKS, self.width / pitch * 2 + 1);
        let mut repairs = self
            .rows
            .repairs()
            .without(Repairs::PADDING | Repairs::LOOK_ALIKES.only_if(self.is_boxed));
        repairs |= Repairs::PADDING.only_if(self.left > 0);
        let last = Pos::new(self.width / pitch - 1, (lines.len() as u32 / 2).max(1) - 1);
        let mut marks = Vec::new();
        for (y, line) in (0..).zip(lines) {
            let is_stripped = line.length < right;
            repairs |= Repairs::STRIPPED.only_if(is_stripped)
                | Repairs::GAPS.only_if(y > 0 && line.gap > 0);
            for spot in self.read_line(y, pitch, &mut draft) {
                let room = Pos::new((spot.column / pitch).min(last.x), (y / 2).min(last.y));
                marks.push((spot, room));
            }
        }
        if lines.len().is_multiple_of(2) {
            let cause = "the maze stops here, without the line of posts that should close it.";
            draft.fail(|source| source.error_at(lines[lines.len() - 1].end(), cause));
        }
        let start = self.start_among(&marks);
        for (spot, room) in marks {
            let guess = start.map(|at| {
                if at == spot.at {
                    Role::Start
                } else {
                    Role::Goal
                }
            });
            draft.mark(role(&MARKS, spot.symbol).or(guess), room, spot.at);
        }
        draft.finish(Layout::Rooms, repairs)
    }

    /// Adds the blocks of line `y` to `draft`, and returns what may be ends.
    fn read_line(&self, y: u32, pitch: u32, draft: &mut Draft) -> Vec<Spot> {
        let (lines, is_posts) = (self.rows.lines, y.is_multiple_of(2));
        let (mut marks, mut stroke) = (Vec::new(), b' ');
        for spot in self.spots(&lines[y as usize]) {
            let Spot { symbol, column, at } = spot;
            let within = column % pitch;
            if within <= 1 {
                stroke = match (is_posts, within, symbol) {
                    (true, 0, _) => b'+',
                    (true, _, b'-') | (false, 0, b'|') => symbol,
                    _ => b' ',
                };
                draft.push_blocks(if stroke == b' ' { 0 } else { WALL }, 1);
            }
            let is_outer =
                y == 0 || y as usize + 1 == lines.len() || column == 0 || column + 1 == self.width;
            let is_in_opening = is_outer && stroke == b' ' && MARKS.ends().has(symbol);
            let is_in_room = !is_posts && within > 0 && !b" |-+.".contains(&symbol);
            let expected = match (is_posts, within) {
                _ if symbol == stroke => continue,
                (true, 0) if POSTS.has(symbol) || (self.is_boxed && FRAME.has(symbol)) => continue,
                _ if is_in_opening || is_in_room => {
                    marks.push(spot);
                    continue;
                }
                (true, 0) => "a post, + or o,",
                (true, _) => "all dashes or all spaces between the posts",
                (false, 0) => "a wall, |, or a space",
                (false, _) if symbol == b'|' => "a room, not a wall that misses the posts,",
                (false, _) => "an empty room, a start or a goal",
            };
            draft.fail(|source| source.error_at(at, &format!("expected {expected} here.")));
        }
        marks
    }

    /// Any two symbols will do for the ends, where the outer wall has no opening that could be one.
    fn start_among(&self, marks: &[(Spot, Pos)]) -> Option<usize> {
        let (lines, text) = (self.rows.lines, self.rows.sheet.text);
        let [(one, _), (other, _)] = marks else {
            return None;
        };
        let has_sides = lines.iter().all(|it| it.columns() == self.width);
        let is_closed = has_sides && lines[0].words == 1 && lines[lines.len() - 1].words == 1;
        let (first, second) = (
            text[one.at..].chars().next()?,
            text[other.at..].chars().next()?,
        );
        let start = if ends_of(first, second)[0] == first {
            one
        } else {
            other
        };
        (is_closed && first != second).then_some(start.at)
    }
}
