//! Finds where each maze of a text begins and ends.
//!
//! Lines that are plainly rows of one rectangle form a block. A block then claims whatever beside
//! it might be a damaged part of it, so that damage ends up inside a maze, where it is reported.

use std::ops::Range;

use super::ReadError;
use super::format::Format;
use super::lines::Lines;
use super::neighbour::{self, Side};
use super::rows::Rows;
use super::shape::{Shape, Size};

/// Bounds the memory that a text can take which keeps changing between rows and prose.
const MAX_BLOCKS: usize = 200_000;

/// The most lines of text that are taken for an interruption of one maze.
const MAX_INTERRUPTION: u32 = 2;

/// One maze's part of the text.
pub(super) struct Piece {
    pub(super) rows: Rows,
    /// The text between the maze before and this one.
    pub(super) above: Range<usize>,
    /// The lines that are part of no maze: those above, and for the last maze those below.
    pub(super) skipped: [Option<Range<usize>>; 2],
    /// Whether only blank lines part it from a maze that is just as wide.
    pub(super) was_split: bool,
}

struct Block {
    rows: Rows,
    is_maze: bool,
    was_split: bool,
}

impl Block {
    fn new(rows: Rows, was_split: bool) -> Self {
        Self {
            is_maze: was_split || rows.are_a_maze(),
            rows,
            was_split,
        }
    }

    fn extend(&mut self, next: &Self) {
        self.rows.extend(&next.rows);
        self.is_maze |= next.is_maze || self.rows.are_a_maze();
        self.was_split |= next.was_split;
    }

    /// Whether it is enough of a maze to claim its neighbours.
    fn can_claim(&self) -> bool {
        self.is_maze || (self.rows.are_plain() && self.rows.are_marked() && self.rows.width() >= 3)
    }
}

/// The mazes of `text`. There is at least one.
pub(super) fn mazes(text: &str) -> Result<Vec<Piece>, ReadError> {
    let runs = runs(text)?;
    if runs.is_empty() {
        return Err(ReadError::new("The file is empty."));
    }
    let mut blocks = rectangles(text, &runs);
    drop(runs);
    if !blocks.iter().any(|block| block.is_maze) {
        promote_best(&mut blocks);
    }
    let blocks = join_interrupted(join_claimed(text, blocks));

    let mut pieces: Vec<Piece> = Vec::new();
    let mut skipped: Option<Range<usize>> = None;
    for block in blocks {
        let span = block.rows.span.clone();
        if !block.is_maze {
            let start = skipped.map_or(span.start, |earlier| earlier.start);
            skipped = Some(start..block.rows.last.span.start);
            continue;
        }
        pieces.push(Piece {
            rows: block.rows,
            above: pieces.last().map_or(0, |it| it.rows.span.end)..span.start,
            skipped: [skipped.take(), None],
            was_split: block.was_split,
        });
    }
    pieces.last_mut().ok_or_else(|| no_maze(text))?.skipped[1] = skipped;
    Ok(pieces)
}

fn no_maze(text: &str) -> ReadError {
    ReadError::new(if text.starts_with("version ") && text.contains(".map") {
        "This is a Moving AI scenario file, which lists starts and goals. Open its .map file."
    } else {
        "No maze was found in the text. A coin maze has one row on each line, with X for a wall, \
         0 to 9 for coins, S for the start and G for the goal."
    })
}

/// The text as runs of rows with even spacing, and lines of other text.
fn runs(text: &str) -> Result<Vec<Rows>, ReadError> {
    let mut runs: Vec<Rows> = Vec::new();
    let mut gap = 0;
    for line in Lines::new(text) {
        let written = &text[line.span.clone()];
        if written.is_empty() {
            gap += 1;
            continue;
        }
        let shape = Shape::of(written);
        let is_in_table = runs
            .last()
            .is_some_and(|it| it.has_bars && !it.formats.has(Format::Lines));
        let is_table_rule = is_in_table && shape.is_table_rule();
        if !line.is_code && (shape.is_blank() || is_table_rule) {
            gap += 1;
            continue;
        }
        let row = Rows::one(written, line, &shape, std::mem::take(&mut gap));
        match runs.last_mut() {
            Some(run) if row.gap == 0 && continues(run, &row) => run.extend(&row),
            _ => {
                compact(&mut runs);
                runs.push(row);
            }
        }
        if runs.len() > MAX_BLOCKS {
            return Err(ReadError::new(
                "The text changes between rows and other lines too often to be a file of mazes.",
            ));
        }
    }
    compact(&mut runs);
    Ok(runs)
}

