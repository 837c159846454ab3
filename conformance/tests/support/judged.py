"""Boards to judge, and short ways to read the report, for the tests of the checks."""

from fakes import solutions

from nqueens_conformance.verdict.report import Drawing

SIX = solutions(6)
EIGHT = solutions(8)


def findings(report):
    return [(each.clause, each.kind, each.n, each.message) for each in report.findings]


def statuses(report, status):
    return {result.clause for result in report.clauses if result.status == status}


def drawn(board, caption, marked=(), blocked=()):
    return Drawing(len(board), caption, tuple(enumerate(board)), marked, blocked)


def images(board):
    n, turned = len(board), []
    for _ in range(4):
        board = tuple(n - 1 - board.index(column) for column in range(n))
        turned += [board, board[::-1]]
    return turned


def staircase(n):
    return (*range(1, n, 2), *range(0, n, 2))


def by_column(board):
    return tuple(board.index(column) for column in range(len(board)))
