//! Arranging a fleet by dragging, by taps alone or by keys alone.

use icondata_lu::{LuRotateCw, LuShuffle};
use yew::prelude::*;

use super::sea::{Sea, ship_name};
use crate::browser::{clock, entropy, page};
use crate::rules::battleship::{Battleship, Berth, Cell, Direction, Fleet, FleetError, Layout, Move, Variant, Waters};
use crate::rules::{Dice, Game};
use crate::ui::game::{Control, SceneProps};
use crate::ui::hooks::{Local, use_local};
use crate::ui::widgets::{Button, row};

#[derive(Clone, Copy)]
struct Drag {
    ship: usize,
    from: Cell,
    to: Cell,
    /// Whether it has left its first cell, and so is no tap.
    moved: bool,
}

#[derive(Clone, Copy, Default)]
struct Hand {
    selected: Option<usize>,
    drag: Option<Drag>,
    /// When a drag last ended: a click may follow it.
    dropped_at: Option<f64>,
}

/// "61 1,22 0,…": the index of each ship's anchor, and its direction.
fn to_draft(layout: &Layout) -> String {
    layout
        .berths()
        .iter()
        .map(|berth| format!("{} {}", berth.anchor.index(), berth.direction as usize))
        .collect::<Vec<_>>()
        .join(",")
}

fn from_draft(variant: Variant, draft: &str) -> Option<Layout> {
    let berth = |text: &str| {
        let (anchor, direction) = text.split_once(' ')?;
        Some(Berth {
            anchor: Cell::from_index(anchor.parse().ok()?)?,
            direction: *Direction::ALL.get(direction.parse::<usize>().ok()?)?,
        })
    };
    Layout::new(variant, draft.split(',').map(berth).collect::<Option<_>>()?).ok()
}

fn cell_under(event: &PointerEvent) -> Option<Cell> {
    let area = page::find(".placing .hulls")?.get_bounding_client_rect();
    let tenth = |at: i32, start: f64, size: f64| (((f64::from(at) - start) / size * 10.0) as usize).min(9);
    Cell::new(tenth(event.client_y(), area.top(), area.height()), tenth(event.client_x(), area.left(), area.width()))
}

#[derive(Clone)]
struct Dockyard {
    layout: Layout,
    hand: Local<Hand>,
    control: Callback<Control>,
}

impl Dockyard {
    fn dragged(&self, drag: Drag) -> Result<Layout, FleetError> {
        let (down, right) = (
            drag.to.row() as isize - drag.from.row() as isize,
            drag.to.column() as isize - drag.from.column() as isize,
        );
        let anchor = self.layout.berths().get(drag.ship).and_then(|berth| berth.anchor.offset(down, right));
        self.layout.moved(drag.ship, anchor.ok_or(FleetError::OffGrid)?)
    }

    fn commit(&self, ship: usize, change: Result<Layout, FleetError>) {
        let remark = match change {
            Ok(layout) => {
                self.control.emit(Control::Draft(to_draft(&layout)));
                let ship = layout.fleet().ships()[ship];
                format!("The {} is on {ship}.", ship_name(ship.length()))
            }
            Err(reason) => format!("No room. {reason}"),
        };
        self.control.emit(Control::Say(remark));
    }

    fn tap(&self, cell: Cell) {
        match (self.layout.ship_at(cell), self.selected()) {
            (Some(ship), Some(selected)) if ship == selected => self.commit(ship, self.layout.turned(ship)),
            (Some(ship), _) => {
                self.hand.edit(|hand| hand.selected = Some(ship));
                let name = ship_name(self.layout.fleet().ships()[ship].length());
                self.control.emit(Control::Say(format!("Tap water to move the {name}, or tap it to turn it.")));
            }
            (None, Some(ship)) => self.commit(ship, self.layout.moved(ship, cell)),
            (None, None) => self.control.emit(Control::Say("Choose a ship first.".to_owned())),
        }
    }

    fn selected(&self) -> Option<usize> {
        self.hand.get().selected.filter(|ship| *ship < self.layout.berths().len())
    }

