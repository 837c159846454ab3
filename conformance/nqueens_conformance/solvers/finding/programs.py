"""Plan for a main program: run it with n or at its built-in size, or call the function behind it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers import dialogue, roles
from nqueens_conformance.solvers.finding.functions import fit_for_task, only_function, targets
from nqueens_conformance.solvers.finding.plan import Plan
from nqueens_conformance.solvers.finding.sizes import called_with_size, sizes_in, sole, stated_sizes
from nqueens_conformance.solvers.outline import Call, Function, Outline, Program, is_size_name
from nqueens_conformance.solvers.replies import BuiltIn, SkippedMain
from nqueens_conformance.solvers.target import SolverOptions, Source

N_ON_INPUT = "n was given on standard input, though no read of it was found; name its function, or give a command"


def main_program(programs: Sequence[Program]) -> Program:
    """Of several, it is the one whose class has the file's name."""
    program, *others = [each for each in programs if each.owner == PurePath(each.file).stem] or programs
    if others:
        owners = ", ".join(each.owner or "main" for each in programs)
        raise UsageError(f"{program.file} has several main programs ({owners}): name a function as PATH:NAME")
    return program


def plan_for_program(outline: Outline, program: Program, source: Source, options: SolverOptions) -> Plan:
    has_own_size = stated_sizes(outline, program) or sizes_in(program.calls)
    if options.resize:
        reason, guess = f"The constant {options.resize} was named as the size.", dialogue.guess_about_input(program, 0)
    elif options.takes_board:
        reason, guess = "It is a program, so it gets the board on standard input.", dialogue.guess_about_board(program)
    elif dialogue.reads_a_value(program) and not (has_own_size and dialogue.choices(program)):
        reason = "It is a program that reads an argument or its standard input."
        guess = dialogue.guess_about_input(program, 1)
        if guess and dialogue.reads_only_arguments(program):  # Right answers will show that the others are optional.
            return Plan(program, reason, guess=guess, doubts_n=not outline.guess)
        if not guess and (has_own_size or (outline.commonest_numbers and dialogue.reads_something_else(program))):
            return Plan(program, reason, guess=dialogue.guess_about_meaning(program), doubts_n=not outline.guess)
    else:
        return _with_no_read(outline, program, source, options, bool(has_own_size))
    return Plan(program, reason, guess=guess)


def _with_no_read(outline: Outline, program: Program, source: Source, options: SolverOptions, has_size: bool) -> Plan:
    """For a program that is not seen to read an argument or its standard input."""
    if dialogue.size_files(program) and not has_size:
        return Plan(program, "It is a program that has no size of its own, and reads a file.")
    if program.mentions_input and not (has_size or outline.commonest_numbers):
        reason = "It is a program that has no size of its own, and names its standard input."
        return Plan(program, reason, guess=N_ON_INPUT, doubts_n=not outline.guess)
    function = None if options.keeps_main else _function_behind(outline, program, source, options)
    return function or _at_built_in_size(outline, program, source)


def _function_behind(outline: Outline, program: Program, source: Source, options: SolverOptions) -> Plan | None:
    """The function to which a program only passes fixed sizes, if that is what should be judged."""
    called, calls = called_with_size(outline, program)
    passed = sizes_in(calls)
    is_enough = _is_enough(sole(passed), options.sizes)
    # What a procedure prints may be only a part of what the program promises at the size that was asked for.
    procedures = [] if options.sizes and is_enough else called
    for_a_judge = [each for each in outline.functions if _is_for_a_judge(each, procedures, outline)]
    known = fit_for_task(for_a_judge, outline, options)
    if not known and (is_enough or not called):
        return None
    functions = known or roles.outermost(called, outline)
    others = roles.other_solvers(program, functions, outline)
    numbers = _numbers_passed(program, [*functions, *others])
    skipped = SkippedMain(targets(functions, source)[0], sole(passed), numbers, targets(others, source))
    function = only_function(functions, outline, source, skipped)
    plan = replace(_alone(function, outline, program, calls), skipped_main=skipped)
    if known or not (swept := _swept_sizes(calls)):
        return plan
    leaves_answer = function.is_procedure and roles.shares_state(program, function, outline)
    return None if leaves_answer else replace(plan, meant_sizes=swept)


def _is_enough(size: int | None, asked: Sequence[int] | None) -> bool:
    """Whether the program's one size is all that was asked for, or else is one with solutions to find."""
    return set(asked) == {size} if asked else (size or 0) >= SMALLEST_TELLING


def _numbers_passed(program: Program, functions: Sequence[Function]) -> frozenset[int]:
    return frozenset(call.number for call in program.calls if any(call.name == each.name for each in functions))


def _swept_sizes(calls: Sequence[Call]) -> range | None:
    numbers = [call.number for call in calls]
    return range(min(numbers), max(numbers) + 1) if all(call.is_swept for call in calls) else None


def _alone(function: Function, outline: Outline, program: Program, calls: Sequence[Call]) -> Plan:
    """Where the program or an online judge calls it again, what one call leaves behind spoils their answers."""
    reason = f"The main program takes no n, but {function} does."
    if roles.needs_program(function, outline) or roles.shares_state(program, function, outline):
        return Plan(function, reason, guess=f"{function} was called without the rest of the program, which it may need")
    if any(call.has_more and call.name == function.name for call in calls):
        return Plan(function, reason, guess=f"{function} was called with n alone, though the program passes it more")
    leaves_answer = function.is_procedure or program.shows & roles.variables_of(function, outline)
    is_called_again = len(calls) > 1 or (roles.has_judges_name(function) and not leaves_answer)
    return Plan(function, reason, keeps_process=is_called_again)


def _is_for_a_judge(function: Function, procedures: Sequence[Function], outline: Outline) -> bool:
    """One that returns no answer must be among `procedures`."""
    stands_alone = roles.takes_n(function) and not roles.needs_program(function, outline)
    return roles.has_judges_name(function) and stands_alone and (function in procedures or not function.is_procedure)


def _at_built_in_size(outline: Outline, program: Program, source: Source) -> Plan:
    stated = stated_sizes(outline, program)
    sizes = stated or sizes_in(program.calls) or set(outline.commonest_numbers)
    size = sole(sizes)
    called = called_with_size(outline, program)[0]
    ways = [source.naming(each) for each in called]
    ways += {f"--resize {each.name}": 0 for each in outline.constants if is_size_name(each.name) and each.value == size}
    guess = dialogue.guess_about_input(program, 0)
    if program.reads_environment:
        guess = "the program may take n from its environment; if so, give a command such as: env N={n} ./program"
    answering = [each for each in called if not each.is_procedure and not roles.needs_program(each, outline)]
    swept = [call.number for call in program.calls if call.is_swept]
    built_in = BuiltIn(size, len(stated) == 1, targets(answering, source), frozenset(outline.numbers))
    return Plan(
        program,
        "It is a program that takes no n.",
        built_in=replace(built_in, largest_swept=max(swept, default=0)),
        guess=guess,
        advice=f"To test other sizes, pass {' or '.join(ways)}." if ways else None,
    )
