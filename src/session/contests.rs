//! Dealing the matches of the ladder and the cup, and a cup's fight.

use super::matches::deal;
use super::{Moment, Session};
use crate::bots::fight::set_fighters;
use crate::bots::{Rival, Seeds};
use crate::journal::cup::Cup;
use crate::journal::{Bookmark, Journal, Place, Setup, Stored};
use crate::play::{AnyMatch, AnyOptions, Level, Player};
use crate::rules::{Dice, Game, GameKind, Seat};
use crate::table::{Contest, CupMatch, Envelope, Mode, Occupant, PersonId, Standing, Table, Track};

/// The rival is above the player's next rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locked;

/// Makes a match against this rival its game's current one on the ladder, unless one is waiting there.
pub(crate) fn enter_rung(rival: Rival, journal: &Journal, now: Moment) -> Result<(), Locked> {
    let person = journal.people().seated(Seat::One).id;
    if !journal.ladder_of(person).is_open(rival) {
        return Err(Locked);
    }
    let (character, player) = (rival.character(), Occupant::Person(person));
    let is_waiting = |Stored { table, .. }: Stored| {
        table.turn().is_some() && table.envelope().rival() == Some(rival) && table.occupants()[0] == player
    };
    if !journal.load(rival.kind(), Place::Current(Track::Ladder)).is_some_and(is_waiting) {
        first_match(character.options, Some(character.level), Contest::Rung(rival), journal, now);
    }
    Ok(())
}

/// Against a level, or with `None` between two people. Gives the first game.
pub(crate) fn begin_cup(level: Option<Level>, journal: &Journal, now: Moment) -> GameKind {
    let number = journal.cup().map_or(1, |cup| cup.latest.number.saturating_add(1));
    let standing = Standing::default();
    first_match(standing.next_options(), level, Contest::Cup(CupMatch { number, ..CupMatch::default() }), journal, now);
    standing.next_game()
}

/// Deals the cup's next match, unless one is under way. Gives its game, or `None` once the cup is won.
pub(crate) fn go_on_with_cup(journal: &Journal, now: Moment) -> Option<GameKind> {
    let cup @ Cup { table, latest, .. } = &journal.cup()?;
    let before = Some(cup.standing()).filter(|standing| standing.winner().is_none())?;
    let kind = before.next_game();
    if table.turn().is_none() {
        let players = latest.swapping(table.played().players().clone());
        let setter = players[1].level.filter(|_| kind == GameKind::FightClub);
        let fighters = setter.map(|level| AnyOptions::FightClub(set_fighters(level, &mut Dice::new(now.salt as u64))));
        let played = AnyMatch::new(&fighters.unwrap_or_else(|| before.next_options()), players);
        let next = CupMatch { number: latest.number, before, first_side: Seat::One, fighters_set: setter.is_some() };
        let seeds = Seeds { game: now.seed, ..table.envelope().seeds };
        put_up(in_cup(played, latest.swapping(table.envelope().people), seeds, next), journal, now);
    }
    Some(kind)
}

fn first_match(options: AnyOptions, level: Option<Level>, contest: Contest, journal: &Journal, now: Moment) {
    let mode = if level.is_some() { Mode::Computer } else { Mode::TwoPlayers };
    let setup = Setup { options, mode, levels: [level.unwrap_or_default(); 2] };
    put_up(deal(&setup, Some(contest), &journal.settings(), &journal.people(), now.seeds()), journal, now);
}

fn in_cup(played: AnyMatch, people: [PersonId; 2], seeds: Seeds, cup: CupMatch) -> Table {
    Table::new(played, Envelope { contest: Some(Contest::Cup(cup)), ..Envelope::new(people, seeds) })
}

fn put_up(table: Table, journal: &Journal, now: Moment) {
    let (cup, kind) = (table.envelope().cup_id(), table.kind());
    // Its seed is new, so no other tab can be ahead in it.
    let _ = journal.save(Stored { table, bookmark: Bookmark::default() }.save(now.time, false));
    if let Some(cup) = cup {
        journal.make_cup_current(cup, kind);
    }
}

impl Session {
    /// Who picks a corner in a cup's fight, once the other side has set the fighters.
    pub(super) fn picker(&self) -> Option<Seat> {
        let table = self.table();
        let is_due = table.envelope().cup()?.fighters_set && table.played().steps().is_empty();
        is_due.then_some(if table.mode() == Mode::Computer { Seat::One } else { Seat::Two })
    }

    pub(super) fn set_cup_fighters(&mut self, fighters: &AnyOptions) {
        if self.table().draft().is_some() && fighters.kind() == self.table().kind() {
            self.square_up(fighters, Seat::One);
        }
    }

    /// The two sides change seats if need be, as the first seat's fighter strikes first.
    pub(super) fn pick_corner(&mut self, corner: Seat) {
        let Some(picker) = self.picker() else { return };
        let fighters = self.table().played().game().options().clone();
        self.square_up(&fighters, if corner == picker { Seat::One } else { Seat::Two });
        self.run(true);
        self.tick();
    }

    fn square_up(&mut self, fighters: &AnyOptions, first_side: Seat) {
        let (played, envelope) = (self.table().played(), self.table().envelope());
        let Some(cup) = envelope.cup().map(|cup| CupMatch { first_side, fighters_set: true, ..cup.clone() }) else {
            return;
        };
        let players: [Player; 2] = cup.swapping(played.players().clone());
        self.current.table =
            in_cup(AnyMatch::new(fighters, players), cup.swapping(envelope.people), envelope.seeds, cup);
        // Swapped seats are saved with the first blow, so a reload cannot swap them twice.
        if first_side == Seat::One {
            self.save(false);
        }
    }
}
