# diff2048 engine -- python3 adapter.py
import json
import sys


def play(board: list[list[int]], move: str) -> dict[str, object]:
    """`board` is rows of tiles, 0 for empty. `move` is "up", "down", "left" or "right".
    Return {"board": rows}, and any of "score" (this move's) and "moved"; and for the
    board that you return, "legal" (a list of moves), "over" and "won"."""
    raise NotImplementedError("call your engine here")


for line in sys.stdin:
    request = json.loads(line)
    reply = play(request["board"], request["move"])
    print(json.dumps(reply, default=lambda array: array.tolist()), flush=True)
