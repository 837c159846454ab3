"""Compare the stored goldens with each other and with the oracle."""

from collections.abc import Iterator

from nqueens_conformance.truth import goldens, oracle
from nqueens_conformance.truth.catalogue import ORIGINALS, digest, golden_bytes
from nqueens_conformance.truth.deriving import calls_due
from nqueens_conformance.truth.verification.result import Verification
from nqueens_reference import PROGRAMS

RECOMPUTED_SIZES = range(13)  # the oracle takes seconds above these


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
        due = all(goldens.validation_calls(n, name) == calls_due(name, counted) for name in PROGRAMS)
        yield agree(f"n={n}: derived validation calls, published nodes per depth", due)
    for name in ORIGINALS:
        digests = [runs[name]["8"]["output_sha256"], runs[name]["4"]["trace_sha256"]]
        stored = [digest(golden_bytes(name)), digest(golden_bytes(f"{name}-trace-4"))]
        yield agree(f"{name}: stored output and trace, captured digests", stored == digests)
    spaced = golden_bytes("java").replace(b"\t\n", b"\n").replace(b"\t", b" ")
    yield agree("java: captured output, the article's listing", spaced == golden_bytes("java-article"))
