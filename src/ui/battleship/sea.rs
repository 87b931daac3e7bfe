//! One grid of water with its ships and shots. It draws only the fleet that it is given.

use yew::prelude::*;

use crate::browser::sound::Cue;
use crate::coach::battleship::HeatMap;
use crate::rules::Dice;
use crate::rules::battleship::{Cell, Cells, Fleet, Report, Ship, Shot, Variant, Waters};
use crate::ui::hooks::when_some;
use crate::ui::widgets::{CellLook, Grid, block, percent, svg};

pub(super) fn ship_name(length: usize) -> &'static str {
    ["patrol boat", "submarine", "destroyer", "battleship", "carrier"][length.clamp(1, 5) - 1]
}

pub(in crate::ui) fn shot_in_words(shot: Shot) -> String {
    match shot.report {
        Report::Miss => format!("{}, miss.", shot.cell),
        Report::Hit => format!("{}, hit!", shot.cell),
        Report::Sunk(ship) => format!("{}, sank a {}!", shot.cell, ship_name(ship.length())),
    }
}

pub(in crate::ui) fn shot_cue(shot: Shot) -> Cue {
    match shot.report {
        Report::Miss => Cue::Splash,
        Report::Hit => Cue::Hit,
        Report::Sunk(_) => Cue::Sink,
    }
}

pub(in crate::ui) struct Sea<'a> {
    pub label: &'static str,
    pub waters: &'a Waters,
    pub fleet: Option<&'a Fleet>,
    pub selected: Option<Ship>,
    pub heat: Option<&'a HeatMap>,
    pub pick: Option<Callback<Cell>>,
}

impl<'a> Sea<'a> {
    pub fn new(label: &'static str, waters: &'a Waters) -> Self {
        Self { label, waters, fleet: None, selected: None, heat: None, pick: None }
    }

    pub fn html(&self) -> Html {
        let (ships, open) = (self.fleet.map_or(Cells::NONE, Fleet::cells), self.waters.open());
        let hottest = self.heat.map_or(0.0, |heat| heat.chance.iter().copied().fold(0.01, f32::max));
        let cells: Vec<_> = Cell::all().map(|cell| self.look(cell, ships, open, hottest)).collect();
        let pick = self.pick.as_ref().map(|pick| when_some(pick, Cell::from_index));
        html! { <div class="sea">{self.hulls()}<Grid label={self.label} {cells} {pick} /></div> }
    }

    fn hulls(&self) -> Html {
        let ships = self.fleet.map_or_else(|| self.waters.sunk().collect(), |fleet| fleet.ships().to_vec());
        let hull = |(nth, ship): (usize, Ship)| {
            let (first, length) = (ship.first(), ship.length());
            let style = format!("--row:{};--column:{};--length:{length}", first.row(), first.column());
            let class = classes!(
                ship.is_vertical().then_some("vertical"),
                self.waters.wrecks().contains(first).then_some("sunk"),
                (self.selected == Some(ship)).then_some("selected")
            );
            html! { <span key={nth} {class} {style}>{hull(length)}</span> }
        };
        html! { <div class="hulls">{for ships.into_iter().enumerate().map(hull)}</div> }
    }

    fn look(&self, cell: Cell, ships: Cells, open: Cells, hottest: f32) -> CellLook {
        let (waters, ship) = (self.waters, || self.fleet?.ship_at(cell));
        let (class, words): (_, AttrValue) = if waters.wrecks().contains(cell) {
            ("wreck", "sunk".into())
        } else if waters.hits().contains(cell) {
            ("hit", "hit".into())
        } else if waters.misses().contains(cell) {
            ("miss", "miss".into())
        } else if let Some(ship) = ships.contains(cell).then(ship).flatten() {
            let chosen = if self.selected == Some(ship) { ", selected" } else { "" };
            ("ship", format!("ship, {}{chosen}", ship_name(ship.length())).into())
        } else if open.contains(cell) {
            ("water", "empty".into())
        } else {
            ("clear", "clear water".into())
        };
        let accent = if waters.shots().last().is_some_and(|shot| shot.cell == cell) { "latest" } else { "" };
        let look = CellLook { words, class, accent, hit: waters.hits().contains(cell), ..CellLook::default() };
        let Some(heat) = self.heat.filter(|_| open.contains(cell)) else { return look };
        let (chance, suggested) = (heat.chance[cell.index()], heat.suggestion == Some(cell));
        CellLook {
            words: format!("{}, {}{}", look.words, percent(chance), if suggested { ", suggested" } else { "" }).into(),
            accent: if suggested { "suggested" } else { "" },
            text: Some(percent(chance).into()),
            heat: Some(((chance / hottest).powi(2) * 100.0) as u8),
            ..look
        }
    }
}

/// A ship seen from above, bow to the right.
fn hull(length: usize) -> Html {
    let (width, bow) = (length * 20, length * 20 - 11);
    let mut shapes = format!(r#"<path class="deck" d="M5 3H{bow}q7 1 10 7-3 6-10 7H5q-3 0-3-3V6q0-3 3-3z"/>"#);
    for section in 0..length {
        let x = section * 20 + 9;
        shapes += &if section == (length - 1) / 2 {
            format!(r#"<rect x="{}" y="6.5" width="{}" height="7" rx="2"/>"#, x - 3, if length > 1 { 13 } else { 6 })
        } else {
            format!(r#"<circle cx="{}" cy="10" r="3"/><rect x="{}" y="9.3" width="7" height="1.4"/>"#, x - 1, x - 1)
        };
    }
    svg("hull", &format!("0 0 {width} 20"), &shapes)
}

/// A side's ships, with the sunk ones struck out.
pub(in crate::ui) fn roster(caption: &str, waters: &Waters) -> Html {
    let (lengths, mut afloat) = (waters.variant().lengths(), waters.afloat().iter().peekable());
    let names: Vec<_> = waters.afloat().iter().map(|length| ship_name(*length)).collect();
    let ship = |length: &usize| {
        let sunk = afloat.next_if_eq(&length).is_none().then_some("sunk");
        html! { <i class={sunk} style={format!("--length:{length}")} /> }
    };
    let listed = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
    html! {
        <div class="roster">
            <p><bdi dir="ltr">{caption}</bdi><span>{format!("{} of {} afloat", names.len(), lengths.len())}</span></p>
            <div role="img" aria-label={format!("Afloat: {listed}")}>
                {for lengths.iter().map(ship)}
            </div>
        </div>
    }
}

pub(super) fn example(variant: Variant) -> Html {
    let (waters, fleet) = (Waters::new(variant), Fleet::random(variant, &mut Dice::new(2)));
    block("sea still", vec![Sea { fleet: Some(&fleet), ..Sea::new("", &waters) }.hulls()])
}

pub(super) fn legend() -> Html {
    let mark = |(class, words): (&'static str, &'static str)| html! { <span><i {class} />{words}</span> };
    block("figure marks", [("ship", "Your ship"), ("miss", "Miss"), ("hit", "Hit"), ("wreck", "Sunk")].map(mark).into())
}
