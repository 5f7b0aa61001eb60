//! Running, and the way back from what replaces a run.

use yew::Html;

use super::page::{OWN_WORLD, Page, assignment_with, table, text};
use crate::learn::{Action, Example, Field, Setup, Steering};
use crate::web::runtime::{Failure, PlaybackCommand};
use crate::web::views::learn::command::{Command, Move};
use crate::web::views::learn::session::Mode;

#[test]
fn the_default_run_plays_for_four_seconds() {
    let page = Page::new();
    page.send(Move::Playback(PlaybackCommand::Play));
    let after = |frames| {
        (0..frames).for_each(|_| page.fake.pass(200));
        page.session().step
    };
    assert_eq!([after(10), after(10), after(10)], [2_500, 5_000, 5_000]);
}

#[test]
fn a_crash_pauses_the_run_and_keeps_its_step() {
    let page = Page::new();
    page.send(Move::Playback(PlaybackCommand::Play));
    page.fake.pass(200);
    page.fake.fail(&Failure::OutOfMemory);
    page.fake.pass(200);
    assert_eq!((page.session().step, page.fake.threads_alive()), (250, 0));
    let answered = page.fake.jobs_answered();
    page.send(Command::Retry);
    assert_eq!(page.fake.jobs_answered(), answered + 1);
}

#[test]
fn a_refused_value_blocks_every_way_to_run_also_after_a_reload() {
    let first = Page::new();
    let refused = [("driving", "true"), ("refused", "rate"), ("typed", "1.5")];
    first.restore(&assignment_with(&refused));
    let page = Page::on(first.storage.reloaded());
    let before = page.stored();
    assert_eq!(text(&before, "typed").unwrap(), "1.5");
    for key in [" ", ".", "ArrowDown"] {
        page.slot.change(|view| view.key(key));
    }
    for command in [
        Move::Playback(PlaybackCommand::Seek(9)),
        Move::Start(Mode::Train),
        Move::Start(Mode::Trial { seed: 1, step: 0 }),
        Move::Finish,
        Move::NextSeed,
        Move::NextChange,
        Move::Steer(Action::Up),
    ] {
        page.send(command);
    }
    page.fake.pass(200);
    assert_eq!(page.stored(), before);
}

#[test]
fn steering_after_a_rewind_replaces_what_followed_and_can_be_taken_back() {
    let page = Page::new();
    [Action::Right; 3]
        .into_iter()
        .for_each(|it| page.send(Move::Steer(it)));
    page.send(Move::Playback(PlaybackCommand::Seek(1)));
    page.can_go_back_from(|| {
        page.send(Move::Steer(Action::Up));
        let expected = [(0, Action::Right), (1, Action::Up)];
        assert_eq!(
            page.session().steering,
            expected.map(|(step, action)| Steering { step, action })
        );
    });
}

#[test]
fn whatever_replaces_work_leaves_a_way_back() {
    let page = Page::new();
    page.drop_file(&table(1.25));
    page.send(Mode::Train);
    page.send(Move::Steer(Action::Down));
    page.send(Move::Finish);
    page.can_go_back_from(|| page.send(Command::Reset));
    page.can_go_back_from(|| page.type_into(Field::Slip, "0"));
    page.can_go_back_from(|| page.send(Command::Open(Setup::of_example(Example::Cliff))));
    page.can_go_back_from(|| page.drop_file(OWN_WORLD));
    page.can_go_back_from(|| page.drop_file("S1G"));
    page.can_go_back_from(|| page.drop_file(&table(2.75)));
    page.can_go_back_from(|| page.open_link(assignment_with(&[("seed", "7")])).unwrap());
}

#[test]
fn keystrokes_and_experiments_do_not_push_other_work_off_the_list() {
    let page = Page::new();
    page.drop_file(OWN_WORLD);
    page.send(Command::Open(Setup::default()));
    page.send(Move::Finish);
    let listed = || page.slot.keeper().others().len();
    let before = listed();
    for text in ["1", "12", "123", "1234"] {
        page.type_into(Field::Steps, text);
    }
    assert_eq!(listed(), before + 1);
    for seed in 10..40 {
        page.send(Move::Finish);
        page.type_into(Field::Seed, &seed.to_string());
    }
    let keeper = page.slot.keeper();
    assert!(
        keeper
            .others()
            .iter()
            .any(|it| it.title.starts_with("Your world (3 x 1)"))
    );
}

#[test]
fn a_saved_world_opens_with_its_settings_and_shelves_the_one_before() {
    let page = Page::new();
    page.drop_file(OWN_WORLD);
    let cliff = Setup::of_example(Example::Cliff);
    page.drop_file(&cliff.to_file());
    assert_eq!(page.session().setup, cliff);
    assert_eq!(page.stored().groups("setup").len(), 2);
    page.drop_file(OWN_WORLD);
    assert_eq!(page.stored().groups("setup").len(), 1);
}

#[test]
fn a_title_tells_what_sets_the_work_apart() {
    let title = |extras: &[(&str, &str)]| {
        let page = Page::new();
        page.restore(&assignment_with(extras));
        page.slot.view().work().title
    };
    let (end, ours) = (("step", "5000"), ("table", "1 2"));
    assert_eq!(title(&[end]), "Seed 1, 5,000 steps");
    assert_eq!(
        title(&[end, ("rate", "0.25")]),
        "Seed 1, 5,000 steps, α = 0.25"
    );
    assert_eq!(
        title(&[
            ("step", "9"),
            ("steps", "20"),
            ("seed", "7"),
            ("algorithm", "sarsa")
        ]),
        "Seed 7, 9 of 20 steps, SARSA"
    );
    assert_eq!(title(&[("runs", "3")]), "Seed 1, 0 steps, 3 seeds");
    assert_eq!(title(&[ours]), "My Q table");
    assert_eq!(title(&[ours, end]), "Seed 1, 5,000 steps, my Q table");

    let page = Page::new();
    page.send(Command::Open(Setup::of_example(Example::Cliff)));
    page.type_into(Field::Discount, "0.5");
    let title = page.slot.view().work().title;
    assert_eq!(title, "Cliff walking, seed 1, 0 steps, γ = 0.5");
}

#[test]
fn the_error_about_a_file_goes_when_other_input_follows() {
    let page = Page::new();
    let has_error =
        || format!("{:?}", page.slot.view().render(Html::default())).contains("file.txt");
    // The box for a table sends its mode with every edit.
    let inputs: [&dyn Fn(); 3] = [
        &|| page.send(Mode::Table { rearranged: false }),
        &|| page.type_into(Field::Slip, "0"),
        &|| page.drop_file(&table(1.25)),
    ];
    for input in inputs {
        page.drop_file("maze-lab world 1\ncells\n?");
        assert!(has_error());
        input();
        assert!(!has_error());
    }
}
