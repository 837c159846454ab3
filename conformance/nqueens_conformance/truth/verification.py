"""Keep the goldens honest: list and rebuild them, derive some from the oracle, and hold the ports to them."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass
from difflib import get_close_matches
from hashlib import sha256
from itertools import islice
from pathlib import Path

from nqueens_reference import PROGRAMS, Check, Panic, Program, Put, Step

from . import goldens, oracle
from .goldens import GoldenError

ORIGINALS = ("java", "go-recursive", "go-iterative-1", "go-iterative-2")
TRACED_SIZES = range(1, 10)
DERIVED_SIZES = range(17)
RECOMPUTED_SIZES = range(13)  # the oracle takes seconds above these
PORT_SIZES = range(10)  # 9 is the first size that the listings' constants do not reach
REPLAYED_SIZES = range(7)


@dataclass(frozen=True)
class Golden:
    name: str
    kind: str  # captured, published or derived
    description: str
    provenance: str
    file: str | None = None  # None for a trace that is kept only as a digest


@dataclass(frozen=True)
class Verification:
    clause: str
    subject: str  # what was compared
    ok: bool


def catalogue() -> list[Golden]:
    """Every golden that `show` knows: the stored ones, then the traces that it rebuilds."""
    stored = [Golden(**entry) for entry in goldens.load("provenance.json")]
    provenance = "Rebuilt by the port, and confirmed against the digest of the compiled original's trace."
    rebuilt = [
        Golden(f"{name}-trace-{n}", "captured", f"Trace at n = {n}, as published", provenance)
        for name in ORIGINALS
        for n in TRACED_SIZES
    ]
    names = {golden.name for golden in stored}
    return stored + [golden for golden in rebuilt if golden.name not in names]


def show(name: str) -> bytes:
    """A golden's bytes. A trace ends where the original panics, if it does."""
    files = {golden.name: golden.file for golden in catalogue()}
    if name not in files:
        near = get_close_matches(name, files)
        hint = f"did you mean {' or '.join(near)}?" if near else "`nqueens golden list` names them all"
        raise GoldenError(f"no golden is named {name!r}; {hint}")
    if file := files[name]:
        return goldens.read(file)
    program, n = name.split("-trace-")
    trace, _ = _until_panic(PROGRAMS[program].trace(int(n), as_published=True))
    if _digest(trace) != goldens.load(goldens.CAPTURED_RUNS)[program][n]["trace_sha256"]:
        raise GoldenError(f"cannot rebuild {name}: the port's trace differs from the captured digest")
    return trace


def update() -> list[Path]:
    """Rewrite the derived goldens. Only the oracle takes part, so a broken port cannot bless itself."""
    nodes = {n: oracle.nodes_per_depth(n) for n in DERIVED_SIZES}
    calls = {name: {n: _calls_due(name, nodes[n]) for n in nodes} for name in PROGRAMS}
    path = goldens.FOLDER / goldens.VALIDATION_CALLS
    path.write_bytes(f"{json.dumps(calls, indent=2)}\n".encode())
    return [path]


def verify() -> Iterator[Verification]:
    """Compare the goldens with each other and with the oracle, then every port with both."""
    yield from verify_goldens()
    for program in PROGRAMS.values():
        yield from verify_port(program)


def verify_goldens() -> Iterator[Verification]:
    """The comparisons in which no port takes part."""
    published, runs = goldens.load(goldens.PUBLISHED_VALUES), goldens.load(goldens.CAPTURED_RUNS)
    nodes = {n: oracle.nodes_per_depth(n) for n in RECOMPUTED_SIZES}

    def agree(subject: str, ok: bool) -> Verification:
        return Verification("port-goldens-agree", subject, ok)

    for n, counted in nodes.items():
        yield agree(f"n={n}: published solutions, oracle", goldens.solution_count(n) == counted[n])
    for n, first in published["first_solution_1_based"]["by_n"].items():
        found = next(oracle.solutions(oracle.open_board(int(n))))
        yield agree(f"n={n}: published first solution, oracle", first == [column + 1 for column in found])
    for size, counted in published["nodes_per_depth"]["by_n"].items():
        n = int(size)
        if n in nodes:
            yield agree(f"n={n}: published nodes per depth, oracle", counted == nodes[n])
        due = all(goldens.validation_calls(n, name) == _calls_due(name, counted) for name in PROGRAMS)
        yield agree(f"n={n}: derived validation calls, published nodes per depth", due)
    for name in ORIGINALS:
        digests = [runs[name]["8"]["output_sha256"], runs[name]["4"]["trace_sha256"]]
        stored = [_digest(show(name)), _digest(show(f"{name}-trace-4"))]
        yield agree(f"{name}: stored output and trace, captured digests", stored == digests)
    spaced = show("java").replace(b"\t\n", b"\n").replace(b"\t", b" ")
    yield agree("java: captured output, the article's listing", spaced == show("java-article"))


