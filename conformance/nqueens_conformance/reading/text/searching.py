"""Set aside the boards that a solver shows on its way: a blank one before or after its search, and those it tries."""

import re
from dataclasses import replace

import numpy as np

from nqueens_conformance.problem.answer import BadBoard, Listing
from nqueens_conformance.problem.boards import unpack
from nqueens_conformance.problem.quoting import as_bytes, as_text
from nqueens_conformance.reading.listing import Collector, listing_of
from nqueens_conformance.reading.options import ReadingOptions
from nqueens_conformance.reading.text.candidates import Sample, commonest
from nqueens_conformance.reading.text.headings import headings_of_nothing, is_heading
from nqueens_conformance.reading.text.learning import learn
from nqueens_conformance.reading.text.lines import split
from nqueens_conformance.reading.text.names import Name, name_in, sums_up
from nqueens_conformance.reading.text.notation import Choices
from nqueens_conformance.reading.text.outlines import WORD
from nqueens_conformance.reading.text.sections import heads_several_sizes
from nqueens_conformance.reading.text.sentences import (
    announces_a_blank,
    announces_a_start,
    denies,
    is_false,
    marks_a_crash,
    states_a_number,
)
from nqueens_conformance.reading.text.transcript import Transcript, transcribe
from nqueens_conformance.reading.text.vocabulary import (
    asks_for_input,
    is_plain,
    mentions_a_result,
    names_the_working_board,
    offers_an_example,
)


def without_search(transcript: Transcript, model: Transcript, options: ReadingOptions) -> Transcript:
    """Keep only the boards that are the answer. `model` is a large size, which shows what else this solver prints."""
    transcript = _without_blanks(_without_blank_list(transcript, model), model, options)
    if not options.one_board:
        return _without_example(transcript)
    if _must_stay_whole(transcript):
        return transcript
    listing, n = transcript.listing, transcript.n
    is_log = _could_be_log(listing) or _could_be_log(model.listing) or (n == 1 and model.log_lines)
    last = _end_of_search(listing) if is_log else None
    if last and last.last_bad and n < 4 and _is_denied(transcript.tail, options):
        last = listing_of([], n)
    elif not last or (last.last_bad and not _is_surely_the_answer(last.last_bad, transcript)):
        return transcript
    return Transcript(n, last, tail=transcript.tail, set_aside=listing.count - last.count)


def own_heading(transcript: Transcript, after: int) -> list[str]:
    """Give the lines of words or numbers after so many boards that do not frame the first board or the last."""
    outside = {line.outline for line in split(transcript.head + b"\n" + transcript.tail)}
    between = [line for gap in transcript.gaps if gap.after == after for line in split(gap.text)]
    return [line.text for line in between if any(map(str.isalnum, line.text)) and line.outline not in outside]


def size_solved(bad: BadBoard) -> int | None:
    """Give the size at which a malformed board is a solution, when it is read by a notation of its own."""
    text = as_bytes("\n".join([*bad.lines, ""]))
    learnt = learn([Sample(text, None, True, True, Choices())]) if bad.flaw else None
    return learnt.n if learnt and not transcribe(learnt, learnt.n, iter([text])).listing.examples else None


def _must_stay_whole(transcript: Transcript) -> bool:
    """Tell whether dropping the earlier boards would drop a crash, another size, or boards that it calls solutions."""
    dropped = b"\n".join([transcript.head, *(gap.text for gap in transcript.gaps)])
    has_crash, has_sizes = marks_a_crash(as_text(dropped)), heads_several_sizes(dropped + b"\n" + transcript.tail)
    first = {line.outline for line in split(transcript.head)}
    labels = [x.text for gap in transcript.gaps for x in split(gap.text) if gap.times > 1 or x.outline in first]
    labels += [x.text for x in split(transcript.head)[-1:] if x.text.endswith(":") and transcript.listing.count == 2]
    has_claims = any(map(calls_it_a_solution, labels)) or _may_be_two_methods(transcript)
    return bool(transcript.second) or transcript.is_cut_off or has_crash or has_sizes or has_claims


