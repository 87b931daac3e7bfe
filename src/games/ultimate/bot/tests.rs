use super::position::{Position, square_of};
use super::*;
use crate::games::ultimate::small_board_of;
use crate::rules::{Game, Outcome, Seat, Turn};

fn marks_in(position: &Position) -> Vec<u8> {
    let mut marks = Vec::new();
    if !position.is_lost() {
        position.list_marks(false, &mut marks);
    }
    marks
}

/// Every position of a game of random marks, the last included.
fn random_game(seed: u64) -> Vec<Ultimate> {
    let mut bot = UltimateBot::new(Level::Random, Seeds { game: seed, run: 0 });
    let next =
        |board: &Ultimate| matches!(board.turn(), Turn::Seat(_)).then(|| board.after(bot.choose(board)).unwrap());
    std::iter::successors(Some(Ultimate::new(&Default::default())), next).collect()
}

fn search(board: &Ultimate, limits: Limits) -> Finding {
    let mut search = Search::new(board, limits, &mut Dice::new(1));
    loop {
        if let Poll::Ready(finding) = search.advance() {
            return finding;
        }
    }
}

#[test]
fn bitboards_count_the_known_sequences() {
    fn count(position: &Position, marks: usize) -> usize {
        match marks {
            1 => marks_in(position).len(),
            _ => marks_in(position).into_iter().map(|square| count(&position.after(square), marks - 1)).sum(),
        }
    }
    let counts = [1, 2, 3, 4, 5, 6].map(|marks| count(&Position::of(&Ultimate::new(&Default::default())), marks));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn bitboards_agree_with_the_plain_rules() {
    let mut draws = 0;
    for board in (0..300).flat_map(random_game) {
        let position = Position::of(&board);
        let mut legal: Vec<_> = board.legal_cells().map(square_of).collect();
        legal.sort_unstable();
        assert_eq!(marks_in(&position), legal);
        let is_won = |board: &Ultimate| matches!(board.turn(), Turn::Over(Outcome::Win(_)));
        assert_eq!(position.is_lost(), is_won(&board));
        if !is_won(&board) {
            assert_eq!(position.is_full(), board.turn() == Turn::Over(Outcome::Draw));
            assert_eq!(position.can_win(), board.legal_cells().any(|cell| is_won(&board.after(cell).unwrap())));
            draws += usize::from(position.is_full());
        }
    }
    assert!(draws > 30, "{draws}");
}

/// Plain minimax through the rules: 1, 0 or -1 for the seat.
fn solve(board: &Ultimate, seat: Seat) -> i32 {
    let values = board.legal_cells().map(|cell| solve(&board.after(cell).unwrap(), seat));
    match board.turn() {
        Turn::Over(outcome) => outcome.winner().map_or(0, |winner| if winner == seat { 1 } else { -1 }),
        turn if turn == Turn::Seat(seat) => values.max().unwrap(),
        _ => values.min().unwrap(),
    }
}

#[test]
fn endings_are_played_as_plain_minimax_would() {
    let mut checked = [0; 3];
    for board in (0..300).flat_map(random_game) {
        let left = Cell::all().filter(|cell| board.owner(*cell).is_none() && board.is_open(small_board_of(*cell)));
        let (Turn::Seat(seat), 7) = (board.turn(), left.count()) else { continue };
        let Finding { best, value } = search(&board, Limits { depth: 30, positions: 100_000 });
        let result = solve(&board, seat);
        assert_eq!((value / PROVEN, solve(&board.after(best).unwrap(), seat)), (result, result), "{board:?}");
        checked[(result + 1) as usize] += 1;
    }
    assert!(checked.iter().all(|count| *count > 5), "{checked:?}");
}

/// It runs natively and in the browser.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_search_finds_the_same_on_every_device() {
    let game = random_game(1);
    let found = [5, 20, 35].map(|step| search(&game[step], Limits { depth: 81, positions: 60_000 }));
    assert_eq!(found.map(|Finding { best, value }| format!("{best} {value}")), ["D4 -38", "A1 4", "B9 115"]);
}

#[test]
fn a_mark_is_the_same_after_a_reload_or_an_undo() {
    let (game, seeds) = (random_game(2), Seeds { game: 3, run: 0 });
    let fresh = || UltimateBot::new(Level::Expert, seeds).with_depth(9);
    let mut kept = fresh();
    assert!(kept.think(&game[20]).is_pending());
    assert_eq!(kept.choose(&game[10]), fresh().choose(&game[10]));
}
