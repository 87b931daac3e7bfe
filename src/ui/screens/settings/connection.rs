use icondata_lu::LuRadioTower;
use yew::prelude::*;

use crate::online::TestResult;
use crate::session::Rooms;
use crate::ui::app::use_rooms;
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, Card};

/// The test of each relay.
#[component]
pub fn ConnectionCard() -> Html {
    let hub = use_rooms();
    let item = |(address, result): (String, TestResult)| {
        let (class, text) = match result {
            TestResult::Testing => ("note", t!(connection.testing).to_string()),
            TestResult::Works => ("works", t!(connection.works).to_string()),
            TestResult::Fails(trouble) => ("error", trouble.explain()),
        };
        html! { <li><b>{address}</b><span {class}>{text}</span></li> }
    };
    let results = hub.rooms().test_results().map(|results| match results {
        Ok(results) => html! { <ul class="verdicts">{for results.into_iter().map(item)}</ul> },
        Err(trouble) => html! { <p class="error">{trouble.explain()}</p> },
    });
    html! {
        <Card heading={t!(connection.title)}>
            <p class="note">{t!(connection.about)}</p>
            <div class="actions">
                <Button
                    label={t!(connection.test)}
                    icon={LuRadioTower}
                    onclick={move |()| hub.change(Rooms::test_relays)}
                />
            </div>
            <div class="results" aria-live="polite">{results}</div>
        </Card>
    }
}
