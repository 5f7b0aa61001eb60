//! Line-drawn mazes: lines of posts and walls, with lines of rooms between, as `+---+` or `┌───┐`.

use super::draft::{Draft, role};
use super::grid::Rows;
use super::spec::{Parsed, Signed, Spec, most};
use crate::grid::Pos;
use crate::maze::model::{Layout, WALL};
use crate::maze::read::legend::{Role, ends_of};
use crate::maze::read::lines::alphabet::Alphabet;
use crate::maze::read::lines::line::Line;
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

/// The most lines of a page break, and the most columns from one post to the next.
const MAX_BREAK: usize = 12;
const MAX_PITCH: u32 = 32;

fn read(sheet: &Sheet, at: usize) -> Option<Signed> {
    let rest = &sheet.lines[at..];
    let count = |line: &Line, set: Set| {
        sheet
            .key
            .symbols(line.text)
            .filter(|it| set.has(it.1))
            .count() as u32
    };
    let is_drawing = |line: &Line| {
        !line.is_code
            && !line.is_prose
            && 2 * (count(line, FRAME) - line.left.min(count(line, FRAME))) > line.right - line.left
    };
    let has_walls = |line: &Line| count(line, Set::of("-+")) >= 2;
    if !(rest[0].has_bars || rest[0].symbols.has(b'-') && rest[0].symbols.meets(POSTS)) {
        return None;
    }
    let mut top: Vec<&Line> = rest
        .iter()
        .take(5)
        .take_while(|it| is_drawing(it))
        .collect();
    if top.len() == 2 {
        top.extend(
            rest.iter()
                .skip(2)
                .take(MAX_BREAK + 1)
                .find(|it| is_drawing(it)),
        );
    }
    let foreign: u32 = top
        .iter()
        .map(|it| it.right - it.left - count(it, FRAME.with(MARKS.cells())).min(it.right - it.left))
        .sum();
    // A table has something between every two bars.
    let is_full = |line: &Line| !line.has_bars || line.words + 1 >= count(line, Set::of("|"));
    let is_table = foreign > 2 || (foreign > 0 && top.iter().all(|it| is_full(it)));
    let has_posts = |line: &Line| line.symbols.has(b'-') && line.symbols.meets(POSTS);
    if top.len() < 3
        || is_table
        || !top[..2]
            .iter()
            .any(|it| it.has_bars || it.words == 1 && !has_walls(it))
        || !top.iter().any(|it| it.has_bars)
        || !top.iter().any(|it| has_posts(it))
    {
        return None;
    }

    let (mut rows, mut next) = (vec![rest[0]], 1);
    while let Some(skipped) = rest[next..].iter().take(MAX_BREAK + 1).position(is_drawing) {
        let mut line = rest[next + skipped];
        // A line of rooms that is open from side to side is only spaces.
        if (skipped, line.gap) == (0, 1) && line.gap_width >= line.right && rest[1].gap == 0 {
            line.gap = 0;
            rows.push(Line {
                text: "",
                right: line.left,
                ..line
            });
        }
        let is_apart = skipped > 0 || line.gap > 0;
        let follows_posts = rows.len() % 2 == usize::from(has_walls(&rows[0]));
        let is_other = if has_walls(&line) {
            is_apart || !has_posts(&line)
        } else {
            !line.has_bars
                && (skipped > 0
                    || !rest
                        .get(next + 1)
                        .is_some_and(|it| is_drawing(it) && it.gap == line.gap))
        };
        if follows_posts && is_other {
            break;
        }
        rows.push(line);
        next += skipped + 1;
    }
    let parsed = parse(&Rows {
        sheet,
        lines: &rows,
        is_numbered: false,
    });
    Some(Signed {
        lines: next,
        header: 0,
        parsed,
    })
}

