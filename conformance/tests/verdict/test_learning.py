"""What is taken for boards, and what is not, from the smallest samples that show it."""

import pytest
from fakes import plain, solutions
from notations import GRIDS, grid

from nqueens_conformance.reading.text.learning import learn, notation_name
from nqueens_conformance.reading.text.template import Pin, parse_pin
from nqueens_conformance.reading.text.voting import Sample

MUTATED = "learning learn_items learn_grid voting template cutting"

A, B = solutions(4)
FIVES = solutions(5)


def learnt(said, n, one_board=False, is_whole=True, pin=None):
    notation = learn([Sample(said.encode() + b"\n", n, is_whole, one_board)], parse_pin(pin))
    return (
        notation
        and f"{notation_name(notation)} {notation.n}{''.join(f' -{end}' * cut for end, cut in zip('ab', notation.main.margins, strict=True))}"
    )


@pytest.mark.parametrize(
    ("said", "n", "due"),
    [
        ("2 4 1 3", None, "vector,1-based 4"),
        ("1 3 0 2", 4, "vector,0-based 4"),
        ("2 4 1", None, None),
        ("2 3 1", None, None),
        ("2 4 4 1", 4, None),
        ("2 5 1 3", 4, None),
        ("[2, 4, 4, 1]", 4, "vector,1-based 4"),
        ("2 4 4 1\n2 4 4 1", None, "vector,1-based 4"),
        ("[3, 3, 3, 3]", 4, "vector,0-based 4"),
        ("[4, 4, 4, 4]", 4, "vector,1-based 4"),
        ("[2, 2, 3, 3]", 4, "vector,0-based 4"),
        ("[1, 1, 2, 2]", 4, "vector,1-based 4"),
        ("[1, 1, 2, 2]", None, None),
        ("[1, 1, 2, 2]\n[1, 1, 2, 2]\n[1, 4, 2, 2]", None, "vector,1-based 4"),
        ("[1, 4, 2, 2]\n[1, 4, 2, 2]\n[1, 9, 2, 2]", None, "vector,1-based 4"),
        ("[1, 4, 2, 2]\n[1, 9, 2, 2]", None, None),
        ("[2, 8, 1, 4]\n[4, 1, 8, 2]", 4, None),
        ("[0, 4, 4, 1]", 4, "vector,0-based 4"),
        ("[0, 5, 5, 1]", 4, None),
        ("[-1, -1, -1, -1]", 4, "vector,1-based 4"),
        ("[-1, -1, -1, -1]", 5, None),
        ("-1 -1 -1 -1\n-1 -1 -1 -1", 4, None),
        ("[2, 3, 1]", 4, "vector,1-based 4"),
        ("[2, 3, 1]", 5, None),
        ("[2, 4, 1, 3]", 9, "vector,1-based 9"),
        ("[2, 4, 1, 1]", 9, None),
        ("2 4 1 3\n3 1 4 2", 9, "vector,1-based 9"),
        ("2 4 1 3", 5, None),
        ("[2, 4, 6, 1, 3, 5]", 4, "vector,1-based 4"),
        ("[2, 4, 1, 3, 0]", 4, None),
        ("[5, 2, 4, 1, 3]", 4, None),
        ("1 2 4 1 3\n2 3 1 4 2", 4, "vector,1-based 4 -a"),
        ("1 2 4 1 3\n2 3 1 4 2", None, "vector,1-based 4 -a"),
        ("2 4 1 3 1\n3 1 4 2 2", 4, "vector,1-based 4 -b"),
        ("1 2 4 1 3 0.5\n2 3 1 4 2 0.5", 4, "vector,1-based 4 -a -b"),
        ("0.50 2 4 1 3", 4, "vector,1-based 4 -a"),
        ("1 3 0 2\n2 0 3 1", None, "vector,0-based 4"),
        ("#1 2 4 1 3", 4, "vector,1-based 4 -a"),
        ("Board 1 2 4 1 3", 4, "vector,1-based 4 -a"),
        ("#2 2 4 1 3", 4, None),
        (": 1 2 4 1 3", 4, None),
        ("#1 2 4 1 3\n#1 3 1 4 2", 4, None),
        ("1 2 3 4", 4, "vector,1-based 4"),
        ("1 2 3 4\nx\ny\nz", 4, "vector,1-based 4"),
        ("1 2 3 4\nx\ny\nz\nw", 4, None),
        ("1 2 3 4\nx\ny\nz\nw", None, None),
        ("1 2 3 4 5\nx\ny\nz\nw", 5, "vector,1-based 5"),
        ("a b c d\n-\n-\n-\n-", 4, None),
        ("[3, 1, 2, 3, 4]\n-\n-\n-\n-\n-", 5, "vector,1-based 5"),
        ("[3, 1, 2, 3]\n-\n-\n-\n-\n-", None, None),
        ("b d a c", 4, "vector 4"),
        ("2413", 4, "digits,1-based 4"),
        ("2414\n2414", 4, None),
        ("2414\n2414\n2414", 4, "digits,1-based 4"),
        ("(0,1) (1,3) (2,0) (3,2)", None, "pairs,0-based 4"),
        ("(1,1) (2,3) (3,0) (4,2)", None, "pairs,0-based 4"),
        ("0 1 1 3 2 0 3 2", None, "pairs,0-based 4"),
        ("1:0,1 2:1,3 3:2,0 4:3,2", 4, "pairs,0-based 4"),
        ("1:0,1 3:1,3 2:2,0 4:3,2", 4, None),
        ("x7=0,y7=1 x7=1,y7=3 x7=2,y7=0 x7=3,y7=2", 4, "pairs,0-based 4"),
        ("a2 b4 c1 d3", None, "squares 4"),
        ("2a 4b 1c 3d", None, "squares 4"),
        ("[0]", 1, "vector,0-based 1"),
        ("[1,0,2]", 3, "vector,0-based 3"),
        ("1 0 2\n2 0 1", 3, None),
        ("2" + "-" * 40 + "4" + "-" * 40 + "1" + "-" * 40 + "3", 4, "vector,1-based 4"),
        ("2" + "-" * 41 + "4" + "-" * 41 + "1" + "-" * 41 + "3", 4, None),
        ("[2,\n4,\n1, 3]", 4, "vector,1-based 4"),
        (grid(A), None, "grid (Q on .) 4"),
        (grid(A), 5, "grid (Q on .) 5"),
        (grid(A)[8:], 4, "grid (Q on .) 4"),
        (grid(A)[8:], None, "grid (Q on .) 4"),
        (grid(A)[16:], 4, None),
        (grid(FIVES[0])[20:], 5, None),
        (grid(FIVES[0])[10:], 5, "grid (Q on .) 5"),
        (". . Q .\n" * 4, 4, "grid (Q on .) 4"),
        (". . Q .\n" * 4, None, None),
        (". . Q .\n" * 4, 5, None),
        (". . Q .\n. Q . .\n" * 2, 5, "grid (Q on .) 5"),
        (". . Q .\n. Q . .\n" * 3, 5, None),
        (". . X .\n" * 4, 4, None),
        (". . X .\n. X . .\n" * 2, 4, "grid (X on .) 4"),
        (". . X .\n. X . .\n. X X .\n. X . X\n", 4, None),
        (". . X .\n. X . .\n. X X .\n. X . .\n", 4, "grid (X on .) 4"),
        (". . . .\n" * 7, 4, None),
        (". . . .\n" * 8, 4, "grid (Q on .) 4"),
        (". . . .\n" * 8, 5, None),
        ("'....'\n" * 4, 4, "grid (Q on .) 4"),
        ('["Q"]', 1, "grid (Q on .) 1"),
        ("'Q..'\n'..Q'\n'.Q.'", 3, "grid (Q on .) 3"),
        ("'Q..'\n'..Q'\n'.Q.'", 4, None),
        ("Q . .\n. . Q\n. Q .\n....", 3, None),
        (grid(A, "7", "."), 4, "grid (a number on .) 4"),
        (grid(A, "1", "2", separator=""), 4, "digits,1-based 4"),
        (". 5 . .\n. . . 9\n2 . . .\n. . 7 .\n", 4, None),
        (". 2 . .\n. . . 4\n1 . . .\n. . 3 .\n", 4, "grid (a number on .) 4"),
        (". 0 . .\n. . . 1\n2 . . .\n. . 3 .\n", 4, "grid (a number on .) 4"),
        (grid(A, row="{j} {cells}\n"), None, "grid (Q on .) 4 -a"),
        (grid(A, row="{cells} {j}\n"), 4, "grid (Q on .) 4 -b"),
        (grid(A, "Q ", "  ", ""), 4, "grid (Q on blanks) 4"),
        (grid(FIVES[0], " Q", "  ", "|", "|{cells}|\n"), 5, "grid (Q on blanks) 5"),
        (grid(A) + "1 2 3 4\n", 4, "grid (Q on .) 4"),
        (grid(A) + "[1, 1, 1, 3]\n", 4, "grid (Q on .) 4"),
        (grid(A) + "[2, 3, 1]\n", 4, "grid (Q on .) 4"),
        (grid(A) + plain([A]), 4, "vector,1-based with grid (Q on .) 4"),
        (grid(A) + grid(B) + plain([A]), None, "grid (Q on .) with vector,1-based 4"),
        (grid(A) + plain(FIVES), 5, "vector,1-based 5"),
        (plain([A, B]) + "[2, 4, 1, 3]", 4, "vector,1-based 4"),
    ],
)  # fmt: skip
def test_a_sample_teaches_this_notation(said, n, due):
    assert learnt(said, n) == due


