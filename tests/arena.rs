#![cfg(not(target_arch = "wasm32"))]
//! The `arena` command, run as a user runs it.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use pocket_duels::games::battleship::Cell;
use pocket_duels::matches::{Match, Status};
use serde_json::Value;

const LEVELS: [&str; 3] = ["random", "casual", "expert"];

fn arena(arguments: &str, input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arena"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).unwrap());
        child.wait_with_output().unwrap()
    })
}

/// The answers to lines sent to `arena bot`, one each.
fn answers(arguments: &str, lines: &[impl AsRef<[u8]>]) -> Vec<String> {
    let input: Vec<_> = lines.iter().flat_map(|line| [line.as_ref(), b"\n"].concat()).collect();
    let output = arena(&format!("bot {arguments}"), &input);
    assert!(output.status.success(), "{output:?}");
    let answers: Vec<_> = String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect();
    assert_eq!(answers.len(), lines.len());
    answers
}

fn bench(arguments: &str) -> Value {
    let output = arena(&format!("bench --json {arguments}"), b"");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Sends every bad line after each good one: all must be refused, and the good ones answered as without them.
fn assert_refused(game: &str, good: &[&str], bad: &[&str]) {
    let long = [b"new".as_slice(), &[b' '; 5_000]].concat();
    let always: [&[u8]; 8] = [b"", b"  ", b"dance", b"new game", b"move now", b"saw", b"saw \xff\xfe", &long];
    let bad: Vec<_> = always.into_iter().chain(bad.iter().map(|line| line.as_bytes())).collect();
    let mixed: Vec<_> = good.iter().flat_map(|line| [line.as_bytes()].into_iter().chain(bad.clone())).collect();
    for level in LEVELS {
        let arguments = format!("{game} --level {level} --seed 7");
        let (clean, mixed) = (answers(&arguments, good), answers(&arguments, &mixed));
        for (clean, mixed) in clean.iter().zip(mixed.chunks(1 + bad.len())) {
            assert!(!clean.starts_with("error") && mixed[0] == *clean, "{arguments}: {clean} became {}", mixed[0]);
            assert!(mixed[1..].iter().all(|answer| answer.starts_with("error: ")), "{arguments}: {mixed:?}");
        }
    }
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    let throws = ["new", "move", "saw rock paper", "move", "saw paper paper", "move", "new", "move"];
    assert_refused("rpsls", &throws, &["fleet", "saw rock", "saw rock well", "saw rock rock rock"]);
    assert_refused("rpsls --variant three", &throws, &["saw rock spock", "saw lizard rock"]);
    let plans = ["saw rock1,rock1,rock1 rock50,rock49,rock1", "saw rock0,rock1,rock1 rock1,rock1,rock1", "saw a b"];
    assert_refused("x99", &["new", "move", "new", "move", "saw rock1,rock1,rock1 paper9,rock9,rock9"], &plans);
    assert_refused("tic-tac-toe", &["saw B2", "move", "saw A1", "move"], &["saw B2", "saw D1", "saw A2 A3"]);
    let shots = ["saw B7 hit", "move", "saw C1 miss", "fleet", "saw B8 sunk B7 B8", "move"];
    let reports = ["saw B7 miss", "saw K1 hit", "saw A1", "saw A1 sunk", "saw A1 sunk A1 A2", "saw A1 sunk A1 A1"];
    assert_refused("battleship", &shots, &reports);
    assert_refused("battleship --variant five-apart-salvo", &shots, &[&reports[..], &["move 0", "move 6"]].concat());
    assert_refused("rpsls --variant one-throw", &["move", "saw rock rock", "move"], &["saw rock spock"]);
    assert_refused("fight-club", &["move", "new", "move"], &["saw 5,5,1 5,5,0", "saw 5,5,0 11,-1,0", "saw 5,5,0"]);
    assert_refused("tic-tac-toe --variant vanishing", &["saw B2", "move"], &["saw B2", "saw D1"]);
}

#[test]
fn a_move_that_breaks_a_further_forms_rules_is_refused_with_its_cause() {
    for (arguments, script, cause) in [
        ("tic-tac-toe --variant ultimate", "saw D4;saw B2;saw E4;saw E2;saw F4;saw H2;saw E5", "closed"),
        ("tic-tac-toe --variant ultimate", "saw D4;saw I9", "another small board"),
        ("tic-tac-toe --variant vanishing", "saw A1;saw A2;saw B1;saw B2;saw C3;saw A3;saw A1", "only after"),
        ("fight-club --variant build", "saw 5,5,1 5,5,0", "spends 11"),
    ] {
        let mut answers = answers(arguments, &script.split(';').collect::<Vec<_>>());
        let refusal = answers.pop().unwrap();
        assert!(refusal.starts_with("error: ") && refusal.contains(cause), "{refusal}");
        assert!(answers.iter().all(|answer| answer == "ok"), "{answers:?}");
    }
}

#[test]
fn a_volley_has_five_cells_unless_fewer_are_asked_for() {
    let volleys = answers("battleship --variant ten-apart-salvo", &["move 3", "move"]);
    assert_eq!(volleys.iter().map(|volley| volley.split(' ').count()).collect::<Vec<_>>(), [3, 5]);
    let twice = "sh -c 'echo ok; echo A1-E1 A3-D3 A5-C5 A7-C7 A9-B9; echo A1 B2 A1; sleep 3600'";
    let report = series(&["battleship", "--variant", "five-apart-salvo", twice, "casual", "-n", "1"]);
    assert!(report["forfeit"]["cause"].as_str().unwrap().contains("A1 is in the volley twice"), "{report}");
}

#[test]
fn a_finished_match_takes_only_new() {
    let sunk_ship = |(row, length): (usize, usize)| {
        let cells: Vec<_> = (0..length).map(|column| Cell::new(row, column).unwrap().to_string()).collect();
        let hits = cells[1..].iter().map(|cell| format!("saw {cell} hit"));
        hits.chain([format!("saw {} sunk {}", cells[0], cells.join(" "))]).collect::<Vec<_>>()
    };
    let endings = [
        ("x99", vec!["saw rock1,rock1,rock1 rock1,rock1,rock1".to_owned()]),
        ("tic-tac-toe", ["A1", "A2", "B1", "B2", "C1"].map(|cell| format!("saw {cell}")).into()),
        ("battleship --variant five-touching", [5, 4, 3, 3, 2].into_iter().enumerate().flat_map(sunk_ship).collect()),
        ("battleship", Cell::all().map(|cell| format!("saw {cell} miss")).collect()),
    ];
    for (game, mut lines) in endings {
        lines.extend(["move", "new", "move"].map(str::to_owned));
        let answers = answers(game, &lines);
        let refused: Vec<_> = (0..lines.len()).filter(|line| answers[*line].starts_with("error: ")).collect();
        assert_eq!(refused, [lines.len() - 3], "{game}: {answers:?}");
    }
}

#[test]
fn asking_again_gives_the_same_move_and_a_new_match_or_seed_another() {
    let lines = ["new", "move", "move\r", "new", "move"];
    let [first, again, other] = [1, 1, 2].map(|seed| answers(&format!("x99 --seed {seed}"), &lines));
    assert!(first[1] == first[2] && first[1] != first[4] && first == again && first != other);
}

#[test]
fn case_never_matters() {
    let scripts = [
        ("rpsls --variant three --level casual", "new;move;saw rock paper;move"),
        ("x99 --seed 5", "move;saw rock1,rock1,rock1 paper9,rock9,rock9;new;move"),
        ("tic-tac-toe", "saw b2;move"),
        ("battleship --variant five-touching", "fleet;saw a1 miss;saw b7 hit;move;saw b8 sunk b7 b8;move"),
    ];
    for (arguments, script) in scripts {
        let play = |arguments: &str, script: &str| answers(arguments, &script.split(';').collect::<Vec<_>>());
        let expected = play(arguments, script);
        assert!(!expected.concat().contains("error"), "{expected:?}");
        assert_eq!(play(arguments, &script.to_uppercase()), expected);
        assert_eq!(play(&arguments.to_uppercase(), script), expected);
    }
    assert!(arena("Bench --Game X99 -N 2", b"").status.success());
    assert!(arena("-V", b"").stdout.starts_with(b"arena "));
}

#[test]
fn a_byte_order_mark_is_skipped_wherever_a_file_began() {
    let marked = answers("rpsls", &["\u{feff}saw rock paper\r", "\u{feff}move\r"]);
    assert_eq!(marked, answers("rpsls", &["saw rock paper", "move"]));
}

/// At eight bytes a game, the results alone would be over the limit.
#[cfg(target_os = "linux")]
#[test]
fn the_bench_keeps_nothing_for_each_game() {
    let limited = r#"ulimit -d 2048 && exec "$0" bench --game x99 -n 300000"#;
    let output = Command::new("sh").args(["-c", limited, env!("CARGO_BIN_EXE_arena")]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn an_unknown_name_is_a_usage_error() {
    let cases = [
        ("bot chess", "tic-tac-toe"),
        ("bot rpsls --variant ten-apart", "five, three"),
        ("bot x99 --variant three", "no variants"),
        ("bot x99 --level grand", "casual"),
        ("bench --games 0", "1.."),
    ];
    for (arguments, help) in cases {
        let output = arena(arguments, b"");
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(help), "{arguments}");
    }
}

#[test]
fn expert_beats_casual() {
    for arguments in [
        "--variant five -n 300",
        "--variant three -n 300",
        "--variant classic -n 300",
        "--variant vanishing -n 100",
        "--variant five-touching -n 80",
        "--variant five-apart-salvo -n 80",
        "--variant build -n 1000",
    ] {
        let report = bench(arguments);
        let duels = report["duels"].as_array().unwrap().iter();
        let edges: Vec<_> = duels.filter(|duel| duel["rival"] == "casual").map(|duel| &duel["edge"]).collect();
        let is_clear = |edge: &&Value| edge["mean"].as_f64().unwrap() > 2.0 * edge["standard_error"].as_f64().unwrap();
        assert!(!edges.is_empty() && edges.iter().all(is_clear), "{arguments}: {edges:?}");
    }
}

/// The bench plays every move through the rules, and fails on an illegal one.
#[test]
fn every_level_plays_legally_in_every_game_and_variant() {
    let report = bench("--games 1 --seed 3");
    let sizes = ["duels", "shooting", "hiding", "volleys"].map(|part| report[part].as_array().unwrap().len());
    assert_eq!(sizes, [48, 16, 4, 16]);
    for duel in report["duels"].as_array().unwrap() {
        assert_eq!(["wins", "draws", "losses"].iter().map(|kind| duel[kind].as_u64().unwrap()).sum::<u64>(), 1);
    }
}

#[test]
fn the_table_shows_the_figures_of_the_json() {
    let table = String::from_utf8(arena("bench --game x99 -n 500", b"").stdout).unwrap();
    let duel = &bench("--game x99 -n 500")["duels"][0];
    let row = format!("x99 expert v casual {} {} {}", duel["wins"], duel["draws"], duel["losses"]);
    assert!(table.split_whitespace().collect::<Vec<_>>().join(" ").contains(&row), "{table}");
    assert!(!table.contains("Battleship"));
}

fn series(arguments: &[&str]) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_arena")).args(["match", "--json"]).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_program_and_a_level_play_every_game_and_leave_a_replay() {
    for game in ["rpsls", "x99", "tic-tac-toe", "battleship"] {
        let program = format!("'{}' bot {game} --level random", env!("CARGO_BIN_EXE_arena"));
        let report = series(&[game, "Expert", &program, "-n", "6", "--site", "https://example.org/Duels/"]);
        let [wins, draws, losses] = ["wins", "draws", "losses"].map(|count| report[count].as_f64().unwrap());
        assert_eq!((wins + draws + losses, &report["forfeit"]), (6.0, &Value::Null), "{report}");
        assert!((report["edge"]["mean"].as_f64().unwrap() - (wins - losses) / 6.0).abs() < 1e-9);
        assert!(matches!(game, "rpsls" | "x99") || (wins > 3.0 && losses == 0.0), "{report}");
        let record = report["replay"].as_str().unwrap().strip_prefix("https://example.org/Duels/#/replay/").unwrap();
        assert_eq!(pocket_duels::matches::game_of(record).unwrap().slug(), game);
    }
}

#[test]
fn a_program_plays_each_further_form_and_leaves_a_replay() {
    for (game, variant, slug) in [
        ("rpsls", "one-throw", "one-throw"),
        ("tic-tac-toe", "vanishing", "vanishing"),
        ("tic-tac-toe", "ultimate", "ultimate"),
        ("battleship", "ten-apart-salvo", "salvo"),
        ("fight-club", "build", "build"),
    ] {
        let program = format!("'{}' bot {game} --variant {variant} --level random", env!("CARGO_BIN_EXE_arena"));
        let report = series(&[game, "--variant", variant, "casual", &program, "-n", "6"]);
        assert_eq!(report["forfeit"], Value::Null, "{report}");
        let (_, record) = report["replay"].as_str().unwrap().split_once("#/replay/").unwrap();
        let played: Match = record.parse().unwrap();
        assert!(played.kind().slug() == slug && matches!(played.status(), Status::Finished(_)), "{report}");
    }
}

#[test]
fn one_match_has_no_standard_error() {
    let report = series(&["tic-tac-toe", "expert", "expert", "-n", "1"]);
    assert_eq!((&report["draws"], &report["edge"]["standard_error"]), (&1.into(), &Value::Null), "{report}");
    let printed = String::from_utf8(arena("match tic-tac-toe expert expert -n 1", b"").stdout).unwrap();
    assert!(printed.contains("expert") && !printed.contains('±') && !printed.contains("NaN"), "{printed}");
}

#[test]
fn the_example_bot_plays_by_the_rules() {
    let report = series(&["rpsls", "python3 examples/bot.py", "casual", "-n", "4"]);
    assert_eq!(report["forfeit"], Value::Null, "{report}");
}

#[test]
fn a_program_that_hangs_crashes_or_cheats_forfeits_and_is_not_left_running() {
    // A child that lived on would hold our standard error open, and `output` would wait the hour for it.
    for (game, script, cause) in [
        ("rpsls", "sleep 3600 & read line; echo ok; sleep 3600", "no answer in 200ms"),
        ("rpsls", "exit 3", "ended or crashed"),
        ("rpsls", "yes ok", "answered `move` with \"ok\""),
        ("x99", "echo ok; echo rock50,rock50,rock50; sleep 3600", "over 99"),
        ("tic-tac-toe", "echo ok; yes Z9", "Z9"),
        ("battleship", "echo ok; echo A1-B2; sleep 3600", "a1-b2 is not"),
        ("battleship", "cat /dev/zero", "is `ok`"),
    ] {
        let report = series(&[game, &format!("sh -c '{script}'"), "casual", "-n", "3", "--time-limit", "200"]);
        assert_eq!((&report["losses"], &report["forfeit"]["side"]), (&3.into(), &"first".into()), "{report}");
        assert!(report["forfeit"]["cause"].as_str().unwrap().contains(cause), "{report}");
    }
}

#[test]
fn only_with_the_flag_does_expert_remember_across_new() {
    let lines = ["saw rock30,rock30,rock39 rock33,paper33,scissors33", "new", "move"].repeat(8);
    let read = |arguments| {
        let plans = answers(arguments, &lines).into_iter().skip(2).step_by(3);
        plans.filter(|plan| plan.replace(|it: char| it.is_ascii_digit(), "") == "paper,scissors,rock").count()
    };
    assert!(read("x99 --remember") == 8 && read("x99") < 3);
}
