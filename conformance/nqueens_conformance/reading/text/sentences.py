"""What a sentence says of the answer: that there is none, that there is one, or that something went wrong."""

import re
from collections.abc import Set

from nqueens_conformance.problem import UNSOLVABLE_SIZES
from nqueens_conformance.reading.text.names import Name, name_in, names_boards, sums_up
from nqueens_conformance.reading.text.outlines import NULL, integers
from nqueens_conformance.reading.text.phrases import BOARD, MANY, SOLUTION, any_of
from nqueens_conformance.reading.text.translations import denies_in_translation

_FOREIGN_NOT = (
    r"n(?:a|ã)+o|ne[imt]?|nicht|kein\w*|nie[t]?|nu|nincs|pas|ei|ikke|inte|ing[ae]n?|yok|tidak|kh(?:o|ô)ng"
    r"|(?:н|Н)е(?:т|ма\S*)?|(?:δ|Δ)εν|لا|אין|नहीं"
)
_NOT = r"(?:not|n't|n’t|\b(?:ca|do|does|did|could|is)nt)"
_denies_in_english = any_of(
    r"\b(?:no|zero)[ _](?!of|more|other|further|dup|two)"
    rf"(?:\w+ ){{0,2}}(?:solu[st]|soln?s?\b|{BOARD}|results?|answers?)"
    rf"|{_NOT} (?:exist|pos+[aei]ble|solvable|feasible)"
    rf"|(?:{_NOT}|unable to|failed to) (?:be )?(?:find|found|place|solve|have (?:a|any) (?:{SOLUTION}))"
    rf"|{_NOT} (?:a|any) (?:{SOLUTION})(?! for)|impos+[aei]ble|unsolvable|unsat|infeasible"
    r"|\bno (?:s\w+|board|layout) (?:is )?(?:exist|possible)"
    rf"|(?:{SOLUTION}) (?:(?:is|are|do|does|can) ?)?n[o']?t\b(?! (?:\w+ed|shown|unique))"
    r"|\b(?:none|nothing) (?:found|exist|after)|no queens? [\w ]{0,9}placed"
)
_WRAPPED_EMPTY_LIST = r"(?:\w++[(\[])++\[\][)\]]++"
_is_nothing = any_of(
    r"\A(?:.*(?<!\])\[\s*\]|\(\s*\)|\{\s*\}|set\(\)|-1|0"
    rf"|(?:.*[:=]\s*)?(?:none|null|nil|nothing|{_WRAPPED_EMPTY_LIST})[.!]?)\Z"
)
is_false = any_of(r"\A(?:.*[:=]\s*)?(?:false|no)[.!]?\Z")
negates = any_of(
    rf"(?<![\w/\x80-\xff])(?:no(?!\.? of)[nt]?|cannot|\w+n't|never|fail\w*|{_FOREIGN_NOT}"
    r"|(?:[uio][nm]|ir)(?:l\S{1,2}s|sol|resol|poss?i)\S*)"
    r"(?![\w/\x80-\xff])(?! (?:more|other|further|err|dup|conf))|없|ไม่",
    "无 没 不 ない ません",
)
"""Languages have endless ways to deny a solution, but few words for "not"."""
lacks_a_value = any_of(
    r"\[+[A-Z][\w.;]*@[\da-f]+\b|\bat 0x[\da-f]+>|\[object \w+\]|\b0x[\da-f]{12}\b|%!|%l*d\b"
    r"|(?<![\w}])\{(?:[a-z_][\w.()\[\]]+|(?-i:[a-z]))\}"
)
"""What languages print of an object that they cannot show, and the blanks of a format that was never filled."""
claims_a_solution = any_of(
    r"\A(?:yes|true|sat)\W*\Z|\bsolution (?:found|exists)|found (?:a|one) solution|\bsuccess|\bsolvable\W*\Z"
    rf"|(?:{SOLUTION}|solv\w+|found|exists?|possible)\W+(?:yes|true)\W*\Z"
)

marks_a_crash = any_of(
    r"traceback|(?-i:\w(?:Error|Exception)\b)|exception\b|panic|segmentation|core dumped|stack.?overflow|\bfatal\b"
    r"|out of (?:range|bounds|memory)|recursion depth|object (?:is not|has no)|:\d+: error|\n\s+at \S"
)
marks_an_error = any_of(
    r"(?<![\"'])(?<!no )\b(?:error|fehler|erreur|aborted|timed out)\b(?!\W*(?:0|none|null)\b)", "错误"
)
_limits_the_size = any_of(
    r"\bmust\b|at least|at most|usage:|unsupported|not supported|only support|too (?:small|large|big|many|few)"
    r"|(?:greater|larger|bigger|less|smaller) than|minimum|maximum|should be|between \d|not allowed|not implemented"
    r"|(?:invalid|illegal|bad) (?:\w+ )?(?:n\b|size|input|argument|number|value)|\bn ?[<>]=? ?\d",
    "至少 必须 不支持 非法",
)

