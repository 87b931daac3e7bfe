//! No button gets a player out of a loss, and nobody is held by a friend who has gone.

use super::*;
use crate::games::rpsls::Gesture;
use crate::rules::Tally;

const DAY: u64 = 86_400;
const GUEST_WON: [Tally; 2] = [Tally { won: 0, drawn: 0, lost: 1 }, Tally { won: 1, drawn: 0, lost: 0 }];

/// The host has faced a fork and blocked one side of it. It is the guest's turn, to win.
fn forked() -> Pair {
    let mut pair = Pair::playing(GameKind::TicTacToe);
    pair.marks("A1 B1 B2 C3 A2 A3");
    pair.note_delivery(HOST, NOW);
    pair
}

impl Pair {
    fn note_delivery(&mut self, who: usize, now: u64) {
        let room = &mut self.rooms[who];
        room.note_delivery(room.event().unwrap().created_at);
        room.start_friends_time(now);
    }
}

#[test]
fn a_match_that_has_begun_is_put_away_only_after_three_days_of_the_friends_turn() {
    let mut pair = forked();
    let rematch = RoomAction::Offer(AnyOptions::default_of(GameKind::TicTacToe));
    for action in [RoomAction::PutAway, rematch, RoomAction::OfferCup] {
        assert_eq!(pair.try_act(HOST, action.clone(), NOW + 3 * DAY - 1), Err(Illegal::OutOfTurn));
        assert_eq!(
            pair.try_act(GUEST, action.clone(), NOW + 30 * DAY),
            Err(Illegal::OutOfTurn),
            "it is their own turn"
        );
        assert_eq!(
            pair.rooms[HOST].act(action, NOW + 3 * DAY, [1; 32], false),
            Err(Illegal::OutOfTurn),
            "no relay is read"
        );
    }
    pair.try_act(HOST, RoomAction::PutAway, NOW + 3 * DAY).unwrap();
    pair.exchange();
    assert_eq!(
        (pair.scores(), pair.rooms[GUEST].state.current_match().ended_by),
        ([Tally::default(); 2], Some(EndedBy::PuttingAway(Role::Host)))
    );
}

#[test]
fn the_three_days_run_from_the_moves_delivery_or_the_friends_last_word_whichever_is_later() {
    let mut pair = Pair::playing(GameKind::TicTacToe);
    pair.marks("A1");
    pair.try_act(HOST, RoomAction::Play(mark("B1")), NOW + 5 * DAY).unwrap();
    pair.sign(HOST);
    assert!(!pair.rooms[HOST].is_friend_overdue(NOW + 9 * DAY), "the move has not left");
    pair.note_delivery(HOST, NOW + 10 * DAY);
    assert_eq!([12, 13].map(|days| pair.rooms[HOST].is_friend_overdue(NOW + days * DAY)), [false, true]);
    pair.act(GUEST, RoomAction::React(Reaction::Hello));
    let hello = pair.sign(GUEST);
    pair.rooms[HOST].hear(&hello, NOW + 12 * DAY).unwrap();
    assert_eq!([14, 15].map(|days| pair.rooms[HOST].is_friend_overdue(NOW + days * DAY)), [false, true]);
}

#[test]
fn leaving_resigns_a_match_that_could_not_be_put_away() {
    for (mut pair, days, scores) in [
        (forked(), 0, GUEST_WON),
        (forked(), 3, [Tally::default(); 2]),
        (Pair::playing(GameKind::X99), 0, [Tally::default(); 2]),
    ] {
        pair.try_act(HOST, RoomAction::Leave, NOW + days * DAY).unwrap();
        pair.exchange();
        assert_eq!((pair.phase(GUEST), pair.scores()), (MatchPhase::Over, scores));
    }
}

