"""Work out the derived goldens from the oracle."""

import json
from collections.abc import Sequence
from pathlib import Path

from nqueens_conformance.truth import goldens, oracle
from nqueens_reference import PROGRAMS

DERIVED_SIZES = range(17)


def update() -> list[Path]:
    """Rewrite the derived goldens. Only the oracle takes part, so a broken port cannot bless itself."""
    nodes = {n: oracle.nodes_per_depth(n) for n in DERIVED_SIZES}
    calls = {name: {n: calls_due(name, nodes[n]) for n in nodes} for name in PROGRAMS}
    path = goldens.FOLDER / goldens.VALIDATION_CALLS
    path.write_bytes(f"{json.dumps(calls, indent=2)}\n".encode())
    return [path]


def calls_due(name: str, nodes: Sequence[int]) -> int:
    """How many squares a program tests, given the number of nodes at each depth of the search."""
    n = len(nodes) - 1
    skips_first_square = name == "go-iterative-1" and n > 0
    return n * sum(nodes[:n]) - skips_first_square
