//! The files that were opened together, and how far their reading has come.

use std::rc::Rc;

use web_sys::Blob;

use super::photo::blob_of;
use super::transcript::Transcript;
use crate::image::{Area, Scan};
use crate::refusal::Refusal;
use crate::web::browser::files::{Content, OpenedFile};
use crate::web::saved::Tab;
use crate::web::worker::pictures::{Seen, Step, Worked};

pub(super) struct Picture {
    pub(super) name: String,
    pub(super) file: Option<Blob>,
    /// How many of the other files come before it.
    after: usize,
    pub(super) size: Option<(u32, u32)>,
    /// The box that the user has dragged.
    pub(super) part: Option<Area>,
    pub(super) scan: Option<Result<Rc<Scan>, Refusal>>,
}

pub(super) struct Batch {
    /// The view that gets the mazes.
    pub(super) target: Tab,
    pub(super) pictures: Vec<Picture>,
    /// The files that are no pictures.
    others: Vec<OpenedFile>,
    pub(super) transcripts: Vec<Transcript>,
    is_joined: bool,
    /// How many pictures and other files there were before the last opening.
    older: (usize, usize),
    /// Whether the target has the mazes as they are now.
    pub(super) is_handed_over: bool,
}

impl Batch {
    pub(super) fn new(target: Tab) -> Self {
        Self {
            target,
            pictures: Vec::new(),
            others: Vec::new(),
            transcripts: Vec::new(),
            is_joined: false,
            older: (0, 0),
            is_handed_over: false,
        }
    }

    pub(super) fn add(&mut self, files: Vec<OpenedFile>) {
        self.older = (self.pictures.len(), self.others.len());
        for file in files {
            if !file.is_picture() {
                self.others.push(file);
                continue;
            }
            self.pictures.push(Picture {
                file: blob_of(&file.content),
                name: file.name,
                after: self.others.len(),
                size: None,
                part: None,
                scan: None,
            });
        }
        (self.is_joined, self.is_handed_over) = (false, false);
    }

    fn is_new(&self, picture: u16) -> bool {
        usize::from(picture) >= self.older.0
    }

    /// The last opening as a batch of its own, if it proves to be whole mazes and not the rest of
    /// the parts before it.
    pub(super) fn split_off_whole(&mut self) -> Option<Self> {
        let (new, old): (Vec<_>, Vec<_>) =
            (self.transcripts.iter()).partition(|it| it.pictures.iter().any(|&it| self.is_new(it)));
        let stands_alone =
            |it: &&Transcript| !it.may_be_part() && it.pictures.iter().all(|&it| self.is_new(it));
        let is_whole = !new.is_empty() && new.iter().all(stands_alone);
        let waits = old.iter().any(|it| it.may_be_part());
        if self.step().is_some() || !is_whole || !waits {
            return None;
        }
        let (pictures, others) = std::mem::take(&mut self.older);
        let mut whole = Self::new(self.target);
        whole.pictures = self.pictures.split_off(pictures);
        whole.others = self.others.split_off(others);
        whole.pictures.iter_mut().for_each(|it| it.after -= others);
        self.transcripts
            .retain(|it| it.pictures.iter().all(|&it| usize::from(it) < pictures));
        Some(whole)
    }

    pub(super) fn is_unfinished(&self) -> bool {
        !self.is_handed_over && !self.transcripts.is_empty()
    }

    pub(super) fn set_part(&mut self, picture: usize, part: Option<Area>) {
        (self.pictures[picture].part, self.pictures[picture].scan) = (part, None);
        (self.is_joined, self.is_handed_over) = (false, false);
    }

    pub(super) fn is_read(&self) -> bool {
        self.is_joined
    }

    /// What the worker is to do next.
    pub(super) fn step(&self) -> Option<Step> {
        if let Some(picture) = self.pictures.iter().find(|it| it.scan.is_none()) {
            return Some(Step::Read(picture.file.clone(), picture.part));
        }
        if !self.is_joined {
            let scan = |(number, it): (u16, &Picture)| Some((number, it.scan.clone()?.ok()?));
            return Some(Step::Join(
                (0..).zip(&self.pictures).filter_map(scan).collect(),
            ));
        }
        let due = self.transcripts.iter().find(|it| it.is_due)?;
        Some(Step::Judge(due.scan.clone()))
    }

