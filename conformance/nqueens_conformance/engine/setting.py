"""What a front end asks of the engine."""

from collections.abc import Callable
from dataclasses import dataclass, field

from nqueens_conformance.engine.options import Options
from nqueens_conformance.solvers.target import Target
from nqueens_conformance.solvers.workspace import Isolation


@dataclass(frozen=True)
class Setting:
    """How a front end wants a certification run."""

    may_climb: bool = True
    """With no sizes named, go on beyond the required ones. How far depends on the machine's speed."""
    isolation: Isolation = field(default_factory=Isolation)
    excused: frozenset[str] = frozenset()
    """Clauses whose findings are reported, but stop no later stage."""
    progress: Callable[[str], None] = lambda _message: None


@dataclass(frozen=True)
class Part:
    """One thing to certify. The parts of an assignment differ in their options, or in the function that they name."""

    target: Target
    options: Options
