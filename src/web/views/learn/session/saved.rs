//! A session as the fields of a link or of stored work. `docs/learning.md` lists them.

use super::{Layer, Mode, Session};
use crate::learn::{Field, MAX_RUNS, Setup, Steering, World};
use crate::web::saved::{Fields, Unreadable};
use crate::words::Choice;

/// The world's own text has the discount and the slip.
const SETTINGS: [(&str, Field); 7] = [
    ("seed", Field::Seed),
    ("steps", Field::Steps),
    ("rate", Field::Rate),
    ("exploration", Field::Exploration),
    ("initial", Field::Initial),
    ("replays", Field::Replays),
    ("episode-limit", Field::EpisodeLimit),
];

const ACTION_LETTERS: [char; 4] = ['L', 'R', 'U', 'D'];

impl Session {
    /// What is on screen.
    pub(crate) fn to_link(&self) -> Fields {
        let mut fields = Fields::default();
        fields.put("step", self.step);
        fields.put("cell", self.watched + 1);
        fields.put("layer", self.layer.name());
        fields.put_some("plots-score", self.plots_score.then_some(true));
        fields.put_some("runs", Some(self.runs).filter(|&runs| runs > 0));
        fields.put_some("plots-runs", self.plots_runs.then_some(true));
        let turn = |it: &Steering| format!("{}{}", it.step, ACTION_LETTERS[usize::from(it.action)]);
        let steering: String = self.steering.iter().map(turn).collect();
        fields.put_some("steering", Some(steering).filter(|it| !it.is_empty()));
        match self.mode {
            Mode::Sweeps(sweeps) => fields.put("sweeps", sweeps),
            Mode::Drive => fields.put("driving", true),
            Mode::Trial(seed, step) => {
                fields.put("trial", seed);
                fields.put("trial-step", step);
            }
            Mode::Table { rearranged } => {
                fields.put("table", &self.table);
                fields.put("rearranged", rearranged);
            }
            Mode::Train | Mode::Edit => {}
        }
        put_setup(&mut fields, "shown", &self.setup);
        if let Some(pinned) = &self.pinned {
            put_setup(&mut fields, "pinned", pinned);
        }
        fields
    }

    /// That, and what is the user's own business.
    pub(crate) fn to_storage(&self) -> Fields {
        let mut fields = self.to_link();
        fields.put("names", &self.names);
        fields.put("table", &self.table);
        for setup in &self.shelf {
            put_setup(&mut fields, "shelved", setup);
        }
        fields
    }

    pub(crate) fn from_fields(fields: &Fields) -> Result<Self, Unreadable> {
        let groups = fields.groups("setup");
        let setups = |role: &str| -> Result<Vec<Setup>, Unreadable> {
            let has_role =
                |it: &&Fields| it.bytes("setup").is_some_and(|it| **it == *role.as_bytes());
            groups.iter().filter(has_role).map(read_setup).collect()
        };
        let mut session = Self::new(setups("shown")?.pop().ok_or(Unreadable::Field("setup"))?);
        let (world, steps) = (session.world().clone(), session.setup.settings.steps);
        let up_to =
            |name, most: u32| fields.convert(name, |it| it.parse().ok().filter(|&it| it <= most));
        let state = |text: &str| {
            let number: usize = text.parse().ok()?;
            world.states().find(|cell| cell + 1 == number)
        };
        session.step = up_to("step", steps)?.unwrap_or(0);
        session.watched = fields.convert("cell", state)?.unwrap_or(session.watched);
        session.layer = fields.choice::<Layer>("layer")?.unwrap_or(session.layer);
        session.plots_score = fields.get("plots-score")?.unwrap_or(false);
        session.runs = up_to("runs", MAX_RUNS)?.unwrap_or(0);
        session.plots_runs = fields.get("plots-runs")?.unwrap_or(false);
        session.steering = fields
            .convert("steering", read_steering)?
            .unwrap_or_default();
        session.table = fields.get("table")?.unwrap_or_default();
        session.names = fields.get("names")?.unwrap_or_default();
        if let Some(sweeps) = up_to("sweeps", u32::MAX)? {
            session.mode = Mode::Sweeps(sweeps);
        } else if let Some(rearranged) = fields.get("rearranged")? {
            session.mode = Mode::Table { rearranged };
        } else if let Some(seed) = fields.get("trial")? {
            session.mode = Mode::Trial(seed, fields.get("trial-step")?.unwrap_or(0));
        } else if fields.get("driving")? == Some(true) {
            session.mode = Mode::Drive;
        }
        session.pinned = setups("pinned")?.pop();
        if session
            .pinned
            .as_ref()
            .is_some_and(|it| it.world.tiles != world.tiles)
        {
            return Err(Unreadable::Field("pinned"));
        }
        session.shelf = setups("shelved")?;
        Ok(session)
    }
}

fn put_setup(fields: &mut Fields, role: &str, setup: &Setup) {
    fields.put("setup", role);
    fields.put("world", setup.world.to_file());
    fields.put("algorithm", setup.settings.algorithm.name());
    fields.put("explorer", setup.settings.explorer.name());
    for (name, field) in SETTINGS {
        fields.put(name, field.show(setup));
    }
}

fn read_setup(fields: &Fields) -> Result<Setup, Unreadable> {
    let world = fields.convert("world", |text| World::from_file(text).ok())?;
    let mut setup = Setup::new(world.ok_or(Unreadable::Field("world"))?);
    let settings = &mut setup.settings;
    settings.algorithm = fields.choice("algorithm")?.unwrap_or(settings.algorithm);
    settings.explore_by(fields.choice("explorer")?.unwrap_or(settings.explorer));
    for (name, field) in SETTINGS {
        setup = fields
            .convert(name, |text| field.read(&setup, text).ok())?
            .unwrap_or(setup);
    }
    Ok(setup)
}

/// `0R1R7D`: each action after the steps done before it, in order.
fn read_steering(text: &str) -> Option<Vec<Steering>> {
    let turn = |text: &str| {
        let action = ACTION_LETTERS.iter().position(|&it| text.ends_with(it))? as u8;
        let step = text[..text.len() - 1].parse().ok()?;
        Some(Steering { step, action })
    };
    let steering: Vec<_> = text
        .split_inclusive(ACTION_LETTERS)
        .map(turn)
        .collect::<Option<_>>()?;
    steering
        .is_sorted_by(|a, b| a.step < b.step)
        .then_some(steering)
}
