//! There is always a way back: across reloads, tabs, full storage and the released format.

use std::rc::Rc;

use super::super::request::Request;
use super::super::shelf::samples;
use super::tab::{BrowserTab, fields};
use crate::random::Random;
use crate::web::saved::{Area, Fields, STORAGE_REFUSED, Storage};

fn link(coins: u32) -> Fields {
    fields(&[("file", "linked"), ("content", &format!("S{coins}G"))])
}

#[test]
fn a_link_in_a_new_tab_leads_back_to_the_work_of_a_closed_one() {
    let closed = BrowserTab::first();
    closed.open("a=S1G b=S2G");
    let tab = closed.beside();
    tab.follow(link(7)).unwrap();
    assert_eq!(
        (tab.answers(), tab.beside().answers()),
        ("7".into(), "1,2".into())
    );
    let tab = tab.reloaded();
    assert_eq!(tab.answers(), "7");
    tab.go_back();
    assert_eq!(tab.answers(), "1,2");
}

#[test]
fn going_back_goes_on_through_earlier_work_and_loses_none_of_the_later() {
    let tab = BrowserTab::first();
    ["a=S1G", "b=S2G", "c=S3G"]
        .into_iter()
        .for_each(|it| tab.open(it));
    for answer in ["2", "1"] {
        tab.go_back();
        assert_eq!(tab.answers(), answer);
    }
    assert_eq!(tab.recent()[..2], ["b", "c"]);
    assert_eq!(tab.beside().answers(), "1");
}

#[test]
fn samples_and_links_never_push_out_own_work() {
    let tab = BrowserTab::first();
    tab.open("mine=S1G");
    for round in 0..30 {
        tab.follow(link(round)).unwrap();
        tab.ask(Request::Open(vec![samples::file(round as usize % 3)]));
    }
    assert!(tab.beside().recent().contains(&"mine".to_owned()));
    assert!(tab.recent().len() <= 10);
}

#[test]
fn a_tab_that_only_looks_keeps_its_own() {
    let first = BrowserTab::first();
    first.open("a=S1G b=S2G");
    let (looking, changing) = (first.beside(), first.beside());
    changing.ask(Request::Shift(changing.spot(0), 1));
    let looking = looking.reloaded();
    assert_eq!(
        (looking.answers(), changing.reloaded().answers()),
        ("1,2".into(), "2,1".into())
    );
    looking.open("c=S3G");
    assert_eq!(looking.recent()[..2], ["b and 1 more", "a and 1 more"]);
}

#[test]
fn two_tabs_that_paint_one_drawing_keep_both_versions() {
    let one = BrowserTab::first();
    one.open("a=S111/111G");
    one.paint(1, 0);
    let other = one.beside();
    one.paint(2, 0);
    other.paint(0, 1);
    let both = ["SX11/X11G", "SXX1/111G"];
    assert_eq!(other.drawings(), both);
    assert_eq!(one.reloaded().drawings(), both);
    assert_eq!(other.reloaded().drawings(), both);
}

#[test]
fn a_deleted_drawing_comes_back_only_by_going_back() {
    let one = BrowserTab::first();
    one.open("a=S111/111G");
    one.paint(1, 0);
    let other = one.beside();
    one.ask(Request::DeleteDrawing(one.spot(1).file));
    let one = one.reloaded();
    assert_eq!(
        (one.drawings().len(), other.reloaded().drawings().len()),
        (0, 0)
    );
    one.go_back();
    assert_eq!(one.beside().drawings(), ["SX11/111G"]);
}

#[test]
fn going_back_does_not_copy_a_drawing_that_was_painted_since() {
    let tab = BrowserTab::first();
    tab.open("a=S111/111G");
    tab.paint(1, 0);
    tab.open("b=S2G");
    tab.ask(Request::Select(tab.spot(1)));
    tab.paint(2, 0);
    tab.go_back();
    assert_eq!(
        (tab.answers(), tab.drawings()),
        ("2".into(), vec!["SXX1/111G".into()])
    );
}

#[test]
fn a_drawing_keeps_its_history_while_another_maze_is_chosen() {
    let tab = BrowserTab::first();
    tab.open("a=S111/111G");
    (1..3).for_each(|x| tab.paint(x, 0));
    [0, 1, 1]
        .into_iter()
        .for_each(|place| tab.ask(Request::Select(tab.spot(place))));
    tab.slot.change(|view| view.key("Undo"));
    assert_eq!(tab.drawings(), ["SX11/111G"]);
}

