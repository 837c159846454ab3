"""Find the numbers in the lines that are not boards, and what the words around each call it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import groupby, islice

from nqueens_conformance.reading.text.lines import Line, Place
from nqueens_conformance.reading.text.names import (
    Name,
    ends_with_size,
    is_ordinal,
    name_in,
    names_boards,
    numbers_a_board,
    starts_with_queens,
    starts_with_solutions,
    sums_up,
)
from nqueens_conformance.reading.text.outlines import MEASURE, WORD, is_ruler
from nqueens_conformance.reading.text.sentences import is_prompt
from nqueens_conformance.reading.text.vocabulary import has_amount, is_plain

MOST_NUMBERS = 100
THOUSANDS_FROM = 11
"""The first size whose total could be written as 2.680 or 2 680."""

# A range or a bound in a prompt, an address, and the two sizes that have no solution.
_NOT_A_COUNT = re.compile(
    r"\(\s*\d+\s*(?:-|to|\.\.|~)\s*\d+\s*\)|(?:[<>]=|[≤≥]|\b[nN]\s*[<>])\s*\d+|(?<!\d)\d++\s*+(?:[<>]=|[≤≥])"
    r"|(?<![\w.])[\w.]++@[\w.]+|https?://\S+|\b2 (?:or|and) (?:[nN] ?= ?)?3\b"
)
_NUMBERING = re.compile(r"(?<![\w.,-])(?P<first>[01])(?: to |(?<=\(.) ?(?:-|\.\.) ?)(?P<last>-?\d{1,9})\b")
_REST = re.compile(r"(?<![\d.,-])(\d{1,18}) (?:more|others?|further)\b")
_NUMBER = re.compile(
    r"(?:(?<![\w)-])-)?(?:(?<![\d,])(?P<lead>[1-9]\d{0,2})(?P<mark>[,'_ \xa0\u202f]|\.(?=\d{3}\.\d))\d{3}"
    r"(?:(?P=mark)\d{3})*(?![,.]?\d)|\d+(?:\.\d+)?(?:[eE][-+]?\d{1,3}\b)?)"
)
_ITEM_NUMBER = re.compile(r"\A[\[(]?(\d) ?[.):\]-] ?(?=[^\W\d]{2})")
_CLAUSE_END = re.compile(r"[,;|()\t\0，；。]|\. ")
_ASSIGNS = re.compile(r"[:=：>][\s\"'\[]*\Z")


@dataclass(frozen=True)
class Number:
    value: Decimal
    name: Name
    position: tuple[str, int, int]
    """Where it stands at every size: its line's outline, which such line, and which number of the line."""
    line: Line


def numbers_in(lines: list[Line], n: int) -> list[Number]:
    """Give the numbers that the lines state, or just over `MOST_NUMBERS` of them. Frames and logs state none."""
    numbers: list[Number] = []
    seen: Counter[str] = Counter()
    above = Line("")
    for line in _without_item_numbers(lines):
        if line.place is Place.OUTSIDE and not line.is_log and not is_ruler(line.text, n):
            heading = above.text if above.after == line.after else ""  # None reaches across the boards.
            found = enumerate(_named_numbers(line, heading, n))
            numbers += (Number(*each, (line.outline, seen[line.outline], index), line) for index, each in found)
            seen[line.outline] += 1
        if len(numbers) > MOST_NUMBERS:
            break
        above = line if any(map(str.isalnum, line.text)) else above
    return numbers


def _without_item_numbers(lines: list[Line]) -> Iterator[Line]:
    """The items of a menu stand together, and are numbered from 1."""
    for _, group in groupby(lines, lambda line: bool(_ITEM_NUMBER.match(line.text))):
        together = list(group)
        is_menu = {"1", "2"} <= {item[1] for line in together if (item := _ITEM_NUMBER.match(line.text))}
        yield from (replace(line, text=_ITEM_NUMBER.sub("", line.text)) if is_menu else line for line in together)


