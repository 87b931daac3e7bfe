//! Parties with real keys and storage: over a relay in memory as days pass, and on one phone.

use super::network::{DAY, Network, SECOND};
use super::*;
use crate::contests::Attempt;
use crate::contests::party::{
    Fleets, Games, HuntPlan, HuntResult, NextUp, PartyId, PartyMatch, Plan, Reason, Slot, Walkover,
};
use crate::local::Occupant;
use crate::online::RoomAction;
use crate::online::party::{Attendance, PartyAction};
use crate::online::tests::{NOW, any_action};
use crate::session::party::{PartyStage, PartyView, again, begin_local_party, give_walkover, record_of};
use crate::storage::history::Scope;

const NAMES: [&str; 8] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

struct Gathering {
    network: Network,
    id: PartyId,
    dice: Dice,
}

impl Gathering {
    /// The first phone is the organiser's. Each has the party on screen.
    fn in_lobby(plan: Plan, members: usize) -> Self {
        let mut network = Network::of(1);
        let id = network.phones[0].rooms.organise(plan, None);
        let mut gathering = Self { network, id, dice: Dice::new(1) };
        for (who, name) in NAMES.into_iter().enumerate().take(members) {
            if who > 0 {
                gathering.add_watcher();
            }
            gathering.network.phones[who].rooms.join_party(id, Name::preset(name));
        }
        gathering.network.phones[0].rooms.show_party(id);
        gathering.network.wait(SECOND);
        gathering
    }

    fn started(plan: Plan, members: usize) -> Self {
        let mut gathering = Self::in_lobby(plan, members);
        gathering.network.phones[0].rooms.act_in_party(gathering.id, PartyAction::Start);
        gathering.network.wait(SECOND);
        gathering
    }

    fn add_watcher(&mut self) -> usize {
        let (invite, who) =
            (self.network.phones[0].rooms.party(self.id).unwrap().invite.clone(), self.network.add_phone());
        self.network.phones[who].rooms.follow(&invite);
        self.network.phones[who].rooms.show_party(self.id);
        who
    }

    fn view(&self, who: usize) -> PartyView {
        PartyView::of(&self.network.phones[who].rooms, self.id).unwrap()
    }

    /// Opens the player's match, and tells whether there was a move to make in it.
    fn play(&mut self, who: usize) -> bool {
        let Some(id) = self.view(who).remote.unwrap().room else { return false };
        let rooms = &mut self.network.phones[who].rooms;
        rooms.show(id);
        any_action(&rooms.get(id).unwrap().room.state, &mut self.dice)
            .is_some_and(|action| rooms.act(id, action).is_ok())
    }

    fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..2_000 {
            if is_done(self) {
                return;
            }
            (0..self.network.phones.len()).for_each(|who| _ = self.play(who));
            self.network.wait(2 * SECOND);
        }
        panic!("the party stands still");
    }

    fn has_one_champion(&self) -> bool {
        let first = self.view(0);
        first.champion().is_some() && (1..self.network.phones.len()).all(|who| self.view(who).stage == first.stage)
    }

    fn results(&self, who: usize) -> Vec<Reason> {
        self.view(who)
            .tournament()
            .unwrap()
            .slots()
            .filter_map(Slot::decision)
            .map(|decision| decision.reason)
            .collect()
    }
}

fn knockout(kind: GameKind) -> Plan {
    Plan::Knockout(Games::One(kind))
}

#[test]
fn a_party_of_each_game_ends_with_one_champion_and_its_matches_in_history_under_their_names() {
    for games in Games::ALL {
        let mut gathering = Gathering::started(Plan::Knockout(games), 5);
        gathering.play_until(Gathering::has_one_champion);
        gathering.network.wait(15 * SECOND);
        let view = gathering.view(0);
        assert_eq!(gathering.results(0), [Reason::Played; 4], "{games:?}");
        let last = view.tournament().unwrap().slots().last().and_then(Slot::decision).unwrap().fixture;
        let record = record_of(&gathering.network.phones[0].rooms, gathering.id, last).unwrap();
        assert_eq!(
            gathering.network.phones.iter().filter(|phone| phone.records().contains(&record)).count(),
            2,
            "{games:?}"
        );
    }
}

#[test]
fn a_league_of_eight_in_the_longest_game_fits_its_proofs_in_each_entry() {
    let mut gathering = Gathering::started(Plan::League(Games::One(GameKind::Salvo)), 8);
    gathering.play_until(Gathering::has_one_champion);
    gathering.network.wait(15 * SECOND);
    let longest =
        gathering.network.relay.events.values().map(|event| event["content"].as_str().unwrap().len() * 3 / 4).max();
    assert!(longest.is_some_and(|bytes| (3_000..=5_600).contains(&bytes)), "{longest:?}");
}

