//! `maze-lab check-table`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::files::Files;
use super::flags::choice;
use super::input::read_file;
use super::learn::open;
use super::output::{Status, refuse};
use super::solve::{print_notes, print_refusal};
use crate::check::table::{Choices, Layout, Order, TableCheck, check_table};
use crate::learn::{Action, Example, Solution, World};
use crate::maze::read::decode_text;
use crate::refusal::Refusal;
use crate::report::learning::cell_numbers;
use crate::words::Choice;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The table as a program printed it; - is standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The actions of its columns, such as UDLR [default: as it fits best]
    #[arg(long, value_name = "LETTERS")]
    order: Option<Order>,
    /// The order of its cells [default: as it fits best]
    #[arg(long, value_parser = choice::<Layout>())]
    layout: Option<Layout>,
    /// The world that it was learned in, as for learn
    #[arg(long, value_name = "NAME|FILE", default_value = "assignment")]
    world: PathBuf,
}

#[derive(Serialize)]
struct Checked<'a> {
    file: &'a str,
    correct: Option<bool>,
    summary: &'a str,
    path: Vec<usize>,
    order: Option<[&'static str; 4]>,
    layout: Option<&'static str>,
    mistakes: Vec<&'static str>,
    explanations: &'a [String],
    notes: &'a [String],
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let world = match open(&arguments.world) {
        Ok(setup) => setup.world,
        Err(message) => return Ok(refuse(message)),
    };
    let file = arguments.file.display().to_string();
    let check = match arguments.check(&world) {
        Ok(check) => check,
        Err(refusal) => return print_refusal(out, arguments.json, &file, &file, &refusal),
    };
    if arguments.json {
        serde_json::to_writer(&mut *out, &Checked::new(&file, &check))?;
        writeln!(out)?;
    } else {
        print_notes(&file, &check.notes);
        writeln!(out, "{file}: {}", check.headline)?;
        if !check.path.is_empty() {
            writeln!(out, "Path: {}", cell_numbers(&check.path, "-"))?;
        }
        (check.explanations.iter()).try_for_each(|sentence| writeln!(out, "- {sentence}"))?;
    }
    Ok(match check.is_right {
        Some(false) => Status::Negative,
        _ => Status::Success,
    })
}

impl Arguments {
    pub(super) fn files(&self) -> Files<'_> {
        let is_file = self.world.to_str().and_then(Example::named).is_none();
        Files::reading(
            is_file
                .then_some(&self.world)
                .into_iter()
                .chain([&self.file]),
        )
    }

    fn check(&self, world: &World) -> Result<TableCheck, Refusal> {
        let exact = Solution::of(world).map_err(Refusal::new)?;
        let bytes = read_file(&self.file)?;
        let (order, layout) = (self.order, self.layout);
        let choices = Choices { order, layout };
        Ok(check_table(&decode_text(&bytes)?, world, &exact, choices)?)
    }
}

impl<'a> Checked<'a> {
    fn new(file: &'a str, check: &'a TableCheck) -> Self {
        let arrangement = check.table.as_ref().map(|it| it.arrangement);
        Self {
            file,
            correct: check.is_right,
            summary: &check.headline,
            path: check.path.iter().map(|cell| cell + 1).collect(),
            order: arrangement.map(|it| it.order.0.map(Action::word)),
            layout: arrangement.map(|it| it.layout.name()),
            mistakes: check.mistakes.iter().map(|it| it.id()).collect(),
            explanations: &check.explanations,
            notes: &check.notes,
        }
    }
}
