//! The frame round a live game's stage: status, actions, the hand-over screen, and the panel beside it.

use std::rc::Rc;

use icondata_lu::{LuBookOpen, LuSmartphone};
use yew::prelude::*;

use super::actions::{actions, tools};
use super::fair_play;
use super::scene::{Context, Control};
use crate::play::Status;
use crate::rules::{GameKind, Outcome, Seat};
use crate::table::Commitment;
use crate::ui::route::Route;
use crate::ui::widgets::{Button, confetti, empty_state, paragraph, row, screen_with, status};

pub(super) struct Frame {
    pub kind: GameKind,
    pub cx: Rc<Context>,
    pub lines: Vec<(usize, String)>,
    pub stage: Html,
    pub options: Html,
    pub commitments: Vec<Commitment>,
    /// Writes the record only when it is asked for.
    pub record: Callback<(), String>,
    /// `None` where the game has no such button.
    pub can_undo: Option<bool>,
    pub can_hint: Option<bool>,
    pub can_reopen: bool,
    pub has_offer: bool,
}

pub(super) fn render(mut frame: Frame) -> Html {
    let (cx, kind) = (frame.cx.clone(), frame.kind);
    if let Some(remark) = &cx.playback.remark {
        frame.lines = vec![(cx.steps, remark.clone())];
    }
    if let Some(seat) = cx.hand_over {
        frame.lines = vec![(cx.steps, format!("Pass the device to {}.", cx.cast.name(seat)))];
        frame.stage = hand_over(&cx, seat);
    }
    let celebrated = match cx.status {
        Status::Finished(Outcome::Win(seat)) => cx.players[seat.index()].is_person() && cx.playback.beats_left == 0,
        _ => false,
    };
    let offer = frame.has_offer.then(|| {
        let answers = vec![
            cx.button("Keep playing", Control::DeclineOffer),
            cx.button("New match", Control::AcceptOffer).look("primary"),
        ];
        html! {
            <div class="offer" role="alert">
                {paragraph("", "These options need a new match. This one will be kept as unfinished.")}
                {row("actions", answers)}
            </div>
        }
    });
    let (actions, tools) = (actions(&frame), row("tools", tools(&frame)));
    let class =
        classes!("stage", kind.slug(), cx.playback.fresh.then_some("fresh"), (!cx.is_playing()).then_some("ended"));
    let content = html! {
        <>
            <div {class}>
                {status(frame.lines)}
                {frame.stage}
                {actions}
                {tools}
                if celebrated && cx.playback.fresh { {confetti()} }
            </div>
            <div class="panel">{frame.options}{offer}{fair_play::disclosure(&frame.commitments)}</div>
        </>
    };
    let layout = match kind {
        GameKind::Battleship => "game wide",
        GameKind::FightClub => "game alone",
        _ => "game",
    };
    screen_with(
        kind.title(),
        layout,
        &Route::Home,
        Some(Button::link("Rules", &Route::Rules(kind)).icon_only(LuBookOpen)),
        content,
    )
}

fn hand_over(cx: &Context, seat: Seat) -> Html {
    let (name, other) = (cx.cast.name(seat), cx.cast.name(seat.other()));
    let ready = cx.button(&format!("I'm {name}"), Control::Take).primary();
    empty_state(LuSmartphone, &format!("{} turn", cx.cast.whose(seat)), &format!("No peeking, {other}."), ready)
}
