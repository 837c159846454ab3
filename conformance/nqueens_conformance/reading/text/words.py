"""What the reader knows of words. They can admit a claim, and never excuse a number that moves with the total."""

import re
from collections.abc import Callable
from enum import Enum, auto

from nqueens_conformance.problem.quoting import as_bytes
from nqueens_conformance.reading.text.outlines import MEASURE, NULL


def _any_of(expression: str, chinese: str = "", start: bytes = b"") -> Callable[[str], bool]:
    """Make a test for text that holds one of these. It goes by bytes, as Chinese comes in GBK as often as in UTF-8."""
    spellings = [re.escape(word.encode(encoding)) for word in chinese.split() for encoding in ("utf-8", "gbk")]
    pattern = b"%s(?:%s)" % (start, b"|".join([expression.encode(), *spellings]))
    return lambda text: bool(re.search(pattern, as_bytes(text), re.IGNORECASE))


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


_SOLUTION = r"solu[tczç]\w*|sols?\b|solns?\b|l\S{1,2}sung|oplossing|rozwi|ешени|çözüm"
_BOARD = r"placement|arrangement|configuration|boards|ways?\b|possibilit|positions"
_solutions = _any_of(
    rf"{_SOLUTION}|ways\b|(?:valid|possible|legal|safe) (?:queen )?(?:{_BOARD})|해|通り", "解 种 方案 摆法 種"
)
_RESULT = r"total|count|found|computed|answers?|results?|ans|cnt|anzahl|gesamt"
mentions_a_result = _any_of(rf"\b(?:{_RESULT})\b|сего|оличество", "共 总数 答案 合計")
_PLAIN_WORDS = re.compile(
    rf"{_RESULT}|solutions?|sols?|ways|the|an?|in|all|of|is|are|was|were|for|there|we|i|has|have"
    r"|final|grand|number|num|no|valid|possible|different|n|x|s|queens?|size|board|problem"
    r"|unique|distinct|fundamental|"
)
_counts_queens = _any_of(r"\A\W*(?:total|number|num|no|count|of|\W)+queens\s*[:=]")
_classes = _any_of(r"unique|fundamental|distinct|classes|symmetr|equivalen|rotation|nicas|ユニーク", "独立 本质")
_calls = _any_of(r"validat|valid ?count|is ?valid|is ?safe|check ?pos|checks|conflict tests", "验证 判断 检查")
_work = _any_of(
    r"nodes?\b|steps?\b|calls?\b|iterations?|backtracks?\b|attempts?|tries|comparisons|moves|restarts|operations"
    r"|branches|conflicts|failures|visit|explored|examined|tested|tried|checked|evaluated|generations?\b|prune"
    r"|recursions|queens? placed|partial|updates|dead.ends|search space|swaps",
    "节点 回溯 递归 尝试",
)
"""Words such as "states" and "permutations" are left out, as the solutions are those too."""
_circumstance = _any_of(
    r"time(?!s)|elapsed|took|duration|seconds|(?<![\w'\x80-\xff])(?:[mnu]|µ|μ)?s(?:ec)?(?![\w\x80-\xff])|hh:mm|\bcpu|clock"
    r"|ticks|tiempo|temps|tempo|zeit|dauer|ремя|threads?|cores|workers?|process(?:es|ors)|memory|seed|depth|per sec"
    r"|speed|\bpid\b|status|code\b|errors|warnings|\bmax|limit",
    "时 時間 线程",
)
_starts_with_time = _any_of(r"\A\W*time (?:to|taken|for)\b")
_known = _any_of(r"expect|known|reference|oeis|should be|published|correct (?:answer|count|total|value)")
is_ordinal = _any_of(
    r"(?:\b(?:solution|board|case|first|top|lab|homework|hw|assignment|exercise|problem|question|project|task|week"
    r"|chapter|part|version|run|page|no\.?)\s*#?|#|第)\s*\Z"
)
"""The words stand just before a number that names something and counts nothing."""
starts_with_queens = _any_of(r"queens?|reinas|reines|rainhas|regine|damen|ферз|クイーン", "皇后 个皇后", rb"\A[\s_-]*")
starts_with_solutions = _any_of(rf"\A\s+(?:{_SOLUTION})\b(?!\s*(?:found)?\s*[:=\d])")
"""The number before these words counts solutions, whatever stands before it."""
ends_with_size = _any_of(r"(?:\bn|size|queens|\bfor|\bq|order|width)[\s\"']*(?:is|of|[:=(])?\s*\Z")

