//! The two rows of buttons under a live game's stage.

use icondata_lu::{
    LuBookmark, LuChartLine, LuLightbulb, LuPause, LuPlus, LuShare2, LuSkipForward, LuSlidersHorizontal, LuStepForward,
    LuUndo2,
};
use yew::prelude::*;

use super::frame::Frame;
use super::scene::Control;
use crate::browser::{focus, page};
use crate::rules::GameKind;
use crate::ui::app::{App, Intent, app};
use crate::ui::route::{Mode, Route};
use crate::ui::widgets::{Button, block, row};

fn is_watched(frame: &Frame) -> bool {
    frame.cx.mode() == Mode::Watch || (frame.kind == GameKind::FightClub && frame.cx.steps > 0)
}

/// The main buttons under the stage, when they are not the game's own.
pub(super) fn actions(frame: &Frame) -> Html {
    let cx = &frame.cx;
    if cx.playback.beats_left > 0 {
        return row("actions", vec![cx.button("Skip", Control::Skip).icon(LuSkipForward).key('n').next()]);
    }
    if !cx.is_playing() {
        let mut buttons = Vec::new();
        if frame.can_reopen {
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

pub(super) fn tools(frame: &Frame) -> Vec<Button> {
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
        let control = cx.control();
        let show = move |()| {
            control.emit(Control::StopCountdown);
            focus::reveal("#options");
        };
        tools.push(Button::new("Options", show).tool(LuSlidersHorizontal).look("tool narrow-only"));
    }
    tools
}
