"""Decide which number is the total, by its position and label and never by its being right."""

from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal

from nqueens_conformance.problem.answer import Answer, Doubt, Unsure
from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.reading.text.labels import MOST_NUMBERS, PROGRESS_LINES, Label, Position, Stated

_TOTAL_LABELS = (Label.SOLUTIONS, Label.GENERIC)
_UNLABELLED = (Label.UNKNOWN, Label.PROSE, Label.BARE)
_HINT = "say where the total stands with --pattern REGEX, such as --pattern 'Total: (\\d+)'"


@dataclass(frozen=True)
class Sighting:
    """The numbers that one output states, and how many boards it lists if that should be its total."""

    n: int
    numbers: tuple[Stated, ...]
    listed: int | None


def read_totals(output: Sighting, samples: list[Sighting], wants_calls: bool) -> Answer:
    """`samples` are the solver's outputs at rising sizes from 4, which show what each position holds."""
    if len(output.numbers) > MOST_NUMBERS:
        lines = excerpt(dict.fromkeys(number.line for number in output.numbers))[:5]
        return Answer(doubts=(Doubt(Unsure.TOTAL, "there are too many numbers to find a total among", lines, _HINT),))
    numbers = _candidates(output, samples)
    if not output.listed:  # -1 is a way to say "none".
        numbers = [replace(number, value=Decimal(0)) if number.value == -1 else number for number in numbers]
    calls = _calls(numbers, output, wants_calls)
    numbers = [number for number in numbers if number is not calls]
    classes = [number for number in numbers if number.label is Label.CLASSES or _trails_as_classes(number, samples)]
    numbers = [number for number in numbers if number not in classes]
    labelled = [number for number in numbers if number.label in _TOTAL_LABELS]
    unlabelled = [number for number in numbers if number.label in _UNLABELLED]
    if labelled:
        unlabelled = [number for number in unlabelled if number.label is Label.BARE or _rivals(number, samples)]
    disputed = labelled + unlabelled + [number for number in numbers if _has_coincided(number, samples)]
    claims = labelled or (unlabelled if output.listed is None else [])

    doubts = []
    agreed = claims[0].value if claims else output.listed
    if agreed is not None and any(number.value != agreed for number in disputed):
        shown = ", ".join(dict.fromkeys(f"{number.value:f}"[:30] for number in disputed[:6]))
        message = f"cannot tell which number is the total: {shown}"
        if not claims:
            message = f"cannot tell what these numbers count, beside a list of {output.listed}: {shown}"
        doubts.append(Doubt(Unsure.TOTAL, message, excerpt(dict.fromkeys(n.line for n in disputed)), _HINT))
    if len({number.value for number in classes}) > 1:
        lines = excerpt(number.line for number in classes)
        doubts.append(Doubt(Unsure.TOTAL, "cannot tell which number counts the classes", lines, _HINT))
    # A lone labelled total stands even beside a doubtful number: if it is wrong, so is the solver.
    is_settled = len({number.value for number in claims}) == 1
    return Answer(
        total=claims[0].value if is_settled else None,
        classes=classes[0].value if classes else None,
        calls=calls.value if calls else None,
        doubts=tuple(doubts),
    )


def _history(position: Position, samples: list[Sighting]) -> list[tuple[Sighting, Stated]]:
    return [(sample, number) for sample in samples for number in sample.numbers if number.position == position]


def _candidates(output: Sighting, samples: list[Sighting]) -> list[Stated]:
    """The numbers that could be a result: not n, a timing, a banner's constant or a line of progress."""
    # Small numbers coincide with n and blur the words around them, so a position keeps its label from larger sizes.
    labels = {number.position: number.label for sample in samples for number in sample.numbers}
    numbers = [number for number in output.numbers if not _is_size(number, output, samples)]
    numbers = [replace(number, label=labels.get(number.position, number.label)) for number in numbers]
    repeats = Counter(number.position[::2] for number in numbers)
    once = [number for number in numbers if repeats[number.position[::2]] < PROGRESS_LINES]
    if any(number.label in _TOTAL_LABELS or number.label is Label.BARE for number in once):
        numbers = once
    numbers = [number for number in numbers if number.label is not Label.ASIDE or _has_coincided(number, samples)]
    results = [n for n in numbers if not (_is_timing(n, samples) or _is_banner(n, samples))]
    if results or output.listed is not None:
        return results
    # A counter that states nothing else has stated this, even if it is the same at every size or has a fraction.
    return [number for number in numbers if number.is_alone and _history(number.position, samples)][-1:]


