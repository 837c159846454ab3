"""The order of a certification: the sizes, then the invariants, then the climb. It stops at the first finding."""

from collections.abc import Iterator
from dataclasses import replace

from nqueens_conformance.engine import boards, history
from nqueens_conformance.engine.climb import climb
from nqueens_conformance.engine.examiner import Examiner
from nqueens_conformance.engine.options import REQUIRED_SIZES, Options
from nqueens_conformance.engine.replay import parse_steps, spell_steps
from nqueens_conformance.engine.results import Examination, Result
from nqueens_conformance.problem import BOARD_MARKS, Case, Task
from nqueens_conformance.verdict.clauses import Clause

QUICK_SECONDS = 0.5
"""A climbed size that took no longer is asked again, as races and overflows show on larger boards."""


def examine(examiner: Examiner, is_function: bool, may_climb: bool) -> Examination:
    options = examiner.options
    sizes = options.sizes or REQUIRED_SIZES
    steps = parse_steps(options.replay, examiner.task) if options.replay else None
    # Learning needs two sizes that have solutions, even if they are large.
    probed = max(sum(n <= 8 for n in sizes), sum(n < 4 for n in sizes) + 2)
    examination = Examination(examiner.probe(sizes[:probed]))
    for n in sizes[probed:]:
        if examination.is_clean():
            examination.results.append(examiner.ask(examiner.case_of(n)))
    if steps and examination.is_clean():
        _replay(examiner, examination, steps, is_function)
    elif examination.is_clean():
        _check_invariants(examiner, examination, is_function)
        if may_climb and not options.sizes and examination.is_clean():
            _climb(examiner, examination, is_function)
    return examination


def prepare_cases(options: Options, is_function: bool) -> None:
    """Draw the generated cases now, so that processes forked later all share them."""
    task, sizes = options.task or Task.ALL, options.sizes or REQUIRED_SIZES
    generated = boards.generated_boards(task, sizes, options.seed) if task in BOARD_MARKS else []
    if is_function and (cases := _repeated_cases(sizes, generated)):
        history.sequences(cases, options.seed)


def _check_invariants(examiner: Examiner, examination: Examination, is_function: bool) -> None:
    sizes = tuple(result.case.n for result in examination.results)
    generated = []
    if examiner.task in BOARD_MARKS:
        generated = boards.generated_boards(examiner.task, sizes, examiner.options.seed)
        examination.findings += boards.check_boards(examiner, generated)
        examination.notes.append(f"{len(generated)} boards were generated for it.")
    cases = _repeated_cases(sizes, generated)
    if not cases or not examination.is_clean():
        return
    examination.tested |= repeat_clauses(is_function)
    if is_function:
        examination.findings += history.check_history(examiner, cases)
    elif findings := history.check_reruns(examiner, (*cases[-3:], cases[-1])):
        examination.findings += history.check_reruns(examiner, cases[:-3]) or findings


def _repeated_cases(sizes: tuple[int, ...], generated: list[Case]) -> tuple[Case, ...]:
    """The sizes up to 8, or else the smallest if it is not too large. Where there are boards, a few of each size."""
    small = [n for n in sizes if n <= 8] or [n for n in sizes[:1] if n <= history.LARGEST_REPEATED]
    if not generated:
        return tuple(map(Case, small))
    each = max(2, 6 // max(1, len(small)))
    return tuple(case for n in small for case in [case for case in generated if case.n == n][1 : each + 1])


def repeat_clauses(is_function: bool) -> set[Clause]:
    return {Clause.HISTORY, Clause.STAYS_PUT} if is_function else {Clause.RUNS_AGREE}


def _climb(examiner: Examiner, examination: Examination, is_function: bool) -> None:
    climbed = climb(examiner, examination.results)
    examination.results += climbed.results
    examination.skipped = climbed.skipped
    if climbed.reason:
        examination.notes.append(f"The climb ended: {climbed.reason}.")
    quick = [result for result in climbed.results if result.seconds < QUICK_SECONDS and result.case.n <= 13]
    if examination.is_clean() and examiner.task in BOARD_MARKS:
        examination.findings += boards.check_boards(examiner, list(_few_boards(examiner, quick)), is_optional=True)
    if examination.is_clean() and quick and not is_function:
        examination.findings += history.check_reruns(examiner, [result.case for result in quick[-3:]] * 2)


def _few_boards(examiner: Examiner, results: list[Result]) -> Iterator[Case]:
    for result in results:
        yield from boards.drawn_boards(examiner.task, result.case.n, boards.FEW_BOARDS, examiner.options.seed)


def _replay(examiner: Examiner, examination: Examination, steps: history.Steps, is_function: bool) -> None:
    examination.notes.append("Only the replayed calls were made, in place of the generated ones.")
    if len(steps) > 1:
        examination.tested |= repeat_clauses(is_function)
    if len(steps) > 1 and not is_function:
        examination.findings += history.check_reruns(examiner, [step.case for step in steps if step.case])
    elif failure := history.first_failure(examiner, steps):
        alone = replace(failure, input=spell_steps(steps))
        examination.findings.append(history.history_finding(steps, failure) if len(steps) > 1 else alone)
