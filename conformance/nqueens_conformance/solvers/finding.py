"""Find the solver in the outline of a source: by its shape alone, and never by whose answer is right."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers import dialogue, roles
from nqueens_conformance.solvers.outline import Call, Function, Outline, Program, is_size_name
from nqueens_conformance.solvers.replies import BuiltIn, HasCandidates, SkippedMain
from nqueens_conformance.solvers.target import SolverOptions, Source

FIXED_SIZES = range(2, 10_001)
"""A smaller number that is passed to a function is the row to start from."""
MOST_CANDIDATES = 8
"""So many solvers in one source are each judged. A source with more is a collection."""


@dataclass(frozen=True)
class Plan:
    """How a solver is to be called. The fields that `Setup` has too mean what they do there."""

    entry: Function | Program
    reason: str
    keeps_process: bool = False
    built_in: BuiltIn | None = None
    meant_sizes: range | None = None
    skipped_main: SkippedMain | None = None
    guess: str | None = None
    doubts_n: bool = False
    advice: str | None = None
    """How to test more."""


def find_solver(outline: Outline, source: Source, options: SolverOptions) -> Plan:
    """Apply the first rule that fits. Raises UsageError if none does, or if it fits several functions."""
    if source.name:
        function = _named(outline, source)
        return Plan(function, f"{source.name} was named.", True, guess=_guess_about_preparer(function, outline))
    programs = [each for each in outline.programs if options.resize or not roles.is_idle(each, outline)]
    if programs:
        plan = _program(outline, _main(programs), source, options)
    else:
        plan = _with_no_n(outline, source, options) or _library(outline, source, options)
    guess = plan.guess or outline.guess
    if not guess and isinstance(plan.entry, Function) and roles.may_return_time(plan.entry):
        guess = f"{plan.entry} reads a clock, so what it returns may be a time; name the solver as {source.path}:NAME"
    return replace(plan, guess=guess)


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
    return _only([each for each in usable if str(each) == source.name] or usable, outline, source)


def _with_no_n(outline: Outline, source: Source, options: SolverOptions) -> Plan | None:
    """Where no solver takes n, the one function that takes nothing and starts the search stands for a program."""
    starters = roles.outermost([each for each in outline.functions if roles.starts_search(each, outline)], outline)
    if (
        len(starters) != 1
        or options.takes_board
        or any(roles.may_be_asked(each, outline) for each in outline.functions)
    ):
        return None
    stated = _named_sizes(outline)
    return Plan(
        starters[0],
        f"There is no main program and no solver that takes n, and {starters[0]} starts the search.",
        built_in=BuiltIn(_sole(stated or set(outline.commonest_numbers)), is_stated=len(stated) == 1),
        guess=f"{starters[0]} was taken for the solver; add a main program, or a function that takes n",
    )


def _library(outline: Outline, source: Source, options: SolverOptions) -> Plan:
    fitting = [each for each in outline.functions if (each.takes_board if options.takes_board else roles.takes_n(each))]
    if not fitting:
        given = "a board" if options.takes_board else "n"
        raise UsageError(f"{source.path} has no main program, and no function that takes just {given}")
    known = list(filter(roles.has_judges_name, fitting))
    solvers = [each for each in fitting if roles.is_solver(each, outline)]
    function = _only(roles.outermost(known or solvers or fitting, outline), outline, source)
    _refuse_if_wrapped(function, outline, source)
    lacking = "The main program uses none of the functions" if outline.programs else "There is no main program"
    why = "has an online judge's name" if known else "is the one outermost function that takes just the case"
    guess = _guess_about_preparer(function, outline)
    if not (known or solvers or options.takes_board):
        guess = f"{function} was taken for the solver; name the solver as {source.path}:NAME"
    return Plan(function, f"{lacking}, and {function} {why}.", True, guess=guess)


def _refuse_if_wrapped(function: Function, outline: Outline, source: Source) -> None:
    """A right helper must not pass for a solver that we cannot call."""
    if not roles.has_judges_name(function) and (wrapper := roles.wrapper(function, outline)):
        advice = f"Name one, as {source.path}:{function}"
        raise UsageError(f"{function} is used by {wrapper}, which may be the solver. {advice}")


def _guess_about_preparer(function: Function, outline: Outline) -> str | None:
    """An online judge calls its function and no other."""
    if roles.has_judges_name(function) or not (preparer := roles.preparer(function, outline)):
        return None
    return f"{function} may need a call of {preparer} first; if so, add a function of n that calls both"


def _main(programs: Sequence[Program]) -> Program:
    """Of several in one file, it is the one whose class has the file's name."""
    is_one_file = len({each.file for each in programs}) == 1
    program, *others = [each for each in programs if is_one_file and each.owner == PurePath(each.file).stem] or programs
    if others:
        places = ", ".join(" ".join(filter(None, [each.file, each.owner])) for each in programs)
        raise UsageError(f"there are several main programs ({places}): give one file, or name a function as PATH:NAME")
    return program


