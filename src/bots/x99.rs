use std::task::Poll;

use super::{Bot, Contested, Seeds};
use crate::play::Level;
use crate::rules::x99::*;
use crate::rules::{Dice, Game};

impl Contested for X99 {
    type Bot = Uniform;
}

pub(crate) struct Uniform(u64);

impl Bot<X99> for Uniform {
    fn new(_: Level, seeds: Seeds) -> Self {
        Self(seeds.game)
    }

    fn think(&mut self, _: &<X99 as Game>::View) -> Poll<<X99 as Game>::Move> {
        Poll::Ready(Plan::random(&mut Dice::new(self.0)))
    }
}
