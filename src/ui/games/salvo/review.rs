use yew::prelude::*;

use crate::games::battleship::Cells;
use crate::games::salvo::Board;
use crate::games::salvo::coach::{VolleyReview, VolleyReviewer, costliest};
use crate::ui::games::battleship::Sea;
use crate::ui::games::game_ui::ReviewProps;
use crate::ui::games::revisit::Revisit;
use crate::ui::hooks::use_job;
use crate::ui::text::{t, tenths};
use crate::ui::widgets::Working;

/// The volley that fell furthest short of Expert's.
#[component]
pub fn Review(ReviewProps { board, reviewed }: &ReviewProps<Board>) -> Html {
    let volleys = use_job((board.battle.clone(), reviewed.seat), |(battle, seat), _| {
        let mut reviewer = VolleyReviewer::new(battle, *seat);
        move |_: &_| reviewer.advance()
    });
    let Some(volleys) = volleys else { return html! { <Working /> } };
    let Some(volley) = costliest(&volleys) else {
        let verdict = if volleys.is_empty() { t!(battleship.review.no_shots) } else { t!(salvo.review.sharp) };
        return html! { <p class="hint lesson">{verdict}</p> };
    };
    let lesson =
        if volley.neglects_a_hit() { t!(salvo.review.follow_up) } else { t!(battleship.review.lesson.open_water) };
    let VolleyReview { step, before, cells, expected_hits, experts, experts_hits } = volley;
    let (number, [own, best]) = (step.div_ceil(2), [expected_hits, experts_hits].map(|hits| tenths(f64::from(*hits))));
    html! {
        <div class="hint">
            <p class="lesson">{lesson}</p>
            <p>{t!(salvo.review.costly, number, own, best)}</p>
            <Sea
                label={t!(salvo.review.before, number)}
                waters={before.clone()}
                latest=0
                aimed={cells.iter().copied().collect::<Cells>()}
                better={experts.iter().copied().collect::<Cells>()}
            />
            <Revisit {reviewed} seat={reviewed.seat} step={*step} />
        </div>
    }
}
