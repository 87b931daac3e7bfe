//! The two rows of buttons under a live game's stage.
//!
//! A button that ends or discards never takes the place of one that may just have been tapped.

use std::rc::Rc;

use icondata_lu::{
    LuBookmark, LuChartLine, LuLightbulb, LuPause, LuPlus, LuShare2, LuSkipForward, LuSlidersHorizontal, LuStepForward,
    LuUndo2,
};
use yew::prelude::*;

use super::host::Host;
use super::playback::{pace_picker, run_button};
use crate::browser::share::Shared;
use crate::browser::{address, focus};
use crate::session::{Command, Live};
use crate::table::Mode;
use crate::ui::app::{App, app};
use crate::ui::route::{ReplayLink, Route};
use crate::ui::scene::Scene;
use crate::ui::screens::screen_of;
use crate::ui::text::t;
use crate::ui::widgets::{Button, block, row};

/// Whether the match has ended and all of it has been shown.
fn is_over(scene: &Scene) -> bool {
    !scene.is_playing() && scene.playback.beats_left == 0
}

/// The main buttons under the stage, when they are not the game's own.
pub(super) fn actions(scene: &Scene, live: &Live) -> Html {
    let again = || scene.button(t!(game.play_again), Command::NewMatch).primary().key('n').discards();
    let resume = live.can_reopen.then(|| scene.button(t!(game.resume), Command::Reopen).icon(LuUndo2));
    let countdown = scene.playback.countdown.map(|seconds| t!(game.countdown, seconds));
    let timer = html! { <span class="countdown" role={countdown.as_ref().map(|_| "timer")}>{countdown.clone()}</span> };
    if scene.mode() == Mode::Watch || (live.is_watched && scene.is_playing()) {
        let is_waiting = is_over(scene) && countdown.is_none();
        let run =
            if is_waiting { again() } else { run_button(scene.playback.running, scene.send.reform(Command::Run)) };
        let step = scene.button(t!(watch.step), Command::Step).icon_only(LuStepForward).repeats();
        let pace = pace_picker(scene.playback.pace, scene.send.reform(Command::Pace));
        let run = if is_waiting { row("", vec![run]) } else { block("", vec![run.html()]) };
        let resume = resume.map(|resume| row("actions", vec![resume])).unwrap_or_default();
        return Html::from_iter([resume, block("actions controls", vec![timer, run, step.html(), pace])]);
    }
    if !is_over(scene) {
        // The reveal keeps the row's height, so that nothing jumps when the buttons come.
        return if scene.is_playing() { Html::default() } else { block("spacer", Vec::new()) };
    }
    let mut buttons = Vec::from_iter(resume);
    if scene.kind.descriptor().runs_on && app().settings().countdown {
        buttons.push(scene.button(t!(watch.pause), Command::StopCountdown).icon(LuPause).enabled(countdown.is_some()));
    }
    buttons.push(again());
    html! { <key="ended">{block("actions controls", vec![timer, row("", buttons)])}</> }
}

pub(super) fn tools(scene: &Scene, live: &Live, host: &Rc<Host>) -> Vec<Button> {
    let (descriptor, mut tools) = (scene.kind.descriptor(), Vec::new());
    let screen = scene.board.as_ref().map(screen_of).filter(|_| !live.is_watched);
    if scene.is_playing() && screen.is_some_and(|screen| screen.has_hint()) {
        let hint = scene.button(t!(game.hint), Command::Hint).tool(LuLightbulb).key('h');
        tools.push(hint.pressed(scene.playback.hint).enabled(scene.is_viewers_turn()));
    }
    if descriptor.has_undo && screen.is_some() {
        tools.push(scene.button(t!(common.undo), Command::Undo).tool(LuUndo2).key('u').enabled(live.can_undo));
    }
    if scene.playback.beats_left > 0 {
        tools.push(scene.button(t!(game.skip), Command::Skip).tool(LuSkipForward).key('n').next());
    } else if is_over(scene) {
        tools.extend(keepsakes(scene, live, host).into_iter().filter(|_| scene.steps > 0));
    } else if descriptor.has_seats || live.is_watched {
        if !descriptor.has_seats {
            tools.push(scene.button(t!(game.skip_to_end), Command::Skip).tool(LuSkipForward));
        }
        tools.push(scene.button(t!(game.new_game), Command::NewMatch).tool(LuPlus).discards());
    }
    if descriptor.has_seats {
        let stop = scene.sending(Command::StopCountdown);
        let show = move |()| {
            stop.emit(());
            focus::reveal("#options");
        };
        tools.push(Button::new(t!(options.title), show).tool(LuSlidersHorizontal).look("tool narrow-only"));
    }
    tools
}

/// What can be done with a match that is over. Its record is written only when one of these is tapped.
fn keepsakes(scene: &Scene, live: &Live, host: &Rc<Host>) -> Vec<Button> {
    let (reviewed, shared, place) = (Rc::clone(host), Rc::clone(host), live.place);
    let review = move |()| {
        address::go_to(
            &Route::Replay(ReplayLink { record: reviewed.record(), source: Some(place), to_review: true }).href(),
        );
    };
    let share = move |()| {
        shared.send.emit(Command::StopCountdown);
        App::share(Shared::Link(address::link_to(&Route::replay(shared.record()).href())));
    };
    let mut tools = vec![
        Button::new(t!(review.title), review).tool(LuChartLine),
        Button::new(t!(common.share), share).tool(LuShare2),
    ];
    if scene.mode() == Mode::Watch {
        tools.push(scene.button(t!(game.keep), Command::Keep).tool(LuBookmark).enabled(place.id().is_none()));
    }
    tools
}
