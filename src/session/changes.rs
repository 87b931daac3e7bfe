//! Changing the match on the table, and all that follows: the save, the score and the sound.

use std::rc::Rc;

use super::Session;
use super::command::{Effect, Notice, SoundCue};
use super::pacing::TURN_MILLIS;
use crate::local::LocalMatch;
use crate::local::draft::Draft;
use crate::matches::{AnyMove, Status};
use crate::rules::{Illegal, Seat};

/// For so long after the screen has turned to the other person, a tap on the cell just fired at is still the shooter's.
const SLIP_MILLIS: u32 = 1_000;

impl Session {
    pub(super) fn play(&mut self, chosen: AnyMove) {
        if self.put_aside.take().is_some() {
            self.effects.push(Effect::Withdraw);
        }
        let now = self.now.elapsed;
        match self.local().viewer() {
            _ if self.pending.slip.as_ref().is_some_and(|(last, until)| *last == chosen && now < *until) => {}
            Some(seat) if self.local().awaits(seat) => {
                self.play_for(seat, chosen.clone());
                let guard_millis = self.settings.speed.scale(TURN_MILLIS) + SLIP_MILLIS;
                self.pending.slip = self.local().is_turning().then_some((chosen, now + f64::from(guard_millis)));
            }
            Some(_) if self.local().awaited_computer().is_some() => self.pending.queued.push_back(chosen),
            _ => {}
        }
    }

    pub(super) fn play_for(&mut self, seat: Seat, chosen: AnyMove) {
        let salt = self.now.salt;
        self.try_change(&mut |local| local.play(seat, chosen.clone(), salt));
    }

    pub(super) fn set_draft(&mut self, draft: Draft, is_dealt: bool) {
        let old = &self.local().meta().draft;
        if is_dealt && !self.pending.draft_is_dealt && old.as_ref().is_some_and(|old| *old != draft) {
            self.put_aside(Notice::DraftReplaced);
        }
        self.pending.draft_is_dealt = is_dealt;
        self.playback.hint &= !is_dealt && draft != Draft::NextRound;
        self.change(&|local| local.set_draft(draft.clone()));
    }

    pub(super) fn change(&mut self, change: &dyn Fn(&mut LocalMatch)) {
        self.try_change(&mut |local| {
            change(local);
            Ok(())
        });
    }

    /// Every change to the match goes through here, to be saved and then shown.
    pub(super) fn try_change(&mut self, change: &mut dyn FnMut(&mut LocalMatch) -> Result<(), Illegal>) {
        let progress = |local: &LocalMatch| (local.played().steps().len(), local.played().status());
        let saved = |local: &LocalMatch| (progress(local), local.played().hints(), local.meta().clone());
        let (before, viewer) = (saved(self.local()), self.local().viewer());
        self.draw();
        if let Err(refusal) = change(&mut self.current.local) {
            self.playback.refusal = Some(refusal);
            return;
        }
        if saved(self.local()) != before {
            self.save(false);
        }
        let ((steps_before, status_before), (steps, status)) = (before.0, progress(self.local()));
        if (steps, status, self.local().viewer()) == (steps_before, status_before, viewer) {
            return;
        }
        let just_ended = status_before == Status::Playing && status != Status::Playing;
        self.move_on(steps > steps_before || just_ended);
        if steps < steps_before || just_ended {
            self.pending.queued.clear();
        }
        if just_ended {
            // The score that is shown waits for the end of the reveal.
            self.scorebook.note(&self.current.local, self.current.bookmark.id);
            self.begin_reveal();
        } else if status != status_before {
            self.count_score();
        } else if steps > steps_before {
            self.effects.push(Effect::Sound(SoundCue::Step));
        }
    }

    pub(super) fn save(&mut self, keep: bool) {
        self.effects.push(Effect::Save(self.current.save(self.now.time, keep)));
        if self.current.bookmark.id.is_some() && self.local().turn().is_none() {
            self.effects.push(Effect::Persist);
        }
    }

    pub(super) fn count_score(&mut self) {
        let local = &self.current.local;
        self.effects.extend(self.scorebook.wants(local).map(Effect::ReadHistory));
        self.scorebook.note(local, self.current.bookmark.id);
        if self.playback.beats_left == 0 {
            self.score = Rc::new(self.scorebook.score(local, &self.people));
        }
    }
}
