use wasm_bindgen_test::wasm_bindgen_test;
use yew::html;

use super::Mounted;
use crate::games::GameKind;
use crate::local::Mode;
use crate::session::Opening;
use crate::storage::Place;
use crate::ui::screens::LocalGame;

const STATUS: &str = "[role=status]";

async fn two_people(kind: GameKind) -> Mounted {
    Mounted::new(html! { <LocalGame {kind} opening={Opening::InMode(Mode::TwoPlayers)} /> }).await
}

#[wasm_bindgen_test]
async fn rpsls_hands_over_and_scores() {
    let screen = two_people(GameKind::Rpsls).await;
    screen.click("button", "Paper").await;
    assert_eq!(screen.all(".hand"), []);
    screen.click("button", "I'm Player 2").await;
    screen.click("button", "Spock").await;
    screen.shows(STATUS, "Player 1 wins the round! Paper disproves Spock.").await;
    screen.shows(".side.one b", "1").await;
}

#[wasm_bindgen_test]
async fn x99_refuses_a_bad_strength_and_keeps_it() {
    let screen = two_people(GameKind::X99).await;
    screen.fill("Move 2 strength", "40").await;
    screen.click("button", "Lock in").await;
    screen.shows(".error", "Take off 7").await;
    screen.fill("Move 1 strength", "26").await;
    screen.click("button", "Lock in").await;
    screen.shows(STATUS, "Pass the device to Player 2").await;
}

#[wasm_bindgen_test]
async fn tic_tac_toe_draws_the_line_and_fills_the_wall() {
    let screen = two_people(GameKind::TicTacToe).await;
    for cell in ["A1", "B1", "B1", "B2", "C1", "C3"] {
        screen.click(&format!("[aria-label^={cell}]"), "").await;
    }
    screen.shows(STATUS, "Player 1 wins").await;
    screen.find(".winning").await;
    screen.find(".miniature").await;
    assert_eq!([".winning", ".one .miniature", ".two .miniature"].map(|part| screen.all(part).len()), [3, 1, 0]);
}

#[wasm_bindgen_test]
async fn a_battleship_shot_draws_only_the_cells_that_changed() {
    let screen = two_people(GameKind::Battleship).await;
    for label in ["Five ships", "Ships may touch"] {
        screen.click("label", label).await;
    }
    for button in ["I'm Player 1", "Start", "I'm Player 2", "Start"] {
        screen.click("button", button).await;
    }
    screen.find(".target [data-row]").await;
    assert_eq!([".home .ship", ".target .ship"].map(|part| screen.all(part).len()), [0, 0], "both players see this");
    screen.all("[data-row]").iter().for_each(|cell| cell.set_attribute("aria-label", "untouched").unwrap());
    screen.click(".target [data-row='4'][data-column='4']", "").await;
    screen.find(".latest").await;
    assert_eq!(screen.all("[aria-label=untouched]").len(), 199);
}

#[wasm_bindgen_test]
async fn a_fight_logs_names_as_text() {
    let screen =
        Mounted::new(html! { <LocalGame kind={GameKind::Sandbox} opening={Opening::At(Place::FREE)} /> }).await;
    screen.shows(".odds", "66.0%").await;
    screen.fill("Fighter 1 name", "<b>&").await;
    screen.click(".primary", "Fight").await;
    screen.click("button", "Skip to end").await;
    let log = screen.shows("[role=log]", "GAME OVER").await;
    assert!(log.text_content().unwrap().starts_with("----- Round 1 -----\n<b>& does "));
    assert_eq!(screen.all("[role=log] b"), []);
}
