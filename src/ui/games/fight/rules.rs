use yew::prelude::*;

use super::figure::Figure;
use super::presets::called;
use super::ring::stats_of;
use crate::games::fight::Pairing;
use crate::rules::Seat;
use crate::ui::text::t;
use crate::ui::widgets::Card;

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    pub pairing: Pairing,
}

#[component]
pub fn Rules(RulesProps { pairing }: &RulesProps) -> Html {
    let name = |seat| called(pairing.fighter(seat).name().as_str());
    let describe = |seat| {
        let [health, attack, defense] = stats_of(pairing.fighter(seat));
        html! { <p>{t!(fight.rules.fighter, name = name(seat), health, attack, defense)}</p> }
    };
    html! {
        <>
            <Card heading={t!(fight.rules.blows)}>
                <p>{t!(fight.rules.blows_text)}</p>
                <div class="figure">
                    {for Seat::BOTH.map(|side| html! { <Figure {side} stats={stats_of(pairing.fighter(side))} /> })}
                </div>
            </Card>
            <Card heading={t!(fight.rules.damage)}><p>{t!(fight.rules.damage_text)}</p></Card>
            <Card heading={t!(rules.in_force)}>
                {for Seat::BOTH.map(describe)}
                <p>{t!(fight.rules.order, name = name(Seat::One))}</p>
            </Card>
        </>
    }
}
