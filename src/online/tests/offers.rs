use super::*;
use crate::rules::{BySeat, Tally};

const X99: AnyOptions = AnyOptions::X99(());

/// The guest has opened a board and won it.
fn after_a_match() -> Pair {
    let mut pair = Pair::playing(GameKind::TicTacToe);
    pair.marks("A1 A2 B1 B2 C1");
    pair
}

impl Pair {
    fn offers(&self) -> [Option<GameKind>; 2] {
        self.rooms.each_ref().map(|room| room.state.offer().map(Terms::kind))
    }

    fn agree_on(&mut self, options: AnyOptions) {
        self.act(GUEST, RoomAction::Offer(options));
        self.exchange();
        self.act(HOST, RoomAction::Accept);
        self.exchange();
    }
}

#[test]
fn where_two_offers_cross_the_hosts_stands() {
    let mut pair = Pair::playing(GameKind::TicTacToe);
    pair.act(HOST, RoomAction::Offer(X99));
    pair.act(GUEST, RoomAction::Offer(AnyOptions::default_of(GameKind::Build)));
    pair.exchange();
    assert_eq!(pair.offers(), [None, Some(GameKind::X99)]);
    pair.act(GUEST, RoomAction::Accept);
    pair.exchange();
    assert_eq!([HOST, GUEST].map(|who| pair.phase(who)), [MatchPhase::Playing; 2]);
}

#[test]
fn an_offer_that_is_declined_or_withdrawn_leaves_the_last_match_up_and_can_be_made_again() {
    for (who, action) in [(HOST, RoomAction::Decline), (GUEST, RoomAction::Withdraw)] {
        let mut pair = after_a_match();
        pair.act(GUEST, RoomAction::Offer(X99));
        pair.exchange();
        pair.act(who, action.clone());
        pair.exchange();
        assert_eq!((pair.offers(), pair.rooms[GUEST].state.is_declined()), ([None; 2], action == RoomAction::Decline));
        assert_eq!(pair.rooms.each_ref().map(|room| room.state.current_match().played.steps().len()), [5; 2]);
        assert!(pair.rooms.iter().all(|room| !room.awaits_friend()));
        pair.agree_on(X99);
        assert_eq!(
            (pair.phase(GUEST), pair.scores()),
            (MatchPhase::Playing, [Tally { won: 0, drawn: 0, lost: 1 }, Tally { won: 1, drawn: 0, lost: 0 }])
        );
    }
}

#[test]
fn a_rematch_that_is_put_away_unplayed_costs_nobody_their_first_move() {
    let mut pair = after_a_match();
    let board = AnyOptions::default_of(GameKind::TicTacToe);
    pair.agree_on(board.clone());
    assert_eq!(pair.rooms[HOST].state.current_match().due(Role::Host), Some(Due::Move));
    pair.act(GUEST, RoomAction::PutAway);
    pair.agree_on(board);
    assert_eq!(pair.rooms[HOST].state.current_match().due(Role::Host), Some(Due::Move));
}

#[test]
fn a_cup_goes_on_when_the_offer_of_another_game_is_declined() {
    let mut pair = Pair::playing(GameKind::X99);
    [HOST, GUEST].into_iter().for_each(|who| pair.act(who, RoomAction::OfferCup));
    pair.exchange();
    pair.act(GUEST, RoomAction::Resign);
    pair.act(GUEST, RoomAction::Offer(X99));
    pair.exchange();
    pair.act(HOST, RoomAction::Decline);
    pair.act(HOST, RoomAction::OfferCup);
    pair.exchange();
    pair.act(GUEST, RoomAction::Accept);
    pair.exchange();
    assert_eq!((pair.phase(HOST), pair.rooms[HOST].state.cup().unwrap().wins()), (MatchPhase::Playing, BySeat(1, 0)));
}
