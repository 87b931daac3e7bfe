//! Exact odds: live beside the fighters, and over time in the review.

use yew::prelude::*;

use crate::browser::intl;
use crate::games::fight::coach::{OddsMaker, turning_point};
use crate::games::fight::{Fight, Pairing, Stat};
use crate::rules::{BySeat, Game, Seat};
use crate::ui::games::game_ui::ReviewProps;
use crate::ui::hooks::{use_job, use_optional_job};
use crate::ui::text::t;
use crate::ui::widgets::{Button, Folded, LineChart, Meter, Working};

#[derive(Properties, PartialEq)]
pub struct OddsMeterProps {
    /// Without a fight, the meter is empty and keeps its place.
    pub fight: Option<Fight>,
    /// The seat that is drawn first.
    #[prop_or_default]
    pub first: Seat,
    /// A coin has yet to say who strikes first.
    #[prop_or_default]
    pub awaits_toss: bool,
}

/// Two fighters, compared by their stats alone, so that typing a name does not have the odds worked out again.
#[derive(Clone)]
struct ByStats(Pairing);

impl PartialEq for ByStats {
    fn eq(&self, other: &Self) -> bool {
        let stats =
            |Self(pairing): &Self| BySeat::from_fn(|seat| Stat::ALL.map(|stat| pairing.fighter(seat).stat(stat)));
        stats(self) == stats(other)
    }
}

#[component]
pub fn OddsMeter(OddsMeterProps { fight, first, awaits_toss }: &OddsMeterProps) -> Html {
    let odds = use_optional_job(fight.as_ref().map(|fight| ByStats(fight.options().clone())), |ByStats(pairing), _| {
        let mut maker = OddsMaker::new(pairing);
        move |_: &_| maker.advance()
    });
    let first_wins = odds.zip(fight.as_ref()).map(|(odds, fight)| {
        let by_striker = BySeat::from_fn(|striker| odds.first_wins(fight.health(), striker));
        let chance = if *awaits_toss { by_striker.0.midpoint(by_striker.1) } else { by_striker[fight.next_attacker()] };
        BySeat(chance, 1.0 - chance)[*first]
    });
    html! {
        <div class="odds">
            <span>{t!(fight.odds)}</span>
            if let Some(chance) = first_wins {
                <Meter left={in_words(chance)} right={in_words(1.0 - chance)} first={chance} second={1.0 - chance} />
            } else {
                <Meter left={t!(number.unknown)} right={t!(number.unknown)} />
            }
        </div>
    }
}

#[component]
pub fn Review(ReviewProps { board: fight, reviewed }: &ReviewProps<Fight>) -> Html {
    let history = use_job(fight.clone(), |fight, _| {
        let (mut maker, fight) = (OddsMaker::new(fight.options()), fight.clone());
        move |_: &_| maker.advance().map(|odds| odds.history(&fight))
    });
    let Some(history) = history else { return html! { <Working /> } };
    let first = &reviewed.names[Seat::One];
    let turning_blow = turning_point(&history).and_then(|index| {
        let (blow, before, after) = (fight.blows().get(index)?, in_words(history[index]), in_words(history[index + 1]));
        let (round, attacker) = (index / 2 + 1, &reviewed.names[blow.attacker]);
        Some((index, t!(fight.review.turning_point, round, attacker, damage = blow.damage, first, before, after)))
    });
    html! {
        <div class="stack">
            if let Some((index, text)) = turning_blow {
                <div class="hint">
                    <p>{text}</p>
                    <Button label={t!(review.show_me)} onclick={reviewed.seek.reform(move |()| index + 1)} />
                </div>
            } else {
                <p class="hint">{t!(fight.review.no_doubt)}</p>
            }
            <Folded title={t!(review.figures)}>
                <LineChart
                    title={t!(fight.review.chart)}
                    legend={first.to_string()}
                    values={history.iter().map(|chance| chance * 100.0).collect::<Vec<_>>()}
                    low=0
                    high=100
                    is_percent=true
                    marker={reviewed.position}
                />
            </Folded>
        </div>
    }
}

/// To a tenth of a percent, and certain only when it is.
pub fn in_words(chance: f64) -> String {
    let is_in_doubt = chance > 0.0 && chance < 1.0 - 1e-9;
    match (chance * 1000.0).round() as u32 {
        0 if is_in_doubt => t!(number.under, figure = intl::tenths_of_percent(1)),
        1000 if is_in_doubt => t!(number.over, figure = intl::tenths_of_percent(999)),
        count => intl::tenths_of_percent(count),
    }
}