#[test]
fn a_party_whose_members_are_never_online_together_finishes() {
    let mut gathering = Gathering::started(Plan::League(Games::One(GameKind::X99)), 4);
    for who in (0..4).cycle().take(200) {
        gathering.network.skip(DAY / 8);
        gathering.network.absent = (0..4).filter(|other| *other != who).collect();
        gathering.network.phones[who].rooms.show_party(gathering.id);
        gathering.network.wait(2 * SECOND);
        while gathering.play(who) {
            gathering.network.wait(2 * SECOND);
        }
    }
    gathering.network.absent.clear();
    gathering.network.phones.iter_mut().for_each(|phone| phone.rooms.show_party(gathering.id));
    gathering.network.wait(SECOND);
    assert!(gathering.has_one_champion());
}

#[test]
fn one_visitor_puts_back_all_that_a_relay_has_forgotten_and_a_relay_that_has_it_is_sent_no_copy() {
    let mut gathering = Gathering::started(knockout(GameKind::OneThrow), 8);
    gathering.play_until(Gathering::has_one_champion);
    gathering.network.wait(120 * SECOND);
    let before = gathering.network.relay.offered.len();
    gathering.network.skip(DAY);
    gathering.network.wait(120 * SECOND);
    assert_eq!(gathering.network.relay.offered.len(), before);

    gathering.network.relay.events.clear();
    gathering.network.skip(DAY);
    gathering.network.absent = (0..7).collect();
    gathering.network.phones[7].rooms.show_party(gathering.id);
    gathering.network.wait(120 * SECOND);
    let watcher = gathering.add_watcher();
    gathering.network.wait(SECOND);
    assert_eq!(gathering.view(watcher).stage, gathering.view(7).stage);
}

#[test]
fn a_result_arrives_within_45_seconds_over_a_dead_socket_and_waiting_fetches_nothing_again() {
    let mut gathering = Gathering::started(knockout(GameKind::Vanishing), 3);
    let watcher = gathering.add_watcher();
    gathering.network.wait(15 * SECOND);
    let before = gathering.network.events_heard[watcher];
    gathering.network.wait(600 * SECOND);
    assert_eq!(gathering.network.events_heard[watcher], before);

    gathering.network.kill_socket(watcher);
    let (who, room) = (0..3).find_map(|who| Some((who, gathering.view(who).remote?.room?))).unwrap();
    gathering.network.phones[who].rooms.act(room, RoomAction::Resign).unwrap();
    gathering.network.wait(45 * SECOND);
    assert_eq!(gathering.results(watcher), [Reason::Resigned]);
}

#[test]
fn a_walkover_and_a_leaver_end_their_matches_and_the_rest_play_on() {
    let mut gathering = Gathering::started(knockout(GameKind::Vanishing), 4);
    let ready: Vec<_> = gathering.view(0).tournament().unwrap().ready().collect();
    let phone_of = |member| (0..4).find(|who| gathering.view(*who).own() == Some(member)).unwrap();
    let [absent, leaver] = [0, 1].map(|nth| phone_of(ready[nth].seats().0));
    let room = gathering.view(absent).remote.unwrap().room.unwrap();
    give_walkover(
        &mut gathering.network.phones[0].rooms,
        gathering.id,
        Walkover { round: 0, loser: ready[0].seats().0 },
    );
    gathering.network.phones[leaver].rooms.act_in_party(gathering.id, PartyAction::Leave);
    gathering.network.wait(SECOND);
    assert!(!gathering.network.phones[absent].rooms.get(room).unwrap().room.may_move());
    gathering.play_until(Gathering::has_one_champion);
    assert_eq!(gathering.results(0), [Reason::Walkover, Reason::Left, Reason::Played]);
}

#[test]
fn a_backup_from_earlier_in_the_party_catches_up_and_plays_on() {
    let mut gathering = Gathering::started(Plan::League(Games::One(GameKind::Rpsls)), 3);
    let backups: Vec<_> = gathering.network.phones.iter().map(|phone| phone.backup()).collect();
    gathering.play_until(|gathering| gathering.results(0).len() == 1);
    (0..3).for_each(|who| _ = gathering.play(who));
    gathering.network.wait(SECOND);
    for (who, backup) in backups.iter().enumerate() {
        gathering.network.phones[who].device.tab().erase();
        gathering.network.restart(who);
        gathering.network.phones[who].import(backup);
        gathering.network.phones[who].rooms.show_party(gathering.id);
        gathering.network.wait(5 * SECOND);
    }
    gathering.play_until(Gathering::has_one_champion);
    assert!(gathering.results(0).iter().all(|reason| *reason == Reason::Played));
}