#[test]
fn an_offer_to_stop_stands_until_the_friend_agrees_or_plays_on() {
    let mut pair = Pair::playing(GameKind::TicTacToe);
    pair.marks("A1 B1");
    assert!(pair.try_act(GUEST, RoomAction::AgreeToStop, NOW).is_err());
    pair.act(HOST, RoomAction::OfferStop);
    pair.exchange();
    pair.play(GUEST, mark("B2"));
    assert!(pair.try_act(GUEST, RoomAction::AgreeToStop, NOW).is_err());
    pair.act(HOST, RoomAction::OfferStop);
    pair.exchange();
    assert!(pair.rooms[GUEST].awaits_player());
    pair.act(GUEST, RoomAction::AgreeToStop);
    pair.exchange();
    assert_eq!((pair.phase(HOST), pair.scores()), (MatchPhase::Over, [Tally::default(); 2]));
}

#[test]
fn endings_that_cross_leave_no_winner_and_say_why() {
    for (action, ended_by) in
        [(RoomAction::OfferStop, EndedBy::Agreement), (RoomAction::Resign, EndedBy::BothResigning)]
    {
        let mut pair = Pair::playing(GameKind::TicTacToe);
        pair.marks("A1 B1");
        for side in [HOST, GUEST] {
            pair.try_act(side, action.clone(), NOW).unwrap();
        }
        pair.exchange();
        let told = pair.rooms.each_ref().map(|room| room.state.current_match().ended_by);
        assert_eq!((told, pair.scores()), ([Some(ended_by); 2], [Tally::default(); 2]));
    }
}

#[test]
fn an_endless_match_that_both_stop_stands_at_its_score() {
    let mut pair = Pair::playing(GameKind::Rpsls);
    for (who, gesture) in [(HOST, Gesture::ROCK), (GUEST, Gesture::PAPER), (HOST, Gesture::SPOCK)] {
        pair.play(who, AnyMove::Rpsls(gesture));
    }
    pair.act(GUEST, RoomAction::OfferStop);
    pair.exchange();
    pair.act(HOST, RoomAction::AgreeToStop);
    pair.exchange();
    assert_eq!(pair.scores(), GUEST_WON);
}

#[test]
fn a_resigned_battle_is_a_loss_at_once_and_gains_its_shots_when_the_friend_is_back() {
    let mut pair = battle();
    pair.act(HOST, RoomAction::Resign);
    let filed = |pair: &Pair| {
        let finished = pair.rooms[HOST].state.to_file.last().unwrap();
        (finished.is_kept, finished.played.resigned(), finished.played.steps().len())
    };
    assert_eq!((pair.phase(HOST), filed(&pair)), (MatchPhase::Over, (true, Some(Seat::Two), 0)));
    pair.exchange();
    assert_eq!((pair.scores(), filed(&pair)), (GUEST_WON, (true, Some(Seat::Two), 2)));
}

#[test]
fn a_sunk_fleets_owner_who_leaves_before_the_check_has_still_lost() {
    let mut pair = battle();
    let loser = loop {
        let who = pair.move_at_random().unwrap();
        pair.send(who).unwrap();
        if pair.phase(1 - who) == MatchPhase::Checking {
            break 1 - who;
        }
        pair.exchange();
    };
    pair.act(loser, RoomAction::Offer(AnyOptions::X99(())));
    pair.act(loser, RoomAction::Leave);
    assert_eq!(pair.scores()[loser], Tally { won: 0, drawn: 0, lost: 1 });
    assert!(pair.rooms[loser].state.to_file.last().unwrap().is_kept);
    pair.send(loser).unwrap();
    assert_eq!(pair.scores()[1 - loser], Tally { won: 1, drawn: 0, lost: 0 });
}

#[test]
fn a_device_that_has_lost_its_own_moves_resigns_by_starting_afresh() {
    let mut pair = Pair::playing(GameKind::TicTacToe);
    pair.marks("A1");
    let stale = pair.rooms[HOST].clone();
    pair.play(HOST, mark("B1"));
    pair.play(GUEST, mark("B2"));
    pair.rooms[HOST] = stale;
    pair.send(GUEST).unwrap();
    assert!(pair.rooms[HOST].state.is_behind());
    pair.act(HOST, RoomAction::Offer(AnyOptions::X99(())));
    pair.exchange();
    assert_eq!((pair.scores(), pair.rooms[GUEST].state.offer().is_some()), (GUEST_WON, true));
}