def _may_be_two_methods(transcript: Transcript) -> bool:
    """Of two boards with a heading each, the first is where a search starts only if the words above it say so.

    The first may be no more than `[]`, which stands in the head.
    """
    head = split(transcript.head)
    firsts = [line.text for line in headings_of_nothing(head)]
    if transcript.listing.count == 2 and any(map(is_heading, own_heading(transcript, 1))):
        firsts += filter(is_heading, [line.text for line in head if WORD.search(line.text)][-1:])
    return not all(map(announces_a_start, firsts))


def _is_denied(text: bytes, options: ReadingOptions) -> bool:
    """Beside a board, a `None` or a 0 is too little: it may be a printed return value."""
    return any(denies(line.text, options.none) or is_false(line.text) for line in split(text))


def _without_blank_list(transcript: Transcript, model: Transcript) -> Transcript:
    """Beside boards that are drawn another way, a list of lists with no queens is where the search starts or ends.

    So are such lists with a line each, above several boards. Beside one, they may be its drawing gone wrong.
    """
    if not model.listing.count or b"[" not in model.head + model.tail:
        return transcript
    empty = commonest(re.findall(rb"[^\s|,]", model.first_board) or [b"0"])
    cell = rb"(?:0|'%s')" % re.escape(empty)

    def blank(n: int, may_be_bare: bool) -> re.Pattern[bytes]:
        rows = rb"(?:\[\s*+(?:%s[,\s]*+){%d}\][,\s]*+){%d}" % (cell, n, n)
        return re.compile(b"|".join([rb"\[\s*+%s\]" % rows, *[rows] * may_be_bare]))

    def without(text: bytes, model_text: bytes, may_be_bare: bool) -> bytes:
        above, *below = blank(model.n, may_be_bare).split(model_text, 1)
        is_aside = below and not _heads_a_solution(as_text(above).strip().rpartition("\n")[2])
        return blank(transcript.n, may_be_bare).sub(b"", text, 1) if is_aside else text

    has_several = model.listing.count > 1
    tail = transcript.tail if transcript.listing.count else without(transcript.tail, model.head, has_several)
    head = without(transcript.head, model.head, has_several)
    return replace(transcript, head=head, tail=without(tail, model.tail, False))


def _without_blanks(transcript: Transcript, model: Transcript, options: ReadingOptions) -> Transcript:
    """A blank board is no answer if a heading parts it from the others, or if it stands alone beside a denial."""
    if _first_blank(model) and (own_heading(model, 1) or _announces_its_start(model)):
        # At n = 1, one empty square is too little to be read as a board.
        transcript = (
            replace(transcript, head=b"") if transcript.n == 1 else _without(_first_blank(transcript), transcript)
        )
    is_denied = transcript.listing.count == 1 and _is_denied(transcript.head + b"\n" + transcript.tail, options)
    is_left = _last_blank(model) and _is_leftover(model)
    if is_left and transcript.n == 1:
        transcript = replace(transcript, tail=re.sub(rb"\n\W*0\W*\Z", b"\n", transcript.tail))
    return _without(_last_blank(transcript), transcript) if is_denied or is_left else transcript


def _without_example(transcript: Transcript) -> Transcript:
    """One of the solutions may be shown once more at the end, under a heading that says just that."""
    listing, after = transcript.listing, transcript.listing.count - 1
    if listing.bad or listing.printed is None or after < 1 or listing.printed[-1] not in listing.printed[:-1]:
        return transcript
    if not (heading := next(filter(offers_an_example, own_heading(transcript, after)), None)):
        return transcript
    others = Collector(transcript.n)
    others.add(unpack(listing.printed[:-1], transcript.n))
    rest = _with_one_less(transcript, others.listing(), is_first=False)
    return replace(rest, tail=rest.tail.replace(as_bytes(heading), b"", 1))


def _announces_its_start(transcript: Transcript) -> bool:
    """Tell whether the first board alone is headed by words such as "Initial board"."""
    heading = [line.text for line in split(transcript.head) if WORD.search(line.text)][-1:]
    recurs = any(as_bytes(text) in gap.text for text in heading for gap in transcript.gaps)
    return any(announces_a_blank(text) and names_the_working_board(text) for text in heading) and not recurs


