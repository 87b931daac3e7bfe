use icondata_lu::LuPartyPopper;
use yew::prelude::*;

use super::name_form::NameForm;
use super::words::plan_in_words;
use crate::browser::address;
use crate::online::party::PartyInvite;
use crate::rules::Name;
use crate::ui::app::use_app;
use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::{Button, EmptyState, Page};

#[derive(Properties, PartialEq)]
pub struct JoinPartyProps {
    pub invite: PartyInvite,
}

/// Nothing is stored or sent before the tap, as chat apps open links to preview them.
#[component]
pub fn JoinParty(JoinPartyProps { invite }: &JoinPartyProps) -> Html {
    let heading = match &invite.name {
        Some(name) => t!(party.invited_by, name),
        None => t!(party.invited).to_string(),
    };
    let (text, invite) = (plan_in_words(invite.plan), invite.clone());
    let enter = use_app().callback(move |app, name: Option<Name>| {
        app.hub.change(|rooms| {
            let id = rooms.follow(&invite);
            if let Some(name) = name {
                rooms.join_party(id, name);
            }
        });
        address::go_instead(&Route::party(invite.id()).href());
    });
    html! {
        <Page title={t!(party.title)} class="page joining">
            <EmptyState icon={LuPartyPopper} {heading} {text}>
                <NameForm label={t!(join.join)} onsubmit={&enter} />
                <Button label={t!(party.just_watch)} class="quiet" onclick={enter.reform(|()| None)} />
                <p class="note">{t!(friends.privacy)}</p>
            </EmptyState>
        </Page>
    }
}
