"""Write a list of sizes briefly."""

from collections.abc import Iterable
from itertools import groupby


def spans(sizes: Iterable[int]) -> str:
    """Rising sizes as `--sizes` takes them: 1..8,10."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(sizes), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}..{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
