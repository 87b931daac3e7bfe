//! A room's snapshots on their way out and in: encrypted, signed and dated.

use super::encryption::Ignored;
use super::{Content, Room, Signed};
use crate::online::Entropy;
use crate::online::author::Role;
use crate::online::dating::{needs_new_date, next_date};
use crate::online::event::Event;
use crate::online::player_moves::Receipt;
use crate::online::snapshot::Snapshot;
use crate::online::version::Version;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    News,
    /// All that it says was known.
    Nothing,
    /// It is this seat's own. If it `overruled` a move that was made here and not yet sent, that move is gone.
    Own {
        overruled: bool,
    },
}

impl Room {
    /// The last event that this seat signed, if it says all that there is to say.
    pub fn event(&self) -> Option<&Event> {
        let Signed { event, snapshot } = self.signed.as_ref()?;
        let mine = &self.state.mine;
        (snapshot.name == mine.name && snapshot.tells_all_of(mine, self.state.author)).then_some(event)
    }

    pub fn last_signature(&self) -> Option<[u8; 64]> {
        self.signed.as_ref().map(|signed| signed.event.signature)
    }

    /// Whether a relay has taken all that this seat has to say, or the friend needs none of it.
    pub fn is_delivered(&self) -> bool {
        self.is_known_to_friend() || self.event().is_some_and(|event| event.created_at == self.delivered)
    }

    /// Whether the friend has read all that this seat has to say, or will find it in the invite.
    pub fn is_known_to_friend(&self) -> bool {
        let is_read = self.state.theirs.as_ref().is_some_and(|theirs| theirs.seen >= self.state.mine.revision);
        self.has_said_nothing() || (is_read && self.event().is_some())
    }

    /// Whether the invite, or a party's draw, says all that there is to say, so that no event need be spent.
    fn has_said_nothing(&self) -> bool {
        let Snapshot { revision, has_left, latest, reaction, .. } = &self.state.mine;
        let is_quiet_in_party = self.party.is_some() && latest.ending.is_none() && reaction.is_none();
        (self.is_inviting() || is_quiet_in_party) && *revision == 0 && !has_left && latest.plays() == 0
    }

    /// Starts the friend's three days, once the seat's move has left the device. `now` is in seconds.
    pub fn start_friends_time(&mut self, now: u64) {
        if self.is_delivered() {
            self.timeline.note_delivery(&self.state, now);
        }
    }

    /// Whether all that this seat has to say has been handed out as a link.
    pub fn is_linked(&self) -> bool {
        self.event().is_some() && self.linked == self.state.mine.revision
    }

    pub fn note_link(&mut self) {
        self.linked = self.state.mine.revision;
    }

    /// A relay holds an event of this seat's with this date.
    pub fn note_delivery(&mut self, created_at: u64) {
        self.delivered = self.delivered.max(created_at);
    }

    /// `now` is in seconds.
    pub fn needs_signing(&self, now: u64) -> bool {
        let is_stale = |event: &Event| needs_new_date(event.created_at, self.delivered, now);
        self.holds_seat() && !self.has_said_nothing() && self.event().is_none_or(is_stale)
    }

    /// The room must be saved before the event leaves the device.
    pub fn sign(&mut self, now: u64, entropy: Entropy) -> Option<&Event> {
        let last = self.signed.as_ref().map_or(0, |signed| signed.event.created_at);
        let created_at = next_date(last, self.delivered, now);
        let friend = match self.state.role() {
            _ if self.party.is_some() => None,
            Role::Host => self.state.mine.guest,
            Role::Guest => Some(self.keys.host),
        };
        if let Some(friend) = friend.filter(|friend| self.pair.is_none_or(|pair| pair.friend != *friend)) {
            self.pair = Some(self.keys.pair_with(friend)?);
        }
        // A new date adds nothing to a link that was handed out.
        let is_linked = self.is_linked();
        let answered = self.party.as_ref().and(self.state.theirs.as_ref());
        let receipt = answered.map(|theirs| Receipt::of(&theirs.latest, self.state.author.friend()));
        let snapshot = Snapshot { receipt, ..self.state.next_snapshot().clone() };
        if is_linked {
            self.note_link();
        }
        let event =
            self.keys.sign(self.keys.enclose(&snapshot, friend.and(self.pair), entropy)?, created_at, entropy)?;
        Some(&self.signed.insert(Signed { event, snapshot }).event)
    }

    /// Takes in an event for this room. `sent_at` is when, by this device's clock, its author was there.
    pub fn hear(&mut self, event: &Event, sent_at: u64) -> Result<Heard, Ignored> {
        if self.signed.as_ref().is_some_and(|signed| signed.event == *event) {
            return Ok(Heard::Own { overruled: false });
        }
        let (role, is_own) = (self.state.role(), event.author == self.keys.own);
        if self.party.is_some() && !is_own {
            let is_news = self.hear_in_party(event)?;
            return Ok(self.note_news(is_news, sent_at));
        }
        let is_friend = match role {
            Role::Host => self.state.mine.guest.is_none_or(|guest| guest == event.author),
            Role::Guest => event.author == self.keys.host,
        };
        if event.content.len() > Event::MAX_CONTENT {
            return Err(Ignored::Oversized);
        } else if !is_own && !is_friend && (role == Role::Host || self.signed.is_some()) {
            return Err(Ignored::Stranger);
        } else if !event.is_signed() {
            return Err(Ignored::Forged);
        }
        let (snapshot, pair) = match self.keys.open(event, self.pair)? {
            Content::Snapshot(snapshot, pair) if is_own || is_friend && self.is_for_this_seat(&snapshot) => {
                (*snapshot, pair)
            }
            // Nothing of another pair's match is taken. To a guest it shows only that the seat has gone.
            _ if role == Role::Guest => {
                self.is_claimed = true;
                return if is_friend { Ok(Heard::News) } else { Err(Ignored::Stranger) };
            }
            _ => return Err(Ignored::Stranger),
        };
        self.pair = pair.or(self.pair);
        if is_own {
            let overruled = self.state.hear_self(&snapshot, snapshot.revision > self.state.mine.revision);
            if event.version == Version::CURRENT {
                self.keep_if_latest(&Signed { event: event.clone(), snapshot });
            }
            self.state.catch_up();
            return Ok(Heard::Own { overruled });
        }
        let before = self.state.clone();
        if role == Role::Host {
            self.state.mine.guest = Some(event.author);
        }
        self.state.hear_friend(snapshot);
        Ok(self.note_news(self.state != before, sent_at))
    }

    fn note_news(&mut self, is_news: bool, sent_at: u64) -> Heard {
        if !is_news {
            return Heard::Nothing;
        }
        self.timeline.heard_at = self.timeline.heard_at.max(sent_at);
        Heard::News
    }

    fn is_for_this_seat(&self, snapshot: &Snapshot) -> bool {
        self.state.role() == Role::Host || snapshot.guest.is_none_or(|guest| guest == self.keys.own)
    }

    /// Whether the event is this seat's own.
    pub fn wrote(&self, event: &Event) -> bool {
        event.author == self.keys.own
    }

    /// A relay holds this event of the seat's own, which has been heard.
    pub fn note_held(&mut self, event: &Event) {
        // Of two events with one date, some relays keep the lower id and some the first to come.
        let hides = |own: &Event| own.created_at == event.created_at && own != event;
        let hides_ours = self.signed.as_ref().is_some_and(|signed| hides(&signed.event));
        self.note_delivery(event.created_at.saturating_add(hides_ours.into()));
    }
}
