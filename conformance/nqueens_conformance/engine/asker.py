"""Join a caller to a judge: ask a case, get a Result."""

from collections.abc import Sequence
from dataclasses import dataclass

from nqueens_conformance.engine.caller import Caller
from nqueens_conformance.engine.judge import Judge
from nqueens_conformance.engine.limits import limits_for
from nqueens_conformance.engine.results import Result
from nqueens_conformance.problem import LARGEST_SMALL, SMALLEST_TELLING, Case
from nqueens_conformance.solvers.replies import Ending, Reply
from nqueens_conformance.verdict.clauses import Clause

_LIMITS = {Ending.TIMEOUT: Clause.FINISHES, Ending.MEMORY: Clause.WITHIN_LIMITS, Ending.FLOOD: Clause.WITHIN_LIMITS}

KnownReplies = dict[object, Reply]


@dataclass(frozen=True)
class Asker:
    caller: Caller
    judge: Judge

    def ask(self, case: Case, most_seconds: float | None = None) -> Result:
        """From a fresh start."""
        return self.judge.result(self.caller.call(case, most_seconds))


def first_replies(
    caller: Caller, sizes: Sequence[int], learn_from: Sequence[int], known: KnownReplies, excused: frozenset[str]
) -> list[Reply]:
    """Ask the sizes that the notation is learnt from: the small ones, and at least two that have many solutions.

    Replies in `known` are used again, and new ones are added to it.
    """
    options = caller.options
    count = max(sum(n <= LARGEST_SMALL for n in sizes), sum(n < SMALLEST_TELLING for n in sizes) + 2)
    replies = []
    for n in sorted({*sizes[:count], *(n for n in learn_from if SMALLEST_TELLING <= n <= LARGEST_SMALL)}):
        case = options.task_for().first_case(n)
        key = id(caller.solver), case, limits_for(n, options), options.none_exit, options.allow_exit
        reply = known[key] = known.get(key) or caller.call(case)
        replies.append(reply)
        # A crash costs little, and the other sizes tell more about it. A limit would only be broken again.
        broken = reply.fault and _LIMITS.get(reply.fault.ending)
        if broken and broken not in excused and n >= sizes[0]:
            break
    return replies
