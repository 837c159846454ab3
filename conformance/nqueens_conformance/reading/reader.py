"""Read a running solver's replies: learn from its first ones where the answer stands, then read any."""

from collections.abc import Sequence
from dataclasses import replace

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.answer import Answer, Doubt, Unsure
from nqueens_conformance.reading.listing import listing_of
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.saved import SECTIONS_BYTES, read_sections, read_short_sweep
from nqueens_conformance.reading.text import TextReader
from nqueens_conformance.reading.text.blocks import take
from nqueens_conformance.reading.text.notation import parse_notation
from nqueens_conformance.reading.values.fields import with_work_named
from nqueens_conformance.reading.values.shape import (
    Shape,
    shape_of_attributes,
    shape_of_values,
    telling,
)
from nqueens_conformance.reading.values.with_boards import BoardsReader
from nqueens_conformance.reading.values.with_text import TextAndValueReader, ValueOf, printed_output
from nqueens_conformance.solvers.replies import Reply

LONGEST_REMARK = 200
"""More bytes than this may be boards that we cannot read, for which a total in the instance does not vouch."""
_LONG_SWEEP = Doubt(Unsure.BOARDS, "shows several sizes, in more text than can be parted", (), "", is_long_log=True)


class Reader:
    """The answer is the boards that a function returns, or else what it prints, or else what its instance keeps."""

    def __init__(self, replies: Sequence[Reply], options: ReadingOptions) -> None:
        """`replies` are from fresh starts at several sizes, and none has a fault."""
        shape, self._value_of = _find_answer(replies, options)
        self._options, self._only_prints = options, shape == Shape()
        self._never_answers = _never_answers(replies)
        learnt = self._reader = (
            BoardsReader(shape, [(reply.case.n, self._value_of(reply)) for reply in replies], options)
            if shape.has_boards
            else TextAndValueReader(shape, self._value_of, replies, options)
        )
        self.notation = learnt.notation
        """How boards are written, in the words of `--notation`. None if no boards were found."""
        self.learnt_at, self.draws_grids, self.only_counts = learnt.learnt_at, learnt.draws_grids, learnt.only_counts
        self.has_learnt = learnt.has_learnt and any(reply.case.n >= SMALLEST_TELLING for reply in replies)
        """False if no reply was at a size large enough to learn from."""
        last = self._start_of(replies[-1]) if replies else b""
        sections = read_sections(last, options)
        self._sweep = last if sections else b""
        """The largest first output, if it shows several sizes."""
        if sections:
            # Read whole, such an output may pass for a table of totals.
            self.notation, self.only_counts = next(filter(None, (each.notation for each in sections))), False

    def read(self, reply: Reply) -> Answer:
        if isinstance(self._reader, BoardsReader):
            return self._reader.read(reply.case.n, self._value_of(reply))
        answer = self._special_first_board(reply) or self._in_sections(reply) or self._reader.read(reply)
        is_unread = answer.doubts and not answer.listing and answer.total is None
        if is_unread and self._never_answers and reply.case.n >= SMALLEST_TELLING:
            return Answer(listing_of([], reply.case.n))
        return answer

    def explain(self, reply: Reply) -> tuple[str, ...]:
        """The reply's lines, or the parts of its value, each with what it was taken for."""
        source = ["the value is what the instance holds after the call"] * (self._value_of in (_kept, _kept_if_found))
        if isinstance(self._reader, BoardsReader):
            return (*source, *self._reader.explain(reply.case.n, self._value_of(reply)))
        return (*source, *self._reader.explain(reply))

    def _start_of(self, reply: Reply) -> bytes:
        return take(printed_output(reply, self._options).blocks(), SECTIONS_BYTES) if self._only_prints else b""

    def _in_sections(self, reply: Reply) -> Answer | None:
        n, text = reply.case.n, self._start_of(reply)
        if self._sweep and len(text) >= SECTIONS_BYTES:
            return Answer(doubts=(_LONG_SWEEP,))
        sections = read_sections(text, self._options)
        if self._sweep and not sections and n <= SMALLEST_TELLING:
            sections = read_short_sweep(text, n, self._sweep, self._options)
        answers = {each.n: each.answer for each in sections}
        own = answers.pop(n, None)
        return own and replace(own, other_sizes=tuple(answers.items()))

    def _special_first_board(self, reply: Reply) -> Answer | None:
        """A function that prints its boards may have a shortcut for n = 1, which returns the board instead."""
        if reply.case.n != 1 or not self._only_prints or reply.printed_size():
            return None
        samples = [(1, self._value_of(reply))]
        shape = shape_of_values(samples, parse_notation(self._options.notation), self._options.one_board)
        return BoardsReader(shape, samples, self._options).read(*samples[0]) if shape.holders else None


def _never_answers(replies: Sequence[Reply]) -> bool:
    """The same few words, such as a prompt, cannot be the answer at two sizes, however they are read."""
    larger = [reply for reply in replies if reply.case.n >= SMALLEST_TELLING]
    if not all(reply.is_last_word and reply.printed_size() <= LONGEST_REMARK for reply in larger):
        return False
    return len({reply.all_printed() for reply in larger}) == 1 < len({reply.case.n for reply in larger})


def _find_answer(replies: Sequence[Reply], options: ReadingOptions) -> tuple[Shape, ValueOf]:
    """Which value of a reply is part of its answer, and that value's shape."""
    samples = telling([(reply.case.n, _returned(reply)) for reply in replies])
    shape = shape_of_values(samples, parse_notation(options.notation), options.one_board)
    # A function that prints every board may hand back the one that it worked on.
    may_be_leftover = shape.has_lone_board and not options.one_board
    if not (may_be_leftover or any(map(_kept, replies))):
        return shape, _returned
    printed = TextReader([printed_output(reply, options) for reply in replies], options)
    if printed.learnt_at is not None:
        return Shape(), _ignored if may_be_leftover else _returned
    return _find_kept_answer(replies, options, printed.only_counts) or (shape, _returned)


def _find_kept_answer(
    replies: Sequence[Reply], options: ReadingOptions, prints_total: bool
) -> tuple[Shape, ValueOf] | None:
    """The answer among the attributes of an instance, if it has one."""
    most_printed = max(reply.printed_size() for reply in replies)
    is_found = options.one_board or (not most_printed and any(_returned(reply) is True for reply in replies))
    samples = telling([(reply.case.n, _kept(reply)) for reply in replies])
    shape = shape_of_attributes(samples, parse_notation(options.notation), is_found)
    if shape.holders or (shape.numbers and not prints_total and most_printed <= LONGEST_REMARK):
        return shape, _kept_if_found if shape.has_lone_board else _kept
    return None


def _returned(reply: Reply) -> object:
    return reply.returned and with_work_named(reply.returned.value, reply.returned.names)


def _kept(reply: Reply) -> object:
    return reply.returned and reply.returned.attributes


def _kept_if_found(reply: Reply) -> object:
    """A method that returns False has found no board, whatever it leaves on the one that it worked on."""
    return None if _returned(reply) is False else _kept(reply)


def _ignored(_reply: Reply) -> None:
    return None
