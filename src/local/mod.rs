//! A match with its seats: whose move is awaited, and what each may do.

mod commitment;
mod contest;
mod cup_score;
pub(crate) mod draft;
mod meta;
mod occupant;
mod sealing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod viewing;

pub(crate) use commitment::Commitment;
use commitment::Seal;
pub(crate) use contest::{Contest, CupId, CupMatch, Track};
pub(crate) use cup_score::CupScore;
use draft::Draft;
pub(crate) use meta::MatchMeta;
pub(crate) use occupant::{Mode, Occupant, Person, PersonId};

use crate::bots::{Memory, Seeds};
use crate::matches::notation::Notation;
use crate::matches::{AnyMatch, AnyMove, AnyOptions, Level, Status, Token};
use crate::rules::{Dice, Game, GameKind, Illegal, Seat, Step, Turn};

const MOST_UNDONE_KEPT: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LocalMatch {
    played: AnyMatch,
    meta: MatchMeta,
    /// In the order of the envelope's salts.
    seals: [Option<Seal>; 2],
    /// Who is looking, between two people. It is never saved, so a reload hides every secret.
    holder: Option<Seat>,
}

impl LocalMatch {
    /// Any secret starts behind a hand-over.
    pub(crate) fn new(played: AnyMatch, meta: MatchMeta) -> Self {
        let mut local = Self { played, meta, seals: [None, None], holder: None };
        local.seals = local.stored_seals();
        local.hide_secrets();
        local
    }

    pub(crate) fn played(&self) -> &AnyMatch {
        &self.played
    }

    pub(crate) fn meta(&self) -> &MatchMeta {
        &self.meta
    }

    pub(crate) fn kind(&self) -> GameKind {
        self.played.game().kind()
    }

    pub(crate) fn occupants(&self) -> [Occupant; 2] {
        Seat::BOTH.map(|seat| self.played.player(seat).level.map_or(self.meta.human(seat), Occupant::Computer))
    }

    pub(crate) fn mode(&self) -> Mode {
        Mode::of(self.occupants().map(Occupant::level))
    }

    /// Each seat's luck is its own, so two computers do not mirror each other.
    pub(crate) fn seeds_of(&self, seat: Seat) -> Seeds {
        let own = |seed| Dice::stream(seed, seat as u64).next_u64();
        Seeds { game: own(self.meta.seeds.game), run: own(self.meta.seeds.run) }
    }

    /// Luck for this step that no bot draws on: dice, or the fleet that a seat is dealt.
    pub(crate) fn dice(&self, seat: Seat) -> Dice {
        Dice::stream(self.meta.seeds.game, 2 + 2 * self.played.steps().len() as u64 + seat as u64)
    }

    /// `None` once the match has ended.
    pub(crate) fn turn(&self) -> Option<Turn> {
        (self.played.status() == Status::Playing).then(|| self.played.game().turn())
    }

    pub(crate) fn awaits(&self, seat: Seat) -> bool {
        match self.turn() {
            Some(Turn::Both) => self.meta.sealed[seat.index()].is_none(),
            turn => turn == Some(Turn::Seat(seat)),
        }
    }

