"""What the text reader is given."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from nqueens_conformance.problem.answer import Listing


@dataclass(frozen=True, eq=False)
class Output:
    """What a solver said at one size."""

    n: int
    blocks: Callable[[], Iterator[bytes]] = lambda: iter(())
    """Gives the text afresh, as `blocks_of` does."""
    numbers: tuple[tuple[str, Decimal], ...] = ()
    """Numbers that were returned and not printed, each after its name. A number with no name has ""."""
    listing: Listing | None = None
    """Boards that were returned. The numbers are then judged beside these, and the text is not read."""
    log_lines: int = 0
    """How many lines of a search's log were taken out of the text."""
    returned_none: bool = False
    """The function returned None, which with no text is a way to say that there is no solution."""
