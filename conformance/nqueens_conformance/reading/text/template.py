"""How one solver writes a board, whatever its size."""

from dataclasses import dataclass
from enum import StrEnum

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_text, excerpt
from nqueens_conformance.reading.text.tokens import Alphabet


class Form(StrEnum):
    VECTOR = "vector"
    DIGITS = "digits"
    PAIRS = "pairs"
    SQUARES = "squares"
    GRID = "grid"
    TOTAL = "total"


@dataclass(frozen=True)
class Orientation:
    column_major: bool = False
    bottom_up: bool = False


@dataclass(frozen=True)
class Pin:
    """What `--notation` has settled."""

    form: Form | None = None
    base: int | None = None
    orientation: Orientation = Orientation()


Context = tuple[str, str]
"""What stands to one side of a record: the nearest delimiter, and the mask of the text up to it."""

RowGap = tuple[tuple[str, ...], int]
"""What stands between two rows of a grid: the masks of its lines, and how many brackets close."""


@dataclass(frozen=True)
class Coordinate:
    """Which slot of an item gives a queen's row or column, and the value that stands for the first."""

    slot: int
    base: int


@dataclass(frozen=True)
class Items:
    """A record with one item per queen. With no row slot, an item's place is its row."""

    column: Coordinate
    row: Coordinate | None = None
    constants: tuple[tuple[int, int], ...] = ()
    """Slots that always hold one value, such as the 64 of `int64(3)`."""


@dataclass(frozen=True)
class Grid:
    """A record per row, with one item per square."""

    empties: tuple[int, ...]
    queen: tuple[int, int, int]
    """A queen's value is a + b * row + c * column, since some solvers draw her as a number."""
    row_gap: RowGap = ((), 0)
    blank_lines_above: int | None = None
    """Set if only empty lines part the boards: more line ends than this then mark a board's end."""


@dataclass(frozen=True)
class Template:
    """A record is a run of items of one shape."""

    form: Form
    alphabet: Alphabet
    joints: tuple[bytes, ...]
    """The shape that follows each slot of an item. The last one separates the items."""
    layout: Items | Grid = Items(Coordinate(0, 0))
    wraps: bool = False
    """The record is in brackets, so line ends inside it mean nothing."""
    margins: tuple[int, int] = (0, 0)
    """Items at each end of a run that are labels or timings."""
    leads: frozenset[Context] = frozenset()
    trails: frozenset[Context] = frozenset()
    prompt: Context | None = None
    """The lead of the first record, where a prompt with no line end runs into it."""
    orientation: Orientation = Orientation()


def parse_pin(text: str | None) -> Pin:
    words = set((text or "").lower().replace(",", " ").split())
    forms = [form for form in Form if form in words]
    bases = [base for base in (0, 1) if f"{base}-based" in words]
    known = [*Form, "0-based", "1-based", "row-major", "column-major", "bottom-up"]
    if words - set(known) or len(forms) > 1 or len(bases) > 1:
        raise UsageError(f"--notation takes a form, a base and an orientation, from: {', '.join(known)}")
    orientation = Orientation("column-major" in words, "bottom-up" in words)
    return Pin(forms[0] if forms else None, bases[0] if bases else None, orientation)


def orientation_words(orientation: Orientation) -> list[str]:
    return ["column-major"] * orientation.column_major + ["bottom-up"] * orientation.bottom_up


def describe(template: Template) -> str:
    """The words that `--notation` would take, and a grid's glyphs."""
    words = [str(template.form)]
    if isinstance(template.layout, Items) and not template.alphabet.letters:
        words.append(f"{template.layout.column.base}-based")
    described = ",".join(words + orientation_words(template.orientation))
    if template.form is not Form.GRID:
        return described
    queen = as_text(template.alphabet.queen).strip() or "a number"
    empties = " and ".join(as_text(empty).strip() or "blanks" for empty in template.alphabet.empties)
    return excerpt([f"{described} ({queen} on {empties})"])[0]
