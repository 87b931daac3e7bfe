use yew::prelude::*;

use crate::ui::games::fight::Figure;

use super::words::caption;
use crate::games::build::{Build, POINTS};
use crate::games::fight::Stat;
use crate::rules::Seat;
use crate::ui::text::t;
use crate::ui::widgets::Card;

#[component]
pub fn Rules() -> Html {
    let example = |stat: Stat| {
        let stats = Build(Stat::ALL.map(|other| if other == stat { POINTS } else { 0 })).stats();
        html! { <span class="one"><Figure side={Seat::One} {stats} />{caption(stat)}</span> }
    };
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