    fn press(&self, event: PointerEvent) {
        let from = cell_under(&event).filter(|_| event.button() == 0 && page::closest(&event, "[data-row]").is_some());
        let drag = from.and_then(|from| Some(Drag { ship: self.layout.ship_at(from)?, from, to: from, moved: false }));
        self.hand.edit(|hand| (hand.drag, hand.dropped_at) = (drag, None));
    }

    fn slide(&self, event: PointerEvent) {
        if let Some((drag, to)) = self.hand.get().drag.zip(cell_under(&event)).filter(|(drag, to)| drag.to != *to) {
            // Captured only now, so that a plain tap still clicks its cell.
            let _ = page::find(".placing .sea").map(|sea| sea.set_pointer_capture(event.pointer_id()));
            self.hand
                .edit(|hand| (hand.selected, hand.drag) = (Some(drag.ship), Some(Drag { to, moved: true, ..drag })));
        }
    }

    fn release(&self, event: PointerEvent) {
        let drag = self.hand.get().drag.filter(|drag| drag.moved);
        self.hand.edit(|hand| (hand.drag, hand.dropped_at) = (None, drag.map(|_| clock::elapsed())));
        if let Some(drag) = drag.filter(|_| event.type_() == "pointerup") {
            self.commit(drag.ship, self.dragged(drag));
        }
    }

    fn on<In: 'static>(&self, handle: fn(&Self, In)) -> Callback<In> {
        let dockyard = self.clone();
        Callback::from(move |input| handle(&dockyard, input))
    }
}

#[component]
pub(super) fn Placing(SceneProps { scene }: &SceneProps<Battleship>) -> Html {
    let (cx, variant, hand) = (&scene.cx, scene.played.game().options().variant, use_local(Hand::default));
    let dealt = use_memo((variant, cx.dice().next_u64()), |_| Layout::from(Fleet::random(variant, &mut cx.dice())));
    let layout = from_draft(variant, &cx.draft).unwrap_or_else(|| (*dealt).clone());
    let yard = Dockyard { layout, hand, control: cx.control() };
    let preview = yard.hand.get().drag.filter(|drag| drag.moved).map(|drag| yard.dragged(drag));
    let (blocked, waters) = (matches!(preview, Some(Err(_))), Waters::new(variant));
    let shown = preview.and_then(Result::ok).unwrap_or_else(|| yard.layout.clone());
    let pick = yard.on(|yard, cell| {
        if yard.hand.get().dropped_at.is_none_or(|time| clock::elapsed() - time > 100.0) {
            yard.tap(cell);
        }
    });
    let selected = yard.selected().map(|ship| shown.fleet().ships()[ship]);
    let sea = Sea { fleet: Some(shown.fleet()), selected, pick: Some(pick), ..Sea::new("Your fleet", &waters) };
    let randomize = yard.on(|yard, ()| {
        let fleet = Fleet::random(yard.layout.fleet().variant(), &mut Dice::new(entropy()));
        yard.hand.edit(|hand| hand.selected = None);
        yard.control.emit(Control::Draft(to_draft(&fleet.into())));
        yard.control.emit(Control::Say("A new fleet is dealt.".to_owned()));
    });
    let turn =
        yard.on(|yard, ()| yard.selected().into_iter().for_each(|ship| yard.commit(ship, yard.layout.turned(ship))));
    let fleet = yard.layout.fleet().clone();
    let buttons = vec![
        Button::new("Randomize", randomize).icon(LuShuffle),
        Button::new("Turn", turn).icon_only(LuRotateCw).key('t').enabled(selected.is_some()).repeats(),
        Button::new("Start", scene.play.reform(move |()| Move::Place(fleet.clone()))).primary(),
    ];
    html! {
        <>
            <div
                class={classes!("placing", blocked.then_some("blocked"))}
                onpointerdown={yard.on(Dockyard::press)}
                onpointermove={yard.on(Dockyard::slide)}
                onpointerup={yard.on(Dockyard::release)}
                onpointercancel={yard.on(Dockyard::release)}
            >
                {sea.html()}
            </div>
            {row("actions", buttons)}
        </>
    }
}
