use super::*;
use crate::learn::{Explorer, Preset, Terrain};
use crate::web::saved::{Fields, Unreadable};

#[test]
fn the_default_run_plays_for_four_seconds() {
    let mut session = Session::default();
    session.play(1_000.0, 5_000);
    session.tick(3_000.0, 5_000);
    assert_eq!((session.step, session.is_playing()), (2_500, true));
    session.tick(5_001.0, 5_000);
    assert_eq!((session.step, session.is_playing()), (5_000, false));
    session.play(9_000.0, 5_000);
    assert_eq!(session.step, 0);
}

#[test]
fn a_bad_field_keeps_its_text_and_leaves_the_run_alone() {
    let mut session = Session::default();
    session.seek(70);
    session.type_into(Field::Discount, "1.".into());
    assert_eq!(
        (session.step, session.field(Field::Discount)),
        (0, ("1.".into(), None))
    );
    session.seek(70);
    session.type_into(Field::Discount, "1.5".into());
    assert!(session.has_bad_field());
    assert_eq!((session.step, session.world().discount), (70, 1.0));
}

#[test]
fn a_control_overrules_only_the_fields_that_it_changes() {
    let mut session = Session::default();
    session.type_into(Field::Exploration, "7".into());
    session.type_into(Field::Steps, "1e3".into());
    session.adjust(&|setup| setup.settings.explore_by(Explorer::Softmax));
    assert_eq!(session.field(Field::Exploration), ("10 to 1".into(), None));
    assert_eq!(session.field(Field::Steps).0, "1e3");
}

#[test]
fn steering_after_a_rewind_replaces_what_followed() {
    let mut session = Session::default();
    [1, 1, 3]
        .into_iter()
        .for_each(|action| session.steer(action));
    session.seek(1);
    session.steer(2);
    let expected = [(0, 1), (1, 2)].map(|(step, action)| Steering { step, action });
    assert_eq!((session.step, &session.steering[..]), (2, &expected[..]));
}

#[test]
fn a_stroke_is_undone_as_a_whole_and_the_start_is_protected() {
    let mut session = Session::default();
    session.paint(8, true);
    session.paint(9, false);
    assert_eq!(
        (session.world().tiles[9].terrain, session.watched),
        (Terrain::Wall, 0)
    );
    let walled = session.world().clone();
    session.paint(0, true);
    assert!(
        session
            .editor
            .refusal
            .is_some_and(|it| it.contains("start"))
    );
    session.step_through_edits(false);
    assert_eq!(session.setup, Setup::default());
    session.step_through_edits(true);
    assert_eq!(*session.world(), walled);
}

#[test]
fn opening_another_world_shelves_a_drawing() {
    let mut session = Session::default();
    session.paint(5, true);
    let drawing = session.setup.clone();
    session.open(Setup::of_example(Example::Cliff));
    session.replace(Session::default());
    assert_eq!(session.shelf, std::slice::from_ref(&drawing));
    session.open(drawing);
    assert_eq!(session.shelf, []);
}

#[test]
fn storage_keeps_everything_and_a_link_nothing_private() {
    let mut session = Session::default();
    session.paint(5, true);
    session.open(Preset::Textbook.applied_to(&Setup::of_example(Example::FrozenLake4)));
    session.pinned = Some(session.setup.clone());
    session.adjust(&|setup| setup.settings.explore_by(Explorer::Softmax));
    [1, 3].into_iter().for_each(|action| session.steer(action));
    session.watch(4);
    session.enter(Mode::Sweeps(3));
    (session.runs, session.names, session.table) = (20, "Group 7".into(), "[1]".into());
    assert_eq!(
        Session::from_fields(&session.to_storage()).as_ref(),
        Ok(&session)
    );
    let linked = Session::from_fields(&session.to_link()).unwrap();
    assert_eq!(
        (&*linked.names, &*linked.table, linked.shelf.len()),
        ("", "", 0)
    );
    assert_eq!(linked.to_link(), session.to_link());
}

#[test]
fn a_value_out_of_range_names_its_field() {
    for (name, value) in [
        ("step", "5001"),
        ("cell", "12"),
        ("cell", "0"),
        ("runs", "1001"),
        ("steering", "5R5L"),
        ("steering", "5é"),
        ("steps", "0"),
        ("rate", "2"),
        ("algorithm", "magic"),
    ] {
        let mut fields = Fields::default();
        fields.put("setup", "shown");
        fields.put("world", Setup::default().world.to_file());
        fields.put(name, value);
        assert_eq!(Session::from_fields(&fields), Err(Unreadable::Field(name)));
    }
}

#[test]
fn a_link_keeps_what_the_board_is_used_for() {
    for mode in [
        Mode::Drive,
        Mode::Trial(9, 2),
        Mode::Table { rearranged: true },
    ] {
        let mut session = Session::default();
        session.enter(mode);
        assert_eq!(Session::from_fields(&session.to_link()), Ok(session));
    }
}
