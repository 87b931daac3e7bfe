use super::occupant::{Occupant, PersonId};
use crate::contests::party::PartyMatch;
use crate::contests::{Contest, CupId, CupMatch, Rival, RungMatch, Track};
use crate::games::{AnyDraft, AnyMemory, AnyMove};
use crate::rules::{BySeat, Seat, Seeds};

/// Something about each of the computer's two latest secret moves.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedAndHeld<T> {
    /// For the latest that has been played.
    pub played: Option<T>,
    /// For the one that is sealed, and waits for the person's move.
    pub held: Option<T>,
}

impl<T> Default for PlayedAndHeld<T> {
    fn default() -> Self {
        Self { played: None, held: None }
    }
}

/// All that is saved with a match and never shared.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchMeta {
    /// Who is in each seat that a person has.
    pub people: BySeat<PersonId>,
    /// The seat that was played from another device.
    pub friend: Option<Seat>,
    pub contest: Option<Contest>,
    pub seeds: Seeds,
    /// What Expert knew of its rival when the match began.
    pub memory: AnyMemory,
    pub sealed: BySeat<Option<AnyMove>>,
    pub salts: PlayedAndHeld<u128>,
    /// `None` until the player changes what they were handed.
    pub draft: Option<AnyDraft>,
    /// A copy of another match, played on for practice. It counts in no score.
    pub practice: bool,
    /// The fingerprints of the steps that were undone, by which an import knows an older copy of this match.
    pub undone: Vec<u32>,
}

impl MatchMeta {
    pub fn new(people: BySeat<PersonId>, seeds: Seeds) -> Self {
        Self {
            people,
            friend: None,
            contest: None,
            seeds,
            memory: AnyMemory::Empty,
            sealed: BySeat(None, None),
            salts: PlayedAndHeld::default(),
            draft: None,
            practice: false,
            undone: Vec::new(),
        }
    }

    pub fn rung(&self) -> Option<RungMatch> {
        self.contest.as_ref()?.rung()
    }

    pub fn rival(&self) -> Option<Rival> {
        self.contest.as_ref()?.rival()
    }

    pub fn cup(&self) -> Option<&CupMatch> {
        self.contest.as_ref()?.cup()
    }

    /// All of a cup's matches have one run seed, drawn as it began. A room's cups are told apart by their room.
    pub fn cup_id(&self) -> Option<CupId> {
        (self.cup().is_some() && self.friend.is_none()).then_some(CupId(self.seeds.run))
    }

    pub fn party(&self) -> Option<PartyMatch> {
        self.contest.as_ref()?.party()
    }

    pub fn track(&self) -> Track {
        Track::of(self.contest.as_ref())
    }

    /// Who is in a seat that the computer does not have.
    pub fn human(&self, seat: Seat) -> Occupant {
        if self.friend == Some(seat) { Occupant::Friend } else { Occupant::Person(self.people[seat]) }
    }
}
