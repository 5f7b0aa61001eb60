//! Finds the symbols of a grid in an unknown alphabet: two that are common, and the rare ends.

use std::collections::BTreeMap;

use crate::maze::read::legend::{GOALS, Role, STARTS, ends_of};
use crate::maze::read::lines::numbers::Size;
use crate::maze::read::lines::split::Cuts;
use crate::maze::read::lines::symbols::{fold, visible};

/// A wall, floor, two ends, a separator with a space, a quote mark and one fault.
const MAX_SYMBOLS: usize = 8;

/// Symbols that are usual for floor and for walls, the surest first.
const FLOORS: &str = " .·0-_⬜🟩oO";
const WALLS: &str = "#█X1%*@Wx⬛🧱+";

/// The roles that a text's symbols seem to have. Wall and floor may be the wrong way round.
pub(crate) struct Guess {
    pub(crate) wall: char,
    pub(crate) floor: char,
    /// With those two.
    pub(crate) roles: BTreeMap<char, Role>,
    pub(crate) separators: Vec<char>,
    pub(crate) is_verbatim: bool,
    /// Whether every symbol has a role, and then how many cells there are.
    merit: (bool, u64),
}

impl Guess {
    /// The likelier of the guesses with and without the lines' markup taken off.
    pub(crate) fn of(text: &str, chosen: &BTreeMap<char, Role>) -> Option<Self> {
        let guesses = [true, false]
            .into_iter()
            .filter_map(|it| guess(text, it, chosen));
        guesses.max_by_key(|it| it.merit)
    }

    /// Whether wall and floor are the wrong way round, if their usual roles tell.
    pub(crate) fn habit(&self) -> Option<bool> {
        let solidity = |it| i32::from(WALLS.contains(it)) - i32::from(FLOORS.contains(it));
        let (wall, floor) = (solidity(self.wall), solidity(self.floor));
        (wall != floor).then_some(wall < floor)
    }

    pub(crate) fn ends(&self) -> impl Iterator<Item = char> {
        self.roles
            .iter()
            .filter(|it| *it.1 >= Role::Start)
            .map(|it| *it.0)
    }
}

pub(crate) fn is_usual_end(symbol: char) -> bool {
    STARTS.contains(symbol) || GOALS.contains(symbol)
}

/// How often a symbol occurs.
#[derive(Clone, Copy)]
struct Count {
    symbol: char,
    total: u64,
}

/// The symbols of a line in the order of their first use, if they are few enough for a row.
fn count(line: &str) -> Option<Vec<Count>> {
    let mut counts: Vec<Count> = Vec::new();
    for symbol in visible(line) {
        let symbol = if fold(symbol) == Some(b' ') {
            ' '
        } else {
            symbol
        };
        match counts.iter_mut().find(|it| it.symbol == symbol) {
            Some(count) => count.total += 1,
            None => {
                (counts.len() < MAX_SYMBOLS).then(|| counts.push(Count { symbol, total: 1 }))?
            }
        }
    }
    // A few words have as few symbols as a row, but hardly repeat them.
    Some(counts).filter(|it| it.len() <= 5 || length(it) >= 2 * it.len() as u64)
}

fn length(counts: &[Count]) -> u64 {
    counts.iter().map(|it| it.total).sum()
}

fn total(counts: &[Count], symbol: char) -> u64 {
    counts
        .iter()
        .find(|it| it.symbol == symbol)
        .map_or(0, |it| it.total)
}

fn add(all: &mut Vec<Count>, line: &[Count]) {
    for count in line {
        let has_room = all.len() < 4 * MAX_SYMBOLS;
        match all.iter_mut().find(|it| it.symbol == count.symbol) {
            Some(sum) => sum.total += count.total,
            None if has_room => all.push(*count),
            None => {}
        }
    }
}