def _with_whole_total(line: Line) -> str:
    """After 3 boards, "89 more" says that there are 92."""
    return _REST.sub(lambda rest: str(int(rest[1]) + line.after), line.text) if line.after else line.text


def _named_numbers(line: Line, above: str, n: int) -> Iterator[tuple[Decimal, Name]]:
    """Give the line's numbers with their names: "Found 92 solutions for n=8" has SOLUTIONS and a SIZE."""
    text = MEASURE.sub("\0", _with_whole_total(line))
    text = _NOT_A_COUNT.sub("\0", text if is_prompt(line.text) else _NUMBERING.sub(_length, text))
    text = _NUMBER.sub(lambda match: _with_fields_apart(match, n), text)
    matches = list(islice(_NUMBER.finditer(text), MOST_NUMBERS + 1))
    others = [match for match in matches if not _is_size(text, match, n)]
    # Either "solutions 92 nodes 2057" or "92 solutions 2057 nodes": the end of the line tells which.
    names_lead = len(others) > 1 and not _name_after(text[others[-1].end() :])
    for match in matches:
        value = Decimal(match[0].replace(match["mark"], "") if match["mark"] else match[0])
        if match not in others:
            yield value, Name.SIZE
        elif WORD.search(text):
            yield value, _name(*_words_around(text, match, others, names_lead), value, line.after > 0)
        else:
            yield value, _name_from_above(above, text, match.start())


def _length(numbering: re.Match[str]) -> str:
    """Both "solutions 1 to 92" and "solutions (0-91)" say that there are 92."""
    return str(int(numbering["last"]) - int(numbering["first"]) + 1)


def _words_around(text: str, match: re.Match[str], others: list[re.Match[str]], names_lead: bool) -> tuple[str, str]:
    """Give the text back to the number before, and the text up to the next unless that is the next one's name."""
    index = others.index(match)
    before = text[others[index - 1].end() if index else 0 : match.start()]
    if index + 1 == len(others):
        return before, text[match.end() :]
    after = text[match.end() : others[index + 1].start()]
    is_anothers = not _CLAUSE_END.search(after) and (_ASSIGNS.search(after) or (names_lead and _name_before(before)))
    return before, "" if is_anothers and not starts_with_solutions(text[match.end() :]) else after


def as_count(number: Number, n: int) -> Decimal:
    """Give the number as a count of solutions, where -1 alone is none and 2.680 may have thousands."""
    if number.line.text == "-1":
        return Decimal(0)
    is_dotted = re.fullmatch(r"[1-9]\d{0,2}\.(?!000)\d{3}", str(number.value))
    return Decimal(int(number.value * 1000)) if is_dotted and n >= THOUSANDS_FROM else number.value


def is_year(value: Decimal) -> bool:
    """The years in which a solver may be dated. A search at n = 8 has 1,965 inner nodes, and 2,057 in all."""
    return 1970 <= value < 2050


def _with_fields_apart(match: re.Match[str], n: int) -> str:
    """In a row such as 10,724 the first number is n, and the mark parts two fields."""
    if match["mark"] and (match["lead"] == str(n) or (match["mark"] == " " and n < THOUSANDS_FROM)):
        return match[0].replace(match["mark"], match["mark"] + " ")
    return match[0]


def _is_size(text: str, match: re.Match[str], n: int) -> bool:
    before, after = text[: match.start()], text[match.end() :]
    if match[0] in (str(n), "8") and starts_with_queens(after):  # Some programs say "8 queens" at every size.
        return True
    if starts_with_solutions(after) and "=" not in before:
        return False
    is_side = re.match(rf"\s*(?:[xX×*]|by)\s*{n}\b", after) or re.search(rf"\b{n}\s*(?:[xX×*]|by)\s*\Z", before)
    is_index = before.endswith(("[", "(")) and re.match(r"[\])]\s*=", after)
    is_compound = re.match(r"-[^\W\d]", after)  # It is "8-queens" in any language.
    return match[0] == str(n) and bool(
        is_side or is_index or is_compound or ends_with_size(before) or re.fullmatch(r"\D*[:：]", after)
    )


