//! Files written by each released format version. They are never regenerated: add a folder for a new version.

use super::backups::import;
use super::*;
use crate::contests::Day;
use crate::contests::party::{Reason, Slot};
use crate::games::build::Build;
use crate::games::rpsls::Gesture;
use crate::games::salvo::SalvoDraft;
use crate::games::{AnyDraft, AnyMemory, Family};
use crate::local::Occupant;
use crate::matches::Token;
use crate::online::party::{Party, PartyInvite};
use crate::online::{Due, Event, Invite, Role, Room};
use crate::rules::{Step, Tally};
use crate::storage::in_memory::InMemoryStore;
use crate::storage::progress::{Ladder, Rung};
use crate::storage::settings::{Speed, Theme};

pub(super) const BACKUP: &str = include_str!("../../../tests/fixtures/v1/backup.json");
const STORED: &str = include_str!("../../../tests/fixtures/v1/stored.json");
/// Each line is a record, a space, and what it must open as.
const RECORDS: &str = include_str!("../../../tests/fixtures/v1/records.txt");

fn holding(entries: &str) -> InMemoryStore {
    let device = InMemoryStore::default();
    device.items.replace(serde_json::from_str(entries).unwrap());
    device
}

pub(super) fn stored() -> InMemoryStore {
    holding(STORED)
}

#[test]
fn version_1_records_open() {
    for (record, expected) in RECORDS.lines().map(|line| line.split_once(' ').unwrap()) {
        let played: Match = record.parse().unwrap();
        let players = Seat::BOTH
            .map(|seat| played.player(seat))
            .map(|who| (who.level, who.token, who.name.as_ref().map(Name::as_str)));
        let (status, steps, hints, undos) = (played.status(), played.steps().len(), played.hints(), played.undos());
        assert_eq!(format!("{status:?} after {steps} steps, {hints} hints, {undos} undos, {players:?}"), expected);
    }
}

#[test]
fn version_1_stored_data_and_its_backup_open_whole() {
    let imported = InMemoryStore::default();
    import(&imported, BACKUP).unwrap();
    for storage in [stored().tab(), imported.tab()] {
        assert_eq!((run(&storage, storage.audit(usize::MAX)), history(&storage).len()), (0, 7));
        assert_eq!(
            Stats::of(PersonId(0), &history(&storage)).verdicts,
            [Verdict::Lost, Verdict::Lost, Verdict::Won, Verdict::Lost]
        );
        let settings = storage.settings();
        assert_eq!((settings.theme, settings.speed, settings.sound), (Theme::Dark, Speed::Fast, true));
        assert_eq!(settings.players[Seat::Two].token, Token::Heart);
        let daily = storage.attempt(Day(20_812));
        assert_eq!((daily.is_finished(), daily.waters.shots().len(), daily.par), (true, 20, Some(51)));

        let [plans, fleet, throws] = [GameKind::X99, GameKind::Battleship, GameKind::Rpsls]
            .map(|kind| storage.load(kind, Place::FREE).unwrap().local);
        let plan = "rock30,rock60,paper9".parse().ok().map(AnyMove::X99);
        assert_eq!((&plans.meta().sealed[Seat::One], plans.hand_over()), (&plan, Some(Seat::Two)));
        assert!(matches!(&plans.meta().draft, Some(AnyDraft::X99(draft)) if draft.strengths == ["33", "4.", "33"]));
        assert!(
            matches!(fleet.draft(), Some(AnyDraft::Battleship(arranged)) if arranged.fleet().to_string().starts_with("J1-J4 A1-C1"))
        );
        assert_eq!(throws.meta().sealed[Seat::Two], Some(AnyMove::Rpsls(Gesture::PAPER)));
        assert_eq!(throws.commitments()[1].hash, "d02dd011263529e979e2c5c1127aa90c965e82336666377b1239d336d29caa26");
    }
}

