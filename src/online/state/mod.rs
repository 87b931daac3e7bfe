//! A room's two snapshots, and what follows from them. It knows nothing of keys or of how snapshots travel.

mod actions;
mod merging;
mod offers;

pub(super) use actions::Circumstances;
pub use actions::RoomAction;

use super::author::{Author, Role};
use super::player_moves::{Ending, PlayerMoves, Secret};
use super::referee::{Due, MatchPhase, OnlineMatch};
use super::snapshot::Snapshot;
use crate::contests::{CupMatch, CupScore};
use crate::games::{AnyGame, AnyMove};
use crate::matches::Match;
use crate::matches::fields::checksum;
use crate::rules::bits::Reader;
use crate::rules::{Seat, Tally};

#[derive(Clone, Debug, PartialEq)]
pub struct RoomState {
    pub author: Author,
    pub mine: Snapshot,
    /// `None` until a guest has joined.
    pub theirs: Option<Snapshot>,
    /// A snapshot of the friend's that answers one which this device has lost. It waits until that has been read back.
    pub(super) unread: Option<Snapshot>,
    /// The checksums of the unsettled matches that have been given to History.
    pub(super) filed: Vec<u32>,
    /// The matches that are still to be given to History.
    pub to_file: Vec<Finished>,
    /// The number of a match that stands in for an older release's fight, which the player must be told.
    pub redealt: Option<u64>,
}

/// A match for History. It may come again, with a last move that crossed its end on the way.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub number: u64,
    /// In seconds.
    pub began: u64,
    /// Its players are nameless.
    pub played: Match,
    pub friend: Seat,
    pub cup: Option<CupMatch>,
    /// Whether History is to keep it. If not, History drops any copy of it that was filed before.
    pub is_kept: bool,
    checksum: u32,
}

impl RoomState {
    pub(super) fn new(author: Author, mine: Snapshot, theirs: Option<Snapshot>) -> Self {
        Self { author, mine, theirs, unread: None, filed: Vec::new(), to_file: Vec::new(), redealt: None }
    }

    pub fn role(&self) -> Role {
        self.author.role
    }

    /// Whether the host is still waiting for anyone to join.
    pub fn is_inviting(&self) -> bool {
        self.theirs.is_none() && self.mine.guest.is_none()
    }

    /// This seat's moves in the match to show: the one last offered or accepted, unless that offer was called off.
    pub fn current(&self) -> &PlayerMoves {
        let latest = &self.mine.latest;
        self.last_agreed().filter(|_| self.is_called_off(latest)).unwrap_or(latest)
    }

    pub fn current_match(&self) -> OnlineMatch {
        self.match_of(self.current())
    }

    /// How the cup stands with the current match, if that is a cup's.
    pub fn cup(&self) -> Option<CupScore> {
        self.cup_after(self.current())
    }

    /// Whether the friend has a move to make or an offer to answer.
    pub(super) fn awaits_friend(&self) -> bool {
        let online = self.current_match();
        let is_asked = online.phase == MatchPhase::Offered || self.has_stop_offer(self.role());
        online.is_open() && (is_asked || online.due(self.role().other()).is_some())
    }

    /// Whether this seat has signed snapshots that this device does not have.
    pub fn is_behind(&self) -> bool {
        self.unread.is_some()
    }

    /// The room's results, from this seat's side. The current match is left out unless it is `included`.
    pub fn score(&self, included: bool) -> Tally {
        let hosts = self.tally_below(self.current().number + u64::from(included));
        if self.role() == Role::Host { hosts } else { hosts.reversed() }
    }

    /// This seat's latest secret in the current match, sealed or not.
    pub fn own_secret(&self) -> Option<AnyMove> {
        let moves = self.current();
        let sealed = self.mine.secret.as_ref().filter(|_| moves.number == self.mine.latest.number);
        move_in(sealed.or(moves.opened.as_ref())?, moves)
    }

    /// Storage had no room for a match. It is given to History again when the room next catches up.
    pub fn note_unfiled(&mut self, finished: &Finished) {
        self.filed.retain(|sum| *sum != finished.checksum);
    }

    /// The move that this seat has made, while the friend's part of that step is still to come.
    pub fn pending_move(&self, online: &OnlineMatch) -> Option<AnyMove> {
        let moves = &self.mine.latest;
        match online.due(self.role().other()) {
            _ if !online.is_open() => None,
            Some(Due::Answer) => moves.public.last().cloned(),
            _ if online.blind.is_some() => None,
            _ if moves.sealed.is_some() || moves.terms.has_lasting_secret() => self.own_secret(),
            _ => moves.public.get(online.played.steps().len()).cloned(),
        }
    }

    /// The snapshot as it is to be signed now.
    pub(super) fn next_snapshot(&mut self) -> &Snapshot {
        self.mine.revision += 1;
        self.mine.seen = self.theirs.as_ref().map_or(0, |theirs| theirs.revision);
        &self.mine
    }

    fn counterpart(&self, own: &PlayerMoves) -> Option<&PlayerMoves> {
        self.theirs.as_ref()?.moves_in(own.number).filter(|theirs| theirs.pairs_with(own))
    }

