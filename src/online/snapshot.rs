//! All that one seat has to tell the other. Each snapshot replaces the last.

use super::author::{Author, PublicKey};
use super::player_moves::{PlayerMoves, Receipt, Secret};
use super::version::{Unreadable, Version};
use crate::matches::{read_name, write_name};
use crate::rules::bits::{Reader, Writer};
use crate::rules::{Name, Tally};

/// A snapshot needs two matches. The rest is space for offers that were withdrawn while the friend was away.
pub(super) const MAX_MATCHES: usize = 6;

/// Saves store a position in this list, so only append to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Hello,
    NiceMove,
    Oops,
    SoClose,
    GoodGame,
}

impl Reaction {
    pub const ALL: [Self; 5] = [Self::Hello, Self::NiceMove, Self::Oops, Self::SoClose, Self::GoodGame];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// Counts the snapshots that this seat has signed.
    pub revision: u64,
    /// The latest revision of the friend's that its author has. A device that is told of one it never signed is behind.
    pub seen: u64,
    /// In the host's snapshot, the guest who has the seat.
    pub guest: Option<PublicKey>,
    pub name: Option<Name>,
    /// It is dropped once the friend has answered a snapshot that holds it.
    pub reaction: Option<Reaction>,
    pub has_left: bool,
    /// The friend's offers below this number are declined.
    pub declined_below: u64,
    /// Rises each time the seat moves to another browser. A browser with a lower claim stops playing the seat.
    pub claim: u64,
    /// Its author needs nothing more of the matches below this number.
    pub settled: u64,
    /// The results of the settled matches, from the host's side.
    pub tally: Tally,
    /// The moves of earlier matches that either side has yet to settle, oldest first.
    pub earlier: Vec<PlayerMoves>,
    pub latest: PlayerMoves,
    /// The secret that is sealed in the latest match. The friend's copy never has it.
    pub secret: Option<Secret>,
    /// In a party, what its author has of the friend's moves. It is made as the snapshot is signed.
    pub receipt: Option<Receipt>,
}

impl Snapshot {
    pub(super) fn new(name: Option<Name>, latest: PlayerMoves) -> Self {
        Self {
            revision: 0,
            seen: 0,
            guest: None,
            name,
            reaction: None,
            has_left: false,
            declined_below: 0,
            claim: 0,
            settled: 0,
            tally: Tally::default(),
            earlier: Vec::new(),
            latest,
            secret: None,
            receipt: None,
        }
    }

    pub(super) fn all_moves(&self) -> impl Iterator<Item = &PlayerMoves> {
        self.earlier.iter().chain([&self.latest])
    }

    pub(super) fn moves_in(&self, number: u64) -> Option<&PlayerMoves> {
        self.all_moves().find(|moves| moves.number == number)
    }

    pub(super) fn moves_mut(&mut self, number: u64) -> Option<&mut PlayerMoves> {
        self.earlier.iter_mut().chain([&mut self.latest]).find(|moves| moves.number == number)
    }

    /// Adds the moves of a match, or replaces those with its number.
    pub(super) fn put(&mut self, moves: PlayerMoves) {
        if let Some(old) = self.moves_mut(moves.number) {
            *old = moves;
        } else if moves.number > self.latest.number {
            self.earlier.push(std::mem::replace(&mut self.latest, moves));
        } else {
            self.earlier.insert(self.earlier.partition_point(|old| old.number < moves.number), moves);
        }
        if self.earlier.len() >= MAX_MATCHES {
            // The oldest may have been played. Those after it were only offered.
            self.earlier.remove(MAX_MATCHES / 2);
        }
    }

    /// Whether its author has gone on from this match, and so will add nothing to it.
    pub(super) fn has_passed(&self, number: u64) -> bool {
        self.has_left || self.latest.number > number
    }

    /// Whether a friend who has this needs nothing of `other`. Acknowledgements can wait for a snapshot with news.
    pub(super) fn tells_all_of(&self, other: &Self, author: Author) -> bool {
        let tells = |moves: &PlayerMoves| self.moves_in(moves.number).is_some_and(|own| own.extends(moves, author));
        (self.guest, self.has_left) == (other.guest, other.has_left)
            && (self.declined_below, self.claim) == (other.declined_below, other.claim)
            && (other.reaction.is_none() || other.reaction == self.reaction)
            && other.all_moves().all(|moves| moves.number < self.settled || tells(moves))
    }

    /// Writes everything but the secret and the receipt. A later release can add to the end of each section.
    pub(super) fn write(&self, out: &mut Writer) {
        out.section(|out| {
            let Tally { won, drawn, lost } = self.tally;
            for number in [self.revision, self.seen, self.settled, won.into(), lost.into(), drawn.into()] {
                out.number(number);
            }
            if let Some(guest) = out.some(&self.guest) {
                out.bytes(guest);
            }
            write_name(&self.name, out);
            out.bits(self.reaction.map_or(0, |reaction| reaction as usize + 1), 5);
            out.flag(self.has_left);
            out.bits(self.earlier.len(), 3);
            out.number(self.declined_below);
            out.number(self.claim);
        });
        self.all_moves().for_each(|moves| out.section(|out| moves.write(out)));
    }

    pub(super) fn read(from: &mut Reader, version: Version) -> Result<Self, Unreadable> {
        let read_moves = |from: &mut Reader| in_section(from, version, |from| PlayerMoves::read(from, version));
        let (later, with_first_moves) =
            in_section(from, version, |from| read_head(from, version).ok_or(Unreadable::Damaged))?;
        let mut snapshot = with_first_moves(read_moves(from)?);
        for _ in 0..later {
            let moves = read_moves(from)?;
            if moves.number <= snapshot.latest.number {
                return Err(Unreadable::Damaged);
            }
            snapshot.put(moves);
        }
        Ok(snapshot)
    }

    /// Whether its counts leave room to go on counting.
    pub(super) fn is_in_range(&self) -> bool {
        let counts = [self.revision, self.seen, self.settled, self.declined_below, self.latest.number];
        counts.into_iter().all(|count| count < 1 << 40)
    }
}

/// Version 1 has the same parts in the same order, with no sections round them.
fn in_section<T>(
    from: &mut Reader,
    version: Version,
    read: impl FnOnce(&mut Reader) -> Result<T, Unreadable>,
) -> Result<T, Unreadable> {
    match version {
        Version::One => read(from),
        Version::Two => read(&mut from.section().ok_or(Unreadable::Damaged)?),
    }
}

/// Reads what comes before the moves. Gives the number of matches after the first, and a way to build the snapshot.
fn read_head(from: &mut Reader, version: Version) -> Option<(usize, impl FnOnce(PlayerMoves) -> Snapshot + use<>)> {
    let [revision, seen, settled] = [from.number()?, from.number()?, from.number()?];
    let tally = Tally { won: from.count()?, lost: from.count()?, drawn: from.count()? };
    let (guest, name) = (from.some(Reader::bytes)?, read_name(from)?);
    // One that a later release added is passed over.
    let reaction = Reaction::ALL.get(from.bits(5)?.wrapping_sub(1)).copied();
    let (has_left, later) = (from.flag()?, from.bits(3)?);
    let (declined_below, claim) = match version {
        Version::One => (0, 0),
        Version::Two => (from.number()?, from.number()?),
    };
    let with_first_moves = move |moves| Snapshot {
        revision,
        seen,
        settled,
        tally,
        guest,
        reaction,
        has_left,
        declined_below,
        claim,
        ..Snapshot::new(name, moves)
    };
    Some((later, with_first_moves))
}
