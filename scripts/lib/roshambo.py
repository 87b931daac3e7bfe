"""Plays Expert against the RoShamBo competition's bots, as OpenSpiel packages them, and prints its mean lead."""

import argparse
import ctypes
import statistics
import subprocess
from collections.abc import Callable
from typing import Any

import pyspiel

THROWS = 1000
GESTURES = ["rock", "paper", "scissors"]


class Arena:
    """One `arena bot`, spoken to a line at a time."""

    def __init__(self, path: str, seed: int) -> None:
        command = [path, "bot", "rpsls", "--variant", "three", "--seed", str(seed)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, line: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(line, file=self.process.stdin, flush=True)
        return self.process.stdout.readline().strip()

    def begin(self) -> Callable[[Any], int]:
        """Starts a match, and gives the function that throws in it."""
        self.ask("new")

        def throw(state: Any) -> int:
            if last_round := state.history()[-2:]:
                self.ask("saw " + " ".join(GESTURES[index] for index in last_round))
            return GESTURES.index(self.ask("move"))

        return throw


def lead(game: Any, throw: Callable[[Any], int], rival_name: str) -> float:
    """Wins less losses in one match."""
    rival = pyspiel.make_roshambo_bot(1, rival_name, THROWS)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_actions([throw(state), rival.step(state)])
    return float(state.returns()[0])


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/roshambo", description=__doc__)
    parser.add_argument("arena", help=argparse.SUPPRESS)
    parser.add_argument("-n", type=int, default=30, help="matches against each bot, two or more")
    parser.add_argument("--seed", type=int, default=73129)
    options = parser.parse_args()
    if options.n < 2:
        parser.error("-n must be two or more")
    # The bots take their luck from the C library.
    ctypes.CDLL(None).srandom(options.seed)
    game = pyspiel.create_repeated_game("matrix_rps", {"num_repetitions": THROWS})
    arena = Arena(options.arena, options.seed)
    players: dict[str, Callable[[], Callable[[Any], int]]] = {
        "Expert": arena.begin,
        "Greenberg": lambda: pyspiel.make_roshambo_bot(0, "greenberg", THROWS).step,
    }
    for player, begin in players.items():
        leads = {
            name: [lead(game, begin(), name) for _ in range(options.n)] for name in sorted(pyspiel.roshambo_bot_names())
        }
        means = {name: statistics.mean(results) for name, results in leads.items()}
        error = (sum(statistics.variance(results) for results in leads.values()) / options.n) ** 0.5 / len(leads)
        worst = min(means, key=means.__getitem__)
        overall = statistics.mean(means.values())
        print(f"{player}: {overall:+.1f} ± {error:.1f} over {len(means)} bots; {means[worst]:+.0f} against {worst}")


if __name__ == "__main__":
    main()
