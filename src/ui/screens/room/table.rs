//! A room's match: the game's own stage, and what two friends can do round it.

use std::rc::Rc;

use icondata_lu::{
    LuBellRing, LuChartLine, LuEllipsis, LuFlag, LuHandshake, LuQrCode, LuShare2, LuSkipForward, LuSmile,
    LuTriangleAlert, LuUndo2,
};
use yew::prelude::*;

use super::buttons::{Accept, Decline, OfferStop, SendMove, leave, send_and_scroll};
use super::turn::{TurnStrip, reaction_name};
use crate::browser::focus;
use crate::online::{FixtureStanding, MatchPhase, Reaction, RoomAction, Violation};
use crate::session::{Action, Command, RoomView};
use crate::storage::{MatchId, Place};
use crate::ui::app::{Answer, App, Dialog, use_app};
use crate::ui::games::{Scene, ui_of};
use crate::ui::parts::{BackToParty, Celebration, Insight, SoundOffer, StageFrame, friend_of, narration};
use crate::ui::route::{ReplayLink, Route};
use crate::ui::text::{Explain, t};
use crate::ui::widgets::{Button, EmptyState, Held, StatusLines};

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub view: Rc<RoomView>,
    pub scene: Rc<Scene>,
    pub onshow_invite: Callback<()>,
    pub onshow_cup: Callback<()>,
}

#[component]
pub fn Table(TableProps { view, scene, onshow_invite, onshow_cup }: &TableProps) -> Html {
    let Some(game) = scene.board.as_ref().map(ui_of) else { return Html::default() };
    let (send, is_revealing) = (&scene.send, scene.playback.stages_left > 0);
    let (lines, board) = match view.online.phase {
        // It blames nobody: a damaged device can look just like a cheat.
        MatchPhase::Void(role, violation) => {
            let is_own = role == view.room.state.role();
            let heading = if is_own {
                t!(friends.void.own).to_string()
            } else {
                t!(friends.void.theirs, who = friend_of(&view.room))
            };
            let text = match violation {
                Violation::IllegalMove(Some(cause)) => format!("{} {}", violation.explain(), cause.explain()),
                _ => violation.explain(),
            };
            let notice = html! { <EmptyState icon={LuTriangleAlert} {heading} {text} /> };
            (vec![scene.line(t!(friends.void.result))], notice)
        }
        _ => (narration(scene, game), game.stage(scene)),
    };
    html! {
        <StageFrame {scene} ended={!scene.is_playing()}>
            <StatusLines {lines}><TurnStrip {view} {scene} /></StatusLines>
            <Insight {scene} />
            if view.is_redealt() {
                <p class="hint">{t!(news.redealt)}</p>
            }
            {board}
            <Held when={scene.playback.holds_result}>
                if is_revealing {
                    <div class="spacer" />
                } else {
                    <Actions {view} {send} {onshow_cup} />
                }
                <div class="tools">
                    if is_revealing {
                        <Button
                            class="tool"
                            label={t!(game.skip)}
                            icon={LuSkipForward}
                            onclick={scene.sending(Command::Skip)}
                            shortcut='n'
                            next=true
                        />
                    } else if view.room.is_inviting() {
                        <Button class="tool" label={t!(invite.show)} icon={LuQrCode} onclick={onshow_invite} />
                    } else {
                        if scene.shown_outcome().is_some() {
                            <SoundOffer />
                        }
                        <Tools {view} {send} />
                    }
                </div>
            </Held>
            <Celebration {scene} />
        </StageFrame>
    }
}

#[derive(Properties, PartialEq)]
struct ActionsProps {
    view: Rc<RoomView>,
    send: Callback<Command>,
    onshow_cup: Callback<()>,
}

