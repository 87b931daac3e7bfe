use icondata_lu::LuShieldCheck;
use yew::prelude::*;

use crate::table::Commitment;
use crate::ui::text::t;
use crate::ui::widgets::{element, icon, paragraph};

pub(super) fn disclosure(commitments: &[Commitment]) -> Html {
    let code = |kind: &'static str, text: &str| html! { <code data-proof={kind}>{text}</code> };
    let proof = |commitment: &Commitment| match &commitment.text {
        None => Html::from_iter([paragraph("", &t!(fair_play.sealed)), code("sealed", &commitment.hash)]),
        Some(text) => {
            Html::from_iter([paragraph("", &t!(fair_play.opened)), code("text", text), code("hash", &commitment.hash)])
        }
    };
    html! {
        <details class="card" hidden={commitments.is_empty()}>
            {element("summary", "", vec![icon(LuShieldCheck), t!(fair_play.title).into()])}
            {for commitments.iter().rev().map(proof)}
            {paragraph("note", &t!(fair_play.meaning))}
        </details>
    }
}