@pytest.mark.parametrize(
    ("said", "n", "due"),
    [
        ("2 4 4 1", 4, "vector,1-based 4"),
        ("2 4 1 3", 6, "vector,1-based 6"),
        ("2 4 1 3", 7, None),
        ("2 3 1", 4, None),
        ("1 3 5 2 4", 7, "vector,1-based 7"),
        ("2 4 1 5", 5, None),
        ("2414", 4, None),
    ],
)
def test_where_one_board_is_due_a_lone_record_needs_less_to_go_on(said, n, due):
    assert learnt(said, n, one_board=True) == due


def test_a_record_that_the_sample_may_have_cut_short_has_no_vote():
    assert learnt("2 4 1 3\n" + "x" * 150, None, is_whole=False) is None
    assert learnt("2 4 1 3\n" + "x" * 250, None, is_whole=False) == "vector,1-based 4"
    assert learnt(grid(A), None, is_whole=False) is None


def test_a_pin_limits_what_is_learnt():
    assert learnt("2 4 1 3", 4, pin="0-based column-major") == "vector,0-based,column-major 4"
    assert learnt(grid(A) + plain([A]), 4, pin="bottom-up").startswith("vector,1-based,bottom-up with grid,bottom-up")
    assert (
        learnt(grid(A), 4, pin="vector")
        is learnt("2 4 1 3", 4, pin="pairs")
        is learnt("2 4 1 3", 4, pin="total")
        is None
    )


