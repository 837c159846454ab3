"""The stage that calls a solver again and again: an answer must depend neither on earlier calls nor on chance."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle

from nqueens_conformance.engine.asker import Asker
from nqueens_conformance.engine.blame import blame, by_chance, first_fresh_failure
from nqueens_conformance.engine.calls import RESUME, Call, spell_calls
from nqueens_conformance.engine.results import Examination, Result
from nqueens_conformance.engine.sequences import CallSequence
from nqueens_conformance.problem import SMALLEST_TELLING, Case
from nqueens_conformance.solvers.replies import SECOND_SIZE
from nqueens_conformance.tasks.task import Due, Task
from nqueens_conformance.verdict.clauses import Clause
from nqueens_conformance.verdict.report import Finding, Kind

LARGEST_QUICK = 6
"""Most repeated calls are made up to this size, where they cost next to nothing."""
LARGEST_THOROUGH, SLOW_SECONDS = 10, 1.0
"""A larger size gets only a few calls, and a list or a count that is slow there gets none."""
RUNS_OF_A_LONE_SIZE = 8
"""A random search finds the same one of the two solutions of n = 4 so many more times once in 256."""
CHANCE_BUDGETS = ((120, 60.0), (240, 2.0))
"""A solver whose answers vary is called again until each of these has run out of calls or of seconds.

