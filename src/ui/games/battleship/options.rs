//! The options that every form of Battleship has.

use yew::prelude::*;

use crate::games::battleship::Variant;
use crate::ui::text::{Text, t};
use crate::ui::widgets::{Choice, Choices, Switch};

const FLEETS: [Text; 2] = [t!(battleship.options.ten), t!(battleship.options.five)];

pub fn variant_in_words(variant: Variant) -> impl Iterator<Item = Text> {
    [FLEETS[usize::from(variant.five_ships)]]
        .into_iter()
        .chain(variant.may_touch.then_some(t!(battleship.options.touching)))
}

#[derive(Properties, PartialEq)]
pub struct VariantFormProps {
    pub variant: Variant,
    pub onchange: Callback<Variant>,
}

#[component]
pub fn VariantForm(&VariantFormProps { variant, ref onchange }: &VariantFormProps) -> Html {
    html! {
        <>
            <Choices
                group="fleet"
                legend={t!(battleship.options.fleet)}
                options={Choice::labelled(FLEETS)}
                chosen={usize::from(variant.five_ships)}
                onpick={onchange.reform(move |index| Variant { five_ships: index == 1, ..variant })}
            />
            <Switch
                label={t!(battleship.options.touching)}
                on={variant.may_touch}
                onchange={onchange.reform(move |may_touch| Variant { may_touch, ..variant })}
            />
        </>
    }
}
