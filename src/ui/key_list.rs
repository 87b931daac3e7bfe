//! The list of keyboard shortcuts.

use yew::prelude::*;

use super::text::{Names, Text, t};
use super::widgets::{element, words};
use crate::rules::rpsls::Gesture;

pub(super) fn key_list() -> Html {
    let letter = |key: char| key.to_ascii_uppercase().to_string();
    let gestures = Gesture::all().map(|gesture| (letter(gesture.key()), Names::gesture(gesture)));
    let others = [
        (t!(keyboard.arrows).to_string(), t!(keyboard.walk)),
        (t!(keyboard.enter).to_string(), t!(keyboard.press)),
        (letter('t'), t!(keyboard.turn)),
        (letter('h'), t!(game.hint)),
        (letter('u'), t!(common.undo)),
        (letter('n'), t!(keyboard.next)),
        (letter('m'), t!(keyboard.sound)),
        (t!(keyboard.escape).to_string(), t!(keyboard.skip)),
        (letter('?'), t!(keyboard.list)),
    ];
    let entry =
        |(key, meaning): (String, Text)| [element("dt", "", vec![words("kbd", "", &key)]), words("dd", "", &meaning)];
    element("dl", "keys", gestures.chain(others).flat_map(entry).collect())
}
