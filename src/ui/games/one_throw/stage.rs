use icondata_lu::LuShare2;
use yew::prelude::*;

use super::advice;
use super::stake::{StakePicker, answer};
use crate::browser::address;
use crate::browser::share::Shared;
use crate::games::one_throw::OneThrow;
use crate::games::one_throw::bot::{beating, usual_throw};
use crate::games::rpsls::{Gesture, NextRound};
use crate::games::{AnyDraft, AnyMove, GameDefinition, GameKind};
use crate::matches::Status;
use crate::rules::{Game, Outcome};
use crate::session::Command;
use crate::storage::Place;
use crate::ui::app::use_app;
use crate::ui::games::Scene;
use crate::ui::games::game_ui::StageProps;
use crate::ui::games::rpsls::{Gestures, Hands, round_in_words, shown_round};
use crate::ui::games::scoreboard::speaker;
use crate::ui::route::Route;
use crate::ui::text::{Names, t};
use crate::ui::widgets::{Button, Held};

/// The viewer's throw, while the other side's is still to come.
pub fn pending_throw(scene: &Scene) -> Option<Gesture> {
    if let Some(AnyMove::OneThrow(gesture)) = scene.pending_move { Some(gesture) } else { None }
}

#[component]
pub fn OneThrowStage(StageProps { board: game, scene }: &StageProps<OneThrow>) -> Html {
    let (app, stake, throws) = (use_app(), game.options().stake, shown_round(game.throws(), scene));
    let hint =
        scene.viewer.filter(|_| scene.playback.hint).map(|seat| (game.view(seat), scene.players[seat.other()].level));
    let (hint, suggested) = match hint {
        Some((view, rival)) if OneThrow::has_advice(&view, rival) => {
            (Some(advice(&view)), Some(beating(usual_throw(&view))))
        }
        Some(_) => (Some(t!(one_throw.advice.none).to_string()), None),
        None => (None, None),
    };
    // In a room the stake was agreed with the offer, and a party plays for none.
    let is_free = !scene.has_turn_strip && !scene.track.is_strict();
    let may_set_stake = is_free && scene.may_draft && scene.steps == 0 && !scene.is_half_sealed;
    let share = match (scene.status, throws) {
        (Status::Finished(Outcome::Win(winner)), Some(round))
            if !scene.is_replay && !scene.is_watched && !scene.track.is_strict() =>
        {
            // Others will read it, so it calls nobody "you".
            let answer = answer(stake, winner, &Names::of(&scene.players, false));
            let link = address::link_to(&Route::game(GameKind::OneThrow, Place::FREE).href());
            let text = Shared::Text([answer, round_in_words(round), link].join("\n"));
            Some(app.callback(move |app, ()| app.share(&text)))
        }
        _ => None,
    };
    html! {
        <>
            {speaker(scene)}
            <Hands names={scene.names.clone()} {throws} round={scene.steps} shows_names=true />
            <div aria-live="polite">
                if let Some(hint) = hint {
                    <p class="hint">{hint}</p>
                }
            </div>
            <Held when={scene.playback.holds_result}>
                if may_set_stake && !scene.playback.hint {
                    <StakePicker group="stake-on-stage" {stake} onchange={scene.send.reform(Command::SetOptions)} />
                }
                if let Some(onclick) = share {
                    <div class="actions"><Button label={t!(one_throw.share)} icon={LuShare2} {onclick} discards=true /></div>
                } else if scene.is_seated() && scene.shares_screen && !scene.may_play {
                    <div class="actions">
                        <Button
                            label={t!(one_throw.again)}
                            onclick={scene.sending(Command::Edit(AnyDraft::OneThrow(NextRound)))}
                            primary=true
                            shortcut='n'
                        />
                    </div>
                } else if scene.is_seated() {
                    <Gestures
                        options={*game.throws().options()}
                        marked={pending_throw(scene).or(suggested)}
                        enabled={scene.may_play}
                        onthrow={scene.send.reform(|gesture| Command::Play(AnyMove::OneThrow(gesture)))}
                    />
                }
            </Held>
        </>
    }
}
