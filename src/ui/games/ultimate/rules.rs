use yew::prelude::*;

use super::board::LargeBoard;
use crate::games::tic_tac_toe::Options;
use crate::games::ultimate::Ultimate;
use crate::rules::{Game, Seat};
use crate::ui::games::tic_tac_toe::{Miniature, WhoOpens};
use crate::ui::text::t;
use crate::ui::widgets::Card;

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    pub options: Options,
}

#[component]
pub fn Rules(props: &RulesProps) -> Html {
    let example = |marks: &str| {
        let play =
            |board: Ultimate, name: &str| name.parse().ok().and_then(|cell| board.after(cell).ok()).unwrap_or(board);
        let board = marks.split(' ').fold(Ultimate::new(&Options::default()), play);
        html! { <div class="figure" inert=true><LargeBoard label={t!(tic_tac_toe.board)} {board} /></div> }
    };
    let [x, o] = Seat::BOTH.map(Some);
    html! {
        <>
            <Card heading={t!(ultimate.rules.send)}>
                <p>{t!(ultimate.rules.send_text)}</p>
                {example("F4")}
            </Card>
            <Card heading={t!(ultimate.rules.close)}>
                <p>{t!(ultimate.rules.close_text)}</p>
                {example("D4 B2 E4 E2 F4 H2")}
            </Card>
            <Card heading={t!(tic_tac_toe.rules.line)}>
                <p>{t!(ultimate.rules.line_text)}</p>
                <div class="figure boards"><Miniature owners={[x, o, None, None, x, o, None, None, x]} /></div>
            </Card>
            <WhoOpens opener={props.options.opener} />
        </>
    }
}
