use std::collections::BTreeMap;

use yew::prelude::*;

use super::gestures::{Hand, gesture_name, gesture_noun};
use super::habits;
use crate::games::rpsls::coach::{Evidence, Lesson, ThrowReviewer, ThrowsReview, lasting_lesson};
use crate::games::rpsls::{Gesture, Options, Rpsls, View};
use crate::games::{AnyBoard, AnyMemory, AnyOptions};
use crate::rules::{Game, Seat};
use crate::storage::history::Summary;
use crate::ui::games::game_ui::ReviewProps;
use crate::ui::games::revisit::Revisit;
use crate::ui::games::{Judging, Trend};
use crate::ui::hooks::use_job;
use crate::ui::text::{Who, listed, t, tenths};
use crate::ui::widgets::{Folded, Meter, Working};

const THROWS_SHOWN: usize = 20;
/// Fewer throws than this are mostly luck, so a trend judges short matches together.
const THROWS_A_POINT: usize = 50;

#[component]
pub fn Review(ReviewProps { board, reviewed }: &ReviewProps<Rpsls>) -> Html {
    let (view, who) = (board.view(reviewed.seat), &reviewed.names[reviewed.seat]);
    let found = use_job((view.clone(), reviewed.person), |(view, person), storage| {
        let memory = person.map(|person| storage.recall(person, &AnyOptions::Rpsls(view.options), 0));
        let mut reviewer = ThrowReviewer::new(view.clone(), remembered_view(&memory.unwrap_or_default(), view.options));
        move |_: &_| reviewer.advance()
    });
    let Some(ThrowsReview { counts, guessed, rounds, lesson }) = found.as_deref() else { return html! { <Working /> } };
    if *rounds == 0 {
        return html! { <p class="hint">{t!(rpsls.no_recent)}</p> };
    }
    let seat = reviewed.seat;
    let last_lost = board.rounds().iter().rposition(|round| round[seat.other()].beats(round[seat]));
    let by_luck = tenths(f64::from(*rounds) / counts.len() as f64);
    let share = |&(gesture, count): &(Gesture, u32)| {
        html! {
            <Meter
                left={gesture_name(gesture)}
                right={count.to_string()}
                first={f64::from(count) / f64::from(*rounds)}
            />
        }
    };
    html! {
        <div class="stack">
            <LessonCard lesson={*lesson} who={who.clone()} rival={reviewed.names[seat.other()].clone()} {view}>
                if let Some(step) = last_lost {
                    <Revisit {reviewed} {seat} {step} />
                }
            </LessonCard>
            <Folded title={t!(review.figures)}>
                <p>{t!(rpsls.review.guesses, who, guessed, count = *rounds as usize, by_luck)}</p>
                {for counts.iter().map(share)}
            </Folded>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct NoticedProps {
    /// The remembered rounds, from the person's side.
    pub view: View,
    pub who: Who,
}

#[component]
pub fn Noticed(NoticedProps { view, who }: &NoticedProps) -> Html {
    let rival = Who { name: t!(who.rival).to_string(), is_you: false };
    html! { <LessonCard lesson={lasting_lesson(view)} who={who.clone()} {rival} view={view.clone()} /> }
}

#[derive(Properties, PartialEq)]
struct LessonCardProps {
    lesson: Lesson,
    who: Who,
    rival: Who,
    view: View,
    #[prop_or_default]
    children: Html,
}

/// What a person's throws show, over the latest of them.
#[component]
fn LessonCard(LessonCardProps { lesson, who, rival, view, children }: &LessonCardProps) -> Html {
    let (seen, sureness) = match *lesson {
        Lesson::Habit(Evidence { habit, times, chances, by_luck }) => {
            (habits::in_words(habit, who, rival), t!(rpsls.review.sure, times, chances, by_luck))
        }
        Lesson::LastingHabit(Evidence { habit, times, chances, by_luck }) => {
            (habits::in_words(habit, who, rival), t!(rpsls.review.sure_lately, times, chances, by_luck))
        }
        Lesson::Guessable => (t!(rpsls.review.guessable, who), t!(rpsls.review.mix).to_string()),
        Lesson::Unreadable(throws) => (t!(rpsls.review.unreadable, who), t!(rpsls.review.plenty, throws)),
        Lesson::Unsure(Evidence { times, by_luck, .. }) if times <= by_luck + 1 => {
            (t!(rpsls.review.early).to_string(), t!(rpsls.review.play_on).to_string())
        }
        Lesson::Unsure(Evidence { habit, times, chances, by_luck }) => {
            let gesture = gesture_noun(habit.urge.favourite().unwrap_or(Gesture::ROCK));
            (t!(rpsls.review.commonest, who, gesture, times, chances), t!(rpsls.review.unsure, by_luck))
        }
    };
    let throws = view.rounds[view.rounds.len().saturating_sub(THROWS_SHOWN)..].iter().map(|[own, _]| *own);
    let label = listed(throws.clone().map(|gesture| gesture_noun(gesture).to_string()));
    html! {
        <div class="hint">
            <p class="lesson">{seen}</p>
            <div class="throws" role="img" aria-label={label}>
                {for throws.map(|gesture| html! { <Hand {gesture} /> })}
            </div>
            <p>{sureness}</p>
            {children.clone()}
        </div>
    }
}

/// Expert's memory of a person, turned round to the person's own side.
pub fn remembered_view(memory: &AnyMemory, options: Options) -> View {
    let rounds =
        if let AnyMemory::Rpsls(memory) | AnyMemory::OneThrow(memory) = memory { memory.observations() } else { &[] };
    View { options, rounds: rounds.iter().map(|&[theirs, own]| [own, theirs]).collect() }
}

/// For each stretch of a person's play, latest first, the share of their throws that Expert would not have guessed.
pub fn unguessed_shares(matches: &[(&Summary, Seat)]) -> Vec<Judging> {
    let (mut points, mut left_over) = (Vec::<Judging>::new(), BTreeMap::<bool, Vec<_>>::new());
    for (summary, seat) in matches {
        let AnyBoard::Rpsls(game) = &summary.board else { continue };
        let (mut view, later) = (game.view(*seat), left_over.entry(game.options().classic).or_default());
        view.rounds.append(later);
        if view.rounds.len() < THROWS_A_POINT {
            *later = view.rounds;
        } else if points.len() < Trend::MOST_POINTS {
            let mut reviewer = ThrowReviewer::new(view.clone(), View { rounds: Vec::new(), ..view });
            points.push(Box::new(move || {
                reviewer.advance().map(|review| 1.0 - review.guessed as f32 / review.rounds as f32)
            }));
        }
    }
    points
}
