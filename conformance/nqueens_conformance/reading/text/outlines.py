"""Reduce a line to what stays the same from board to board and from size to size."""

import re
from string import ascii_lowercase

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
FINE_TIME = r"(?:nano|micro|milli)(?:s|[- ]?sec\w*)"
MEASURE = re.compile(
    r"(?<![\d.])(?:\d{4}([-/.])\d\d?\1\d\d?(?:T|\b)|\d\d?([-/.])\d\d?\2\d{4}\b|\d++:[0-5]\d:[0-5]\d(?:[.,]\d+)?(?!\d)"
    r"|\d++:\d\d\.\d+|(?:\d++[hm] ?){1,2}[\d.]++s\b|\d++(?:,\d{3}){0,3}(?:[.,]\d++)?(?:e[-+]?\d++)?\s*+[(\[]?"
    rf"(?:(?:[nuµμm]?s|[mu]?secs?|{FINE_TIME}|seconds?|se[gk]und\w*|second[ei]s?|mins?"
    r"|minutes?|hours?|мс|сек\w*|[kmg]i?b|[mg]hz)\b(?!-\w)|%|[毫微纳]?秒)"
    rf"|\d\d?[ -]{_MONTH},?[ -]\d{{4}}\b|\d{{1,3}}+(?:\.\d++){{2}}(?<!\.\d\d\d)(?![.\d]))"
    rf"|\b{_MONTH} +\d\d?,?(?: [\d:]{{5,8}})?(?: [A-Z]{{2,4}})? \d{{4}}\b|\bv\d++(?:\.\d++)++"
    r"|(?<![\w.])\d(?:\.\d++)?e-\d\d?\b",
    re.IGNORECASE,
)
"""A time or another measure with its unit, a date, a version, or a fraction such as 6.1e-05."""
NULL = r"(?:None|null|NULL|nil|undefined|NaN|nan)"
RULE_GLYPHS = "-=*_~#"
"""A row of one of these may be a rule, even where that glyph is also an empty square."""
CUT_OUT = "~"
"""It stands where a board was, in the text that is read for another notation."""
BARS = r"|│┃║┆┊╎"
"""They stand between the squares of a row, and are none themselves."""
ROW_LABEL = re.compile(rf"(?m)^ *(?:\w+ *(?=[{BARS}])|\d\d?[.:)]?[ \t]+)")
"""What numbers a row of a grid. It may as well be the first square, so only what guesses at a drawing drops it."""
FRAME_RULE = re.compile(r"(?m)^[ \t]*+[^\w\s]([^\w\s])\1*+(?:[^\w\s]\1++){3,}[^\w\s][ \t\r]*$")
"""A line across a frame, such as `+---+---+---+---+`, with a joint at each end and between the squares."""
WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_\0-\u2e7f]|[\udc80-\udcff]")
"""The start of a word: two letters, an ideograph, or a byte of another encoding."""

_TOKEN = re.compile(
    rf"(?:{MEASURE.pattern})|\d+(?:[.,'_\xa0\u202f]\d+)*(?:e[-+]?\d+)?(?:(?:st|nd|rd|th)\b)?"
    r"|(?P<word>(?:[^\W\d_]|[\udc80-\udcff])+)|(?P<mark>[^\s\[\](){},'\"])",
    re.IGNORECASE,
)


def symbols(line: str) -> list[str]:
    """Split a line into stems of words, marks, and a "#" for each number or time. Brackets do not count."""
    found = []
    for token in _TOKEN.finditer(line.replace("(s)", "s")):
        if token["word"]:
            # A stem, so that "solution" meets "solutions"; a lone letter labels a row or a column.
            found.append(token[0][:4].lower().removesuffix("s") if len(token[0]) > 1 else "a")
        else:
            found.append("#" if not token["mark"] else "+" if "\u2500" <= token[0] <= "\u257f" else token[0])
    return found


def outline(line: str) -> str:
    """Give the line's distinct symbols: "Solutions: 92 in 3 ms" becomes "solu : # in"."""
    return " ".join(dict.fromkeys(symbols(line)))


def integers(line: str) -> list[int]:
    """Give the line's runs of digits, apart from measures. Huge ones are cut short, as only their size matters."""
    return [int(digits[:18]) for digits in re.findall(r"\d+", MEASURE.sub(" ", line))]


def counts_along(numbers: list[int]) -> bool:
    """Tell whether the numbers run 0, 1, 2, ... or 1, 2, 3, ... or back, as labels do."""
    return len(numbers) > 1 and any(
        ordered == list(range(first, first + len(numbers))) for ordered in (numbers, numbers[::-1]) for first in (0, 1)
    )


def ruler_above(n: int) -> re.Pattern[bytes]:
    """Match a last line that only numbers n columns, with any rule below it."""
    rulers = (rb"[^\w\n]*+".join(b"%d" % number for number in range(first, first + n)) for first in (0, 1))
    return re.compile(rb"(?m)^[^\w\n]*+(?:%s|%s)(?=[^\w\n]*+\n\W*+\Z)" % tuple(rulers))


def is_lettering(line: str, n: int) -> bool:
    """Tell whether the line names the columns by the alphabet, which on a wide board has a Q in it."""
    return n > 2 and re.sub(r"[\W_]", "", line).lower().startswith(ascii_lowercase[:n])


def is_ruler(line: str, n: int) -> bool:
    """Tell whether the line only numbers the columns of a grid, perhaps after the running number of a title."""
    numbers = max(map(integers, re.split(r"[^\W\d_]{2,}", MEASURE.sub("time", line))), key=len)
    if len(numbers) == 1 and len(digits := "".join(re.findall(r"\d", line))) == n:
        numbers = [int(digit) for digit in digits]
    return any(len(labels) > 2 and counts_along(labels) for labels in (numbers, numbers[1:]))
