//! The section "Was it luck?": many seeds, and a pinned run to compare with.

use yew::prelude::*;

use crate::learn::{MAX_RUNS, Setup, Survey};
use crate::report::learning::{settings_line, survey};
use crate::web::runtime::{Errand, Standing};
use crate::web::saved::{Fields, Unreadable};
use crate::web::views::learn::command::Display;
use crate::web::views::learn::context::{Bulletin, Context};
use crate::web::views::learn::markup::table;
use crate::web::views::learn::saved::{
    MAX_LINKED_WORK, last_setup, put_setup, put_steering, read_steering,
};
use crate::web::views::learn::section::{Event, Section, Source, Ties};
use crate::web::views::learn::session::Session;
use crate::web::widgets::{
    Button, Problem, TextField, checkbox, errors, group, hint, paragraph, progress, stack,
};
use crate::web::worker::learn::{Compare, Surveyed, Trainee};
use crate::words::counted;

const USUAL_RUNS: &str = "100";

const HELD_BACK: &str = "The link's comparison takes long, so it has not been started.";

pub(super) struct Luck {
    ties: Ties<Self>,
    errand: Errand<Compare>,
    /// The seeds that were asked for, or 0.
    runs: u32,
    typed_runs: String,
    /// What the seeds were asked for: the session's run, as of the last change.
    trainee: Trainee,
    pinned: Option<Trainee>,
    /// Whether nothing is run until the user asks, after a link that wanted too much.
    is_held: bool,
}

impl Luck {
    pub(super) fn new(ties: Ties<Self>) -> Self {
        Self {
            errand: Errand::new(ties.handle.runtime()),
            ties,
            runs: 0,
            typed_runs: USUAL_RUNS.to_owned(),
            trainee: Session::new(Setup::default()).trainee(),
            pinned: None,
            is_held: false,
        }
    }

    /// The run and any pinned one on the same seeds: many if asked, or else just one.
    fn job(&self, watched: usize) -> Option<Compare> {
        let mut trainees = vec![self.trainee.clone()];
        trainees.extend(self.pinned.clone());
        trainees
            .iter_mut()
            .for_each(|it| it.setup.seed = self.trainee.setup.seed);
        let runs = self.runs.max(1);
        (self.runs > 0 || self.pinned.is_some()).then_some(Compare {
            trainees,
            watched,
            runs,
        })
    }

    /// The survey of the run, and then that of any pinned one.
    fn surveys(&self) -> &[Surveyed] {
        self.errand
            .reply()
            .and_then(|it| it.as_deref().ok())
            .unwrap_or_default()
    }

    fn run_seeds(&mut self, runs: u32) {
        (self.runs, self.is_held) = (runs, false);
        self.errand.retry();
        self.ties.send(Display::PlotsRuns(true));
    }

    fn unpin(&mut self) {
        match self.pinned.as_ref() == Some(&self.trainee) {
            true => self.pinned = None,
            false => self.ties.replace(|section| section.pinned = None),
        }
    }

    fn cancel(&mut self) {
        self.errand.cancel();
        match self.runs {
            0 => self.unpin(),
            _ => self.runs = 0,
        }
    }

    fn controls(&self, can_run: bool) -> Html {
        let handle = &self.ties.handle;
        let runs = self.typed_runs.trim().replace(',', "").parse().ok();
        let runs = runs.filter(|runs| (1..=MAX_RUNS).contains(runs));
        let field = html! {
            <TextField label="Seeds" keyboard="numeric" value={self.typed_runs.clone()}
                problem={runs.is_none().then_some("Run from 1 to 1,000 seeds.")}
                on_input={handle.on(|section, text| section.typed_runs = text)} />
        };
        let run = Button::new("Run seeds").enabled(can_run && runs.is_some());
        let run = run.click(handle.act(move |section| section.run_seeds(runs.unwrap_or(0))));
        let pin = match self.pinned {
            Some(_) => Button::new("Unpin").click(handle.act(Self::unpin)),
            None => Button::new("Pin this run")
                .enabled(can_run)
                .click(handle.act(|section| {
                    (section.pinned, section.is_held) = (Some(section.trainee.clone()), false);
                })),
        };
        group("row runs", None, vec![field, run, pin])
    }

    fn about_pinning(&self) -> String {
        match &self.pinned {
            Some(pinned) if *pinned == self.trainee => {
                "Pinned. Now change a setting to compare the two on the same seeds.".to_owned()
            }
            Some(Trainee { setup, steering }) => {
                let steered = match steering.len() {
                    0 => String::new(),
                    steps => format!(", steered for {}", counted(steps, "step")),
                };
                format!(
                    "Pinned, and dotted in the chart: {}{steered}.",
                    settings_line(setup)
                )
            }
            None => "Train on many seeds to see what is typical. Pin the run to compare it with \
                     other settings."
                .to_owned(),
        }
    }

