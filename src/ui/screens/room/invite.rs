use std::rc::Rc;

use yew::prelude::*;

use crate::browser::address;
use crate::session::RoomView;
use crate::ui::parts::LinkToShare;
use crate::ui::route::{LinkKind, Route};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, Line, StatusLines};

#[derive(Properties, PartialEq)]
pub struct InviteCardProps {
    pub view: Rc<RoomView>,
    /// The host wants to make a first move before anyone has joined.
    pub onmove: Callback<()>,
}

#[component]
pub fn InviteCard(InviteCardProps { view, onmove }: &InviteCardProps) -> Html {
    let link = address::link_to(&Route::Link(LinkKind::Invite, view.room.invite().to_link()).href());
    let news = match view.trouble {
        Some(trouble) => t!(invite.trouble, cause = trouble.explain()),
        None if view.room.state.mine.secret.is_some() => t!(invite.moved).to_string(),
        None => t!(invite.how).to_string(),
    };
    html! {
        <div class="stage invite">
            <StatusLines lines={vec![Line::plain(t!(invite.waiting)), Line::plain(news)]} />
            <LinkToShare {link} label={t!(invite.link)} is_primary=true />
            <div class="actions">
                if view.due().is_some() {
                    <Button label={t!(invite.move_early)} onclick={onmove} class="quiet" />
                }
            </div>
            <p class="note">{t!(friends.privacy)}</p>
        </div>
    }
}
