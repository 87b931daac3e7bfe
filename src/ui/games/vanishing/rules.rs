use yew::prelude::*;

use crate::games::tic_tac_toe::Options;
use crate::games::vanishing::Vanishing;
use crate::rules::{Game, Turn};
use crate::ui::games::tic_tac_toe::{Miniature, WhoOpens};
use crate::ui::text::t;
use crate::ui::widgets::Card;

/// The seventh mark would make a line, but for the one that it removes.
const EXAMPLE: [&str; 7] = ["A1", "A2", "B1", "B2", "C3", "A3", "C1"];
const WIN: [&str; 8] = ["A1", "A2", "B1", "B2", "C3", "A3", "C2", "C1"];

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    pub options: Options,
}

#[component]
pub fn Rules(props: &RulesProps) -> Html {
    let example = |marks: &[&str]| {
        let play =
            |board: Vanishing, name: &&str| name.parse().ok().and_then(|cell| board.after(cell).ok()).unwrap_or(board);
        let board = marks.iter().fold(Vanishing::new(&Options::default()), play);
        let fading = if let Turn::Seat(seat) = board.turn() { board.fading(seat) } else { None };
        html! { <Miniature owners={board.owners()} {fading} /> }
    };
    html! {
        <>
            <Card heading={t!(vanishing.rules.three)}>
                <p>{t!(vanishing.rules.three_text)}</p>
                <div class="figure boards">{example(&EXAMPLE[..6])}{example(&EXAMPLE)}</div>
            </Card>
            <Card heading={t!(tic_tac_toe.rules.line)}>
                <p>{t!(vanishing.rules.line_text)}</p>
                <div class="figure boards">{example(&WIN)}</div>
            </Card>
            <WhoOpens opener={props.options.opener} />
        </>
    }
}
