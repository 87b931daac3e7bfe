//! What a member with a changed app can and cannot do to a party.

use proptest::prelude::*;

use super::*;
use crate::contests::party::{Fleets, HuntPlan, Walkover};
use crate::games::rpsls::Gesture;
use crate::matches::conformance::seeded;
use crate::online::party::fuzz::open_as_party_input;
use crate::online::party::statement::Statement;
use crate::online::player_moves::{Ending, Violation, notation_of};
use crate::online::room::Content;
use crate::rules::bits::written;
use crate::rules::{Seat, Secrets};

/// The first of the two wins with it.
const WON_GAME: &str = "A1 A2 B1 B2 C1";

impl Gathering {
    /// Signs a changed entry of that phone's, and tells everyone else.
    fn forge_entry(&mut self, who: usize, change: impl FnOnce(&mut Entry)) {
        let party = &self.phones[who].party;
        let held = &party.entries[&party.keys.own].signed;
        let mut entry = held.content.clone();
        change(&mut entry);
        let event = Signed::sign(entry, &party.keys, Some(held), NOW + 99).unwrap().event;
        self.tell_others(who, &event);
    }

    fn tell_others(&mut self, who: usize, event: &Event) {
        let others = self.phones.iter_mut().enumerate().filter(|(nth, _)| *nth != who).map(|(_, phone)| phone);
        for phone in others.chain([&mut self.watcher]) {
            phone.hear(event, NOW);
            phone.settle(NOW);
        }
    }

    fn lies(&self) -> Vec<Violation> {
        self.watcher.party.lies().map(|(_, violation)| violation).collect()
    }
}

fn throw(gesture: Gesture) -> RoomAction {
    RoomAction::Play(AnyMove::OneThrow(gesture))
}

#[test]
fn the_winners_proof_settles_a_match_whose_loser_never_comes_back() {
    let (mut gathering, players @ BySeat(winner, _)) = Gathering::playing(GameKind::Vanishing);
    gathering.marks(players, "A1 A2 B1 B2");
    gathering.phones[winner].act_in_room(mark("C1"), NOW);
    gathering.send(winner);
    assert_eq!(gathering.first_result(), Some((winner, Reason::Played)));
    assert_eq!(gathering.watcher.party.played().map(|(_, played)| played.steps().len()).collect::<Vec<_>>(), [5]);
}

#[test]
fn a_loser_who_rewrites_their_own_moves_into_a_win_is_caught() {
    let (mut gathering, BySeat(liar, honest)) = Gathering::playing(GameKind::OneThrow);
    gathering.phones[honest].act_in_room(throw(Gesture::PAPER), NOW);
    gathering.send(honest);
    gathering.phones[liar].act_in_room(throw(Gesture::ROCK), NOW);
    gathering.send(liar);
    // Only the reveal reaches the liar, and the honest player's own proof is held up.
    let reveal = gathering.phones[honest].events(NOW).remove(0);
    gathering.phones[liar].hear(&reveal, NOW);
    let mut proof = Proof::of(&gathering.phones[liar].rooms[0]).unwrap();
    proof.moves.public = vec![AnyMove::OneThrow(Gesture::SCISSORS)];
    gathering.forge_entry(liar, |entry| entry.add_proof(proof));
    assert_eq!(
        (gathering.first_result(), gathering.lies()),
        (Some((honest, Reason::Caught)), vec![Violation::FalseResult])
    );
}

#[test]
fn a_result_with_a_forged_event_loses_the_match_and_one_for_others_shows_nothing() {
    let (mut gathering, players @ BySeat(liar, honest)) = Gathering::playing(GameKind::Vanishing);
    gathering.marks(players, "A1 A2");
    let mut proof = Proof::of(&gathering.phones[liar].rooms[0]).unwrap();
    let bystander = 3 - liar - honest;
    gathering.forge_entry(bystander, |entry| entry.add_proof(proof.clone()));
    assert_eq!(gathering.first_result(), None);
    proof.opponents.as_mut().unwrap().created_at += 1;
    gathering.forge_entry(liar, |entry| entry.add_proof(proof));
    assert_eq!(gathering.first_result(), Some((honest, Reason::Caught)));
}

