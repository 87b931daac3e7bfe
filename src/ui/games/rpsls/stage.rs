//! The choice of a throw, a round's result, and the summary of a match.

use yew::prelude::*;

use super::gestures::{Hand, gesture_name, gesture_noun, meeting, strengths};
use super::habits;
use super::trail::Trail;
use crate::games::rpsls::coach::{Hint, hint};
use crate::games::rpsls::{Gesture, NextRound, Options, Rpsls, round_outcome};
use crate::games::{AnyDraft, AnyMove};
use crate::local::Mode;
use crate::matches::Status;
use crate::rules::{BySeat, Game, Level, Outcome, Seat};
use crate::session::{Action, Command};
use crate::ui::games::Scene;
use crate::ui::games::game_ui::StageProps;
use crate::ui::games::scoreboard::{Scoreboard, ScoreboardProps};
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, Deferred, Held, Tile};

/// The round whose result is up. `None` while a throw is being chosen.
pub fn shown_round(game: &Rpsls, scene: &Scene) -> Option<BySeat<Gesture>> {
    let is_choosing = scene.is_playing() && (scene.draft.is_some() || scene.is_half_sealed);
    game.rounds().last().copied().filter(|_| !is_choosing)
}

/// What happened in a round, as a sentence.
pub fn round_in_words(BySeat(one, two): BySeat<Gesture>) -> String {
    match meeting(one, two) {
        quip if one == two => quip.to_string(),
        meeting => t!(rpsls.meeting, meeting),
    }
}

/// The viewer's throw, while the other side's is still to come.
pub fn pending_throw(scene: &Scene) -> Option<Gesture> {
    if let Some(AnyMove::Rpsls(gesture)) = scene.pending_move { Some(gesture) } else { None }
}

#[component]
pub fn RpslsStage(StageProps { board: game, scene }: &StageProps<Rpsls>) -> Html {
    let (throws, onthrow) = (shown_round(game, scene), use_throw(scene));
    let round = scene.steps + usize::from(throws.is_none() && scene.is_playing());
    let middle = match game.options().length.target() {
        Some(points) => format!("{}\n{}", t!(game.round, number = round), t!(rpsls.target, points)),
        None => t!(game.round, number = round),
    };
    let scorer = throws.and_then(|throws| round_outcome(throws).winner());
    let scoreboard = ScoreboardProps::new(scene, scorer, game.score(), middle);
    let unfamiliar = game.options().gestures().filter(|gesture| !Gesture::CLASSIC.contains(gesture));
    let turn = scene.viewer.filter(|_| throws.is_none() && scene.shares_screen && scene.may_play);
    html! {
        <>
            <Deferred><Scoreboard raised={scorer} {turn} ..scoreboard /></Deferred>
            <Hands names={scene.names.clone()} {throws} {round} />
            <Deferred>
                if game.rounds().is_empty() {
                    <div class="help">{for unfamiliar.map(|gesture| html! { <p>{strengths(gesture)}</p> })}</div>
                } else {
                    <Trail rounds={game.rounds().to_vec()} names={scene.names.clone()} />
                }
            </Deferred>
            <Held when={scene.playback.holds_result}>
                if scene.is_replay {
                } else if !scene.is_playing() {
                    <MatchSummary board={game.clone()} {scene} />
                } else if scene.viewer.is_some() && !scene.may_draft {
                    // With no "Next round" to press, the gestures stay up between throws.
                    <Gestures
                        options={*game.options()}
                        marked={pending_throw(scene)}
                        enabled={scene.may_play}
                        {onthrow}
                    />
                } else {
                    <Controls board={game.clone()} {scene} />
                }
            </Held>
        </>
    }
}

/// It stays the same from round to round, so that the buttons are not drawn again.
#[hook]
fn use_throw(scene: &Scene) -> Callback<Gesture> {
    use_callback(scene.send.clone(), |gesture, send| send.emit(Command::Play(AnyMove::Rpsls(gesture))))
}

#[derive(Properties, PartialEq)]
pub struct HandsProps {
    pub names: Names,
    pub throws: Option<BySeat<Gesture>>,
    pub round: usize,
    /// Where no scoreboard says whose hand is whose.
    #[prop_or_default]
    pub shows_names: bool,
}

