//! What a player can do in a room.

use super::RoomState;

use crate::games::{AnyIllegal, AnyMove, AnyOptions};
use crate::online::author::Role;
use crate::online::player_moves::{Ending, Secret, Terms, notation_of};
use crate::online::referee::{Due, MatchPhase, OnlineMatch};
use crate::online::snapshot::Reaction;
use crate::rules::{Illegal, Name};

#[derive(Clone, Debug, PartialEq)]
pub enum RoomAction {
    Play(AnyMove),

    Resign,
    OfferStop,
    AgreeToStop,
    /// Ends the match with no winner. See [`RoomState::may_put_away`].
    PutAway,
    /// Offers a match, or accepts the friend's like offer. A match under way must be one that may be put away.
    Offer(AnyOptions),
    /// Offers or accepts the next match of the cup, or else the first of a new one.
    OfferCup,
    Accept,
    Decline,
    Withdraw,
    React(Reaction),
    Rename(Option<Name>),
    /// Leaves the room for good. That resigns the match under way, unless it may be put away.
    Leave,
}

/// What an action depends on, beyond the two snapshots.
#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    /// In seconds.
    pub now: u64,
    pub salt: [u8; 16],
    pub is_friend_overdue: bool,
}

impl RoomState {
    /// Carries the action out, or refuses it and changes nothing.
    pub fn act(&mut self, action: RoomAction, circumstances: Circumstances) -> Result<(), AnyIllegal> {
        let Circumstances { now, salt, is_friend_overdue } = circumstances;
        let (online, is_current) = (self.current_match(), !self.is_behind());
        let due = online.due(self.role()).filter(|_| is_current);
        let is_playing = online.phase == MatchPhase::Playing && is_current;
        let may_put_away = Self::may_put_away(&online, is_friend_overdue);
        let may_offer = online.phase != MatchPhase::Playing || may_put_away;

        match (action, due) {
            (RoomAction::Play(chosen), Some(Due::Secret)) => {
                online.played.game().check(&chosen)?;
                self.seal(Secret { step: self.mine.latest.public.len(), text: notation_of(&chosen), salt });
            }
            (RoomAction::Play(chosen), Some(Due::Move)) => {
                check(&online, &chosen)?;
                self.mine.latest.public.push(chosen);
            }

            (RoomAction::Resign, _) if is_playing || online.phase == MatchPhase::Checking => self.resign(),
            (RoomAction::OfferStop, _) if is_playing => {
                self.mine.latest.stop_offer = self.counterpart(&self.mine.latest).map(|theirs| theirs.plays());
            }
            (RoomAction::AgreeToStop, _) if is_playing && self.has_stop_offer(self.role().other()) => {
                self.mine.latest.ending = Some(Ending::Stopped);
            }
            (RoomAction::PutAway, _) if is_playing && may_put_away => self.mine.latest.ending = Some(Ending::PutAway),
            // A device that has lost its own moves can go on only by giving the match up.
            (RoomAction::Offer(options), _) if !is_current => {
                self.resign();
                self.open(self.terms_for(options), now);
            }
            (RoomAction::Offer(options), _) if may_offer => self.open(self.terms_for(options), now),
            (RoomAction::OfferCup, _) if may_offer => {
                self.open(Terms::in_cup(self.cup_so_far().unwrap_or_default()), now)
            }
            (RoomAction::Accept, _) if let Some(offer) = self.offer() => self.open(offer.clone(), now),
            (RoomAction::Decline, _) if self.offer().is_some() => {
                self.mine.declined_below = self.theirs.as_ref().map_or(0, |theirs| theirs.latest.number + 1);
            }
            (RoomAction::Withdraw, _) if self.own_offer().is_some() => self.mine.latest.ending = Some(Ending::PutAway),
            (RoomAction::React(reaction), _) => self.mine.reaction = Some(reaction),
            (RoomAction::Rename(name), _) => self.mine.name = name,
            (RoomAction::Leave, _) => {
                if may_put_away {
                    self.mine.latest.ending = Some(Ending::PutAway);
                } else {
                    self.resign();
                }
                self.give_up_setup();
                self.mine.has_left = true;
            }
            _ => return Err(if online.is_open() { Illegal::OutOfTurn } else { Illegal::Over }),
        }
        self.advance();
        Ok(())
    }

    /// Whether a match under way may be ended with no winner. Otherwise that would be a way out of a loss.
    pub fn may_put_away(online: &OnlineMatch, is_friend_overdue: bool) -> bool {
        online.phase == MatchPhase::Playing && (!online.has_begun || is_friend_overdue)
    }

    /// Whether this side has offered to stop the current match, and the other has not played on since.
    pub fn has_stop_offer(&self, role: Role) -> bool {
        let own = self.current();
        self.counterpart(own).is_some_and(|theirs| {
            if role == self.role() { own.offers_stop_to(theirs) } else { theirs.offers_stop_to(own) }
        })
    }

    /// Whether there is a match to resign.
    /// Lost blind play is one until it has been checked, whatever was offered since.
    pub fn has_open_match(&self) -> bool {
        self.last_agreed().is_some_and(|moves| self.match_of(moves).is_open())
    }

    fn resign(&mut self) {
        let number = self.last_agreed().filter(|_| self.has_open_match()).map(|moves| moves.number);
        if let Some(moves) = number.and_then(|number| self.mine.moves_mut(number)) {
            moves.ending.get_or_insert(Ending::Resigned);
        }
    }

    /// Blind play that is left behind can be checked, and so kept, only if both setups are shown.
    pub(super) fn give_up_setup(&mut self) {
        if self.match_of(&self.mine.latest).blind.is_some() {
            self.reveal();
        }
    }

    pub(super) fn seal(&mut self, secret: Secret) {
        self.mine.latest.sealed = Some(self.mine.latest.seal_of(&secret, self.author));
        self.mine.secret = Some(secret);
    }
}

fn check(online: &OnlineMatch, chosen: &AnyMove) -> Result<(), AnyIllegal> {
    match &online.blind {
        Some(blind) => blind.check(chosen),
        None => online.played.game().check(chosen),
    }
}
