use super::*;
use crate::contests::party::{Fleets, HuntPlan, Walkover};
use crate::matches::RecordError;

const KNOCKOUT: Plan = Plan::Knockout(Games::Mixed);

fn names(phone: &Phone) -> Vec<(&str, usize)> {
    phone.party.members().iter().map(|member| (member.name.as_str(), member.number)).collect()
}

#[test]
fn namesakes_are_numbered_as_they_came_and_keep_their_numbers_at_the_start() {
    let mut gathering = Gathering::in_lobby(KNOCKOUT, 1);
    let invite = gathering.watcher.party.invite.clone();
    gathering
        .phones
        .extend([(1, "Ann"), (2, "ann ")].map(|(nth, name)| Phone::following(&invite, nth).joined(name, NOW + nth)));
    gathering.exchange();
    assert_eq!(names(&gathering.watcher), [("Member 0", 1), ("Ann", 1), ("ann ", 2)]);
    gathering.phones[0].act(PartyAction::Start, NOW);
    gathering.exchange();
    assert!(names(&gathering.watcher).contains(&("ann ", 2)) && gathering.watcher.party.is_fixed());
}

#[test]
fn whoever_is_one_too_many_or_removed_or_late_is_told_which() {
    let mut gathering = Gathering::in_lobby(Plan::League(Games::Mixed), 9);
    let attendance = |gathering: &Gathering, who: usize| gathering.phones[who].party.attendance(NOW);
    assert_eq!(attendance(&gathering, 8), Attendance::Full);
    for removed in [2, 3] {
        let key = gathering.phones[removed].key();
        gathering.phones[0].act(PartyAction::Remove(key), NOW);
    }
    gathering.phones[0].act(PartyAction::Start, NOW);
    gathering.phones.push(Phone::following(&gathering.watcher.party.invite, 9).joined("Late", NOW));
    gathering.exchange();
    assert_eq!([2, 9].map(|who| attendance(&gathering, who)), [Attendance::Removed, Attendance::TooLate]);
    assert!(matches!(attendance(&gathering, 8), Attendance::Member(_)));
}

#[test]
fn a_seated_member_keeps_their_place_against_one_who_claims_to_have_come_sooner() {
    let mut gathering = Gathering::in_lobby(Plan::League(Games::Mixed), 8);
    gathering.phones[0].party.seat_newcomers(NOW);
    gathering.phones.push(Phone::following(&gathering.watcher.party.invite, 9).joined("Early", 1));
    gathering.exchange();
    assert_eq!(gathering.phones[8].party.attendance(NOW), Attendance::Full);
}

#[test]
fn only_the_organiser_starts_and_only_with_three() {
    let mut pair = Gathering::in_lobby(KNOCKOUT, 2);
    pair.phones[0].act(PartyAction::Start, NOW);
    let mut three = Gathering::in_lobby(KNOCKOUT, 3);
    three.phones[1].act(PartyAction::Start, NOW);
    assert_eq!([&pair.phones[0], &three.phones[1]].map(|phone| phone.party.is_fixed()), [false; 2]);
}

#[test]
fn a_thousand_keys_fill_64_places_and_push_nobody_off_the_roster() {
    let mut gathering = Gathering::in_lobby(KNOCKOUT, 3);
    gathering.phones[0].party.seat_newcomers(NOW);
    gathering.exchange();
    let junk = |seed| Phone::following(&gathering.watcher.party.invite, seed).joined("Junk", 1).events(1);
    let flood: Vec<_> = (100..1_100).flat_map(junk).collect();
    gathering.broadcast(&flood);
    assert_eq!(gathering.watcher.stored.len(), 1 + 3 + 64);
    assert_eq!(names(&gathering.watcher)[..4], [("Member 0", 1), ("Member 1", 1), ("Member 2", 1), ("Junk", 1)]);
}