#[test]
fn going_back_to_a_win_that_was_missed_is_caught_even_after_another_lie() {
    for lies_in_room_first in [false, true] {
        let (mut gathering, players @ BySeat(liar, honest)) = Gathering::playing(GameKind::Vanishing);
        gathering.marks(players, "A1 A2 B1 B2");
        let mut earlier = gathering.phones[liar].rooms[0].clone();
        gathering.marks(players, "C3 C1");
        earlier.act(mark("C1"), NOW, [0; 32], true).unwrap();
        if lies_in_room_first {
            gathering.tell_others(liar, &earlier.sign(NOW, &mut || [3; 32]).unwrap().clone());
        }
        gathering.forge_entry(liar, |entry| entry.add_proof(Proof::of(&earlier).unwrap()));
        gathering.send(honest);
        assert_eq!(
            (gathering.first_result(), gathering.lies()),
            (Some((honest, Reason::Caught)), vec![Violation::Rewritten])
        );
    }
}

#[test]
fn a_changed_secret_is_proved_to_the_party_by_the_two_events() {
    let (mut gathering, BySeat(liar, honest)) = Gathering::playing(GameKind::OneThrow);
    gathering.phones[liar].act_in_room(throw(Gesture::ROCK), NOW);
    gathering.send(liar);
    gathering.phones[honest].act_in_room(throw(Gesture::PAPER), NOW);
    let answer = gathering.phones[honest].events(NOW).remove(0);
    let room = &mut gathering.phones[liar].rooms[0];
    room.state.mine.secret.as_mut().unwrap().text = notation_of(&AnyMove::OneThrow(Gesture::SCISSORS));
    room.hear(&answer, NOW).unwrap();
    let changed = room.sign(NOW, &mut || [3; 32]).unwrap().clone();
    gathering.tell_others(liar, &changed);
    gathering.send(honest);
    assert_eq!(gathering.first_result(), Some((honest, Reason::Caught)));
    assert!(!gathering.phones[honest].rooms[0].may_move());
}

#[test]
fn an_illegal_move_loses_and_putting_a_match_away_resigns_it() {
    let (mut gathering, players @ BySeat(liar, honest)) = Gathering::playing(GameKind::Vanishing);
    gathering.marks(players, "A1 A2");
    gathering.phones[liar].rooms[0].state.mine.latest.public.push(AnyMove::Vanishing("A2".parse().unwrap()));
    let event = gathering.phones[liar].rooms[0].sign(NOW, &mut || [3; 32]).unwrap().clone();
    gathering.tell_others(liar, &event);
    gathering.send(honest);
    assert_eq!(gathering.first_result(), Some((honest, Reason::Caught)));

    let (mut gathering, players) = Gathering::playing(GameKind::Vanishing);
    gathering.marks(players, "A1 A2");
    let room = &mut gathering.phones[liar].rooms[0];
    assert!(
        room.act(RoomAction::PutAway, NOW, [0; 32], true).is_err()
            && room.act(RoomAction::Leave, NOW, [0; 32], true).is_err()
    );
    (room.state.mine.latest.ending, room.state.mine.latest.objection) =
        (Some(Ending::PutAway), Some(Violation::Rewritten));
    let event = room.sign(NOW, &mut || [3; 32]).unwrap().clone();
    gathering.tell_others(liar, &event);
    gathering.send(honest);
    assert_eq!(gathering.first_result(), Some((honest, Reason::Resigned)));
}

#[test]
fn nothing_undoes_a_played_result_not_its_winner_its_loser_or_the_organiser() {
    let (mut gathering, players @ BySeat(winner, loser)) = Gathering::playing(GameKind::Vanishing);
    let (fixture, blank) = (gathering.first_match(), Proof::of(&gathering.phones[winner].rooms[0]).unwrap());
    gathering.marks(players, WON_GAME);
    gathering.exchange();
    let mut resignation = blank;
    resignation.moves.ending = Some(Ending::Resigned);
    let later = Proof { fixture: Fixture { draws: 1, ..fixture }, ..resignation.clone() };
    gathering.forge_entry(winner, |entry| entry.proofs = vec![later]);
    gathering.forge_entry(winner, |entry| entry.add_proof(resignation));
    gathering.forge_entry(loser, |entry| entry.proofs.clear());
    let walkover = Walkover { round: 0, loser: fixture.seats().0 };
    gathering.phones[0].party.edit_roster(NOW, |roster| roster.walkovers.push(walkover));
    gathering.send(0);
    gathering.watcher.restart(NOW);
    assert_eq!(gathering.first_result(), Some((winner, Reason::Played)));
}

