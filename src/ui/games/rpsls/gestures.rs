//! The five gestures in words and pictures. x99 and Home's logo use them too.

use icondata_fa::{FaHandBackFistSolid, FaHandLizardSolid, FaHandScissorsSolid, FaHandSolid, FaHandSpockSolid};
use yew::prelude::*;

use crate::browser::intl::{self, Joined};
use crate::games::rpsls::Gesture;
use crate::ui::text::{Text, t};
use crate::ui::widgets::Svg;

pub fn gesture_name(gesture: Gesture) -> Text {
    const NAMES: [Text; Gesture::COUNT] =
        [t!(gesture.rock), t!(gesture.paper), t!(gesture.scissors), t!(gesture.lizard), t!(gesture.spock)];
    NAMES[gesture.index()]
}

/// The name as it stands in the middle of a sentence.
pub fn gesture_noun(gesture: Gesture) -> Text {
    const NOUNS: [Text; Gesture::COUNT] =
        [t!(noun.rock), t!(noun.paper), t!(noun.scissors), t!(noun.lizard), t!(noun.spock)];
    NOUNS[gesture.index()]
}

/// What happens when two gestures meet, whichever is given first. It has no full stop, unless it is a tie's quip.
pub fn meeting(one: Gesture, two: Gesture) -> Text {
    const TIES: [Text; Gesture::COUNT] = [t!(tie.rock), t!(tie.paper), t!(tie.scissors), t!(tie.lizard), t!(tie.spock)];
    // Each gesture's wins, in the order of the gestures that it beats.
    const WINS: [&[Text]; Gesture::COUNT] = [
        &[t!(beats.rock_scissors), t!(beats.rock_lizard)],
        &[t!(beats.paper_rock), t!(beats.paper_spock)],
        &[t!(beats.scissors_paper), t!(beats.scissors_lizard)],
        &[t!(beats.lizard_paper), t!(beats.lizard_spock)],
        &[t!(beats.spock_rock), t!(beats.spock_scissors)],
    ];
    let (winner, loser) = if one.beats(two) { (one, two) } else { (two, one) };
    let place = Gesture::all().filter(|beaten| winner.beats(*beaten)).position(|beaten| beaten == loser);
    place.map_or(TIES[one.index()], |place| WINS[winner.index()][place])
}

/// "Lizard beats paper and Spock."
pub fn strengths(gesture: Gesture) -> String {
    let beaten = Gesture::all().filter(|other| gesture.beats(*other)).map(|other| gesture_noun(other).to_string());
    t!(rpsls.beats, gesture = gesture_name(gesture), beaten = intl::list(Joined::And, beaten))
}

#[derive(Properties, PartialEq)]
pub struct HandProps {
    pub gesture: Gesture,
}

#[component]
pub fn Hand(props: &HandProps) -> Html {
    // The class says which way the icon points, so that two hands can be turned to face each other.
    let hands: [_; Gesture::COUNT] = [
        (FaHandBackFistSolid, "hand up"),
        (FaHandSolid, "hand up"),
        (FaHandScissorsSolid, "hand left"),
        (FaHandLizardSolid, "hand left"),
        (FaHandSpockSolid, "hand up"),
    ];
    let (icon, class) = hands[props.gesture.index()];
    html! { <Svg {class} view_box={icon.view_box.unwrap_or_default()} shapes={icon.data} /> }
}
