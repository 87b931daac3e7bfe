//! What an entry of a backup changes on this device.

use std::cmp::Ordering;

use super::copies::MatchCopy;
use crate::contests::party::PartyId;
use crate::contests::{Day, Track};
use crate::games::GameKind;
use crate::matches::RecordError;
use crate::online::party::Party;
use crate::online::{Event, Room, RoomId};
use crate::rules::Seat;
use crate::storage::daily::parse_attempt;
use crate::storage::entry::Entry;
use crate::storage::key::Key;
use crate::storage::local_parties::parse_local_party;
use crate::storage::people::People;
use crate::storage::settings::Settings;
use crate::storage::{MatchId, Setup, Storage};

/// Something that differs between a backup and the device, where the device's stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// The device's copy has gone further.
    Match,
    /// The day was played differently here, and there is one attempt.
    Daily,
    /// A form or fleet is in hand here.
    AnyDraft,
    /// This release cannot read the device's entry, which a newer one wrote.
    Newer,
    // Each of the rest is a setting that was changed on the device.
    Name,
    Token,
    Theme,
    Preference,
    Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gain {
    Match,
    /// A match that had gone further in the backup.
    LaterCopy,
    /// A match that was played on differently in each.
    Twin,
    Daily,
    Room,
    Party,
    /// It is counted with its party.
    PartyEvent,
    Other,
}

#[derive(Default)]
pub(super) struct Change {
    pub write: Option<(Gain, String, String)>,
    /// Older copies of a match that the backup's makes needless.
    pub outdated: Vec<MatchId>,
    pub conflicts: Vec<Conflict>,
}

impl Change {
    fn writing(gain: Gain, key: Key, text: &str) -> Self {
        Self { write: Some((gain, key.to_string(), text.to_owned())), ..Self::default() }
    }

    fn keeping(conflicts: Conflict) -> Self {
        Self { conflicts: vec![conflicts], ..Self::default() }
    }

    /// Takes the backup's value unless the device's was changed from the default.
    fn fill<T: PartialEq>(&mut self, conflicts: Conflict, own: &mut T, default: T, backup: T) {
        if *own == default {
            *own = backup;
        } else if *own != backup && backup != default {
            self.conflicts.push(conflicts);
        }
    }
}

impl Storage {
    /// `ids` are the device's matches, latest first.
    pub(super) fn merged(&self, key: Key, backup: &str, ids: &[MatchId]) -> Option<Change> {
        let own = self.get(&key.to_string());
        let own = match own.as_deref().map(|own| (own, key.check_lightly(own))) {
            Some((own, _)) if own == backup && !matches!(key, Key::Match(_)) => return None,
            Some((_, Err(RecordError::Newer))) => return Some(Change::keeping(Conflict::Newer)),
            Some((own, Ok(()))) => Some(own),
            _ => None,
        };
        let (mut change, text) = match (key, own) {
            (Key::Match(id), _) => return self.merged_match(id, backup, ids),
            (Key::Daily(day), _) => return merged_daily(day, own, backup),
            (Key::Room(id), _) => return merged_room(id, own, backup),
            (Key::Party(_), _) => return merged_party(key, own, backup),
            (Key::PartyEvent(..), _) => return merged_party_event(key, own, backup),
            (Key::LocalParty(id), _) => return merged_local_party(id, own, backup),
            (_, None) | (Key::Cup | Key::Current(_, Track::Cup), _) => {
                return Some(Change::writing(Gain::Other, key, backup));
            }
            (Key::Watched(_) | Key::Form(_), _) => return None,
            (Key::Language, _) => return Some(Change::keeping(Conflict::Preference)),
            (Key::Current(kind, track), Some(own)) => return merged_current(kind, track, own, backup),
            (Key::Setup(kind), Some(own)) => {
                merged_setup(kind, Setup::parse(own, kind).ok()?, Setup::parse(backup, kind).ok()?)
            }
            (Key::Settings, Some(own)) => merged_settings(Settings::parse(own).ok()?, Settings::parse(backup).ok()?),
            (Key::People, Some(own)) => {
                let mut people = People::parse(own).ok()?;
                let differs = people.merge(&People::parse(backup).ok()?);
                (if differs { Change::keeping(Conflict::Name) } else { Change::default() }, people.to_text())
            }
        };
        change.write = (own != Some(&text)).then(|| (Gain::Other, key.to_string(), text));
        Some(change)
    }

    /// Copies of one match share the time and the game of their ids, and differ in its suffix.
    fn merged_match(&self, id: MatchId, backup: &str, ids: &[MatchId]) -> Option<Change> {
        let same_time =
            ids[ids.partition_point(|other| other.time > id.time)..].iter().take_while(|other| other.time == id.time);
        let copies = same_time.filter(|other| other.kind == id.kind && **other != id).chain([&id]);
        let (mut change, mut differs, mut is_held) = (Change::default(), false, false);
        for copy in copies {
            let Some(text) = self.get(&Key::Match(*copy).to_string()) else { continue };
            if text == backup {
                is_held = true;
                continue;
            }
            let Some(own) = MatchCopy::of(&text, id.kind) else { continue };
            match own.compare(&MatchCopy::of(backup, id.kind)?) {
                Some(Ordering::Less) if change.outdated.contains(copy) => {}
                Some(Ordering::Less) => change.outdated.push(*copy),
                Some(_) if text.split(' ').nth(1) == backup.split(' ').nth(1) => is_held = true,
                Some(_) => return Some(Change::keeping(Conflict::Match)),
                None => differs = true,
            }
        }
        if is_held {
            return Some(change);
        } else if let Some(replaced) = change.outdated.pop() {
            return Some(Change {
                outdated: change.outdated,
                ..Change::writing(Gain::LaterCopy, Key::Match(replaced), backup)
            });
        }
        let mut keys = (0..=u16::MAX).map(|step| Key::Match(MatchId { suffix: id.suffix.wrapping_add(step), ..id }));
        let free = keys.find(|key| !differs || self.get(&key.to_string()).is_none())?;
        Some(Change::writing(if differs { Gain::Twin } else { Gain::Match }, free, backup))
    }
}

