"""What the reader is told beforehand."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class ReadingOptions:
    one_board: bool = False
    """One board is all that is due, so a solver may log its search before it."""
    only_total: bool = False
    """A total is all that is due, so output with no boards hides none that matter."""
    lists_all: bool = True
    """The boards that are listed should be as many as the total."""
    states_calls: bool = False
    """The answer should state its number of validation calls."""
    notation: str | None = None
    """The words of `--notation`."""
    pattern: re.Pattern[str] | None = None
    none: str | None = None
    """The text of `--none`: how this solver says that there is no solution."""