    pub(crate) fn awaited_person(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.awaits(*seat) && self.is_person(*seat))
    }

    pub(crate) fn awaited_computer(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.awaits(*seat) && !self.is_person(*seat))
    }

    /// Whether a person has made a move that starting over would throw away.
    pub(crate) fn is_touched(&self) -> bool {
        self.played.person_has_moved() || self.sealed_by_person().is_some()
    }

    pub(crate) fn sealed_by_person(&self) -> Option<&AnyMove> {
        Seat::BOTH
            .into_iter()
            .filter(|seat| self.is_person(*seat))
            .find_map(|seat| self.meta.sealed[seat.index()].as_ref())
    }

    /// What the viewer has in hand: their own work, or else what the game hands them.
    pub(crate) fn draft(&self) -> Option<Draft> {
        let seat = match self.turn()? {
            Turn::Chance if self.meta.cup().is_some_and(|cup| cup.fighters_set) => return None,
            Turn::Chance => Seat::One,
            _ => self.viewer().filter(|seat| self.awaits(*seat))?,
        };
        let opening = || Draft::opening(self.played.game().options(), &mut self.dice(seat));
        self.meta.draft.clone().or_else(|| self.played.steps().is_empty().then(opening)?)
    }

    /// The options as the player has them, which in a fight may be typed and not yet begun.
    pub(crate) fn options_in_hand(&self) -> AnyOptions {
        let typed = if let Some(Draft::Pairing(typed)) = &self.meta.draft { typed.pairing() } else { None };
        typed.and_then(Result::ok).map_or_else(|| self.played.game().options().clone(), AnyOptions::FightClub)
    }

    /// Plays or seals a move, or refuses it and changes nothing. The salt is used if the computer seals it.
    pub(crate) fn play(&mut self, seat: Seat, chosen: AnyMove, salt: u128) -> Result<(), Illegal> {
        if !self.awaits(seat) || (self.is_person(seat) && self.viewer() != Some(seat)) || self.is_sharing_result() {
            return Err(Illegal::OutOfTurn);
        }
        let in_secret = self.turn() == Some(Turn::Both);
        if in_secret {
            self.seal(seat, chosen, salt)?;
        } else {
            self.played.play(Step::One(chosen))?;
        }
        if self.is_person(seat) {
            self.meta.draft = None;
        }
        if self.has_secret() {
            self.holder = None;
        } else if in_secret || !self.played.game().holds_secrets() {
            self.holder = self.awaited_person();
        }
        Ok(())
    }

    pub(crate) fn roll(&mut self) -> Result<(), Illegal> {
        let roll = self.played.game().roll(&mut self.dice(Seat::One)).ok_or(Illegal::OutOfTurn)?;
        self.meta.draft = None;
        self.played.play(Step::One(roll))
    }

    /// Keeps a draft, if someone is there to make it and it belongs to this step.
    pub(crate) fn set_draft(&mut self, draft: Draft) {
        if self.hand_over().is_none() && self.mode() != Mode::Watch && draft.suits(&self.played) {
            self.meta.draft = Some(draft);
        }
    }

    pub(crate) fn undo(&mut self) {
        let line = self.played.fingerprints();
        self.played.undo();
        let undone = &mut self.meta.undone;
        for step in line.into_iter().skip(self.played.steps().len()) {
            if undone.len() < MOST_UNDONE_KEPT && !undone.contains(&step) {
                undone.push(step);
            }
        }
        self.hide_secrets();
    }

    pub(crate) fn note_hint(&mut self) {
        self.played.note_hint();
    }

    pub(crate) fn end(&mut self) {
        self.played.end();
    }

    pub(crate) fn reopen(&mut self) {
        // Casual's habit is told at the end, so playing on is playing with help.
        if self.played.can_reopen() && self.occupants().contains(&Occupant::Computer(Level::Casual)) {
            self.played.note_hint();
        }
        self.played.reopen();
        self.hide_secrets();
    }

    /// The person who faces Expert, until they have moved.
    pub(crate) fn person_to_recall(&self) -> Option<PersonId> {
        let is_due = !self.is_touched() && self.turn().is_some() && !self.meta.practice;
        if let ([Occupant::Person(id), Occupant::Computer(Level::Expert)], true) = (self.occupants(), is_due) {
            Some(id)
        } else {
            None
        }
    }

    /// Before the person's first move. Whatever the computer had sealed, it chooses again.
    pub(crate) fn remember(&mut self, memory: Memory) {
        self.meta.memory = memory;
        (self.meta.sealed, self.meta.salts, self.seals) = Default::default();
    }

    /// In the middle of a match. A move that the computer has sealed stands, as the player has seen its hash.
    pub(crate) fn forget(&mut self) {
        self.meta.memory = Memory::default();
    }

    /// Takes a seat's name and token as they are today.
    pub(crate) fn relabel(&mut self, seat: Seat, person: Person, token: Token) {
        self.meta.people[seat.index()] = person.id;
        let name = person.name.filter(|_| self.is_person(seat));
        self.played.relabel(seat, name, token);
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.played.player(seat).is_person()
    }
}
