//! A match on one device: who sits in each seat, whose move is awaited, and what the screen may show.

mod commitment;
mod meta;
mod occupant;
mod party;
mod sealing;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod viewing;

pub use commitment::Commitment;

use crate::games::{AnyDraft, AnyIllegal, AnyMemory, AnyMove, AnyOptions, GameKind};
use crate::matches::{Match, Status, Token};
use crate::rules::{BySeat, Dice, Illegal, Level, Seat, Seeds, Step, Turn};
use commitment::Seal;
pub use meta::{MatchMeta, PlayedAndHeld};
pub use occupant::{Mode, Occupant, Person, PersonId};
pub use party::{FinishedMatch, LocalMember, LocalParty};

const MOST_UNDONE_KEPT: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct LocalMatch {
    played: Match,
    meta: MatchMeta,
    seals: PlayedAndHeld<Seal>,
    /// Who is looking, between two people. It is never saved, so a reload hides every secret.
    holder: Option<Seat>,
}

impl LocalMatch {
    /// Between two people, a match that holds a secret starts with a hand-over.
    pub fn new(played: Match, meta: MatchMeta) -> Self {
        let mut local = Self { played, meta, seals: PlayedAndHeld::default(), holder: None };
        local.seals = local.stored_seals();
        local.hide_secrets();
        local
    }

    pub fn played(&self) -> &Match {
        &self.played
    }

    pub fn meta(&self) -> &MatchMeta {
        &self.meta
    }

    pub fn kind(&self) -> GameKind {
        self.played.kind()
    }

    pub fn occupants(&self) -> BySeat<Occupant> {
        BySeat::from_fn(|seat| self.played.player(seat).level.map_or(self.meta.human(seat), Occupant::Computer))
    }

    pub fn mode(&self) -> Mode {
        Mode::of(self.occupants().map(Occupant::level))
    }

    /// Each seat's luck is its own, so two computers do not mirror each other.
    pub fn seeds_of(&self, seat: Seat) -> Seeds {
        let own = |seed| Dice::stream(seed, seat as u64).next_u64();
        Seeds { game: own(self.meta.seeds.game), run: own(self.meta.seeds.run) }
    }

    /// Luck for this step that no bot draws on: dice, or the fleet that a seat is dealt.
    pub fn dice(&self, seat: Seat) -> Dice {
        Dice::stream(self.meta.seeds.game, 2 + 2 * self.played.steps().len() as u64 + seat as u64)
    }

    /// `None` once the match has ended.
    pub fn turn(&self) -> Option<Turn> {
        (self.played.status() == Status::Playing).then(|| self.played.game().turn())
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        match self.turn() {
            Some(Turn::Both) => self.meta.sealed[seat].is_none(),
            turn => turn == Some(Turn::Seat(seat)),
        }
    }

    pub fn awaited_person(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.awaits(*seat) && self.is_person(*seat))
    }

    pub fn awaited_computer(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| self.awaits(*seat) && !self.is_person(*seat))
    }

    /// Whether a person has made a move that starting over would throw away.
    pub fn is_touched(&self) -> bool {
        self.played.person_has_moved() || self.sealed_by_person().is_some()
    }

    pub fn sealed_by_person(&self) -> Option<&AnyMove> {
        Seat::BOTH.into_iter().filter(|seat| self.is_person(*seat)).find_map(|seat| self.meta.sealed[seat].as_ref())
    }

    /// The viewer's draft: their own work, or else what the game hands them.
    pub fn draft(&self) -> Option<AnyDraft> {
        let seat = match self.turn()? {
            Turn::Chance => Seat::One,
            // A quick player may prepare a move while the computer makes its own.
            Turn::Seat(mover) if !self.is_person(mover) => self.viewer()?,
            _ => self.viewer().filter(|seat| self.awaits(*seat))?,
        };
        let opening = || AnyDraft::opening(self.played.options(), &mut self.dice(seat));
        self.meta.draft.clone().or_else(|| self.played.steps().is_empty().then(opening)?)
    }

    /// The options as the player has them, which in a fight may be typed and not yet begun.
    pub fn drafted_options(&self) -> AnyOptions {
        self.meta.draft.as_ref().and_then(AnyDraft::options).unwrap_or_else(|| self.played.options().clone())
    }

    /// Plays or seals a move, or refuses it and changes nothing. The salt is used if the computer seals it.
    pub fn play(&mut self, seat: Seat, chosen: AnyMove, salt: u128) -> Result<(), AnyIllegal> {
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

    pub fn roll(&mut self) -> Result<(), AnyIllegal> {
        let roll = self.played.game().roll(&mut self.dice(Seat::One)).ok_or(Illegal::OutOfTurn)?;
        self.meta.draft = None;
        self.played.play(Step::One(roll))
    }

    pub fn roll_to_end(&mut self) {
        while self.roll().is_ok() {}
    }

    /// Whether a person has made their last choice. Walking away from such a match must not cancel a loss.
    pub fn is_left_to_dice(&self) -> bool {
        self.played.person_has_moved() && self.turn() == Some(Turn::Chance)
    }

    /// Keeps a draft, if someone is there to make it and it belongs to this step.
    pub fn set_draft(&mut self, draft: AnyDraft) {
        if self.hand_over().is_none()
            && self.mode() != Mode::Watch
            && draft.suits(self.played.options(), self.played.steps().len())
        {
            self.meta.draft = Some(draft);
        }
    }

    pub fn undo(&mut self) {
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

    pub fn note_hint(&mut self) {
        self.played.note_hint();
    }

    pub fn end(&mut self) {
        self.played.end();
    }

    pub fn reopen(&mut self) {
        // Casual's habit is told at the end, so playing on is playing with help.
        if self.played.can_reopen() && self.occupants().contains(&Occupant::Computer(Level::Casual)) {
            self.played.note_hint();
        }
        self.played.reopen();
        self.hide_secrets();
    }

    /// The person who faces Expert, until they have moved.
    pub fn person_to_recall(&self) -> Option<PersonId> {
        let is_due = !self.is_touched() && self.turn().is_some() && !self.meta.practice;
        match self.occupants() {
            BySeat(Occupant::Person(id), Occupant::Computer(Level::Expert)) if is_due => Some(id),
            _ => None,
        }
    }

    /// Gives Expert its memory, before the person's first move. Whatever it had sealed, it chooses again.
    pub fn remember(&mut self, memory: AnyMemory) {
        self.meta.memory = memory;
        (self.meta.sealed, self.meta.salts, self.seals) = Default::default();
    }

    /// Empties Expert's memory in the middle of a match. A sealed move stands, as the player has seen its hash.
    pub fn forget(&mut self) {
        self.meta.memory = AnyMemory::Empty;
    }

    /// Takes a seat's name and token as they are today.
    pub fn relabel(&mut self, seat: Seat, person: Person, token: Token) {
        self.meta.people[seat] = person.id;
        let name = person.name.filter(|_| self.is_person(seat));
        self.played.relabel(seat, name, token);
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.played.player(seat).is_person()
    }
}
