//! A stored match: a private metadata, a space, then the record that may be shared.

use super::people::usual_id;
use super::upgrade;
use crate::contests::party::{Fixture, PartyId, PartyMatch};
use crate::contests::{Contest, CupMatch, CupScore, Rival, RungMatch};
use crate::games::{AnyDraft, AnyMemory, Family, GameKind};
use crate::local::{LocalMatch, MatchMeta, PersonId, PlayedAndHeld};
use crate::matches::fields::Fields;
use crate::matches::{Match, Player, RecordError, game_of};
use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Seat, Seeds, Turn};

const SEALED_TAGS: BySeat<char> = BySeat('a', 'b');
pub(super) const FRIEND_TAG: char = 'f';
pub(super) const RIVAL_TAG: char = 'l';

pub(super) struct Entry {
    /// Rises with every change, so that an import can tell which of two drafts is the later.
    pub revision: u32,
    /// When the match last changed, in milliseconds since 1970.
    pub changed_at: Option<u64>,
    pub seeds: Seeds,
    pub record: String,
    rest: Fields,
}

fn usual_people(players: &BySeat<Player>) -> BySeat<PersonId> {
    BySeat::from_fn(|seat| usual_id(players[seat].name.as_ref(), seat))
}

impl Entry {
    pub(super) fn text_of(local: &LocalMatch, revision: u32, time: u64) -> String {
        let MatchMeta { people, friend, contest, seeds, memory, sealed, salts, draft, practice, undone } = local.meta();
        let mut fields = Fields::default();
        fields.put_count('r', revision);
        fields.put('t', |out| out.number(time));
        fields.put('k', |out| [seeds.game, seeds.run].into_iter().for_each(|seed| out.number(seed)));
        if *people != usual_people(local.played().players()) {
            fields.put('w', |out| people.iter().for_each(|id| out.number(id.0.into())));
        }
        if let Some(seat) = friend {
            fields.put(FRIEND_TAG, |out| out.seat(*seat));
        }
        match contest {
            Some(Contest::Rung(rung)) => {
                fields.put(RIVAL_TAG, |out| out.text(rung.rival.character().slug));
                fields.put_count('n', rung.wins_to_follow);
                fields.put_count('h', rung.was_helped.into());
            }
            Some(Contest::Cup(cup)) => fields.put('c', |out| write_cup(cup, out)),
            Some(Contest::Party(PartyMatch { party, fixture })) => fields.put('g', |out| {
                out.bytes(&party.0);
                fixture.write(out);
            }),
            None => {}
        }
        for (seat, salt_tag, salt) in [(Seat::One, 'x', salts.played), (Seat::Two, 'y', salts.held)] {
            if let Some(chosen) = &sealed[seat] {
                fields.put(SEALED_TAGS[seat], |out| chosen.write(out));
            }
            if let Some(salt) = salt {
                fields.put(salt_tag, |out| out.bytes(&salt.to_be_bytes()));
            }
        }
        if let Some(draft) = draft.as_ref().and_then(AnyDraft::to_text) {
            fields.put('d', |out| out.text(&draft));
        }
        if *memory != AnyMemory::Empty && (local.turn().is_some() || local.played().can_reopen()) {
            fields.put('m', |out| memory.write(out));
        }
        fields.put_count('p', (*practice).into());
        if !undone.is_empty() {
            fields.put('u', |out| undone.iter().for_each(|step| out.bits(*step as usize, 32)));
        }
        format!("{} {}", fields.to_text(), local.played())
    }

    /// Checks versions and checksums, but replays nothing.
    pub(super) fn parse(text: &str, kind: GameKind) -> Result<Self, RecordError> {
        let (meta, record) = text.split_once(' ').unwrap_or((text, ""));
        let mut rest = Fields::parse(meta)?;
        if game_of(record)? != kind {
            return Err(RecordError::OtherGame);
        }
        // Only a link may have punctuation after it.
        if !record.ends_with(|last: char| last.is_ascii_hexdigit()) {
            return Err(RecordError::Checksum);
        }
        Ok(Self {
            revision: rest.take_count('r')?,
            changed_at: rest.take_any('t', |from| from.number())?,
            seeds: rest.take('k', |from| Some(Seeds { game: from.number()?, run: from.number()? }))?,
            record: record.to_owned(),
            rest,
        })
    }

