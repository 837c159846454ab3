"""Turn one Transcript into an Answer, in the light of the solver's other outputs."""

import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal

from nqueens_conformance.problem.answer import Answer, Doubt, Listing, Unsure
from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.reading.listing import listing_of
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.board_doubts import doubts_about_boards, without_heading
from nqueens_conformance.reading.text.learning import Learnt
from nqueens_conformance.reading.text.lines import LINE_LIMIT, LINES_LIMIT, Line, Place, frame_of, lines_of
from nqueens_conformance.reading.text.numbers import numbers_in
from nqueens_conformance.reading.text.outlines import WORD
from nqueens_conformance.reading.text.remarks import QUOTED_LINES, RULE, Kind, Remarks, doubts_about
from nqueens_conformance.reading.text.series import Statement
from nqueens_conformance.reading.text.totals import Totals
from nqueens_conformance.reading.text.transcript import Transcript, is_one_list

REPORT_LINES = 30
"""With one output to go by, more lines than this may hold boards."""

_COUNT_HINT = "if the solver only counts, pass --task count; else say where the boards stand with --pattern REGEX"


class Interpreter:
    def __init__(self, learnt: Learnt | None, transcripts: list[Transcript], options: ReadingOptions) -> None:
        """`transcripts` are the solver's first outputs, at rising sizes."""
        self._learnt, self._options = learnt, options
        self._lists = bool(learnt) or any(each.is_returned for each in transcripts)
        samples = [each for each in transcripts if each.n >= 4 and (each.listing.count or not self._lists)]
        self.has_samples = bool(samples)
        self._in_one_list = any(map(is_one_list, samples))
        self._frame = frame_of(max(samples, key=lambda each: each.listing.count)) if samples else []
        self._logs = frozenset(x.outline for each in samples for x in lines_of(each, self._frame) if x.is_log)
        lines = [self.lines(each) for each in samples]
        self.totals = Totals(list(map(self.statement, samples, lines)), options)
        self._hides_boards = not self._lists and not options.only_total and _could_hide_boards(samples, lines)
        stated = [self.totals.answer(self.statement(each, self.lines(each))) for each in samples or transcripts]
        self.only_counts = not self._lists and any(_has_total(each) or each.doubts for each in stated)
        # With no answer in them, even lines that are always there are news: they may all be refusals.
        usual = lines if self._lists or self.only_counts else []
        is_varied = len({(each.listing.count, answer.total) for each, answer in zip(samples, stated, strict=False)}) > 1
        banners = frozenset.intersection(*(frozenset(x.text for x in each) for each in lines)) if is_varied else None
        notation = learnt.main if learnt else None
        self.remarks = Remarks(notation, self._frame, _familiar(usual), banners or frozenset(), options.none)
        # If what was learnt from may not be the answer, the same holds at every size.
        doubts = [x for each in samples if learnt and each.n == learnt.n for x in self._answer(each).doubts]
        self._is_unsure = any(doubt.unsure is Unsure.BOARDS for doubt in doubts)

    def lines(self, transcript: Transcript) -> list[Line]:
        return lines_of(transcript, self._frame, self._logs)

    def statement(self, transcript: Transcript, lines: list[Line]) -> Statement:
        listed = transcript.listing.count if self._lists and transcript.n else None
        return Statement(transcript.n, numbers_in(lines, transcript.n), listed)

    def answer(self, transcript: Transcript) -> Answer:
        if (self._is_unsure or self._hides_boards) and transcript.n < 4 and self.has_samples:
            return Answer(is_unsure=True)
        answer = self._answer(transcript)
        return replace(answer, is_unsure=self._is_unsure)

    def _answer(self, transcript: Transcript) -> Answer:
        n, listing, lines = transcript.n, transcript.listing, self.lines(transcript)
        if transcript.is_cut_off or len(lines) > LINES_LIMIT or any(len(line.text) > LINE_LIMIT for line in lines):
            doubt = _doubt("there is more text that is not boards than can be read", lines)
            return Answer(listing if self._lists else None, doubts=(replace(doubt, is_too_long=True),))
        answer = self.totals.answer(self.statement(transcript, lines))
        if self._options.one_board and (listing.count or answer.total != 0):
            answer = Answer()  # Where one board is due, a number matters only as a way to say "none".
        if transcript.is_returned:
            return replace(answer, listing=listing)
        kinds = self.remarks.kinds(lines, n, listing.count > 0)
        doubts = (
            [*doubts_about_boards(transcript, lines, self._learnt, self._options.one_board)] if self._learnt else []
        )
        if not listing.count and not doubts:
            return self._without_boards(transcript, lines, kinds, answer)
        answer = replace(answer, listing=listing, doubts=(*doubts, *doubts_about(lines, kinds), *answer.doubts))
        if not doubts and (rest := without_heading(listing, n)):
            doubt = Doubt(Unsure.BOARDS, "this may be a heading, or a wrong first board", listing.examples[0].lines)
            is_only_doubt = all(other.unsure is Unsure.TOTAL for other in answer.doubts)
            alternative = replace(answer, listing=rest) if is_only_doubt else None
            return replace(answer, doubts=(doubt, *answer.doubts), alternative=alternative)
        return answer

    def _without_boards(self, transcript: Transcript, lines: list[Line], kinds: list[Kind], answer: Answer) -> Answer:
        """No board was read: the output is a total, a way of saying "none", a refusal, or beyond us."""
        if Kind.REFUSAL in kinds and Kind.NONE not in kinds and not (answer.total or answer.classes):
            return Answer(refusal=excerpt([lines[kinds.index(Kind.REFUSAL)].text])[0])
        says_none = Kind.NONE in kinds or (transcript.returned_none and self.only_counts)
        if says_none or _has_total(answer):  # Once the answer is plain, other sentences are only talk.
            kinds = [
                Kind.TALK if kind is Kind.UNCLEAR and self._is_talk(line) else kind
                for line, kind in zip(lines, kinds, strict=True)
            ]
        doubts = tuple(doubts_about(lines, kinds))
        may_be_none = doubts and (self.only_counts or transcript.n in (2, 3))
        if doubt := self._why_unreadable(
            transcript, lines, bool(says_none or _has_total(answer) or answer.doubts or may_be_none)
        ):
            return Answer(doubts=(doubt,))
        answer = replace(answer, doubts=(*doubts, *answer.doubts))
        denials = [line.text for line, kind in zip(lines, kinds, strict=True) if kind is Kind.NONE]
        if not _has_total(answer):
            answer = replace(answer, sentence=" ".join(excerpt(filter(WORD.search, denials))) or None)
        if self.only_counts:
            return replace(answer, total=Decimal(0)) if says_none and not _has_total(answer) else answer
        return replace(answer, listing=self._empty_listing(transcript, lines, answer))

    def _why_unreadable(self, transcript: Transcript, lines: list[Line], says_something: bool) -> Doubt | None:
        """Give the reason why an output with no boards cannot be taken for an answer at all, if there is one."""
        n = transcript.n
        if self._hides_boards:
            return _doubt("found no boards, in output that could hold some", lines, _COUNT_HINT)
        if n == 1 and not self.has_samples and not self._options.only_total and any(x.text.isdigit() for x in lines):
            return _doubt("at n=1 a board and a total look alike", lines, "add a size of 4 or more, or --task count")
        if n == 0 and self._lists and not lines:
            return _doubt("the empty board does not show in this notation", lines, "leave 0 out of --sizes")
        if says_something or self._lists or (n in (2, 3) and self._options.one_board):
            return None
        if lines:
            return _doubt("found neither boards nor a total", lines)
        message = (
            "the solver printed nothing, and returned None" if transcript.returned_none else "the solver said nothing"
        )
        return _doubt(message, lines, "it must print or return its answer")

    def _is_talk(self, line: Line) -> bool:
        return bool(WORD.search(line.text)) or line.text.isdigit() or not self._lists

    def _empty_listing(self, transcript: Transcript, lines: list[Line], answer: Answer) -> Listing:
        """The one board of n = 0 shows only as its brackets, its frame or its total."""
        if transcript.n or self._in_one_list or not self._lists:
            return transcript.listing
        is_framed = any(line.outline in ("", *self._frame) for line in lines)
        return listing_of([()] * (is_framed if answer.total is None else answer.total == 1), 0)


