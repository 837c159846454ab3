"""Learn a notation with one item per queen: vectors, digit strings, pairs, mappings and chess squares."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
from numpy.typing import NDArray

from nqueens_conformance.problem.boards import Codes
from nqueens_conformance.reading.text.cutting import OPENERS, Run, lead_of, values_of
from nqueens_conformance.reading.text.masks import counts_along
from nqueens_conformance.reading.text.template import Coordinate, Form, Items, Pin, Template
from nqueens_conformance.reading.text.tokens import LETTER_A, SLOT, SLOT_SHAPE, Alphabet, Tokens, lex
from nqueens_conformance.reading.text.voting import (
    SAMPLE_BYTES,
    Fit,
    Sample,
    commonest,
    joint_candidates,
    sampled_runs,
    with_contexts,
)

MOST_SLOTS = 4
LABELS_READ = 50
"""Running numbers are compared only this far, as the codes of long numbers are all alike."""


def learn_items(sample: Sample, pin: Pin) -> Fit | None:
    """The simplest reading that gives records of n items, or failing that the best that gives another length."""
    best = None
    for alphabet in (Alphabet(), Alphabet(letters=True), Alphabet(compact=True)):
        is_plain = alphabet == Alphabet()
        text = sample.text if is_plain else sample.text[:SAMPLE_BYTES]
        # A lone board may be of any size, up to a queen for every other byte.
        tokens = lex(text, alphabet, sample.n or (len(text) if sample.one_board else 0))
        for slots in range(1, 2 if alphabet.compact else MOST_SLOTS + 1):
            for joints, wraps in _joints(tokens, slots, sample):
                template = Template(Form.VECTOR, alphabet, joints, wraps=wraps, orientation=pin.orientation)
                for fit in _fits(template, tokens, sample, pin):
                    if pin.form in (None, fit.template.form) and (not best or fit.rank > best.rank):
                        best = fit
            if best and best.rank[0] and (best.boards > 1 or sample.one_board):
                return best
    return best


def _joints(tokens: Tokens, slots: int, sample: Sample) -> Iterator[tuple[tuple[bytes, ...], bool]]:
    yield from joint_candidates(tokens, slots)
    if sample.n and sample.n < 4 and slots == 1:
        yield (b",",), True


def _fits(template: Template, tokens: Tokens, sample: Sample, pin: Pin) -> Iterator[Fit]:
    if template.alphabet.compact and template.joints != (b"",):
        return
    found = sampled_runs(template, tokens, sample)
    boards = [
        run
        for run in found
        if not all(_is_ruler(slot, sample.n) for slot in values_of(tokens, run)[:LABELS_READ].T.tolist())
    ]
    # Numbers that count along are a ruler if other lines stand with them, and else a poor attempt at a board.
    if not boards and sample.text.count(b"\n") < (sample.n or 4) + len(found):
        boards = found
    for length, _ in Counter(len(run.slots) for run in boards).most_common(2):
        records = [run for run in boards if len(run.slots) == length]
        if placed := with_contexts(template, tokens, records):
            records = [run for run in records if lead_of(tokens, run) in {*placed.leads, placed.prompt}]
            values = np.array([values_of(tokens, run) for run in records])
            for before, after in product(*_margins(template, tokens, records[-1], values)):
                trimmed = values[:, before : length - after]
                if trimmed.size and (fit := _fit(replace(placed, margins=(before, after)), trimmed, sample, pin)):
                    yield fit


def _is_ruler(numbers: list[int], n: int | None) -> bool:
    """Column numbers or letters, perhaps after the running number in a board's title."""
    numbers = [number % LETTER_A for number in numbers]
    return counts_along(numbers) or (len(numbers) != n and len(numbers) > 4 and counts_along(numbers[1:]))


def _margins(template: Template, tokens: Tokens, record: Run, values: Codes) -> tuple[range, range]:
    """How many items each end of a record may lose: a running number, or part of a timing such as 0.25."""
    if len(template.joints) > 1:
        return range(1), range(1)
    is_fraction = tokens.shape.endswith(SLOT_SHAPE + b".", 0, record.start)
    has_fraction = tokens.shape.startswith(b"." + SLOT_SHAPE, record.end)
    numbered = [counts_along(values[:LABELS_READ, end, 0].tolist()) for end in (0, -1)]
    mark = tokens.shape[record.start - 1 : record.start]
    is_titled = len(values) == 1 and values[0, 0, 0] == 1 and (mark == b"#" or mark.isalpha())
    return range(1 + (is_fraction or numbered[0] or bool(is_titled))), range(1 + (has_fraction or numbered[1]))


