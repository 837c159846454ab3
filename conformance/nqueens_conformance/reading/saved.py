"""Read an output that was saved, in one pass."""

from collections.abc import Iterator
from dataclasses import dataclass

from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text import old_reader as reader
from nqueens_conformance.reading.text.learning import notation_name
from nqueens_conformance.reading.text.template import parse_pin


@dataclass(frozen=True)
class SavedAnswer:
    n: int
    answer: Answer
    notation: str | None
    only_counts: bool
    explanation: tuple[str, ...] = ()
    """What each line was taken for, if that was asked."""


def read_saved(
    blocks: Iterator[bytes], n: int | None, options: ReadingOptions, explain: bool = False
) -> list[SavedAnswer]:
    """One answer, or one for each row of a table of sizes. With no `n`, the output gives it."""
    size, interpreter, answer = reader.read_saved(blocks, n, options, parse_pin(options.notation))
    notation = notation_name(interpreter.notation) if interpreter.notation else None
    return [SavedAnswer(size, answer, notation, interpreter.counts)]
