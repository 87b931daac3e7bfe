use yew::prelude::*;

use crate::ui::route::Route;
use crate::ui::text::t;
use crate::ui::widgets::Button;

#[derive(Properties, PartialEq)]
pub struct HistoryTabsProps {
    pub current: Route,
}

/// The links between the list of matches and the progress that they add up to.
#[component]
pub fn HistoryTabs(props: &HistoryTabsProps) -> Html {
    html! {
        <nav class="tabs">
            for (label, to) in [(t!(history.matches), Route::History), (t!(progress.title), Route::Progress)] {
                if to == props.current {
                    <b aria-current="page">{label}</b>
                } else {
                    <Button {label} {to} leaves=true />
                }
            }
        </nav>
    }
}
