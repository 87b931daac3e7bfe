//! A half as bits. `docs/protocol.md` lists the layout, which is frozen.

use super::{Ending, MAX_MOVES, PlayerMoves, Sealed, Secret, Terms, Violation};
use crate::local::CupScore;
use crate::matches::bits::{Reader, Writer};
use crate::matches::notation::Notation;
use crate::matches::{AnyGame, AnyMove, AnyOptions};
use crate::online::author::Role;
use crate::online::version::{Unreadable, Version};
use crate::rules::battleship::{Cell, Direction, Move, Report, Ship};
use crate::rules::fight::Fight;
use crate::rules::{Game, GameKind, Seat};

const ENDINGS: [Ending; 3] = [Ending::Resigned, Ending::Stopped, Ending::PutAway];
/// The others show in the halves themselves.
const OBJECTIONS: [Violation; 3] = [Violation::ChangedSecret, Violation::CopiedSeal, Violation::Rewritten];
/// The longest is a fleet of ten.
const MAX_SECRET: usize = 14;

impl Terms {
    pub(in crate::online) fn write(&self, out: &mut Writer) {
        if let Some(score) = out.some(&self.cup) {
            score.write(out);
        }
        out.bits(self.opener.index(), 1);
        out.section(&|out| {
            out.number(self.kind() as u64);
            AnyGame::write_options(&self.options, out);
        });
    }

    /// A game, an option or a cup's line-up that is not known here belongs to a later release.
    pub(in crate::online) fn read(from: &mut Reader, version: Version) -> Result<Self, Unreadable> {
        if version == Version::One {
            return Self::read_version_1(from).ok_or(Unreadable::Damaged);
        }
        let mut parts = || Some((from.some(CupScore::read)?, from.one_of(&Role::BOTH, 1)?, from.section()?));
        let (cup, opener, mut game) = parts().ok_or(Unreadable::Damaged)?;
        let kind = game.count().and_then(|place| GameKind::ALL.get(place as usize)).ok_or(Unreadable::Newer)?;
        let options = AnyGame::read_options(*kind, &mut game).filter(|_| game.is_at_end()).ok_or(Unreadable::Newer)?;
        let terms = Self { cup, ..Self::new(options, opener) };
        match &terms.cup {
            Some(score) if terms != Self::in_cup(score.clone()) => Err(Unreadable::Newer),
            _ => Ok(terms),
        }
    }

    fn read_version_1(from: &mut Reader) -> Option<Self> {
        if let Some(score) = from.some(CupScore::read)? {
            return Some(Self::in_cup(score));
        }
        let kind = from.one_of(GameKind::ALL, 5)?;
        Some(Self::new(AnyGame::read_options(kind, from)?, from.one_of(&Role::BOTH, 1)?))
    }
}

impl Secret {
    pub(in crate::online) fn write(&self, out: &mut Writer) {
        out.number(self.step as u64);
        out.text(&self.text);
        out.bytes(&self.salt);
    }

    pub(in crate::online) fn read(from: &mut Reader) -> Option<Self> {
        let (step, text) = (read_step(from)?, from.text().filter(|text| text.len() <= MAX_SECRET)?);
        Some(Self { step, text, salt: from.bytes()? })
    }
}

impl PlayerMoves {
    pub(in crate::online) fn write(&self, out: &mut Writer) {
        out.number(self.number);
        self.terms.write(out);
        out.number(self.began);
        out.number(self.public.len() as u64);
        self.public.iter().for_each(|chosen| AnyGame::write_move(chosen, out));
        out.number(self.answers.len() as u64);
        self.answers.iter().for_each(|report| write_report(*report, out));
        if let Some(fighters) = out.some(&self.fighters) {
            Fight::write_options(fighters, out);
        }
        if let Some(corner) = out.some(&self.corner) {
            out.bits(corner.index(), 1);
        }
        if let Some(Sealed { step, hash }) = out.some(&self.sealed) {
            out.number(*step as u64);
            out.bytes(hash);
        }
        if let Some(secret) = out.some(&self.opened) {
            secret.write(out);
        }
        if let Some(ending) = out.some(&self.ending) {
            out.bits(*ending as usize, 3);
        }
        if let Some(violation) = out.some(&self.objection) {
            out.bits(*violation as usize, 2);
        }
        if let Some(plays) = out.some(&self.stop_offer) {
            out.number(*plays as u64);
        }
        out.flag(self.allows_lone_stop);
    }

    pub(in crate::online) fn read(from: &mut Reader, version: Version) -> Result<Self, Unreadable> {
        let number = from.number().ok_or(Unreadable::Damaged)?;
        let terms = Terms::read(from, version)?;
        Self::read_play(number, terms, from, version).filter(Self::is_sound).ok_or(Unreadable::Damaged)
    }

    fn read_play(number: u64, terms: Terms, from: &mut Reader, version: Version) -> Option<Self> {
        let mut moves = Self::new(number, terms, from.number()?);
        let game = AnyGame::new(&moves.terms.options);
        for _ in 0..read_step(from)? {
            moves.public.push(match moves.terms.options {
                AnyOptions::Battleship(_) => AnyMove::Battleship(Move::Fire(read_cell(from)?)),
                _ => game.read_move(from)?,
            });
        }
        for _ in 0..read_step(from)? {
            moves.answers.push(read_report(from)?);
        }
        moves.fighters = from.some(|from| Fight::read_options(GameKind::FightClub, from))?;
        moves.corner = from.some(|from| from.one_of(&Seat::BOTH, 1))?;
        moves.sealed = from.some(|from| Some(Sealed { step: read_step(from)?, hash: from.bytes()? }))?;
        moves.opened = from.some(Secret::read)?;
        moves.ending = from.some(|from| from.one_of(&ENDINGS, if version == Version::One { 1 } else { 3 }))?;
        moves.objection = from.some(|from| from.one_of(&OBJECTIONS, 2))?;
        match version {
            Version::One => moves.allows_lone_stop = true,
            Version::Two => {
                moves.stop_offer = from.some(|from| Some(from.count()? as usize))?;
                moves.allows_lone_stop = from.flag()?;
            }
        }
        Some(moves)
    }
}

fn read_step(from: &mut Reader) -> Option<usize> {
    Some(from.count()? as usize).filter(|step| *step <= MAX_MOVES)
}

fn read_cell(from: &mut Reader) -> Option<Cell> {
    Cell::from_index(from.bits(7)?)
}

fn write_report(report: Report, out: &mut Writer) {
    match report {
        Report::Miss => out.bits(0, 2),
        Report::Hit => out.bits(1, 2),
        Report::Sunk(ship) => {
            out.bits(2, 2);
            out.bits(ship.first().index(), 7);
            out.flag(ship.is_vertical());
            out.bits(ship.length(), 3);
        }
    }
}

fn read_report(from: &mut Reader) -> Option<Report> {
    match from.bits(2)? {
        0 => Some(Report::Miss),
        1 => Some(Report::Hit),
        2 => Ship::new(read_cell(from)?, from.one_of(&Direction::ALL, 1)?, from.bits(3)?).map(Report::Sunk),
        _ => None,
    }
}