fn continues(run: &Rows, row: &Rows) -> bool {
    run.line_up_with(row) || (run.are_plain() && row.are_plain() && run.share_a_format(row))
}

/// Folds the last run, which is complete, into those before it where nothing is lost by that.
fn compact(runs: &mut Vec<Rows>) {
    match runs.as_mut_slice() {
        [.., run, row] if row.count == 1 && run.line_up_with(row) => {
            let is_spaced_alike = run.count == 1 || run.spacing() == row.gap;
            if is_spaced_alike && !row.ends_with_product {
                run.extend(row);
                runs.pop();
            }
        }
        // Only the outer lines of prose can be damaged rows.
        [.., first, middle, next, last]
            if [&*first, middle, next, last].iter().all(|it| it.is_text()) =>
        {
            middle.extend(next);
            runs.swap_remove(runs.len() - 2);
        }
        _ => {}
    }
}

/// Joins runs that are equally wide, unless they are mazes of their own.
fn rectangles(text: &str, runs: &[Rows]) -> Vec<Block> {
    let is_title = |at: usize| {
        let (row, Some(next)) = (&runs[at], runs.get(at + 1)) else {
            return false;
        };
        let size = || Size::given_by(&text[row.span.clone()]);
        let announces = |size: Size| neighbour::announces(size, next);
        row.count == 1
            && row.ends_with_product
            && !row.line_up_with(next)
            && size().is_some_and(announces)
    };
    let mut blocks = Vec::new();
    let mut from = 0;
    for to in 1..=runs.len() {
        if to < runs.len() && runs[to - 1].line_up_with(&runs[to]) && !is_title(to) {
            continue;
        }
        let group = &runs[from..to];
        let parts = split(group);
        let was_split = parts.len() > 1;
        blocks.extend(parts.into_iter().map(|rows| Block::new(rows, was_split)));
        from = to;
    }
    blocks
}

/// Cuts equally wide runs at every gap, or else at the widest, if that gives whole mazes.
fn split(group: &[Rows]) -> Vec<Rows> {
    let cut_above = |spacing: u32| {
        let mut parts: Vec<Rows> = Vec::new();
        for run in group {
            match parts.last_mut() {
                Some(part) if run.gap <= spacing => part.extend(run),
                _ => parts.push(run.clone()),
            }
        }
        parts
    };
    let are_whole = |parts: &Vec<Rows>| {
        let all = |test: &dyn Fn(&Rows) -> bool| parts.iter().all(test);
        let are_alike = all(&|it| it.are_a_maze() && it.count == parts[0].count);
        let are_square = all(&Rows::are_square);
        all(&Rows::have_both_ends)
            || (are_alike
                && all(&Rows::have_start)
                && parts.iter().any(Rows::have_goal)
                && are_square)
            || (are_alike && are_square && all(&Rows::have_goal))
            || (are_alike && are_square && all(&|it| !it.have_start() && !it.have_goal()))
    };
    let spacing = group.iter().map(Rows::spacing).max().unwrap_or(0);
    let widest = group[1..].iter().map(|it| it.gap).max().unwrap_or(0);
    let cuts = [spacing, widest.saturating_sub(1).max(spacing)];
    let whole = cuts.into_iter().map(cut_above).find(are_whole);
    whole.unwrap_or_else(|| cut_above(u32::MAX))
}