def _fit(template: Template, values: Codes, sample: Sample, pin: Pin) -> Fit | None:
    """Judge by shape alone whether `values`, indexed by record, item and slot, could be boards."""
    count, length, slots = values.shape
    layout = _layout(values, template.alphabet, pin)
    if layout is None:
        return None
    n = sample.n or length
    coordinates = [layout.column, *filter(None, [layout.row])]
    places = np.array([values[:, :, each.slot].astype(np.int64) - each.base for each in coordinates])
    columns = places[0]
    is_enclosed = all(delimiter in OPENERS for delimiter, _ in template.leads)
    is_cleared = is_enclosed and length == sample.n and values.min() == np.iinfo(values.dtype).max - SLOT  # All -1.
    if ((places <= max(n, length)).mean() <= 0.75 and not is_cleared) or (n < 4 and not is_enclosed):
        return None
    is_exact = length == n if sample.n else _spans(places, length)
    is_plausible = count > 1 or is_enclosed or (sample.one_board and is_exact)
    if template.alphabet.compact:
        # Any long number is a string of digits, so these must look more like boards than the other forms need to.
        is_plausible = count > 2 and is_exact
    if not is_exact and not sample.n:
        return None
    if not is_exact:
        # Where n of the items make a board, the rest may be a label that we do not know.
        has_board = length > n and (_are_permutations(columns[:, :n]) or _are_permutations(columns[:, -n:]))
        is_vague = slots > 1 and len(set(template.joints)) == 1
        is_short = length < (min(4, n - 1) if count > 1 or is_enclosed else max(4, n - 2) if sample.one_board else n)
        if has_board or is_vague or is_short or not _are_distinct(columns):
            return None
    if not (is_plausible or _are_permutations(columns)):
        return None
    template = replace(template, form=_form(template.alphabet, layout), layout=layout)
    is_lifelike = _are_distinct(columns) and not counts_along(columns[-1, :LABELS_READ].tolist())
    return Fit(template, length, count, (is_exact, is_lifelike, sum(template.margins), count * length * slots))


def _layout(values: Codes, alphabet: Alphabet, pin: Pin) -> Items | None:
    def coordinate(slot: int) -> Coordinate:
        lowest = commonest(values[:, :, slot].min(axis=1).tolist())
        if alphabet.letters and lowest >= LETTER_A:
            return Coordinate(slot, LETTER_A)
        # Where no queen is near the first column, the last one tells.
        base = lowest if lowest <= 1 else int(values[:, :, slot].max() >= values.shape[1])
        return Coordinate(slot, base if pin.base is None else pin.base)

    slots = range(values.shape[2])
    usual = {slot: commonest(values[:, :LABELS_READ, slot].ravel().tolist()) for slot in slots}
    constants = {slot: value for slot, value in usual.items() if (values[:, :, slot] == value).mean() > 0.9}
    moving = [coordinate(slot) for slot in slots if slot not in constants or len(slots) == 1]
    if len(moving) == 3 and counts_along(values[0, :LABELS_READ, moving[0].slot].tolist()):
        del moving[0]  # Each queen has a number, beside her row and column.
    moving.sort(key=lambda each: each.base == LETTER_A)
    if len(moving) not in (1, 2) or alphabet.letters != (moving[-1].base == LETTER_A):
        return None
    held = tuple(constants.items()) if len(slots) > 1 else ()
    return Items(moving[-1], moving[0] if len(moving) == 2 else None, held)


def _form(alphabet: Alphabet, layout: Items) -> Form:
    if layout.row:
        return Form.SQUARES if alphabet.letters else Form.PAIRS
    return Form.DIGITS if alphabet.compact else Form.VECTOR


def _spans(places: NDArray[np.int64], length: int) -> bool:
    """Whether the coordinates reach just as far as on a board of this size."""
    return _mostly((places.max(axis=2) == length - 1).all(axis=0)) or bool(places.max() == length - 1)


def _mostly(flags: Codes) -> bool:
    return bool(flags.mean() > 0.5)


def _are_distinct(columns: Codes) -> bool:
    ordered = np.sort(columns[:, :SAMPLE_BYTES], axis=1)
    return _mostly((ordered[:, 1:] != ordered[:, :-1]).all(axis=1))


def _are_permutations(columns: Codes) -> bool:
    return _are_distinct(columns) and _mostly(np.ptp(columns, axis=1) == columns.shape[1] - 1)
