//! What two halves add up to. Both devices work it out alike, from what both can see.

mod battle;
mod set_and_pick;
mod turns;

use super::author::Role;
use super::player_moves::{Ending, PlayerMoves, Terms, Violation};
use crate::matches::{AnyMatch, AnyOptions, EarlyEnd, Player, Status};
use crate::rules::battleship::{Battle, Cell};
use crate::rules::{Outcome, Seat};

/// A match between two devices, as far as it has come.
#[derive(Clone, Debug)]
pub(crate) struct OnlineMatch {
    /// Its players are nameless. In Battleship it has no step until both fleets are known.
    pub played: AnyMatch,
    /// Battleship's shots, once both fleets are fixed.
    pub battle: Option<Battle>,
    /// Who has the game's first seat.
    first: Role,
    /// By seat.
    due: [Option<Due>; 2],
    pub stage: Stage,
    /// Whether either side has made a move, sealed or not.
    pub has_begun: bool,
    /// Who ended it, if it ended early and no one side resigned.
    pub ended_by: Option<EndedBy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndedBy {
    PuttingAway(Role),
    Agreement,
    /// Each resigned before hearing that the other had.
    BothResigning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The friend has not taken it up.
    Offered,
    Playing,
    /// A fleet has been sunk, and the match counts once both fleets are checked.
    Checking,
    Over,
    /// This one's moves did not fit. It counts for nobody.
    Void(Role, Violation),
}

/// What a seat is to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    /// In the open. A secret move is one too, once the other's is fixed.
    Move,
    Secret,
    Fighters,
    Corner,
    // A device does these two by itself.
    Reveal,
    Answer(Cell),
}

/// In the order of the game's seats.
type Sides<'a> = [&'a PlayerMoves; 2];
type Ruling = Result<(), (Seat, Violation)>;

impl OnlineMatch {
    /// Both are by role. `passed` tells who has gone on to another match.
    pub(super) fn of(by_role: [&PlayerMoves; 2], passed: [bool; 2]) -> Self {
        let Terms { options, opener, .. } = &by_role[0].terms;
        let first = match by_role[opener.index()].corner {
            _ if !options.kind().descriptor().has_opener => Role::Host,
            Some(Seat::Two) if matches!(options, AnyOptions::FightClub(_)) => opener.other(),
            _ => *opener,
        };
        let played = AnyMatch::new(options, nameless());
        let has_begun = by_role.iter().any(|moves| moves.plays() > 0);
        let mut online =
            Self { played, battle: None, first, due: [None; 2], stage: Stage::Playing, has_begun, ended_by: None };
        let roles = [first, first.other()];
        let (sides, passed) = (roles.map(|role| by_role[role.index()]), roles.map(|role| passed[role.index()]));
        let (early_end, picker) = (early_end(sides, passed), online.seat(*opener));
        let ruling = match options {
            AnyOptions::Battleship(options) => battle::judge(&mut online, *options, sides, early_end, passed),
            AnyOptions::FightClub(_) => set_and_pick::judge(&mut online, sides, picker),
            _ => turns::judge(&mut online, sides),
        };
        if let Some(early_end) = early_end.filter(|_| online.stage == Stage::Playing) {
            online.played.close(early_end);
        }
        let objection = |seat: Seat| Some((seat.other(), sides[seat.index()].objection?));
        // A result that is proven stands, whatever is said afterwards.
        let objection = Seat::BOTH.into_iter().find_map(objection).filter(|_| !online.is_proven());
        if let Some((seat, violation)) = ruling.err().or(objection) {
            online.stage = Stage::Void(online.role(seat), violation);
        } else if online.played.status() != Status::Playing {
            online.stage = Stage::Over;
        }
        if online.stage == Stage::Over && online.played.status() == Status::Abandoned {
            online.ended_by = ended_by(by_role);
        }
        // A battle that has ended early is still owed its fleets.
        if !(online.is_open() || online.stage == Stage::Over && online.is_unchecked()) {
            online.due = [None; 2];
        }
        online
    }

    /// For an offer that was withdrawn or declined.
    pub(super) fn call_off(&mut self) {
        self.played.close(EarlyEnd::PutAway);
        (self.stage, self.due) = (Stage::Over, [None; 2]);
    }

    pub(crate) fn seat(&self, role: Role) -> Seat {
        if role == self.first { Seat::One } else { Seat::Two }
    }

    pub(crate) fn role(&self, seat: Seat) -> Role {
        if seat == Seat::One { self.first } else { self.first.other() }
    }

    /// Before an offer is taken up, only a secret can be fixed.
    pub(crate) fn due(&self, role: Role) -> Option<Due> {
        let may_be_early = |due: &Due| matches!(due, Due::Secret | Due::Fighters);
        self.due[self.seat(role).index()].filter(|due| self.stage != Stage::Offered || may_be_early(due))
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Offered | Stage::Playing | Stage::Checking)
    }

    /// The result, if it counts.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match (self.stage, self.played.status()) {
            (Stage::Void(..), _) => None,
            (_, Status::Finished(outcome)) => Some(outcome),
            _ => None,
        }
    }

    /// Whether it is a battle with answers that cannot be checked yet, as a fleet is still hidden.
    fn is_unchecked(&self) -> bool {
        self.battle.as_ref().is_some_and(|battle| battle.last_shot().is_some()) && self.played.steps().is_empty()
    }

    fn is_proven(&self) -> bool {
        self.outcome().is_some() && !self.is_unchecked()
    }

    /// Whether it belongs in History.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.stage == Stage::Over && (self.outcome().is_some() || !self.played.steps().is_empty())
    }
}

fn ended_by(by_role: [&PlayerMoves; 2]) -> Option<EndedBy> {
    match by_role.map(|moves| moves.ending) {
        [Some(Ending::Resigned), Some(Ending::Resigned)] => Some(EndedBy::BothResigning),
        [Some(Ending::PutAway), _] => Some(EndedBy::PuttingAway(Role::Host)),
        [_, Some(Ending::PutAway)] => Some(EndedBy::PuttingAway(Role::Guest)),
        endings => {
            let is_agreed =
                endings.contains(&Some(Ending::Stopped)) && by_role.iter().any(|moves| moves.stop_offer.is_some());
            is_agreed.then_some(EndedBy::Agreement)
        }
    }
}

fn nameless() -> [Player; 2] {
    Seat::BOTH.map(|seat| Player::new(seat, None))
}

/// How the match ends if its moves do not finish it.
fn early_end(sides: Sides, passed: [bool; 2]) -> Option<EarlyEnd> {
    let [one, two] = sides.map(|moves| moves.ending == Some(Ending::Resigned));
    let is_stopped_by = |seat: Seat| {
        let (own, other) = (sides[seat.index()], sides[seat.other().index()]);
        // To stop alone with a throw still sealed could be to dodge a lost round.
        let may_stop_alone = other.allows_lone_stop && own.sealed.is_none();
        own.ending == Some(Ending::Stopped) && (other.offers_stop_to(own) || may_stop_alone)
    };
    let stopped = Seat::BOTH.into_iter().any(is_stopped_by);
    match (one, two) {
        (true, false) => Some(EarlyEnd::Resigned(Seat::One)),
        (false, true) => Some(EarlyEnd::Resigned(Seat::Two)),
        (false, false) if stopped => Some(EarlyEnd::Stopped),
        _ => (passed.contains(&true) || sides.iter().any(|moves| moves.ending.is_some())).then_some(EarlyEnd::PutAway),
    }
}
