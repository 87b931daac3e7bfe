//! A room as text, for storage and for the private link that moves a seat.

use super::{Posted, Room};
use crate::friends::event::Event;
use crate::friends::half::Secret;
use crate::friends::keys::Keys;
use crate::friends::letter::Letter;
use crate::play::RecordError;
use crate::play::bits::Reader;
use crate::play::fields::Fields;
use crate::table::draft;

impl Room {
    pub(crate) fn to_text(&self) -> String {
        let (mut fields, ledger) = (Fields::default(), &self.ledger);
        fields.put('k', &|out| self.keys.write(out));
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
            [self.delivered, self.heard_at, self.shown_below, self.linked].into_iter().for_each(|it| out.number(it));
            [self.is_restored, self.is_handed_out, self.is_claimed].into_iter().for_each(|it| out.flag(it));
            out.bits(ledger.filed.len(), 3);
            ledger.filed.iter().for_each(|sum| out.bits(*sum as usize, 32));
        });
        if let Some(draft) = self.draft.as_ref().and_then(draft::text::write) {
            fields.put('d', &|out| out.text(&draft));
        }
        fields.to_text()
    }

    pub(crate) fn parse(text: &str) -> Result<Self, RecordError> {
        let mut fields = Fields::parse(text)?;
        let mine =
            fields.take('m', |from| Letter::read(from).filter(|it| it.revision.max(it.latest.number) < 1 << 60))?;
        let friends = |from: &mut Reader| Letter::read(from).filter(Letter::is_in_range);
        let mut room = Self::new(fields.take('k', Keys::read)?, mine, fields.take_any('t', friends)?);
        room.ledger.unread = fields.take_any('u', friends)?;
        let (author, latest) = (room.ledger.author, &room.ledger.mine.latest);
        let secret = fields.take_any('s', Secret::read)?;
        if secret.as_ref().map(|secret| latest.seal_of(secret, author)) != latest.sealed {
            return Err(RecordError::Field('s'));
        }
        let draft = fields.take_any('d', |from| from.text())?;
        room.draft = draft.and_then(|text| draft::text::read(&text, &latest.terms.options));
        room.ledger.mine.secret = secret;
        room.posted = fields.take_any('e', |from| {
            let event = Event::read(from)?;
            Some(Posted { letter: room.keys.open(&event).ok()?, event })
        })?;
        fields.take('l', |from| {
            for number in [&mut room.delivered, &mut room.heard_at, &mut room.shown_below, &mut room.linked] {
                *number = from.number()?;
            }
            for flag in [&mut room.is_restored, &mut room.is_handed_out, &mut room.is_claimed] {
                *flag = from.flag()?;
            }
            room.ledger.filed = (0..from.bits(3)?).map(|_| Some(from.bits(32)? as u32)).collect::<Option<_>>()?;
            Some(())
        })?;
        Ok(room)
    }
}