_UNCOUNTED = rf"{MANY}(?![\w ]*[:=]\s*\d(?<!n=\d)(?<!n = \d))"
_COUNT_PLACES = re.compile(
    rf"\b(?:found|are|is|were|has|have|got|total of|total)\b:? (?P<between>[^,]*?)(?<!\.) {_UNCOUNTED}"
    rf"|\A[\s=*>#-]*(?P<first>[^,.:]+?) {_UNCOUNTED}(?: were)? (?:found|exist|in total)"
    r"|\b(?:total|count|solutions)(?: found)?\s*(?:[:=]+|\bis\b)\s*(?P<last>[^\s\[(=].*)",
    re.IGNORECASE,
)
"""Where a sentence has room for a count: "Found _ solutions", "_ solutions found" and "Total: _"."""
_NO_COUNT = re.compile(
    rf"(?i)\d|\b(?:all|the|an?|these|those|following|no|some|many|more|several|multiple|of|for|your)\b|{MANY}"
    r"|\A(?:(?:valid|possible|unique|distinct|different|fundamental|n?-?queens?) ?)+\Z"
)
"""What may stand there: a number, or a word that makes the sentence one with no count."""
_SIZE = re.compile(r"(?i)\d+ *(?:[x×*]|by) *\d+|\d+[ -]*queens?|\b(?:n|for|size)[ =:]*\d+(?!\d| *(?:[x×*]|by) *\d)")
_takes_leave = any_of(r"\b(?:all|no more|end|the[so]e|those|above|done|finish|complete|saved|writ|are the)|\?\B.*[:)]")

is_prompt = any_of(r"\b(?:enter|input|press|type|exit|quit|stop|index|based|empty|blank|means|from)|\?|\b0\s*[=:)]")
"""The text tells the user what to type, or how to read the boards."""
announces_a_blank = any_of(r"initial|empty|blank|start|before")
announces_a_start = any_of(
    r"\bini[tcz]|empty|blank|start|before|random|al(?:e|é)at|origin|current|anfang|ачал|\d", "初"
)
"""The board below may be where a search starts, or a numbered step of it."""
says_initial = any_of(r"\bini[tcz]iale?\b|anfang|ачальн", "初始")
announces_the_end = any_of(rf"\b(?:final|end\b|after|best|solved|goal|result|found|success)|{SOLUTION}", "最终")
announces_an_example = any_of(r"\b(?:one|first|an?) (?:\w+ )?solution|example|sample|solution (?:is possible|exists)")


def _denies_a_solution(text: str) -> bool:
    return _denies_in_english(text) or denies_in_translation(text)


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
    is_about_the_answer = names_boards(text) or "solv" in text.lower()
    null = NULL if is_about_the_answer else "(?:undefined|NaN)"  # The others are also ways to say "no error".
    is_returned = text == "undefined"  # It is what JavaScript has for Python's bare None.
    return not all(map(_NO_COUNT.search, places)) or bool(re.search(rf"\b{null}\b", text) and not is_returned)


def missing_values(lines: list[str], sizes: Set[int]) -> list[str]:
    """Give the lines that lack a value, whatever a program sets out to show of these sizes.

    Beside other output, a bare null for each size is a printed return value. At n = 2 and 3, `None` is an answer.
    """
    is_solvable = sizes.isdisjoint(UNSOLVABLE_SIZES)

    def has_null(text: str) -> bool:
        null = NULL if is_solvable and (names_boards(text) or name_in(text) is Name.SOLUTIONS) else "(?:undefined|NaN)"
        return bool(re.search(rf"\b{null}\b", text))

    bare = [text for text in lines if re.fullmatch(NULL, text)]
    are_returned = len(bare) <= max(1, len(sizes)) and (len(bare) < len(lines) or not is_solvable)
    others = [text for text in set(lines).difference(bare) if has_null(text) or lacks_a_value(text)]
    return sorted(others) or ([] if are_returned else bare)


def size_in(text: str) -> int | None:
    """Give the 8 of "8 queens", "n = 8" and the like."""
    named = _SIZE.search(text)
    return integers(named[0])[0] if named else None


def without_sizes(text: str) -> str:
    """Drop "8 queens", "n = 8" and the like."""
    return _SIZE.sub("", text)


def states_a_number(text: str) -> bool:
    return any(map(str.isdigit, without_sizes(text)))


def sums_up_with_no_number(text: str) -> bool:
    """Tell whether a closing line is about the total, and neither gives one nor only says that the list has ended."""
    is_open = text.endswith((":", "=")) or not _takes_leave(text)
    return sums_up(text) and is_open and not states_a_number(text)
