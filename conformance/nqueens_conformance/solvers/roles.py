"""Tell from an outline what part each function plays: solver or helper, and whether it can run alone."""

import re
from collections.abc import Iterable, Sequence

from nqueens_conformance.solvers.outline import Function, Outline, Program, is_size_name, may_name_size, plain_name

JUDGES_COUNTER = "totalnqueens"
JUDGES_NAMES = ("solvenqueens", JUDGES_COUNTER)
"""What online judges call the solver, as `plain_name` gives it."""
_PIECES = re.compile("queen|rook|bishop|knight")
_CLOCK = re.compile(r"(?i)time|timeit|clock|now|perf_counter|process_time|nanoTime|currentTimeMillis")


def has_judges_name(function: Function) -> bool:
    """One judge has a name, `nQueen`, that is too common to tell anything outside its class."""
    return plain_name(function.name) in JUDGES_NAMES or str(function) == "Solution.nQueen"


def takes_n(function: Function) -> bool:
    """A function of one number that calls itself takes a row. One that is named for another piece is not ours."""
    takes_row = function.name in function.calls and len(function.parameters) == 1 and not function.sizes_instance
    pieces = set(_PIECES.findall(function.name.lower()))
    return function.takes_size and not takes_row and ("queen" in pieces or not pieces)


def is_solver(function: Function, outline: Outline) -> bool:
    """Whether it is more than a helper: it takes a size, and leads to the search, or is named for the problem."""
    if not all(may_name_size(each.name) for each in function.parameters[:1]):
        return False
    if first_search(outline):
        return _leads_to_recursion(function, outline)
    return not _others(function, outline) or bool(re.search("(?i)queen|solve", function.name))


def is_rival(function: Function, outline: Outline) -> bool:
    """Whether nothing uses it, and it works something out from a size alone, as a search with no recursion does."""
    takes_only_size = [is_size_name(each.name) for each in function.parameters] == [True]
    may_answer = has_judges_name(function) or not function.is_procedure
    return takes_only_size and may_answer and _stands_alone(function, outline)


def is_unused_search(function: Function, outline: Outline) -> bool:
    """Whether nothing uses it, and it searches from a size and more, such as a callback or an array to fill."""
    takes_size_first = len(function.parameters) > 1 and is_size_name(function.parameters[0].name)
    return takes_size_first and _leads_to_recursion(function, outline) and _stands_alone(function, outline)


def _stands_alone(function: Function, outline: Outline) -> bool:
    is_used = any(function.name in each.calls for each in outline.functions if each.name != function.name)
    return not (is_used or function.name in (*function.owners, "new"))


def other_solvers(program: Program, judged: Sequence[Function], outline: Outline) -> list[Function]:
    """Those that the program uses, and that work out an answer from n apart from the `judged` ones."""
    names = {each.name for each in judged}
    used = {*program.mentions, *_reached(program.mentions - names, outline)} - names - _reached(names, outline)
    return [
        each
        for each in outline.functions
        if each.name in used and takes_n(each) and not (each.is_procedure or needs_program(each, outline))
        if (is_solver(each, outline) or is_rival(each, outline)) and names.isdisjoint(_reached([each.name], outline))
    ]


def other_search(function: Function, outline: Outline) -> Function | None:
    """The source's recursive search, if this function has none: it may be only a table or a slow reference."""
    return None if _leads_to_recursion(function, outline) else first_search(outline)


def first_search(outline: Outline) -> Function | None:
    return next((each for each in outline.functions if each.holds_recursion or each.name in each.calls), None)


def may_be_asked(function: Function, outline: Outline) -> bool:
    """Whether it is a solver that can be given n."""
    return takes_n(function) and (has_judges_name(function) or is_solver(function, outline))


def starts_search(function: Function, outline: Outline) -> bool:
    """Whether it takes nothing and leads to the search, and is no constructor.

    Where nothing recurses, as in a local search, any that uses another function may be the search.
    """
    if function.parameters or function.name in function.owners:
        return False
    uses_another = any(each.name in function.calls for each in outline.functions)
    return _leads_to_recursion(function, outline) if first_search(outline) else uses_another


def runs_a_search(program: Program, outline: Outline) -> bool:
    return any(_leads_to_recursion(each, outline) for each in outline.functions if each.name in program.mentions)


