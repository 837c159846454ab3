"""Cut away the board that a local search starts from, and its steps, however those are written."""

from collections.abc import Sequence
from dataclasses import replace

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.answer import Listing
from nqueens_conformance.problem.quoting import as_bytes, as_text
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text import sentences
from nqueens_conformance.reading.text.blocks import BLOCK, take
from nqueens_conformance.reading.text.learning import learn, samples_of
from nqueens_conformance.reading.text.outlines import WORD, integers, outline
from nqueens_conformance.reading.text.output import Output
from nqueens_conformance.reading.text.transcript import transcribe
from nqueens_conformance.reading.text.vocabulary import names_the_working_board


def outcome_in(outputs: Sequence[Output], options: ReadingOptions) -> str | None:
    """Give the outline of the line that parts the start from the answer, in the first output that shows both."""
    for output in (each for each in outputs if options.one_board and each.n >= SMALLEST_TELLING):
        lines = _lines(output)
        if span := _search_in(lines, output.n, options):
            start, answer = (_boards(part, output.n, options) for part in (lines[span], lines[span.stop :]))
            # A later board with the words of an answer may be only what the search has left behind.
            is_answer = answer and (_has_solution(answer) or not _has_solution(start))
            if start and is_answer and not _has_bare_try(start, lines[span]):
                return outline(_label(lines[span.stop]))
    return None


def without_start(output: Output, outcome: str, options: ReadingOptions) -> Output:
    """An output that ends in other words stays whole, unless they are a denial."""
    lines = _lines(output)
    span = _search_in(lines, output.n, options)
    ending = lines[span.stop] if span else ""
    if not span or not (outline(_label(ending)) == outcome or sentences.denies(ending, options.none)):
        return output
    kept = as_bytes("".join(lines[: span.start] + lines[span.stop :]))
    return replace(output, blocks=lambda: iter([kept]), log_lines=sum(map(bool, map(str.strip, lines[span]))))


def _lines(output: Output) -> list[str]:
    """There are none if the output is long."""
    text = take(output.blocks(), BLOCK)
    return as_text(text).splitlines(keepends=True) if len(text) < BLOCK else []


def _search_in(lines: list[str], n: int, options: ReadingOptions) -> slice | None:
    """It runs from words such as "Initial state" to the first that tell how it ended."""
    start = next((index for index, line in enumerate(lines) if _opens_search(line)), len(lines))
    for index, line in enumerate(lines[start:], start):
        is_end = sentences.announces_the_end(_label(line)) and not _opens_search(line)
        if is_end or sentences.denies(line, options.none):
            return slice(start, index)
        if sentences.marks_a_crash(line) or _may_head_a_method(line, n):
            break
    return None


def _opens_search(line: str) -> bool:
    label = _label(line)
    return sentences.says_initial(label) or (sentences.announces_a_blank(label) and names_the_working_board(label))


def _has_bare_try(listings: list[Listing], lines: list[str]) -> bool:
    """A bad board that no words call a start or a step may be the answer, drawn wrongly."""
    headings = sum(bool(WORD.search(label)) and sentences.announces_a_start(label) for label in map(_label, lines))
    return any(each.count > headings and each.last_bad for each in listings)


def _may_head_a_method(line: str, n: int) -> bool:
    """A board under words of its own, such as "Hill climbing:", may be an answer."""
    label, colon, value = line.partition(":")
    heads_a_board = colon and WORD.search(label) and (not value.strip() or len(integers(value)) >= max(n, 2))
    return bool(heads_a_board) and not (sentences.announces_a_start(label) or names_the_working_board(label))


def _label(line: str) -> str:
    return line.partition(":")[0]


def _boards(lines: list[str], n: int, options: ReadingOptions) -> list[Listing]:
    """Give those of each notation."""
    text = as_bytes("".join(lines))
    shown = transcribe(learn(samples_of(iter([text]), n, options)[0]), n, iter([text]))
    return [each for each in (shown.listing, shown.second) if each and each.count]


def _has_solution(listings: list[Listing]) -> bool:
    return any(each.count > each.bad for each in listings)
