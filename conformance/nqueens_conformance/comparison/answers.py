"""Compare two outputs by meaning. As in a verdict, no difference stands that rests on a doubtful reading."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nqueens_conformance.checks.evidence import counted, spell_number
from nqueens_conformance.checks.judging import is_trusted, is_whole
from nqueens_conformance.comparison.listings import (
    compare_malformed,
    compare_order,
    malformed_examples,
    only_in,
    repeated_in,
)
from nqueens_conformance.comparison.numbers import compare_numbers, stated_numbers
from nqueens_conformance.comparison.reading import Reading
from nqueens_conformance.comparison.result import Comparison, Observation, Topic
from nqueens_conformance.problem.answer import Answer, Listing
from nqueens_conformance.problem.spans import spans
from nqueens_conformance.tasks.task import Due


def compare_outputs(expected: Sequence[Reading], actual: Sequence[Reading], due: Due, ignore_order: bool) -> Comparison:
    """Each side is one reading, or the rows of a table of sizes."""
    if len(expected) == len(actual) == 1:
        observations = list(_differences(expected[0], actual[0], due, ignore_order))
    else:
        observations = list(_differences_of_tables(expected, actual, due))
    for role, side in (("expected", expected), ("actual", actual)):
        observations += dict.fromkeys(doubt for reading in side for doubt in _doubts(role, reading.answer))
    observations.sort(key=lambda observation: observation.topic is Topic.DOUBT)
    notes = () if observations else tuple(_left_out(expected[0].answer, actual[0].answer, ignore_order))
    return Comparison(_described(expected), _described(actual), tuple(observations), notes)


def _differences_of_tables(expected: Sequence[Reading], actual: Sequence[Reading], due: Due) -> Iterator[Observation]:
    sides = (*expected, *actual)
    if any(reading.n is None for reading in sides):
        yield Observation(Topic.DOUBT, "one side is a table of sizes, and the other names no size")
    elif _sizes(expected) != _sizes(actual):
        is_certain = not any(reading.answer.doubts or reading.answer.refusal for reading in sides)
        message = f"actual is for n={_sizes(actual)}, and expected for n={_sizes(expected)}"
        yield Observation(Topic.SIZE if is_certain else Topic.DOUBT, message)
    for old, new in ((old, new) for old in expected for new in actual if old.n == new.n):
        yield from (replace(each, message=f"n={old.n}: {each.message}") for each in _differences(old, new, due, False))


def _differences(expected: Reading, actual: Reading, due: Due, ignore_order: bool) -> Iterator[Observation]:
    old, new = expected.answer, actual.answer
    if any(answer.refusal or not is_trusted(answer) for answer in (old, new)):
        return
    if None not in (expected.n, actual.n) and expected.n != actual.n:
        what = "has boards" if new.listing else "is"
        yield Observation(Topic.SIZE, f"actual {what} for n={actual.n}, and expected for n={expected.n}")
        return
    yield from _differing_boards(expected, actual, ignore_order)
    if is_whole(old) and is_whole(new):
        yield from compare_numbers(old, new, due)


def _differing_boards(expected: Reading, actual: Reading, ignore_order: bool) -> Iterator[Observation]:
    old, new, n = expected.answer.listing, actual.answer.listing, expected.n or actual.n or 0
    if not old or not new:
        return
    are_whole = is_whole(expected.answer) and is_whole(actual.answer)
    if are_whole:
        yield from compare_malformed(old, new, expected.notation == actual.notation)
    if _hides_no_board(actual.answer, new):
        yield from only_in(old, new, n, Topic.MISSING)
        yield from repeated_in(old, new, n, "expected", "actual")
    if _hides_no_board(expected.answer, old):
        yield from only_in(new, old, n, Topic.EXTRA)
        yield from repeated_in(new, old, n, "actual", "expected")
    if are_whole and not ignore_order:
        yield from compare_order(old, new, n)


def _hides_no_board(answer: Answer, listing: Listing) -> bool:
    """Whether a board that was not read is truly absent. The reader may stop after many malformed ones."""
    return is_whole(answer) and listing.malformed == len(malformed_examples(listing))


def _doubts(role: str, answer: Answer) -> Iterator[Observation]:
    if answer.refusal:
        yield Observation(Topic.DOUBT, f"{role}: a refusal or an error, not an answer", excerpt=(answer.refusal,))
    elif answer.is_unsure and not answer.doubts:
        yield Observation(Topic.DOUBT, f"{role}: the answer cannot be read for certain")
    for doubt in answer.doubts:
        yield Observation(Topic.DOUBT, f"{role}: {doubt.message}", excerpt=doubt.lines, hint=doubt.hint)


def _left_out(expected: Answer, actual: Answer, ignore_order: bool) -> Iterator[str]:
    """What an outcome of "same" does not cover."""
    if ignore_order:
        yield "the order of the boards was not compared"
    for role, side, other in (("expected", expected, actual), ("actual", actual, expected)):
        alone = ["boards"] if side.has_boards and not other.listing else []
        alone += [topic for topic in stated_numbers(side) if topic not in (*stated_numbers(other), Topic.TOTAL)]
        if alone:
            yield f"only {role} gives {' and '.join(alone)}, so they were not compared"


def _sizes(side: Sequence[Reading]) -> str:
    return spans(sorted(reading.n for reading in side if reading.n is not None))


def _described(side: Sequence[Reading]) -> str:
    """What a side was read as, such as "n=6; 4 boards as vector,0-based; total 4"."""
    if len(side) > 1:
        return f"a table for n={_sizes(side)}"
    (reading,) = side
    parts = [] if reading.n is None else [f"n={reading.n}"]
    if listing := reading.answer.listing:
        parts.append(counted(listing.count, "board") + (f" as {reading.notation}" if reading.notation else ""))
    parts += [f"{topic} {spell_number(number)}" for topic, number in stated_numbers(reading.answer).items()]
    return "; ".join(parts) or "no answer"