#[component]
pub fn Hands(&HandsProps { ref names, throws, round, shows_names }: &HandsProps) -> Html {
    let side = |seat: Seat| {
        let thrown = throws.map(|throws| throws[seat]);
        let has_lost = throws.is_some_and(|throws| round_outcome(throws) == Outcome::Win(seat.other()));
        html! {
            <div class={classes!("throw", names.colour(seat), has_lost.then_some("lost"))}>
                if shows_names {
                    <bdi>{&names[seat].name}</bdi>
                }
                <div class="disc">
                    <span class="ready"><Hand gesture={Gesture::ROCK} /></span>
                    <span class="thrown">
                        if let Some(gesture) = thrown {
                            <Hand {gesture} />
                        }
                    </span>
                </div>
                <span key={round}>{thrown.map(|gesture| gesture_name(gesture).wording())}</span>
            </div>
        }
    };
    // Odd and even rounds name their animations apart, which restarts them far more cheaply than new elements would.
    let state = match throws {
        None => "waiting",
        Some(_) if round.is_multiple_of(2) => "played even",
        Some(_) => "played odd",
    };
    html! {
        <div class={classes!("duel", state)}>
            {for names.seats().map(side)}
            <div class="count" aria-hidden="true"><span>{"1 2 3"}</span></div>
        </div>
    }
}

#[component]
fn Controls(StageProps { board: game, scene }: &StageProps<Rpsls>) -> Html {
    let (advice, suggested) =
        scene.viewer.filter(|_| scene.playback.hint).map(|seat| advice(game, scene, seat)).unzip();
    let (is_showing_result, onthrow) = (shown_round(game, scene).is_some(), use_throw(scene));
    let end = use_callback(scene.send.clone(), |(), send| send.emit(Command::Do(Action::End)));
    let next_round = use_callback(scene.send.clone(), |(), send| send.emit(Command::Edit(AnyDraft::Rpsls(NextRound))));
    html! {
        <>
            <div aria-live="polite">
                if let Some(advice) = advice {
                    <p class="hint">{advice}</p>
                }
            </div>
            if scene.may_play {
                <Gestures options={*game.options()} marked={suggested.flatten()} enabled=true {onthrow} />
            }
            <div class="actions">
                if scene.allows(Action::End) {
                    <Button label={t!(rpsls.end)} onclick={end} disabled={scene.steps == 0} discards=true />
                }
                // It keeps its place when there is no result up, or "End game" would slide under the finger.
                if scene.is_seated() {
                    <Button
                        label={t!(rpsls.next_round)}
                        onclick={next_round}
                        class="primary"
                        shortcut='n'
                        next={is_showing_result}
                        disabled={!is_showing_result}
                    />
                }
            </div>
        </>
    }
}

/// The hint in words, and the gesture that it suggests.
fn advice(game: &Rpsls, scene: &Scene, seat: Seat) -> (String, Option<Gesture>) {
    match hint(&game.view(seat)) {
        _ if scene.players[seat.other()].level == Some(Level::Random) => (t!(rpsls.level.random).to_string(), None),
        Some(Hint { evidence, expected, play }) => {
            let text = t!(
                rpsls.hint,
                habit = habits::in_words(evidence.habit, &scene.names[seat.other()], &scene.names[seat]),
                count = evidence.times as usize,
                chances = evidence.chances,
                expected = gesture_noun(expected),
                play = gesture_noun(play),
            );
            (text, Some(play))
        }
        None => (t!(rpsls.no_hint).to_string(), None),
    }
}

#[derive(Properties, PartialEq)]
pub struct GesturesProps {
    pub options: Options,
    /// The one that a hint suggests, or that the viewer has thrown.
    pub marked: Option<Gesture>,
    pub enabled: bool,
    pub onthrow: Callback<Gesture>,
}

#[component]
pub fn Gestures(props: &GesturesProps) -> Html {
    let button = |gesture: Gesture| {
        let beaten = props.options.gestures().filter(|other| gesture.beats(*other));
        html! {
            <Button
                label={gesture_name(gesture)}
                onclick={props.onthrow.reform(move |()| gesture)}
                class={classes!("gesture", (props.marked == Some(gesture)).then_some("suggested"))}
                shortcut={gesture.key()}
                disabled={!props.enabled}
                next=true
            >
                <Hand {gesture} />
                if !props.options.classic {
                    <span class="beats">{for beaten.map(|gesture| html! { <Hand {gesture} /> })}</span>
                }
            </Button>
        }
    };
    html! { <div class="gestures">{for props.options.gestures().map(button)}</div> }
}

#[component]
fn MatchSummary(StageProps { board: game, scene }: &StageProps<Rpsls>) -> Html {
    let ties = game.rounds().iter().filter(|round| round_outcome(**round) == Outcome::Draw).count();
    // Other matches tell of habits in their ending, which these two do not have.
    let tells_habits = scene.mode() == Mode::Watch || scene.status == Status::Abandoned;
    html! {
        <div class="summary">
            <dl class="tiles">
                <Tile caption={t!(rpsls.rounds)} figure={scene.steps.to_string()} />
                <Tile caption={t!(rpsls.ties)} figure={ties.to_string()} />
            </dl>
            if let Some(habits) = tells_habits.then(|| habits::insight(game, scene)).flatten() {
                <p class="hint">{habits}</p>
            }
        </div>
    }
}
