use yew::prelude::*;

use super::ships::{Hull, ship_name};
use crate::games::battleship::Waters;
use crate::ui::text::t;

#[derive(Properties, PartialEq)]
pub struct ImpactProps {
    pub waters: Waters,
    /// The fleet is the viewer's own.
    #[prop_or_default]
    pub is_own: bool,
}

/// Shows a sinking over the whole stage, and flashes at a hit on the viewer's fleet. The status line says the same.
///
/// Each is a new element whose animation runs once, so neither is cut short by the next shot of a volley.
#[component]
pub fn Impact(ImpactProps { waters, is_own }: &ImpactProps) -> Html {
    let (hits, sunk) = (waters.hits().len(), waters.sunk().count());
    // What had happened before the screen opened is no news.
    let (old_hits, old_sunk) = *use_state(|| (hits, sunk));
    let flash = (*is_own && hits > old_hits).then(|| html! { <i key={hits} class="flash" /> });
    let banner = waters.sunk().last().filter(|_| sunk > old_sunk).map(|wreck| {
        let (length, ship) = (wreck.length(), ship_name(wreck.length()));
        html! {
            <div key={sunk} class={classes!("sinking", is_own.then_some("own"))} style={format!("--length:{length}")}>
                <Hull {length} />
                <b>{if *is_own { t!(battleship.sinking.own, ship) } else { t!(battleship.sinking.theirs, ship) }}</b>
            </div>
        }
    });
    html! { <div class="impact" aria-hidden="true"><div>{flash}</div><div>{banner}</div></div> }
}
