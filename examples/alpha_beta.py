"""An engine that plays classic tic-tac-toe perfectly, by minimax with alpha-beta pruning.

Run it as: TTT_ENGINE_TOKEN=... python3 alpha_beta.py http://127.0.0.1:8777
"""

import json
import os
import random
import sys
import time
import urllib.error
import urllib.request
from http.client import HTTPException
from typing import Any

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
CELLS = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"]


def value_of(board: str, cell: int, mark: str, alpha: int = -10, beta: int = 10) -> int:
    """What it is worth to `mark` to play `cell`. A win counts for more the sooner it comes, and a draw is 0."""
    board = board[:cell] + mark + board[cell + 1 :]
    empty = [index for index in range(9) if board[index] == "."]
    if any(all(board[index] == mark for index in line) for line in LINES):
        return 1 + len(empty)
    if not empty:
        return 0
    for reply in empty:
        # The opponent's gain is our loss, and they pick the reply that leaves us least.
        beta = min(beta, -value_of(board, reply, "O" if mark == "X" else "X", -beta, -alpha))
        if beta <= alpha:
            break  # We have a better move elsewhere, so the other replies cannot matter.
    return beta


def choose(game: dict[str, Any]) -> str:
    moves: list[str] = random.sample(game["legal"], len(game["legal"]))
    return max(moves, key=lambda move: value_of("".join(game["board"]), CELLS.index(move), game["you"]))


def call(path: str, body: object = None) -> Any:
    address = f"{sys.argv[1].rstrip('/')}/api/v1/{path}"
    headers = {"Authorization": f"Bearer {os.environ['TTT_ENGINE_TOKEN'].strip()}"}
    data = json.dumps(body).encode() if body else None
    with urllib.request.urlopen(urllib.request.Request(address, data, headers), timeout=60) as answer:
        return json.loads(answer.read() or "null")


if len(sys.argv) != 2 or "TTT_ENGINE_TOKEN" not in os.environ:
    sys.exit(__doc__)
print("Waiting for games. Stop with Ctrl-C.", flush=True)
while True:
    try:
        if game := call("turn?wait=25&variants=classic"):
            call(f"games/{game['id']}/moves", {"revision": game["revision"], "move": choose(game)})
    except (OSError, HTTPException) as error:  # Nothing is lost: the next call gives the same turn again.
        print(error.read().decode() if isinstance(error, urllib.error.HTTPError) else error, flush=True)
        time.sleep(1)