def _name(before: str, after: str, value: Decimal, follows_boards: bool) -> Name:
    leading, following = _name_before(before), _name_after(after)
    if starts_with_queens(after) and (ends_with_size(before) or leading is following is None):
        return Name.SIZE
    if is_ordinal(before) and _may_count(before, after, follows_boards):
        return Name.LABEL
    if is_ordinal(before) or (is_year(value) and _may_date(before, after)):
        return Name.CIRCUMSTANCE
    if name := _weightier(leading, following):
        return name
    if _is_plainly_announced(before):
        return Name.SOLUTIONS
    return Name.LABEL if _ASSIGNS.search(before) else Name.PROSE


def _weightier(leading: Name | None, following: Name | None) -> Name | None:
    """The name after a number counts, unless it says little or the one before is more exact."""
    if leading in (Name.KNOWN, Name.CALLS, Name.CLASSES) or following in (None, Name.CIRCUMSTANCE, Name.KNOWN):
        return leading or following
    return following


def _is_plainly_announced(before: str) -> bool:
    """As after "The number of solutions for 8 queens is", where the nearest words say nothing."""
    return bool(re.search(r"\b(?:is|are)\s*\Z", before)) and names_boards(before) and is_plain(before)


def _may_date(before: str, after: str) -> bool:
    """Tell whether a year may stand between these words, as in "(c) 2020 Acme Solutions" but not "2020 solutions"."""
    leading, following = _name_before(before), _name_after(after)
    is_total = Name.SOLUTIONS in (leading, following) and is_plain(f"{before} {after}")
    return following in (None, Name.SOLUTIONS) and not (is_total or _ASSIGNS.search(before))


def _may_count(before: str, after: str, follows_boards: bool) -> bool:
    """Tell whether what looks like an ordinal may be a total.

    So it may in "Solutions to the problem 17" and "Number of solution 17", and in "Solution 17" with no board to head.
    """
    heads_nothing = follows_boards and ":" not in after and numbers_a_board(before)
    return sums_up(before) or has_amount(before.rstrip().rpartition(" ")[0]) or heads_nothing


def _name_before(before: str) -> Name | None:
    """A label may be a whole clause, as in "Solutions (n = 8): 92". Without one, only the nearest words count."""
    clause = _CLAUSE_END.split(before)[-1]
    if _ASSIGNS.search(before):
        label = clause if WORD.search(clause) else re.sub(r"[\d\W]+", " ", before)
        return name_in(label) or name_in(re.sub(r"\A.*[:?](?=.*\w)", "", label))  # A prompt may run into the label.
    words = re.sub(r"(?:\b(?:is|are|was|were|found)\s*)+\Z", "", clause).split() or clause.split()
    return name_in(" ".join(words[-3:])) if name_in(" ".join(words[-1:])) else None


def _name_after(after: str) -> Name | None:
    """The first of the next few words that we know names the number, with the word after it: "solutions tried"."""
    words = _CLAUSE_END.split(after)[0].split()[:4]
    first = next((end for end in range(1, 4) if name_in(" ".join(words[:end]))), None)
    return name_in(" ".join(words[: first + 1])) if first else None


def _name_from_above(above: str, text: str, offset: int) -> Name:
    """Give the name in a table's heading, or in a line that ends with a colon."""
    for field_end in (r"\s*[|,;\t]\s*|\s{2,}", r"[\s|:]+"):
        headings, fields, so_far = (
            [field for field in re.split(field_end, line) if field] for line in (above, text, text[:offset] + "#")
        )
        if len(headings) == len(fields) > 1 and WORD.search(above):
            heading = headings[len(so_far) - 1]
            return Name.SIZE if ends_with_size(heading) else name_in(heading) or Name.LABEL
    return (_name_before(above) if _ASSIGNS.search(above) and len(text.split()) == 1 else None) or Name.NONE
