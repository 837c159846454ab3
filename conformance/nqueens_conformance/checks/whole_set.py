"""The clauses about the listed boards as a set."""

import random
from collections.abc import Callable
from itertools import islice

import numpy as np

from nqueens_conformance.checks.check import Check, always, has_no_bad_board, lists_good_boards
from nqueens_conformance.checks.evidence import counted, draw, spell_board
from nqueens_conformance.checks.expected import Demands, Expected
from nqueens_conformance.problem import Case, allowed_columns
from nqueens_conformance.problem.answer import Answer, Listing
from nqueens_conformance.problem.boards import (
    SYMMETRIES,
    Board,
    Keys,
    board_of,
    chunks,
    class_keys,
    count_distinct,
    images,
    is_among,
    no_keys,
    pack,
    unpack,
)
from nqueens_conformance.truth import oracle
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

SYMMETRY_SAMPLE = 2048
"""In a longer list, so many boards are chosen by the seed to have their images looked up."""
ORACLE_BATCHES = 12
"""How far the oracle goes to name a missing solution."""
LARGEST_SEARCHED = 12
"""Up to this size, those batches hold every solution."""


def no_solution_repeats(case: Case, answer: Answer, _expected: Expected) -> Finding | None:
    assert answer.listing
    keys = answer.listing.keys
    repeats = keys[1:] == keys[:-1]
    if not repeats.any():
        return None
    index = int(repeats.argmax())
    board = board_of(keys, index, case.n)
    message = f"{spell_board(board)} is listed more than once"
    if answer.listing.printed is not None and not answer.listing.malformed:
        first, second = np.flatnonzero(answer.listing.printed == keys[index])[:2] + 1
        message = f"board {second} repeats board {first}, {spell_board(board)}"
    message += f" ({count_distinct(keys)} of {len(keys)} boards are distinct)"
    return Finding(Clause.NO_REPEATS, Kind.REPEATED, case.n, message, draw(case, board, "the repeated board"))


def no_solution_is_missing(case: Case, answer: Answer, expected: Expected) -> Finding | None:
    listing = answer.listing
    distinct = count_distinct(listing.keys) if listing else 0
    if distinct >= expected.solutions:
        return None
    message = f"lists {distinct} of {counted(expected.solutions, 'solution')}"
    board = (_missing_mirror_image(case, listing) or _first_missing(case, listing.keys)) if listing else None
    return _missing(Clause.NONE_MISSING, case, message, board)


def first_k_are_listed(case: Case, answer: Answer, expected: Expected) -> Finding | None:
    due, listed = min(expected.demands.first or 0, expected.solutions), answer.listing.count if answer.listing else 0
    if listed != due:
        kind = Kind.MISSING if listed < due else Kind.EXTRA
        return Finding(Clause.FIRST_K, kind, case.n, f"lists {counted(listed, 'board')}, not the first {due}")
    if answer.total is None and expected.solutions and not answer.doubts:
        return Finding(Clause.FIRST_K, Kind.WRONG_TOTAL, case.n, "does not state the total beside its first boards")
    return None


def one_solution_or_none(case: Case, answer: Answer, expected: Expected) -> Finding | None:
    if not expected.solutions or answer.has_boards:
        return None
    example = _first_missing(case, no_keys(case.n))
    message = f"gives no solution, though there is one{f', such as {spell_board(example)}' if example else ''}"
    drawing = example and draw(case, example, "a solution")
    return Finding(Clause.ONE_OR_NONE, Kind.MISSING, case.n, message, drawing or None)


