//! Holds a guessed layout against the right answers, and asks rather than risk a false mark.

use super::cell::{Given, Place, is_list, read_row};
use super::entries::Entry;
use super::guess::{Footing, Guess, Titling};
use super::layout::{Layout, Role, letter};
use super::table::Table;
use crate::check::Answer;
use crate::words::counted;

/// So many right answers in one column are no accident, and no one student's slip.
const CONVINCING: usize = 3;

/// A sum this many times below the right one is more likely a score, a group or a count of hours.
const FAR_BELOW: u64 = 10;

const WHICH: &str = "Which column is for which maze?";

/// The layout to go by, and what to ask before any mark is given. `rights` has each row's right
/// answers, or none for a row without a student.
pub(crate) fn weigh(
    guess: &Guess,
    table: &Table,
    places: &[Place],
    rights: &[Vec<Answer>],
) -> (Layout, Option<String>) {
    let evidence = Evidence {
        guess,
        table,
        places,
        rights,
        entries: guess.layout.entries(table, places),
    };
    let mut layout = guess.layout.clone();
    let question = match &guess.footing {
        Footing::OtherMaze(title) => {
            let names = Vec::from_iter(places.iter().map(|it| it.name.as_str())).join(", ");
            Some(format!(
                "The sheet has a column “{title}”, but the mazes are {names}. {WHICH}"
            ))
        }
        Footing::Open(columns) => evidence.choose_among(columns, &mut layout),
        Footing::Firm | Footing::Likely => (evidence.no_answers())
            .or_else(|| evidence.misplaced_answers())
            .or_else(|| evidence.unrelated_column())
            .or_else(|| evidence.sums_beside_key())
            .or_else(|| {
                let column = letter(guess.passed_over?);
                Some(format!(
                    "Column {column} has the title of answers, but is not read. {WHICH}"
                ))
            }),
    };
    let question = question.or_else(|| evidence.second_list(&layout));
    (layout, question)
}

struct Evidence<'a> {
    guess: &'a Guess,
    table: &'a Table,
    places: &'a [Place],
    rights: &'a [Vec<Answer>],
    /// As the guess reads them.
    entries: Vec<Option<Entry>>,
}

