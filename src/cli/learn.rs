//! `maze-lab learn`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::files::Files;
use super::flags::choice;
use super::input::{TABLE_HINT, read_file};
use super::output::{Output, Status, refuse, tell};
use crate::learn::{
    Algorithm, Ending, Example, Explorer, Field, MAX_SPANS, Preset, Run, Setup, Solution, Survey,
    Values, Verdict,
};
use crate::maze::read::{decode_text, read};
use crate::open::{Kind, kind};
use crate::report::chart::{COLUMNS, Chart, Measure};
use crate::report::learning::{hand_in, history_csv, survey_text, too_short};
use crate::words::Choice;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Print one JSON object for each run
    #[arg(long)]
    json: bool,
    /// The seed of the first run [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    /// Train this many times, on consecutive seeds, and sum the runs up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = 1..=10_000)]
    runs: i64,
    /// assignment, russell-norvig, frozen-lake-4x4, frozen-lake-8x8, cliff, windy, a world file or
    /// a maze. Each may bring its own defaults for the flags below
    #[arg(long, value_name = "NAME|FILE", default_value = "assignment")]
    world: PathBuf,
    /// Start from these settings
    #[arg(long, value_parser = choice::<Preset>())]
    preset: Option<Preset>,
    /// The learner [default: q-learning]
    #[arg(long, value_parser = choice::<Algorithm>())]
    algorithm: Option<Algorithm>,
    /// Steps of training, not episodes [default: 5000]
    #[arg(long, value_name = "N")]
    steps: Option<String>,
    /// The discount [default: 0.9]
    #[arg(long, value_name = "G", allow_hyphen_values = true)]
    gamma: Option<String>,
    /// The learning rate: a constant, or falling with the tries n [default: 5/(4+n)]
    #[arg(long, value_name = "RATE", allow_hyphen_values = true)]
    alpha: Option<String>,
    /// The chance of exploring: a constant, or FIRST..LAST [default: 1..0.2]
    #[arg(long, value_name = "E", allow_hyphen_values = true)]
    epsilon: Option<String>,
    /// Explore by softmax at this temperature: a constant, or FIRST..LAST
    #[arg(long, value_name = "T", conflicts_with = "epsilon")]
    temperature: Option<String>,
    /// The chance of slipping to each side [default: 0.1]
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    slip: Option<String>,
    /// Let traps end the episode
    #[arg(long)]
    traps_end: bool,
    /// Every Q value before training [default: 0]
    #[arg(long, value_name = "Q", allow_hyphen_values = true)]
    initial: Option<String>,
    /// Dyna-Q's replays after each step [default: 10]
    #[arg(long, value_name = "N")]
    replays: Option<String>,
    /// Cut an episode off after this many steps [default: no limit]
    #[arg(long, value_name = "N")]
    episode_limit: Option<String>,
    /// The cell whose Q values are followed [default: 9; in other worlds, the start]
    #[arg(long, value_name = "N")]
    cell: Option<usize>,
    /// Write the first run's history of that cell as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write its chart; for several runs, their medians and 10-90% bands
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

/// What the flags ask for, checked and solved.
struct Lesson {
    setup: Setup,
    exact: Solution,
    cell: usize,
}

pub(super) fn run(arguments: &Arguments, out: &mut Output) -> io::Result<Status> {
    let lesson = match arguments.lesson() {
        Ok(lesson) => lesson,
        Err(message) => return Ok(refuse(message)),
    };
    let Lesson { setup, exact, cell } = &lesson;
    let runs = arguments.runs as u32;
    let first = lesson.train(setup);
    let mut chart = Chart::of_run(setup.settings.steps, &first.snapshot(COLUMNS), exact);
    let summary = (runs > 1 && (!arguments.json || arguments.plot.is_some())).then(|| {
        let mut survey = Survey::new(setup, exact, *cell);
        while survey.runs_done() < runs {
            survey.advance(runs, u32::MAX);
        }
        survey.summary()
    });
    if let Some(summary) = &summary {
        chart = Chart::new(setup.settings.steps, Measure::Values(*cell), Some(exact));
        chart.add_survey(summary, false);
    }
    // Files come first, so that a reader who leaves early cannot cost them.
    let status = save(&arguments.csv, &|| history_csv(&first.snapshot(MAX_SPANS)))
        .max(save(&arguments.plot, &|| chart.to_svg()));

    let tries = first.snapshot(1).tries;
    if let Some(untried) = lesson.judge(&first).too_short(&setup.world, exact, &tries) {
        tell(format_args!("Seed {}: {}", setup.seed, too_short(untried)));
    }

    if arguments.json {
        lesson.print_json(out, setup.seed, &first)?;
        for later in 1..runs {
            if out.is_closed() {
                break;
            }
            let seed = setup.seed.wrapping_add(later.into());
            lesson.print_json(out, seed, &lesson.train(&setup.with_seed(seed)))?;
        }
    } else if let Some(summary) = &summary {
        out.write_all(survey_text(setup, exact, *cell, summary).as_bytes())?;
    } else {
        let text = hand_in(setup, exact, &first.snapshot(1), &lesson.judge(&first));
        out.write_all(text.as_bytes())?;
    }
    Ok(status)
}

