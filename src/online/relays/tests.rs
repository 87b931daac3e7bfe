//! Single messages, as relays word them. Whole conversations are held with real relays, in `tests/e2e`.

use super::message::{Answer, Reply};
use super::*;
use crate::online::{Room, Terms};

fn event() -> Event {
    let entropy = &mut || [9; 32];
    Room::host(Terms::for_invite(Default::default()), None, 1, entropy).sign(1, entropy).unwrap().clone()
}

#[test]
fn version_2_events_are_read_from_a_relay_and_their_signatures_hold() {
    let messages = include_str!("../../../tests/fixtures/v4/mail.txt").lines().filter(|line| line.starts_with('['));
    let is_sound = |text| matches!(Reply::parse(text), Some(Reply::Event(_, event)) if event.is_signed());
    assert_eq!(messages.map(is_sound).collect::<Vec<_>>(), [true; 2]);
}

#[test]
fn every_room_uses_all_of_the_shipped_relays() {
    let listed = list::parse(include_str!("../../../assets/relays.txt"));
    assert_eq!(listed.iter().filter(|address| list::serves(address, event().room, &listed)).count(), 6);
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let clean = ["wss://a.example", "ws://b.example:7777/path", "/relay"];
    let typed = "# Ours\r\n\r\n  wss://a.example/ \r\nws://b.example:7777/path # spare\r\nwss://a.example\r\n/relay";
    assert_eq!(list::parse(typed), clean);
    assert!(list::parse("<!doctype html>\n// a comment\n/* another */\nhttps://a.example\na.example").is_empty());
}

#[test]
fn a_room_uses_six_relays_and_keeps_five_through_any_one_edit() {
    let listed: Vec<_> = (0..10).map(|nth| format!("wss://{nth}.example")).collect();
    let chosen = |room, listed: &[String]| {
        listed.iter().filter(|it| list::serves(it, room, listed)).cloned().collect::<Vec<_>>()
    };
    let mut used = Vec::new();
    for room in (0..50).map(|byte| RoomId([byte; 16])) {
        let before = chosen(room, &listed);
        assert_eq!(before.len(), 6);
        assert!(chosen(room, &listed[1..]).iter().filter(|it| before.contains(it)).count() >= 5);
        used.extend(before);
    }
    assert!(listed.iter().all(|address| used.contains(address)));
}

#[test]
fn a_refusal_is_known_by_its_prefix_or_its_words() {
    let refusals = [
        ("duplicate: have it", Answer::HasOne),
        ("replaced: have newer event", Answer::HasOne),
        ("rate-limited: slow down", Answer::Refused(Trouble::RateLimited)),
        ("ERROR: rate-limited: slow down", Answer::Refused(Trouble::RateLimited)),
        ("pow: difficulty 26 is less than 30", Answer::Refused(Trouble::ProofOfWork)),
        ("auth-required: who are you?", Answer::Refused(Trouble::Login)),
        ("restricted: not allowed to write", Answer::Refused(Trouble::Refused)),
        ("invalid: created_at too late", Answer::Refused(Trouble::Clock)),
        ("invalid: Event creation date is too far off", Answer::Refused(Trouble::Clock)),
        ("blocked: no", Answer::Refused(Trouble::Refused)),
    ];
    for (reason, answer) in refusals {
        let text = format!(r#"["OK", "{}", false, "{reason}"]"#, hex::encode([1; 32]));
        assert_eq!(Reply::parse(&text), Some(Reply::Answer([1; 32], answer)));
    }
}

#[test]
fn an_event_is_read_back_as_it_was_written_and_nonsense_is_passed_over() {
    let message = format!(r#"["EVENT","1",{}]"#, event().to_json());
    assert_eq!(Reply::parse(&message), Some(Reply::Event("1".to_owned(), event())));
    for nonsense in [
        "",
        "[]",
        "{}",
        r#"["AUTH","challenge"]"#,
        r#"["EVENT","1",{}]"#,
        &"[".repeat(9_000),
        &(message + &" ".repeat(16_000)),
    ] {
        assert_eq!(Reply::parse(nonsense), None);
    }
}

#[test]
fn a_relay_that_cannot_be_reached_is_tried_ever_less_often() {
    let (mut pool, room, mut now, mut pauses) = (RelayPool::new("ws://relay"), event().room, 0, Vec::new());
    let wanted = Wanted { room, awaits_friend: true, ..Wanted::default() };
    for _ in 0..7 {
        pool.step(vec![wanted.clone()], true, now);
        assert_eq!(pool.take_commands().last(), Some(&(0, SocketCommand::Open("ws://relay".to_owned()))));
        pool.hear(0, SocketEvent::Closed, now);
        let wake = pool.step(vec![wanted.clone()], true, now).unwrap();
        pauses.push((wake - now) / 1_000);
        now = wake;
    }
    assert_eq!((pauses, pool.trouble(room, true)), (vec![1, 2, 4, 8, 16, 32, 32], Some(Trouble::Unreachable)));
}

#[test]
fn with_no_room_no_relay_is_contacted() {
    let mut pool = RelayPool::new("ws://relay");
    assert_eq!((pool.step(Vec::new(), true, 0), pool.take_commands()), (None, Vec::new()));
}
