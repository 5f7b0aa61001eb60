use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use super::super::student::Student;
use super::*;
use crate::check::{Answer, unnoticed};
use crate::solve::solve;

const STUDENTS: u32 = 100;

fn recipe() -> Recipe {
    Recipe::new("correct horse", USUAL_SIZES).unwrap()
}

fn kit_of(roster: &str, recipe: &Recipe) -> Result<Vec<KitFile>, String> {
    let files = Roster::read(roster).and_then(|it| kit(&it, recipe, &mut |_| {}));
    files.map_err(|it| it.message)
}

fn row(student: &str) -> String {
    Answer::row(
        recipe()
            .mazes(&Student::new(student, "").identity())
            .map(|it| it.answer),
    )
}

fn students(roster: &str) -> String {
    Vec::from_iter(
        Roster::read(roster)
            .unwrap()
            .students
            .iter()
            .map(Student::to_string),
    )
    .join("|")
}

/// A teacher who kept only the secret would get other mazes if this changed.
#[test]
fn the_mazes_never_change() {
    let files = kit_of("Student 1\nÉlève, Deux\nStudent 3 (020233)", &recipe()).unwrap();
    let text = |index: usize| String::from_utf8(files[index].1.clone()).unwrap();
    assert_eq!(
        text(0),
        "student,folder,maze_11x11.txt,maze_31x31.txt,maze_101x101.txt\n\
         Student 1,Student_1,132,908,5687\n\
         \"Élève, Deux\",Élève_Deux,92,696,4927\n\
         Student 3 (020233),Student_3_020233,139,792,6195\n"
    );
    assert_eq!(
        text(2).replace('\n', "/"),
        "G9583344935/XX1X7XXXXX9/0X8X8X420X5/6XXXXX1XXX2/7X990995043/5X7XXXXXXXX/\
         3X5X173X709/4X1X3X8X5X0/8X0X4X92SX8/8X1XXXXXX61/77086181079/"
    );
    let mut hash = Sha256::new();
    for sizes in ["7", "9,15", "21,31", "51,201"] {
        let recipe = Recipe::new("ünïcode", sizes).unwrap();
        for identity in ["a", "b", "c", "d"] {
            recipe
                .mazes(identity)
                .for_each(|it| hash.update(it.maze.to_text()));
        }
    }
    assert_eq!(hash.finalize()[..8], [88, 55, 221, 129, 242, 144, 65, 28]);
}

#[test]
fn the_key_is_right_and_the_mazes_work_under_any_rules() {
    let recipe = Recipe::new("x", "7,9,11,21,41").unwrap();
    for own in (0..30).flat_map(|number| Vec::from_iter(recipe.mazes(&number.to_string()))) {
        assert_eq!(
            own.answer,
            Answer::of(solve(&own.maze, Rules::default()).unwrap().as_ref())
        );
        assert!(solve(&own.maze, Rules::FOUR).unwrap().is_some());
    }
}

#[test]
fn every_known_mistake_changes_an_answer() {
    for sizes in ["11,31", "21"] {
        let recipe = Recipe::new("x", sizes).unwrap();
        let unnoticed_by = |number: u32| {
            let mazes = Vec::from_iter(recipe.mazes(&number.to_string()).map(|it| it.maze));
            unnoticed(&Vec::from_iter(&mazes))
                .unwrap()
                .into_iter()
                .map(move |it| (number, it))
        };
        assert_eq!(
            Vec::from_iter((0..STUDENTS).flat_map(unnoticed_by)),
            [],
            "{sizes}"
        );
    }
}

#[test]
fn the_courses_mazes_get_a_warning() {
    let Mazes::Shared(mut mazes) = course_mazes() else {
        unreachable!()
    };
    mazes.pop();
    let warning = Mazes::Shared(mazes).warning().unwrap();
    assert!(
        warning.contains("no corner cutting") && !warning.contains("no diagonals"),
        "{warning}"
    );
}

