//! A match with its seats: whose move is awaited, secret moves held until both are in, and who holds the device.

mod commitment;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub(crate) use commitment::{Commitment, Tabled};

use crate::bots::Seeds;
use crate::play::{Level, Match, Player, Status};
use crate::rules::{Dice, Illegal, Seat, Step, Turn};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action<M> {
    Play(Seat, M),
    Roll,
    RollToEnd,
    /// Keeps a half-filled form or half-placed fleet, in the screen's own notation.
    Draft(String),
    /// The holder has seen the result of their move and is giving the device up.
    Pass,
    /// The awaited person has the device.
    Take,
    Undo,
    Hint,
    End,
    Reopen,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table<G: Tabled> {
    played: Match<G>,
    seeds: Seeds,
    sealed: [Option<G::Move>; 2],
    draft: String,
    /// Who is looking, between two people. It is never saved, so a reload hides every secret.
    holder: Option<Seat>,
}

impl<G: Tabled> Table<G> {
    pub(crate) fn new(played: Match<G>, seeds: Seeds) -> Self {
        let mut table = Self { played, seeds, sealed: [None, None], draft: String::new(), holder: None };
        table.holder = table.awaited_person();
        table
    }

    /// Takes up a saved table.
    pub(crate) fn resume(played: Match<G>, seeds: Seeds, sealed: [Option<G::Move>; 2], draft: String) -> Self {
        let mut table = Self { sealed, draft, ..Self::new(played, seeds) };
        table.put_down();
        table
    }

    /// Forgets who holds the device, so that any secret is behind a hand-over.
    pub(crate) fn put_down(&mut self) {
        let secret_form = !self.draft.is_empty() && self.turn() == Some(Turn::Both);
        let has_secret = secret_form || self.sealed.iter().any(Option::is_some) || self.game().holds_secrets();
        self.holder = self.awaited_person().filter(|_| !has_secret);
    }

    pub(crate) fn played(&self) -> &Match<G> {
        &self.played
    }

    pub(crate) fn game(&self) -> &G {
        self.played.game()
    }

    pub(crate) fn seeds(&self) -> Seeds {
        self.seeds
    }

    pub(crate) fn sealed(&self) -> &[Option<G::Move>; 2] {
        &self.sealed
    }

    pub(crate) fn draft(&self) -> &str {
        &self.draft
    }

    /// Each seat's luck is its own, so two computers do not mirror each other.
    pub(crate) fn seeds_of(&self, seat: Seat) -> Seeds {
        let own = |seed| Dice::stream(seed, seat as u64).next_u64();
        Seeds { game: own(self.seeds.game), run: own(self.seeds.run) }
    }

    /// Luck for this step that no bot draws on: dice, or the fleet that a seat is dealt.
    pub(crate) fn dice(&self, seat: Seat) -> Dice {
        Dice::stream(self.seeds.game, 2 + 2 * self.played.steps().len() as u64 + seat as u64)
    }

    /// `None` once the match has ended.
    pub(crate) fn turn(&self) -> Option<Turn> {
        (self.played.status() == Status::Playing).then(|| self.game().turn())
    }

    pub(crate) fn awaits(&self, seat: Seat) -> bool {
        match self.turn() {
            Some(Turn::Both) => self.sealed[seat.index()].is_none(),
            turn => turn == Some(Turn::Seat(seat)),
        }
    }

    pub(crate) fn awaited_person(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.awaits(*seat) && self.played.player(*seat).is_person())
    }

    pub(crate) fn awaited_computer(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.awaits(*seat) && !self.played.player(*seat).is_person())
    }

    /// Whether a person has done anything that starting over would throw away.
    pub(crate) fn is_touched(&self) -> bool {
        self.played.person_has_moved() || self.is_sealed_by_person()
    }

    pub(crate) fn is_sealed_by_person(&self) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.sealed[seat.index()].is_some() && self.played.player(seat).is_person())
    }

    /// Takes new names and tokens for the same kinds of player.
    pub(crate) fn rename(&mut self, players: [Player; 2]) {
        if players != *self.played.players() {
            self.played = self.played.with_players(players);
        }
    }

    /// The seat whose secrets the screen may show; `None` for a spectator, or during a hand-over.
    pub(crate) fn viewer(&self) -> Option<Seat> {
        match self.played.players().each_ref().map(Player::is_person) {
            [true, true] => self.holder,
            [true, false] => Some(Seat::One),
            [false, true] => Some(Seat::Two),
            [false, false] => None,
        }
    }

    /// The person who must take the device before anything more is shown.
    pub(crate) fn hand_over(&self) -> Option<Seat> {
        self.awaited_person().filter(|_| self.viewer().is_none())
    }

    /// Carries out the action, or refuses it and changes nothing.
    pub(crate) fn apply(&mut self, action: Action<G::Move>) -> Result<(), Illegal> {
        match action {
            Action::Play(seat, chosen) => self.play(seat, chosen)?,
            Action::Roll => self.roll()?,
            Action::RollToEnd => while self.roll().is_ok() {},
            Action::Draft(draft) => self.draft = draft,
            Action::Pass => self.holder = None,
            Action::Take => self.holder = self.awaited_person(),
            Action::Hint => self.played.note_hint(),
            Action::End => self.played.end(),
            Action::Reopen => {
                // Casual's habit is told at the end, so playing on is playing with help.
                let habit_told = self.played.players().iter().any(|player| player.level == Some(Level::Casual));
                if self.played.can_reopen() && habit_told {
                    self.played.note_hint();
                }
                self.played.reopen();
                self.put_down();
            }
            Action::Undo => {
                self.played.undo();
                *self = Self::new(self.played.clone(), self.seeds);
            }
        }
        Ok(())
    }

    fn roll(&mut self) -> Result<(), Illegal> {
        let roll = self.game().roll(&mut self.dice(Seat::One)).ok_or(Illegal::OutOfTurn)?;
        self.played.play(Step::One(roll))
    }

    fn play(&mut self, seat: Seat, chosen: G::Move) -> Result<(), Illegal> {
        let by_person = self.played.player(seat).is_person();
        if !self.awaits(seat) || (by_person && self.viewer() != Some(seat)) {
            return Err(Illegal::OutOfTurn);
        }
        let in_secret = self.turn() == Some(Turn::Both);
        if in_secret {
            self.game().check(&chosen)?;
            self.sealed[seat.index()] = Some(chosen);
            if let [Some(one), Some(two)] = &self.sealed {
                self.played.play(Step::Both([one.clone(), two.clone()]))?;
                self.sealed = [None, None];
            }
        } else {
            self.played.play(Step::One(chosen))?;
        }
        if by_person {
            self.draft.clear();
        }
        if !self.game().holds_secrets() && self.sealed.iter().all(Option::is_none) {
            self.holder = self.awaited_person();
        } else if in_secret {
            self.holder = None;
        }
        Ok(())
    }
}
