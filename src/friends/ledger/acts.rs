//! What a player can do in a room.

use super::Ledger;
use crate::friends::author::Role;
use crate::friends::half::{Ending, Half, Secret, Terms, notation_of};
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
    /// Ends an endless match at its score, and puts any other away.
    Stop,
    /// Offers a match, or accepts the friend's like offer. Any match under way is put away.
    Offer(AnyOptions),
    /// Likewise for the next match of the cup, or else the first of a new one.
    OfferCup,
    Accept,
    React(Reaction),
    Rename(Option<Name>),
    Leave,
}

impl Ledger {
    /// Carries the act out, or refuses it and changes nothing. `now` is in seconds.
    pub(crate) fn act(&mut self, act: Act, now: u64, salt: [u8; 16]) -> Result<(), Illegal> {
        let duel = self.duel();
        let due = duel.due(self.role()).filter(|_| !self.is_behind());
        let may_end = duel.stage == Stage::Playing && !self.is_behind();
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
            (Act::Resign, _) if may_end => self.mine.latest.ending = Some(Ending::Resigned),
            (Act::Stop, _) if may_end => self.mine.latest.ending = Some(Ending::Stopped),
            (Act::Offer(options), _) => self.open(self.terms_for(options, &duel), now),
            (Act::OfferCup, _) => self.open(Terms::in_cup(self.cup().unwrap_or_default()), now),
            (Act::Accept, _) => self.open(self.offer().ok_or(Illegal::OutOfTurn)?.clone(), now),
            (Act::React(reaction), _) => self.mine.reaction = Some(reaction),
            (Act::Rename(name), _) => self.mine.name = name,
            (Act::Leave, _) => {
                self.give_up_fleet();
                self.mine.has_left = true;
            }
            _ => return Err(if duel.is_open() { Illegal::OutOfTurn } else { Illegal::Over }),
        }
        self.advance();
        Ok(())
    }

    /// Whether the score would stand: the match has no finish line, and no throw of this seat's is sealed.
    pub(crate) fn can_stop_at_score(&self, duel: &Duel) -> bool {
        duel.played.game().standing().is_some() && self.mine.latest.sealed.is_none()
    }

    /// Takes up the friend's offer if it is the one that this seat is waiting on. So does a guest whose invite was
    /// sent before the host changed its options, unless they have moved.
    pub(super) fn follow(&mut self, is_first_letter: bool) {
        let (Some(offered), own) = (self.offer(), &self.mine.latest) else { return };
        let is_untouched = *own == Half::new(own.number, own.terms.clone(), own.began);
        let is_updated_invite = is_first_letter && self.role() == Role::Guest && offered.kind() == own.terms.kind();
        if (*offered == own.terms && self.counterpart(own).is_none()) || (is_updated_invite && is_untouched) {
            self.open(offered.clone(), own.began);
        }
    }

    /// A move that crossed a resignation in the post can change a result after the cup's next match was offered.
    pub(super) fn correct_cup_offer(&mut self) {
        let own = &self.mine.latest;
        if own.terms.goes_on_with_cup()
            && self.counterpart(own).is_none()
            && let Some(standing) = self.unsettled().last().and_then(|played| self.cup_after(played))
            && own.terms.cup.as_ref() != Some(&standing)
        {
            self.open(Terms::in_cup(standing), own.began);
        }
    }

    /// The opener alternates with each match that is taken up.
    fn terms_for(&self, options: AnyOptions, duel: &Duel) -> Terms {
        let last = self.mine.latest.terms.opener;
        let terms = Terms::new(options, if duel.stage == Stage::Offered { last } else { last.other() });
        self.offer()
            .filter(|offered| offered.options == terms.options && offered.cup.is_none())
            .cloned()
            .unwrap_or(terms)
    }

    fn open(&mut self, terms: Terms, now: u64) {
        let (old, is_offer) = (self.mine.latest.clone(), self.duel().stage == Stage::Offered);
        let theirs = self.unread.as_ref().or(self.theirs.as_ref()).map(|theirs| &theirs.latest);
        let number = match theirs {
            Some(theirs) if theirs.number > old.number && theirs.terms == terms => theirs.number,
            _ if is_offer && old.terms == terms && self.offer().is_none() && !self.is_behind() => return,
            _ => theirs.map_or(0, |theirs| theirs.number).max(old.number) + 1,
        };
        // What this device lost is given up with the match.
        if let Some(unread) = self.unread.take() {
            self.mine.revision = unread.seen;
        }
        self.give_up_fleet();
        let (early_move, secret) = (self.own_secret(), self.mine.secret.take());
        self.mine.put(Half::new(number, terms, now));

        // A secret that was fixed for an offer holds for the next one, if it suits it.
        let (duel, Some(secret)) = (self.duel(), secret.filter(|_| is_offer)) else { return };
        match duel.due(self.role()) {
            Some(Due::Fighters) if old.fighters.is_some() => self.mine.latest.fighters = old.fighters,
            Some(Due::Secret | Due::Move) if early_move.iter().any(|it| duel.played.game().check(it).is_ok()) => {}
            _ => return,
        }
        self.seal(secret);
    }

    /// A battle that is left behind can be checked, and so kept, only with both fleets.
    fn give_up_fleet(&mut self) {
        if self.duel().battle.is_some() {
            self.reveal();
        }
    }

    fn seal(&mut self, secret: Secret) {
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
