//! The second layer: which lines are a maze.
//!
//! 1. Lines that are plainly rows of one rectangle form a [`Block`].
//! 2. Each maze claims the lines beside it by the table in [`edges`], so that damage ends up inside
//!    a maze, where it is reported.
//! 3. Blocks are joined across empty lines and page breaks by the table in [`joins`].

mod block;
mod edges;
mod joins;
mod neighbour;
#[cfg(test)]
mod tests;

use super::lines::alphabet::Alphabet;
use super::lines::line::Line;
use super::lines::numbers::{Size, is_ruler};
use super::lines::sheet::Sheet;
use super::lines::symbols::{Key, Set};
use block::Block;
use joins::{Pair, Verdict};
use neighbour::Neighbour;

/// The lines of one maze.
pub(super) struct Located<'a> {
    pub(super) rows: Vec<Line<'a>>,
    /// If it is in doubt whether they are one maze, the lines from one half to the other.
    pub(super) doubt: Vec<Line<'a>>,
}

/// The mazes among `lines`. If none is beyond doubt and `must_find` is set, the likeliest rows.
pub(super) fn mazes<'a>(sheet: &Sheet, lines: &[Line<'a>], must_find: bool) -> Vec<Located<'a>> {
    let lines = without_table_rules(lines);
    let blocks = rectangles(&lines, sheet.alphabets).into_iter();
    let (mut mazes, mut others): (Vec<_>, Vec<_>) = blocks.partition(Block::is_maze);
    if mazes.is_empty() && must_find {
        mazes.extend(likeliest(&others, lines.len()).map(|at| others.remove(at)));
    }
    let mut is_taken = vec![false; lines.len()];
    claim_neighbours(&mut mazes, &mut is_taken, sheet.key);
    others.retain(|it| !is_size_of_next(&lines, it.span.start));
    // Damage can leave a maze in pieces, none of which is a maze by itself.
    let (mut strong, mut weak): (Vec<_>, Vec<_>) = others.into_iter().partition(Block::can_claim);
    strong.retain_mut(|block| {
        let is_free = !is_taken[block.span.clone()].contains(&true);
        if is_free {
            claim_neighbours(std::slice::from_mut(block), &mut is_taken, sheet.key);
        }
        is_free
    });
    weak.retain(|it| !is_taken[it.span.clone()].contains(&true));
    let mut others: Vec<_> = strong.into_iter().chain(weak).collect();
    others.sort_unstable_by_key(|it| it.span.start);
    let mut mazes = join_all(mazes, others, sheet.key);
    take_included(&mut mazes, &lines, sheet.alphabets);

    let mut located = Vec::new();
    for mut maze in mazes {
        maze.rows.sort_unstable();
        let mut rows: Vec<Line> = maze.rows.iter().map(|&at| lines[at]).collect();
        // Five numbers in order are no chance, if the maze is square without them.
        let has_a_spare_row = maze.width() >= 5 && maze.count() == maze.width() + 1;
        let top = &rows[0];
        if has_a_spare_row && maze.lines_up(top) && is_ruler(top.text) && !top.is_included {
            rows.remove(0);
        }
        let doubt = lines[maze.doubt.unwrap_or_default()].to_vec();
        located.push(Located { rows, doubt });
    }
    located
}

/// Drops what lies between the rows of a table, such as `+---+---+` or `|:--|:--|`.
fn without_table_rules<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let mut is_in_table = false;
    let is_kept = |line: &&Line| {
        let is_rule = line.is_rule()
            && (line.has_bars || line.words == 1)
            && line.symbols.meets(Set::of("-="));
        let is_dropped =
            !line.is_code && ((is_in_table && is_rule && line.gap == 0) || line.words == 0);
        is_in_table = line.has_bars || (is_in_table && is_dropped);
        !is_dropped
    };
    lines.iter().filter(is_kept).copied().collect()
}

fn rectangles<'a>(lines: &'a [Line<'a>], alphabets: &'a [Alphabet]) -> Vec<Block<'a>> {
    let continues = |block: &Block, at: usize| {
        let line = &lines[at];
        if line.gap == 0 {
            let is_ragged =
                block.sound > 0 && block.is_sound(line) && block.shares_an_alphabet(line);
            return block.lines_up(line) || is_ragged;
        }
        let is_closer_to_next = lines
            .get(at + 1)
            .is_some_and(|next| next.gap < line.gap && block.lines_up(next));
        let is_whole =
            line.known.meets(block.alphabet.starts) && line.known.meets(block.alphabet.goals);
        let is_evenly_spaced = match block.count() {
            1 => !(is_whole && block.has_both_ends()),
            _ => line.gap == block.spacing(),
        };
        block.lines_up(line)
            && is_evenly_spaced
            && !is_closer_to_next
            && !is_size_of_next(lines, at)
    };
    let mut blocks: Vec<Block> = Vec::new();
    for at in (0..lines.len()).filter(|&at| !lines[at].is_text()) {
        match blocks.last_mut() {
            Some(block) if block.span.end == at && continues(block, at) => block.add(at),
            _ => blocks.push(Block::of(lines, alphabets, at)),
        }
    }
    blocks
}