_denies_a_solution = _any_of(
    rf"\b(?:no|zero|keine?|aucune|pas de|sin|sem|nenhuma|nessuna|geen)[ _](?!of|more|other|further|dup|two)"
    rf"(?:\w+ ){{0,2}}(?:{_SOLUTION}|{_BOARD}|results?|answers?)|(?:not|n't) (?:exist|possible|solvable|feasible)"
    rf"|(?:not|n't|unable to|failed to) (?:be )?(?:find|found|place|solve|have (?:a|any) (?:{_SOLUTION}))"
    rf"|(?:not|n't) any (?:{_SOLUTION})|impossible|imposible|unsolvable|unsat|infeasible"
    r"|\bno (?!more|other|further)s\w+ (?:exist|possible)"
    r"|\b(?:none|nothing) (?:found|exist|after)|no queens? [\w ]{0,9}placed"
    r"|Çözüm yok|ет решени|ешени\S* нет|brak rozwi",
    "无解 没有解 不存在 解なし",
)
_is_nothing = _any_of(
    r"\A(?:.*(?<!\])\[\s*\]|\(\s*\)|\{\s*\}|set\(\)|(?:.*[:=]\s*)?(?:none|null|nil|nothing)[.!]?|-1|0)\Z"
)
is_false = _any_of(r"\A(?:.*[:=]\s*)?(?:false|no)[.!]?\Z")
claims_a_solution = _any_of(r"\A(?:yes|true|sat)\W*\Z|\bsolution (?:found|exists)|found (?:a|one) solution|\bsuccess")
marks_a_crash = _any_of(
    r"traceback|(?-i:\w(?:Error|Exception)\b)|exception\b|panic|segmentation|core dumped|stack.?overflow|\bfatal\b"
    r"|out of (?:range|bounds|memory)|recursion depth|object (?:is not|has no)|:\d+: error|\n\s+at \S"
)
marks_an_error = _any_of(
    r"(?<![\"'])(?<!no )\b(?:error|fehler|erreur|aborted|timed out)\b(?!\W*(?:0|none|null)\b)", "错误"
)
negates = _any_of(
    r"(?<![\w/\x80-\xff])(?:no[nt]?|cannot|\w+n't|never|n[aã]+o|ne[imt]?|nicht|kein\w*|nie[t]?|nu|nincs|pas|ei|ikke"
    r"|inte|ing[ae]n?|yok|tidak"
    r"|kh(?:o|ô)ng|(?:н|Н)е(?:т|ма\S*)?|(?:δ|Δ)εν|لا|אין|नहीं|(?:[uio][nm]|ir)(?:l\S{1,2}s|sol|resol|poss?i)\S*)"
    r"(?![\w/\x80-\xff])(?! (?:more|other|further|err|dup|conf))|없|ไม่",
    "无 没 不 ない ません",
)
"""Languages have endless ways to deny a solution, but few words for "not"."""
_MANY = r"(?:solu\w+s|solution\(s\)|results|answers|ways|placements|arrangements|configurations|boards)(?!\w)"
_COUNT_PLACES = re.compile(
    rf"\b(?:found|are|is|were|has|have|got|total of|total)\b:? (?P<between>[^,.]*?) {_MANY}(?![\w ]*:\s*\d|\s*=\s*\d)"
    rf"|\A[\s=*>#-]*(?P<first>[^,.:]+?) {_MANY}(?: were)? (?:found|exist|in total)"
    r"|\b(?:total|count|solutions)(?: found)?\s*(?:[:=]+|\bis\b)\s*(?P<last>[^\s\[(=].*)",
    re.IGNORECASE,
)
"""Where a sentence has room for a count: "Found _ solutions", "_ solutions found" and "Total: _"."""
_NO_COUNT = re.compile(
    rf"(?i)\d|\b(?:all|the|an?|these|those|following|no|some|many|more|several|multiple|of|for|your)\b|{_MANY}"
    r"|\A(?:(?:valid|possible|unique|distinct|different|fundamental|n?-?queens?) ?)+\Z"
)
"""What may stand there: a number, or a word that makes the sentence one with no count."""
counts_boards = _any_of(rf"(?<!\S)\d+ (?:{_BOARD}|board)|(?:{_BOARD})[a-z ]*[:=]\s*[\d.]+\Z")
_SIZE = re.compile(r"(?i)\d+[ -]?queens?|(?:\bn ?=|\bfor|\bsize) ?\d+|\d+ ?x ?\d+")
_names_boards = _any_of(_MANY)
sums_up = _any_of(rf"\b(?:total|count|{_MANY})\b")
_takes_leave = _any_of(r"\b(?:all|no more|end|the[so]e|those|above|done|finish|complete|saved|writ|are the)|\?\B.*[:)]")
announces_a_blank = _any_of(r"initial|empty|blank|start|before")
is_prompt = _any_of(r"\b(?:enter|input|press|type|exit|quit|stop|index|based|empty|blank|means|from)|\?|\b0\s*[=:)]")
"""The text tells the user what to type, or how to read the boards."""
names_a_method = _any_of(
    r"backtrack|branch|brute|method|approach|algorithm|using|recursi|iterati|bit(?:mask|wise|set)|optimi[sz]ed"
    r"|naive|normal"
)
announces_an_example = _any_of(r"\b(?:one|first|an?) (?:\w+ )?solution|example|sample|solution (?:is possible|exists)")
_limits_the_size = _any_of(
    r"\bmust\b|at least|at most|usage:|unsupported|not supported|only support|too (?:small|large|big|many|few)"
    r"|(?:greater|larger|bigger|less|smaller) than|minimum|maximum|should be|between \d|not allowed|not implemented"
    r"|(?:invalid|illegal|bad) (?:\w+ )?(?:n\b|size|input|argument|number|value)|\bn ?[<>]=? ?\d",
    "至少 必须 不支持 非法",
)


