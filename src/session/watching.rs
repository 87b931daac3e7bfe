//! What a viewer has built up while computers play, which is never saved but outlasts a visit to another screen.

use super::score::Scorebook;
use super::{Effect, Pace, Session};
use crate::local::Mode;
use crate::rules::Game;

pub(crate) struct Watching {
    pace: Pace,
    /// The run of matches that the tally is of.
    run: u64,
    tally: Scorebook,
}

impl Session {
    /// For [`Self::watch_on`], as the screen is left.
    pub(crate) fn stop_watching(&mut self) -> Option<Watching> {
        self.is_watched().then(|| Watching {
            pace: self.playback.pace,
            run: self.local().meta().seeds.run,
            tally: std::mem::take(&mut self.scorebook),
        })
    }

    /// Just after opening. The effects follow those of the opening.
    pub(crate) fn watch_on(&mut self, Watching { pace, run, tally }: Watching) -> Vec<Effect> {
        self.playback.pace = pace;
        if self.local().mode() == Mode::Watch && self.local().meta().seeds.run == run {
            self.scorebook.take_unkept(tally);
            self.count_score();
        }
        self.finish()
    }

    /// Whether results come too fast to be read, so that only their tally is to be shown.
    pub(super) fn is_racing(&self) -> bool {
        let local = self.local();
        let never_pauses = local.kind().descriptor().is_brief || local.played().game().standing().is_some();
        local.mode() == Mode::Watch && self.playback.running && self.playback.pace == Pace::Max && never_pauses
    }
}
