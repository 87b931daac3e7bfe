//! The choice, results and summary screens.

use yew::prelude::*;

use super::habits;
use crate::browser::intl::{self, Joined};
use crate::coach::rpsls::{Hint, hint};
use crate::play::AnyMove;
use crate::rules::rpsls::{Gesture, Rpsls, round_outcome};
use crate::rules::{Game, Outcome, Seat};
use crate::session::Command;
use crate::table::Mode;
use crate::table::draft::Draft;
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
        (_, Some(remote)) => remote_controls(game, scene, remote.can_stop),
        _ => controls(game, scene, shown.is_some()),
    };
    Html::from_iter([scoreboard.html(scene), duel(shown, number), below])
}

fn duel(throws: Option<[Gesture; 2]>, round: usize) -> Html {
    let side = |seat: Seat| {
        let thrown = throws.map(|throws| throws[seat.index()]);
        let hands = vec![
            element("span", "ready", vec![hand(Gesture::ROCK)]),
            element("span", "thrown", Vec::from_iter(thrown.map(hand))),
        ];
        let name = html! { <><span key={round}>{thrown.map(|thrown| Names::gesture(thrown).wording())}</span></> };
        throw(seat, throws.and_then(|throws| round_outcome(throws).winner()), hands, name)
    };
    // Odd and even rounds name their animations apart, which restarts them far more cheaply than new elements would.
    let class = if throws.is_some() { ["duel played even", "duel played odd"][round % 2] } else { "duel waiting" };
    block(class, Seat::BOTH.map(side).into())
}

fn controls(game: &Rpsls, scene: &Scene, showing_result: bool) -> Html {
    let hinted =
        scene.viewer.filter(|_| scene.playback.hint).map(|seat| (&scene.names[seat.other()], hint(&game.view(seat))));
    let suggested = hinted.as_ref().and_then(|(_, hint)| Some(hint.as_ref()?.play));
    let advice = hinted.map(|(rival, hint)| match hint {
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
    let mut actions = vec![scene.button(t!(rpsls.end), Command::End).enabled(scene.steps > 0).discards()];
    if scene.is_seated() {
        // It keeps its place when there is no result up, or "End game" would slide under the finger.
        let next = scene.button(t!(rpsls.next_round), Command::Edit(Draft::NextRound)).key('n').enabled(showing_result);
        actions.push(if showing_result { next.primary() } else { next.look("primary") });
    }
    Html::from_iter([polite("", advice.map(|advice| paragraph("hint", &advice))), gestures, row("actions", actions)])
}

/// The gestures stay up between throws, so that nothing moves while the friend is awaited.
fn remote_controls(game: &Rpsls, scene: &Scene, can_stop: bool) -> Html {
    let is_endless = game.options().length.target().is_none();
    let end = is_endless.then(|| scene.button(t!(rpsls.end), Command::End).enabled(can_stop).discards());
    Html::from_iter([gesture_row(game, scene, pending_throw(scene)), row("actions", Vec::from_iter(end))])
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
    let favourites = |seat: Seat| {
        let times = |gesture: Gesture| game.rounds().iter().filter(|round| round[seat.index()] == gesture).count();
        let most = Gesture::all().map(times).max().filter(|most| *most > 0)?;
        let mut nouns =
            Gesture::all().filter(|gesture| times(*gesture) == most).map(|gesture| Names::noun(gesture).to_string());
        Some(paragraph(
            "note",
            &t!(rpsls.most_thrown, who = scene.names[seat], gestures = intl::list(Joined::And, &mut nouns)),
        ))
    };
    let habit = |seat: Seat| {
        let who = &scene.names[seat];
        Some(paragraph(
            "hint",
            &t!(rpsls.had_habit, who, habit = habits::in_words(scene.live.as_ref()?.habits[seat.index()]?, who)),
        ))
    };
    let parts = vec![
        tiles(&[(t!(rpsls.rounds), &scene.steps), (t!(rpsls.ties), &ties)]),
        block("favourites", Seat::BOTH.into_iter().filter_map(favourites).collect()),
        Seat::BOTH.into_iter().filter_map(habit).collect(),
    ];
    block("summary", parts)
}
