//! The section "Check my table".

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::learn::{JudgedTable, Solution, Values, World, worst_error};
use crate::report::learning::{brief, mistakes, path_outcome, rearrangement, worth};
use crate::web::runtime::Errand;
use crate::web::saved::{Fields, Unreadable};
use crate::web::views::learn::context::{Bulletin, Context};
use crate::web::views::learn::figures::{Figures, route};
use crate::web::views::learn::markup::{list, path};
use crate::web::views::learn::section::{Event, Section, Source, Staging, Ties};
use crate::web::views::learn::session::{Mode, Session};
use crate::web::widgets::{
    Button, Problem, bytes_lost, errors, hint, line, notes, paragraph, row, stack,
};
use crate::web::worker::learn::{CheckTable, CheckedTable};
use crate::words::counted;

/// Losing more bytes than this at one stroke is replacing the table, not typing in it.
const SMALL_EDIT: usize = 24;

pub(super) struct OwnTable {
    ties: Ties<Self>,
    errand: Errand<CheckTable>,
    text: Rc<str>,
}

impl OwnTable {
    pub(super) fn new(ties: Ties<Self>) -> Self {
        Self {
            errand: Errand::new(ties.handle.runtime()),
            ties,
            text: Rc::default(),
        }
    }

    fn enter(&mut self, text: Rc<str>) {
        match bytes_lost(&self.text, &text) > SMALL_EDIT {
            true => self
                .ties
                .replace(move |section| section.text = text.clone()),
            false => self.text = text,
        }
        self.ties.send(Mode::Table { rearranged: false });
    }

    /// The verdict on the text as it stands, in the world as it stands.
    fn checked(&self) -> Option<&CheckedTable> {
        self.errand.reply()?.as_ref().ok()
    }

    fn findings(&self, context: &Context, checked: &CheckedTable) -> Vec<Html> {
        let judged = |judged, rearranged| {
            let label = if rearranged {
                "Show it read that way"
            } else {
                "Show it as given"
            };
            let mode = Mode::Table { rearranged };
            let button = Button::new(label).pressed(context.session.mode == mode);
            let mut parts = judgement(context.session.world(), &checked.exact, judged);
            parts.push(row(vec![context.button(button, mode)]));
            stack(parts)
        };
        let mut parts = vec![notes(&checked.notes)];
        if let Some(other) = &checked.check.rearranged {
            parts.push(paragraph(
                Some("lead"),
                rearrangement(other.arrangement).into(),
            ));
            parts.push(judged(&other.judged, true));
            parts.push(paragraph(Some("lead"), "As given:".into()));
        }
        parts.push(judged(&checked.check.given, false));
        parts
    }
}

fn is_on_board(session: &Session) -> bool {
    matches!(session.mode, Mode::Table { .. })
}

impl Section for OwnTable {
    fn title(&self) -> &'static str {
        "Check my table"
    }

    fn body(&self, context: &Context) -> Html {
        let oninput = self.ties.handle.on(|section, event: InputEvent| {
            section.enter(
                event
                    .target_unchecked_into::<HtmlTextAreaElement>()
                    .value()
                    .into(),
            );
        });
        let parts = match self.errand.reply() {
            Some(Ok(checked)) => self.findings(context, checked),
            Some(Err(reason)) => vec![errors(vec![Problem::new(reason)])],
            None if self.is_own() => Vec::new(),
            None => vec![hint(format!(
                "Paste or drop CSV, JSON or a printed numpy array: {}, each with left, right, up \
                 and down.",
                counted(context.session.world().tiles.len(), "row"),
            ))],
        };
        html! {
            <>
                <label class="field">
                    <span>{"Your Q table"}</span>
                    <textarea rows="4" wrap="off" spellcheck="false" value={AttrValue::Rc(self.text.clone())} {oninput} />
                </label>
                <div role="status" data-testid="table-check">{stack(parts)}</div>
            </>
        }
    }

    fn staging<'a>(&'a self, context: &Context<'a>) -> Option<Staging<'a>> {
        let Mode::Table { rearranged } = context.session.mode else {
            return None;
        };
        let Some(CheckedTable { exact, check, .. }) = self.checked() else {
            let words = vec![line("The board will show your table once it can be read.")];
            return Some(Staging {
                words,
                ..Staging::default()
            });
        };
        let (JudgedTable { table, verdict }, how) = match &check.rearranged {
            Some(other) if rearranged => (&other.judged, "rearranged"),
            _ => (&check.given, "as given"),
        };
        let words =
            format!("The board shows your table {how}. The chart is still this page's own run.");
        Some(Staging {
            figures: Some(Figures {
                route: route(verdict),
                ..Figures::new(table, &exact.table, &verdict.policy)
            }),
            words: vec![line(words)],
            controls: Vec::new(),
        })
    }

    fn announce<'a>(&'a self, _: &Session, bulletin: &mut Bulletin<'a>) {
        bulletin.note_failure(&self.errand);
    }

    fn settle(&mut self, session: &Session, is_blocked: bool) {
        let job = || CheckTable {
            world: session.world().clone(),
            text: self.text.clone(),
        };
        self.errand.want((self.is_own() && !is_blocked).then(job));
    }

    fn react(&mut self, event: &Event, session: &Session) -> bool {
        match event {
            Event::Table(text) => self.enter(text.clone()),
            Event::Folded if is_on_board(session) => self.ties.send(Mode::Train),
            Event::Retry => self.errand.retry(),
            _ => {}
        }
        matches!(event, Event::Table(_))
    }

    fn keep(&self, _: &Session, fields: &mut Fields) {
        fields.put_bytes("table", self.text.clone().into());
    }

    /// Only the numbers that were read: the text around them may name people.
    fn link(&self, session: &Session, fields: &mut Fields) {
        if let Some(checked) = self.checked().filter(|_| is_on_board(session)) {
            let row = |[left, right, up, down]: &Values| format!("{left},{right},{up},{down}\n");
            let rows = checked.check.given.table.iter().map(row);
            fields.put("table", rows.collect::<String>());
        }
    }

    fn left_out_of_links(&self) -> Option<&'static str> {
        let is_unread = self.is_own() && self.checked().is_none();
        is_unread.then_some("The link leaves out your table, which has not been read.")
    }

    fn open(&mut self, source: &Source) -> Result<bool, Unreadable> {
        let is_shown = is_on_board(source.session);
        let fields = if is_shown {
            source.fields
        } else {
            source.belongings()
        };
        self.text = fields
            .convert("table", |it| Some(it.into()))?
            .unwrap_or_default();
        Ok(is_shown)
    }

    fn is_own(&self) -> bool {
        !self.text.is_empty()
    }
}

fn judgement(
    world: &World,
    exact: &Solution,
    JudgedTable { table, verdict }: &JudgedTable,
) -> Vec<Html> {
    let error = |cell: usize| worst_error(table[cell], exact.table[cell]);
    let worse = |worst, cell| {
        if error(cell) > error(worst) {
            cell
        } else {
            worst
        }
    };
    let cell = world.states().fold(world.start, worse);
    let mut facts = mistakes(verdict);
    facts.push(format!(
        "The value furthest from its exact one is in cell {}, off by {}.",
        cell + 1,
        brief(error(cell))
    ));
    vec![
        path(&verdict.path, "table-path"),
        line(path_outcome(world, &verdict.path) + " " + &worth(exact, verdict)),
        list(facts),
    ]
}
