//! The Learn view.

use yew::prelude::*;

use super::{Handle, View};
use crate::web::browser::files::OpenedFile;
use crate::web::saved::{Fields, Unreadable};

pub(crate) struct LearnView;

impl LearnView {
    pub(crate) fn new(_: Handle<Self>) -> Self {
        Self
    }
}

impl View for LearnView {
    fn open_files(&mut self, _: Vec<OpenedFile>) {}

    fn open_link(&mut self, _: &Fields) -> Result<(), Unreadable> {
        Ok(())
    }

    fn keep(&self) -> Fields {
        Fields::default()
    }

    fn file(&self) -> Option<(String, String)> {
        None
    }

    fn render(&self) -> Html {
        Html::default()
    }
}
