//! A room's letters on their way out and in: encrypted, signed and dated.

use super::{Posted, Room};
use crate::friends::Entropy;
use crate::friends::author::Role;
use crate::friends::event::{Event, LIFETIME_SECONDS};
use crate::friends::half::Secret;
use crate::friends::keys::{Keys, Readers};
use crate::friends::letter::Letter;
use crate::play::bits::{Reader, Writer, written};

const VERSION: u64 = 1;
/// Letters are padded to a multiple of this many bytes, so that their length says little.
const BLOCK: usize = 64;
/// Secrets are all padded to this one length.
const SECRET_BYTES: usize = 40;
/// An event that no relay has taken is dated afresh once the clock differs from it by this much.
const REDATE_SECONDS: u64 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heard {
    News,
    /// All that it says was known.
    Nothing,
    /// It is this seat's own. If it `overruled` a move that was made here and not yet sent, that move is gone.
    Own {
        overruled: bool,
    },
}

/// Why an event changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ignored {
    Oversized,
    Forged,
    Unreadable,
    /// A later release wrote it.
    Newer,
    /// It is from a guest who does not have the seat.
    Stranger,
}

impl Room {
    /// The last event that this seat signed, if it says all that there is to say.
    pub(crate) fn event(&self) -> Option<&Event> {
        let Posted { event, letter } = self.posted.as_ref()?;
        // Until someone joins, the host's name is in the invite.
        let is_named = self.is_inviting() || letter.name == self.ledger.mine.name;
        (is_named && letter.tells_all_of(&self.ledger.mine, self.ledger.author)).then_some(event)
    }

    pub(crate) fn last_signature(&self) -> Option<[u8; 64]> {
        self.posted.as_ref().map(|posted| posted.event.signature)
    }

    /// Whether a relay has taken all that this seat has to say, or the friend has read it.
    pub(crate) fn is_delivered(&self) -> bool {
        let is_read = self.ledger.theirs.as_ref().is_some_and(|theirs| theirs.seen >= self.ledger.mine.revision);
        self.event().is_some_and(|event| is_read || event.created_at <= self.delivered)
    }

    /// Whether all that this seat has to say has been handed out as a link.
    pub(crate) fn is_linked(&self) -> bool {
        self.event().is_some() && self.linked == self.ledger.mine.revision
    }

    pub(crate) fn note_link(&mut self) {
        self.linked = self.ledger.mine.revision;
    }

    /// A relay holds an event of this seat's with this date.
    pub(crate) fn note_delivery(&mut self, created_at: u64) {
        self.delivered = self.delivered.max(created_at);
    }

    /// `now` is in seconds.
    pub(crate) fn needs_signing(&self, now: u64) -> bool {
        let needs_new_date = |&Event { created_at, .. }: &Event| match created_at.cmp(&self.delivered) {
            // A relay would keep the other event, which says less.
            std::cmp::Ordering::Less => true,
            std::cmp::Ordering::Equal => now.saturating_sub(created_at) > LIFETIME_SECONDS * 2 / 3,
            std::cmp::Ordering::Greater => created_at.abs_diff(self.date(now)) > REDATE_SECONDS,
        };
        let may_sign = !self.is_restored && !self.is_turned_away() && !self.ledger.is_behind();
        may_sign && self.event().is_none_or(needs_new_date)
    }

    /// The room must be saved before the event leaves the device.
    pub(crate) fn sign(&mut self, now: u64, entropy: Entropy) -> Option<&Event> {
        // Of two events with one date, a relay keeps either.
        let (date, last) = (self.date(now), self.posted.as_ref().map_or(0, |posted| posted.event.created_at));
        let created_at = if (date..=date.saturating_add(REDATE_SECONDS)).contains(&last) { last + 1 } else { date };
        let letter = self.ledger.next_letter().clone();
        let event = self.keys.sign(self.keys.enclose(&letter, entropy)?, created_at, entropy)?;
        Some(&self.posted.insert(Posted { event, letter }).event)
    }

