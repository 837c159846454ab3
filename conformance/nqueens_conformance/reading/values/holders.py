"""Find where a returned value holds its boards, and read them from there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from nqueens_conformance.problem.answer import Listing
from nqueens_conformance.problem.boards import as_array
from nqueens_conformance.reading.listing import EXAMPLES, Collector
from nqueens_conformance.reading.text.notation import Choices
from nqueens_conformance.reading.values.doubts import quoted
from nqueens_conformance.reading.values.fields import Path, field_at, fields_of, is_nothing
from nqueens_conformance.reading.values.forms import FORMS, BoardForm, Malformed, Sample, by_row, items_of

SAMPLED_BOARDS = 16
"""So many boards of each size are learnt from."""


@dataclass(frozen=True)
class Holder:
    """A field that holds one board, or a collection of them."""

    path: Path
    form: BoardForm
    choices: Choices
    learnt_at: int
    inner_path: Path | None
    """The field of each item of a collection that is its board. None for a lone board."""

    @property
    def is_lone(self) -> bool:
        return self.inner_path is None

    def notation(self) -> str:
        return ",".join(filter(None, [self.form.form, self.form.describe(), *self.choices.orientation_words]))

    def items(self, field: object, n: int) -> list[Any] | None:
        """What stands for a board in this field, or None if the field has another shape altogether."""
        if self.is_lone and not n and field in ([], {}):
            return [field]
        if is_nothing(field):
            return []
        if self.is_lone:
            return [field] if isinstance(field, list | dict) else None
        return items_of(field)

    def listing(self, items: Sequence[object], n: int) -> Listing:
        collector = Collector(n)
        decoded = ((self._board(item, n), item) for item in items)
        for is_flawed, run in groupby(decoded, lambda each: isinstance(each[0], str)):
            if not is_flawed:
                collector.add(as_array([board for board, _ in run], n))
            for flaw, item in run if is_flawed else ():
                collector.add_malformed(flaw, (quoted(item),) if collector.malformed < EXAMPLES else ())
        return collector.listing()

    def _board(self, item: object, n: int) -> Any:
        """The item's columns from the top row down, or else its flaw."""
        try:
            columns = self.form.columns(field_at(item, self.inner_path or ()), n)
            if self.choices.column_major:
                columns = by_row(columns, range(n))
        except Malformed as flaw:
            return str(flaw)
        return columns[::-1] if self.choices.bottom_up else columns


def holders_in(path: Path, samples: Sequence[Sample], choices: Choices) -> Iterator[Holder]:
    """The ways in which one field holds boards. There are several only if its items have several fields that do."""
    given = [(n, value) for n, value in samples if not is_nothing(value)]
    if learnt := _learn_form(given, choices):
        yield Holder(path, learnt[0], choices, learnt[1], None)
        return
    items = [(n, item) for n, value in given for item in (items_of(value) or [])[:SAMPLED_BOARDS]]
    for inner_path, boards in fields_of(items):
        if learnt := _learn_form(boards, choices):
            yield Holder(path, learnt[0], choices, learnt[1], inner_path)


def _learn_form(samples: Sequence[Sample], choices: Choices) -> tuple[BoardForm, int] | None:
    """The form that most of these values have, and the first size that shows it."""
    for form in FORMS:
        alike = [(n, value) for n, value in samples if choices.form in (None, form.form) and form.looks_like(value, n)]
        if 2 * len(alike) > len(samples):
            return form.learn(alike, choices), alike[0][0]
    return None
