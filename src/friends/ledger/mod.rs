//! A room's two letters, and what follows from them. It knows nothing of keys or of how letters travel.

mod acts;
mod merging;

pub(crate) use acts::Act;

use super::author::{Author, Role};
use super::half::{Half, Secret, Terms};
use super::letter::Letter;
use super::referee::{Due, Duel, Stage};
use crate::play::bits::Reader;
use crate::play::fields::checksum;
use crate::play::notation::Notation;
use crate::play::{AnyGame, AnyMatch, AnyMove, Token};
use crate::rules::battleship::Move;
use crate::rules::{Game, Seat};
use crate::table::{CupMatch, Standing};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ledger {
    pub author: Author,
    pub mine: Letter,
    /// `None` until a guest has joined.
    pub theirs: Option<Letter>,
    /// One that answers a letter which this device has lost. It waits until that has been read back.
    pub(super) unread: Option<Letter>,
    /// The checksums of the unsettled matches that have been given to History.
    pub(super) filed: Vec<u32>,
    /// Those that are yet to be.
    pub to_file: Vec<Finished>,
}

/// A match for History. It may come again, with a last move that crossed its end in the post.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finished {
    pub number: u64,
    /// In seconds.
    pub began: u64,
    pub played: AnyMatch,
    pub friend: Seat,
    pub cup: Option<CupMatch>,
    /// If not, History is to drop any end of it that a device filed and then lost.
    pub is_kept: bool,
}

impl Ledger {
    pub(super) fn new(author: Author, mine: Letter, theirs: Option<Letter>) -> Self {
        Self { author, mine, theirs, unread: None, filed: Vec::new(), to_file: Vec::new() }
    }

    pub(crate) fn role(&self) -> Role {
        self.author.role
    }

    /// The match that this seat last offered or accepted.
    pub(crate) fn duel(&self) -> Duel {
        self.duel_of(&self.mine.latest)
    }

    /// How the cup stands with that match, if it is a cup's.
    pub(crate) fn cup(&self) -> Option<Standing> {
        self.cup_after(&self.mine.latest)
    }

    /// What the friend would like to play instead. A cup is offered only from its start, or as it truly stands.
    pub(crate) fn offer(&self) -> Option<&Terms> {
        let theirs = &self.theirs.as_ref().filter(|theirs| !theirs.has_left)?.latest;
        let is_true = |cup: &Standing| cup.results().is_empty() || self.cup().as_ref() == Some(cup);
        // Where two offers cross the host's stands, or each could accept the other's. One to go on with a cup gives
        // way, as a friend who has offered something else has left the cup.
        let own = &self.mine.latest;
        let least = if own.terms.goes_on_with_cup() {
            self.mine.settled
        } else {
            own.number + u64::from(self.role() == Role::Host)
        };
        let is_new = theirs.number >= least && !self.mine.halves().any(|half| half.pairs_with(theirs));
        (is_new && theirs.terms.cup.iter().all(is_true)).then_some(&theirs.terms)
    }

    /// Whether this seat has signed letters that this device does not have.
    pub(crate) fn is_behind(&self) -> bool {
        self.unread.is_some()
    }

    /// This seat's wins, the friend's, and the draws. The latest match is left out unless it is `included`.
    pub(crate) fn score(&self, included: bool) -> [u32; 3] {
        let tally = self.tally_below(self.mine.latest.number + u64::from(included));
        [tally[self.role().index()], tally[self.role().other().index()], tally[2]]
    }

    /// This seat's latest secret, sealed or not.
    pub(crate) fn own_secret(&self) -> Option<AnyMove> {
        self.move_in(self.mine.secret.as_ref().or(self.mine.latest.opened.as_ref())?)
    }

    /// The move that this seat has made, while the friend's part of that step is still to come.
    pub(crate) fn pending_move(&self, duel: &Duel) -> Option<AnyMove> {
        let half = &self.mine.latest;
        match duel.due(self.role().other()) {
            _ if !duel.is_open() => None,
            Some(Due::Answer(_)) => half.moves.last().cloned(),
            _ if duel.battle.is_some() => None,
            _ if half.sealed.is_some() => self.own_secret(),
            _ => half.moves.get(duel.played.steps().len()).cloned(),
        }
    }

    /// The letter as it is to be signed now.
    pub(super) fn next_letter(&mut self) -> &Letter {
        self.mine.revision += 1;
        self.mine.seen = self.theirs.as_ref().map_or(0, |theirs| theirs.revision);
        &self.mine
    }

