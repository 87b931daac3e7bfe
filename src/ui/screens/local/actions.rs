//! The main buttons under the stage, when they are not the game's own.
//!
//! A button that ends or discards never takes the place of one that may just have been tapped.

use std::rc::Rc;

use icondata_lu::{LuPause, LuUndo2};
use yew::prelude::*;

use super::contest::NextInContest;
use crate::contests::Contest;
use crate::local::Mode;
use crate::rules::Outcome;
use crate::session::{Action, Command};
use crate::ui::app::use_preferences;
use crate::ui::games::Scene;
use crate::ui::text::t;
use crate::ui::widgets::{Button, RunButton, Stepping};

#[derive(Properties, PartialEq)]
pub struct ActionsProps {
    pub scene: Rc<Scene>,
    pub contest: Option<Contest>,
}

#[component]
pub fn Actions(ActionsProps { scene, contest }: &ActionsProps) -> Html {
    match contest {
        _ if scene.mode() == Mode::Watch || (scene.is_watched && scene.is_playing()) => html! {
            <WatchControls {scene} />
        },
        _ if scene.is_playing() => Html::default(),
        // The reveal keeps the row's height, so that nothing jumps when the buttons come.
        _ if !scene.is_over() => html! { <div class="spacer" /> },
        Some(contest) => html! { <NextInContest {scene} contest={contest.clone()} /> },
        None => html! { <AfterMatch {scene} /> },
    }
}

#[derive(Properties, PartialEq)]
struct SceneProps {
    scene: Rc<Scene>,
}

#[component]
fn WatchControls(SceneProps { scene }: &SceneProps) -> Html {
    html! {
        <>
            if scene.allows(Action::Reopen) {
                <div class="actions"><Resume {scene} /></div>
            }
            <div class="actions controls">
                <Countdown seconds={scene.playback.countdown.filter(|_| !scene.is_racing)} />
                <div>
                    if scene.is_over() && scene.playback.countdown.is_none() {
                        <PlayAgain {scene} />
                    } else {
                        <RunButton running={scene.playback.running} onchange={scene.send.reform(Command::Run)} />
                    }
                </div>
                // A person's fight has these folded away with its log.
                if scene.mode() == Mode::Watch {
                    <Stepping pace={scene.playback.pace} send={&scene.send} />
                }
            </div>
        </>
    }
}

#[component]
fn AfterMatch(SceneProps { scene }: &SceneProps) -> Html {
    let counts_down = use_preferences().settings.countdown && scene.kind.info().starts_next_match;
    let seconds = scene.playback.countdown;
    let has_lost = scene.computer().is_some_and(|seat| scene.shown_outcome() == Some(Outcome::Win(seat)));
    html! {
        <div class="actions controls">
            <Countdown {seconds} />
            <div>
                if scene.allows(Action::Reopen) {
                    <Resume {scene} />
                }
                if counts_down && !has_lost {
                    <Button
                        label={t!(watch.pause)}
                        icon={LuPause}
                        onclick={scene.sending(Command::StopCountdown)}
                        disabled={seconds.is_none()}
                    />
                }
                <PlayAgain {scene} />
            </div>
        </div>
    }
}

#[component]
fn PlayAgain(SceneProps { scene }: &SceneProps) -> Html {
    let onclick = scene.sending(Command::Do(Action::NewMatch));
    html! { <Button label={t!(game.play_again)} {onclick} primary=true shortcut='n' discards=true /> }
}

#[component]
fn Resume(SceneProps { scene }: &SceneProps) -> Html {
    html! { <Button label={t!(game.resume)} icon={LuUndo2} onclick={scene.sending(Command::Do(Action::Reopen))} /> }
}

#[derive(Properties, PartialEq)]
struct CountdownProps {
    seconds: Option<u8>,
}

#[component]
fn Countdown(props: &CountdownProps) -> Html {
    let text = props.seconds.map(|seconds| t!(game.countdown, seconds));
    html! { <span class="countdown" role={props.seconds.map(|_| "timer")}>{text}</span> }
}