def verify_port(program: Program, sizes: Sequence[int] = PORT_SIZES) -> Iterator[Verification]:
    """The comparisons for one port in both modes, smallest size first."""
    if program.name in ORIGINALS:
        # First, and cut short, so that most ports that loop for ever are reported before they hang.
        whole = show(f"{program.name}-trace-4")
        trace, _ = _until_panic(islice(program.trace(4, as_published=True), len(whole)))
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


# A clause, what was compared, and whether it held.
Comparison = tuple[str, str, bool]


def _labelled(run: str, comparisons: Iterator[Comparison]) -> Iterator[Verification]:
    try:
        for clause, what, ok in comparisons:
            yield Verification(clause, f"{run}: {what}", ok)
    except Panic as panic:
        yield Verification("port-panic", f"{run}: unexpected panic, {panic}", False)


def _as_published(program: Program, n: int) -> Iterator[Comparison]:
    run = goldens.load(goldens.CAPTURED_RUNS)[program.name][str(n)]
    lines = run["validation_calls"] + run["putn_set"] + run["putn_cleared"]
    trace, panic = _until_panic(islice(program.trace(n, as_published=True), lines + 1))  # a missed panic may never end
    yield "port-trace", "digest of the trace", _digest(trace) == run["trace_sha256"]
    yield "port-panic", "the panic, or none", panic == run["panic"]
    flags = Counter(line.split()[3] for line in trace.splitlines() if line.startswith(b"put"))
    yield "port-putn-calls", "putn calls", (flags[b"1"], flags[b"0"]) == (run["putn_set"], run["putn_cleared"])
    output, _ = _until_panic(program.output(n, as_published=True))
    yield "port-published-output", "digest of the output", _digest(output) == run["output_sha256"]
    if n <= 8 and not run["panic"]:
        yield "port-published-output", "count", program.count(n, as_published=True) == run["total"]
        calls = program.validation_calls(n, as_published=True)
        yield "port-validation-calls", "validation calls", calls == run["validation_calls"]


def _any_n(program: Program, n: int) -> Iterator[Comparison]:
    name, boards = program.name, list(oracle.solutions(oracle.open_board(n)))
    if n in REPLAYED_SIZES:
        yield from _replayed(program, n)
        yield "port-solutions", "count, published", program.count(n) == goldens.solution_count(n)
        yield "port-trace", "trace, steps", list(program.trace(n)) == list(map(_line_due, program.steps(n)))
        paused = program.solutions(n)
        head, other = list(islice(paused, 1)), list(program.solutions(n))
        yield "port-independent-runs", "a run made while another is paused", [*head, *paused] == other
    yield "port-solutions", "solutions in order, oracle", list(program.solutions(n)) == boards
    calls = goldens.validation_calls(n, name)
    yield "port-validation-calls", "validation calls, derived", program.validation_calls(n) == calls
    yield "port-output", "output, oracle", "".join(program.output(n)) == _output_due(name, n, boards)


def _both_modes(program: Program) -> Iterator[Comparison]:
    """At n = 8 the modes differ in nothing but the lengths of the arrays and the pseudo-code's erratum."""
    name, boards = program.name, list(oracle.solutions(oracle.open_board(8)))
    first = next(program.steps(8, as_published=True))
    roomy = {"java": [8], "go-iterative-2": [9, 9, 17, 17]}.get(name, [80, 80, 150, 150])
    yield "port-arrays", "lengths as published", [len(array) for array in first.arrays.values()] == roomy
    found = list(program.solutions(8, as_published=True))
    if name in ORIGINALS:
        yield "port-solutions", "solutions as published, oracle", found == boards
        digest = goldens.load(goldens.CAPTURED_RUNS)[name]["8"]["trace_sha256"]
        yield "port-trace", "digest of the any-n trace", _digest("".join(program.trace(8)).encode()) == digest
        return
    yield "port-pseudocode-overcounts", "each solution eight times", found == sorted(boards * 8)
    total = "".join(program.output(4, as_published=True))
    yield "port-pseudocode-overcounts", "the total, whatever n", total == f"{8 * len(boards)}\n"
    calls = program.validation_calls(8, as_published=True) - 8 * len(boards)
    yield "port-pseudocode-overcounts", "validation calls", calls == goldens.validation_calls(8, name)


