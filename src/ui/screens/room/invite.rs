//! The invite, as a link and as a code to scan.

use std::rc::Rc;

use icondata_lu::{LuCopy, LuShare2};
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use crate::browser::share::{self, Shared};
use crate::browser::{address, page};
use crate::session::RoomView;
use crate::ui::app::{App, use_app};
use crate::ui::route::{LinkKind, Route};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, Line, StatusLines, Svg};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct InviteCardProps {
    pub view: Rc<RoomView>,
    /// The host wants to make a first move before anyone has joined.
    pub onmove: Callback<()>,
}

#[component]
pub fn InviteCard(InviteCardProps { view, onmove }: &InviteCardProps) -> Html {
    let app = use_app();
    let link = AttrValue::from(address::link_to(&Route::Link(LinkKind::Invite, view.room.invite().to_link()).href()));
    let news = match view.trouble {
        Some(trouble) => t!(invite.trouble, cause = trouble.explain()),
        None if view.room.state.mine.secret.is_some() => t!(invite.moved).to_string(),
        None => t!(invite.how).to_string(),
    };
    let (copied, shared) = (link.clone(), Shared::Link(link.to_string()));
    html! {
        <div class="stage invite">
            <StatusLines lines={vec![Line::plain(t!(invite.waiting)), Line::plain(news)]} />
            <Code link={&link} />
            <label class="field">
                <span>{t!(invite.link)}</span>
                <input
                    id="invite"
                    type="text"
                    dir="ltr"
                    readonly=true
                    value={link}
                    onfocus={|_| page::select("#invite")}
                />
            </label>
            <div class="actions">
                <Button label={t!(copy.copy)} icon={LuCopy} onclick={app.callback(move |app, ()| copy(app, &copied))} />
                <Button
                    label={t!(common.share)}
                    icon={LuShare2}
                    onclick={app.callback(move |app, ()| app.share(&shared))}
                    primary=true
                />
            </div>
            <div class="actions">
                if view.due().is_some() {
                    <Button label={t!(invite.move_early)} onclick={onmove} class="quiet" />
                }
            </div>
            <p class="note">{t!(friends.privacy)}</p>
        </div>
    }
}

fn copy(app: &App, link: &str) {
    let app = app.clone();
    share::copy(link, move |copied| {
        if !copied {
            page::select("#invite");
        }
        app.tell(if copied { t!(copy.done) } else { t!(copy.by_hand) });
    });
}

#[derive(Properties, PartialEq)]
struct CodeProps {
    link: AttrValue,
}

#[component]
fn Code(props: &CodeProps) -> Html {
    let Ok(code) = QrCode::encode_binary(props.link.as_bytes(), QrCodeEcc::Low) else { return Html::default() };
    let modules = (0..code.size().pow(2)).map(|index| (index % code.size(), index / code.size()));
    let path: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    html! {
        <div class="code" role="img" aria-label={t!(invite.code)}>
            <Svg {view_box} shapes={format!(r#"<path d="{path}"/>"#)} />
        </div>
    }
}