    /// Takes the reply to [`Self::step`].
    pub(super) fn receive(&mut self, seen: Seen) {
        match seen {
            Seen::Read(size, scan) => {
                if let Some(picture) = self.pictures.iter_mut().find(|it| it.scan.is_none()) {
                    (picture.size, picture.scan) = (size, Some(scan.map(Rc::new)));
                }
            }
            Seen::Joined(scans) => {
                // A maze that reads as before keeps its corrections.
                let mut older = std::mem::take(&mut self.transcripts);
                let transcript = |scan: Scan| {
                    let same = older.extract_if(.., |it| *it.original == scan).next();
                    same.unwrap_or_else(|| Transcript::new(scan))
                };
                self.transcripts = scans.into_iter().map(transcript).collect();
                self.is_joined = true;
            }
            Seen::Judged(judgement) => {
                if let Some(due) = self.transcripts.iter_mut().find(|it| it.is_due) {
                    (due.judgement, due.is_due) = (Some(judgement), false);
                }
            }
        }
    }

    /// Which transcript a picture went into.
    pub(super) fn transcript_of(&self, picture: usize) -> Option<usize> {
        let uses = |it: &Transcript| it.pictures.contains(&(picture as u16));
        self.transcripts
            .iter()
            .position(uses)
            .filter(|_| self.is_joined)
    }

    pub(super) fn refusal_of(&self, picture: usize) -> Option<&Refusal> {
        self.pictures[picture].scan.as_ref()?.as_ref().err()
    }

    /// Without the mark of how sure it is.
    pub(super) fn name_of(&self, transcript: &Transcript) -> String {
        let first = &self.pictures[usize::from(transcript.pictures[0])].name;
        match transcript.pictures.len() {
            1 => first.clone(),
            all => format!("{first} joined with {} more", all - 1),
        }
    }

    /// How many of the transcripts may be only parts of a maze.
    pub(super) fn parts(&self) -> usize {
        let parts = self.transcripts.iter().filter(|it| it.may_be_part());
        parts.count()
    }

    /// A picture, of the last opening if possible, that the user should look at before the mazes go on.
    pub(super) fn in_question(&self) -> Option<usize> {
        let is_in_question = |it: &&Transcript| {
            let lacks_end = match it.judgement.as_ref().map(|it| &it.result) {
                Some(Ok(worked)) => matches!(worked, Worked::MissingEnd(_)),
                Some(Err(_)) | None => return true,
            };
            // Solve asks for missing ends itself, and Play needs none. In both of those other views
            // any cell may come into play.
            it.is_unconfirmed()
                || it.may_be_part()
                || self.target != Tab::Solve && !it.doubtful.is_empty()
                || self.target == Tab::Learn && lacks_end
        };
        let has_nothing = self.transcripts.is_empty() && self.others.is_empty();
        let in_question = self.transcripts.iter().filter(is_in_question);
        let first = in_question.min_by_key(|it| !it.pictures.iter().any(|&it| self.is_new(it)));
        (first.map(|it| usize::from(it.pictures[0]))).or(has_nothing.then_some(0))
    }

    /// The files in their order, with mazes in place of pictures.
    pub(super) fn files(&self) -> Vec<OpenedFile> {
        let (mut files, mut others) = (Vec::new(), 0);
        for (index, picture) in self.pictures.iter().enumerate() {
            files.extend_from_slice(&self.others[others..picture.after]);
            others = picture.after;
            let refused = |name, refusal: &Refusal| OpenedFile {
                name,
                content: Content::Refused(refusal.message.clone()),
            };
            files.extend(
                self.refusal_of(index)
                    .map(|it| refused(picture.name.clone(), it)),
            );
            let begins = self
                .transcripts
                .iter()
                .find(|it| usize::from(it.pictures[0]) == index);
            if let Some((transcript, judgement)) =
                begins.and_then(|it| Some((it, it.judgement.as_ref()?)))
            {
                let name = self.name_of(transcript) + transcript.mark();
                files.push(match &judgement.result {
                    Err(cut) if !transcript.scan.cut_off.is_empty() => refused(name, cut),
                    _ => OpenedFile::from_text(&name, &judgement.text),
                });
            }
        }
        files.extend_from_slice(&self.others[others..]);
        files
    }
}
