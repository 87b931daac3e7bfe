use icondata_lu::LuShieldCheck;
use yew::prelude::*;

use crate::local::Commitment;
use crate::ui::text::t;
use crate::ui::widgets::{element, icon, paragraph};

pub(super) fn disclosure(commitments: &[Commitment]) -> Html {
    let code = |kind: &'static str, text: &str| html! { <code data-proof={kind}>{text}</code> };
    // Each keeps its place as the other comes and goes, so that a move rebuilds neither.
    let sealed = commitments.iter().find(|commitment| commitment.text.is_none());
    let sealed =
        sealed.map(|sealed| Html::from_iter([paragraph("", &t!(fair_play.sealed)), code("sealed", &sealed.hash)]));
    let opened = commitments.iter().find_map(|Commitment { hash, text }| {
        Some(Html::from_iter([paragraph("", &t!(fair_play.opened)), code("text", text.as_ref()?), code("hash", hash)]))
    });
    html! {
        <details CLASS="card" hidden={commitments.is_empty()}>
            {element("summary", "", vec![icon(LuShieldCheck), t!(fair_play.title).into()])}
            {sealed}
            {opened}
            {paragraph("note", &t!(fair_play.meaning))}
        </details>
    }
}
