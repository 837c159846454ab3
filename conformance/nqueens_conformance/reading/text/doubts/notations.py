"""Signs that a notation does not hold, that there is more than one, or that two of them disagree."""

import re
from collections.abc import Iterator

import numpy as np

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.answer import Doubt, Listing, Unsure
from nqueens_conformance.problem.boards import images, is_among, pack, unpack
from nqueens_conformance.problem.quoting import as_text, excerpt
from nqueens_conformance.reading.text.brackets import has_stray_item
from nqueens_conformance.reading.text.doubts.evidence import Evidence
from nqueens_conformance.reading.text.lines import Place
from nqueens_conformance.reading.text.notation import Form, are_swapped
from nqueens_conformance.reading.text.outlines import WORD, is_ruler
from nqueens_conformance.reading.text.searching import own_heading
from nqueens_conformance.reading.text.transcript import Transcript
from nqueens_conformance.truth import goldens

MOST_EXAMPLES = 3

_LEGEND = re.compile(r"(?i)(?<![\w-])(\S)[\"']? *(?:[=:]|is|marks|means|denotes|represents) +(?:a |the )?queen")
_UNSET = re.compile(r"-?\d{4,}|undefined|NaN")
_NAMED_COLUMN = re.compile(r"(?i)\bcol(?:umn)?\W{0,3}(\d{1,3})")


def run_together(seen: Evidence) -> Doubt | None:
    if 10 <= seen.n < 100 and (crowded := _crowded_lines(seen)[:5]):
        return Doubt(Unsure.NOTATION, "numbers of two digits run together", excerpt(crowded), "put blanks between them")
    return None


def stray_item(seen: Evidence) -> Doubt | None:
    if seen.listing.count and has_stray_item(seen.transcript):
        lines = excerpt(line.text for line in seen.lines[:5])
        return Doubt(Unsure.COMPLETENESS, "the list of boards holds something else, or is not closed", lines)
    return None


def two_that_disagree(seen: Evidence) -> Doubt | None:
    second = seen.transcript.second
    if second and seen.n == 1 < seen.listing.count:
        return Doubt(Unsure.BOARDS, "at n=1 the two notations cannot be told apart", (), "")
    if second and not seen.listing.examples and not _agrees(second, seen):
        lines = next((each.lines for each in second.examples), ())
        is_short = not second.examples and second.count != seen.listing.count
        counts = f": one has {seen.listing.count}, and the other {second.count}" * is_short
        return Doubt(Unsure.COMPLETENESS, f"the boards are shown in two notations, which disagree{counts}", lines)
    return None


def digits_beside_grid(seen: Evidence) -> Doubt | None:
    """A string of n digits at every size is the board once more. It is learnt as such only if it reads as one."""
    has_only_grids = seen.learnt.has_grid and not seen.learnt.second
    digits = has_only_grids and seen.n >= SMALLEST_TELLING and _digit_string(seen.transcript)
    if digits and len(seen.samples) > 1 and all(map(_digit_string, seen.samples)):
        return Doubt(Unsure.COMPLETENESS, "these digits come with a grid, and are not its board", excerpt([digits]))
    return None


def examples_of_one_square(seen: Evidence) -> Doubt | None:
    """A counter may show its first board and its last, which are the same where there is only one."""
    shows_a_few = any(each.listing.count < (goldens.solution_count(each.n) or 0) for each in seen.samples)
    if seen.options.only_total and shows_a_few and seen.n == 1 < seen.listing.count:
        return Doubt(Unsure.BOARDS, "at n=1 its examples are all the same board", (), "")
    return None


def other_view(seen: Evidence) -> Doubt | None:
    listing = seen.listing
    if seen.options.one_board or listing.examples:
        return None
    if 2 * sum(seen.own_labels().values()) == listing.count > len(np.unique(listing.keys)):
        message = "every other board has a label of its own, and may be the one before in another view"
        return Doubt(Unsure.BOARDS, message, ())
    return None


def second_list(seen: Evidence) -> Doubt | None:
    """Words may part just as many boards as are due from more, which are then examples or those of a second method."""
    listing, due = seen.listing, goldens.solution_count(seen.n) or 0
    if seen.options.one_board or listing.bad or not 0 < due < listing.count:
        return None
    ends = (due, listing.count - due)
    among = [x.text for x in seen.lines if x.place is Place.AMONG and x.after in ends and WORD.search(x.text)]
    if parting := among or own_heading(seen.transcript, listing.count - due):
        message = "boards come again after these lines, and may be examples or those of a second method"
        return Doubt(Unsure.BOARDS, message, excerpt(parting), "judge one function at a time, as PATH:NAME")
    return None


def two_layouts(seen: Evidence) -> Doubt | None:
    """One notation may read two layouts. The text between the boards then changes halfway, or takes turns."""
    printed, half, gaps = seen.listing.printed, seen.listing.count // 2, seen.transcript.gaps
    if half < 2 or seen.listing.malformed or printed is None:
        return None
    in_halves = any(gap.after > half for gap in gaps) and np.array_equal(printed[:half], printed[half:])
    in_turns = any((gap.after, gap.times) == (1, half) for gap in gaps) and np.array_equal(printed[::2], printed[1::2])
    if in_halves or in_turns:
        return Doubt(Unsure.BOARDS, "the boards come twice, and may be meant as two views of one list", ())
    return None


