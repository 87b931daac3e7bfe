//! The fighters, their health and the log.

use icondata_lu::LuCopy;
use yew::prelude::*;

use super::form::{self, Draft};
use super::odds::{meter, use_odds};
use crate::browser::share;
use crate::rules::fight::{Fight, Stat};
use crate::rules::{Game, Seat};
use crate::ui::app::{Dialog, app};
use crate::ui::game::{Scene, SceneProps};
use crate::ui::widgets::{Button, bar, fighter};

#[component]
pub(super) fn Stage(SceneProps { scene }: &SceneProps<Fight>) -> Html {
    let (cx, fight) = (&scene.cx, scene.played.game());
    let draft = (cx.live.is_some() && cx.steps == 0)
        .then(|| Draft::parse(&cx.draft).unwrap_or_else(|| Draft::of(fight.options())));
    let pairing = draft.as_ref().map_or_else(|| Ok(fight.options().clone()), Draft::pairing);
    let odds = use_odds(pairing.clone().ok());
    let position = if draft.is_some() { pairing.as_ref().ok().map(Fight::new) } else { Some(fight.clone()) };
    let odds = meter(odds.zip(position).map(|(odds, fight)| odds.first_wins(fight.health(), fight.next_attacker())));
    match draft {
        Some(draft) => form::render(scene, &draft, pairing, odds),
        None => html! { <>{ring(scene)}{odds}{log(fight)}</> },
    }
}

fn ring(scene: &Scene<Fight>) -> Html {
    let (fight, steps) = (scene.played.game(), scene.cx.steps);
    let corner = |seat: Seat| {
        let (health, full) = (fight.health()[seat.index()], fight.options().fighter(seat).stat(Stat::Health));
        let struck = fight.blows().last().filter(|blow| blow.attacker != seat);
        let pose = match struck {
            _ if health == 0 => "down",
            Some(blow) if blow.damage > 0 => "struck",
            None if steps > 0 => "striking",
            _ => "guarding",
        };
        let share = f64::from(health) / f64::from(full);
        let shares = if seat == Seat::One { [share, 0.0, 0.0] } else { [0.0, 0.0, share] };
        let damage =
            struck.map(|blow| if blow.damage == 0 { "Blocked".to_owned() } else { format!("−{}", blow.damage) });
        html! {
            <div class={classes!("corner", ["one", "two"][seat.index()])}>
                {bar(scene.cx.cast.name(seat), &format!("{health}/{full}"), shares)}
                <div class={classes!("figure", pose)} aria-hidden="true">
                    {fighter(seat)}
                    <b key={steps}>{damage}</b>
                </div>
            </div>
        }
    };
    html! { <div class="ring">{for Seat::BOTH.map(corner)}</div> }
}

fn log(fight: &Fight) -> Html {
    let text = AttrValue::from(fight.log().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"));
    let whole = text.clone();
    let copy = move |()| {
        let text = whole.to_string();
        let tell = move |copied| match copied {
            true => app().toast("Log copied.", None),
            false => app().show(|shown| shown.dialog = Some(Dialog::Text { text, copied })),
        };
        share::copy(&whole, Box::new(tell));
    };
    // The status line already reads each blow out, so the log is silent.
    html! {
        <div class="log">
            <div role="log" aria-label="Fight log" aria-live="off" tabindex="0"><pre>{text}</pre></div>
            {Button::new("Copy log", copy).icon_only(LuCopy)}
        </div>
    }
}