def test_a_smaller_size_teaches_only_if_it_shows_good_boards_or_says_much_more():
    def from_second(first, second):
        return learn([Sample(first.encode(), 5), Sample(second.encode(), 4)], Pin()) is not None

    assert from_second("x" * 99, "2 4 1 3\n")
    assert not from_second("x" * 5, "[2,4,1,1]\n") and from_second("x" * 4, "[2,4,1,1]\n")


@pytest.mark.parametrize(
    ("drawn", "listed", "echoes_all"), [(1, 2, True), (1, 3, False), (3, 9, False), (3, 8, True), (4, 40, True)]
)
def test_a_few_boards_drawn_beside_many_are_examples(drawn, listed, echoes_all):
    said = "".join(map(grid, (FIVES * 4)[:drawn])) + plain((FIVES * 4)[:listed])
    assert learn([Sample(said.encode(), 5)], Pin()).echoes_all == echoes_all


@pytest.mark.parametrize(
    ("first", "is_prompt"),
    [("n: ", True), ("n? ", True), ("enter size ", True), ("x; ", True), ("oops ", False), ("@ ", False), ("", False)],
)
def test_only_what_reads_like_a_prompt_may_run_into_the_first_board(first, is_prompt):
    template = learn([Sample((first + plain(FIVES)).encode(), 5)], Pin()).main
    assert (template.prompt is not None or len(template.leads) > 1) == is_prompt