def denies(text: str, none: str | None) -> bool:
    """Tell whether the text plainly denies a solution, or holds the solver's own words for that."""
    return bool(none and none in text) or (_denies_a_solution(text) and " if " not in f" {text.lower()}")


def says_none(text: str, none: str | None) -> bool:
    """Tell whether the text is a denial, or a value that stands for nothing."""
    return denies(text, none) or _is_nothing(text) or is_false(text)


def is_refusal(text: str) -> bool:
    """Tell whether the text is a deliberate message about the size, such as "n must be at least 4"."""
    return _limits_the_size(text) and not marks_a_crash(text) and not _denies_a_solution(text)


def lacks_its_total(text: str) -> bool:
    """Tell whether something else stands in the place of a count, as in "Found undefined solutions"."""
    places = [place[place.lastgroup or 0] for place in _COUNT_PLACES.finditer(text)]
    null = NULL if _names_boards(text) else "(?:undefined|NaN)"  # The others are also ways to say "no error".
    return not all(map(_NO_COUNT.search, places)) or bool(re.search(rf"\b{null}\b", text))


def states_a_number(text: str) -> bool:
    """Tell whether the text has a number other than the size in "8 queens", "n = 8" and the like."""
    return any(map(str.isdigit, _SIZE.sub("", text)))


def sums_up_with_no_number(text: str) -> bool:
    """Tell whether a closing line is about the total, and neither gives one nor only says that the list has ended."""
    is_open = text.endswith((":", "=")) or not _takes_leave(text)
    return sums_up(text) and is_open and not states_a_number(text)


def counts_solutions(text: str) -> bool:
    """Tell whether the text ends in a number of solutions, and does not say that they were merely tried."""
    return bool(re.search(rf"(?i)\d\s+(?:{_SOLUTION})\W*\Z", text)) and name_in(text) is Name.SOLUTIONS


def is_plain(text: str) -> bool:
    """Tell whether the text can only be about the total, as "Solutions found" is and "Solution space" is not."""
    return not _counts_queens(text) and all(
        map(_PLAIN_WORDS.fullmatch, re.split(r"[^a-z]+", MEASURE.sub("", text).lower()))
    )


def name_in(words: str) -> Name | None:
    """Give what the words call a number, if we know any of them. Solutions that were "tried" are neither."""
    words = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", words)
    if _known(words):
        return Name.KNOWN
    if _starts_with_time(words):
        return Name.CIRCUMSTANCE
    other = Name.WORK if _work(words) else Name.CIRCUMSTANCE if _circumstance(words) else None
    if (_solutions(words) and other) or (other is Name.CIRCUMSTANCE and _names_boards(words)):
        return Name.LABEL
    if _calls(words) and not _solutions(words):
        return Name.CALLS
    return other or _name_of_result(words)


def _name_of_result(words: str) -> Name | None:
    if _classes(words):
        return Name.CLASSES
    return Name.SOLUTIONS if _solutions(words) or (mentions_a_result(words) and is_plain(words)) else None
