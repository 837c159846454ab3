"""Certify a predicate: learn how it wants a question put, then hold it to that at every size."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from nqueens_conformance.checks.predicate import Question, Response, attackers, safe_squares_are_told
from nqueens_conformance.engine.caller import Caller
from nqueens_conformance.engine.faults import RUNNING_CLAUSES, fault_finding
from nqueens_conformance.engine.results import Examination, Result
from nqueens_conformance.problem import Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading import parse_notation
from nqueens_conformance.solvers.replies import Applied
from nqueens_conformance.tasks.conventions import Convention, conventions
from nqueens_conformance.tasks.safe import LARGEST_SEARCHED, questions
from nqueens_conformance.verdict.clauses import Clause

FIRST_QUESTIONS, TRIAL_QUESTIONS = 2, 40
"""Each convention is tried on so many safe squares and so many attacked ones: first a few, then more."""
UNDERSTOOD = 0.25
"""A predicate has understood its questions if it refuses this much more of the attacked squares than of the safe."""
ALWAYS_RIGHT, ALWAYS_OPPOSITE = 1, -1
"""The best and the worst score of a convention."""
MOST_CONVENTIONS = 3
"""Of the conventions that are always right in the trial, at most so many are taken through all the sizes."""


@dataclass(frozen=True)
class Attempt:
    """How the predicate fared under one convention."""

    convention: Convention
    examination: Examination
    hint: str | None = None


def examine_predicate(caller: Caller, sizes: Sequence[int], excused: frozenset[str]) -> Attempt:
    """The first convention under which it is always right, or else the one under which it is right most often."""
    base = parse_notation(caller.options.notation).base
    best = _best(caller, sizes, excused, base or 0)
    if not best.examination.may_go_on() and base is None:
        # Counting from 1 is never assumed: it looks just like overlooking the first row.
        ranked = _ranked(caller, sizes, 1)
        if ranked and ranked[0][0] == ALWAYS_RIGHT and _examine(caller, ranked[0][1], sizes, excused).may_go_on():
            return replace(best, hint="if rows count from 1 and index 0 is unused, pass --notation 1-based")
    return best


def _best(caller: Caller, sizes: Sequence[int], excused: frozenset[str], base: int) -> Attempt:
    ranked = _ranked(caller, sizes, base)
    if ranked and ranked[-1][0] == ALWAYS_OPPOSITE and ranked[0][0] < ALWAYS_RIGHT:
        raise UsageError("it answers the opposite of what is due; if it tells attacked squares, certify its negation")
    if not ranked or ranked[0][0] < UNDERSTOOD:
        raise UsageError(
            "cannot tell how to put a question to this predicate: it should take a board of queens, "
            "a row and a column, and perhaps n. If it counts from 1, pass --notation 1-based"
        )
    flawless = [each for score, each in ranked[:MOST_CONVENTIONS] if score == ALWAYS_RIGHT]
    tried = []
    for convention in flawless or [ranked[0][1]]:
        tried.append(Attempt(convention, _examine(caller, convention, sizes, excused)))
        if tried[-1].examination.may_go_on():
            return tried[-1]
    return max(tried, key=lambda each: len(each.examination.results))


def _ranked(caller: Caller, sizes: Sequence[int], base: int) -> list[tuple[float, Convention]]:
    """The conventions that it can answer under, each after its score, the best first."""
    n = max(4, min(sizes[-1], max(sizes[0], LARGEST_SEARCHED)))
    described = _apply(caller, n, [])
    candidates = list(conventions(described.parameters, described.letters, base))
    for count in (FIRST_QUESTIONS, TRIAL_QUESTIONS):
        asked = _sample(n, count, caller.options.seed)
        arguments = [each.arguments(n, question) for each in candidates for question in asked]
        responses = _apply(caller, n, arguments).results
        starts = range(0, len(responses), len(asked))
        scores = [_score(asked, responses[start : start + len(asked)]) for start in starts]
        scored = [(score, each) for score, each in zip(scores, candidates, strict=True) if score is not None]
        candidates = [each for _, each in scored]
    return sorted(scored, key=lambda pair: -pair[0])


def _sample(n: int, count: int, seed: int) -> list[Question]:
    every = questions(n, seed)
    asked = random.Random(seed).sample(every, len(every))
    return [each for each in asked if attackers(each)][:count] + [each for each in asked if not attackers(each)][:count]


def _score(asked: Sequence[Question], responses: Sequence[Response]) -> float | None:
    """The share of attacked squares that were refused, plus that of safe ones accepted, less 1. None if all raised."""
    if all(isinstance(answer, str) for answer in responses):
        return None
    answers = list(zip(asked, responses, strict=True))
    shares = [
        [answer is is_safe for each, answer in answers if is_safe != bool(attackers(each))] for is_safe in (False, True)
    ]
    score = sum(sum(share) / len(share) for share in shares) - 1
    # An error is a wrong answer, but not the opposite one.
    return max(score, 0.0) if any(isinstance(answer, str) for answer in responses) else score


def _apply(caller: Caller, n: int, arguments: list[tuple[object, ...]]) -> Applied:
    reply = caller.call(Case(n, arguments=arguments))
    if not reply.applied:
        raise UsageError(f"could not learn how to call the predicate: it {reply.fault and reply.fault.message}")
    return reply.applied


def _examine(caller: Caller, convention: Convention, sizes: Sequence[int], excused: frozenset[str]) -> Examination:
    examination, total = Examination(excused), 0
    for n in sizes:
        asked = questions(n, caller.options.seed)
        reply = caller.call(Case(n, arguments=[convention.arguments(n, question) for question in asked]))
        if reply.applied:
            finding = safe_squares_are_told(n, asked, reply.applied.results, convention.by_columns)
            examination.notes[:] = [f"Its global {name} was set to each n." for name in reply.applied.resized]
        else:
            finding = fault_finding(reply, reply.fault) if reply.fault else None
        tested = RUNNING_CLAUSES | {Clause.SAFETY}
        examination.results.append(Result(Case(n), None, (finding,) if finding else (), tested, reply.cost))
        total += len(asked)
        if not examination.may_go_on():
            break
    examination.checked.append(f"{total} squares" + f", drawn above n={LARGEST_SEARCHED}" * (n > LARGEST_SEARCHED))
    return examination
