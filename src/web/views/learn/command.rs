//! What the stage and the sections can ask of the view.

use super::menus::{Layer, Pace};
use super::session::Mode;
use crate::learn::{Action, Setup};
use crate::web::runtime::PlaybackCommand;

#[derive(Clone, Debug)]
pub(super) enum Command {
    /// Start afresh on another world.
    Open(Setup),
    /// Go on with other settings or an edited map, from step 0.
    Change(Setup),
    /// Put the work on the list of recent work, because part of it is about to be replaced.
    SetAside,
    Reset,
    Run(Move),
    Show(Display),
    Retry,
}

/// Every way to make something run. None is obeyed while a setting is refused.
#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    Playback(PlaybackCommand),
    /// Play in this mode, or go straight to its end for those who prefer no motion.
    Start(Mode),
    Finish,
    NextSeed,
    Drive,
    Steer(Action),
    /// Go on until a value of the watched cell changes.
    NextChange,
    /// Download the run's whole history, once the worker has sent it.
    SaveCsv,
}

/// A change in how the run is shown, which loses nothing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Display {
    Mode(Mode),
    Layer(Layer),
    Pace(Pace),
    Cell(usize),
    PlotsScore(bool),
    PlotsRuns(bool),
}

impl From<Move> for Command {
    fn from(it: Move) -> Self {
        Self::Run(it)
    }
}

impl From<Display> for Command {
    fn from(it: Display) -> Self {
        Self::Show(it)
    }
}

impl From<Mode> for Command {
    fn from(it: Mode) -> Self {
        Self::Show(Display::Mode(it))
    }
}
