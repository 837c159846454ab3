"""Read a running solver's replies: learn from its first ones, then read any."""

from collections.abc import Iterator, Sequence
from functools import partial
from io import BytesIO
from typing import IO

from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text import old_reader as reader
from nqueens_conformance.reading.text.blocks import blocks_of
from nqueens_conformance.reading.text.learning import notation_name
from nqueens_conformance.reading.text.template import Form, parse_pin
from nqueens_conformance.solvers.replies import Reply


class Reader:
    def __init__(self, replies: Sequence[Reply], options: ReadingOptions) -> None:
        """`replies` are from fresh starts at several sizes, and none has a fault."""
        self._options = options
        self._text = reader.Reader([self._said(reply) for reply in replies], options, parse_pin(options.notation))
        learnt = self._text.notation
        self.notation = notation_name(learnt) if learnt else None
        """How boards are written, in the words of `--notation`. None if no boards were found."""
        self.learnt_at = learnt.n if learnt else None
        self.draws_grids = bool(learnt and Form.GRID in (learnt.main.form, learnt.echo and learnt.echo.form))
        self.only_counts = self._text.interpreter.counts
        self.has_learnt = self._text.interpreter.has_samples
        """False if no reply was at a size large enough to learn from."""

    def read(self, reply: Reply) -> Answer:
        return self._text.read(self._said(reply))

    def explain(self, reply: Reply) -> tuple[str, ...]:
        """The reply's lines, each with what it was taken for."""
        return ()

    def _said(self, reply: Reply) -> reader.Said:
        def blocks(stream: IO[bytes], has_pattern: bool) -> Iterator[bytes]:
            stream.seek(0)
            return blocks_of(stream, self._options.pattern if has_pattern else None)

        value = reply.returned.value if reply.returned else None
        is_silent = not reply.printed.seek(0, 2)
        returned = None if value is None else partial(blocks, BytesIO(str(value).encode()), is_silent)
        is_none = bool(reply.returned) and value is None
        return reader.Said(reply.case.n, partial(blocks, reply.printed, True), returned, is_none)
