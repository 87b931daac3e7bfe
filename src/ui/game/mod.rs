//! What every game's screen shares: the session that runs a match, the frame round the board, options, replay.

mod actions;
mod fair_play;
mod frame;
mod options;
mod playback;
mod replay;
mod rules;
mod scene;
mod scoreboard;
mod session;

use std::rc::Rc;

use yew::prelude::*;

use frame::Frame;
pub(super) use replay::{Reviewed, replay};
pub(super) use rules::{rule, rules};
pub(super) use scene::{Control, Scene, SceneProps, Screen};
pub(super) use scoreboard::scoreboard;
pub(super) use session::Arrival;
use session::Session;

pub(super) fn play<G: Screen>(arrival: Arrival) -> Html {
    let open = move |redraw| {
        let session = Session::<G>::open(arrival, redraw);
        Callback::from(move |()| frame_of(&session.borrow()))
    };
    hosted(open.into())
}

fn hosted(open: Opener) -> Html {
    html! { <Play {open} /> }
}

/// Opens a session that can ask for a redraw, and gives the way to draw it.
type Opener = Callback<UseForceUpdateHandle, Callback<(), Frame>>;

#[derive(PartialEq, Properties)]
struct PlayProps {
    open: Opener,
}

/// The session lives as long as the screen, and its timer with it: a pending answer cannot land anywhere else.
#[component]
fn Play(props: &PlayProps) -> Html {
    let redraw = use_force_update();
    frame::render(use_memo((), |()| props.open.emit(redraw)).emit(()))
}

fn frame_of<G: Screen>(session: &Session<G>) -> Frame {
    let (scene, (options, levels)) = (session.scene(), session.setup());
    let hidden = scene.cx.hand_over.is_some();
    Frame {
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
    }
}
