"""What a solver claimed for one case, in any notation."""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto

from nqueens_conformance.problem.boards import Board, Keys


@dataclass(frozen=True)
class BadBoard:
    number: int
    """Its place in the output, from 1."""
    lines: tuple[str, ...]
    flaw: str | None = None
    """Why it is no board at all. With no flaw, it has `columns` and two queens that attack."""
    columns: Board = ()
    is_blank: bool = False
    """It has all its rows, and no queen in any."""
    is_unfinished: bool = False
    """It has all its rows, and all that is wrong is that some have no queen."""
    has_empty_top: bool = False
    """Its first row has no queen, though a later one has."""


@dataclass(frozen=True, eq=False)
class Listing:
    """The boards of an answer. Memory is eight bytes a board, and a few examples."""

    count: int
    keys: Keys
    """The well-formed boards, sorted."""
    printed: Keys | None
    """The same as they came, unless there are millions."""
    descent: tuple[int, Board, Board] | None
    """The first board to come after a greater one: its number, that greater one, and itself."""
    malformed: int
    attacked: int
    examples: tuple[BadBoard, ...]
    """The first few of each of those two kinds."""
    last_bad: BadBoard | None
    """The last board, unless it is a solution."""

    @property
    def bad(self) -> int:
        """How many of the boards are no solutions."""
        return self.malformed + self.attacked


class Unsure(Enum):
    """How much of the answer a doubt leaves unsure."""

    NOTHING = auto()
    """Something beside the answer, which cannot have hidden any of it."""
    TOTAL = auto()
    """A number that may be the total."""
    COMPLETENESS = auto()
    """A line that may be, or may have broken up, a board."""
    BOARDS = auto()
    """What was read as boards may not be the answer."""
    NOTATION = auto()
    """The output is not in the notation of the smaller sizes."""


@dataclass(frozen=True)
class Doubt:
    unsure: Unsure
    message: str
    lines: tuple[str, ...]
    hint: str = "say where the answer stands with --pattern REGEX"
    is_long_log: bool = False
    """The log of a search has grown to more text than the reader takes."""
    is_rival_total: bool = False
    """A number behaves as a total does, and differs from the total."""


@dataclass(frozen=True)
class Answer:
    listing: Listing | None = None
    """None if the solver only counts."""
    total: Decimal | None = None
    classes: Decimal | None = None
    """A number labelled as unique or fundamental solutions."""
    calls: Decimal | None = None
    sentence: str | None = None
    """Words that were read as "there is no solution"."""
    refusal: str | None = None
    doubts: tuple[Doubt, ...] = ()
    is_unsure: bool = False
    """The doubt is reported at another size, and leaves this whole answer unsure too."""
    alternative: "Answer | None" = None
    """The other reading, where a doubt leaves just two. It and this answer are then each whole, but for that doubt."""
    other_sizes: tuple[tuple[int, "Answer"], ...] = ()
    """The other answers, each after its size, where the output is a table or has a section for each size."""

    @property
    def has_boards(self) -> bool:
        return bool(self.listing and self.listing.count)
