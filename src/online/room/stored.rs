//! A room as text, for storage and for the private link that moves a seat.

use super::{Content, PartySeat, Room, Signed};
use crate::games::AnyDraft;
use crate::local::PersonId;
use crate::matches::RecordError;
use crate::matches::fields::Fields;
use crate::online::event::Event;
use crate::online::keys::{Keys, PairKey};
use crate::online::player_moves::Secret;
use crate::online::snapshot::Snapshot;
use crate::online::timeline::Timeline;
use crate::online::version::Version;
use crate::rules::bits::Reader;

impl Room {
    pub fn to_text(&self) -> String {
        let (mut fields, state) = (self.unknown.clone(), &self.state);
        fields.put('k', |out| self.keys.write(out));
        if let Some(PairKey { friend, key }) = &self.pair {
            fields.put('c', |out| out.bytes(&[*friend, *key].concat()));
        }
        fields.put('m', |out| state.mine.write(out));
        for (tag, snapshot) in [('t', &state.theirs), ('u', &state.unread)] {
            if let Some(snapshot) = snapshot {
                fields.put(tag, |out| snapshot.write(out));
            }
        }
        if let Some(secret) = &state.mine.secret {
            fields.put('s', |out| secret.write(out));
        }
        if let Some(signed) = &self.signed {
            fields.put('e', |out| signed.event.write(out));
        }
        fields.put('l', |out| {
            [self.delivered, self.claim, self.shown_below, self.linked].into_iter().for_each(|it| out.number(it));
            [self.is_restored, self.is_claimed].into_iter().for_each(|it| out.flag(it));
            out.bits(state.filed.len(), 3);
            state.filed.iter().for_each(|sum| out.bits(*sum as usize, 32));
        });
        fields.put('w', |out| self.timeline.write(out));
        if let Some(person) = self.person {
            fields.put('p', |out| out.number(person.0.into()));
        }
        if let Some(number) = state.redealt {
            fields.put('r', |out| out.number(number));
        }
        if let Some(draft) = self.draft.as_ref().and_then(AnyDraft::to_text) {
            fields.put('d', |out| out.text(&draft));
        }
        if let Some(seat) = &self.party {
            fields.put('y', |out| seat.write(out));
        }
        Version::CURRENT.frame(&fields)
    }

    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let (version, mut fields) = Version::parse(text)?;
        // The seat's own counts may have gone on from the highest that it accepts of a friend.
        let is_countable = |own: &Snapshot| own.revision.max(own.latest.number) < 1 << 60;
        let mine = take_snapshot(&mut fields, 'm', version, is_countable)?.ok_or(RecordError::Field('m'))?;
        let theirs = take_snapshot(&mut fields, 't', version, Snapshot::is_in_range)?;
        let mut room = Self::new(fields.take('k', Keys::read)?, mine, theirs);
        room.state.unread = take_snapshot(&mut fields, 'u', version, Snapshot::is_in_range)?;
        let (author, latest) = (room.state.author, &room.state.mine.latest);
        let secret = fields.take_any('s', Secret::read)?;
        if secret.as_ref().map(|secret| latest.seal_of(secret, author)) != latest.sealed {
            return Err(RecordError::Field('s'));
        }
        let draft = fields.take_any('d', |from| from.text())?;
        room.draft = draft.and_then(|text| AnyDraft::parse(&text, &latest.terms.options));
        room.state.mine.secret = secret;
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
        self.signed = fields.take_any('e', |from| {
            let event = Event::read(from, Version::Two)?;
            let Ok(Content::Snapshot(snapshot, _)) = self.keys.open(&event, self.pair) else { return None };
            Some(Signed { snapshot: *snapshot, event })
        })?;
        self.party = fields.take_any('y', PartySeat::read)?;
        self.timeline = fields.take('w', Timeline::read)?;
        self.state.redealt = fields.take_any('r', |from| from.number())?;
        self.person = fields.take_any('p', |from| from.count().map(PersonId))?;
        fields.take('l', |from| {
            for number in [&mut self.delivered, &mut self.claim, &mut self.shown_below, &mut self.linked] {
                *number = from.number()?;
            }
            (self.is_restored, self.is_claimed) = (from.flag()?, from.flag()?);
            self.read_filed(from)
        })
    }

    pub(super) fn read_filed(&mut self, from: &mut Reader) -> Option<()> {
        self.state.filed = (0..from.bits(3)?).map(|_| Some(from.bits(32)? as u32)).collect::<Option<_>>()?;
        Some(())
    }
}

fn take_snapshot(
    fields: &mut Fields,
    tag: char,
    version: Version,
    is_sound: fn(&Snapshot) -> bool,
) -> Result<Option<Snapshot>, RecordError> {
    let Some(bits) = fields.take_raw(tag) else { return Ok(None) };
    let snapshot = Snapshot::read(&mut Reader::new(&bits), version).map_err(|cause| cause.in_field(tag))?;
    if is_sound(&snapshot) { Ok(Some(snapshot)) } else { Err(RecordError::Field(tag)) }
}