#[test]
fn a_player_restored_to_before_their_match_gets_their_moves_back_from_the_opponent() {
    let mut gathering = Gathering::started(knockout(GameKind::Ultimate), 3);
    let (who, room) = (0..3).find_map(|who| Some((who, gathering.view(who).remote?.room?))).unwrap();
    let (backup, steps) = (gathering.network.phones[who].backup(), |it: &Gathering| {
        it.network.phones[who].rooms.get(room).unwrap().room.state.current_match().steps()
    });
    gathering.play_until(|gathering| steps(gathering) >= 6);
    let before = steps(&gathering);
    gathering.network.phones[who].device.tab().erase();
    gathering.network.relay.events.clear();
    gathering.network.skip(DAY);
    gathering.network.wait(120 * SECOND);
    gathering.network.phones[who].import(&backup);
    gathering.network.wait(30 * SECOND);
    assert_eq!(steps(&gathering), before);
}

#[test]
fn an_organiser_restored_to_the_lobby_of_a_forgotten_party_starts_it_again_with_the_same_draw() {
    let mut gathering = Gathering::in_lobby(knockout(GameKind::Ultimate), 4);
    let backup = gathering.network.phones[0].backup();
    gathering.network.phones[0].rooms.act_in_party(gathering.id, PartyAction::Start);
    gathering.network.wait(SECOND);
    gathering.network.phones[0].device.tab().erase();
    gathering.network.relay.events.clear();
    gathering.network.skip(DAY);
    gathering.network.absent = vec![1, 2, 3];
    gathering.network.phones[0].import(&backup);
    gathering.network.wait(SECOND);
    gathering.network.phones[0].rooms.act_in_party(gathering.id, PartyAction::Start);
    gathering.network.wait(SECOND);
    give_walkover(&mut gathering.network.phones[0].rooms, gathering.id, Walkover { round: 0, loser: 0 });
    gathering.network.absent.clear();
    gathering.network.wait(30 * SECOND);
    assert_eq!(gathering.results(3), [Reason::Walkover]);
}

#[test]
fn a_tab_that_hears_of_anothers_write_writes_nothing_back() {
    let mut network = Network::of(1);
    let mut idle = network.phones[0].another_tab();
    let id = network.phones[0].rooms.organise(knockout(GameKind::X99), None);
    network.phones[0].rooms.join_party(id, Name::preset("Ann"));
    idle.rooms.hear_of_party_write(&format!("party:{id}"));
    network.wait(SECOND);
    let stored = idle.device.contents();
    idle.rooms.hear_of_party_write(&format!("party:{id}"));
    assert_eq!(idle.device.contents(), stored);
}

#[test]
fn a_week_after_the_end_no_relay_is_contacted_and_the_rooms_are_gone_but_the_standings_open() {
    let mut gathering = Gathering::started(knockout(GameKind::OneThrow), 3);
    gathering.play_until(Gathering::has_one_champion);
    let before = gathering.view(0).stage;
    gathering.network.skip(7 * DAY);
    gathering.network.wait(SECOND);
    assert_eq!(
        (&gathering.network.traffic[..], gathering.network.phones[0].device.tab().room_ids()),
        (&[0; 3][..], vec![])
    );
    gathering.network.phones[0].rooms.show_party(gathering.id);
    gathering.network.wait(SECOND);
    assert_eq!(gathering.view(0).stage, before);
}

#[test]
fn again_leads_the_same_people_to_one_new_party() {
    let plan = knockout(GameKind::OneThrow);
    let mut gathering = Gathering::started(plan, 3);
    gathering.play_until(Gathering::has_one_champion);
    assert_eq!(again(&mut gathering.network.phones[1].rooms, gathering.id, plan), None);
    let next = [0, 1, 2, 0].map(|who| {
        let next = again(&mut gathering.network.phones[who].rooms, gathering.id, plan).unwrap();
        gathering.network.wait(2 * SECOND);
        next
    });
    assert!(next[0] != gathering.id && next == [next[0]; 4]);
    gathering.id = next[0];
    assert_eq!(
        gathering.view(0).members.iter().map(|it| it.name.as_ref().unwrap().as_str()).collect::<Vec<_>>(),
        NAMES[..3]
    );
}

fn perfect_daily() -> Attempt {
    let (mut attempt, fleet) = (Attempt::new(TODAY), TODAY.fleet());
    fleet.ships().iter().flat_map(|ship| ship.cells().iter()).for_each(|cell| attempt.fire(cell, TODAY, 0).unwrap());
    attempt
}