    fn figures(&self, context: &Context) -> Html {
        if let Some(Err(unsolvable)) = self.errand.reply().filter(|_| context.can_run()) {
            return errors(vec![Problem::new(unsolvable).about("The pinned run")]);
        }
        let Some(first) = self.surveys().first() else {
            return Html::default();
        };
        let mut rows = vec![vec![counted(first.summary.runs, "seed")]];
        for (it, heading) in self.surveys().iter().zip(["These settings", "Pinned"]) {
            rows[0].push(heading.to_owned());
            for (index, figure) in
                (1..).zip(survey(&it.exact, context.session.watched, &it.summary))
            {
                rows.extend((rows.len() == index).then(|| vec![figure.name]));
                rows[index].push(figure.value.replace(" (", "\n("));
            }
        }
        let mut parts = vec![table("Figures over the seeds", rows)];
        if self.runs > 0 {
            parts.push(hint(
                "Figures are medians, with the range from 10% to 90% of the runs.",
            ));
            let is_steered = !self.trainee.steering.is_empty();
            parts.extend(is_steered.then(|| hint("Every seed takes the steps that you steered.")));
            parts.push(checkbox(
                "Plot all the seeds",
                context.session.plots_runs,
                context.on(Display::PlotsRuns),
            ));
        }
        stack(parts)
    }

    /// The text that the field has when nothing was typed since the seeds were run.
    fn plain_runs(&self) -> String {
        match self.runs {
            0 => USUAL_RUNS.to_owned(),
            runs => runs.to_string(),
        }
    }
}

/// A pinned run can be compared only on the cells that it had.
fn has_same_cells(pinned: &Trainee, setup: &Setup) -> bool {
    let (old, new) = (&pinned.setup.world, &setup.world);
    old.width == new.width && old.tiles == new.tiles
}

impl Section for Luck {
    fn title(&self) -> &'static str {
        "Was it luck?"
    }

    fn summary(&self, _: &Context) -> String {
        match self.surveys() {
            [first, ..] if first.summary.runs > 1 => counted(first.summary.runs, "seed"),
            [_, _] => "a run is pinned".to_owned(),
            _ => "compare many seeds".to_owned(),
        }
    }

    fn body(&self, context: &Context) -> Html {
        let state = match self.errand.standing() {
            Standing::Working(it) => progress(it, self.ties.handle.act(Self::cancel)),
            _ if self.is_held => paragraph(Some("caution"), HELD_BACK.into()),
            _ => Html::default(),
        };
        stack(vec![
            self.controls(context.can_run()),
            hint(self.about_pinning()),
            state,
            html! { <div role="status" data-testid="survey">{self.figures(context)}</div> },
        ])
    }

    fn announce<'a>(&'a self, _: &Session, bulletin: &mut Bulletin<'a>) {
        bulletin.seeds = self.surveys().first().filter(|_| self.runs > 0);
        bulletin.pinned = self.surveys().get(1);
        bulletin.note_failure(&self.errand);
    }

    fn settle(&mut self, session: &Session, is_blocked: bool) {
        let trainee = session.trainee();
        if trainee != self.trainee {
            self.pinned
                .take_if(|it| !has_same_cells(it, &trainee.setup));
            (self.trainee, self.runs) = (trainee, 0);
        }
        let job = self.job(session.watched);
        self.is_held &= job.is_some();
        self.errand
            .want(job.filter(|_| !is_blocked && !self.is_held));
    }

    fn react(&mut self, event: &Event, _: &Session) -> bool {
        if let Event::Retry = event {
            self.errand.retry();
        }
        false
    }

    fn share(&self, _: &Session, fields: &mut Fields) {
        fields.put_some("runs", Some(self.runs).filter(|&runs| runs > 0));
        if let Some(pinned) = &self.pinned {
            put_steering(fields, "pinned-steering", &pinned.steering);
            put_setup(fields, "pinned", &pinned.setup);
        }
    }

    fn keep(&self, _: &Session, fields: &mut Fields) {
        fields.put_some(
            "typed-runs",
            Some(&self.typed_runs).filter(|it| **it != self.plain_runs()),
        );
        fields.put_flag("held", self.is_held);
    }

    fn open(&mut self, source: &Source) -> Result<bool, Unreadable> {
        let (fields, session) = (source.fields, source.session);
        self.trainee = session.trainee();
        self.runs = fields.get("runs")?.unwrap_or(0);
        if self.runs > MAX_RUNS {
            return Err(Unreadable::Beyond("1,000 seeds"));
        }
        let steering = read_steering(fields, "pinned-steering")?;
        self.pinned = last_setup(fields, "pinned")?.map(|setup| Trainee { setup, steering });
        if self
            .pinned
            .as_ref()
            .is_some_and(|it| !has_same_cells(it, &session.setup))
        {
            return Err(Unreadable::Field("pinned"));
        }
        self.typed_runs = self.plain_runs();
        let job = self.job(session.watched);
        if let Some(stored) = source.stored() {
            self.typed_runs = stored
                .get("typed-runs")?
                .unwrap_or_else(|| self.plain_runs());
            self.is_held = stored.has("held");
        } else if let Some(job) = &job {
            let work: u64 = job.trainees.iter().map(|it| Survey::work(&it.setup)).sum();
            self.is_held = work * u64::from(job.runs) > MAX_LINKED_WORK;
        }
        Ok(job.is_some())
    }

    fn is_own(&self) -> bool {
        self.runs > 0 || self.pinned.is_some()
    }

    fn loses_by(&self, next: &Setup) -> bool {
        self.runs > 0
            || self
                .pinned
                .as_ref()
                .is_some_and(|it| !has_same_cells(it, next))
    }
}
