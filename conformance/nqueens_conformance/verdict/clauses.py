"""The ids of the clauses that a solver is held to. spec/README.md has their text."""

from enum import StrEnum


class Clause(StrEnum):
    BUILDS = "solver-builds"
    FINISHES = "solver-finishes"
    EXITS_CLEANLY = "solver-exits-cleanly"
    WITHIN_LIMITS = "solver-within-limits"
    IN_BOUNDS = "accesses-in-bounds"
    SIZE_ACCEPTED = "size-accepted"
    ACCOUNTED_FOR = "output-accounted-for"
    WELL_FORMED = "boards-well-formed"
    NO_ATTACKS = "queens-do-not-attack"
    CONSTRAINTS = "board-constraints-kept"
    NO_REPEATS = "no-solution-repeats"
    NONE_MISSING = "no-solution-missing"
    TOTAL = "total-is-right"
    FIRST_K = "first-k-listed"
    ONE_OR_NONE = "one-solution-or-none"
    ONE_PER_CLASS = "one-per-symmetry-class"
    SYMMETRY = "closed-under-symmetry"
    ORDER = "order-is-lexicographic"
    CALLS = "validation-calls-match"
    SAFETY = "safe-squares-are-told"
    HISTORY = "independent-of-earlier-calls"
    STAYS_PUT = "returned-answer-stays-put"
    RUNS_AGREE = "runs-agree"
