"""Split text into tokens, a whole block at a time.

A number or a grid's cell is one token, a *slot*. Any other byte is a token of its own, and blanks are dropped.
With the slots' values masked, every board of an output has the same *shape*, which is what the reader matches.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nqueens_conformance.problem.boards import Codes, Flags

SLOT = 128
"""A slot's code is this plus its value. Bytes keep their own code, which is below it."""
SLOT_SHAPE = bytes([SLOT])
# Values for slots that are not numbers. No alphabet has both letters and glyphs, or either with long numbers.
LETTER_A = QUEEN = 100
EMPTY = 101
LONG_NUMBERS_FROM = 99
"""The first size at which numbers of more than two digits are told apart."""

_TOO_LONG = 255
_FIRST_ROW_WITHIN = 128
"""The first board begins among so many lines of two numbers."""
_STAND_INS = {QUEEN: b"\xfe", EMPTY: b"\xff"}
_FIRST_SQUARE = rb"[^\s:?>=a-nprstuvwyzN]"
"""Anything but what ends a prompt, which may run into a grid."""
_PIECE = re.compile(rb"(?s).{500000}.*?[,\s]")


@dataclass(frozen=True)
class Alphabet:
    """What makes a slot."""

    compact: bool = False
    """Each digit is a slot, and a blank after a slot is a token."""
    letters: bool = False
    """A letter that stands alone, or before a digit, is a slot."""
    queen: bytes = b""
    empties: tuple[bytes, ...] = ()
    prefix: bytes = b""
    """A letter to pass over, where queens are drawn as Q1, Q2, ..."""
    fixed_width: bool = False
    """Numbers may stand in columns two wide, where they touch from 10."""
    flat: bool = False
    """A grid's rows are not parted: it stands on one line, or has a line for each square."""
    uneven: bytes = b""
    """Two glyphs that have unlike blanks around them. The blanks between them are dropped."""
    parting: tuple[bytes, bytes] | None = None
    """Boards share a line. This ends one after its last number, and that begins the next."""
    first_row: bytes = b""
    """Each queen has a line, and nothing parts the boards. The first line of each begins so."""


@dataclass(frozen=True)
class Tokens:
    text: bytes
    codes: Codes
    shape: bytes
    offsets: NDArray[np.integer[Any]]
    """Where in the text each token's last byte stands."""

    def text_between(self, start: int, end: int | None = None) -> bytes:
        """Give the text of these tokens, with the blanks before the first. With no `end`, give all the rest."""
        return self.text[self._offset(start) : None if end is None else self._offset(end)]

    def _offset(self, index: int) -> int:
        return int(self.offsets[index - 1]) + 1 if index else 0


def tokenise(text: bytes, alphabet: Alphabet, n: int) -> Tokens:
    """Split the text. Numbers with more digits than `n` needs, and negative ones, get the highest code."""
    text = _with_whole_rows(text, alphabet, n)
    if n >= LONG_NUMBERS_FROM and alphabet == Alphabet():
        # One board may fill many megabytes, and each step makes a copy, so the steps go a piece at a time.
        ends = [0]
        while piece := _PIECE.match(text, ends[-1]):
            ends.append(piece.end())
        pieces = [_long_codes(text[start:end], start) for start, end in pairwise([*ends, len(text)])]
        codes, offsets = map(np.concatenate, zip(*pieces, strict=True))
    else:
        codes, offsets = _codes(text, alphabet)
    shape = np.full(len(codes), SLOT, np.uint8)
    np.minimum(codes, shape, out=shape, casting="unsafe")
    return Tokens(text, codes, shape.tobytes(), offsets)


