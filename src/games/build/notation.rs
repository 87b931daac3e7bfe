use super::{Build, BuiltFight, Move};
use crate::games::fight::Fight;
use crate::games::{Notation, Observation};
use crate::rules::bits::{Reader, Writer};

impl Notation for BuiltFight {
    fn write_options((): &(), _: &mut Writer) {}

    fn read_options(_: &mut Reader) -> Option<()> {
        Some(())
    }

    /// A build is four bits for each stat's points. The toss is one bit for a seat, and a roll is as in the sandbox.
    fn write_move(chosen: &Move, out: &mut Writer) {
        match chosen {
            Move::Build(build) => write_build(*build, out),
            Move::Toss(seat) => out.seat(*seat),
            Move::Roll(roll) => Fight::write_move(roll, out),
        }
    }

    fn read_move(&self, from: &mut Reader) -> Option<Move> {
        match (self.fight(), self.first_striker()) {
            (None, _) => read_build(from).map(Move::Build),
            (Some(_), None) => from.seat().map(Move::Toss),
            (Some(fight), Some(_)) => fight.read_move(from).map(Move::Roll),
        }
    }
}

impl Observation for [Build; 2] {
    const LIMIT: usize = 80;

    /// Both builds of the fight, the person's second.
    fn write(&self, out: &mut Writer) {
        for build in self {
            write_build(*build, out);
        }
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Some([read_build(from)?.check().ok()?, read_build(from)?.check().ok()?])
    }
}

fn write_build(build: Build, out: &mut Writer) {
    for points in build.0 {
        out.bits(points.into(), 4);
    }
}

fn read_build(from: &mut Reader) -> Option<Build> {
    Some(Build([from.bits(4)?, from.bits(4)?, from.bits(4)?].map(|points| points as u16)))
}
