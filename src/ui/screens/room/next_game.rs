use icondata_lu::LuTrophy;
use yew::prelude::*;

use super::buttons::send_and_scroll;
use crate::games::{AnyOptions, Family};
use crate::online::RoomAction;
use crate::session::Command;
use crate::ui::app::use_app;
use crate::ui::games::ui_for;
use crate::ui::parts::{FormPicker, family_title};
use crate::ui::text::{Text, t};
use crate::ui::widgets::{Button, Card, Choice, Choices};

#[derive(Properties, PartialEq)]
pub struct NextGameProps {
    /// The options of the room's latest match.
    pub last: AnyOptions,
    pub is_cup: bool,
    /// What a change of game would end, if anything.
    pub warning: Option<Text>,
    pub send: Callback<Command>,
}

/// The card for offering a friend another game, or a cup.
#[component]
pub fn NextGame(props: &NextGameProps) -> Html {
    let (app, picked) = (use_app(), use_state(|| None));
    let setter = picked.setter();
    let pick = Callback::from(move |options| setter.set(options));
    let chosen = Option::clone(&picked).unwrap_or_else(|| props.last.clone());
    let offering = |action| {
        let pick = pick.clone();
        let offer = send_and_scroll(&props.send, Command::Room(action)).reform(move |()| pick.emit(None));
        match props.warning {
            Some(text) => app.confirming(t!(friends.change.title), text, t!(friends.change.yes), offer),
            None => offer,
        }
    };
    html! {
        <Card heading={t!(friends.change.title)}>
            <div class="stack next-game">
                <Choices
                    group="game"
                    legend={t!(history.game)}
                    options={Choice::labelled(Family::all().map(family_title))}
                    chosen={Family::all().position(|family| family == Family::of(chosen.kind())).unwrap_or_default()}
                    onpick={pick.reform(|index| Family::all().nth(index).map(|it| AnyOptions::for_friends(it.friend_form())))}
                />
                <FormPicker
                    chosen={chosen.kind()}
                    for_friends=true
                    onpick={pick.reform(|kind| Some(AnyOptions::for_friends(kind)))}
                />
                {ui_for(&chosen).options_form(pick.reform(Some))}
                <div class="actions">
                    <Button label={t!(friends.change.offer)} onclick={offering(RoomAction::Offer(chosen.clone()))} />
                    if !props.is_cup {
                        <Button label={t!(cup.offer)} icon={LuTrophy} onclick={offering(RoomAction::OfferCup)} />
                    }
                </div>
            </div>
        </Card>
    }
}