#[test]
fn spellings_of_one_student_share_their_mazes() {
    let identity = |name, id| Student::new(name, id).identity();
    assert_eq!(
        identity("ÉLÈVE,  Deux", ""),
        identity("deux e\u{301}le\u{300}ve", "")
    );
    assert_eq!(identity("Student A (0231)", ""), identity("Anyone", "231"));
    for (one, other) in [
        ("Seán O'Neil", "Sean O’Neil"),
        ("Anne-Marie Roy", "Roy, Anne Marie"),
        ("Łukasz Groß", "LUKASZ GROSS"),
        ("12. Ana Ruiz", "• Ana Ruiz"),
    ] {
        assert_eq!(identity(one, ""), identity(other, ""));
    }
    assert_ne!(identity("राम", ""), identity("रमा", ""));
    assert_ne!(identity("", "12-34"), identity("", "34-12"));
    assert_ne!(identity("Team 1 seat 2", ""), identity("Team 2 seat 1", ""));
}

#[test]
fn rosters_are_read_as_teachers_keep_them() {
    assert_eq!(students("Student 1\n\nStudent 2\n"), "Student 1|Student 2");
    assert_eq!(
        students("Name\nA, Student\nB, Student"),
        "A, Student|B, Student"
    );
    assert_eq!(students("20231\n20232"), "20231|20232");
    assert_eq!(
        students("Student A,20231\nStudent A,20232"),
        "Student A (20231)|Student A (20232)"
    );
    assert_eq!(
        students("Student A\t1\nStudent A\t2"),
        "Student A (1)|Student A (2)"
    );
    assert_eq!(
        students("First name,Surname,ID number,Email address\nStudent,A,7,a@example.org"),
        "Student A (7)"
    );
    assert_eq!(
        students("No.;Name;Group\n1;Student A;2\n2;Student B;2"),
        "Student A|Student B"
    );
    assert_eq!(
        students("Student One\nStudent Two"),
        "Student One|Student Two"
    );
}

#[test]
fn a_rosters_clutter_is_no_part_of_anyone() {
    for roster in [
        "1. Ana Ruiz\n2) Bo Li",
        "1 Ana Ruiz\n- Bo Li",
        "Ana Ruiz,10B\nBo Li,10C",
        "10B\tAna Ruiz\n10B\tBo Li",
        "Class 10B\nAna Ruiz\nBo Li\n\nTotal: 2",
        "Student,Section\n  Points Possible,\nAna Ruiz,1\nBo Li,1",
    ] {
        assert_eq!(students(roster), "Ana Ruiz|Bo Li", "{roster}");
    }
    assert_eq!(students("Team 1\nTeam 2"), "Team 1|Team 2");
    assert_eq!(students("Bo Li,s1\nBo Li,s2"), "Bo Li (s1)|Bo Li (s2)");
}

#[test]
fn a_roster_is_told_from_a_sheet() {
    assert!(
        [
            "Student 1\nStudent 2",
            "Name,ID\nA,20231",
            "A\t20231\nB\t20232"
        ]
        .into_iter()
        .all(Roster::is_one)
    );
    assert!(
        ![
            "A: 99",
            "A\t99\nB\t98",
            "A 99 1076",
            "20231\t99\t\t",
            "A,\"99,1076\""
        ]
        .into_iter()
        .any(Roster::is_one)
    );
}

#[test]
fn two_students_with_one_name_or_one_row_are_refused() {
    let refusal = kit_of("Student A\nStudent B\nstudent  a", &recipe()).unwrap_err();
    assert!(
        refusal.starts_with("Lines 1 and 3") && refusal.contains("Add an id"),
        "{refusal}"
    );
    let roster: String = (0..200).map(|it| format!("Student {it}\n")).collect();
    assert!(
        kit_of(&roster, &Recipe::new("x", "7").unwrap())
            .unwrap_err()
            .contains("the same answers")
    );
}

#[test]
fn folders_are_safe_and_distinct() {
    let roster = format!(
        "../a\na/b\nA\\b\nCON\n..\n?\n=1+1\nÅ\n{0}1\n{0}2",
        "n".repeat(300)
    );
    let files = kit_of(&roster, &Recipe::new("x", "21,23").unwrap()).unwrap();
    let folders = Vec::from_iter(
        files[2..]
            .iter()
            .step_by(2)
            .map(|it| it.0.split('/').nth(1).unwrap()),
    );
    assert_eq!(
        folders[..8],
        [
            "a",
            "a_b",
            "A_b-2",
            "student_CON",
            "student",
            "student-2",
            "1_1",
            "Å"
        ]
    );
    assert_eq!(BTreeSet::from_iter(&folders).len(), 10);
    assert!(folders.iter().all(|it| it.len() <= 50));
}