def _is_leftover(transcript: Transcript) -> bool:
    """Tell whether the last board has a heading of its own, which does not call it a solution."""
    after = transcript.listing.count - 1
    heading = [line.text for gap in transcript.gaps if gap.after == after for line in split(gap.text)]
    return bool(own_heading(transcript, after)) and not any(map(_heads_a_solution, heading[-1:]))


def _heads_a_solution(line: str) -> bool:
    """Any words may make the blank board below a wrong answer, unless they only state the total or name that board."""
    is_total = is_plain(line) and sums_up(line) and states_a_number(line) and not line.endswith(":")
    return not (is_total or names_the_working_board(line) or asks_for_input(line))


def calls_it_a_solution(label: str) -> bool:
    return mentions_a_result(label) or (is_plain(label) and name_in(label) is Name.SOLUTIONS)


def _first_blank(transcript: Transcript) -> BadBoard | None:
    return next((each for each in transcript.listing.examples if each.number == 1 and each.is_blank), None)


def _last_blank(transcript: Transcript) -> BadBoard | None:
    last = transcript.listing.last_bad
    return last if last and last.is_blank else None


def _without(blank: BadBoard | None, transcript: Transcript) -> Transcript:
    """Drop the first board or the last."""
    if not blank or (transcript.listing.count > 1 and not transcript.gaps):
        return transcript
    listing, is_first = transcript.listing, blank.number == 1
    transcript = replace(transcript, first_board=b"", set_aside=transcript.set_aside + 1)
    if listing.count == 1:
        tail = transcript.head + b"\n" + transcript.tail
        return replace(transcript, listing=listing_of([], transcript.n), head=b"", tail=tail)
    examples = tuple(replace(each, number=each.number - is_first) for each in listing.examples if each != blank)
    last_bad = listing.last_bad and replace(listing.last_bad, number=listing.count - 1) if is_first else None
    rest = replace(listing, count=listing.count - 1, malformed=listing.malformed - 1, examples=examples)
    return _with_one_less(transcript, replace(rest, last_bad=last_bad), is_first)


def _with_one_less(transcript: Transcript, rest: Listing, is_first: bool) -> Transcript:
    """The text that parted the dropped board from the `rest` joins the head or the tail."""
    parting = (min if is_first else max)(transcript.gaps, key=lambda gap: gap.after)
    gaps = [replace(x, after=max(1, x.after - is_first), times=x.times - (x is parting)) for x in transcript.gaps]
    return replace(
        transcript,
        listing=rest,
        head=transcript.head + b"\n" + parting.text if is_first else transcript.head,
        gaps=[gap for gap in gaps if gap.times],
        tail=transcript.tail if is_first else parting.text + b"\n" + transcript.tail,
    )


def _is_surely_the_answer(bad: BadBoard, transcript: Transcript) -> bool:
    """A search may end in silence where there is no solution, or in a board that is drawn another way.

    Vectors or broken grids may be the n rows of one grid. Vectors may also count from 1, where the log's zeros made us
    count from 0.
    """
    signs = [bool(bad.flaw), transcript.listing.count % transcript.n == 0]
    is_part_of_a_grid = len(bad.lines) < min(transcript.n, 4)
    is_read_surely = not (all(signs) or is_part_of_a_grid) if transcript.has_grids else not any(signs)
    ending = split(transcript.tail)
    shows_no_more = len(ending) < transcript.n or any(denies(line.text, None) for line in ending)
    return shows_no_more and transcript.n >= 4 and is_read_surely and size_solved(bad) != transcript.n


def _could_be_log(listing: Listing) -> bool:
    return listing.count > 1 and bool(listing.examples)


def _end_of_search(listing: Listing) -> Listing | None:
    """Give the last board alone, if no other is a solution: a search stops at the first that it finds."""
    solutions = listing.count - listing.bad
    if not listing.count or listing.printed is None:
        return None
    last, bad = listing.printed[-1:], listing.last_bad
    if not bad:
        is_only_solution = np.count_nonzero(listing.keys == last[0]) == solutions
        return Listing(1, last, last, None, 0, 0, (), None) if is_only_solution else None
    keys = last[: not bad.flaw]
    return None if solutions else Listing(1, keys, keys, None, 1 - len(keys), len(keys), (bad,), bad)
