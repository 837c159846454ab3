"""The doubts that the boards themselves raise, and the other reading that each leaves."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from nqueens_conformance.problem import UNSOLVABLE_SIZES
from nqueens_conformance.problem.answer import Answer, BadBoard, Doubt, Listing, Unsure
from nqueens_conformance.problem.boards import images, is_among, pack, unpack
from nqueens_conformance.problem.quoting import as_bytes, as_text, excerpt
from nqueens_conformance.reading.listing import Collector
from nqueens_conformance.reading.text.candidates import Sample
from nqueens_conformance.reading.text.learning import Learnt, learn
from nqueens_conformance.reading.text.lines import Line, split
from nqueens_conformance.reading.text.notation import Choices, Form, are_swapped
from nqueens_conformance.reading.text.outlines import RULE_GLYPHS, WORD, counts_along, integers, is_ruler, symbols
from nqueens_conformance.reading.text.searching import has_own_heading
from nqueens_conformance.reading.text.transcript import Gap, Transcript, has_stray_item, transcribe
from nqueens_conformance.truth import goldens

_LEGEND = re.compile(r"(?i)(?<![\w-])(\S)[\"']? *(?:[=:]|is|marks|means|denotes|represents) +(?:a |the )?queen")
_NAMED_COLUMN = re.compile(r"(?i)\bcol(?:umn)?\W{0,3}(\d{1,3})")
_DATE = re.compile(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d")


def doubts_about_glyphs(transcript: Transcript, learnt: Learnt) -> Iterator[Doubt]:
    notation = learnt.main
    queen, *empties = (as_text(each).strip(" '[]") for each in (notation.alphabet.queen, *notation.alphabet.empties))
    legend = _LEGEND.findall(as_text(transcript.head))
    if (
        (are_swapped({queen}, set(empties)) or set(legend) & set(empties))
        and transcript.listing.count
        and not notation.choices.form
    ):
        message, hint = "queens and empty squares seem to be swapped", "if that is meant, pass --notation grid"
        yield Doubt(Unsure.BOARDS, message, excerpt(as_text(transcript.first_board).splitlines()), hint)


def doubts_about_blanks(transcript: Transcript) -> Iterator[Doubt]:
    """A search for one board that finds none leaves its board empty."""
    listing, last = transcript.listing, transcript.listing.last_bad
    if transcript.n in UNSOLVABLE_SIZES and last and all(each.is_blank for each in (last, *listing.examples)):
        message = "shows a board with no queens, which may mean that there is none"
        yield Doubt(Unsure.BOARDS, message, last.lines, "")


def doubts_about_a_search(transcript: Transcript, is_logged: bool) -> Iterator[Doubt]:
    """Where one board is due, a bad one may only have been tried. `is_logged`: at other sizes, such were shown."""
    listing, last = transcript.listing, transcript.listing.last_bad
    bad = listing.malformed + listing.attacked
    is_beside_solution = bad < listing.count and (
        not last or last.is_blank or has_own_heading(transcript, last.number - 1)
    )
    drawn_after = sum(not WORD.search(line.text) for line in split(transcript.tail))
    is_beside_other_notation = (transcript.second and transcript.second.count) or drawn_after >= max(4, transcript.n)
    is_fruitless = is_logged and transcript.n in UNSOLVABLE_SIZES
    if bad > 2 or (bad and (is_beside_solution or is_beside_other_notation or is_fruitless)):
        yield Doubt(
            Unsure.BOARDS, "several boards are shown, which may be the log of a search", listing.examples[0].lines
        )


def doubts_about_boards(transcript: Transcript, lines: list[Line], learnt: Learnt) -> Iterator[Doubt]:
    listing, texts = transcript.listing, [line.text for line in lines]
    if crowded := _run_together(transcript, texts, learnt):
        yield Doubt(Unsure.NOTATION, "numbers of two digits run together", excerpt(crowded), "put blanks between them")
    elif listing.count and has_stray_item(transcript):
        yield Doubt(
            Unsure.COMPLETENESS, "the list of boards holds something else, or is not closed", excerpt(texts[:5])
        )
    elif transcript.second and transcript.n == 1 < listing.count:
        yield Doubt(Unsure.BOARDS, "at n=1 the two notations cannot be told apart", (), "")
    elif transcript.second and not listing.examples and not _agree(listing, transcript.second, transcript.n, learnt):
        lines_of_second = next((each.lines for each in transcript.second.examples), ())
        yield Doubt(Unsure.COMPLETENESS, "the boards are shown in two notations, which disagree", lines_of_second)


def doubts_about_a_log(transcript: Transcript) -> Iterator[Doubt]:
    """The commoner of two notations is taken for the answer, but may be a log if only the other has no bad boards."""
    listing, second = transcript.listing, transcript.second
    if second and second.count and not second.examples and listing.malformed:
        yield Doubt(
            Unsure.BOARDS, "this may be a wrong board, or a log beside the solutions", listing.examples[0].lines
        )


def doubts_about_examples(transcript: Transcript, samples: list[Transcript]) -> Iterator[Doubt]:
    """A counter may show its first board and its last, which are the same where there is only one."""
    shows_a_few = any(each.listing.count < (goldens.solution_count(each.n) or 0) for each in samples)
    if shows_a_few and transcript.n == 1 < transcript.listing.count:
        yield Doubt(Unsure.BOARDS, "at n=1 its examples are all the same board", (), "")


def doubts_about_notation(listing: Listing, n: int, against_boards: str | None) -> Iterator[Doubt]:
    """Bad boards may only show that something else was taken for boards. `against_boards` is other evidence of that."""
    if against_boards and 0 < listing.malformed + listing.attacked * (n in UNSOLVABLE_SIZES) == listing.count:
        yield Doubt(Unsure.BOARDS, f"no board is right, and {against_boards}", listing.examples[0].lines)


def doubts_about_rows(listing: Listing, n: int, one_board: bool) -> Iterator[Doubt]:
    """A grid of any numbers, such as counts of attacks, reads as n bad vectors. So does a blank one of zeros."""
    due = 1 if one_board else goldens.solution_count(n) or 0
    bad = listing.malformed + listing.attacked
    are_all_alike = not listing.malformed and np.array_equal(listing.keys[:1], listing.keys[-1:])
    are_grids = 2 * bad > listing.count and not are_all_alike and listing.count in (n * due, (n + 1) * due)
    is_blank_grid = bad == n < listing.count and all(len(set(integers(x.lines[0]))) == 1 for x in listing.examples)
    if (are_grids or is_blank_grid) and len(listing.examples[0].lines) == 1:
        yield Doubt(
            Unsure.BOARDS, "this may be a wrong board, or a row of a grid of numbers", listing.examples[0].lines
        )


def doubts_about_rules(transcript: Transcript) -> Iterator[Doubt]:
    """Where the empty square is a dash or a star, a rule above each grid reads as one more row."""
    listing, n = transcript.listing, transcript.n
    for bad in listing.examples[: 2 * listing.malformed > listing.count]:
        glyphs = set(bad.lines[0]) - set(" |+") if len(bad.lines) > n else set()
        if len(glyphs) == 1 and glyphs < set(RULE_GLYPHS):
            yield Doubt(Unsure.BOARDS, "this has a row too many, or a rule that is drawn like a row", bad.lines)


def doubts_about_margins(transcript: Transcript) -> Iterator[Doubt]:
    """Each row of a grid may name its queen's column too. The first board shows whether they agree."""
    text, printed = as_text(transcript.first_board), transcript.listing.printed
    named = [int(number) for number in _NAMED_COLUMN.findall(text)] if transcript.has_grids else []
    if 0 < len(named) == transcript.n - 1 and printed is not None and not transcript.listing.examples:
        drawn = unpack(printed[:1], transcript.n)[:-1, 0].tolist()
        if {a - b for a, b in zip(named, drawn, strict=True)} not in ({0}, {1}):
            yield Doubt(Unsure.TOTAL, "a row names another column than its queen's", excerpt(text.splitlines()))