#[test]
fn version_1_matches_find_their_people_by_name_and_follow_a_correction() {
    let storage = stored().tab();
    let named = || history(&storage).remove(0);
    storage.set_people(&storage.people().with_player(Seat::One, Name::new("Someone else").ok()));
    storage.set_people(&storage.people().with_player(Seat::One, named().players[Seat::One].name.clone()));
    let person = storage.people().seated(Seat::One);
    assert_eq!(named().occupants[Seat::One], Occupant::Person(person.id));
    storage.set_people(&storage.people().with_name(&person, &Name::new("Ali").unwrap()).unwrap());
    assert_eq!(
        (named().occupants[Seat::One], named().players[Seat::One].name.clone()),
        (Occupant::Person(person.id), Name::new("Ali").ok())
    );
}

#[test]
fn a_version_2_backup_opens_whole() {
    let device = InMemoryStore::default();
    import(&device, include_str!("../../../tests/fixtures/v2/backup.json")).unwrap();
    let (storage, anne) = (device.tab(), Name::new("Anne").ok());
    assert_eq!((run(&storage, storage.audit(usize::MAX)), device.contents().len()), (0, 11));
    let told =
        |summary: &Summary| (summary.players[Seat::One].name.clone(), summary.occupants[Seat::One], summary.practice);
    let person = Occupant::Person(storage.people().seated(Seat::One).id);
    let expected = [false, true, false].map(|practice| (anne.clone(), person, practice));
    assert_eq!(history(&storage).iter().map(told).collect::<Vec<_>>(), expected);
    let throws = storage.load(GameKind::Rpsls, Place::FREE).unwrap().local;
    assert_eq!(throws.commitments()[1].hash, "889aa5a2e3dde2c5be9555cb61f3e19b64d14e338884458c450f52691b10def0");
    assert_eq!(storage.setup(GameKind::Rpsls).levels, BySeat(Level::Casual, Level::Expert));
    assert!(storage.load(GameKind::X99, Place::Watched).is_some());
    assert_eq!((storage.day_status(Day(20_812)), storage.attempt(Day(20_812)).par), (DayStatus::Begun, Some(51)));
}

#[test]
fn a_version_3_backup_opens_whole_and_its_room_plays_on_by_version_1_links() {
    let device = InMemoryStore::default();
    import(&device, include_str!("../../../tests/fixtures/v3/backup.json")).unwrap();
    let storage = device.tab();
    assert_eq!(run(&storage, storage.audit(usize::MAX)), 0);
    let [resigned] = &history(&storage)[..] else { panic!("one match was finished") };
    assert_eq!((resigned.resigned, resigned.friend()), (Some(Seat::One), Some(Seat::One)));

    // An invite, the guest's answer to the host's sealed Spock, and the host's seat.
    let links: Vec<_> = include_str!("../../../tests/fixtures/v3/mail.txt").lines().collect();
    let invite = Invite::from_link(links[0]).unwrap();
    assert_eq!((invite.terms.kind(), &invite.name), (GameKind::TicTacToe, &Name::new("Ann").ok()));
    for mut room in [storage.room(invite.room()).unwrap(), Room::parse(links[2]).unwrap()] {
        assert_eq!(
            (room.friend_name(), room.state.score(true)),
            (Name::new("Bob").ok().as_ref(), Tally { won: 1, drawn: 0, lost: 0 })
        );
        room.hear(&Event::from_link(links[1]).unwrap(), 0).unwrap();
        let round = Step::Both(BySeat(Gesture::SPOCK, Gesture::ROCK).map(AnyMove::Rpsls));
        assert_eq!(room.state.current_match().played.steps(), [round]);
    }
}

