"""Read values that hold boards."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from io import BytesIO

import numpy as np

from nqueens_conformance.problem import SMALLEST_TELLING, UNSOLVABLE_SIZES
from nqueens_conformance.problem.answer import Answer, Listing, Unsure
from nqueens_conformance.problem.boards import is_among
from nqueens_conformance.problem.quoting import as_bytes, excerpt
from nqueens_conformance.reading.listing import listing_of
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text import Output, TextReader, blocks_of
from nqueens_conformance.reading.text.names import in_words, sums_up
from nqueens_conformance.reading.text.notation import are_swapped, parse_notation
from nqueens_conformance.reading.text.sentences import denies
from nqueens_conformance.reading.text.vocabulary import names_success
from nqueens_conformance.reading.values.captions import Captions
from nqueens_conformance.reading.values.doubts import doubt_about, quoted
from nqueens_conformance.reading.values.fields import Absent, field_at, is_nothing, name_of, numbers_at
from nqueens_conformance.reading.values.forms import Grid, Sample, is_number
from nqueens_conformance.reading.values.holders import Holder
from nqueens_conformance.reading.values.shape import Shape

EXPLAINED_ITEMS = 12


class BoardsReader:
    """Reads values of a shape that has a holder, or else a list that never holds anything."""

    only_counts, has_learnt = False, True

    def __init__(self, shape: Shape, samples: Sequence[Sample], options: ReadingOptions) -> None:
        self._shape, self._options = shape, options
        self._holder = holder = next(iter(shape.holders), None)
        self._path = holder.path if holder else shape.empties[0]
        self._numbers = () if options.one_board else shape.numbers
        self._flags = shape.flags if shape.has_lone_board else ()
        outputs = [self._output(n, value) for n, value in samples] if self._numbers else []
        self._number_reader = TextReader([output for output in outputs if output], options)
        self._captions = Captions(samples, options)
        self._word_reader = TextReader([], replace(options, one_board=True))
        self.notation = holder.notation() if holder else None
        self.learnt_at = holder.learnt_at if holder else None
        self.draws_grids = any(isinstance(each.form, Grid) for each in shape.holders)
        self._samples = samples

    def read(self, n: int, value: object) -> Answer:
        return Answer(is_unsure=True) if n < SMALLEST_TELLING and self._is_unsure else self._read(n, value)

    @cached_property
    def _is_unsure(self) -> bool:
        """If what was learnt from may not be boards, nothing can be made of the smallest sizes."""
        models = [self._read(n, value) for n, value in self._samples if n == self.learnt_at and n >= SMALLEST_TELLING]
        return any(doubt.unsure is Unsure.BOARDS for each in models for doubt in each.doubts)

    def _read(self, n: int, value: object) -> Answer:
        if words := _words_in(self._field(value)):
            return self._read_words(n, words)
        output = self._output(n, value)
        if not output or not output.listing:
            return Answer(doubts=(doubt_about(value, "the value has another shape at other sizes", Unsure.NOTATION),))
        answer = self._number_reader.read(output) if output.numbers else Answer(output.listing)
        if self._is_blank(n, value, output.listing) and not (self._options.only_total and self._numbers):
            doubt = doubt_about(value, "returns a board with no queens, which may mean that there is none")
            return replace(answer, doubts=(doubt,), alternative=Answer(listing_of([], n)))
        doubts = (doubt_about(value, message) for message in self._puzzles(n, value, output.listing))
        return replace(answer, doubts=(*doubts, *answer.doubts))

    def explain(self, n: int, value: object) -> Iterator[str]:
        holder = self._holder
        items = self._items(n, value) or []
        yield f"{name_of(self._path)} holds the boards, {len(items)} in all; what was printed is not judged"
        for number, item in enumerate(items[:EXPLAINED_ITEMS], 1) if holder else ():
            flaw = holder and next((each.flaw for each in holder.listing([item], n).examples), None)
            yield f"{excerpt([quoted(item)])[0]}  <- board {number}, {f'which {flaw}' if flaw else self.notation}"
        yield from (f"{name_of(other.path)} must show the same boards" for other in self._shape.holders[1:])
        yield from (f"{name_of(path)} says whether a board was found" for path in self._flags)
        yield from (f"{name_of(path)} is a number, judged as a printed one is" for path in self._numbers)

    def _field(self, value: object) -> object:
        """Where there is no solution, a function may return nothing, or words, in place of its whole record."""
        if is_nothing(value) or isinstance(value, str):
            return value
        return None if any(field_at(value, flag) is False for flag in self._flags) else field_at(value, self._path)

    def _items(self, n: int, value: object) -> list[object] | None:
        field = self._field(value)
        return self._holder.items(field, n) if self._holder else [] if is_nothing(field) else None

    def _output(self, n: int, value: object) -> Output | None:
        items = self._items(n, value)
        if items is None:
            return None
        listing = self._holder.listing(items, n) if self._holder else listing_of([], n)
        return Output(n, numbers=numbers_at(value, self._numbers), listing=listing)

    def _read_words(self, n: int, words: str) -> Answer:
        """Words in place of boards may say that there is no solution, or refuse the size."""
        answer = self._word_reader.read(Output(n, lambda: blocks_of(BytesIO(as_bytes(words)))))
        if answer.refusal or answer.sentence:
            return replace(answer, listing=listing_of([], n), total=None)
        return Answer(doubts=(doubt_about(words, "returns words in place of boards", Unsure.NOTATION),))

    def _is_blank(self, n: int, value: object, listing: Listing) -> bool:
        """Whether a lone board cannot be a solution, and has one and the same thing in every place."""
        is_lone = self._shape.has_lone_board or (self._options.one_board and listing.count == 1)
        if not (is_lone and listing.count and (listing.malformed or n in UNSOLVABLE_SIZES)):
            return False
        field = self._field(value)
        rows = field if isinstance(field, list) else []
        return len({quoted(cell) for row in rows for cell in (row if isinstance(row, list | str) else [row])}) <= 1

    def _puzzles(self, n: int, value: object, listing: Listing) -> Iterator[str]:
        """Why the listing may not be the answer."""
        yield from self._contradictions(n, value, listing)
        if n >= SMALLEST_TELLING and numbers_at(value, self._numbers) == (("", Decimal(n)),) and 1 < listing.count != n:
            yield "returns n beside its boards, where a total would stand"
        if listing.count and self._has_swapped_glyphs():
            yield "queens and empty squares seem to be swapped"
        if listing.examples:
            yield from self._other_meanings(n, value, listing)
        for other in self._shape.holders[1:] if listing.count else ():
            if not _repeats_boards(other, n, value, listing):
                yield f"{name_of(self._path)} and {name_of(other.path)} both hold boards, and they disagree"
        if n >= SMALLEST_TELLING and not _agrees(self._captions.read(n, value), listing, self._options.lists_all):
            yield "returns text beside its boards, and they disagree"

    def _contradictions(self, n: int, value: object, listing: Listing) -> Iterator[str]:
        if not listing.count and any(field_at(value, flag) is True for flag in self._flags):
            yield "returns True with no board"
        if not self._holder and self._options.only_total and self._numbers and n not in UNSOLVABLE_SIZES:
            yield "returns an empty list beside its total"
        may_deny = self._path and (self._shape.has_lone_board or isinstance(value, dict))
        if listing.count and may_deny and _denies_its_board(value):
            yield "denies a solution beside a board"
        if listing.count and _lacks_its_total(value):
            yield "returns a total that is not a number"

    def _has_swapped_glyphs(self) -> bool:
        grid = self._holder and self._holder.form
        is_meant = parse_notation(self._options.notation).form
        return isinstance(grid, Grid) and not is_meant and are_swapped(grid.queens or set(), grid.empties)

    def _other_meanings(self, n: int, value: object, listing: Listing) -> Iterator[str]:
        """What wrong boards may be instead."""
        if self._options.one_board and listing.count > 1:
            yield "returns several boards, which may be the log of a search"
        if n in UNSOLVABLE_SIZES and self._shape.has_lone_board and self._path and isinstance(value, dict):
            yield "returns a wrong board in a record, whose other fields may say that it is only the best try"
        if self._options.only_total and self._numbers and self._shape.has_lone_board:
            yield "returns a list beside its total, which may be a wrong board or something else"


def _words_in(field: object) -> str:
    """A function that must return a list may put its sentence in one."""
    if isinstance(field, list) and len(field) == 1 and re.search(r"[^\W\d]{2} [^\W\d]{2}", str(field[0])):
        return _words_in(field[0])
    return field if isinstance(field, str) else ""


def _denies_its_board(record: object) -> bool:
    """A False in a tuple may say that nothing was found. In a record, its name tells."""
    if isinstance(record, dict):
        is_false = any(field is False and names_success(name) for name, field in record.items())
        return is_false or any(isinstance(field, str) and denies(field, None) for field in record.values())
    return isinstance(record, list) and any(field is False for field in record)


def _lacks_its_total(record: object) -> bool:
    fields = record.items() if isinstance(record, dict) else ()
    totals = (field for name, field in fields if name.lower() in ("count", "total") or _is_unset_total(name, field))
    return not all(map(is_number, totals))


def _is_unset_total(name: str, field: object) -> bool:
    return field is None and sums_up(in_words(name))


def _repeats_boards(holder: Holder, n: int, value: object, listing: Listing) -> bool:
    field = field_at(value, holder.path)
    items = None if field is Absent.FIELD else holder.items(field, n)
    again = holder.listing(items or [], n)
    return items is not None and _shows_some_of(listing, again)


def _agrees(caption: Answer, listing: Listing, lists_all: bool) -> bool:
    is_miscounted = lists_all and caption.total not in (None, listing.count)
    return not is_miscounted and (not caption.listing or _shows_some_of(listing, caption.listing))


def _shows_some_of(listing: Listing, again: Listing) -> bool:
    """Whether `again` has no board that the listing lacks, and none twice."""
    keys = np.unique(again.keys)
    is_distinct = len(again.keys) - len(keys) <= len(listing.keys) - len(np.unique(listing.keys))
    return again.malformed <= listing.malformed and is_distinct and bool(is_among(keys, listing.keys).all())