/// Merely opening a game deals a match, which the backup's may replace. A ladder follows the later match.
fn merged_current(kind: GameKind, track: Track, own: &str, backup: &str) -> Option<Change> {
    let has_draft = |text| Entry::parse(text, kind).is_ok_and(|entry| entry.has_draft());
    let record = |text| Entry::parse(text, kind).ok().map(|entry| entry.record);
    let is_replaced = match (MatchId::parse(own), MatchId::parse(backup)) {
        (Some(own), Some(backup)) if track != Track::Free => backup.time > own.time,
        (None, _) if !has_draft(own) => has_draft(backup) || record(own) != record(backup),
        _ => return has_draft(backup).then(|| Change::keeping(Conflict::AnyDraft)),
    };
    is_replaced.then(|| Change::writing(Gain::Other, Key::Current(kind, track), backup))
}

/// A room that is new here may be out of date, and is marked so. One that is here already only learns from the backup.
fn merged_room(id: RoomId, own: Option<&str>, backup: &str) -> Option<Change> {
    let mut restored = Room::parse(backup).ok()?;
    let Some(mut room) = own.and_then(|own| Room::parse(own).ok()) else {
        restored.is_restored = true;
        return Some(Change::writing(Gain::Room, Key::Room(id), &restored.to_text()));
    };
    room.restore(&restored);
    let text = room.to_text();
    (own != Some(&text)).then(|| Change::writing(Gain::Room, Key::Room(id), &text))
}

/// Where the two have different keys, the device's stays unless it has no part in the party and the backup's has.
fn merged_party(key: Key, own: Option<&str>, backup: &str) -> Option<Change> {
    let restored = Party::parse(backup).ok()?;
    let text = match own.and_then(|own| Party::parse(own).ok()) {
        Some(mut party) if party.has_same_key(&restored) => {
            party.merge(&restored);
            party.to_text()
        }
        Some(party) if party.has_part() || !restored.has_part() => return None,
        _ => backup.to_owned(),
    };
    (own != Some(&text)).then(|| Change::writing(Gain::Party, key, &text))
}

fn merged_party_event(key: Key, own: Option<&str>, backup: &str) -> Option<Change> {
    let date = |text| Event::from_link(text).ok().map(|event| event.created_at);
    (date(backup) > own.and_then(date)).then(|| Change::writing(Gain::PartyEvent, key, backup))
}

fn merged_local_party(id: PartyId, own: Option<&str>, backup: &str) -> Option<Change> {
    let progress = |text| parse_local_party(id, text).ok().map(|party| party.progress());
    (progress(backup) > own.and_then(progress)).then(|| Change::writing(Gain::Party, Key::LocalParty(id), backup))
}

fn merged_daily(day: Day, own: Option<&str>, backup: &str) -> Option<Change> {
    let (theirs, own) = (parse_attempt(day, backup).ok()?, own.and_then(|own| parse_attempt(day, own).ok()));
    let gain = if theirs.waters.shots().is_empty() { Gain::Other } else { Gain::Daily };
    match own {
        Some(own) if own.waters.shots().starts_with(theirs.waters.shots()) => None,
        Some(own)
            if !theirs.waters.shots().starts_with(own.waters.shots())
                && (own.is_finished() || !theirs.is_finished()) =>
        {
            Some(Change::keeping(Conflict::Daily))
        }
        _ => Some(Change::writing(gain, Key::Daily(day), backup)),
    }
}

fn merged_setup(kind: GameKind, mut own: Setup, backup: Setup) -> (Change, String) {
    let (mut change, default) = (Change::default(), Setup::default_of(kind));
    change.fill(Conflict::Options, &mut own.options, default.options, backup.options);
    change.fill(Conflict::Options, &mut own.mode, default.mode, backup.mode);
    for seat in Seat::BOTH {
        change.fill(Conflict::Options, &mut own.levels[seat], default.levels[seat], backup.levels[seat]);
    }
    (change, own.to_text())
}

fn merged_settings(mut own: Settings, backup: Settings) -> (Change, String) {
    let (mut change, default) = (Change::default(), Settings::default());
    for (seat, (default, backup)) in Seat::BOTH.into_iter().zip(default.players.into_iter().zip(backup.players)) {
        let own = &mut own.players[seat];
        change.fill(Conflict::Name, &mut own.name, default.name, backup.name);
        change.fill(Conflict::Token, &mut own.token, default.token, backup.token);
    }
    change.fill(Conflict::Theme, &mut own.theme, default.theme, backup.theme);
    change.fill(Conflict::Preference, &mut own.speed, default.speed, backup.speed);
    change.fill(Conflict::Preference, &mut own.sound, default.sound, backup.sound);
    change.fill(Conflict::Preference, &mut own.countdown, default.countdown, backup.countdown);
    change.fill(Conflict::Preference, &mut own.letter_keys, default.letter_keys, backup.letter_keys);
    change.fill(Conflict::Preference, &mut own.memory_off, default.memory_off, backup.memory_off);
    own.forgot_at = own.forgot_at.max(backup.forgot_at);
    (change, own.to_text())
}
