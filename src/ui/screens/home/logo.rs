use yew::prelude::*;

use crate::browser::page;
use crate::games::rpsls::Gesture;
use crate::ui::games::rpsls::{Hand, gesture_name};
use crate::ui::hooks::use_interval;
use crate::ui::text::t;

const GESTURE_MILLIS: u32 = 800;

/// A hand that runs through the gestures. A tap pauses it.
#[component]
pub fn Logo() -> Html {
    let (gesture, paused) = (use_state(|| Gesture::ROCK), use_state(|| false));
    let advance = {
        let gesture = gesture.clone();
        Callback::from(move |()| {
            if !page::prefers_still() {
                gesture.set(Gesture::from_index(gesture.index() + 1).unwrap_or(Gesture::ROCK));
            }
        })
    };
    use_interval((!*paused).then_some(GESTURE_MILLIS), advance);
    let onclick = {
        let paused = paused.clone();
        move |_| paused.set(!*paused)
    };
    html! {
        <>
            <button class="logo-disc" aria-label={t!(home.pause_logo)} aria-pressed={paused.to_string()} {onclick}>
                <Hand gesture={*gesture} />
            </button>
            <span class="logo-name">{gesture_name(*gesture)}</span>
        </>
    }
}
