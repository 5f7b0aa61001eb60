//! Teach as one of the app's views.

use yew::prelude::*;

use super::super::View;
use super::course::Course;
use super::opening::Purpose;
use super::programs::Programs;
use super::results;
use super::state::{Pane, TeachView};
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::saved::{Fields, Origin, Tab, Unreadable, Work};

impl View for TeachView {
    fn come_from(&mut self, tab: Tab) {
        self.is_from_solve = tab == Tab::Solve;
    }

    fn open_files(&mut self, files: Vec<OpenedFile>) {
        if std::mem::take(&mut self.skips_next_files) {
            return;
        }
        if !std::mem::take(&mut self.is_from_solve) {
            return self.open(Ok(files), Purpose::Any);
        }
        self.follow_solve();
        self.set_aside();
        let mut course = self.course.clone();
        let has_mazes = !self.solve_row.1.is_empty();
        if has_mazes {
            course.set_shared(self.solve_row.1.clone());
        }
        // Solve has let go of the list, so it is taken at once, before anything can be cancelled.
        (course.sheet, course.layout) = match files.first().map(|it| &it.content) {
            Some(Content::Bytes(bytes)) => (String::from_utf8_lossy(bytes).into(), None),
            _ => return,
        };
        self.replace(course, Programs::default());
        if !has_mazes {
            let note = "Some maze in Solve cannot be marked against, so the marks are for those under Mazes.";
            self.notes.push(note.to_owned());
        }
        self.handle.tell("Class lists are marked here, in Teach.");
    }

    fn open_fields(&mut self, fields: &Fields, origin: Origin) -> Result<(), Unreadable> {
        let programs = match origin {
            Origin::Link => Programs::default(),
            Origin::Reload | Origin::Recent => Programs::read(fields)?,
        };
        self.replace(Course::read(fields, origin)?, programs);
        Ok(())
    }

    fn work(&self) -> Work {
        self.kept()
    }

    fn links(&self) -> Vec<Option<Fields>> {
        let link = self.course.link();
        vec![Some(if Tab::Teach.link(&link).is_some() {
            link
        } else {
            Fields::default()
        })]
    }

    fn left_out_of_links(&self) -> Vec<&'static str> {
        let mut sentences = vec!["It holds no names, marks or secret."];
        sentences.extend(
            Tab::Teach
                .link(&self.course.link())
                .is_none()
                .then_some("The mazes are too large for it."),
        );
        sentences
    }

    fn save_file(&mut self) {
        self.download(crate::class::Dialect::Commas);
    }

    fn key(&mut self, key: &str) -> bool {
        let closes = key == "Escape" && self.exhibit.pick.is_some();
        if closes {
            self.exhibit.show(None);
        }
        closes
    }

    fn settle(&mut self) {
        self.follow_forgetting();
        self.follow_solve();
        if let Some(opened) = self.opening.as_mut().and_then(|it| it.settle()) {
            self.opening = None;
            self.take_in(opened);
        }
        self.marker.settle(&self.course, self.shows_example());
        self.kit.settle();
        self.programs.settle(self.handle.act(|_| {}));
        let marks = self.marker.marks().filter(|_| !self.marker.is_outdated());
        self.exhibit
            .settle(marks, || self.course.mazes().ok(), &self.programs.all);
    }

    fn render(&self, recent: Html) -> Html {
        let marks = self.marker.marks();
        let lines = results::lines(marks, &self.programs.all);
        let stage = match marks {
            Some(marks) if self.pane == Pane::Columns || marks.question.is_some() => {
                self.columns(marks)
            }
            _ if lines.is_empty() => self.invitation(),
            _ => self.table(&lines),
        };
        html! {
            <div class="split">
                <section class="stage" aria-label="The class" aria-busy={self.marker.is_outdated().to_string()}>
                    {self.toolbar()}
                    {stage}
                </section>
                <aside class="side" aria-label="Marks and mazes">
                    {self.summary(&lines)}
                    {self.steps()}
                    {recent}
                    {self.privacy()}
                </aside>
            </div>
        }
    }
}
