"""What the words around a number call it. They can admit a claim, and never excuse one that moves with the total."""

import re
from enum import Enum, auto

from nqueens_conformance.reading.text.outlines import MEASURE
from nqueens_conformance.reading.text.phrases import BOARD, MANY, SOLUTION, any_of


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


_RESULT = r"total|count|found|computed|answers?|results?|ans|cnt|anzahl|gesamt"
_solutions = any_of(
    rf"{SOLUTION}|ways\b|(?:valid|possible|legal|safe) (?:queen )?(?:{BOARD})|해|通り", "解 种 方案 摆法 種"
)
names_boards = any_of(MANY)
_classes = any_of(r"unique|fundamental|distinct|classes|symmetr|equivalen|rotation|nicas|ユニーク", "独立 本质")
_calls = any_of(r"validat|valid ?count|is ?valid|is ?safe|check ?pos|checks|conflict tests", "验证 判断 检查")
_work = any_of(
    r"nodes?\b|steps?\b|calls?\b|iterations?|backtracks?\b|attempts?|tries|comparisons|moves|restarts|operations"
    r"|branches|conflicts|failures|visit|explored|examined|tested|tried|checked|evaluated|generations?\b|prune"
    r"|recursions|queens? placed|partial|updates|dead.ends|search space|swaps",
    "节点 回溯 递归 尝试",
)
"""Words such as "states" and "permutations" are left out, as the solutions are those too."""
_circumstance = any_of(
    r"time(?!s)|elapsed|took|duration|seconds|(?<![\w'\x80-\xff])(?:[mnu]|µ|μ)?s(?:ec)?(?![\w\x80-\xff])|hh:mm|\bcpu|clock"
    r"|ticks|tiempo|temps|tempo|zeit|dauer|ремя|threads?|cores|workers?|process(?:es|ors)|memory|seed|depth|per sec"
    r"|speed|\bpid\b|status|code\b|errors|warnings|\bmax|limit",
    "时 時間 线程",
)
_describes_a_solution = any_of(r"without|\bno |free\b|\bsafe|\bvalid\b|legal|success|goal|complete |\ball ")
_starts_with_time = any_of(r"\A\W*time (?:to|taken|for)\b")
_known = any_of(r"expect|known|reference|oeis|should be|published|correct(?: answer| count| total| value| is|:)")

_PLAIN_WORDS = re.compile(
    rf"{_RESULT}|solutions?|sols?|ways|the|an?|in|all|of|is|are|was|were|for|there|we|i|has|have"
    r"|final|grand|number|num|no|valid|possible|different|n|x|s|queens?|size|board|problem"
    r"|unique|distinct|fundamental|"
)
_counts_something_else = any_of(r"\A(?:total|number|num|no|count|of|\W)+queens\s*[:=]|\bis a solution")

mentions_a_result = any_of(rf"\b(?:{_RESULT})\b|сего|оличество", "共 总数 答案 合計")
sums_up = any_of(rf"\b(?:total|count|{MANY})\b")
counts_boards = any_of(rf"(?<!\S)\d+ (?:{BOARD}|board)|(?:{BOARD})[a-z ]*[:=]\s*[\d.]+\Z")
is_ordinal = any_of(
    r"(?:\b(?:solution|board|case|first|top|lab|homework|hw|assignment|exercise|problem|question|project|task|week"
    r"|chapter|part|version|run|page|no\.?)\s*#?|#|第)\s*\Z"
)
"""The words stand just before a number that names something and counts nothing."""
starts_with_queens = any_of(r"queens?|reinas|reines|rainhas|regine|damen|ферз|クイーン", "皇后 个皇后", rb"\A[\s_-]*")
starts_with_solutions = any_of(rf"\A\s+(?:{SOLUTION})\b(?!\s*(?:found)?\s*[:=\d])")
"""The number before these words counts solutions, whatever stands before it."""
ends_with_size = any_of(r"(?:\bn|size|queens|\bfor|\bq|order|width)[\s\"']*(?:is|of|[:=(])?\s*\Z")


def name_in(words: str) -> Name | None:
    """Give what the words call a number, if we know any of them. Solutions that were "tried" are neither."""
    words = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", words)
    if _known(words):
        return Name.KNOWN
    if _starts_with_time(words):
        return Name.CIRCUMSTANCE
    other = Name.WORK if _work(words) else Name.CIRCUMSTANCE if _circumstance(words) else None
    if (_solutions(words) and other) or (other is Name.CIRCUMSTANCE and names_boards(words)):
        return Name.LABEL
    if _calls(words) and not _solutions(words):
        return Name.CALLS
    return Name.LABEL if other and _describes_a_solution(words) else other or _name_of_result(words)


def _name_of_result(words: str) -> Name | None:
    if _classes(words):
        return Name.CLASSES
    return Name.SOLUTIONS if _solutions(words) or (mentions_a_result(words) and is_plain(words)) else None


def is_plain(text: str) -> bool:
    """Tell whether the text can only be about the total, as "Solutions found" is and "Solution space" is not."""
    return not _counts_something_else(text) and all(
        map(_PLAIN_WORDS.fullmatch, re.split(r"[^a-z]+", MEASURE.sub("", text).lower()))
    )


def counts_solutions(text: str) -> bool:
    """Tell whether the text ends in a number of solutions, and does not say that they were merely tried."""
    return bool(re.search(rf"(?i)\d\s+(?:{SOLUTION})\W*\Z", text)) and name_in(text) is Name.SOLUTIONS