def _program(outline: Outline, program: Program, source: Source, options: SolverOptions) -> Plan:
    has_own_size = _stated_sizes(outline, program) or _sizes_in(program.calls)
    if options.resize:
        reason, guess = f"The constant {options.resize} was named as the size.", dialogue.guess_about_input(program, 0)
    elif options.takes_board:
        reason, guess = "It is a program, so it gets the board on standard input.", dialogue.guess_about_board(program)
    elif dialogue.reads_a_value(program):
        reason = "It is a program that reads an argument or its standard input."
        guess = dialogue.guess_about_input(program, 1)
        if not guess and (has_own_size or (outline.commonest_numbers and dialogue.reads_something_else(program))):
            return Plan(program, reason, guess=dialogue.guess_about_meaning(program), doubts_n=not outline.guess)
    elif program.mentions_input and not (has_own_size or outline.commonest_numbers):
        reason = "It is a program that has no size of its own, and names its standard input."
        guess = "n was given on standard input, though no read of it was found; name its function, or give a command"
        return Plan(program, reason, guess=guess, doubts_n=not outline.guess)
    else:
        function = None if options.keeps_main else _function_behind(outline, program, source, options)
        return function or _at_built_in_size(outline, program, source)
    return Plan(program, reason, guess=guess)


def _function_behind(outline: Outline, program: Program, source: Source, options: SolverOptions) -> Plan | None:
    """The function to which a program only passes fixed sizes, if that is what should be judged."""
    called, calls = _called_with_size(outline, program)
    passed = _sizes_in(calls)
    is_enough = len(passed) == 1 and passed.issuperset(options.sizes or ())
    # What a procedure prints may be only a part of what the program promises at the size that was asked for.
    procedures = [] if options.sizes and is_enough else called
    known = [each for each in outline.functions if _is_for_a_judge(each, procedures, outline)]
    if not known and (is_enough or not called):
        return None
    function = _only(roles.outermost(known or called, outline), outline, source)
    plan = _alone(function, outline, program, is_called_again=len(calls) > 1)
    plan = replace(plan, skipped_main=SkippedMain(replace(source, name=str(function)), _sole(passed)))
    if known or not (swept := _swept_sizes(calls)):
        return plan
    leaves_answer = function.is_procedure and roles.shares_state(program, function, outline)
    return None if leaves_answer else replace(plan, meant_sizes=swept)


def _swept_sizes(calls: Sequence[Call]) -> range | None:
    numbers = [call.number for call in calls]
    return range(min(numbers), max(numbers) + 1) if all(call.is_swept for call in calls) else None


