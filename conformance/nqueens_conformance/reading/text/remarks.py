"""Account for the lines that are not boards, by comparing them from board to board and from size to size."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from nqueens_conformance.problem.answer import Doubt, Unsure
from nqueens_conformance.problem.quoting import as_bytes, as_text, excerpt
from nqueens_conformance.reading.text.masks import TIME, counts_along, heft, integers, is_ruler, mask
from nqueens_conformance.reading.text.template import Form, Grid, Template
from nqueens_conformance.reading.text.transcript import Transcript
from nqueens_conformance.reading.text.vocabulary import DENIAL, NOT_A_NUMBER, REFUSAL

TOO_MUCH_TEXT = "there is more text that is not boards than can be read"
UNREAD_LINES = 10
"""With one output to go by, more lines than this may hold anything."""

_FIRST_OF = re.compile(r"(?<![\d/.:-])1\s*(?:/|(?:out )?of|de|sur|von)\s*(\d+)(?![\d/])")
_TIME_OR_VERSION = rf"{TIME}|(?<![\d.])\d+\.\d+\.\d+(?![\d.])"
_ELISION = re.compile(r"(?:^|[\s,])(?:\.\.\.|…)(?:$|[\s,])")


@dataclass(frozen=True)
class Habits:
    """The masks of the lines that a solver always prints."""

    frames: frozenset[str]
    """With each board."""
    familiar: dict[str, int]
    """With each answer; and the most numbers that each has held."""
    is_compared: bool
    """Whether there were several sizes to compare."""


def learn_habits(samples: list[Transcript]) -> Habits:
    """`samples` are at sizes from 4, which all have solutions."""
    fullest = max(samples, key=lambda sample: sample.listing.count, default=None)
    frames = {""}
    if fullest:
        frames |= {masked for masked, boards in fullest.between.items() if 2 * boards >= fullest.listing.count}
    habits = Habits(frozenset(frames), {}, len(samples) > 1)
    outputs = [[line for part in own_lines(sample, habits) for line in part] for sample in samples]
    sizes = Counter(masked for lines in outputs for masked in set(map(mask, lines)))
    for line in (line for lines in outputs for line in lines):
        if sizes[masked := mask(line)] >= min(2, len(samples)):
            habits.familiar[masked] = max(heft(line)[0], habits.familiar.get(masked, 0))
    return habits


def own_lines(transcript: Transcript, habits: Habits) -> tuple[list[str], list[str]]:
    """The head and the tail, without the lines that only frame the first and the last board."""
    head, tail = list(transcript.head), list(transcript.tail)
    for frame in habits.frames - {""} if transcript.listing.count else ():
        # A frame line goes with one side of its board, so a like line on the other side is a statement.
        above = [i for i, line in enumerate(head) if _frames(frame, line) and _numbers_first(line, transcript.n)]
        below = [i for i, line in enumerate(tail) if mask(line) == frame]
        if above:
            # "Solution 1 of 92" frames a board, and states the total too.
            head[above[-1] : above[-1] + 1] = [f"total: {total}" for total in _FIRST_OF.findall(head[above[-1]])]
        elif below:
            del tail[below[0]]
    return head, tail


def unfamiliar_lines(transcript: Transcript, habits: Habits) -> list[str]:
    """Each board has taken its own frame lines, so one that is left over is news, except at n = 0 and 1."""
    n, count = transcript.n, transcript.listing.count

    def is_known(line: str) -> bool:
        masked = mask(line)
        if masked in habits.familiar:
            # Where there are no boards, a part of one may hide among a line's usual numbers.
            return bool(count) or heft(line)[0] <= habits.familiar[masked] or is_ruler(line, n)
        if not masked or (n <= 1 and masked in habits.frames):
            return True
        return count == 1 and _is_reworded(line, habits.familiar, n)

    return [line for part in own_lines(transcript, habits) for line in part if not is_known(line)]


def doubts_about_lines(
    transcript: Transcript, habits: Habits, template: Template | None, is_log: bool
) -> Iterator[Doubt]:
    """`is_log` allows lines to come and go, as they do where a solver searches at random."""
    n, has_boards = transcript.n, transcript.listing.count > 0
    everything = [*transcript.head, *transcript.examples.values(), *transcript.tail]
    strays = [line for masked, line in transcript.examples.items() if masked not in habits.frames]
    strays = strays or [line for weight, _ in transcript.hefts.most_common()[1:] for line in transcript.gaps[weight]]
    unfamiliar = unfamiliar_lines(transcript, habits)
    if transcript.is_cut_off:
        yield Doubt(Unsure.BOARDS, TOO_MUCH_TEXT, excerpt(everything[:5]), is_too_long=True)
    elif crowded := _run_together(transcript, template, everything):
        yield Doubt(Unsure.NOTATION, "numbers of two digits run together", excerpt(crowded), "put blanks between them")
    elif elided := [
        line for line in strays + unfamiliar if _ELISION.search(line) and (has_boards or len(integers(line)) > 3)
    ]:
        yield Doubt(Unsure.NOTATION, "the output seems to be abridged", excerpt(elided[:5]), "print every board")
    elif near := [line for line in everything if resembles_board(line, n, template)]:
        shadow = Unsure.BOARDS if has_boards or not template else Unsure.NOTATION
        yield Doubt(shadow, "these lines look like boards, but are not written as the boards are", excerpt(near[:5]))
    elif transcript.stray_item:
        yield Doubt(
            Unsure.COMPLETENESS, "the list of boards holds something else, or is not closed", excerpt(everything[:5])
        )
    elif strays:
        yield Doubt(Unsure.COMPLETENESS, "these lines stand among the boards, and are none", excerpt(strays[:5]))
    elif has_boards and (denials := [line for line in transcript.tail if DENIAL.search(as_bytes(line))]):
        yield Doubt(Unsure.TOTAL, "boards are listed, and then it says that there are none", excerpt(denials))
    elif has_boards and (blanks := [line for line in everything if NOT_A_NUMBER.search(as_bytes(line))]):
        yield Doubt(Unsure.TOTAL, "the total is not a number", excerpt(blanks))
    elif has_boards and unfamiliar and not is_log:
        is_mere_talk = not any(integers(line) or REFUSAL.search(as_bytes(line)) for line in unfamiliar)
        shadow = Unsure.NOTHING if is_mere_talk else Unsure.COMPLETENESS
        yield Doubt(shadow, "these lines appear at this size only", excerpt(unfamiliar[:5]))
    elif has_boards and not habits.is_compared and not is_log and len(_worded(transcript, habits)) > UNREAD_LINES:
        yield Doubt(Unsure.COMPLETENESS, "too many lines are not boards", excerpt(_worded(transcript, habits)[:5]))


def may_hide_boards(samples: list[Transcript]) -> bool:
    """Whether outputs in which no boards were found could hold some: their text grows with n or the solutions."""
    if len(samples) < 2:
        return any(len(sample.tail) > UNREAD_LINES for sample in samples)
    symbols = re.compile(rf"{TIME}|\d+(?:[.,'_]\d\d+)*|[^\W\d]+|\S", re.IGNORECASE)
    lengths = [len(symbols.findall("\n".join(sample.tail))) for sample in samples]
    return lengths[-1] > lengths[0] + 2 or max(lengths) > min(lengths) + 6


def resembles_board(line: str, n: int, template: Template | None) -> bool:
    enough = max(3, n // 2 + 1)
    if template and isinstance(template.layout, Grid) and template.alphabet.queen:
        queen = as_text(template.alphabet.queen).strip()
        empties = sum(line.count(as_text(empty)) for empty in template.alphabet.empties if empty.strip())
        if queen in re.sub(r"[^\W\d_]{3,}", lambda word: word[0] * (len(set(word[0])) < 4), line) and empties >= enough:
            return True
    if is_ruler(line, n):
        return False
    for stretch in re.split(r"[^\W\d_]{2,}", re.sub(_TIME_OR_VERSION, "time", line, flags=re.IGNORECASE)):
        numbers = integers(stretch)
        small = [number for number in numbers if number <= n + 1]
        # A counter's row of n, total, classes and time is short too, so without a template only n or more count.
        if len(small) >= (enough if template else max(n, 6)) and not counts_along(numbers):
            return True
    return False


def _run_together(transcript: Transcript, template: Template | None, lines: list[str]) -> list[str]:
    """Lines that have all the digits of a board in too few numbers, as from n = 10 under a format of %2d."""
    n = transcript.n
    flawed = [line for example in transcript.listing.examples if example.flaw for line in example.lines]
    if not template or not 10 <= n < 100:
        return []
    if template.form is Form.DIGITS:
        return flawed[:5]
    due = [sorted("".join(map(str, range(base, n + base)))) for base in (0, 1)]
    ends = {line: line.rstrip()[-2 * n :] for line in flawed + lines}
    return [line for line, end in ends.items() if len(integers(end)) < n and sorted(filter(str.isdigit, end)) in due][
        :5
    ]


def _frames(frame: str, line: str) -> bool:
    """Whether the line is this frame line, with or without a prompt before it."""
    return any(mask(line[start:]) == frame for start in {0, *(m.end() for m in re.finditer(r"[:：?>]", line))})


def _numbers_first(line: str, n: int) -> bool:
    """Whether the line's numbers fit the first board's frame. A total of the same shape is larger."""
    return mask(line) != "#" or all(number <= 1 or number == n for number in integers(line))


def _is_reworded(line: str, known: Collection[str], n: int) -> bool:
    """ "There is 1 solution" is "There are 92 solutions". At n = 1, frames and rulers change shape as well."""
    if n == 1 and not re.search(r"[^\W\d_]{2}", line):
        return True
    return 1 in integers(line) and bool(get_close_matches(mask(line), known, cutoff=0.7))


def _worded(transcript: Transcript, habits: Habits) -> list[str]:
    return [line for part in own_lines(transcript, habits) for line in part if any(map(str.isalnum, line))]
