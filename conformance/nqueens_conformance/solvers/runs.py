"""Cut the output of a program that answers several sizes in one run into its answers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

_NUMBER = re.compile(rb"\d\S*")

Pieces = list[bytes]


def pieces_of(printed: bytes) -> Pieces:
    """Split it after each line and each word, and wherever a prompt with no line end may run into the next."""
    return re.split(rb"(?<=\n)|(?<=\S )|(?<=[:?>])(?=\S)|(?<=[^\w\s])(?=[A-Za-z]|\Z)|(?<=[a-z])(?=[A-Z]|\Z)", printed)


@dataclass(frozen=True)
class Run:
    """What a program prints for one size."""

    banner: Pieces
    answer: Pieces
    ending: Pieces

    def two_answers(self, pieces: Pieces) -> tuple[Pieces, Pieces] | None:
        """Those of a run with this size and then another. None if that run does not begin and end as this one."""
        start, end = len(self.banner) + len(self.answer), len(pieces) - len(self.ending)
        fits = start <= end and _look_alike(pieces[:start] + pieces[end:], self.banner + self.answer + self.ending)
        return (pieces[len(self.banner) : start], pieces[start:end]) if fits else None

    def with_answer(self, answer: Pieces) -> bytes:
        return b"".join([*self.banner, *answer, *self.ending])


def run_of(pieces: Pieces, idle: Pieces) -> Run | None:
    """`idle` is what the program prints with no size at all, which is no part of an answer."""
    start = len(list(takewhile(bool, map(bytes.__eq__, idle[:-1], pieces))))
    end = len(pieces) - len(idle) + start
    fits = start <= end and _look_alike(pieces[end:], idle[start:])
    return Run(pieces[:start], pieces[start:end], pieces[end:]) if fits else None


def farewell_of(once: Pieces, twice: Pieces) -> Pieces:
    """What a program prints last for one size, and puts off when it is given that size twice."""
    shared = list(takewhile(bool, map(_look_alike, zip(once[:-1]), zip(twice))))
    return once[len(shared) :]


def _look_alike(pieces: Sequence[bytes], others: Sequence[bytes]) -> bool:
    """Whether they differ only in blanks and numbers, as times and sums do from run to run."""
    one, other = (_NUMBER.sub(b"#", b"".join(each)).replace(b" ", b"") for each in (pieces, others))
    return one == other
