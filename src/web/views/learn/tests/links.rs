//! What links and storage hold, and what a link may ask for.

use super::page::{OWN_WORLD, Page, assignment_with, table, text};
use crate::learn::Setup;
use crate::web::saved::{Fields, Unreadable};
use crate::web::views::learn::command::Display;
use crate::web::views::learn::saved::put_setup;
use crate::web::views::learn::session::Mode;

/// Stored work with a table, names, a shelved world, seeds, and steering both shown and pinned.
fn everything() -> Fields {
    let mut fields = assignment_with(&[
        ("step", "2"),
        ("steering", "0R1D"),
        ("runs", "3"),
        ("pinned-steering", "0D"),
        ("names", "Group 7"),
        ("table", "[1]"),
        ("typed-runs", "30"),
    ]);
    put_setup(&mut fields, "pinned", &Setup::default());
    put_setup(
        &mut fields,
        "shelved",
        &Setup::from_file(OWN_WORLD).unwrap(),
    );
    fields
}

#[test]
fn storage_keeps_everything_and_a_link_only_what_is_on_screen() {
    let first = Page::new();
    first.restore(&everything());
    let page = Page::on(first.storage.reloaded());
    let (stored, link) = (page.stored(), page.link());
    for name in ["step", "steering", "runs", "pinned-steering"] {
        assert_eq!(
            [text(&stored, name), text(&link, name)],
            [(); 2].map(|()| text(&everything(), name))
        );
    }
    for name in ["names", "table", "typed-runs"] {
        assert_eq!(
            [text(&stored, name), text(&link, name)],
            [text(&everything(), name), None]
        );
    }
    assert_eq!([stored, link].map(|it| it.groups("setup").len()), [3, 2]);
}

#[test]
fn a_link_cannot_set_what_is_for_storage_only_nor_clear_it() {
    let page = Page::new();
    page.restore(&assignment_with(&[("names", "Us"), ("table", "ours")]));
    let mut link = everything();
    link.put("refused", "rate");
    link.put("typed", "9");
    page.open_link(link).unwrap();
    let stored = page.stored();
    let kept = ["names", "table", "typed-runs", "typed"].map(|name| text(&stored, name));
    assert_eq!(kept, [Some("Us".into()), Some("ours".into()), None, None]);
    assert_eq!(stored.groups("setup").len(), 2);
}

#[test]
fn a_link_keeps_what_the_board_is_used_for() {
    let modes = [
        Mode::Drive,
        Mode::Sweeps(3),
        Mode::Table { rearranged: true },
    ];
    for mode in modes.into_iter().chain([Mode::Trial { seed: 9, step: 2 }]) {
        let (page, other) = (Page::new(), Page::new());
        page.drop_file(&table(1.25));
        page.send(Display::Cell(4));
        page.send(mode);
        other.open_link(page.link()).unwrap();
        other.settle();
        assert_eq!((other.session().mode, other.link()), (mode, page.link()));
    }
}

fn showing_table(typed: &str) -> Page {
    let page = Page::new();
    page.restore(&assignment_with(&[
        ("rearranged", "true"),
        ("table", typed),
    ]));
    page
}

#[test]
fn a_link_leaves_out_a_table_that_was_refused() {
    let class = "Alice Smith: 47,299,802\nBob Jones: 1,2,3";
    let page = showing_table(class);
    assert_eq!(page.link(), Page::new().link());
    assert_eq!(page.slot.view().left_out_of_links().len(), 1);
    assert_eq!(text(&page.stored(), "table").unwrap(), class);
}

#[test]
fn a_link_holds_a_table_as_the_numbers_that_were_read() {
    let rows = "0.30000000000000004 -2 1e-7 4 # Bob\n".repeat(16);
    let typed = format!("Alice Smith\n# ours\nup down left right\n{rows}");
    let (page, other) = (showing_table(&typed), Page::new());
    let numbers = "0.30000000000000004,-2,0.0000001,4\n".repeat(16);
    let link = page.link();
    assert_eq!(link.all("table").count(), 1);
    assert_eq!(text(&link, "table").unwrap(), numbers);
    assert_eq!(text(&link, "table-order").unwrap(), "UDLR");
    assert_eq!(text(&page.stored(), "table").unwrap(), typed);

    // Earlier versions put the whole text in a link.
    let earlier = assignment_with(&[("rearranged", "true"), ("table", &typed)]);
    for opened in [link.clone(), earlier] {
        other.open_link(opened).unwrap();
        other.settle();
        assert_eq!(other.link(), link);
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause_and_changes_nothing() {
    let page = Page::new();
    let before = page.stored();
    let refusal = |name, value| {
        page.open_link(assignment_with(&[(name, value)]))
            .unwrap_err()
    };
    for (name, value) in [
        ("step", "5001"),
        ("cell", "12"),
        ("cell", "0"),
        ("steering", "5R5L"),
        ("steering", "5é"),
        ("steps", "0"),
        ("rate", "2"),
        ("algorithm", "magic"),
    ] {
        assert_eq!(refusal(name, value), Unreadable::Field(name));
    }
    let long = " ".repeat(250_001);
    for (name, value) in [
        ("runs", "1001"),
        ("sweeps", "400001"),
        ("table", &long),
        ("world", &long),
        ("steering", &long),
    ] {
        assert!(
            matches!(refusal(name, value), Unreadable::Beyond(_)),
            "{name}"
        );
    }
    assert_eq!(page.stored(), before);
}

#[test]
fn a_link_does_not_start_long_work_not_even_after_a_reload() {
    let first = Page::new();
    let long = [
        ("algorithm", "dyna-q"),
        ("steps", "1e9"),
        ("step", "1000000000"),
        ("runs", "1000"),
    ];
    first.open_link(assignment_with(&long)).unwrap();
    first.slot.save();
    for page in [Page::on(first.storage.reloaded()), first] {
        // The one thread is the run's, at its start.
        assert_eq!((page.session().step, page.fake.threads_started()), (0, 1));
    }
}
