"""Choose a function: the one that was named, or the solver of a source with no main program."""

from collections.abc import Iterable
from dataclasses import replace

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers import roles
from nqueens_conformance.solvers.finding.plan import Plan
from nqueens_conformance.solvers.finding.sizes import named_sizes, sole
from nqueens_conformance.solvers.outline import Function, Outline, plain_name
from nqueens_conformance.solvers.replies import BuiltIn, HasCandidates, SkippedMain
from nqueens_conformance.solvers.target import SolverOptions, Source
from nqueens_conformance.tasks.all_solutions import ALL
from nqueens_conformance.tasks.safe import SAFE

MOST_CANDIDATES = 8
"""So many solvers in one source are each judged. A source with more is a collection."""


def named_functions(outline: Outline, name: str) -> list[Function]:
    """Those that answer to a name such as "solve", "Solution.solve" or "Solution::solve"."""
    ending = "." + name.replace("::", ".")
    return [each for each in outline.functions if f".{each}".endswith(ending)]


def plan_for_name(outline: Outline, source: Source, options: SolverOptions) -> Plan:
    found = named_functions(outline, source.name or "")
    usable = [each for each in found if each.takes_size or each.takes_board] or found
    if not usable:
        known = ", ".join(map(str, outline.functions)) or "none"
        raise UsageError(f"{source.path} has no function {source.name}. Candidates: {known}")
    function = only_function([each for each in usable if str(each) == source.name] or usable, outline, source)
    if roles.starts_search(function, outline) and not (function.takes_size or options.takes_board):
        return _as_a_program(Plan(function, f"{source.name} was named, and takes nothing."), outline)
    guess = _guess_about_parameter(function, options) or _guess_about_preparer(function, outline)
    return Plan(function, f"{source.name} was named.", True, guess=guess)


def plan_with_no_n(outline: Outline, source: Source, options: SolverOptions) -> Plan | None:
    """Where no solver takes n, the one function that takes nothing and starts the search stands for a program."""
    starters = roles.outermost([each for each in outline.functions if roles.starts_search(each, outline)], outline)
    if not starters or options.takes_board or any(roles.may_be_asked(each, outline) for each in outline.functions):
        return None
    function = only_function(starters, outline, source)
    reason = f"There is no main program and no solver that takes n, and {function} starts the search."
    return _as_a_program(Plan(function, reason), outline)


def _as_a_program(plan: Plan, outline: Outline) -> Plan:
    """For a function that takes nothing. It may need more than we do for it, so its faults stay in doubt."""
    stated = named_sizes(outline)
    plan = replace(plan, guess=f"{plan.entry} was called with nothing; add a main program, or a function that takes n")
    if outline.mentions_input:
        return replace(plan, doubts_n=not outline.guess, types_n=True)
    return replace(plan, built_in=BuiltIn(sole(stated or set(outline.commonest_numbers)), is_stated=len(stated) == 1))


def plan_for_library(outline: Outline, source: Source, options: SolverOptions) -> Plan:
    fitting = _fitting(outline, source, options)
    known = fit_for_task(list(filter(roles.has_judges_name, fitting)), outline, options)
    solvers = [each for each in fitting if roles.is_solver(each, outline)]
    rivals = [each for each in fitting if solvers and roles.is_rival(each, outline)]
    function = only_function(known or roles.outermost(solvers + rivals or fitting, outline), outline, source)
    _refuse_if_not_alone(function, outline, source)
    why = "has an online judge's name" if known else "is the one outermost function that takes just the case"
    guess = _guess_about_preparer(function, outline)
    if not (known or solvers or options.takes_board):
        guess = f"{function} was taken for the solver; name the solver as {source.naming('NAME')}"
    if not outline.programs:
        return Plan(function, f"There is no main program, and {function} {why}.", True, guess=guess)
    reason = f"The main program uses none of the functions, and {function} {why}."
    return Plan(
        function, reason, True, skipped_main=SkippedMain(replace(source, name=str(function)), None), guess=guess
    )


def fit_for_task(known: list[Function], outline: Outline, options: SolverOptions) -> list[Function]:
    """Of functions with a judge's name. Where a list is due, the judge's counter gives way to any other.

    A right total says nothing of the boards that were counted, so where no task is named those are judged too.
    """
    listers = [each for each in known if plain_name(each.name) != roles.JUDGES_COUNTER]
    outermost = roles.outermost(listers if listers and options.task == ALL.name else known, outline)
    counted = [each for each in listers if not (options.task or each.is_procedure)]
    return [each for each in known if each in (*outermost, *counted)]


def _fitting(outline: Outline, source: Source, options: SolverOptions) -> list[Function]:
    fitting = [each for each in outline.functions if (each.takes_board if options.takes_board else roles.takes_n(each))]
    if not fitting:
        given = "a board" if options.takes_board else "n"
        raise UsageError(f"{source.path} has no main program, and no function that takes just {given}")
    return fitting


def _refuse_if_not_alone(function: Function, outline: Outline, source: Source) -> None:
    """A right helper, or a right reference, must not pass for a solver that we cannot call."""
    advice = f"Add a function of n that calls the solver, and name it as {source.naming('NAME')}"
    if wrapper := roles.wrapper(function, outline):
        raise UsageError(f"{function} is used by {wrapper}, which may be the solver. {advice}")
    others = (each for each in outline.functions if not each.takes_size)
    rivals = [each for each in others if roles.is_rival(each, outline) or roles.is_unused_search(each, outline)]
    rivals += filter(None, [roles.other_search(function, outline)])
    if rivals and function.takes_size and not roles.has_judges_name(function):
        raise UsageError(f"{rivals[0]} may be the solver as well as {function}, but we cannot call it. {advice}")


def _guess_about_parameter(function: Function, options: SolverOptions) -> str | None:
    if function.takes_size or not function.takes_board or options.takes_board or options.task == SAFE.name:
        return None
    return f"{function} was given n, but seems to take a board; add a function of n that calls it"


def _guess_about_preparer(function: Function, outline: Outline) -> str | None:
    """An online judge calls its function and no other."""
    if roles.has_judges_name(function) or not (preparer := roles.preparer(function, outline)):
        return None
    return f"{function} may need a call of {preparer} first; if so, add a function of n that calls both"


def only_function(
    functions: Iterable[Function], outline: Outline, source: Source, main: SkippedMain | None = None
) -> Function:
    """A function that is defined again replaces the earlier one."""
    first, *others = found = list({(each.file, str(each)): each for each in functions}.values())
    if not others:
        return first
    message = (
        f"several functions could be the solver: {', '.join(map(str, found))}. Name one, as {source.naming('NAME')}"
    )
    are_solvers = all(roles.has_judges_name(each) or roles.is_solver(each, outline) for each in found)
    stand_alone = not any(outline.programs and roles.needs_program(each, outline) for each in found)
    can_be_named = not source.name and len(set(map(str, found))) == len(found) <= MOST_CANDIDATES
    if stand_alone and can_be_named and not outline.guess:
        raise HasCandidates(message, targets(found, source), main, may_be_helpers=not are_solvers)
    raise UsageError(message)


def targets(functions: Iterable[Function], source: Source) -> tuple[Source, ...]:
    return tuple(replace(source, name=str(each)) for each in functions)