    fn match_of(&self, own: &PlayerMoves) -> OnlineMatch {
        let (counterpart, blank) = (self.counterpart(own), PlayerMoves::new(own.number, own.terms.clone(), 0));
        let mut sides = [own, counterpart.unwrap_or(&blank)];
        let passed = |snapshot: &Snapshot| counterpart.is_some() && snapshot.has_passed(own.number);
        let mut passed = [passed(&self.mine), self.theirs.as_ref().is_some_and(passed)];
        if self.role() == Role::Guest {
            sides.reverse();
            passed.reverse();
        }
        let mut online = OnlineMatch::of(sides, passed);
        if self.is_called_off(own) {
            online.call_off();
        } else if counterpart.is_none() {
            online.phase = MatchPhase::Offered;
        }
        online
    }

    /// This seat's moves in the latest match that both sides took up.
    fn last_agreed(&self) -> Option<&PlayerMoves> {
        self.mine.all_moves().filter(|moves| self.counterpart(moves).is_some()).last()
    }

    fn cup_after(&self, own: &PlayerMoves) -> Option<CupScore> {
        let (before, online) = (own.terms.cup.as_ref()?, self.match_of(own));
        Some(before.after(online.outcome(), online.seat(Role::Host)))
    }

    fn unsettled(&self) -> impl Iterator<Item = &PlayerMoves> {
        self.mine.all_moves().filter(|moves| moves.number >= self.mine.settled && self.counterpart(moves).is_some())
    }

    /// The results of the matches before this number, from the host's side.
    fn tally_below(&self, number: u64) -> Tally {
        let mut tally = self.mine.tally;
        for online in self.unsettled().filter(|moves| moves.number < number).map(|moves| self.match_of(moves)) {
            if let Some(outcome) = online.outcome() {
                tally.add(outcome.verdict_for(online.seat(Role::Host)), 1);
            }
        }
        tally
    }

    /// Does all that needs no decision from the player.
    /// Two copies of a seat do it alike, so it cannot make them disagree.
    fn advance(&mut self) {
        if !self.is_behind() {
            self.redeal_older_fight();
            while self.reveal_or_answer().is_some() {}
            self.stop_if_both_offer();
            self.correct_cup_offer();
            self.file();
            self.settle();
        }
    }

    fn reveal_or_answer(&mut self) -> Option<()> {
        let online = self.match_of(&self.mine.latest);
        match online.due(self.role())? {
            Due::Reveal => self.reveal(),
            Due::Answer => {
                let own = &self.mine.latest;
                let unanswered = self.counterpart(own)?.public.get(own.answers.len())?;
                let answer = online.blind?.answer(&self.own_secret()?, unanswered)?;
                self.mine.latest.answers.push(answer);
                Some(())
            }
            Due::Move | Due::Secret => None,
        }
    }

    /// Two offers to stop that have crossed are an agreement.
    fn stop_if_both_offer(&mut self) {
        let are_crossed = Role::BOTH.into_iter().all(|role| self.has_stop_offer(role));
        if are_crossed && self.match_of(&self.mine.latest).phase == MatchPhase::Playing {
            self.mine.latest.ending = Some(Ending::Stopped);
        }
    }

    fn reveal(&mut self) -> Option<()> {
        let secret = self.mine.secret.take()?;
        let chosen = move_in(&secret, &self.mine.latest);
        self.mine.latest.reveal(secret, chosen);
        Some(())
    }

    fn file(&mut self) {
        let (mut filed, mut to_file) = (Vec::new(), Vec::new());
        for moves @ &PlayerMoves { number, began, .. } in self.unsettled() {
            let online = self.match_of(moves);
            if online.is_open() {
                continue;
            }
            let is_kept = online.is_worth_keeping();
            let sum = checksum(&format!("{number} {is_kept} {}", online.played));
            filed.push(sum);
            if !self.filed.contains(&sum) {
                let friend = online.seat(self.role().other());
                let first_side = online.seat(Role::Host);
                let cup = moves.terms.cup.clone().map(|before| CupMatch { before, first_side, ..CupMatch::default() });
                let played = online.played;
                to_file.push(Finished { number, began, played, friend, cup, is_kept, checksum: sum });
            }
        }
        self.filed = filed;
        self.to_file.append(&mut to_file);
    }

    /// A match cannot change once both have agreed on a later one. Its moves are dropped once both have counted it.
    fn settle(&mut self) {
        let Some(passed) = self.last_agreed().map(|moves| moves.number) else { return };
        if passed > self.mine.settled {
            self.mine.tally = self.tally_below(passed);
            self.mine.settled = passed;
        }
        if let Some(theirs) = &mut self.theirs {
            let settled = self.mine.settled;
            self.mine.earlier.retain(|moves| moves.number >= settled.min(theirs.settled));
            theirs.earlier.retain(|moves| moves.number >= settled);
        }
    }
}

fn move_in(secret: &Secret, moves: &PlayerMoves) -> Option<AnyMove> {
    AnyGame::new(&moves.terms.options).read_move(&mut Reader::new(&secret.text))
}
