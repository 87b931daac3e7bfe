//! Carries out the effects that need only the journal, so that the page and the tests store a match the same way.

use super::{Command, Effect, Session};
use crate::journal::Journal;
use crate::rules::Game;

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

    /// Once for each match that comes to the table, so that what was played or forgotten since it was dealt counts.
    fn recall(&mut self, journal: &Journal) -> Vec<Effect> {
        let person =
            self.table().person_to_recall().filter(|_| !std::mem::replace(&mut self.pending.has_recalled, true));
        let memory = person.map(|person| journal.experts_memory(person, self.table().played().game().options()));
        let Some(memory) = memory.filter(|memory| *memory != self.table().envelope().memory) else { return Vec::new() };
        self.change(&|table| table.remember(memory.clone()));
        (self.pending.computers, self.pending.answer) = Default::default();
        let effects = self.finish();
        self.store(effects, journal)
    }
}
