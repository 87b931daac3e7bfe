use icondata_lu::LuShieldCheck;
use yew::prelude::*;

use crate::table::Commitment;
use crate::ui::widgets::{icon, paragraph};

const MEANING: &str = "Put the text, with no line break, into any SHA-256 tool. If you get the code that you saw \
    before you moved, the computer's choice did not change after yours. It does not prove how the choice was made, nor that \
    the computer's shots were aimed blind: for that, read the source.";

pub(super) fn disclosure(commitments: &[Commitment]) -> Html {
    let code = |kind: &'static str, text: &str| html! { <code data-proof={kind}>{text}</code> };
    let proof = |commitment: &Commitment| match &commitment.text {
        None => Html::from_iter([
            paragraph("", "The computer has chosen. The SHA-256 of its choice:"),
            code("sealed", &commitment.hash),
        ]),
        Some(text) => Html::from_iter([
            paragraph("", "Its last choice, as the exact text, then that text's SHA-256:"),
            code("text", text),
            code("hash", &commitment.hash),
        ]),
    };
    html! {
        <details class="card" hidden={commitments.is_empty()}>
            <summary>{icon(LuShieldCheck)}{"Fair play"}</summary>
            {for commitments.iter().rev().map(proof)}
            {paragraph("note", MEANING)}
        </details>
    }
}
