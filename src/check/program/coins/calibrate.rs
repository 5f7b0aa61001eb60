//! Finds out how to give a program a maze, and which of the numbers that it prints is its answer.
//!
//! The mazes are straight corridors within walls, whose first and last cells hold no coins, so
//! that nearly every mistake still gives the right sum.

use super::numbers::{Printed, Spot};
use super::setup::{COURSE_SIDES, Form, Reply, Setup};
use super::sketch::Sketch;
use crate::check::program::options::Options;
use crate::check::program::run::{Ending, Halt, Progress, Run, Runner};

const CORRIDORS: [&str; 4] = ["S0989890G", "S097990G", "S09890G", "S0980G"];
const MAX_QUESTIONS: usize = 8;
/// No further setup is tried after the program has taken this long in all.
const MAX_MILLIS: u32 = 15_000;
/// How many numbers are followed from each end of the output.
const MAX_FOLLOWED: usize = 8;

/// What a number may be, for a route of some coins and moves. Only the first is right.
const MEANINGS: [fn(u32, u32) -> u32; 5] = [
    |coins, _| coins,
    |coins, moves| coins + moves,
    |_, moves| moves,
    |_, moves| moves + 1,
    |_, moves| moves - 1,
];

/// A run on a corridor.
pub(super) struct Probe {
    pub(super) sketch: Sketch,
    pub(super) run: Run,
    pub(super) printed: Printed,
    pub(super) coins: u32,
    moves: u32,
}

/// The corridors under one setup.
pub(super) struct Attempt {
    pub(super) setup: Setup,
    /// Whether the goal is at the top left, as in the course's mazes.
    pub(super) in_corner: bool,
    pub(super) probes: Vec<Probe>,
}

/// The numbers that follow the maze.
pub(super) struct Following {
    meaning: usize,
    /// The probe whose numbers they are.
    pub(super) probe: usize,
    /// Each spot, with the index of its number.
    pub(super) spots: Vec<(usize, Spot)>,
}

impl Following {
    pub(super) fn is_the_sum(&self) -> bool {
        self.meaning == 0
    }
}

impl Probe {
    async fn new(setup: &Setup, sketch: Sketch, runner: &mut impl Runner) -> Result<Self, Halt> {
        let run = runner.run(&setup.request(&sketch)).await?;
        let best = sketch.best().expect("a corridor has a route");
        Ok(Self {
            printed: if run.is_endless() {
                Printed::of_text("")
            } else {
                Printed::of(&run)
            },
            coins: best.coins(),
            moves: best.moves(),
            sketch,
            run,
        })
    }

    fn shows(&self, spot: &Spot, meaning: usize) -> bool {
        let value = self.printed.at(spot).and_then(|it| it.value);
        !self.run.broke() && value == Some(MEANINGS[meaning](self.coins, self.moves).into())
    }

    /// Whether it prints the route's coins one by one, as in `9+8+9`.
    fn lists_coins(&self) -> bool {
        let values = self.printed.numbers.iter().filter_map(|it| it.value);
        let coins = Vec::from_iter(values.filter(|&it| it != 0));
        coins.windows(5).any(|it| it == [9, 8, 9, 8, 9]) && !self.printed.contains("X")
    }
}

impl Attempt {
    /// Corridor `way` in a maze of this size.
    fn corridor(&self, way: usize, digits: &str, width: u32, height: u32) -> Sketch {
        let turn = if self.in_corner { 2 + way % 2 } else { way };
        let inset = u32::from(!self.in_corner);
        Sketch::new(digits)
            .turned(turn)
            .walled(width, height, !self.in_corner, inset)
    }

    async fn new(setup: Setup, in_corner: bool, runner: &mut impl Runner) -> Result<Self, Halt> {
        let side = if let Form::Fixed(side) = setup.form {
            side
        } else {
            11
        };
        let mut attempt = Self {
            setup,
            in_corner,
            probes: Vec::new(),
        };
        for (way, digits) in CORRIDORS.iter().enumerate() {
            let sketch = attempt.corridor(way, digits, side, side);
            attempt
                .probes
                .push(Probe::new(&attempt.setup, sketch, runner).await?);
            // One corridor may fail for its direction alone.
            let is_blank = |it: &Probe| it.run.broke() || it.printed.numbers.is_empty();
            if attempt.is_final() || (way == 1 && attempt.probes.iter().all(is_blank)) {
                break;
            }
        }
        Ok(attempt)
    }

    /// Whether it ended in a way that no other setup would mend, or that costs too much to repeat.
    fn is_final(&self) -> bool {
        // A flood may come of a wrong reply, but not once the maze has been opened.
        let is_final = |it: &Probe| {
            (it.run.is_endless() && !it.run.opened.is_empty())
                || matches!(it.run.ending, Ending::TimedOut | Ending::OutOfMemory)
                || it.run.ending.is_untestable()
        };
        self.probes.iter().any(is_final)
    }

    pub(super) fn following(&self) -> Option<Following> {
        let meanings = if self.probes[0].lists_coins() {
            1
        } else {
            MEANINGS.len()
        };
        (0..meanings).find_map(|meaning| self.following_as(meaning))
    }

