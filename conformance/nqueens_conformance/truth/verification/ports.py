"""Hold a port to the captured runs, the oracle and the specification."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from nqueens_conformance.truth import goldens, oracle
from nqueens_conformance.truth.catalogue import ORIGINALS, digest, golden_bytes, until_panic
from nqueens_conformance.truth.verification.due import arrays_hold, line_due, output_due, puts_due
from nqueens_conformance.truth.verification.result import Verification
from nqueens_reference import Check, Panic, Program, Put

PORT_SIZES = range(10)  # 9 is the first size that the listings' constants do not reach
REPLAYED_SIZES = range(7)

Claim = tuple[str, str, bool]
"""A clause, what was compared, and whether it held."""


def verify_port(program: Program, sizes: Sequence[int] = PORT_SIZES) -> Iterator[Verification]:
    """The comparisons for one port in both modes, smallest size first."""
    if program.name in ORIGINALS:
        # First, and cut short, so that most ports that loop for ever are reported before they hang.
        whole = golden_bytes(f"{program.name}-trace-4")
        trace, _ = until_panic(islice(program.trace(4, as_published=True), len(whole)))
        yield Verification("port-trace", f"{program.name} n=4 as published: whole trace", trace == whole)
    yield Verification("port-negative-size", f"{program.name} n=-1: refusal", _refuses(program, -1))
    runs = goldens.load(goldens.CAPTURED_RUNS).get(program.name, {})
    for n in sizes:
        yield from _labelled(f"{program.name} n={n}", _any_n(program, n))
        if str(n) in runs:
            yield from _labelled(f"{program.name} n={n} as published", _as_published(program, n))
    # A run captured beyond those sizes panics within a few steps, so it always fits in.
    for n in set(map(int, runs)).difference(PORT_SIZES):
        yield from _labelled(f"{program.name} n={n} as published", _as_published(program, n))
    if 8 in sizes:
        yield from _labelled(f"{program.name} n=8", _both_modes(program))


def _labelled(run: str, comparisons: Iterator[Claim]) -> Iterator[Verification]:
    try:
        for clause, what, ok in comparisons:
            yield Verification(clause, f"{run}: {what}", ok)
    except Panic as panic:
        yield Verification("port-panic", f"{run}: unexpected panic, {panic}", False)


def _as_published(program: Program, n: int) -> Iterator[Claim]:
    """The port with its errata, against the captured run of its original."""
    run = goldens.load(goldens.CAPTURED_RUNS)[program.name][str(n)]
    steps = run["validation_calls"] + run["putn_set"] + run["putn_cleared"]
    trace, panic = until_panic(islice(program.trace(n, as_published=True), steps + 1))  # a missed panic may never end
    yield "port-trace", "digest of the trace", digest(trace) == run["trace_sha256"]
    yield "port-panic", "the panic, or none", panic == run["panic"]
    flags = Counter(line.split()[3] for line in trace.splitlines() if line.startswith(b"put"))
    yield "port-putn-calls", "putn calls", (flags[b"1"], flags[b"0"]) == (run["putn_set"], run["putn_cleared"])
    output, _ = until_panic(program.output(n, as_published=True))
    yield "port-published-output", "digest of the output", digest(output) == run["output_sha256"]
    if n <= 8 and not run["panic"]:
        yield "port-published-output", "count", program.count(n, as_published=True) == run["total"]
        calls = program.validation_calls(n, as_published=True)
        yield "port-validation-calls", "validation calls", calls == run["validation_calls"]


def _any_n(program: Program, n: int) -> Iterator[Claim]:
    """The port in its default mode, against the oracle and the published and derived values."""
    name, boards = program.name, list(oracle.solutions(oracle.open_board(n)))
    if n in REPLAYED_SIZES:
        yield from _replayed(program, n)
        yield "port-solutions", "count, published", program.count(n) == goldens.solution_count(n)
        yield "port-trace", "trace, steps", list(program.trace(n)) == list(map(line_due, program.steps(n)))
        paused = program.solutions(n)
        head, other = list(islice(paused, 1)), list(program.solutions(n))
        yield "port-independent-runs", "a run made while another is paused", [*head, *paused] == other
    yield "port-solutions", "solutions in order, oracle", list(program.solutions(n)) == boards
    calls = goldens.validation_calls(n, name)
    yield "port-validation-calls", "validation calls, derived", program.validation_calls(n) == calls
    yield "port-output", "output, oracle", "".join(program.output(n)) == output_due(name, n, boards)


def _both_modes(program: Program) -> Iterator[Claim]:
    """At n = 8 the modes differ in nothing but the lengths of the arrays and the pseudo-code's erratum."""
    name, boards = program.name, list(oracle.solutions(oracle.open_board(8)))
    first = next(program.steps(8, as_published=True))
    lengths = {"java": [8], "go-iterative-2": [9, 9, 17, 17]}.get(name, [80, 80, 150, 150])
    yield "port-arrays", "lengths as published", [len(array) for array in first.arrays.values()] == lengths
    found = list(program.solutions(8, as_published=True))
    if name in ORIGINALS:
        yield "port-solutions", "solutions as published, oracle", found == boards
        captured = goldens.load(goldens.CAPTURED_RUNS)[name]["8"]["trace_sha256"]
        yield "port-trace", "digest of the any-n trace", digest("".join(program.trace(8)).encode()) == captured
        return
    yield "port-pseudocode-overcounts", "each solution eight times", found == sorted(boards * 8)
    total = "".join(program.output(4, as_published=True))
    yield "port-pseudocode-overcounts", "the total, whatever n", total == f"{8 * len(boards)}\n"
    calls = program.validation_calls(8, as_published=True) - 8 * len(boards)
    yield "port-pseudocode-overcounts", "validation calls", calls == goldens.validation_calls(8, name)


def _replayed(program: Program, n: int) -> Iterator[Claim]:
    """Follow the calls on a plain list of queens, which says what each result and array has to be."""
    name = program.name
    base = int(name == "go-iterative-2")
    free_is_1 = not name.startswith("go-iterative")
    queens: list[int] = []
    flags: Counter[int] = Counter()
    results_ok = arrays_ok = True
    for step in program.steps(n):
        call = step.call
        i, j = call.queen - base, call.position - base
        queens = queens[: max(i, 0)]
        if isinstance(call, Check):
            free = all(abs(j - column) not in (0, i - row) for row, column in enumerate(queens))
            results_ok &= call.result == (free == free_is_1)
        else:
            flags[call.flag] += 1
        # Java has no putn: a queen stands as soon as she is tried.
        if name == "java" or (isinstance(call, Put) and call.flag == 1):
            queens.append(j)
        arrays_ok &= arrays_hold(name, n, queens, step)
    yield "port-check-result", "every result, replayed", results_ok
    yield "port-arrays", "the arrays at every step, replayed", arrays_ok
    yield "port-putn-calls", "putn calls, oracle", (flags[1], flags[0]) == puts_due(name, oracle.nodes_per_depth(n))


def _refuses(program: Program, n: int) -> bool:
    try:
        program.solutions(n)
    except ValueError as error:
        return str(n) in str(error)
    return False
