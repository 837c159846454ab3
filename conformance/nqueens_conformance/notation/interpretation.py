"""Turn one Transcript into an Answer, in the light of the solver's other outputs."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

import numpy as np

from nqueens_conformance.notation.answer import Answer, Doubt, Listing, Shadow
from nqueens_conformance.notation.boards import images, is_among, pack, unpack
from nqueens_conformance.notation.brief import Brief
from nqueens_conformance.notation.labels import Label, stated_numbers
from nqueens_conformance.notation.learning import Notation
from nqueens_conformance.notation.listing import listing_of
from nqueens_conformance.notation.masks import counts_along, mask
from nqueens_conformance.notation.remarks import (
    Habits,
    doubts_about_lines,
    learn_habits,
    may_hide_boards,
    own_lines,
    unfamiliar_lines,
)
from nqueens_conformance.notation.text import as_bytes, excerpt
from nqueens_conformance.notation.totals import Sighting, read_totals
from nqueens_conformance.notation.transcript import Transcript, is_in_list
from nqueens_conformance.notation.vocabulary import DENIAL, REFUSAL
from nqueens_conformance.problem import Task

SENTENCE_LINES = 4
"""Saying that there is no solution takes no more lines than this."""
_NOTHING = re.compile(r"\[\s*\]|\(\s*\)|\{\s*\}|set\(\)|None|null|nil|-1|0|false", re.IGNORECASE)
_COUNT_HINT = "if the solver only counts, pass --task count; else say where the boards stand with --pattern REGEX"


class Interpreter:
    def __init__(self, notation: Notation | None, transcripts: list[Transcript], brief: Brief) -> None:
        self.notation, self.brief = notation, brief
        samples = [each for each in transcripts if each.n >= 4 and (each.listing.count or not notation)]
        self.habits: Habits = learn_habits(samples)
        self.sightings = [self._sighting(sample) for sample in samples]
        self.in_list = any(is_in_list(sample.separator) for sample in samples)
        self.may_hide_boards = not notation and brief.task is not Task.COUNT and may_hide_boards(samples)
        totals = [] if notation else [self._totals(sample) for sample in samples or transcripts]
        self.counts = any(map(_has_total, totals))
        # A line that gives the same number at every size is no answer, and may be a refusal that names a size.
        self.is_understood = bool(notation) or (self.counts and (len(samples) < 2 or len(set(totals)) > 1))
        self.has_samples = bool(samples)
        # If what was learnt from may not be the answer, the same holds at every size.
        teacher = next((sample for sample in samples if notation and sample.n == notation.n), None)
        doubts = self._answer(teacher, returned_none=False).doubts if teacher else ()
        self.is_shadowed = any(doubt.shadow is Shadow.BOARDS for doubt in doubts)

    def answer(self, transcript: Transcript, returned_none: bool = False) -> Answer:
        if (self.is_shadowed or self.may_hide_boards) and transcript.n < 4 and self.has_samples:
            return Answer(is_shadowed=True)
        return replace(self._answer(transcript, returned_none), is_shadowed=self.is_shadowed)

    def _answer(self, transcript: Transcript, returned_none: bool) -> Answer:
        template = self.notation.main if self.notation else None
        is_one = self.brief.task is Task.ONE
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
        has_total = _has_total(answer)
        news = unfamiliar_lines(transcript, self.habits) if self.is_understood else lines
        if self.may_hide_boards:
            message = "found no boards, in output that could hold some"
            return Answer(doubts=(Doubt(Shadow.BOARDS, message, excerpt(lines[:12]), _COUNT_HINT),))
        if refusals := [line for line in news if REFUSAL.search(as_bytes(line))]:
            return Answer(refusal=excerpt(refusals)[0])
        listing = self._empty_listing(transcript, answer) if self.notation else None
        if doubt := self._doubt_about_silence(transcript, answer, news):
            return replace(answer, listing=listing, doubts=(doubt,))
        sentence = " ".join(excerpt(line for line in news if re.search(r"[^\W\d_]{2}", line))) or None
        says_none = any(
            _NOTHING.fullmatch(line) or line.endswith("[]") or DENIAL.search(as_bytes(line)) for line in lines
        )
        if answer.total == -1:
            answer = replace(answer, total=Decimal(0))
        if has_total or answer.doubts or listing:
            return replace(answer, listing=listing, sentence=None if has_total else sentence)
        if self.counts and (sentence or says_none or returned_none):
            return replace(answer, total=Decimal(0), sentence=sentence)
        if says_none or (self.brief.task is Task.ONE and n in (2, 3)):
            return replace(answer, listing=listing_of([], n))
        message = "found neither boards nor a total" if lines else "the solver said nothing"
        return Answer(doubts=(Doubt(Shadow.BOARDS, message, excerpt(lines[:12])),))

    def _doubt_about_silence(self, transcript: Transcript, answer: Answer, news: list[str]) -> Doubt | None:
        n = transcript.n
        stated = stated_numbers([], news, n)
        allowed = (n, 0, -1, answer.total, answer.classes, answer.calls)
        odd = [each for each in stated if each.value not in allowed and each.label not in (Label.ASIDE, Label.EFFORT)]
        if self.notation and (len(news) > SENTENCE_LINES or (odd and self.brief.task is not Task.ONE)):
            shadow = Shadow.NOTATION if len(news) > SENTENCE_LINES else Shadow.COMPLETENESS
            return Doubt(shadow, "found no boards, and cannot tell what these lines say", excerpt(news[:12]))
        is_bare = any(map(str.isdigit, transcript.tail))
        if n == 1 and not self.has_samples and self.brief.task is not Task.COUNT and is_bare:
            hint = "add a size of 4 or more to --sizes, or pass --task count"
            return Doubt(Shadow.BOARDS, "at n=1 a board and a total look alike", excerpt(news[:12]), hint)
        if not n and self.notation and not _has_total(answer) and not transcript.tail:
            return Doubt(Shadow.BOARDS, "the empty board does not show in this notation", (), "leave 0 out of --sizes")
        return None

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
        if first and self.brief.task is Task.ONE and listing.count > 1 and (listing.ends_well or bad > 2):
            yield Doubt(Shadow.BOARDS, "several boards are shown, which may be the log of a search", first.lines)
        elif first and first.number == 1 and bad == 1 < listing.count:
            is_blank = (
                first.flaw
                and len(first.lines) > 1
                and len(set(map(mask, first.lines[1:]))) == 1 == len(set(first.lines[1:]))
            )
            if counts_along(list(first.columns)) or is_blank:
                yield Doubt(Shadow.BOARDS, "this may be a heading, or a wrong first board", first.lines)
        if transcript.echo and not _agree(listing, transcript.echo, n, notation.echoes_all):
            shadow = Shadow.TOTAL if listing.examples else Shadow.COMPLETENESS
            lines = next((example.lines for example in transcript.echo.examples), ())
            yield Doubt(shadow, "the boards are shown in two notations, which disagree", lines)


def _has_total(answer: Answer) -> bool:
    return answer.total is not None or answer.classes is not None


def _agree(listing: Listing, echo: Listing, n: int, echoes_all: bool) -> bool:
    """Whether the second notation shows the same boards, allowing it an orientation of its own."""
    if echo.examples or listing.examples:
        return not echo.examples and echo.count == listing.count
    if not echoes_all:
        return bool(is_among(echo.keys, listing.keys).all())
    if echo.printed is None or listing.printed is None:
        return np.array_equal(echo.keys, listing.keys)
    return any(np.array_equal(pack(image), listing.printed) for image in images(unpack(echo.printed, n)))