def doubts_about_halves(transcript: Transcript) -> Iterator[Doubt]:
    """A list that is printed whole and then board by board is in two notations, though one reads them both."""
    printed, half = transcript.listing.printed, transcript.listing.count // 2
    is_twice = printed is not None and half > 1 and np.array_equal(printed[:half], printed[half:])
    if is_twice and any(gap.after > half for gap in transcript.gaps):
        yield Doubt(Unsure.BOARDS, "the boards come twice, and may be meant as two views of one list", ())


def doubts_about_labels(listing: Listing) -> Iterator[Doubt]:
    """The list of rows that goes with each list of columns reads as a bad board."""
    are_rows = all(counts_along(list(each.columns)) for each in listing.examples)
    if listing.attacked and 2 * listing.attacked == listing.count and are_rows:
        yield Doubt(Unsure.BOARDS, "this may be a wrong board, or the rows of the next", listing.examples[0].lines)


def doubts_about_banners(listing: Listing, samples: list[Transcript]) -> Iterator[Doubt]:
    """A bad board beside good ones may be a banner, if it is the same at every size or reads as a date."""
    for bad in listing.examples:
        if _DATE.fullmatch("".join(bad.lines).strip()) and listing.malformed + listing.attacked < listing.count / 2:
            yield Doubt(Unsure.BOARDS, "this may be a date, or a wrong board", bad.lines)
        # At its own size, an example of a board is a good one.
        others = [each.listing for each in samples]
        beside_good = [x.examples for x in others if x.malformed + x.attacked < x.count]
        is_everywhere = sum(bad.lines in (y.lines for y in x) for x in beside_good) >= max(2, len(samples) - 1)
        if bad.lines and is_everywhere:
            yield Doubt(
                Unsure.BOARDS, "this is the same at every size, and may be a banner or a wrong board", bad.lines
            )


