use std::rc::Rc;

use super::phone::{Phone, World};
use super::*;
use crate::games::AnyBoard;
use crate::games::battleship::{Fleet, Variant};
use crate::online::tests::any_action;
use crate::storage::Setup;

/// The host's screen, in a room that nobody has joined yet.
fn room(kind: GameKind) -> Tab<RoomSource> {
    let mut host = Phone::open(InMemoryStore::default(), World::default(), 1);
    host.invite(kind);
    screen_of(host)
}

fn screen_of(phone: Phone) -> Tab<RoomSource> {
    let view = RoomView::of(&phone.rooms, phone.id).unwrap();
    Tab::open_on(&phone.device, |_, _| RoomSource::open(view, Rc::new(phone.rooms.into()), true))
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

#[test]
fn on_coming_back_ones_own_volley_and_then_the_friends_are_played_out_shot_by_shot() {
    let [mut host, mut guest] = [1, 2].map(|seed| Phone::open(InMemoryStore::default(), World::default(), seed));
    host.invite(GameKind::Salvo);
    guest.join(&host);
    let dice = &mut Dice::new(1);
    // Two fleets, the guest's three shots and the host's five.
    for is_hosts in [true, false, false, true] {
        let (mover, friend) = if is_hosts { (&mut host, &mut guest) } else { (&mut guest, &mut host) };
        mover.rooms.act(mover.id, any_action(&mover.room().state, dice).unwrap()).unwrap();
        mover.tell(friend);
    }
    let mut tab = screen_of(guest.another_tab());
    let landed = |tab: &Tab<RoomSource>| {
        let Some(AnyBoard::Salvo(board)) = tab.view().board else { panic!("it is Salvo") };
        [Seat::Two, Seat::One].map(|target| board.battle.waters(target).shots().len())
    };
    let mut shown = vec![landed(&tab)];
    while tab.view().playback.stages_left > 1 {
        tab.wait();
        shown.push(landed(&tab));
    }
    assert_eq!(shown, [[1, 0], [2, 0], [3, 0], [3, 1], [3, 2], [3, 3], [3, 4], [3, 5]]);
}
