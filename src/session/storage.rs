//! Carries out the effects that need only the journal, so that the page and the tests store a match the same way.

use super::{Command, Effect, Session};
use crate::bots::Memory;
use crate::journal::Journal;
use crate::rules::Game;
use crate::table::Table;

impl Session {
    /// Gives back the effects that are left. A refused save voids them all, and comes back in as a command.
    pub(crate) fn store(&mut self, effects: Vec<Effect>, journal: &Journal) -> Vec<Effect> {
        let mut left = Vec::new();
        for effect in effects {
            match effect {
                Effect::Save(save) => {
                    if let Err(ahead) = journal.save(save) {
                        return self.handle(Command::Overtaken(ahead.into()), self.now);
                    }
                }
                Effect::MakeCurrent(id, track) => journal.make_current(id, track),
                Effect::Remember(setup) => journal.remember(&setup),
                other => left.push(other),
            }
        }
        left.extend(self.recall(journal));
        left
    }

    /// Brings Expert's memory up to date, and stores the match again if that changed it.
    fn recall(&mut self, journal: &Journal) -> Vec<Effect> {
        if self.must_forget() {
            self.change(&Table::forget);
        } else if let Some(memory) = self.new_memory(journal) {
            self.change(&|table| table.remember(memory.clone()));
        } else {
            return Vec::new();
        }
        (self.pending.computers, self.pending.answer) = Default::default();
        let effects = self.finish();
        self.store(effects, journal)
    }

    /// Whether a match under way holds a memory that the player has since switched off, or had Expert forget.
    fn must_forget(&self) -> bool {
        let is_forgotten = self.current.bookmark.id.is_some_and(|id| id.time < self.settings.forgot_at);
        self.is_under_way()
            && (self.settings.memory_off || is_forgotten)
            && self.table().envelope().memory != Memory::default()
    }

    /// Once for each match that comes to the table, so that what was played or forgotten since it was dealt counts.
    fn new_memory(&mut self, journal: &Journal) -> Option<Memory> {
        let person =
            self.table().person_to_recall().filter(|_| !std::mem::replace(&mut self.pending.has_recalled, true))?;
        let memory = journal.experts_memory(person, self.table().played().game().options());
        Some(memory).filter(|memory| *memory != self.table().envelope().memory)
    }
}
