"""Make tests for phrases, and hold the nouns that several of them share."""

import re
from collections.abc import Callable

from nqueens_conformance.problem.quoting import as_bytes
from nqueens_conformance.reading.text.outlines import MEASURE

SOLUTION = r"solu[stczç]\w*|sols?\b|solns?\b|l\S{1,2}sung|oplossing|rozwi|ешени|çözüm"
BOARD = r"placement|arrangement|configuration|combination|boards|ways?\b|possibilit|positions"
MANY = r"(?:solu\w+s|solution\(s\)|results|answers|ways|placements|arrangements|configurations|boards)(?!\w)"


def any_of(expression: str, chinese: str = "", start: bytes = b"") -> Callable[[str], bool]:
    """Make a test for text that holds one of these. It goes by bytes, as Chinese comes in GBK as often as in UTF-8."""
    spellings = [re.escape(word.encode(encoding)) for word in chinese.split() for encoding in ("utf-8", "gbk")]
    pattern = b"%s(?:%s)" % (start, b"|".join([expression.encode(), *spellings]))
    return lambda text: bool(re.search(pattern, as_bytes(text), re.IGNORECASE))


def only(expression: str) -> Callable[[str], bool]:
    """Make a test for text that has no other words than these, apart from the units of its measures."""
    pattern = re.compile(rf"(?:(?:{expression}) )*+")
    return lambda text: bool(pattern.fullmatch("".join(f"{word} " for word in words_of(text))))


def words_of(text: str) -> list[str]:
    return re.findall(r"(?:[^\W\d_]|[\udc80-\udcff])+", MEASURE.sub("", text).lower())
