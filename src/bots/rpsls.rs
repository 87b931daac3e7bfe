use std::task::Poll;

use super::{Bot, Contested, Seeds};
use crate::play::Level;
use crate::rules::rpsls::*;
use crate::rules::{Dice, Game};

impl Contested for Rpsls {
    type Bot = Uniform;
}

pub(crate) struct Uniform(u64);

impl Bot<Rpsls> for Uniform {
    fn new(_: Level, seeds: Seeds) -> Self {
        Self(seeds.game)
    }

    fn think(&mut self, view: &<Rpsls as Game>::View) -> Poll<<Rpsls as Game>::Move> {
        let all: Vec<_> = view.options.gestures().collect();
        Poll::Ready(all[Dice::stream(self.0, view.rounds.len() as u64).below(all.len())])
    }
}
