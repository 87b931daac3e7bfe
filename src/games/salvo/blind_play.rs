//! Salvo between two devices. The setups are the fleets, and each volley is answered with a report for each shot.

use super::notation::{COUNT_BITS, read_volley};
use super::{Battle, Board, Move, Options, Salvo, VolleyError};
use crate::games::BlindPlay;
use crate::games::battleship::Report;
use crate::games::battleship::notation::{read_report, write_report};
use crate::rules::bits::{Reader, Writer};
use crate::rules::{BySeat, Illegal, Seat, Turn};

impl BlindPlay<Salvo> for Battle {
    type Answer = Vec<Report>;

    fn new(options: &Options) -> Option<Self> {
        Some(Battle::new(*options))
    }

    fn begin(&mut self) {
        Battle::begin(self);
    }

    fn turn(&self) -> Turn {
        Battle::turn(self)
    }

    fn check(&self, chosen: &Move) -> Result<(), Illegal<VolleyError>> {
        Battle::check(self, chosen.cells().ok_or(Illegal::OutOfTurn)?)
    }

    fn answer(&self, setup: &Move, chosen: &Move) -> Option<Vec<Report>> {
        Some(Battle::answer(self, setup.fleet()?, chosen.cells()?))
    }

    fn record(&mut self, chosen: &Move, reports: &Vec<Report>) -> Result<(), Illegal<VolleyError>> {
        Battle::record(self, chosen.cells().ok_or(Illegal::OutOfTurn)?, reports)
    }

    fn is_possible(&self, seat: Seat) -> bool {
        self.waters(seat).is_possible()
    }

    fn agrees_with(&self, seat: Seat, setup: &Move) -> bool {
        setup.fleet().is_some_and(|fleet| self.waters(seat).is_true_of(fleet))
    }

    fn board_with(&self, setups: BySeat<Option<Move>>) -> Board {
        Board { battle: self.clone(), fleets: setups.map(|setup| setup?.fleet().cloned()), in_the_air: Vec::new() }
    }

    fn read_move(&self, from: &mut Reader) -> Option<Move> {
        read_volley(from)
    }

    /// A count, and each report as in the classic game.
    fn write_answer(reports: &Vec<Report>, out: &mut Writer) {
        out.bits(reports.len(), COUNT_BITS);
        for report in reports {
            write_report(*report, out);
        }
    }

    fn read_answer(&self, from: &mut Reader) -> Option<Vec<Report>> {
        (0..from.bits(COUNT_BITS)?).map(|_| read_report(from)).collect()
    }
}