#[test]
fn a_roster_is_ignored_if_another_signed_it_or_it_changes_the_draw_or_has_another_salt() {
    let (mut gathering, _) = Gathering::playing(GameKind::X99);
    let (before, roster) = (gathering.watcher.tournament().clone(), gathering.watcher.party.roster().unwrap().clone());
    let signed = |phone: &Phone, change: fn(&mut Roster)| {
        let mut changed = roster.clone();
        changed.revision += 1;
        change(&mut changed);
        Signed::sign(changed, &phone.party.roster_keys, None, NOW + 99).unwrap().event
    };
    let by_a_guest = signed(&gathering.phones[1], |roster| roster.walkovers.push(Walkover { round: 0, loser: 0 }));
    let in_the_organisers_name = Event { author: gathering.phones[0].key(), ..by_a_guest.clone() };
    let resalted = signed(&gathering.phones[0], |roster| roster.fixed.as_mut().unwrap().salt = [1; 16]);
    let reordered = signed(&gathering.phones[0], |roster| roster.members.swap(0, 1));
    let mut newcomer = Phone::following(&gathering.watcher.party.invite, 7);
    for phone in [&mut gathering.watcher, &mut newcomer] {
        [&by_a_guest, &in_the_organisers_name, &resalted, &reordered]
            .into_iter()
            .for_each(|event| phone.hear(event, NOW));
        phone.settle(NOW);
    }
    assert_eq!((gathering.watcher.tournament(), newcomer.party.is_fixed()), (&before, false));
}

#[test]
fn a_move_in_anothers_match_is_ignored_by_its_players_and_its_watchers() {
    let (mut gathering, BySeat(one, two)) = Gathering::playing(GameKind::Vanishing);
    gathering.phones[one].act_in_room(mark("B2"), NOW);
    let real = gathering.phones[one].events(NOW).remove(0);
    let (fixture, intruder) = (gathering.first_match(), &gathering.phones[3 - one - two].party);
    let named = [written(|out| fixture.write(out)).as_bytes(), &real.author, &gathering.phones[two].key()].concat();
    let keys = intruder.keys.in_room(intruder.invite.secret_for("match", &named), real.author);
    let Ok(Content::Snapshot(snapshot, _)) = keys.open(&real, None) else { panic!("members can read the room") };
    let own = keys.sign(keys.enclose(&snapshot, None, &mut || [1; 32]).unwrap(), NOW, &mut || [1; 32]).unwrap();
    let mut spectator = gathering.watcher.party.spectator(fixture).unwrap();
    for event in [own.clone(), Event { signature: own.signature, ..real.clone() }, real] {
        assert_eq!((spectator.online().steps(), gathering.phones[two].rooms[0].state.current_match().steps()), (0, 0));
        spectator.hear(&event);
        gathering.phones[two].hear(&event, NOW);
    }
    assert_eq!(spectator.online().steps(), 1);
}

#[test]
fn a_watcher_can_read_no_secret_until_both_are_fixed_and_no_fleet_until_the_end() {
    for kind in [GameKind::Rpsls, GameKind::X99, GameKind::Build, GameKind::Salvo] {
        let (mut gathering, players) = Gathering::playing(kind);
        let venue = gathering.watcher.party.spectator(gathering.first_match()).unwrap();
        let (mut spectator, start) = (gathering.watcher.party.spectator(venue.fixture()).unwrap(), venue.online());
        assert!(gathering.phones[players.0].move_at_random(NOW));
        let sealed = gathering.phones[players.0].events(NOW).remove(0);
        let party = &gathering.watcher.party;
        let room = match_room::MatchRoom::new(venue.fixture(), &party.invite, party.members(), &party.keys).unwrap();
        let moves = room.open(&sealed, Seat::One).unwrap().latest;
        assert!(moves.sealed.is_some() && moves.public.is_empty() && moves.opened.is_none(), "{kind:?}");
        spectator.hear(&sealed);
        assert_eq!(spectator.online().played.game().board(Secrets::All), start.played.game().board(Secrets::All));

        while kind == GameKind::Salvo && gathering.first_result().is_none() {
            for (seat, who) in Seat::BOTH.into_iter().zip(players) {
                gathering.send(who);
                let event = gathering.phones[who].events(NOW).remove(0);
                let is_over =
                    gathering.phones[who].rooms[0].state.current_match().phase != crate::online::MatchPhase::Playing;
                assert!(is_over || room.open(&event, seat).is_none_or(|it| it.latest.opened.is_none()));
                gathering.phones[who].move_at_random(NOW);
            }
        }
    }
}

