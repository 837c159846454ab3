"""The number of the last board is a total too, so running numbers must count the boards."""

import re

from nqueens_conformance.problem.answer import Doubt, Unsure
from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.reading.text.doubts.evidence import Evidence
from nqueens_conformance.reading.text.lines import Line, Place, split
from nqueens_conformance.reading.text.names import Name, name_in
from nqueens_conformance.reading.text.outlines import MEASURE, is_ruler
from nqueens_conformance.reading.text.phrases import SOLUTION, any_of
from nqueens_conformance.reading.text.sentences import without_sizes
from nqueens_conformance.truth import goldens

_numbers_a_board = any_of(rf"(?:(?:{SOLUTION})\S*|board|\bno\.|#|第)[ :]*\d")


def running_numbers(seen: Evidence) -> Doubt | None:
    """Only a whole list is held to this, as examples may keep the numbers that they have in it."""
    count, gaps = seen.listing.count, seen.transcript.gaps
    if count != goldens.solution_count(seen.n) or not gaps or seen.transcript.set_aside:
        return None
    ends = {line.outline: line for line in seen.lines if line.place is Place.FRAME and line.after in (0, count)}
    for inner in split(gaps[0].text, gaps[0].after):
        if (end := ends.get(inner.outline)) and _are_out_of_step(end, inner, seen):
            lines = excerpt(line.text for line in sorted((end, inner), key=lambda line: line.after))
            return Doubt(Unsure.TOTAL, "the numbers of the boards do not count them", lines, "")
    return None


def _are_out_of_step(end: Line, inner: Line, seen: Evidence) -> bool:
    """`end` heads the first board or follows the last. The boards may be numbered from 0 or from 1."""
    numbers = [_first_number(line.text) for line in (end, inner) if not is_ruler(line.text, seen.n)]
    places = [line.after + (not end.after) for line in (end, inner)]
    if len(numbers) < 2 or None in numbers or numbers in (places, [place - 1 for place in places]):
        return False
    # Unless words say what it is, a number after a board may be a time, and one that never moves may be anything.
    is_named = _numbers_a_board(without_sizes(inner.text))
    return (is_named or not end.after) if numbers[0] != numbers[1] else (is_named and numbers[0] in (0, 1))


def _first_number(text: str) -> int | None:
    """Give it unless it is a size, a time or the first of a list, or the words around it name work or a setting."""
    found = re.match(r"(\D*)(\d{1,18})(?![.,]? ?\d)( \w+)?", without_sizes(MEASURE.sub("", text)))
    return int(found[2]) if found and name_in(found[0]) in (None, Name.SOLUTIONS) else None
