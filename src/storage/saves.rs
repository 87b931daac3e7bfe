//! Saving and loading the match on a game's screen.

use super::entry::Entry;
use super::key::Key;
use super::{MatchId, Place, Storage};
use crate::contests::Track;
use crate::games::GameKind;
use crate::local::{LocalMatch, Mode};
use crate::matches::Status;
use crate::matches::fields::checksum;

/// Where a match is stored, and which version of it this tab has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// `None` until the match has a place in history.
    pub id: Option<MatchId>,
    revision: u32,
    checksum: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedMatch {
    pub local: LocalMatch,
    pub bookmark: Bookmark,
}

/// One write of a match, to be made only if no other tab has moved it on.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    kind: GameKind,
    track: Track,
    place: Place,
    text: String,
    base: Base,
}

/// What a save builds on.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Base {
    /// The history entry with this checksum.
    Entry(u32),
    /// A match with this seed that is not in history, and that another tab may have opened too.
    Unlisted { seed: u64 },
    /// A match between computers, which any tab may overwrite.
    Watched,
}

impl SavedMatch {
    pub fn place(&self) -> Place {
        let track = self.local.meta().track();
        let unlisted = if self.local.mode() == Mode::Watch { Place::Watched } else { Place::Current(track) };
        self.bookmark.id.map_or(unlisted, Place::History)
    }

    /// Encodes the match as it is now. A match joins history at a person's first move, or when asked to `keep` it.
    pub fn save(&mut self, time: u64, keep: bool) -> Save {
        let (kind, seed) = (self.local.kind(), self.local.meta().seeds.game);
        let base = match self.place() {
            Place::History(_) => Base::Entry(self.bookmark.checksum),
            Place::Current(_) => Base::Unlisted { seed },
            Place::Watched => Base::Watched,
        };
        if keep || self.local.is_touched() {
            self.bookmark.id.get_or_insert(MatchId { time: time.min(MatchId::LATEST_TIME), kind, suffix: seed as u16 });
        }
        self.bookmark.revision = self.bookmark.revision.saturating_add(1);
        let text = Entry::text_of(&self.local, self.bookmark.revision, time);
        self.bookmark.checksum = checksum(&text);
        Save { kind, track: self.local.meta().track(), place: self.place(), text, base }
    }
}

impl Storage {
    /// A match with a friend is only ever replayed, so it is not loaded.
    pub fn load(&self, kind: GameKind, place: Place) -> Option<SavedMatch> {
        let pointed = if let Place::Current(track) = place { self.current(kind, track) } else { None };
        let place = pointed.map_or(place, Place::History);
        self.read(&Key::of(kind, place), |text| {
            let entry = Entry::parse(text, kind)?;
            let bookmark = Bookmark { id: place.id(), revision: entry.revision, checksum: checksum(text) };
            Ok(SavedMatch { local: entry.local()?, bookmark })
        })
        .filter(|stored| stored.local.meta().friend.is_none())
    }

    /// Writes the match. If another tab has taken it further, this writes nothing and gives that tab's version.
    pub fn save(&self, Save { kind, track, place, text, base }: Save) -> Result<(), Box<SavedMatch>> {
        let key = Key::of(kind, place);
        let stored = self.store.get(&key.to_string());
        let ahead = match base {
            Base::Entry(seen) => {
                let moved_on = self.latest(&key.to_string(), &stored).is_some_and(|text| checksum(&text) != seen);
                moved_on.then(|| self.load(kind, place)).flatten()
            }
            // Once the other tab has finished that match, this one starts its own.
            Base::Unlisted { seed } => {
                self.under_way(kind, track).filter(|other| other.local.meta().seeds.game == seed)
            }
            Base::Watched => None,
        };
        if let Some(ahead) = ahead {
            return Err(Box::new(ahead));
        }
        self.write_over(&key, stored, text);
        if let (Base::Unlisted { .. }, Some(id)) = (base, place.id()) {
            self.make_current(id, track);
        }
        Ok(())
    }

    /// Makes a match in history the one that its game opens on.
    pub fn make_current(&self, id: MatchId, track: Track) {
        if self.current(id.kind, track) != Some(id) {
            self.write(&Key::Current(id.kind, track), id.to_string());
        }
    }

    /// The match that a game opens on, if a person has begun it and not ended it.
    pub fn under_way(&self, kind: GameKind, track: Track) -> Option<SavedMatch> {
        let stored = self.load(kind, Place::History(self.current(kind, track)?))?;
        (stored.local.played().status() == Status::Playing).then_some(stored)
    }

    /// The game's key holds either the id of a match in history, or a match that nobody has moved in.
    fn current(&self, kind: GameKind, track: Track) -> Option<MatchId> {
        MatchId::parse(&self.get(&Key::Current(kind, track).to_string())?).filter(|id| id.kind == kind)
    }
}
