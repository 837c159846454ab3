"""Find the sizes that are written into a source."""

from collections.abc import Iterable

from nqueens_conformance.solvers import roles
from nqueens_conformance.solvers.outline import Call, Function, Outline, Program, is_size_name

FIXED_SIZES = range(2, 10_001)
"""A smaller number that is passed to a function is the row to start from."""


def called_with_size(outline: Outline, program: Program) -> tuple[list[Function], list[Call]]:
    """The solvers to which the program passes a fixed size, and those calls."""
    # With no other size in the source, a 1 is not the row to start from.
    sizes = sizes_in(program.calls) or (set() if named_sizes(outline) or outline.commonest_numbers else {1})
    names = {call.name for call in program.calls if call.number in sizes}
    named = [each for each in outline.functions if each.name in names]
    called = [each for each in named if roles.takes_n(each) and roles.is_solver(each, outline)]
    return called, [call for call in program.calls if any(call.name == each.name for each in called)]


def stated_sizes(outline: Outline, program: Program) -> set[int]:
    """Those that are passed to a solver, or else those that are named."""
    return sizes_in(called_with_size(outline, program)[1]) or named_sizes(outline)


def named_sizes(outline: Outline) -> set[int]:
    """Those of the constants that are named for a size, and not for a limit."""
    named = [each for each in outline.constants if is_size_name(each.name) and "max" not in each.name.lower()]
    return {each.value for each in named if each.value in FIXED_SIZES}


def sizes_in(calls: Iterable[Call]) -> set[int]:
    return {call.number for call in calls if call.number in FIXED_SIZES}


def sole(sizes: set[int]) -> int | None:
    return min(sizes) if len(sizes) == 1 else None