#[test]
fn stored_rooms_open_in_mid_cup_and_with_an_invite_unanswered() {
    let storage = holding(include_str!("../../../tests/fixtures/v3/stored.json")).tab();
    assert_eq!((run(&storage, storage.audit(usize::MAX)), history(&storage).len()), (0, 1));
    let links = include_str!("../../../tests/fixtures/v3/invites.txt").lines();
    let invites: Vec<_> = links.map(|link| Invite::from_link(link).unwrap()).collect();
    assert_eq!((invites[0].terms.cup.is_some(), &invites[0].name), (true, &Name::new("Аня").ok()));

    let [cup, waiting] = [0, 1].map(|nth| storage.room(invites[nth].room()).unwrap());
    let online = cup.state.current_match();
    assert_eq!((cup.friend_name(), cup.state.cup().unwrap().wins()), (Name::new("علي").ok().as_ref(), BySeat(1, 0)));
    assert_eq!((online.played.steps().len(), online.due(Role::Host)), (2, Some(Due::Move)));
    let (invite, sent) = (waiting.invite(), &invites[1]);
    assert_eq!((waiting.is_inviting(), &invite.terms, &invite.name), (true, &sent.terms, &sent.name));
    assert!(matches!(waiting.state.own_secret(), Some(AnyMove::Battleship(_))));
}

#[test]
fn a_version_3_backup_keeps_its_ladder_its_cup_and_experts_memory() {
    let device = InMemoryStore::default();
    import(&device, include_str!("../../../tests/fixtures/v3/contests.json")).unwrap();
    let storage = device.tab();
    assert_eq!(run(&storage, storage.audit(usize::MAX)), 0);
    let ladder = Ladder::of(storage.people().seated(Seat::One).id, &history(&storage));
    assert_eq!((ladder.0[0], ladder.beaten()), (Rung::Beaten, 1));
    let cup = storage.cup().unwrap();
    assert_eq!(
        (cup.score().wins(), cup.local.kind(), cup.local.played().steps().len()),
        (BySeat(0, 1), GameKind::TicTacToe, 1)
    );
    let waiting = storage.load(GameKind::X99, Place::FREE).unwrap().local;
    let AnyMemory::X99(memory) = &waiting.meta().memory else { panic!("it remembers nothing") };
    let [[_, remembered]] = memory.observations()[..] else { panic!("one plan was played") };
    assert_eq!(remembered.to_string(), "rock33,paper33,scissors33");
}

#[test]
fn a_version_4_backup_and_its_stored_data_open_whole_and_play_on_by_version_2_links() {
    let imported = InMemoryStore::default();
    import(&imported, include_str!("../../../tests/fixtures/v4/backup.json")).unwrap();
    // An invite, the guest's answer to the host's sealed Spock, and the host's seat.
    let links: Vec<_> = include_str!("../../../tests/fixtures/v4/mail.txt").lines().collect();
    let invite = Invite::from_link(links[0]).unwrap();
    assert_eq!((invite.terms.kind(), &invite.name), (GameKind::TicTacToe, &Name::new("Ann").ok()));
    let mut rooms = vec![Room::parse(links[2]).unwrap()];
    for device in [imported, holding(include_str!("../../../tests/fixtures/v4/stored.json"))] {
        let storage = device.tab();
        assert_eq!((run(&storage, storage.audit(usize::MAX)), history(&storage).len()), (0, 2));
        assert_eq!((storage.room_ids().len(), device.contents()["language"].as_str()), (2, "de"));
        assert_eq!(storage.cup().unwrap().score().results().len(), 1);
        rooms.extend(storage.room(invite.room()));
    }
    assert_eq!(rooms.len(), 3);
    for mut room in rooms {
        assert_eq!(
            (room.friend_name(), room.state.score(true)),
            (Name::new("Bob").ok().as_ref(), Tally { won: 1, drawn: 0, lost: 0 })
        );
        room.hear(&Event::from_link(links[1]).unwrap(), 0).unwrap();
        let round = Step::Both(BySeat(Gesture::SPOCK, Gesture::ROCK).map(AnyMove::Rpsls));
        assert_eq!(room.state.current_match().played.steps(), [round]);
    }
}

#[test]
fn records_of_the_further_forms_open() {
    for line in include_str!("../../../tests/fixtures/v5/records.txt").lines() {
        let (record, expected) = line.split_once(' ').unwrap();
        let played: Match = record.parse().unwrap();
        assert_eq!(format!("{:?} {:?}", played.kind(), played.status()), expected);
        assert_eq!(played.to_string(), record);
    }
}

