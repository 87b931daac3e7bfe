//! A guess at how good a position is, for where the search stops.
//!
//! It multiplies the chances of winning the small boards along each line. The weights were fitted by logistic
//! regression to the results of games that the search played against itself.

use super::position::Position;

/// The value of a position whose mover is e times as likely to win as to lose.
const ODDS_UNIT: f32 = 400.0;
/// Early on it pays to have many lines, and later to have a likely one. Each weight is for the opening position, and
/// is followed by its change with each board that closes.
const ALL_LINES: [f32; 2] = [3.19, -0.47];
const LIKELY_LINES: [f32; 2] = [2.39, 0.53];
/// For how much hangs on the board that the mover gets to mark.
const STAKES: f32 = 0.4;
/// For having to mark one particular board.
const SENT: f32 = -0.21;

/// For the mover.
pub(super) fn evaluate(position: &Position) -> i32 {
    let [own, other] = position.chances();
    let closed = position.closed_boards() as f32;
    let ([own_sum, own_squares], [other_sum, other_squares]) = (line_chances(&own), line_chances(&other));
    let lines = (ALL_LINES[0] + ALL_LINES[1] * closed) * (own_sum.sqrt() - other_sum.sqrt())
        + (LIKELY_LINES[0] + LIKELY_LINES[1] * closed) * (own_squares - other_squares);

    let (mut boards, mut stakes) = (position.allowed_boards(), 0.0);
    while boards != 0 {
        let board = boards.trailing_zeros() as usize;
        let here = importance(&own, board) + importance(&other, board);
        stakes = if here > stakes { here } else { stakes };
        boards &= boards - 1;
    }
    let sent = if position.has_free_move() { 0.0 } else { SENT };
    ((lines + STAKES * stakes + sent) * ODDS_UNIT) as i32
}

/// The score to be expected from a position with this value, where a win is one and a draw a half.
pub fn expected_score(value: i32) -> f32 {
    1.0 / (1.0 + (-value as f32 / ODDS_UNIT).exp())
}

/// The sum of one side's chances of making each line, and the sum of their squares.
#[inline(always)]
fn line_chances(&[a, b, c, d, e, f, g, h, i]: &[f32; 9]) -> [f32; 2] {
    let lines = [a * b * c, d * e * f, g * h * i, a * d * g, b * e * h, c * f * i, a * e * i, c * e * g];
    let (mut sum, mut squares, mut nth) = (0.0, 0.0, 0);
    while nth < lines.len() {
        sum += lines[nth];
        squares += lines[nth] * lines[nth];
        nth += 1;
    }
    [sum, squares]
}

/// How many lines one side could expect to make with this board, if it won it.
#[inline(always)]
fn importance(&[a, b, c, d, e, f, g, h, i]: &[f32; 9], board: usize) -> f32 {
    match board {
        0 => b * c + d * g + e * i,
        1 => a * c + e * h,
        2 => a * b + f * i + e * g,
        3 => e * f + a * g,
        4 => d * f + b * h + a * i + c * g,
        5 => d * e + c * i,
        6 => h * i + a * d + c * e,
        7 => g * i + b * e,
        _ => g * h + c * f + a * e,
    }
}
