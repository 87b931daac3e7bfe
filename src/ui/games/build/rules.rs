use yew::prelude::*;

use crate::ui::games::fight::Figure;

use super::words::caption;
use crate::games::fight::Stat;
use crate::rules::Seat;
use crate::ui::text::t;
use crate::ui::widgets::Card;

#[component]
pub fn Rules() -> Html {
    let example =
        |stat: Stat| html! { <span class="one"><Figure seat={Seat::One} strength={stat} />{caption(stat)}</span> };
    html! {
        <>
            <Card heading={t!(build.rules.build)}>
                <p>{t!(build.rules.build_text)}</p>
                <div class="figure builds">{for Stat::ALL.map(example)}</div>
            </Card>
            <Card heading={t!(fight.rules.blows)}><p>{t!(build.rules.blows_text)}</p></Card>
            <Card heading={t!(build.rules.guess)}><p>{t!(build.rules.guess_text)}</p></Card>
        </>
    }
}
