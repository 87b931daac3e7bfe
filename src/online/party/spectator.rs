//! Watching one of a party's matches. A watcher has no seat's key, and so can read no secret that is still sealed.

use super::match_room::{MatchRoom, referee};
use crate::contests::party::Fixture;
use crate::online::author::{PublicKey, RoomId};
use crate::online::event::Event;
use crate::online::player_moves::PlayerMoves;
use crate::online::referee::OnlineMatch;
use crate::rules::BySeat;

pub struct Spectator {
    room: MatchRoom,
    moves: BySeat<PlayerMoves>,
    online: OnlineMatch,
}

impl Spectator {
    pub(super) fn new(room: MatchRoom) -> Self {
        let moves = BySeat::from_fn(|_| room.no_moves());
        Self { online: referee(moves.as_ref()), moves, room }
    }

    pub fn fixture(&self) -> Fixture {
        self.room.fixture
    }

    pub fn room(&self) -> RoomId {
        self.room.id()
    }

    pub fn players(&self) -> Vec<PublicKey> {
        self.room.players.iter().map(|player| player.key).collect()
    }

    pub fn online(&self) -> &OnlineMatch {
        &self.online
    }

    /// Takes a player's event if it adds to their moves.
    pub fn hear(&mut self, event: &Event) {
        if let Some(seat) = self.room.seat_of(&event.author)
            && let Some(snapshot) = self.room.open(event, seat)
            && !self.moves[seat].extends(&snapshot.latest, self.room.author(seat))
            && snapshot.latest.extends(&self.moves[seat], self.room.author(seat))
            && event.is_signed()
        {
            self.moves[seat] = snapshot.latest;
            self.online = referee(self.moves.as_ref());
        }
    }
}
