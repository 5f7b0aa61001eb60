//! Finds where each maze of a text begins and ends.
//!
//! Lines that are plainly rows of one rectangle form a block. A block then claims whatever beside
//! it might be a damaged part of it, so that damage ends up inside a maze, where it is reported.

use std::ops::Range;

use super::format::Format;
use super::{ReadError, runs};

use super::neighbour::{self, Side};
use super::rows::Rows;
use super::shape::Size;
use super::symbols::LETTERS;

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
    /// The gap above it parts two mazes, so nothing is claimed across it.
    is_set_apart: bool,
    /// It gives the size of the next block, so the block before has no claim on it.
    is_title: bool,
}

impl Block {
    fn extend(&mut self, next: &Self) {
        self.rows.extend(&next.rows);
        self.is_maze |= next.is_maze || self.rows.are_a_maze();
    }

    /// Whether it is enough of a maze to claim its neighbours.
    fn can_claim(&self) -> bool {
        let rows = &self.rows;
        let are_rows = if rows.are_marked() {
            rows.are_plain()
        } else {
            rows.count > 1 && !rows.is_text()
        };
        self.is_maze || (are_rows && rows.width() >= 3)
    }
}

/// The mazes of `text`. There is at least one.
pub(super) fn mazes(text: &str) -> Result<Vec<Piece>, ReadError> {
    let runs = runs::of(text)?;
    if text.trim_ascii().is_empty() {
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
        let twin = pieces
            .last_mut()
            .filter(|it| block.is_set_apart && it.rows.line_up_with(&block.rows));
        let was_split = twin.map(|twin| twin.was_split = true).is_some();
        pieces.push(Piece {
            rows: block.rows,
            above: pieces.last().map_or(0, |it| it.rows.span.end)..span.start,
            skipped: [skipped.take(), None],
            was_split,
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

/// Joins runs that are equally wide, unless they are mazes of their own.
fn rectangles(text: &str, runs: &[Rows]) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for (at, run) in runs.iter().enumerate() {
        let size = || Size::given_by(&text[run.span.clone()]);
        let is_title = runs.get(at + 1).is_some_and(|next| {
            (run.count == 1 && !run.are_marked() && next.gap <= run.gap)
                && (next.count > 1 && next.have_both_ends() && !run.line_up_with(next))
                && size().is_some_and(|size| neighbour::announces(size, next))
        });
        let block = Block {
            rows: run.clone(),
            is_maze: run.are_a_maze(),
            is_set_apart: runs::is_boundary(runs, at),
            is_title,
        };
        match blocks.last_mut() {
            Some(last) if last.rows.line_up_with(run) && !block.is_set_apart && !is_title => {
                last.extend(&block);
            }
            _ => blocks.push(block),
        }
    }
    blocks
}

/// In a text with nothing that is surely a maze, takes the likeliest rows for one.
fn promote_best(blocks: &mut [Block]) {
    let is_alone = blocks.len() == 1;
    let is_possible = |it: &Rows| {
        let is_grid = it.count >= 2 && it.width() >= 2 && it.format() != Format::Lines;
        let has_an_end = it.are_marked() && it.have_an_end();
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
            if blocks[after_gap].is_set_apart {
                return false;
            }
            let (owner, gap) = (&blocks[owner], blocks[after_gap].rows.gap);
            let (ours, theirs) = (&owner.rows, &block.rows);
            if !block.is_maze {
                let is_next_title = block.is_title && side == Side::Below && ours.have_start();
                return !is_next_title && neighbour::is_part(text, ours, theirs, side, gap);
            }
            (owner.is_maze || ours.line_up_with(theirs))
                && neighbour::is_same_maze(text, ours, theirs, side, gap)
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
        let (mut lines, mut has_words) = (0, false);
        let mut upper_half = None;
        for (at, earlier) in joined.iter().enumerate().rev() {
            if lines > 0 && are_halves(earlier, &block, has_words) {
                upper_half = Some(at);
                break;
            }
            lines += earlier.rows.count;
            has_words |= earlier.rows.is_text() && earlier.rows.symbols.meets(LETTERS);
            if earlier.is_maze || earlier.is_set_apart || lines > MAX_INTERRUPTION {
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

/// Whether two blocks are one maze, given whether the lines between them have words.
fn are_halves(upper: &Block, lower: &Block, has_words: bool) -> bool {
    let (top, bottom) = (&upper.rows, &lower.rows);
    // A short number under "Answer:" may fit by chance.
    let is_rows = |it: &Block| it.can_claim() || it.rows.count > 1 || it.rows.width() > 4;
    let are_likely = if has_words {
        is_rows(upper) && is_rows(lower) && neighbour::complete_each_other(top, bottom)
    } else {
        !(top.have_start() && bottom.have_start())
    };
    (upper.is_maze || lower.is_maze)
        && !lower.is_set_apart
        && are_likely
        && top.line_up_with(bottom)
        && !(top.are_square() && bottom.are_square())
}
