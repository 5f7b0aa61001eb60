//! What a teacher has put in, as a value and as fields.

use std::rc::Rc;

use super::super::set_mazes::{self, SetMazes, from_rows};
use crate::check::Puzzle;
use crate::class::{Layout, Mazes, Recipe, Role, Roster, USUAL_SIZES};
use crate::maze::Rules;
use crate::refusal::Refusal;
use crate::web::saved::{Fields, Origin, Unreadable};
use crate::web::widgets::is_typed_over;

const SAMPLES: [(&str, &str); 2] = [
    (
        "maze_11x11.txt",
        include_str!("../../../../static/samples/maze_11x11.txt"),
    ),
    (
        "maze_31x31.txt",
        include_str!("../../../../static/samples/maze_31x31.txt"),
    ),
];

const EXAMPLE: &str = "Name\t11x11\t31x31
Student 1\t99\t1076
Student 2\t99\t1078
Student 3\t191\t1616
Student 4\t99\t1,076
Student 5\t28\t227
Student 6\t99\t
Student 7\t99\t1078
Student 8\t99\t1076
Student 9\t191\t1616
Student 10\t99\t1078
";

/// With the rest, more would not fit in storage.
const MAX_KEPT_BYTES: usize = 1_000_000;

#[derive(Clone)]
pub(super) struct Course {
    pub(super) sheet: Rc<str>,
    /// The teacher's own choice of columns.
    pub(super) layout: Option<Layout>,
    /// Whether each student has their own mazes.
    pub(super) is_own: bool,
    /// While it is empty, the samples stand in.
    shared: SetMazes,
    samples: SetMazes,
    roster_text: Rc<str>,
    /// `None` while the text is blank.
    roster: Option<Result<Roster, Refusal>>,
    pub(super) secret: String,
    pub(super) sizes: String,
}

impl Default for Course {
    fn default() -> Self {
        let sample = |(name, rows): &(&str, &str)| {
            let (maze, rules) = (Rc::new(from_rows(rows)?), Rules::default());
            Some((name.to_string(), Puzzle { maze, rules }))
        };
        Self {
            sheet: Rc::default(),
            layout: None,
            is_own: false,
            shared: Vec::new(),
            samples: SAMPLES.iter().filter_map(sample).collect(),
            roster_text: Rc::default(),
            roster: None,
            secret: String::new(),
            sizes: USUAL_SIZES.to_owned(),
        }
    }
}

impl Course {
    pub(super) fn has_samples(&self) -> bool {
        self.shared.is_empty() && !self.is_own
    }

    pub(super) fn shared(&self) -> &SetMazes {
        if self.shared.is_empty() {
            &self.samples
        } else {
            &self.shared
        }
    }

    pub(super) fn set_shared(&mut self, mazes: SetMazes) {
        (self.shared, self.is_own, self.layout) = (mazes, false, None);
    }

    pub(super) fn has_sheet(&self) -> bool {
        !self.sheet.trim().is_empty()
    }

    /// The sheet, or else the example if it fits the mazes.
    pub(super) fn sheet_or_example(&self) -> Option<Rc<str>> {
        match self.has_sheet() {
            true => Some(self.sheet.clone()),
            false => self.has_samples().then(|| EXAMPLE.into()),
        }
    }

    /// The chosen columns outlast a correction, but not another sheet.
    pub(super) fn set_sheet(&mut self, text: &str) {
        if is_typed_over(&self.sheet, text) || self.sheet.lines().next() != text.lines().next() {
            self.layout = None;
        }
        self.sheet = text.into();
    }

    pub(super) fn roster_text(&self) -> &Rc<str> {
        &self.roster_text
    }

    pub(super) fn roster(&self) -> Option<&Result<Roster, Refusal>> {
        self.roster.as_ref()
    }

    pub(super) fn set_roster(&mut self, text: &str) {
        self.roster = (!text.trim().is_empty()).then(|| Roster::read(text));
        self.roster_text = text.into();
    }

    pub(super) fn recipe(&self) -> Result<Recipe, Refusal> {
        Recipe::new(&self.secret, &self.sizes)
    }

    pub(super) fn mazes(&self) -> Result<Mazes, Refusal> {
        match self.is_own {
            true => Ok(Mazes::Own(self.recipe()?, self.roster.clone().transpose()?)),
            false => Ok(Mazes::Shared(self.shared().clone())),
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.has_sheet()
            && self.shared.is_empty()
            && self.roster.is_none()
            && self.secret.is_empty()
    }

    pub(super) fn is_too_long_to_keep(&self) -> bool {
        self.sheet.len() + self.roster_text.len() > MAX_KEPT_BYTES
    }

    /// The shared mazes, which are all that is not about people.
    pub(super) fn link(&self) -> Fields {
        let mut fields = Fields::default();
        if !self.is_own {
            set_mazes::write(&self.shared, &mut fields);
        }
        fields
    }

    pub(super) fn work(&self) -> Fields {
        let mut fields = Fields::default();
        let texts = [("sheet", &*self.sheet), ("roster", &self.roster_text)];
        let texts = texts.into_iter().filter(|_| !self.is_too_long_to_keep());
        for (name, text) in texts.chain([("secret", &*self.secret)]) {
            fields.put_some(name, Some(text).filter(|it| !it.is_empty()));
        }
        fields.put_some("sizes", Some(&self.sizes).filter(|it| *it != USUAL_SIZES));
        fields.put_flag("own", self.is_own);
        if let Some(Layout {
            heading_rows,
            roles,
        }) = &self.layout
        {
            fields.put("heading-rows", heading_rows);
            fields.put(
                "columns",
                Vec::from_iter(roles.iter().map(Role::to_string)).join(","),
            );
        }
        set_mazes::write(&self.shared, &mut fields);
        fields
    }

    pub(super) fn read(fields: &Fields, origin: Origin) -> Result<Self, Unreadable> {
        let mut course = Self {
            shared: set_mazes::read(fields)?,
            ..Self::default()
        };
        if origin == Origin::Link {
            return Ok(course);
        }
        let text = |name| fields.get::<String>(name);
        course.set_sheet(&text("sheet")?.unwrap_or_default());
        course.set_roster(&text("roster")?.unwrap_or_default());
        course.secret = text("secret")?.unwrap_or_default();
        course.sizes = text("sizes")?.unwrap_or(course.sizes);
        course.is_own = fields.has("own");
        let roles = |text: &str| {
            text.split(',')
                .filter(|it| !it.is_empty())
                .map(|it| it.parse().ok())
                .collect()
        };
        let heading_rows = fields.get("heading-rows")?.unwrap_or(0);
        course.layout = fields.convert("columns", roles)?.map(|roles| Layout {
            heading_rows,
            roles,
        });
        Ok(course)
    }
}
