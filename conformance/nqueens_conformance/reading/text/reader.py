"""Learn from a solver's first outputs, then read any of them."""

from collections.abc import Sequence
from dataclasses import replace

from nqueens_conformance.problem.answer import Answer, Doubt, Unsure
from nqueens_conformance.problem.quoting import as_bytes, as_text, excerpt
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.answers import Interpreter
from nqueens_conformance.reading.text.brackets import without_empty_list
from nqueens_conformance.reading.text.explaining import explanation
from nqueens_conformance.reading.text.learning import learn, samples_of
from nqueens_conformance.reading.text.logs import log_cutter
from nqueens_conformance.reading.text.output import Output
from nqueens_conformance.reading.text.searching import without_search
from nqueens_conformance.reading.text.tables import rows_of, size_label
from nqueens_conformance.reading.text.transcript import Transcript, transcribe

MOST_TELLING_SIZE = 8
"""The largest size up to this one shows the notation best, since its columns have one digit."""
STATUSES = (0, 1, -1)
"""A function that prints its answer may return one of these to say how it went."""


class TextReader:
    def __init__(self, outputs: Sequence[Output], options: ReadingOptions) -> None:
        """`outputs` are from fresh starts at several sizes."""
        telling = _most_telling_first(outputs)
        self._options, self._answering = options, log_cutter(telling, options)
        samples = [x for each in map(self._answering, telling) for x in samples_of(each.blocks(), each.n, options)[0]]
        self._size_label = size_label(samples[0].text) if samples else None
        learnt = self._learnt = learn(samples) if self._size_label is None else None
        self._is_status = all(value in STATUSES for each in outputs if each.n >= 4 for _, value in each.numbers)
        self._model: Transcript | None = None
        self._first = {each: self._transcribe(each) for each in sorted(outputs, key=lambda each: -each.n)}
        transcripts = list(self._first.values())[::-1]
        rows = rows_of(samples[0].text, self._size_label) if samples else {}
        self._interpreter = Interpreter(learnt, list(rows.values()) or transcripts, options)
        self.notation = str(learnt) if learnt else None
        """How boards are written, in the words of `--notation`. None if no boards were found."""
        self.learnt_at = learnt.n if learnt else None
        self.draws_grids = learnt is not None and learnt.has_grid
        self.only_counts, self.has_learnt = self._interpreter.only_counts, bool(self._interpreter.samples)

    def read(self, output: Output) -> Answer:
        transcript = self._first.get(output) or self._transcribe(output)
        answers = {n: self._interpreter.answer(row) for n, row in rows_of(transcript.tail, self._size_label).items()}
        if not answers:
            return self._interpreter.answer(transcript)
        lines = excerpt(as_text(transcript.tail).splitlines())
        no_row = Doubt(Unsure.BOARDS, "the table has no row for this size", lines, "ask for its sizes with --sizes")
        return replace(answers.pop(output.n, Answer(doubts=(no_row,))), other_sizes=tuple(answers.items()))

    def explain(self, output: Output) -> tuple[str, ...]:
        """Give the output's lines, each with what it was taken for and the rule that says so."""
        transcript = self._first.get(output) or self._transcribe(output)
        parts = rows_of(transcript.tail, self._size_label).values() or [transcript]
        return tuple(line for part in parts for line in explanation(self._interpreter, part, self.notation))

    def _transcribe(self, output: Output) -> Transcript:
        """Returned numbers become the last lines of the text, where they are judged as printed ones are."""
        output = self._answering(output)
        transcript = transcribe(self._learnt, output.n, output.blocks(), self._model)
        transcript.log_lines = output.log_lines
        if self._learnt and output.n == self._learnt.n != 1:
            self._model = self._model or replace(transcript)
        model = self._model or transcript
        transcript = without_search(without_empty_list(transcript, model), model, self._options)
        if output.listing:
            transcript = Transcript(output.n, output.listing, is_returned=True)
        is_printed = transcript.listing.count or transcript.tail.strip() or self._learnt
        for name, value in output.numbers:
            if name or output.listing or not (is_printed and self._is_status and value in STATUSES):
                transcript.tail += as_bytes(f"\n{name}: {value}" if name else f"\n{value}")
        transcript.returned_none, transcript.log_lines = output.returned_none, output.log_lines
        return transcript


def _most_telling_first(outputs: Sequence[Output]) -> list[Output]:
    """Sizes below 4 are learnt from only if there is nothing else."""
    telling = [each for each in outputs if each.n >= 4] or [each for each in outputs if each.n]
    return sorted(telling, key=lambda each: -each.n if each.n <= MOST_TELLING_SIZE else each.n)
