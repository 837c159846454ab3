"""The words that label a solver's numbers. They only break ties: an unknown word never passes a number unseen."""

import re


def _any_of(expression: str, chinese: str = "", around: str = "(?:{})") -> re.Pattern[bytes]:
    """Matches bytes, since a Chinese label comes in GBK as often as in UTF-8."""
    spellings = [re.escape(word.encode(encoding)) for word in chinese.split() for encoding in ("utf-8", "gbk")]
    before, after = around.encode().split(b"{}")
    return re.compile(before + b"|".join([expression.encode(), *spellings]) + after, re.IGNORECASE)


SOLUTIONS = _any_of(
    r"solu[tczç]|sols?\b|sungen|sung\b|oplossing|rozwi|ешени|ways|arrangement|placements|configuration|possibilit"
    r"|해|通り",
    "解 种 方案 摆法 種",
)
GENERIC = _any_of(r"total|count|found|answer|result|\bans\b|\bcnt\b|anzahl|gesamt|сего|оличество", "共 总 答案 合計")
CLASSES = _any_of(r"unique|fundamental|distinct|classes|symmetr(?:y|ies)\b|equivalent|nicas|ユニーク", "独立 本质")
VALIDATIONS = _any_of(r"validat|valid_?count|is_?valid|is_?safe|check_?pos|checks|conflict tests", "验证 判断 检查")
EFFORT = _any_of(
    r"nodes|steps?\b|calls?\b|iterations?|backtracks|attempts|tries|comparisons|moves|restarts|operations|states"
    r"|branches|conflicts|failures|visit|explored|examined|tested|tried|checked|evaluated|generations?\b|recursions"
    r"|queens? place|partial|updates|permutations|candidates",
    "次 节点",
)
DURATION = _any_of(
    r"time|elapsed|took|duration|seconds|\b[mnu]?s(?:ec)?\b(?<!'s)|hh:mm|\bcpu|clock|ticks|tiempo|temps|tempo|zeit"
    r"|dauer|ремя|threads?|cores|workers?|process(?:es|ors)|memory|seed|depth|per sec|speed|\bpid\b",
    "时 時間 线程",
)
"""Times, and other figures about the run."""
KNOWN = _any_of(r"expected|known|reference|oeis|should be|published")
ORDINAL = _any_of(
    r"\b(?:solution|board|case|first|top|lab|homework|hw|assignment|exercise|problem|question|project|task|week"
    r"|chapter|part|version|run|page|no\.?)\s*#?|#",
    "第",
    around=r"(?:{})\s*\Z",
)
"""What stands just before a number that names something and counts nothing."""
QUEENS = _any_of(
    r"queens?|reinas|reines|rainhas|regine|damen|ферз|hetman|クイーン", "皇后 个皇后", around=r"[\s_-]*(?:{})"
)
SIZE = _any_of(r"\bn|size|queens|\bfor|\bq|order|width", around=r"(?:{})[\s\"']*(?:is|of|[:=(])?\s*\Z")
REFUSAL = _any_of(
    r"error|invalid|\bmust\b|at least|at most|usage:|exception|unsupported|not supported|only support|out of range"
    r"|too (?:small|large|big|many|few)|(?:greater|larger|bigger|less|smaller) than|minimum|maximum|should be|refus"
    r"|between \d|not allowed|illegal|panic|abort|fault\b|timed out|not implemented|overflow|fehler|erreur|шибка",
    "错误 至少 必须 不支持 非法",
)
DENIAL = _any_of(r"\bno (?:\w+ )?(?:solution|placement|arrangement)|not exist|n't exist|unsolvable", "无解")
"""Words that say that there is no solution."""
NEGATION = _any_of(
    r"\b(?:no|not|none|never|zero|false|pas|sin|sem|nil|null)\b|n't|cannot|without|imposs|unsol|unsat|infeas|unable"
    r"|fail|sorry|aucun|kein|nicht|ning|nenhum|geen|ingen",
    "无 没 不",
)
AFFIRMATION = _any_of(r"\b(?:yes|true|sat|one|found|solved|exists|solution|success\w*|nan|inf|infinity|undefined)\b")
"""In a sentence with no negation, these claim a solution or stand for a number that went wrong."""
NOT_A_NUMBER = _any_of(r"(?:total|count|solutions?)\W{1,4}(?:nan|inf|infinity|undefined|none|null|nil)\b")
