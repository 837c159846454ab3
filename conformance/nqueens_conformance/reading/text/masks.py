"""Reduce the text around the boards to what stays the same from board to board and from size to size."""

import re

TIME = (
    r"(?<!\d)(?:\d{4}-\d\d-\d\d(?:T|\b)|\d++:\d\d:\d\d(?:[.,]\d+)?|\d++:\d\d\.\d+|(?:\d++[hm]){1,2}[\d.]++s\b"
    r"|\d++(?:[.,]\d++)?(?:e[-+]?\d++)?\s*+[(\[]?(?:(?:[nuµμm]?s|[mu]?secs?|(?:nano|micro|milli)[- ]?sec\w*|millis|"
    r"seconds?|se[gk]und\w*|second[ei]s?|mins?|minutes?|hours?|мс|сек\w*|[kmg]i?b)\b|%|[毫微纳]?秒))"
)
"""A timing, or another measure with its unit."""

_TOKEN = re.compile(
    rf"(?P<number>{TIME}|\d+(?:[.,'_]\d+)*(?:e[-+]?\d+)?(?:(?:st|nd|rd|th)\b)?)"
    r"|(?P<word>[^\W\d_]+)|(?P<frame>[\u2500-\u257f])|[^\s\[\](){},'\"]",
    re.IGNORECASE,
)
_DIGITS = re.compile(r"\d+")


def mask(line: str) -> str:
    """The line's distinct words and marks, with numbers and times as '#'. Width and brackets do not count."""
    symbols = []
    for token in _TOKEN.finditer(line.replace("(s)", "s")):
        if token["word"]:
            # A stem, so that "solution" meets "solutions"; a lone letter labels a row or a column.
            symbols.append(token[0][:4].lower() if len(token[0]) > 1 else "a")
        else:
            symbols.append("#" if token["number"] else "+" if token["frame"] else token[0])
    return " ".join(dict.fromkeys(symbols))


def heft(text: str) -> tuple[int, int]:
    """What a mask leaves out, and a piece of a board would add to: how many numbers and opening brackets."""
    return sum(bool(token["number"]) for token in _TOKEN.finditer(text)), sum(map(text.count, "[{"))


def counts_along(numbers: list[int]) -> bool:
    """Whether the numbers run 0, 1, 2, ... or 1, 2, 3, ... or back, as labels do."""
    return len(numbers) > 1 and any(
        ordered == list(range(first, first + len(numbers))) for ordered in (numbers, numbers[::-1]) for first in (0, 1)
    )


def integers(line: str) -> list[int]:
    """The line's runs of digits, apart from timings. Huge ones are cut short, as only their hugeness matters."""
    return [int(digits[:18]) for digits in _DIGITS.findall(re.sub(TIME, " ", line, flags=re.IGNORECASE))]


def is_ruler(line: str, n: int) -> bool:
    """Whether the line only numbers the columns of a grid."""
    numbers = integers(line)
    if len(numbers) == 1 and len(digits := "".join(_DIGITS.findall(line))) == n:
        numbers = [int(digit) for digit in digits]
    # A title with a running number may share the line.
    return any(len(labels) > 2 and counts_along(labels) for labels in (numbers, numbers[1:]))
