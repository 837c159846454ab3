"""Cut away the log that a search for one board writes above it, where the two are written differently."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import Literal, NamedTuple

import numpy as np

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.boards import has_attack, unpack
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.blocks import TEXT_LIMIT, take
from nqueens_conformance.reading.text.drawings import blank_board
from nqueens_conformance.reading.text.learning import learn, samples_of
from nqueens_conformance.reading.text.lines import LINE_LIMIT, split
from nqueens_conformance.reading.text.outlines import WORD, symbols
from nqueens_conformance.reading.text.output import Output
from nqueens_conformance.reading.text.searching import calls_it_a_solution
from nqueens_conformance.reading.text.sentences import denies, marks_a_crash
from nqueens_conformance.reading.text.starts import outcome_in, without_start
from nqueens_conformance.reading.text.transcript import transcribe

LINES_PER_ROW = 3
"""No drawing repeats its rules and blank lines so often."""


class Style(NamedTuple):
    """How a line is written, whatever the size."""

    symbols: frozenset[str]
    numbers: int | Literal["n"]
    """How many there are, if it holds nothing else."""


def log_cutter(outputs: Sequence[Output], options: ReadingOptions) -> Callable[[Output], Output]:
    """Learn what a solver writes above its answer, and give a function that takes that out of any of its outputs."""
    outcome = outcome_in(outputs, options)

    def from_outcome(output: Output) -> Output:
        return without_start(output, outcome, options) if outcome else output

    styles = _log_in(list(map(from_outcome, outputs)), options)
    return (lambda output: _without_log(from_outcome(output), styles, options)) if styles else from_outcome


def _log_in(outputs: Sequence[Output], options: ReadingOptions) -> frozenset[Style]:
    """Give the styles of the log's lines, from the first output that has one. A quick search may log too little."""
    logs = (_styles_of_log(each, options) for each in outputs if options.one_board and each.n >= SMALLEST_TELLING)
    return next(filter(None, logs), frozenset())


def _styles_of_log(model: Output, options: ReadingOptions) -> frozenset[Style]:
    """Give the styles of line that come more often than a board has rows, if a board follows the last of them."""
    text, n = take(model.blocks(), TEXT_LIMIT + 1), model.n
    if len(text) > TEXT_LIMIT:
        return frozenset()
    alike = defaultdict(list)
    for line in filter(bytes.strip, text.splitlines()):
        alike[_style(line, n)].append(line)
    styles = frozenset(style for style, lines in alike.items() if len(lines) > n + 1)
    logged = [line for style in styles for line in alike[style]]
    if len(logged) < LINES_PER_ROW * n and len(set(logged)) <= n + 1:
        return frozenset()
    log, ending = _parted(text, n, styles)
    return styles if _shows_a_board(ending, n, options) and not _holds_answers(log, n, options) else frozenset()


def _without_log(output: Output, styles: frozenset[Style], options: ReadingOptions) -> Output:
    """Lines in other styles stay, to be judged like any. So does a log that is too long, or that tells of a crash."""
    text, n = take(output.blocks(), TEXT_LIMIT + 1), output.n
    log, ending = _parted(text, n, styles)
    if n < SMALLEST_TELLING and not denies(as_text(ending), options.none):
        # A few bare numbers may be the answer on so small a board.
        styles = frozenset(style for style in styles if not style.numbers)
        log, ending = _parted(text, n, styles)
    # With nothing below it, the log may end in the answer.
    if len(text) > TEXT_LIMIT or marks_a_crash(as_text(log)) or (n >= SMALLEST_TELLING and not ending.strip()):
        return output
    lines = list(filter(bytes.strip, log.splitlines(keepends=True)))
    others = [line for line in lines if _style(line, n) not in styles]
    log_lines = output.log_lines + len(lines) - len(others)
    return replace(output, blocks=lambda: iter([b"".join(others) + ending]), log_lines=log_lines)


def _parted(text: bytes, n: int, styles: frozenset[Style]) -> tuple[bytes, bytes]:
    """The log ends with its last line, or at a heading just above: the answer may be drawn as the steps are, too."""
    lines = text.splitlines(keepends=True)
    end = next((end for end in range(len(lines), 0, -1) if _style(lines[end - 1], n) in styles), 0)
    near = dropwhile(lambda index: _style(lines[index], n) not in styles, range(max(0, end - LINES_PER_ROW * n), end))
    end = next((index for index in near if _is_heading(lines[index], text, n, styles)), end)
    return b"".join(lines[:end]), b"".join(lines[end:])


def _is_heading(line: bytes, text: bytes, n: int, styles: frozenset[Style]) -> bool:
    """Its words come only once."""
    if _style(line, n) in styles or not WORD.search(as_text(line)):
        return False
    return text.translate(None, b"0123456789").count(line.translate(None, b"0123456789")) == 1


def _style(line: bytes, n: int) -> Style:
    text = as_text(line[:LINE_LIMIT])
    numbers = len(text.split()) if re.fullmatch(r"[\d\s]+", text) else 0
    return Style(frozenset([*symbols(text), *re.findall(r"\[+", text)]), "n" if numbers == n else numbers)


def _shows_a_board(text: bytes, n: int, options: ReadingOptions) -> bool:
    return bool(blank_board(split(text), n) or learn(samples_of(iter([text]), n, options)[0]))


def _holds_answers(log: bytes, n: int, options: ReadingOptions) -> bool:
    """A search stops at its first solution and does not call a try by that name. Its last grid may be its answer."""
    if any(map(calls_it_a_solution, {re.sub(r"\d+", "0", line.text) for line in split(log)})):
        return True
    shown = transcribe(learn(samples_of(iter([log]), n, options)[0]), n, iter([log]))
    last, solutions = shown.listing.last_bad, np.count_nonzero(~has_attack(unpack(np.unique(shown.listing.keys), n)))
    return bool(solutions > 1 or (shown.has_grids and last and not last.is_unfinished))
