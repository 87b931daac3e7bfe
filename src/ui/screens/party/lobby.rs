//! The way into a party of many phones, and who has come.

use icondata_lu::LuX;
use yew::prelude::*;

use super::setup::Outlook;
use super::words::{Named, ViewProps, name_of};
use crate::browser::address;
use crate::contests::party::FEWEST_MEMBERS;
use crate::online::party::{PartyAction, PartyInvite};
use crate::session::party::PartyView;
use crate::ui::app::{App, use_app};
use crate::ui::parts::LinkToShare;
use crate::ui::route::{LinkKind, Route};
use crate::ui::text::t;
use crate::ui::widgets::Button;

pub fn link_of(invite: &PartyInvite) -> String {
    address::link_to(&Route::Link(LinkKind::Party, invite.to_link()).href())
}

#[component]
pub fn InviteCard(ViewProps { view }: &ViewProps) -> Html {
    let Some(remote) = &view.remote else { return Html::default() };
    let is_primary = remote.is_organiser && view.members.len() < FEWEST_MEMBERS && view.next_hunt().is_none();
    html! {
        <div class="card party-invite"><LinkToShare link={link_of(&remote.invite)} label={t!(party.link)} {is_primary} /></div>
    }
}

/// The organiser's button for removing a member, while people can still join.
pub fn remove_button(app: &App, view: &PartyView, member: usize) -> Option<Html> {
    let remote =
        view.remote.as_ref().filter(|it| it.is_organiser && view.own() != Some(member) && !view.has_ended())?;
    let (id, key, name) = (view.id, remote.members.get(member)?.key, name_of(view, member));
    let remove = app.callback(move |app, ()| app.hub.change(|rooms| rooms.act_in_party(id, PartyAction::Remove(key))));
    let onclick = app.confirming(t!(party.remove.title), t!(party.remove.text, name), t!(party.remove.yes), remove);
    Some(html! { <Button label={t!(party.remove.button, name)} icon={LuX} icon_only=true {onclick} /> })
}

#[component]
pub fn Arrivals(ViewProps { view }: &ViewProps) -> Html {
    let (app, count) = (use_app(), view.members.len());
    html! {
        <section class="card arrivals">
            <h2 aria-live="polite">{t!(party.arrived, count)}</h2>
            if count > 0 {
                <ul class="members" aria-label={t!(party.people)}>
                    for member in 0..count {
                        <li>{Named::of(view, member).tag()}{remove_button(&app, view, member)}</li>
                    }
                </ul>
            }
            <Outlook plan={view.plan} members={count} is_on_one_phone=false />
        </section>
    }
}

/// It waits until a relay has been read, or it would leave out whoever joined while the organiser was away.
#[component]
pub fn StartButton(ViewProps { view }: &ViewProps) -> Html {
    let (app, id) = (use_app(), view.id);
    let Some(remote) = view.remote.as_ref().filter(|remote| remote.is_organiser) else { return Html::default() };
    let start = app.callback(move |app, ()| app.hub.change(|rooms| rooms.act_in_party(id, PartyAction::Start)));
    let disabled = view.members.len() < FEWEST_MEMBERS || !remote.has_read;
    html! {
        <div class="party-start">
            <Button label={t!(party.start)} onclick={start} class={classes!((!disabled).then_some("primary"))} {disabled} />
        </div>
    }
}
