//! A stored match: a private envelope, a space, then the record that may be shared.

use super::MatchId;
use crate::bots::Seeds;
use crate::play::fields::Fields;
use crate::play::{Match, RecordError, game_of, with_game};
use crate::rules::{GameKind, Turn};
use crate::table::{Table, Tabled};

const SEALED_TAGS: [char; 2] = ['a', 'b'];
/// Fields are cut to fit well inside this, so it only guards the frame's own limit.
const MAX_DRAFT: usize = 4_000;

pub(super) struct Entry {
    /// Rises with every change, so that an import can tell which of two drafts is the later.
    pub revision: u32,
    pub seeds: Seeds,
    pub record: String,
    rest: Fields,
}

impl Entry {
    pub(super) fn text_of<G: Tabled>(table: &Table<G>, revision: u32) -> String {
        let mut envelope = Fields::default();
        envelope.put_count('r', revision);
        envelope.put('k', &|out| [table.seeds().game, table.seeds().run].into_iter().for_each(|seed| out.number(seed)));
        for (tag, chosen) in SEALED_TAGS.into_iter().zip(table.sealed()) {
            if let Some(chosen) = chosen {
                envelope.put(tag, &|out| G::write_move(chosen, out));
            }
        }
        if (1..=MAX_DRAFT).contains(&table.draft().len()) {
            envelope.put('d', &|out| out.text(table.draft()));
        }
        format!("{} {}", envelope.to_text(), table.played())
    }

    /// Checks versions and checksums, but replays nothing.
    pub(super) fn parse(text: &str) -> Result<Self, RecordError> {
        let (envelope, record) = text.split_once(' ').unwrap_or((text, ""));
        let mut rest = Fields::parse(envelope)?;
        game_of(record)?;
        // Only a link may have punctuation after it.
        if !record.ends_with(|last: char| last.is_ascii_hexdigit()) {
            return Err(RecordError::Checksum);
        }
        let seeds = rest.take('k', |from| Some(Seeds { game: from.number()?, run: from.number()? }))?;
        Ok(Self { revision: rest.take_count('r')?, seeds, record: record.to_owned(), rest })
    }

    pub(super) fn table<G: Tabled>(&self) -> Result<Table<G>, RecordError> {
        let (played, mut rest) = (self.record.parse::<Match<G>>()?, self.rest.clone());
        let (game, mut sealed) = (played.game(), [None, None]);
        for (seat, tag) in SEALED_TAGS.into_iter().enumerate() {
            if rest.has(tag) {
                // With both sealed, the step would have been played.
                let fits = game.turn() == Turn::Both && sealed[0].is_none();
                let chosen =
                    rest.take(tag, |from| game.read_move(from).filter(|chosen| fits && game.check(chosen).is_ok()));
                sealed[seat] = Some(chosen?);
            }
        }
        let draft = if rest.has('d') { rest.take('d', |from| from.text())? } else { String::new() };
        Ok(Table::resume(played, self.seeds, sealed, draft))
    }

    pub(super) fn has_draft(&self) -> bool {
        self.rest.has('d')
    }

    pub(super) fn check(&self, kind: GameKind) -> Result<(), RecordError> {
        with_game!(kind, G => self.table::<G>().map(drop))
    }
}

/// What a game's route opens on.
pub(super) enum Slot {
    Pointer(MatchId),
    /// A match with no place in history: untouched, or between two computers.
    Held(Entry),
}

impl Slot {
    pub(super) fn parse(text: &str, kind: GameKind) -> Result<Self, RecordError> {
        match MatchId::parse(text) {
            Some(id) if id.kind == kind => Ok(Self::Pointer(id)),
            Some(_) => Err(RecordError::OtherGame),
            None => Entry::parse(text).map(Self::Held),
        }
    }
}
