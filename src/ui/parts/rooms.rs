//! Fields and words that a room's screen shares with the screens that lead to it.

use icondata_lu::{LuCopy, LuDoorClosed};
use yew::prelude::*;

use crate::browser::{address, page};
use crate::online::{Room, Terms};
use crate::rules::Name;
use crate::ui::app::use_app;
use crate::ui::games::{about, ui_for};
use crate::ui::route::Route;
use crate::ui::text::{Explain, Names, Text, Who, listed, t};
use crate::ui::widgets::{Button, EmptyState, Page, TextField};

pub fn friend_of(room: &Room) -> Who {
    Names::friend(room.friend_name())
}

/// "Battleship (Five ships, Ships may touch)".
pub fn offered(game: Text, terms: &Terms) -> String {
    let chosen = ui_for(&terms.options).chosen_options();
    match &terms.cup {
        Some(score) if score.results().is_empty() => t!(cup.offered).to_string(),
        Some(_) => t!(cup.offered_game, game),
        None if chosen.is_empty() => game.to_string(),
        None => t!(friends.game_with, game, options = listed(chosen.iter().map(Text::to_string))),
    }
}

/// "Ann offers Battleship (Five ships)".
pub fn offer_by(who: &Who, terms: &Terms) -> String {
    if terms.cup.as_ref().is_some_and(|cup| cup.results().is_empty()) {
        return t!(cup.offered_by, who);
    }
    t!(friends.offers, who, game = offered(about(terms.kind()).short_title, terms))
}

#[derive(Properties, PartialEq)]
pub struct OwnNameFieldProps {
    pub value: AttrValue,
    pub oninput: Callback<String>,
}

/// The name that a friend sees.
#[component]
pub fn OwnNameField(OwnNameFieldProps { value, oninput }: &OwnNameFieldProps) -> Html {
    let (label, error) = (t!(friends.own_name), Name::optional(value).err().map(|cause| cause.explain()));
    html! { <TextField id="own-name" name={label} caption={label} {value} {error} {oninput} /> }
}

/// A field for a link, as a link cannot open an installed app on every phone.
#[component]
pub fn PasteField() -> Html {
    let is_refused = use_state_eq(|| false);
    let set_refused = is_refused.setter();
    let oninput = move |event: InputEvent| {
        let pasted = page::value_of(&event);
        let route = route_in(&pasted);
        set_refused.set(route.is_none() && !pasted.trim().is_empty());
        if let Some(route) = route {
            address::go_to(&route.href());
        }
    };
    html! {
        <>
            <label class="field"><span>{t!(friends.paste)}</span><textarea rows="1" {oninput} /></label>
            if *is_refused {
                <div class="error" role="alert">{t!(friends.not_a_link)}</div>
            }
        </>
    }
}

/// The link may come with the message that it was sent in.
fn route_in(pasted: &str) -> Option<Route> {
    let mut routes =
        pasted.split_whitespace().filter_map(|word| Some(Route::parse(address::decoded(word).split_once('#')?.1)));
    routes.find(|route| !matches!(route, Route::Home | Route::NotFound))
}

/// The screen for a link to a room that this browser has no seat in.
#[component]
pub fn NoSeat() -> Html {
    let link = address::link_to(&format!("#{}", address::path()));
    let copy = use_app().callback(move |app, ()| app.copy_and_show(&link));
    html! {
        <Page title={t!(friends.title)}>
            <EmptyState icon={LuDoorClosed} heading={t!(seat.missing)} text={t!(seat.missing_text)}>
                <div class="actions">
                    <Button label={t!(friends.copy_link)} icon={LuCopy} onclick={copy} />
                    <Button label={t!(friends.title)} to={Route::Friends} primary=true />
                </div>
            </EmptyState>
        </Page>
    }
}
