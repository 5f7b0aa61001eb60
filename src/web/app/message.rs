//! What the frame's controls and the window tell the app.

use super::annex::Neighbour;
use crate::refusal::Refusal;
use crate::web::browser::files::OpenedFile;
use crate::web::saved::Tab;
use crate::web::views::Signal;

/// How a link is handed over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Link,
    EmbedCode,
    OwnTab,
}

pub(super) enum Message {
    From(Tab, Signal),
    AddressChanged,
    Neighbour(Neighbour),
    Opened(Result<Vec<OpenedFile>, Refusal>),
    Dragging(bool),
    Share(Way),
    Stage(bool),
    DownloadFile,
    Help,
    BringBack(u64),
    Forget(u64),
    OtherTabSaved,
    DismissError,
    DismissNotice,
    HideToast,
    Save,
}
