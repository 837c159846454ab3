"""Read an output that was saved, in one pass."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.answer import Answer
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.answers import Interpreter
from nqueens_conformance.reading.text.blocks import TEXT_LIMIT, peek, take
from nqueens_conformance.reading.text.candidates import Sample
from nqueens_conformance.reading.text.explaining import explanation
from nqueens_conformance.reading.text.learning import Learnt, learn, learn_long_board, samples_of
from nqueens_conformance.reading.text.logs import log_cutter
from nqueens_conformance.reading.text.output import Output
from nqueens_conformance.reading.text.reader import TextReader
from nqueens_conformance.reading.text.searching import without_search
from nqueens_conformance.reading.text.sections import sections_of, sizes_named
from nqueens_conformance.reading.text.tables import rows_of, size_label
from nqueens_conformance.reading.text.transcript import Transcript, transcribe, transcribe_sample

SECTIONS_BYTES = 1 << 17
"""A longer output is taken to be for one size."""
ONE_BOARD_BYTES = 24 << 20
"""A saved output's lone board must end within this many bytes, since its length is n."""


@dataclass(frozen=True)
class SavedAnswer:
    n: int
    answer: Answer
    notation: str | None
    only_counts: bool
    explanation: tuple[str, ...] = ()
    """What each line was taken for, if that was asked."""


def read_saved(
    blocks: Iterator[bytes], n: int | None, options: ReadingOptions, explain: bool = False
) -> list[SavedAnswer]:
    """Give one answer, or one for each size of a table or under a heading. With no `n`, the output gives it."""
    start, blocks = peek(blocks, SECTIONS_BYTES)
    sections = read_sections(start, options, explain)
    return sections if any(n in (None, each.n) for each in sections) else _read_whole(blocks, n, options, explain)


def read_sections(text: bytes, options: ReadingOptions, explain: bool = False) -> list[SavedAnswer]:
    """Boards may be shown for several sizes. Two must be solved, as a log may say "5 queens" too."""
    texts = _by_size(text)
    try:
        saved = (_read_apart if options.one_board else _read_together)(texts, options, explain) if texts else []
    except UsageError:
        return []
    listings = [each.answer.listing for each in saved if each.n >= SMALLEST_TELLING]
    return saved if sum(bool(each and each.count > each.bad) for each in listings) > 1 else []


def read_short_sweep(text: bytes, n: int, longer: bytes, options: ReadingOptions) -> list[SavedAnswer]:
    """A sweep up to a small n shows too little to learn from, so it is read with the other sizes of a `longer` one."""
    texts = _by_size(text) or ({n: text} if sizes_named(text) == {n} else {})
    return [each for each in _read_together(_by_size(longer) | texts, options, False) if each.n in texts]


def _by_size(text: bytes) -> dict[int, bytes]:
    """What stands above the first heading goes with it."""
    sizes = sizes_named(text) if len(text) < SECTIONS_BYTES else set()
    above, sections = sections_of(text, sizes) if len(sizes) > 1 else (text, {})
    return {n: above * (index == 0) + part for index, (n, part) in enumerate(sections.items())}


def _read_apart(texts: dict[int, bytes], options: ReadingOptions, explain: bool) -> list[SavedAnswer]:
    """A lone board may be drawn in one way where it is small, and in another where it is large.

    One square shows no notation, so it is read with the next size that does.
    """
    saved = {each.n: each for n, text in texts.items() for each in _read_whole(iter([text]), n, options, explain)}
    if 1 in texts and (model := min((n for n in texts if n >= SMALLEST_TELLING), default=None)):
        saved[1], _ = _read_together({n: texts[n] for n in (1, model)}, options, explain)
    return list(saved.values())


def _read_together(texts: dict[int, bytes], options: ReadingOptions, explain: bool) -> list[SavedAnswer]:
    """Lists are read as the runs of one solver, so that their totals make a series and n = 2 may be silent."""
    outputs = [Output(n, partial(iter, [text])) for n, text in texts.items()]
    reader = TextReader(outputs, options)
    return [
        SavedAnswer(x.n, reader.read(x), reader.notation, reader.only_counts, reader.explain(x) if explain else ())
        for x in outputs
    ]


def _read_whole(blocks: Iterator[bytes], n: int | None, options: ReadingOptions, explain: bool) -> list[SavedAnswer]:
    blocks, log_lines = _below_log(blocks, n, options) if options.one_board else (blocks, 0)
    samples, blocks = samples_of(blocks, n, options)
    rows = rows_of(samples[0].text, size_label(samples[0].text)) if samples[0].is_whole else {}
    learnt, transcript = _transcribe([] if rows or n == 0 else samples, blocks, n, options)
    if rows and n is not None and n not in rows:
        raise UsageError(f"the output is a table with no row for n={n}: leave --n out to judge its rows")
    if n is None and not learnt and not rows:
        hint = "found no boards to take the size from: give it with --n N, or locate them with --pattern"
        raise UsageError(hint if transcript.tail.strip() else "the output is empty")
    parts = list(rows.values()) or [without_search(transcript, transcript, options)]
    parts[0].log_lines = log_lines
    notation = str(learnt) if learnt else None
    interpreter = Interpreter(learnt, parts, options)

    def saved(part: Transcript) -> SavedAnswer:
        lines = tuple(explanation(interpreter, part, notation)) if explain else ()
        return SavedAnswer(part.n, interpreter.answer(part), notation, interpreter.only_counts, lines)

    return list(map(saved, parts))


def _below_log(blocks: Iterator[bytes], n: int | None, options: ReadingOptions) -> tuple[Iterator[bytes], int]:
    """Give the output without the log of its search, and how many lines that had."""
    text, blocks = peek(blocks, TEXT_LIMIT + 1)
    if n is None and len(text) <= TEXT_LIMIT and (learnt := learn(samples_of(iter([text]), n, options)[0])):
        n = learnt.n
    output = Output(n or 0, lambda: iter([text]))
    answer = log_cutter([output], options)(output)
    return (blocks, 0) if answer is output else (answer.blocks(), answer.log_lines)


def _transcribe(
    samples: list[Sample], blocks: Iterator[bytes], n: int | None, options: ReadingOptions
) -> tuple[Learnt | None, Transcript]:
    """Where the size stays unknown, the transcript has size 0 and holds only the text."""
    learnt = learn(samples)
    if samples and not learnt and options.one_board:
        text = take(chain(blocks, [b"\n"]), ONE_BOARD_BYTES)
        if len(text) < ONE_BOARD_BYTES and (learnt := learn_long_board(text, n, options)):
            return learnt, transcribe_sample(learnt)
        blocks = chain([text], blocks)
    return learnt, transcribe(learnt, learnt.n if learnt else n or 0, blocks)
