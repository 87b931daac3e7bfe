//! What else can be done with a party, and how its connection stands.

use icondata_lu::{LuFlag, LuLogOut, LuMonitor, LuShare2, LuTrash2};
use yew::prelude::*;

use super::words::ViewProps;
use crate::browser::address;
use crate::contests::party::NextUp;
use crate::online::party::PartyAction;
use crate::session::party::{PartyStage, close_hunt, forget_party};
use crate::ui::app::use_app;
use crate::ui::route::{LinkKind, PartyPage, Route};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::Button;

/// Why the standings may be behind, if they may.
#[component]
pub fn Connection(ViewProps { view }: &ViewProps) -> Html {
    let text = view.remote.as_ref().and_then(|remote| match remote.trouble {
        _ if remote.needs_update => Some(t!(party.needs_update).to_string()),
        Some(trouble) if remote.has_unsent => Some(t!(friends.not_sent, cause = trouble.explain())),
        trouble => trouble.map(|trouble| t!(party.cut_off, cause = trouble.explain())),
    });
    html! {
        <div class="party-trouble" aria-live="polite">
            if let Some(text) = text {
                <p class="hint">{text}</p>
            }
        </div>
    }
}

#[component]
pub fn Tools(ViewProps { view }: &ViewProps) -> Html {
    let (app, id) = (use_app(), view.id);
    let close = app.callback(move |app, ()| app.hub.change(|rooms| close_hunt(rooms, id)));
    let close = app.confirming(t!(party.close.title), t!(party.close.text), t!(party.close.yes), close);
    let leave = app.callback(move |app, ()| app.hub.change(|rooms| rooms.act_in_party(id, PartyAction::Leave)));
    let leave = app.confirming(t!(party.leave.title), t!(party.leave.text), t!(friends.leave.yes), leave);
    let call_off = app.callback(move |app, ()| app.hub.change(|rooms| rooms.act_in_party(id, PartyAction::CallOff)));
    let call_off = app.confirming(t!(party.call_off.title), t!(party.call_off.text), t!(party.call_off.yes), call_off);
    let forget = app.callback(move |app, ()| {
        address::go_instead(&Route::NewParty(None).href());
        app.hub.change(|rooms| forget_party(rooms, id));
    });
    let is_needed = view.remote.as_ref().is_some_and(|it| it.has_unsent || (it.is_organiser && !view.has_ended()));
    let cost = if is_needed { t!(party.forget.needed) } else { t!(party.forget.text) };
    let forget = app.confirming(t!(party.forget.title), cost, t!(party.forget.yes), forget);

    // Whoever has no match left has nothing to give up by leaving.
    let is_out = view.tournament().is_some_and(|it| !it.bracket.is_empty()) && view.next_up() == NextUp::Nothing;
    let may_leave = view.own().is_some() && !view.has_ended() && !is_out;
    let may_close = view.is_in_charge() && view.hunt().is_some_and(|table| !table.is_closed);
    html! {
        <div class="actions party-tools">
            if may_close {
                <Button
                    label={t!(party.close.title)}
                    icon={LuFlag}
                    onclick={close}
                    disabled={view.remote.as_ref().is_some_and(|remote| !remote.has_read)}
                />
            }
            if let Some(remote) = view.remote.as_ref().filter(|_| view.stage != PartyStage::CalledOff) {
                <Button label={t!(party.big_screen)} icon={LuMonitor} to={Route::Party(id, PartyPage::BigScreen)} />
                if matches!(view.stage, PartyStage::Matches(_)) {
                    <Button
                        label={t!(party.share_link)}
                        icon={LuShare2}
                        onclick={{
                            let link = Route::Link(LinkKind::Party, remote.invite.to_link());
                            app.callback(move |app, ()| app.share_route(&link))
                        }}
                    />
                }
            }
            // Guests would wait for ever in a lobby whose organiser had only left it.
            if view.is_in_charge() && view.stage == PartyStage::Lobby {
                <Button label={t!(party.call_off.title)} icon={LuLogOut} onclick={call_off} />
            } else if may_leave {
                <Button label={t!(party.leave.title)} icon={LuLogOut} onclick={leave} />
            } else {
                <Button label={t!(party.forget.title)} icon={LuTrash2} onclick={forget} />
            }
        </div>
    }
}
