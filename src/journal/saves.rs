//! Saving and resuming the match on a game's screen.

use super::entry::{Entry, Slot};
use super::{Journal, Key, MatchId};
use crate::play::Status;
use crate::play::fields::checksum;
use crate::rules::GameKind;
use crate::table::{Table, Tabled};

/// Where a table is stored, and which revision of it this tab has seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bookmark {
    /// `None` until the match has a place in history.
    pub id: Option<MatchId>,
    revision: u32,
    checksum: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Saved {
    Written,
    /// Another tab has taken this match further. Nothing was written, and [`Journal::resume`] gives its table.
    Overtaken,
}

impl Journal {
    /// The table that a game's route opens on.
    pub(crate) fn resume<G: Tabled>(&self) -> Option<(Table<G>, Bookmark)> {
        let id = self.current(G::KIND);
        self.read(&id.map_or(Key::Slot(G::KIND), Key::Match), |text| {
            let entry = Entry::parse(text)?;
            Ok((entry.table()?, Bookmark { id, revision: entry.revision, checksum: checksum(text) }))
        })
    }

    pub(crate) fn save<G: Tabled>(&self, table: &Table<G>, bookmark: &mut Bookmark, now: u64) -> Saved {
        let text_at = |revision| Entry::text_of(table, revision);
        self.save_entry(G::KIND, table.seeds().game, table.is_touched(), &text_at, bookmark, now)
    }

    fn save_entry(
        &self,
        kind: GameKind,
        seed: u64,
        touched: bool,
        text_at: &dyn Fn(u32) -> String,
        bookmark: &mut Bookmark,
        now: u64,
    ) -> Saved {
        if let Some(id) = self.overtaker(kind, seed, bookmark) {
            self.take_up(id);
            return Saved::Overtaken;
        }
        if touched {
            self.enrol(kind, seed, bookmark, now);
        }
        let key = bookmark.id.map_or(Key::Slot(kind), Key::Match);
        // Merely looking at a match must not make another tab's copy of it stale.
        if self.get(&key.to_string()) != Some(text_at(bookmark.revision)) {
            bookmark.revision = bookmark.revision.saturating_add(1);
            let text = text_at(bookmark.revision);
            bookmark.checksum = checksum(&text);
            self.write(&key, text);
        }
        bookmark.id.into_iter().for_each(|id| self.take_up(id));
        Saved::Written
    }

    /// Gives a match a place in history from its next save on.
    pub(crate) fn enrol(&self, kind: GameKind, seed: u64, bookmark: &mut Bookmark, now: u64) {
        let time = now.min(MatchId::LATEST_TIME);
        let mut ids = (0..=u16::MAX).map(|step| MatchId { time, kind, luck: (seed as u16).wrapping_add(step) });
        bookmark.id = bookmark.id.or_else(|| ids.find(|id| self.get(&Key::Match(*id).to_string()).is_none()));
    }

    /// Makes a stored match the one that its game's route opens on.
    pub(crate) fn take_up(&self, id: MatchId) {
        if self.current(id.kind) != Some(id) {
            self.write(&Key::Slot(id.kind), id.to_string());
        }
    }

    /// Whether a game's route opens on a match that a person has begun and not ended.
    pub(crate) fn in_progress(&self, kind: GameKind) -> bool {
        self.current(kind).and_then(|id| self.summary(id)).is_some_and(|summary| summary.status == Status::Playing)
    }

    fn current(&self, kind: GameKind) -> Option<MatchId> {
        match self.read(&Key::Slot(kind), |text| Slot::parse(text, kind))? {
            Slot::Pointer(id) => Some(id),
            Slot::Held(_) => None,
        }
    }

    /// The stored match that has moved on from this tab's copy of it.
    fn overtaker(&self, kind: GameKind, seed: u64, bookmark: &Bookmark) -> Option<MatchId> {
        let id = bookmark.id.or_else(|| self.current(kind))?;
        let (stored, sum) = self.read(&Key::Match(id), |text| Ok((Entry::parse(text)?, checksum(text))))?;
        let ahead = match bookmark.id {
            Some(_) => sum != bookmark.checksum,
            // Two tabs opened the same fresh match. Once the other has finished it, this one starts its own.
            None => stored.seeds.game == seed && self.in_progress(kind),
        };
        ahead.then_some(id)
    }
}
