//! The connection test in Settings.

use icondata_lu::LuRadioTower;
use yew::prelude::*;

use super::hub::{change, rooms};
use crate::online::TestResult;
use crate::session::Rooms;
use crate::ui::app::use_app;
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, element, mounted, paragraph, polite, row, section, words};

pub(in crate::ui) fn card() -> Html {
    mounted("connection", use_card)
}

#[hook]
fn use_card() -> Html {
    use_app();
    let line = |(address, result): (String, TestResult)| {
        let result = match result {
            TestResult::Testing => words("span", "note", &t!(connection.testing)),
            TestResult::Works => words("span", "works", &t!(connection.works)),
            TestResult::Fails(trouble) => words("span", "error", &trouble.explain()),
        };
        element("li", "", vec![words("b", "", &address), result])
    };
    let results = rooms().test_results().map(|test_results| match test_results {
        Ok(test_results) => element("ul", "verdicts", test_results.into_iter().map(line).collect()),
        Err(trouble) => paragraph("error", &trouble.explain()),
    });
    let test = Button::new(t!(connection.test), |()| change(Rooms::test_relays)).icon(LuRadioTower);
    let parts = vec![paragraph("note", &t!(connection.about)), row("actions", vec![test]), polite("results", results)];
    section(&t!(connection.title), parts)
}
