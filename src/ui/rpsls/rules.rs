use std::f64::consts::TAU;

use js_sys::Math;
use yew::prelude::*;

use crate::rules::rpsls::{Gesture, Options};
use crate::ui::game::rule;
use crate::ui::widgets::{block, hand, paragraph, svg};

pub(super) fn cards(options: Options) -> Vec<Html> {
    let gestures = if options.classic { "the classic three gestures" } else { "all five gestures" };
    let length =
        options.length.target().map_or("until you end the game".to_owned(), |target| format!("to {target} points"));
    let card = |gesture: Gesture| {
        let wins = options
            .gestures()
            .filter(|other| gesture.beats(*other))
            .map(|other| paragraph("", &gesture.sentence(other)));
        html! { <div>{hand(gesture)}<h3>{gesture.name()}</h3>{for wins}</div> }
    };
    vec![
        rule(
            "The basic game",
            "Both players throw a gesture at once. Winning a round scores a point. A tie scores nothing, but is still \
             a round.",
            diagram(&Gesture::CLASSIC),
        ),
        rule(
            "The variation",
            "Add lizard and Spock, and ties get rarer: each gesture beats two and loses to two. An arrow points at \
             the loser.",
            diagram(&Gesture::all().collect::<Vec<_>>()),
        ),
        rule(
            "Options in force",
            &format!("You are playing {gestures}, {length}."),
            block("gesture-cards", options.gestures().map(card).collect()),
        ),
    ]
}

/// Who beats whom, round a circle.
fn diagram(gestures: &[Gesture]) -> Html {
    let place = |gesture: Gesture| {
        let angle = TAU * gesture.index() as f64 / gestures.len() as f64;
        [500.0 + 370.0 * Math::sin(angle), 520.0 - 370.0 * Math::cos(angle)]
    };
    let (mut arrows, mut sentences) = (String::new(), Vec::new());
    for (winner, loser) in gestures.iter().flat_map(|one| gestures.iter().map(|other| (*one, *other))) {
        if winner.beats(loser) {
            let ([x, y], [to_x, to_y]) = (place(winner), place(loser));
            let (length, degrees) =
                (Math::hypot(to_x - x, to_y - y) as i32, (Math::atan2(to_y - y, to_x - x) / TAU * 360.0) as i32);
            let (x, y, tip) = (x as i32, y as i32, length - 135);
            arrows += &format!(
                r#"<path transform="translate({x} {y}) rotate({degrees})" d="M135 0H{tip}m-30-22 30 22-30 22"/>"#
            );
            sentences.push(winner.sentence(loser));
        }
    }
    let node = |gesture: &Gesture| {
        let [left, top] = place(*gesture).map(|thousandths| (thousandths / 10.0 + 0.5) as i32);
        html! { <span style={format!("left:{left}%;top:{top}%")}>{hand(*gesture)}{gesture.name()}</span> }
    };
    let class = if gestures.len() == 3 { "diagram three" } else { "diagram" };
    html! {
        <div {class} role="img" aria-label={sentences.join(". ")}>
            <div>{svg("arrows", "0 0 1000 1000", &arrows)}{for gestures.iter().map(node)}</div>
        </div>
    }
}
