//! The answer row, its rules and its links.

use super::super::hand_in::hand_in;
use super::super::request::Request;
use super::super::shelf::{Departures, Settings};
use super::tab::{BrowserTab, fields, files};
use crate::grid::Pos;
use crate::maze::Moves;
use crate::web::runtime::Failure;
use crate::web::saved::{Fields, Unreadable};

fn four_directions() -> Request {
    Request::SetSettings(Settings {
        moves: Some(Moves::Four),
        ..Settings::default()
    })
}

#[test]
fn every_maze_keeps_its_place_in_the_row_and_the_first_good_one_is_shown() {
    let tab = BrowserTab::first();
    tab.open("a=S1?/X2G b=SXG/1X1 c=S9G/X1X");
    assert_eq!(
        (tab.answers(), tab.shown()),
        ("error,no-route,1".into(), Some("b".into()))
    );
    tab.with(|view| view.ask.emit(four_directions()));
    assert_eq!(tab.answers(), "…,…,…");
    tab.wait();
    assert_eq!(tab.answers(), "error,no-route,9");
}

#[test]
fn a_failed_opening_shows_no_other_mazes_answer_until_it_is_mended() {
    let tab = BrowserTab::first();
    tab.open("bad=S1?/X2G");
    assert_eq!((tab.answers(), tab.shown()), ("error".into(), None));
    tab.ask(Request::SetText(tab.spot(0).file, "S13\nX2G".into()));
    assert_eq!(
        (tab.answers(), tab.shown()),
        ("1".into(), Some("bad".into()))
    );
}

#[test]
fn a_reply_to_an_older_state_is_dropped() {
    let tab = BrowserTab::first();
    tab.slot.change(|view| view.open_files(files("a=S9G/X1X")));
    let request = Request::SetText(tab.spot(0).file, "S9G\nX2X".into());
    tab.with(|view| view.ask.emit(request));
    tab.fake.answer();
    assert_eq!(tab.answers(), "…");
    tab.wait();
    assert_eq!(tab.answers(), "2");
}

#[test]
fn cancelled_and_crashed_files_can_be_tried_again() {
    let stops: [fn(&BrowserTab); 2] = [
        |tab| tab.with(|view| view.solver.cancel()),
        |tab| tab.fake.fail(&Failure::OutOfMemory),
    ];
    for stop in stops {
        let tab = BrowserTab::first();
        tab.slot.change(|view| view.open_files(files("a=S9G/X1X")));
        stop(&tab);
        assert_eq!(
            (tab.answers(), tab.fake.jobs_waiting()),
            ("error".into(), 0)
        );
        tab.ask(Request::Retry);
        assert_eq!(tab.answers(), "1");
    }
}

#[test]
fn a_released_maze_keeps_its_answer_and_comes_back_when_chosen() {
    let tab = BrowserTab::first();
    tab.with(|view| view.solver.most_cells = 6);
    tab.open("a=S9G/X1X b=S9G/X2X");
    assert!(tab.with(|view| view.shelf.row().nth(1).unwrap().is_released()));
    assert_eq!(tab.answers(), "1,2");
    tab.ask(Request::Select(tab.spot(1)));
    assert_eq!(tab.shown().unwrap(), "b");
}

#[test]
fn a_thousand_small_files_take_few_jobs() {
    let tab = BrowserTab::first();
    let before = tab.fake.jobs_answered();
    tab.open(&vec!["a=S9G/X1X"; 1000].join(" "));
    assert_eq!(tab.answers(), vec!["1"; 1000].join(","));
    assert_eq!(tab.fake.jobs_answered() - before, 10);
}

#[test]
fn mazes_are_added_removed_and_reordered_also_within_a_file_and_it_lasts() {
    let tab = BrowserTab::first();
    tab.open("task=S9G/X1X|S9G/X2X|S9G/X3X");
    tab.ask(Request::Add(Ok(files("fourth=S9G/X4X"))));
    tab.ask(Request::RemoveFromRow(tab.spot(0)));
    tab.ask(Request::Shift(tab.spot(2), -1));
    assert_eq!(tab.answers(), "2,4,3");
    tab.ask(four_directions());
    tab.ask(Request::ResetRules);
    let (other, link) = (BrowserTab::first(), tab.link());
    other.follow(link.clone()).unwrap();
    assert_eq!((other.answers(), other.link()), ("2,4,3".into(), link));
    assert_eq!(tab.reloaded().answers(), "2,4,3");
}

#[test]
fn removals_in_turn_go_back_as_one() {
    let tab = BrowserTab::first();
    tab.open("a=S1G b=S2G c=S3G");
    (0..2).for_each(|_| tab.ask(Request::RemoveFromRow(tab.spot(0))));
    assert_eq!(tab.answers(), "3");
    tab.go_back();
    assert_eq!(tab.answers(), "1,2,3");
}

#[test]
fn a_links_rules_stay_with_its_mazes_and_the_users_own_stay_with_the_user() {
    let tab = BrowserTab::first();
    let link = fields(&[("moves", "4"), ("file", "theirs"), ("content", "S9G/X1X")]);
    tab.follow(link).unwrap();
    assert_eq!(tab.answers(), "9");
    let tab = tab.reloaded();
    tab.open("mine=S9G/X2X");
    assert_eq!(tab.answers(), "2");
    tab.ask(four_directions());
    tab.follow(fields(&[("file", "theirs"), ("content", "S9G/X1X")]))
        .unwrap();
    assert_eq!(tab.answers(), "1");
    tab.open("mine=S9G/X2X");
    assert_eq!(tab.answers(), "9");
}

