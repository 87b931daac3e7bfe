//! What the fuzzer and the property tests run.

use super::snapshot::Snapshot;
use super::{Event, Invite, RelayPool, Room, RoomAction, RoomId, SocketEvent, Terms, Version, Wanted};
use crate::rules::bits::Reader;

/// Opens the bytes as an invite, a move link, a seat link, a relay's message, and a snapshot that a friend has signed.
pub fn open_as_room_input(bytes: &[u8]) {
    let (text, entropy) = (String::from_utf8_lossy(bytes), &mut || [7; 32]);
    let host = || Room::host(Terms::for_invite(Default::default()), None, 1, &mut || [9; 32]);
    if let Ok(invite) = Invite::from_link(&text) {
        play_on(Room::join(&invite, None, 1, entropy));
    }
    if let Ok(event) = Event::from_link(&text) {
        let _ = host().hear(&event, 1);
    }
    if let Ok(room) = Room::parse(&text) {
        play_on(room);
    }
    let mut pool = RelayPool::new("ws://relay");
    let wanted = Wanted { room: RoomId([0; 16]), awaits_friend: true, ..Wanted::default() };
    pool.step(vec![wanted.clone()], true, 0);
    pool.hear(0, SocketEvent::Opened, 0);
    pool.step(vec![wanted], true, 0);
    pool.hear(0, SocketEvent::Text(text.to_string()), 0);

    // The first snapshot stands for the seat's own, so that the friend's can be about any position.
    let read =
        |text| [Version::Two, Version::One].into_iter().find_map(|it| Snapshot::read(&mut Reader::new(text), it).ok());
    let mut snapshots = text.split(' ').filter_map(read).filter(Snapshot::is_in_range);
    if let Some(mine) = snapshots.next() {
        let mut room = host();
        room.state.mine = mine;
        snapshots.for_each(|snapshot| room.state.hear_friend(snapshot));
        play_on(room);
    }
}

fn play_on(mut room: Room) {
    let offers = [RoomAction::Accept, RoomAction::Offer(Default::default()), RoomAction::Withdraw, RoomAction::Decline];
    for action in [RoomAction::OfferStop, RoomAction::AgreeToStop, RoomAction::Resign]
        .into_iter()
        .chain(offers)
        .chain([RoomAction::Leave])
    {
        let _ = (room.awaits_player(), room.state.score(true), room.state.pending_move(&room.state.current_match()));
        let _ = room.act(action, 2, [1; 32], true);
    }
    drop(room.to_text());
}