def may_return_time(function: Function) -> bool:
    """Whether it reads a clock and returns something, as one does that only measures the solver."""
    return not (function.is_procedure or has_judges_name(function)) and any(map(_CLOCK.fullmatch, function.calls))


def outermost(functions: Sequence[Function], outline: Outline) -> Sequence[Function]:
    """Those that none of the others leads to."""
    inner = {name for each in functions for name in _reached([each.name], outline) - {each.name}}
    return [each for each in functions if each.name not in inner] or functions


def wrapper(function: Function, outline: Outline) -> str | None:
    """Other code that builds on this function, and so may be the solver, though we cannot call it."""
    if function.needs_instance and not outline.bases.isdisjoint(function.owners[-1:]):
        return "a subclass"
    if function.name in outline.handed_over:
        return "a wrapper"
    if has_judges_name(function):
        return None
    if function.name in outline.called_elsewhere:
        return "other code"
    users = (each for each in _others(function, outline) if function.name in _reached([each.name], outline))
    return next((str(each) for each in users if each.parameters or has_judges_name(each)), None)


def is_idle(program: Program, outline: Outline) -> bool:
    """Whether it has no input, no loop and no use for the functions, like the "Hello, world" of a new project."""
    has_solver = any(takes_n(each) and is_solver(each, outline) for each in outline.functions)
    names = {name for each in outline.functions for name in (each.name, *each.owners)}
    does_work = program.reads or program.mentions_input or program.arguments or program.has_loop
    return has_solver and not does_work and names.isdisjoint(program.mentions)


def needs_program(function: Function, outline: Outline) -> bool:
    """It relies on a fixed size or on what the program sets up, or leaves its answer for another function to show."""
    sizes = {each.name for each in outline.constants if each.is_global and is_size_name(each.name)}
    prepared = sizes.union(*(program.sets for program in outline.programs))
    leaves_answer = function.is_procedure and bool(_others(function, outline))
    return leaves_answer or not prepared.isdisjoint(_reached([function.name], outline))


def shares_state(program: Program, function: Function, outline: Outline) -> bool:
    """Whether the rest of the program may set up or reset a variable of the function's.

    A constructor that takes n is no such rest, since we call it too.
    """
    rest = program.mentions - {function.name, *function.owners[-1:] * function.sizes_instance}
    return not variables_of(function, outline).isdisjoint(rest - program.shows | _reached(rest, outline))


def variables_of(function: Function, outline: Outline) -> frozenset[str]:
    """Those outside all functions that a call of this one uses."""
    return outline.variables - {each.name for each in outline.constants} & _reached([function.name], outline)


def preparer(function: Function, outline: Outline) -> Function | None:
    """A function such as `setup`, which gives a value to a variable that this one uses and does not set itself."""
    used = _reached([function.name], outline)
    own = [each for each in outline.functions if each.name == function.name or each.name in used]
    unset = used.difference(*(each.sets for each in own))
    helpers = (each for each in _others(function, outline) if function.name not in _reached([each.name], outline))
    return next((each for each in helpers if each.sets & unset), None)


def reporter(function: Function, outline: Outline) -> Function | None:
    """A function such as `get_count`, which uses a variable to which this one gives a value."""
    used = {function.name, *_reached([function.name], outline)}
    results = outline.variables & {name for each in outline.functions if each.name in used for name in each.sets}
    return next((each for each in _others(function, outline) if each.calls & results), None)


def _leads_to_recursion(function: Function, outline: Outline) -> bool:
    reached = _reached([function.name], outline)
    used = [function, *(each for each in outline.functions if each.name in reached)]
    return any(each.holds_recursion or each.name in each.calls for each in used)


def _others(function: Function, outline: Outline) -> list[Function]:
    """The functions that a call of this one does not lead to."""
    used = {function.name, *function.owners, *_reached([function.name], outline)}
    return [each for each in outline.functions if each.name not in used]


def _reached(names: Iterable[str], outline: Outline) -> set[str]:
    """All that the functions of these names call or mention, directly or not."""
    reached: set[str] = set()
    new = set(names)
    while new:
        new = {name for each in outline.functions if each.name in new for name in each.calls} - reached
        reached |= new
    return reached
