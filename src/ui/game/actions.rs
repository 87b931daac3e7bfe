//! The main buttons under a live game's stage, when they are not the game's own.
//!
//! A button that ends or discards never takes the place of one that may just have been tapped.

use icondata_lu::{LuPause, LuStepForward, LuUndo2};
use yew::prelude::*;

use super::contest;
use super::playback::{pace_picker, run_button};
use crate::local::Mode;
use crate::session::{Command, Live};
use crate::ui::app::app;
use crate::ui::scene::Scene;
use crate::ui::text::t;
use crate::ui::widgets::{block, row};

pub(super) fn actions(scene: &Scene, live: &Live) -> Html {
    let again = || scene.button(t!(game.play_again), Command::NewMatch).primary().key('n').discards();
    let resume = live.can_reopen.then(|| scene.button(t!(game.resume), Command::Reopen).icon(LuUndo2));
    let countdown = scene.playback.countdown.filter(|_| !live.is_racing).map(|seconds| t!(game.countdown, seconds));
    let timer = html! { <span CLASS="countdown" role={countdown.as_ref().map(|_| "timer")}>{countdown.clone()}</span> };
    if scene.mode() == Mode::Watch || (live.is_watched && scene.is_playing()) {
        let is_waiting = scene.is_over() && scene.playback.countdown.is_none();
        let run =
            if is_waiting { again() } else { run_button(scene.playback.running, scene.send.reform(Command::Run)) };
        let step = scene.button(t!(watch.step), Command::Step).icon_only(LuStepForward).repeats();
        let pace = pace_picker(scene.playback.pace, scene.send.reform(Command::Pace));
        let run = if is_waiting { row("", vec![run]) } else { block("", vec![run.html()]) };
        let resume = resume.map(|resume| row("actions", vec![resume])).unwrap_or_default();
        return Html::from_iter([resume, block("actions controls", vec![timer, run, step.html(), pace])]);
    }
    if !scene.is_over() {
        // The reveal keeps the row's height, so that nothing jumps when the buttons come.
        return if scene.is_playing() { Html::default() } else { block("spacer", Vec::new()) };
    }
    if let Some(contest) = &live.contest {
        return html! { <key="ended">{row("actions", contest::next_step(scene, contest))}</> };
    }
    let mut buttons = Vec::from_iter(resume);
    if scene.kind.descriptor().starts_next_match && app().settings().countdown {
        buttons.push(scene.button(t!(watch.pause), Command::StopCountdown).icon(LuPause).enabled(countdown.is_some()));
    }
    buttons.push(again());
    html! { <key="ended">{block("actions controls", vec![timer, row("", buttons)])}</> }
}
