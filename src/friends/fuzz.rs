//! What the fuzzer and the property tests run.

use super::letter::Letter;
use super::{Act, Event, Invite, Post, Room, Signal};
use crate::play::bits::Reader;

/// Opens the bytes as an invite, a move link, a seat link, a relay's message, and a letter that a friend has signed.
pub(crate) fn open_as_mail(bytes: &[u8]) {
    let (text, entropy) = (String::from_utf8_lossy(bytes), &mut || [7; 32]);
    let host = || Room::host(Default::default(), None, 1, &mut || [9; 32]);
    if let Ok(invite) = Invite::from_link(&text) {
        play_on(Room::join(&invite, None, 1, entropy));
    }
    if let Ok(event) = Event::from_link(&text) {
        let _ = host().hear(&event, 1);
    }
    if let Ok(room) = Room::parse(&text) {
        play_on(room);
    }
    let mut post = Post::new("ws://relay");
    post.step(Vec::from([super::RoomId([0; 16])]), Vec::new(), 0);
    post.hear(0, Signal::Opened, 0);
    post.hear(0, Signal::Text(text.to_string()), 0);

    // The first letter stands for the seat's own, so that the friend's can be about any position.
    let mut letters =
        text.split(' ').filter_map(|text| Letter::read(&mut Reader::new(text)).filter(Letter::is_in_range));
    if let Some(mine) = letters.next() {
        let mut room = host();
        room.ledger.mine = mine;
        letters.for_each(|letter| room.ledger.hear_friend(letter));
        play_on(room);
    }
}

fn play_on(mut room: Room) {
    for act in [Act::Resign, Act::Accept, Act::Offer(Default::default()), Act::Leave] {
        let _ = (room.awaits_player(), room.ledger.score(true), room.ledger.pending_move(&room.ledger.duel()));
        let _ = room.act(act, 2, [1; 32]);
    }
    drop(room.to_text());
}