def named_columns(seen: Evidence) -> Doubt | None:
    """Each row of a grid may name its queen's column too. The first board shows whether they agree."""
    text, printed = as_text(seen.transcript.first_board), seen.listing.printed
    named = list(map(int, _NAMED_COLUMN.findall(text))) if seen.transcript.has_grids else []
    if 0 < len(named) == seen.n - 1 and printed is not None and not seen.listing.examples:
        drawn = unpack(printed[:1], seen.n)[:-1, 0].tolist()
        if {a - b for a, b in zip(named, drawn, strict=True)} not in ({0}, {1}):
            return Doubt(Unsure.TOTAL, "a row names another column than its queen's", excerpt(text.splitlines()))
    return None


def swapped_glyphs(seen: Evidence) -> Doubt | None:
    legend = set(_LEGEND.findall(as_text(seen.transcript.head)))
    is_swapped = any(are_swapped({queen}, empties) or legend & empties for queen, empties in _glyphs(seen))
    if is_swapped and seen.listing.count and not seen.learnt.main.choices.form:
        message, hint = "queens and empty squares seem to be swapped", "if that is meant, pass --notation grid"
        return Doubt(Unsure.BOARDS, message, _first_grid(seen), hint)
    return None


def unset_squares(seen: Evidence) -> Doubt | None:
    """Beside a proper empty square, the other may be whatever was left in memory."""
    junk = [each for _, empties in _glyphs(seen) if len(empties) > 1 for each in empties if _UNSET.fullmatch(each)]
    if junk and seen.listing.count:
        return Doubt(Unsure.NOTHING, "some squares seem never to have been given a value", excerpt(junk), "")
    return None


def doubled_queen(seen: Evidence) -> Doubt | None:
    """A square may be several characters wide, but then the empty ones are too."""
    doubled = (queen for queen, empties in _glyphs(seen) if queen[:1] * 2 in queen and set(map(len, empties)) == {1})
    if any(doubled) and seen.listing.count:
        return Doubt(Unsure.NOTHING, "each queen is drawn twice, which may be two queens", _first_grid(seen), "")
    return None


def _first_grid(seen: Evidence) -> tuple[str, ...]:
    """The text of a second notation is not kept."""
    return excerpt(as_text(seen.transcript.first_board).splitlines()) if seen.transcript.has_grids else ()


def _glyphs(seen: Evidence) -> Iterator[tuple[str, set[str]]]:
    """Give the queen and the empty squares of each notation."""
    for alphabet in (each.alphabet for each in (seen.learnt.main, seen.learnt.second) if each):
        queen, *empties = (as_text(each).strip(" '[]") for each in (alphabet.queen, *alphabet.empties))
        yield queen, set(empties)


def _crowded_lines(seen: Evidence) -> list[str]:
    """Give the lines that have all the digits of a board in too few numbers."""
    n, flawed = seen.n, [line for example in seen.listing.examples if example.flaw for line in example.lines]
    if seen.learnt.main.form is Form.DIGITS:
        return flawed
    due = [sorted("".join(map(str, range(base, n + base)))) for base in (0, 1)]
    ends = {text: text.rstrip()[-2 * n :] for text in flawed + [line.text for line in seen.lines]}
    crowded = [text for text, end in ends.items() if len(re.findall(r"\d+", end)) < n]
    return [text for text in crowded if sorted(filter(str.isdigit, ends[text])) in due]


def _digit_string(transcript: Transcript) -> str:
    """Give the one line by a board that has a number of n digits, unless it is a ruler, which has no label."""
    text = transcript.gaps[0].text if transcript.gaps else transcript.head + b"\n" + transcript.tail
    digits = re.compile(rf"(?<![\d.])\d{{{transcript.n}}}(?![\d.])")
    match [line.strip() for line in as_text(text).splitlines() if digits.search(line)]:
        case [line] if WORD.search(line) or not is_ruler(line, transcript.n):
            return line
    return ""


def _agrees(second: Listing, seen: Evidence) -> bool:
    """Tell whether the second notation shows the same boards in turn, allowing it an orientation of its own."""
    listing = seen.listing
    if second.examples or second.printed is None or listing.printed is None:
        return not second.examples and np.array_equal(second.keys, listing.keys)
    turned = map(pack, images(unpack(second.printed, seen.n)))
    if _shows_examples(max(seen.samples, key=lambda each: each.listing.count, default=seen.transcript)):
        return any(is_among(keys, listing.keys).all() for keys in turned)
    return any(np.array_equal(keys, listing.printed) for keys in turned)


def _shows_examples(transcript: Transcript) -> bool:
    """Tell whether the second notation shows only a few of many boards."""
    shown = transcript.second.count if transcript.second else 0
    return 0 < shown <= min(MOST_EXAMPLES, transcript.listing.count / 3)
