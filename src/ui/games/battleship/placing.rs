//! Arranging a fleet by dragging, by taps alone or by keys alone.

use icondata_lu::{LuRotateCw, LuShuffle};
use yew::prelude::*;

use super::sea::Sea;
use crate::browser::{clock, page, seed};
use crate::games::battleship::{Cell, Cells, Fleet, FleetDraft, Handling, Waters};
use crate::games::{AnyDraft, AnyMove};
use crate::rules::Dice;
use crate::session::Command;
use crate::ui::text::t;
use crate::ui::widgets::Button;

/// The click that ends a drag comes within this long, and is no tap.
const CLICK_AFTER_DROP_MILLIS: f64 = 100.0;

#[derive(Clone, Copy, Default, PartialEq)]
struct Drag {
    /// The cell of a ship that the pointer went down on.
    from: Option<Cell>,
    /// Where the pointer is, once it has left that cell.
    to: Option<Cell>,
    dropped_at: Option<f64>,
}

#[derive(Properties, PartialEq)]
pub struct PlacingProps {
    pub draft: FleetDraft,
    pub send: Callback<Command>,
    /// These make a draft and a move of the form that is being played.
    pub as_draft: Callback<FleetDraft, AnyDraft>,
    pub as_move: Callback<Fleet, AnyMove>,
}

#[component]
pub fn Placing(PlacingProps { draft, send, as_draft, as_move }: &PlacingProps) -> Html {
    let drag = use_state_eq(Drag::default);
    let (edited, dealt, placed) = (as_draft.clone(), as_draft.clone(), as_move.clone());
    let edit = send.reform(move |draft| Command::Edit(edited.emit(draft)));
    let (variant, ship_cells) = (draft.fleet().variant(), draft.fleet().cells());

    let onpointerdown = {
        let drag = drag.clone();
        move |event: PointerEvent| {
            let is_on_cell = event.button() == 0 && page::closest(&event, "[data-row]").is_some();
            let from = cell_under(&event).filter(|cell| is_on_cell && ship_cells.contains(*cell));
            drag.set(Drag { from, ..Drag::default() });
        }
    };
    let onpointermove = {
        let drag = drag.clone();
        move |event: PointerEvent| {
            let Drag { from: Some(from), to, .. } = *drag else { return };
            if let Some(now) = cell_under(&event).filter(|now| *now != to.unwrap_or(from)) {
                // The pointer is captured only now, so that a plain tap still clicks its cell.
                let _ = page::find(".placing .sea").map(|sea| sea.set_pointer_capture(event.pointer_id()));
                drag.set(Drag { to: Some(now), ..*drag });
            }
        }
    };
    let release = {
        let (drag, draft, edit) = (drag.clone(), draft.clone(), edit.clone());
        Callback::from(move |event: PointerEvent| {
            let Drag { from, to, .. } = *drag;
            drag.set(Drag { dropped_at: to.map(|_| clock::elapsed()), ..Drag::default() });
            if let Some((from, to)) = from.zip(to).filter(|_| event.type_() == "pointerup") {
                edit.emit(draft.dragged(from, to));
            }
        })
    };
    let tap = {
        let (drag, draft, edit) = (drag.clone(), draft.clone(), edit.clone());
        Callback::from(move |cell| {
            if drag.dropped_at.is_none_or(|time| clock::elapsed() - time > CLICK_AFTER_DROP_MILLIS) {
                edit.emit(draft.tapped(cell));
            }
        })
    };
    let deal = send.reform(move |()| {
        Command::Replace(dealt.emit(FleetDraft::dealt(Fleet::random(variant, &mut Dice::new(seed())))))
    });
    let (unturned, fleet) = (draft.clone(), draft.fleet().clone());
    let turn = edit.reform(move |()| unturned.turned());
    let start = send.reform(move |()| Command::Play(placed.emit(fleet.clone())));

    let shown = drag.from.zip(drag.to).map_or_else(|| draft.clone(), |(from, to)| draft.dragged(from, to));
    let clash = if let Some(Handling::Refused(clash)) = shown.handling { clash.cells } else { Cells::NONE };
    html! {
        <>
            <div class="placing" {onpointerdown} {onpointermove} onpointerup={&release} onpointercancel={release}>
                <Sea
                    label={t!(battleship.your_fleet)}
                    waters={Waters::new(variant)}
                    fleet={shown.fleet().clone()}
                    selected={shown.selected()}
                    {clash}
                    onpick={tap}
                />
            </div>
            <div class="actions">
                <Button label={t!(battleship.placing.randomize)} onclick={deal} icon={LuShuffle} />
                <Button
                    label={t!(battleship.placing.turn)}
                    onclick={turn}
                    icon={LuRotateCw}
                    icon_only=true
                    shortcut='t'
                    disabled={draft.selected().is_none()}
                    repeats=true
                />
                <Button label={t!(battleship.placing.start)} onclick={start} primary=true discards=true />
            </div>
        </>
    }
}

fn cell_under(event: &PointerEvent) -> Option<Cell> {
    let area = page::find(".placing .hulls")?.get_bounding_client_rect();
    let tenth = |at: i32, start: f64, size: f64| (((f64::from(at) - start) / size * 10.0) as usize).min(9);
    Cell::new(tenth(event.client_y(), area.top(), area.height()), tenth(event.client_x(), area.left(), area.width()))
}
