//! Works out a match from the two players' moves. Both devices do it alike, from what both can see.

mod blind;
mod dice;
mod turns;

use super::author::Role;
use super::player_moves::{Ending, PlayerMoves, Terms, Violation};
use crate::games::{AnyBlindPlay, AnyBoard, AnyMove};
use crate::matches::{EarlyEnd, Match, Player, Status};
use crate::rules::{BySeat, Outcome, Seat, Secrets};

/// A match between two devices, as far as it has come.
#[derive(Clone, Debug, PartialEq)]
pub struct OnlineMatch {
    /// Its players are nameless. In a game with secret setups, it has no step until both have been shown.
    pub played: Match,
    /// In a game with secret setups, the position once both are fixed.
    pub blind: Option<AnyBlindPlay>,
    /// The moves in `blind` that have been answered, in order, with who made each.
    answered: Vec<(Seat, AnyMove)>,
    /// Who has the game's first seat.
    first: Role,
    due: BySeat<Option<Due>>,
    pub phase: MatchPhase,
    /// Whether either side has made a move, sealed or not.
    pub has_begun: bool,
    /// How it ended, if it ended early with no winner.
    pub ended_by: Option<EndedBy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndedBy {
    PuttingAway(Role),
    Agreement,
    /// Each resigned before hearing that the other had.
    BothResigning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchPhase {
    /// The friend has not accepted it yet.
    Offered,
    Playing,
    /// Blind play has reached its end, and the match counts once both setups have been checked.
    Checking,
    Over,
    /// This side's moves did not fit, so the match counts for nobody.
    Void(Role, Violation),
}

/// What a seat is to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// Make a move in the open. A secret move can be made openly once the other side's is fixed.
    Move,
    /// Seal a secret move.
    Secret,

    /// Show the sealed secret. The device does this by itself.
    Reveal,
    /// Answer the friend's move in blind play. The device does this by itself.
    Answer,
}

type Sides<'a> = BySeat<&'a PlayerMoves>;
/// An error names the seat whose moves did not fit.
type Ruling = Result<(), (Seat, Violation)>;

impl OnlineMatch {
    /// Both pairs have the host first. `passed` tells who has gone on to another match.
    pub(super) fn of(by_role: [&PlayerMoves; 2], passed: [bool; 2]) -> Self {
        let Terms { options, opener, .. } = &by_role[0].terms;
        let info = options.kind().info();
        let first = match by_role[opener.index()].older_fight.corner {
            _ if !info.has_opener => Role::Host,
            Some(Seat::Two) if !info.has_seats => opener.other(),
            _ => *opener,
        };
        let mut online = Self {
            played: Match::new(options, nameless()),
            blind: None,
            answered: Vec::new(),
            first,
            due: BySeat(None, None),
            phase: MatchPhase::Playing,
            has_begun: by_role.iter().any(|moves| moves.plays() > 0),
            ended_by: None,
        };
        let roles = BySeat(first, first.other());
        let (sides, passed) = (roles.map(|role| by_role[role.index()]), roles.map(|role| passed[role.index()]));
        let (early_end, opening_seat) = (early_end(sides, passed), online.seat(*opener));
        let ruling = match AnyBlindPlay::new(options) {
            Some(blind) => blind::judge(&mut online, blind, sides, early_end, passed),
            None if !info.has_seats => dice::judge_older_fight(&mut online, sides, opening_seat),
            None if info.has_dice => dice::judge(&mut online, sides),
            None => turns::judge(&mut online, sides),
        };
        if let Some(early_end) = early_end.filter(|_| online.phase == MatchPhase::Playing) {
            online.played.close(early_end);
        }

        let objection = |seat: Seat| Some((seat.other(), sides[seat].objection?));
        // A result that is proven stands, whatever is said afterwards.
        let objection = Seat::BOTH.into_iter().find_map(objection).filter(|_| !online.is_proven());
        if let Some((seat, violation)) = ruling.err().or(objection) {
            online.phase = MatchPhase::Void(online.role(seat), violation);
        } else if online.played.status() != Status::Playing {
            online.phase = MatchPhase::Over;
        }
        if online.phase == MatchPhase::Over && online.played.status() == Status::Abandoned {
            online.ended_by = ended_by(by_role);
        }
        // Blind play that has ended early is still owed both setups. Nothing else is due once a match is over.
        if !(online.is_open() || online.phase == MatchPhase::Over && online.is_unchecked()) {
            online.due = BySeat(None, None);
        }
        online
    }

