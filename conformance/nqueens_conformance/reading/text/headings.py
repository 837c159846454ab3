"""A program may show several methods, each under its own heading. Tell which of those head a board."""

import re
from collections import Counter
from itertools import zip_longest

from nqueens_conformance.reading.text import sentences, vocabulary
from nqueens_conformance.reading.text.lines import Line, Place
from nqueens_conformance.reading.text.names import Name, name_in
from nqueens_conformance.reading.text.outlines import NULL, WORD

_NOTHING = rf"(?:{NULL}|\[ *\]|[Ff]alse|-1)"
_LABEL = re.compile(r".*:[\s\[(]*")
_TITLE = re.compile(r"([-=*#]{2}).*\1")


def headings_of_boards(lines: list[Line]) -> list[Line]:
    """Give those that stand alone between two boards. Of two together, the first has lost its board."""
    among = [line for line in lines if line.place is Place.AMONG and WORD.search(line.text)]
    crowding = Counter(line.after for line in among)
    return [x for x in among if crowding[x.after] == 1 and is_heading(x.text) and not sentences.negates(x.text)]


def headings_of_nothing(lines: list[Line]) -> list[Line]:
    """Give those that have a value such as `None` in place of a board, and a last one that has nothing at all."""
    said = [x for x in lines if not x.is_log and re.search(rf"\w|{_NOTHING}", x.text)]
    above = [line for line in lines if not line.after]

    def heads_nothing(line: Line, below: Line | None) -> bool:
        if below is None:
            # A prompt that comes again had run into the next line the first time.
            is_old = any(each.outline == line.outline or each.text.startswith(line.text) for each in above)
            is_new = line.after > 0 and line.place is Place.OUTSIDE and not is_old
            is_due = line.text.endswith(":") and not vocabulary.names_the_working_board(line.text)
            return is_new and is_due and is_heading(line.text)
        return below.after == line.after and bool(re.fullmatch(_NOTHING, below.text)) and is_heading(line.text)

    return [x for x, below in zip_longest(said, said[1:]) if heads_nothing(x, below)]


def labels_nothing(line: Line) -> bool:
    """As "Hill climbing solution: None" does."""
    label, _, value = line.text.rpartition(":")
    return bool(re.fullmatch(_NOTHING, value.strip())) and name_in(label) is Name.SOLUTIONS


def is_heading(text: str) -> bool:
    has_the_form = WORD.search(text) and (_LABEL.fullmatch(text) or _TITLE.fullmatch(text))
    return bool(has_the_form) and not (sentences.is_prompt(text) or vocabulary.takes_leave(text))
