//! The section "Did it work?": the learned table, held against the exact solution.

use yew::prelude::*;

use crate::learn::Algorithm;
use crate::report::learning::{mistakes, percent, tries, worth};
use crate::web::views::learn::context::Context;
use crate::web::views::learn::markup::list;
use crate::web::views::learn::section::{Section, Ties};
use crate::web::widgets::{group, hint, paragraph};

pub(super) struct DidItWork;

impl DidItWork {
    pub(super) fn new(_: Ties<Self>) -> Self {
        Self
    }
}

impl Section for DidItWork {
    fn title(&self) -> &'static str {
        "Did it work?"
    }

    fn summary(&self, context: &Context) -> String {
        let finished = context.run.finished().filter(|_| context.can_run());
        let share = finished.and_then(|it| it.exact.share(it.verdict.value?));
        share
            .map(|it| format!("{} of the best", percent(it)))
            .unwrap_or_default()
    }

    fn body(&self, context: &Context) -> Html {
        let Some(trained) = context.at_rest() else {
            return hint(
                "When training stops, this holds the learned table against the exact solution.",
            );
        };
        let mut parts = vec![
            paragraph(Some("lead"), worth(&trained.exact, &trained.verdict).into()),
            list(mistakes(&trained.verdict)),
            list(tries(&trained.exact, &trained.run)),
        ];
        if let Algorithm::Sarsa | Algorithm::ExpectedSarsa =
            context.session.setup.settings.algorithm
        {
            parts.push(hint(
                "SARSA learns what actions are worth to a robot that keeps exploring, so its \
                 values settle below the exact ones. That is no fault.",
            ));
        }
        group("stack", Some("verdict"), parts)
    }
}
