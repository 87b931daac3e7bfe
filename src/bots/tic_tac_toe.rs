use std::task::Poll;

use super::{Bot, Contested, Seeds};
use crate::play::Level;
use crate::rules::tic_tac_toe::*;
use crate::rules::{Dice, Game};

impl Contested for TicTacToe {
    type Bot = Uniform;
}

pub(crate) struct Uniform(u64);

impl Bot<TicTacToe> for Uniform {
    fn new(_: Level, seeds: Seeds) -> Self {
        Self(seeds.game)
    }

    fn think(&mut self, view: &<TicTacToe as Game>::View) -> Poll<<TicTacToe as Game>::Move> {
        let all: Vec<_> = view.free_cells().collect();
        Poll::Ready(all[Dice::stream(self.0, all.len() as u64).below(all.len())])
    }
}
