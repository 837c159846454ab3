"""Compare the numbers that two answers state, and a list of boards with a number."""

from collections.abc import Iterator
from decimal import Decimal

from nqueens_conformance.checks.evidence import counted, spell_number
from nqueens_conformance.comparison.listings import malformed_examples
from nqueens_conformance.comparison.result import Observation, Topic
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.tasks.task import Due

_NOUNS = {Topic.TOTAL: "solutions", Topic.CLASSES: "classes", Topic.CALLS: "validation calls"}


def stated_numbers(answer: Answer) -> dict[Topic, Decimal]:
    numbers = {Topic.TOTAL: answer.total, Topic.CLASSES: answer.classes, Topic.CALLS: answer.calls}
    return {topic: number for topic, number in numbers.items() if number is not None}


def compare_numbers(expected: Answer, actual: Answer, due: Due) -> Iterator[Observation]:
    """A number that only one side states is no difference."""
    old, new = stated_numbers(expected), stated_numbers(actual)
    shared = [topic for topic in old if topic in new]
    changed = [topic for topic in shared if old[topic] != new[topic]]
    for topic in changed:
        message = f"actual counts {spell_number(new[topic])} {_NOUNS[topic]}, and expected {spell_number(old[topic])}"
        yield Observation(topic, message)
    # Two lists are compared board by board, and a total that differs has been reported.
    if not (expected.listing and actual.listing) and Topic.TOTAL not in changed:
        yield from _compare_counts(expected, actual, due, has_shared_count=bool(set(shared) - {Topic.CALLS}))


def _compare_counts(expected: Answer, actual: Answer, due: Due, has_shared_count: bool) -> Iterator[Observation]:
    """Compare how many solutions each side has, where they say so in different ways."""
    listing = expected.listing or actual.listing
    if listing and listing.malformed:
        message = f"cannot tell whether a total includes {counted(listing.malformed, 'malformed board')}"
        yield Observation(Topic.DOUBT, message, excerpt=malformed_examples(listing)[0].lines)
        return
    if has_shared_count and (not listing or due is Due.TOTAL):
        return
    old, new = _count(expected, due), _count(actual, due)
    if old and new:
        if old[0] != new[0]:
            yield _unequal_counts(f"actual {new[1]}, and expected {old[1]}", (expected, actual), due)
    elif not (expected.doubts or actual.doubts):
        yield Observation(Topic.DOUBT, "the two sides state nothing of the same kind")


def _unequal_counts(message: str, sides: tuple[Answer, Answer], due: Due) -> Observation:
    # "12 unique" may count classes, or solutions. Only the task says that a list holds classes too.
    if due is Due.CLASSES or all(side.listing or side.total is not None for side in sides):
        return Observation(Topic.TOTAL, message)
    return Observation(Topic.DOUBT, message, hint="if both sides count symmetry classes, pass --task fundamental")


def _count(answer: Answer, due: Due) -> tuple[Decimal, str] | None:
    """How many solutions an answer has, and the words for how it says so."""
    if answer.listing:
        return Decimal(answer.listing.count), f"lists {counted(answer.listing.count, 'board')}"
    stated = stated_numbers(answer)
    for topic in (Topic.CLASSES, Topic.TOTAL) if due is Due.CLASSES else (Topic.TOTAL, Topic.CLASSES):
        if topic in stated:
            return stated[topic], f"counts {spell_number(stated[topic])} {_NOUNS[topic]}"
    return None