A search that fails one time in twenty passes 120 runs once in 470 times.
"""
FEWEST_RUNS = 20
"""A search that fails one time in ten passes fewer runs more often than one time in eight."""
PROCESS_CLAUSES = frozenset({Clause.HISTORY, Clause.STAYS_PUT})
_VARIES = "Its answers vary from run to run, so a rare failure may have gone unseen. --repeat K runs it more often."


def is_worth_repeating(result: Result, task: Task) -> bool:
    """A search for one board is, at any cost: at a large size it is most likely a random one."""
    return result.case.n <= LARGEST_THOROUGH or result.cost.seconds < SLOW_SECONDS or task.due is Due.ONE_BOARD


def check_repeats(asker: Asker, examination: Examination, cases: Sequence[Case]) -> None:
    """`cases` are in rising order, and each was answered from a fresh start."""
    setup, seed = asker.caller.solver.setup, asker.caller.options.seed
    is_cheap = setup.keeps_process and not setup.calls_in_pairs and cases[0].n <= LARGEST_THOROUGH
    new_sequence = partial(CallSequence, asker, examination)
    quick = [case for case in cases if case.n <= LARGEST_QUICK] or cases[:1]
    sequence = new_sequence()
    failure = sequence.make_all(_in_one_process(cases, quick) if is_cheap else map(Call, _few(asker, cases, quick)))
    if not failure and _vary([*examination.results, *sequence.results]):
        failure = sequence.make_all(_chance_calls(cases, sequence.results))
        if not failure:
            _weigh_runs(asker, examination, len(sequence.results))
    if is_cheap and not failure:
        from nqueens_conformance.engine.state_machine import find_failure  # Commands need not wait for Hypothesis.

        failure = find_failure(new_sequence, quick, seed)
    _note_tested(asker, examination, len(sequence.results))
    if failure:
        examination.findings.append(blame(asker, examination, failure, cases))
        # An excused fault must not hide the next. Each round excuses one more clause, so this ends.
        if examination.may_go_on() and examination.findings[-1].kind is Kind.MUTATED:
            check_repeats(asker, examination, cases)


def replay(asker: Asker, examination: Examination, calls: Sequence[Call]) -> None:
    """Make just these calls."""
    attempts = (CallSequence(asker, examination).make_all(calls) for _ in range(asker.caller.options.repeat or 1))
    failure = next(filter(None, attempts), None)
    if len(calls) > 1:
        _note_tested(asker, examination, len(calls))
    if failure:
        alone = replace(failure.finding, input=spell_calls(calls))
        examination.findings.append(blame(asker, examination, failure, ()) if len(calls) > 1 else alone)


def run_again(asker: Asker, examination: Examination, cases: Iterable[Case]) -> None:
    """Ask each case once more from a fresh start, up to the first failure."""
    if failure := first_fresh_failure(asker, examination, cases):
        examination.findings.append(blame(asker, examination, failure, ()))


def measure_rates(asker: Asker, examination: Examination, times: int) -> None:
    """Ask each size so many times in all, and note how often it failed."""
    examination.tested.add(Clause.RUNS_AGREE)
    examination.checked.append(f"each size {times} times, from fresh starts")
    for first in examination.results:
        results = [first, *(asker.ask(first.case) for _ in range(times - 1))]
        if failed := [result for result in results if examination.unexcused(result)]:
            examination.notes.append(f"n={first.case.n} failed in {len(failed)} of {times} runs.")
            if failed[0] is not first:
                finding = examination.unexcused(failed[0])[0]
                examination.findings.append(by_chance(finding, first.case, len(failed), times))


def _few(asker: Asker, cases: Sequence[Case], quick: Sequence[Case]) -> list[Case]:
    """For a solver whose calls are dear."""
    few = [*quick[-3:], cases[-1]]
    if len(cases) == 1 and cases[0].n <= LARGEST_QUICK and asker.judge.task.due is Due.ONE_BOARD:
        return [cases[0]] * RUNS_OF_A_LONE_SIZE
    # In pairs, only boards that are left from the same size are surely a fault. It ends by going down and up again.
    return [few[0], *few[:-1], *few[-3:-2], few[-1]] if asker.caller.solver.setup.calls_in_pairs else few


def _in_one_process(cases: Sequence[Case], quick: Sequence[Case]) -> list[Call]:
    """Up, down and up again; then generators that are interleaved and abandoned."""
    first, second, *_ = 2 * ([case for case in quick if case.n >= SMALLEST_TELLING] or list(quick))
    interleaved = [Call(second, 1), Call(first), RESUME, Call(first, 1), Call(second, 1), RESUME, Call(second)]
    return [*map(Call, [*cases, *cases[::-1], *quick]), *interleaved]


def _vary(results: Iterable[Result]) -> bool:
    """Whether some case was answered with other boards, or in another order, at another time."""
    listings = ((result.case, result.answer.listing) for result in results if result.answer)
    answers = {
        (case, listing.printed.tobytes()) for case, listing in listings if listing and listing.printed is not None
    }
    return len(answers) > len(dict(answers))


def _chance_calls(cases: Sequence[Case], results: Sequence[Result]) -> Iterator[Call]:
    """`results` grows as the calls are made. The time of one random search says little about the next."""
    for case in cycle([case for case in cases if case.n >= SMALLEST_TELLING] or cases):
        spent = sum(result.cost.seconds for result in results)
        if not any(len(results) < calls and spent < seconds for calls, seconds in CHANCE_BUDGETS):
            return
        yield Call(case)


def _weigh_runs(asker: Asker, examination: Examination, runs: int) -> None:
    """For a solver whose answers vary, and were all right. A random search is the likeliest to fail now and then."""
    if asker.judge.task.due is not Due.ONE_BOARD or max(runs, asker.caller.options.repeat or 0) >= FEWEST_RUNS:
        examination.notes.append(_VARIES)
        return
    message = f"searches at random, and was right in the {runs} runs that there was time for, which are too few"
    hint = f"pass --repeat {FEWEST_RUNS} to wait for enough"
    examination.findings.append(Finding(Clause.RUNS_AGREE, Kind.USAGE, None, message, hint=hint))


def _note_tested(asker: Asker, examination: Examination, calls: int) -> None:
    setup = asker.caller.solver.setup
    examination.tested |= {Clause.RUNS_AGREE, *(PROCESS_CLAUSES if setup.keeps_process else ())}
    in_one_process = SECOND_SIZE if setup.calls_in_pairs else "repeated calls in one process"
    examination.checked.append(in_one_process if setup.keeps_process else f"{calls} repeated runs")
