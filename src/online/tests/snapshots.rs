//! What a snapshot holds, and who can read it.

use proptest::prelude::*;

use super::*;
use crate::games::rpsls::Gesture;
use crate::matches::conformance::{mutated, seeded};
use crate::online::fuzz::open_as_room_input;
use crate::online::keys::{Keys, Readers};
use crate::online::room::Content;
use crate::online::snapshot::Snapshot;
use crate::online::version::Unreadable;
use crate::rules::bits::{Reader, written};

/// A room a few moves into each game.
fn under_way() -> impl Iterator<Item = Pair> {
    GameKind::ALL.iter().map(|kind| {
        let mut pair = Pair::playing(*kind);
        for _ in 0..7 {
            pair.move_at_random();
            pair.exchange();
        }
        pair
    })
}

#[test]
fn an_event_stays_under_8_kb_after_a_thousand_throws_and_each_tap_takes_one() {
    let mut pair = Pair::playing(GameKind::Rpsls);
    for _ in 0..1_000 {
        pair.move_at_random();
        assert_eq!(pair.exchange().len(), 1);
        pair.move_at_random();
        let events = pair.exchange();
        assert_eq!(events.len(), 2, "the throw, and the reveal that answers it");
        assert!(events.iter().all(|event| event.to_json().to_string().len() < 2_000));
    }
    assert_eq!(pair.rooms[GUEST].state.current_match().played.steps().len(), 1_000);
}

#[test]
fn settled_matches_leave_the_letter() {
    let mut pair = Pair::playing(GameKind::X99);
    let mut sizes = Vec::new();
    for _ in 0..30 {
        while pair.move_at_random().is_some() {
            sizes.extend(pair.exchange().iter().map(|event| event.content.len()));
        }
        [HOST, GUEST].into_iter().for_each(|who| pair.act(who, RoomAction::Offer(AnyOptions::X99(()))));
        pair.exchange();
    }
    assert_eq!(pair.rooms[HOST].state.score(true).total(), 30);
    assert_eq!(sizes[..20].iter().max(), sizes.iter().max());
}

#[test]
fn nothing_that_the_friend_gets_depends_on_a_sealed_move_but_its_salted_hash() {
    for kind in GameKind::ALL.iter().copied().filter(|kind| kind.info().has_secrets) {
        let after = |seed| {
            let mut pair = Pair::playing(kind);
            let action = any_action(&pair.rooms[HOST].state, &mut Dice::new(seed)).unwrap();
            pair.act(HOST, action.clone());
            let length = pair.exchange()[0].to_json().to_string().len();
            let mut guest = Room::parse(&pair.rooms[GUEST].to_text()).unwrap();
            let hash = std::mem::take(&mut guest.state.theirs.as_mut()?.latest.sealed.as_mut()?.hash);
            Some((action, hash, (guest, length)))
        };
        let one = after(0).unwrap();
        let two = (1..20).filter_map(after).find(|other| other.0 != one.0).unwrap();
        assert_ne!(one.1, two.1);
        assert_eq!(one.2, two.2);
    }
}

#[test]
fn the_copy_of_a_secret_in_an_event_opens_for_its_own_seat_alone() {
    let dice = &mut Dice::new(3);
    let host = Keys::new([1; 16], None, &mut || bytes(dice));
    let guest = Keys::new([1; 16], Some(host.own), &mut || bytes(dice));
    let stranger = Keys::new([2; 16], Some(host.own), &mut || bytes(dice));
    let mut pair = Pair::playing(GameKind::Rpsls);
    pair.act(HOST, RoomAction::Play(AnyMove::Rpsls(Gesture::ROCK)));
    let snapshot = &pair.rooms[HOST].state.mine;
    let content = host.enclose(snapshot, host.pair_with(guest.own), &mut || bytes(dice)).unwrap();
    let event = host.sign(content, NOW, &mut || bytes(dice)).unwrap();
    let read_by = |keys: &Keys| match keys.open(&event, None) {
        Ok(Content::Snapshot(snapshot, _)) => *snapshot,
        other => panic!("{other:?}"),
    };
    assert!(snapshot.secret.is_some());
    assert_eq!((&read_by(&host), read_by(&guest)), (snapshot, Snapshot { secret: None, ..snapshot.clone() }));
    assert_eq!(stranger.open(&event, None), Err(Ignored::Unreadable));
}

