"""The one reader: learn from a solver's first outputs, then read any of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain

from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.blocks import BLOCK, peek, take
from nqueens_conformance.reading.text.decoys import EVERY, between_decoys
from nqueens_conformance.reading.text.interpretation import Interpreter
from nqueens_conformance.reading.text.learning import Notation, learn
from nqueens_conformance.reading.text.template import Pin
from nqueens_conformance.reading.text.transcript import Transcript, transcribe
from nqueens_conformance.reading.text.voting import SAMPLE_BYTES, Sample

ONE_BOARD_BYTES = 24 << 20
"""A saved output's lone board must end within this many bytes, since its length is n."""


@dataclass(frozen=True)
class Said:
    """One output. Each function gives its blocks afresh."""

    n: int
    printed: Callable[[], Iterator[bytes]]
    returned: Callable[[], Iterator[bytes]] | None = None
    returned_none: bool = False


class Reader:
    def __init__(self, outputs: list[Said], brief: ReadingOptions, pin: Pin) -> None:
        # The largest size up to 8 shows the most. Sizes below 4 teach only if there is nothing else.
        teachers = [said for said in outputs if said.n >= 4] or outputs
        teachers = sorted(teachers, key=lambda said: -said.n if said.n <= 8 else said.n)
        returned = (_sample(said.returned(), said.n, brief) for said in teachers if said.returned and said.n)
        self.notation = learn(returned, pin)
        self.reads_returned = self.notation is not None
        if not self.notation:
            self.notation = learn((_sample(said.printed(), said.n, brief) for said in teachers if said.n), pin)
        self._boards_of_one = EVERY
        self._transcripts = {said: self._transcribe(said) for said in outputs if said.n != 1}
        for transcript in self._transcripts.values():
            if self.notation and transcript.n == self.notation.n:
                self._boards_of_one = between_decoys(self.notation.main, *transcript.ends)
        self._transcripts |= {said: self._transcribe(said) for said in outputs if said.n == 1}
        self.interpreter = Interpreter(self.notation, sorted(self._transcripts.values(), key=lambda t: t.n), brief)

    def read(self, said: Said) -> Answer:
        return self.interpreter.answer(self._transcripts.get(said) or self._transcribe(said), said.returned_none)

    def _transcribe(self, said: Said) -> Transcript:
        returned = said.returned() if said.returned else iter([b""])
        blocks = returned if self.reads_returned else chain(said.printed(), [b"\n"], returned)
        return transcribe(self.notation, said.n, blocks, self._boards_of_one)


def read_saved(
    blocks: Iterator[bytes], n: int | None, brief: ReadingOptions, pin: Pin
) -> tuple[int, Interpreter, Answer]:
    """Read one output in one pass. With no `n`, the boards give it."""
    head, blocks = peek(blocks, BLOCK)
    notation = learn([_sample(iter([head]), n, brief)], pin) if n != 0 else None
    if not notation and n != 0 and brief.one_board and len(head) > SAMPLE_BYTES:
        head, blocks = peek(blocks, ONE_BOARD_BYTES)
        notation = learn([Sample(head + b"\n", n, len(head) < ONE_BOARD_BYTES, one_board=True)], pin)
    if n is None and not head.strip():
        raise UsageError("the output is empty")
    size = size_of(notation, n)
    transcript = transcribe(notation, size, blocks)
    interpreter = Interpreter(notation, [transcript], brief)
    return size, interpreter, interpreter.answer(transcript, returned_none=False)


def size_of(notation: Notation | None, n: int | None) -> int:
    if n is not None:
        return n
    if notation is None:
        raise UsageError("found no boards to take the size from: give it with --n N, or locate them with --pattern")
    return notation.n


def _sample(blocks: Iterator[bytes], n: int | None, brief: ReadingOptions) -> Sample:
    one_board = brief.one_board
    size = max(SAMPLE_BYTES, 24 * (n or 0))
    head = take(blocks, size + 1)
    return Sample(head[:size] + b"\n", n, len(head) <= size, one_board)
