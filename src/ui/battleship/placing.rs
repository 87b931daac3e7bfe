//! Arranging a fleet by dragging, by taps alone or by keys alone.

use std::rc::Rc;

use icondata_lu::{LuRotateCw, LuShuffle};
use yew::prelude::*;

use super::Sea;
use crate::browser::{clock, page, seed};
use crate::local::draft::{Draft, FleetDraft, Handling};
use crate::matches::AnyMove;
use crate::rules::Dice;
use crate::rules::battleship::{Cell, Cells, Fleet, Move, Waters};
use crate::session::Command;
use crate::ui::hooks::{Local, use_local};
use crate::ui::text::t;
use crate::ui::widgets::{Button, mounted, row};

/// The click that ends a drag comes within this long, and is no tap.
const CLICK_AFTER_DROP_MILLIS: f64 = 100.0;

#[derive(Clone, Copy, Default)]
struct Pointer {
    /// The cell of a ship that it went down on.
    from: Option<Cell>,
    /// Where it is, once it has left that cell.
    to: Option<Cell>,
    dropped_at: Option<f64>,
}

fn cell_under(event: &PointerEvent) -> Option<Cell> {
    let area = page::find(".placing .hulls")?.get_bounding_client_rect();
    let tenth = |at: i32, start: f64, size: f64| (((f64::from(at) - start) / size * 10.0) as usize).min(9);
    Cell::new(tenth(event.client_y(), area.top(), area.height()), tenth(event.client_x(), area.left(), area.width()))
}

pub(super) fn render(arranged: FleetDraft, send: Callback<Command>) -> Html {
    let arranged = Rc::new(arranged);
    mounted("placing", move || use_placing(arranged.clone(), send.clone()))
}

#[hook]
fn use_placing(arranged: Rc<FleetDraft>, send: Callback<Command>) -> Html {
    let placing = Rc::new(Placing { arranged, send, pointer: use_local(Pointer::default) });
    let Pointer { from, to, .. } = placing.pointer.get();
    let dragged = from.zip(to).map(|(from, to)| placing.arranged.dragged(from, to));
    html! {
        <>
            <div
                CLASS="placing"
                onpointerdown={placing.on(Placing::press)}
                onpointermove={placing.on(Placing::slide)}
                onpointerup={placing.on(Placing::release)}
                onpointercancel={placing.on(Placing::release)}
            >
                {sea(dragged.as_ref().unwrap_or(&placing.arranged), placing.on(Placing::tap))}
            </div>
            {buttons(&placing)}
        </>
    }
}

struct Placing {
    arranged: Rc<FleetDraft>,
    pointer: Local<Pointer>,
    send: Callback<Command>,
}

impl Placing {
    fn on<In: 'static>(self: &Rc<Self>, handle: fn(&Self, In)) -> Callback<In> {
        let placing = Rc::clone(self);
        Callback::from(move |input| handle(&placing, input))
    }

    fn edit(&self, arranged: FleetDraft) {
        self.send.emit(Command::Edit(Draft::Fleet(arranged)));
    }

    fn tap(&self, cell: Cell) {
        if self.pointer.get().dropped_at.is_none_or(|time| clock::elapsed() - time > CLICK_AFTER_DROP_MILLIS) {
            self.edit(self.arranged.tapped(cell));
        }
    }

    fn press(&self, event: PointerEvent) {
        let on_cell = event.button() == 0 && page::closest(&event, "[data-row]").is_some();
        let from =
            on_cell.then(|| cell_under(&event)).flatten().filter(|cell| self.arranged.fleet().cells().contains(*cell));
        self.pointer.edit(|pointer| *pointer = Pointer { from, ..Pointer::default() });
    }

    fn slide(&self, event: PointerEvent) {
        let Pointer { from: Some(from), to, .. } = self.pointer.get() else { return };
        if let Some(now) = cell_under(&event).filter(|now| *now != to.unwrap_or(from)) {
            // Captured only now, so that a plain tap still clicks its cell.
            let _ = page::find(".placing .sea").map(|sea| sea.set_pointer_capture(event.pointer_id()));
            self.pointer.edit(|pointer| pointer.to = Some(now));
        }
    }

    fn release(&self, event: PointerEvent) {
        let Pointer { from, to, .. } = self.pointer.get();
        self.pointer
            .edit(|pointer| *pointer = Pointer { dropped_at: to.map(|_| clock::elapsed()), ..Pointer::default() });
        if let Some((from, to)) = from.zip(to).filter(|_| event.type_() == "pointerup") {
            self.edit(self.arranged.dragged(from, to));
        }
    }

    fn deal(&self, (): ()) {
        let fleet = Fleet::random(self.arranged.fleet().variant(), &mut Dice::new(seed()));
        self.send.emit(Command::Replace(Draft::Fleet(FleetDraft::dealt(fleet))));
    }

    fn turn(&self, (): ()) {
        self.edit(self.arranged.turned());
    }

    fn start(&self, (): ()) {
        self.send.emit(Command::Play(AnyMove::Battleship(Move::Place(self.arranged.fleet().clone()))));
    }
}

fn sea(shown: &FleetDraft, tap: Callback<Cell>) -> Html {
    let waters = Waters::new(shown.fleet().variant());
    let clash = if let Some(Handling::Refused(clash)) = shown.handling { clash.cells } else { Cells::NONE };
    let sea = Sea::new(t!(battleship.your_fleet).wording(), &waters);
    Sea { fleet: Some(shown.fleet()), selected: shown.selected(), clash, pick: Some(tap), ..sea }.html()
}

fn buttons(placing: &Rc<Placing>) -> Html {
    let turn = Button::new(t!(battleship.placing.turn), placing.on(Placing::turn)).icon_only(LuRotateCw);
    let buttons = vec![
        Button::new(t!(battleship.placing.randomize), placing.on(Placing::deal)).icon(LuShuffle),
        turn.key('t').enabled(placing.arranged.selected().is_some()).repeats(),
        Button::new(t!(battleship.placing.start), placing.on(Placing::start)).primary().discards(),
    ];
    row("actions", buttons)
}
