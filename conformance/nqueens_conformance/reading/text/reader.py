"""Learn from a solver's first outputs, then read any of them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from nqueens_conformance.problem.answer import Answer, Doubt, Unsure
from nqueens_conformance.problem.quoting import as_bytes, as_text, excerpt
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.answers import Interpreter
from nqueens_conformance.reading.text.explaining import explanation
from nqueens_conformance.reading.text.learning import learn, samples_of
from nqueens_conformance.reading.text.notation import Form
from nqueens_conformance.reading.text.output import Output
from nqueens_conformance.reading.text.tables import rows_of, size_label
from nqueens_conformance.reading.text.transcript import Transcript, transcribe

MOST_TELLING_SIZE = 8
"""The largest size up to this one shows the notation best, since its columns have one digit."""
STATUSES = (0, 1, -1)
"""A function that prints its answer may return one of these to say how it went."""


class TextReader:
    def __init__(self, outputs: Sequence[Output], options: ReadingOptions) -> None:
        """`outputs` are from fresh starts at several sizes."""
        large = [each for each in outputs if each.n >= 4] or [each for each in outputs if each.n]
        large.sort(key=lambda each: -each.n if each.n <= MOST_TELLING_SIZE else each.n)
        learnt = self._learnt = learn(chain.from_iterable(samples_of(x.blocks(), x.n, options)[0] for x in large))
        self._is_status = all(value in STATUSES for each in large for _, value in each.numbers)
        self._model: Transcript | None = None
        self._first = {each: self._transcribe(each) for each in outputs if each.n != 1}
        self._model = next((each for each in self._first.values() if learnt and each.n == learnt.n), None)
        self._first |= {each: self._transcribe(each) for each in outputs if each.n == 1}
        transcripts = sorted(self._first.values(), key=lambda each: each.n)
        self._size_label = size_label(transcripts[-1]) if transcripts and not learnt else None
        rows = self._rows(transcripts[-1]) if transcripts else {}
        self._interpreter = Interpreter(learnt, list(rows.values()) or transcripts, options)
        self.notation = str(learnt) if learnt else None
        """How boards are written, in the words of `--notation`. None if no boards were found."""
        self.learnt_at = learnt.n if learnt else None
        self.draws_grids = bool(learnt and any(x and x.form is Form.GRID for x in (learnt.main, learnt.second)))
        self.only_counts, self.has_learnt = self._interpreter.only_counts, self._interpreter.has_samples

    def read(self, output: Output) -> Answer:
        transcript = self._first.get(output) or self._transcribe(output)
        answers = {n: self._interpreter.answer(row) for n, row in self._rows(transcript).items()}
        if not answers:
            return self._interpreter.answer(transcript)
        lines = excerpt(as_text(transcript.tail).splitlines())
        no_row = Doubt(Unsure.BOARDS, "the table has no row for this size", lines, "ask for its sizes with --sizes")
        return replace(answers.pop(output.n, Answer(doubts=(no_row,))), other_sizes=tuple(answers.items()))

    def explain(self, output: Output) -> tuple[str, ...]:
        """Give the output's lines, each with what it was taken for and the rule that says so."""
        transcript = self._first.get(output) or self._transcribe(output)
        parts = self._rows(transcript).values() or [transcript]
        return tuple(line for part in parts for line in explanation(self._interpreter, part, self.notation))

    def _rows(self, transcript: Transcript) -> dict[int, Transcript]:
        return {} if self._size_label is None else rows_of(transcript, self._size_label)

    def _transcribe(self, output: Output) -> Transcript:
        """Returned numbers become the last lines of the text, where they are judged as printed ones are."""
        transcript = transcribe(self._learnt, output.n, output.blocks(), self._model)
        if output.listing:
            transcript = Transcript(output.n, output.listing, is_returned=True)
        is_printed = transcript.listing.count or transcript.tail.strip() or self._learnt
        for name, value in output.numbers:
            if name or output.listing or not (is_printed and self._is_status and value in STATUSES):
                transcript.tail += as_bytes(f"\n{name}: {value}" if name else f"\n{value}")
        transcript.returned_none = output.returned_none
        return transcript
