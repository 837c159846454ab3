"""Learn how a solver writes its boards, from a few kilobytes of its output."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.blocks import BLOCK, peek, take_text, without_counting
from nqueens_conformance.reading.text.candidates import SAMPLE_BYTES, Fit, Sample
from nqueens_conformance.reading.text.echoes import echo
from nqueens_conformance.reading.text.learn_grid import learn_grid
from nqueens_conformance.reading.text.learn_items import learn_items
from nqueens_conformance.reading.text.notation import Form, Notation, parse_notation
from nqueens_conformance.reading.text.outlines import FRAME_RULE, is_lettering
from nqueens_conformance.reading.text.records import Records
from nqueens_conformance.reading.text.scanning import BYTES_PER_ITEM, scan
from nqueens_conformance.reading.text.tokens import Tokens


@dataclass(frozen=True)
class Learnt:
    n: int
    """The size that it was learnt at."""
    main: Notation
    tokens: Tokens
    """The sample, in the main notation's alphabet."""
    second: Notation | None = None
    """Another notation, in which the solver shows boards again."""
    is_echo: bool = False
    """The two were seen to show the same boards."""

    @property
    def has_grid(self) -> bool:
        return any(each and each.form is Form.GRID for each in (self.main, self.second))

    def __str__(self) -> str:
        return f"{self.main} with {self.second}" if self.second else str(self.main)


def samples_of(blocks: Iterator[bytes], n: int | None, options: ReadingOptions) -> tuple[list[Sample], Iterator[bytes]]:
    """Give the start of a stream, and its end too if a long log comes first; and the whole stream again."""
    size = max(SAMPLE_BYTES, BYTES_PER_ITEM * min(n or 0, SAMPLE_BYTES) // 2)
    text, blocks = peek(blocks, size + 1)
    if len(without_counting(text[:size])) < len(text[:size]) / 2:
        text = take_text(blocks)
        blocks = chain([text], blocks)
    sample = Sample(text[:size] + b"\n", n, len(text) <= size, options.one_board, parse_notation(options.notation))
    # Joints are voted on near a sample's start, so the boards must stand there.
    end = replace(sample, text=text[-SAMPLE_BYTES // 4 :].partition(b"\n")[2] + b"\n", is_whole=True)
    return [sample] + [end] * (SAMPLE_BYTES // 4 < len(text) < BLOCK and len(end.text) > 1), blocks


def learn_long_board(text: bytes, n: int | None, options: ReadingOptions) -> Learnt | None:
    """Learn from a whole output whose one board is too long for a sample."""
    fit = learn_items(Sample(text, n, True, True, parse_notation(options.notation)))
    return Learnt(n or fit.n, fit.notation, fit.tokens) if fit and len(fit.tokens.text) == len(text) else None


def learn(samples: list[Sample]) -> Learnt | None:
    """Give the notation of the first sample that shows boards."""
    longest = 0
    for sample in samples:
        fit = _best_fit(sample)
        # If a larger size said as much and showed no boards, a poor likeness here is chance, as in a counter's table.
        is_likely = fit and ((fit.is_exact and fit.is_lifelike) or len(sample.text) > 2 * longest)
        if fit and is_likely and not _is_banner(fit, sample, samples):
            learnt = _with_second(fit, replace(sample, n=sample.n or fit.n))
            return learnt if learnt.second or sample.is_whole else _with_later_list(learnt, samples)
        longest = max(longest, len(sample.text))
    return None


def _with_later_list(learnt: Learnt, samples: list[Sample]) -> Learnt:
    """A second list may begin past the end of a sample. A smaller size shows it sooner."""
    smaller = learn([each for each in samples if each.n and each.n < learnt.n])
    return smaller if smaller and smaller.second else learnt


def _is_banner(fit: Fit, sample: Sample, samples: list[Sample]) -> bool:
    """Tell whether what looks like a board or two, such as the year 2013 at n = 4, stands in every other answer too."""
    others = [each.text for each in samples if each.n != sample.n and each.text != sample.text]
    texts = (fit.tokens.text_between(run.start, run.end) for run in Records(fit.notation, fit.tokens, fit.n).records(0))
    return (
        bool(others)
        and fit.notation.form is not Form.GRID
        and fit.boards < 3
        and all(text in other for text in texts for other in others)
    )


def _best_fit(sample: Sample) -> Fit | None:
    """A grid comes first, as rows of 0 and 1 would pass for poor vectors, unless it has no queens or another size."""
    grid = learn_grid(sample) if sample.choices.form in (None, Form.GRID) else None
    if grid and grid.is_exact and grid.is_lifelike:
        return grid
    items = learn_items(sample)
    return items if items and (items.is_exact or not grid) else grid


def _with_second(first: Fit, sample: Sample) -> Learnt:
    n = sample.n or first.n
    if len(sample.text) <= 4 * SAMPLE_BYTES:
        batches = scan(first.notation, n, iter([sample.text]))
        rest = b"".join(batch.text_without_boards(first.notation, n) for batch in batches)
        choices = replace(sample.choices, form=None, base=None)
        second = _best_fit(replace(sample, text=rest, choices=choices, is_rest=True))
        if second and second.is_exact:
            is_echo = echo(first, second)
            if is_echo or _is_another(first, second, rest):
                # Of two whole lists, the grids come first, and are the likelier to have headings.
                pair = (first, second) if sample.one_board else (second, first)
                fewer, more = sorted(pair, key=lambda fit: fit.boards)
                return Learnt(n, more.notation, more.tokens, fewer.notation, is_echo)
    return Learnt(n, first.notation, first.tokens)


def _is_another(first: Fit, second: Fit, rest: bytes) -> bool:
    """Tell whether they have other forms, or are grids with other queens. Frames and letterings hold no queens."""
    if first.notation.form is not second.notation.form:
        # Any row of n numbers is a vector of sorts, but the other forms do not come about by chance.
        return second.is_lifelike or second.notation.form not in (Form.VECTOR, Form.DIGITS)
    queen = second.notation.alphabet.queen
    lines = (
        line for line in FRAME_RULE.sub("", as_text(rest)).splitlines() if not is_lettering(line, SMALLEST_TELLING)
    )
    return queen != first.notation.alphabet.queen and any(as_text(queen).strip() in line for line in lines)