    fn move_in(&self, secret: &Secret) -> Option<AnyMove> {
        AnyGame::new(&self.mine.latest.terms.options).read_move(&mut Reader::new(&secret.text))
    }

    fn counterpart(&self, own: &Half) -> Option<&Half> {
        self.theirs.as_ref()?.half(own.number).filter(|theirs| theirs.pairs_with(own))
    }

    fn duel_of(&self, own: &Half) -> Duel {
        let (counterpart, blank) = (self.counterpart(own), Half::new(own.number, own.terms.clone(), 0));
        let mut halves = [own, counterpart.unwrap_or(&blank)];
        let passed = |letter: &Letter| counterpart.is_some() && letter.has_passed(own.number);
        let mut passed = [passed(&self.mine), self.theirs.as_ref().is_some_and(passed)];
        if self.role() == Role::Guest {
            halves.reverse();
            passed.reverse();
        }
        let mut duel = Duel::of(halves, passed);
        if counterpart.is_none() {
            duel.stage = Stage::Offered;
        }
        duel
    }

    fn cup_after(&self, own: &Half) -> Option<Standing> {
        let (before, duel) = (own.terms.cup.as_ref()?, self.duel_of(own));
        Some(before.after(duel.outcome(), duel.seat(Role::Host)))
    }

    fn unsettled(&self) -> impl Iterator<Item = &Half> {
        self.mine.halves().filter(|half| half.number >= self.mine.settled && self.counterpart(half).is_some())
    }

    fn tally_below(&self, number: u64) -> [u32; 3] {
        let mut tally = self.mine.tally;
        for duel in self.unsettled().filter(|half| half.number < number).map(|half| self.duel_of(half)) {
            if let Some(outcome) = duel.outcome() {
                let count = &mut tally[outcome.winner().map_or(2, |seat| duel.role(seat).index())];
                *count = count.saturating_add(1);
            }
        }
        tally
    }

    /// Does all that needs no decision. Any two copies of a seat do it alike, so they cannot come to disagree by it.
    fn advance(&mut self) {
        if !self.is_behind() {
            while self.do_duty().is_some() {}
            self.correct_cup_offer();
            self.file();
            self.settle();
        }
    }

    fn do_duty(&mut self) -> Option<()> {
        let duel = self.duel();
        match (duel.due(self.role())?, self.own_secret()) {
            (Due::Reveal, _) => self.reveal(),
            (Due::Answer(cell), Some(AnyMove::Battleship(Move::Place(fleet)))) => {
                self.mine.latest.answers.push(duel.battle?.answer(&fleet, cell).ok()?.report);
                Some(())
            }
            _ => None,
        }
    }

    fn reveal(&mut self) -> Option<()> {
        let secret = self.mine.secret.take()?;
        let chosen = self.move_in(&secret);
        self.mine.latest.reveal(secret, chosen);
        Some(())
    }

    fn file(&mut self) {
        let (mut filed, mut to_file) = (Vec::new(), Vec::new());
        for half @ &Half { number, began, .. } in self.unsettled() {
            let duel = self.duel_of(half);
            if duel.is_open() {
                continue;
            }
            let is_kept = duel.is_worth_keeping();
            let sum = checksum(&format!("{number} {is_kept} {}", duel.played));
            filed.push(sum);
            if !self.filed.contains(&sum) {
                let friend = duel.seat(self.role().other());
                let first_side = duel.seat(Role::Host);
                let cup = half.terms.cup.clone().map(|before| CupMatch { before, first_side, ..CupMatch::default() });
                let mut played = duel.played;
                let their_name = self.theirs.as_ref().and_then(|theirs| theirs.name.clone());
                for (seat, name) in [(friend, their_name), (friend.other(), self.mine.name.clone())] {
                    played.relabel(seat, name, Token::ALL[seat.index()]);
                }
                to_file.push(Finished { number, began, played, friend, cup, is_kept });
            }
        }
        self.filed = filed;
        self.to_file.append(&mut to_file);
    }

    /// A match that both have gone on from cannot change. Its halves are dropped once both have counted it.
    fn settle(&mut self) {
        let Some(passed) = self.theirs.as_ref().map(|theirs| theirs.latest.number.min(self.mine.latest.number)) else {
            return;
        };
        if passed > self.mine.settled {
            self.mine.tally = self.tally_below(passed);
            self.mine.settled = passed;
        }
        if let Some(theirs) = &mut self.theirs {
            let settled = self.mine.settled;
            self.mine.earlier.retain(|half| half.number >= settled.min(theirs.settled));
            theirs.earlier.retain(|half| half.number >= settled);
        }
    }
}