def test_what_stands_beside_a_record_must_recur():
    def contexts(said):
        template = learn([Sample(said.encode(), 5)], Pin()).main
        return template.leads, template.trails

    a, b, c, d, e = plain(FIVES[:5]).splitlines()
    assert contexts(f"{a}\n{b}\n{c}\nx {d} y\nx {e} y\n") == ({("", "")}, {("", "")})
    assert contexts(f"{a};{b};{c};{d}\n") == ({("", ""), (";", "")}, {("", ""), (";", "")})
    for mark in ",;/":
        assert contexts(f"{mark}{a}{mark}\n{mark}{b}{mark}\n") == ({(mark, ""), ("", "")},) * 2
    assert contexts(f"[{a}]\n[{b}]\n") == ({("[", "")}, {("]", "")})
    assert contexts(grid(FIVES[0]) + "go " + grid(FIVES[1]) + "go " + grid(FIVES[2]))[0] == {("", ""), ("", "go")}
    assert contexts(grid(FIVES[0]) + "go " + grid(FIVES[1]))[0] == {("", "")}


@pytest.mark.parametrize(
    ("name", "row_gap", "blank_lines_above"),
    [("dots", ((), 0), 1), ("no line between", ((), 0), None), ("bits, touching", ((), 0), None),
     ("framed dots", (("|", "+ -", "|"), 0), None), ("rows as lists", ((), 1), 1)],
)  # fmt: skip
def test_a_grid_learns_what_parts_its_rows(name, row_gap, blank_lines_above):
    layout = learn([Sample(GRIDS[name](5, FIVES[:3]).encode(), 5)], Pin()).main.layout
    assert (layout.row_gap, layout.blank_lines_above) == (row_gap, blank_lines_above)


def test_one_stray_empty_line_does_not_make_the_boards_spaced():
    said = grid(FIVES[0]) + "\n" + grid(FIVES[1]) + grid(FIVES[2])
    assert learn([Sample(said.encode(), 5)], Pin()).main.layout.blank_lines_above is None


def test_a_very_long_lone_board_is_learnt_whole():
    board = (*range(1, 20_002, 2), *range(0, 20_002, 2))
    assert learnt(plain([board]), None, one_board=True) == "vector,1-based 20002"


def test_rows_in_brackets_may_wrap_and_so_may_a_list():
    for said in ("[1,3,\n0,2]", "[1\n,3,\n0\n,\n2]", "[0,1,\n0,0]\n[0,0,0,1]\n[1,0,0,0]\n[0,0,1,0]", "[1,3,0,2]"):
        assert learn([Sample(said.encode() + b"\n", 4)], Pin()).main.wraps
    assert learn([Sample(b"[0]\n", 1)], Pin()).main.wraps


def test_queens_may_be_named_in_either_case():
    for letter in "Qq":
        rows = [". X2 . .", ". . . X4", "X1 . . .", ". . X3 ."]
        assert learnt("\n".join(rows).replace("X", letter), 4) == "grid (a number on .) 4"


def test_a_ruler_after_a_running_number_is_no_board():
    assert learnt("7 1 2 3 4\n9 1 2 3 4\n-\n-\n-\n-\n-\n-\n-", 6) is None


def test_grid_rows_may_end_in_different_ways():
    said = "".join(grid(board).rstrip() + " end\n" for board in FIVES[:3])
    assert learn([Sample(said.encode(), 5)], Pin()).main.trails == {("", ""), ("", "end")}
