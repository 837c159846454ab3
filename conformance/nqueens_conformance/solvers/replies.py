"""What may be asked of any solver, and what comes back."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from io import SEEK_END
from typing import IO, Protocol

from nqueens_conformance.problem import Case
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.target import Source


@dataclass(frozen=True)
class Limits:
    seconds: float
    """Time spent waiting for a processor is not counted."""
    memory_bytes: int
    output_bytes: int


@dataclass(frozen=True)
class Cost:
    seconds: float = 0.0
    """Time spent waiting for a processor is not counted."""
    memory_bytes: int = 0
    """The most that was seen. It is 0 for a call too short to measure."""
    output_bytes: int = 0


class Ending(Enum):
    """How a call ended without an answer."""

    CRASHED = auto()
    EXITED = auto()
    """A function ended its process instead of returning."""
    WANTS_INPUT = auto()
    OUT_OF_BOUNDS = auto()
    TIMEOUT = auto()
    MEMORY = auto()
    FLOOD = auto()


COSTS = (Ending.TIMEOUT, Ending.MEMORY, Ending.FLOOD)


@dataclass(frozen=True)
class Fault:
    ending: Ending
    message: str
    lines: tuple[str, ...] = ()
    """The telling part of standard error."""
    status: int | None = None
    """A command's exit status."""
    is_deliberate: bool = False
    """The solver chose to stop, so what it said may be a refusal of the size or a way to say "no solution"."""
    is_bare_exit: bool = False
    """It ended with a status other than 0, and with no signal and no report of an error."""
    is_out_of_stack: bool = False
    is_paced: bool = False
    """Its time ran out while it was sleeping between one output and the next, as an animation does."""
    is_optional: bool = False
    """It comes from a check that other usual builds lack."""
    hint: str | None = None


@dataclass(frozen=True)
class Returned:
    """What a function gave back, in the JSON form that `protocol.py` describes."""

    value: object
    attributes: dict[str, object] | None = None
    """For a method that returned no answer, or a class: what its instance holds afterwards."""
    is_computed: bool = False
    """The source shows that the value is worked out, so a 0 or a 1 need not be a status."""
    names: tuple[str, ...] = ()
    """What the source calls each item of a tuple."""


@dataclass(frozen=True)
class Applied:
    """What a predicate gave for each of a case's `arguments`, and what its code shows of how to call it."""

    results: list[bool | str]
    """The truth of each result, or the error that the call raised."""
    parameters: int
    letters: list[str]
    """The first few single characters among its constants."""
    resized: list[str]
    """The globals that were set to n, because it reads the size from them."""


@dataclass(frozen=True)
class Reply:
    case: Case
    printed: IO[bytes]
    returned: Returned | None = None
    """None for a command."""
    cost: Cost = Cost()
    fault: Fault | None = None
    fault_elsewhere: Fault | None = None
    """How another usual build of the same code ends. The author may not mean that one."""
    calls: int | None = None
    """How often it called the function that `--count-calls` names."""
    applied: Applied | None = None
    changed: int | None = None
    """The size of an earlier call whose returned value this call has changed."""
    stderr: str = ""
    """What a command wrote there."""
    is_last_word: bool = False
    """The source shows that it has given no answer if `printed` holds none."""
    resume: "Callable[[], Reply] | None" = None
    """Set if a generator was left half-read. It reads the rest, and gives the whole reply."""

    def all_printed(self) -> bytes:
        self.printed.seek(0)
        return self.printed.read()

    def printed_size(self) -> int:
        """How many bytes were printed. This moves `printed` to its end."""
        return self.printed.seek(0, SEEK_END)


@dataclass(frozen=True)
class BuiltIn:
    """What the source shows of a program that takes no n."""

    size: int | None = None
    is_stated: bool = False
    """The size is passed to the solver, or is named as one. Any other is only the likeliest number."""
    functions: tuple[Source, ...] = ()
    """The solvers whose values it asks for."""
    numbers: frozenset[int] = frozenset()
    """All that its source spells out. Any may override the size."""
    largest_swept: int = 0
    """The greatest size, if a loop takes it through several in one run."""


@dataclass(frozen=True)
class SkippedMain:
    """A main program whose function is judged in its place."""

    function: Source
    size: int | None
    """The size that it passes, if it passes just one."""
    sizes: frozenset[int] = frozenset()
    """Every number that it is seen to pass, however small."""
    other_solvers: tuple[Source, ...] = ()
    """Those that it uses beside this one."""


SECOND_CALL = "a second call on the same instance"
"""What is not tested of a method, unless `--same-instance` is given."""
SECOND_SIZE = "a second size in the same run"


@dataclass(frozen=True)
class Setup:
    """How a solver was built and is called."""

    summary: str | None = None
    """One line for the report, such as "built with cc; called with n on standard input"."""
    reasons: tuple[str, ...] = ()
    """Why it is called so, for `--explain`."""
    is_built: bool = False
    """We compiled it, or checked its syntax."""
    keeps_process: bool = False
    """Several calls can be made in one process."""
    calls_in_pairs: bool = False
    """Only two can, and each pair costs a run of the whole program."""
    checks_bounds: bool = False
    """An access out of bounds would be seen."""
    built_in: BuiltIn | None = None
    meant_sizes: range | None = None
    """Those that the author's own loop runs through. No others are asked unless the user names them."""
    skipped_main: SkippedMain | None = None
    takes_arguments: bool = False
    """n is its first, so it may want more."""
    has_choices: bool = False
    """It is seen to want more than n, for which a small number may do."""
    guess: str | None = None
    """What we had to assume in order to call it, and what to do instead. No failure can rest on that."""
    doubts_n: bool = False
    """The guess is only that what it reads is n, which right answers at two sizes prove."""
    guess_if_alike: str | None = None
    """A guess that is open only if its answers never change, as when it may want n in another place."""
    accepts: Callable[[Case], bool] = lambda _case: True
    """Whether a case can be handed to it."""
    notes: tuple[str, ...] = ()
    not_tested: tuple[str, ...] = ()

    @property
    def takes_size(self) -> bool:
        return self.built_in is None


class Solver(Protocol):
    @property
    def setup(self) -> Setup: ...

    def call(self, case: Case, limits: Limits, *, is_fresh: bool = True, pause_after: int | None = None) -> Reply:
        """Ask one case.

        Unless `is_fresh`, a solver that keeps its process is called in the process of the previous call.
        With `pause_after`, a generator is left half-read after so many items.
        """


class HasCandidates(UsageError):
    """A source cannot be judged as it is given, but each of these functions or programs in it can."""

    def __init__(
        self, message: str, targets: tuple[Source, ...], skipped_main: SkippedMain | None, may_be_helpers: bool = False
    ) -> None:
        super().__init__(message)
        self.targets, self.skipped_main, self.may_be_helpers = targets, skipped_main, may_be_helpers


class FollowsInput(UsageError):
    """A program that seemed to take no n answers for the size that it finds on standard input."""


class DoesNotBuild(Exception):
    """The compiler rejects the user's own code."""

    def __init__(self, message: str, lines: tuple[str, ...]) -> None:
        super().__init__(message)
        self.lines = lines
