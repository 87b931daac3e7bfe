use super::*;
use crate::contests::CupScore;
use crate::online::player_moves::PlayerMoves;
use crate::rules::Outcome;

fn play_game(pair: &mut Pair) {
    for who in [HOST, GUEST] {
        pair.act(who, RoomAction::OfferCup);
        pair.exchange();
    }
    assert_eq!(pair.phase(HOST), MatchPhase::Playing);
    while pair.move_at_random().is_some() {
        pair.exchange();
    }
}

#[test]
fn both_sides_count_a_cup_alike_and_file_its_last_match_as_the_winners() {
    for seed in 0..6 {
        let mut pair = Pair { dice: Dice::new(seed), ..Pair::playing(GameKind::X99) };
        let (mut wins, mut games) = ([0; 2], Vec::new());
        let winner = loop {
            play_game(&mut pair);
            let online = pair.rooms[HOST].state.current_match();
            games.push(online.played.kind());
            online.outcome().unwrap().winner().into_iter().for_each(|seat| wins[online.role(seat).index()] += 1);
            let [host, guest] = pair.rooms.each_ref().map(|room| room.state.cup().unwrap());
            assert_eq!((&host, host.wins()), (&guest, wins.into()));
            if let Some(winner) = host.winner() {
                break winner;
            }
        };
        assert!(games.iter().zip(CupScore::GAMES).all(|(played, due)| *played == due));
        let last = pair.rooms[GUEST].state.to_file.last().unwrap();
        assert_eq!(last.cup.as_ref().unwrap().score(last.played.status()).winner(), Some(winner));
        play_game(&mut pair);
        assert_eq!(pair.rooms[GUEST].state.cup().unwrap().results().len(), 1);
    }
}

#[test]
fn a_cup_with_wins_that_were_never_played_is_no_offer_and_no_invite() {
    let mut pair = Pair::playing(GameKind::X99);
    let terms = Terms::in_cup(CupScore::default().after(Some(Outcome::Win(Seat::One)), Seat::One));
    pair.rooms[HOST].state.mine.put(PlayerMoves::new(1, terms, NOW));
    pair.exchange();
    assert_eq!(pair.rooms[GUEST].state.offer(), None);
    assert!(Invite::from_link(&pair.rooms[HOST].invite().to_link()).is_err());
}