    /// The match and its metadata, each checked against the rules.
    pub(super) fn open(mut self) -> Result<(Match, MatchMeta), RecordError> {
        let played: Match = self.record.parse()?;
        let (game, rest) = (played.game(), &mut self.rest);
        let people = rest.take_any('w', |from| Some(BySeat(from.count()?, from.count()?).map(PersonId)))?;
        let mut meta = MatchMeta::new(people.unwrap_or_else(|| usual_people(played.players())), self.seeds);
        for seat in Seat::BOTH {
            // With both sealed, the step would have been played.
            let fits = game.turn() == Turn::Both && meta.sealed[Seat::One].is_none();
            let read_sealed =
                |from: &mut Reader| game.read_move(from).filter(|chosen| fits && game.check(chosen).is_ok());
            meta.sealed[seat] = rest.take_any(SEALED_TAGS[seat], read_sealed)?;
        }
        let mut take_salt = |tag| rest.take_any(tag, |from| from.bytes().map(u128::from_be_bytes));
        meta.salts = PlayedAndHeld { played: take_salt('x')?, held: take_salt('y')? };
        let draft = rest.take_any('d', |from| from.text())?.and_then(|text| AnyDraft::parse(&text, played.options()));
        meta.draft = draft.filter(|draft: &AnyDraft| draft.suits(played.options(), played.steps().len()));
        meta.friend = rest.take_any(FRIEND_TAG, |from| from.seat())?;
        meta.contest = read_contest(rest, &played)?;
        meta.memory = rest.take_any('m', |from| AnyMemory::read(played.kind(), from))?.unwrap_or_default();
        meta.practice = rest.take_count('p')? > 0;
        let undone = rest.take_raw('u').unwrap_or_default();
        let mut from = Reader::new(&undone);
        meta.undone = std::iter::from_fn(|| from.bits(32)).map(|step| step as u32).collect();
        Ok((played, meta))
    }

    pub(super) fn local(self) -> Result<LocalMatch, RecordError> {
        let (played, mut meta) = self.open()?;
        upgrade::add_salts(&played, &mut meta);
        Ok(LocalMatch::new(played, meta))
    }

    pub(super) fn has_draft(&self) -> bool {
        self.rest.has('d')
    }
}

/// A glance at an entry, far quicker than reading it.
pub(super) fn has_tag(text: &str, tag: char) -> bool {
    text.split_once(' ').is_some_and(|(meta, _)| meta.split('.').any(|field| field.starts_with(tag)))
}

fn write_cup(cup: &CupMatch, out: &mut Writer) {
    out.number(cup.number.into());
    cup.before.write(out);
    out.seat(cup.first_side);
    out.flag(cup.is_redealt);
}

/// A match that does not fit its contest, or whose rival a later release added, opens as an ordinary one.
fn read_contest(fields: &mut Fields, played: &Match) -> Result<Option<Contest>, RecordError> {
    let (kind, people) = (played.kind(), played.players().as_ref().map(Player::is_person));
    let rival = fields.take_any(RIVAL_TAG, |from| from.text())?.and_then(|slug| Rival::from_slug(&slug));
    let cup = fields.take_any('c', |from| {
        let (number, before) = (from.count()?, CupScore::read(from)?);
        Some(CupMatch { number, before, first_side: from.seat()?, is_redealt: from.flag()? })
    })?;
    let (wins_to_follow, was_helped) = (fields.take_count('n')?, fields.take_count('h')? > 0);
    let rival = rival.filter(|rival| rival.kind() == kind && people == BySeat(true, false));
    let rung = rival.map(|rival| Contest::Rung(RungMatch { rival, wins_to_follow, was_helped }));
    // Older cups have the same games in other forms.
    let cup = cup.filter(|cup| Family::of(cup.before.next_game()) == Family::of(kind) && people.contains(&true));
    let party = fields
        .take_any('g', |from| Some(PartyMatch { party: PartyId(from.bytes()?), fixture: Fixture::read(from)? }))?;
    let party = party.filter(|_| kind.info().has_seats && people.contains(&true));
    Ok(rung.or(cup.map(Contest::Cup)).or(party.map(Contest::Party)))
}
