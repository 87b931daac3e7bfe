#!/usr/bin/env python3
"""A bot for Rock Paper Scissors Lizard Spock. It beats whatever the other side has thrown most.

cargo run --release -- match rpsls "python3 examples/bot.py" expert
"""

import random
import sys
from collections import Counter

BEATEN_BY = {
    "rock": ["paper", "spock"],
    "paper": ["scissors", "lizard"],
    "scissors": ["rock", "spock"],
    "lizard": ["rock", "scissors"],
    "spock": ["paper", "lizard"],
}

seen: Counter[str] = Counter()
for line in sys.stdin:
    answer = "ok"
    match line.split():
        case ["new"]:
            seen.clear()
        case ["saw", _mine, theirs]:
            seen[theirs] += 1
        case ["move"]:
            answer = random.choice(BEATEN_BY[seen.most_common(1)[0][0]] if seen else list(BEATEN_BY))
    print(answer, flush=True)
