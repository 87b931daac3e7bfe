//! Carries out the effects that need only the journal, so that the page and the tests store a match the same way.

use super::{Command, Effect, Session};
use crate::bots::Memory;
use crate::local::LocalMatch;
use crate::rules::Game;
use crate::storage::Storage;

impl Session {
    /// Gives back the effects that are left. A refused save voids them all, and comes back in as a command.
    pub(crate) fn store(&mut self, effects: Vec<Effect>, storage: &Storage) -> Vec<Effect> {
        let mut left = Vec::new();
        for effect in effects {
            match effect {
                Effect::Save(save) => {
                    if let Err(ahead) = storage.save(save) {
                        return self.handle(Command::Overtaken(ahead.into()), self.now);
                    }
                }
                Effect::MakeCurrent(id, track) => storage.make_current(id, track),
                Effect::Remember(setup) => storage.remember(&setup),
                other => left.push(other),
            }
        }
        left.extend(self.recall(storage));
        left
    }

    /// Brings Expert's memory up to date, and stores the match again if that changed it.
    fn recall(&mut self, storage: &Storage) -> Vec<Effect> {
        if self.must_forget() {
            self.change(&LocalMatch::forget);
        } else if let Some(memory) = self.new_memory(storage) {
            self.change(&|local| local.remember(memory.clone()));
        } else {
            return Vec::new();
        }
        (self.pending.computers, self.pending.answer) = Default::default();
        let effects = self.finish();
        self.store(effects, storage)
    }

    /// Whether a match under way holds a memory that the player has since switched off, or had Expert forget.
    fn must_forget(&self) -> bool {
        let is_forgotten = self.current.bookmark.id.is_some_and(|id| id.time < self.settings.forgot_at);
        self.is_under_way()
            && (self.settings.memory_off || is_forgotten)
            && self.local().meta().memory != Memory::default()
    }

    /// Once for each match that comes to the table, so that what was played or forgotten since it was dealt counts.
    fn new_memory(&mut self, storage: &Storage) -> Option<Memory> {
        let person =
            self.local().person_to_recall().filter(|_| !std::mem::replace(&mut self.pending.has_recalled, true))?;
        let memory = storage.experts_memory(person, self.local().played().game().options());
        Some(memory).filter(|memory| *memory != self.local().meta().memory)
    }
}
