//! The score, with each side's wall of won boards.

use yew::prelude::*;

use super::board::miniature;
use crate::journal::history::{Detail, Summary};
use crate::journal::{Journal, MatchId};
use crate::play::Token;
use crate::rules::tic_tac_toe::TicTacToe;
use crate::rules::{Game, GameKind, Outcome, Seat, Turn};
use crate::ui::game::{SceneProps, scoreboard};
use crate::ui::hooks::{Job, use_job};
use crate::ui::route::Mode;
use crate::ui::widgets::{counted, token};

const MINIATURES: usize = 8;
/// Computers can play for hours, so their boards beyond this many are only counted.
const REMEMBERED: usize = 60;

#[derive(Clone, Copy)]
struct Played {
    id: Option<MatchId>,
    /// Tells apart the matches between computers, which have no id.
    seed: Option<u64>,
    mode: Mode,
    tokens: [Token; 2],
    board: TicTacToe,
}

impl Played {
    fn of(summary: &Summary) -> Option<Self> {
        let Detail::Board(board) = summary.detail else { return None };
        let players = summary.players.each_ref();
        let (mode, tokens) = (Mode::of(players.map(|player| player.level)), players.map(|player| player.token));
        Some(Self { id: Some(summary.id), seed: None, mode, tokens, board })
    }
}

#[component]
pub(super) fn Walls(SceneProps { scene }: &SceneProps<TicTacToe>) -> Html {
    let (cx, board) = (&scene.cx, *scene.played.game());
    let stored =
        use_job(String::new(), Some(Job::new(|journal: &Journal| journal.scan(Some(GameKind::TicTacToe), usize::MAX))));
    // Storage is read once. The matches on this screen since then are followed here, latest first.
    let recent = use_mut_ref(|| (Vec::<Played>::new(), [0; 3]));
    let (seed, tokens) =
        (cx.live.as_ref().map(|live| live.seeds[0].game), cx.players.each_ref().map(|player| player.token));
    let (recent, forgotten) = &mut *recent.borrow_mut();
    recent.retain(|played| played.seed != seed);
    recent.insert(0, Played { id: cx.id, seed, mode: cx.mode(), tokens, board });
    let oldest_unsaved = recent.iter().rposition(|played| played.id.is_none()).filter(|place| *place > REMEMBERED);
    if let Some(Turn::Over(outcome)) = oldest_unsaved.map(|place| recent.remove(place).board.turn()) {
        forgotten[outcome.winner().map_or(2, Seat::index)] += 1;
    }
    let forgotten = if cx.mode() == Mode::Watch { *forgotten } else { [0; 3] };
    let earlier = stored.iter().flat_map(|stored| stored.iter().filter_map(Played::of));
    let all = recent.iter().copied().chain(earlier.filter(|old| recent.iter().all(|played| played.id != old.id)));
    let (mut wins, mut draws) = ([Vec::new(), Vec::new()], forgotten[2]);
    for played in all.filter(|played| played.mode == cx.mode()) {
        match played.board.turn() {
            Turn::Over(Outcome::Win(seat)) => wins[seat.index()].push(played),
            Turn::Over(Outcome::Draw) => draws += 1,
            _ => {}
        }
    }
    let score = [0, 1].map(|seat| wins[seat].len() + forgotten[seat]);
    let wall = |seat: Seat| {
        let wins = &wins[seat.index()];
        let label = format!("{} wall: {}", cx.cast.whose(seat), counted(score[seat.index()], "win", "wins"));
        let boards = wins.iter().take(MINIATURES).map(|won| miniature(&won.board, won.tokens));
        html! { <>{token(tokens[seat.index()])}<div class="wall" role="img" aria-label={label}>{for boards}</div></> }
    };
    let turn = if let Turn::Seat(seat) = board.turn() { Some(seat) } else { None };
    scoreboard(cx, score, format!("Draws\n{draws}"), Seat::BOTH.map(wall), turn)
}