#[test]
fn a_challenge_holds_the_dailys_result_and_hides_it_from_whoever_has_not_finished() {
    let mut network = Network::of(1);
    network.phones[0].device.tab().save_attempt(&perfect_daily());
    let id =
        network.phones[0].rooms.organise(Plan::Hunt(HuntPlan { fleets: Fleets::Daily(TODAY), starts_at: NOW }), None);
    network.phones[0].rooms.join_party(id, Name::preset("Ann"));
    let mut gathering = Gathering { network, id, dice: Dice::new(1) };
    let friend = gathering.add_watcher();
    gathering.network.wait(2 * SECOND);
    gathering.network.phones[friend].rooms.join_party(id, Name::preset("Bob"));
    gathering.network.wait(SECOND);
    let view = gathering.view(friend);
    assert_eq!(view.hunt().unwrap().result(0, 0), Some(HuntResult::Sunk { shots: 20, at: NOW }));
    assert_eq!((view.remote.as_ref().unwrap().attendance, view.next_hunt()), (Attendance::Member(1), Some((1, 0))));
    assert_eq!([0, friend].map(|who| gathering.view(who).may_see_shots(0)), [true, false]);
}

/// Opens the next match of a party on this phone, as "Play" does.
fn next_local_match(network: &Network, id: PartyId) -> Option<Tab> {
    let (phone, now) = (&network.phones[0], Moment { time: 1, today: TODAY, elapsed: 0.0, seed: 1, salt: 1 });
    let NextUp::Play(fixture) = PartyView::of(&phone.rooms, id)?.next_up() else { return None };
    let (kind, place) = enter_party_match(PartyMatch { party: id, fixture }, &phone.device.tab(), now)?;
    Some(Tab::open(&phone.device, kind, Opening::At(place)))
}

#[test]
fn on_one_phone_each_format_ends_with_a_champion_and_the_computer_can_fill_a_place() {
    for (plan, people, matches) in [(Plan::Knockout(Games::Mixed), 6, 6), (Plan::League(Games::Mixed), 2, 3)] {
        let network = Network::of(1);
        let names = NAMES.map(Name::preset);
        let id = begin_local_party(&network.phones[0].rooms, plan, &names[..people], Some(Level::Casual));
        while let Some(mut tab) = next_local_match(&network, id) {
            assert!(
                ![Action::Hint, Action::Undo, Action::NewMatch, Action::End].iter().any(|it| tab.view().allows(*it))
            );
            tab.play_out();
        }
        let (view, storage) = (PartyView::of(&network.phones[0].rooms, id).unwrap(), network.phones[0].device.tab());
        assert!(view.champion().is_some() && view.replays.len() >= matches);
        let history = run(&storage, storage.scan(Scope::All, usize::MAX));
        assert!(history.iter().any(|summary| summary.occupants.1 == Occupant::Computer(Level::Casual)));
        assert_eq!(storage.people().names().count(), people);
        history.iter().for_each(|summary| drop(storage.delete(summary.id)));
        assert_eq!(PartyView::of(&network.phones[0].rooms, id), Some(view));
    }
}

#[test]
fn a_match_on_one_phone_is_taken_up_where_it_was_left_even_after_another_partys() {
    let (network, names) = (Network::of(1), NAMES.map(Name::preset));
    let [first, second] =
        [0, 1].map(|_| begin_local_party(&network.phones[0].rooms, knockout(GameKind::Vanishing), &names[..3], None));
    next_local_match(&network, first).unwrap().move_at_random();
    next_local_match(&network, second).unwrap().play_out();
    assert_eq!(next_local_match(&network, first).unwrap().view().steps, 1);
}

#[test]
fn a_lobby_can_be_called_off_for_everyone_and_a_party_that_has_started_cannot() {
    let mut lobby = Gathering::in_lobby(knockout(GameKind::X99), 3);
    for action in [PartyAction::CallOff, PartyAction::Start] {
        lobby.network.phones[0].rooms.act_in_party(lobby.id, action);
    }
    let latecomer = lobby.add_watcher();
    lobby.network.wait(SECOND);
    assert!((0..=latecomer).all(|who| lobby.view(who).stage == PartyStage::CalledOff));

    let mut started = Gathering::started(knockout(GameKind::X99), 3);
    started.network.phones[0].rooms.act_in_party(started.id, PartyAction::CallOff);
    started.play_until(Gathering::has_one_champion);
}

#[test]
fn shots_at_the_daily_count_in_a_challenge_that_was_joined_before_them() {
    let mut gathering = Gathering::in_lobby(Plan::Hunt(HuntPlan { fleets: Fleets::Daily(TODAY), starts_at: NOW }), 2);
    gathering.network.phones[1].device.tab().save_attempt(&perfect_daily());
    gathering.network.phones[1].rooms.show_party(gathering.id);
    gathering.network.wait(SECOND);
    assert!(matches!(gathering.view(0).hunt().unwrap().rows[0].results[..], [HuntResult::Sunk { shots: 20, .. }]));
    assert_eq!(gathering.view(1).next_hunt(), None);
}
