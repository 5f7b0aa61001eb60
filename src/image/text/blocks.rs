//! Places where a maze may be: evenly spaced lines of glyphs of one height.

use std::collections::BTreeMap;

use super::blobs::Bounds;
use super::ink::median;
use super::sets::Sets;

/// How far apart the glyphs of a line may stand, in heights: in plain text, with spaces between
/// them, and in a spreadsheet.
const REACHES: [f32; 3] = [0.6, 1.9, 14.0];
/// In heights, as a double-spaced text has it.
const WIDEST_LEADING: i32 = 5;
const TALLEST_GLYPH: i32 = 160;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Block {
    pub(super) bounds: Bounds,
    /// Of a glyph, roughly.
    pub(super) height: f32,
    /// Halfway up the glyphs of each line, roughly. There are at least three.
    pub(super) levels: Vec<f32>,
    /// The width of all its blobs, in heights: a little under the number of glyphs.
    pub(super) size: f32,
}

/// Blobs side by side. Its top and bottom are those of its last.
#[derive(Clone, Copy)]
struct Word {
    bounds: Bounds,
    inked: i32,
}

/// The blocks overlap: text is found once for each way of spacing it.
pub(super) fn find(mut blobs: Vec<Bounds>, picture_height: usize) -> Vec<Block> {
    blobs.retain(|it| it.height() <= TALLEST_GLYPH && 6 * it.width() >= it.height());
    blobs.sort_by_key(|it| it.left);
    let mut blocks: Vec<Block> = Vec::new();
    for reach in REACHES {
        let words = words(&blobs, reach, picture_height);
        blocks.extend(
            stacks(&words, picture_height)
                .iter()
                .filter_map(|it| block(it)),
        );
    }
    blocks
}

fn slack(height: i32) -> i32 {
    (height / 6).max(1)
}

fn words(blobs: &[Bounds], reach: f32, picture_height: usize) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    // The last few words that ended on each baseline.
    let mut latest = vec![[usize::MAX; 3]; picture_height + 1];
    for &blob in blobs {
        let slack = slack(blob.height());
        let baselines =
            (blob.bottom - slack).max(0)..=(blob.bottom + slack).min(picture_height as i32);
        let fits = |&index: &usize| {
            words.get(index).is_some_and(|word| {
                let word = word.bounds;
                (word.top - blob.top)
                    .abs()
                    .max((word.bottom - blob.bottom).abs())
                    <= slack
                    && (blob.left - word.right) as f32 <= reach * blob.height() as f32
            })
        };
        let nearby = baselines.flat_map(|y| latest[y as usize]).filter(fits);
        let index = nearby.max_by_key(|&it| words[it].inked).unwrap_or_else(|| {
            words.push(Word {
                bounds: blob,
                inked: 0,
            });
            words.len() - 1
        });
        let word = &mut words[index];
        word.bounds.right = word.bounds.right.max(blob.right);
        word.inked += blob.width();
        let on_baseline = &mut latest[word.bounds.bottom as usize];
        if !on_baseline.contains(&index) {
            on_baseline.rotate_right(1);
            on_baseline[0] = index;
        }
    }
    words
}

/// Groups words that stand three or more above one another, evenly.
fn stacks(words: &[Word], picture_height: usize) -> Vec<Vec<Word>> {
    let mut by_baseline = vec![Vec::new(); picture_height + 1];
    for (index, word) in words.iter().enumerate() {
        by_baseline[word.bounds.bottom as usize].push(index);
    }
    // The nearest word of the same height, below for a `way` of 1 and above for -1.
    let neighbour = |index: usize, way: i32| {
        let from = words[index].bounds;
        let height = from.height();
        (height + 1..=WIDEST_LEADING * height).find_map(|distance| {
            let line = by_baseline.get(usize::try_from(from.bottom + way * distance).ok()?)?;
            let before = line.partition_point(|&it| words[it].bounds.left < from.right);
            let found = line[..before].iter().rev().take(3).find(|&&it| {
                let to = words[it].bounds;
                to.right > from.left && (to.height() - height).abs() <= slack(height) + 1
            });
            found.map(|&it| (it, distance))
        })
    };
    let mut sets = Sets::new(words.len());
    for (index, word) in words.iter().enumerate() {
        for way in [1, -1] {
            if let Some((second, step)) = neighbour(index, way)
                && let Some((third, next_step)) = neighbour(second, way)
                && (step - next_step).abs() <= slack(word.bounds.height()).max(2)
            {
                sets.unite(index, second);
                sets.unite(index, third);
            }
        }
    }
    let mut stacks: BTreeMap<usize, Vec<Word>> = BTreeMap::new();
    for (index, &word) in words.iter().enumerate() {
        stacks.entry(sets.root(index)).or_default().push(word);
    }
    stacks.into_values().filter(|it| it.len() >= 3).collect()
}

/// The median of a measure of the words, in which long words count for more.
fn typical(words: &[Word], measure: impl Fn(Bounds) -> f32) -> f32 {
    let votes = |it: &Word| 1 + (it.inked / it.bounds.height()) as usize;
    median(
        words
            .iter()
            .flat_map(|it| std::iter::repeat_n(measure(it.bounds), votes(it))),
    )
}

fn block(words: &[Word]) -> Option<Block> {
    let height = typical(words, |it| it.height() as f32);
    let level = |it: Bounds| (it.top + it.bottom) as f32 / 2.0;
    let mut words = words.to_vec();
    words.sort_by_key(|it| it.bounds.top + it.bounds.bottom);
    let lines = words.chunk_by(|a, b| level(b.bounds) - level(a.bounds) < 0.35 * height);
    let levels: Vec<f32> = lines.map(|it| typical(it, level)).collect();
    let bounds = words.iter().map(|it| it.bounds).reduce(Bounds::with)?;
    let is_wide = bounds.width() as f32 >= 1.5 * height;
    (levels.len() >= 3 && is_wide).then(|| Block {
        bounds,
        height,
        levels,
        size: words.iter().map(|it| it.inked as f32).sum::<f32>() / height,
    })
}
