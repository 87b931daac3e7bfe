use super::contest::{Contest, CupId, CupMatch, Track};
use super::draft::Draft;
use super::occupant::{Occupant, PersonId};
use crate::bots::{Memory, Rival, Seeds};
use crate::matches::AnyMove;
use crate::rules::Seat;

/// All that is saved with a match and never shared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchMeta {
    /// Who is in each seat that a person has.
    pub people: [PersonId; 2],
    /// The seat that was played from another device.
    pub friend: Option<Seat>,
    pub contest: Option<Contest>,
    pub seeds: Seeds,
    /// What Expert knew of its rival when the match began.
    pub memory: Memory,
    pub sealed: [Option<AnyMove>; 2],
    /// Those of the computer's latest played secret, and of the one that it holds.
    pub salts: [Option<u128>; 2],
    /// `None` until the player changes what they were handed.
    pub draft: Option<Draft>,
    /// A copy of another match, played on for practice. It counts in no score.
    pub practice: bool,
    /// The fingerprints of the steps that were undone, by which an import knows an older copy of this match.
    pub undone: Vec<u32>,
}

impl MatchMeta {
    pub(crate) fn new(people: [PersonId; 2], seeds: Seeds) -> Self {
        let (sealed, salts) = ([None, None], [None; 2]);
        Self {
            people,
            friend: None,
            contest: None,
            seeds,
            memory: Memory::default(),
            sealed,
            salts,
            draft: None,
            practice: false,
            undone: Vec::new(),
        }
    }

    pub(crate) fn rival(&self) -> Option<Rival> {
        self.contest.as_ref()?.rival()
    }

    pub(crate) fn cup(&self) -> Option<&CupMatch> {
        self.contest.as_ref()?.cup()
    }

    /// All of a cup's matches have one run seed, drawn as it began. A room's cups are told apart by their room.
    pub(crate) fn cup_id(&self) -> Option<CupId> {
        (self.cup().is_some() && self.friend.is_none()).then_some(CupId(self.seeds.run))
    }

    pub(crate) fn track(&self) -> Track {
        Track::of(self.contest.as_ref())
    }

    /// Who is in a seat that the computer does not have.
    pub(crate) fn human(&self, seat: Seat) -> Occupant {
        if self.friend == Some(seat) { Occupant::Friend } else { Occupant::Person(self.people[seat.index()]) }
    }
}
