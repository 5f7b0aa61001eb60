//! Goes through a program's output, and notes every sum and route with the maze that it is about.

use super::claim::{Lines, Said, Subject};
use super::marked::{cells, has_marks, picture_of, shows_a_route, thread};
use super::pieces::{Piece, mentions, pieces};
use super::routes::{directions, leg};
use super::sums::{Certainty, certainty, stated};
use crate::check::submission::{Submission, listed_answers};
use crate::check::tokens::{Pair, Written};
use crate::maze::Maze;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum About {
    /// The output does not say.
    Unnamed,
    /// A place in the row, or `None` for the maze on show.
    Open(Option<usize>),
    /// A size that no open maze has, or that several have.
    Other(i64, i64),
}

pub(super) struct Mention {
    pub(super) about: About,
    pub(super) said: Said,
    pub(super) lines: Lines,
    pub(super) certainty: Certainty,
    /// The words of its line. Those of the answers of one row are the same.
    pub(super) wording: Vec<Piece>,
}

pub(super) struct Scan<'a> {
    on_show: &'a Maze,
    row: &'a [Subject<'a>],
    about: About,
    pub(super) mentions: Vec<Mention>,
    /// Sentences on what looks like a result but cannot be used.
    pub(super) problems: Vec<String>,
}

impl<'a> Scan<'a> {
    pub(super) fn of(lines: &[String], on_show: &'a Maze, row: &'a [Subject<'a>]) -> Self {
        let mut scan = Self {
            on_show,
            row,
            about: About::Unnamed,
            mentions: Vec::new(),
            problems: Vec::new(),
        };
        let mut at = 0;
        while at < lines.len() {
            let rows: Vec<_> = lines[at..].iter().map_while(|it| cells(it)).collect();
            let end = at + rows.len().max(1);
            let is_drawn = scan.pictures(&rows, at);
            let first = at;
            while at < end {
                at += match is_drawn.get(at - first) {
                    Some(true) => 1,
                    _ => scan.passage(&lines[at..], at + 1),
                };
            }
        }
        scan
    }

    /// Notes the marked mazes in `rows`, which follow `above` lines. Returns which rows are a maze's.
    fn pictures(&mut self, rows: &[Vec<u8>], above: usize) -> Vec<bool> {
        let mut is_drawn = Vec::new();
        while is_drawn.len() < rows.len() {
            let (first, rest) = (above + is_drawn.len() + 1, &rows[is_drawn.len()..]);
            let pictured = |(place, maze)| Some((place, maze, picture_of(maze, rest)?));
            let Some((place, maze, picture)) = self.mazes().find_map(pictured) else {
                let is_rule = rest[0].iter().all(|&it| it == b'*');
                let is_alike = |it: &&Vec<u8>| !is_rule && it.len() == rest[0].len();
                let block = &rest[..rest.iter().take_while(is_alike).count().max(1)];
                let is_maze = block.iter().flatten().any(|it| b"XSG".contains(it));
                if block.len() > 1 && shows_a_route(block) {
                    let lines = Lines(first, first + block.len() - 1);
                    let problem = format!("The marked grid on {lines} matches no open maze.");
                    self.problems.push(problem);
                }
                is_drawn.extend(block.iter().map(|_| is_maze && block.len() > 1));
                continue;
            };
            let lines = Lines(first, first + maze.height() as usize - 1);
            is_drawn.extend((0..maze.height()).map(|_| true));
            self.about = About::Open(place);
            match has_marks(&picture).then(|| thread(maze, &picture)) {
                Some(Ok(route)) => self.note_route(Written::Marked(route), lines),
                Some(Err(end)) => self.problems.push(format!(
                    "The cells marked * on {lines} do not form one line from the start to the \
                     goal: it can be followed as far as {end}."
                )),
                None => {}
            }
        }
        is_drawn
    }

    /// The maze on show, then the others.
    fn mazes(&self) -> impl Iterator<Item = (Option<usize>, &'a Maze)> + use<'a> {
        let row = (0..).zip(self.row);
        let others = row.filter_map(|(place, it)| Some((Some(place), it.maze?)));
        [(None, self.on_show)].into_iter().chain(others)
    }

    /// Reads the first of `lines`, whose `number` is given, and any that go on with its route.
    /// Returns how many it read.
    fn passage(&mut self, lines: &[String], number: usize) -> usize {
        let (text, line) = (&lines[0], pieces(&lines[0]));
        let named = self.maze_named(text, &line);
        self.about = named.unwrap_or(self.about);
        if let Some(first) = leg(&line) {
            let onward = lines[1..].iter().map_while(|it| leg(&pieces(it)));
            let onward: Vec<_> = onward.take_while(|it| it.continues).collect();
            let count = 1 + onward.len();
            if first.is_whole && count == 1 {
                self.note_sums(&line, named.is_some(), number);
            }
            if first.is_whole || count > 1 {
                let legs = [first].into_iter().chain(onward).map(|it| it.pairs);
                let lines = Lines(number, number + count - 1);
                match legs.collect() {
                    Some(legs) => self.note_route(Written::Pairs(joined(legs)), lines),
                    None => self.problems.push(format!(
                        "The route on {lines} has a position that is not two numbers from 0 up."
                    )),
                }
                return count;
            }
        }
        if let Some(moves) = directions(text, &line) {
            self.note_route(moves, Lines(number, number));
        } else if !self.note_row(text, named.is_some(), number) {
            self.note_sums(&line, named.is_some(), number);
        }
        1
    }

    fn maze_named(&self, text: &str, line: &[Piece]) -> Option<About> {
        // A name as short as "a" turns up by chance.
        let is_named = |it: &&Subject| it.name.contains('.') && text.contains(it.name);
        let named = (0..).zip(self.row).filter(|(_, it)| is_named(it));
        if let Some((place, _)) = named.max_by_key(|(_, it)| it.name.len()) {
            return Some(self.at_place(place));
        }
        let (width, height) = line.iter().find_map(|it| match it {
            Piece::Size(width, height) if !mentions(line, &["complexity"]) => {
                Some((*width, *height))
            }
            _ => None,
        })?;
        let fits = |maze: &Maze| {
            let size = (i64::from(maze.width()), i64::from(maze.height()));
            size == (width, height) || size == (height, width)
        };
        let fitting = self.mazes().filter(|it| fits(it.1));
        Some(match Vec::from_iter(fitting.map(|it| it.0))[..] {
            [None, ..] => About::Open(None),
            [place] => About::Open(place),
            _ => About::Other(width, height),
        })
    }

    fn at_place(&self, place: usize) -> About {
        About::Open(Some(place).filter(|&it| self.row[it].maze != Some(self.on_show)))
    }

    /// Notes a line such as `Answers: 99,1076,1763`, and returns whether it is one.
    fn note_row(&mut self, text: &str, names_maze: bool, number: usize) -> bool {
        let (label, list) = text.split_at(text.rfind([':', '=']).map_or(0, |it| it + 1));
        let is_list = listed_answers(list).is_some_and(|it| it.len() > 1);
        let sure = certainty(&pieces(label), names_maze).filter(|_| is_list);
        let Some(certainty) = sure else {
            return false;
        };
        let lines = Lines(number, number);
        let answers: Vec<_> = match Submission::parse(list, self.row.len()) {
            Ok(Submission::Sum(answer)) => vec![(self.about, answer)],
            Ok(Submission::Row(row)) => (0..).map(|it| self.at_place(it)).zip(row).collect(),
            Ok(Submission::Route) => Vec::new(),
            Err(refusal) => {
                self.problems.push(format!("Line {number}: {refusal}"));
                Vec::new()
            }
        };
        let mention = |(about, answer)| Mention {
            about,
            said: Said::Sum(answer),
            lines,
            certainty,
            wording: Vec::new(),
        };
        self.mentions.extend(answers.into_iter().map(mention));
        true
    }

    fn note_sums(&mut self, line: &[Piece], names_maze: bool, number: usize) {
        for (answer, certainty) in stated(line, names_maze) {
            let words = line.iter().filter(|it| matches!(it, Piece::Word(_)));
            self.mentions.push(Mention {
                about: self.about,
                said: Said::Sum(answer),
                lines: Lines(number, number),
                certainty,
                wording: words.take(20).cloned().collect(),
            });
        }
    }

    fn note_route(&mut self, route: Written, lines: Lines) {
        self.mentions.push(Mention {
            about: self.about,
            said: Said::Route(route),
            lines,
            certainty: Certainty::Coins,
            wording: Vec::new(),
        });
    }
}

/// A line such as `Step 2: (1,0) -> (2,0)` begins where the one before it ended.
fn joined(legs: Vec<Vec<Pair>>) -> Vec<Pair> {
    let mut route = Vec::new();
    for leg in legs {
        let is_repeated = leg.len() == 2 && route.last() == leg.first();
        route.extend(&leg[usize::from(is_repeated)..]);
    }
    route
}