def in_rows(text: bytes, n: int) -> bytes:
    """Break into rows each run of n² squares that touch or are evenly spaced, of which n are queens."""

    def rows(match: re.Match[bytes]) -> bytes:
        cells = re.findall(rb"[^\s,]", match[0])
        is_rule = not any(map(bytes.isalnum, cells)) and cells == cells[:n] * n  # As "---+" is, four times over.
        if is_rule or sorted(Counter(cells).values()) != [n, n * n - n]:
            return match[0]
        return b"\n%s\n" % b"\n".join(b" ".join(cells[start : start + n]) for start in range(0, n * n, n))

    grid = rb"(?<![\d,])(?<!, )%s(, ?|\s{0,4})(?:\S\1){%d}\S(?![^\s\]])" % (_FIRST_SQUARE, n * n - 2)
    return re.sub(grid, rows, text) if 1 < n < LONG_NUMBERS_FROM else text


def parting_in(text: bytes, n: int | None) -> tuple[bytes, bytes] | None:
    """Find what stands after every n-th number or pair of the longest line, and between no others."""
    lead, *gaps = re.split(rb"\d+", max(text.splitlines(), key=len, default=b""))
    rarest = min(counts := Counter(gaps[:-1]), key=counts.__getitem__, default=b"")
    places = [place for place, gap in enumerate(gaps[:-1], 1) if gap == rarest]
    period = min(places, default=0)
    fits = 4 <= period <= len(gaps) / 2 and n in (None, period, period / 2)
    if not fits or places != list(range(period, len(gaps), period)):
        return None
    cut = next(index for index in range(len(rarest) + 1) if lead.endswith(rarest[index:]))
    return rarest[:cut], rarest[cut:]


def first_row_in(text: bytes, n: int | None) -> bytes:
    """Find the words and the number with which every n-th line begins, and no other."""
    starts = [start[0] for line in text.splitlines() if (start := re.match(rb"\D*\d+\D(?=\D*\d+\D*\Z)", line))]
    for first in dict.fromkeys(starts[:_FIRST_ROW_WITHIN]):
        places = [place for place, start in enumerate(starts) if start == first]
        periods = {b - a for a, b in pairwise(places)}
        if len(periods) == 1 and min(periods) >= 4 and n in (None, *periods):
            return first
    return b""


def _with_whole_rows(text: bytes, alphabet: Alphabet, n: int) -> bytes:
    """Give each record a line, part numbers of fixed width that touch, and restore a row's last blank squares."""
    if alphabet.parting:
        parted = b"\n".join(alphabet.parting)
        return re.sub(rb"(?<=\d)%s(?=\d)" % re.escape(b"".join(alphabet.parting)), lambda _: parted, text)
    if alphabet.first_row:
        return re.sub(rb"(?<!\n)\n(?=%s)" % re.escape(alphabet.first_row), b"\n\n", text)
    if alphabet.uneven:
        return re.sub(rb"(?<=[%s]) +(?=[%s])" % (2 * (re.escape(alphabet.uneven),)), b"", text)
    if alphabet.flat:
        return in_rows(text, n)
    if alphabet.fixed_width and 10 <= n < LONG_NUMBERS_FROM and re.search(rb"\d{3}", text):
        row = re.compile(rb"(?:[ 1-9]\d){%d}(?=[ \r]*\n)" % n)
        return row.sub(lambda match: b" " + b" ".join(re.findall(rb"..", match[0])), text)
    if n and alphabet.queen and not alphabet.empties[0].strip():
        row = re.compile(rb"^( *%s) *\r?(?=\n)" % re.escape(alphabet.queen.strip()), re.MULTILINE)
        return row.sub(lambda match: match[1].ljust(n * len(alphabet.empties[0])), text)
    return text


