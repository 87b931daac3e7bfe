//! Exact odds: live beside the fighters, and over time in the review.

use std::rc::Rc;

use yew::prelude::*;

use crate::coach::fight::{Odds, OddsMaker, turning_point};
use crate::rules::fight::{Fight, Pairing, Stat};
use crate::rules::{Game, Seat};
use crate::ui::game::Reviewed;
use crate::ui::hooks::{Job, use_job};
use crate::ui::widgets::{Button, Series, bar, block, line_chart, paragraph, tenths, working};

#[hook]
pub(super) fn use_odds(pairing: Option<Pairing>) -> Option<Rc<Odds>> {
    let stats = |pairing: &Pairing| {
        Seat::BOTH.map(|seat| Stat::ALL.map(|stat| pairing.fighter(seat).stat(stat).to_string()).join(" "))
    };
    let key = pairing.as_ref().map(|pairing| stats(pairing).join(" ")).unwrap_or_default();
    let job = |pairing: Pairing| {
        Job::new(move |_| {
            let mut maker = OddsMaker::new(&pairing);
            move |_: &_| maker.advance()
        })
    };
    use_job(key, pairing.map(job))
}

/// To a tenth of a percent, and certain only when it is.
fn in_words(chance: f64) -> String {
    let in_doubt = chance > 0.0 && chance < 1.0 - 1e-9;
    match tenths(chance * 100.0).as_str() {
        "0.0" if in_doubt => "<0.1%".to_owned(),
        "100.0" if in_doubt => ">99.9%".to_owned(),
        figure => format!("{figure}%"),
    }
}

/// `first_wins` is `None` while the odds are unknown, which keeps the bar's place.
pub(super) fn meter(first_wins: Option<f64>) -> Html {
    let shares = first_wins.map_or([0.0; 3], |chance| [chance, 0.0, 1.0 - chance]);
    let [left, right] = [shares[0], shares[2]].map(|share| first_wins.map_or("–".to_owned(), |_| in_words(share)));
    html! { <div class="odds"><span>{"Odds of winning"}</span>{bar(&left, &right, shares)}</div> }
}

#[component]
pub(super) fn Review(props: &Reviewed<Fight>) -> Html {
    let (fight, cast) = (props.played.game(), &props.cast);
    let odds = use_odds(Some(fight.options().clone()));
    let history = use_memo(odds.is_some(), |_| odds.map(|odds| odds.history(fight)));
    let Some(history) = history.as_ref() else { return working() };
    let series = [Series { name: cast.name(Seat::One), values: history.iter().map(|chance| chance * 100.0).collect() }];
    let turn = turning_point(history).and_then(|nth| Some((nth, fight.blows().get(nth)?)));
    let story = turn.map_or_else(
        || paragraph("hint", "There was no turning point: the result was never in doubt."),
        |(nth, blow)| {
            let (before, after) = (in_words(history[nth]), in_words(history[nth + 1]));
            let text = format!(
                "The turning point came in round {}: {} did {} damage, and {} odds went from {before} to {after}.",
                nth / 2 + 1,
                cast.name(blow.attacker),
                blow.damage,
                cast.whose(Seat::One),
            );
            block(
                "hint",
                vec![paragraph("", &text), Button::new("Show me", props.seek.reform(move |()| nth + 1)).html()],
            )
        },
    );
    block(
        "stack",
        vec![line_chart("Odds of winning, blow by blow", &series, [0, 100], "%", Some(props.position)), story],
    )
}
