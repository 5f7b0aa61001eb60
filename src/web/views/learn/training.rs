//! Keeps a worker on the session's run, and plays it.

use super::command::Move;
use super::menus::Pace;
use super::session::{Mode, Session};
use super::shown::Shown;
use crate::learn::MAX_SPANS;
use crate::report::chart::COLUMNS;
use crate::report::learning::history_csv;
use crate::web::browser::download;
use crate::web::browser::theme::prefers_reduced_motion;
use crate::web::runtime::{Errand, Failure, PlaybackCommand, Player, Runtime, Standing};
use crate::web::worker::learn::Train;

pub(super) struct Training {
    errand: Errand<Train>,
    player: Player,
    is_stepping: bool,
    seeks_change: bool,
    wants_csv: bool,
}

impl Training {
    pub(super) fn new(runtime: Runtime) -> Self {
        Self {
            errand: Errand::new(runtime.clone()),
            player: Player::new(runtime),
            is_stepping: false,
            seeks_change: false,
            wants_csv: false,
        }
    }

    pub(super) fn shown<'a>(&'a self, session: &'a Session) -> Shown<'a> {
        let latest = self.errand.latest();
        let latest = latest.filter(|(job, _)| job.trainee.setup == session.setup);
        let reply = latest.map(|(_, reply)| reply);
        let is_partial = matches!(reply, Some(Ok(trained)) if !trained.has_arrived);
        Shown {
            session,
            reply,
            is_playing: self.player.is_playing(),
            is_behind: is_partial && self.failure().is_none(),
            is_stepping: self.is_stepping,
        }
    }

    pub(super) fn failure(&self) -> Option<&Failure> {
        match self.errand.standing() {
            Standing::Stopped(failure) => Some(failure),
            _ => None,
        }
    }

    pub(super) fn retry(&mut self) {
        self.errand.retry();
    }

    /// Forgets what was under way, because the session has changed.
    pub(super) fn stop(&mut self) {
        self.player.pause();
        (self.seeks_change, self.wants_csv) = (false, false);
    }

    /// For a session that has taken the place of another.
    pub(super) fn take_up(&mut self, session: &Session) {
        self.stop();
        self.is_stepping = (1..session.setup.settings.steps).contains(&session.step);
    }

    pub(super) fn obey(&mut self, session: &mut Session, command: Move) {
        self.stop();
        self.retry();
        let steps = session.setup.settings.steps;
        match command {
            Move::Playback(command) => self.play_back(session, command),
            Move::Start(mode) => self.start(session, mode),
            Move::NextSeed => {
                session.change(session.setup.with_seed(session.setup.seed.wrapping_add(1)));
                self.start(session, Mode::Train);
            }
            Move::Finish => {
                (session.mode, self.is_stepping) = (Mode::Train, false);
                session.seek(steps);
            }
            Move::Drive => self.rewind_if_finished(session, Mode::Drive),
            Move::Steer(action) => session.steer(action),
            Move::NextChange => {
                self.rewind_if_finished(session, Mode::Train);
                (self.seeks_change, self.is_stepping) = (true, true);
            }
            Move::SaveCsv => self.wants_csv = true,
        }
    }

    fn play_back(&mut self, session: &mut Session, command: PlaybackCommand) {
        let shown = self.shown(session);
        let position = match command {
            PlaybackCommand::Pause => shown.position(),
            _ => session.position(),
        };
        let last = shown.last_position().into();
        session.seek(self.player.obey(command, position.into(), last) as u32);
        self.is_stepping = command != PlaybackCommand::Play;
    }

    fn start(&mut self, session: &mut Session, mode: Mode) {
        session.mode = mode;
        let last = self.shown(session).last_position();
        let command = match prefers_reduced_motion() && session.position() < last {
            true => PlaybackCommand::Seek(last.into()),
            false => PlaybackCommand::Play,
        };
        self.play_back(session, command);
        self.is_stepping = false;
    }

    /// Enters `mode` at a step that has another after it.
    fn rewind_if_finished(&self, session: &mut Session, mode: Mode) {
        session.mode = mode;
        session.seek(self.shown(session).steps_done() % session.setup.settings.steps);
    }

    pub(super) fn settle(&mut self, session: &mut Session) {
        if self.player.is_playing() {
            let last = self.shown(session).last_position();
            let speed = steps_a_second(session, last);
            let position = self
                .player
                .advance(session.position().into(), last.into(), speed);
            session.seek(position as u32);
        }
        let job = self.job(session);
        self.errand.want(Some(job.clone()));
        if self.failure().is_some() {
            self.stop();
        }
        if let Some((_, Ok(trained))) = self.errand.latest().filter(|(done, _)| *done == job) {
            if self.seeks_change {
                session.step = session.step.max(trained.run.steps_done);
                self.seeks_change = !trained.has_arrived;
            }
            if trained.has_arrived && std::mem::take(&mut self.wants_csv) {
                download::save("q-history.csv", history_csv(&trained.run).as_bytes());
            }
            self.errand.want(Some(self.job(session)));
        }
    }

    fn job(&self, session: &Session) -> Train {
        Train {
            trainee: session.trainee(),
            watched: session.watched,
            step: session.step,
            seeks_change: self.seeks_change,
            spans: if self.wants_csv { MAX_SPANS } else { COLUMNS },
        }
    }
}

fn steps_a_second(session: &Session, last: u32) -> f64 {
    match (session.mode, session.pace) {
        (Mode::Sweeps(_) | Mode::Trial { .. }, _) => (f64::from(last) / 12.0).max(3.0),
        (_, Pace::Whole) => f64::from(last) / 4.0,
        (_, Pace::Brisk) => 50.0,
        (_, Pace::Slow) => 1.0,
    }
}
