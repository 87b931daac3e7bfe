use std::f64::consts::TAU;

use yew::prelude::*;

use super::gestures::{Hand, gesture_name, meeting};
use crate::games::rpsls::{Gesture, Options};
use crate::ui::text::{listed, t};
use crate::ui::widgets::{Card, Svg};

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    pub options: Options,
}

#[component]
pub fn Rules(&RulesProps { options }: &RulesProps) -> Html {
    let in_force = match (options.classic, options.length.target()) {
        (true, Some(points)) => t!(rpsls.rules.classic_to, points),
        (true, None) => t!(rpsls.rules.classic_endless).to_string(),
        (false, Some(points)) => t!(rpsls.rules.five_to, points),
        (false, None) => t!(rpsls.rules.five_endless).to_string(),
    };
    let card = |gesture: Gesture| {
        let beaten = options.gestures().filter(|other| gesture.beats(*other));
        html! {
            <div>
                <Hand {gesture} />
                <h3>{gesture_name(gesture)}</h3>
                {for beaten.map(|other| html! { <p>{meeting(gesture, other)}</p> })}
            </div>
        }
    };
    html! {
        <>
            <Card heading={t!(rpsls.rules.basic)}>
                <p>{t!(rpsls.rules.basic_text)}</p>
                <Diagram gestures={Gesture::CLASSIC.to_vec()} />
            </Card>
            <Card heading={t!(rpsls.rules.variation)}>
                <p>{t!(rpsls.rules.variation_text)}</p>
                <Diagram gestures={Gesture::all().collect::<Vec<_>>()} />
            </Card>
            <Card heading={t!(rules.in_force)}>
                <p>{in_force}</p>
                <div class="gesture-cards">{for options.gestures().map(card)}</div>
            </Card>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct DiagramProps {
    pub gestures: Vec<Gesture>,
}

/// Who beats whom, round a circle.
#[component]
pub fn Diagram(DiagramProps { gestures }: &DiagramProps) -> Html {
    // In thousandths of the picture's width and height.
    let place = |gesture: Gesture| {
        let angle = TAU * gesture.index() as f64 / gestures.len() as f64;
        [500.0 + 370.0 * angle.sin(), 520.0 - 370.0 * angle.cos()]
    };
    let pairs = gestures.iter().flat_map(|one| gestures.iter().map(|other| (*one, *other)));
    let wins: Vec<_> = pairs.filter(|(winner, loser)| winner.beats(*loser)).collect();
    let arrow = |&(winner, loser): &(Gesture, Gesture)| {
        let ([x, y], [to_x, to_y]) = (place(winner), place(loser));
        let (tip, degrees) = ((to_x - x).hypot(to_y - y) as i32 - 135, (to_y - y).atan2(to_x - x).to_degrees() as i32);
        let (x, y) = (x as i32, y as i32);
        format!(r#"<path transform="translate({x} {y}) rotate({degrees})" d="M135 0H{tip}m-30-22 30 22-30 22"/>"#)
    };
    let node = |&gesture: &Gesture| {
        let [left, top] = place(gesture).map(|thousandths| (thousandths / 10.0).round() as i32);
        html! { <span style={format!("left:{left}%;top:{top}%")}><Hand {gesture} />{gesture_name(gesture)}</span> }
    };
    let label = listed(wins.iter().map(|(winner, loser)| meeting(*winner, *loser).to_string()));
    html! {
        <div class={classes!("diagram", (gestures.len() == 3).then_some("three"))} role="img" aria-label={label}>
            <div>
                <Svg class="arrows" view_box="0 0 1000 1000" shapes={wins.iter().map(arrow).collect::<String>()} />
                {for gestures.iter().map(node)}
            </div>
        </div>
    }
}
