"""An engine for the tests of `diff2048 engine`. It is right, but for the quirks that its arguments name."""
import json
import os
import random
import sys
import time

quirks = set(sys.argv[1:])
merged_cells = set()
was_over = False


def lines(side, move):
    depths = range(side) if move in ("up", "left") else range(side - 1, -1, -1)
    return [[(d, n) if move in ("up", "down") else (n, d) for d in depths] for n in range(side)]


def slide(board, move, merged):
    after, score = [[0] * len(board) for _ in board], 0
    for cells in lines(len(board), move):
        height = 0
        for tile in [board[r][c] for r, c in cells if board[r][c]]:
            r, c = cells[height - 1]
            stuck = "ceiling" in quirks and tile == 32768
            if height and after[r][c] == tile and ((r, c) not in merged or "merges-twice" in quirks) and not stuck:
                after[r][c] *= 2
                score += 2 * tile
                merged.add((r, c))
            else:
                r, c = cells[height]
                after[r][c] = tile
                height += 1
    return after, score


def spawn(board):
    gaps = [(r, c) for r, row in enumerate(board) for c, tile in enumerate(row) if not tile]
    if "misses-last-gap" in quirks and len(gaps) > 1:
        gaps.pop()
    if "rarely-overwrites" in quirks and random.random() < 0.05:
        gaps = [(r, c) for r in range(len(board)) for c in range(len(board))]
    for r, c in random.sample(gaps, min(1, len(gaps))):
        board[r][c] = 4 if random.random() < (0.5 if "half-fours" in quirks else 0.1) else 2


def reply(before, move):
    global was_over
    if "upside-down" in quirks:
        move = {"up": "down", "down": "up"}.get(move, move)
    if "own-board" in quirks:
        before = [[8] * len(before) for _ in before]
    board, score = slide(before, move, merged_cells if "stale-flags" in quirks else set())
    if "freezes" in quirks and max(map(max, before)) >= 2048:
        board, score = before, 0
    moved = board != before
    skips = random.random() > (0.02 if "seldom" in quirks else 0.9 if "mostly" in quirks else 1)
    if "loses-a-16" in quirks and move == "down":
        board = [[0 if tile == 16 else tile for tile in row] for row in board]
    if "spawns" in quirks and not skips and (moved or "always-spawns" in quirks):
        spawn(board)
    legal = [way for way in ("right", "left", "down", "up") if slide(board, way, set())[0] != board]
    was_over = not legal and (moved or "lazy-over" not in quirks)
    top = max(map(max, board))
    fields = {"board": board, "score": score, "moved": moved, "legal": legal, "over": was_over}
    wrong = {
        "board-only": dict.fromkeys(("score", "moved", "legal", "over")),
        "floats": {"board": [[float(tile) for tile in row] for row in board], "score": float(score)},
        "empty-is-not-over": {"over": was_over and top > 0},
        "stops-at-2048": {"over": was_over or top >= 2048},
        "wins": {"won": top >= 2048},
        "wins-early": {"won": top >= 1024},
        "never-wins": {"won": False},
        "sum-score": {"score": sum(map(sum, board))},
        "half-score": {"score": score // 2},
        "only-merges-move": {"moved": score > 0},
        "forgets-up": {"legal": [way for way in legal if way != "up"]},
        "full-is-over": {"over": all(map(all, board))},
        "never-over": {"over": False},
        "misnames-over": {"over": None, "game_over": was_over},
        "ragged": {"board": board[:-1] + [board[-1][1:]] if top == 64 else board},
    }
    for quirk in quirks & wrong.keys():
        fields.update(wrong[quirk])
    return fields


for number, line in enumerate(sys.stdin):
    request = json.loads(line)
    tiles = [tile for row in request["board"] for tile in row if tile]
    assert tiles, "an empty board"
    if "crashes-on-a-lone-tile" in quirks and tiles == [2] and request["move"] == "up":
        sys.exit("\x1b[31m<b>lonely</b>")
    if "hangs-on-8s" in quirks and tiles.count(8) >= 2:
        time.sleep(1000)
    if "tires" in quirks and number == 1500:
        os.abort()
    if "chatty" in quirks:
        print("moving", request["move"], "\n")
    print(json.dumps(reply(request["board"], request["move"])), flush="buffers" not in quirks)
    if "one-shot" in quirks:
        break
