//! The ways to boil a round down to one symbol, so that like rounds can be counted together.

use super::ring::{RELATIONS, Ring};

/// A round from the side of the thrower being forecast: `[their throw, their rival's]`, as gestures' indices.
pub(super) type Round = [usize; 2];

#[derive(Clone, Copy)]
pub(super) enum Trace {
    Throws,
    RivalThrows,
    BothThrows,
    Outcomes,
    /// How each throw stands to the thrower's one before: the same, a step up or a step down.
    Shifts,
    ShiftsAndOutcomes,
    /// How each throw stands to the rival's one before.
    Answers,
    AnswersAndRivalShifts,
}

impl Trace {
    /// The round's symbol, and how many there are.
    pub fn symbol(self, ring: &Ring, before: Round, [throw, rival]: Round) -> (usize, usize) {
        let pair = |one, other| (one * RELATIONS + other, RELATIONS * RELATIONS);
        match self {
            Self::Throws => (throw, ring.size),
            Self::RivalThrows => (rival, ring.size),
            Self::BothThrows => (throw * ring.size + rival, ring.size * ring.size),
            Self::Outcomes => (ring.relation(throw, rival), RELATIONS),
            Self::Shifts => (ring.relation(throw, before[0]), RELATIONS),
            Self::ShiftsAndOutcomes => pair(ring.relation(throw, before[0]), ring.relation(throw, rival)),
            Self::Answers => (ring.relation(throw, before[1]), RELATIONS),
            Self::AnswersAndRivalShifts => pair(ring.relation(throw, before[1]), ring.relation(rival, before[1])),
        }
    }

    /// A trace of relations forecasts a relation too: to this place in the last round.
    pub fn anchor(self) -> Option<usize> {
        match self {
            Self::Throws | Self::RivalThrows | Self::BothThrows => None,
            Self::Outcomes | Self::Shifts | Self::ShiftsAndOutcomes => Some(0),
            Self::Answers | Self::AnswersAndRivalShifts => Some(1),
        }
    }
}
