use icondata_lu::LuCopy;
use yew::prelude::*;

use super::presets::called;
use crate::browser::{language, share};
use crate::rules::fight::{Fight, LogLine};
use crate::ui::app::{Dialog, app};
use crate::ui::text::{ISOLATES, t};
use crate::ui::widgets::{Button, block, words};

pub(super) fn in_words(line: LogLine) -> String {
    match line {
        LogLine::Round(number) => t!(fight.log.round, number),
        LogLine::Blow { attacker, damage, defender } => {
            t!(fight.log.blow, attacker = called(attacker.as_str()), damage, defender = called(defender.as_str()))
        }
        LogLine::Health(name, health) => t!(fight.log.health, name = called(name.as_str()), health),
        LogLine::GameOver => t!(fight.log.over).to_string(),
        LogLine::Winner { winner, loser, health } => {
            t!(fight.log.winner, winner = called(winner.as_str()), loser = called(loser.as_str()), health)
        }
    }
}

pub(super) fn render(fight: &Fight) -> Html {
    let mut text = fight.log().into_iter().map(in_words).collect::<Vec<_>>().join("\n");
    // The log's English format is exact, down to the marks that cannot be seen.
    if !language::is_right_to_left() {
        text.retain(|letter| !ISOLATES.contains(&letter));
    }
    // The status line already reads each blow out, so the log is silent.
    let log = html! {
        <div role="log" aria-label={t!(fight.log.title).wording()} aria-live="off" tabindex="0">{words("pre", "", &text)}</div>
    };
    let copy = move |()| {
        let whole = text.clone();
        let tell = move |copied| match copied {
            true => app().toast(&t!(fight.log.copied), None),
            false => app().show(|shown| shown.dialog = Some(Dialog::Text { text: whole, copied })),
        };
        share::copy(&text, Box::new(tell));
    };
    block("log", vec![log, Button::new(t!(fight.log.copy), copy).icon_only(LuCopy).html()])
}
