"""Learn a grid: each row is a run of cells, of which one is odd and moves."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from nqueens_conformance.problem.boards import Codes, Flags
from nqueens_conformance.problem.quoting import as_bytes, as_text
from nqueens_conformance.reading.text.cutting import OPENERS, Run, holds_queen, line_ends, row_gap, values_of
from nqueens_conformance.reading.text.masks import counts_along
from nqueens_conformance.reading.text.template import Form, Grid, Pin, Template
from nqueens_conformance.reading.text.tokens import EMPTY, QUEEN, Alphabet, Tokens, glyph_value, lex
from nqueens_conformance.reading.text.voting import (
    SAMPLE_BYTES,
    Fit,
    Sample,
    commonest,
    joint_candidates,
    sampled_runs,
    with_contexts,
)

GLYPH_CANDIDATES = 5
ROWS_ENOUGH = 32
"""So many rows with one queen each settle the vote."""
# Three ways to split text into cells: characters, words, and whatever stands between blanks or bars.
_SPLITTERS = tuple(
    map(re.compile, (r"(?s).\ufe0f?", r"\\u[0-9a-f]{4}|\[.\]|-?\d+(?:\.\d+)?|\w+|\S|\n", r"[^\s|,\[\]]+|\[\]|\n"))
)
# Two empty cells, an odd one and an empty one, with the same separator throughout.
_ODD_CELL = re.compile(r"(?=([^\n,|│])(.{0,5}?)\1\2(?!\1)([^\s\[\](),|│/])\2\1)")
_FIRST_PRIVATE_CHARACTER = 0xF0000


def learn_grid(sample: Sample, pin: Pin) -> Fit | None:
    if pin.form not in (None, Form.GRID):
        return None
    sample = replace(
        sample, text=sample.text[: 4 * SAMPLE_BYTES], is_whole=sample.is_whole and len(sample.text) <= 4 * SAMPLE_BYTES
    )
    best = None
    for alphabet in dict.fromkeys(_alphabets(as_text(sample.text[: SAMPLE_BYTES // 4]))):
        tokens = lex(sample.text, alphabet, sample.n or 0)
        joints = [*joint_candidates(tokens, 1), *[((b"",), False)] * ((sample.n or 4) < 4)]
        for joint, wraps in joints:
            template = Template(Form.GRID, alphabet, joint, wraps=wraps, orientation=pin.orientation)
            fit = _fit(template, tokens, sample)
            if fit and (not best or fit.rank > best.rank):
                best = fit
        # Blanks can be cut into cells of any width, so there a wider board may still fit better.
        if best and best.rank[:2] == (True, ROWS_ENOUGH * best.n) and best.template.alphabet.empties[0].strip():
            break
    return best


def _alphabets(text: str) -> Iterator[Alphabet]:
    votes = _glyph_votes(text)
    pairs = [pair for pair, _ in votes.most_common(GLYPH_CANDIDATES)]
    choices: list[tuple[tuple[str, ...], str]] = []
    for empty, queen in pairs:
        if empty == " ":
            choices += [((" " * (a + b + 1),), " " * a + queen + " " * b) for a, b in ((1, 1), (0, 1), (1, 0), (0, 0))]
        else:
            # Light and dark squares each see the same queen among them.
            others = [other for other, same in pairs if same == queen and other > empty and other.strip()]
            choices += [((empty,), queen), *(((empty, other), queen) for other in others[:1])]
    if re.search(r"\.[\W_]{0,4}\.[\W_]{0,4}\.[\W_]{0,4}\.|['\"]Q['\"]", text):
        choices.append(((".",), "Q"))  # Boards that were emptied, or too small for a vote.
    for empties, queen in choices:
        alphabet = Alphabet(queen=as_bytes(queen), empties=tuple(map(as_bytes, empties)))
        if re.fullmatch(r"[A-Za-z]?1", queen):
            alphabet = replace(alphabet, queen=b"", prefix=alphabet.queen[:-1])
        yield from (alphabet, replace(alphabet, compact=True))


def _glyph_votes(text: str) -> Counter[tuple[str, str]]:
    votes: Counter[tuple[str, str]] = Counter()
    for splitter in _SPLITTERS:
        cells = splitter.findall(text)
        # One character for each distinct cell, so that one expression serves every way of splitting.
        private = (chr(_FIRST_PRIVATE_CHARACTER + index) for index in range(len(cells)))
        characters = {cell: cell if len(cell) == 1 else next(private) for cell in dict.fromkeys(cells)}
        cell_of = {character: cell for cell, character in characters.items()}
        for empty, _, odd in _ODD_CELL.findall("".join(map(characters.__getitem__, cells))):
            empty, odd = cell_of[empty], cell_of[odd]
            is_number = (empty.isdigit() and empty not in "01") or (empty == " " and odd.isdigit())
            if not is_number and (empty + odd).isprintable():
                votes[empty, re.sub(r"\A([A-Za-z]?)\d+\Z", r"\g<1>1", odd)] += 1
    return votes


def _fit(template: Template, tokens: Tokens, sample: Sample) -> Fit | None:
    empties = tuple(glyph_value(empty, EMPTY) for empty in template.alphabet.empties)
    found = sampled_runs(template, tokens, sample)
    found = [run for run in found if not counts_along(values_of(tokens, run)[:, 0].tolist())]
    guess = Grid(empties, (QUEEN if template.alphabet.queen else 1, 0, 0))
    with_queen = [run for run in found if holds_queen(guess, values_of(tokens, run))]
    rows = with_queen or found
    if len(rows) < min(sample.n or 4, 3):
        return None
    length = commonest(len(run.slots) for run in rows)
    rows = [run for run in rows if len(run.slots) == length]
    values = np.array([values_of(tokens, run)[:, 0] for run in rows])
    is_odd = ~np.isin(values, empties)
    before, after = (_is_label(values[:, end], is_odd[:, end]) for end in (0, -1))
    values, is_odd = values[:, before : length - after], is_odd[:, before : length - after]
    n = values.shape[1]
    placed = with_contexts(replace(template, margins=(before, after)), tokens, rows, any_lead=True)
    if not placed or (n != sample.n and n < 4) or len(rows) < min(n - 1, 16):
        return None
    queen = _queen(values, is_odd, template.alphabet)
    proper = int(np.count_nonzero(is_odd.sum(axis=1) == 1))
    is_enclosed = all(delimiter in OPENERS for delimiter, _ in placed.leads)
    columns_reached = int(np.count_nonzero(is_odd.any(axis=0)))
    is_moving = columns_reached > 1 or template.alphabet.queen == b"Q"
    # With no n to compare with, a frame taken for cells shows as columns that no queen reaches.
    is_exact = n == sample.n or (columns_reached >= min(n, len(rows)) and not sample.n)
    if not is_exact and (not sample.n or columns_reached < min(n - 1, len(rows) // 2)):
        return None
    is_emptied = not with_queen and n == sample.n and (is_enclosed or len(rows) >= 2 * n)
    if queen is None or not (is_emptied or (is_moving and proper >= min(n, 3))) or (n < 4 and not is_enclosed):
        return None
    layout = _with_spacing(Grid(empties, queen), tokens, rows, n)
    rank = (is_exact, min(proper, ROWS_ENOUGH) * n, -len(template.joints[0]))
    return Fit(replace(placed, layout=layout), n, len(rows) / n, rank)


def _is_label(values: Codes, is_odd: Flags) -> int:
    """Whether this end of the rows holds their numbers. No queen stands there in nearly every row."""
    return int(is_odd.mean() >= 0.75 and len(set(values.tolist())) > 2)


def _queen(values: Codes, is_odd: Flags, alphabet: Alphabet) -> tuple[int, int, int] | None:
    """The rule that gives nearly every odd cell its value: one glyph or number, or her row's or column's number."""
    rows, columns = np.nonzero(is_odd)
    odd = values[is_odd].astype(int)
    rules = [(1, 0, 0), (0, 0, 0), (0, 0, 1), (1, 0, 1), (0, 1, 0), (1, 1, 0), (int(odd[0]) if len(odd) else 1, 0, 0)]
    for constant, per_row, per_column in [(QUEEN, 0, 0)] if alphabet.queen else rules:
        expected = constant + per_row * (rows % values.shape[1]) + per_column * columns
        if np.count_nonzero(odd == expected) >= 0.8 * len(odd):
            return constant, per_row, per_column
    return None


def _with_spacing(grid: Grid, tokens: Tokens, rows: list[Run], n: int) -> Grid:
    pairs = list(pairwise(rows))
    if not pairs:
        return grid
    gaps = [row_gap(tokens, *pair) for pair in pairs]
    usual_gap = commonest(gaps)
    heights = [line_ends(tokens, *pair) for pair, gap in zip(pairs, gaps, strict=True) if gap == usual_gap]
    usual_height = commonest(heights)
    is_spaced = sum(height > usual_height for height in heights) > len(rows) / (2 * n)
    return replace(grid, row_gap=usual_gap, blank_lines_above=usual_height if is_spaced else None)
