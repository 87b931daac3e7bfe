//! An import, done a little at a time: check every entry, find how much room there is, then write the newest first.

use std::cmp::Reverse;
use std::task::Poll;

use super::file::{BackupError, File, Item};
use super::merge::{Change, Conflict, Gain};
use crate::contests::Track;
use crate::storage::cup::Cup;
use crate::storage::key::Key;
use crate::storage::{MatchId, Storage};

const MAX_KEY_LENGTH: usize = 100;

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub matches: usize,
    /// Matches that had gone further in the backup.
    pub later_copies: usize,
    /// Matches that were played on differently here and there. Both ways are kept.
    pub twins: usize,
    pub dailies: usize,
    pub rooms: usize,
    pub parties: usize,
    pub others: usize,
    pub conflicts: Vec<Conflict>,
    /// The matches, and the other entries, that storage had no room for.
    pub matches_left: usize,
    pub others_left: usize,
}

#[derive(Clone, Copy)]
enum MatchPhase {
    Check,
    /// The free room is at least `fits`, and less than `fails`.
    Measure {
        fits: usize,
        fails: usize,
    },
    Write {
        room: usize,
    },
}

pub struct Import {
    /// Readable entries come first.
    items: Vec<Item>,
    readable: usize,
    /// Places in `items`, in the order of writing.
    order: Vec<usize>,
    /// The device's matches, latest first.
    ids: Vec<MatchId>,
    /// Whether the backup's cup is to become the current one.
    takes_cup: bool,
    stage: MatchPhase,
    /// How many items this stage has been through.
    done: usize,
    needed: usize,
    imported: Imported,
}

impl Import {
    pub fn new(text: &str, storage: &Storage) -> Result<Self, BackupError> {
        let File { entries: mut items, unreadable, .. } = File::parse(text)?;
        let mut imported = Imported::default();
        let takes_cup = choose_cup(&mut items, storage, &mut imported);
        let readable = items.len();
        items.extend(unreadable);
        // Settings go first, being small, then matches from the newest, then what could not be read.
        let mut order: Vec<_> = (0..items.len()).collect();
        order.sort_by_key(|place| {
            let key = &items[*place].key;
            (*place >= readable, key.starts_with("match:"), Reverse(key))
        });
        let repeated = order.windows(2).find(|pair| items[pair[0]].key == items[pair[1]].key).map(|pair| pair[0]);
        if let Some(place) = repeated.or(items.iter().position(|item| item.key.len() > MAX_KEY_LENGTH)) {
            return Err(BackupError::Key(place + 1));
        }
        Ok(Self {
            items,
            readable,
            order,
            ids: storage.match_ids(),
            takes_cup,
            stage: MatchPhase::Check,
            done: 0,
            needed: 0,
            imported,
        })
    }

    /// How far the import has come, in percent.
    pub fn progress(&self) -> usize {
        let share = self.done * 50 / self.items.len().max(1);
        if let MatchPhase::Write { .. } = self.stage { 50 + share } else { share }
    }

    /// Nothing is written until every entry has been checked.
    pub fn advance(&mut self, storage: &Storage) -> Poll<Result<Imported, BackupError>> {
        match self.stage {
            MatchPhase::Check if self.done < self.items.len() => self.check(storage)?,
            MatchPhase::Check if storage.probe(self.needed).is_ok() => self.begin_writing(usize::MAX),
            MatchPhase::Check => self.stage = MatchPhase::Measure { fits: 0, fails: self.needed },
            MatchPhase::Measure { fits, fails } if fits + 1 >= fails => self.begin_writing(fits),
            MatchPhase::Measure { fits, fails } => {
                let half = fits.midpoint(fails);
                self.stage = if storage.probe(half).is_ok() {
                    MatchPhase::Measure { fits: half, fails }
                } else {
                    MatchPhase::Measure { fits, fails: half }
                };
            }
            MatchPhase::Write { room } if self.done < self.items.len() => self.write(storage, room),
            MatchPhase::Write { .. } => {
                storage.flush();
                return Poll::Ready(Ok(std::mem::take(&mut self.imported)));
            }
        }
        Poll::Pending
    }

