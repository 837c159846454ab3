import pytest
from fakes import outcome

from nqueens_conformance import certify

VECTOR = "all(abs(board[r] - col) not in (0, row - r) for r in range({}))"
RIGHT = {
    "a vector": (f"def ok(board, row, col): return {VECTOR.format('row')}", "a list of"),
    "the board last": (f"def ok(row, col, board, n): return {VECTOR.format('row')}", "(row, column, board, n)"),
    "no row": ("def ok(board, col): return all(abs(q - col) not in (0, len(board) - r) for r, q in enumerate(board))", "(board, column)"),
    "placed first": ("def ok(board, row): return all(abs(board[r] - board[row]) not in (0, row - r) for r in range(row))", "new queen on it"),
    "a method": (f"class A:\n def ok(self, board, row, col): return {VECTOR.format('row')}", "a list of"),
    "pairs": ("def ok(queens, row, col): return all(abs(c - col) not in (0, row - r) for r, c in queens)", "pairs"),
    "its own letters": ("def ok(b, row, col): return all(b[r][c] == '-' for r in range(row) for c in range(len(b)) if abs(c - col) in (0, row - r))", "'-'"),
    "by columns, with a global size": (
        "N = 4\ndef ok(b, row, col): return not any(b[r][c] == 1 for c in range(col) for r in range(N) if abs(r - row) in (0, col - c))",
        "matrix of 1 and 0",
    ),
}  # fmt: skip


def report_on(write, source, **options):
    name = "A.ok" if source.startswith("class") else "ok"
    return certify(f"{write(source)}:{name}", task="safe", **{"sizes": "1..6"} | options)


@pytest.mark.parametrize("shape", RIGHT)
def test_a_right_predicate_conforms_under_a_convention_that_the_report_names(write, shape):
    source, words = RIGHT[shape]
    report = report_on(write, source)
    assert outcome(report) == ("conforms",)
    assert words in report.notation


def test_at_8_it_is_asked_what_the_java_program_asks(write):
    assert "15720 squares" in report_on(write, RIGHT["a vector"][0], sizes=8).checked


def test_a_missed_queen_is_drawn_with_the_square(write):
    (finding,) = report_on(write, f"def ok(board, row, col): return {VECTOR.format('row - 1')}").findings
    assert (finding.clause, finding.n, finding.drawing.marked) == ("safe-squares-are-told", 2, ((0, 0), (1, 0)))


def test_an_imagined_queen_is_drawn_with_the_square(write):
    source = f"def ok(board, row, col): return {VECTOR.format('row')} and not (row and board[row - 1] == col + 3)"
    (finding,) = report_on(write, source).findings
    assert (finding.n, finding.drawing.marked) == (4, ((0, 3), (1, 0)))


def test_a_fault_of_large_boards_alone_is_reached_by_the_climb(write):
    report = report_on(write, f"def ok(board, row, col): return {VECTOR.format('max(0, row - 9), row')}", sizes="8..")
    assert outcome(report)[:2] == ("fails", "wrong-safety")
    assert report.findings[0].n > 10


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("n", [9, 12])
def test_an_attack_from_the_first_row_on_the_last_is_asked_at_every_size(write, n, seed):
    source = f"def ok(board, row, col): return {VECTOR.format(f'max(0, row - {n - 2}), row')}"
    assert outcome(report_on(write, source, sizes=n, seed=seed)) == ("fails", "wrong-safety", n)


def test_counting_from_1_is_hinted_at_and_never_assumed(write):
    source = f"def ok(board, row, col): return {VECTOR.format('1, row')}"
    assert report_on(write, source).findings[0].hint.endswith("--notation 1-based")
    assert outcome(report_on(write, source, notation="1-based")) == ("conforms",)


@pytest.mark.parametrize(
    "source",
    [f"def ok(board, row, col): return not {VECTOR.format('row')}", "def ok(board, row, col): return board.is_free(row, col)", "def ok(a, b, c, d, e): pass"],
)  # fmt: skip
def test_a_predicate_that_is_not_understood_is_undecided(write, source):
    assert outcome(report_on(write, source)) == ("undecided", "usage", None)


def test_a_predicate_must_be_named(write):
    report = certify(write("def ok(board, row, col): return True"), task="safe")
    assert report.findings[0].message == "name the predicate, as queens.py:NAME"
