"""Turn one Transcript into an Answer, in the light of the solver's other outputs."""

from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from weakref import WeakKeyDictionary

from nqueens_conformance.problem import UNSOLVABLE_SIZES
from nqueens_conformance.problem.answer import Answer, Doubt, Listing, Unsure
from nqueens_conformance.problem.quoting import as_text, excerpt
from nqueens_conformance.reading.listing import listing_of
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.brackets import is_one_list
from nqueens_conformance.reading.text.doubts import Evidence, widest_doubt
from nqueens_conformance.reading.text.doubts.lookalikes import nothing_whole, with_both_readings, work_of_a_counter
from nqueens_conformance.reading.text.learning import Learnt
from nqueens_conformance.reading.text.line_kinds import QUOTED_LINES, Kind, doubts_about, of_kind
from nqueens_conformance.reading.text.lines import (
    REPORT_LINES,
    Line,
    are_too_long,
    board_lines,
    could_hide_boards,
    frame_and_logs,
    lines_of,
    prompt_of,
)
from nqueens_conformance.reading.text.numbers import numbers_in
from nqueens_conformance.reading.text.outlines import WORD
from nqueens_conformance.reading.text.remarks import Remarks
from nqueens_conformance.reading.text.sentences import is_refusal
from nqueens_conformance.reading.text.series import Statement, solution_count
from nqueens_conformance.reading.text.totals import Totals
from nqueens_conformance.reading.text.transcript import Transcript

_COUNT_HINT = "if the solver only counts, pass --task count; else say where the boards stand with --pattern REGEX"


