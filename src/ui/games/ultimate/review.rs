use yew::prelude::*;

use super::board::LargeBoard;
use crate::games::ultimate::Ultimate;
use crate::games::ultimate::coach::{MarkReview, Reviewer, losing_mark, worst_mark};
use crate::rules::{BySeat, Game, Outcome, Turn};
use crate::ui::games::game_ui::ReviewProps;
use crate::ui::games::revisit::Revisit;
use crate::ui::hooks::use_job;
use crate::ui::text::{percent, t};
use crate::ui::widgets::{Folded, LineChart, Working};

/// The mark that lost the game. A seat that did not lose is shown its own worst mark first, if it had a bad one.
#[component]
pub fn Review(ReviewProps { board, reviewed }: &ReviewProps<Ultimate>) -> Html {
    let marks = use_job(board.clone(), |board, _| {
        let mut reviewer = Reviewer::new(board);
        move |_: &_| reviewer.advance()
    });
    let Some(marks) = marks else { return html! { <Working /> } };
    let (names, own) = (&reviewed.names, reviewed.seat);
    let loser = if let Turn::Over(Outcome::Win(winner)) = board.turn() { Some(winner.other()) } else { None };
    let losing = loser.filter(|loser| *loser == own || !reviewed.is_brief).and_then(|loser| losing_mark(&marks, loser));
    let worst = worst_mark(&marks, own).filter(|_| loser != Some(own));

    let lesson = |MarkReview { step, seat, played, best, had, left }| {
        let (number, who) = (step + 1, &names[seat]);
        let headline = match loser == Some(seat) {
            true => t!(ultimate.review.lost_here, number, who),
            false => t!(ultimate.review.worst, number, who),
        };
        html! {
            <div class="hint">
                <p class="lesson">{headline}</p>
                <p>{t!(ultimate.review.better, best, had = percent(had), cell = played, left = percent(left))}</p>
                <LargeBoard
                    label={t!(ultimate.review.before, number)}
                    board={board.prefix(step)}
                    tokens={reviewed.played.players().as_ref().map(|player| player.token)}
                    colours={BySeat::from_fn(|seat| names.colour(seat))}
                    preview={played}
                    suggested={best}
                />
                <Revisit {reviewed} {seat} {step} />
            </div>
        }
    };
    let chance = |mark: &MarkReview| 100.0 * f64::from(if mark.seat == own { mark.left } else { 1.0 - mark.left });
    html! {
        <div class="stack">
            if let Some(mark) = worst.or(losing) {
                {lesson(mark)}
            } else {
                <p class="hint">{t!(ultimate.review.no_slip)}</p>
            }
            <Folded title={t!(review.figures)}>
                <LineChart
                    title={t!(ultimate.review.chart)}
                    legend={names[own].to_string()}
                    values={[50.0].into_iter().chain(marks.iter().map(chance)).collect::<Vec<_>>()}
                    low=0
                    high=100
                    is_percent=true
                    marker={reviewed.position}
                />
            </Folded>
        </div>
    }
}
