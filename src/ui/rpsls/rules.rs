use std::f64::consts::TAU;

use js_sys::Math;
use yew::prelude::*;

use crate::rules::rpsls::{Gesture, Options};
use crate::ui::scene::rule;
use crate::ui::text::{Names, listed, t};
use crate::ui::widgets::{block, hand, paragraph, svg, words};

pub(super) fn cards(options: Options) -> Vec<Html> {
    let in_force = match (options.classic, options.length.target()) {
        (true, Some(points)) => t!(rpsls.rules.classic_to, points),
        (true, None) => t!(rpsls.rules.classic_endless).to_string(),
        (false, Some(points)) => t!(rpsls.rules.five_to, points),
        (false, None) => t!(rpsls.rules.five_endless).to_string(),
    };
    let card = |gesture: Gesture| {
        let wins = options.gestures().filter(|other| gesture.beats(*other));
        let wins = wins.map(|other| paragraph("", &Names::meeting(gesture, other)));
        block("", vec![hand(gesture), words("h3", "", &Names::gesture(gesture)), wins.collect()])
    };
    vec![
        rule(t!(rpsls.rules.basic), &t!(rpsls.rules.basic_text), diagram(&Gesture::CLASSIC)),
        rule(t!(rpsls.rules.variation), &t!(rpsls.rules.variation_text), diagram(&Gesture::all().collect::<Vec<_>>())),
        rule(t!(rules.in_force), &in_force, block("gesture-cards", options.gestures().map(card).collect())),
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
            sentences.push(Names::meeting(winner, loser).to_string());
        }
    }
    let node = |gesture: &Gesture| {
        let [left, top] = place(*gesture).map(|thousandths| (thousandths / 10.0 + 0.5) as i32);
        html! { <span style={format!("left:{left}%;top:{top}%")}>{hand(*gesture)}{Names::gesture(*gesture)}</span> }
    };
    let class = if gestures.len() == 3 { "diagram three" } else { "diagram" };
    html! {
        <div CLASS={class} role="img" aria-label={listed(&mut sentences.into_iter())}>
            <div>{svg("arrows", "0 0 1000 1000", &arrows)}{for gestures.iter().map(node)}</div>
        </div>
    }
}
