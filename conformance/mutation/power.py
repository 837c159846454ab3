"""Count the gallery's wrong solvers that `nqueens certify` and three simpler tests catch, as a Markdown table."""

import argparse
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from gallery import Entry, entries

from nqueens_conformance import Kind, Report, Verdict, certify
from nqueens_conformance.engine.caller import Caller
from nqueens_conformance.engine.judge import Judge
from nqueens_conformance.engine.limits import memory_bytes
from nqueens_conformance.engine.options import Options, parse_options
from nqueens_conformance.engine.results import Result
from nqueens_conformance.solvers.opening import open_solver
from nqueens_conformance.solvers.replies import DoesNotBuild
from nqueens_conformance.solvers.target import SolverOptions, target_of
from nqueens_conformance.solvers.workspace import Isolation, open_workspace
from nqueens_conformance.tasks.task import Due

TESTS = ("92 at n = 8", "Counts, n = 1..9", "Exact sets, n = 1..9", "`nqueens certify`")
SMALL_SIZES = range(1, 10)
SET_FAULTS = (Kind.MALFORMED, Kind.INVALID, Kind.REPEATED, Kind.MISSING, Kind.EXTRA)


def rejections(entry: Entry) -> tuple[bool, ...]:
    """Whether each of the TESTS rejects the solver. `undecided` neither catches a wrong one nor accepts a right one."""
    verdict = certify(entry.solver, **entry.options).verdict
    if verdict is not (Verdict.FAILS if entry.clause else Verdict.CONFORMS):
        print(f"{entry.file.name}: {verdict}", file=sys.stderr)
    is_rejected = verdict is Verdict.FAILS if entry.clause else verdict is not Verdict.CONFORMS
    try:
        return *simple_rejections(entry), is_rejected
    except DoesNotBuild:
        return True, True, True, is_rejected


def simple_rejections(entry: Entry) -> tuple[bool, bool, bool]:
    options, fixed_size = parse_options(**entry.options), entry.options.get("sizes")
    small = fresh_results(entry, options, [fixed_size] if isinstance(fixed_size, int) else SMALL_SIZES)
    miscounted = {result.case.n for result in small if not is_count_right(result, options)}
    has_wrong_set = any(finding.kind in SET_FAULTS for result in small for finding in result.findings)
    return 8 in miscounted, bool(miscounted), bool(miscounted) or has_wrong_set


def fresh_results(entry: Entry, options: Options, sizes: Sequence[int]) -> list[Result]:
    """One answer for each size, each from a fresh start. The simple tests borrow the suite's builder and reader."""
    task = options.task_for()
    with open_workspace(Isolation()) as workspace:
        how = SolverOptions(memory_bytes(options), tuple(sizes), takes_board=bool(task.boards))
        caller = Caller(open_solver(target_of(entry.solver), how, workspace), options, lambda _message: None)
        replies = [caller.call(task.first_case(n)) for n in sizes]
        return list(map(Judge(replies, options).result, replies))


def is_count_right(result: Result, options: Options) -> bool:
    """The count is the stated total, or else the number of boards. A crash, a hang or a refusal has none."""
    answer, task = result.answer, options.task_for()
    if not answer or answer.refusal:
        return False
    expected = task.expected(result.case, options.demands())
    count = answer.total if answer.total is not None else answer.listing.count if answer.listing else 0
    return count == (expected.classes if task.due is Due.CLASSES else expected.solutions)


def print_table(pool: ProcessPoolExecutor) -> bool:
    # A predicate has no count for the simple tests to compare.
    solvers = ([entry for entry in entries(folder).values() if entry.task != "safe"] for folder in ("wrong", "right"))
    wrong, right = (list(pool.map(rejections, each)) for each in solvers)
    print(f"| Solvers | How many | {' | '.join(TESTS)} |\n|---|{'---:|' * (len(TESTS) + 1)}")
    for title, rows in (("Wrong solvers, caught", wrong), ("Right solvers, rejected", right)):
        cells = (f"{sum(column)} ({sum(column) / len(rows):.0%})" for column in zip(*rows, strict=True))
        print(f"| {title} | {len(rows)} | {' | '.join(cells)} |")
    return all(row[-1] for row in wrong) and not any(row[-1] for row in right)


def is_as_expected(entry: Entry, report: Report) -> bool:
    if not entry.clause:
        return report.verdict is Verdict.CONFORMS
    return report.verdict is Verdict.FAILS and entry.expects(report.findings[0])


def seeds_missed(seeds: int, entry: Entry) -> list[int]:
    options = {"sizes": entry.quick, **entry.options}
    return [seed for seed in range(seeds) if not is_as_expected(entry, certify(entry.solver, seed=seed, **options))]


def print_seeds(pool: ProcessPoolExecutor, seeds: int) -> bool:
    is_steady = True
    for folder, outcome in (("wrong", "fail with the expected clause and size"), ("right", "conform")):
        solvers = entries(folder)
        missed = list(pool.map(partial(seeds_missed, seeds), solvers.values()))
        print(f"{missed.count([])} of {len(solvers)} {folder} solvers {outcome} on all {seeds} seeds", flush=True)
        for name, numbers in zip(solvers, missed, strict=True):
            if numbers:
                print(f"  not {name}, on the seeds {numbers}", flush=True)
        is_steady &= not any(missed)
    return is_steady


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, metavar="K", help="instead, certify the gallery with each of K seeds")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), metavar="K", help="certify so many solvers at once")
    arguments = parser.parse_args()
    if min(arguments.jobs, 1 if arguments.seeds is None else arguments.seeds) < 1:
        parser.error("--seeds and --jobs take a whole number above 0")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        return 0 if (print_seeds(pool, arguments.seeds) if arguments.seeds else print_table(pool)) else 1


if __name__ == "__main__":
    sys.exit(main())
