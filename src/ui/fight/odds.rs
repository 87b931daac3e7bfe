//! Exact odds: live beside the fighters, and over time in the review.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::intl;
use crate::coach::fight::{Odds, OddsMaker, turning_point};
use crate::rules::fight::{Fight, Pairing, Stat};
use crate::rules::{Game, Seat};
use crate::ui::jobs::Job;
use crate::ui::scene::Reviewed;
use crate::ui::text::t;
use crate::ui::widgets::{Button, Series, bar, block, folded, line_chart, paragraph, when_ready, words, working};

/// Draws with the odds of this position, which are worked out again only when a stat changes.
pub(super) fn with_meter(position: Option<Fight>, draw: Box<dyn Fn(Html) -> Html>) -> Html {
    let stats = |pairing: &Pairing| {
        Seat::BOTH.map(|seat| Stat::ALL.map(|stat| pairing.fighter(seat).stat(stat).to_string()).join(" "))
    };
    let subject = position.as_ref().map(|fight| stats(fight.options()).join(" ")).unwrap_or_default();
    let job = position.as_ref().map(|fight| {
        let pairing = fight.options().clone();
        Job::new(move |_| {
            let mut maker = OddsMaker::new(&pairing);
            move |_: &_| maker.advance()
        })
    });
    when_ready(subject, job, move |odds: Option<&Odds>| {
        draw(meter(
            odds.zip(position.as_ref()).map(|(odds, fight)| odds.first_wins(fight.health(), fight.next_attacker())),
        ))
    })
}

/// To a tenth of a percent, and certain only when it is.
fn in_words(chance: f64) -> String {
    let in_doubt = chance > 0.0 && chance < 1.0 - 1e-9;
    match (chance * 1000.0 + 0.5) as u32 {
        0 if in_doubt => t!(number.under, figure = intl::tenths_of_percent(1)),
        1000 if in_doubt => t!(number.over, figure = intl::tenths_of_percent(999)),
        count => intl::tenths_of_percent(count),
    }
}

/// `first_wins` is `None` while the odds are unknown, which keeps the bar's place.
fn meter(first_wins: Option<f64>) -> Html {
    let shares = first_wins.map_or([0.0; 3], |chance| [chance, 0.0, 1.0 - chance]);
    let [left, right] =
        [shares[0], shares[2]].map(|share| first_wins.map_or(t!(number.unknown).to_string(), |_| in_words(share)));
    block("odds", vec![words("span", "", &t!(fight.odds)), bar(&left, &right, shares)])
}

pub(super) fn review(fight: &Fight, reviewed: Rc<Reviewed>) -> Html {
    let (fight, worked) = (fight.clone(), fight.clone());
    let job = Job::new(move |_| {
        let (mut maker, fight) = (OddsMaker::new(worked.options()), worked.clone());
        move |_: &_| maker.advance().map(|odds| odds.history(&fight))
    });
    when_ready(String::new(), Some(job), move |history| {
        history.map_or_else(working, |history| story(&fight, history, &reviewed))
    })
}

fn story(fight: &Fight, history: &[f64], reviewed: &Reviewed) -> Html {
    let first = &reviewed.names[Seat::One];
    let series = [Series { name: first.to_string(), values: history.iter().map(|chance| chance * 100.0).collect() }];
    let story = match turning_point(history).and_then(|nth| Some((nth, fight.blows().get(nth)?))) {
        None => paragraph("hint", &t!(fight.review.no_doubt)),
        Some((nth, blow)) => {
            let (before, after, attacker) =
                (in_words(history[nth]), in_words(history[nth + 1]), &reviewed.names[blow.attacker]);
            let text = t!(
                fight.review.turning_point,
                round = nth / 2 + 1,
                attacker,
                damage = blow.damage,
                first,
                before,
                after
            );
            let show = Button::new(t!(review.show_me), reviewed.seek.reform(move |()| nth + 1));
            block("hint", vec![paragraph("", &text), show.html()])
        }
    };
    let chart = line_chart(
        t!(fight.review.chart),
        &series,
        [0, 100],
        |figure| intl::percent(figure as u32),
        Some(reviewed.position),
    );
    block("stack", vec![story, folded(vec![chart])])
}