    fn following_as(&self, meaning: usize) -> Option<Following> {
        let fits = |spot: &Spot| {
            self.probes
                .iter()
                .filter(|it| it.shows(spot, meaning))
                .count()
        };
        let of_probe = |(probe, it): (usize, &Probe)| {
            let value = Some(MEANINGS[meaning](it.coins, it.moves).into());
            let numbers = &it.printed.numbers;
            let mut places =
                Vec::from_iter((0..numbers.len()).filter(|&at| numbers[at].value == value));
            if places.len() > 2 * MAX_FOLLOWED {
                places.drain(MAX_FOLLOWED..places.len() - MAX_FOLLOWED);
            }
            // What is printed last is likelier to be the result than a step towards it.
            let spots = places
                .into_iter()
                .rev()
                .flat_map(|at| it.printed.spots(at).into_iter().map(move |it| (at, it)));
            let mut spots = Vec::from_iter(spots);
            let most = spots.iter().map(|(_, it)| fits(it)).max()?;
            spots.retain(|(_, it)| fits(it) == most);
            spots.sort_by_key(|(_, it)| !it.is_worded());
            // Lengths are small numbers, which a route's positions could match by chance.
            (most >= if meaning == 0 { 2 } else { 3 }).then_some(Following {
                meaning,
                probe,
                spots,
            })
        };
        self.probes.iter().enumerate().find_map(of_probe)
    }

    /// Whether the program also solves a corridor in a maze of this size.
    pub(super) async fn takes(
        &self,
        following: &Following,
        (width, height): (u32, u32),
        runner: &mut impl Runner,
    ) -> Result<bool, Halt> {
        let sketch = self.corridor(following.probe, CORRIDORS[3], width, height);
        let probe = Probe::new(&self.setup, sketch, runner).await?;
        Ok(following
            .spots
            .iter()
            .any(|(_, it)| probe.shows(it, following.meaning)))
    }

    pub(super) async fn form(
        &self,
        following: &Following,
        runner: &mut impl Runner,
    ) -> Result<Form, Halt> {
        if self.setup.form != Form::Any {
            return Ok(self.setup.form);
        }
        for (size, otherwise) in [
            ((9, 9), Form::Fixed(11)),
            ((8, 8), Form::OddSquare),
            ((11, 8), Form::Square),
            ((8, 11), Form::Square),
        ] {
            if !self.takes(following, size, runner).await? {
                return Ok(otherwise);
            }
        }
        Ok(Form::Any)
    }
}

/// Tries setups until a number follows the coin sum. If none does, it gives the most telling.
pub(super) async fn calibrate(
    options: &Options,
    runner: &mut impl Runner,
) -> Result<Attempt, Halt> {
    let mut attempts: Vec<Attempt> = Vec::new();
    let first = converse(options, runner).await?;
    for (done, (setup, in_corner)) in setups(options, first).into_iter().enumerate() {
        runner.progress(Progress {
            stage: "Finding its answer",
            done,
            of: 0,
        });
        let attempt = Attempt::new(setup, in_corner, runner).await?;
        if attempt.is_final() || attempt.following().is_some_and(|it| it.is_the_sum()) {
            return Ok(attempt);
        }
        attempts.push(attempt);
        if attempts
            .iter()
            .flat_map(|it| &it.probes)
            .map(|it| it.run.millis)
            .sum::<u32>()
            > MAX_MILLIS
        {
            break;
        }
    }
    let rank = |it: &Attempt| {
        let run = &it.probes[0].run;
        let is_about_arguments =
            matches!(&run.ending, Ending::Crashed(it) if it.code.contains("argv"));
        (
            it.following().is_none(),
            run.opened.is_empty(),
            is_about_arguments,
        )
    };
    Ok(attempts
        .into_iter()
        .min_by_key(rank)
        .expect("there is always a first setup"))
}

/// The user's replies, and guesses for further questions until the program has printed the sum.
async fn converse(options: &Options, runner: &mut impl Runner) -> Result<Setup, Halt> {
    let mut setup = Setup {
        replies: options.inputs.iter().map(|it| Reply::text(it)).collect(),
        ..Setup::default()
    };
    let sketch = Sketch::new(CORRIDORS[0]).walled(11, 11, true, 1);
    for _ in 0..MAX_QUESTIONS {
        let mut request = setup.request(&sketch);
        // A program that is slow or endless will show it in the first attempt.
        request.max_millis = 500;
        let run = runner.run(&request).await?;
        if let Some(flag) = required_flag(&run.errors).filter(|_| setup.file_flag.is_none()) {
            setup.file_flag = Some(flag.to_owned());
            setup.names_file_in_arguments = true;
            continue;
        } else if run.ending != Ending::WantsInput {
            break;
        }
        let has_answered = sketch
            .best()
            .is_some_and(|it| Printed::of(&run).has(it.coins()));
        if has_answered {
            break;
        }
        setup
            .replies
            .push(Reply::guess(&run.output, &setup.replies));
    }
    Ok(setup)
}

/// The flag that argparse asks for, if it asks for only one.
fn required_flag(errors: &str) -> Option<&str> {
    let (_, names) = errors.split_once("arguments are required: ")?;
    let names = names.lines().next()?.trim();
    let is_one_flag = names.starts_with('-') && !names.contains(',');
    names.rsplit('/').next().filter(|_| is_one_flag)
}

/// Each with whether the goal is in the corner, the likeliest first.
fn setups(options: &Options, first: Setup) -> Vec<(Setup, bool)> {
    let with_argument = Setup {
        names_file_in_arguments: true,
        ..first.clone()
    };
    let mut all = vec![first.clone(), with_argument.clone()];
    all.push(Setup {
        omits_last_line_break: true,
        ..first.clone()
    });
    for base in [&first, &with_argument] {
        let fixed = |side, sized_by_name| Setup {
            form: Form::Fixed(side),
            sized_by_name,
            ..base.clone()
        };
        all.extend([
            fixed(31, false),
            fixed(101, false),
            fixed(COURSE_SIDES[0], true),
        ]);
    }
    for script in Reply::usual_scripts() {
        let replies = [&first.replies[..options.inputs.len()], &script].concat();
        all.push(Setup {
            replies,
            ..first.clone()
        });
    }
    let inside = all.into_iter().map(|it| (it, false));
    inside
        .chain([(first, true), (with_argument, true)])
        .collect()
}
