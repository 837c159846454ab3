"""Find the faults in what a main program shows of a right function. It may show as little as it likes."""

import re
from collections.abc import Iterator, Mapping, Set
from contextlib import suppress
from enum import Enum, auto
from io import BytesIO

import numpy as np

from nqueens_conformance.engine.options import Options
from nqueens_conformance.engine.saved_output import check_output
from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.answer import Answer, Listing, Unsure
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import EXCERPT_WIDTH, as_text, excerpt
from nqueens_conformance.reading import (
    ReadingOptions,
    SavedAnswer,
    holds_a_drawing,
    missing_values,
    parts_of,
    plain_totals,
    read_saved,
    sections_of,
    sizes_named,
    wording_of,
)
from nqueens_conformance.tasks.task import LARGEST_COUNTED
from nqueens_conformance.truth import goldens
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

READ_BYTES = 1 << 17
"""More than the boards of n = 8 take in any notation."""
PARTS_READ = 4
"""So many at each end of a text are read, since one printer draws all the boards."""
NEARLY_ALL = 0.9
_BAD_BOARDS = (Kind.MALFORMED, Kind.INVALID)
"""A demonstration may leave boards out, or show some twice."""


class Shown(Enum):
    NOTHING = auto()
    SOLUTIONS = auto()
    SPOILT = auto()


def faults_shown(output: bytes, passed: Set[int], options: Options) -> Iterator[Finding]:
    """`passed` are the sizes that the source is seen to pass to its function."""
    start = output if len(output) <= READ_BYTES else b"".join(parts_of(output[:READ_BYTES])[:-1])
    sizes, shown = passed | sizes_named(start), _shown(start, options.for_reading())
    whole = _wrong_answers(output, passed if len(passed) == 1 else sizes, options)
    sections = _telling_sections(output, passed, options)
    parts = (each for n, section in sections.items() for each in _wrong_answers(section, {n}, options))
    findings = (*whole, *(each for each in parts if each.kind is not Kind.MALFORMED))
    # Among boards of several sizes, what looks like a second total may be one of their columns.
    yield from (each for each in findings if shown is Shown.NOTHING or not each.is_doubt)
    lists = sections or {n: output for n in passed if len(sizes) == 1 and n >= SMALLEST_TELLING}
    yield from _wrong_lists(lists, options.for_reading())
    yield from _wrong_totals(start, sizes)
    if shown is Shown.NOTHING:
        yield from _wrong_bare_numbers(start, passed)
    yield from _misprints(start, sizes, shown)


def _misprints(text: bytes, sizes: Set[int], shown: Shown) -> Iterator[Finding]:
    lines = [line.strip()[:EXCERPT_WIDTH] for line in as_text(text).splitlines() if line.strip()]
    if botched := missing_values(lines, sizes):
        yield _doubt("it prints an address, a null or a blank of a format in place of a value", botched)
    if shown is Shown.SPOILT:
        yield _doubt("what it shows does not read as solutions", lines)


def _wrong_answers(output: bytes, sizes: Set[int], options: Options) -> Iterator[Finding]:
    """The output is judged whole if it is for one size, or is a table of totals."""
    n = min(sizes) if len(sizes) == 1 else None
    report = check_output(BytesIO(output), "", n, options)
    is_table = report.notation == "total" and (not sizes or sizes >= set(report.sizes))
    findings = report.findings if is_table or (n or 0) >= SMALLEST_TELLING else ()
    # Beside some of the boards, a total may count those that are shown.
    owes_total = is_table or all(each.kind is not Kind.MISSING for each in findings)
    return (each for each in findings if each.kind in _BAD_BOARDS or (owes_total and each.clause == Clause.TOTAL))


def _telling_sections(output: bytes, sizes: Set[int], options: Options) -> dict[int, bytes]:
    """What stands under the heading of each size."""
    above, sections = sections_of(output, sizes)
    telling = {n: section for n, section in sections.items() if n >= SMALLEST_TELLING}
    # With an answer above the first, what looked like headings are last lines.
    return {} if any(check_output(BytesIO(above), "", n, options).notation for n in telling) else telling


def _wrong_lists(sections: Mapping[int, bytes], options: ReadingOptions) -> Iterator[Finding]:
    """A demonstration shows a few boards of each size or all of them, and not nearly all."""
    for n, section in sections.items():
        # An example of another size may follow under words of its own.
        is_plain = wording_of(section) <= wording_of(next(iter(sections.values())))
        saved = _with_boards(section, [None], options) if is_plain and len(section) <= READ_BYTES else None
        if not saved or not saved.answer.listing:
            continue
        count, due = saved.answer.listing.count, goldens.solution_count(n) or 0
        heading = as_text(section).splitlines()[:1]
        if saved.n != n:
            yield _doubt(f"these are not the boards of n={n}", heading)
        elif NEARLY_ALL * due <= count < due:
            yield _doubt(f"it shows {count} of {due} solutions", heading)


def _wrong_bare_numbers(text: bytes, sizes: Set[int]) -> Iterator[Finding]:
    """With no words to call it anything else, a whole number is a size or one of its counts."""
    counts = {count(n) for count in (goldens.solution_count, goldens.fundamental_count) for n in sizes}
    if sizes and None not in counts and re.fullmatch(rb"[\d\s,:\[\]]+", text):
        wrong = [each for each in re.findall(r"\d{1,18}", as_text(text)) if int(each) not in {*counts, *sizes}]
        yield from (_doubt("this is not the number of solutions", [each]) for each in wrong)


def _wrong_totals(text: bytes, sizes: Set[int]) -> Iterator[Finding]:
    """A line that names no size may be about any of them."""
    for line, size, total in plain_totals(text):
        due = set(map(goldens.solution_count, [size] if size else sizes or range(LARGEST_COUNTED + 1)))
        if None not in due and total not in due:
            yield _doubt("this is not the number of solutions", [line])


def _shown(text: bytes, options: ReadingOptions) -> Shown:
    """A text that does not read as the solutions of one size may hold those of several, and is read in parts."""
    named = sizes_named(text)
    saved = _with_boards(text, [None, *named], options) if len(named) <= 1 else None
    answer = saved.answer if saved else Answer()
    listing = answer.listing
    if listing and not listing.malformed and all(each.unsure is not Unsure.BOARDS for each in answer.doubts):
        return Shown.SPOILT if listing.attacked or _pads_with_repeats(listing) else Shown.SOLUTIONS
    parts = parts_of(text)
    shown = {_shown(part, options) for part in dict.fromkeys(parts[:PARTS_READ] + parts[-PARTS_READ:])}
    if shown - {Shown.NOTHING}:
        return Shown.SPOILT if Shown.SPOILT in shown else Shown.SOLUTIONS
    return Shown.SPOILT if listing or holds_a_drawing(text) else Shown.NOTHING


def _with_boards(text: bytes, sizes: list[int | None], options: ReadingOptions) -> SavedAnswer | None:
    """The first reading that has any. With None, the boards give their own size."""
    for n in (each for each in sizes if each is None or SMALLEST_TELLING <= each <= LARGEST_COUNTED):
        with suppress(UsageError):
            saved = read_saved(iter([text]), n, options)[0]
            if saved.answer.has_boards:
                return saved
    return None


def _pads_with_repeats(listing: Listing) -> bool:
    """An example may be shown again, so there is a fault only if most of the boards are repeats."""
    return 2 * len(np.unique(listing.keys)) < listing.count


def _doubt(message: str, lines: list[str]) -> Finding:
    return Finding(Clause.ACCOUNTED_FOR, Kind.UNREADABLE, None, message, excerpt=excerpt(lines))
