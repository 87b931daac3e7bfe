//! What stands in for a room's match while this browser cannot play it.

use icondata_lu::{LuDoorClosed, LuHistory, LuHourglass, LuSend, LuSmartphone};
use yew::prelude::*;

use super::actions::{doing, forgetting, share_move, share_seat};
use super::visit::Visit;
use crate::browser::clock;
use crate::online::RoomAction;
use crate::ui::friends::hub::change;
use crate::ui::route::Route;
use crate::ui::text::{Text, t};
use crate::ui::widgets::{Button, empty_state, row, working};

pub(super) fn render(visit @ Visit { room, .. }: &Visit) -> Option<Html> {
    Some(if room.is_turned_away() {
        dead_invite(visit, LuDoorClosed, t!(seat.taken), &t!(seat.taken_text, who = visit.friend))
    } else if room.is_moved() {
        moved(visit)
    } else if room.state.mine.has_left {
        left(visit)
    } else if room.is_inviting() && room.has_lapsed(clock::now() / 1_000) {
        dead_invite(visit, LuHourglass, t!(invite.lapsed), t!(invite.lapsed_text).wording())
    } else if room.is_restored && !room.is_closed() {
        restored(visit)
    } else if room.state.is_behind() {
        behind(visit)
    } else {
        return None;
    })
}

fn dead_invite(&Visit { room, id, .. }: &Visit, picture: icondata_core::Icon, heading: Text, text: &str) -> Html {
    let own_invite = Route::invite_like(&room.state.current().terms);
    let buttons = vec![
        Button::new(t!(seat.forget), forgetting(id, Route::Friends)).discards(),
        Button::new(t!(friends.invite), forgetting(id, own_invite)).primary().discards(),
    ];
    empty_state(picture, &heading, &text, row("actions", buttons))
}

fn moved(visit @ &Visit { id, .. }: &Visit) -> Html {
    let buttons = vec![
        Button::new(t!(seat.show_link), move |()| share_seat(id)),
        Button::new(t!(seat.take_back), move |()| change(|rooms| rooms.claim_seat(id))),
        Button::new(t!(seat.forget_room), forgetting(id, Route::Friends)).discards(),
    ];
    empty_state(LuSmartphone, &t!(seat.moved), &t!(seat.moved_text, who = visit.friend), row("stack", buttons))
}

fn left(visit @ &Visit { room, id, .. }: &Visit) -> Html {
    let (text, buttons) = if room.is_delivered() || room.is_linked() {
        (t!(friends.leave.told).to_string(), vec![Button::link(t!(friends.title), &Route::Friends).primary()])
    } else {
        let forget = Button::new(t!(seat.forget_room), forgetting(id, Route::Friends)).discards();
        let send = Button::new(t!(friends.leave.send), move |()| share_move(id)).icon(LuSend).primary();
        (t!(friends.leave.untold, who = visit.friend), vec![forget, send])
    };
    empty_state(LuDoorClosed, &t!(friends.leave.done), &text, row("actions", buttons))
}

fn restored(&Visit { rooms, room, id, .. }: &Visit) -> Html {
    if !rooms.has_read(id) && rooms.trouble(room).is_none() {
        return empty_state(LuHistory, &t!(seat.checking), &t!(seat.checking_text), working());
    }
    let play_on = move |()| change(|rooms| rooms.edit(id, &|room| room.is_restored = false));
    let play_on = Button::new(t!(seat.play_on), play_on).primary();
    empty_state(LuHistory, &t!(seat.restored), &t!(seat.restored_text), play_on.html())
}

fn behind(visit @ &Visit { room, id, .. }: &Visit) -> Html {
    let afresh = Button::new(t!(seat.afresh), doing(id, RoomAction::Offer(room.state.current().terms.options.clone())));
    empty_state(LuHistory, &t!(seat.behind), &t!(seat.behind_text, who = visit.friend), afresh.discards().html())
}
