//! What a local match does by itself: the computer's moves, the dice, and turning the screen to the other person.

use std::task::Poll;

use super::LocalSource;
use super::changes::TURN_MILLIS;
use crate::games::{AnyBot, AnyIllegal, AnyMemory};
use crate::local::LocalMatch;
use crate::rules::{BySeat, Seat, Secrets, Turn};
use crate::session::source::{Autoplay, Wait};
use crate::session::{Action, Context, Source};
use crate::storage::settings::Settings;

#[derive(Clone, Copy)]
pub(super) enum Task {
    Think(Seat),
    Answer(Seat),
    Roll,
    TurnScreen,
}

impl LocalSource {
    pub(super) fn next_task(&self) -> Option<Task> {
        match self.local().awaited_computer() {
            _ if self.local().is_turning() => Some(Task::TurnScreen),
            Some(seat) if self.pending.answer.is_none() => Some(Task::Think(seat)),
            Some(seat) => Some(Task::Answer(seat)),
            None => self.allows(Action::RollToEnd).then_some(Task::Roll),
        }
    }

    pub(super) fn wait_for(&self, task: Task) -> Wait {
        match task {
            _ if !self.pending.queued.is_empty() => Wait::Now,
            Task::Think(_) => Wait::Now,
            Task::TurnScreen => Wait::Pause(TURN_MILLIS),
            _ if self.autoplay() != Autoplay::Never => Wait::Pause(self.public_board().step_millis()),
            // A secret move is fixed at once, before the person makes theirs.
            _ if self.local().turn() == Some(Turn::Both) => Wait::Now,
            _ => Wait::Pause(self.kind().info().answer_millis),
        }
    }

    pub(super) fn do_task(&mut self, task: Task, cx: &mut Context) -> Result<(), AnyIllegal> {
        match task {
            Task::Think(seat) => self.think(seat),
            Task::Answer(seat) => self.answer(seat, cx)?,
            Task::Roll => self.change(cx, LocalMatch::roll)?,
            Task::TurnScreen => self.change(cx, LocalMatch::take),
        }
        Ok(())
    }

    /// Does one slice of the computer's thinking.
    fn think(&mut self, seat: Seat) {
        let local = &self.current.local;
        let Some(level) = local.occupants()[seat].level() else { return };
        let bot = self.pending.bots[seat].get_or_insert_with(|| {
            let seeds = local.seeds_of(seat);
            let mut bot =
                local.meta().rival().map_or_else(|| AnyBot::new(local.kind(), level, seeds), |rival| rival.bot(seeds));
            bot.remember(&local.meta().memory);
            bot
        });
        if let Poll::Ready(chosen) = bot.think(&local.played().game().board(Secrets::Of(seat)), seat) {
            self.pending.answer = Some(chosen);
        }
    }

    /// Plays the computer's move, and then any that the person made while it was thinking.
    fn answer(&mut self, seat: Seat, cx: &mut Context) -> Result<(), AnyIllegal> {
        let mut last = self.pending.answer.take().map_or(Ok(()), |answer| self.play_for(seat, answer, cx));
        while let Some(person) = self.local().awaited_person()
            && let Some(queued) = self.pending.queued.pop_front()
        {
            last = self.play_for(person, queued, cx);
        }
        last
    }

    /// Brings Expert's memory up to date. If that changes it, the computer thinks afresh.
    pub(super) fn update_memory(&mut self, cx: &mut Context) {
        if self.must_forget(&cx.settings) {
            self.change(cx, LocalMatch::forget);
        } else if let Some(memory) = self.new_memory(&cx.settings) {
            self.change(cx, |local| local.remember(memory));
        } else {
            return;
        }
        self.pending.bots = BySeat(None, None);
        self.pending.answer = None;
    }

    /// Whether a match under way holds a memory that the player has since switched off, or had Expert forget.
    fn must_forget(&self, settings: &Settings) -> bool {
        let is_forgotten = self.current.bookmark.id.is_some_and(|id| id.time < settings.forgot_at);
        self.is_under_way() && (settings.memory_off || is_forgotten) && self.local().meta().memory != AnyMemory::Empty
    }

    /// Reads the memory once for each match that is opened, so that what was played since it was dealt counts.
    fn new_memory(&mut self, settings: &Settings) -> Option<AnyMemory> {
        let (person, rules) = (self.local().person_to_recall()?, (settings.memory_off, settings.forgot_at));
        if self.pending.recalled_with.replace(rules) == Some(rules) {
            return None;
        }
        let memory = self.storage.experts_memory(person, self.local().played().options());
        (memory != self.local().meta().memory).then_some(memory)
    }
}
