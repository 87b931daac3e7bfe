//! The choice, results and summary screens.

use yew::prelude::*;

use crate::bots::rpsls::casual_habit;
use crate::coach::rpsls::hint;
use crate::play::Level;
use crate::rules::rpsls::{Gesture, Rpsls, round_outcome};
use crate::rules::{Game, Outcome, Seat};
use crate::ui::game::{Control, Scene, scoreboard};
use crate::ui::widgets::{Button, block, hand, paragraph, row, tiles};

/// The draft that stands for "Next round" having been pressed.
const CHOOSING: &str = "next";

/// The round whose result is up; `None` on the choice screen.
pub(super) fn shown_round(scene: &Scene<Rpsls>) -> Option<[Gesture; 2]> {
    let choosing = scene.cx.is_playing() && (scene.cx.draft == CHOOSING || scene.cx.sealed_by_person);
    scene.played.game().rounds().last().copied().filter(|_| !choosing)
}

pub(super) fn render(scene: &Scene<Rpsls>) -> Html {
    let (cx, game, shown) = (&scene.cx, scene.played.game(), shown_round(scene));
    let round = cx.steps + usize::from(shown.is_none() && cx.is_playing());
    let goal = game.options().length.target().map(|target| format!("\nFirst to {target}")).unwrap_or_default();
    let score = scoreboard(
        cx,
        game.score().map(|score| score as usize),
        format!("Round {round}{goal}"),
        Default::default(),
        None,
    );
    let below = match cx.live {
        None => Html::default(),
        Some(_) if cx.is_playing() => controls(scene, shown.is_some()),
        Some(_) => summary(scene),
    };
    html! { <>{score}{duel(shown, round)}{below}</> }
}

fn duel(throws: Option<[Gesture; 2]>, round: usize) -> Html {
    let side = |seat: Seat| {
        let thrown = throws.map(|throws| throws[seat.index()]);
        let lost = throws.is_some_and(|throws| round_outcome(throws) == Outcome::Win(seat.other()));
        html! {
            <div class={classes!("throw", ["one", "two"][seat.index()], lost.then_some("lost"))}>
                <div class="disc">
                    <span class="ready">{hand(Gesture::ROCK)}</span>
                    <span class="thrown">{thrown.map(hand)}</span>
                </div>
                <span key={round}>{thrown.map_or("", Gesture::name)}</span>
            </div>
        }
    };
    let class = if throws.is_some() { "duel played" } else { "duel waiting" };
    // Odd and even rounds name their animations apart, which restarts them far more cheaply than new elements would.
    html! { <div class={classes!(class, ["even", "odd"][round % 2])}>{for Seat::BOTH.map(side)}</div> }
}

fn controls(scene: &Scene<Rpsls>, showing_result: bool) -> Html {
    let (cx, game) = (&scene.cx, scene.played.game());
    let advice = cx.viewer.filter(|_| cx.playback.hint).map(|seat| hint(&game.view(seat)));
    let suggested = advice.as_ref().and_then(|advice| Some(advice.as_ref()?.play));
    let advice = advice.map(|advice| match advice {
        Some(hint) => format!("{} Expect {}, so try {}.", hint.evidence, hint.expected.noun(), hint.play.noun()),
        None => "Their throws so far suggest nothing. Any throw is as good as another.".to_owned(),
    });
    let throw = |gesture: Gesture| {
        let look = if suggested == Some(gesture) { "gesture suggested" } else { "gesture" };
        Button::new(gesture.name(), scene.play.reform(move |()| gesture))
            .picture(hand(gesture))
            .look(look)
            .key(gesture.key())
            .next()
    };
    let mut actions = vec![cx.button("End game", Control::End).enabled(cx.steps > 0)];
    if showing_result && cx.is_seated() {
        actions.push(cx.button("Next round", Control::Draft(CHOOSING.to_owned())).primary().key('n'));
    }
    html! {
        <>
            <div aria-live="polite">{advice.map(|advice| paragraph("hint", &advice))}</div>
            if cx.is_seated() { {row("gestures", game.options().gestures().map(throw).collect())} }
            {row("actions", actions)}
        </>
    }
}

fn summary(scene: &Scene<Rpsls>) -> Html {
    let (cx, game) = (&scene.cx, scene.played.game());
    let ties = game.rounds().iter().filter(|round| round_outcome(**round) == Outcome::Draw).count();
    let times_thrown = |gesture: &Gesture| game.rounds().iter().flatten().filter(|thrown| *thrown == gesture).count();
    let favourite = Gesture::all().max_by_key(times_thrown).map_or("", Gesture::name);
    let habit = |seat: Seat| {
        let seeds = cx.live.as_ref().filter(|_| cx.levels()[seat.index()] == Some(Level::Casual))?.seeds[seat.index()];
        Some(paragraph("hint", &format!("{} had a habit. {}", cx.cast.name(seat), casual_habit(seeds, game.options()))))
    };
    let figures =
        vec![("Rounds", cx.steps.to_string()), ("Ties", ties.to_string()), ("Most thrown", favourite.to_owned())];
    block("summary", [tiles(figures)].into_iter().chain(Seat::BOTH.into_iter().filter_map(habit)).collect())
}
