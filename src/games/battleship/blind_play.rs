//! Battleship between two devices. The setups are the fleets, and each shot is answered with a report.

use super::notation::{read_cell, read_report, write_report};
use super::rules::{Battle, BattleError, Battleship, Board, Move, Options, Report, Shot};
use crate::games::BlindPlay;
use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Illegal, Seat, Turn};

impl BlindPlay<Battleship> for Battle {
    type Answer = Report;

    fn new(options: &Options) -> Option<Self> {
        Some(Battle::new(*options))
    }

    fn begin(&mut self) {
        Battle::begin(self);
    }

    fn turn(&self) -> Turn {
        Battle::turn(self)
    }

    fn check(&self, chosen: &Move) -> Result<(), Illegal<BattleError>> {
        self.waters(self.target()?).check(chosen.cell().ok_or(Illegal::OutOfTurn)?)
    }

    fn answer(&self, setup: &Move, chosen: &Move) -> Option<Report> {
        Some(self.waters(self.target().ok()?).answer(setup.fleet()?, chosen.cell()?).report)
    }

    fn record(&mut self, chosen: &Move, report: &Report) -> Result<(), Illegal<BattleError>> {
        self.record_shot(Shot { cell: chosen.cell().ok_or(Illegal::OutOfTurn)?, report: *report })
    }

    fn is_possible(&self, seat: Seat) -> bool {
        self.waters(seat).is_possible()
    }

    fn agrees_with(&self, seat: Seat, setup: &Move) -> bool {
        setup.fleet().is_some_and(|fleet| self.waters(seat).is_true_of(fleet))
    }

    fn board_with(&self, setups: BySeat<Option<Move>>) -> Board {
        Board { battle: self.clone(), fleets: setups.map(|setup| setup?.fleet().cloned()) }
    }

    fn read_move(&self, from: &mut Reader) -> Option<Move> {
        read_cell(from).map(Move::Fire)
    }

    fn write_answer(report: &Report, out: &mut Writer) {
        write_report(*report, out);
    }

    fn read_answer(&self, from: &mut Reader) -> Option<Report> {
        read_report(from)
    }
}
