"""Find the numbers in an output's other lines, and what the words around each call it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from itertools import islice

from nqueens_conformance.problem.quoting import as_bytes
from nqueens_conformance.reading.text.masks import TIME, is_ruler, mask
from nqueens_conformance.reading.text.vocabulary import (
    CLASSES,
    DURATION,
    EFFORT,
    GENERIC,
    KNOWN,
    ORDINAL,
    QUEENS,
    SIZE,
    SOLUTIONS,
    VALIDATIONS,
)

PROGRESS_LINES = 3
"""So many different lines of one shape report progress. The rest of them can add nothing."""
MOST_NUMBERS = 100


class Label(Enum):
    SOLUTIONS = auto()
    GENERIC = auto()
    """A word such as "total" or "count", which does not say of what."""
    CLASSES = auto()
    VALIDATIONS = auto()
    EFFORT = auto()
    """Nodes, steps, calls and the like."""
    ASIDE = auto()
    """A time, a running number, a version, or the known answer that the solver compares its own with."""
    UNKNOWN = auto()
    """Words that we do not know, and a colon or an equals sign."""
    PROSE = auto()
    """Words that we do not know."""
    BARE = auto()


Position = tuple[str, int, int]
"""Where a number stands at every size: its line's mask, which such line, and which number of the line."""


@dataclass(frozen=True)
class Stated:
    value: Decimal
    label: Label
    position: Position
    line: str
    is_named_size: bool
    """It is n, and stands as n would: "n = 8", "8 queens", "8x8"."""
    is_alone: bool
    is_before_boards: bool


_NOT_A_COUNT = re.compile(
    rf"{TIME}|(?<![\d.])\d++(?:\.\d++){{2,}}(?<!\.\d\d\d)\b|\d\d?[/.]\d\d?[/.]\d{{4}}|\(\s*\d+\s*(?:-|to|\.\.|~)\s*\d+\s*\)"
    r"|(?:[<>]=|[≤≥]|\bn\s*[<>])\s*\d+|(?<!\d)\d++\s*+(?:[<>]=|[≤≥])",
    re.IGNORECASE,
)
_NUMBER = re.compile(
    r"(?:(?<![\w)-])-)?(?:(?P<groups>(?<![\d,])(?P<lead>[1-9]\d{0,2})(?P<mark>[,'_\xa0\u202f])\d{3}(?:(?P=mark)\d{3})*"
    r"(?!,?\d))|(?P<dotted>[1-9]\d{0,2}(?:\.\d{3})+(?!\d))|\d+(?:\.\d+)?(?:[eE][-+]?\d{1,3}\b)?)"
)
_CLAUSE_END = re.compile(r"[,;|()\t\0，；。]|\. ")
_FIELD_END = re.compile(r"\s*[|,;\t]\s*|\s{2,}")
_ASSIGNS = re.compile(r"[:=：>][\s\"'\[]*\Z")
_WORD = re.compile(r"[^\W\d_]|[\udc80-\udcff]")
_THOUSANDS_FROM = 11
"""The first size whose total could be written as 2.680."""


def stated_numbers(head: list[str], tail: list[str], n: int) -> list[Stated]:
    stated: list[Stated] = []
    seen: Counter[str] = Counter()
    for lines in (head, tail):
        above = ""
        copies: Counter[str] = Counter()
        for line in lines:
            copies[line] += 1
            if copies[line] >= PROGRESS_LINES:
                continue
            masked = mask(line)
            is_passed = is_ruler(line, n) or seen[masked] >= PROGRESS_LINES or len(stated) > MOST_NUMBERS
            numbers = [] if is_passed else list(_numbers(line, above, n))
            for index, (value, label, is_size) in enumerate(numbers):
                stated.append(
                    Stated(value, label, (masked, seen[masked], index), line, is_size, len(numbers) == 1, lines is head)
                )
            seen[masked] += 1
            if any(map(str.isalnum, line)):
                above = line
    return stated


