"""Write the command that shows a finding again."""

import shlex
from dataclasses import replace

from nqueens_conformance.engine.judge import Judge
from nqueens_conformance.engine.options import Options, Sizes
from nqueens_conformance.engine.results import Examination
from nqueens_conformance.problem import LARGEST_SMALL
from nqueens_conformance.solvers.target import Target
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding

REPRODUCING_REPEATS = 30
"""The command that reproduces a failure by chance asks so many times."""


def reproducing_command(
    target: Target, options: Options, judge: Judge, examination: Examination, finding: Finding
) -> str:
    asked = tuple(result.case.n for result in examination.results)
    if finding.is_doubt and not finding.input:
        return certify_command(target, replace(options, sizes=Sizes(asked)))
    # The notation is learnt from a size with many boards, so the command keeps that size.
    learnt_at = judge.reader.learnt_at or max(n for n in asked if n <= max(LARGEST_SMALL, asked[0]))
    sizes = {learnt_at} if finding.input or finding.n is None else {finding.n, learnt_at}
    again = replace(options, task=judge.task.name, sizes=Sizes(tuple(sorted(sizes))), replay=finding.input)
    if finding.clause == Clause.RUNS_AGREE:
        again = replace(again, repeat=max(again.repeat or 0, REPRODUCING_REPEATS))
    return certify_command(target, again)


def certify_command(target: Target, options: Options) -> str:
    return shlex.join(["nqueens", "certify", *options.as_flags(), *target.arguments()])
