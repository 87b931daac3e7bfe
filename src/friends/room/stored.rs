//! A room as text, for storage and for the private link that moves a seat.

use super::envelope::Content;
use super::{Posted, Room};
use crate::friends::event::Event;
use crate::friends::half::Secret;
use crate::friends::keys::{Keys, PairKey};
use crate::friends::letter::Letter;
use crate::friends::timeline::Timeline;
use crate::friends::version::Version;
use crate::play::RecordError;
use crate::play::bits::Reader;
use crate::play::fields::Fields;
use crate::table::{PersonId, draft};

impl Room {
    pub(crate) fn to_text(&self) -> String {
        let (mut fields, ledger) = (self.unknown.clone(), &self.ledger);
        fields.put('k', &|out| self.keys.write(out));
        if let Some(PairKey { friend, key }) = &self.pair {
            fields.put('c', &|out| out.bytes(&[*friend, *key].concat()));
        }
        fields.put('m', &|out| ledger.mine.write(out));
        for (tag, letter) in [('t', &ledger.theirs), ('u', &ledger.unread)] {
            letter.iter().for_each(|letter| fields.put(tag, &|out| letter.write(out)));
        }
        if let Some(secret) = &ledger.mine.secret {
            fields.put('s', &|out| secret.write(out));
        }
        if let Some(posted) = &self.posted {
            fields.put('e', &|out| posted.event.write(out));
        }
        fields.put('l', &|out| {
            [self.delivered, self.claim, self.shown_below, self.linked].into_iter().for_each(|it| out.number(it));
            [self.is_restored, self.is_claimed].into_iter().for_each(|it| out.flag(it));
            out.bits(ledger.filed.len(), 3);
            ledger.filed.iter().for_each(|sum| out.bits(*sum as usize, 32));
        });
        fields.put('w', &|out| self.timeline.write(out));
        if let Some(person) = self.person {
            fields.put('p', &|out| out.number(person.0.into()));
        }
        if let Some(draft) = self.draft.as_ref().and_then(draft::text::write) {
            fields.put('d', &|out| out.text(&draft));
        }
        Version::CURRENT.frame(&fields)
    }

    pub(crate) fn parse(text: &str) -> Result<Self, RecordError> {
        let (version, mut fields) = Version::parse(text)?;
        // The seat's own counts may have gone on from the highest that it accepts of a friend.
        let is_countable = |own: &Letter| own.revision.max(own.latest.number) < 1 << 60;
        let mine = take_letter(&mut fields, 'm', version, is_countable)?.ok_or(RecordError::Field('m'))?;
        let theirs = take_letter(&mut fields, 't', version, Letter::is_in_range)?;
        let mut room = Self::new(fields.take('k', Keys::read)?, mine, theirs);
        room.ledger.unread = take_letter(&mut fields, 'u', version, Letter::is_in_range)?;
        let (author, latest) = (room.ledger.author, &room.ledger.mine.latest);
        let secret = fields.take_any('s', Secret::read)?;
        if secret.as_ref().map(|secret| latest.seal_of(secret, author)) != latest.sealed {
            return Err(RecordError::Field('s'));
        }
        let draft = fields.take_any('d', |from| from.text())?;
        room.draft = draft.and_then(|text| draft::text::read(&text, &latest.terms.options));
        room.ledger.mine.secret = secret;
        match version {
            Version::One => room.upgrade_version_1(&mut fields)?,
            Version::Two => room.take_device_state(&mut fields)?,
        }
        room.unknown = fields;
        Ok(room)
    }

    /// What only this device knows of the room.
    fn take_device_state(&mut self, fields: &mut Fields) -> Result<(), RecordError> {
        self.pair = fields.take_any('c', |from| Some(PairKey { friend: from.bytes()?, key: from.bytes()? }))?;
        self.posted = fields.take_any('e', |from| {
            let event = Event::read(from, Version::Two)?;
            let Ok(Content::Letter(letter, _)) = self.keys.open(&event, self.pair) else { return None };
            Some(Posted { letter: *letter, event })
        })?;
        self.timeline = fields.take('w', Timeline::read)?;
        self.person = fields.take_any('p', |from| from.count().map(PersonId))?;
        fields.take('l', |from| {
            for number in [&mut self.delivered, &mut self.claim, &mut self.shown_below, &mut self.linked] {
                *number = from.number()?;
            }
            (self.is_restored, self.is_claimed) = (from.flag()?, from.flag()?);
            self.ledger.filed = read_checksums(from)?;
            Some(())
        })
    }

    /// The last event was of the old kind, which no relay is asked for now. So it is dropped, and signed afresh.
    fn upgrade_version_1(&mut self, fields: &mut Fields) -> Result<(), RecordError> {
        let signed_at = fields.take_any('e', |from| Some(Event::read(from, Version::One)?.created_at))?;
        fields.take('l', |from| {
            let [_delivered, heard_at, shown_below, _linked] = [(); 4].map(|()| from.number());
            let [is_restored, _is_handed_out, is_claimed] = [(); 3].map(|()| from.flag());
            self.timeline = Timeline::new(heard_at?, self.ledger.mine.latest.began.max(signed_at.unwrap_or(0)));
            (self.shown_below, self.is_restored, self.is_claimed) = (shown_below?, is_restored?, is_claimed?);
            self.ledger.filed = read_checksums(from)?;
            Some(())
        })
    }
}

fn take_letter(
    fields: &mut Fields,
    tag: char,
    version: Version,
    is_sound: fn(&Letter) -> bool,
) -> Result<Option<Letter>, RecordError> {
    let Some(bits) = fields.take_raw(tag) else { return Ok(None) };
    let letter = Letter::read(&mut Reader::new(&bits), version).map_err(|cause| cause.in_field(tag))?;
    if is_sound(&letter) { Ok(Some(letter)) } else { Err(RecordError::Field(tag)) }
}

fn read_checksums(from: &mut Reader) -> Option<Vec<u32>> {
    (0..from.bits(3)?).map(|_| Some(from.bits(32)? as u32)).collect()
}