def _numbers(line: str, above: str, n: int) -> Iterator[tuple[Decimal, Label, bool]]:
    text = _NOT_A_COUNT.sub("\0", line)
    if n >= _THOUSANDS_FROM and _WORD.search(text):
        text = re.sub(rf"(?<=\d)(?<!\b{n}) (?=\d{{3}}\b)", "_", text)
    # In a row such as 10,724 the first number is n, and the comma parts two fields.
    text = _NUMBER.sub(lambda m: m[0].replace(",", ", ") if m["lead"] == str(n) else m[0], text)
    matches = list(islice(_NUMBER.finditer(text), MOST_NUMBERS + 1))
    sizes = [_is_named_size(text, match, n) for match in matches]
    others = [match for match, is_size in zip(matches, sizes, strict=True) if not is_size]
    # Either "solutions 92 nodes 2057" or "92 solutions 2057 nodes": the ends of the line tell which.
    label_leads = bool(others) and _is_noun(text[: others[0].start()].split()[-1:])
    label_leads = label_leads and not _is_noun(text[others[-1].end() :].split()[:1])
    for match, is_size in zip(matches, sizes, strict=True):
        start = max((other.end() for other in others if other.end() <= match.start()), default=0)
        end = min((other.start() for other in others if other.start() >= match.end()), default=len(text))
        before, after = text[start : match.start()], text[match.end() : end]
        if end < len(text) and _ASSIGNS.search(after) and not _CLAUSE_END.search(after):
            after = ""  # Those words belong to the next number.
        label = _label_by_words(before, after, label_leads, start == 0)
        if label is Label.BARE:
            label = Label.UNKNOWN if _WORD.search(text) else _label_from_above(above, text, match.start())
            is_size |= match[0] == str(n) and label is not Label.BARE and len(matches) == 1
        is_grouped = match["groups"] or (match["dotted"] and _has_thousands(match[0], label, n))
        value = Decimal(re.sub(r"[^-\d]", "", match[0]) if is_grouped else match[0])
        if label is Label.UNKNOWN and not _ASSIGNS.search(before) and _WORD.search(text):
            label = Label.PROSE
        yield value, label, is_size


def _has_thousands(number: str, label: Label, n: int) -> bool:
    is_total = label in (Label.SOLUTIONS, Label.GENERIC, Label.CLASSES)
    return number.count(".") > 1 or (is_total and n >= _THOUSANDS_FROM and not number.endswith(".000"))


def _is_named_size(text: str, match: re.Match[str], n: int) -> bool:
    before, after = text[: match.start()], text[match.end() :]
    # Some programs say "8 queens" at every size.
    if match[0] in (str(n), "8") and QUEENS.match(as_bytes(after)):
        return True
    is_square = re.match(rf"\s*(?:[x×*]|by)\s*{n}\b", after, re.I) or re.search(
        rf"\b{n}\s*(?:[x×*]|by)\s*\Z", before, re.I
    )
    return match[0] == str(n) and bool(is_square or SIZE.search(as_bytes(before)) or re.fullmatch(r"\D*[:：]", after))


def _is_noun(words: list[str]) -> bool:
    return _label("".join(words)) not in (Label.GENERIC, Label.UNKNOWN, Label.BARE)


def _label_by_words(before: str, after: str, label_leads: bool, is_first: bool) -> Label:
    if ORDINAL.search(as_bytes(before)):
        return Label.ASIDE
    near_before = _CLAUSE_END.split(before)[-1]
    near_after = " ".join(_CLAUSE_END.split(after)[0].split()[:3])
    if is_first and not _WORD.search(near_before) and _ASSIGNS.search(before):
        near_before = before  # As in "Solutions (n = 8): 92".
    leading, following = _label(near_before), _label(near_after)
    if leading is Label.ASIDE and KNOWN.search(as_bytes(near_before)):
        return leading
    if leading is Label.VALIDATIONS and following is Label.EFFORT:
        return leading  # As in "validated 15720 times".
    candidates = (leading, following) if label_leads or _ASSIGNS.search(before) else (following, leading)
    known = [label for label in candidates if label not in (Label.UNKNOWN, Label.BARE)]
    known.sort(key=lambda label: label is Label.GENERIC and is_first and not _ASSIGNS.search(before))
    return known[0] if known else Label.UNKNOWN if Label.UNKNOWN in candidates else Label.BARE


def _label_from_above(above: str, text: str, offset: int) -> Label:
    """The label in a table's heading, or in a line that ends with a colon."""
    for field_end in (_FIELD_END, re.compile(r"[\s|]+")):
        headings, fields = ([f for f in field_end.split(line) if f] for line in (above, text))
        if len(headings) == len(fields) > 1 and not _WORD.search(text):
            return _label(headings[len([f for f in field_end.split(text[:offset] + "#") if f]) - 1])
    return _label(above) if _ASSIGNS.search(above) and len(text.split()) == 1 else Label.BARE


def _label(words: str) -> Label:
    spoken = as_bytes(words)
    solutions, duration = SOLUTIONS.search(spoken), DURATION.search(spoken)
    if KNOWN.search(spoken) or (duration and not (solutions and solutions.start() + 9 < duration.start())):
        return Label.ASIDE
    if VALIDATIONS.search(spoken) and not solutions:
        return Label.VALIDATIONS
    if duration or EFFORT.search(spoken):
        return Label.UNKNOWN if solutions else Label.EFFORT
    for label, vocabulary in ((Label.CLASSES, CLASSES), (Label.SOLUTIONS, SOLUTIONS), (Label.GENERIC, GENERIC)):
        if vocabulary.search(spoken):
            return label
    return Label.UNKNOWN if _WORD.search(words) else Label.BARE
