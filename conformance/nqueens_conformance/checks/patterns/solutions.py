"""What the missing or the repeated solutions share: where they meet the edges, their symmetry, and their order."""

from collections.abc import Callable, Sequence

import numpy as np

from nqueens_conformance.checks.patterns.traits import Population, WrongAnswer, describe
from nqueens_conformance.problem.boards import (
    Codes,
    Flags,
    Keys,
    images,
    is_among,
    no_keys,
    pack,
    times_among,
    transposed,
)
from nqueens_conformance.truth import oracle

SIZES = range(4, 14)
"""The one queen of a smaller board has every trait at once, and a larger board takes long to solve."""


def missing_pattern(answers: Sequence[WrongAnswer]) -> str | None:
    return describe("missing solution", _populations(answers, "listed", lambda times: times == 0))


def repeat_pattern(answers: Sequence[WrongAnswer]) -> str | None:
    # A repeated board that is no solution would be evidence that the pattern leaves out.
    valid = [each for each in answers if each.answer.listing and not each.answer.listing.attacked]
    return describe("repeated solution", _populations(valid, "not repeated", lambda times: times > 1))


def _populations(answers: Sequence[WrongAnswer], others: str, is_wrong: Callable[[Keys], Flags]) -> list[Population]:
    """`is_wrong` takes how often each solution is listed. `others` is what the rest of the solutions are."""
    populations = []
    for each in answers:
        if each.n in SIZES:
            solutions = oracle.all_solutions(each.n).T
            listed = each.answer.listing.keys if each.answer.listing else no_keys(each.n)
            is_evidence = is_wrong(times_among(pack(solutions), listed))
            traits = _own_traits(solutions) | _traits_among_the_rest(solutions, is_evidence, others)
            populations.append(Population(each.n, is_evidence, traits))
    return populations


def _own_traits(solutions: Codes) -> dict[str, Flags]:
    last, by_column = len(solutions) - 1, transposed(solutions)
    in_corner = ((solutions[[0, -1]] == 0) | (solutions[[0, -1]] == last)).any(axis=0)
    return {
        **_places("first row", solutions[0], last, "column", ("left", "right")),
        **_places("last row", solutions[-1], last, "column", ("left", "right")),
        **_places("first column", by_column[0], last, "row", ("upper", "lower")),
        **_places("last column", by_column[-1], last, "row", ("upper", "lower")),
        "has a queen in a corner": in_corner,
        "has no queen in a corner": ~in_corner,
        "looks the same after half a turn": (solutions == last - solutions[::-1]).all(axis=0),
    }


def _places(edge: str, places: Codes, last: int, line: str, halves: tuple[str, str]) -> dict[str, Flags]:
    """Where on one edge of the board its queen stands."""
    from_middle = 2 * places.astype(int) - last
    spots = {
        f"the first {line}": places == 0,
        f"the last {line}": places == last,
        f"the first or the last {line}": abs(from_middle) == last,
        f"the middle {line}": from_middle == 0,
        f"one of the two middle {line}s": abs(from_middle) == 1,
        f"the {halves[0]} half": from_middle < 0,
        f"the {halves[1]} half": from_middle > 0,
        f"the {halves[0]} half or the middle": from_middle <= 0,
        f"the {halves[1]} half or the middle": from_middle >= 0,
    }
    return {f"has the queen of its {edge} in {spot}": is_there for spot, is_there in spots.items()}


def _traits_among_the_rest(solutions: Codes, is_evidence: Flags, others: str) -> dict[str, Flags]:
    """How each solution stands to those that are not evidence. The solutions are in lexicographic order."""
    rest = pack(solutions)[~is_evidence]
    image_in_rest = np.array([is_among(pack(image), rest) for image in images(solutions)])
    return {
        f"comes, in lexicographic order, after all that are {others}": np.minimum.accumulate(is_evidence[::-1])[::-1],
        f"comes, in lexicographic order, before all that are {others}": np.minimum.accumulate(is_evidence),
        f"is the mirror image of one that is {others}": image_in_rest[1],
        f"has no rotation or reflection that is {others}": ~image_in_rest.any(axis=0),
    }
