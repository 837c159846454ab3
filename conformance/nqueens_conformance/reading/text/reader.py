"""Learn from a solver's first outputs, then read any of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text import old_reader
from nqueens_conformance.reading.text.labels import stated_numbers
from nqueens_conformance.reading.text.learning import notation_name
from nqueens_conformance.reading.text.output import Output
from nqueens_conformance.reading.text.template import Form, parse_pin
from nqueens_conformance.reading.text.totals import Sighting, read_totals


class TextReader:
    def __init__(self, outputs: Sequence[Output], options: ReadingOptions) -> None:
        self._options, self._outputs = options, outputs
        self._text = old_reader.Reader([_said(each) for each in outputs], options, parse_pin(options.notation))
        learnt = self._text.notation
        self.notation = notation_name(learnt) if learnt else None
        self.learnt_at = learnt.n if learnt else None
        self.draws_grids = bool(learnt and Form.GRID in (learnt.main.form, learnt.echo and learnt.echo.form))
        self.only_counts = self._text.interpreter.counts and not any(each.listing for each in outputs)
        self.has_learnt = self._text.interpreter.has_samples

    def read(self, output: Output) -> Answer:
        if output.listing is None:
            return self._text.read(_said(output))
        samples = [self._sighting(each) for each in self._outputs if each.n >= 4]
        answer = read_totals(self._sighting(output), samples, self._options.states_calls)
        return replace(answer, listing=output.listing)

    def explain(self, output: Output) -> tuple[str, ...]:
        return ()

    def _sighting(self, output: Output) -> Sighting:
        listed = output.listing.count if output.listing and self._options.lists_all else None
        return Sighting(output.n, tuple(stated_numbers([], _lines(output), output.n)), listed)


def _lines(output: Output) -> list[str]:
    return [f"{name}: {value}" if name else str(value) for name, value in output.numbers]


def _said(output: Output) -> old_reader.Said:
    returned = partial(iter, ["\n".join(_lines(output)).encode()]) if output.numbers else None
    return old_reader.Said(output.n, output.blocks, returned, output.returned_none)
