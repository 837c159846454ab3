"""Find the faults in what a main program shows of a right function. It may show as little as it likes."""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

import numpy as np

from nqueens_conformance.engine.options import Options
from nqueens_conformance.engine.saved_output import check_output
from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.answer import Answer, Unsure
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import EXCERPT_WIDTH, as_text, excerpt
from nqueens_conformance.reading import blocks_of, holds_a_drawing, missing_values, read_saved, sections_of
from nqueens_conformance.truth import goldens
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

READ_BYTES = 1 << 17
"""More than the boards of n = 8 take in any notation."""
WRONG_ANSWERS = (Kind.MALFORMED, Kind.INVALID, Kind.WRONG_TOTAL)
"""A demonstration may leave boards out, or show some twice."""


def faults_shown(output: bytes, sizes: frozenset[int], options: Options) -> Iterator[Finding]:
    """`sizes` are those that the program passes to its function."""
    parts = _parts(output, sizes, options)
    for n, text in parts.items():
        yield from _wrong_answers(text, n, options)
    lines = [line.strip()[:EXCERPT_WIDTH] for line in as_text(output[:READ_BYTES]).splitlines() if line.strip()]
    if botched := missing_values(lines, sizes):
        yield _doubt("a value is missing", None, botched)
    for n, text in parts.items():
        if _spoils_boards(text, n, options):
            yield _doubt("what it shows does not read as the solutions", n, as_text(text[:READ_BYTES]).splitlines())
    if not parts and _draws_no_solution(output, sizes, options):
        yield _doubt("what it draws does not read as a solution", None, lines)


def _parts(output: bytes, sizes: frozenset[int], options: Options) -> dict[int, bytes]:
    """The text for each size with solutions to show. Several sizes are told apart only by their headings."""
    above, sections = (b"", dict.fromkeys(sizes, output)) if len(sizes) == 1 else sections_of(output, sizes)
    parts = {n: text for n, text in sections.items() if n >= SMALLEST_TELLING}
    # With an answer above the first, what looked like headings are last lines.
    return {} if any(check_output(BytesIO(above), "", n, options).notation for n in parts) else parts


def _wrong_answers(text: bytes, n: int, options: Options) -> Iterator[Finding]:
    findings = {each.kind: each for each in check_output(BytesIO(text), "", n, options).findings}
    if Kind.MISSING in findings:  # The total may count the boards that are shown.
        findings.pop(Kind.WRONG_TOTAL, None)
    return (each for kind, each in findings.items() if kind in WRONG_ANSWERS)


def _spoils_boards(text: bytes, n: int, options: Options) -> bool:
    """A doubt about words or numbers is not held against the function, but one about boards is."""
    answer = _read(text, n, options)
    listing = answer.listing
    if not (listing and listing.count):
        return holds_a_drawing(text[:READ_BYTES], n)
    repeats_to_the_total = len(np.unique(listing.keys)) < listing.count == goldens.solution_count(n)
    return bool(listing.bad) or repeats_to_the_total or any(each.unsure is Unsure.BOARDS for each in answer.doubts)


def _draws_no_solution(output: bytes, sizes: frozenset[int], options: Options) -> bool:
    """Whatever the order of its sizes, a program that draws them shows a solution of one."""
    telling = [n for n in sizes if n >= SMALLEST_TELLING]
    listings = (_read(output, n, options).listing for n in telling)
    draws = any(holds_a_drawing(output[:READ_BYTES], n) for n in telling)
    return draws and not any(each and each.bad < each.count for each in listings)


def _read(text: bytes, n: int, options: Options) -> Answer:
    with suppress(UsageError):
        return read_saved(blocks_of(BytesIO(text), options.for_reading().pattern), n, options.for_reading())[0].answer
    return Answer()


def _doubt(message: str, n: int | None, lines: list[str]) -> Finding:
    return Finding(Clause.ACCOUNTED_FOR, Kind.UNREADABLE, n, message, excerpt=excerpt(lines))
