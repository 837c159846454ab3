"""Compare two readings by meaning, and let no difference stand that rests on a doubtful one."""

from collections.abc import Iterator
from decimal import Decimal

from nqueens_conformance.checks.evidence import counted, shown
from nqueens_conformance.comparison.findings import Findings, Observation, Quotation, Topic
from nqueens_conformance.comparison.listings import compare_malformed, compare_order, flawed, only_in, repeated_in
from nqueens_conformance.comparison.reading import Reading
from nqueens_conformance.problem.answer import Answer, Listing, Unsure
from nqueens_conformance.tasks.task import Due

_NOUNS = {Topic.TOTAL: "solutions", Topic.CLASSES: "classes", Topic.CALLS: "validation calls"}


def compare_answers(expected: Reading, actual: Reading, task: Due, ignore_order: bool) -> Findings:
    observations = [*_differences(expected, actual, task, ignore_order)]
    observations += [*_doubts("expected", expected.answer), *_doubts("actual", actual.answer)]
    observations.sort(key=lambda observation: observation.topic is Topic.DOUBT)
    notes = () if observations else tuple(_left_out(expected.answer, actual.answer, ignore_order))
    return Findings(_described(expected), _described(actual), tuple(observations), notes)


def _differences(expected: Reading, actual: Reading, task: Due, ignore_order: bool) -> Iterator[Observation]:
    due, given = expected.answer, actual.answer
    if not (_is_trusted(due) and _is_trusted(given)):
        return
    if expected.n is not None and actual.n is not None and expected.n != actual.n:
        yield Observation(Topic.SIZE, f"actual has boards for n={actual.n}, and expected for n={expected.n}")
        return
    is_whole = _is_whole(due) and _is_whole(given)
    if due.listing and given.listing:
        if is_whole:
            yield from compare_malformed(due.listing, given.listing, expected.notation == actual.notation)
        yield from _boards(due, given, expected.n or actual.n or 0, ignore_order)
    if is_whole:
        yield from _numbers(due, given, task)


def _boards(due: Answer, given: Answer, n: int, ignore_order: bool) -> Iterator[Observation]:
    expected, actual = due.listing, given.listing
    assert expected and actual
    # A board is absent from a side only if nothing there could hide it.
    if _is_whole(given) and _is_read_to_end(actual):
        yield from only_in(expected, actual, n, Topic.MISSING)
        yield from repeated_in(expected, actual, n, "expected", "actual")
    if _is_whole(due) and _is_read_to_end(expected):
        yield from only_in(actual, expected, n, Topic.EXTRA)
        yield from repeated_in(actual, expected, n, "actual", "expected")
    if not ignore_order and _is_whole(due) and _is_whole(given):
        yield from compare_order(expected, actual, n)


def _numbers(due: Answer, given: Answer, task: Due) -> Iterator[Observation]:
    """A number that only one side states is no difference."""
    expected, actual = _stated(due), _stated(given)
    shared = [topic for topic in expected if topic in actual]
    changed = [topic for topic in shared if expected[topic] != actual[topic]]
    for topic in changed:
        message = f"actual counts {shown(actual[topic])} {_NOUNS[topic]}, and expected {shown(expected[topic])}"
        yield Observation(topic, message)
    # Two lists were compared board by board, and two counters by what they both state.
    if (due.listing and given.listing) or Topic.TOTAL in changed:
        return
    listing = due.listing or given.listing
    if listing and listing.malformed:
        message = f"cannot tell whether a total includes {counted(listing.malformed, 'malformed board')}"
        yield Observation(Topic.DOUBT, message, Quotation(flawed(listing)[0].lines))
    elif not set(shared) - {Topic.CALLS} or (listing and task is not Due.TOTAL):
        yield from _counts(due, given, task)


def _counts(due: Answer, given: Answer, task: Due) -> Iterator[Observation]:
    """How many solutions each side has, where they say so in different ways."""
    expected, actual = _count(due, task), _count(given, task)
    if expected is None or actual is None:
        if not (due.doubts or given.doubts):
            yield Observation(Topic.DOUBT, "the two sides state nothing of the same kind")
    elif expected[0] != actual[0]:
        # "12 unique" may count classes, or solutions. Only the task says that a list holds classes too.
        is_certain = task is Due.CLASSES or all(side.listing or side.total is not None for side in (due, given))
        message = f"actual {actual[1]}, and expected {expected[1]}"
        hint = None if is_certain else "if both sides count symmetry classes, pass --task fundamental"
        yield Observation(Topic.TOTAL if is_certain else Topic.DOUBT, message, hint=hint)


def _count(answer: Answer, task: Due) -> tuple[Decimal, str] | None:
    if answer.listing:
        return Decimal(answer.listing.count), f"lists {counted(answer.listing.count, 'board')}"
    stated = _stated(answer)
    topics = (Topic.CLASSES, Topic.TOTAL) if task is Due.CLASSES else (Topic.TOTAL, Topic.CLASSES)
    return next(((stated[t], f"counts {shown(stated[t])} {_NOUNS[t]}") for t in topics if t in stated), None)


def _doubts(role: str, answer: Answer) -> Iterator[Observation]:
    if answer.refusal:
        yield Observation(Topic.DOUBT, f"{role}: a refusal or an error, not an answer", Quotation((answer.refusal,)))
    for doubt in answer.doubts:
        yield Observation(Topic.DOUBT, f"{role}: {doubt.message}", Quotation(doubt.lines), doubt.hint)


def _left_out(due: Answer, given: Answer, ignore_order: bool) -> Iterator[str]:
    """What a verdict of "same" does not cover."""
    if ignore_order:
        yield "the order of the boards was not compared"
    for role, side, other in (("expected", due, given), ("actual", given, due)):
        alone = ["boards"] * bool(side.listing and side.listing.count and not other.listing)
        alone += [topic for topic in _stated(side) if topic not in _stated(other) and topic is not Topic.TOTAL]
        if alone:
            yield f"only {role} gives {' and '.join(alone)}, so they were not compared"


def _is_trusted(answer: Answer) -> bool:
    """Whether what was read is the answer, or a part of it."""
    return not answer.refusal and all(doubt.unsure not in (Unsure.BOARDS, Unsure.NOTATION) for doubt in answer.doubts)


def _is_whole(answer: Answer) -> bool:
    return all(doubt.unsure is not Unsure.COMPLETENESS for doubt in answer.doubts)


def _is_read_to_end(listing: Listing) -> bool:
    """The reader may stop after many malformed boards."""
    return listing.malformed == len(flawed(listing))


def _stated(answer: Answer) -> dict[Topic, Decimal]:
    numbers = {Topic.TOTAL: answer.total, Topic.CLASSES: answer.classes, Topic.CALLS: answer.calls}
    return {topic: number for topic, number in numbers.items() if number is not None}


def _described(reading: Reading) -> str:
    answer = reading.answer
    parts = [] if reading.n is None else [f"n={reading.n}"]
    if answer.listing:
        parts.append(counted(answer.listing.count, "board") + f" as {reading.notation}" * bool(reading.notation))
    parts += [f"{topic} {shown(number)}" for topic, number in _stated(answer).items()]
    return "; ".join(parts) or "no answer"
