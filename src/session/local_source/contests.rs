//! Dealing the matches of the ladder, the cup and a party on this phone.

use super::matches::deal;
use crate::contests::party::PartyMatch;
use crate::contests::{Contest, CupMatch, CupScore, Rival, RungMatch, Track};

use crate::games::{AnyOptions, GameKind};
use crate::local::{LocalMatch, MatchMeta, Mode, Occupant};
use crate::matches::{Match, Player, Token};
use crate::rules::{BySeat, Level, Seat, Seeds};
use crate::session::Moment;
use crate::storage::cup::Cup;
use crate::storage::{Bookmark, Place, SavedMatch, Setup, Storage};

/// The rival is above the player's next rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locked;

/// Makes a match against this rival its game's current one on the ladder, unless one is waiting there.
pub fn enter_rung(rival: Rival, storage: &Storage, now: Moment) -> Result<(), Locked> {
    let person = storage.people().seated(Seat::One).id;
    if !storage.ladder_of(person).is_open(rival) {
        return Err(Locked);
    }
    let (character, player) = (rival.character(), Occupant::Person(person));
    let is_theirs = |local: &LocalMatch| local.meta().rival() == Some(rival) && local.occupants()[Seat::One] == player;
    let last = storage.load(rival.kind(), Place::Current(Track::Ladder)).map(|saved| saved.local).filter(is_theirs);
    if last.as_ref().is_none_or(|last| last.turn().is_none()) {
        let rung =
            last.and_then(|last| Some(last.meta().rung()?.after(last.played()))).unwrap_or(RungMatch::first(rival));
        first_match(character.options, Some(character.level), Contest::Rung(rung), storage, now);
    }
    Ok(())
}

/// Against a level, or with `None` between two people. Gives the first game.
pub fn begin_cup(level: Option<Level>, storage: &Storage, now: Moment) -> GameKind {
    let number = storage.cup().map_or(1, |cup| cup.latest.number.saturating_add(1));
    let score = CupScore::default();
    first_match(score.next_options(), level, Contest::Cup(CupMatch { number, ..CupMatch::default() }), storage, now);
    score.next_game()
}

/// Deals the cup's next match, unless one is under way. Gives its game, or `None` once the cup is won.
pub fn go_on_with_cup(storage: &Storage, now: Moment) -> Option<GameKind> {
    let cup @ Cup { local, latest, .. } = &storage.cup()?;
    let before = Some(cup.score()).filter(|score| score.winner().is_none())?;
    let kind = before.next_game();
    if local.turn().is_none() {
        let played = Match::new(&before.next_options(), latest.swapping(local.played().players().clone()));
        let next = CupMatch { number: latest.number, before, ..CupMatch::default() };
        let seeds = Seeds { game: now.seed, ..local.meta().seeds };
        let people = latest.swapping(local.meta().people);
        let meta = MatchMeta { contest: Some(Contest::Cup(next)), ..MatchMeta::new(people, seeds) };
        put_up(LocalMatch::new(played, meta), storage, now);
    }
    Some(kind)
}

/// Where a party's match is to be played: where it was left, or else freshly dealt.
pub fn enter_party_match(place: PartyMatch, storage: &Storage, now: Moment) -> Option<(GameKind, Place)> {
    let party = storage.local_party(place.party)?;
    let (options, seeds) = (party.plan.games()?.options(place.fixture.pairing.round), party.seeds(place.fixture));
    let (kind, current) = (options.kind(), Place::Current(Track::Party));
    // Another party's match may have become the current one since. An id ends in a part of its match's seed.
    let begun = storage.match_ids().into_iter().filter(|id| id.kind == kind && id.suffix == seeds.game as u16);
    let mut saved = begun.map(Place::History).chain([current]).filter_map(|at| storage.load(kind, at));
    if let Some(saved) = saved.find(|saved| saved.local.meta().party() == Some(place)) {
        // An import can bring the end of a match without its party's note of it.
        storage.record_party_match(place, saved.local.played(), now.time);
        return Some((kind, saved.place()));
    }
    let BySeat(one, two) = party.seats(place.fixture);
    let members = BySeat(party.members.get(one)?, party.members.get(two)?);
    let players = BySeat::from_fn(|seat| Player { token: Token::ALL[seat.index()], ..members[seat].player.clone() });
    let meta = MatchMeta { contest: Some(Contest::Party(place)), ..MatchMeta::new(members.map(|it| it.person), seeds) };
    put_up(LocalMatch::new(Match::new(&options, players), meta), storage, now);
    Some((kind, current))
}

fn first_match(options: AnyOptions, level: Option<Level>, contest: Contest, storage: &Storage, now: Moment) {
    let mode = if level.is_some() { Mode::Computer } else { Mode::TwoPlayers };
    let setup = Setup { options, mode, levels: BySeat::from_fn(|_| level.unwrap_or_default()) };
    put_up(deal(&setup, Some(contest), &storage.settings(), &storage.people(), now.seeds()), storage, now);
}

/// Saves a new match as its game's current one, on its contest's track.
fn put_up(local: LocalMatch, storage: &Storage, now: Moment) {
    let (cup, kind) = (local.meta().cup_id(), local.kind());
    // Its seed is new, so no other tab can be ahead in it.
    let _ = storage.save(SavedMatch { local, bookmark: Bookmark::default() }.save(now.time, false));
    if let Some(cup) = cup {
        storage.make_cup_current(cup, kind);
    }
}
