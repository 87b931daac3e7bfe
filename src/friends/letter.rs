//! All that one seat has to tell the other. Each replaces the last.

use super::author::{Author, PublicKey};
use super::half::{Half, Secret};
use super::version::{Unreadable, Version};
use crate::play::bits::{Reader, Writer};
use crate::play::{read_name, write_name};
use crate::rules::Name;

/// Two are needed. The rest are offers that were withdrawn while the friend was away.
pub(super) const MAX_HALVES: usize = 6;

/// Stored by position: append only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reaction {
    Hello,
    NiceMove,
    Oops,
    SoClose,
    GoodGame,
}

impl Reaction {
    pub(crate) const ALL: [Self; 5] = [Self::Hello, Self::NiceMove, Self::Oops, Self::SoClose, Self::GoodGame];
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Letter {
    /// Counts the letters that this seat has signed.
    pub revision: u64,
    /// The latest revision of the friend's that its author has. A device that is told of one it never signed is behind.
    pub seen: u64,
    /// In the host's letter, the guest who has the seat.
    pub guest: Option<PublicKey>,
    pub name: Option<Name>,
    /// It stays until the friend has answered a letter that holds it.
    pub reaction: Option<Reaction>,
    pub has_left: bool,
    /// The friend's offers below this number are declined.
    pub declined_below: u64,
    /// Rises each time the seat moves to another browser. A browser with a lower claim stops playing the seat.
    pub claim: u64,
    /// Its author needs nothing more of the matches below this number.
    pub settled: u64,
    /// Of those matches: the host's wins, the guest's, and the draws.
    pub tally: [u32; 3],
    /// Those that either side has yet to settle, oldest first.
    pub earlier: Vec<Half>,
    pub latest: Half,
    /// What the latest half has sealed. The friend's copy never has it.
    pub secret: Option<Secret>,
}

impl Letter {
    pub(super) fn new(name: Option<Name>, latest: Half) -> Self {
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
            tally: [0; 3],
            earlier: Vec::new(),
            latest,
            secret: None,
        }
    }

    pub(super) fn halves(&self) -> impl Iterator<Item = &Half> {
        self.earlier.iter().chain([&self.latest])
    }

    pub(super) fn half(&self, number: u64) -> Option<&Half> {
        self.halves().find(|half| half.number == number)
    }

    pub(super) fn half_mut(&mut self, number: u64) -> Option<&mut Half> {
        self.earlier.iter_mut().chain([&mut self.latest]).find(|half| half.number == number)
    }

    /// Adds a half, or replaces the one with its number.
    pub(super) fn put(&mut self, half: Half) {
        if let Some(old) = self.half_mut(half.number) {
            *old = half;
        } else if half.number > self.latest.number {
            self.earlier.push(std::mem::replace(&mut self.latest, half));
        } else {
            self.earlier.insert(self.earlier.partition_point(|old| old.number < half.number), half);
        }
        if self.earlier.len() >= MAX_HALVES {
            // The oldest may have been played. Those after it were only offered.
            self.earlier.remove(MAX_HALVES / 2);
        }
    }

    /// Whether its author has gone on from this match, and so will add nothing to it.
    pub(super) fn has_passed(&self, number: u64) -> bool {
        self.has_left || self.latest.number > number
    }

    /// Whether a friend who has this needs nothing of `other`. Acknowledgements can wait for a letter with news.
    pub(super) fn tells_all_of(&self, other: &Self, author: Author) -> bool {
        let tells = |half: &Half| self.half(half.number).is_some_and(|own| own.extends(half, author));
        (self.guest, self.has_left) == (other.guest, other.has_left)
            && (self.declined_below, self.claim) == (other.declined_below, other.claim)
            && (other.reaction.is_none() || other.reaction == self.reaction)
            && other.halves().all(|half| half.number < self.settled || tells(half))
    }

    /// All but the secret. A later release can add to the end of each section.
    pub(super) fn write(&self, out: &mut Writer) {
        out.section(&|out| {
            [self.revision, self.seen, self.settled].into_iter().for_each(|number| out.number(number));
            self.tally.into_iter().for_each(|count| out.number(count.into()));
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
        self.halves().for_each(|half| out.section(&|out| half.write(out)));
    }

    pub(super) fn read(from: &mut Reader, version: Version) -> Result<Self, Unreadable> {
        let read_half = |from: &mut Reader| in_section(from, version, |from| Half::read(from, version));
        let (later, with_first_half) =
            in_section(from, version, |from| read_head(from, version).ok_or(Unreadable::Damaged))?;
        let mut letter = with_first_half(read_half(from)?);
        for _ in 0..later {
            let half = read_half(from)?;
            if half.number <= letter.latest.number {
                return Err(Unreadable::Damaged);
            }
            letter.put(half);
        }
        Ok(letter)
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

/// Reads what comes before the halves. Gives the count of halves after the first, and the way to make the letter.
fn read_head(from: &mut Reader, version: Version) -> Option<(usize, impl FnOnce(Half) -> Letter + use<>)> {
    let [revision, seen, settled] = [from.number()?, from.number()?, from.number()?];
    let tally = [from.count()?, from.count()?, from.count()?];
    let (guest, name) = (from.some(Reader::bytes)?, read_name(from)?);
    // One that a later release added is passed over.
    let reaction = Reaction::ALL.get(from.bits(5)?.wrapping_sub(1)).copied();
    let (has_left, later) = (from.flag()?, from.bits(3)?);
    let (declined_below, claim) = match version {
        Version::One => (0, 0),
        Version::Two => (from.number()?, from.number()?),
    };
    let with_first_half = move |half| Letter {
        revision,
        seen,
        settled,
        tally,
        guest,
        reaction,
        has_left,
        declined_below,
        claim,
        ..Letter::new(name, half)
    };
    Some((later, with_first_half))
}