#[test]
fn a_members_dealt_fleet_differs_from_match_to_match() {
    let (gathering, players) = Gathering::playing(GameKind::Salvo);
    let (party, fixture) = (&gathering.phones[players.0].party, gathering.first_match());
    let [first, second] = [0, 1].map(|draws| party.sit(Fixture { draws, ..fixture }, NOW).unwrap().dice());
    assert_ne!(first, second);
}

#[test]
fn an_oversized_entry_is_neither_signed_nor_read() {
    let (mut gathering, BySeat(who, _)) = Gathering::playing(GameKind::X99);
    let (before, keys) = (gathering.phones[who].events(NOW).pop().unwrap(), gathering.phones[who].party.keys.clone());
    let mut proof = Proof::of(&gathering.phones[who].rooms[0]).unwrap();
    proof.opponents = Some(Event { content: vec![0; Event::MAX_CONTENT], ..before.clone() });
    gathering.phones[who].party.edit_entry(NOW, |entry| entry.add_proof(proof));
    assert_eq!(gathering.phones[who].events(NOW).pop(), Some(before));
    let long = keys.sign(vec![0; Event::MAX_CONTENT + 1], NOW, &mut || [0; 32]).unwrap();
    assert_eq!(Signed::<Entry>::open(&long, &keys, NOW).err(), Some(crate::online::Ignored::Oversized));
}

#[test]
fn an_impossible_hunt_is_not_counted_and_a_finished_one_cannot_be_bettered() {
    let mut gathering = Gathering::in_lobby(Plan::Hunt(HuntPlan { fleets: Fleets::One, starts_at: NOW }), 3);
    let ships: Vec<_> =
        gathering.watcher.party.fleets()[0].ships().iter().flat_map(|ship| ship.cells().iter()).collect();
    let miss = (0..100).filter_map(crate::rules::Coord::from_index).find(|cell| !ships.contains(cell)).unwrap();
    for cell in [miss].iter().chain(&ships) {
        gathering.phones[1].party.fire(0, *cell, NOW).unwrap();
    }
    gathering.exchange();
    assert!(gathering.phones[1].party.fire(0, miss, NOW).is_err());
    gathering.forge_entry(1, |entry| entry.hunts[0].shots = ships.clone());
    gathering.forge_entry(2, |entry| entry.add_hunt(0, &Hunt { shots: ships[..5].to_vec(), last_shot_at: NOW }));
    let table = gathering.watcher.party.hunt_table(NOW).unwrap();
    assert_eq!(
        [1, 2].map(|member| table.result(member, 0).unwrap()),
        [HuntResult::Sunk { shots: 21, at: NOW }, HuntResult::Impossible]
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_damage_to_a_link_a_roster_or_an_entry_panics(which in 0..3usize, place: usize, letter in "[A-Za-z0-9_-]") {
        static TEXTS: std::sync::LazyLock<[String; 3]> = std::sync::LazyLock::new(|| {
            let (mut gathering, players) = Gathering::playing(GameKind::Vanishing);
            gathering.marks(players, WON_GAME);
            let party = &gathering.phones[players.0].party;
            let (roster, entry) = (party.roster().unwrap(), party.own_entry().unwrap());
            [party.invite.to_link(), written(|out| roster.write(out)), written(|out| entry.write(out))]
        });
        let mut text = TEXTS[which].clone();
        let place = place % text.len();
        text.replace_range(place..=place, &letter);
        open_as_party_input(text.as_bytes());
    }
}
