use super::rules::{Options, Rpsls};
use crate::games::Draft;
use crate::rules::Dice;

const SAVED_AS: &str = "next";

/// The player has put the last round's result away, and is choosing the next throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextRound;

impl Draft<Rpsls> for NextRound {
    fn opening(_: &Options, _: &mut Dice) -> Option<Self> {
        None
    }

    fn suits(&self, _: &Options, steps: usize) -> bool {
        steps > 0
    }

    fn holds_choice(&self) -> bool {
        false
    }

    fn to_text(&self) -> String {
        SAVED_AS.to_owned()
    }

    fn parse(text: &str, _: &Options) -> Option<Self> {
        (text == SAVED_AS).then_some(Self)
    }
}
