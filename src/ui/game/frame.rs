//! The frame round a live game's stage: status, actions, the hand-over screen, and the panel beside it.

use icondata_lu::{
    LuBookOpen, LuBookmark, LuChartLine, LuLightbulb, LuPause, LuPlus, LuShare2, LuSkipForward, LuSlidersHorizontal,
    LuSmartphone, LuStepForward, LuUndo2,
};
use yew::prelude::*;

use super::fair_play;
use super::scene::{Context, Control};
use crate::browser::{focus, page};
use crate::play::Status;
use crate::rules::{GameKind, Outcome, Seat};
use crate::table::Commitment;
use crate::ui::app::{App, Intent, app};
use crate::ui::route::{Mode, Route};
use crate::ui::widgets::{Button, block, confetti, empty_state, paragraph, row, screen_with, status};

pub(super) struct Frame {
    pub kind: GameKind,
    pub cx: std::rc::Rc<Context>,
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
    let content = html! {
        <>
            <div class={classes!("stage", kind.slug(), cx.playback.fresh.then_some("fresh"), (!cx.is_playing()).then_some("ended"))}>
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
    screen_with(kind.title(), layout, Some(Button::link("Rules", &Route::Rules(kind)).icon_only(LuBookOpen)), content)
}

fn hand_over(cx: &Context, seat: Seat) -> Html {
    let (name, other) = (cx.cast.name(seat), cx.cast.name(seat.other()));
    let ready = cx.button(&format!("I'm {name}"), Control::Take).primary();
    empty_state(LuSmartphone, &format!("{} turn", cx.cast.whose(seat)), &format!("No peeking, {other}."), ready)
}

fn is_watched(frame: &Frame) -> bool {
    frame.cx.mode() == Mode::Watch || (frame.kind == GameKind::FightClub && frame.cx.steps > 0)
}

/// The main buttons under the stage, when they are not the game's own.
fn actions(frame: &Frame) -> Html {
    let cx = &frame.cx;
    if !cx.is_playing() {
        let mut buttons = Vec::new();
        if cx.playback.beats_left > 0 {
            buttons.push(cx.button("Skip", Control::Skip).icon(LuSkipForward).next());
        } else if frame.can_reopen {
            buttons.push(cx.button("Resume match", Control::Reopen).icon(LuUndo2));
        }
        let countdown = cx.playback.countdown.map(|seconds| {
            let pause = cx.button("Pause", Control::StopCountdown).icon(LuPause);
            html! { <><span class="countdown" role="timer">{format!("Next game in {seconds}")}</span>{pause}</> }
        });
        buttons.push(cx.button("Play again", Control::NewMatch).primary().key('n'));
        return html! { <div key="ended" class="actions">{countdown}{row("", buttons)}</div> };
    }
    if !is_watched(frame) {
        return Html::default();
    }
    let controls = vec![
        cx.playback.run_button(cx.control().reform(Control::Run)),
        cx.button("Step", Control::Step).icon_only(LuStepForward).repeats().html(),
        cx.playback.pace_picker(cx.control().reform(Control::Pace)),
    ];
    block("actions", controls)
}

fn tools(frame: &Frame) -> Vec<Button> {
    let (cx, mut tools) = (&frame.cx, Vec::new());
    let new_game = cx.button("New game", Control::NewMatch).tool(LuPlus);
    let seated = !is_watched(frame) && cx.hand_over.is_none();
    if let Some(enabled) = frame.can_hint.filter(|_| seated && cx.is_playing()) {
        tools.push(
            cx.button("Hint", Control::Hint).tool(LuLightbulb).key('h').pressed(cx.playback.hint).enabled(enabled),
        );
    }
    if let Some(enabled) = frame.can_undo.filter(|_| seated) {
        tools.push(cx.button("Undo", Control::Undo).tool(LuUndo2).key('u').enabled(enabled));
    }
    if cx.is_playing() && frame.kind == GameKind::FightClub {
        let skip = cx.button("Skip to end", Control::Skip).tool(LuSkipForward);
        tools.extend([skip, new_game].into_iter().filter(|_| cx.steps > 0));
    } else if cx.is_playing() {
        tools.push(new_game);
    } else if cx.steps > 0 {
        let (record, id, control) = (frame.record.clone(), cx.id, cx.control());
        let shared = record.clone();
        let review = move |()| {
            app().intent.set(Some(Intent::Replay { id, to_review: true }));
            page::go_to(&Route::Replay(record.emit(())).href());
        };
        let share = move |()| {
            control.emit(Control::StopCountdown);
            App::share("url", page::link_to(&Route::Replay(shared.emit(())).href()));
        };
        tools.extend([Button::new("Review", review).tool(LuChartLine), Button::new("Share", share).tool(LuShare2)]);
        if cx.mode() == Mode::Watch {
            tools.push(cx.button("Keep", Control::Keep).tool(LuBookmark).enabled(cx.id.is_none()));
        }
    }
    if frame.kind != GameKind::FightClub {
        tools.push(
            Button::new("Options", |()| focus::reveal("#options")).tool(LuSlidersHorizontal).look("tool narrow-only"),
        );
    }
    tools
}
