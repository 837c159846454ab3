"""Split the text around the boards into lines, and find the frames and logs among them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from nqueens_conformance.problem.quoting import as_bytes, as_text
from nqueens_conformance.reading.text.names import Name, in_words, name_in, sums_up
from nqueens_conformance.reading.text.outlines import WORD, counts_along, integers, symbols
from nqueens_conformance.reading.text.transcript import QUOTED_BYTES, Gap, Transcript
from nqueens_conformance.truth import goldens

LINE_LIMIT = 2000
"""The longest line that is not boards."""
LINES_LIMIT = 1000
"""The most kinds of line that are not boards."""
LOG_LINES = 6
"""So many different lines of one outline are a log. The rest can add nothing."""
REPORT_LINES = 30
"""With one output to go by, more lines than this may hold boards."""

_LIST = re.compile(rb"[\[({]\r?\n(?:[\d\s,:.'\"-]|[\[({][\d ,:.'\"-]*+[\])}])++[\])}]")
"""Numbers or pairs with a line end after their bracket, as Node and JSON wrap them."""
_ONE_OF = re.compile(r"(?<![\d/.:-])(\d{1,9})\s*(?:/|(?:out )?of|de|sur|von)\s*(\d+)(?![\d/])")


class Place(Enum):
    OUTSIDE = auto()
    """Before the first board or after the last."""
    FRAME = auto()
    """With every board."""
    AMONG = auto()
    """Between some of the boards only."""


@dataclass(frozen=True)
class Line:
    text: str
    after: int = 0
    """How many boards come before it."""
    place: Place = Place.OUTSIDE
    is_log: bool = False
    """It is one of many that differ only in their numbers."""

    @property
    def could_be_log(self) -> bool:
        """A line of bare numbers is never one, as it may be the total."""
        return bool(WORD.search(self.text)) or self.text.startswith("[")

    @cached_property
    def symbols(self) -> list[str]:
        return symbols(self.text)

    @cached_property
    def outline(self) -> str:
        return " ".join(dict.fromkeys(self.symbols))

    @property
    def shape(self) -> tuple[str, int]:
        """The outline, and how many numbers there are, to which a piece of a board would add."""
        return self.outline, self.symbols.count("#")


def split(text: bytes, after: int = 0, place: Place = Place.OUTSIDE) -> list[Line]:
    """Give the lines that are not empty. A wrapped list is one line, and a long line is cut just past the limit."""
    lines = as_text(_LIST.sub(lambda found: b" ".join(found[0].split()), text)).splitlines()
    return [Line(line[: LINE_LIMIT + 1], after, place) for line in map(str.strip, lines) if line]


def split_at_prompt(line: Line) -> list[Line]:
    """Split the line where a prompt with no line end would end."""
    return [Line(part.strip()) for part in re.split(r"(?<=[:：?>])", line.text, maxsplit=1) if part]


def frame_and_logs(samples: list[Transcript]) -> tuple[list[str], frozenset[str]]:
    """Give the outlines of the lines that stand between most of the boards, and those of the logs."""
    gaps = max(samples, key=lambda each: each.listing.count).gaps[:1] if samples else []
    frame = [line.outline for gap in gaps for line in split(gap.text) if line.outline]
    return frame, frozenset(x.outline for each in samples for x in lines_of(each, frame, frozenset()) if x.is_log)


def prompt_of(samples: list[Transcript], frame: list[str]) -> str:
    """Give the words that run into the first board or its frame, as they will into whatever else comes first."""
    if not (samples and samples[-1].listing.count):
        return ""
    ended = {line.text for line in split(samples[-1].head.rpartition(b"\n")[0])}
    head = (x.text for x in lines_of(samples[-1], frame, frozenset()) if not x.after and x.place is Place.OUTSIDE)
    return next((text for text in head if text not in ended and WORD.search(text)), "")


def board_lines(samples: list[Transcript]) -> set[str]:
    """Give the outlines of the lines with words and numbers that stand within a board, as "Queen 2: column 4" does."""
    inner = [line for each in samples[-1:] for line in split(each.first_board[:QUOTED_BYTES])[1:-1]]
    return {line.outline for line in inner if WORD.search(line.text) and line.shape[1]}


def are_too_long(lines: list[Line]) -> bool:
    return len(lines) > LINES_LIMIT or any(len(line.text) > LINE_LIMIT for line in lines)


def could_hide_boards(samples: list[Transcript], outputs: list[list[Line]]) -> bool:
    """Tell whether outputs in which no boards were found could hold some: their text grows with the size."""
    kept = list(map(_with_room_for_boards, samples, outputs))
    if len(kept) == 1:
        alike = Counter(frozenset(line.symbols) for line in kept[0])
        return alike.total() > REPORT_LINES or max(alike.values(), default=0) >= LOG_LINES
    if any(line.is_log and not line.shape[1] for lines in kept for line in lines):
        return True  # They differ in more than a number, and only the first few were kept to be weighed.
    if any(map(_logs_most_queens, samples, kept)):
        return True
    weights = [sum(len(line.symbols) for line in lines) for lines in kept]
    return bool(weights) and (weights[-1] > weights[0] + 2 or max(weights) > weights[0] + 6)


def _logs_most_queens(sample: Transcript, lines: list[Line]) -> bool:
    """Tell whether a log has a line for half the queens of all the solutions, or more."""
    queens = sample.n * (goldens.solution_count(sample.n) or 0)
    return any(line.is_log for line in lines) and 2 * sample.tail.count(b"\n") >= queens > REPORT_LINES


def _with_room_for_boards(sample: Transcript, lines: list[Line]) -> list[Line]:
    """A rule has no room for boards. Nor has a log of one number, or of a subtotal for each column."""
    harmless = 2 if sample.tail.count(b"\n") <= 3 * sample.n else 1
    return [x for x in lines if not (x.is_log and 0 < x.shape[1] <= harmless) and len(set(x.symbols) - set("=-+")) > 0]


def lines_of(transcript: Transcript, frame: list[str], logs: frozenset[str], prompt: str = "") -> list[Line]:
    """Give the lines that are not boards, in order. `frame`, `logs` and `prompt` were learnt before."""
    count = transcript.listing.count
    head, tail = split(transcript.head), split(_tail_with_prompt_ended(transcript, prompt), count)
    usual = [line for gap in transcript.gaps[:1] for line in split(gap.text) if line.outline in frame]
    constants = {number for line in usual for number in integers(line.text)} or {transcript.n}
    for outline in frame if count else ():
        _mark_frame(outline, frame, head, tail, constants)
    among = [*_only_between(usual, transcript.gaps, head + tail), *_lines_among(transcript.gaps, usual)]
    if "1" in (line.text for line in usual):  # The boards are numbered from 0, which is then no empty square.
        head = [line for line in head if (line.text, line.place) != ("0", Place.FRAME)]
    closing = _closing_totals(among, tail) if count else []
    return _with_logs([*head, *_constant_totals(usual, head), *among, *tail], logs, closing)


def _tail_with_prompt_ended(transcript: Transcript, prompt: str) -> bytes:
    """With no boards all the text is in the tail, and the prompt needs a line of its own there."""
    if prompt and not transcript.listing.count:
        return transcript.tail.replace(as_bytes(prompt), as_bytes(f"{prompt}\n"), 1)
    return transcript.tail


def _only_between(usual: list[Line], gaps: list[Gap], outside: list[Line]) -> Iterator[Line]:
    """Give the lines of the frame that neither the first board nor the last has, so that they are judged too.

    Nothing shows that one which comes only once is a frame at all, unless it is a mere "or".
    """
    framing = {line.outline for line in outside if line.place is Place.FRAME}
    for line in usual:
        if line.outline not in framing and any(map(str.isalnum, line.text)):
            is_frame = gaps[0].times > 1 or line.text.isalpha()
            yield Line(line.text, gaps[0].after, Place.FRAME if is_frame else Place.AMONG)


def _lines_among(gaps: list[Gap], usual: list[Line]) -> Iterator[Line]:
    """Give what stands between the boards besides the `usual` lines of their frame."""
    for gap in sorted(gaps, key=lambda gap: gap.after):
        spare = Counter(line.shape for line in usual)
        for line in split(gap.text, gap.after, Place.AMONG):
            spare[line.shape] -= 1
            if line.outline and spare[line.shape] < 0:
                yield replace(line, is_log=gap.times > 2)


def _constant_totals(frame: list[Line], head: list[Line]) -> list[Line]:
    """A total that is said above every board, and never moves, is a statement like any other."""
    first = {line.text for line in head}
    constant = (line.text for line in frame if any(text.endswith(line.text) for text in first))
    return [Line(text) for text in constant if sums_up(in_words(text)) and integers(text)]


def _closing_totals(among: list[Line], tail: list[Line]) -> list[Line]:
    """A line that names the solutions once after the boards is a total, though a log before them had its words."""
    seen = Counter(line.outline for line in among + tail)
    lone = (line for line in tail[-LOG_LINES:] if seen[line.outline] == line.shape[1] == 1)
    return [line for line in lone if name_in(line.text) is Name.SOLUTIONS]


def _mark_frame(outline: str, frame: list[str], head: list[Line], tail: list[Line], constants: set[int]) -> None:
    """Mark the line that frames the first board or else the last. A like line on the other side is a statement."""
    for index, line in reversed(list(enumerate(head[-LINES_LIMIT:], max(0, len(head) - LINES_LIMIT)))):
        # A prompt, or the opening of the list of boards, may run into the line.
        marks = () if line.outline in frame else re.finditer(r"[:：?>\[]", line.text)
        for start in (0, *(mark.end() for mark in marks)):
            end = Line(line.text[start:].strip(), place=Place.FRAME)
            # A bare number frames the first board only if it is that board's.
            is_first = outline != "#" or _could_open_the_list(integers(end.text), constants)
            if line.place is Place.OUTSIDE and end.outline == outline and is_first:
                rest = [line.text[:start], *_statements_in(end.text, 1)]
                head[index : index + 1] = [*map(Line, filter(None, rest)), end]
                return
    for index, line in enumerate(tail):
        if line.place is Place.OUTSIDE and line.outline == outline:
            statements = (Line(text, line.after) for text in _statements_in(line.text, line.after))
            tail[index : index + 1] = [replace(line, place=Place.FRAME), *statements]
            return


def _could_open_the_list(numbers: list[int], constants: set[int]) -> bool:
    """Tell whether bare numbers are the first running number, a ruler, or those that the other boards have too."""
    return counts_along(numbers) or all(number <= 1 or number in constants for number in numbers)


def _statements_in(frame: str, board: int) -> list[str]:
    """Give what a board's frame states after its running number, as "Solution 1 of 92" states the total."""
    totals = [f"of {total} solutions" for place, total in _ONE_OF.findall(frame) if int(place) in (board - 1, board)]
    after = re.sub(r"(?i)\A\D*(?:\d+\W*queen\D*)?\d+", "", frame)
    # "Class 1 (8 solutions)" says nothing of the total, so such a number has to show by its series what it is.
    return totals or [f"with each board: {each}" for each in integers(after) if name_in(after) is Name.SOLUTIONS]


def _with_logs(lines: list[Line], logs: frozenset[str], totals: list[Line]) -> list[Line]:
    """Mark the lines of each log, and keep only its first few. The `totals` are in no log."""
    alike: dict[tuple[str, int], list[Line]] = defaultdict(list)
    kept = []
    for line in lines:
        if line in totals or len(alike[line.shape]) < LOG_LINES or len(line.text) > LINE_LIMIT or not line.could_be_log:
            kept.append(line)
        alike[line.shape].append(line)
        if len(kept) > LINES_LIMIT:
            break
    logs |= {
        outline for (outline, _), same in alike.items() if len({x.text for x in same if x.could_be_log}) >= LOG_LINES
    }
    return [
        replace(line, is_log=True) if line.outline in logs and line.could_be_log and line not in totals else line
        for line in kept
    ]