impl Arguments {
    pub(super) fn files(&self) -> Files<'_> {
        let is_file = self.world.to_str().and_then(Example::named).is_none();
        let outputs = self.csv.iter().chain(&self.plot).map(PathBuf::as_path);
        Files {
            outputs: outputs.collect(),
            ..Files::reading(is_file.then_some(&self.world))
        }
    }

    fn lesson(&self) -> Result<Lesson, String> {
        let mut setup = open(&self.world)?;
        if let Some(preset) = self.preset {
            // What a file says of slips and endings stands, unless their own flags are given.
            let (slip, traps_end) = (setup.world.slip, setup.world.traps_end);
            setup = preset.applied_to(&setup);
            setup.world = setup
                .world
                .edited(|it| (it.slip, it.traps_end) = (slip, traps_end))?;
        }
        setup.world = setup
            .world
            .edited(|plan| plan.traps_end |= self.traps_end)?;
        setup.settings.algorithm = self.algorithm.unwrap_or(setup.settings.algorithm);
        if self.temperature.is_some() {
            setup.settings.explore_by(Explorer::Softmax);
        } else if self.epsilon.is_some() {
            setup.settings.explore_by(Explorer::EpsilonGreedy);
        }
        for (flag, field, text) in [
            ("seed", Field::Seed, &self.seed),
            ("steps", Field::Steps, &self.steps),
            ("gamma", Field::Discount, &self.gamma),
            ("alpha", Field::Rate, &self.alpha),
            ("epsilon", Field::Exploration, &self.epsilon),
            ("temperature", Field::Exploration, &self.temperature),
            ("slip", Field::Slip, &self.slip),
            ("initial", Field::Initial, &self.initial),
            ("replays", Field::Replays, &self.replays),
            ("episode-limit", Field::EpisodeLimit, &self.episode_limit),
        ] {
            if let Some(text) = text {
                let read = field.read(&setup, text);
                setup = read.map_err(|cause| format!("--{flag} {text}: {cause}"))?;
            }
        }
        let is_svg = |path: &Path| {
            path.extension()
                .is_none_or(|it| it.eq_ignore_ascii_case("svg"))
        };
        if !self.plot.as_deref().is_none_or(is_svg) {
            return Err("--plot writes SVG, so the file's name should end in .svg.".to_owned());
        }
        let cell = match self.cell {
            Some(number) => (setup.world.states().find(|cell| cell + 1 == number)).ok_or(
                format!("--cell {number}: The robot never acts in that cell."),
            )?,
            None => setup.usual_cell(),
        };
        let exact = Solution::of(&setup.world).map_err(|why| why.to_string())?;
        Ok(Lesson { setup, exact, cell })
    }
}

/// The example of that name, or else the world or maze in that file.
pub(super) fn open(path: &Path) -> Result<Setup, String> {
    let name = path.display().to_string();
    if let Some(example) = Example::named(&name) {
        return Ok(Setup::of_example(example));
    }
    if name != "-" && !path.exists() {
        let names: Vec<_> = Example::ALL.iter().map(|it| it.name()).collect();
        let names = names.join(", ");
        return Err(format!("{name} is neither a file nor one of {names}."));
    }
    let bytes = read_file(path).map_err(|refusal| format!("{name}: {refusal}"))?;
    setup_in(&bytes).map_err(|cause| format!("{name}: {cause}"))
}

fn setup_in(bytes: &[u8]) -> Result<Setup, String> {
    match kind(bytes) {
        Kind::World => Setup::from_file(&decode_text(bytes).map_err(|it| it.to_string())?),
        Kind::Table => Err(format!("This is a Q table, not a world. {TABLE_HINT}")),
        Kind::Number => Err("This is a number, not a world or a maze.".to_owned()),
        Kind::Maze => match read(bytes, None).as_slice() {
            [Ok(reading)] => Setup::of_maze(&reading.maze, reading.format),
            [Err(error)] => Err(format!(
                "This is no world file, and no maze either. {error}"
            )),
            several => Err(format!("The file holds {} mazes; give one.", several.len())),
        },
    }
}

fn save(path: &Option<PathBuf>, text: &dyn Fn() -> String) -> Status {
    let Some(path) = path else {
        return Status::Success;
    };
    match std::fs::write(path, text()) {
        Ok(()) => Status::Success,
        Err(error) => refuse(format_args!("Cannot write {}: {error}.", path.display())),
    }
}

impl Lesson {
    fn train(&self, setup: &Setup) -> Run {
        let mut run = Run::new(setup, self.cell);
        run.finish();
        run
    }

    fn judge(&self, run: &Run) -> Verdict {
        let Setup {
            world, settings, ..
        } = &self.setup;
        Verdict::new(world, &self.exact, &run.table(), settings.initial)
    }

    fn print_json(&self, out: &mut impl Write, seed: u64, run: &Run) -> io::Result<()> {
        let Verdict {
            path, value, score, ..
        } = self.judge(run);
        let object = Learned {
            seed,
            steps: run.steps_done(),
            path: path.cells.iter().map(|cell| cell + 1).collect(),
            reached_goal: path.ending == Ending::Goal,
            likeliest_route: (path.likeliest)
                .map(|hops| hops.iter().map(|it| it.cell + 1).collect()),
            value,
            best_value: self.exact.value,
            expected_score: score,
            training_score: run.mean_score(),
            q: &run.table(),
            exact_q: &self.exact.table,
        };
        serde_json::to_writer(&mut *out, &object)?;
        writeln!(out)
    }
}

#[derive(Serialize)]
struct Learned<'a> {
    seed: u64,
    steps: u32,
    path: Vec<usize>,
    reached_goal: bool,
    likeliest_route: Option<Vec<usize>>,
    value: Option<f64>,
    best_value: f64,
    expected_score: Option<f64>,
    training_score: Option<f64>,
    q: &'a [Values],
    exact_q: &'a [Values],
}
