//! Changing the match, and what follows from that: the save and the score.

use std::rc::Rc;

use super::LocalSource;
use crate::games::{AnyIllegal, AnyMove};
use crate::local::LocalMatch;
use crate::rules::Seat;
use crate::session::effects::Write;
use crate::session::{Context, Source};

/// Between two people, how long the screen stays with whoever has just moved, so that they can take in the result.
pub(super) const TURN_MILLIS: u32 = 1_200;
/// For this long after the screen has turned to the other person, the same move again is taken for
/// a slip of the finger.
const SLIP_MILLIS: u32 = 1_000;

impl LocalSource {
    /// A move that comes while the computer is still thinking waits for it.
    pub(super) fn play_for_viewer(&mut self, chosen: AnyMove, cx: &mut Context) -> Result<(), AnyIllegal> {
        let now = cx.now.elapsed;
        let is_slip = self.pending.slip.as_ref().is_some_and(|(last, until)| *last == chosen && now < *until);
        match self.local().viewer().filter(|_| !is_slip) {
            Some(seat) if self.local().awaits(seat) => {
                self.play_for(seat, chosen.clone(), cx)?;
                let guard_millis = cx.settings.speed.scale(TURN_MILLIS) + SLIP_MILLIS;
                self.pending.slip = self.local().is_turning().then_some((chosen, now + f64::from(guard_millis)));
            }
            Some(_) if self.local().awaited_computer().is_some() => self.pending.queued.push_back(chosen),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn play_for(&mut self, seat: Seat, chosen: AnyMove, cx: &mut Context) -> Result<(), AnyIllegal> {
        let salt = cx.now.salt;
        self.change(cx, |local| local.play(seat, chosen, salt))
    }

    /// Only a hint that has something to say marks the match as helped.
    pub(super) fn note_hint(&mut self, cx: &mut Context) {
        let played = self.local().played();
        if self.local().viewer().is_some_and(|seat| played.game().has_advice(seat, played.player(seat.other()).level)) {
            self.change(cx, LocalMatch::note_hint);
        }
    }

    /// Every change to the match goes through here, to be saved and then shown.
    pub(super) fn change<T>(&mut self, cx: &mut Context, change: impl FnOnce(&mut LocalMatch) -> T) -> T {
        let saved_parts = |local: &LocalMatch| {
            let played = local.played();
            (played.steps().len(), played.status(), played.hints(), local.meta().clone())
        };
        let (parts_before, before) = (saved_parts(self.local()), self.progress());
        let result = change(&mut self.current.local);
        cx.effects.draw = true;
        if saved_parts(self.local()) != parts_before {
            self.save(cx, false);
        }

        let after = self.progress();
        let has_just_ended = after.is_over && !before.is_over;
        if has_just_ended && let Some(place) = self.local().meta().party() {
            cx.effects.writes.push(Write::PartyResult(place, Box::new(self.local().played().clone()), cx.now.time));
        }
        if after != before {
            self.pending.answer = None;
        }
        if has_just_ended || after.steps < before.steps {
            self.pending.queued.clear();
        }
        if after.is_over != before.is_over {
            self.pending.has_new_result = has_just_ended;
            self.count_score(cx);
        }
        result
    }

    /// A match joins History at a person's first move, or when it is to be kept `anyway`.
    pub(super) fn save(&mut self, cx: &mut Context, anyway: bool) {
        cx.effects.writes.push(Write::Match(self.current.save(cx.now.time, anyway)));
        cx.effects.ask_to_persist |= self.current.bookmark.id.is_some() && self.is_over();
    }

    /// The score that is shown waits for the end of a reveal, so as not to give the result away.
    pub(super) fn count_score(&mut self, cx: &mut Context) {
        let local = &self.current.local;
        if let Some(scope) = self.scorebook.wants(local) {
            cx.effects.read_history = Some(scope);
        }
        self.scorebook.note(local, self.current.bookmark.id);
        if !self.pending.has_new_result {
            self.score = Rc::new(self.scorebook.score(local, &cx.people));
        }
    }
}
