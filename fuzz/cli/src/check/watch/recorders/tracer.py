"""Runs a Python solution unchanged, and writes the trace of the N×N boards and the rows that its variables hold.

usage: tracer.py SOURCE

The trace is cut after DIFF2048_LOOKS looks at its variables. The program is then stopped, unless DIFF2048_GOES_ON is 1.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import os
import runpy
import sys
import threading
import zlib
from collections import defaultdict, deque
from types import FrameType
from typing import Any

# Most looks are only at the variables that have held a board at that line.
LOOKS_BETWEEN_SEARCHES = 32
MOST_CELLS = 2_000_000
# Programs keep a board in a larger array, with or without a border, and one for each depth in a list.
LARGEST_SIDE = 32
DEEPEST = 12
LARGEST_CELL = 2**40
SEQUENCES = (list, tuple, deque)
LOOPS = (ast.For, ast.While)
ROW = 9

side, looks_left, most_visits = (int(os.environ[f"DIFF2048_{name}"]) for name in ("SIDE", "LOOKS", "VISITS"))
source, output = sys.argv[1], os.path.abspath(os.environ["DIFF2048_TRACE"])
trace_lines: list[str] = []
numbers: dict[tuple[str, tuple[int, ...]], int] = {}
# From a value's text to the boards in it, each with its border, and to the row that it is.
known: dict[str, list[tuple[int, int]]] = {}
last_line = 0


class Spot:
    """A line of a function, or its return."""

    def __init__(self) -> None:
        self.visits = 0
        # A dictionary keeps its order, so one with no values serves as an ordered set.
        self.variables: dict[str, None] = {}
        self.last_look = ""


spots: dict[int, Spot] = defaultdict(Spot)


def lines_of_cell_loops() -> set[int]:
    """The lines in innermost loops that call nothing of the program's own. No whole move is made there."""
    with open(source, "rb") as file:
        nodes = list(ast.walk(ast.parse(file.read())))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    lines: set[int] = set()
    for loop in (node for node in nodes if isinstance(node, LOOPS)):
        inside = [node for statement in loop.body for node in ast.walk(statement)]
        calls = [node.func for node in inside if isinstance(node, ast.Call)]
        methods = {call.attr for call in calls if isinstance(call, ast.Attribute)}
        names = {getattr(call, "id", "") for call in calls if not isinstance(call, ast.Attribute)}
        is_plain = not methods & own and all(name not in own and name in vars(builtins) for name in names)
        if is_plain and not any(isinstance(node, (*LOOPS, ast.comprehension)) for node in inside):
            lines.update(range(loop.lineno + 1, (loop.end_lineno or 0) + 1))
    return lines


def grids(value: Any) -> list[Any]:
    """The lists of rows that a value may stand for."""
    if isinstance(value, dict):
        cells = range(side + 1)
        is_by_cell = all(isinstance(key, tuple) and len(key) == 2 for key in value)
        return [[[value.get((row, column), 0) for column in cells] for row in cells]] if is_by_cell else []
    value = list(value)
    if not value:
        return []
    if not any(isinstance(row, SEQUENCES) for row in value):
        width = round(len(value) ** 0.5)
        return [[value[at : at + width] for at in range(0, len(value), width)]] if width**2 == len(value) else []
    rows = [list(row) if isinstance(row, SEQUENCES) else [] for row in value]
    if any(row and isinstance(row[0], SEQUENCES) for row in rows):
        return [grid for inner in rows for grid in grids(inner)] if len(rows) <= DEEPEST else []
    return [rows] if len(rows) <= LARGEST_SIDE else []


def number_of(kind: str, cells: tuple[Any, ...]) -> int | None:
    if not cells or not set(map(type, cells)) <= {int, float}:
        return None
    if (kind, cells) not in numbers:
        if max(map(abs, cells)) >= LARGEST_CELL or any(cell % 1 for cell in cells):
            return None
        numbers[kind, cells] = len(numbers)
        trace_lines.append(" ".join([kind, *(str(int(cell)) for cell in cells)]))
    return numbers[kind, cells]


