use std::task::Poll;

use super::{Bot, Contested, Seeds};
use crate::play::Level;
use crate::rules::battleship::*;
use crate::rules::{Dice, Game};

impl Contested for Battleship {
    type Bot = Uniform;
}

pub(crate) struct Uniform(u64);

impl Bot<Battleship> for Uniform {
    fn new(_: Level, seeds: Seeds) -> Self {
        Self(seeds.game)
    }

    fn think(&mut self, view: &<Battleship as Game>::View) -> Poll<<Battleship as Game>::Move> {
        let all: Vec<_> = view.enemy.open().iter().collect();
        Poll::Ready(match view.fleet {
            None => Move::Place(Fleet::random(view.options.variant, &mut Dice::new(self.0))),
            Some(_) => Move::Fire(all[Dice::stream(self.0, all.len() as u64).below(all.len())]),
        })
    }
}