/// In a text with nothing that is surely a maze, takes the likeliest rows for one.
fn promote_best(blocks: &mut [Block]) {
    let is_alone = blocks.len() == 1;
    let is_possible = |it: &Rows| {
        let is_grid = it.count >= 2 && it.width() >= 2 && it.format() != Format::Lines;
        let has_an_end = it.are_marked() && (it.have_start() || it.have_goal());
        !it.is_text() && (is_alone || is_grid || (has_an_end && it.count.max(it.width()) >= 2))
    };
    let likelihood = |it: &Rows| (it.are_marked(), u64::from(it.count) * u64::from(it.width()));
    let possible = blocks.iter_mut().filter(|it| is_possible(&it.rows));
    if let Some(best) = possible.max_by_key(|it| likelihood(&it.rows)) {
        best.is_maze = true;
    }
}

/// For each block, the block that claims it as lying on its `side`, directly or through others.
fn claimants(text: &str, blocks: &[Block], side: Side) -> Vec<Option<usize>> {
    let mut claimants = vec![None; blocks.len()];
    let mut owner: Option<usize> = None;
    for step in 0..blocks.len() {
        let (at, after_gap) = match side {
            Side::Below => (step, step),
            Side::Above => (blocks.len() - 1 - step, blocks.len() - step),
        };
        let block = &blocks[at];
        claimants[at] = owner.filter(|&owner| {
            let (owner, gap) = (&blocks[owner], blocks[after_gap].rows.gap);
            if block.is_maze {
                owner.is_maze && neighbour::is_same_maze(text, &owner.rows, &block.rows, side, gap)
            } else {
                neighbour::is_part(text, &owner.rows, &block.rows, side, gap)
            }
        });
        if block.is_maze || claimants[at].is_none() {
            owner = block.can_claim().then_some(at);
        }
    }
    claimants
}

fn join_claimed(text: &str, blocks: Vec<Block>) -> Vec<Block> {
    let mut upper = claimants(text, &blocks, Side::Below);
    let mut lower = claimants(text, &blocks, Side::Above);
    // Between two whole mazes, a line goes to the one that it is closer to, or more like.
    for (at, block) in blocks.iter().enumerate() {
        let (Some(above), Some(below)) = (upper[at], lower[at]) else {
            continue;
        };
        let (above, below) = (&blocks[above].rows, &blocks[below].rows);
        if above.have_start() && below.have_start() {
            let distance = |gap: u32, maze: &Rows| (gap, maze.width().abs_diff(block.rows.width()));
            let up = distance(block.rows.gap, above);
            let down = distance(blocks[at + 1].rows.gap, below);
            upper[at].take_if(|_| up > down);
            lower[at].take_if(|_| down > up);
        }
    }
    let mut joined: Vec<Block> = Vec::new();
    for (at, block) in blocks.into_iter().enumerate() {
        match joined.last_mut() {
            Some(last) if upper[at].is_some() || lower[at - 1].is_some() => last.extend(&block),
            _ => joined.push(block),
        }
    }
    joined
}

/// Joins the halves of a maze that a page number or a remark has cut in two.
fn join_interrupted(blocks: Vec<Block>) -> Vec<Block> {
    let mut joined: Vec<Block> = Vec::new();
    for block in blocks {
        let mut lines = 0;
        let mut upper_half = None;
        for (at, earlier) in joined.iter().enumerate().rev() {
            if lines > 0 && are_halves(earlier, &block) {
                upper_half = Some(at);
                break;
            }
            lines += earlier.rows.count;
            if earlier.is_maze || lines > MAX_INTERRUPTION {
                break;
            }
        }
        joined.push(block);
        if let Some(at) = upper_half {
            for later in joined.split_off(at + 1) {
                joined[at].extend(&later);
            }
        }
    }
    joined
}

fn are_halves(upper: &Block, lower: &Block) -> bool {
    let is_rows = |it: &Block| it.can_claim() || it.rows.count >= 2;
    let (top, bottom) = (&upper.rows, &lower.rows);
    (upper.is_maze || lower.is_maze)
        && is_rows(upper)
        && is_rows(lower)
        && top.line_up_with(bottom)
        && neighbour::complete_each_other(top, bottom)
        && !(top.are_square() && bottom.are_square())
}
