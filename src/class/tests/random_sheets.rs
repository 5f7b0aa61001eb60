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
}

struct Sheet {
    random: Random,
    fields: Vec<Field>,
    /// Which set of titles, if any.
    titles: Option<usize>,
    separator: char,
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
        }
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

    /// The text, and its summary.
    fn write(mut self) -> (String, String) {
        let (mut rows, mut marks) = (Vec::new(), Vec::new());
        if let Some(set) = self.titles {
            if self.random.below(5) == 0 {
                rows.extend([vec!["Mazes, week 4".to_owned()], Vec::new()]);
            }
            rows.push(self.fields.iter().map(|&it| Self::title(it, set)).collect());
            marks.resize(rows.len(), "-".to_owned());
        }
        let skill = 1 + self.random.below(8);
        for number in 1..=self.random.pick(&[1, 2, 3, 5, 12, 30]).unwrap() {
            if self.random.below(10) == 0 {
                rows.push(vec![
                    String::new();
                    self.fields.len() * self.random.below(2) as usize
                ]);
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
            marks.push(
                (0..3)
                    .filter(|&it| given[it] == Some(RIGHT[it]))
                    .count()
                    .to_string(),
            );
        }
        let quoted = |cell: &String| match cell.contains([self.separator, '"', '\n']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        };
        let line = |row: &Vec<String>| {
            Vec::from_iter(row.iter().map(quoted)).join(&self.separator.to_string()) + "\n"
        };
        (rows.iter().map(line).collect(), marks.join(" "))
    }
}

#[test]
fn a_random_sheet_gets_its_true_marks_or_a_question() {
    const SHEETS: u64 = 2000;
    let (mazes, mut asked, mut faults) = (course_mazes(), 0, Vec::new());
    for seed in 0..SHEETS {
        let (text, expected) = Sheet::new(seed).write();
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
