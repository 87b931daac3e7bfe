//! A session's passing state. None of it is saved.

use icondata_lu::{LuPause, LuPlay};
use yew::prelude::*;

use crate::browser::page;
use crate::ui::hooks::when_some;
use crate::ui::widgets::Button;

/// Each pace's label, and the share of the normal pause that it keeps, in eighths.
const PACES: [(&str, u32); 5] = [("½×", 16), ("1×", 8), ("2×", 4), ("4×", 2), ("Max", 0)];

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct Playback {
    /// Whether computers and dice go on by themselves when nobody is playing.
    pub running: bool,
    pub pace: usize,
    /// Stages of a reveal that are still hidden.
    pub beats_left: u8,
    /// Seconds until the next match.
    pub countdown: Option<u8>,
    pub hint: bool,
    pub remark: Option<String>,
    /// Whether the latest step was made on this screen, and so deserves its animation.
    pub fresh: bool,
}

impl Default for Playback {
    fn default() -> Self {
        Self { running: false, pace: 1, beats_left: 0, countdown: None, hint: false, remark: None, fresh: false }
    }
}

impl Playback {
    /// Forgets all that belonged to the last position.
    pub(super) fn move_on(&mut self, fresh: bool) {
        *self = Self { running: self.running, pace: self.pace, fresh, ..Self::default() };
    }

    pub(super) fn paced(&self, millis: u32) -> u32 {
        millis * PACES.get(self.pace).map_or(8, |(_, eighths)| *eighths) / 8
    }

    pub(super) fn run_button(&self, run: Callback<bool>) -> Html {
        let running = self.running;
        let (label, picture) = if running { ("Pause", LuPause) } else { ("Play", LuPlay) };
        Button::new(label, run.reform(move |()| !running)).icon(picture).primary().html()
    }

    pub(super) fn pace_picker(&self, pick: Callback<usize>) -> Html {
        let option = |(nth, (label, _)): (usize, (&str, u32))| {
            html! { <option value={nth.to_string()} selected={nth == self.pace}>{label}</option> }
        };
        let onchange = when_some(&pick, |event: Event| page::value_of(&event).parse().ok());
        html! { <select aria-label="Speed" {onchange}>{for PACES.into_iter().enumerate().map(option)}</select> }
    }
}
