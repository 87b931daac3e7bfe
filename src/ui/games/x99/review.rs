use yew::prelude::*;

use super::reveal;
use crate::games::x99::coach::{HabitFinder, Habits, Note, Pattern, wasted};
use crate::games::x99::{Plan, X99};
use crate::games::{AnyMemory, AnyOptions};
use crate::ui::app::use_app;
use crate::ui::games::game_ui::ReviewProps;
use crate::ui::games::revisit::Revisit;
use crate::ui::games::rpsls::gesture_noun;
use crate::ui::hooks::use_job;
use crate::ui::text::{Who, t};
use crate::ui::widgets::{Folded, Working};

const RECENT_PLANS: usize = 20;
/// With fewer plans than this, to find nothing says nothing.
const ENOUGH_PLANS: usize = 15;

#[component]
pub fn Review(ReviewProps { board, reviewed }: &ReviewProps<X99>) -> Html {
    let app = use_app();
    let recalled = use_memo(reviewed.person, |person| {
        person.map(|person| recent_plans(&app.storage.recall(person, &AnyOptions::X99(()), 0)))
    });
    let Some(plans) = board.plans() else { return html! { <p>{t!(x99.review.no_plans)}</p> } };
    let (who, waste) = (&reviewed.names[reviewed.seat], wasted(&plans[reviewed.seat], &plans[reviewed.seat.other()]));
    let round = |round: usize| {
        let (number, reason) = (round + 1, reveal::reason(&reviewed.names, plans, round));
        match waste.rounds[round] {
            0 => html! { <p>{t!(x99.round, number, reason)}</p> },
            spare => html! { <p>{t!(x99.review.idle, number, reason, spare, who)}</p> },
        }
    };
    html! {
        <div class="stack">
            if waste.unspent > 0 && !reviewed.is_brief {
                <p class="hint lesson">{t!(x99.review.unspent, who, spare = waste.unspent)}</p>
            }
            if let Some(plans) = Option::clone(&recalled) {
                <Noticed {plans} who={who.clone()} />
            } else {
                <p class="hint lesson">{t!(x99.review.general)}</p>
            }
            <Revisit {reviewed} seat={reviewed.seat} step=0 />
            <Folded title={t!(review.figures)}>{for (0..3).map(round)}</Folded>
        </div>
    }
}

/// The person's own latest plans, out of Expert's memory of them.
pub fn recent_plans(memory: &AnyMemory) -> Vec<Plan> {
    let matches = if let AnyMemory::X99(memory) = memory { memory.observations() } else { &[] };
    matches[matches.len().saturating_sub(RECENT_PLANS)..].iter().map(|[_, own]| *own).collect()
}

#[derive(Properties, PartialEq)]
pub struct NoticedProps {
    pub plans: Vec<Plan>,
    pub who: Who,
}

/// The habits in a person's plans.
#[component]
pub fn Noticed(NoticedProps { plans, who }: &NoticedProps) -> Html {
    let found = use_job(plans.clone(), |plans, _| {
        let mut finder = HabitFinder::new(plans.clone());
        move |_: &_| finder.advance()
    });
    let (lesson, details) = match found.as_deref() {
        None => return html! { <Working /> },
        Some(Some(Habits { notes, punisher, wins, losses })) if !notes.is_empty() => {
            let punished = t!(x99.review.punisher, plan = reveal::in_words(punisher), wins, losses);
            (t!(x99.review.has_habit, who), notes.iter().map(note_in_words).chain([punished]).collect())
        }
        Some(_) if plans.len() >= ENOUGH_PLANS => (t!(x99.review.unreadable, who, plans = plans.len()), Vec::new()),
        Some(_) => (t!(x99.review.general).to_string(), vec![t!(x99.review.early, count = plans.len())]),
    };
    html! {
        <div class="hint">
            <p class="lesson">{lesson}</p>
            {for details.into_iter().map(|detail| html! { <p>{detail}</p> })}
        </div>
    }
}

fn note_in_words(&Note { pattern, times, chances }: &Note) -> String {
    match pattern {
        Pattern::Favourite(gesture) => t!(x99.note.favourite, gesture = gesture_noun(gesture), times, chances),
        Pattern::GestureAt(round, gesture) => {
            t!(x99.note.gesture_at, number = round + 1, gesture = gesture_noun(gesture), times, chances)
        }
        Pattern::StrongestAt(round) => t!(x99.note.strongest_at, number = round + 1, times, chances),
        Pattern::EachGestureOnce => t!(x99.note.each_once, times, chances),
        Pattern::OneGesture => t!(x99.note.one_gesture, times, chances),
        Pattern::EvenSplit => t!(x99.note.even_split, times, chances),
        Pattern::Unspent => t!(x99.note.unspent, times, chances),
    }
}