#[test]
fn typed_text_stays_even_with_an_error_and_is_listed_once() {
    let tab = BrowserTab::first();
    tab.ask(Request::StartPasting);
    tab.ask(Request::SetText(tab.spot(0).file, "S1?\nX2G".into()));
    tab.open("b=S2G");
    assert_eq!(tab.beside().drawings(), ["S1?/X2G"]);
    tab.go_back();
    assert_eq!((tab.answers(), tab.drawings().len()), ("error".into(), 0));
}

#[test]
fn work_stored_by_the_first_release_opens_whole() {
    let storage = Storage::fake();
    let drawing = [
        ("file", "Drawing 1"),
        ("content", "S5G"),
        ("drawing", "7"),
        ("format", "coin"),
    ];
    storage.shared.set("drawing/7", &fields(&drawing).pack());
    let work = [
        &[
            ("answer", "9"),
            ("moves", "4"),
            ("file", "notes"),
            ("content", "S?"),
            ("typed", "8"),
        ][..],
        &[("file", "a"), ("content", "S9G/X1X"), ("earlier", "true")],
        &drawing,
    ];
    storage.shared.set("solve", &fields(&work.concat()).pack());
    let tab = BrowserTab::new(storage).beside();
    assert_eq!(
        (tab.answers(), tab.drawings()),
        ("error".into(), vec!["S5G".into()])
    );
    assert!(tab.slot.view().work().fields.has("answer"));
    tab.go_back();
    assert_eq!(
        (tab.answers(), tab.drawings()),
        ("9".into(), vec!["S5G".into(), "S?".into()])
    );
    assert!(tab.warnings.borrow().is_empty());
}

#[test]
fn a_damaged_drawing_is_reported_and_set_aside() {
    let storage = Storage::fake();
    storage.shared.set("drawing/7", "1.nonsense");
    let tab = BrowserTab::new(storage.clone());
    assert!(tab.warnings.borrow()[0].starts_with("1 stored drawing is cut off or damaged"));
    assert_eq!(storage.shared.keys(""), ["unreadable/drawing/7"]);
}

struct Full;

impl Area for Full {
    fn get(&self, _: &str) -> Option<String> {
        None
    }
    fn set(&self, _: &str, _: &str) -> bool {
        false
    }
    fn remove(&self, _: &str) {}
    fn keys(&self, _: &str) -> Vec<String> {
        Vec::new()
    }
}

#[test]
fn full_storage_is_reported_and_the_way_back_still_works() {
    for own in [Storage::fake().tab.clone(), Rc::new(Full)] {
        let tab = BrowserTab::new(Storage::faking(Rc::new(Full), own));
        tab.open("a=S1G");
        assert!(tab.warnings.borrow().iter().any(|it| it == STORAGE_REFUSED));
        tab.open("b=S2G");
        tab.go_back();
        assert_eq!(tab.answers(), "1");
    }
}

/// Each opening has a name of its own, and each stroke a cell of its own.
#[test]
fn after_any_walk_through_three_tabs_every_opening_and_stroke_can_be_found() {
    for seed in 0..60 {
        let (mut random, mut tabs) = (Random::new(seed), vec![BrowserTab::first()]);
        let (mut opened, mut painted) = (Vec::new(), Vec::new());
        for step in 1..=14 {
            let tab = tabs.swap_remove(random.pick(&[0, 1, 2]).unwrap() % tabs.len());
            match random.pick(&[0, 1, 2, 3, 4, 5, 6, 7]).unwrap() {
                0 | 1 => {
                    tab.open(&format!("own{step}=S{}G", "1".repeat(20)));
                    opened.push(format!("own{step}"));
                }
                2 => tab.follow(link(step)).unwrap(),
                3 => tab.go_back(),
                4 if tabs.len() < 2 => tabs.push(tab.beside()),
                4 => drop(tabs.pop()),
                5 | 6 if tab.answers() == "20" => {
                    tab.paint(step, 0);
                    painted.push(step as usize);
                }
                _ => {}
            }
            tabs.push(if step % 3 == 0 { tab.reloaded() } else { tab });
        }
        let last = tabs[0].beside();
        let titles = [last.recent(), vec![last.slot.view().work().title]].concat();
        for name in opened {
            assert!(
                titles.iter().any(|it| it.ends_with(&name)),
                "seed {seed}: {name}"
            );
        }
        for x in painted {
            assert!(
                last.drawings().iter().any(|it| it.as_bytes()[x] == b'X'),
                "seed {seed}"
            );
        }
    }
}