    /// Takes in an event for this room. `sent_at` is when, by this device's clock, its author was there.
    pub(crate) fn hear(&mut self, event: &Event, sent_at: u64) -> Result<Heard, Ignored> {
        if self.posted.as_ref().is_some_and(|posted| posted.event == *event) {
            return Ok(Heard::Own { overruled: false });
        }
        let (role, is_own) = (self.ledger.role(), event.author == self.keys.own);
        let is_friend = match role {
            Role::Host => self.ledger.mine.guest.is_none_or(|guest| guest == event.author),
            Role::Guest => event.author == self.keys.host,
        };
        if event.content.len() > Event::MAX_CONTENT {
            return Err(Ignored::Oversized);
        } else if !is_own && !is_friend && (role == Role::Host || self.posted.is_some()) {
            return Err(Ignored::Stranger);
        } else if !event.is_signed() {
            return Err(Ignored::Forged);
        }
        let mut letter = self.keys.open(event)?;
        if is_own {
            let overruled = self.ledger.hear_self(&letter, letter.revision > self.ledger.mine.revision);
            self.keep_if_latest(&Posted { event: event.clone(), letter });
            self.ledger.catch_up();
            return Ok(Heard::Own { overruled });
        } else if !is_friend {
            self.is_claimed = true;
            return Err(Ignored::Stranger);
        }
        let before = self.ledger.clone();
        if role == Role::Host {
            self.ledger.mine.guest = Some(event.author);
        } else if letter.guest.is_none() {
            // Until someone joins, the host's name is kept up to date in the invite alone.
            letter.name = self.friend_name().cloned();
        } else if letter.guest != Some(self.keys.own) {
            // Nothing of another pair's match is taken.
            let guest = letter.guest;
            letter =
                Letter { guest, seen: 0, revision: letter.revision, ..self.ledger.theirs.clone().unwrap_or(letter) };
        }
        self.ledger.hear_friend(letter);
        if self.ledger == before {
            return Ok(Heard::Nothing);
        }
        self.heard_at = self.heard_at.max(sent_at);
        Ok(Heard::News)
    }

    /// Whether the event is this seat's own.
    pub(crate) fn wrote(&self, event: &Event) -> bool {
        event.author == self.keys.own
    }

    /// A relay holds this event of the seat's own, which has been heard.
    pub(crate) fn note_held(&mut self, event: &Event) {
        // Of two events with one date, a relay keeps the one with the lower id.
        let hides = |own: &Event| own.created_at == event.created_at && event.id() < own.id();
        let hides_ours = self.posted.as_ref().is_some_and(|posted| hides(&posted.event));
        self.note_delivery(event.created_at.saturating_add(hides_ours.into()));
    }

    fn date(&self, now: u64) -> u64 {
        now.max(self.delivered.saturating_add(1))
    }
}

impl Keys {
    /// An event's content. The secret rides along for this seat alone, in case its device forgets it.
    pub(in crate::friends) fn enclose(&self, letter: &Letter, entropy: Entropy) -> Option<Vec<u8>> {
        let mut out = Writer::default();
        out.number(VERSION);
        letter.write(&mut out);
        if let Some(secret) = out.some(&letter.secret) {
            let mut plain = Writer::default();
            secret.write(&mut plain);
            let sealed = self.encrypt(Readers::OwnSeat, &plain.padded(SECRET_BYTES), entropy)?;
            out.bits(sealed.len(), 8);
            out.bytes(&sealed);
        }
        self.encrypt(Readers::Room, &out.padded(BLOCK), entropy)
    }

    /// The signature is not checked.
    pub(in crate::friends) fn open(&self, event: &Event) -> Result<Letter, Ignored> {
        let plain = self.decrypt(Readers::Room, &event.content, &event.author).ok_or(Ignored::Unreadable)?;
        let text = written(&|out| out.bytes(&plain));
        let from = &mut Reader::new(&text);
        match from.number() {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Ignored::Newer),
            _ => return Err(Ignored::Unreadable),
        }
        let letter = Letter::read(from).filter(Letter::is_in_range).ok_or(Ignored::Unreadable)?;
        let mut read_secret = || {
            let mut sealed = vec![0; from.some(|from| from.bits(8))??];
            from.fill(&mut sealed)?;
            let plain = self.decrypt(Readers::OwnSeat, &sealed, &event.author)?;
            Secret::read(&mut Reader::new(&written(&|out| out.bytes(&plain))))
        };
        Ok(Letter { secret: read_secret(), ..letter })
    }
}