class Interpreter:
    def __init__(self, learnt: Learnt | None, transcripts: list[Transcript], options: ReadingOptions) -> None:
        """`transcripts` are the solver's first outputs, at rising sizes."""
        self._learnt, self._options = learnt, options
        self._lists = bool(learnt) or any(each.is_returned for each in transcripts)
        self.samples = [each for each in transcripts if each.n >= 4 and (each.listing.count or not self._lists)]
        self._solves_smallest = any(map(_is_smallest_answer, transcripts))
        self._frame, self._logs = frame_and_logs(self.samples)
        self._prompt = prompt_of(self.samples, self._frame)
        self._lines: WeakKeyDictionary[Transcript, list[Line]] = WeakKeyDictionary()
        self._unread: dict[Transcript, bool] = {}
        unsolvable = _at_unsolvable_sizes(transcripts)
        self.totals = Totals(list(map(self.statement, self.samples)), list(map(self.statement, unsolvable)), options)
        stated = [self.totals.answer(self.statement(each)) for each in self.samples or transcripts]
        self.only_counts = not self._lists and any(map(_has_numbers, stated))
        lines = list(map(self.lines, self.samples))
        self._hides_boards = not (self._lists or options.only_total) and could_hide_boards(self.samples, lines)
        # With no answer in them, even lines that are always there are news: they may all be refusals.
        usual = lines if self._lists or self.only_counts else []
        notation = learnt.main if learnt else None
        self.remarks = Remarks(
            usual, list(map(self.lines, unsolvable)), notation, self._frame, board_lines(self.samples), options
        )

    def lines(self, transcript: Transcript) -> list[Line]:
        if transcript not in self._lines:
            self._lines[transcript] = lines_of(transcript, self._frame, self._logs, self._prompt)
        return self._lines[transcript]

    def statement(self, transcript: Transcript) -> Statement:
        listed = transcript.listing.count if self._lists and transcript.n else None
        lists_all = listed is not None and (self._options.lists_all or listed == solution_count(transcript.n))
        return Statement(transcript.n, numbers_in(self.lines(transcript), transcript.n), listed, lists_all)

    def answer(self, transcript: Transcript) -> Answer:
        if (self._is_unsure or self._hides_boards) and transcript.n < 4 and self.samples:
            return Answer(is_unsure=True)
        # A notation that does not fit one size may have broken up the boards of another.
        others = (each for each in self.samples if each is not transcript)
        is_misread = transcript.listing.malformed > 0 and any(map(self._is_unread, others))
        return replace(self._answer(transcript), is_unsure=self._is_unsure or is_misread)

    @cached_property
    def _is_unsure(self) -> bool:
        """If what was learnt from may not be the answer, the same holds at every size."""
        models = [each for each in self.samples if not self._learnt or each.n == self._learnt.n]
        return 2 * sum(map(self._is_unread, models)) > len(models)

    def _is_unread(self, sample: Transcript) -> bool:
        if sample not in self._unread:
            self._unread[sample] = any(doubt.unsure is Unsure.BOARDS for doubt in self._answer(sample).doubts)
        return self._unread[sample]

    def _answer(self, transcript: Transcript) -> Answer:
        listing, lines, one_board = transcript.listing, self.lines(transcript), self._options.one_board
        if transcript.is_cut_off or are_too_long(lines):
            too_long = _doubt("there is more text that is not boards than can be read", lines)
            is_long_log = one_board or bool(self._logs)
            return Answer(listing if self._lists else None, doubts=(replace(too_long, is_long_log=is_long_log),))
        answer = self.totals.answer(self.statement(transcript))
        if one_board and (listing.count or answer.total != 0):
            # Where one board is due, a number matters only as a way to say "none", or as a wrong total.
            answer = Answer(doubts=tuple(self.totals.doubts_beside_one_board(self.statement(transcript))))
        if transcript.is_returned:
            return replace(answer, listing=listing)
        kinds = self.remarks.kinds(lines, transcript.n, listing.count > 0, _has_total(answer))
        learnt = self._learnt
        doubt = widest_doubt(Evidence(transcript, lines, learnt, self.samples, self._options)) if learnt else None
        if not doubt and not listing.count:
            return self._without_boards(transcript, lines, kinds, answer)
        unmeant = nothing_whole(listing, transcript.n, self._against_boards(transcript, kinds, answer))
        if self._options.only_total and answer.total == solution_count(transcript.n):
            unmeant = unmeant or work_of_a_counter(listing, answer)
        doubts = (*filter(None, [doubt, unmeant]), *doubts_about(lines, kinds), *answer.doubts)
        return with_both_readings(replace(answer, listing=listing, doubts=doubts), listing, transcript.n)

    def _against_boards(self, transcript: Transcript, kinds: list[Kind], answer: Answer) -> str | None:
        """Give a reason to think that what was read as boards is not meant as any, if there is one."""
        n, due = transcript.n, solution_count(transcript.n)
        if Kind.SPARE in kinds and self._learnt and self._learnt.has_grid:
            return "queens stand outside them"
        if not self._learnt and len(kinds) - kinds.count(Kind.RULE) > max(n, REPORT_LINES // 2):
            return "other lines may hold some"
        if Kind.LOG in kinds or Kind.STRAY in kinds:
            return "other lines stand among them"
        if Kind.DENIAL in kinds and not due:
            return "it says that there is no solution"
        if due and transcript.listing.count > due > 1 and self._states(due, transcript):
            return "they are more than the right total beside them"
        return "only the total is due" if self._options.only_total and _has_total(answer) else None

    def _states(self, total: int, transcript: Transcript) -> bool:
        """A number that equals n may be only the size."""
        return any(number.value == total != transcript.n for number in self.statement(transcript).numbers)

    def _without_boards(self, transcript: Transcript, lines: list[Line], kinds: list[Kind], answer: Answer) -> Answer:
        """No board was read: the output is a total, a way of saying "none", a refusal, or beyond us."""
        denials, refusals = (excerpt(of_kind(kind, lines, kinds)) for kind in (Kind.NONE, Kind.REFUSAL))
        if refusals and not (denials or answer.total or answer.classes):
            return self._refusal(transcript.n, refusals[0], lines)
        if self.only_counts and not _has_numbers(answer) and (denials or transcript.returned_none):
            answer = replace(answer, total=Decimal(0))
        answer = replace(
            answer,
            listing=None if self.only_counts else self._empty_listing(transcript, lines, answer),
            sentence=" ".join(filter(WORD.search, denials)) or None,
            doubts=(*doubts_about(lines, kinds), *answer.doubts),
        )
        doubt = self._unreadable(transcript, lines, answer) or (
            None if denials else self._unanswered(transcript, lines, answer)
        )
        return Answer(doubts=(doubt,)) if doubt else answer

    def _refusal(self, n: int, text: str, lines: list[Line]) -> Answer:
        """A solver that answers at n = 1 has no lower limit, so at n = 2 "too small" may mean "none"."""
        if n in UNSOLVABLE_SIZES and self._solves_smallest:
            return Answer(doubts=tuple(doubts_about(lines, [Kind.UNCLEAR] * len(lines))))
        return Answer(refusal=text)

    def _unreadable(self, transcript: Transcript, lines: list[Line], answer: Answer) -> Doubt | None:
        """Give the reason why an output with no boards cannot be taken at its word, if there is one."""
        if answer.total and (denials := list(filter(self.remarks.contradicts_an_answer, lines))):
            return _doubt("it states a total, and also says that there is no solution", denials)
        if self._hides_boards:
            return _doubt("found no boards, in output that could hold some", lines, _COUNT_HINT)
        if transcript.n == 0 and self._lists and not lines:
            return _doubt("the empty board does not show in this notation", lines, "")
        return self._lookalike(lines) if transcript.n == 1 and any(map(_is_bare, lines)) else None

    def _lookalike(self, lines: list[Line]) -> Doubt | None:
        """At n = 1 a board is a bare number, which only the larger sizes can tell from other bare numbers."""
        bare = {sum(map(_is_bare, self.lines(each))) for each in self.samples}
        if self._learnt and len(bare) > 1:
            return _doubt("at n=1 a board and the numbers around it look alike", lines, "")
        if not self.samples and not self._options.only_total:
            return _doubt("at n=1 a board and a total look alike", lines, "add a size of 4 or more, or --task count")
        return None

    def _unanswered(self, transcript: Transcript, lines: list[Line], answer: Answer) -> Doubt | None:
        """Silence is an answer only from a solver that lists, or that has just one board to give."""
        may_be_none = transcript.n in UNSOLVABLE_SIZES and (self._options.one_board or answer.doubts)
        if self._lists or may_be_none or (self.only_counts and _has_numbers(answer)) or _has_total(answer):
            return None
        if lines:
            return _doubt("found neither boards nor a total", lines)
        if self._options.pattern:
            return _doubt("nothing in its output matches --pattern", lines, "")
        said = "printed nothing, and returned None" if transcript.returned_none else "said nothing"
        return _doubt(f"the solver {said}", lines, "it must print or return its answer")

    def _empty_listing(self, transcript: Transcript, lines: list[Line], answer: Answer) -> Listing:
        """The one board of n = 0 shows only as its brackets, its frame or its total."""
        if transcript.n or not self._lists or any(map(is_one_list, self.samples)):
            return transcript.listing
        is_framed = any(line.outline in ("", *self._frame) for line in lines)
        return listing_of([()] * (is_framed if answer.total is None else answer.total == 1), 0)


def _doubt(message: str, lines: list[Line], hint: str = Doubt.hint) -> Doubt:
    return Doubt(Unsure.BOARDS, message, excerpt(line.text for line in lines[:QUOTED_LINES]), hint)


def _is_bare(line: Line) -> bool:
    return "#" in line.symbols and not WORD.search(line.text)


def _at_unsolvable_sizes(transcripts: list[Transcript]) -> list[Transcript]:
    return [each for each in transcripts if each.n in UNSOLVABLE_SIZES]


def _is_smallest_answer(transcript: Transcript) -> bool:
    return transcript.n == 1 and (transcript.listing.count == 1 or not is_refusal(as_text(transcript.tail)))


def _has_total(answer: Answer) -> bool:
    return answer.total is not None or answer.classes is not None


def _has_numbers(answer: Answer) -> bool:
    return _has_total(answer) or bool(answer.doubts)
