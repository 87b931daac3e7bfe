//! What a player can do in a room.

use super::Ledger;
use crate::friends::author::Role;
use crate::friends::half::{Ending, Secret, Terms, notation_of};
use crate::friends::letter::Reaction;
use crate::friends::referee::{Due, Duel, Stage};
use crate::play::{AnyMove, AnyOptions};
use crate::rules::battleship::Move;
use crate::rules::fight::Pairing;
use crate::rules::{Game, Illegal, Name, Seat};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Act {
    Play(AnyMove),
    SetFighters(Pairing),
    PickCorner(Seat),
    Resign,
    OfferStop,
    AgreeToStop,
    /// Ends the match with no winner. See [`Ledger::may_put_away`].
    PutAway,
    /// Offers a match, or accepts the friend's like offer. A match under way must be one that may be put away.
    Offer(AnyOptions),
    /// Likewise for the next match of the cup, or else the first of a new one.
    OfferCup,
    Accept,
    Decline,
    Withdraw,
    React(Reaction),
    Rename(Option<Name>),
    /// Resigns a match that may not be put away.
    Leave,
}

/// What an act depends on, beyond the two letters.
#[derive(Clone, Copy, Debug)]
pub(in crate::friends) struct Circumstances {
    /// In seconds.
    pub now: u64,
    pub salt: [u8; 16],
    pub is_friend_overdue: bool,
}

impl Ledger {
    /// Carries the act out, or refuses it and changes nothing.
    pub(in crate::friends) fn act(&mut self, act: Act, circumstances: Circumstances) -> Result<(), Illegal> {
        let Circumstances { now, salt, is_friend_overdue } = circumstances;
        let (duel, is_current) = (self.duel(), !self.is_behind());
        let due = duel.due(self.role()).filter(|_| is_current);
        let is_playing = duel.stage == Stage::Playing && is_current;
        let may_put_away = Self::may_put_away(&duel, is_friend_overdue);
        let may_offer = duel.stage != Stage::Playing || may_put_away;
        let half_of_seed = Secret { step: 0, text: String::new(), salt };
        match (act, due) {
            (Act::Play(chosen), Some(Due::Secret)) => {
                duel.played.game().check(&chosen)?;
                self.seal(Secret { step: self.mine.latest.moves.len(), text: notation_of(&chosen), salt });
            }
            (Act::Play(chosen), Some(Due::Move)) => {
                check(&duel, &chosen)?;
                self.mine.latest.moves.push(chosen);
            }
            (Act::SetFighters(fighters), Some(Due::Fighters)) => {
                self.mine.latest.fighters = Some(fighters);
                self.seal(half_of_seed);
            }
            (Act::PickCorner(corner), Some(Due::Corner)) => {
                self.mine.latest.corner = Some(corner);
                self.mine.latest.opened = Some(half_of_seed);
            }
            (Act::Resign, _) if is_playing || duel.stage == Stage::Checking => self.resign(),
            (Act::OfferStop, _) if is_playing => {
                self.mine.latest.stop_offer = self.counterpart(&self.mine.latest).map(|theirs| theirs.plays());
            }
            (Act::AgreeToStop, _) if is_playing && self.has_stop_offer(self.role().other()) => {
                self.mine.latest.ending = Some(Ending::Stopped);
            }
            (Act::PutAway, _) if is_playing && may_put_away => self.mine.latest.ending = Some(Ending::PutAway),
            // A device that has lost its own moves can go on only by giving the match up.
            (Act::Offer(options), _) if !is_current => {
                self.resign();
                self.open(self.terms_for(options), now);
            }
            (Act::Offer(options), _) if may_offer => self.open(self.terms_for(options), now),
            (Act::OfferCup, _) if may_offer => self.open(Terms::in_cup(self.cup_so_far().unwrap_or_default()), now),
            (Act::Accept, _) if let Some(offer) = self.offer() => self.open(offer.clone(), now),
            (Act::Decline, _) if self.offer().is_some() => {
                self.mine.declined_below = self.theirs.as_ref().map_or(0, |theirs| theirs.latest.number + 1);
            }
            (Act::Withdraw, _) if self.own_offer().is_some() => self.mine.latest.ending = Some(Ending::PutAway),
            (Act::React(reaction), _) => self.mine.reaction = Some(reaction),
            (Act::Rename(name), _) => self.mine.name = name,
            (Act::Leave, _) => {
                if may_put_away {
                    self.mine.latest.ending = Some(Ending::PutAway);
                } else {
                    self.resign();
                }
                self.give_up_fleet();
                self.mine.has_left = true;
            }
            _ => return Err(if duel.is_open() { Illegal::OutOfTurn } else { Illegal::Over }),
        }
        self.advance();
        Ok(())
    }

    /// Whether a match under way may be ended with no winner. Otherwise that would be a way out of a loss.
    pub(crate) fn may_put_away(duel: &Duel, is_friend_overdue: bool) -> bool {
        duel.stage == Stage::Playing && (!duel.has_begun || is_friend_overdue)
    }

    /// Whether this side has offered to stop the current match, and the other has not played on since.
    pub(crate) fn has_stop_offer(&self, role: Role) -> bool {
        let own = self.current();
        self.counterpart(own).is_some_and(|theirs| {
            if role == self.role() { own.offers_stop_to(theirs) } else { theirs.offers_stop_to(own) }
        })
    }

    /// Whether there is a match to resign. A lost battle is one until it has been checked, whatever was offered since.
    pub(crate) fn has_open_match(&self) -> bool {
        self.last_agreed().is_some_and(|half| self.duel_of(half).is_open())
    }

    fn resign(&mut self) {
        let number = self.last_agreed().filter(|_| self.has_open_match()).map(|half| half.number);
        if let Some(half) = number.and_then(|number| self.mine.half_mut(number)) {
            half.ending.get_or_insert(Ending::Resigned);
        }
    }

    /// A battle that is left behind can be checked, and so kept, only with both fleets.
    pub(super) fn give_up_fleet(&mut self) {
        if self.duel_of(&self.mine.latest).battle.is_some() {
            self.reveal();
        }
    }

    pub(super) fn seal(&mut self, secret: Secret) {
        self.mine.latest.sealed = Some(self.mine.latest.seal_of(&secret, self.author));
        self.mine.secret = Some(secret);
    }
}

fn check(duel: &Duel, chosen: &AnyMove) -> Result<(), Illegal> {
    match (&duel.battle, chosen) {
        (None, _) => duel.played.game().check(chosen),
        (Some(battle), AnyMove::Battleship(Move::Fire(cell))) => battle.waters(battle.target()?).check(*cell),
        (Some(_), _) => Err(Illegal::OutOfTurn),
    }
}
