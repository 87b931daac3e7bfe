//! The connection test in Settings.

use icondata_lu::LuRadioTower;
use yew::prelude::*;

use super::hub::{change, rooms};
use crate::friends::Verdict;
use crate::session::Rooms;
use crate::ui::app::use_app;
use crate::ui::text::{Fault, t};
use crate::ui::widgets::{Button, element, mounted, paragraph, polite, row, section, words};

pub(in crate::ui) fn card() -> Html {
    mounted("connection", use_card)
}

#[hook]
fn use_card() -> Html {
    use_app();
    let line = |(address, verdict): (String, Verdict)| {
        let verdict = match verdict {
            Verdict::Testing => words("span", "note", &t!(connection.testing)),
            Verdict::Works => words("span", "works", &t!(connection.works)),
            Verdict::Fails(trouble) => words("span", "error", &trouble.told()),
        };
        element("li", "", vec![words("b", "", &address), verdict])
    };
    let results = rooms().verdicts().map(|verdicts| match verdicts {
        Ok(verdicts) => element("ul", "verdicts", verdicts.into_iter().map(line).collect()),
        Err(trouble) => paragraph("error", &trouble.told()),
    });
    let test = Button::new(t!(connection.test), |()| change(Rooms::test_relays)).icon(LuRadioTower);
    let parts = vec![paragraph("note", &t!(connection.about)), row("actions", vec![test]), polite("results", results)];
    section(&t!(connection.title), parts)
}
