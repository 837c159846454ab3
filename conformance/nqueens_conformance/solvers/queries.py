"""Ask a program that answers one size after another for a second size in the same run."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import takewhile

from nqueens_conformance.problem import SMALLEST_TELLING, UNSOLVABLE_SIZES, Case
from nqueens_conformance.solvers.command import SIZE
from nqueens_conformance.solvers.replies import SECOND_SIZE, Ending, Limits, Reply, Solver

TRIAL_SECONDS = 1.0
_NUMBER = re.compile(rb" *\d\S*")

Lines = list[bytes]


class QuerySolver:
    """A call that is not fresh is a new run, with the size of the previous call before its own.

    `reading` gives the program with these sizes on its standard input. Unless the source `is_sure` to take the
    second for a size, a trial has to show that. One that `counts_cases` owes a second answer, so silence is one.
    """

    def __init__(self, reading: Callable[[Sequence[str]], Solver], is_sure: bool, counts_cases: bool) -> None:
        self._reading, self._alone = reading, reading([SIZE])
        self._is_sure, self._counts_cases = is_sure, counts_cases
        self._previous: Case | None = None
        self._has_answered_twice = False
        self._runs: dict[Case, _Run | None] = {}
        gaps = tuple(gap for gap in self._alone.setup.not_tested if gap != SECOND_SIZE)
        self.setup = replace(self._alone.setup, keeps_process=True, calls_in_pairs=True, not_tested=gaps)

    def call(self, case: Case, limits: Limits, *, is_fresh: bool = True, pause_after: int | None = None) -> Reply:
        previous, self._previous = self._previous, case
        if previous and not is_fresh:
            self._is_sure = self._is_sure or self._passes_trial(replace(limits, seconds=TRIAL_SECONDS))
            if self._is_sure and (reply := self._after(previous, case, limits)):
                self._has_answered_twice = True
                return reply
            if not self._has_answered_twice:  # Its loop may only ask again for a size that it refuses.
                self.setup = self._alone.setup
        return self._alone.call(case, limits)

    def _passes_trial(self, limits: Limits) -> bool:
        """Whether it answers as it does alone after a size with no solutions, which leaves no count to be reset."""
        first, second = Case(UNSOLVABLE_SIZES[0]), Case(SMALLEST_TELLING)
        if self._alone.call(first, limits).fault or not (later := self._after(first, second, limits)):
            return False
        return not later.fault and _printed(later) == _printed(self._alone.call(second, limits))

    def _after(self, previous: Case, case: Case, limits: Limits) -> Reply | None:
        """The reply has the first answer cut out. None if there is no second, or none that can be told from it."""
        for_two = replace(limits, seconds=2 * limits.seconds, output_bytes=2 * limits.output_bytes)
        reply = self._reading([str(previous.n), SIZE]).call(case, for_two)
        if reply.fault and reply.fault.ending is not Ending.WANTS_INPUT and (reply.fault.status or -1) < 0:
            return reply  # It was stopped, so what it had printed may be lost.
        run = self._parts(previous, limits)
        second = run and run.second_answer(_printed(reply).split(b"\n"))
        if not (run and (second or (second == [] and self._counts_cases))):
            return None
        # Its last lines may sum up both answers, so those of a run with this size alone take their place.
        ending = (self._parts(case, limits) or run).ending
        return replace(reply, printed=BytesIO(b"\n".join([*run.banner, *second, *ending])))

    def _parts(self, case: Case, limits: Limits) -> "_Run | None":
        """What it prints with no size at all is no part of an answer."""
        if case not in self._runs:
            idle = self._reading([]).call(case, replace(limits, seconds=TRIAL_SECONDS))
            self._runs[case] = _parted(*(_printed(x).split(b"\n") for x in (self._alone.call(case, limits), idle)))
        return self._runs[case]


@dataclass(frozen=True)
class _Run:
    """The lines of a run with one size. Those of the ending include the one after the last line end."""

    banner: Lines
    answer: Lines
    ending: Lines

    def second_answer(self, lines: Lines) -> Lines | None:
        """Cut it from a run with this size and then another. None if that run does not begin and end as this one."""
        start, end = len(self.banner) + len(self.answer), len(lines) - len(self.ending)
        fits = start <= end and _look_alike(lines[:start] + lines[end:], self.banner + self.answer + self.ending)
        return lines[start:end] if fits else None


def _parted(lines: Lines, idle: Lines) -> _Run | None:
    banner = [line for line, _ in takewhile(lambda pair: pair[0] == pair[1], zip(idle[:-1], lines, strict=False))]
    start, end = len(banner), len(lines) - len(idle) + len(banner)
    return (
        _Run(banner, lines[start:end], lines[end:]) if start <= end and _look_alike(lines[end:], idle[start:]) else None
    )


def _look_alike(lines: Lines, others: Lines) -> bool:
    """Whether they differ only in their numbers, as times and sums do from run to run."""
    return _NUMBER.sub(b"#", b"\n".join(lines)) == _NUMBER.sub(b"#", b"\n".join(others))


def _printed(reply: Reply) -> bytes:
    reply.printed.seek(0)
    return reply.printed.read()
