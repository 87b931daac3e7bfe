//! New rooms: inviting, joining, and what each starts with.

use super::{Rooms, TooManyRooms};
use crate::friends::{Act, Invite, Room, RoomId};
use crate::play::AnyOptions;
use crate::rules::{GameKind, Name, Seat, battleship};

impl Rooms {
    /// The game's last options. A friend is often away, so a hit never starts out shooting again.
    pub(crate) fn usual_options(&self, kind: GameKind) -> AnyOptions {
        match self.journal.setup(kind).map_or_else(|| AnyOptions::default_of(kind), |setup| setup.options) {
            AnyOptions::Battleship(options) => {
                AnyOptions::Battleship(battleship::Options { hit_shoots_again: false, ..options })
            }
            options => options,
        }
    }

    /// The name that the player last gave a friend, or else the one that they play under.
    pub(crate) fn usual_name(&self) -> Option<Name> {
        let named = self.kept.iter().map(|kept| &kept.room.ledger.mine).filter(|mine| mine.name.is_some());
        named
            .max_by_key(|mine| mine.latest.began)
            .map_or_else(|| self.journal.people().seated(Seat::One).name, |mine| mine.name.clone())
    }

    /// To a game, or with `None` to a cup. Looking at an invite twice does not make two.
    pub(crate) fn invite(&mut self, game: Option<GameKind>) -> Result<RoomId, TooManyRooms> {
        let game_of = |room: &Room| Some(room.invite().terms).filter(|it| it.cup.is_none()).map(|it| it.kind());
        let is_unused = |room: &&Room| room.is_inviting() && !room.is_handed_out && game_of(room) == game;
        if let Some(unused) = self.kept.iter().map(|kept| &kept.room).find(is_unused) {
            return Ok(unused.id());
        }
        let options = game.map_or_else(AnyOptions::default, |kind| self.usual_options(kind));
        let mut room = Room::host(options, self.usual_name(), self.seconds(), &mut || self.device.entropy());
        if game.is_none() {
            let _ = room.act(Act::OfferCup, self.seconds(), self.device.entropy());
        }
        self.add(room)
    }

    pub(crate) fn join(&mut self, invite: &Invite, name: Option<Name>) -> Result<RoomId, TooManyRooms> {
        self.add(Room::join(invite, name, self.seconds(), &mut || self.device.entropy()))
    }
}