impl Evidence<'_> {
    /// Each student's cell in `column`, with their right answers.
    fn cells(&self, column: usize) -> impl Iterator<Item = (&str, &[Answer])> {
        let rows = self.table.rows.iter().zip(&self.entries).zip(self.rights);
        rows.filter(|((row, entry), rights)| {
            !row.is_typed && !rights.is_empty() && entry.as_ref().is_some_and(|it| !it.is_overlong)
        })
        .map(move |((row, _), rights)| (row.cell(column), &rights[..]))
    }

    /// How many cells of `column` are right for the maze in `place`.
    fn hits(&self, column: usize, place: usize) -> usize {
        let given = |cell| match is_list(cell) {
            true => read_row(cell, self.places).ok()?[place].answer(),
            false => Given::read(cell, self.places[place].ceiling()).answer(),
        };
        let is_hit = |&(cell, rights): &(_, &[Answer])| given(cell) == Some(rights[place]);
        self.cells(column).filter(is_hit).count()
    }

    /// The rows that give any answer, as the guess reads them, with their right answers.
    fn answered(&self) -> impl Iterator<Item = (&[Given], &[Answer])> {
        let rows = self.entries.iter().zip(self.rights);
        rows.filter_map(|(entry, rights)| {
            let row = entry.as_ref()?.answers.as_ref().ok()?;
            let has_answer = row.iter().any(|it| it.answer().is_some());
            (has_answer && !rights.is_empty()).then_some((&row[..], &rights[..]))
        })
    }

    /// How many of the answers read for the maze in `read_as` are right for that in `place`.
    fn read_hits(&self, read_as: usize, place: usize) -> usize {
        let is_hit =
            |(row, rights): &(&[Given], &[Answer])| row[read_as].answer() == Some(rights[place]);
        self.answered().filter(is_hit).count()
    }

    /// Gives each maze the one of `columns` that has its answers, and asks unless that is beyond doubt.
    fn choose_among(&self, columns: &[usize], layout: &mut Layout) -> Option<String> {
        let places = self.places.len();
        let sole_holder = |place| {
            let is_holder =
                |it: &&usize| !self.guess.serial.contains(it) && self.hits(**it, place) > 0;
            let mut holders = columns.iter().filter(is_holder);
            let holder = *holders.next()?;
            (holders.next().is_none() && self.hits(holder, place) >= CONVINCING).then_some(holder)
        };
        let holders: Option<Vec<usize>> = (0..places).map(sole_holder).collect();
        // With room for a second set of answers, columns without a wrong one may be the key.
        let may_be_key = |holders: &[usize]| {
            let is_flawless = |(place, &it)| self.hits(it, place) == self.cells(it).count();
            columns.len() >= 2 * places && holders.iter().enumerate().all(is_flawless)
        };
        if let Some(holders) = holders.filter(|it| it.is_sorted_by(|a, b| a < b) && !may_be_key(it))
        {
            for (place, column) in holders.into_iter().enumerate() {
                layout.assign(column, Role::Answer(place));
            }
            return None;
        }
        for place in 0..places {
            // The first and not the best, since a key stands after the answers.
            if let Some(&column) = columns.iter().find(|&&it| self.hits(it, place) > 0) {
                layout.assign(column, Role::Answer(place));
            }
        }
        let letters = Vec::from_iter(columns.iter().map(|&it| letter(it))).join(", ");
        let mazes = counted(places, "maze");
        Some(format!(
            "There are numbers in columns {letters}, for {mazes}. {WHICH}"
        ))
    }

    fn no_answers(&self) -> Option<String> {
        let Guess {
            layout, footing, ..
        } = self.guess;
        let has_digits = |column: usize| {
            let mut rows = self.table.rows.iter().skip(layout.heading_rows);
            rows.any(|it| it.cell(column).contains(char::is_numeric))
        };
        let mut ignored = (0..self.table.width()).filter(|&it| layout.role(it) == Role::Ignore);
        (self.answered().next().is_none() && *footing == Footing::Likely && ignored.any(has_digits))
            .then(|| "No answers were found. Which columns hold them?".to_owned())
    }

    /// Right answers in a column that is not read, or that is read for another maze.
    fn misplaced_answers(&self) -> Option<String> {
        let (guess, places) = (self.guess, 0..self.places.len());
        let own = Vec::from_iter(places.clone().map(|it| self.read_hits(it, it)));
        // Two that are right nowhere but in another's column are no slip, however small the class.
        let unanswered = places.clone().filter(|&it| own[it] == 0);
        let strays =
            unanswered.flat_map(|place| places.clone().map(move |it| self.read_hits(it, place)));
        let is_shuffled = !guess.layout.roles.contains(&Role::Row) && strays.sum::<usize>() > 1;
        let least = match guess.footing == Footing::Firm && !is_shuffled {
            true => CONVINCING,
            false => 1,
        };
        places.clone().find_map(|place| {
            let (own, name) = (own[place], &self.places[place].name);
            let by_chance = |it: usize| match guess.layout.role(it) != Role::Ignore
                || guess.serial.contains(&it)
            {
                true => own,
                false => 0,
            };
            let unused = (guess.spare.iter()).find(|&&it| self.hits(it, place) > by_chance(it));
            if let Some(&column) = unused {
                return Some(format!(
                    "Column {} is not read as answers, but holds right ones for {name}. {WHICH}",
                    letter(column)
                ));
            }
            let other =
                (places.clone()).find(|&it| self.read_hits(it, place) >= least.max(own + 1))?;
            Some(format!(
                "The answers read for {} fit {name} better. {WHICH}",
                self.places[other].name
            ))
        })
    }

    /// A column that is read as answers, though neither its title nor its cells speak for that.
    fn unrelated_column(&self) -> Option<String> {
        let Guess {
            layout, titling, ..
        } = self.guess;
        let has_hits = |place| self.read_hits(place, place) > 0;
        let has_any_hit = (0..self.places.len()).any(has_hits);
        self.answered().next()?;
        (0..layout.roles.len()).find_map(|column| {
            let is_doubtful = match (layout.role(column), titling) {
                (Role::Row, Titling::Unclear) => !has_any_hit,
                (Role::Answer(place), Titling::Unclear) => {
                    !has_hits(place) || self.is_other_quantity(place)
                }
                (Role::Answer(place), Titling::Absent) => {
                    has_any_hit && self.is_other_quantity(place)
                }
                _ => false,
            };
            is_doubtful.then(|| match column < self.table.width() {
                true => format!(
                    "Column {} may hold something other than answers. {WHICH}",
                    letter(column)
                ),
                false => format!(
                    "The sheet has too few columns for {}. {WHICH}",
                    counted(self.places.len(), "maze")
                ),
            })
        })
    }

    /// Whether all that is read for `place` is far too small, or the total of the row's other cells.
    fn is_other_quantity(&self, place: usize) -> bool {
        let is_other = |(row, rights): (&[Given], &[Answer])| {
            let (given, right) = (coins(row[place].answer())?, coins(Some(rights[place]))?);
            let total: u64 = row.iter().filter_map(|it| coins(it.answer())).sum();
            let is_any_right = rights.iter().any(|&it| row[place].answer() == Some(it));
            Some(!is_any_right && given * FAR_BELOW < right || 2 * given == total)
        };
        let mut verdicts = self.answered().filter_map(is_other).peekable();
        let has_wrong = self.read_hits(place, place) < self.answered().count();
        has_wrong && verdicts.peek().is_some() && verdicts.all(|it| it)
    }

    /// Numbers that could be answers, if wrong ones, beside what could be their key: a list, or
    /// columns without a fault.
    fn sums_beside_key(&self) -> Option<String> {
        let Guess {
            layout,
            spare,
            serial,
            ..
        } = self.guess;
        let could_be_answer = |(cell, rights): (&str, &[Answer])| {
            let is_near = |sum: u64| {
                let mut rights = rights.iter().filter_map(|&it| coins(Some(it)));
                rights.any(|right| right <= sum * FAR_BELOW && sum <= right * FAR_BELOW)
            };
            coins(Given::read(cell, u32::MAX).answer()).is_some_and(is_near)
        };
        let has_sums = |it: &&usize| {
            layout.role(**it) != Role::Id
                && !serial.contains(it)
                && self.cells(**it).any(could_be_answer)
        };
        let answered = self.answered().count();
        let is_flawless = |place| answered > 0 && self.read_hits(place, place) == answered;
        let may_be_key =
            layout.roles.contains(&Role::Row) || (0..self.places.len()).all(is_flawless);
        let column = letter(*spare.iter().find(has_sums).filter(|_| may_be_key)?);
        Some(format!(
            "Column {column} is not read, but may hold answers too. {WHICH}"
        ))
    }

    /// Whole rows of answers in a column that is not read: a key, or another attempt.
    fn second_list(&self, layout: &Layout) -> Option<String> {
        let has_lists = |&column: &usize| {
            // Under a title such as `Score`, `88,5` is no row.
            let least = match self.guess.spare.contains(&column) {
                true => 1,
                false => self.places.len(),
            };
            let is_row = |(cell, rights): (&str, &[Answer])| {
                let row = read_row(cell, self.places).unwrap_or_default();
                let answers = row.iter().filter_map(Given::answer);
                let is_clean = !row.iter().any(|it| matches!(it, Given::Unreadable(_)));
                is_clean && answers.count() >= least
                    || row
                        .iter()
                        .zip(rights)
                        .any(|(given, it)| given.answer() == Some(*it))
            };
            self.cells(column).filter(|it| is_list(it.0)).any(is_row)
        };
        let mut ignored = (0..self.table.width()).filter(|&it| layout.role(it) == Role::Ignore);
        Some(format!(
            "Column {} holds rows of answers too, but is not read. Which answers are to be marked?",
            letter(ignored.find(has_lists)?)
        ))
    }
}

fn coins(answer: Option<Answer>) -> Option<u64> {
    match answer? {
        Answer::Coins(sum) => Some(u64::from(sum)),
        Answer::NoRoute | Answer::Error => None,
    }
}
