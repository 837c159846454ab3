"""The ways to observe a port."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from .arrays import Array
from .events import Check, Event, Put, Solution, Step


class Listing(Protocol):
    """One run of a port. It holds what the original keeps in global variables, so no two runs share any."""

    @property
    def arrays(self) -> tuple[Array, ...]: ...

    def main(self) -> Iterator[Event]: ...


@dataclass(frozen=True)
class Program:
    """One of the articles' programs.

    Each method starts a fresh run on an n × n board. With `as_published`, the listing keeps its own constants
    and errata: away from n = 8 it may answer wrongly, or raise `Panic` after yielding all that came before.
    """

    name: str
    listing: Callable[[int, bool], Listing]

    def solutions(self, n: int, *, as_published: bool = False) -> Iterator[tuple[int, ...]]:
        """Each board in the order found, as one 0-based column per row."""
        events = self._start(n, as_published).main()
        return (event.positions for event in events if isinstance(event, Solution))

    def count(self, n: int, *, as_published: bool = False) -> int:
        """How many boards the program counts."""
        return sum(1 for _ in self.solutions(n, as_published=as_published))

    def validation_calls(self, n: int, *, as_published: bool = False) -> int:
        """How often the program tests a square."""
        return sum(isinstance(event, Check) for event in self._start(n, as_published).main())

    def steps(self, n: int, *, as_published: bool = False) -> Iterator[Step]:
        """Each test and each marking of a square, with the arrays after it."""
        run = self._start(n, as_published)
        return (Step(call, {array.name: tuple(array.values()) for array in run.arrays}) for call in _calls(run))

    def trace(self, n: int, *, as_published: bool = False) -> Iterator[str]:
        """The steps as lines of text, in the specification's trace format."""
        run = self._start(n, as_published)
        return (_trace_line(call, run.arrays) for call in _calls(run))

    def output(self, n: int, *, as_published: bool = False) -> Iterator[str]:
        """What the program prints, a line at a time."""
        return (event for event in self._start(n, as_published).main() if isinstance(event, str))

    def _start(self, n: int, as_published: bool) -> Listing:
        if n < 0:
            raise ValueError(f"n must be 0 or more, not {n}")
        return self.listing(n, as_published)


def _calls(run: Listing) -> Iterator[Check | Put]:
    return (event for event in run.main() if isinstance(event, (Check, Put)))


def _trace_line(call: Check | Put, arrays: tuple[Array, ...]) -> str:
    if isinstance(call, Check):
        # Java's isValid returns a boolean, which Java spells in lower case.
        return f"check {call.queen} {call.position} {str(call.result).lower()}\n"
    state = " ".join(map(_without_trailing_zeros, arrays))
    return f"put {call.queen} {call.position} {call.flag} {state}\n"


def _without_trailing_zeros(array: Array) -> str:
    values = list(array.values())
    while values and values[-1] == 0:
        values.pop()
    return f"{array.name}={','.join(map(str, values))}"
