mod cheats;
mod cups;
mod endings;
mod offers;
pub mod relay;
mod salvo;
mod simulation;
mod snapshots;

use super::*;
use crate::games::{AnyIllegal, AnyMove, AnyOptions, GameKind};
use crate::matches::conformance::{any, any_move};
use crate::rules::{Dice, Illegal, Name, Seat, Tally};

pub const NOW: u64 = 1_798_000_000;

pub fn bytes(dice: &mut Dice) -> [u8; 32] {
    std::array::from_fn(|_| dice.next_u64() as u8)
}

/// A legal move, if the seat has one to make.
pub fn any_action(state: &RoomState, dice: &mut Dice) -> Option<RoomAction> {
    let online = state.current_match();
    let (kind, seat) = (online.played.kind(), online.seat(state.role()));
    let board = online.board_for(seat, state.own_secret());
    Some(match online.due(state.role())? {
        Due::Move | Due::Secret => RoomAction::Play(any_move(kind, &board, seat, dice)),

        Due::Reveal | Due::Answer => return None,
    })
}

/// A host and a guest who have heard from each other.
struct Pair {
    rooms: [Room; 2],
    dice: Dice,
}

fn mark(cell: &str) -> AnyMove {
    AnyMove::TicTacToe(cell.parse().unwrap())
}

/// Both fleets are fixed, and the guest has fired.
fn battle() -> Pair {
    let mut pair = Pair::playing(GameKind::Battleship);
    for _ in 0..3 {
        pair.move_at_random();
        pair.exchange();
    }
    pair
}

const HOST: usize = 0;
const GUEST: usize = 1;

impl Pair {
    fn new(options: AnyOptions) -> Self {
        let mut dice = Dice::new(1);
        let host = Room::host(Terms::for_invite(options), Name::new("Annabel").ok(), NOW, &mut || bytes(&mut dice));
        let guest = Room::join(&host.invite(), Name::new("Benedict").ok(), NOW, &mut || bytes(&mut dice));
        let mut pair = Self { rooms: [host, guest], dice };
        pair.exchange();
        pair
    }

    fn playing(kind: GameKind) -> Self {
        Self::new(AnyOptions::default_of(kind))
    }

    fn act(&mut self, who: usize, action: RoomAction) {
        self.try_act(who, action, NOW).unwrap();
    }

    /// As if a relay had just been read.
    fn try_act(&mut self, who: usize, action: RoomAction, now: u64) -> Result<(), AnyIllegal> {
        self.rooms[who].act(action, now, bytes(&mut self.dice), true)
    }

    /// Each in turn, from the guest.
    fn marks(&mut self, cells: &str) {
        for (who, cell) in [GUEST, HOST].into_iter().cycle().zip(cells.split(' ')) {
            self.play(who, mark(cell));
        }
    }

    fn scores(&self) -> [Tally; 2] {
        self.rooms.each_ref().map(|room| room.state.score(true))
    }

    fn play(&mut self, who: usize, chosen: AnyMove) {
        self.act(who, RoomAction::Play(chosen));
        self.exchange();
    }

    fn sign(&mut self, who: usize) -> Event {
        self.rooms[who].sign(NOW, &mut || bytes(&mut self.dice)).unwrap().clone()
    }

    fn send(&mut self, who: usize) -> Result<Heard, Ignored> {
        let event = self.sign(who);
        self.rooms[1 - who].hear(&event, NOW)
    }

    /// Gives the events that it took.
    fn exchange(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(who) = [GUEST, HOST].into_iter().find(|who| self.rooms[*who].event().is_none()) {
            events.push(self.sign(who));
            self.rooms[1 - who].hear(events.last().unwrap(), NOW).unwrap();
        }
        events
    }

    /// Whoever has a move makes one, and does not send it. Tells who.
    fn move_at_random(&mut self) -> Option<usize> {
        let (who, action) = [HOST, GUEST]
            .into_iter()
            .find_map(|who| Some((who, any_action(&self.rooms[who].state, &mut self.dice)?)))?;
        self.act(who, action);
        Some(who)
    }

    fn phase(&self, who: usize) -> MatchPhase {
        self.rooms[who].state.current_match().phase
    }
}
