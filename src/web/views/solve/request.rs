//! What the panels and tools can ask of the Solve view.

use yew::Callback;

use super::shelf::{File, FileId, Settings, Spot};
use crate::maze::read::Choices;
use crate::refusal::{Place, Refusal};
use crate::solve::Algorithm;
use crate::web::browser::files::OpenedFile;
use crate::web::saved::Fields;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

#[derive(Clone)]
pub(crate) enum Request {
    /// In place of the row.
    Open(Vec<File>),
    Add(Result<Vec<OpenedFile>, Refusal>),
    StartPasting,
    GoBack,
    Retry,
    Select(Spot),
    TurnPage(usize),
    /// Moves a maze by one place in the row.
    Shift(Spot, isize),
    RemoveFromRow(Spot),
    JoinRow(FileId),
    DeleteDrawing(FileId),
    /// Sets aside a copy of a drawing that is about to be cleared or typed over.
    KeepCopy(FileId),
    /// Sets the work aside, and then lets a tool replace what the user had typed into it.
    ReplaceInTool(Callback<()>),
    SetSettings(Settings),
    ResetRules,
    /// How to read a file: its format, its symbols and its lines.
    SetChoices(FileId, Choices),
    /// Starts, or stops, waiting for a click on the board.
    MoveEnd(End),
    /// Opens a file's text, with the caret at a place.
    EditText(Spot, Option<Place>),
    SetText(FileId, String),
    /// Gives a drawing another text. If there is none with this id, it is made.
    Paint(FileId, String),
    /// Opens the tool with this name, and sets it up with these fields.
    UseTool(&'static str, Fields),
    ToggleTool(&'static str),
    HideAnswers(bool),
    SetMethod(Algorithm),
    CopyAnswerRow,
    CopyHandIn,
    DownloadHandIn,
}
