//! How a member shows the party the end of their match, and what the party makes of that.

use std::cmp::Reverse;
use std::rc::Rc;

use super::match_room::{MatchRoom, referee};
use crate::contests::party::{Decision, Fixture, Reason};
use crate::matches::Match;
use crate::online::event::Event;
use crate::online::player_moves::{PlayerMoves, Violation};
use crate::online::referee::MatchPhase;
use crate::online::room::Room;
use crate::online::snapshot::Snapshot;
use crate::online::version::Version;
use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Seat};

/// Either player's proof settles a match, so its result needs nothing more of the other.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Proof {
    pub fixture: Fixture,
    /// Its author's own moves, which their entry's signature covers.
    pub moves: PlayerMoves,
    /// The opponent's last event in the match's room. A resignation needs none.
    pub opponents: Option<Event>,
    /// Another event of the opponent's, which contradicts that one.
    pub contradiction: Option<Event>,
}

/// What a proof shows.
#[derive(Clone, Debug)]
pub(super) struct Ruling {
    pub decision: Decision,
    pub weight: Weight,
    /// The member who gave the proof.
    author: usize,
    pub steps: usize,
    pub violation: Option<Violation>,
    /// The match with nameless players, if there is something to replay.
    pub played: Option<Rc<Match>>,
}

/// Where two proofs of a match disagree, the later in this list stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// It shows only how far the match had come.
    Unfinished,
    /// Its author loses by their own doing. It is the lightest, so that a winner cannot undo a result by it.
    Admitted,
    Resigned,
    Caught,
    PlayedOut,
}

impl Proof {
    /// What a room of the party can show, whether or not its match is over.
    pub(super) fn of(room: &Room) -> Option<Self> {
        let seat = room.party.as_ref()?;
        Some(Self {
            fixture: seat.fixture,
            moves: room.state.mine.latest.clone(),
            opponents: seat.friends_event.clone(),
            contradiction: seat.contradiction.clone(),
        })
    }

    /// `seat` is its author's. A proof that does not hold loses its author the match.
    pub(super) fn judge(&self, room: &MatchRoom, seat: Seat) -> Ruling {
        let is_signed = self.opponents.iter().chain(&self.contradiction).all(Event::is_signed);
        let ruling = is_signed.then(|| self.ruling(room, seat)).flatten();
        ruling.unwrap_or_else(|| Ruling::caught(self.fixture, seat, seat, Violation::FalseResult))
    }

    /// Like [`Self::judge`], but takes the signatures on trust, and gives `None` if the proof does not hold.
    pub(super) fn ruling(&self, room: &MatchRoom, seat: Seat) -> Option<Ruling> {
        let (fixture, opponent) = (self.fixture, seat.other());
        let own = self.moves.clone().in_party(&room.terms)?;
        let theirs = match &self.opponents {
            Some(event) => room.open(event, opponent).filter(|it| it.receipt.is_some())?,
            None => Snapshot::new(None, room.no_moves()),
        };
        if theirs.receipt.is_some_and(|receipt| !receipt.covers(&own, room.author(seat))) {
            return None;
        }
        let online = referee(BySeat(&own, &theirs.latest).starting_with(seat));
        let caught =
            |liar, violation| Ruling { steps: online.steps(), ..Ruling::caught(fixture, seat, liar, violation) };
        if let Some(event) = &self.contradiction {
            let is_proven = room.open(event, opponent)?.latest.contradicts(&theirs.latest, room.author(opponent));
            return is_proven.then(|| caught(opponent, Violation::Rewritten));
        } else if let MatchPhase::Void(role, violation) = online.phase {
            return Some(caught(online.seat(role), violation));
        }
        // If both have resigned, each stands by their own resignation.
        let (winner, reason, weight) = match (online.outcome(), online.played.resigned()) {
            (Some(outcome), None) => (fixture.winner(outcome), Reason::Played, Weight::PlayedOut),
            (_, Some(loser)) if loser == opponent => (Some(fixture.seats()[seat]), Reason::Resigned, Weight::Resigned),
            _ if own.ending.is_some() => (Some(fixture.seats()[opponent]), Reason::Resigned, Weight::Admitted),
            _ => (None, Reason::Played, Weight::Unfinished),
        };
        Some(Ruling {
            decision: Decision { fixture, winner, reason },
            weight,
            author: fixture.seats()[seat],
            steps: online.steps(),
            violation: None,
            played: (online.outcome().is_some() && !online.played.steps().is_empty()).then(|| Rc::new(online.played)),
        })
    }

    pub(super) fn write(&self, out: &mut Writer) {
        self.fixture.write(out);
        out.section(|out| self.moves.write(out));
        for event in [&self.opponents, &self.contradiction] {
            if let Some(event) = out.some(event) {
                out.section(|out| event.write(out));
            }
        }
    }

    pub(super) fn read(from: &mut Reader) -> Option<Self> {
        let (fixture, moves) = (Fixture::read(from)?, PlayerMoves::read(&mut from.section()?, Version::Two).ok()?);
        let event = |from: &mut Reader| Event::read(&mut from.section()?, Version::Two);
        Some(Self { fixture, moves, opponents: from.some(event)?, contradiction: from.some(event)? })
    }
}

impl Ruling {
    fn caught(fixture: Fixture, author: Seat, liar: Seat, violation: Violation) -> Self {
        Self {
            decision: Decision { fixture, winner: Some(fixture.seats()[liar.other()]), reason: Reason::Caught },
            weight: if liar == author { Weight::Admitted } else { Weight::Caught },
            author: fixture.seats()[author],
            steps: 0,
            violation: Some(violation),
            played: None,
        }
    }

    /// The ruling that stands, out of all those on one match. It does not depend on their order.
    pub(super) fn strongest(rulings: &[&Self]) -> Option<Self> {
        let rank = |it: &&&Self| (it.weight, it.steps, it.played.is_some(), Reverse(it.author), it.decision.winner);
        let best = *rulings.iter().max_by_key(rank).filter(|best| best.weight > Weight::Unfinished)?;
        // A match that went on past this end shows that its author went back to a win that they had missed.
        let went_on = |other: &&Self| other.author != best.author && other.steps > best.steps;
        if best.weight == Weight::PlayedOut && rulings.iter().any(went_on) {
            let fixture = best.decision.fixture;
            let liar = if fixture.seats().0 == best.author { Seat::One } else { Seat::Two };
            return Some(Self::caught(fixture, liar.other(), liar, Violation::Rewritten));
        }
        Some(best.clone())
    }
}
