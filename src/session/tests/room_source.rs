use std::rc::Rc;

use super::phone::{Phone, World};
use super::*;
use crate::games::battleship::{Fleet, Variant};
use crate::storage::Setup;

/// The host's screen, in a room that nobody has joined yet.
fn room(kind: GameKind) -> Tab<RoomSource> {
    let mut host = Phone::open(InMemoryStore::default(), World::default(), 1);
    host.invite(kind);
    let view = RoomView::of(&host.rooms, host.id).unwrap();
    Tab::open_on(&host.device, |_, _| RoomSource::open(view, Rc::new(host.rooms.into()), true))
}

#[test]
fn an_arranged_fleet_can_be_had_back_from_a_shuffle() {
    let mut tab = room(GameKind::Battleship);
    let fleet = |seed| {
        let variant = Variant { five_ships: true, may_touch: false };
        AnyDraft::Battleship(Fleet::random(variant, &mut Dice::new(seed)).into())
    };
    tab.send(Command::Edit(fleet(1)));
    tab.send(Command::Replace(fleet(2)));
    assert_eq!((tab.view().draft, &tab.notices[..]), (Some(fleet(2)), &[Notice::DraftReplaced][..]));
    tab.send(Command::GetItBack);
    assert_eq!(tab.view().draft, Some(fleet(1)));
}

#[test]
fn what_a_room_does_not_allow_is_refused_aloud() {
    for command in
        [Command::Do(Action::Undo), Command::Do(Action::PutAway), Command::Choose(Setup::default_of(GameKind::X99))]
    {
        let mut tab = room(GameKind::X99);
        tab.send(command);
        assert_eq!(tab.notices, [Notice::Refused(Illegal::OutOfTurn)]);
    }
}