#[test]
fn the_key_marks_itself_with_the_secret_alone() {
    let files = kit_of(
        "Name,ID\nStudent A,1\nStudent A,2\n=Student,\n\"B, Student\",x",
        &recipe(),
    )
    .unwrap();
    let key = str::from_utf8(&files[0].1).unwrap();
    assert_eq!(
        summary(&marked(key, &Mazes::Own(recipe(), None))),
        "- 3 3 3 3"
    );
    let other = marked(
        key,
        &Mazes::Own(Recipe::new("wrong horse", USUAL_SIZES).unwrap(), None),
    );
    assert!(other.notes[0].contains("Check that the secret"));
}

#[test]
fn students_are_found_by_name_or_by_id() {
    let by_name = format!("Name\tID\tRow\nStudent A\t20231\t{}", row("Student A"));
    assert_eq!(
        summary(&marked(&by_name, &Mazes::Own(recipe(), None))),
        "- 3"
    );
    let roster = Roster::read("Student A (20231)\nStudent B (2)\nStudent B (3)").ok();
    let sheet = format!(
        "a student: {0}\n20231: {0}\nStudnet A: {0}\nStudent B: {1}",
        row("20231"),
        row("2")
    );
    assert_eq!(
        summary(&marked(&sheet, &Mazes::Own(recipe(), roster))),
        "3 3 ! !"
    );
}

#[test]
fn a_name_and_an_id_must_fit_one_student() {
    let roster = Roster::read("Ana Ruiz (1)\nBo Li (2)\nCy Tan\nCy Tan (4)").ok();
    let rows = [
        ("1\tBo Li", "2"),
        ("1\tZoe Late", "1"),
        ("1\tRuiz, Ana", "1"),
        ("1\tAna", "1"),
        ("9\tBo Li", "2"),
        ("\tCy Tan", "4"),
        ("\tCy Tan", "Cy Tan"),
    ];
    let rows = rows.map(|(who, whose)| format!("{who}\t{}\n", row(whose)));
    let sheet = format!("ID\tName\tAnswer\n{}", rows.concat());
    let marks = marked(&sheet, &Mazes::Own(recipe(), roster));
    assert_eq!(summary(&marks), "- ! ! 3 3 3 ! 3");
    let reason = marks.students().next().unwrap().remark().unwrap();
    assert!(
        reason.starts_with("The name is that of Bo Li (2), but the id is that of Ana Ruiz (1).")
    );
}

#[test]
fn another_spelling_is_matched_if_it_fits_one_student() {
    let roster = "Jörg Müller\nSeán O'Neil\nAna María Ruiz\nBo An Li\nBo Yu Li";
    let rows = [
        ("Joerg Mueller", "Jörg Müller"),
        ("Sean O Neil", "Seán O'Neil"),
        ("Ana Ruiz", "Ana María Ruiz"),
        ("Bo Li", "Bo An Li"),
        ("Ana", "Ana María Ruiz"),
    ];
    let sheet = rows.map(|(who, whose)| format!("{who}: {}\n", row(whose)));
    let mazes = Mazes::Own(recipe(), Roster::read(roster).ok());
    assert_eq!(summary(&marked(&sheet.concat(), &mazes)), "3 3 3 ! !");
}

#[test]
fn a_row_for_another_students_mazes_is_pointed_out() {
    let sheet = format!("A: {}\nB:\nC: {}\nD: 1,2,3", row("B"), row("C"));
    let marks = marked(&sheet, &Mazes::Own(recipe(), None));
    let owners = Vec::from_iter(
        marks
            .students()
            .map(|it| it.same_as.as_ref().map(Student::to_string)),
    );
    assert_eq!(owners, [Some("B".to_owned()), None, None, None]);
}
