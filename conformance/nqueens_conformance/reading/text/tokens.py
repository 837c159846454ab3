"""Split text into tokens, a whole block at a time.

A number or a grid's cell is one token, a *slot*. Any other byte is a token of its own, and blanks are dropped.
With the slots' values masked, every board of an output has the same *shape*, which is what the reader matches.
"""

import re
from dataclasses import dataclass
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

_TOO_LONG = 255
_STAND_INS = {QUEEN: b"\xfe", EMPTY: b"\xff"}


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


@dataclass(frozen=True)
class Tokens:
    text: bytes
    codes: Codes
    shape: bytes
    offsets: NDArray[np.intp]
    """Where in the text each token's last byte stands."""


def lex(text: bytes, alphabet: Alphabet, n: int) -> Tokens:
    """Numbers with more digits than `n` needs, and negative ones, get the highest code.

    Every step is one pass of byte arithmetic, in place where it can be: this is where checking spends its time.
    """
    text = _pad_rows(text, alphabet, n)
    data, glyphs = _find_glyphs(text.replace(alphabet.prefix, b"\0") if alphabet.prefix else text, alphabet)
    values = data - ord("0")
    is_slot = is_digit = values < 10
    values *= is_digit.view(np.uint8)
    keep = data > ord(" ")
    keep |= data == ord("\n")
    is_long = np.zeros(0, bool)
    if not alphabet.compact and is_digit.any():
        goes_on = is_digit[:-1] & is_digit[1:]
        keep[:-1] ^= goes_on
        values[1:] += values[:-1] * goes_on.view(np.uint8) * 10
        is_long = goes_on[1:] & goes_on[:-1]
    for is_glyph, value in [_find_letters(data)] if alphabet.letters else glyphs:
        is_slot = is_slot | is_glyph
        keep |= is_glyph
        values |= is_glyph.view(np.uint8) * value
    if alphabet.compact and (b" " in text or b"\t" in text):
        keep[1:] |= is_slot[:-1] & ((data[1:] == ord(" ")) | (data[1:] == ord("\t")))
    signs = _find_signs(data, is_digit, is_slot) if b"-" in text else np.empty(0, np.intp)
    keep[signs] = False

    byte_codes = (data if text.isascii() else np.minimum(data, SLOT - 1)) * (~is_slot).view(np.uint8)
    byte_codes |= values
    byte_codes |= is_slot.view(np.uint8) * SLOT
    if is_long.any():
        byte_codes[2:] |= is_long.view(np.uint8) * _TOO_LONG
    offsets = np.flatnonzero(keep)
    codes: Codes = byte_codes if len(offsets) == len(data) else byte_codes.take(offsets, mode="clip")
    shape = np.minimum(codes, np.full_like(codes, SLOT)).tobytes()
    if n >= 99 and alphabet == Alphabet():
        codes = _with_long_numbers(codes, offsets, values, is_long)
    if len(signs):
        codes[np.searchsorted(offsets, signs)] = np.iinfo(codes.dtype).max
    return Tokens(text, codes, shape, offsets)


def text_between(tokens: Tokens, start: int, end: int) -> bytes:
    return tokens.text[byte_offset(tokens, start) : byte_offset(tokens, end)]


def byte_offset(tokens: Tokens, index: int) -> int:
    """Where the text of token `index` begins, with the blanks before it."""
    return int(tokens.offsets[index - 1]) + 1 if index else 0


def glyph_value(glyph: bytes, otherwise: int) -> int:
    """The cells of a 0/1 grid are ordinary numbers; any other glyph gets a value of its own."""
    return int(glyph) if glyph.isdigit() else otherwise


def _pad_rows(text: bytes, alphabet: Alphabet, n: int) -> bytes:
    """Where blanks are the empty squares, the end of a row may have lost or gained some."""
    if not n or not alphabet.empties or alphabet.empties[0].strip():
        return text
    row = re.compile(rb"^( *%s) *\r?(?=\n)" % re.escape(alphabet.queen.strip()), re.MULTILINE)
    return row.sub(lambda match: match[1].ljust(n * len(alphabet.empties[0])), text)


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


def _with_long_numbers(codes: Codes, offsets: NDArray[np.intp], pairs: Codes, is_long: Flags) -> Codes:
    """Read numbers of up to eight digits, two at a time. `is_long[i]` says that three digits start at byte i."""
    is_unread = codes == _TOO_LONG
    wide = np.where(is_unread, pairs.take(offsets) + SLOT, codes).astype(np.uint32)
    for digits in (2, 4, 6):
        wide += (pairs.take(offsets - digits, mode="clip") * is_unread).astype(np.uint32) * 10**digits
        is_unread &= np.append(is_long, False).take(offsets - digits - 2, mode="clip") & (offsets >= digits + 2)
    wide[is_unread] = np.iinfo(np.uint32).max
    return wide
