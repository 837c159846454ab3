"""Tell what an output with no boards is saying: that there is no solution, that it refuses, or something else."""

import re

from nqueens_conformance.problem.answer import Answer, Doubt, Unsure
from nqueens_conformance.problem.quoting import as_bytes, excerpt
from nqueens_conformance.reading.text.labels import Label, stated_numbers
from nqueens_conformance.reading.text.vocabulary import AFFIRMATION, DENIAL, NEGATION, REFUSAL

SENTENCE_LINES = 4
"""Saying that there is no solution takes no more lines than this."""
QUOTED_LINES = 12

_NOTHING = re.compile(r".*\[\s*\]|\(\s*\)|\{\s*\}|set\(\)|None|null|nil|-1|0|false", re.IGNORECASE)
_WORDS = re.compile(r"[^\W\d_]{2}|[\udc80-\udcff]")
_RULE = re.compile(r"[\s\[\](){},=*#_+~\u2500-\u257f-]*")


def refusal_among(lines: list[str]) -> str | None:
    refusals = (line for line in lines if REFUSAL.search(as_bytes(line)) and not DENIAL.search(as_bytes(line)))
    return next(iter(excerpt(refusals)), None)


def says_none(lines: list[str]) -> bool:
    return any(_NOTHING.fullmatch(line) or DENIAL.search(as_bytes(line)) for line in lines)


def sentence_among(lines: list[str]) -> str | None:
    return " ".join(excerpt(filter(_WORDS.search, lines))) or None


def doubt_about_none(lines: list[str], n: int, answer: Answer) -> Doubt | None:
    """Why these lines, which the solver does not print beside its answers, cannot be taken for "none"."""
    message = "found no boards, and cannot tell what these lines say"
    if len(lines) > SENTENCE_LINES:
        return Doubt(Unsure.NOTATION, message, excerpt(lines[:QUOTED_LINES]))
    # Without words, anything but a rule or a sign for nothing may be part of a board.
    has_scraps = not all(_WORDS.search(line) or _RULE.fullmatch(line) or _NOTHING.fullmatch(line) for line in lines)
    allowed = (n, 0, -1, answer.total, answer.classes, answer.calls)
    counts = (each for each in stated_numbers([], lines, n) if each.label not in (Label.ASIDE, Label.EFFORT))
    said = as_bytes(" ".join(lines))
    is_denied = NEGATION.search(said) or 0 in (answer.total, answer.classes) or re.search(rb"\b0\b", said)
    is_boast = AFFIRMATION.search(said) and not is_denied
    if has_scraps or is_boast or REFUSAL.search(said) or any(each.value not in allowed for each in counts):
        return Doubt(Unsure.COMPLETENESS, message, excerpt(lines))
    return None
