"""Learn a notation with one item for each queen: vectors, digit strings, pairs, mappings and chess squares."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nqueens_conformance.problem.boards import Codes, Flags
from nqueens_conformance.reading.text.candidates import (
    LABELS_READ,
    SAMPLE_BYTES,
    Candidate,
    Fit,
    Sample,
    candidates,
    commonest,
)
from nqueens_conformance.reading.text.notation import Coordinate, Form, Items, Notation
from nqueens_conformance.reading.text.records import CONTEXT_TOKENS
from nqueens_conformance.reading.text.tokens import (
    LETTER_A,
    SLOT,
    SLOT_SHAPE,
    Alphabet,
    first_row_in,
    parting_in,
    tokenise,
)

Integers = NDArray[np.integer[Any]]

MOST_SLOTS = 4
_ALPHABETS = (Alphabet(), Alphabet(letters=True), Alphabet(compact=True), Alphabet(fixed_width=True))
_NOT_A_ROW = re.compile(rb"(?:int|float|of|/)\Z")
"""What stands before a constant that is no row, as in `int64(3)` and "Queen 1 of 8"."""
_ASSIGNS = re.compile(rb"\W*=")
_FILE = re.compile(rb",?[abd-h]", re.IGNORECASE)
"""The files of a chessboard, but for the c that stands for "column"."""


def learn_items(sample: Sample) -> Fit | None:
    """Boards that run into each other, on one line or on many, are parted if more of them are found so."""
    start = sample.text[:SAMPLE_BYTES]
    parted = [Alphabet(parting=parting_in(start, sample.n)), Alphabet(first_row=first_row_in(start, sample.n))]
    fits = (
        _simplest_fit(sample, _ALPHABETS),
        *(_simplest_fit(sample, [each]) for each in parted if each != Alphabet()),
    )
    return max(filter(None, fits), key=lambda fit: (fit.is_exact, fit.boards), default=None)


def _simplest_fit(sample: Sample, alphabets: Sequence[Alphabet]) -> Fit | None:
    """Give the simplest reading with records of n items or, failing that, the best with another length."""
    fits: list[Fit] = []
    for alphabet in alphabets:
        text = sample.text if alphabet == Alphabet() else sample.text[: 2 * SAMPLE_BYTES]
        # A lone board may be of any size, up to a queen for every other byte.
        tokens = tokenise(text, alphabet, sample.n or len(text) * sample.one_board)
        for slots in range(1, 2 if alphabet.compact else MOST_SLOTS + 1):
            for each in candidates(sample, alphabet, tokens, slots):
                if _has_true_joints(each):
                    fits += (fit for fit in _fits(each, sample) if sample.choices.form in (None, fit.notation.form))
            if fits and max(fits).is_exact and (max(fits).boards > 1 or sample.one_board):
                return max(fits)
    return max(fits, default=None)


def _has_true_joints(candidate: Candidate) -> bool:
    """Tell whether the joints part whole items, and hold no part of a board."""
    notation, run = candidate.records.notation, candidate.runs[-1]
    *inner, separator = notation.joints
    if any(b"\n" in joint for joint in inner) and b"\n" not in separator:
        return False  # A line ends between two items, if it ends inside a board at all.
    if inner:  # Items that are cut out of step leave half an item at each end.
        shape = candidate.records.tokens.shape
        sides = (shape[max(0, run.start - CONTEXT_TOKENS) : run.start], shape[run.end : run.end + CONTEXT_TOKENS])
        before, after = (side.replace(b"\n", b"") if notation.wraps else side for side in sides)
        return not (before.endswith(SLOT_SHAPE + separator) and after.startswith(separator + SLOT_SHAPE))
    # Nothing stands between the digits of a digit string, and the "a" of `a1 a5` is a file and no label.
    return not separator or not (notation.alphabet.compact or _FILE.fullmatch(separator))


def _fits(candidate: Candidate, sample: Sample) -> Iterator[Fit]:
    notation = candidate.records.notation
    for before, after in product(*_margins(candidate, sample.n)):
        values = candidate.values[:, before : candidate.values.shape[1] - after]
        if (
            values.size
            and not _are_vectors_in_twos(values, notation)
            and (layout := _layout(values, notation, sample.choices.base))
        ):
            alphabet = Alphabet(fixed_width=True) if _is_two_wide(candidate, before) else notation.alphabet
            fitted = replace(notation, alphabet=alphabet, layout=layout, margins=(before, after))
            columns = values[:, :, layout.column.slot].astype(np.int64) - layout.column.base
            count, length = columns.shape
            is_exact = length == sample.n if sample.n else _reaches_the_edge(columns)
            could_be = _could_be_boards if is_exact else _could_be_miscounted
            if _is_on_board(values, columns, fitted, sample) and could_be(columns, fitted, sample):
                is_lifelike, score = (
                    _are_distinct(columns) and not _is_running(columns[-1]),
                    (count, before + after, values.size),
                )
                yield Fit(is_exact, is_lifelike, score, fitted, length, count, candidate.records.tokens)


def _margins(candidate: Candidate, n: int | None) -> tuple[range, range]:
    """Give how many items each end of a record may lose: a running number, an unused slot, or part of a timing."""
    shape, record, values = candidate.records.tokens.shape, candidate.runs[-1], candidate.values
    if values.shape[2] > 1:
        return range(1), range(1)
    mark = shape[record.start - 1 : record.start]
    is_titled = len(values) == 1 and values[0, 0, 0] == 1 and (mark == b"#" or mark.isalpha())
    before = is_titled or shape.endswith(SLOT_SHAPE + b".", 0, record.start) or _is_running(values[:, 0, 0])
    after = shape.startswith(b"." + SLOT_SHAPE, record.end) or _is_running(values[:, -1, 0])
    return range(1 + bool(before or _has_unused_slot(candidate, n))), range(1 + after)


def _has_unused_slot(candidate: Candidate, n: int | None) -> bool:
    """An array that counts from 1 is printed with its slot 0. One such board alone may be a solution for n + 1."""
    slots = candidate.values[:, :, 0]
    is_array = candidate.records.notation.is_enclosed and slots.shape[1] - 1 == n
    return is_array and len(slots) > 1 and not slots[:, 0].any() and _mostly(np.count_nonzero(slots, axis=1) == n)


def _layout(values: Codes, notation: Notation, base: int | None) -> Items | None:
    """Each number of an item is a column, a row or a running number. A constant is a row that never moves."""

    def coordinate(slot: int) -> Coordinate:
        # A board that is not filled yet may have zeros for its missing queens, so the whole ones tell first.
        records = values[:, :, slot]
        whole = records[_is_distinct(records) & (np.ptp(records, axis=1) == records.shape[1] - 1)]
        lowest = commonest((whole if len(whole) else records).min(axis=1).tolist())
        if notation.alphabet.letters and lowest >= LETTER_A:
            return Coordinate(slot, LETTER_A)
        # Where no queen is near the first column, the last one tells.
        seen = lowest if lowest <= 1 else int(values[:, :, slot].max() >= values.shape[1])
        return Coordinate(slot, seen if base is None else base)

    kinds = [_kind_of_slot(values[:, :LABELS_READ, slot], notation, slot) for slot in range(values.shape[2])]
    slots = [slot for slot, kind in enumerate(kinds) if kind is _Slot.COORDINATE]
    if len(slots) == 3 and np.ptp(values[:, :, slots[2]]) == 0 and _ASSIGNS.fullmatch(notation.joints[slots[2] - 1]):
        del slots[2]  # In x_0_1 = 1, the last number only says that a queen stands there.
    elif len(slots) == 3 and (_is_running(values[0, :, slots[0]]) or _is_running(values[:, 0, slots[0]])):
        del slots[0]  # Each queen or each board has a number, beside the row and the column.
    coordinates = sorted(map(coordinate, slots), key=lambda each: each.base == LETTER_A)
    if len(slots) not in (1, 2) or notation.alphabet.letters != (coordinates[-1].base == LETTER_A):
        return None
    zeros = tuple(slot for slot, kind in enumerate(kinds) if kind is _Slot.FRACTION)
    return Items(coordinates[-1], coordinates[0] if len(slots) == 2 else None, zeros)


class _Slot(Enum):
    COORDINATE = auto()
    FRACTION = auto()
    LABEL = auto()


def _kind_of_slot(values: Codes, notation: Notation, slot: int) -> _Slot:
    """Tell what a slot is for, from its values in each record and item, and from the joint before it."""
    joint = notation.joints[slot - 1]
    if len(notation.joints) == 1 or not _mostly((values == values[:, :1]).all(axis=1)):
        return _Slot.COORDINATE
    if joint == b".":
        return _Slot.FRACTION
    return _Slot.LABEL if _NOT_A_ROW.search(joint) else _Slot.COORDINATE


def _is_on_board(values: Codes, columns: Integers, notation: Notation, sample: Sample) -> bool:
    """Tell whether most queens are on the board, or the boards are lists of -1. Below n = 4 only brackets tell."""
    length = columns.shape[1]
    n = sample.n or length
    is_cleared = notation.is_enclosed and length == sample.n and values.min() == np.iinfo(values.dtype).max - SLOT
    return bool((columns <= max(n, length)).mean() > 0.75 or is_cleared) and (n >= 4 or notation.is_enclosed)


def _could_be_boards(columns: Integers, notation: Notation, sample: Sample) -> bool:
    if notation.form is Form.DIGITS:  # Any long number is a string of digits, so these need more to go on.
        return len(columns) > 2 or _are_permutations(columns)
    is_lone_board = _are_permutations(columns) and not _has_bare_pairs(notation)
    return len(columns) > 1 or notation.is_enclosed or sample.one_board or is_lone_board


def _are_vectors_in_twos(values: Codes, notation: Notation) -> bool:
    """Two vectors on a line can be cut into pairs too, but then neither half of the pairs runs through the rows."""
    return _has_bare_pairs(notation) and not any(map(_are_distinct, values.transpose(2, 0, 1)))


def _has_bare_pairs(notation: Notation) -> bool:
    """Tell whether nothing shows where an item ends, so that two vectors in a row would fit as well."""
    return len(notation.joints) > 1 and len(set(notation.joints)) == 1


def _could_be_miscounted(columns: Integers, notation: Notation, sample: Sample) -> bool:
    """Tell whether records of another length than n are boards with too few or too many queens."""
    (count, length), n = columns.shape, sample.n
    if not n or _has_bare_pairs(notation):
        return False
    # Where n of the numbers make a board, the rest may be a label that we do not know.
    if (
        length > n
        and notation.form is not Form.PAIRS
        and any(map(_are_permutations, (columns[:, :n], columns[:, -n:])))
    ):
        return False
    is_plain = (count > 1 or notation.is_enclosed) and notation.form is not Form.DIGITS
    if length < (min(4, n - 1) if count > 1 or is_plain else max(4, n - 2) if sample.one_board else n):
        return False
    return _are_distinct(columns[:, :n]) if is_plain else _are_permutations(columns)


def _is_two_wide(candidate: Candidate, margin: int) -> bool:
    """Tell whether each column is one digit after one blank, as a format of %2d gives below n = 10."""
    run = candidate.runs[-1]
    text = candidate.records.tokens.text_between(int(run.slots[margin, 0]), min(run.end, run.start + 20))
    return candidate.records.notation.alphabet == Alphabet() and bool(re.fullmatch(rb" +\d(?: \d){3,8}", text))


def _reaches_the_edge(columns: Integers) -> bool:
    last = columns.shape[1] - 1
    return _mostly(columns.max(axis=1) == last) or bool(columns.max() == last)


def _is_running(values: Integers) -> bool:
    """Tell whether the values count up from 0 or 1, though they may start again now and then."""
    return len(values) > 1 and values[0] <= 1 and _mostly(np.diff(values[:LABELS_READ].astype(int)) == 1, 0.7)


def _mostly(flags: Flags, share: float = 0.5) -> bool:
    return bool(flags.mean() > share)


def _is_distinct(columns: Integers) -> Flags:
    ordered = np.sort(columns[:, :SAMPLE_BYTES], axis=1)
    is_distinct: Flags = np.logical_and.reduce(ordered[:, 1:] != ordered[:, :-1], axis=1)
    return is_distinct


def _are_distinct(columns: Integers) -> bool:
    return _mostly(_is_distinct(columns))


def _are_permutations(columns: Integers) -> bool:
    return _are_distinct(columns) and _mostly(np.ptp(columns, axis=1) == columns.shape[1] - 1)