fn parse(rows: &Rows) -> Parsed {
    let (sheet, lines) = (rows.sheet, rows.lines);
    let left = lines.iter().map(|it| it.left).min().unwrap_or(0);
    let posts: Vec<Line> = lines.iter().copied().step_by(2).collect();
    let right = most(&posts, |it| it.right).max(left + 1);
    let columns = |line: &Line<'_>| {
        let symbols = sheet
            .key
            .symbols(line.text)
            .skip(left as usize)
            .map(|(at, it)| (line.offset + at, it));
        let padded = symbols.chain(std::iter::repeat((line.end(), b' ')));
        (0..right - left).zip(padded).collect::<Vec<_>>()
    };
    // Box characters show a post only where walls meet, so the rooms' width comes from them all.
    let mut astray = [0_u32; MAX_PITCH as usize + 1];
    let upright = |line| {
        columns(line)
            .into_iter()
            .filter(|it| b"+|O".contains(&it.1.1))
    };
    for (column, _) in lines.iter().flat_map(upright) {
        (2..=MAX_PITCH).for_each(|pitch| astray[pitch as usize] += u32::from(column % pitch != 0));
    }
    let fits = |&pitch: &u32| pitch >= 2 && (right - left) % pitch == 1 && right - left > pitch;
    let is_boxed = !lines[0].text.is_ascii() && lines[0].text.contains(['─', '━', '═'])
        || lines[0].text.contains("+-")
            && astray[2..5].contains(&0)
            && posts.iter().any(|it| it.has_bars);
    let first = columns(&lines[0])
        .iter()
        .skip(1)
        .find(|it| POSTS.has(it.1.1))
        .map(|it| it.0);
    let widest = (2..=MAX_PITCH)
        .rev()
        .filter(fits)
        .min_by_key(|&it| astray[it as usize].max(1));
    let pitch = if is_boxed {
        widest
    } else {
        first.filter(fits).or(widest)
    }
    .unwrap_or(2);

    let mut draft = Draft::new(sheet, &SPEC, MARKS, (right - left) / pitch * 2 + 1);
    let mut repairs = rows
        .repairs()
        .without(Repairs::PADDING | Repairs::LOOK_ALIKES.only_if(is_boxed))
        | Repairs::PADDING.only_if(left > 0);
    let mut marks = Vec::new();
    for (y, line) in (0..).zip(lines) {
        let is_misfit = |it: &Line| it.right > right || (it.right < right && it.symbols.has(b'-'));
        if line.right > right || (y % 2 == 0 && line.right < right) || !fits(&pitch) {
            let is_even = line.right == right;
            draft.fail(|source| match is_even {
                true => source.error_at(
                    line.offset,
                    "a line-drawn maze begins with evenly spaced posts, as in +---+---+.",
                ),
                false => rows.misfit(
                    line,
                    line.text.len(),
                    [line.right - left, right - left],
                    "column",
                    &is_misfit,
                ),
            });
            break;
        }
        let is_stripped = (sheet.key.symbols(line.text).count() as u32) < right;
        repairs |=
            Repairs::STRIPPED.only_if(is_stripped) | Repairs::GAPS.only_if(y > 0 && line.gap > 0);
        let mut is_wall = false;
        for (column, (at, symbol)) in columns(line) {
            let is_outer = y == 0
                || y as usize + 1 == lines.len()
                || column == 0
                || column + 1 == right - left;
            let (is_posts, within) = (y % 2 == 0, column % pitch);
            if within <= 1 {
                is_wall = if is_posts {
                    within == 0 || symbol == b'-'
                } else {
                    within == 0 && symbol == b'|'
                };
                draft.push_blocks(if is_wall { WALL } else { 0 }, 1);
            }
            let is_mark = !FRAME.without(Set::of("O")).has(symbol) && !is_wall;
            let expected = match (is_posts, within) {
                (true, 0) if POSTS.has(symbol) || (is_boxed && FRAME.has(symbol)) => continue,
                (true, 0) => "a post, + or o,",
                _ if symbol
                    == if !is_wall {
                        b' '
                    } else if is_posts {
                        b'-'
                    } else {
                        b'|'
                    } =>
                {
                    continue;
                }
                // An end stands in a room, or in an opening of the outer wall.
                _ if is_mark
                    && ((!is_posts && within > 0) || (is_outer && MARKS.ends().has(symbol))) =>
                {
                    let last = Pos::new(
                        (right - left) / pitch - 1,
                        (lines.len() as u32 / 2).max(1) - 1,
                    );
                    marks.push((
                        symbol,
                        Pos::new((column / pitch).min(last.x), (y / 2).min(last.y)),
                        at,
                    ));
                    continue;
                }
                (true, _) => "all dashes or all spaces between the posts",
                (false, 0) => "a wall, |, or a space",
                (false, _) if symbol == b'|' => "a room, not a wall that misses the posts,",
                (false, _) => "an empty room, a start or a goal",
            };
            draft.fail(|source| source.error_at(at, &format!("expected {expected} here.")));
        }
    }
    if lines.len() % 2 == 0 {
        let cause = "the maze stops here, without the line of posts that should close it.";
        draft.fail(|source| source.error_at(lines[lines.len() - 1].end(), cause));
    }
    // Any two symbols will do for the ends, where the outer wall has no opening to be one.
    let character = |at: usize| sheet.text[at..].chars().next().unwrap_or(' ');
    let is_closed = lines.iter().all(|it| (it.left, it.right) == (left, right))
        && lines[0].words == 1
        && lines[lines.len() - 1].words == 1;
    let start = match marks[..] {
        [one, other]
            if is_closed && one.0 != other.0 && marks.iter().any(|it| !MARKS.ends().has(it.0)) =>
        {
            Some(ends_of(character(one.2), character(other.2))[0])
        }
        _ => None,
    };
    for (symbol, pos, at) in marks {
        let guess = start.map(|start| {
            if character(at) == start {
                Role::Start
            } else {
                Role::Goal
            }
        });
        draft.mark(role(&MARKS, symbol).or(guess), pos, at);
    }
    draft.finish(Layout::Rooms, repairs)
}
