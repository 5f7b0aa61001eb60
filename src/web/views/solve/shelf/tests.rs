use super::*;
use crate::grid::Pos;
use crate::web::saved::Fields;
use crate::web::worker::{Job, TestHost};

fn file(name: &str, rows: &str) -> File {
    let bytes = rows.replace('/', "\n").into_bytes();
    File::new(name.to_owned(), Source::File(Content::Bytes(bytes.into())))
}

fn drawing(key: u64, rows: &str) -> File {
    let mut file = file("drawing", rows);
    file.role = Role::Drawing(key);
    file
}

/// Does what the view and the worker do.
fn settle(shelf: &mut Shelf) {
    while let Some((ticket, file)) = shelf.due() {
        let outcomes = shelf
            .job(file)
            .map_or_else(|it| vec![Err(it.into())], |it| it.run(&mut TestHost));
        shelf.receive(ticket, outcomes);
    }
}

fn open(shelf: &mut Shelf, files: Vec<File>) {
    shelf.open(files);
    settle(shelf);
}

fn shown(shelf: &Shelf) -> &str {
    &shelf.shown().unwrap().name
}

#[test]
fn every_maze_keeps_its_place_in_the_row_and_the_first_good_one_is_shown() {
    let mut shelf = Shelf::default();
    open(
        &mut shelf,
        vec![
            file("a", "S1?/X2G"),
            file("b", "SXG/1X1"),
            file("c", "S9G/X1X"),
        ],
    );
    assert_eq!(
        (shelf.answer_row().as_str(), shown(&shelf)),
        ("error,no-route,1", "b")
    );
    shelf.set_settings(Settings {
        moves: Some(Moves::Four),
        ..Settings::default()
    });
    assert_eq!(shelf.answer_row(), "…,…,…");
    settle(&mut shelf);
    assert_eq!(shelf.answer_row(), "error,no-route,9");
}

#[test]
fn a_bad_file_leaves_the_previous_maze_on_show_until_it_is_mended() {
    let mut shelf = Shelf::default();
    open(&mut shelf, vec![file("good", "S9G/X1X")]);
    open(&mut shelf, vec![file("bad", "S1?/X2G")]);
    assert_eq!(
        (shelf.answer_row().as_str(), shown(&shelf)),
        ("error", "good")
    );
    shelf.set_text(shelf.wanted_file().unwrap().id, "S13\nX2G");
    settle(&mut shelf);
    assert_eq!(
        (
            shelf.answer_row().as_str(),
            shown(&shelf),
            shelf.files.len()
        ),
        ("1", "bad", 1)
    );
}

#[test]
fn a_reply_to_an_older_state_is_dropped() {
    let mut shelf = Shelf::default();
    let id = shelf.open(vec![file("a", "S9G/X1X")]);
    let (ticket, due) = shelf.due().unwrap();
    let outcomes = shelf.job(due).unwrap().run(&mut TestHost);
    shelf.set_text(id, "S9G\nX2X");
    shelf.receive(ticket, outcomes);
    assert_eq!(shelf.answer_row(), "…");
}

#[test]
fn cancelled_files_can_be_tried_again() {
    let mut shelf = Shelf::default();
    shelf.open(vec![file("a", "S9G/X1X")]);
    shelf.stop("Cancelled.");
    assert_eq!(
        (shelf.answer_row().as_str(), shelf.due().is_none()),
        ("error", true)
    );
    shelf.retry();
    settle(&mut shelf);
    assert_eq!(shelf.answer_row(), "1");
}

#[test]
fn a_released_maze_keeps_its_answer_and_comes_back_when_chosen() {
    let mut shelf = Shelf::default();
    open(&mut shelf, vec![file("a", "S9G/X1X"), file("b", "S9G/X2X")]);
    shelf.release_beyond(6);
    assert_eq!(
        (shelf.answer_row().as_str(), shelf.files[1].held_cells()),
        ("1,2", 0)
    );
    shelf.select(shelf.files[1].id, 0);
    settle(&mut shelf);
    assert_eq!(shown(&shelf), "b");
}

#[test]
fn fields_bring_back_files_settings_ends_and_the_choice() {
    let mut shelf = Shelf::default();
    open(
        &mut shelf,
        vec![file("a", "S9G/X1X"), file("b", "S12/3X4/567")],
    );
    shelf.select(shelf.files[1].id, 0);
    shelf.place(|ends| ends.goal = Some(Pos::new(2, 2)));
    shelf.set_settings(Settings {
        moves: Some(Moves::Four),
        ..Settings::default()
    });
    let fields = shelf.to_fields(Scope::Row, Fields::default()).unwrap();
    let mut other = Shelf::default();
    other.open_fields(&fields, || 0).unwrap();
    settle(&mut other);
    assert_eq!((other.answer_row().as_str(), shown(&other)), ("9,7", "b"));
    assert_eq!(other.to_fields(Scope::Row, Fields::default()), Some(fields));
}

#[test]
fn drawings_outlive_opening_and_another_tabs_version_is_kept_beside_them() {
    let mut shelf = Shelf::default();
    shelf.add(drawing(1, "S1G"));
    shelf.add(drawing(2, "S2G"));
    open(&mut shelf, vec![file("a", "S9G/X1X")]);
    let fields = shelf
        .to_fields(Scope::Everything, Fields::default())
        .unwrap();
    let mut reloaded = Shelf::default();
    reloaded.add(drawing(1, "S1G"));
    reloaded.add(drawing(2, "S5G"));
    reloaded.open_fields(&fields, || 3).unwrap();
    let roles: Vec<Role> = reloaded.files.iter().map(|it| it.role).collect();
    assert_eq!(
        roles,
        [
            Role::Opened,
            Role::Drawing(1),
            Role::Drawing(3),
            Role::Drawing(2)
        ]
    );
}

#[test]
fn a_wrong_file_does_not_close_the_mazes_even_across_a_reload() {
    let mut shelf = Shelf::default();
    open(&mut shelf, vec![file("a", "S9G/X1X"), file("b", "S9G/X2X")]);
    open(&mut shelf, vec![file("notes", "Dear all")]);
    open(&mut shelf, vec![file("more notes", "Dear all")]);
    let mut reloaded = Shelf::default();
    reloaded.open(vec![file("sample", "S9G/X3X")]);
    let fields = shelf
        .to_fields(Scope::Everything, Fields::default())
        .unwrap();
    reloaded.open_fields(&fields, || 0).unwrap();
    for mut shelf in [shelf, reloaded] {
        settle(&mut shelf);
        assert_eq!((shelf.answer_row().as_str(), shown(&shelf)), ("error", "a"));
        shelf.return_to_earlier();
        assert_eq!(shelf.answer_row(), "1,2");
    }
}

#[test]
fn typed_text_becomes_a_drawing_instead_of_closing() {
    let mut shelf = Shelf::default();
    let id = shelf.open(vec![file("typed", "S9G/X1X")]);
    shelf.change(id, |file| file.typed_key = Some(7));
    settle(&mut shelf);
    open(&mut shelf, vec![file("b", "S9G/X2X")]);
    assert_eq!(
        (shelf.answer_row().as_str(), shelf.file(id).unwrap().role),
        ("2", Role::Drawing(7))
    );
}
