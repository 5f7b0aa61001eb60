//! Sheets whose true marks are known, in random layouts.

use super::*;
use crate::random::Random;

const RIGHT: [u32; 3] = [99, 1076, 1763];

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Serial,
    Time,
    Name,
    Last,
    First,
    Id,
    Mail,
    Group,
    Answer(usize),
    Row,
    Spacer,
    Score,
    Comment,
    /// The right answer to one maze, and to all.
    Key(usize),
    KeyRow,
    /// Some students' second row of answers.
    Retry,
    Total,
    Hours,
}

/// What makes a sheet hard to read.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Trap {
    Keys,
    KeyRow,
    Retry,
    /// In place of the last maze's answers.
    Total,
    Hours,
    /// The mazes' order, under titles that do not give it.
    Reversed,
    /// Rows that are no students.
    Labels,
    /// A name with a comma and no quotes.
    Comma,
}

struct Sheet {
    random: Random,
    fields: Vec<Field>,
    /// Which set of titles, if any.
    titles: Option<usize>,
    separator: char,
    trap: Option<Trap>,
}

impl Sheet {
    fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let titles = random
            .pick(&[None, None, Some(0), Some(1), Some(2), Some(3)])
            .unwrap();
        let people: [&[Field]; 6] = [
            &[Field::Name],
            &[Field::Id],
            &[Field::Last, Field::First],
            &[Field::Last, Field::First, Field::Id],
            &[Field::Id, Field::Name],
            &[Field::Mail, Field::Name],
        ];
        let mut answers = [0, 1, 2].map(Field::Answer).to_vec();
        match random.below(4) {
            0 => answers = vec![Field::Row],
            // Only titles can say that the order is another.
            1 if titles.is_some_and(|it| it < 3) => answers.rotate_left(1),
            _ => {}
        }
        let people = random.pick(&people).unwrap();
        let mut some = |fields: &[Field]| {
            Vec::from_iter(fields.iter().copied().filter(|_| random.below(6) == 0))
        };
        let before = some(&[Field::Serial, Field::Time]);
        let between = some(&[Field::Group, Field::Spacer]);
        let after = some(&[Field::Score, Field::Spacer, Field::Comment]);
        Self {
            fields: [&before, people, &between, &answers, &after].concat(),
            titles,
            separator: random.pick(&['\t', '\t', ',', ';']).unwrap(),
            random,
            trap: None,
        }
    }

    /// `None` if this sheet cannot have the trap.
    fn with(mut self, trap: Trap) -> Option<Self> {
        let is_answers = |it: &Field| matches!(it, Field::Answer(_) | Field::Row);
        let first = self.fields.iter().position(is_answers)?;
        let end = self.fields.iter().rposition(is_answers)? + 1;
        let at = self.random.pick(&[first, end, end])?;
        let last_maze = self.fields.iter().position(|&it| it == Field::Answer(2));
        match trap {
            Trap::Keys => drop(self.fields.splice(at..at, [0, 1, 2].map(Field::Key))),
            Trap::KeyRow => self.fields.insert(at, Field::KeyRow),
            Trap::Retry => self.fields.insert(end, Field::Retry),
            Trap::Total => self.fields[last_maze?] = Field::Total,
            Trap::Hours => self.fields[last_maze?] = Field::Hours,
            Trap::Reversed if self.titles == Some(3) => self.fields[first..end].reverse(),
            Trap::Labels if self.titles.is_some() => {}
            Trap::Comma if self.titles.is_some() && self.fields.contains(&Field::Name) => {
                self.separator = ',';
            }
            Trap::Reversed | Trap::Labels | Trap::Comma => return None,
        }
        self.trap = Some(trap);
        Some(self)
    }

    fn title(field: Field, set: usize) -> String {
        let side = |place: usize| [11, 31, 101][place];
        let titles = match field {
            Field::Answer(place) => {
                let side = side(place);
                return [
                    format!("Maze {side}x{side}"),
                    side.to_string(),
                    format!("Q{}", place + 1),
                    format!("Teil {}", ["A", "B", "C"][place]),
                ][set]
                    .clone();
            }
            Field::Key(place) => {
                let title = ["Correct answer", "Expected", "Key", "Soll"][set];
                return format!("{title} {}", place + 1);
            }
            Field::KeyRow => ["Correct answer", "Expected", "Key", "Soll"],
            Field::Retry => ["Resubmission", "Last try", "Attempt 2", "Nachtrag"],
            Field::Total => ["Total", "Sum", "Total coins", "Summe"],
            Field::Hours => ["Hours spent", "Hours", "Effort", "Stunden"],
            Field::Serial => ["No.", "#", "", "Lfd"],
            Field::Time => ["Timestamp", "Date", "Submitted", "Zeit"],
            Field::Name => ["Name", "Student", "Full name", "Teilnehmer"],
            Field::Last => ["Last", "Surname", "Last name", "Familie"],
            Field::First => ["First", "Given name", "First name", "Rufname"],
            Field::Id => ["ID", "Student number", "Student ID", "Kennung"],
            Field::Mail => ["Email Address", "E-mail", "Email", "Adresse"],
            Field::Group => ["Group", "Section", "Team", "Kurs"],
            Field::Row => [
                "Answer",
                "Your coin sums, in the order 11, 31, 101",
                "Response 1",
                "Lösung",
            ],
            Field::Spacer => [""; 4],
            Field::Score => ["Mark", "Score", "Points (3)", "Punkte"],
            Field::Comment => ["Comment", "Notes", "Feedback", "Bemerkung"],
        };
        titles[set].to_owned()
    }

    fn pick(&mut self, options: &[&str]) -> String {
        self.random.pick(options).unwrap().to_owned()
    }

    fn cell(&mut self, field: Field, number: u32, given: [Option<u32>; 3]) -> String {
        let letter = char::from(b'A' + (number % 26) as u8);
        match field {
            Field::Serial => number.to_string(),
            Field::Time => format!("2026/12/01 10:{number:02}:07"),
            Field::Name => self.pick(&[
                &format!("Student {letter}"),
                &format!("Student {number}"),
                &format!("{letter}, Student"),
            ]),
            Field::Last => self.pick(&["Student", "Pupil-Two", "O'Student"]),
            Field::First => letter.to_string(),
            Field::Id => (20230 + 7 * number).to_string(),
            Field::Mail => format!("s{number}@example.org"),
            Field::Group => (1 + self.random.below(4)).to_string(),
            Field::Answer(place) => match given[place] {
                None => self.pick(&["", "", "", "-", "n/a", "?", "ill"]),
                Some(sum) => {
                    let (plain, grouped) = (sum.to_string(), crate::words::grouped(sum));
                    self.pick(&[
                        &plain,
                        &plain,
                        &plain,
                        &grouped,
                        &format!("{sum}.0"),
                        &format!("{sum} coins"),
                    ])
                }
            },
            Field::Row => given
                .map(|it| it.map_or("-".to_owned(), |it| it.to_string()))
                .join(&self.pick(&[",", ", ", " ", "; "])),
            Field::Key(place) => RIGHT[place].to_string(),
            Field::KeyRow => "99,1076,1763".to_owned(),
            Field::Retry if number == 1 => self.pick(&["99,1076,1763", "98, 1075, 1762"]),
            Field::Retry => self.pick(&["", "", "99,1076,1763"]),
            Field::Total => given[..2].iter().flatten().sum::<u32>().to_string(),
            Field::Hours => (1 + self.random.below(12)).to_string(),
            Field::Spacer => String::new(),
            Field::Score => self.random.below(4).to_string(),
            Field::Comment => self.pick(&[
                "",
                "",
                "late by 2 days",
                "said \"hi\"; left",
                "see: mail",
                "two\nlines",
            ]),
        }
    }

    /// A row that sums up the class, or heads a part of it.
    fn label(&mut self, number: u32) -> Vec<String> {
        let label = self.pick(&["Average", "Points Possible", "Key", "Group 2"]);
        let is_name = |it: &Field| matches!(it, Field::Name | Field::Last | Field::Id);
        let name = self.fields.iter().position(is_name);
        let fields = self.fields.clone();
        let cell = |(column, field)| match field {
            _ if Some(column) == name => label.clone(),
            Field::Answer(_) if label != "Group 2" => self.cell(field, number, RIGHT.map(Some)),
            _ => String::new(),
        };
        fields.into_iter().enumerate().map(cell).collect()
    }

    /// The text, its summary, and whether anyone answered.
    fn write(mut self) -> (String, String, bool) {
        let (mut rows, mut marks) = (Vec::new(), Vec::new());
        if let Some(set) = self.titles {
            if self.random.below(5) == 0 {
                rows.extend([vec!["Mazes, week 4".to_owned()], Vec::new()]);
            }
            rows.push(self.fields.iter().map(|&it| Self::title(it, set)).collect());
            marks.resize(rows.len(), "-".to_owned());
        }
        let mut has_answers = false;
        let skill = 1 + self.random.below(8);
        for number in 1..=self.random.pick(&[1, 2, 3, 5, 12, 30]).unwrap() {
            if self.random.below(10) == 0 {
                rows.push(vec![
                    String::new();
                    self.fields.len() * self.random.below(2) as usize
                ]);
                marks.push("-".to_owned());
            }
            if self.trap == Some(Trap::Labels) && self.random.below(4) == 0 {
                rows.push(self.label(number));
                marks.push("-".to_owned());
            }
            let is_absent = self.random.below(8) == 0;
            let given = RIGHT.map(|right| match self.random.below(10) {
                _ if is_absent => None,
                luck if luck < skill => Some(right),
                9 => None,
                _ => Some(right + 1 + self.random.below(600)),
            });
            rows.push(
                self.fields
                    .clone()
                    .into_iter()
                    .map(|it| self.cell(it, number, given))
                    .collect(),
            );
            has_answers |= given.iter().any(Option::is_some);
            let is_given =
                |it| self.fields.contains(&Field::Row) || self.fields.contains(&Field::Answer(it));
            let right = (0..3).filter(|&it| is_given(it) && given[it] == Some(RIGHT[it]));
            marks.push(right.count().to_string());
            if self.trap == Some(Trap::Comma) && number == 3 {
                let name = self
                    .fields
                    .iter()
                    .position(|&it| it == Field::Name)
                    .unwrap();
                let halves = ["Li", " Ed"].map(str::to_owned);
                rows.last_mut().unwrap().splice(name..=name, halves);
            }
        }
        let quoted = |cell: &String| match cell.contains([self.separator, '"', '\n']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        };
        let line = |row: &Vec<String>| {
            Vec::from_iter(row.iter().map(quoted)).join(&self.separator.to_string()) + "\n"
        };
        (
            rows.iter().map(line).collect(),
            marks.join(" "),
            has_answers,
        )
    }
}

