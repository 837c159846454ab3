"""The only words that can excuse a line or a number. One word from outside them leaves it in doubt.

There is no end to the ways to name a total or to deny a solution, so no list of those can be complete. The ways to say
something harmless can be listed, since a gap in such a list costs only an `undecided`.
"""

import re

from nqueens_conformance.reading.text.phrases import any_of, only

_GLUE = r"the|an?|and|of|in|for|to|is|are|was|were|n|x|s|queens?"
_RESULT = r"total|count|found|computed|answers?|results?|ans|cnt|anzahl|gesamt"
_AMOUNT = r"total|count|number|num|no"
WORK = (
    r"nodes?|steps?|calls?|iterations?|backtracks?|attempts?|tries|comparisons|moves|restarts|operations|branches"
    r"|conflicts|failures|generations?|recursions|updates|swaps"
)
_WORK = rf"{WORK}|visits|prunes|ends|space|checks|tests|validations?"
_THINGS = r"queens|states|positions|boards|configurations|placements|permutations|squares|cells|candidates"
_TRIED = (
    r"visited|explored|examined|tested|tried|checked|evaluated|pruned|expanded|generated|partial|(?<=queens )placed"
)
_HOW = (
    r"made|taken|took|needed|required|performed|used|after|it|so|far|during|by|search|tree|recursive|function"
    r"|algorithm|solver|backtracking|dead|safety|conflict|validity|validate|valid(?= calls)|safe(?= calls)|check|pos"
)
FACTS = r"threads?|cores|workers?|process(?:es|ors)|memory|seed|depth|speed|pid|status|code|errors|warnings|limit"
_HOW_MUCH = r"max|maximum|peak|usage|using|with|random|exit|return|recursion|reached|id|cpu"

_is_about_the_run = only(rf"{_GLUE}|{_AMOUNT}|{_WORK}|{_THINGS}|{_TRIED}|{_HOW}|{FACTS}|{_HOW_MUCH}")
_names_what_it_counts = any_of(rf"\b(?:{_WORK}|{_THINGS}|{FACTS})\b")
has_amount = any_of(rf"\b(?:{_AMOUNT})\b")
_is_about_the_total = only(
    rf"{_GLUE}|{_RESULT}|{_AMOUNT}|solutions?|sols?|ways|all|there|we|i|has|have|final|grand|valid|possible|different"
    r"|size|board|problem|unique|distinct|fundamental"
)
_counts_something_else = any_of(r"\A(?:total|number|num|no|count|of|\W)+queens\s*[:=]|\bis a solution")
_is_about_the_end = only(
    rf"{_GLUE}|all|done|finished|completed?|ended|end|over|program|search|execution|run|solutions|boards|output|list"
    r"|listed|printed|shown|displayed|found|above|these|those|that|possible|more|further|other|no(?= more| further)"
    r"|no(?= other)|have|has|been|ok|exiting|fin|fertig|ende|thanks?|you|using|playing|this|my|our|good|bye"
    r"|goodbye|nice|great|day|see|soon|again|next|time|solver|press|any|key|enter|return|exit|quit|close|continue"
)
_asks = any_of(r"\A\W*(?:please|enter|input|type|press|give|choose|how|what)\b|\?(?:\Z|\B.*[:)]\Z)")
_is_about_the_input = only(
    rf"{_GLUE}|please|enter|input|type|press|give|choose|how|many|what|number|num|no|value|val|size|dimensions?|order"
    r"|board|chess|chessboard|matrix|grid|nxn|rows|problem|do|you|want|place|be|placed|on|again|continue|yes|y|any|key"
)
_is_a_title = only(r"the|n|x|queens?|solutions?|results?|answer|board|for|of|size|problem|puzzle|solver|final")
_EXAMPLE = re.compile(r"(?i)\b(?:one|first|example|sample|here)\b")

affirms = only(
    rf"{_GLUE}|all|solutions?|found|exists?|solved|solvable|success(?:ful|fully)?|placed|valid|possible|puzzle|problem"
    r"|board|true|yes|has|have|been|be|can|we|it|there"
)
names_the_working_board = only(
    rf"{_GLUE}|board|chessboard|matrix|array|grid|size|state|initial|original|start(?:ing)?|empty|blank|final|before"
    r"|after|at|end|backtracking|search|recursion|call|solving|restored|reset|now"
)
"""The text can only be about the board that a search works on, as "Final board" is and "Best board" is not."""
names_success = any_of(r"solv(?:ed|able)|has.?sol|found|succe|valid|exist|possible|\bok\b")
mentions_a_result = any_of(rf"\b(?:{_RESULT})\b|сего|оличество", "共 总数 答案 合計")


def asks_for_input(text: str) -> bool:
    """Tell whether the text only asks for a size, or for whether to go on."""
    return _asks(text) and _is_about_the_input(text)


def offers_an_example(text: str) -> bool:
    """Tell whether the text only says that there is a solution, or that one follows. It has no number."""
    has_only_such_words = affirms(_EXAMPLE.sub("", text)) and not any(map(str.isdigit, text))
    return has_only_such_words and bool(_EXAMPLE.search(text) or names_success(text))


def is_about_the_run(label: str) -> bool:
    """Tell whether the label can only name work or a setting, as "Total nodes" does and "Pruned total" does not."""
    return _is_about_the_run(_in_latin(label)) and (_names_what_it_counts(label) or not has_amount(label))


def is_plain(text: str) -> bool:
    """Tell whether the text can only be about the total, as "Solutions found" is and "Solution space" is not."""
    return _is_about_the_total(_in_latin(text)) and not _counts_something_else(text)


def takes_leave(text: str) -> bool:
    """Tell whether the text only says that the program has ended, or asks for the next size, or does both."""
    question = re.match(r".*[?:)\]]", text)
    farewell = text[question.end() :] if question and asks_for_input(question[0]) else text
    return _is_about_the_end(farewell) or asks_for_input(text)


def is_title(text: str) -> bool:
    """Tell whether the text names what may follow, and claims nothing: "Solution:", but not "Solution is valid"."""
    return _is_a_title(re.sub(r"\b(?:is|are)\W*\Z", "", text))


def _in_latin(label: str) -> str:
    """Other scripts have no list here, and Chinese does not part its words, so a label in them goes by its key word."""
    return re.sub(r"[^\0-\u024f]", " ", label)
