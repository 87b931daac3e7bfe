//! An invitation, as a code to scan and as a link to send.

use icondata_lu::{LuCopy, LuShare2};
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use crate::browser::page;
use crate::browser::share::{self, Shared};
use crate::ui::app::{App, use_app};
use crate::ui::text::{Text, t};
use crate::ui::widgets::{Button, Svg};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct LinkToShareProps {
    pub link: AttrValue,
    /// The name of the field that holds the link.
    pub label: Text,
    /// Sharing is the screen's one clear action.
    pub is_primary: bool,
}

#[component]
pub fn LinkToShare(LinkToShareProps { link, label, is_primary }: &LinkToShareProps) -> Html {
    let (app, copied, shared) = (use_app(), link.clone(), Shared::Link(link.to_string()));
    html! {
        <>
            <Code {link} />
            <label class="field">
                <span>{*label}</span>
                <input id="invite" type="text" dir="ltr" readonly=true value={link} onfocus={|_| page::select("#invite")} />
            </label>
            <div class="actions">
                <Button label={t!(copy.copy)} icon={LuCopy} onclick={app.callback(move |app, ()| copy(app, &copied))} />
                <Button
                    label={t!(common.share)}
                    icon={LuShare2}
                    onclick={app.callback(move |app, ()| app.share(&shared))}
                    primary={is_primary}
                />
            </div>
        </>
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
pub struct CodeProps {
    pub link: AttrValue,
}

#[component]
pub fn Code(props: &CodeProps) -> Html {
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