def _is_size(number: Stated, output: Sighting, samples: list[Sighting]) -> bool:
    if number.is_alone and number.label in _TOTAL_LABELS and not number.is_named_size:
        return False
    history = _history(number.position, samples)
    if len(history) > 1:
        return all(seen.value == sample.n or seen.is_named_size for sample, seen in history)
    if history and (history[0][0].n != output.n and history[0][1].value != history[0][0].n):
        return history[0][1].is_named_size
    others = [other for other in output.numbers if other is not number and other.label is not Label.ASIDE]
    is_first = number is next((other for other in output.numbers if other.value == output.n), None)
    return number.is_named_size or (is_first and (bool(others) or output.listed is not None))


def _is_timing(number: Stated, samples: list[Sighting]) -> bool:
    """An unlabelled number with a decimal point, unless it keeps to whole values that a total could have."""
    values = [seen.value for _, seen in _history(number.position, samples)] or [number.value]
    has_point = any("." in str(value) or "E" in str(value) for value in values)
    is_whole = all(value == value.to_integral() for value in values)
    return number.label in _UNLABELLED and has_point and not (is_whole and max(values) > 1)


def _is_banner(number: Stated, samples: list[Sighting]) -> bool:
    history = _history(number.position, samples)
    if len(history) == 1 and number.is_before_boards and number.label is Label.PROSE:
        return not _rivals(number, samples)  # With no other size to compare, this is what a title looks like.
    is_constant = len(history) > 1 and all(seen.value == number.value for _, seen in history)
    # A total that is written into the program is constant too, and right at just one size.
    was_total = any(sample.listed == number.value > sample.n + 5 for sample, _ in history)
    return is_constant and number.label in (Label.UNKNOWN, Label.PROSE) and not was_total


def _total_of(sample: Sighting) -> Decimal | int | None:
    labelled = (number.value for number in sample.numbers if number.label in _TOTAL_LABELS and number.value != sample.n)
    return sample.listed if sample.listed is not None else next(labelled, None)


def _has_coincided(number: Stated, samples: list[Sighting]) -> bool:
    """Whether this position held the total at two sizes, whatever its label says. Then it must at all."""
    history = _history(number.position, samples)
    is_known = number.label is Label.ASIDE and all(sample.listed is None for sample in samples)
    return not is_known and sum(seen.value == _total_of(sample) != 0 for sample, seen in history if sample.n > 4) > 1


def _rivals(number: Stated, samples: list[Sighting]) -> bool:
    """Whether a number under an unknown label is near enough to the labelled total to be another try at it."""
    for sample, seen in _history(number.position, samples)[-1:]:
        total = Decimal(_total_of(sample) or 0)
        return 0 < total <= 3 * seen.value <= 9 * total
    return False


def _trails_as_classes(number: Stated, samples: list[Sighting]) -> bool:
    """In a bare row of n, total and classes, the third is about an eighth of the second."""

    def is_third(sample: Sighting, seen: Stated) -> bool:
        row = [other.value for other in sample.numbers if other.position[:2] == seen.position[:2]]
        return row[0] == sample.n and row[1] <= 8 * seen.value and (6 * seen.value <= row[1] or seen.value <= 2)

    history = _history(number.position, samples)
    is_placed = number.label is Label.BARE and number.position[2] == 2 and bool(history)
    return is_placed and is_third(*history[-1])


def _calls(numbers: list[Stated], output: Sighting, is_wanted: bool) -> Stated | None:
    """Unasked, only a label marks validation calls, as a number without one is more likely the total."""
    for label in (Label.VALIDATIONS, Label.EFFORT):
        if (found := [number for number in numbers if number.label is label]) or not is_wanted:
            return found[0] if len(found) == 1 else None
    unlabelled = [number for number in numbers if number.label in _UNLABELLED]
    is_second = len(numbers) == 2 or (len(numbers) == 1 and output.listed is not None)
    return unlabelled[-1] if unlabelled and is_second else None
