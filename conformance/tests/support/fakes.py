"""Solvers that live in the test's own process, so that tests are quick and mutmut sees what they reach."""

import io
from functools import cache

from nqueens_conformance.engine.opened import certify_solver
from nqueens_conformance.engine.options import parse_options
from nqueens_conformance.engine.saved_output import check_output
from nqueens_conformance.engine.setting import Part, Setting
from nqueens_conformance.solvers.replies import BuiltIn, Cost, Fault, Reply, Returned, Setup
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
    """`say` takes n, or the board, and gives what is printed, a pair of that and what is returned, or a Fault.

    With `restart`, it keeps its process, and that function is called at each fresh start.
    """

    def __init__(self, say, restart=None, cost=lambda n: Cost(0.001)):
        self.say, self.restart, self.cost = say, restart, cost
        self.setup = Setup(keeps_process=bool(restart))

    def call(self, case, limits, *, is_fresh=True, pause_after=None):
        if is_fresh and self.restart:
            self.restart()
        said = self.say(case.n if case.rows is None else case.rows)
        if isinstance(said, Fault):
            return Reply(case, _stream(""), fault=said)
        printed, returned = (said[0], Returned(said[1])) if isinstance(said, tuple) else (said, None)
        return Reply(case, _stream(printed), returned, self.cost(case.n))


def built_in(text, size=None):
    solver = Scripted(lambda n: text)
    solver.setup = Setup(built_in=BuiltIn(size, is_stated=bool(size)))
    return solver


def certified(say, climb=False, excused=(), **options):
    solver = say if isinstance(say, Scripted) else Scripted(say)
    setting = Setting(may_climb=climb, excused=frozenset(excused))
    return certify_solver(solver, Part(Command(("solver",)), parse_options(**options)), setting)


def checked(text, n=None, **options):
    return check_output(_stream(text), "output", n, parse_options(**options))


def outcome(report):
    """The verdict, and the kind and size of the first finding."""
    return (report.verdict, *next(((each.kind, each.n) for each in report.findings), ()))


def finding(report):
    first = report.findings[0]
    return first.kind, first.n, first.message, first.excerpt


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


SHOW = "def show(n):\n    for board in solve(n): print(*board)\n"
SEARCH = """
def place(n, placed=()):
    if len(placed) == n: return [placed]
    free = [c for c in range(n) if all(abs(c - q) not in (0, len(placed) - r) for r, q in enumerate(placed))]
    return [board for c in free for board in place(n, (*placed, c))]
"""
"""The source of a right solver that calls itself."""
