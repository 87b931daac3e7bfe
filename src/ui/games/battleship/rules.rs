use yew::prelude::*;

use super::ships::Hulls;
use crate::games::battleship::{Fleet, Variant};
use crate::rules::Dice;
use crate::ui::text::{Text, t};
use crate::ui::widgets::Card;

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    pub variant: Variant,
    /// How a turn is taken, and what the options say of it.
    pub firing: Text,
    pub turns: Text,
}

#[component]
pub fn Rules(&RulesProps { variant, firing, turns }: &RulesProps) -> Html {
    let example = Fleet::random(variant, &mut Dice::new(2));
    let legend = [
        ("ship", t!(battleship.legend.ship)),
        ("miss", t!(battleship.legend.miss)),
        ("hit", t!(battleship.legend.hit)),
        ("wreck", t!(battleship.legend.sunk)),
    ];
    html! {
        <>
            <Card heading={t!(battleship.rules.hide)}>
                <p>{t!(battleship.rules.hide_text)}</p>
                <div class="figure"><div class="sea still"><Hulls ships={example.ships().to_vec()} /></div></div>
            </Card>
            <Card heading={t!(battleship.rules.fire)}>
                <p>{firing}</p>
                <div class="figure marks">
                    {for legend.map(|(class, name)| html! { <span><i {class} />{name}</span> })}
                </div>
            </Card>
            <Card heading={t!(rules.in_force)}>
                <p>{if variant.five_ships { t!(battleship.rules.five) } else { t!(battleship.rules.ten) }}</p>
                <p>{if variant.may_touch { t!(battleship.rules.touching) } else { t!(battleship.rules.apart) }}</p>
                <p>{turns}</p>
            </Card>
        </>
    }
}
