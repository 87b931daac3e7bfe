//! What every game's screen shares: the session that runs a match, the frame round the board, options, replay.

mod fair_play;
mod frame;
mod options;
mod playback;
mod replay;
mod rules;
mod scene;
mod session;

use std::rc::Rc;

use yew::prelude::*;

pub(super) use replay::{Reviewed, replay};
pub(super) use rules::{rule, rules};
pub(super) use scene::{Control, Scene, SceneProps, Screen, scoreboard};
pub(super) use session::Arrival;
use session::Session;

pub(super) fn play<G: Screen>(arrival: Arrival) -> Html {
    html! { <Play<G> {arrival} /> }
}

#[derive(PartialEq, Properties)]
struct PlayProps {
    arrival: Arrival,
}

/// The session lives as long as the screen, and its timer with it: a pending answer cannot land anywhere else.
#[component]
fn Play<G: Screen>(props: &PlayProps) -> Html {
    let redraw = use_force_update();
    let session = use_memo((), |()| Session::<G>::open(props.arrival, redraw));
    let session = session.borrow();
    let (scene, (options, levels)) = (session.scene(), session.setup());
    let hidden = scene.cx.hand_over.is_some();
    frame::render(frame::Frame {
        kind: G::KIND,
        lines: if hidden { Vec::new() } else { G::narrate(&scene) },
        stage: if hidden { Html::default() } else { G::stage(&scene) },
        options: options::panel(levels, G::LEVELS, G::options_form(&options, &scene.configure), &scene.cx),
        commitments: session.table().commitments(),
        record: {
            let played = Rc::clone(&scene.played);
            Callback::from(move |()| played.to_string())
        },
        can_undo: G::UNDO.then(|| scene.played.person_has_moved()),
        can_hint: G::can_hint(&scene),
        can_reopen: scene.played.can_reopen(),
        has_offer: session.has_offer(),
        cx: scene.cx,
    })
}
