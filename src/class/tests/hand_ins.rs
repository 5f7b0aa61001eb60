use super::super::student::Student;
use super::*;
use crate::archive;
use crate::check::program::Program;
use crate::open::main_file;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    archive::write(files.iter().copied())
}

/// Each student with their files, the one to run first.
fn sorted(files: &[(&str, &[u8])]) -> Vec<String> {
    let describe = |it: HandIn| match it.program {
        Ok(program) => format!(
            "{}: {} of {}",
            it.student,
            program.main,
            program.files.len()
        ),
        Err(reason) => format!("{}: {reason}", it.student),
    };
    let handed = Handed::unpack("export.zip", &zip(files)).unwrap();
    hand_ins(handed).into_iter().map(describe).collect()
}

#[test]
fn moodle_gives_each_student_a_folder() {
    let own = zip(&[
        ("hw/run.py", b"import grid"),
        ("hw/grid.py", b""),
        ("__MACOSX/hw/._run.py", b""),
    ]);
    let found = sorted(&[
        ("Student A_101_assignsubmission_file_/hw.zip", &own),
        (
            "Student A_101_assignsubmission_onlinetext_/onlinetext.html",
            b"",
        ),
        ("Student A_102_assignsubmission_file/a.py", b""),
        ("Student B_103_assignsubmission_file/report.pdf", b""),
        ("Student C_104_assignsubmission_file_hw.zip", b"cut off"),
    ]);
    assert_eq!(
        found[..3],
        [
            "Student A: run.py of 2",
            "Student A: a.py of 1",
            "Student B: There is no Python file in it."
        ]
    );
    assert!(
        found[3].starts_with("Student C: hw.zip: The zip is damaged"),
        "{found:?}"
    );
}

#[test]
fn other_platforms_put_the_student_in_each_file_name() {
    let found = sorted(&[
        ("studenta_1001_50001_run.py", b"import grid"),
        ("studenta_1001_50002_grid-1.py", b""),
        ("studentb_LATE_1002_50003_my_maze.py", b""),
        ("Mazes_s3_attempt_2026-12-01-10-15-02_a.py", b""),
        ("Mazes_s3_attempt_2026-12-01-10-15-02.txt", b""),
        ("1004-777 - Student D - Dec 1, 2026 1015 AM - d.py", b""),
    ]);
    assert_eq!(
        found,
        [
            "Student D: d.py of 1",
            "s3: a.py of 1",
            "studenta: run.py of 2",
            "studentb: my_maze.py of 1"
        ]
    );
}

#[test]
fn otherwise_each_file_folder_or_zip_is_a_student() {
    let found = sorted(&[
        ("week 4/a.py", b""),
        ("week 4/b/src/main.py", b""),
        ("week 4/c.zip", &zip(&[("c.py", b"")])),
        ("week 4/grades.csv", b""),
        ("index.html", b""),
    ]);
    assert_eq!(found, ["a: a.py of 1", "b: main.py of 1", "c: c.py of 1"]);
}

#[test]
fn endless_nesting_costs_only_its_own_student() {
    let nested = (0..5).fold(zip(&[("a.py", b"")]), |inner, _| {
        zip(&[("again.zip", &inner)])
    });
    let found = sorted(&[("a.zip", &nested), ("b.py", b"")]);
    assert!(
        found[0].ends_with("It lies inside too many other zips."),
        "{found:?}"
    );
    assert_eq!(found[1], "b: b.py of 1");
}

#[test]
fn a_hand_in_is_known_by_its_students_name_or_id() {
    let student = Student::new("Élève, Deux", "20231");
    let spellings = [
        "Deux Élève",
        "elevedeux",
        "20231",
        "hw_20231",
        "Élève",
        "202310",
    ];
    let is_called = |name| {
        student
            .spellings()
            .iter()
            .any(|it| spellings_of(name).contains(it))
    };
    assert_eq!(
        spellings.map(is_called),
        [true, true, true, true, false, false]
    );
}

fn program_of(files: &[(&str, &str)]) -> Program {
    let path = |name| format!("Cy Tan_14_assignsubmission_file/{name}");
    let unpack = |(name, text): &(&str, &str)| {
        Handed::unpack(&path(name.to_string()), text.as_bytes()).unwrap()
    };
    let mut found = hand_ins(files.iter().flat_map(unpack).collect());
    found.remove(0).program.unwrap()
}

#[test]
fn the_tested_file_is_named_with_the_others() {
    assert_eq!(
        tested_file(&program_of(&[("maze.py", ""), ("maze_fixed.py", "")])),
        "Tested maze.py; the hand-in also has maze_fixed.py."
    );
}

#[test]
fn file_names_lose_the_student_and_keep_imports_working() {
    let renamed = |files: &[(&str, &str)]| {
        let program = program_of(files);
        let files = anonymous(&program);
        let main = program.files.iter().position(|it| it.name == program.main);
        assert_eq!(main_file(&files), files.get(main.unwrap()));
        Vec::from_iter(files.into_iter().map(|it| it.name)).join(" ")
    };
    assert_eq!(renamed(&[("Cy_Tan_maze.py", "")]), "main.py");
    assert_eq!(
        renamed(&[
            ("Cy_Tan.py", "from lib import grid"),
            ("lib/grid.py", ""),
            ("lib/__init__.py", ""),
            ("Tan old/Cy.py", ""),
            ("test_Cy.py", "import grid"),
        ]),
        "main.py lib/grid.py lib/__init__.py folder6/file7.py test8.py"
    );
    assert_eq!(
        renamed(&[("solver.py", ""), ("test_Cy.py", "import solver")]),
        "solver.py test2.py"
    );
}