def board_of(rows: Any, border: int) -> int | None:
    cells = tuple([cell for row in rows[border : border + side] for cell in row[border : border + side]])
    return number_of("board", cells) if len(cells) == side * side else None


def boards_in(value: Any) -> list[tuple[int, int]]:
    if type(value) is not list:
        if type(value).__name__ == "ndarray" and value.ndim > 0:
            value = value.tolist()
        elif not isinstance(value, (*SEQUENCES, dict)):
            return []
    # Only a flat board is longer than a side. A queue of boards can be very long.
    if len(value) > LARGEST_SIDE:
        first = next(iter(value.values() if isinstance(value, dict) else value))
        if len(value) > LARGEST_SIDE**2 or not isinstance(first, int):
            return []
    text = repr(value)
    if text not in known:
        found = [(border, board_of(rows, border)) for rows in grids(value) for border in (0, 1)]
        if len(value) <= side + 2 and not isinstance(value, dict):
            found.append((ROW, number_of("row", tuple(value))))
        known[text] = [(border, number) for border, number in found if number is not None]
    return known[text]


def held_in(value: Any, name: str) -> str:
    if type(value).__module__ == "__main__" and "." not in name:
        return "".join([held_in(field, f"{name}.{key}") for key, field in getattr(value, "__dict__", {}).items()])
    return "".join([f" {zlib.crc32(name.encode()) * 10 + form} {number}" for form, number in boards_in(value)])


def look(frame: FrameType, line: int, result: object) -> None:
    global looks_left
    number = frame.f_code.co_firstlineno * 100_000 + line
    spot = spots[number]
    spot.visits += 1
    if spot.visits > most_visits or looks_left == 0:
        return
    looks_left -= 1
    if looks_left == 0 or len(known) * side * side > MOST_CELLS:
        cut()
        return
    held = []
    if spot.visits < LOOKS_BETWEEN_SEARCHES or spot.visits % LOOKS_BETWEEN_SEARCHES == 0:
        # A function's own variables come last, so that they count as the most recent.
        for name, value in {**frame.f_globals, **frame.f_locals, "return": result}.items():
            held.append("" if name.startswith("__") else held_in(value, name))
            if held[-1]:
                spot.variables[name] = None
    elif spot.variables:
        own = frame.f_locals
        for name in spot.variables:
            held.append(held_in(result if name == "return" else own.get(name, frame.f_globals.get(name)), name))
    if spot.last_look != "".join(held):
        spot.last_look = "".join(held)
        trace_lines.append(f"look {number} {last_line}{spot.last_look}")


def trace(frame: FrameType, event: str, result: object) -> Any:
    global last_line
    if event == "line":
        if frame.f_lineno not in skipped:
            look(frame, frame.f_lineno, None)
        last_line = frame.f_lineno
    elif event == "return":
        look(frame, 0, result)
    return trace


def on_call(frame: FrameType, _event: str, _result: object) -> Any:
    if frame.f_code.co_filename != source:
        return None
    # A comprehension's own line would hide that of the function that it calls.
    frame.f_trace_lines = not frame.f_code.co_name.endswith(("comp>", "expr>"))
    return trace


def write(end: str) -> None:
    visits = [f"visits {number} {spot.visits}" for number, spot in spots.items()]
    with open(output, "w") as file:
        file.write("\n".join([*trace_lines, *visits, end, ""]))


def cut() -> None:
    """Writes the trace now, since the rest of the run may take too long."""
    global looks_left
    looks_left = 0
    write("cut")
    if os.environ["DIFF2048_GOES_ON"] != "1":
        os._exit(0)
    atexit.unregister(write)
    sys.settrace(None)


skipped = lines_of_cell_loops()
sys.argv, sys.path[0] = [source], os.path.dirname(source)
atexit.register(write, "whole")
threading.settrace(on_call)
sys.settrace(on_call)
runpy.run_path(source, run_name="__main__")
