//! A match as text. Reading replays every step, so an illegal record never becomes a match.

use std::fmt;
use std::str::FromStr;

use super::fields::{Fields, MAX_LENGTH, checksum};
use super::{EarlyEnd, MAX_STEPS, Match, RecordError, read_players};
use crate::games::{AnyMove, AnyOptions, GameKind};
use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Step, Turn};

/// Which game a record belongs to. Its steps are not checked.
pub fn game_of(record: &str) -> Result<GameKind, RecordError> {
    open(record).map(|(kind, _)| kind)
}

fn open(record: &str) -> Result<(GameKind, Fields), RecordError> {
    if record.len() > MAX_LENGTH {
        return Err(RecordError::TooLong);
    }
    // A record ends in a hex digit, so punctuation after it belongs to the sentence round the link.
    let mut fields = Fields::parse(record.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric()))?;
    let kind = GameKind::ALL.get(fields.take('g', |from| from.bits(6))?).ok_or(RecordError::Newer)?;
    Ok((*kind, fields))
}

impl fmt::Display for Match {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = self.unknown.clone();
        fields.put('g', |out| out.bits(self.kind() as usize, 6));
        fields.put('o', |out| self.options().write(out));
        fields.put('p', |out| self.players().iter().for_each(|player| player.write(out)));
        fields.put('s', |out| {
            out.number(self.steps().len() as u64);
            self.steps().iter().for_each(|step| write_step(step, out));
        });
        fields.put_flag('e', self.ended);
        if let Some(early_end) = EarlyEnd::ALL.iter().position(|early_end| Some(*early_end) == self.early_end) {
            fields.put('c', |out| out.bits(early_end, 6));
        }
        fields.put_count('h', self.hints);
        fields.put_count('u', self.undos);
        out.write_str(&fields.to_text())
    }
}

fn write_step(step: &Step<AnyMove>, out: &mut Writer) {
    match step {
        Step::One(chosen) => chosen.write(out),
        Step::Both(moves) => moves.iter().for_each(|chosen| chosen.write(out)),
    }
}

impl FromStr for Match {
    type Err = RecordError;

    fn from_str(record: &str) -> Result<Self, RecordError> {
        let (kind, mut fields) = open(record)?;
        let options = fields.take('o', |from| AnyOptions::read(kind, from))?;
        let mut replayed = Self::new(&options, fields.take('p', read_players)?);
        replayed.replay(&fields.take_raw('s').unwrap_or_default())?;
        if let Some(early_end) = fields.take_any('c', |from| from.one_of(&EarlyEnd::ALL, 6))? {
            replayed.close(early_end);
        }
        if fields.take_raw('e').is_some() {
            replayed.end();
        }
        replayed.hints = fields.take_count('h')?;
        replayed.undos = fields.take_count('u')?;
        replayed.unknown = fields;
        Ok(replayed)
    }
}

impl Match {
    /// A checksum for each step, of the whole line of play that leads to it.
    pub fn fingerprints(&self) -> Vec<u32> {
        let mut line = 0u32;
        let extend = |step| {
            let mut out = Writer::default();
            out.number(line.into());
            write_step(step, &mut out);
            line = checksum(&out.finish());
            line
        };
        self.steps().iter().map(extend).collect()
    }

    fn replay(&mut self, steps: &str) -> Result<(), RecordError> {
        const UNREADABLE: RecordError = RecordError::Field('s');
        let mut from = Reader::new(steps);
        let count = from.count().ok_or(UNREADABLE)? as usize;
        if count > MAX_STEPS {
            return Err(RecordError::TooLong);
        }
        for number in 1..=count {
            let mut read = || self.game().read_move(&mut from).ok_or(UNREADABLE);
            let step = if self.game().turn() == Turn::Both {
                Step::Both(BySeat(read()?, read()?))
            } else {
                Step::One(read()?)
            };
            self.play(step).map_err(|cause| RecordError::Illegal(number, cause))?;
        }
        from.is_spent().then_some(()).ok_or(UNREADABLE)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
