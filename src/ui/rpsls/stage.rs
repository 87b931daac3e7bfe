//! The choice, results and summary screens.

use yew::prelude::*;

use super::{ABOUT, habits, trail};
use crate::coach::rpsls::{Hint, hint};
use crate::local::Mode;
use crate::local::draft::Draft;
use crate::matches::{AnyMove, Level, Status};
use crate::rules::rpsls::{Gesture, Rpsls, round_outcome};
use crate::rules::{Game, Outcome, Seat};
use crate::session::Command;
use crate::ui::scene::Scene;
use crate::ui::scoreboard::Scoreboard;
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, block, element, hand, memo, paragraph, polite, row, throw, tiles};

/// The round whose result is up; `None` on the choice screen.
pub(super) fn shown_round(game: &Rpsls, scene: &Scene) -> Option<[Gesture; 2]> {
    let choosing = scene.is_playing() && (scene.draft == Some(Draft::NextRound) || scene.half_sealed);
    game.rounds().last().copied().filter(|_| !choosing)
}

/// The viewer's throw, while a friend's is still to come.
pub(super) fn pending_throw(scene: &Scene) -> Option<Gesture> {
    if let Some(AnyMove::Rpsls(gesture)) = scene.remote.as_ref()?.pending { Some(gesture) } else { None }
}

pub(super) fn render(game: &Rpsls, scene: &Scene) -> Html {
    let shown = shown_round(game, scene);
    let number = scene.steps + usize::from(shown.is_none() && scene.is_playing());
    let mut middle = t!(game.round, number);
    if let Some(points) = game.options().length.target() {
        middle = format!("{middle}\n{}", t!(rpsls.target, points));
    }
    let scoreboard = Scoreboard {
        score: game.score().map(|score| score as usize),
        scorer: shown.and_then(|throws| round_outcome(throws).winner()),
        turn: scene.viewer.filter(|_| shown.is_none() && scene.mode() == Mode::TwoPlayers && scene.may_play),
        middle,
        ..Scoreboard::default()
    };
    let below = match (&scene.live, &scene.remote) {
        (None, None) => Html::default(),
        _ if !scene.is_playing() => summary(game, scene),
        // The gestures stay up between throws, so that nothing moves while the friend is awaited.
        (_, Some(_)) => gesture_row(game, scene, pending_throw(scene)),
        _ => controls(game, scene, shown.is_some()),
    };
    Html::from_iter([
        scoreboard.html(scene),
        duel(&scene.names, shown, number),
        trail::render(game, &scene.names),
        below,
    ])
}

fn duel(names: &Names, throws: Option<[Gesture; 2]>, round: usize) -> Html {
    let side = |seat: Seat| {
        let thrown = throws.map(|throws| throws[seat.index()]);
        let hands = vec![
            element("span", "ready", vec![hand(Gesture::ROCK)]),
            element("span", "thrown", Vec::from_iter(thrown.map(hand))),
        ];
        let name = html! { <><span key={round}>{thrown.map(|thrown| Names::gesture(thrown).wording())}</span></> };
        throw(names, seat, throws.and_then(|throws| round_outcome(throws).winner()), hands, name)
    };
    // Odd and even rounds name their animations apart, which restarts them far more cheaply than new elements would.
    let class = if throws.is_some() { ["duel played even", "duel played odd"][round % 2] } else { "duel waiting" };
    block(class, names.seats().map(side).into())
}

fn controls(game: &Rpsls, scene: &Scene, showing_result: bool) -> Html {
    let hinted =
        scene.viewer.filter(|_| scene.playback.hint).map(|seat| (&scene.names[seat.other()], hint(&game.view(seat))));
    let is_random = scene.players[1].level == Some(Level::Random);
    let suggested = hinted.as_ref().filter(|_| !is_random).and_then(|(_, hint)| Some(hint.as_ref()?.play));
    let advice = hinted.map(|(rival, hint)| match hint {
        _ if is_random => t!(rpsls.level.random).to_string(),
        Some(Hint { evidence, expected, play }) => t!(
            rpsls.hint,
            habit = habits::in_words(evidence.habit, rival),
            count = evidence.times as usize,
            chances = evidence.chances,
            expected = Names::noun(expected),
            play = Names::noun(play),
        ),
        None => t!(rpsls.no_hint).to_string(),
    });
    let gestures = if scene.may_play { gesture_row(game, scene, suggested) } else { Html::default() };
    let end = scene.button(t!(rpsls.end), Command::End).enabled(scene.steps > 0).discards();
    let mut actions = Vec::from_iter((!scene.is_cup() && scene.rival().is_none()).then_some(end));
    if scene.is_seated() {
        // It keeps its place when there is no result up, or "End game" would slide under the finger.
        let next = scene.button(t!(rpsls.next_round), Command::Edit(Draft::NextRound)).key('n').enabled(showing_result);
        actions.push(if showing_result { next.primary() } else { next.look("primary") });
    }
    let note = scene.level_note(&ABOUT).filter(|_| advice.is_none()).map(|note| paragraph("note aside", &note));
    let advice = polite("", advice.map(|advice| paragraph("hint", &advice)));
    Html::from_iter([note.unwrap_or_default(), advice, gestures, row("actions", actions)])
}

fn gesture_row(game: &Rpsls, scene: &Scene, suggested: Option<Gesture>) -> Html {
    memo((*game.options(), suggested, scene.may_play, scene.send.clone()), |(options, suggested, may_play, send)| {
        let button = |gesture: Gesture| {
            let throw =
                Button::new(Names::gesture(gesture), send.reform(move |()| Command::Play(AnyMove::Rpsls(gesture))));
            let look = if *suggested == Some(gesture) { "gesture suggested" } else { "gesture" };
            throw.picture(hand(gesture)).look(look).key(gesture.key()).enabled(*may_play).next()
        };
        row("gestures", options.gestures().map(button).collect())
    })
}

fn summary(game: &Rpsls, scene: &Scene) -> Html {
    let ties = game.rounds().iter().filter(|round| round_outcome(**round) == Outcome::Draw).count();
    // Neither of these has an ending to tell it in.
    let is_told_here = scene.mode() == Mode::Watch || scene.status == Status::Abandoned;
    let habits = is_told_here.then(|| habits::insight(game, scene)).flatten();
    let figures = tiles(&[(t!(rpsls.rounds), &scene.steps), (t!(rpsls.ties), &ties)]);
    block("summary", vec![figures, habits.map(|habits| paragraph("hint", &habits)).unwrap_or_default()])
}