#[test]
fn the_longest_roster_fits_one_event() {
    let longest = "😀".repeat(12) + &"👍🏽".repeat(12);
    let mut organiser = Phone::organising(KNOCKOUT, 0).joined(&longest, NOW);
    for seed in 1..32 {
        organiser.hear(&Phone::following(&organiser.party.invite, seed).joined(&longest, NOW).events(NOW)[0], NOW);
    }
    organiser.settle(NOW);
    (0..64).for_each(|byte| organiser.act(PartyAction::Remove([byte; 32]), NOW));
    organiser.act(PartyAction::Start, NOW);
    while let Some(fixture) = organiser.party.tournament().and_then(|it| it.ready().next()) {
        organiser.act(PartyAction::Walkover(Walkover { round: fixture.pairing.round, loser: fixture.seats().0 }), NOW);
    }
    let next = Party::organise(KNOCKOUT, Name::new(&longest).ok(), NOW, &mut || [5; 32]).invite;
    organiser.act(PartyAction::Again(Box::new(next.clone())), NOW);

    let mut watcher = Phone::following(&organiser.party.invite, 99);
    watcher.hear(&organiser.events(NOW)[0], NOW);
    watcher.settle(NOW);
    assert_eq!((watcher.party.members().len(), watcher.party.next_party()), (32, Some(&next)));
    assert!(!fits_roster(&Name::new(&"👍🏽".repeat(19)).unwrap()));
}

#[test]
fn contact_ends_a_week_after_the_end_or_after_thirty_quiet_days_whatever_is_dated_afresh() {
    let lapses_after = |party: &Party, days: u64| {
        [days * DAY_SECONDS - 60, days * DAY_SECONDS + 60].map(|wait| party.has_lapsed(NOW + wait))
    };
    let mut quiet = Gathering::in_lobby(KNOCKOUT, 3);
    let later = NOW + 21 * DAY_SECONDS;
    quiet.phones[1].party.redate(later);
    quiet.watcher.hear(&quiet.phones[1].events(later)[0], later);
    quiet.watcher.settle(later);
    assert_eq!(lapses_after(&quiet.watcher.party, 30), [false, true]);

    let mut hunt = Gathering::in_lobby(Plan::Hunt(HuntPlan { fleets: Fleets::One, starts_at: NOW }), 2);
    assert_eq!(lapses_after(&hunt.watcher.party, 14), [false, true]);
    hunt.phones[0].act(PartyAction::CloseHunt, NOW);
    hunt.exchange();
    assert_eq!(lapses_after(&hunt.watcher.party, 7), [false, true]);
}

#[test]
fn a_link_that_is_cut_short_or_has_a_later_plan_says_so_and_one_that_is_changed_is_another_party() {
    let invite = Phone::organising(KNOCKOUT, 0).party.invite;
    let link = invite.to_link();
    assert_eq!(PartyInvite::from_link(&link[..link.len() - 12]), Err(RecordError::CutShort));
    let mut later = Fields::default();
    later.put('y', |out| {
        [&[0; 16][..], &invite.organiser, &[0; 16]].into_iter().for_each(|part| out.bytes(part));
        out.bits(7, 4);
    });
    assert_eq!(PartyInvite::from_link(&later.to_text()), Err(RecordError::Newer));
    let mut changed = invite.clone();
    changed.plan = Plan::League(Games::Mixed);
    assert_ne!(changed.id(), invite.id());
}

#[test]
fn two_tabs_that_report_alike_sign_one_event_and_two_that_differ_end_with_one_that_says_both() {
    let (mut gathering, players) = Gathering::playing(GameKind::Vanishing);
    let phone = &mut gathering.phones[players.0];
    let copy = |phone: &Phone| {
        let party = Party::parse(&phone.party.to_text()).unwrap();
        let mut tab = Phone { party, rooms: phone.rooms.clone(), stored: phone.stored.clone(), dice: Dice::new(1) };
        tab.restart(NOW);
        tab
    };
    let [mut one, mut two] = [copy(phone), copy(phone)];
    for tab in [&mut one, &mut two] {
        tab.act_in_room(RoomAction::Resign, NOW + 9);
        tab.settle(NOW + 9);
    }
    let entry = |tab: &mut Phone| tab.events(NOW + 9).pop().unwrap();
    assert_eq!(entry(&mut one), entry(&mut two));
    phone.act(PartyAction::Leave, NOW + 9);
    phone.hear(&entry(&mut one), NOW + 9);
    one.hear(&entry(phone), NOW + 9);
    assert_eq!(entry(&mut one), entry(phone));
    assert!(one.party.own_entry().is_some_and(|entry| entry.has_left && entry.proofs.len() == 1));
}
