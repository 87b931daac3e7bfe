//! The controls of a match that plays by itself, live or in a replay.

use icondata_lu::{LuPause, LuPlay, LuStepForward};
use yew::prelude::*;

use super::button::Button;
use super::controls::{Choice, Menu};
use crate::session::{Command, Pace};
use crate::ui::text::t;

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

#[derive(Properties, PartialEq)]
pub struct SteppingProps {
    pub pace: Pace,
    pub send: Callback<Command>,
}

/// The button for one more step, and the menu of speeds.
#[component]
pub fn Stepping(SteppingProps { pace, send }: &SteppingProps) -> Html {
    let onclick = send.reform(|()| Command::Step);
    html! {
        <>
            <Button label={t!(watch.step)} icon={LuStepForward} icon_only=true {onclick} repeats=true />
            <PaceMenu pace={*pace} onpick={send.reform(Command::Pace)} />
        </>
    }
}
