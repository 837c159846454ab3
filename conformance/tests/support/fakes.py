"""Solvers that live in the test's own process, so that tests are quick and mutmut sees what they reach."""

import io
from functools import cache

from nqueens_conformance.engine.certification import Setting, certify_solver
from nqueens_conformance.engine.options import parse_options
from nqueens_conformance.engine.saved_output import check_output
from nqueens_conformance.solvers.replies import Reply, Returned
from nqueens_conformance.solvers.target import Command


@cache
def _solutions(n):
    partial = [()]
    for row in range(n):
        partial = [
            (*board, column)
            for board in partial
            for column in range(n)
            if all(other != column and abs(other - column) != row - above for above, other in enumerate(board))
        ]
    return partial


def solutions(n):
    """Worked out here, so that no expected value comes from the code under test."""
    return list(_solutions(n))


for _n in range(11):
    _solutions(_n)  # At import, so that each mutant's fork inherits them.


def _stream(text):
    return io.BytesIO(text if isinstance(text, bytes) else text.encode())


class Scripted:
    """`say` takes n, or the board, and gives what is printed, or a pair of what is printed and what is returned."""

    def __init__(self, say):
        self.say = say

    def run(self, steps, limits):
        return [self._run(step.case) for step in steps]

    def _run(self, case):
        said = self.say(case.n if case.rows is None else case.rows)
        printed, returned = said if isinstance(said, tuple) else (said, None)
        return Reply(case, _stream(printed), Returned(returned) if isinstance(said, tuple) else None, 0.001)


def certified(say, climb=False, **options):
    return certify_solver(Scripted(say), Command(("solver",)), parse_options(**options), Setting(is_steady=not climb))


def checked(text, n=None, **options):
    return check_output(_stream(text), "output", n, parse_options(**options))


def outcome(report):
    """The verdict, and the kind and size of the first finding."""
    return (report.verdict, *next(((each.kind, each.n) for each in report.findings), ()))


def plain(boards, base=1):
    return "".join(" ".join(str(column + base) for column in board) + "\n" for board in boards)


def assert_read_rightly(write):
    """From one size with n given, from saved output with a bad board, and at n = 1."""
    report = certified(lambda n: write(n, solutions(n)), sizes="1,5")
    assert (report.verdict, report.task, report.findings) == ("conforms", "all", ())
    boards = solutions(5)
    boards[6] = (boards[6][1], boards[6][0], *boards[6][2:])
    report = checked(write(5, boards))
    assert outcome(report) == ("fails", "invalid-board", 5)
    assert report.findings[0].message.startswith("board 7: ")
