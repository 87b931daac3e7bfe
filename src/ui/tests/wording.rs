use wasm_bindgen_test::wasm_bindgen_test;

use crate::games::rpsls::Gesture;
use crate::matches::Player;
use crate::rules::{BySeat, Level, Name, Seat};
use crate::ui::games::rpsls::meeting;
use crate::ui::text::{Names, percent, t, tenths};

#[wasm_bindgen_test]
fn figures_never_round_to_a_false_certainty() {
    assert_eq!([0.0, 0.001, 0.304, 0.998, 1.0].map(percent), ["0%", "<1%", "30%", "99%", "100%"]);
    assert_eq!([66.04, -1.25, -0.01].map(tenths), ["66.0", "−1.3", "0.0"]);
}

#[wasm_bindgen_test]
fn each_win_is_told_with_its_own_verb() {
    let pairs = Gesture::all().flat_map(|one| Gesture::all().map(move |two| (one, two)));
    let wins = pairs.filter(|(one, two)| one.beats(*two));
    let told: std::collections::BTreeSet<_> = wins.map(|(one, two)| meeting(one, two).wording()).collect();
    let expected = [
        "Lizard eats paper",
        "Lizard poisons Spock",
        "Paper covers rock",
        "Paper disproves Spock",
        "Rock smashes lizard",
        "Rock smashes scissors",
        "Scissors cut paper",
        "Scissors decapitate lizard",
        "Spock smashes scissors",
        "Spock vaporizes rock",
    ];
    assert_eq!(Vec::from_iter(told), expected);
}

#[wasm_bindgen_test]
fn a_message_follows_its_count_and_its_reader_and_a_name_stays_text() {
    let mut players = BySeat(Player::new(Seat::One, None), Player::new(Seat::Two, Some(Level::Casual)));
    let wall =
        |players: &BySeat<Player>, own, count| t!(tic_tac_toe.wall, who = Names::of(players, own)[Seat::One], count);
    assert_eq!([wall(&players, true, 1), wall(&players, false, 0)], ["Your wall: 1 win", "Player's wall: 0 wins"]);
    players[Seat::One].name = Name::new("{{count}}").ok();
    assert_eq!(wall(&players, true, 2), "{{count}}'s wall: 2 wins");
    for name in ["علي", "𞤀𞤁", "\u{202e}Ann"] {
        players[Seat::One].name = Name::new(name).ok();
        assert_eq!(wall(&players, true, 1_200), format!("\u{2068}{name}\u{2069}'s wall: 1,200 wins"));
    }
}
