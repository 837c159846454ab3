"""Things that read as a bad board, and may be none."""

import re
from dataclasses import replace

import numpy as np

from nqueens_conformance.problem import UNSOLVABLE_SIZES
from nqueens_conformance.problem.answer import Answer, Doubt, Listing, Unsure
from nqueens_conformance.problem.boards import unpack
from nqueens_conformance.reading.listing import Collector
from nqueens_conformance.reading.text.doubts.evidence import Evidence
from nqueens_conformance.reading.text.notation import Form
from nqueens_conformance.reading.text.outlines import BARS, RULE_GLYPHS, counts_along, integers, is_ruler
from nqueens_conformance.reading.text.searching import size_solved
from nqueens_conformance.truth import goldens

_DATE = re.compile(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d")


def rows_of_numbers(seen: Evidence) -> Doubt | None:
    """A grid of any numbers, such as counts of attacks, reads as n bad vectors. So does a blank one of zeros."""
    listing, n = seen.listing, seen.n
    if not (seen.is_model and listing.bad and len(listing.examples[0].lines) == 1):
        return None
    due = 1 if seen.options.one_board else goldens.solution_count(n) or 0
    are_all_alike = not listing.malformed and np.array_equal(listing.keys[:1], listing.keys[-1:])
    are_grids = 2 * listing.bad > listing.count and not are_all_alike and listing.count in (n * due, (n + 1) * due)
    is_blank = listing.bad == n <= listing.count and all(len(set(integers(x.lines[0]))) == 1 for x in listing.examples)
    message = "this may be a wrong board, or a row of a grid of numbers"
    return seen.about_bad_board(message) if are_grids or is_blank else None


def other_list(seen: Evidence) -> Doubt | None:
    """A list of n numbers may have a label that no board has, such as "Nodes per level"."""
    labels = seen.own_labels() if seen.samples and seen.listing.bad else {}
    if labels and sum(labels.values()) >= seen.listing.bad and seen.listing.examples[0].number - 1 in labels:
        return seen.about_bad_board("this may be a wrong board, or another list")
    return None


def rule_above(seen: Evidence) -> Doubt | None:
    """Where the empty square is a dash or a star, a rule above each grid reads as one more row."""
    rows = seen.listing.examples[0].lines if 2 * seen.listing.malformed > seen.listing.count else ()
    glyphs = set(rows[0]) - set(" |+") if len(rows) > seen.n else set()
    if len(glyphs) == 1 and glyphs < set(RULE_GLYPHS):
        return seen.about_bad_board("this has a row too many, or a rule that is drawn like a row")
    return None


def long_number(seen: Evidence) -> Doubt | None:
    """Any long number, such as a time, reads as a string of columns. Only a solution among them proves the notation."""
    if seen.is_model and seen.learnt.main.form is Form.DIGITS and 0 < seen.listing.count == seen.listing.bad:
        return seen.about_bad_board("this may be a wrong board, or just a number")
    return None


def blank_squares(seen: Evidence) -> Doubt | None:
    """The rows of a grid have their blanks in the same places, unless some of those are squares."""
    for bad in seen.listing.examples if seen.is_model and seen.transcript.has_grids else ():
        rows = [line for line in bad.lines[1:-1] if set(BARS).isdisjoint(line)]
        gaps = [re.findall(r"(?<=\S) +(?=\S)", row) for row in rows]
        if bad.flaw and any(len(set(column)) > 1 for column in zip(*gaps, strict=False)) and not _are_aligned(rows):
            return Doubt(Unsure.BOARDS, "this is malformed, unless some of its blanks are squares", bad.lines)
    return None


def _are_aligned(rows: list[str]) -> bool:
    """Tell whether the squares of all rows begin in the same places, or end in them, as padded numbers do."""
    squares = [list(re.finditer(r"\S+", row)) for row in rows]
    return any(len({tuple(map(edge, row)) for row in squares}) == 1 for edge in (re.Match.start, re.Match.end))


def other_sizes(seen: Evidence) -> Doubt | None:
    """A program may show the solutions of several sizes."""
    listing = seen.listing
    is_parted = any(gap.text.strip(b" \r") != b"\n" for gap in seen.transcript.gaps)
    are_others = (size_solved(each) not in (None, seen.n) for each in listing.examples)
    if 0 < listing.bad < listing.count and is_parted and all(are_others):
        return seen.about_bad_board("shows solutions of other sizes too", "name a function that takes n, as PATH:NAME")
    return None


def list_of_rows(seen: Evidence) -> Doubt | None:
    """Each list of columns may come with the list of its rows."""
    listing = seen.listing
    if 0 < 2 * listing.attacked == listing.count and all(counts_along(list(x.columns)) for x in listing.examples):
        return seen.about_bad_board("this may be a wrong board, or the rows of the next")
    return None


def banner(seen: Evidence) -> Doubt | None:
    """A bad board beside good ones may be a banner, if it is the same at every size or reads as a date."""
    # At its own size, an example of a board is a good one.
    beside_good = [each.listing.examples for each in seen.samples if each.listing.bad < each.listing.count]
    for bad in seen.listing.examples:
        if _DATE.fullmatch("".join(bad.lines).strip()) and 2 * seen.listing.bad < seen.listing.count:
            return Doubt(Unsure.BOARDS, "this may be a date, or a wrong board", bad.lines)
        sizes = sum(bad.lines in (each.lines for each in examples) for examples in beside_good)
        if bad.lines and sizes >= max(2, len(seen.samples) - 1):
            message = "this is the same at every size, and may be a banner or a wrong board"
            return Doubt(Unsure.BOARDS, message, bad.lines)
    return None


def nothing_whole(listing: Listing, n: int, against_boards: str | None) -> Doubt | None:
    """Bad boards may only show that something else was taken for boards. `against_boards` is other evidence of that."""
    if against_boards and 0 < listing.malformed + listing.attacked * (n in UNSOLVABLE_SIZES) == listing.count:
        return Doubt(Unsure.BOARDS, f"no board is right, and {against_boards}", listing.examples[0].lines)
    return None


def work_of_a_counter(listing: Listing, answer: Answer) -> Doubt | None:
    """Beside the right total, mostly bad boards that it does not count may be the state of the search."""
    if 2 * listing.bad > listing.count != answer.total:
        message = "the total is right, and this may be a wrong board or the state of the search"
        return Doubt(Unsure.BOARDS, message, listing.examples[0].lines)
    return None


def with_both_readings(answer: Answer, listing: Listing, n: int) -> Answer:
    """If the first board is the only bad one, and is a ruler or is blank, add the reading in which it is a heading."""
    if listing.bad != 1 or listing.count == 1 or listing.printed is None:
        return answer
    first = listing.examples[0]
    is_numbering = counts_along(list(first.columns)) or is_ruler(" ".join(first.lines), n)
    if first.number != 1 or not (first.is_blank or is_numbering):
        return answer
    rest = Collector(n)
    rest.add(unpack(listing.printed[listing.attacked :], n))
    doubt = Doubt(Unsure.BOARDS, "this may be a heading, or a wrong first board", first.lines)
    is_only_doubt = all(other.unsure is Unsure.TOTAL for other in answer.doubts)
    alternative = replace(answer, listing=rest.listing()) if is_only_doubt else None
    return replace(answer, doubts=(doubt, *answer.doubts), alternative=alternative)
