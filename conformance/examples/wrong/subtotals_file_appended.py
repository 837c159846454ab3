"""Subtotals are appended to a temporary file that nothing clears, so a second run adds to the first."""

import sys
import tempfile
from pathlib import Path


def is_safe(placed, column):
    row = len(placed)
    return all(column != other and abs(column - other) != row - above for above, other in enumerate(placed))


def count(n, placed=()):
    if len(placed) == n:
        return 1
    return sum(count(n, (*placed, column)) for column in range(n) if is_safe(placed, column))


n = int(sys.argv[1])
subtotals = Path(tempfile.gettempdir(), f"queens-{n}.txt")
with subtotals.open("a") as file:
    for first in range(n):
        print(count(n, (first,)), file=file)
print(sum(map(int, subtotals.read_text().split())))