#[test]
fn what_is_unusual_is_named_in_the_hand_in_and_can_be_reset() {
    let tab = BrowserTab::first();
    tab.open("a=S9G/X1X");
    tab.ask(four_directions());
    let spot = tab.spot(0);
    tab.with(move |view| {
        view.shelf
            .place(spot, |ends| ends.goal = Some(Pos::new(1, 1)))
    });
    tab.wait();
    let text = String::from_utf8(tab.with(|view| hand_in(&view.shelf))).unwrap();
    assert!(
        text.contains("Unusual settings: 4 directions; Goal placed at (1,1).\n"),
        "{text}"
    );
    tab.ask(Request::ResetRules);
    assert_eq!(tab.answers(), "1");
    assert!(
        tab.with(|view| Departures::of(&view.shelf))
            .phrases
            .is_empty()
    );
}

#[test]
fn a_link_holds_an_answer_only_while_it_is_on_screen_and_never_a_class() {
    let checking = |answer| {
        let tab = BrowserTab::first();
        let link = [
            ("tool", "check"),
            ("answer", answer),
            ("file", "a"),
            ("content", "S1G"),
        ];
        tab.follow(fields(&link)).unwrap();
        tab
    };
    let tab = checking("1");
    assert!(tab.link().has("answer"));
    tab.ask(Request::ToggleTool("check"));
    assert!(!tab.link().has("answer"));
    let tab = checking("Group 1: 1/Group 2: 5");
    assert!(!tab.link().has("answer") && tab.slot.view().work().fields.has("unchecked"));
}

#[test]
fn a_link_leaves_out_the_text_of_a_file_that_is_no_maze() {
    let tab = BrowserTab::first();
    tab.open("list=Name,Answer/First,99/Second,1076");
    assert_eq!(tab.answers(), "error");
    assert!(!tab.link().has("content"));
}

#[test]
fn a_link_stores_nothing_and_cannot_ask_for_more_than_the_limits() {
    let tab = BrowserTab::first();
    let many = |count: u64, source: (&str, &str)| {
        let mut link = Fields::default();
        for key in 0..count {
            link.put("file", "a");
            link.put(source.0, source.1);
            link.put(["drawing", "typed"][key as usize % 2], key);
        }
        link
    };
    let huge = tab.follow(many(200, ("generated", "open 8192 8192 1")));
    assert!(matches!(huge, Err(Unreadable::Beyond(_))));
    assert_eq!(
        tab.follow(many(2001, ("content", "SG"))),
        Err(Unreadable::Oversized)
    );
    tab.follow(many(200, ("content", "S1G"))).unwrap();
    tab.follow(many(12, ("content", &"S1G\nXXX\n\n".repeat(1000))))
        .unwrap();
    assert_eq!(tab.answers().split(',').count(), 9003);
    assert_eq!(tab.storage.shared.keys(""), [""; 0]);
}

#[test]
fn a_link_holds_only_the_rows_of_the_mazes_that_are_listed() {
    let tab = BrowserTab::first();
    tab.open("a=Someone's/S9G/X1X|Example:/S9G/X2X|Group:47");
    let answers = tab.answers();
    tab.ask(Request::RemoveFromRow(tab.spot(0)));
    let (other, link) = (BrowserTab::first(), tab.link());
    let text = |it: &Fields| it.get::<String>("content").unwrap().unwrap_or_default();
    let texts: String = link.groups("file").iter().map(text).collect();
    assert!(
        !["Some", "Example", "Group", "X1X"]
            .iter()
            .any(|it| texts.contains(it)),
        "{texts}"
    );
    other.follow(link).unwrap();
    assert_eq!(format!("1,{}", other.answers()), answers);
}

#[test]
fn a_links_rules_reach_no_drawing_and_go_with_its_last_maze() {
    let tab = BrowserTab::first();
    tab.open("typed=S9G/X1X");
    tab.ask(Request::SetText(tab.spot(0).file, "S9G\nX2X".into()));
    let link = fields(&[("moves", "4"), ("file", "theirs"), ("content", "S9G/X1X")]);
    tab.follow(link).unwrap();
    let drawing = tab.with(|view| view.shelf.drawings().next().unwrap().answer());
    assert_eq!(drawing.unwrap().to_string(), "2");
    tab.ask(Request::JoinRow(tab.spot(1).file));
    assert_eq!(tab.answers(), "9,9");
    tab.ask(Request::RemoveFromRow(tab.spot(0)));
    assert_eq!(tab.answers(), "2");
}

#[test]
fn a_text_that_gains_a_maze_lists_all_of_them_again() {
    let tab = BrowserTab::first();
    tab.open("a=S9G/X1X|S9G/X2X b=S5G");
    tab.ask(Request::RemoveFromRow(tab.spot(0)));
    let text = "S9G\nX3X\n\nS9G\nX1X\n\nS9G\nX2X";
    tab.ask(Request::SetText(tab.spot(0).file, text.into()));
    assert_eq!(tab.answers(), "3,1,2,5");
}

#[test]
fn a_file_that_was_too_large_to_keep_takes_its_old_place_when_added() {
    let tab = BrowserTab::first();
    let not_kept = ("refused", "This file was too large to keep. Open it again.");
    tab.follow(fields(&[
        ("file", "a"),
        not_kept,
        ("file", "b"),
        ("content", "S2G"),
    ]))
    .unwrap();
    tab.ask(Request::Add(Ok(files("a=S1G"))));
    assert_eq!(tab.answers(), "1,2");
}
