"""A check ties one pure function to the clause that it tests."""

from collections.abc import Callable
from dataclasses import dataclass

from nqueens_conformance.checks.expected import Demands, Expected
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding


def always(_: object) -> bool:
    return True


def lists_boards(answer: Answer) -> bool:
    return answer.listing is not None


def has_no_bad_board(answer: Answer) -> bool:
    """A bad board is a finding of its own. The solution that it stands in for is not reported as missing too."""
    return not (answer.listing and answer.listing.examples)


def lists_good_boards(answer: Answer) -> bool:
    return lists_boards(answer) and has_no_bad_board(answer)


@dataclass(frozen=True)
class Check:
    clause: Clause
    run: Callable[[Case, Answer, Expected], Finding | None]
    can_test: Callable[[Answer], bool] = lists_boards
    """Whether anything in this answer falls under the clause."""
    applies: Callable[[Demands], bool] = always
    """Whether the user's options call for the clause."""
    needs_whole_list: bool = True
    """Its evidence is unsafe if the reader may have missed or broken up a board."""
