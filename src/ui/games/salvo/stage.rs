use icondata_lu::LuCrosshair;
use yew::prelude::*;

use super::narration::{aimed, last_shot};
use crate::games::battleship::{Cell, Cells};
use crate::games::salvo::bot::expert_volley;
use crate::games::salvo::{Board, Move, SalvoDraft};
use crate::games::{AnyDraft, AnyMove};
use crate::rules::{BySeat, Dice, Turn};
use crate::session::Command;
use crate::ui::app::use_app;
use crate::ui::games::battleship::{TwinSeas, caveat, own_seat, use_heat_map};
use crate::ui::games::game_ui::StageProps;
use crate::ui::text::{Explain, t};
use crate::ui::widgets::Button;

/// A battle of volleys: the two seas, and the button that fires the marked cells.
#[component]
pub fn SalvoStage(StageProps { board, scene }: &StageProps<Board>) -> Html {
    let (app, Board { battle, fleets, in_the_air }) = (use_app(), board);
    let last_shooter = battle.volleys().last().map(|(shooter, _)| shooter);
    let own = own_seat(scene, last_shooter);
    let (target, count) = (battle.waters(own.other()), battle.shots_due(own));

    let own_in_the_air = if last_shooter == Some(own) { in_the_air.as_slice() } else { &[] };
    let aimed: Cells = aimed(scene).unwrap_or(own_in_the_air).iter().copied().collect();
    // A mark that was made while the last volley was landing may since have turned out to be clear water.
    let marks: Vec<Cell> = match &scene.draft {
        Some(AnyDraft::Salvo(SalvoDraft::Marks(cells))) => {
            cells.iter().copied().filter(|cell| target.open().contains(*cell)).collect()
        }
        _ => Vec::new(),
    };
    let draft = |cells| AnyDraft::Salvo(SalvoDraft::Marks(cells));
    // The marks to which one too many was last added.
    let overfilled = use_state(|| None);
    let toggle = {
        let (marks, target, send, overfilled) =
            (marks.clone(), target.clone(), scene.send.clone(), overfilled.setter());
        app.callback(move |app, cell: Cell| {
            let others: Vec<_> = marks.iter().copied().filter(|mark| *mark != cell).collect();
            match target.check(cell) {
                Err(cause) => app.tell(cause.explain()),
                Ok(()) if aimed.contains(cell) => app.tell(t!(fault.step.shot)),
                Ok(()) if others.len() >= count => overfilled.set(Some(others)),
                Ok(()) if others.len() < marks.len() => send.emit(Command::Edit(draft(others))),
                Ok(()) => send.emit(Command::Edit(draft([others, vec![cell]].concat()))),
            }
        })
    };

    let heat = use_heat_map(scene.playback.hint.then(|| target.clone()));
    let suggested = use_memo(heat.is_some().then(|| target.clone()), |target| {
        target.as_ref().map(|target| expert_volley(target, count, &mut Dice::new(0))).unwrap_or_default()
    });

    // The fleets that survive are shown only once the last shot has landed.
    let is_landing = scene.playback.stages_left > 0 && !scene.is_watched;
    let is_shown = |seat| !is_landing || (seat == own && !scene.shares_screen);
    let latest = |seat| battle.volleys_by(seat).last().map_or(0, <[_]>::len);
    html! {
        <>
            <TwinSeas
                {scene}
                {own}
                waters={BySeat::from_fn(|seat| battle.waters(seat).clone())}
                fleets={BySeat::from_fn(|seat| fleets[seat].clone().filter(|_| is_shown(seat)))}
                latest={BySeat::from_fn(|seat| latest(seat.other()))}
                last_shot={last_shot(battle)}
                {aimed}
                marked={marks.iter().copied().collect::<Cells>()}
                suggested={suggested.iter().copied().collect::<Cells>()}
                heat={heat.clone()}
                onpick={(scene.may_play && battle.turn() != Turn::Both).then_some(toggle)}
            >
                if heat.is_some() {
                    <div class="hint">
                        <p>{t!(salvo.hint, caveat = caveat(scene.players[own.other()].level))}</p>
                        <Button label={t!(salvo.use_hint)} onclick={scene.sending(Command::Replace(draft(suggested.to_vec())))} />
                    </div>
                }
            </TwinSeas>
            if scene.is_seated() {
                <div class="confirm">
                    <p aria-live="polite">
                        if scene.may_play {
                            if marks.is_empty() {
                                {t!(salvo.prompt, count)}
                            } else if overfilled.as_ref() == Some(&marks) {
                                {t!(salvo.full)}
                            } else {
                                {t!(salvo.count, marked = marks.len(), all = count)}
                            }
                        }
                    </p>
                    <Button
                        label={t!(salvo.fire)}
                        icon={LuCrosshair}
                        class={classes!("fire", (marks.len() == count).then_some("primary"))}
                        onclick={scene.sending(Command::Play(AnyMove::Salvo(Move::Fire(marks))))}
                        shortcut='f'
                        disabled={!scene.may_play}
                    />
                </div>
            }
        </>
    }
}
