//! The box round any match's board, and the words above the board.

use std::rc::Rc;

use yew::prelude::*;

use super::ending::mood;
use crate::matches::Status;
use crate::session::Command;
use crate::ui::games::{GameUi, Scene};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::Line;

#[derive(Properties, PartialEq)]
pub struct StageFrameProps {
    pub scene: Rc<Scene>,
    /// The classes of a stage whose animations follow the chosen pace.
    #[prop_or_default]
    pub paced: Option<&'static str>,
    pub ended: bool,
    pub children: Html,
}

#[component]
pub fn StageFrame(StageFrameProps { scene, paced, ended, children }: &StageFrameProps) -> Html {
    let class = classes!(
        "stage",
        "scene",
        *paced,
        scene.kind.info().family,
        scene.kind.slug(),
        scene.playback.fresh.then_some("fresh"),
        scene.playback.holds_result.then_some("holding"),
        ended.then_some("ended"),
        scene.has_turn_strip.then_some("remote"),
        mood(scene),
    );
    let style = paced.map(|_| format!("--pace:calc({}/100)", scene.playback.pace.scale(100)));
    let onclick = scene.playback.holds_result.then(|| scene.send.reform(|_| Command::ShowResult));
    html! { <div {class} {style} {onclick}>{children.clone()}</div> }
}

/// The status, in the game's own words unless the match did not end by its rules.
pub fn narration(scene: &Scene, game: &dyn GameUi) -> Vec<Line> {
    let result = || scene.line(scene.names.result(scene.status));
    match (&scene.playback.refusal, scene.resigned) {
        (Some(refusal), _) => vec![scene.line(refusal.explain())],
        (None, Some(seat)) => vec![result(), scene.line(t!(result.resigned, who = scene.names[seat]))],
        _ if scene.status == Status::Abandoned && (scene.steps == 0 || game.points().is_none()) => vec![result()],
        _ => game.narrate(scene),
    }
}
