"""Turn one Transcript into an Answer, in the light of the solver's other outputs."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

import numpy as np

from nqueens_conformance.problem.answer import Answer, Doubt, Listing, Unsure
from nqueens_conformance.problem.boards import images, is_among, pack, unpack
from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.reading.listing import listing_of
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.labels import stated_numbers
from nqueens_conformance.reading.text.learning import Notation
from nqueens_conformance.reading.text.masks import counts_along, mask
from nqueens_conformance.reading.text.remarks import (
    Habits,
    doubts_about_lines,
    learn_habits,
    may_hide_boards,
    own_lines,
    unfamiliar_lines,
)
from nqueens_conformance.reading.text.silence import (
    QUOTED_LINES,
    doubt_about_none,
    refusal_among,
    says_none,
    sentence_among,
)
from nqueens_conformance.reading.text.totals import Sighting, read_totals
from nqueens_conformance.reading.text.transcript import Transcript, is_in_list

_COUNT_HINT = "if the solver only counts, pass --task count; else say where the boards stand with --pattern REGEX"


class Interpreter:
    def __init__(self, notation: Notation | None, transcripts: list[Transcript], brief: ReadingOptions) -> None:
        self.notation, self.brief = notation, brief
        samples = [each for each in transcripts if each.n >= 4 and (each.listing.count or not notation)]
        self.habits: Habits = learn_habits(samples)
        self.sightings = [self._sighting(sample) for sample in samples]
        self.in_list = any(is_in_list(sample.separator) for sample in samples)
        self.may_hide_boards = (
            not notation
            and not brief.only_total
            and may_hide_boards([each for each in samples if not each.listing.count])
        )
        totals = [] if notation else [self._totals(sample) for sample in samples or transcripts]
        self.counts = any(_has_total(each) or each.doubts for each in totals)
        # A line that gives the same number at every size is no answer, and may be a refusal that names a size.
        self.is_understood = bool(notation) or (self.counts and (len(samples) < 2 or len(set(totals)) > 1))
        self.has_samples = bool(samples)
        # If what was learnt from may not be the answer, the same holds at every size.
        teacher = next((sample for sample in samples if notation and sample.n == notation.n), None)
        doubts = self._answer(teacher, returned_none=False).doubts if teacher else ()
        self.is_unsure = any(doubt.unsure is Unsure.BOARDS for doubt in doubts)

    def answer(self, transcript: Transcript, returned_none: bool) -> Answer:
        if (self.is_unsure or self.may_hide_boards) and transcript.n < 4 and self.has_samples:
            return Answer(is_unsure=True)
        return replace(self._answer(transcript, returned_none), is_unsure=self.is_unsure)

    def _answer(self, transcript: Transcript, returned_none: bool) -> Answer:
        template = self.notation.main if self.notation else None
        is_one = self.brief.one_board
        answer = Answer() if is_one else self._totals(transcript)
        doubts = list(doubts_about_lines(transcript, self.habits, template, is_log=is_one))
        listing = transcript.listing
        if not listing.count and not doubts:
            return self._without_boards(transcript, answer, returned_none)
        if self.notation:
            doubts += self._doubts_about_boards(self.notation, transcript)
        return replace(answer, listing=listing if template or listing.count else None, doubts=(*doubts, *answer.doubts))

    def _sighting(self, transcript: Transcript) -> Sighting:
        numbers = stated_numbers(*own_lines(transcript, self.habits), transcript.n)
        is_full_list = self.notation and self.brief.lists_all and transcript.n
        return Sighting(transcript.n, tuple(numbers), transcript.listing.count if is_full_list else None)

    def _totals(self, transcript: Transcript) -> Answer:
        return read_totals(self._sighting(transcript), self.sightings, self.brief.states_calls)

    def _without_boards(self, transcript: Transcript, answer: Answer, returned_none: bool) -> Answer:
        """No board was read: the output is a total, a way of saying "none", a refusal, or beyond us."""
        n, lines = transcript.n, transcript.tail
        news = unfamiliar_lines(transcript, self.habits) if self.is_understood else lines
        if self.may_hide_boards:
            return _unsure("found no boards, in output that could hold some", lines, _COUNT_HINT)
        if refusal := refusal_among(news):
            return Answer(refusal=refusal)
        if n == 1 and not self.has_samples and not self.brief.only_total and any(map(str.isdigit, lines)):
            return _unsure("at n=1 a board and a total look alike", lines, "add a size of 4 or more, or --task count")
        if n == 0 and self.notation and not lines:
            return _unsure("the empty board does not show in this notation", lines, "leave 0 out of --sizes")
        listing = self._empty_listing(transcript, answer) if self.notation else None
        if not listing and (_has_total(answer) or answer.doubts):
            return answer
        if not (listing or self.counts or self.brief.one_board or says_none(lines)):
            return _nothing_read(lines, returned_none)
        if not (listing and listing.count) and (doubt := doubt_about_none(news, n, answer)):
            return replace(answer, listing=listing, doubts=(doubt, *answer.doubts))
        sentence = None if _has_total(answer) else sentence_among(news)
        if self.counts:
            is_zero = sentence or says_none(lines) or returned_none
            return replace(answer, total=Decimal(0), sentence=sentence) if is_zero else _nothing_read(lines, False)
        if listing or says_none(lines) or n in (2, 3):
            return replace(answer, listing=listing or listing_of([], n), sentence=sentence)
        return _nothing_read(lines, returned_none)

    def _empty_listing(self, transcript: Transcript, answer: Answer) -> Listing:
        """The one board of n = 0 shows only as its brackets, its frame or its total."""
        if transcript.n or self.in_list:
            return transcript.listing
        framed = any(mask(line) in self.habits.frames for line in transcript.tail)
        return listing_of([()] * (answer.total == 1 if answer.total is not None else framed), 0)

    def _doubts_about_boards(self, notation: Notation, transcript: Transcript) -> Iterator[Doubt]:
        listing, n = transcript.listing, transcript.n
        first = next(iter(listing.examples), None)
        bad = listing.malformed + listing.attacked
        if first and self.brief.one_board and listing.count > 1 and (listing.ends_well or bad > 2):
            yield Doubt(Unsure.BOARDS, "several boards are shown, which may be the log of a search", first.lines)
        elif first and first.number == 1 and bad == 1 < listing.count:
            is_blank = first.flaw and len(first.lines) > 2 and len(set(first.lines[1:])) == 1
            if counts_along(list(first.columns)) or is_blank:
                yield Doubt(Unsure.BOARDS, "this may be a heading, or a wrong first board", first.lines)
        if transcript.echo and not bad and not _agree(listing, transcript.echo, n, notation.echoes_all):
            lines = next((example.lines for example in transcript.echo.examples), ())
            yield Doubt(Unsure.COMPLETENESS, "the boards are shown in two notations, which disagree", lines)


def _unsure(message: str, lines: list[str], hint: str) -> Answer:
    return Answer(doubts=(Doubt(Unsure.BOARDS, message, excerpt(lines[:QUOTED_LINES]), hint),))


def _nothing_read(lines: list[str], returned_none: bool) -> Answer:
    if lines:
        return _unsure("found neither boards nor a total", lines, Doubt.hint)
    message = "the solver printed nothing, and returned None" if returned_none else "the solver said nothing"
    return _unsure(message, lines, "it must print or return its answer")


def _has_total(answer: Answer) -> bool:
    return answer.total is not None or answer.classes is not None


def _agree(listing: Listing, echo: Listing, n: int, echoes_all: bool) -> bool:
    """Whether the second notation shows the same boards, allowing it an orientation of its own."""
    if echo.examples:
        return False
    if not echoes_all:
        return bool(is_among(echo.keys, listing.keys).all())
    if echo.printed is None or listing.printed is None:
        return np.array_equal(echo.keys, listing.keys)
    return any(np.array_equal(pack(image), listing.printed) for image in images(unpack(echo.printed, n)))
