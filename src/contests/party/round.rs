use super::results::{Decision, Fixture, Pairing, Reason};
use crate::rules::BySeat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// From zero. A play-off's rounds are numbered on from its league's.
    pub number: usize,
    pub slots: Vec<Slot>,
}

/// A place for one match in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub round: usize,
    /// `None` where an earlier match is still to say who it is, and opposite a bye.
    pub members: BySeat<Option<usize>>,
    pub state: SlotState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotState {
    /// Its one member has no match in this round.
    Bye,
    /// An earlier match must end first.
    Waiting,
    Ready(Fixture),
    Decided(Decision),
}

impl Slot {
    pub(super) fn bye(round: usize, member: Option<usize>) -> Self {
        Self { round, members: BySeat(member, None), state: SlotState::Bye }
    }

    pub fn pairing(&self) -> Option<Pairing> {
        Some(Pairing { round: self.round, members: BySeat(self.members.0?, self.members.1?) })
    }

    pub fn has(&self, member: usize) -> bool {
        self.members.contains(&Some(member))
    }

    pub fn ready(&self) -> Option<Fixture> {
        if let SlotState::Ready(fixture) = self.state { Some(fixture) } else { None }
    }

    pub fn decision(&self) -> Option<Decision> {
        if let SlotState::Decided(decision) = self.state { Some(decision) } else { None }
    }

    /// Whether its match is still to be played.
    pub fn is_open(&self) -> bool {
        matches!(self.state, SlotState::Waiting | SlotState::Ready(_))
    }

    /// Whether the organiser may give a walkover in it. One can confirm that a member left, for phones that missed it.
    pub fn allows_walkover(&self) -> bool {
        self.pairing().is_some() && self.decision().is_none_or(|decision| decision.reason == Reason::Left)
    }

    /// Who goes on from it in a knockout.
    pub(super) fn advancing(&self) -> Option<usize> {
        if self.state == SlotState::Bye { self.members.0 } else { self.decision()?.winner }
    }
}
