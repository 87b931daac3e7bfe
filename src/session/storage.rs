//! Carries out the effects that need only the journal, so that the page and the tests store a match the same way.

use super::{Command, Effect, Session};
use crate::journal::Journal;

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
        left
    }
}
