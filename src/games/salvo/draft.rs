use super::{Options, Salvo, VOLLEY};
use crate::games::Draft;
use crate::games::battleship::{self, Battleship, Cell, FleetDraft};
use crate::rules::Dice;

/// It tells saved marks from a saved fleet.
const MARKS: &str = "marks";

#[derive(Clone, Debug, PartialEq)]
pub enum SalvoDraft {
    Fleet(FleetDraft),
    /// The cells that are marked for the next volley, in order.
    Marks(Vec<Cell>),
}

fn classic(options: &Options) -> battleship::Options {
    battleship::Options { variant: options.variant, hit_shoots_again: false }
}

impl Draft<Salvo> for SalvoDraft {
    fn opening(options: &Options, dice: &mut Dice) -> Option<Self> {
        FleetDraft::opening(&classic(options), dice).map(Self::Fleet)
    }

    fn suits(&self, options: &Options, steps: usize) -> bool {
        match self {
            Self::Fleet(fleet) => fleet.suits(&classic(options), steps),
            Self::Marks(_) => steps > 0,
        }
    }

    /// A fleet as in the classic game, or "marks B7 C3".
    fn to_text(&self) -> String {
        match self {
            Self::Fleet(fleet) => Draft::<Battleship>::to_text(fleet),
            Self::Marks(cells) => cells.iter().fold(MARKS.to_owned(), |text, cell| format!("{text} {cell}")),
        }
    }

    fn parse(text: &str, options: &Options) -> Option<Self> {
        match text.strip_prefix(MARKS) {
            Some(cells) => cells
                .split_whitespace()
                .take(VOLLEY)
                .map(|cell| cell.parse().ok())
                .collect::<Option<_>>()
                .map(Self::Marks),
            None => FleetDraft::parse(text, &classic(options)).map(Self::Fleet),
        }
    }
}
