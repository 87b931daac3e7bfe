use super::{Battleship, Direction, Options};
use crate::games::Draft;
use crate::games::battleship::{Berth, Cell, Cells, Fleet, FleetError, Layout, Ship};
use crate::rules::Dice;

/// A fleet being arranged by taps, keys or dragging.
#[derive(Clone, Debug, PartialEq)]
pub struct FleetDraft {
    pub layout: Layout,
    selected: Option<usize>,
    /// What the player did last.
    pub handling: Option<Handling>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handling {
    Dealt,
    NothingChosen,
    Chosen(Ship),
    Moved(Ship),
    Refused(Clash),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clash {
    pub cause: FleetError,
    /// Where the ship would have been, as far as that is on the grid.
    pub cells: Cells,
}

impl From<Layout> for FleetDraft {
    fn from(layout: Layout) -> Self {
        Self { layout, selected: None, handling: None }
    }
}

impl From<Fleet> for FleetDraft {
    fn from(fleet: Fleet) -> Self {
        Layout::from(fleet).into()
    }
}

impl FleetDraft {
    pub fn dealt(fleet: Fleet) -> Self {
        Self { handling: Some(Handling::Dealt), ..fleet.into() }
    }

    pub fn fleet(&self) -> &Fleet {
        self.layout.fleet()
    }

    /// The chosen ship, and the cell that it turns about.
    pub fn selected(&self) -> Option<(Ship, Cell)> {
        self.selected.map(|ship| (self.fleet().ships()[ship], self.layout.berths()[ship].anchor))
    }

    /// A tap chooses a ship. With one chosen, a tap on its anchor turns it, and any other brings the anchor there.
    pub fn tapped(&self, cell: Cell) -> Self {
        match (self.layout.ship_at(cell), self.selected) {
            (Some(ship), selected) if selected != Some(ship) => {
                self.holding(ship, Handling::Chosen(self.fleet().ships()[ship]))
            }
            (_, Some(ship)) if self.layout.berths()[ship].anchor == cell => self.turned(),
            (_, Some(ship)) => self.moved(ship, cell),
            (_, None) => Self { handling: Some(Handling::NothingChosen), ..self.clone() },
        }
    }

    /// The ship on `from` is carried to `to`.
    pub fn dragged(&self, from: Cell, to: Cell) -> Self {
        let Some(ship) = self.layout.ship_at(from) else { return self.clone() };
        let down = to.row() as isize - from.row() as isize;
        let right = to.column() as isize - from.column() as isize;
        let shifted = |cell: Cell| cell.offset(down, right);
        let Some(anchor) = shifted(self.layout.berths()[ship].anchor) else {
            let cells = self.fleet().ships()[ship].cells().iter().filter_map(shifted).collect();
            return self.holding(ship, Handling::Refused(Clash { cause: FleetError::OffGrid, cells }));
        };
        self.moved(ship, anchor)
    }

    /// Gives the chosen ship a quarter turn: about its anchor if that fits, or else about another of its cells.
    pub fn turned(&self) -> Self {
        let Some(ship) = self.selected else { return self.clone() };
        let Berth { anchor, direction } = self.layout.berths()[ship];
        let length = self.fleet().ships()[ship].length() as isize;
        let mut berths = Vec::new();
        for pivot in (0..length).filter_map(|along| direction.walk(anchor, along)) {
            for shift in 0..length {
                for direction in [direction.turned(1), direction.turned(3)] {
                    berths.extend(direction.walk(pivot, -shift).map(|anchor| Berth { anchor, direction }));
                }
            }
        }
        let wanted = Berth { anchor, direction: direction.turned(1) };
        let fitting = berths.into_iter().find_map(|berth| self.layout.with_berth(ship, berth).ok());
        self.settled(ship, wanted, fitting.map_or_else(|| self.layout.with_berth(ship, wanted), Ok))
    }

    fn moved(&self, ship: usize, anchor: Cell) -> Self {
        self.settled(ship, Berth { anchor, ..self.layout.berths()[ship] }, self.layout.moved(ship, anchor))
    }

    fn settled(&self, ship: usize, wanted: Berth, outcome: Result<Layout, FleetError>) -> Self {
        match outcome {
            Ok(layout) => {
                Self { handling: Some(Handling::Moved(layout.fleet().ships()[ship])), selected: Some(ship), layout }
            }
            Err(cause) => {
                let length = self.fleet().ships()[ship].length() as isize;
                let cells = (0..length).filter_map(|along| wanted.direction.walk(wanted.anchor, along));
                self.holding(ship, Handling::Refused(Clash { cause, cells: cells.collect() }))
            }
        }
    }

    fn holding(&self, ship: usize, handling: Handling) -> Self {
        Self { layout: self.layout.clone(), selected: Some(ship), handling: Some(handling) }
    }
}

impl Draft<Battleship> for FleetDraft {
    fn opening(options: &Options, dice: &mut Dice) -> Option<Self> {
        Some(Fleet::random(options.variant, dice).into())
    }

    fn suits(&self, options: &Options, steps: usize) -> bool {
        steps == 0 && self.fleet().variant() == options.variant
    }

    /// Each ship's anchor and direction, as in "12 0,57 1".
    fn to_text(&self) -> String {
        let berth = |berth: &Berth| format!("{} {}", berth.anchor.index(), berth.direction as usize);
        self.layout.berths().iter().map(berth).collect::<Vec<_>>().join(",")
    }

    fn parse(text: &str, options: &Options) -> Option<Self> {
        let berth = |text: &str| {
            let (anchor, direction) = text.split_once(' ')?;
            let direction = *Direction::ALL.get(direction.parse::<usize>().ok()?)?;
            Some(Berth { anchor: Cell::from_index(anchor.parse().ok()?)?, direction })
        };
        Layout::new(options.variant, text.split(',').map(berth).collect::<Option<_>>()?).ok().map(Self::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::battleship::{Direction, Variant};

    fn cell(name: &str) -> Cell {
        name.parse().unwrap()
    }

    /// Five ships that may not touch, each pointing right from its cell, with the battleship chosen.
    fn arranged(anchors: [&str; 5]) -> FleetDraft {
        let berths = anchors.map(|anchor| Berth { anchor: cell(anchor), direction: Direction::Right });
        let layout = Layout::new(Variant { five_ships: true, may_touch: false }, berths.into()).unwrap();
        FleetDraft::from(layout).tapped(cell(anchors[1]))
    }

    fn battleship(arrangement: &FleetDraft) -> String {
        arrangement.fleet().ships()[1].to_string()
    }

    #[test]
    fn a_ship_near_the_edge_turns_by_shifting_and_slides_along_itself() {
        let fleet = arranged(["A5", "C8", "A1", "E1", "I1"]);
        assert_eq!(battleship(&fleet.turned()), "C7-C10");
        assert_eq!(battleship(&fleet.tapped(cell("C8"))), "C7-C10");
        assert_eq!(battleship(&fleet.tapped(cell("D8"))), "D8-G8");
        assert_eq!(battleship(&fleet.tapped(cell("B8"))), "B8-E8");
        assert_eq!(battleship(&fleet.dragged(cell("F8"), cell("G9"))), "D9-G9");
    }

    #[test]
    fn a_ship_with_no_room_stays_and_the_clash_has_cells() {
        let fleet = arranged(["A3", "A1", "A5", "A7", "A9"]).turned();
        let cells = ["A1", "A2", "A3", "A4"].map(cell).into_iter().collect();
        assert_eq!(battleship(&fleet), "A1-D1");
        assert_eq!(fleet.handling, Some(Handling::Refused(Clash { cause: FleetError::Overlap, cells })));
    }
}
