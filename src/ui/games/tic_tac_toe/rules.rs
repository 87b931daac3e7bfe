use yew::prelude::*;

use super::board::Miniature;
use crate::games::tic_tac_toe::{Options, TicTacToe};

use crate::rules::{BySeat, Game, Seat};
use crate::ui::text::t;
use crate::ui::widgets::Card;

const WINS: [&str; 3] = ["A1 B2 B1 A3 C1", "A1 B1 A2 B2 C3 B3", "B2 B1 A1 C1 C3"];
const DRAW: &str = "B2 A1 C1 A3 A2 C2 B1 B3 C3";

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    pub opener: Seat,
}

#[component]
pub fn Rules(props: &RulesProps) -> Html {
    let example = |marks: &str| {
        let play =
            |board: TicTacToe, name: &str| name.parse().ok().and_then(|cell| board.after(cell).ok()).unwrap_or(board);
        let board = marks.split(' ').fold(TicTacToe::new(&Options::default()), play);
        html! { <Miniature owners={board.owners()} /> }
    };
    html! {
        <>
            <Card heading={t!(tic_tac_toe.rules.line)}>
                <p>{t!(tic_tac_toe.rules.line_text)}</p>
                <div class="figure boards">{for WINS.map(example)}</div>
            </Card>
            <Card heading={t!(tic_tac_toe.rules.draw)}>
                <p>{t!(tic_tac_toe.rules.draw_text)}</p>
                <div class="figure boards">{example(DRAW)}</div>
            </Card>
            <WhoOpens opener={props.opener} />
        </>
    }
}

#[component]
pub fn WhoOpens(props: &RulesProps) -> Html {
    html! {
        <Card heading={t!(rules.in_force)}>
            <p>{BySeat(t!(tic_tac_toe.rules.first_opens), t!(tic_tac_toe.rules.second_opens))[props.opener]}</p>
        </Card>
    }
}
