"""What there is to go by, in asking whether the boards of one output were read as they were meant."""

from dataclasses import dataclass

from nqueens_conformance.problem.answer import Doubt, Listing, Unsure
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.learning import Learnt
from nqueens_conformance.reading.text.lines import Line
from nqueens_conformance.reading.text.outlines import symbols
from nqueens_conformance.reading.text.transcript import Gap, Transcript


@dataclass(frozen=True)
class Evidence:
    transcript: Transcript
    lines: list[Line]
    learnt: Learnt
    samples: list[Transcript]
    """The solver's first outputs, at sizes from 4."""
    options: ReadingOptions

    @property
    def n(self) -> int:
        return self.transcript.n

    @property
    def listing(self) -> Listing:
        return self.transcript.listing

    @property
    def is_model(self) -> bool:
        """The notation was learnt from this output, so a doubt about it holds at every size."""
        return self.n == self.learnt.n

    def about_bad_board(self, message: str, hint: str = Doubt.hint) -> Doubt:
        return Doubt(Unsure.BOARDS, message, self.listing.examples[0].lines, hint)

    def own_labels(self) -> dict[int, int]:
        """For each text before a board with words that most boards lack: the boards before it, and how often it is."""
        usual = set[str]().union(*map(_words_before_boards, self.samples))
        gaps = (Gap(self.transcript.head, 0, 1), *self.transcript.gaps)
        return {gap.after: gap.times for gap in gaps if _words(gap.text) - usual}


def _words_before_boards(sample: Transcript) -> set[str]:
    """Give those before the first board, and those before most of the others."""
    gaps = [gap.text for gap in sample.gaps if 2 * gap.times > sample.listing.count]
    return _words(b"\n".join([sample.head, *gaps]))


def _words(text: bytes) -> set[str]:
    return set(filter(str.isalpha, symbols(as_text(text))))