#[component]
fn Actions(ActionsProps { view, send, onshow_cup }: &ActionsProps) -> Html {
    let (app, id, state) = (use_app(), view.id(), &view.room.state);
    let (terms, phase) = (&state.current().terms, view.online.phase);
    let (is_cup, has_ended) = (terms.cup.is_some(), matches!(phase, MatchPhase::Over | MatchPhase::Void(..)));
    let offer_again = send_and_scroll(send, Command::Room(RoomAction::Offer(terms.options.clone())));
    let rematch = html! {
        <Button label={t!(friends.rematch)} onclick={offer_again} primary=true shortcut='n' discards=true />
    };
    let to_cup = html! {
        <Button label={t!(cup.to_scoreboard)} onclick={onshow_cup} primary=true shortcut='n' discards=true />
    };
    let (declines, main) = match state.offer() {
        _ if let Some(seat) = &view.room.party => {
            let may_go_on = !view.is_under_way() || seat.standing != FixtureStanding::Open;
            (
                false,
                if may_go_on {
                    html! { <BackToParty party={seat.party} /> }
                } else {
                    Html::default()
                },
            )
        }
        _ if view.room.is_closed() => {
            let onclick = app.callback(move |app, ()| leave(app, id));
            (false, html! { <Button label={t!(friends.leave.title)} {onclick} discards=true /> })
        }
        Some(offer) if !is_cup && view.is_rematch(offer) => (true, rematch),
        Some(offer) if is_cup && has_ended && offer.cup.is_some() => (false, to_cup),
        Some(_) => (true, html! { <Accept {view} {send} /> }),
        None if is_cup && has_ended => (false, to_cup),
        None if view.is_endless() && view.is_asked_to_stop() => (false, html! { <AgreeToStop {view} {send} /> }),
        None if view.is_endless() && view.is_under_way() => (
            false,
            html! {
                <OfferStop friend={friend_of(&view.room)} is_allowed={view.allows(Action::OfferStop)} {send} />
            },
        ),
        None if !is_cup && (has_ended || phase == MatchPhase::Checking) => (false, rematch),
        None => (false, Html::default()),
    };
    html! {
        <div class="actions">
            if declines {
                <Decline {send} />
            }
            {main}
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct RoomProps {
    view: Rc<RoomView>,
    send: Callback<Command>,
}

/// It is the main action of a match that has no other end, and otherwise one of the tools.
#[component]
fn AgreeToStop(RoomProps { view, send }: &RoomProps) -> Html {
    let (text, class) =
        if view.is_endless() { (t!(friends.stop.at_score), "") } else { (t!(friends.stop.no_winner), "tool urgent") };
    let agree = send_and_scroll(send, Command::Do(Action::AgreeToStop));
    let onclick = use_app().confirming(t!(friends.stop.agree), text, t!(friends.stop.yes), agree);
    html! { <Button label={t!(friends.stop.agree)} icon={LuHandshake} {class} {onclick} /> }
}

#[component]
fn Tools(RoomProps { view, send }: &RoomProps) -> Html {
    let (app, id, who) = (use_app(), view.id(), friend_of(&view.room));
    let resign = send_and_scroll(send, Command::Do(Action::Resign));
    let resign = app.confirming(t!(friends.resign.title), t!(friends.resign.text, who), t!(friends.resign.yes), resign);
    let (reactions, prompt) = (send.clone(), t!(reaction.prompt, who));
    html! {
        <>
            if !view.room.is_closed() {
                if view.goes_by_link() {
                    <SendMove
                        {id}
                        class={classes!("tool", (!view.has_turn() && !view.room.is_linked()).then_some("urgent"))}
                    />
                } else if view.room.party.is_none() || view.is_under_way() {
                    <Button
                        class="tool nudge"
                        label={t!(friends.nudge)}
                        icon={LuBellRing}
                        onclick={app.callback(move |app, ()| app.share_route(&Route::Room(id)))}
                    />
                }
                <Button
                    class="tool"
                    label={t!(reaction.title)}
                    icon={LuSmile}
                    onclick={app.callback(move |app, ()| offer_reactions(app, &prompt, &reactions))}
                />
            }
            if view.is_asked_to_stop() && !view.is_endless() {
                <AgreeToStop {view} {send} />
            }
            if view.may_withdraw() {
                <Button
                    class="tool"
                    label={t!(friends.withdraw)}
                    icon={LuUndo2}
                    onclick={send_and_scroll(send, Command::Room(RoomAction::Withdraw))}
                    discards=true
                />
            } else if view.allows(Action::Resign) {
                <Button class="tool" label={t!(friends.resign.button)} icon={LuFlag} onclick={resign} />
            } else if let Some(link) = replay_link(&app, view) {
                <Button class="tool" label={t!(review.title)} icon={LuChartLine} to={Route::Replay(link.clone())} />
                <Button
                    class="tool"
                    label={t!(common.share)}
                    icon={LuShare2}
                    onclick={app.callback(move |app, ()| app.share_route(&Route::replay(link.record.clone(), None)))}
                />
            }
            if !view.room.is_closed() {
                <Button
                    class="tool narrow-only"
                    label={t!(friends.more)}
                    icon={LuEllipsis}
                    onclick={|()| focus::reveal("#options")}
                />
            }
        </>
    }
}

fn offer_reactions(app: &App, prompt: &str, send: &Callback<Command>) {
    let answer = |reaction| {
        let (app, label) = (app.clone(), reaction_name(reaction));
        let then = send_and_scroll(send, Command::Room(RoomAction::React(reaction)))
            .reform(move |()| app.tell(t!(reaction.said, label)));
        Answer { label: label.to_string(), is_final: false, then }
    };
    let answers = Reaction::ALL.map(answer).into();
    app.dialog.set(Some(Dialog::Question { title: t!(reaction.title), text: prompt.to_owned(), answers }));
}

/// The finished match, as History has it.
fn replay_link(app: &App, view: &RoomView) -> Option<ReplayLink> {
    if view.online.phase != MatchPhase::Over || view.online.played.steps().is_empty() {
        return None;
    }
    let current = view.room.state.current();
    let id = MatchId::in_room(view.id(), current.number, current.began, current.terms.kind());
    let record = app.storage.summary(id, &app.people())?.record;
    Some(ReplayLink { record, source: Some(Place::History(id)), rival: None, to_review: true })
}
