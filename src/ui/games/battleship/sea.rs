use std::rc::Rc;

use yew::prelude::*;

use super::ships::{Hulls, ship_name};
use crate::games::battleship::coach::HeatMap;
use crate::games::battleship::{Cell, Cells, Fleet, Ship, Waters};
use crate::ui::text::{Text, percent, t};
use crate::ui::widgets::{CellLook, Grid};

#[derive(Properties, PartialEq)]
pub struct SeaProps {
    pub label: AttrValue,
    pub waters: Waters,
    /// Without a fleet, only the sunk ships are drawn.
    #[prop_or_default]
    pub fleet: Option<Fleet>,
    /// How many of the last shots stand out.
    #[prop_or(1)]
    pub latest: usize,
    /// Shots that are shown without their results.
    #[prop_or_default]
    pub aimed: Cells,
    /// The cells that are marked for a volley.
    #[prop_or_default]
    pub marked: Cells,
    /// In a review, the shots that would have been better.
    #[prop_or_default]
    pub better: Cells,
    /// The cells that stand out on a heat map.
    #[prop_or_default]
    pub suggested: Cells,
    /// The ship being arranged, and the cell that it turns about.
    #[prop_or_default]
    pub selected: Option<(Ship, Cell)>,
    /// Where that ship would not fit.
    #[prop_or_default]
    pub clash: Cells,
    /// No cell has anything to show yet, so the ships can be painted a frame ahead of the grid.
    #[prop_or_default]
    pub is_bare: bool,
    #[prop_or_default]
    pub heat: Option<Rc<HeatMap>>,
    #[prop_or_default]
    pub onpick: Option<Callback<Cell>>,
}

/// One grid of water, with its ships and shots.
#[component]
pub fn Sea(props: &SeaProps) -> Html {
    let ships = props.fleet.as_ref().map_or_else(|| props.waters.sunk().collect(), |fleet| fleet.ships().to_vec());
    let onpick = props.onpick.clone().map(|onpick| {
        Callback::from(move |index| {
            if let Some(cell) = Cell::from_index(index) {
                onpick.emit(cell);
            }
        })
    });
    html! {
        <div class="sea">
            <Hulls {ships} wrecks={props.waters.wrecks()} selected={props.selected.map(|(ship, _)| ship)} />
            <Grid
                label={&props.label}
                columns=10
                cells={looks(props)}
                blank={water()}
                is_bare={props.is_bare}
                {onpick}
            />
        </div>
    }
}

fn plain(class: &'static str, words: Text) -> CellLook {
    CellLook { class, words: words.wording().into(), ..CellLook::default() }
}

fn water() -> CellLook {
    plain("water", t!(grid.empty))
}

/// Each layer is painted over those before it.
fn looks(props: &SeaProps) -> Rc<[CellLook]> {
    let (waters, mut looks) = (&props.waters, vec![water(); 100]);
    let mut paint = |cells: Cells, look: CellLook| cells.iter().for_each(|cell| looks[cell.index()] = look.clone());
    paint(!waters.open(), plain("clear", t!(battleship.cell.clear)));
    for placed in props.fleet.as_ref().map(Fleet::ships).unwrap_or_default() {
        let (ship, is_selected) = (ship_name(placed.length()), props.selected.is_some_and(|(ship, _)| ship == *placed));
        let words = if is_selected { t!(battleship.cell.selected, ship) } else { t!(battleship.cell.ship, ship) };
        paint(placed.cells(), CellLook { class: "ship", words: words.into(), ..CellLook::default() });
    }
    paint(waters.misses(), plain("miss", t!(battleship.cell.miss)));
    paint(waters.hits(), CellLook { hit: true, ..plain("hit", t!(battleship.cell.hit)) });
    paint(waters.wrecks(), CellLook { hit: true, ..plain("wreck", t!(battleship.cell.sunk)) });
    paint(props.aimed, plain("aimed", t!(battleship.cell.aimed)));
    paint(props.better, plain("better", t!(battleship.cell.better)));
    paint(props.aimed & props.better, plain("aimed better", t!(battleship.cell.better)));
    paint(props.marked, plain("marked", t!(salvo.marked)));

    for shot in waters.shots().iter().rev().take(props.latest) {
        looks[shot.cell.index()].accent = "latest";
    }
    for cell in props.clash.iter() {
        looks[cell.index()].accent = "clash";
    }
    if let Some((_, anchor)) = props.selected {
        looks[anchor.index()].accent = "pivot";
    }
    if let Some(heat) = &props.heat {
        for cell in (waters.open() & !props.marked).iter() {
            warm(&mut looks[cell.index()], heat, cell, props.suggested.contains(cell));
        }
    }
    looks.into()
}

fn warm(look: &mut CellLook, heat: &HeatMap, cell: Cell, is_suggested: bool) {
    let (chance, hottest) = (percent(heat.chance[cell.index()]), heat.chance.iter().copied().fold(0.01, f32::max));
    if is_suggested {
        look.words = t!(battleship.cell.suggested, chance).into();
        look.accent = "suggested";
    } else {
        look.words = t!(battleship.cell.chance, chance).into();
    }
    look.heat = Some(((heat.chance[cell.index()] / hottest).powi(2) * 100.0) as u8);
    look.text = Some(chance.into());
}
