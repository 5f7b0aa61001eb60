//! The list of tools, and which of them is in use.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::super::request::Request;
use super::super::scene::Pane;
use super::super::shelf::Shelf;
use super::tool::Tool;
use crate::web::saved::{Fields, Origin, Unreadable};
use crate::web::views::Handle;
use crate::web::widgets::{fold, hint};

type SharedTool = Rc<RefCell<dyn Tool>>;

pub(crate) struct Toolbox {
    tools: Vec<SharedTool>,
    active: Option<SharedTool>,
}

impl Toolbox {
    pub(crate) fn new<V: 'static>(view: &Handle<V>, ask: &Callback<Request>) -> Self {
        let tools = [
            make::<super::check::Check, V>,
            make::<super::why::Why, V>,
            make::<super::watch::Watch, V>,
            make::<super::compare::Compare, V>,
            make::<super::draw::Draw, V>,
            make::<super::save::Save, V>,
            make::<super::text::Text, V>,
        ];
        Self {
            tools: tools.iter().map(|make| make(view, ask)).collect(),
            active: None,
        }
    }

    pub(crate) fn read(mut self, fields: &Fields, origin: Origin) -> Result<Self, Unreadable> {
        self.active = fields.convert("tool", |name| self.named(name).filter(has_section))?;
        for tool in &self.tools {
            tool.borrow_mut().read(fields, origin)?;
        }
        Ok(self)
    }

    /// Only the tool in use is on screen.
    pub(crate) fn to_link(&self) -> Fields {
        let mut fields = self.with_name();
        self.ask_active(|tool| tool.write_link(&mut fields));
        fields
    }

    /// The tool in use comes first, so that its value counts where two tools share a field.
    pub(crate) fn to_storage(&self) -> Fields {
        let mut fields = self.with_name();
        let others = self.tools.iter().filter(|it| !self.is_active(it));
        for tool in self.active.iter().chain(others) {
            tool.borrow().write_work(&mut fields);
        }
        fields
    }

    pub(crate) fn hold_work(&self) -> bool {
        self.tools.iter().any(|tool| tool.borrow().holds_work())
    }

    pub(crate) fn is_in_use(&self, name: &str) -> bool {
        self.ask_active(|tool| tool.name() == name)
    }

    /// The default where no tool is in use.
    pub(crate) fn ask_active<T: Default>(&self, ask: impl FnOnce(&dyn Tool) -> T) -> T {
        let tool = self.active.as_ref();
        tool.map(|it| ask(&*it.borrow())).unwrap_or_default()
    }

    pub(crate) fn change_active<T: Default>(&self, change: impl FnOnce(&mut dyn Tool) -> T) -> T {
        let tool = self.active.as_ref();
        tool.map(|it| change(&mut *it.borrow_mut()))
            .unwrap_or_default()
    }

    pub(crate) fn toggle(&mut self, name: &str) {
        self.switch_to(self.named(name).filter(|it| !self.is_active(it)));
    }

    /// Opens a tool as `fields` describe it.
    pub(crate) fn set_up(&mut self, name: &str, fields: &Fields) {
        self.switch_to(self.named(name));
        self.change_active(|tool| tool.set_up(fields));
    }

    pub(crate) fn note_other_maze(&mut self) {
        for tool in self.tools.clone() {
            if !tool.borrow_mut().note_other_maze() && self.is_active(&tool) {
                self.switch_to(None);
            }
        }
    }

    pub(crate) fn panes(&self, shelf: &Shelf, plain: Pane) -> Vec<Pane> {
        match &self.active {
            Some(tool) if !self.is_held_back(shelf) => tool.borrow().panes(shelf, plain),
            _ => vec![plain],
        }
    }

    pub(crate) fn dock(&self, shelf: &Shelf) -> Option<Html> {
        self.ask_active(|it| it.dock(shelf))
            .filter(|_| !self.is_held_back(shelf))
    }

    fn is_held_back(&self, shelf: &Shelf) -> bool {
        shelf.hides_answers && self.ask_active(|it| it.tells_answer())
    }

    pub(crate) fn render(&self, shelf: &Shelf, ask: &Callback<Request>) -> Html {
        let section = |shared: &SharedTool| {
            let tool = shared.borrow();
            let (name, title) = (tool.name(), tool.title()?);
            let body = self
                .is_active(shared)
                .then(|| match self.is_held_back(shelf) {
                    true => hint("This would give the answer away. Reveal the answer first."),
                    false => tool.panel(shelf),
                });
            Some(fold(
                title,
                "",
                body,
                ask.reform(move |()| Request::ToggleTool(name)),
            ))
        };
        let on_board = self
            .ask_active(|it| it.acts_on_board())
            .then_some("on-board");
        html! { <div class={classes!("toolbox", on_board)}>{for self.tools.iter().filter_map(section)}</div> }
    }

    fn switch_to(&mut self, tool: Option<SharedTool>) {
        self.change_active(|tool| tool.leave());
        self.active = tool;
        self.change_active(|tool| tool.enter());
    }

    fn named(&self, name: &str) -> Option<SharedTool> {
        self.tools
            .iter()
            .find(|it| it.borrow().name() == name)
            .cloned()
    }

    fn is_active(&self, tool: &SharedTool) -> bool {
        self.active.as_ref().is_some_and(|it| Rc::ptr_eq(it, tool))
    }

    fn with_name(&self) -> Fields {
        let mut fields = Fields::default();
        fields.put_some("tool", self.ask_active(|it| it.title().map(|_| it.name())));
        fields
    }
}

fn make<T: Tool + 'static, V: 'static>(view: &Handle<V>, ask: &Callback<Request>) -> SharedTool {
    view.child(|handle| T::new(handle, ask.clone()))
}

fn has_section(tool: &SharedTool) -> bool {
    tool.borrow().title().is_some()
}
