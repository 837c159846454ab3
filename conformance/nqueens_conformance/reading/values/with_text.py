"""Read replies whose value holds no boards in any form: what is printed, with the numbers and strings returned."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from io import BytesIO

from nqueens_conformance.problem.answer import Answer, Doubt, Listing, Unsure
from nqueens_conformance.problem.quoting import as_bytes
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text import Output, TextReader, blocks_of
from nqueens_conformance.reading.text.series import solution_count
from nqueens_conformance.reading.values.doubts import doubt_about
from nqueens_conformance.reading.values.fields import field_at, is_nothing, name_of, numbers_at
from nqueens_conformance.reading.values.forms import is_number
from nqueens_conformance.reading.values.shape import Shape, text_of
from nqueens_conformance.solvers.replies import Reply

ValueOf = Callable[[Reply], object]


class TextAndValueReader:
    def __init__(self, shape: Shape, value_of: ValueOf, replies: Sequence[Reply], options: ReadingOptions) -> None:
        self._shape, self._value_of, self._options = shape, value_of, options
        self._is_silent = not any(reply.printed_size() for reply in replies)
        self._first = [(reply, self._output(reply)) for reply in replies]
        text = self._text = TextReader([output for _, output in self._first], options)
        self.notation, self.learnt_at, self.draws_grids = text.notation, text.learnt_at, text.draws_grids
        self.only_counts, self.has_learnt = text.only_counts and not shape.unknown, text.has_learnt

    def read(self, reply: Reply) -> Answer:
        value = self._value_of(reply)
        if self._shape.unknown or not self._has_shape(value):
            return Answer(doubts=(doubt_about(value, "the returned value is neither a total nor boards"),))
        answer = self._text.read(self._known_output(reply))
        if value == solution_count(reply.case.n) and answer.listing and self._may_print_a_log:
            doubt = doubt_about(
                value, "returns the right total, and prints other boards than it counts, which may be a log"
            )
            return replace(answer, doubts=(doubt,), alternative=None)
        return replace(
            answer, doubts=(*answer.doubts, *self._doubts(reply.case.n, value, answer), *self._stuck(reply, answer))
        )

    def _stuck(self, reply: Reply, answer: Answer) -> Iterator[Doubt]:
        """A count that is lost on its way up the recursion comes back as 0 or 1, just as a status does."""
        value = reply.returned.value if reply.returned and reply.returned.is_computed else None
        lists_more = answer.listing and answer.listing.count > 1 and not self._options.one_board
        if type(value) is int and value in (0, 1) and lists_more:
            yield doubt_about(value, "returns a number beside its boards that may be a status or a total", Unsure.TOTAL)

    @cached_property
    def _may_print_a_log(self) -> bool:
        """Whether it returns a total, and prints what cannot be the boards that it has counted."""
        totals = [(value, output) for reply, output in self._first if type(value := self._value_of(reply)) is int]
        listings = [(total, self._text.read(output).listing) for total, output in totals if total > 1]
        return not self._options.one_board and any(each and _may_be_log(each, total) for total, each in listings)

    def explain(self, reply: Reply) -> Iterator[str]:
        yield from (f"{name_of(path)} fits no shape" for path in self._shape.unknown)
        yield from (f"{name_of(path)} is text, and is read as printed text is" for path in self._shape.texts)
        yield from (f"{name_of(path)} is a number, judged as a printed one is" for path in self._shape.numbers)
        yield from self._text.explain(self._known_output(reply))

    def _known_output(self, reply: Reply) -> Output:
        """The text reader has already decoded the outputs that it learnt from."""
        return next((output for first, output in self._first if first is reply), None) or self._output(reply)

    def _output(self, reply: Reply) -> Output:
        value, printed = self._value_of(reply), printed_output(reply, self._options)
        fields = [value] if isinstance(value, str) else [field_at(value, path) for path in self._shape.texts]
        texts = [as_bytes(f"{text}\n") for field in fields if (text := text_of(field))]
        # A list of strings is a list of returned boards, so what is printed beside it is not judged.
        is_printed_judged = not any(isinstance(field, list) for field in fields) and reply.printed_size()

        def blocks() -> Iterator[bytes]:
            yield from printed.blocks() if is_printed_judged else ()
            for text in texts:
                yield from blocks_of(BytesIO(b"\n" * bool(is_printed_judged) + text), self._options.pattern)

        numbers = () if value == -1 else numbers_at(value, self._shape.numbers)  # -1 alone says "none".
        if self._is_silent and is_number(value):
            numbers = tuple(("total", number) for _, number in numbers)
        return Output(reply.case.n, blocks, numbers, returned_none=bool(reply.returned) and is_nothing(value))

    def _has_shape(self, value: object) -> bool:
        """Whether the value says nothing, is text, or has the fields that the first ones had."""
        shape = self._shape
        if is_nothing(value) or isinstance(value, str):
            return True
        if not shape.numbers and not shape.texts:
            return value == 1 or any(shape.flags)
        has_texts = all(is_nothing(field) or text_of(field) for field in (field_at(value, at) for at in shape.texts))
        return has_texts and len(numbers_at(value, shape.numbers)) == len(shape.numbers)

    def _doubts(self, n: int, value: object, answer: Answer) -> Iterator[Doubt]:
        """How the value disagrees with what was read from the text."""
        listed = answer.listing.count if answer.listing else 0
        says_something = listed or answer.doubts or answer.sentence or answer.refusal or answer.total is not None
        if value is True and not says_something:
            yield doubt_about(value, "returns True, and shows no board", Unsure.NOTHING)
        for field in (field_at(value, path) for path in self._shape.texts):
            is_counted = not isinstance(field, list) or listed == len(field) or (listed, len(field)) == (1, n)
            if not is_counted and not answer.doubts:
                yield doubt_about(value, "not every returned item was read as one board", Unsure.COMPLETENESS)


def _may_be_log(listing: Listing, total: int) -> bool:
    """A few solutions beside a greater total are no log, but a part of the answer."""
    return listing.count != total and (listing.count > total or bool(listing.examples))


def printed_output(reply: Reply, options: ReadingOptions) -> Output:
    def blocks() -> Iterator[bytes]:
        reply.printed.seek(0)
        return blocks_of(reply.printed, options.pattern)

    return Output(reply.case.n, blocks)
