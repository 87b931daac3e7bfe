//! What a throw decides, as a question and as its answer.

use yew::prelude::*;

use crate::games::AnyOptions;
use crate::games::one_throw::{Options, Stake};
use crate::rules::Seat;
use crate::ui::text::{Names, Text, t};
use crate::ui::widgets::{Choice, Choices};

pub fn question(stake: Stake) -> Text {
    match stake {
        Stake::Nothing => t!(one_throw.question.nothing),
        Stake::WhoPays => t!(one_throw.question.pays),
        Stake::WhoGoesFirst => t!(one_throw.question.first),
        Stake::WhoDoesDishes => t!(one_throw.question.dishes),
    }
}

pub fn answer(stake: Stake, winner: Seat, names: &Names) -> String {
    let who = &names[stake.falls_to(winner)];
    match stake {
        Stake::Nothing => t!(result.win, who),
        Stake::WhoPays => t!(one_throw.answer.pays, who),
        Stake::WhoGoesFirst => t!(one_throw.answer.first, who),
        Stake::WhoDoesDishes => t!(one_throw.answer.dishes, who),
    }
}

#[derive(Properties, PartialEq)]
pub struct StakePickerProps {
    /// It must be unique on the screen.
    pub group: AttrValue,
    pub stake: Stake,
    pub onchange: Callback<AnyOptions>,
}

#[component]
pub fn StakePicker(props: &StakePickerProps) -> Html {
    html! {
        <Choices
            group={&props.group}
            legend={t!(one_throw.stake)}
            options={Choice::labelled(Stake::ALL.map(question))}
            chosen={props.stake as usize}
            onpick={props.onchange.reform(|index: usize| AnyOptions::OneThrow(Options { stake: Stake::ALL[index] }))}
        />
    }
}
