use yew::prelude::*;

use crate::games::rpsls::Gesture;
use crate::ui::games::rpsls::gesture_name;
use crate::ui::text::t;

/// The list of keyboard shortcuts.
#[component]
pub fn KeyList() -> Html {
    let letter = |key: char| key.to_ascii_uppercase().to_string();
    let gestures = Gesture::all().map(|gesture| (letter(gesture.key()), gesture_name(gesture)));
    let others = [
        (t!(keyboard.arrows).to_string(), t!(keyboard.walk)),
        (t!(keyboard.enter).to_string(), t!(keyboard.press)),
        (letter('t'), t!(keyboard.turn)),
        (letter('f'), t!(keyboard.fire)),
        (letter('h'), t!(game.hint)),
        (letter('u'), t!(common.undo)),
        (letter('n'), t!(keyboard.next)),
        (letter('m'), t!(keyboard.sound)),
        (t!(keyboard.escape).to_string(), t!(keyboard.skip)),
        (letter('?'), t!(keyboard.list)),
    ];
    html! {
        <dl class="keys">
            for (key, meaning) in gestures.chain(others) {
                <dt><kbd>{key}</kbd></dt>
                <dd>{meaning}</dd>
            }
        </dl>
    }
}
