//! A room's match: the game's own stage, and what two friends can do round it.

use std::rc::Rc;

use icondata_lu::{
    LuBellRing, LuChartLine, LuEllipsis, LuFlag, LuQrCode, LuShare2, LuSkipForward, LuSmile, LuTriangleAlert, LuUndo2,
};
use yew::prelude::*;

use super::actions::{accept, agree_to_stop, asking, decline, doing, leaving, offer_reactions, offer_stop, send_move};
use super::host::Host;
use super::turn;
use super::visit::Visit;
use crate::browser::focus;
use crate::online::{Role, RoomAction, Stage, Violation};
use crate::session::Command;
use crate::storage::{MatchId, Place};
use crate::ui::app::app;
use crate::ui::game::{celebration, insight, stage};
use crate::ui::route::{ReplayLink, Route};
use crate::ui::scene::Scene;
use crate::ui::screens::screen_of;
use crate::ui::sharing;
use crate::ui::text::{Explain, Names, t};
use crate::ui::widgets::{Button, block, empty_state, row, status};

pub(super) fn render(visit: &Visit, host: &Host, show_invite: Callback<()>, show_cup: Callback<()>) -> Html {
    let (Visit { room, online, .. }, sitting) = (visit, host.sitting.borrow());
    let (view, seat, is_revealing) =
        (sitting.view(room, online), online.seat(room.state.role()), sitting.is_revealing());
    let Some(board) = view.board.clone() else { return Html::default() };
    let screen = screen_of(&board);
    let names = screen.names().filter(|_| view.steps > 0);
    let names = names.unwrap_or_else(|| Names::with_friend(&view.players, seat.other()));
    let scene = Rc::new(Scene { view, names, send: host.send.clone() });
    let (lines, board) = match online.stage {
        Stage::Void(role, violation) => (vec![scene.line(&t!(friends.void.result))], voided(visit, role, violation)),
        _ => (scene.narration(screen), screen.stage(&scene)),
    };
    let tools = match is_revealing {
        true => vec![scene.button(t!(game.skip), Command::Skip).tool(LuSkipForward).key('n').next()],
        false if room.is_inviting() => vec![Button::new(t!(invite.show), show_invite).tool(LuQrCode)],
        false => tools(visit),
    };
    let parts = vec![
        status(turn::strip(visit, &scene, is_revealing), lines),
        insight(&scene),
        board,
        if is_revealing { block("spacer", Vec::new()) } else { row("actions", actions(visit, show_cup)) },
        row("tools", tools),
        celebration(&scene),
    ];
    stage(&scene, None, !scene.is_playing(), parts)
}

/// It blames nobody: a damaged device can look just like a cheat.
fn voided(Visit { room, friend: who, .. }: &Visit, role: Role, violation: Violation) -> Html {
    let heading =
        if role == room.state.role() { t!(friends.void.own).to_string() } else { t!(friends.void.theirs, who) };
    empty_state(LuTriangleAlert, &heading, &violation.explain(), Html::default())
}

fn actions(visit @ Visit { room, online, id, .. }: &Visit, show_cup: Callback<()>) -> Vec<Button> {
    let (state, options) = (&room.state, &room.state.current().terms.options);
    let rematch = Button::new(t!(friends.rematch), doing(*id, RoomAction::Offer(options.clone()))).discards();
    let is_cup = state.current().terms.cup.is_some();
    let to_cup = Button::new(t!(cup.to_scoreboard), show_cup).discards();
    match (state.offer(), online.stage) {
        _ if room.is_closed() => vec![Button::new(t!(friends.leave.title), leaving(*id)).discards()],
        (Some(offer), _) if !is_cup && visit.is_rematch(offer) => {
            vec![decline(*id), rematch.primary().key('n')]
        }
        (Some(offer), Stage::Over | Stage::Void(..)) if is_cup && offer.cup.is_some() => {
            vec![to_cup.primary().key('n')]
        }
        (Some(_), _) => vec![decline(*id), accept(visit)],
        (None, Stage::Over | Stage::Void(..)) if is_cup => vec![to_cup.primary().key('n')],
        (None, Stage::Playing) if visit.is_asked_to_stop() && visit.is_endless() => vec![agree_to_stop(visit)],
        (None, Stage::Playing) if visit.is_endless() => vec![offer_stop(*id, &visit.friend, visit.has_offered_stop())],
        (None, Stage::Over | Stage::Checking | Stage::Void(..)) if !is_cup => vec![rematch.primary().key('n')],
        (None, _) => Vec::new(),
    }
}

fn tools(visit @ Visit { room, online, friend: who, .. }: &Visit) -> Vec<Button> {
    let (id, mut tools) = (visit.id, Vec::new());
    if !room.is_closed() {
        let (nudge, prompt) = (move |()| sharing::share_route(&Route::Room(id)), t!(reaction.prompt, who));
        tools.push(match visit.goes_by_link() {
            true if visit.has_turn() || room.is_linked() => send_move(id).look("tool"),
            true => send_move(id).look("tool urgent"),
            false => Button::new(t!(friends.nudge), nudge).tool(LuBellRing),
        });
        tools.push(Button::new(t!(reaction.title), move |()| offer_reactions(id, prompt.clone())).tool(LuSmile));
    }
    if visit.is_asked_to_stop() && !visit.is_endless() {
        tools.push(agree_to_stop(visit).look("tool urgent"));
    }
    if room.may_move() && online.stage == Stage::Offered {
        tools.push(Button::new(t!(friends.withdraw), doing(id, RoomAction::Withdraw)).tool(LuUndo2).discards());
    } else if room.may_move() && matches!(online.stage, Stage::Playing | Stage::Checking) {
        let resign = asking(
            t!(friends.resign.title),
            t!(friends.resign.text, who),
            t!(friends.resign.yes),
            doing(id, RoomAction::Resign),
        );
        tools.push(Button::new(t!(friends.resign.button), resign).tool(LuFlag));
    } else if let Some(link) = replay_link(visit) {
        let shared = Route::replay(link.record.clone());
        tools.push(Button::link(t!(review.title), &Route::Replay(link)).tool(LuChartLine));
        tools.push(Button::new(t!(common.share), move |()| sharing::share_route(&shared)).tool(LuShare2));
    }
    let more = Button::new(t!(friends.more), |()| focus::reveal("#options"));
    tools.push(more.icon(LuEllipsis).look("tool narrow-only"));
    tools
}

/// The match as History has it.
fn replay_link(Visit { room, online, id, .. }: &Visit) -> Option<ReplayLink> {
    let moves =
        Some(room.state.current()).filter(|_| online.stage == Stage::Over && !online.played.steps().is_empty())?;
    let filed = MatchId::in_room(*id, moves.number, moves.began, moves.terms.kind());
    let record = app().storage.summary(filed, &app().people())?.record;
    Some(ReplayLink { record, source: Some(Place::History(filed)), to_review: true })
}
