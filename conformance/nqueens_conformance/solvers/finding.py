"""Find the solver in the outline of a source: by its shape alone, and never by whose answer is right."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.outline import Function, Outline, Program, Read, is_size_name
from nqueens_conformance.solvers.target import SolverOptions, Source

JUDGES_NAMES = ("solvenqueens", "totalnqueens")
"""What online judges call the solver, without case or underscores."""
FIXED_SIZES = range(2, 10_001)
"""A smaller number that is passed to a function is the row to start from."""


@dataclass(frozen=True)
class Plan:
    """How a solver is to be called."""

    entry: Function | Program
    reason: str
    keeps_process: bool = False
    takes_size: bool = True
    built_in_size: int | None = None
    guess: str | None = None
    """What had to be assumed. A failure may then be ours."""
    advice: str | None = None
    """How to test more."""


def find_solver(outline: Outline, source: Source, options: SolverOptions) -> Plan:
    """Apply the first rule that fits. Raises UsageError if none does, or if it fits several functions."""
    if source.name:
        return Plan(_named(outline, source), f"{source.name} was named.", keeps_process=True)
    plan = _program(outline, source, options) if outline.programs else _library(outline, source, options)
    return replace(plan, guess=plan.guess or outline.guess)


def named_functions(outline: Outline, name: str) -> list[Function]:
    """Those that answer to a name such as "solve", "Solution.solve" or "Solution::solve"."""
    ending = "." + name.replace("::", ".")
    return [each for each in outline.functions if f".{each}".endswith(ending)]


def _named(outline: Outline, source: Source) -> Function:
    found = named_functions(outline, source.name or "")
    usable = [each for each in found if each.takes_size or each.takes_board] or found
    if not usable:
        known = ", ".join(map(str, outline.functions)) or "none"
        raise UsageError(f"{source.path} has no function {source.name}. Candidates: {known}")
    return _only([each for each in usable if str(each) == source.name] or usable, source)


def _library(outline: Outline, source: Source, options: SolverOptions) -> Plan:
    fitting = [each for each in outline.functions if (each.takes_board if options.takes_board else _takes_n(each))]
    if not fitting:
        given = "a board" if options.takes_board else "n"
        raise UsageError(f"{source.path} has no main program, and no function that takes just {given}")
    if known := list(filter(_has_judges_name, fitting)):
        function = _only(_outermost(known, outline), source)
        return Plan(function, f"There is no main program, and {function} has an online judge's name.", True)
    function = _only(_outermost(_likeliest(fitting, outline), outline), source)
    reason = f"There is no main program, and {function} is the one outermost function that takes just the case."
    guess = f"{function} was taken for the solver; name the solver as {source.path}:NAME"
    return Plan(function, reason, True, guess=None if options.takes_board or _is_solver(function, outline) else guess)


def _likeliest(functions: Sequence[Function], outline: Outline) -> Sequence[Function]:
    return [each for each in functions if _is_solver(each, outline)] or functions


def _is_solver(function: Function, outline: Outline) -> bool:
    """Whether it is more than a helper: it takes a size, and leads to the search, or is named for the problem."""
    recursive = {each.name for each in outline.functions if each.name in each.calls}
    takes_size = all(is_size_name(each.name) or len(each.name) == 1 for each in function.parameters[:1])
    if recursive:
        return takes_size and not recursive.isdisjoint(_reached(function, outline))
    return takes_size and (not _does_more(outline, function) or bool(re.search("(?i)queen|solve", function.name)))


def _program(outline: Outline, source: Source, options: SolverOptions) -> Plan:
    is_one_file = len({each.file for each in outline.programs}) == 1
    eponymous = [each for each in outline.programs if is_one_file and each.owner == PurePath(each.file).stem]
    program, *others = eponymous or outline.programs
    if others:
        places = ", ".join(" ".join(filter(None, [each.file, each.owner])) for each in outline.programs)
        raise UsageError(f"there are several main programs ({places}): give one file, or name a function as PATH:NAME")
    if options.resize:
        return Plan(program, f"The constant {options.resize} was named as the size.", guess=_wiring_guess(program, 0))
    if options.takes_board:
        return Plan(program, "It is a program, so it gets the board on standard input.", guess=_board_guess(program))
    if program.arguments or _values(program):
        guess = _wiring_guess(program, 1) or _meaning_guess(outline, program)
        return Plan(program, "It is a program that reads an argument or its standard input.", guess=guess)
    return _function_behind(outline, program, source, options) or _at_built_in_size(outline, program, source)


def _wiring_guess(program: Program, given: int) -> str | None:
    """`given` is how many values it gets."""
    if len(_values(program)) > given or program.arguments > given:
        return "the program reads more than it was given; name its function as PATH:NAME, or give a command"
    if program.opens_files:
        return "the program opens a file, which may hold its input or its answer; give a command that sees to that"
    return None


def _board_guess(program: Program) -> str | None:
    if program.arguments or any(is_size_name(read.target or "") for read in program.reads):
        return "the program asks for a size, but gets only the rows of a board; give a command that passes {n} too"
    return None


def _meaning_guess(outline: Outline, program: Program) -> str | None:
    """A program that has a size of its own may read something else, such as the square of the first queen."""
    targets = [program.argument_target, *(read.target or "" for read in _values(program))]
    if _fixed_sizes(outline, program) and not any(map(is_size_name, targets)):
        return "what the program reads was taken for n; if it is not, name its function as PATH:NAME, or give a command"
    return None


def _function_behind(outline: Outline, program: Program, source: Source, options: SolverOptions) -> Plan | None:
    """The function to which a program only passes a fixed size, if that is what should be judged."""
    called, passed = _called_with_size(outline, program)
    is_enough = len(passed) == 1 and passed.issuperset(options.sizes or ())
    known = [each for each in outline.functions if _is_for_a_judge(each, called, outline)]
    if options.sizes and is_enough:  # What a procedure prints may be only a part of what the program promises.
        known = [each for each in known if not each.is_procedure]
    if not known and (is_enough or not called):
        return None
    function = _only(_outermost(known or called, outline), source)
    guess = f"{function} was called without the rest of the program, which it may need"
    reason = f"The main program takes no n, but {function} does."
    return Plan(function, reason, guess=guess if _needs_program(function, outline) else None)


def _is_for_a_judge(function: Function, called: Sequence[Function], outline: Outline) -> bool:
    stands_alone = _takes_n(function) and not _needs_program(function, outline)
    return _has_judges_name(function) and stands_alone and (function in called or not function.is_procedure)


def _needs_program(function: Function, outline: Outline) -> bool:
    """It relies on a fixed size or on what the program sets up, or leaves its answer for another function to show."""
    sizes = {each.name for each in outline.constants if each.is_global and is_size_name(each.name)}
    prepared = sizes.union(*(program.sets for program in outline.programs))
    return bool(prepared & _reached(function, outline)) or (function.is_procedure and _does_more(outline, function))


def _at_built_in_size(outline: Outline, program: Program, source: Source) -> Plan:
    sizes = _fixed_sizes(outline, program)
    size = sizes.pop() if len(sizes) == 1 else None
    ways = [f"{source.path}:{each}" for each in _called_with_size(outline, program)[0]]
    ways += {f"--resize {each.name}": 0 for each in outline.constants if is_size_name(each.name) and each.value == size}
    advice = f"To test other sizes, pass {' or '.join(ways)}." if ways else None
    reason, guess = "It is a program that takes no n.", _wiring_guess(program, 0)
    if program.reads_environment:
        guess = "the program may take n from its environment; if so, give a command such as: env N={n} ./program"
    return Plan(program, reason, takes_size=False, built_in_size=size, guess=guess, advice=advice)


def _called_with_size(outline: Outline, program: Program) -> tuple[list[Function], set[int]]:
    """The functions of n to which the program passes a fixed size, and those sizes."""
    calls = [call for call in program.calls if call.number in FIXED_SIZES]
    named = [each for each in outline.functions if any(call.name == each.name for call in calls)]
    called = [each for each in named if _takes_n(each) and _is_solver(each, outline)]
    return called, {call.number for call in calls if any(call.name == each.name for each in called)}


def _fixed_sizes(outline: Outline, program: Program) -> set[int]:
    constants = {each.value for each in outline.constants if is_size_name(each.name)}
    shown = (_called_with_size(outline, program)[1], constants, {call.number for call in program.calls})
    return next(filter(None, ({size for size in sizes if size in FIXED_SIZES} for sizes in shown)), set())


def _values(program: Program) -> list[Read]:
    return [read for read in program.reads if read.target is not None and not read.counts_cases]


def _takes_n(function: Function) -> bool:
    """A function of one number that calls itself takes a row."""
    takes_row = function.name in function.calls and len(function.parameters) == 1 and not function.sizes_instance
    return function.takes_size and not takes_row


def _has_judges_name(function: Function) -> bool:
    return function.name.replace("_", "").lower() in JUDGES_NAMES


def _does_more(outline: Outline, function: Function) -> bool:
    """Whether the source has functions that this one does not lead to."""
    used = {*_reached(function, outline), function.name, *(function.owner or "").split(".")}
    return any(each.name not in used for each in outline.functions)


def _reached(function: Function, outline: Outline) -> set[str]:
    """The names of all that a function or its overloads call, directly or not."""
    reached: set[str] = set()
    new = {function.name}
    while new:
        new = {name for each in outline.functions if each.name in new for name in each.calls} - reached
        reached |= new
    return reached


def _outermost(functions: Sequence[Function], outline: Outline) -> Sequence[Function]:
    inner = {name for each in functions for name in _reached(each, outline) - {each.name}}
    return [each for each in functions if each.name not in inner] or functions


def _only(functions: Iterable[Function], source: Source) -> Function:
    """A function that is defined again replaces the earlier one."""
    first, *others = {(each.file, str(each)): each for each in functions}.values()
    if others:
        names = ", ".join(map(str, [first, *others]))
        raise UsageError(f"several functions could be the solver: {names}. Name one, as {source.path}:{first}")
    return first
