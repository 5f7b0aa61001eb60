//! A session as the fields of a link or of stored work. `docs/learning.md` lists them.

use super::menus::Layer;
use super::session::{Mode, Session};
use crate::learn::{Action, Field, Setup, Steering, Swept};
use crate::web::saved::{Fields, Unreadable};
use crate::words::Choice;

/// The most training that a link starts by itself, in steps of plain Q-learning: some seconds.
pub(super) const MAX_LINKED_WORK: u64 = 1_000_000_000;

/// Each limit is beyond what the page puts in a link of its own.
const LINK_LIMITS: [Limit; 4] = [
    Limit::new("world", 100_000, "100 kB of world"),
    Limit::new("table", 250_000, "250 kB of Q table"),
    Limit::new("steering", 100_000, "100 kB of steering"),
    Limit::new("pinned-steering", 100_000, "100 kB of steering"),
];

const ACTION_LETTERS: [char; 4] = ['L', 'R', 'U', 'D'];

struct Limit {
    field: &'static str,
    bytes: usize,
    words: &'static str,
}

impl Limit {
    const fn new(field: &'static str, bytes: usize, words: &'static str) -> Self {
        Self {
            field,
            bytes,
            words,
        }
    }
}

/// Refuses a link that holds too much, before any of it is read.
pub(super) fn check_link(fields: &Fields) -> Result<(), Unreadable> {
    let is_broken = |limit: &&Limit| fields.all(limit.field).any(|it| it.len() > limit.bytes);
    match LINK_LIMITS.iter().find(is_broken) {
        Some(limit) => Err(Unreadable::Beyond(limit.words)),
        None => Ok(()),
    }
}

pub(super) fn put_session(fields: &mut Fields, session: &Session) {
    fields.put("step", session.step);
    fields.put("cell", session.watched + 1);
    fields.put("layer", session.layer.name());
    fields.put_flag("plots-score", session.plots_score);
    fields.put_flag("plots-runs", session.plots_runs);
    put_steering(fields, "steering", &session.steering);
    match session.mode {
        Mode::Sweeps(sweeps) => fields.put("sweeps", sweeps),
        Mode::Drive => fields.put("driving", true),
        Mode::Trial { seed, step } => {
            fields.put("trial", seed);
            fields.put("trial-step", step);
        }
        Mode::Table { rearranged } => fields.put("rearranged", rearranged),
        Mode::Train | Mode::Edit => {}
    }
    put_setup(fields, "shown", &session.setup);
}

pub(super) fn read_session(fields: &Fields) -> Result<Session, Unreadable> {
    let shown = last_setup(fields, "shown")?;
    let mut session = Session::new(shown.ok_or(Unreadable::Field("setup"))?);
    let (world, steps) = (session.world().clone(), session.setup.settings.steps);
    let step = |text: &str| text.parse().ok().filter(|&it| it <= steps);
    let state = |text: &str| {
        let number: usize = text.parse().ok()?;
        world.states().find(|cell| cell + 1 == number)
    };
    session.step = fields.convert("step", step)?.unwrap_or(0);
    session.watched = fields.convert("cell", state)?.unwrap_or(session.watched);
    session.layer = fields.choice::<Layer>("layer")?.unwrap_or(session.layer);
    session.plots_score = fields.get("plots-score")?.unwrap_or(false);
    session.plots_runs = fields.get("plots-runs")?.unwrap_or(false);
    session.steering = read_steering(fields, "steering")?;
    if let Some(sweeps) = fields.get("sweeps")? {
        if sweeps > Swept::MAX_SWEEPS {
            return Err(Unreadable::Beyond("400,000 sweeps"));
        }
        session.mode = Mode::Sweeps(sweeps);
    } else if let Some(rearranged) = fields.get("rearranged")? {
        session.mode = Mode::Table { rearranged };
    } else if let Some(seed) = fields.get("trial")? {
        let step = fields.get("trial-step")?.unwrap_or(0);
        session.mode = Mode::Trial { seed, step };
    } else if fields.get("driving")? == Some(true) {
        session.mode = Mode::Drive;
    }
    Ok(session)
}

/// The world's own text has the discount and the slip.
fn setup_fields() -> impl Iterator<Item = Field> {
    [Field::Seed].into_iter().chain(Field::OF_LEARNER)
}

pub(super) fn put_setup(fields: &mut Fields, role: &str, setup: &Setup) {
    fields.put("setup", role);
    fields.put("world", setup.world.to_file());
    fields.put("algorithm", setup.settings.algorithm.name());
    fields.put("explorer", setup.settings.explorer.name());
    for field in setup_fields() {
        fields.put(field.name(), field.show(setup));
    }
}

/// The fields of each setup that has this role.
pub(super) fn setups(fields: &Fields, role: &str) -> Vec<Fields> {
    let mut groups = fields.groups("setup");
    groups.retain(|it| it.bytes("setup").is_some_and(|it| **it == *role.as_bytes()));
    groups
}

pub(super) fn last_setup(fields: &Fields, role: &str) -> Result<Option<Setup>, Unreadable> {
    setups(fields, role).last().map(read_setup).transpose()
}

pub(super) fn read_setup(fields: &Fields) -> Result<Setup, Unreadable> {
    let setup = fields.convert("world", |text| Setup::from_file(text).ok())?;
    let mut setup = setup.ok_or(Unreadable::Field("world"))?;
    let settings = &mut setup.settings;
    settings.algorithm = fields.choice("algorithm")?.unwrap_or(settings.algorithm);
    settings.explore_by(fields.choice("explorer")?.unwrap_or(settings.explorer));
    for field in setup_fields() {
        let read = fields.convert(field.name(), |text| field.read(&setup, text).ok())?;
        setup = read.unwrap_or(setup);
    }
    Ok(setup)
}

/// `0R1R7D`: each action after the steps done before it, in order.
pub(super) fn put_steering(fields: &mut Fields, name: &str, steering: &[Steering]) {
    let turn = |it: &Steering| format!("{}{}", it.step, ACTION_LETTERS[it.action]);
    let text: String = steering.iter().map(turn).collect();
    fields.put_some(name, Some(text).filter(|it| !it.is_empty()));
}

pub(super) fn read_steering(
    fields: &Fields,
    name: &'static str,
) -> Result<Vec<Steering>, Unreadable> {
    let turn = |text: &str| {
        Action::ALL.into_iter().find_map(|action| {
            let step = text.strip_suffix(ACTION_LETTERS[action])?.parse().ok()?;
            Some(Steering { step, action })
        })
    };
    let read = |text: &str| {
        let turns: Option<Vec<_>> = text.split_inclusive(ACTION_LETTERS).map(turn).collect();
        turns.filter(|it| it.is_sorted_by(|a, b| a.step < b.step))
    };
    Ok(fields.convert(name, read)?.unwrap_or_default())
}