def _doubt(message: str, lines: list[Line], hint: str = Doubt.hint) -> Doubt:
    return Doubt(Unsure.BOARDS, message, excerpt(line.text for line in lines[:QUOTED_LINES]), hint)


def _has_total(answer: Answer) -> bool:
    return answer.total is not None or answer.classes is not None


def _familiar(outputs: list[list[Line]]) -> dict[str, int]:
    """Give the outlines that stand in two outputs, or in the only one, with the most numbers that each has held."""
    prompts = [
        [Line(text) for line in lines[:2] for text in re.findall(r"\A.*?[:：?>]", line.text)] for lines in outputs
    ]
    shapes = [
        {line.shape for line in a + b if line.place is Place.OUTSIDE} for a, b in zip(outputs, prompts, strict=True)
    ]
    seen = Counter(outline for each in shapes for outline in dict(each))
    return {outline: count for outline, count in sorted(set().union(*shapes)) if seen[outline] >= min(2, len(outputs))}


def _could_hide_boards(samples: list[Transcript], outputs: list[list[Line]]) -> bool:
    """Tell whether outputs in which no boards were found could hold some: their text grows with the size."""
    kept = []
    for sample, lines in zip(samples, outputs, strict=True):
        # A log of one number, or of a subtotal for each column, has no room for boards.
        harmless = 2 if sample.tail.count(b"\n") <= 3 * sample.n else 1
        kept.append([line for line in lines if not line.is_log or line.shape[1] > harmless])
    if len(kept) == 1:
        outlines = Counter(line.outline for line in kept[0] if line.outline and not RULE.fullmatch(line.text))
        return outlines.total() > REPORT_LINES or max(outlines.values(), default=0) > 3
    weights = [sum(len(line.symbols) for line in lines if not RULE.fullmatch(line.text)) for lines in kept]
    return bool(weights) and (weights[-1] > weights[0] + 2 or max(weights) > min(weights) + 6)