    /// Ends an offer that was withdrawn or declined.
    pub(super) fn call_off(&mut self) {
        self.played.close(EarlyEnd::PutAway);
        self.phase = MatchPhase::Over;
        self.due = BySeat(None, None);
    }

    pub fn seat(&self, role: Role) -> Seat {
        if role == self.first { Seat::One } else { Seat::Two }
    }

    pub fn role(&self, seat: Seat) -> Role {
        if seat == Seat::One { self.first } else { self.first.other() }
    }

    /// Before an offer is accepted, only a secret can be fixed.
    pub fn due(&self, role: Role) -> Option<Due> {
        self.due[self.seat(role)].filter(|due| self.phase != MatchPhase::Offered || *due == Due::Secret)
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, MatchPhase::Offered | MatchPhase::Playing | MatchPhase::Checking)
    }

    /// The steps so far, counting those of blind play that are not in the record yet.
    pub fn steps(&self) -> usize {
        if self.blind.is_some() { 1 + self.answered.len() } else { self.played.steps().len() }
    }

    /// In blind play, how many steps came before the seat's latest answered move.
    pub fn steps_before_last_move(&self, seat: Seat) -> usize {
        self.answered.iter().rposition(|(mover, _)| *mover == seat).map_or(0, |place| 1 + place)
    }

    /// The board as a seat sees it. Until blind play has been checked, a seat knows only its own setup.
    pub fn board_for(&self, seat: Seat, own_secret: Option<AnyMove>) -> AnyBoard {
        match self.blind.clone().or_else(|| AnyBlindPlay::new(self.played.options())) {
            Some(blind) if self.played.steps().is_empty() => {
                blind.board_with(BySeat(own_secret, None).starting_with(seat))
            }
            _ => self.played.game().board(Secrets::All),
        }
    }

    /// The result, if it counts.
    pub fn outcome(&self) -> Option<Outcome> {
        match (self.phase, self.played.status()) {
            (MatchPhase::Void(..), _) => None,
            (_, Status::Finished(outcome)) => Some(outcome),
            _ => None,
        }
    }

    /// Whether it has answers that cannot be checked yet, as a setup is still hidden.
    fn is_unchecked(&self) -> bool {
        !self.answered.is_empty() && self.played.steps().is_empty()
    }

    fn is_proven(&self) -> bool {
        self.outcome().is_some() && !self.is_unchecked()
    }

    /// Whether it belongs in History.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.phase == MatchPhase::Over && (self.outcome().is_some() || !self.played.steps().is_empty())
    }
}

fn ended_by(by_role: [&PlayerMoves; 2]) -> Option<EndedBy> {
    match by_role.map(|moves| moves.ending) {
        [Some(Ending::Resigned), Some(Ending::Resigned)] => Some(EndedBy::BothResigning),
        [Some(Ending::PutAway), _] => Some(EndedBy::PuttingAway(Role::Host)),
        [_, Some(Ending::PutAway)] => Some(EndedBy::PuttingAway(Role::Guest)),
        endings => {
            let was_offered = by_role.iter().any(|moves| moves.stop_offer.is_some());
            (was_offered && endings.contains(&Some(Ending::Stopped))).then_some(EndedBy::Agreement)
        }
    }
}

fn nameless() -> BySeat<Player> {
    BySeat::from_fn(|seat| Player::new(seat, None))
}

/// How the match ends if its moves do not finish it.
fn early_end(sides: Sides, passed: BySeat<bool>) -> Option<EarlyEnd> {
    let is_stopped_by = |seat: Seat| {
        let [own, other] = sides.own_first(seat);
        // To stop alone with a throw still sealed could be to dodge a lost round.
        let may_stop_alone = other.allows_lone_stop && own.sealed.is_none();
        own.ending == Some(Ending::Stopped) && (other.offers_stop_to(own) || may_stop_alone)
    };
    match sides.map(|moves| moves.ending == Some(Ending::Resigned)) {
        BySeat(true, false) => Some(EarlyEnd::Resigned(Seat::One)),
        BySeat(false, true) => Some(EarlyEnd::Resigned(Seat::Two)),
        BySeat(false, false) if Seat::BOTH.into_iter().any(is_stopped_by) => Some(EarlyEnd::Stopped),
        _ => (passed.contains(&true) || sides.iter().any(|moves| moves.ending.is_some())).then_some(EarlyEnd::PutAway),
    }
}
