use super::rules::{Plan, X99};
use crate::games::rpsls::Gesture;
use crate::games::{Notation, Observation};
use crate::rules::bits::{Reader, Writer};

impl Notation for X99 {
    fn write_options((): &(), _: &mut Writer) {}

    fn read_options(_: &mut Reader) -> Option<()> {
        Some(())
    }

    /// For each of the three moves, two bits for its gesture and seven for its strength.
    fn write_move(plan: &Plan, out: &mut Writer) {
        for (gesture, strength) in plan.gestures().into_iter().zip(plan.strengths()) {
            out.bits(gesture.index(), 2);
            out.bits(strength.into(), 7);
        }
    }

    fn read_move(&self, from: &mut Reader) -> Option<Plan> {
        read_plan(from)
    }
}

impl Observation for [Plan; 2] {
    const LIMIT: usize = 80;
    const COUNT_INDEX: usize = 1;

    /// Both plans of the match, the person's second.
    fn write(&self, out: &mut Writer) {
        for plan in self {
            X99::write_move(plan, out);
        }
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Some([read_plan(from)?, read_plan(from)?])
    }
}

fn read_plan(from: &mut Reader) -> Option<Plan> {
    let mut read = || Some((from.one_of(&Gesture::CLASSIC, 2)?, from.bits(7)? as u16));
    let moves = [read()?, read()?, read()?];
    Plan::new(moves.map(|(gesture, _)| gesture), moves.map(|(_, strength)| strength)).ok()
}
