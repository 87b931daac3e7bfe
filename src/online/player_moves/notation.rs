//! A player's moves as bits. `docs/formats.md` gives the layout, which is frozen.

use super::{Ending, MAX_MOVES, PlayerMoves, Sealed, Secret, Terms, Violation};
use crate::contests::CupScore;
use crate::games::{AnyBlindPlay, AnyGame, AnyOptions, Family, GameKind};
use crate::online::author::Role;
use crate::online::older_fight::OlderFight;
use crate::online::version::{Unreadable, Version};
use crate::rules::bits::{Reader, Writer};

const ENDINGS: [Ending; 3] = [Ending::Resigned, Ending::Stopped, Ending::PutAway];
/// Only these need an objection. Either side can see any other violation in the moves themselves.
const OBJECTIONS: [Violation; 3] = [Violation::ChangedSecret, Violation::CopiedSeal, Violation::Rewritten];
/// The longest is a fleet of ten.
const MAX_SECRET: usize = 14;

impl Terms {
    pub fn write(&self, out: &mut Writer) {
        if let Some(score) = out.some(&self.cup) {
            score.write(out);
        }
        out.bits(self.opener.index(), 1);
        out.section(|out| {
            out.number(self.kind() as u64);
            self.options.write(out);
        });
    }

    /// A game, an option or a cup's line-up that is not known here belongs to a later release.
    pub fn read(from: &mut Reader, version: Version) -> Result<Self, Unreadable> {
        if version == Version::One {
            return Self::read_version_1(from).ok_or(Unreadable::Damaged);
        }
        let mut parts = || Some((from.some(CupScore::read)?, from.one_of(&Role::BOTH, 1)?, from.section()?));
        let (cup, opener, mut game) = parts().ok_or(Unreadable::Damaged)?;
        let kind = game.count().and_then(|place| GameKind::ALL.get(place as usize)).ok_or(Unreadable::Newer)?;
        let options = AnyOptions::read(*kind, &mut game).filter(|_| game.is_at_end()).ok_or(Unreadable::Newer)?;
        let terms = Self { options: options.for_room(), opener, cup };
        match &terms.cup {
            Some(score) if ![Self::in_cup(score.clone()), Self::in_older_cup(score)].contains(&terms) => {
                Err(Unreadable::Newer)
            }
            _ => Ok(terms),
        }
    }

    fn read_version_1(from: &mut Reader) -> Option<Self> {
        if let Some(score) = from.some(CupScore::read)? {
            return Some(Self::in_older_cup(&score));
        }
        let kind = from.one_of(GameKind::ALL, 5)?;
        Some(Self {
            options: AnyOptions::read(kind, from)?.for_room(),
            opener: from.one_of(&Role::BOTH, 1)?,
            cup: None,
        })
    }

    /// An older release's cup had each game in its oldest form.
    fn in_older_cup(score: &CupScore) -> Self {
        let options = match Family::of(score.next_game()).oldest_form() {
            GameKind::Sandbox => AnyOptions::default_of(GameKind::Sandbox),
            kind => AnyOptions::for_friends(kind),
        };
        Self { options, ..Self::in_cup(score.clone()) }
    }
}

impl Secret {
    pub fn write(&self, out: &mut Writer) {
        out.number(self.step as u64);
        out.text(&self.text);
        out.bytes(&self.salt);
    }

    pub fn read(from: &mut Reader) -> Option<Self> {
        let (step, text) = (read_step(from)?, from.text().filter(|text| text.len() <= MAX_SECRET)?);
        Some(Self { step, text, salt: from.bytes()? })
    }
}

impl Sealed {
    pub fn write(&self, out: &mut Writer) {
        out.number(self.step as u64);
        out.bytes(&self.hash);
    }

    pub fn read(from: &mut Reader) -> Option<Self> {
        Some(Self { step: read_step(from)?, hash: from.bytes()? })
    }
}

impl PlayerMoves {
    pub fn write(&self, out: &mut Writer) {
        out.number(self.number);
        self.terms.write(out);
        out.number(self.began);
        out.number(self.public.len() as u64);
        self.public.iter().for_each(|chosen| chosen.write(out));
        out.number(self.answers.len() as u64);
        self.answers.iter().for_each(|answer| answer.write(out));
        self.older_fight.write(out);
        if let Some(sealed) = out.some(&self.sealed) {
            sealed.write(out);
        }
        if let Some(secret) = out.some(&self.opened) {
            secret.write(out);
        }
        if let Some(ending) = out.some(&self.ending) {
            out.bits(*ending as usize, 3);
        }
        if let Some(violation) = out.some(&self.objection) {
            out.bits(OBJECTIONS.iter().position(|objection| objection == violation).unwrap_or_default(), 2);
        }
        if let Some(plays) = out.some(&self.stop_offer) {
            out.number(*plays as u64);
        }
        out.flag(self.allows_lone_stop);
    }

    pub fn read(from: &mut Reader, version: Version) -> Result<Self, Unreadable> {
        let number = from.number().ok_or(Unreadable::Damaged)?;
        let terms = Terms::read(from, version)?;
        Self::read_play(number, terms, from, version).filter(Self::is_sound).ok_or(Unreadable::Damaged)
    }

    fn read_play(number: u64, terms: Terms, from: &mut Reader, version: Version) -> Option<Self> {
        let mut moves = Self::new(number, terms, from.number()?);
        let (game, blind) = (AnyGame::new(&moves.terms.options), AnyBlindPlay::new(&moves.terms.options));
        for _ in 0..read_step(from)? {
            moves.public.push(match &blind {
                Some(blind) => blind.read_move(from)?,
                None => game.read_move(from)?,
            });
        }
        for _ in 0..read_step(from)? {
            moves.answers.push(blind.as_ref()?.read_answer(from)?);
        }
        moves.older_fight = OlderFight::read(from)?;
        moves.sealed = from.some(Sealed::read)?;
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
