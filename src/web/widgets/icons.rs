//! Line icons on a grid of 20 by 20.

use yew::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Open,
    Share,
    Help,
    Close,
    Copy,
    Download,
    Plus,
    Minus,
    Fit,
    Undo,
    Redo,
    Reset,
    Play,
    Pause,
    Back,
    Forward,
    First,
    Last,
    Left,
    Right,
    Up,
    Down,
    Enter,
    Hint,
    Delete,
    Show,
    Hide,
    Stage,
    Embed,
    Apart,
    Print,
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Open => "M2.5 15.5v-11h5l2 2h6.5v2.5M2.5 15.5l2.5-6.5h13l-2.5 6.5z",
            Self::Share => {
                "M8.5 11.5l3-3M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1M11 14.5l-1 1A3.9 3.9 0 0 1 4.5 10l1-1"
            }
            Self::Help => "M6.8 7.2a3.2 3.2 0 1 1 4.8 2.8c-1 .6-1.6 1.2-1.6 2.4M10 16v.1",
            Self::Close => "M5 5l10 10M15 5 5 15",
            Self::Delete => "M3.5 5.5h13M8 5.5v-2.5h4v2.5M5.5 5.5l.7 11.5h7.6l.7-11.5",
            Self::Show => "M2 10c4-7.3 12-7.3 16 0-4 7.3-12 7.3-16 0zM10 8a2 2 0 1 0 .1 0z",
            Self::Hide => "M2 10c4-7.3 12-7.3 16 0-4 7.3-12 7.3-16 0zM4 17 16 3",
            Self::Stage => "M2.5 3.5h15v10h-15zM10 13.5V17M6.5 17h7",
            Self::Embed => "M6 6l-4 4 4 4M14 6l4 4-4 4M11.5 4l-3 12",
            Self::Apart => "M8 4H4v12h12v-4M12 3h5v5M17 3l-8 8",
            Self::Print => "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z",
            Self::Copy => "M7 7h10v10H7zM3 13V3h10",
            Self::Download => "M10 3v10M6 9l4 4 4-4M4 17h12",
            Self::Plus => "M10 4v12M4 10h12",
            Self::Minus => "M4 10h12",
            Self::Fit => "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
            Self::Undo => "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
            Self::Redo => "M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3",
            Self::Reset => "M3.5 3.5v4h4M4 7.5A6.5 6.5 0 1 1 3.8 12",
            Self::Play => "M6 4l10 6-10 6z",
            Self::Pause => "M7 4v12M13 4v12",
            Self::Back => "M12.5 4.5 7 10l5.5 5.5",
            Self::Forward => "M7.5 4.5 13 10l-5.5 5.5",
            Self::First => "M5 4.5v11M15 4.5 9 10l6 5.5",
            Self::Last => "M15 4.5v11M5 4.5l6 5.5-6 5.5",
            Self::Left => "M16 10H4M9 5l-5 5 5 5",
            Self::Right => "M4 10h12M11 5l5 5-5 5",
            Self::Up => "M10 16V4M5 9l5-5 5 5",
            Self::Down => "M10 4v12M5 11l5 5 5-5",
            Self::Enter => "M16 4v8H4M8 8l-4 4 4 4",
            Self::Hint => {
                "M8 17.5h4M7.5 14.5c0-2.5-2.5-3.5-2.5-7a5 5 0 0 1 10 0c0 3.5-2.5 4.5-2.5 7z"
            }
        }
    }

    pub(crate) fn render(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d={self.path()} /></svg> }
    }
}