fn guess(text: &str, is_verbatim: bool, chosen: &BTreeMap<char, Role>) -> Option<Guess> {
    let texts = || {
        let cuts = Cuts::new(text, is_verbatim).filter(|it| !it.is_code && !it.span.is_empty());
        cuts.map(|cut| text[cut.span].trim_matches([' ', '\t', '\0']))
            .filter(|it| !it.starts_with("```"))
    };
    let lines = || texts().filter_map(|line| Some((line, count(line)?)));
    let mut heights: BTreeMap<u64, u64> = BTreeMap::new();
    lines().for_each(|(_, counts)| *heights.entry(length(&counts)).or_default() += 1);
    let grids = heights
        .into_iter()
        .filter(|&(width, height)| width >= 3 && height >= 3);
    let (width, height) = grids.max_by_key(|(width, height)| width * height)?;
    // Some rows of a coin maze have few symbols by chance.
    if 3 * texts()
        .filter(|it| visible(it).count() as u64 == width)
        .count() as u64
        > 4 * height + 3
    {
        return None;
    }

    // A separator is as common in the top wall as in any other row. A cell is not.
    let mut all = Vec::new();
    let mut steady: BTreeMap<(char, u64), u64> = BTreeMap::new();
    let mut top = None;
    for (_, counts) in lines().filter(|it| length(&it.1) == width) {
        add(&mut all, &counts);
        for count in counts
            .iter()
            .filter(|it| 6 * it.total + 6 >= width && it.total >= 2)
        {
            *steady.entry((count.symbol, count.total)).or_default() += 1;
        }
        top = top.or(counts
            .iter()
            .filter(|it| it.symbol != ' ')
            .max_by_key(|it| it.total)
            .map(|it| it.symbol));
    }
    let is_usual = |symbol| {
        matches!(
            fold(symbol),
            None | Some(b' ' | b'\t' | b',' | b';' | b'|' | b'"')
        )
    };
    let is_separator = |&(&(symbol, each), &lines): &(&(char, u64), &u64)| {
        let is_everywhere =
            lines + 1 + height / 8 >= height && total(&all, symbol) + 2 >= each * height;
        is_everywhere
            && (is_usual(symbol) || 2 * each + 1 == width)
            && !chosen.contains_key(&symbol)
    };
    let mut separators: Vec<char> = steady
        .iter()
        .filter(is_separator)
        .map(|it| it.0.0)
        .collect();
    all.retain(|it| !separators.contains(&it.symbol));
    if all
        .iter()
        .filter(|it| it.symbol != ' ' && it.total >= height)
        .count()
        >= 2
    {
        all.retain(|it| it.symbol != ' ');
    }
    all.sort_by_key(|it| std::cmp::Reverse(it.total));
    let [one, other, ..] = all[..] else {
        return None;
    };
    // With more than a fifth of other symbols, it is text or a maze with coins.
    if other.total < 2 || 5 * (one.total + other.total + 2) < 4 * length(&all) {
        return None;
    }
    let is_wall = |it: Count, rival: Count| {
        chosen.get(&it.symbol) == Some(&Role::Wall)
            || chosen.get(&rival.symbol) == Some(&Role::Floor)
    };
    let is_other_wall = is_wall(other, one)
        || (!is_wall(one, other) && (one.symbol == ' ' || top == Some(other.symbol)));
    let [wall, floor] = if is_other_wall {
        [other, one]
    } else {
        [one, other]
    }
    .map(|it| it.symbol);

    // Rows that are damaged, or have lost their spaces, may hold an end too.
    let mut rare = Vec::new();
    for (line, mut counts) in lines() {
        let is_size = length(&counts) != width && Size::given_by(line).is_some();
        counts.retain(|it| !separators.contains(&it.symbol) && it.symbol != ' ');
        let (common, all) = (
            total(&counts, wall) + total(&counts, floor),
            length(&counts),
        );
        if common > 0 && common + 3 >= all && 2 * common + 1 >= all && !is_size {
            add(&mut rare, &counts);
        }
    }
    let mut roles = BTreeMap::from([(wall, Role::Wall), (floor, Role::Floor)]);
    roles.extend(chosen);
    rare.retain(|it| !roles.contains_key(&it.symbol));
    let merit = (name_ends(&rare, &mut roles), length(&all));
    separators.retain(|&it| !is_usual(it));
    Some(Guess {
        wall,
        floor,
        roles,
        separators,
        is_verbatim,
        merit,
    })
}

/// Gives the missing ends to the symbols that are rare. True if that leaves none without a role.
fn name_ends(rare: &[Count], roles: &mut BTreeMap<char, Role>) -> bool {
    let rarest = rare.iter().map(|it| it.total).min().unwrap_or(0);
    // A file of several mazes has each end once in each, and a maze may have several goals.
    let is_end = |it: &&Count| {
        (it.total == rarest && (rarest == 1 || rare.len() == 2))
            || is_usual_end(it.symbol) && it.symbol.is_alphabetic()
    };
    let ends: Vec<char> = rare.iter().filter(is_end).map(|it| it.symbol).collect();
    let start = ends
        .iter()
        .copied()
        .reduce(|best, next| ends_of(best, next)[0]);
    let goal = ends
        .iter()
        .copied()
        .reduce(|best, next| ends_of(best, next)[1]);
    let has = |role| roles.values().any(|&it| it == role);
    let is_lone_goal =
        ends.len() == 1 && !has(Role::Goal) && goal.is_some_and(|it| GOALS.contains(it));
    let start = start.filter(|_| !has(Role::Start) && !is_lone_goal);
    let goal = goal.filter(|&it| !has(Role::Goal) && Some(it) != start);
    roles.extend(
        start
            .map(|it| (it, Role::Start))
            .into_iter()
            .chain(goal.map(|it| (it, Role::Goal))),
    );
    rare.iter().all(|it| roles.contains_key(&it.symbol))
}
