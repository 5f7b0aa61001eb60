//! The section "Check my table".

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::check::table::{Arrangement, Choices, JudgedTable, Layout, Order, TableCheck};
use crate::web::runtime::Errand;
use crate::web::saved::{Fields, Unreadable};
use crate::web::views::learn::context::{Bulletin, Context};
use crate::web::views::learn::figures::{Figures, route};
use crate::web::views::learn::markup::{list, path};
use crate::web::views::learn::section::{Event, Section, Source, Staging, Ties};
use crate::web::views::learn::session::{Mode, Session};
use crate::web::widgets::{
    Button, Problem, bytes_lost, choose, errors, hint, line, notes, paragraph, row, select, stack,
};
use crate::web::worker::learn::CheckTable;
use crate::words::{Choice, counted};

/// Losing more bytes than this at one stroke is replacing the table, not typing in it.
const SMALL_EDIT: usize = 24;

const ON_BOARD: Mode = Mode::Table { rearranged: true };

pub(super) struct OwnTable {
    ties: Ties<Self>,
    errand: Errand<CheckTable>,
    text: Rc<str>,
    choices: Choices,
    /// How the last table to be judged was read.
    arrangement: Option<Arrangement>,
}

impl OwnTable {
    pub(super) fn new(ties: Ties<Self>) -> Self {
        Self {
            errand: Errand::new(ties.handle.runtime()),
            ties,
            text: Rc::default(),
            choices: Choices::default(),
            arrangement: None,
        }
    }

    fn enter(&mut self, text: Rc<str>) {
        match bytes_lost(&self.text, &text) > SMALL_EDIT {
            true => self.ties.replace(move |section| {
                (section.text, section.choices) = (text.clone(), Choices::default());
            }),
            false => self.text = text,
        }
        self.ties.send(ON_BOARD);
    }

    /// The verdict on the text as it stands, in the world as it stands.
    fn checked(&self) -> Option<&TableCheck> {
        self.errand.reply()?.as_ref().ok()
    }

    fn judged(&self) -> Option<&JudgedTable> {
        self.checked()?.table.as_ref()
    }

    /// The menus for how the table is read. They stay while a new choice is being judged.
    fn reading(&self, context: &Context) -> Html {
        let Some(shown) = self.arrangement else {
            return Html::default();
        };
        let Arrangement { order, layout } = self.choices.over(shown);
        let order_chosen = self.ties.handle.on(|section, index: usize| {
            section.choices.order = Order::all().nth(index);
            section.ties.send(ON_BOARD);
        });
        let layout_chosen = self.ties.handle.on(|section, layout: Layout| {
            section.choices.layout = Some(layout);
            section.ties.send(ON_BOARD);
        });
        let orders = Order::all().map(|it| it.to_string().into()).collect();
        let selected = Order::all().position(|it| it == order).unwrap_or(0);
        let mut buttons = Vec::new();
        if !is_on_board(context.session) {
            buttons.push(context.button(Button::new("Show it on the board"), ON_BOARD));
        }
        if self.judged().is_some_and(|it| it.arrangement != it.fittest) {
            let reset = self.ties.handle.act(|it| it.choices = Choices::default());
            buttons.push(Button::new("Read it as it fits best").click(reset));
        }
        stack(vec![
            select("Order of its actions", orders, selected, order_chosen),
            choose("Order of its cells", layout, layout_chosen),
            row(buttons),
        ])
    }
}

fn findings(check: &TableCheck) -> Vec<Html> {
    let mut parts = vec![paragraph(Some("lead"), check.headline.clone().into())];
    parts.extend((!check.path.is_empty()).then(|| path(&check.path, "table-path")));
    parts.extend([list(check.explanations.clone()), notes(&check.notes)]);
    parts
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
            Some(Ok(checked)) => findings(checked),
            Some(Err(reason)) => vec![errors(vec![Problem::new(reason)])],
            None if self.is_own() => Vec::new(),
            None => vec![hint(format!(
                "Paste or drop it as your program prints it: {} of 4 values. A path is checked too.",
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
                {self.reading(context)}
            </>
        }
    }

    fn staging<'a>(&'a self, context: &Context<'a>) -> Option<Staging<'a>> {
        if !is_on_board(context.session) {
            return None;
        }
        let figures = self.judged().map(|it| Figures {
            route: route(&it.verdict),
            ..Figures::new(&it.table, &it.exact.table, &it.verdict.policy)
        });
        let words = match figures {
            Some(_) => "The board shows your table. The chart is still this page's own run.",
            None => "The board will show your table once it can be read.",
        };
        Some(Staging {
            figures,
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
            choices: self.choices,
        };
        self.errand.want((self.is_own() && !is_blocked).then(job));
        if self.errand.reply().is_some() || !self.is_own() || is_blocked {
            self.arrangement = self.judged().map(|it| it.arrangement);
        }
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
        put_choices(fields, self.choices);
    }

    /// Only the numbers that were read: the text around them may name people.
    fn link(&self, session: &Session, fields: &mut Fields) {
        if let Some(checked) = self.checked().filter(|_| is_on_board(session)) {
            fields.put("table", &checked.numbers);
            // The numbers no longer say how their actions were named.
            let shown = self.judged().map(|it| it.arrangement.into());
            put_choices(fields, shown.unwrap_or_default());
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
        // Without these two fields, `rearranged=false` is the table as given.
        let is_as_given = source.session.mode == Mode::Table { rearranged: false };
        let usual = is_as_given.then_some(Arrangement::USUAL);
        self.choices = Choices {
            order: fields.get("table-order")?.or(usual.map(|it| it.order)),
            layout: fields.choice("table-layout")?.or(usual.map(|it| it.layout)),
        };
        Ok(is_shown)
    }

    fn is_own(&self) -> bool {
        !self.text.is_empty()
    }
}

fn put_choices(fields: &mut Fields, choices: Choices) {
    fields.put_some("table-order", choices.order.map(Order::letters));
    fields.put_some("table-layout", choices.layout.map(Layout::name));
}
