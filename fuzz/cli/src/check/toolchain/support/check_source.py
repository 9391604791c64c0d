"""Fails on a syntax error, and lists the imports that come from outside the standard library."""

import ast
import importlib.util
import sys
from typing import Iterator


def imports(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module
    # A program that catches a failed import has a way to do without.
    elif not isinstance(node, ast.Try):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as file:
    source = file.read()
compile(source, sys.argv[1], "exec")
for package in sorted({name.split(".")[0] for name in imports(ast.parse(source))} - {"__main__"}):
    # This finds a package without running it.
    spec = importlib.util.find_spec(package)
    if spec and "-packages" in str([spec.origin, spec.submodule_search_locations]):
        print("outside package:", package)