#[test]
fn someone_else_with_the_invite_can_read_neither_seats_letters() {
    let mut pair = Pair::playing(GameKind::TicTacToe);
    pair.marks("A1 B2");
    let (invite, dice) = (pair.rooms[HOST].invite(), &mut Dice::new(3));
    let onlooker = Keys::new(invite.secret, Some(invite.host), &mut || bytes(dice));
    for event in pair.rooms.iter().map(|room| room.event().unwrap()) {
        assert_eq!(onlooker.open(event, None), Ok(Content::ForOthers));
        // After the version, the flag and the addressee.
        let inner = &onlooker.decrypt(Readers::Invited, &event.content, &event.author).unwrap()[34..];
        let keys = [Readers::Invited, Readers::Pair(onlooker.pair_with(event.author).unwrap())];
        assert_eq!(keys.map(|readers| onlooker.decrypt(readers, inner, &event.author)), [None, None]);
    }
}

#[test]
fn a_later_version_asks_for_an_update() {
    let dice = &mut Dice::new(3);
    let keys = Keys::new([1; 16], None, &mut || bytes(dice));
    let content = keys.encrypt(Readers::Invited, &[3, 0, 0], &mut || bytes(dice)).unwrap();
    assert_eq!(keys.open(&keys.sign(content, NOW, &mut || bytes(dice)).unwrap(), None), Err(Ignored::Newer));
}

#[test]
fn a_later_game_or_option_asks_for_an_update() {
    let read = |game: u64, option_bits: usize| {
        let text = written(|out| {
            out.bits(0, 2);
            out.section(|out| {
                out.number(game);
                out.bits(0, option_bits);
            });
        });
        Terms::read(&mut Reader::new(&text), Version::Two).map(|terms| terms.kind())
    };
    assert_eq!(
        [read(2, 1), read(2, 3), read(GameKind::ALL.len() as u64, 1)],
        [Ok(GameKind::TicTacToe), Err(Unreadable::Newer), Err(Unreadable::Newer)]
    );
}

#[test]
fn what_a_later_release_adds_to_a_letter_is_passed_over() {
    let snapshot = &Pair::playing(GameKind::X99).rooms[HOST].state.mine;
    let text = written(|out| snapshot.write(out));
    let longer = written(|out| {
        let mut from = Reader::new(&text);
        for _ in 0..2 {
            let mut section = from.section().unwrap();
            let bits: Vec<_> = std::iter::from_fn(|| section.flag()).chain([true; 9]).collect();
            out.section(|out| bits.iter().for_each(|bit| out.flag(*bit)));
        }
    });
    assert_eq!(Snapshot::read(&mut Reader::new(&longer), Version::Two).as_ref(), Ok(snapshot));
}

#[test]
fn dates_rise_within_a_second_and_come_back_to_a_mended_clock() {
    let mut pair = Pair::playing(GameKind::Rpsls);
    let dates = [pair.sign(HOST), pair.sign(HOST)].map(|event| event.created_at);
    assert!(NOW < dates[0] && dates[0] < dates[1]);
    let (room, entropy) = (&mut pair.rooms[HOST], &mut || [5; 32]);
    room.note_delivery(dates[1]);
    assert_eq!(room.sign(NOW - 3_600, entropy).unwrap().created_at, dates[1] + 1);
    assert_eq!(room.sign(NOW + 3_600, entropy).unwrap().created_at, NOW + 3_600);
    assert!(room.needs_signing(NOW + 60), "no relay took the date that was an hour ahead");
    assert_eq!(room.sign(NOW + 60, entropy).unwrap().created_at, NOW + 60);
}

#[test]
fn a_room_is_stored_whole() {
    for mut room in under_way().flat_map(|pair| pair.rooms) {
        room.state.to_file.clear();
        assert_eq!(Room::parse(&room.to_text()).as_ref(), Ok(&room));
        assert_eq!(Invite::from_link(&room.invite().to_link()), Ok(room.invite()));
    }
}

fn samples() -> Vec<String> {
    let of_pair = |Pair { rooms, .. }: Pair| {
        let snapshots = rooms.each_ref().map(|room| written(|out| room.state.mine.write(out)));
        let event = rooms[GUEST].event().unwrap();
        let message = format!(r#"["EVENT","1",{}]"#, event.to_json());
        let conversation = [0, 1, 1].map(|who| snapshots[who].as_str()).join(" ");
        [rooms[HOST].invite().to_link(), rooms[HOST].to_text(), event.to_link(), message, conversation]
    };
    under_way().flat_map(of_pair).collect()
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn no_mutated_link_message_or_letter_panics(text in mutated(samples())) {
        open_as_room_input(text.as_bytes());
    }
}