def _replayed(program: Program, n: int) -> Iterator[Comparison]:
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
        arrays_ok &= _arrays_hold(name, n, queens, step)
    yield "port-check-result", "every result, replayed", results_ok
    yield "port-arrays", "the arrays at every step, replayed", arrays_ok
    yield "port-putn-calls", "putn calls, oracle", (flags[1], flags[0]) == _puts_due(name, oracle.nodes_per_depth(n))


def _arrays_hold(name: str, n: int, queens: list[int], step: Step) -> bool:
    def marks(length: int, taken: Iterable[int]) -> tuple[int, ...]:
        indices = set(taken)
        return tuple(int(index in indices) for index in range(length))

    def stack(array: str, base: int) -> tuple[int, ...]:
        """The marked queens, amid the stale entries that the array holds outside them."""
        held = step.arrays.get(array, ())
        return (*held[:base], *(j + base for j in queens), *held[base + len(queens) : n + base])

    differences, sums = [j - i for i, j in enumerate(queens)], [i + j for i, j in enumerate(queens)]
    if name == "java":
        due = {"chessGame": stack("chessGame", 0)}
    elif name == "go-iterative-2":
        due = {
            "col": stack("col", 1),
            "row": marks(n + 1, (j + 1 for j in queens)),
            "b": marks(2 * n + 1, (total + 2 for total in sums)),
            "c": marks(2 * n + 1, (n - difference for difference in differences)),
        }
    else:
        due = {"a": marks(n, range(len(queens)))} if name == "go-pseudocode" else {"pos": stack("pos", 0)}
        due["b"] = marks(n, queens)
        due["c"] = marks(2 * n - 1, (difference + n - 1 for difference in differences))
        due["d"] = marks(2 * n - 1, sums)
    return list(step.arrays.items()) == list(due.items())


def _calls_due(name: str, nodes: Sequence[int]) -> int:
    n = len(nodes) - 1
    return n * sum(nodes[:n]) - (name == "go-iterative-1" and n > 0)


def _puts_due(name: str, nodes: Sequence[int]) -> tuple[int, int]:
    """How many calls of putn set, and how many clear."""
    if name == "java" or len(nodes) == 1:
        return 0, 0
    marked = sum(nodes[1:-1] if name.startswith("go-iterative") else nodes[1:])
    return marked, marked + (name == "go-iterative-2")


def _line_due(step: Step) -> str:
    words = [type(step.call).__name__.lower(), *map(json.dumps, astuple(step.call))]
    if isinstance(step.call, Put):
        words += [re.sub(r"(,?\b0)+$", "", f"{name}={','.join(map(str, held))}") for name, held in step.arrays.items()]
    return " ".join(words) + "\n"


def _output_due(name: str, n: int, boards: Sequence[tuple[int, ...]]) -> str:
    if name == "java":
        rows = "".join("\t".join([*(str(column + 1) for column in board), "\n"]) for board in boards)
        totals = f"位置共【{len(boards)}】种解法", f"需要验证是否已经皇后冲突存在【{goldens.validation_calls(n)}】次"
        return rows + "".join(f"摆放{n}皇后游戏{total}\n" for total in totals)
    grids = ([*(("0" * column + "1").ljust(n, "0") for column in board), "=" * 18] for board in boards)
    lines = [line for grid in grids for line in grid] if name == "go-recursive" else []
    return "".join(f"{line}\n" for line in [*lines, len(boards)])


def _refuses(program: Program, n: int) -> bool:
    try:
        program.solutions(n)
    except ValueError as error:
        return str(n) in str(error)
    return False


def _until_panic(pieces: Iterable[str]) -> tuple[bytes, str | None]:
    """The text up to any panic, and the part of its message that Go prints too."""
    text, message = bytearray(), None
    try:
        for piece in pieces:
            text += piece.encode()
    except Panic as panic:
        message = str(panic).partition(": ")[2]
    return bytes(text), message


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()
