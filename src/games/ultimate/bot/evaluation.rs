//! A guess at how good a position is, for where the search stops.
//!
//! It multiplies the chances of winning the small boards along each line. The weights were fitted to the results of
//! 6,000 games that the search played against itself, by logistic regression.

use super::position::Position;

/// The value of a position whose mover is e times as likely to win as to lose.
const ODDS_UNIT: f32 = 400.0;

const ALL_LINES: f32 = 0.91;
const LIKELY_LINES: f32 = 2.69;
const BOARDS: f32 = 0.15;
const MOVE: f32 = 0.15;
const FREE_MOVE: f32 = 0.68;

/// For the mover.
pub(super) fn evaluate(position: &Position) -> i32 {
    let [own, other] = position.chances();
    let initiative = if position.has_free_move() { FREE_MOVE } else { MOVE };
    ((strength(&own) - strength(&other) + initiative) * ODDS_UNIT) as i32
}

/// The score to be expected from a position with this value, where a win is one and a draw a half.
pub fn expected_score(value: i32) -> f32 {
    1.0 / (1.0 + (-value as f32 / ODDS_UNIT).exp())
}

#[inline(always)]
fn strength(&[a, b, c, d, e, f, g, h, i]: &[f32; 9]) -> f32 {
    let lines = [a * b * c, d * e * f, g * h * i, a * d * g, b * e * h, c * f * i, a * e * i, c * e * g];
    let (mut sum, mut squares, mut nth) = (0.0, 0.0, 0);
    while nth < lines.len() {
        sum += lines[nth];
        squares += lines[nth] * lines[nth];
        nth += 1;
    }
    ALL_LINES * sum.sqrt() + LIKELY_LINES * squares + BOARDS * (a + b + c + d + e + f + g + h + i)
}
