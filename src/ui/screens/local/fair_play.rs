use icondata_lu::LuShieldCheck;
use yew::prelude::*;

use crate::local::Commitment;
use crate::ui::text::t;
use crate::ui::widgets::Folded;

#[derive(Properties, PartialEq)]
pub struct FairPlayProps {
    pub commitments: Vec<Commitment>,
}

/// The hash of the computer's secret move, and the proof of its last one.
#[component]
pub fn FairPlay(FairPlayProps { commitments }: &FairPlayProps) -> Html {
    let sealed = commitments.iter().find(|commitment| commitment.text.is_none());
    let opened = commitments.iter().find_map(|commitment| Some((commitment.text.as_ref()?, &commitment.hash)));
    html! {
        <Folded title={t!(fair_play.title)} icon={LuShieldCheck} class={classes!("card", "prose", commitments.is_empty().then_some("unused"))}>
            if let Some(sealed) = sealed {
                <p>{t!(fair_play.sealed)}</p>
                <code data-proof="sealed">{&sealed.hash}</code>
            }
            if let Some((text, hash)) = opened {
                <p>{t!(fair_play.opened)}</p>
                <code data-proof="text">{text}</code>
                <code data-proof="hash">{hash}</code>
            }
            <p class="note">{t!(fair_play.meaning)}</p>
        </Folded>
    }
}
