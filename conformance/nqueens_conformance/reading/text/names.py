"""What the words around a number call it. They can admit a claim, and never excuse one that moves with the total."""

import re
from enum import Enum, auto

from nqueens_conformance.reading.text.outlines import FINE_TIME
from nqueens_conformance.reading.text.phrases import BOARD, MANY, SOLUTION, any_of
from nqueens_conformance.reading.text.vocabulary import FACTS, WORK, is_about_the_run, is_plain, mentions_a_result


class Name(Enum):
    """What the words around a number call it."""

    SIZE = auto()
    SOLUTIONS = auto()
    CLASSES = auto()
    CALLS = auto()
    WORK = auto()
    """Nodes, steps, backtracks and the like."""
    CIRCUMSTANCE = auto()
    """A time, a number of threads, the number of an exercise."""
    KNOWN = auto()
    """The known answer, with which the solver compares its own."""
    LABEL = auto()
    """Words that we do not know, before a colon or an equals sign."""
    PROSE = auto()
    NONE = auto()


_solutions = any_of(
    rf"{SOLUTION}|ways\b|(?:valid|possible|legal|safe) (?:queen )?(?:{BOARD})|해|通り", "解 种 方案 摆法 種"
)
names_boards = any_of(MANY)
_classes = any_of(r"unique|fundamental|distinct|classes|symmetr|equivalen|rotation|nicas|ユニーク", "独立 本质")
_calls = any_of(r"validat|is ?valid|is ?safe|check ?pos|checks|conflict tests", "验证 判断 检查")
_work = any_of(
    rf"(?:{WORK})\b|visit|explored|examined|tested|tried|checked|evaluated|prune|queens? placed|partial|dead.ends"
    r"|search space",
    "节点 回溯 递归 尝试",
)
"""Words such as "states" and "permutations" are left out, as the solutions are those too."""
_time = any_of(
    r"time(?!s)|elapsed|took|duration|seconds|(?<![\w'\x80-\xff])(?:[mnu]|µ|μ)?s(?:ec)?(?![\w\x80-\xff])|hh:mm|\bcpu|clock"
    rf"|{FINE_TIME}\b|ticks|tiempo|temps|tempo|zeit|dauer|ремя|per sec",
    "时 時間",
)
_setting = any_of(rf"{FACTS}|\bmax", "线程")
_OTHERS = ((Name.CALLS, _calls), (Name.WORK, _work), (Name.CIRCUMSTANCE, _time), (Name.CIRCUMSTANCE, _setting))
_starts_with_time = any_of(r"\A\W*time (?:to|taken|for)\b")
_known = any_of(r"expect|known|reference|oeis|should be|published|correct (?:answer|count|total|value|is)")

sums_up = any_of(rf"\b(?:total|count|{MANY})\b")
counts_boards = any_of(rf"(?<!\S)\d+ (?:{BOARD}|board)|(?:{BOARD})[a-z ]*[:=]\s*[\d.]+\Z")
_NUMBERS_A_BOARD = r"(?:\b(?:solution|board|case|no\.?)|#)\s*\Z"
numbers_a_board = any_of(_NUMBERS_A_BOARD)
is_ordinal = any_of(
    rf"{_NUMBERS_A_BOARD}|(?:\b(?:first|top|lab|homework|hw|assignment|exercise|problem|question|project|task|week"
    r"|chapter|part|version|run|page)|第)\s*\Z"
)
"""The words stand just before a number that names something and counts nothing."""
starts_with_queens = any_of(r"queens?|reinas|reines|rainhas|regine|damen|ферз|クイーン", "皇后 个皇后", rb"\A[\s_-]*")
starts_with_solutions = any_of(rf"\A\s+(?:{SOLUTION})\b(?!\s*(?:found)?\s*[:=\d])")
"""The number before these words counts solutions, whatever stands before it."""
ends_with_size = any_of(r"(?:\bn|size|queens|\bfor|\bq|order|width)[\s\"']*(?:is|of|[:=(])?[\s\"']*\Z")


def in_words(text: str) -> str:
    """Part the words of identifiers such as "total_solutions" and "nodeCount"."""
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", text)


def name_in(words: str) -> Name | None:
    """Give what the words call a number, if we know any of them. Solutions that were "tried" are neither."""
    words = in_words(words)
    if _known(words):
        return Name.KNOWN
    if _starts_with_time(words):
        return Name.CIRCUMSTANCE
    other = next((name for name, is_in in _OTHERS if is_in(words)), None)
    if not other:
        return _name_of_result(words)
    is_known = is_about_the_run(words) or _time(words)
    may_be_solutions = _solutions(words) or (other is Name.CIRCUMSTANCE and names_boards(words))
    return other if is_known and not may_be_solutions else Name.LABEL


def _name_of_result(words: str) -> Name | None:
    if _classes(words):
        return Name.CLASSES
    return Name.SOLUTIONS if _solutions(words) or (mentions_a_result(words) and is_plain(words)) else None


def counts_solutions(text: str) -> bool:
    """Tell whether the text ends in a number of solutions, and does not say that they were merely tried."""
    return bool(re.search(rf"(?i)\d\s+(?:{SOLUTION})\W*\Z", text)) and name_in(text) is Name.SOLUTIONS
