"""An engine that plays any legal move.

Run it as: TTT_ENGINE_TOKEN=... python3 engine.py http://127.0.0.1:8777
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


def choose(game: dict[str, Any]) -> str:
    """Make this yours. The game has its "board", the "legal" moves, "you" and "milliseconds_left"."""
    return str(random.choice(game["legal"]))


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
        if game := call("turn?wait=25"):
            call(f"games/{game['id']}/moves", {"revision": game["revision"], "move": choose(game)})
    except (OSError, HTTPException) as error:  # Nothing is lost: the next call gives the same turn again.
        print(error.read().decode() if isinstance(error, urllib.error.HTTPError) else error, flush=True)
        time.sleep(1)
