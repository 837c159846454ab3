"""Learn a grid: each row is a run of cells, of which one is odd and moves."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, groupby, pairwise, product

import numpy as np

from nqueens_conformance.problem.boards import Codes, Flags
from nqueens_conformance.problem.quoting import as_bytes, as_text
from nqueens_conformance.reading.text.candidates import SAMPLE_BYTES, Candidate, Fit, Sample, candidates, commonest
from nqueens_conformance.reading.text.notation import Grid, Notation
from nqueens_conformance.reading.text.outlines import BARS, FRAME_RULE, ROW_LABEL, RULE_GLYPHS, ruler_above
from nqueens_conformance.reading.text.records import Run
from nqueens_conformance.reading.text.tokens import EMPTY, QUEEN, Alphabet, in_rows, tokenise

GLYPHS_TRIED = 5
MOST_ATTACKS = 8
"""One from each direction."""
ROWS_ENOUGH = 32
"""So many rows with one queen each settle the vote."""
# Three ways to split text into cells: characters, words, and whatever stands in quotes or between blanks or bars.
_SPLITTERS = (
    r"(?s)[\udc80-\udcff]{2}|.\ufe0f?",  # In GBK and Shift JIS, a symbol is two bytes that are no UTF-8.
    r"\\u[0-9a-f]{4}|\[.?\]|-?\d+(?:\.\d+)?|Q [1-9]\d*|\w+|\S|\n",
    r"' +'|[^\s|,\[\]]+|\[\]|\n",
)
# Two empty cells, an odd one and an empty one, with the same separator throughout.
_ODD_CELL = re.compile(rf"(?=([^\n,{BARS}])(.{{0,5}}?)\1\2(?!\1)([^\s\[\](),{BARS}/])\2\1)")
_DOTS = re.compile(r"\.[\W_]{0,4}\.[\W_]{0,4}\.[\W_]{0,4}\.|['\"]Q['\"]")
_COUNTED_ROW = re.compile(r"(?m)^(?: *[1-8] )* *Q(?: +[1-8])+ *$")
_FIRST_PRIVATE_CHARACTER = 0xF0000


def learn_grid(sample: Sample) -> Fit | None:
    """Give the grid that most of the sample's rows fit, if there is one."""
    sample = replace(sample, text=sample.text[: 4 * SAMPLE_BYTES])
    fits: list[Fit] = []
    start = sample.text[: SAMPLE_BYTES // 4]
    rows = in_rows(start, sample.n or 0)
    for alphabet in dict.fromkeys(replace(each, flat=rows != start) for each in _alphabets(as_text(rows))):
        tokens = tokenise(sample.text, alphabet, sample.n or 0)
        fits += filter(None, (_fit(each, sample) for each in candidates(sample, alphabet, tokens, 1)))
        # Blanks can be cut into cells of any width, so there a wider board may still fit better.
        if any(fit.is_exact and fit.score[0] == ROWS_ENOUGH * fit.n for fit in fits) and alphabet.empties[0].strip():
            break
    return max(fits, default=None)


def _alphabets(text: str) -> Iterator[Alphabet]:
    text = FRAME_RULE.sub("", text)
    for (empty, queen), _ in Counter(_uneven_votes(text)).most_common(1):
        yield replace(_alphabet((empty,), queen), compact=True, uneven=as_bytes(empty + queen))
    pairs = [pair for pair, _ in Counter([*_glyph_votes(text), *_blank_votes(text)]).most_common(GLYPHS_TRIED)]
    choices: list[tuple[tuple[str, ...], str]] = []
    for empty, queen in pairs:
        if empty == " ":
            choices += [((" " * (a + b + 1),), " " * a + queen + " " * b) for a, b in ((1, 1), (0, 1), (1, 0), (0, 0))]
        else:
            # Light and dark squares each see the same queen among them.
            others = [other for other, same in pairs if same == queen and other > empty and other.strip()]
            choices += [((empty,), queen), *(((empty, other), queen) for other in others[:1])]
    mixed = [*_mixed_empties(text), *_mixed_empties(ROW_LABEL.sub("", text))]
    choices = [*(each for choice in dict.fromkeys(mixed) for each in _with_padding(*choice, text)), *choices, *mixed]
    # Boards that were emptied, or that are too small for a vote, are known by the usual glyphs.
    choices += [((".",), "Q")] * bool(_DOTS.search(text)) + [(("0",), "1")] * ("0 0 0 0" in text.replace(",", ""))
    for empties, queen in choices:
        alphabet = _alphabet(empties, queen)
        yield from (alphabet, replace(alphabet, compact=True))


def _alphabet(empties: tuple[str, ...], queen: str) -> Alphabet:
    alphabet = Alphabet(queen=as_bytes(queen), empties=tuple(map(as_bytes, empties)))
    numbered = re.fullmatch(rb" *([A-Za-z]?)1 *", alphabet.queen)
    return replace(alphabet, queen=b"", prefix=numbered[1]) if numbered else alphabet


def _uneven_votes(text: str) -> Iterator[tuple[str, str]]:
    """Give the empty square and the queen of each row in which only some squares touch, as in "_ _ Q_"."""
    for line in map(str.strip, text.splitlines()):
        if " " in line and re.search(r"\S\S", line) and line.isascii():
            match Counter(line.replace(" ", "")).most_common():
                case [(empty, _), (queen, 1)]:
                    yield empty, queen


def _mixed_empties(text: str) -> Iterator[tuple[tuple[str, ...], str]]:
    """Two glyphs for an empty square, in any order, leave no like cells to vote. The queen stands once in each row."""
    if len(_COUNTED_ROW.findall(text)) > 2:
        yield ("2",), "Q"
    lines = re.sub(rf"[][,\t{BARS}]", " ", text).splitlines()
    for cell in (".", r"' +'|\S+"):
        rows = [row for line in lines if len((row := Counter(re.findall(cell, line))).keys() - {" "}) <= 3]
        for queen, _ in Counter(glyph for row in rows for glyph in row if row[glyph] == 1).most_common(1):
            beside = {glyph for row in rows if row[queen] == 1 for glyph in row} - {queen}
            glyphs = sorted(beside, key=lambda glyph: (glyph != " ", glyph), reverse=True)
            if _are_two_squares(glyphs, rows, queen):
                yield tuple(glyphs[:2]), queen


def _are_two_squares(glyphs: list[str], rows: list[Counter[str]], queen: str) -> bool:
    """A blank comes last among the glyphs. It only parts the squares if every whole row has as many."""
    if glyphs[1:] == [" "]:
        return len({row[" "] for row in rows[:-1] if row[queen] == 1}) != 1
    return len(glyphs) == 2 or glyphs[2:] == [" "]


def _with_padding(empties: tuple[str, ...], queen: str, text: str) -> Iterator[tuple[tuple[str, ...], str]]:
    """Rows of one length may differ in how many glyphs they have. Some blanks are then squares, and others padding."""
    lines = text.splitlines()[:-1]  # The sample may end within the last.
    rows = [line for line in lines if queen in line and set(line) <= {queen, *empties, "\t"}]
    if " " in empties and len(set(map(len, rows))) == 1 < len({len(row.split()) for row in rows}):
        for cell in ("{} ", " {}", " {} ", "{}\t"):
            if all(cell.format(queen) in row for row in rows):
                yield tuple(map(cell.format, empties)), cell.format(queen)


def _glyph_votes(text: str) -> Iterator[tuple[str, str]]:
    """Give an empty square and a queen for each place where an odd cell stands among like ones."""
    for splitter in _SPLITTERS:
        cells = re.findall(splitter, text)
        # One character for each distinct cell, so that one expression serves every way of splitting.
        private = (chr(_FIRST_PRIVATE_CHARACTER + index) for index in range(len(cells)))
        characters = {cell: cell if len(cell) == 1 else next(private) for cell in dict.fromkeys(cells)}
        cell_of = {character: cell for cell, character in characters.items()}
        for empty, between, odd in _ODD_CELL.findall("".join(map(characters.__getitem__, cells))):
            empty, odd = cell_of[empty], cell_of[odd]
            is_number = (empty + between).isspace() and odd.isdigit()
            is_two_squares = odd in (f"Q{empty}", f"{empty}Q")
            if not (is_number or is_two_squares) and as_bytes(empty + odd).decode(errors="replace").isprintable():
                yield empty, re.sub(r"\A([A-Za-z]?) ?\d+\Z", r"\g<1>1", odd)


def _blank_votes(text: str) -> Iterator[tuple[str, str]]:
    """Do as `_glyph_votes` does where the empty squares are blanks, and so make no cells."""
    for blanks in re.findall(rf"(?=[{BARS}]( +)[{BARS}] *\d+ *[{BARS}])", text):
        yield blanks, "1"
    for blanks, cell in re.findall(rf"(?=[{BARS}]( +)[{BARS}]( *[^\s\d{BARS}]+ *)[{BARS}])", text):
        if len(blanks) > cell.count(" ") + 1:  # The queen is a word, or a symbol of double width.
            yield blanks, cell
    # A queen with only blanks before her stands at another depth in each row.
    depths = Counter(queen for _, queen in set(re.findall(r"(?m)^( *)([^\s\d\[\](){}]) *$", text)))
    yield from ((" ", queen) for queen, count in depths.items() for _ in range(3, count))


def _fit(candidate: Candidate, sample: Sample) -> Fit | None:
    notation, values = candidate.records.notation, candidate.values[:, :, 0]
    empties = _empty_values(notation.alphabet)
    is_odd = ~np.isin(values, empties)
    is_drawn = np.logical_or.reduce(values == QUEEN if notation.alphabet.queen else is_odd, axis=1)
    is_drawn &= np.array([len(set(row)) < max(4, len(row)) for row in values.tolist()])  # The others are vectors.
    is_unfilled = ~is_odd[:, 1:-1].any(axis=1) & ~_may_be_rules(candidate, is_drawn)
    if is_drawn.any():
        values, is_odd = values[is_drawn], is_odd[is_drawn]
    before, after = (_is_label(values[:, end], is_odd[:, end]) for end in (0, -1))
    cells = slice(before, values.shape[1] - after)
    values, is_odd = values[:, cells], is_odd[:, cells]
    rows, n = values.shape
    queen = (QUEEN, 0, 0) if notation.alphabet.queen else _numbered_queen(values, is_odd, is_drawn)
    proper = int(np.count_nonzero(is_odd.sum(axis=1) == 1))
    is_exact = _has_the_size(is_odd, sample)
    has_rows = rows >= max(min(n - 1, 16), min(sample.n or 4, 3))
    is_grid = has_rows and _shows_queens(is_odd, bool(is_drawn.any()), notation, sample)
    # A search that gave up leaves too few queens to go by, but its one board is still a square of the size.
    is_unfinished = sample.one_board and 4 <= n == sample.n == len(candidate.runs)
    if not queen or is_exact is None or not (is_grid or is_unfinished):
        return None
    layout = _with_spacing(Grid(empties, queen), candidate, is_drawn | is_unfilled, n)
    fitted = replace(notation, layout=layout, margins=(before, after))
    score = (min(proper, ROWS_ENOUGH) * n, -len(notation.joints[0]))
    return Fit(is_exact, proper > 0 or is_unfinished, score, fitted, n, rows / n, candidate.records.tokens)


def _may_be_rules(candidate: Candidate, is_drawn: Flags) -> Flags:
    """A run with no queen is a row of an unfinished board, unless its glyph or its spacing is that of a rule."""
    tokens, glyph = candidate.records.tokens, candidate.records.notation.alphabet.empties[0]
    touch: Flags = np.array([glyph * 2 in tokens.text_between(run.start, run.end) for run in candidate.runs])
    stand_apart = bool(is_drawn.any()) and not touch[is_drawn].any()
    return (touch & stand_apart) | (as_text(glyph).strip() in RULE_GLYPHS)


def _empty_values(alphabet: Alphabet) -> tuple[int, ...]:
    """Where a drawn queen stands among numbers above 1, they count attacks, and any such count is an empty square."""
    values = tuple(int(empty) if empty.isdigit() else EMPTY for empty in alphabet.empties)
    return tuple(range(MOST_ATTACKS + 1)) if alphabet.queen and any(1 < value < QUEEN for value in values) else values


def _has_the_size(is_odd: Flags, sample: Sample) -> bool | None:
    """Tell whether the rows are n wide. Give None if they are not, and the queens do not fill them either."""
    rows, n = is_odd.shape
    # With no n to compare with, a frame taken for cells shows as columns that no queen reaches.
    reached = int(np.count_nonzero(is_odd.any(axis=0)))
    if n == sample.n:
        return True
    is_frame = bool((is_odd == is_odd[:1]).all()) and rows > 1
    if n < 4 or is_frame or reached < (min(n - 1, rows // 2) if sample.n else min(n, rows) if rows < 3 else n // 3):
        return None
    # Each square may have been taken for two, which gives a whole output too few rows.
    is_square = rows >= min(n - 1, ROWS_ENOUGH) or not sample.is_whole
    return not sample.n and reached >= min(n, rows) and is_square


def _shows_queens(is_odd: Flags, is_drawn: bool, notation: Notation, sample: Sample) -> bool:
    """Tell whether the odd cells move as queens do, or the rows are those of boards that were emptied."""
    rows, n = is_odd.shape
    if n < 4 and not notation.is_enclosed:
        return False
    if not is_drawn:
        return n == sample.n and (notation.is_enclosed or rows >= 2 * n) and not is_odd.any()
    is_moving = np.count_nonzero(is_odd.any(axis=0)) > 1 or notation.alphabet.queen == b"Q"
    return bool(is_moving and np.count_nonzero(is_odd.sum(axis=1) == 1) >= min(n, 3))


def _is_label(values: Codes, is_odd: Flags) -> int:
    """Tell whether this end of the rows holds their numbers. No queen stands there in nearly every row."""
    return int(is_odd.mean() >= 0.75 and len(set(values.tolist())) > 2)


def _numbered_queen(values: Codes, is_odd: Flags, is_drawn: Flags) -> tuple[int, int, int] | None:
    """Find the rule that gives nearly every odd cell its value: one number, or that of her row or her column.

    The runs that were left out as not drawn may be rules, or else the empty rows of a search's steps.
    """
    rows, columns = np.nonzero(is_odd)
    numberings = [rows, np.flatnonzero(is_drawn)[rows]] if is_drawn.any() else [rows]
    odd = values[is_odd].astype(int)
    rules = [(1, 0, 0), (0, 0, 0), (0, 0, 1), (1, 0, 1), (0, 1, 0), (1, 1, 0), *((int(a), 0, 0) for a in odd[:1])]
    for places, (constant, per_row, per_column) in product(numberings, rules):
        expected = constant + per_row * (places % max(1, values.shape[1])) + per_column * columns
        if np.count_nonzero(odd == expected) >= 0.8 * len(odd):
            return constant, per_row, per_column
    return None


def _with_spacing(grid: Grid, candidate: Candidate, is_row: Flags, n: int) -> Grid:
    """Learn what stands between two rows, whether more stands between two boards, and how a rule is drawn."""
    records, glyph = candidate.records, candidate.records.notation.alphabet.empties[0]
    rows = list(compress(candidate.runs, is_row))
    rows = rows if len(rows) >= n else candidate.runs
    spacings = [(records.gap(*pair), records.height(*pair)) for pair in pairwise(rows)]
    gap, height = commonest(spacings or [((), 1)])
    longest = max((len(list(same)) for _, same in groupby(spacings)), default=0)
    is_alone = all(set(each) <= {as_text(glyph)} and ends <= 2 for each, ends in spacings)
    rule = _rule(candidate, rows, n, is_alone)
    above = records.tokens.text_between(0, rows[max(0, len(rows) // n - 1) * n].start)
    has_ruler = bool(ruler_above(n).search(above[-SAMPLE_BYTES // 16 :]))
    return replace(grid, row_gap=gap, row_height=height, is_parted=longest < 2 * n - 1, rule=rule, has_ruler=has_ruler)


def _rule(candidate: Candidate, rows: list[Run], n: int, is_alone: bool) -> bytes:
    """A row of dashes is no row too many if its spacing or its width is its own, or if it alone parts the boards."""
    tokens, glyph = candidate.records.tokens, candidate.records.notation.alphabet.empties[0]
    if not any(glyph * 2 in tokens.text_between(row.start, row.end) for row in rows):
        return glyph * 2
    is_only_parting = is_alone and as_text(glyph) in RULE_GLYPHS and len(rows) < len(candidate.runs)
    return glyph if is_only_parting or len(candidate.others) >= len(rows) / n / 2 else b""
