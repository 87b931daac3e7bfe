//! One grid of water with its ships and shots. It draws only the fleet that it is given.

use yew::prelude::*;

use super::narration::ship_name;
use crate::coach::battleship::HeatMap;
use crate::rules::Dice;
use crate::rules::battleship::{Cell, Cells, Fleet, Ship, Variant, Waters};
use crate::ui::hooks::when_some;
use crate::ui::text::{Text, percent, t};
use crate::ui::widgets::{CellLook, Grid, block, class_list, element, isolated, memo, svg, words};

pub(in crate::ui) struct Sea<'a> {
    pub label: &'a str,
    pub waters: &'a Waters,
    pub fleet: Option<&'a Fleet>,
    /// How many of the last shots stand out.
    pub latest: usize,
    /// A shot that is shown without its result.
    pub aimed: Option<Cell>,
    /// In a review, the shot that would have been better.
    pub better: Option<Cell>,
    /// The ship being arranged, and the cell that it turns about.
    pub selected: Option<(Ship, Cell)>,
    /// Where that ship would not fit.
    pub clash: Cells,
    /// See [`Grid::is_bare`].
    pub is_bare: bool,
    pub heat: Option<&'a HeatMap>,
    pub pick: Option<Callback<Cell>>,
}

fn plain(class: &'static str, words: Text) -> CellLook {
    CellLook { class, words: words.wording().into(), ..CellLook::default() }
}

impl<'a> Sea<'a> {
    pub fn new(label: &'a str, waters: &'a Waters) -> Self {
        Self {
            label,
            waters,
            fleet: None,
            latest: 1,
            aimed: None,
            better: None,
            selected: None,
            clash: Cells::NONE,
            is_bare: false,
            heat: None,
            pick: None,
        }
    }

    pub fn html(&self) -> Html {
        let (cells, blank) = (self.looks(), plain("water", t!(grid.empty)));
        let pick = self.pick.as_ref().map(|pick| when_some(pick, Cell::from_index));
        block(
            "sea",
            vec![self.hulls(), Grid { label: self.label.to_owned(), cells, blank, is_bare: self.is_bare, pick }.html()],
        )
    }

    fn hulls(&self) -> Html {
        let ships = self.fleet.map_or_else(|| self.waters.sunk().collect(), |fleet| fleet.ships().to_vec());
        let is_sunk = |ship: Ship| self.waters.wrecks().contains(ship.first());
        let ships: Vec<_> = ships.into_iter().map(|ship| (ship, is_sunk(ship), self.is_selected(ship))).collect();
        memo(ships, |ships| block("hulls", ships.iter().map(placed_hull).collect()))
    }

    fn is_selected(&self, ship: Ship) -> bool {
        self.selected.is_some_and(|(selected, _)| selected == ship)
    }

    /// Each layer is painted over those before it.
    fn looks(&self) -> Vec<CellLook> {
        let (waters, mut looks) = (self.waters, vec![plain("water", t!(grid.empty)); 100]);
        let mut paint = |cells: Cells, look: CellLook| cells.iter().for_each(|cell| looks[cell.index()] = look.clone());
        paint(!waters.open(), plain("clear", t!(battleship.cell.clear)));
        for placed in self.fleet.map(Fleet::ships).unwrap_or_default() {
            let ship = ship_name(placed.length());
            let words = if self.is_selected(*placed) {
                t!(battleship.cell.selected, ship)
            } else {
                t!(battleship.cell.ship, ship)
            };
            paint(placed.cells(), CellLook { class: "ship", words: words.into(), ..CellLook::default() });
        }
        paint(waters.misses(), plain("miss", t!(battleship.cell.miss)));
        paint(waters.hits(), CellLook { hit: true, ..plain("hit", t!(battleship.cell.hit)) });
        paint(waters.wrecks(), CellLook { hit: true, ..plain("wreck", t!(battleship.cell.sunk)) });
        self.aimed.iter().for_each(|cell| looks[cell.index()] = plain("aimed", t!(battleship.cell.aimed)));
        self.better.iter().for_each(|cell| looks[cell.index()] = plain("better", t!(battleship.cell.better)));
        waters.shots().iter().rev().take(self.latest).for_each(|shot| looks[shot.cell.index()].accent = "latest");
        self.clash.iter().for_each(|cell| looks[cell.index()].accent = "clash");
        if let Some((_, anchor)) = self.selected {
            looks[anchor.index()].accent = "pivot";
        }
        if let Some(heat) = self.heat {
            waters.open().iter().for_each(|cell| warm(&mut looks[cell.index()], heat, cell));
        }
        looks
    }
}

