"""Find the solver in the outline of a source: by its shape alone, and never by whose answer is right."""

from dataclasses import replace

from nqueens_conformance.solvers import roles
from nqueens_conformance.solvers.finding.functions import (
    named_functions,
    plan_for_library,
    plan_for_name,
    plan_with_no_n,
)
from nqueens_conformance.solvers.finding.plan import Plan
from nqueens_conformance.solvers.finding.programs import N_ON_INPUT, main_program, plan_for_program
from nqueens_conformance.solvers.outline import Function, Outline
from nqueens_conformance.solvers.target import SolverOptions, Source

__all__ = ["Plan", "find_solver", "named_functions"]


def find_solver(outline: Outline, source: Source, options: SolverOptions) -> Plan:
    """Apply the first rule that fits. Raises UsageError if none does, or if it fits several functions."""
    if source.name:
        return plan_for_name(outline, source, options)
    is_wanted = options.resize or options.keeps_main
    programs = [each for each in outline.programs if is_wanted or not roles.is_idle(each, outline)]
    if programs:
        plan = plan_for_program(outline, main_program(programs), source, options)
    else:
        plan = plan_with_no_n(outline, source, options) or plan_for_library(outline, source, options)
    if options.follows_input and not isinstance(plan.entry, Function):
        plan = Plan(plan.entry, "Its answer changes with its input.", guess=N_ON_INPUT, doubts_n=not outline.guess)
    guess = plan.guess or outline.guess
    if not guess and isinstance(plan.entry, Function) and roles.may_return_time(plan.entry):
        guess = (
            f"{plan.entry} reads a clock, so what it returns may be a time; name the solver as {source.naming('NAME')}"
        )
    return replace(plan, guess=guess)
