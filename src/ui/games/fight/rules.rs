use yew::prelude::*;

use super::presets::{Figure, called};
use crate::games::fight::{Pairing, Stat};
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
        let [health, attack, defense] = Stat::ALL.map(|stat| pairing.fighter(seat).stat(stat));
        html! { <p>{t!(fight.rules.fighter, name = name(seat), health, attack, defense)}</p> }
    };
    html! {
        <>
            <Card heading={t!(fight.rules.blows)}>
                <p>{t!(fight.rules.blows_text)}</p>
                <div class="figure">
                    {for Seat::BOTH.map(|seat| html! { <Figure {seat} fighter={pairing.fighter(seat).clone()} /> })}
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
