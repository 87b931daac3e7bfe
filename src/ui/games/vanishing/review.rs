use yew::prelude::*;

use crate::games::tic_tac_toe::coach::slips;
use crate::games::vanishing::Vanishing;
use crate::games::vanishing::solution::Solver;
use crate::rules::{Game, Outcome, Turn};
use crate::ui::games::game_ui::ReviewProps;
use crate::ui::games::revisit::Revisit;
use crate::ui::games::tic_tac_toe::SlipLesson;
use crate::ui::hooks::use_job;
use crate::ui::text::t;
use crate::ui::widgets::Working;

/// The reviewed seat's last slip, which came nearest to deciding the game.
#[component]
pub fn Review(ReviewProps { board, reviewed }: &ReviewProps<Vanishing>) -> Html {
    let slips = use_job(board.clone(), |board, _| {
        let (mut solver, empty, marks) = (Solver::default(), Vanishing::new(board.options()), board.marks().to_vec());
        move |_: &_| solver.advance().map(|solution| slips(empty.clone(), &marks, |board| solution.prospects(board)))
    });
    let Some(slips) = slips else { return html! { <Working /> } };
    let (seat, who) = (reviewed.seat, &reviewed.names[reviewed.seat]);
    match slips.iter().rfind(|slip| slip.seat == seat) {
        Some(slip) => {
            let marks = &board.marks()[..=slip.step];
            let after = marks.iter().try_fold(Vanishing::new(board.options()), |board, cell| board.after(*cell));
            html! { <SlipLesson slip={slip.clone()} owners={after.as_ref().unwrap_or(board).owners()} {reviewed} /> }
        }
        None if board.turn() == Turn::Over(Outcome::Win(seat.other())) => html! {
            <div class="hint">
                <p>{t!(vanishing.review.no_way_out, who)}</p>
                <Revisit {reviewed} {seat} step=1 />
            </div>
        },
        None => html! { <p class="hint">{t!(vanishing.review.no_slip, who)}</p> },
    }
}
