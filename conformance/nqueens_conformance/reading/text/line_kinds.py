"""The kinds of line that are not boards, and the doubt that each leaves."""

from collections.abc import Iterator
from enum import Enum

from nqueens_conformance.problem.answer import Doubt, Unsure
from nqueens_conformance.problem.quoting import excerpt
from nqueens_conformance.reading.text.lines import Line

QUOTED_LINES = 12


class Kind(Enum):
    """What a line is. Each value gives the rule that says so."""

    ABRIDGED = "a doubt: it stands for something that was left out"
    LIKE_A_BOARD = "a doubt: it holds half a board or more, but is not written as the boards are"
    STRAY = "a doubt: it is no board, and nothing explains it"
    SPARE = "a doubt: it holds a queen, a square or a null item, outside any board"
    UNCLEAR = "a doubt: there are no boards, and it does not plainly deny a solution"
    CRASH = "a doubt: it is the mark of a crash or an error"
    DENIAL = "a doubt: it denies a solution, beside boards"
    NO_TOTAL = "a doubt: the total is not a number"
    UNPRINTED = "a doubt: an address or a blank of a format stands in place of a value"
    UNKNOWN = "a doubt: it stands beside the boards in words that we do not know, and may deny or count them"
    REFUSAL = "a refusal: it sets a limit on the size"
    NONE = "no solution: it says so"
    FRAME = "a frame: it comes with every board"
    BANNER = "a banner: it comes with every answer"
    LOG = "progress: it is a running count, or one of many lines that differ only in their numbers"
    RULE = "a rule, a ruler or brackets"
    TALK = "talk: only its numbers can claim anything"


_DOUBTS = {
    Kind.ABRIDGED: (Unsure.NOTATION, "the output seems to be abridged", "print every board"),
    Kind.LIKE_A_BOARD: (
        Unsure.BOARDS,
        "these lines look like boards, but are not written as the boards are",
        Doubt.hint,
    ),
    Kind.STRAY: (Unsure.COMPLETENESS, "cannot tell what these lines among the boards are", Doubt.hint),
    Kind.CRASH: (Unsure.COMPLETENESS, "these lines tell of a crash or an error", Doubt.hint),
    Kind.UNCLEAR: (
        Unsure.COMPLETENESS,
        "found no boards, and cannot tell what these lines say",
        "if this is how the solver says that there is no solution, name it with --none TEXT",
    ),
    Kind.SPARE: (Unsure.NOTHING, "a queen, a square or a null item stands outside the boards", Doubt.hint),
    Kind.DENIAL: (Unsure.TOTAL, "it shows boards, and also says that there are none", Doubt.hint),
    Kind.NO_TOTAL: (Unsure.TOTAL, "the total is not a number", Doubt.hint),
    Kind.UNPRINTED: (Unsure.COMPLETENESS, "these lines lack a value that was meant to stand in them", Doubt.hint),
    Kind.UNKNOWN: (Unsure.TOTAL, "cannot tell what these lines say of the boards beside them", Doubt.hint),
}


def of_kind(kind: Kind, lines: list[Line], kinds: list[Kind]) -> list[str]:
    return [line.text for line, its_kind in zip(lines, kinds, strict=True) if its_kind is kind]


def doubts_about(lines: list[Line], kinds: list[Kind]) -> Iterator[Doubt]:
    """Give one doubt for each kind of line that leaves one, the gravest first."""
    for kind, (unsure, message, hint) in _DOUBTS.items():
        if kind in kinds:
            yield Doubt(unsure, message, excerpt(of_kind(kind, lines, kinds)[:QUOTED_LINES]), hint)