fn warm(look: &mut CellLook, heat: &HeatMap, cell: Cell) {
    let (chance, hottest) = (percent(heat.chance[cell.index()]), heat.chance.iter().copied().fold(0.01, f32::max));
    if heat.suggestion == Some(cell) {
        look.words = t!(battleship.cell.suggested, chance).into();
        look.accent = "suggested";
    } else {
        look.words = t!(battleship.cell.chance, chance).into();
    }
    look.heat = Some(((heat.chance[cell.index()] / hottest).powi(2) * 100.0) as u8);
    look.text = Some(chance.into());
}

fn placed_hull(&(ship, sunk, selected): &(Ship, bool, bool)) -> Html {
    let style = format!("--row:{};--column:{};--length:{}", ship.first().row(), ship.first().column(), ship.length());
    let class =
        class_list(&[ship.is_vertical().then_some("vertical"), sunk.then_some("sunk"), selected.then_some("selected")]);
    html! { <span CLASS={class} {style}>{hull(ship.length())}</span> }
}

/// A ship seen from above, bow to the right.
fn hull(length: usize) -> Html {
    let (width, bow) = (length * 20, length * 20 - 11);
    // One path for the bridge and all the guns: each element slows the start of a battle.
    let fitting = |section: usize| match section * 20 + 5 {
        x if section != (length - 1) / 2 => format!("M{x} 10a3 3 0 0 1 5.9-.7H{}v1.4h-4.1A3 3 0 0 1 {x} 10", x + 10),
        x => format!("M{} 6.5h{1}q2 0 2 2v3q0 2-2 2h-{1}q-2 0-2-2v-3q0-2 2-2", x + 3, if length > 1 { 9 } else { 2 }),
    };
    let fittings: String = (0..length).map(fitting).collect();
    let shapes =
        format!(r#"<path class="deck" d="M5 3H{bow}q7 1 10 7-3 6-10 7H5q-3 0-3-3V6q0-3 3-3z"/><path d="{fittings}"/>"#);
    svg("hull", &format!("0 0 {width} 20"), &shapes)
}

/// A side's ships, with the sunk ones struck out.
pub(in crate::ui) fn roster(caption: &str, waters: &Waters) -> Html {
    memo((caption.to_owned(), waters.variant(), waters.afloat().to_vec()), |(caption, variant, afloat)| {
        let (lengths, mut unsunk) = (variant.lengths(), afloat.iter().peekable());
        let ship = |length: &usize| {
            let name = unsunk.next_if_eq(&length).map(|length| ship_name(*length).wording());
            let (class, role) = (name.is_none().then_some("sunk"), name.map(|_| "img"));
            html! { <i CLASS={class} {role} aria-label={name} style={format!("--length:{length}")} /> }
        };
        let count = words("span", "", &t!(battleship.count_afloat, afloat = afloat.len(), all = lengths.len()));
        block(
            "roster",
            vec![element("p", "", vec![isolated(caption), count]), block("", lengths.iter().map(ship).collect())],
        )
    })
}

pub(super) fn example(variant: Variant) -> Html {
    let (waters, fleet) = (Waters::new(variant), Fleet::random(variant, &mut Dice::new(2)));
    block("sea still", vec![Sea { fleet: Some(&fleet), ..Sea::new("", &waters) }.hulls()])
}

pub(super) fn legend() -> Html {
    let mark =
        |(class, name): (&'static str, Text)| element("span", "", vec![element("i", class, Vec::new()), name.into()]);
    let marks = [
        ("ship", t!(battleship.legend.ship)),
        ("miss", t!(battleship.legend.miss)),
        ("hit", t!(battleship.legend.hit)),
        ("wreck", t!(battleship.legend.sunk)),
    ];
    block("figure marks", marks.map(mark).into())
}
