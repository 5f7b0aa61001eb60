//! How one program likes to be given a maze.

use super::sketch::Sketch;
use crate::check::program::run::{Request, TextFile};

pub(super) const FILE_NAME: &str = "maze_11x11.txt";
pub(super) const COURSE_SIDES: [u32; 3] = [11, 31, 101];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Setup {
    pub(super) replies: Vec<Reply>,
    pub(super) names_file_in_arguments: bool,
    /// What goes before that name.
    pub(super) file_flag: Option<String>,
    pub(super) form: Form,
    /// Whether a file with a size in its name must have that size.
    pub(super) sized_by_name: bool,
    pub(super) omits_last_line_break: bool,
    /// What a run takes when the maze is no work.
    pub(super) idle_millis: u32,
}

/// What is typed when the program asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reply {
    Text(String),
    Height,
    Width,
    HeightAndWidth,
    Rows,
}

/// The mazes that a program can take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Form {
    #[default]
    Any,
    Square,
    OddSquare,
    Fixed(u32),
}

impl Form {
    /// `sketch` with walls added on its `far` or near sides, or `None` if it is too large.
    pub(super) fn fit(self, sketch: &Sketch, far: bool) -> Option<Sketch> {
        let side = match self {
            Self::Any => return Some(sketch.clone()),
            Self::Square => sketch.longer_side(),
            Self::OddSquare => sketch.longer_side() | 1,
            Self::Fixed(side) => side,
        };
        (side >= sketch.longer_side()).then(|| sketch.walled(side, side, far, 0))
    }
}

impl Reply {
    pub(super) fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    /// The likeliest answer to a question that ends `output`. `earlier` are the replies so far.
    pub(super) fn guess(output: &str, earlier: &[Self]) -> Self {
        let prompt = output
            .trim_end()
            .lines()
            .next_back()
            .unwrap_or("")
            .to_lowercase();
        let says = |words: &[&str]| words.iter().any(|it| prompt.contains(it));
        if earlier.last() == Some(&Self::Rows) || says(&["press", "to continue"]) {
            Self::text("")
        } else if says(&["y/n", "yes/no"]) {
            Self::text("n")
        } else if says(&["file", "path", ".txt"]) && !says(&["number", "(1", "[1"]) {
            Self::text(FILE_NAME)
        } else if says(&["31"]) {
            Self::text("11")
        } else if says(&["choice", "choose", "option", "select", "which"]) {
            Self::text("1")
        } else if says(&["paste", "row by row", "line by line", "row 1", "row 0"]) {
            Self::Rows
        } else {
            match (says(&["rows", "height", "size"]), says(&["col", "width"])) {
                (true, true) => Self::HeightAndWidth,
                (true, false) => Self::Height,
                (false, true) => Self::Width,
                (false, false) => Self::text(FILE_NAME),
            }
        }
    }

    /// Whole conversations to try when the questions give nothing away.
    pub(super) fn usual_scripts() -> Vec<Vec<Self>> {
        let text = Self::text;
        vec![
            vec![text(FILE_NAME)],
            vec![Self::Rows, text("")],
            vec![Self::Height, Self::Rows],
            vec![Self::HeightAndWidth, Self::Rows],
            vec![Self::Height, Self::Width, Self::Rows],
            vec![text("1"), text(FILE_NAME)],
            vec![text("1"), text("1")],
            vec![text("11")],
            vec![text("y")],
            vec![text("")],
        ]
    }

    fn lines(&self, sketch: &Sketch) -> Vec<String> {
        vec![match self {
            Self::Text(text) => text.clone(),
            Self::Height => sketch.height().to_string(),
            Self::Width => sketch.width().to_string(),
            Self::HeightAndWidth => format!("{} {}", sketch.height(), sketch.width()),
            Self::Rows => return sketch.rows(),
        }]
    }

    pub(super) fn in_words(&self) -> String {
        match self {
            Self::Text(text) if text.is_empty() => "Enter",
            Self::Text(text) => return format!("“{text}”"),
            Self::Height => "the height",
            Self::Width => "the width",
            Self::HeightAndWidth => "the height and width",
            Self::Rows => "the maze's rows",
        }
        .to_owned()
    }
}

impl Setup {
    pub(super) fn request(&self, sketch: &Sketch) -> Request {
        let types_rows = self.replies.contains(&Reply::Rows);
        let sized = |&side: &u32| {
            let fitted = Form::Fixed(side).fit(&sketch.trimmed(), false)?;
            (side != sketch.width()).then(|| self.named(&fitted))
        };
        let sides = COURSE_SIDES.iter().filter(|_| self.sized_by_name);
        Request {
            maze: self.file_text(sketch),
            mazes_by_name: sides.filter_map(sized).collect(),
            maze_on_stdin: !types_rows,
            arguments: (self.file_flag.clone().into_iter())
                .chain(self.names_file_in_arguments.then(|| FILE_NAME.to_owned()))
                .collect(),
            inputs: self
                .replies
                .iter()
                .flat_map(|it| it.lines(sketch))
                .collect(),
            inputs_end: types_rows,
            max_millis: self.max_millis(sketch),
            max_output_bytes: 1_000_000.max(300 * sketch.cells()),
            ..Request::default()
        }
    }

    /// `sketch` as the file that has its width in its name.
    pub(super) fn named(&self, sketch: &Sketch) -> TextFile {
        TextFile {
            name: sketch.width().to_string(),
            text: self.file_text(sketch),
        }
    }

    pub(super) fn file_text(&self, sketch: &Sketch) -> String {
        sketch.text() + if self.omits_last_line_break { "" } else { "\n" }
    }

    pub(super) fn max_millis(&self, sketch: &Sketch) -> u32 {
        let for_size = match sketch.cells() {
            ..=36 => 1000,
            37..=400 => 5000,
            401..=1000 => 10_000,
            _ => 60_000,
        };
        for_size + 4 * self.idle_millis
    }
}