def _codes(text: bytes, alphabet: Alphabet) -> tuple[Codes, NDArray[np.intp]]:
    """Give each token's code and offset. Checking spends its time here, so each step is one pass over bytes."""
    data, glyphs = _find_glyphs(text.replace(alphabet.prefix, b"\0") if alphabet.prefix else text, alphabet)
    digits = data - ord("0")
    is_slot = is_digit = digits < 10
    codes = is_digit.view(np.uint8) * (SLOT - ord("0"))
    codes += data if text.isascii() else np.minimum(data, SLOT - 1)
    keep = data > ord(" ")
    keep |= data == ord("\n")
    if not alphabet.compact and is_digit.any():
        goes_on = is_digit[:-1] & is_digit[1:]
        keep[:-1] ^= goes_on
        tens = digits[:-1]
        tens *= goes_on.view(np.uint8)
        tens *= 10
        codes[1:] += tens
        if (is_long := goes_on[1:] & goes_on[:-1]).any():
            codes[2:] |= is_long.view(np.uint8) * _TOO_LONG
    for is_glyph, value in [_find_letters(data)] if alphabet.letters else glyphs:
        is_slot = is_slot | is_glyph
        keep |= is_glyph
        codes += is_glyph.view(np.uint8) * (SLOT + value - codes)
    if alphabet.compact and (b" " in text or b"\t" in text):
        keep[1:] |= is_slot[:-1] & ((data[1:] == ord(" ")) | (data[1:] == ord("\t")))
    signs = _find_signs(data, is_digit, is_slot) if b"-" in text else np.empty(0, np.intp)
    keep[signs] = False
    offsets = np.flatnonzero(keep)
    codes = codes if len(offsets) == len(data) else codes.take(offsets, mode="clip")
    codes[np.searchsorted(offsets, signs)] = _TOO_LONG
    return codes, offsets


def _long_codes(text: bytes, start: int) -> tuple[Codes, NDArray[np.int32]]:
    """Do as `_codes` does for a piece that begins at `start`, but read numbers of up to eight digits."""
    short, offsets = _codes(text, Alphabet())
    long = np.flatnonzero(short == _TOO_LONG)
    data = np.frombuffer(text + b" ", np.uint8)  # The blank stands before the first byte too, at index -1.
    places, values = offsets[long], np.zeros(len(long), np.uint32)
    for power in range(8):
        digits = data[places] - ord("0")
        values += (digits * (digits < 10)).astype(np.uint32) * 10**power
        places = places - (digits < 10)
    is_unread = (data[places] - ord("0") < 10) | (data[places] == ord("-")) & (data[places - 1] - ord("0") >= 10)
    codes = short.astype(np.uint32)
    codes[long] = np.where(is_unread, np.iinfo(np.uint32).max, values + SLOT)
    return codes, (offsets + start).astype(np.int32)


def _find_glyphs(text: bytes, alphabet: Alphabet) -> tuple[NDArray[np.uint8], list[tuple[Flags, Any]]]:
    wanted = [(alphabet.queen, QUEEN), *((empty, EMPTY) for empty in alphabet.empties)]
    last_bytes = []
    for glyph, value in sorted(wanted, key=lambda pair: -len(pair[0])):
        if glyph and not glyph.isdigit():
            if len(glyph) > 1:
                # One stand-in byte, padded so that every offset into the text stays true.
                text = text.replace(glyph, _STAND_INS[value].rjust(len(glyph), b"\0"))
                glyph = _STAND_INS[value]
            last_bytes.append((glyph[0], value))
    data = np.frombuffer(text, np.uint8)
    return data, [(data == byte, value) for byte, value in last_bytes]


def _find_letters(data: NDArray[np.uint8]) -> tuple[Flags, Any]:
    place = (data | 0x20) - ord("a")
    is_letter = np.pad(place < 26, 1)
    is_digit = np.pad(data - ord("0") < 10, 1)
    return is_letter[1:-1] & (is_digit[2:] | ~(is_letter[:-2] | is_letter[2:])), place + LETTER_A


def _find_signs(data: NDArray[np.uint8], is_digit: Flags, is_slot: Flags) -> NDArray[np.intp]:
    """A dash before a digit is a minus sign, unless it joins that digit to a word, a number or another dash."""
    dashes = np.flatnonzero((data[:-1] == ord("-")) & is_digit[1:] & ~is_slot[:-1])
    return np.compress((dashes == 0) | np.isin(data[dashes - 1], list(b" \t\n,;:=[({")), dashes)
