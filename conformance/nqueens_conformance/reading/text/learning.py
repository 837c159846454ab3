"""Learn how a solver writes its boards, from a few kilobytes of its output."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from nqueens_conformance.reading.text.decoding import decode, text_without_boards
from nqueens_conformance.reading.text.learn_grid import learn_grid
from nqueens_conformance.reading.text.learn_items import learn_items
from nqueens_conformance.reading.text.template import Form, Pin, Template, describe
from nqueens_conformance.reading.text.voting import SAMPLE_BYTES, Fit, Sample


@dataclass(frozen=True)
class Notation:
    n: int
    """The size that it was learnt at."""
    main: Template
    echo: Template | None = None
    """A second notation, in which the solver shows the same boards again."""
    echoes_all: bool = True
    """False if the second notation only shows a few boards as examples."""


def learn(samples: Iterable[Sample], pin: Pin) -> Notation | None:
    """The notation of the first sample that shows boards."""
    if pin.form is Form.TOTAL:
        return None
    longest = 0
    for sample in samples:
        # If a larger size said as much and showed no boards, a poor likeness here is chance, as in a counter's table.
        first = _best_fit(sample, pin)
        if first and (all(first.rank[:2]) or len(sample.text) > 2 * longest):
            return _with_echo(first, sample, pin)
        longest = max(longest, len(sample.text))
    return None


def notation_name(notation: Notation) -> str:
    return " with ".join(describe(template) for template in (notation.main, notation.echo) if template)


def _best_fit(sample: Sample, pin: Pin) -> Fit | None:
    """A grid comes first, as rows of 0 and 1 would pass for poor vectors, unless it has no queens or another size."""
    grid = learn_grid(sample, pin)
    if grid and all(grid.rank[:2]):
        return grid
    items = learn_items(sample, pin)
    return items if items and (items.rank[0] or not grid) else grid


def _with_echo(first: Fit, sample: Sample, pin: Pin) -> Notation:
    n = sample.n or first.n
    if len(sample.text) > 4 * SAMPLE_BYTES:
        return Notation(n, first.template)
    rest = b"".join(map(text_without_boards, decode(first.template, n, iter([sample.text]))))
    second = _best_fit(replace(sample, text=rest, n=n), Pin(orientation=pin.orientation))
    if not second or not all(second.rank[:2]) or second.template.form is first.template.form:
        return Notation(n, first.template)
    fewer, more = sorted((first, second), key=lambda fit: fit.boards)
    return Notation(n, more.template, fewer.template, echoes_all=fewer.boards > 3 or more.boards < 3 * fewer.boards)
