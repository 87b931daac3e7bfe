//! Dealing the matches of the ladder and the cup, and a cup's fight.

use super::matches::deal;
use super::{Moment, Session};
use crate::bots::fight::set_fighters;
use crate::bots::{Rival, Seeds};
use crate::local::{Contest, CupMatch, CupScore, LocalMatch, MatchMeta, Mode, Occupant, PersonId, Track};
use crate::matches::{AnyMatch, AnyOptions, Level, Player};
use crate::rules::{Dice, Game, GameKind, Seat};
use crate::storage::cup::Cup;
use crate::storage::{Bookmark, Place, SavedMatch, Setup, Storage};

/// The rival is above the player's next rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locked;

/// Makes a match against this rival its game's current one on the ladder, unless one is waiting there.
pub(crate) fn enter_rung(rival: Rival, storage: &Storage, now: Moment) -> Result<(), Locked> {
    let person = storage.people().seated(Seat::One).id;
    if !storage.ladder_of(person).is_open(rival) {
        return Err(Locked);
    }
    let (character, player) = (rival.character(), Occupant::Person(person));
    let is_waiting = |SavedMatch { local, .. }: SavedMatch| {
        local.turn().is_some() && local.meta().rival() == Some(rival) && local.occupants()[0] == player
    };
    if !storage.load(rival.kind(), Place::Current(Track::Ladder)).is_some_and(is_waiting) {
        first_match(character.options, Some(character.level), Contest::Rung(rival), storage, now);
    }
    Ok(())
}

/// Against a level, or with `None` between two people. Gives the first game.
pub(crate) fn begin_cup(level: Option<Level>, storage: &Storage, now: Moment) -> GameKind {
    let number = storage.cup().map_or(1, |cup| cup.latest.number.saturating_add(1));
    let score = CupScore::default();
    first_match(score.next_options(), level, Contest::Cup(CupMatch { number, ..CupMatch::default() }), storage, now);
    score.next_game()
}

/// Deals the cup's next match, unless one is under way. Gives its game, or `None` once the cup is won.
pub(crate) fn go_on_with_cup(storage: &Storage, now: Moment) -> Option<GameKind> {
    let cup @ Cup { local, latest, .. } = &storage.cup()?;
    let before = Some(cup.score()).filter(|score| score.winner().is_none())?;
    let kind = before.next_game();
    if local.turn().is_none() {
        let players = latest.swapping(local.played().players().clone());
        let setter = players[1].level.filter(|_| kind == GameKind::FightClub);
        let fighters = setter.map(|level| AnyOptions::FightClub(set_fighters(level, &mut Dice::new(now.salt as u64))));
        let played = AnyMatch::new(&fighters.unwrap_or_else(|| before.next_options()), players);
        let next = CupMatch { number: latest.number, before, first_side: Seat::One, fighters_set: setter.is_some() };
        let seeds = Seeds { game: now.seed, ..local.meta().seeds };
        put_up(in_cup(played, latest.swapping(local.meta().people), seeds, next), storage, now);
    }
    Some(kind)
}

fn first_match(options: AnyOptions, level: Option<Level>, contest: Contest, storage: &Storage, now: Moment) {
    let mode = if level.is_some() { Mode::Computer } else { Mode::TwoPlayers };
    let setup = Setup { options, mode, levels: [level.unwrap_or_default(); 2] };
    put_up(deal(&setup, Some(contest), &storage.settings(), &storage.people(), now.seeds()), storage, now);
}

fn in_cup(played: AnyMatch, people: [PersonId; 2], seeds: Seeds, cup: CupMatch) -> LocalMatch {
    LocalMatch::new(played, MatchMeta { contest: Some(Contest::Cup(cup)), ..MatchMeta::new(people, seeds) })
}

fn put_up(local: LocalMatch, storage: &Storage, now: Moment) {
    let (cup, kind) = (local.meta().cup_id(), local.kind());
    // Its seed is new, so no other tab can be ahead in it.
    let _ = storage.save(SavedMatch { local, bookmark: Bookmark::default() }.save(now.time, false));
    if let Some(cup) = cup {
        storage.make_cup_current(cup, kind);
    }
}

impl Session {
    /// Who picks a corner in a cup's fight, once the other side has set the fighters.
    pub(super) fn picker(&self) -> Option<Seat> {
        let local = self.local();
        let is_due = local.meta().cup()?.fighters_set && local.played().steps().is_empty();
        is_due.then_some(if local.mode() == Mode::Computer { Seat::One } else { Seat::Two })
    }

    pub(super) fn set_cup_fighters(&mut self, fighters: &AnyOptions) {
        if self.local().draft().is_some() && fighters.kind() == self.local().kind() {
            self.square_up(fighters, Seat::One);
        }
    }

    /// The two sides change seats if need be, as the first seat's fighter strikes first.
    pub(super) fn pick_corner(&mut self, corner: Seat) {
        let Some(picker) = self.picker() else { return };
        let fighters = self.local().played().game().options().clone();
        self.square_up(&fighters, if corner == picker { Seat::One } else { Seat::Two });
        self.run(true);
        self.tick();
    }

    fn square_up(&mut self, fighters: &AnyOptions, first_side: Seat) {
        let (played, meta) = (self.local().played(), self.local().meta());
        let Some(cup) = meta.cup().map(|cup| CupMatch { first_side, fighters_set: true, ..cup.clone() }) else {
            return;
        };
        let players: [Player; 2] = cup.swapping(played.players().clone());
        self.current.local = in_cup(AnyMatch::new(fighters, players), cup.swapping(meta.people), meta.seeds, cup);
        // Swapped seats are saved with the first blow, so a reload cannot swap them twice.
        if first_side == Seat::One {
            self.save(false);
        }
    }
}