def doubts_about_other_lists(transcript: Transcript, samples: list[Transcript]) -> Iterator[Doubt]:
    """A list of n numbers under a label that no board has, such as "Nodes per level", reads as a bad board."""
    listing, usual = transcript.listing, set[str]().union(*map(_words_before_boards, samples))
    labelled = {x.after: x.times for x in (Gap(transcript.head, 0, 1), *transcript.gaps) if _words(x.text) - usual}
    are_all_labelled = sum(labelled.values()) >= listing.malformed + listing.attacked
    if samples and are_all_labelled and any(each.number - 1 in labelled for each in listing.examples[:1]):
        yield Doubt(Unsure.BOARDS, "this may be a wrong board, or another list", listing.examples[0].lines)
    elif not listing.examples and 2 * sum(labelled.values()) == listing.count > len(np.unique(listing.keys)):
        yield Doubt(
            Unsure.BOARDS, "every other board has a label of its own, and may be the one before in another view", ()
        )


def _words_before_boards(sample: Transcript) -> set[str]:
    """Give those before the first board, and those before most of the others."""
    gaps = [gap.text for gap in sample.gaps if 2 * gap.times > sample.listing.count]
    return _words(b"\n".join([sample.head, *gaps]))


def _words(text: bytes) -> set[str]:
    return set(filter(str.isalpha, symbols(as_text(text))))


def doubts_about_sizes(transcript: Transcript) -> Iterator[Doubt]:
    """A program may show the solutions of several sizes, of which the others read as bad boards."""
    listing, n = transcript.listing, transcript.n
    is_mixed = 0 < listing.malformed + listing.attacked < listing.count
    is_parted = any(gap.text.strip(b" \r") != b"\n" for gap in transcript.gaps)
    if is_mixed and is_parted and all(_solves_another_size(each, n) for each in listing.examples):
        message, hint = "shows solutions of other sizes too", "name a function that takes n, as PATH:NAME"
        yield Doubt(Unsure.BOARDS, message, listing.examples[0].lines, hint)


def _solves_another_size(bad: BadBoard, n: int) -> bool:
    text = as_bytes("\n".join([*bad.lines, ""]))
    learnt = learn([Sample(text, None, True, True, Choices())]) if bad.flaw else None
    return learnt is not None and learnt.n != n and not transcribe(learnt, learnt.n, iter([text])).listing.examples


def with_both_readings(answer: Answer, listing: Listing, n: int) -> Answer:
    """If the first board is the only bad one, and is a ruler or is blank, add the reading in which it is a heading."""
    if listing.malformed + listing.attacked != 1 or listing.count == 1 or listing.printed is None:
        return answer
    first = listing.examples[0]
    is_numbering = counts_along(list(first.columns)) or is_ruler(" ".join(first.lines), n)
    if first.number != 1 or not (first.is_blank or is_numbering):
        return answer
    rest = Collector(n)
    rest.add(unpack(listing.printed[listing.attacked :], n))
    doubt = Doubt(Unsure.BOARDS, "this may be a heading, or a wrong first board", first.lines)
    is_only_doubt = all(other.unsure is Unsure.TOTAL for other in answer.doubts)
    alternative = replace(answer, listing=rest.listing()) if is_only_doubt else None
    return replace(answer, doubts=(doubt, *answer.doubts), alternative=alternative)


def _run_together(transcript: Transcript, texts: list[str], learnt: Learnt) -> list[str]:
    """Give the lines that have all the digits of a board in too few numbers."""
    n = transcript.n
    flawed = [line for example in transcript.listing.examples if example.flaw for line in example.lines]
    if not 10 <= n < 100:
        return []
    if learnt.main.form is Form.DIGITS:
        return flawed[:5]
    due = [sorted("".join(map(str, range(base, n + base)))) for base in (0, 1)]
    ends = {text: text.rstrip()[-2 * n :] for text in flawed + texts}
    crowded = [text for text, end in ends.items() if len(re.findall(r"\d+", end)) < n]
    return [text for text in crowded if sorted(filter(str.isdigit, ends[text])) in due][:5]


def _agree(listing: Listing, second: Listing, n: int, learnt: Learnt) -> bool:
    """Tell whether the second notation shows the same boards in turn, allowing it an orientation of its own."""
    if second.examples or second.printed is None or listing.printed is None:
        return not second.examples and np.array_equal(second.keys, listing.keys)
    turned = map(pack, images(unpack(second.printed, n)))
    if learnt.second_shows_all:
        return any(np.array_equal(keys, listing.printed) for keys in turned)
    return any(is_among(keys, listing.keys).all() for keys in turned)
