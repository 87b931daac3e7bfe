//! The controls of a match that plays by itself, live or in a replay.

use icondata_lu::{LuPause, LuPlay};
use yew::prelude::*;

use crate::session::Pace;
use crate::ui::text::t;
use crate::ui::widgets::{Button, Choice, Menu};

#[derive(Properties, PartialEq)]
pub struct RunButtonProps {
    pub running: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub fn RunButton(props: &RunButtonProps) -> Html {
    let running = props.running;
    let (label, icon) = if running { (t!(watch.pause), LuPause) } else { (t!(watch.play), LuPlay) };
    html! { <Button {label} {icon} onclick={props.onchange.reform(move |()| !running)} primary=true toggles=true /> }
}

#[derive(Properties, PartialEq)]
pub struct PaceMenuProps {
    pub pace: Pace,
    pub onpick: Callback<Pace>,
}

#[component]
pub fn PaceMenu(props: &PaceMenuProps) -> Html {
    let options = Choice::labelled(Pace::ALL.map(|pace| match pace {
        Pace::Half => t!(pace.half),
        Pace::Normal => t!(pace.normal),
        Pace::Double => t!(pace.double),
        Pace::Quadruple => t!(pace.quadruple),
        Pace::Max => t!(pace.max),
    }));
    let onpick = props.onpick.reform(|index| Pace::ALL[index]);
    html! { <Menu label={t!(watch.speed)} {options} chosen={props.pace as usize} {onpick} /> }
}
