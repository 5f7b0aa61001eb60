//! A few words to know work by in the list of recent work, which cuts long titles short.

use super::session::{Mode, Session};
use crate::learn::{Example, Explorer, Field, Preset, Setup};
use crate::web::saved::Fields;
use crate::words::{Choice, counted, grouped};

/// Like `Seed 1, 5,000 steps, α = 0.25`. `stored` has what the sections hold.
pub(super) fn title(session: &Session, stored: &Fields) -> String {
    let (setup, world) = (&session.setup, session.world());
    let mut usual = Preset::Default.applied_to(setup);
    let mut title = String::new();
    let mut add = |is_told: bool, part: &str| {
        if is_told {
            title += if title.is_empty() { "" } else { ", " };
            title += part;
        }
    };

    let has_table = stored.bytes("table").is_some_and(|it| !it.is_empty());
    let is_on_board = matches!(session.mode, Mode::Table { .. });
    let table_leads = has_table && (is_on_board || !session.has_begun());
    add(table_leads, "my Q table");
    match Example::behind(world) {
        Some(example) => add(example != Example::Assignment, example.label()),
        None => {
            let (width, height) = (world.width, world.height());
            add(true, &format!("your world ({width} x {height})"));
            // It has no usual rules of its own to differ from.
            usual.world = Setup::default().world;
        }
    }

    let (settings, tells_run) = (&setup.settings, session.has_begun() || !table_leads);
    let steps = match [session.step, usual.settings.steps].contains(&settings.steps) {
        true => counted(session.step, "step"),
        false => grouped(session.step) + " of " + &counted(settings.steps, "step"),
    };
    add(tells_run, &format!("seed {}, {steps}", setup.seed));
    add(!session.steering.is_empty(), "steered");
    let algorithm = settings.algorithm;
    add(algorithm != usual.settings.algorithm, algorithm.label());
    let is_softmax = settings.explorer == Explorer::Softmax;
    for (field, name) in [
        (Field::Rate, "α ="),
        (
            Field::Exploration,
            if is_softmax { "softmax" } else { "ε =" },
        ),
        (Field::Discount, "γ ="),
        (Field::Slip, "slip"),
        (Field::Initial, "initial Q"),
        (Field::Replays, "replays"),
        (Field::EpisodeLimit, "episode limit"),
    ] {
        let value = field.show(setup);
        let differs = value != field.show(&usual) || is_softmax && field == Field::Exploration;
        add(differs, &format!("{name} {value}"));
    }
    let traps = if world.traps_end {
        "traps end"
    } else {
        "traps do not end"
    };
    add(world.traps_end != usual.world.traps_end, traps);
    let runs: u32 = stored.get("runs").ok().flatten().unwrap_or(0);
    add(runs > 0, &counted(runs, "seed"));
    add(has_table && !table_leads, "my Q table");

    if let Some(first) = title.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    title
}
