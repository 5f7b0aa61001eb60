//! The one playback clock. Its owner keeps the position, and passes it through here.

use super::platform::{Alarm, Runtime};

/// A hidden tab gets no frames, and should not jump ahead when it returns.
const LONGEST_FRAME_MS: f64 = 250.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlaybackCommand {
    Play,
    Pause,
    /// Pause at this step.
    Seek(u64),
}

impl PlaybackCommand {
    /// What `key` asks of playback that is at `step`.
    pub(crate) fn for_key(key: &str, step: u64, is_playing: bool) -> Option<Self> {
        match key {
            " " | "Pause" if is_playing => Some(Self::Pause),
            " " => Some(Self::Play),
            "," => Some(Self::Seek(step.saturating_sub(1))),
            "." => Some(Self::Seek(step.saturating_add(1))),
            _ => None,
        }
    }
}

pub(crate) struct Player {
    runtime: Runtime,
    playing: Option<Playing>,
}

#[derive(Default)]
struct Playing {
    /// The part of a step that has passed.
    carry: f64,
    /// The frame that is awaited, and the time since which it is.
    frame: Option<(Alarm, f64)>,
}

impl Player {
    pub(crate) fn new(runtime: Runtime) -> Self {
        Self {
            runtime,
            playing: None,
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// Time counts from the next [`Self::advance`].
    pub(crate) fn play(&mut self) {
        self.playing = Some(Playing::default());
    }

    pub(crate) fn pause(&mut self) {
        self.playing = None;
    }

    /// The position after `command`. Play at the `last` position starts again from 0.
    pub(crate) fn obey(&mut self, command: PlaybackCommand, position: u64, last: u64) -> u64 {
        self.playing = (command == PlaybackCommand::Play).then(Playing::default);
        match command {
            PlaybackCommand::Play if position >= last => 0,
            PlaybackCommand::Play | PlaybackCommand::Pause => position,
            PlaybackCommand::Seek(step) => step.min(last),
        }
    }

    /// The position now. Call this each time the view settles. It moves once a frame, and pauses at
    /// `last`.
    pub(crate) fn advance(&mut self, mut position: u64, last: u64, per_second: f64) -> u64 {
        let Some(playing) = &mut self.playing else {
            return position;
        };
        let now = self.runtime.clock.now();
        if let Some((_, since)) = playing.frame.take_if(|(frame, _)| frame.has_rung()) {
            let steps = playing.carry + per_second * (now - since).min(LONGEST_FRAME_MS) / 1000.0;
            playing.carry = steps.fract();
            position = position.saturating_add(steps as u64);
        }
        if position >= last {
            self.pause();
        } else if playing.frame.is_none() {
            let frame = Alarm::new(&self.runtime, |clock, ring| clock.next_frame(ring));
            playing.frame = Some((frame, now));
        }
        position.min(last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::runtime::fake::Fake;

    /// The position after frames of these lengths, at 10 steps a second up to 20.
    fn after(frames: &[u32]) -> (u64, bool) {
        let fake = Fake::default();
        let mut player = Player::new(fake.runtime());
        let mut position = player.obey(PlaybackCommand::Play, 20, 20);
        position = player.advance(position, 20, 10.0);
        for &milliseconds in frames {
            fake.pass(milliseconds);
            position = player.advance(position, 20, 10.0);
        }
        (position, player.is_playing())
    }

    #[test]
    fn parts_of_steps_add_up_and_playing_ends_at_the_last() {
        assert_eq!(after(&[25; 40]), (10, true));
        assert_eq!(after(&[200; 40]), (20, false));
    }

    #[test]
    fn a_hidden_tab_does_not_jump_ahead() {
        assert_eq!(after(&[60_000]), (2, true));
    }
}