#[test]
fn a_version_5_backup_and_its_stored_data_open_whole_and_their_salvo_plays_on() {
    let imported = InMemoryStore::default();
    import(&imported, include_str!("../../../tests/fixtures/v5/backup.json")).unwrap();
    // An invite, and the guest's second volley.
    let links: Vec<_> = include_str!("../../../tests/fixtures/v5/mail.txt").lines().collect();
    let invite = Invite::from_link(links[0]).unwrap();
    assert_eq!(invite.terms.kind(), GameKind::Salvo);
    for device in [imported, holding(include_str!("../../../tests/fixtures/v5/stored.json"))] {
        let storage = device.tab();
        assert_eq!((run(&storage, storage.audit(usize::MAX)), history(&storage).len()), (0, 7));
        assert_eq!(storage.last_form(Family::of(GameKind::TicTacToe)), GameKind::Ultimate);
        assert_eq!(Ladder::of(storage.people().seated(Seat::One).id, &history(&storage)).beaten(), 1);

        let [volley, build] =
            [GameKind::Salvo, GameKind::Build].map(|kind| storage.load(kind, Place::FREE).unwrap().local);
        let marks = ["B2", "C3"].map(|cell| cell.parse().unwrap()).to_vec();
        assert_eq!(volley.meta().draft, Some(AnyDraft::Salvo(SalvoDraft::Marks(marks))));
        assert_eq!(build.meta().draft, Some(AnyDraft::Build(Build([1, 3, 3]))));

        let mut room = storage.room(invite.room()).unwrap();
        assert_eq!(room.state.current_match().due(Role::Host), None);
        room.hear(&Event::from_link(links[1]).unwrap(), 0).unwrap();
        assert_eq!(room.state.current_match().due(Role::Host), Some(Due::Move));
    }
}

/// A party with its stored events checked, as the app has it once it has loaded.
fn loaded(storage: &Storage, link: &str) -> Party {
    let mut party = storage.party(PartyInvite::from_link(link).unwrap().id()).unwrap();
    for key in storage.party_event_keys(&party) {
        party.hear(&storage.party_event(&key).unwrap(), 0);
    }
    while party.check_next(0) {}
    party.update_standings(0);
    party
}

#[test]
fn a_version_6_backup_and_its_stored_data_open_with_a_league_a_hunt_and_a_party_on_one_phone() {
    let imported = InMemoryStore::default();
    import(&imported, include_str!("../../../tests/fixtures/v6/backup.json")).unwrap();
    let links: Vec<_> = include_str!("../../../tests/fixtures/v6/parties.txt").lines().collect();
    for device in [imported, holding(include_str!("../../../tests/fixtures/v6/stored.json"))] {
        let storage = device.tab();
        assert_eq!((run(&storage, storage.audit(usize::MAX)), history(&storage).len()), (0, 2));

        let league = loaded(&storage, links[0]);
        let decisions = league.tournament().unwrap().slots().filter_map(Slot::decision);
        let results: Vec<_> =
            decisions.map(|it| (league.members()[it.winner.unwrap()].name.as_str(), it.reason)).collect();
        assert_eq!(results, [("Bob", Reason::Walkover), ("Cy", Reason::Played)]);
        let room = storage.room(league.next_match().unwrap().1).unwrap();
        assert_eq!((room.friend_name(), room.state.current_match().steps()), (Name::new("Bob").ok().as_ref(), 2));

        let hunt = loaded(&storage, links[1]);
        assert_eq!((hunt.hunt_table(0).unwrap().rows[0].shots, hunt.own_name()), (76, Name::new("علي").ok().as_ref()));
        assert!(hunt.has_fleet_to_hunt(0));

        let [local] = &storage.local_parties()[..] else { panic!("there is one party on this phone") };
        assert_eq!(local.tournament().unwrap().ready().next().unwrap().seats(), BySeat(0, 1));
    }
}