    fn check(&mut self, storage: &Storage) -> Result<(), BackupError> {
        let (item, number) = (&self.items[self.done], self.done + 1);
        if self.done < self.readable {
            let key = Key::parse(&item.key).ok_or(BackupError::Key(number))?;
            key.check(&item.value).map_err(|cause| BackupError::Entry(number, cause))?;
        }
        if let Some((_, key, text)) = self.change(storage, self.done).write {
            self.needed += growth(storage, &key, &text);
        }
        self.done += 1;
        Ok(())
    }

    fn begin_writing(&mut self, room: usize) {
        self.stage = MatchPhase::Write { room };
        self.done = 0;
    }

    fn write(&mut self, storage: &Storage, room: usize) {
        let Change { write, outdated, conflicts } = self.change(storage, self.order[self.done]);
        let imported = &mut self.imported;
        self.done += 1;
        imported.conflicts.extend(conflicts);
        let remove_outdated = || outdated.iter().for_each(|id| storage.remove(&Key::Match(*id).to_string()));
        let Some((gain, key, text)) = write else { return remove_outdated() };
        let growth = growth(storage, &key, &text);
        // An older match must not slip in past a newer one that was too long.
        let is_match = matches!(gain, Gain::Match | Gain::LaterCopy | Gain::Twin);
        let has_turn = !is_match || imported.matches_left == 0;
        let fits =
            has_turn && growth <= room && storage.replace(&key, storage.store.get(&key).as_deref(), &text).is_ok();
        match gain {
            _ if !fits && is_match => imported.matches_left += 1,
            _ if !fits => imported.others_left += 1,
            Gain::Match => imported.matches += 1,
            Gain::LaterCopy => imported.later_copies += 1,
            Gain::Twin => imported.twins += 1,
            Gain::Daily => imported.dailies += 1,
            Gain::Room => imported.rooms += 1,
            Gain::Party => imported.parties += 1,
            Gain::PartyEvent => {}
            Gain::Other => imported.others += 1,
        }
        if fits {
            self.stage = MatchPhase::Write { room: room - growth };
            if let (Gain::Match | Gain::Twin, Some(Key::Match(id))) = (gain, Key::parse(&key)) {
                self.ids.insert(self.ids.partition_point(|later| later.time >= id.time), id);
            }
            remove_outdated();
        }
    }

    fn change(&self, storage: &Storage, place: usize) -> Change {
        let Item { key, value } = &self.items[place];
        if place < self.readable {
            let is_wanted = |key: &Key| self.takes_cup || !matches!(key, Key::Cup | Key::Current(_, Track::Cup));
            return Key::parse(key)
                .filter(is_wanted)
                .and_then(|key| storage.merged(key, value, &self.ids))
                .unwrap_or_default();
        }
        Change {
            write: storage.get(key).is_none().then(|| (Gain::Other, key.clone(), value.clone())),
            ..Change::default()
        }
    }
}

fn growth(Storage { store, .. }: &Storage, key: &str, text: &str) -> usize {
    store.cost(key, text).saturating_sub(store.get(key).map_or(0, |old| store.cost(key, &old)))
}

/// The entries that make a cup current are taken all together or not at all. Tells which.
fn choose_cup(items: &mut Vec<Item>, storage: &Storage, imported: &mut Imported) -> bool {
    let entry = |key: Key| {
        let key = key.to_string();
        items.iter().find(|item| item.key == key).map(|item| item.value.clone())
    };
    let (Some(cup), is_named) = (Cup::among(entry), entry(Key::Cup).is_some()) else { return false };
    if let Some(own) = storage.cup().filter(|own| !cup.replaces(own)) {
        imported.conflicts.extend((cup.id != own.id && cup.is_under_way()).then_some(Conflict::AnyDraft));
        return false;
    }
    items.extend((!is_named).then(|| Item { key: Key::Cup.to_string(), value: cup.as_current() }));
    true
}
