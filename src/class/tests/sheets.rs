use super::*;
use crate::check::Answer;
use crate::text::decode;

/// `⇥` is a tab.
fn assert_marks(cases: &[(&str, &str)]) {
    let mazes = course_mazes();
    let found = |&(text, expected): &(&str, &str)| {
        let marks = marked(&text.replace('⇥', "\t"), &mazes);
        let found = summary(&marks);
        (found != expected)
            .then(|| format!("{text:?}: {found}, not {expected}; {:?}", marks.layout))
    };
    let faults: Vec<String> = cases.iter().filter_map(found).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn names(text: &str) -> Vec<String> {
    marked(text, &course_mazes())
        .students()
        .map(Mark::name)
        .collect()
}

#[test]
fn the_sample_sheets_get_their_marks() {
    let read = |name: &str| std::fs::read(format!("tests/class/{name}")).unwrap();
    let expected = String::from_utf8(read("expected.tsv")).unwrap();
    let cases: Vec<_> = expected
        .lines()
        .skip(1)
        .filter_map(|it| it.split_once('\t'))
        .collect();
    assert_eq!(cases.len(), 6);
    for (name, marks) in cases {
        let bytes = read(name);
        assert_eq!(
            summary(&marked(&decode(&bytes).unwrap().text, &course_mazes())),
            marks,
            "{name}"
        );
    }
}

#[test]
fn an_empty_cell_keeps_its_place() {
    assert_marks(&[
        ("A⇥99⇥⇥", "1"),
        ("A⇥⇥⇥99", "0"),
        ("A: 99", "1"),
        ("A⇥99⇥⇥\nB⇥⇥⇥99\nC: 99", "1 0 1"),
        ("20232⇥99⇥1076⇥", "2"),
        ("20232⇥99⇥1076", "2"),
        ("A: 99,,1763\nB: ,1076\nC: -, n/a, 1763\nD:", "2 1 1 0"),
        ("A,,,1763\nB,99,,", "1 1"),
        ("A⇥99⇥1076⇥1763\nB⇥99\nC", "3 1 0"),
    ]);
}

#[test]
fn numbers_are_read_as_spreadsheets_show_them() {
    assert_marks(&[
        ("A⇥99⇥1,076⇥1,763", "3"),
        ("A;99,0;1.076,00;1.763", "3"),
        ("A⇥99.000⇥1\u{202f}076⇥1'763", "3"),
        ("A⇥99 coins⇥Coins: 1076⇥１７６３", "3"),
        ("A⇥99.5⇥10.76⇥17,63", "0"),
        (
            "A: 99, 1,076, 1,763\nB: [99; 1076; 1763]\nC: 99 coins, 1076 coins and 1763 coins.",
            "3 3 3",
        ),
        (
            "A: 99,1076,1763 (late)\nB: 99,oops,1763\nC: did not finish",
            "3 2 0",
        ),
    ]);
    let marks = marked("A\t-\toops\t1763.0", &course_mazes());
    let given = Vec::from_iter(
        marks
            .students()
            .flat_map(|it| &it.answers)
            .map(|it| it.given.clone()),
    );
    let unreadable = Given::Unreadable("oops".to_owned());
    assert_eq!(
        given,
        [
            Given::Absent,
            unreadable,
            Given::Answer(Answer::Coins(1763))
        ]
    );
}

#[test]
fn a_row_whose_answers_cannot_be_placed_gets_no_mark() {
    assert_marks(&[
        ("A: 5,99,1076,1763", "!"),
        ("A: 99,1,076", "!"),
        ("A: 99-1076-1763\nB: 99/1076/1763", "! 3"),
        ("A: 31x31 1076, 11x11 99", "!"),
        (
            "A,99,1076,1763\nB,99,1,076,1,763\nC,99,1076,1763\nDoe, D,99,1076,1763\nE,1,2,3",
            "3 ! 3 ! 0",
        ),
    ]);
    let marks = marked("A: 5,99,1076,1763", &course_mazes());
    assert_eq!(
        marks.students().next().unwrap().remark().unwrap(),
        "Too many answers: 4 for 3 mazes."
    );
}

#[test]
fn titles_are_found_and_followed() {
    assert_marks(&[
        ("Name⇥11⇥31⇥101\nA⇥99⇥1076⇥1763", "- 3"),
        ("Student⇥1⇥2⇥3\nA⇥99⇥1076⇥1763", "- 3"),
        ("Wer;101x101;11x11;31x31\nA;1763;99;1076", "- 3"),
        ("Name,Q2,Q1,Q3\nA,1076,99,1763", "- 3"),
        ("Week 4\n\nName⇥A⇥B⇥C⇥Mark\nA⇥99⇥1076⇥⇥2", "- - - 2"),
        (
            "Name,Moves 11x11,Coins 11x11,Moves 31x31,Coins 31x31,Moves 101x101,Coins 101x101\nA,28,99,227,1076,369,1763",
            "- 3",
        ),
        ("Name,Answer\nA,99,1076,1763\nB,99,1076", "- 3 2"),
        ("sep=;\nName;Answer\nA;99,1076,1763", "- 3"),
        ("Student⇥A⇥⇥⇥\nStudent⇥B⇥99⇥1076⇥1763", "0 3"),
        ("A⇥ill⇥ill⇥ill\nB⇥99⇥1076⇥1763", "0 3"),
        ("A⇥1⇥2⇥3\nB⇥99⇥1076⇥1763", "0 3"),
        ("Name⇥A⇥B⇥C\nA⇥99⇥⇥\nName⇥A⇥B⇥C\nB⇥99⇥1076⇥", "- 1 - 2"),
    ]);
    let marks = marked("Name,31x31,11x11\nA,1076,99", &course_mazes());
    assert_eq!(
        (summary(&marks).as_str(), marks.asked().count()),
        ("- 2", 2)
    );
}

#[test]
fn a_class_is_marked_however_it_was_typed() {
    assert_marks(&[
        ("Student A 99 1076 1763\nStudent B 99 1078 1763", "3 2"),
        ("Student 1 99 1076 1763\nStudent 2 99 1078 1763", "3 2"),
        ("Student A 99,1076,1763\nStudent B 99, 1078, 1763", "3 2"),
        ("Student 1,99,1076,1763\nStudent 2,99,1078,1763", "3 2"),
        ("Student 1:99,1076,1763\nDoe, B: 99", "3 1"),
        ("99,1076,1763\n99,1078,1763", "3 2"),
        ("1⇥99,1076,1763\n2⇥99,1078,1763", "3 2"),
        ("A,99;1076;1763\nB,99;1078;1763", "3 2"),
        (
            "| Name | A | B | C |\n|---|---|---|---|\n| A | 99 | 1076 | 1 |",
            "- - 2",
        ),
        ("A⇥99,1076,1763⇥⇥\nB⇥99⇥1076⇥1", "3 2"),
    ]);
    assert_eq!(
        names("Last\tFirst\tID\tRow\nDoe\tB\t20231\t99,1,2"),
        ["Doe B (20231)"]
    );
    assert_eq!(
        names("Student 1 99 1076 1763\nStudent 2 99 1 2"),
        ["Student 1", "Student 2"]
    );
}

#[test]
fn no_line_is_lost_to_quotes_or_blanks() {
    assert_marks(&[
        ("\n\nA⇥99⇥1076⇥1763\n\n\nB⇥99⇥⇥\n\n", "- - 3 - - 1 -"),
        ("\"A⇥99⇥1076⇥1763\nB⇥99⇥⇥\n\"C\"⇥99⇥1076⇥", "3 1 2"),
        ("A,99,1076,1763,\"late\nB,99,,,\nC,99,1076,,\"ok\"", "3 1 2"),
    ]);
    let marks = marked(
        "Name,Answer,Comment\nA,99,\"two\n\nlines\"\n\nB,\"99,1076\",",
        &course_mazes(),
    );
    assert_eq!(Vec::from_iter(marks.students().map(|it| it.line)), [2, 6]);
    assert_eq!(marks.column(), "Mark\n1\n\n2\n");
}

#[test]
fn a_doubtful_column_is_asked_about_and_the_reply_is_followed() {
    assert_marks(&[
        ("A⇥5⇥99⇥1076⇥1763", "ask"),
        ("A⇥1076⇥1763", "ask"),
        ("Name,Score\nA,99", "ask"),
        ("Name,Teil\nA,99-1076-1763", "ask"),
        ("A⇥⇥99⇥1076⇥", "ask"),
        ("A: 1076\nB: 1076\nC: 1076", "ask"),
        ("A⇥1763⇥1076⇥99\nB⇥1763⇥1076⇥99\nC⇥1763⇥1076⇥99", "ask"),
        ("Name⇥7x7⇥11x11⇥31x31\nA⇥33⇥99⇥1076", "ask"),
        (
            "A⇥5⇥99⇥1076⇥1763\nB⇥4⇥99⇥1076⇥1763\nC⇥5⇥99⇥1076⇥1763",
            "3 3 3",
        ),
    ]);
    let (text, mazes) = ("A\t5\t99\t1076\t1763", course_mazes());
    let mut layout = marked(text, &mazes).layout;
    (0..3).for_each(|place| layout.assign(2 + place, Role::Answer(place)));
    assert_eq!(
        summary(&mark(text, &mazes, Some(layout), &mut |_| {}).unwrap()),
        "3"
    );
}

#[test]
fn a_key_or_a_second_attempt_is_never_marked_unasked() {
    let sheet = |titles: &str| {
        format!(
            "Name⇥{titles}\nA⇥99,1076,1763⇥99,1076,1763\nB⇥99,1,1⇥99,1076,1763\nC⇥⇥99,1076,1763"
        )
    };
    for titles in [
        "Answer⇥Correct answer",
        "Answer⇥Key",
        "Meins⇥Soll",
        "First try⇥Resubmission",
    ] {
        let text = sheet(titles).replace('⇥', "\t");
        let Marks {
            question, layout, ..
        } = marked(&text, &course_mazes());
        assert!(question.is_some(), "{titles}");
        assert_eq!(
            layout.roles,
            [Role::Name, Role::Row, Role::Ignore],
            "{titles}"
        );
    }
    assert_marks(&[
        ("Name⇥Answer⇥Second attempt\nA⇥99,1076,1763⇥1,2,3", "ask"),
        ("Name⇥Answer⇥Soll\nA⇥⇥99,1076,1763\nB⇥⇥99,1076,1763", "ask"),
        (
            "Name⇥Q1⇥Q2⇥Q3⇥Again\nA⇥99⇥1076⇥1763⇥\nB⇥99⇥1⇥1⇥99,1076,1763",
            "ask",
        ),
        (
            "Name⇥Q1⇥Q2⇥Q3⇥Redo\nA⇥99⇥1076⇥1763⇥\nB⇥99⇥1076⇥1⇥1763",
            "ask",
        ),
        (&"A⇥191⇥1616⇥2480⇥99⇥1076⇥1763\n".repeat(3), "ask"),
        (
            "Name⇥Q1⇥Expected 1⇥Q2⇥Expected 2⇥Q3⇥Expected 3\nA⇥99⇥99⇥1⇥1076⇥⇥1763",
            "- 1",
        ),
        ("Name⇥Answer⇥Score\nA⇥99,1076,1⇥66,7", "- 2"),
        ("Name⇥First⇥Second⇥Third\nA⇥99⇥1076⇥1763", "- 3"),
    ]);
}

#[test]
fn a_column_of_something_else_is_not_marked_unasked() {
    assert_marks(&[
        ("Name,Q1,Q2,Total\nA,99,1076,1175\nB,99,1000,1099", "ask"),
        (
            "Name,Small,Medium,Hours spent\nA,99,1076,3\nB,99,1076,5",
            "ask",
        ),
        (
            "Name,Large,Medium,Small\nA,1763,1076,99\nB,1763,5,99",
            "ask",
        ),
        ("Name,Small,Medium,Large\nA,99,1076,1763\nB,99,5,1", "- 3 1"),
        ("Name,Q1,Q2\nA,99,1076", "ask"),
        ("Name,Hours\nA,3\nB,5", "ask"),
        ("A,99,1076,1175\nB,99,1000,1099", "ask"),
        ("A,99,1076,3\nB,99,1076,5", "ask"),
        ("A,1763,1076,99", "ask"),
    ]);
}

#[test]
fn a_row_that_a_comma_has_shifted_gets_no_mark() {
    let sheet = |row: &str| format!("Name,Q1,Q2,Q3\nA,99,1076,1763\nB,99,1076,1\n{row}");
    assert_marks(&[
        (&sheet("Li, Ed,99,1076,"), "- 3 2 !"),
        (&sheet("Li, Ed,99,1076"), "- 3 2 !"),
        (&sheet("C,99,1,076,"), "- 3 2 !"),
        (&sheet("C,99,1076,1763,"), "- 3 2 3"),
        (&sheet("C,99,1076,1,late"), "- 3 2 2"),
        ("Name,Q1,Q2,Q3\nA,99,1076,1,\nB,99,1,1,", "- 2 1"),
        (
            "Name,Answer\nA,\"99,1076,1\"\nLi, Ed,\"99,1076,1763\"",
            "- 2 !",
        ),
    ]);
}

#[test]
fn rows_that_are_no_students_keep_their_lines_and_get_no_mark() {
    let text = "Name\t11\t31\t101\n  Points Possible\t1\t1\t1\nMax\t99\t1076\t1763\nGroup 2\t\t\t\n\
                Min\t\t\t\nAverage\t99\t538.5\t1763";
    let marks = marked(text, &course_mazes());
    assert_eq!(marks.column(), "Mark\n\n3\n\n0\n\n");
    assert_eq!(
        marks.notes,
        [
            "Left out, as no student: “Points Possible” on line 2, “Group 2” on line 4, “Average” on line 6."
        ]
    );
    assert_marks(&[
        ("Group 1⇥99⇥1076⇥1763\nGroup 2⇥⇥⇥", "3 0"),
        ("Name⇥ID⇥Answer\nKey⇥7⇥99,1076,1763", "- 3"),
    ]);
}

#[test]
fn numbers_that_are_left_out_are_pointed_out() {
    let marks = marked(
        "Name,11x11,31x31,101x101,201x201\nA,99,1076,1763,5",
        &course_mazes(),
    );
    assert_eq!(marks.notes, ["Column E holds numbers, but is not marked."]);
}

#[test]
fn each_student_gets_their_likely_mistake() {
    let mazes = course_mazes();
    let mut marks = marked("A: 191,1616\nB: 191,1616\nC: 28,227\nD: 99,1076", &mazes);
    explain(&mut marks, &mazes, &mut |_| {}).unwrap();
    let likely = Vec::from_iter(marks.students().map(|it| it.likely_ids().join(" ")));
    assert_eq!(likely, ["no-diagonals", "no-diagonals", "counts-moves", ""]);
}

#[test]
fn no_cell_of_the_csv_is_a_formula() {
    let marks = marked(
        "=1+1\t99\t@x\t1763\n\nB;=2\t99\t1076\t1763",
        &course_mazes(),
    );
    let csv = String::from_utf8(to_csv(marks.cells(), Dialect::Semicolons)).unwrap();
    let lines: Vec<&str> = csv.lines().skip(1).collect();
    assert_eq!(
        lines,
        [
            "1;'=1+1;2;3;99;'@x;1763;;Cannot read “@x”.",
            ";;;;;;;;",
            "3;\"B;'=2\";3;3;99;1076;1763;;"
        ]
    );
}

#[test]
fn past_a_limit_nothing_is_marked_and_the_limit_is_named() {
    let refusal = |text: String| {
        mark(&text, &course_mazes(), None, &mut |_| {})
            .unwrap_err()
            .message
    };
    assert!(refusal("A: 1\n".repeat(100_001)).contains("100,000 lines"));
    assert!(refusal("1".repeat(17 << 20)).contains("16 MB"));
    assert!(refusal("1\t".repeat(600)).contains("500 cells"));
    assert!(refusal(" \n".to_owned()).contains("no students"));
}
