//! The invite, as a link and as a code to scan.

use icondata_lu::{LuCopy, LuShare2};
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::visit::Visit;
use crate::browser::share::{self, Shared};
use crate::browser::{address, page};
use crate::ui::app::app;
use crate::ui::route::{LinkKind, Route};
use crate::ui::sharing;
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, block, element, memo, paragraph, row, status, svg, words};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub(super) fn card(visit @ &Visit { rooms, room, .. }: &Visit, move_early: Callback<()>) -> Html {
    let link = address::link_to(&Route::Link(LinkKind::Invite, room.invite().to_link()).href());
    let (copied, shared) = (link.clone(), link.clone());
    let buttons = vec![
        Button::new(t!(copy.copy), move |()| copy(&copied)).icon(LuCopy),
        Button::new(t!(common.share), move |()| sharing::share(Shared::Link(shared.clone()))).icon(LuShare2).primary(),
    ];
    let (label, onfocus) = (t!(invite.link), |_| page::select("#invite"));
    let field = html! { <input id="invite" type="text" dir="ltr" readonly=true value={link.clone()} {onfocus} /> };
    let news = match rooms.trouble(room) {
        Some(trouble) => t!(invite.trouble, cause = trouble.explain()),
        None if room.state.mine.secret.is_some() => t!(invite.moved).to_string(),
        None => t!(invite.how).to_string(),
    };
    let early = visit.is_due().then(|| Button::new(t!(invite.move_early), move_early).look("quiet"));
    let parts = vec![
        status(Html::default(), vec![(0, t!(invite.waiting).to_string()), (0, news)]),
        memo(link, |link| code(link)),
        element("label", "field", vec![words("span", "", &label), field]),
        row("actions", buttons),
        row("actions", Vec::from_iter(early)),
        paragraph("note", &t!(friends.privacy)),
    ];
    block("stage invite", parts)
}

fn copy(link: &str) {
    let tell = |copied: bool| {
        if !copied {
            page::select("#invite");
        }
        app().toast(&if copied { t!(copy.done) } else { t!(copy.by_hand) }, None);
    };
    share::copy(link, Box::new(tell));
}

fn code(link: &str) -> Html {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else { return Html::default() };
    let modules = (0..code.size().pow(2)).map(|nth| (nth % code.size(), nth / code.size()));
    let path: String =
        modules.filter(|(x, y)| code.get_module(*x, *y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    let picture = svg("", &view_box, &format!(r#"<path d="{path}"/>"#));
    html! { <div CLASS="code" role="img" aria-label={t!(invite.code).wording()}>{picture}</div> }
}
