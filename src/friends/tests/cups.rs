use super::*;
use crate::friends::half::Half;
use crate::rules::{Game, Outcome};
use crate::table::Standing;

fn play_game(pair: &mut Pair) {
    for who in [HOST, GUEST] {
        pair.act(who, Act::OfferCup);
        pair.exchange();
    }
    assert_eq!(pair.stage(HOST), Stage::Playing);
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
            let duel = pair.rooms[HOST].ledger.duel();
            games.push(duel.played.game().options().kind());
            duel.outcome().unwrap().winner().into_iter().for_each(|seat| wins[duel.role(seat).index()] += 1);
            let [host, guest] = pair.rooms.each_ref().map(|room| room.ledger.cup().unwrap());
            assert_eq!((&host, host.wins()), (&guest, wins));
            if let Some(winner) = host.winner() {
                break winner;
            }
        };
        assert!(games.iter().zip(Standing::GAMES).all(|(played, due)| *played == due));
        let last = pair.rooms[GUEST].ledger.to_file.last().unwrap();
        assert_eq!(last.cup.as_ref().unwrap().standing(last.played.status()).winner(), Some(winner));
        play_game(&mut pair);
        assert_eq!(pair.rooms[GUEST].ledger.cup().unwrap().results().len(), 1);
    }
}

#[test]
fn a_cup_with_wins_that_were_never_played_is_no_offer_and_no_invite() {
    let mut pair = Pair::playing(GameKind::X99);
    let terms = Terms::in_cup(Standing::default().after(Some(Outcome::Win(Seat::One)), Seat::One));
    pair.rooms[HOST].ledger.mine.put(Half::new(1, terms, NOW));
    pair.exchange();
    assert_eq!(pair.rooms[GUEST].ledger.offer(), None);
    assert!(Invite::from_link(&pair.rooms[HOST].invite().to_link()).is_err());
}
