"""Find the solver in the outline of a source: by its shape alone, and never by whose answer is right."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.outline import Function, Outline, Program, Read
from nqueens_conformance.solvers.target import SolverOptions, Source

JUDGES_NAMES = ("solvenqueens", "totalnqueens")
"""What online judges call the solver, without case or underscores."""
FIXED_SIZES = range(2, 10_001)
"""A smaller number that is passed to a function is the row to start from."""

_SIZE_NAME = re.compile(r"(?i)_*(n+|(?!.*(pop|gen|cell|font|tile|square|buf|window)).*(size|queen|dim|board).*|num(ber)?)")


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
    if not outline.programs:
        return _library(outline, source, options)
    if len(outline.programs) > 1:
        files = ", ".join(dict.fromkeys(program.file for program in outline.programs))
        raise UsageError(f"there are several main programs, in {files}: give one file, or name a function as PATH:NAME")
    program = outline.programs[0]
    if options.resize:
        return Plan(program, f"The constant {options.resize} was named as the size.")
    if program.arguments or _values(program):
        return Plan(program, "It is a program that reads its input.", guess=_input_guess(outline, program, options))
    return _fixed_program(outline, program, source, options)


def is_size_name(name: str) -> bool:
    return bool(_SIZE_NAME.fullmatch(name))


def named_functions(outline: Outline, name: str) -> list[Function]:
    """Those that answer to a name such as "solve", "Solution.solve" or "Solution::solve"."""
    ending = "." + name.replace("::", ".")
    return [each for each in outline.functions if f".{each}".replace("::", ".").endswith(ending)]


def _named(outline: Outline, source: Source) -> Function:
    found = named_functions(outline, source.name or "")
    usable = [each for each in found if each.takes_size or each.takes_board] or found
    if not usable:
        known = ", ".join(map(str, outline.functions)) or "none"
        raise UsageError(f"{source.path} has no function {source.name}; it has {known}")
    return _only([each for each in usable if str(each) == source.name] or usable, source)


def _library(outline: Outline, source: Source, options: SolverOptions) -> Plan:
    fitting = [each for each in outline.functions if (each.takes_board if options.takes_board else each.takes_size)]
    if known := list(filter(_has_judges_name, fitting)):
        function = _only(_outermost(known, outline), source)
        return Plan(function, f"There is no main program, and {function} has an online judge's name.", True)
    # A function of one number that calls itself takes a row. Where something recurses, the solver leads to it.
    recursive = {each.name for each in outline.functions if each.name in _reached(each, outline)}
    fitting = [each for each in fitting if each.name not in each.calls]
    searching = [each for each in fitting if recursive & _reached(each, outline)]
    if not fitting:
        given = "a board" if options.takes_board else "n"
        raise UsageError(f"{source.path} has no main program, and no function that takes just {given}")
    function = _only(_outermost(searching or fitting, outline), source)
    others = {each.name for each in outline.functions} - _reached(function, outline) - {function.name}
    is_sure = not others or bool(searching) or (not recursive and re.search("(?i)queen|solve", function.name))
    reason = f"There is no main program, and {function} is the one outermost function that takes just the case."
    guess = None if is_sure else f"{function} was taken for the solver; name the solver as {source.path}:NAME"
    return Plan(function, reason, keeps_process=True, guess=guess)


def _fixed_program(outline: Outline, program: Program, source: Source, options: SolverOptions) -> Plan:
    calls = [call for call in program.calls if call.number in FIXED_SIZES]
    called = [each for each in outline.functions if each.takes_size and each.name in {call.name for call in calls}]
    passed = {call.number for call in calls if call.name in {each.name for each in called}}
    constants = [each for each in outline.constants if is_size_name(each.name) and each.value in FIXED_SIZES]
    sizes = passed or {each.value for each in constants} or {call.number for call in calls}
    known = list(filter(_has_judges_name, called))
    wants_others = len(passed) > 1 or not passed.issuperset(options.sizes or ())
    if known or (called and wants_others):
        function = _only(_outermost(known or called, outline), source)
        is_sure = bool(known) or not (constants or program_does_more(outline, function))
        guess = None if is_sure else f"{function} was called without the rest of the program, which it may need"
        return Plan(function, f"The main program only passes a fixed size to {function}.", guess=guess)
    size = next(iter(sizes)) if len(sizes) == 1 else None
    ways = [f"{source.path}:{each}" for each in called]
    ways += dict.fromkeys(f"--resize {each.name}" for each in constants if each.value == size)
    advice = f"To test other sizes, pass {' or '.join(ways)}." if ways else None
    return Plan(program, "It is a program that takes no n.", takes_size=False, built_in_size=size, advice=advice)


def program_does_more(outline: Outline, function: Function) -> bool:
    return bool({each.name for each in outline.functions} - _reached(function, outline) - {function.name})


def _values(program: Program) -> list[Read]:
    return [read for read in program.reads if read.target is not None]


def _input_guess(outline: Outline, program: Program, options: SolverOptions) -> str | None:
    """Only a program that reads one thing, once, is sure to have been given what it asks for."""
    values = _values(program)
    if options.takes_board:
        return None
    if len(values) > 1 or program.arguments > 1 or any(read.is_repeated for read in values):
        return "the program reads more than n, and was given only n; give a command that feeds it the rest"
    has_own_size = any(is_size_name(each.name) for each in outline.constants)
    if has_own_size and values and not is_size_name(values[0].target or ""):
        return "what the program reads was taken for n; if it is not, give a command that feeds it"
    return None


def _has_judges_name(function: Function) -> bool:
    return function.name.replace("_", "").lower() in JUDGES_NAMES


def _reached(function: Function, outline: Outline) -> set[str]:
    """The names of all that a function calls, directly or not."""
    reached: set[str] = set()
    new = set(function.calls)
    while new:
        reached |= new
        new = {name for each in outline.functions if each.name in new for name in each.calls} - reached
    return reached


def _outermost(functions: Sequence[Function], outline: Outline) -> Sequence[Function]:
    inner = {name for each in functions for name in _reached(each, outline) - {each.name}}
    return [each for each in functions if each.name not in inner] or functions


def _only(functions: Iterable[Function], source: Source) -> Function:
    first, *others = functions
    if others:
        names = ", ".join(map(str, [first, *others]))
        raise UsageError(f"several functions could be the solver: {names}. Name one, as {source.path}:{first}")
    return first
