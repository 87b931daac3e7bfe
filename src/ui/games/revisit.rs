use std::rc::Rc;

use yew::prelude::*;

use super::game_ui::Reviewed;
use crate::rules::Seat;
use crate::ui::text::t;
use crate::ui::widgets::Button;

#[derive(Properties, PartialEq)]
pub struct RevisitProps {
    pub reviewed: Rc<Reviewed>,
    /// Who made the move.
    pub seat: Seat,
    /// How many steps came before it.
    pub step: usize,
}

/// The buttons under a lesson about one move: to see it on the stage, and to play it again.
#[component]
pub fn Revisit(&RevisitProps { ref reviewed, seat, step }: &RevisitProps) -> Html {
    html! {
        <div class="actions">
            <Button label={t!(review.show_me)} onclick={reviewed.seek.reform(move |()| step + 1)} />
            if let Some(to) = reviewed.practice(seat, step) {
                <Button label={t!(review.try_again)} {to} />
            }
        </div>
    }
}