/// Whether a line such as `11x11`, which would fit as a row, gives the width of the wider or
/// narrower line under it.
fn is_size_of_next(lines: &[Line], at: usize) -> bool {
    let (line, side) = (
        &lines[at],
        lines.get(at + 1).map_or(0, |next| next.cells.count),
    );
    let names = |size| matches!(size, Size::Product(a, b) if a == side || b == side);
    line.is_product
        && side >= 3
        && side != line.cells.count
        && Size::given_by(line.text).is_some_and(names)
}

/// The block that is most like a maze, in a text of `lines` lines that has no sure one.
fn likeliest(blocks: &[Block], lines: usize) -> Option<usize> {
    let is_possible = |it: &Block| {
        let has_an_end = it.is_marked() && it.has_an_end() && it.count().max(it.width()) >= 2;
        it.rows.len() == lines || it.count().min(it.width()) >= 2 || has_an_end
    };
    let possible = blocks.iter().enumerate().filter(|(_, it)| is_possible(it));
    let best = possible.max_by_key(|(_, it)| {
        (
            it.is_marked(),
            u64::from(it.count()) * u64::from(it.width()),
        )
    });
    best.map(|(at, _)| at)
}

fn claim_neighbours(blocks: &mut [Block], is_taken: &mut [bool], key: &Key) {
    blocks
        .iter()
        .for_each(|it| is_taken[it.span.clone()].fill(true));
    let mut rest = blocks;
    while let [block, later @ ..] = rest {
        for is_upward in [true, false] {
            loop {
                let at = if is_upward {
                    block.span.start.wrapping_sub(1)
                } else {
                    block.span.end
                };
                let rival = later
                    .first()
                    .filter(|next| next.span.start == at.wrapping_add(1));
                let rule = || edges::rule_for(&Neighbour::new(block, rival, at, key));
                if is_taken.get(at) != Some(&false) || !rule().is_some_and(|it| it.is_row) {
                    break;
                }
                is_taken[at] = true;
                block.add(at);
            }
        }
        rest = later;
    }
}

/// Joins what belongs together. `others` count only where they join a maze or make one.
fn join_all<'a>(mazes: Vec<Block<'a>>, others: Vec<Block<'a>>, key: &Key) -> Vec<Block<'a>> {
    let mut joined: Vec<Block> = Vec::new();
    // The blocks since the last maze that are not one.
    let mut loose: Vec<Block> = Vec::new();
    let (mut mazes, mut others) = (mazes.into_iter().peekable(), others.into_iter().peekable());
    loop {
        let limit = mazes.peek().map_or(usize::MAX, |it| it.span.start);
        let other = others.next_if(|it| it.span.start < limit);
        let is_maze = other.as_ref().is_none_or(Block::is_maze);
        let Some(block) = other.or_else(|| mazes.next()) else {
            return joined;
        };
        let mut block = Some(block);
        while let Some(lower) = block.take_if(|_| is_maze && !loose.is_empty()) {
            let mut upper = loose.pop();
            block = try_join(upper.as_mut(), lower, None, key).or(upper);
        }
        let Some(left) = block.and_then(|it| try_join(joined.last_mut(), it, mazes.peek(), key))
        else {
            loose.clear();
            continue;
        };
        if is_maze {
            joined.push(left);
        } else {
            loose.push(left);
        }
    }
}

/// Joins `lower` to `upper`, or gives it back.
fn try_join<'a>(
    upper: Option<&mut Block<'a>>,
    lower: Block<'a>,
    next: Option<&Block<'a>>,
    key: &Key,
) -> Option<Block<'a>> {
    let Some(upper) = upper else {
        return Some(lower);
    };
    match (Pair {
        upper,
        lower: &lower,
        next,
        key,
    })
    .rule()
    .verdict
    {
        Verdict::Apart => return Some(lower),
        Verdict::Doubt
            if !(upper.lines[upper.span.end - 1].is_included
                || upper.lines[lower.span.start].is_included) =>
        {
            upper
                .doubt
                .get_or_insert(upper.span.end - 1..lower.span.start + 1);
        }
        _ => {}
    }
    // Text that is just as wide as the rows is rows with other symbols.
    let between = upper.span.end..lower.span.start;
    upper.join(lower);
    for at in between {
        if upper.lines[at].cells == upper.model.cells && !upper.is_drawn() {
            upper.add(at);
        }
    }
    None
}

/// Gives each line that the user included to the nearest maze, unless it is in one.
fn take_included<'a>(mazes: &mut Vec<Block<'a>>, lines: &'a [Line<'a>], alphabets: &'a [Alphabet]) {
    let mut is_row = vec![false; lines.len()];
    mazes
        .iter()
        .flat_map(|it| &it.rows)
        .for_each(|&at| is_row[at] = true);
    for at in (0..lines.len()).filter(|&at| lines[at].is_included && !is_row[at]) {
        let below = mazes.partition_point(|it| it.span.start < at);
        let (from, to) = (below.saturating_sub(1), mazes.len().min(below + 1));
        let distance = |it: &&mut Block| {
            it.span
                .start
                .saturating_sub(at)
                .max((at + 1).saturating_sub(it.span.end))
        };
        match mazes[from..to].iter_mut().min_by_key(distance) {
            Some(maze) => maze.add(at),
            None => mazes.push(Block::of(lines, alphabets, at)),
        }
    }
}
