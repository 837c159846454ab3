"""Notice when an answer would pass if its boards were read another way up."""

from collections.abc import Callable

from nqueens_conformance.problem.boards import Codes, transposed


def orientation_hint(solutions: Codes, passes: Callable[[Codes], bool]) -> str | None:
    by_column = transposed(solutions)
    readings = {"column-major": by_column, "bottom-up": solutions[::-1], "column-major,bottom-up": by_column[::-1]}
    fitting = (words for words, boards in readings.items() if passes(boards))
    return next((f"if the solver writes its boards that way, pass --notation {words}" for words in fitting), None)
