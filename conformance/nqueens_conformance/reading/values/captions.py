"""Read the text that a value carries beside its boards: drawings of them, or a sentence with their total."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from nqueens_conformance.problem import LARGEST_SMALL
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.problem.quoting import as_bytes
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text import Output, TextReader, blocks_of
from nqueens_conformance.reading.text.names import sums_up
from nqueens_conformance.reading.values.fields import LONGEST_TUPLE
from nqueens_conformance.reading.values.forms import Sample


class Captions:
    def __init__(self, samples: Sequence[Sample], options: ReadingOptions) -> None:
        outputs = [output for n, value in samples if (output := _output(n, value))]
        self._reader = TextReader(outputs, options) if outputs else None

    def read(self, n: int, value: object) -> Answer:
        output = self._reader and _output(n, value)
        return self._reader.read(output) if self._reader and output else Answer()


def _output(n: int, value: object) -> Output | None:
    """The boards of a larger size would be slow to search for text."""
    text = as_bytes("\n\n".join([*_captions(value), *_figures(value)])) if n <= LARGEST_SMALL else b""
    return Output(n, lambda: blocks_of(BytesIO(text))) if text else None


def _figures(value: object) -> Iterator[str]:
    """The other strings with a number that are fields of a record or a tuple, each after its name."""
    is_tuple = isinstance(value, list) and any(isinstance(item, list) for item in value[:LONGEST_TUPLE])
    items = value[:LONGEST_TUPLE] if isinstance(value, list) and is_tuple else []
    for name, field in value.items() if isinstance(value, dict) else [("", item) for item in items]:
        if isinstance(field, str) and any(map(str.isdigit, field)) and not any(_captions(field)):
            yield f"{name}: {field}" if name else field


def _captions(value: object) -> Iterator[str]:
    if isinstance(value, str):
        if "\n" in value.strip() or (" " in value and sums_up(value)):
            yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            if not isinstance(item, int):
                yield from _captions(item)