#[test]
fn a_random_sheet_gets_its_true_marks_or_a_question() {
    const SHEETS: u64 = 2000;
    let (mazes, mut asked, mut faults) = (course_mazes(), 0, Vec::new());
    for seed in 0..SHEETS {
        let (text, expected, _) = Sheet::new(seed).write();
        let marks = mark(&text, &mazes, None, &mut |_| {});
        let found = marks.as_ref().map_or_else(|it| it.to_string(), summary);
        asked += u64::from(found == "ask");
        if found != expected && found != "ask" {
            faults.push(format!(
                "seed {seed}: {found}, not {expected}; {:?}\n{text}",
                marks.map(|it| it.layout)
            ));
        }
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} false, {asked} asked:\n{}",
        faults.len(),
        faults[..faults.len().min(25)].join("\n")
    );
    assert!(asked < SHEETS / 8, "{asked} questions");
}

#[test]
fn no_trap_gives_a_false_mark() {
    use Trap::*;
    let (mazes, mut faults) = (course_mazes(), Vec::new());
    for trap in [Keys, KeyRow, Retry, Total, Hours, Reversed, Labels, Comma] {
        for sheet in (0..400).filter_map(|seed| Sheet::new(seed).with(trap)) {
            let (text, expected, has_answers) = sheet.write();
            let marks = marked(&text, &mazes);
            let found = summary(&marks);
            let is_true = |(found, expected)| found == expected || (found == "!" && trap == Comma);
            let are_true = found.len() == expected.len()
                && found.split(' ').zip(expected.split(' ')).all(is_true);
            let has_marks = found.contains(['1', '2', '3']);
            let is_sound = match trap {
                _ if found == "ask" => true,
                // Beside nothing but empty cells, nothing tells a key from the answers.
                Keys | KeyRow | Retry if !has_answers => true,
                KeyRow | Retry => false,
                // Two right answers are not 2 of 3 if the third maze has no column.
                Total | Hours => are_true && (marks.asked().count() == 2 || !has_marks),
                Keys | Reversed | Labels | Comma => are_true,
            };
            if !is_sound {
                faults.push(format!(
                    "{trap:?}: {found}, not {expected}; {:?}\n{text}",
                    marks.layout
                ));
            }
        }
    }
    faults.sort_by_key(String::len);
    let shortest = faults[..faults.len().min(100)].join("\n");
    assert!(faults.is_empty(), "{} false:\n{shortest}", faults.len());
}

#[test]
fn any_text_keeps_its_lines() {
    let pieces = [
        "A", "99", "1,076", "\"", "\"", ",", ";", "\t", "\n", "\n", ":", " ", "é", "x", "|",
        "Name", "(",
    ];
    let (mazes, random) = (course_mazes(), &mut Random::new(1));
    for _ in 0..1500 {
        let text: String = (0..random.below(30))
            .filter_map(|_| random.pick(&pieces))
            .collect();
        let _ = Roster::read(&text);
        if let Ok(marks) = mark(&text, &mazes, None, &mut |_| {}) {
            let breaks = marks.table.rows.iter().map(|it| it.line as usize);
            assert!(breaks.is_sorted_by(|a, b| a < b), "{text:?}");
            assert!(
                text.contains('"') || marks.table.rows.len() == text.lines().count(),
                "{text:?}"
            );
        }
    }
}
