//! What the fuzzer and the property tests run.

use super::letter::Letter;
use super::{Act, Event, Invite, Post, Room, RoomId, Signal, Terms, Urgency, Version, Wanted};
use crate::play::bits::Reader;

/// Opens the bytes as an invite, a move link, a seat link, a relay's message, and a letter that a friend has signed.
pub(crate) fn open_as_mail(bytes: &[u8]) {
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
    let mut post = Post::new("ws://relay");
    let wanted = Wanted { room: RoomId([0; 16]), event: None, urgency: Urgency::OnScreen, awaits_friend: true };
    post.step(vec![wanted], true, 0);
    post.hear(0, Signal::Opened, 0);
    post.step(vec![wanted], true, 0);
    post.hear(0, Signal::Text(text.to_string()), 0);

    // The first letter stands for the seat's own, so that the friend's can be about any position.
    let read =
        |text| [Version::Two, Version::One].into_iter().find_map(|it| Letter::read(&mut Reader::new(text), it).ok());
    let mut letters = text.split(' ').filter_map(read).filter(Letter::is_in_range);
    if let Some(mine) = letters.next() {
        let mut room = host();
        room.ledger.mine = mine;
        letters.for_each(|letter| room.ledger.hear_friend(letter));
        play_on(room);
    }
}

fn play_on(mut room: Room) {
    let offers = [Act::Accept, Act::Offer(Default::default()), Act::Withdraw, Act::Decline];
    for act in [Act::OfferStop, Act::AgreeToStop, Act::Resign].into_iter().chain(offers).chain([Act::Leave]) {
        let _ = (room.awaits_player(), room.ledger.score(true), room.ledger.pending_move(&room.ledger.duel()));
        let _ = room.act(act, 2, [1; 32], true);
    }
    drop(room.to_text());
}