def _alone(function: Function, outline: Outline, program: Program, is_called_again: bool) -> Plan:
    """Where the program or an online judge calls it again, what one call leaves behind spoils their answers."""
    reason = f"The main program takes no n, but {function} does."
    if roles.needs_program(function, outline) or roles.shares_state(program, function, outline):
        return Plan(function, reason, guess=f"{function} was called without the rest of the program, which it may need")
    leaves_answer = function.is_procedure or program.shows & roles.variables_of(function, outline)
    is_called_again |= roles.has_judges_name(function) and not leaves_answer
    return Plan(function, reason, keeps_process=is_called_again)


def _is_for_a_judge(function: Function, procedures: Sequence[Function], outline: Outline) -> bool:
    """One that returns no answer must be among `procedures`."""
    stands_alone = roles.takes_n(function) and not roles.needs_program(function, outline)
    return roles.has_judges_name(function) and stands_alone and (function in procedures or not function.is_procedure)


def _at_built_in_size(outline: Outline, program: Program, source: Source) -> Plan:
    stated = _stated_sizes(outline, program)
    sizes = stated or _sizes_in(program.calls) or set(outline.commonest_numbers)
    size = _sole(sizes)
    called = _called_with_size(outline, program)[0]
    ways = [f"{source.path}:{each}" for each in called]
    ways += {f"--resize {each.name}": 0 for each in outline.constants if is_size_name(each.name) and each.value == size}
    guess = dialogue.guess_about_input(program, 0)
    if program.reads_environment:
        guess = "the program may take n from its environment; if so, give a command such as: env N={n} ./program"
    answering = [each for each in called if not each.is_procedure and not roles.needs_program(each, outline)]
    return Plan(
        program,
        "It is a program that takes no n.",
        built_in=BuiltIn(size, is_stated=len(stated) == 1, functions=_targets(answering, source)),
        guess=guess,
        advice=f"To test other sizes, pass {' or '.join(ways)}." if ways else None,
    )


def _called_with_size(outline: Outline, program: Program) -> tuple[list[Function], list[Call]]:
    """The solvers to which the program passes a fixed size, and those calls."""
    names = {call.name for call in program.calls if call.number in FIXED_SIZES}
    named = [each for each in outline.functions if each.name in names]
    called = [each for each in named if roles.takes_n(each) and roles.is_solver(each, outline)]
    return called, [call for call in program.calls if any(call.name == each.name for each in called)]


def _stated_sizes(outline: Outline, program: Program) -> set[int]:
    """Those that are passed to a solver, or else those that are named."""
    return _sizes_in(_called_with_size(outline, program)[1]) or _named_sizes(outline)


def _named_sizes(outline: Outline) -> set[int]:
    """Those of the constants that are named for a size, and not for a limit."""
    named = [each for each in outline.constants if is_size_name(each.name) and "max" not in each.name.lower()]
    return {each.value for each in named if each.value in FIXED_SIZES}


def _sizes_in(calls: Iterable[Call]) -> set[int]:
    return {call.number for call in calls if call.number in FIXED_SIZES}


def _sole(sizes: set[int]) -> int | None:
    return min(sizes) if len(sizes) == 1 else None


def _only(functions: Iterable[Function], outline: Outline, source: Source) -> Function:
    """A function that is defined again replaces the earlier one."""
    first, *others = found = list({(each.file, str(each)): each for each in functions}.values())
    if not others:
        return first
    message = f"several functions could be the solver: {', '.join(map(str, found))}. Name one, as {source.path}:{first}"
    are_solvers = all(roles.has_judges_name(each) or roles.is_solver(each, outline) for each in found)
    stand_alone = not any(outline.programs and roles.needs_program(each, outline) for each in found)
    can_be_named = not source.name and len(set(map(str, found))) == len(found) <= MOST_CANDIDATES
    if stand_alone and can_be_named and not outline.guess:
        raise HasCandidates(message, _targets(found, source), may_be_helpers=not are_solvers)
    raise UsageError(message)


def _targets(functions: Iterable[Function], source: Source) -> tuple[Source, ...]:
    return tuple(replace(source, name=str(each)) for each in functions)