def one_board_per_class(case: Case, answer: Answer, expected: Expected) -> Finding | None:
    listing = answer.listing
    assert listing
    classes = class_keys(listing.keys, case.n)
    order = np.argsort(classes, kind="stable")
    classes, members = classes[order], listing.keys[order]
    twins = np.flatnonzero((classes[1:] == classes[:-1]) & (members[1:] != members[:-1]))
    if len(twins):
        first, second = (board_of(members, int(twins[0]) + offset, case.n) for offset in (0, 1))
        message = f"{spell_board(first)} and {spell_board(second)} are of one symmetry class"
        return Finding(Clause.ONE_PER_CLASS, Kind.EXTRA, case.n, message, draw(case, second, "the second of them"))
    if count_distinct(classes) == expected.classes:
        return None
    message = f"lists {count_distinct(classes)} of {expected.classes} symmetry classes"
    board = _first_missing(case, classes, lambda keys: class_keys(keys, case.n))
    return _missing(Clause.ONE_PER_CLASS, case, message, board)


def closed_under_symmetry(case: Case, answer: Answer, expected: Expected) -> Finding | None:
    listing = answer.listing
    assert listing
    count = len(listing.keys)
    places = random.Random(expected.demands.seed).sample(range(count), min(count, SYMMETRY_SAMPLE))
    chosen = listing.keys[sorted(places)]
    for symmetry, image in zip(SYMMETRIES, map(pack, images(unpack(chosen, case.n))), strict=True):
        is_absent = ~is_among(image, listing.keys)
        if is_absent.any():
            listed, absent = (board_of(keys, int(is_absent.argmax()), case.n) for keys in (chosen, image))
            message = f"{spell_board(listed)} is listed, but not {spell_board(absent)}, which is that board {symmetry}"
            return Finding(Clause.SYMMETRY, Kind.ASYMMETRIC, case.n, message, draw(case, absent, "the absent image"))
    return None


def _missing(clause: Clause, case: Case, message: str, board: Board | None) -> Finding:
    if not board:
        return Finding(clause, Kind.MISSING, case.n, message)
    drawing = draw(case, board, "a missing solution")
    return Finding(clause, Kind.MISSING, case.n, f"{message}; {spell_board(board)} is missing", drawing)


def _missing_mirror_image(case: Case, listing: Listing) -> Board | None:
    """On a large board this is quicker than the oracle. Mirroring reverses the order, so few keys need a look-up."""
    if case.rows is not None or case.n <= LARGEST_SEARCHED:
        return None
    for forward, backward in zip(chunks(listing.keys), chunks(listing.keys[::-1]), strict=True):
        for one, other in ((forward, backward), (backward, forward)):
            mirrored = pack(case.n - 1 - unpack(one, case.n))
            if np.array_equal(mirrored, other):
                break
            if not (is_listed := is_among(mirrored, listing.keys)).all():
                return board_of(mirrored, int(is_listed.argmin()), case.n)
    return None


def _first_missing(case: Case, listed: Keys, key_of: Callable[[Keys], Keys] = lambda keys: keys) -> Board | None:
    if case.n > oracle.LARGEST_OPEN and case.rows is None:
        return None
    for batch in islice(oracle.solution_batches(allowed_columns(case)), ORACLE_BATCHES):
        keys = pack(batch.T)
        if not (is_listed := is_among(key_of(keys), listed)).all():
            return board_of(keys, int(is_listed.argmin()), case.n)
    return None


def _wants_all(demands: Demands) -> bool:
    return not demands.first


NO_REPEATS = Check(Clause.NO_REPEATS, no_solution_repeats)
ALL_LISTED = Check(Clause.NONE_MISSING, no_solution_is_missing, has_no_bad_board, _wants_all)
ALL_LISTED_IF_ANY = Check(Clause.NONE_MISSING, no_solution_is_missing, lists_good_boards)
FIRST_K = Check(Clause.FIRST_K, first_k_are_listed, always, lambda demands: bool(demands.first))
ONE_OR_NONE = Check(Clause.ONE_OR_NONE, one_solution_or_none, always)
ONE_PER_CLASS = Check(Clause.ONE_PER_CLASS, one_board_per_class, lists_good_boards)
SYMMETRY = Check(Clause.SYMMETRY, closed_under_symmetry, lists_good_boards, _wants_all)
