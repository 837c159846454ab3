"""What a solver adds to a right answer: a true addition must not fail it, and a false one must not pass."""

import pytest
from fakes import certified, outcome, plain, solutions
from notations import framed, grid, joined, printer


def total(n):
    return len(solutions(n))


def first(n, none="No solution\n"):
    return plain(solutions(n)[:1]) or none


def by_first_column(n):
    return [sum(board[0] == column for board in solutions(n)) for column in range(n)]


def classes(n):
    def images(board):
        for _ in range(4):
            board = tuple(n - 1 - board.index(column) for column in range(n))
            yield from (board, board[::-1])

    return sorted({frozenset(images(board)) for board in solutions(n)}, key=min)


def side_by_side(*boards, draw=grid, gap=4):
    lines = zip(*(draw(board).splitlines() for board in boards), strict=True)
    return "".join((" " * gap).join(rows) + "\n" for rows in lines) + "\n"


def with_columns(board, columns):
    return "".join(f"{row}   queen in column {c}\n" for row, c in zip(grid(board).splitlines(), columns, strict=True))


def partly_filled(board, turn):
    """A search puts a dot only where a queen has stood. The other squares keep the null that they began with."""
    rows = (("Q" if c == q else ".\0"[(r + c + turn) % 3 > 0] for c in sorted(board)) for r, q in enumerate(board))
    return "".join(f"[{', '.join(row)}]\n" for row in rows)


def chequered(queen, *squares):
    def row(r, column, n):
        return "".join(queen if c == column else squares[(r + c) % 2] for c in range(n)) + "\n"

    return printer(lambda b, i: "".join(row(r, column, len(b)) for r, column in enumerate(b)) + "\n")


RIGHT = {
    "a note on the sizes with no solution": lambda n: (
        "There is no solution for n = 2 or 3.\n" + "".join(grid(b) + "\n" for b in solutions(n))
    ),
    "the size before each running number": printer(lambda b, i: f"{len(b)}-Queen Solution #{i - 1:02}:\n{grid(b)}\n"),
    "returned rows that are indented": lambda n: (
        "",
        [[f" {row}" for row in grid(b, separator="").split()] for b in solutions(n)],
    ),
    "squares that were never filled": printer(lambda b, i: f"Board {i}\n{partly_filled(b, i)}"),
    "a prompt that runs into each kind of line": lambda n: (
        "Give me your grid\t" + "".join(grid(b) + "\n" for b in solutions(n)) + "Done"
    ),
    "a grid on one line": printer(lambda b, i: "".join(grid(b).split()) + "\n"),
    "columns in hexadecimal": printer(lambda b, i: f"[]byte{{{', '.join(map(hex, b))}}}\n"),
    "symbols in another encoding": lambda n: "".join(grid(b, "●", "◎", "") + "\n" for b in solutions(n)).encode("gbk"),
    "a grid as one list": printer(lambda b, i: f"{[int(c == q) for q in b for c in range(len(b))]}\n"),
    "a log of an array with room to spare": printer(
        lambda b, i: "".join(f"{[*b[:k], *[0] * (20 - k)]}\n" for k in range(len(b) + 1)) + grid(b) + "\n"
    ),
    "a denial that is misspelt": lambda n: plain(solutions(n)) or "Solution doesnt exits",
    "many empty lines": printer(lambda b, i: grid(b) + "\n" * (1 + i * i % 40)),
    "columns beside a grid": printer(lambda b, i: with_columns(b, b) + "\n"),
    "a row's place beside it": printer(
        lambda b, i: f"Board {i}\n" + grid(b, row=f"{{cells}}  row {{j}} of {len(b)}\n")
    ),
    "two lists, both empty at n = 2": lambda n: (
        f"{list(map(list, solutions(n)))}\n{[grid(b, separator='').split() for b in solutions(n)]}\n"
    ),
    "a number of, shortened": lambda n: plain(solutions(n)) + f"No. of possibilities for {n} queens is :{total(n)}",
    "a prompt in another encoding": lambda n: (
        "请输入皇后的值："
        + "".join("".join(f"<{r},{c}> " for r, c in enumerate(b)) + "\n" for b in solutions(n))
        + f"\nTotal: {total(n)}"
    ).encode("gbk"),
    "ordinals": printer(
        lambda b, i: (
            "".join(f"The {ORDINALS[r]} queen is in the {ORDINALS[c]} column\n" for r, c in enumerate(b)) + "\n"
        )
    ),
    "returned cells in brackets": lambda n: (
        "",
        [grid(b, "[Q]", "[ ]", "").splitlines() for b in solutions(n)],
    ),
    "a drawing and a sentence in a record": lambda n: (
        "",
        {"boards": [{"columns": list(b), "drawn": grid(b)} for b in solutions(n)], "message": f"{total(n)} solutions"},
    ),
}
ORDINALS = ["1st", "2nd", "3rd", *(f"{number}th" for number in range(4, 9))]

RIGHT_BUT_DOUBTFUL = {
    "a log of rows beside a returned total": ("count", lambda n: ("0\n" + "1\n2\n" * 3**n, total(n))),
    "a log of boards above a heading": (
        "all",
        lambda n: (
            "".join(grid([c] + [-1] * (n - 1)) + "\n" for c in range(n))
            + "All solutions:\n"
            + "".join(grid(b) + "\n" for b in solutions(n))
        ),
    ),
    "a queen two wide among blank squares": ("all", chequered("QQ", "  ", "##")),
    "a histogram": ("count", lambda n: ("", {"total": total(n), "by column": by_first_column(n)})),
    "a warning": ("all", lambda n: "Note: n should be at least 4\n" * (n < 4) + plain(solutions(n))),
    "where solutions exist": ("one", lambda n: first(n, "Solutions exist only for n = 1 and n >= 4")),
    "three boards a line": ("all", printer(lambda b, i: joined(b) + "\t\n"[i % 3 == 0])),
    "rows and columns": ("all", printer(lambda b, i: f"x = {sorted(b)}\ny = {list(b)}\n")),
    "too small": ("one", lambda n: first(n, "The board is too small")),
    "the closest attempt": ("one", lambda n: first(n, "No solution exists. Closest:\n" + plain([range(n)]))),
    "the first and the last": ("count", lambda n: plain(solutions(n)[:1] + solutions(n)[-1:]) + f"Total: {total(n)}"),
    "how many are shown": (
        "count",
        lambda n: plain(solutions(n)[:10]) + f"Solutions shown: {min(10, total(n))}\nTotal solutions: {total(n)}",
    ),
    "the search space": ("all", lambda n: f"Total possible arrangements: {n**n}\n" + plain(solutions(n))),
    "variables": ("one", lambda n: "".join(f"x_{r}_{c} = 1.0\n" for b in solutions(n)[:1] for r, c in enumerate(b))),
    "nodes per level": ("all", lambda n: printer(lambda b, i: f"{list(b)}\n")(n) + f"Per level: {[n] * n}"),
    "grids side by side": (
        "all",
        lambda n: "".join(map(side_by_side, solutions(n)[::2], solutions(n)[1::2])) if n > 1 else "Q",
    ),
    "framed grids side by side, whose gap looks like a square": (
        "all",
        lambda n: "".join(side_by_side(*solutions(n)[i : i + 3], draw=framed, gap=3) for i in range(0, total(n), 3)),
    ),
    "how many fit": ("one", lambda n: first(n, f"At most {n - 1} queens fit")),
    "how many more": ("count", lambda n: f"{total(n)} solutions\n{first(n, '')}and {max(0, total(n) - 1)} more"),
    "the size before": ("count", lambda n: f"Solutions: {total(n)}\nThe size before had {total(n - 1)}"),
    "duplicates": ("fundamental", lambda n: f"Unique: {CLASSES[n]}\nSolutions removed: {total(n) - CLASSES[n]}"),
    "advice on the size": ("one", lambda n: first(n, "They cannot all fit. Choose n = 1 or n >= 4.")),
    "two boards a line": ("all", printer(lambda b, i: joined(b) + "\n\t"[i % 2])),
    "a histogram below": (
        "all",
        lambda n: printer(lambda b, i: f"{list(b)}\n")(n) + f"By column:\n{by_first_column(n)}",
    ),
    "all the queens": ("all", lambda n: plain(solutions(n)) + f"Total queens: {n * total(n)}"),
    "a board in one number": (
        "one",
        lambda n: ("", sum(1 << r * n + c for b in solutions(n)[:1] for r, c in enumerate(b))),
    ),
    "a sentence in a list": ("all", lambda n: ("", [grid(b).splitlines() for b in solutions(n)] or ["No solution"])),
    "attacks counted": (
        "one",
        lambda n: (
            "",
            [[-1 if c == q else (r + c) % 3 + 2 for c in range(n)] for b in solutions(n)[:1] for r, q in enumerate(b)],
        ),
    ),
    "each board's diagonals": ("all", printer(lambda b, i: f"{list(b)} sums: {list(map(sum, enumerate(b)))}\n")),
    "the symmetric ones": (
        "all",
        lambda n: (
            plain(solutions(n))
            + "Symmetric solutions: "
            + str(sum(b == tuple(n - 1 - c for c in b[::-1]) for b in solutions(n)))
        ),
    ),
    "columns above rows": ("one", lambda n: plain(solutions(n)[:1] + [range(n)] * bool(total(n)))),
    "by row and by column": (
        "all",
        printer(lambda b, i: f"By row: {list(b)}\nBy column: {list(map(b.index, sorted(b)))}\n"),
    ),
    "which one is shown": (
        "count",
        lambda n: f"Total: {total(n)}\nShowing solution {total(n) - (n == 7)}\n" + first(n, ""),
    ),
    "a sum of subtotals": ("count", lambda n: " + ".join(map(str, by_first_column(n))) + f" = {total(n)}"),
    "the odds": ("all", lambda n: plain(solutions(n)) + f"1 in {n**n // max(1, total(n))} is a solution"),
    "too small, from a counter": ("count", lambda n: str(total(n) or "The board is too small")),
    "candidates and correct ones": ("count", lambda n: f"Possible solutions: {n**n}\nCorrect: {total(n)}"),
    "a rule above each grid": ("all", printer(lambda b, i: "Board\n" + grid((-1, *b), "Q", "-")[:-1] + "\n\n")),
    "all the boards in one list": ("all", lambda n: "Solutions: " + joined(sum(solutions(n), ()), ",", 0)),
    "subtotals that look like a table": (
        "count",
        lambda n: "".join(f"Solutions for {c}: {k}\n" for c, k in enumerate(by_first_column(n))) + f"Total: {total(n)}",
    ),
    "a range from 0": ("all", lambda n: plain(solutions(n)) + f"Solutions are numbered 0 to {total(n) - 1}"),
    "columns in words that vary": (
        "all",
        printer(lambda b, i: "".join(f"Queen {r} {'at' if c else 'in'} {c}\n" for r, c in enumerate(b)) + "\n"),
    ),
    "a remark on some queens": (
        "all",
        printer(lambda b, i: "".join(f"Queen {r}: {c}{' (corner)' * (r == c == 0)}\n" for r, c in enumerate(b)) + "\n"),
    ),
    "the list, and then its boards": (
        "all",
        lambda n: (
            "["
            + " ".join(f"[{' '.join(grid(b, separator='').split())}]" for b in solutions(n))
            + "]\n"
            + "".join(grid(b, separator="") + "\n" for b in solutions(n))
        ),
    ),
    "times as long as a board": (
        "count",
        lambda n: "".join(f"run {i}: {total(n)} {str(13264280 + 1117 * i)[:n]}\n" for i in range(3)),
    ),
    "squares two wide, of which some are blank": ("all", chequered("♛ ", "██", "  ")),
    "the size of each class": (
        "fundamental",
        lambda n: "".join(
            f"Class {i} ({len(each)} solutions): {list(min(each))}\n" for i, each in enumerate(classes(n), 1)
        ),
    ),
    "the best try in a record": (
        "one",
        lambda n: ("", {"board": list((solutions(n) or [range(n)])[0]), "status": "ok" if total(n) else "stuck"}),
    ),
    "n in an attribute": ("all", lambda n: f'<solutions n="{n}">\n{plain(solutions(n))}</solutions>'),
    "zeros for none": ("one", lambda n: ("", list((solutions(n) or [[0] * n])[0]))),
    "an empty board for none": ("one", lambda n: ("", [list(board) for board in solutions(n)[:1] or [()]])),
}

WRONG_BESIDE_THE_ANSWER = {
    "n and the total swapped": ("count", lambda n: f"Number of solutions for {total(n)} queens: {n}"),
    "giving up, with a number": ("one", lambda n: first(n, "") + f"Gave up after {n * n - 3} rows"),
    "giving up, with thanks": ("one", lambda n: first(n, "") + "Thanks, but I give up"),
    "a flag above the board": ("one", lambda n: "Solvable: False\n" + first(n, "")),
    "a returned total in a string": (
        "all",
        lambda n: ("", {"all": [*map(list, solutions(n))], "sum": f"{total(n) + 1}"}),
    ),
    "a returned total among words": ("all", lambda n: ("", [[*map(list, solutions(n))], f"{total(n) + 1} found"])),
    "one of n": ("one", lambda n: f"Showing 1 of {n} solutions\n" * bool(total(n)) + first(n)),
    "a returned total of None": ("all", lambda n: ("", {"all": [*map(list, solutions(n))], "n_solutions": None})),
    "n and the total swapped, before their words": ("count", lambda n: f"{total(n)} queens, {n} way(s)"),
    "a flag in other words above the board": ("one", lambda n: "Feasible: False\n" + first(n, "")),
    "a denial with a number above the board": (
        "one",
        lambda n: "No solution for 8 queens\n" + "".join(map(grid, solutions(n)[:1])),
    ),
    "total and classes swapped": ("count", lambda n: f"Total solutions: {CLASSES[n]}, unique solutions: {total(n)}"),
    "n for the total": ("all", lambda n: plain(solutions(n)) + f"Ways to place the queens: {n}"),
    "n under an unknown label": ("all", lambda n: plain(solutions(n)) + f"Jumlah solusi: {n}"),
    "a label that starts like a unit": ("all", lambda n: plain(solutions(n)) + f"Số cách đặt: {3**n}"),
    "a count taken too early": ("all", lambda n: "Listing all 0 placements\n" + plain(solutions(n))),
    "a count as a fraction": ("all", lambda n: plain(solutions(n)) + "Number of arrangements: 0.000000"),
    "a blank example": ("count", lambda n: f"Solutions: {total(n)}\nExample:\n" + grid([-1] * n) * bool(total(n))),
    "a denial beside a total": ("count", lambda n: "No solution exists\n" * (n < 4) + f"Solutions: {total(n)}"),
    "a second method": ("count", lambda n: f"Backtracking: {total(n)} solutions\nBrute force: {3**n} solutions"),
    "classes that never move": ("all", lambda n: plain(solutions(n)) + "Unique solutions: 0"),
    "a count that is reset": ("all", printer(lambda b, i: joined(b) + "\nTotal solutions: 1\n")),
    "a total as a character": ("all", lambda n: plain(solutions(n)) + f"Found {chr(48 + total(n))} solutions"),
    "success at every size": ("one", lambda n: first(n, "") + "Successfully placed all queens!"),
    "sorted columns": ("all", printer(lambda b, i: grid(b) + f"Columns: {joined(sorted(b))}\n")),
    "queens on a diagonal": (
        "all",
        printer(lambda b, i: grid(b) + "".join(f"Queen {r}: column {r}\n" for r in sorted(b))),
    ),
    "nodes that look like a year": ("all", lambda n: plain(solutions(n)) + f"It can be done in {n**3 + 1500} ways"),
    "a count with a fraction": ("all", lambda n: plain(solutions(n)) + "Placements found: 0.000000"),
    "a gap in a format": ("all", lambda n: plain(solutions(n)) + f"{n} queens: %!d(MISSING) solutions"),
    "a drawing full of queens": ("all", printer(lambda b, i: joined(b) + "\n" + f"{'Q ' * len(b)}\n" * len(b))),
    "rows for columns": (
        "one",
        lambda n: "".join(f"{grid(b)}Columns are {joined(sorted(b))}" for b in solutions(n)[:1]),
    ),
    "an example that was emptied": ("count", lambda n: f"Solutions: {total(n)}\nFirst solution: []"),
    "a record that denies its board": ("one", lambda n: ("", {"solved": False, "board": list(*solutions(n)[:1])})),
    "a null in a heading": ("all", lambda n: "undefined solutions:\n" + plain(solutions(n))),
    "a count that rises by two": ("all", printer(lambda b, i: f"{joined(b)}\nSolutions so far: {2 * i}\n")),
    "n arrangements": ("all", lambda n: plain(solutions(n)) + f"{n} arrangements"),
    "a label that starts like a limit": ("all", lambda n: plain(solutions(n)) + f"Maximum arrangements: {3**n}"),
    "a blank drawing above": ("one", lambda n: grid([-1] * n) * bool(total(n)) + first(n)),
    "a total after a noun": ("all", lambda n: plain(solutions(n)) + f"Number of solutions for this board {3**n}"),
    "goal states": ("all", lambda n: plain(solutions(n)) + f"Goal states found: {3**n}"),
    "a count before the search": ("all", lambda n: "Toplam: 0\n" + plain(solutions(n))),
    "success with n in it": ("one", lambda n: first(n, "") + f"All {n} queens placed!"),
    "a denial in other words": ("all", lambda n: plain(solutions(n)) + "This puzzle cannot be done"),
    "a second method with no noun": ("count", lambda n: f"Recursive solutions: {total(n)}\nIterative: {3**n}"),
    "its own count beside a table's": ("count", lambda n: f"Solutions in the literature: {total(n)}\nMine: 0"),
    "the grid of the board before": (
        "all",
        lambda n: "".join(f"{list(b)}\n{grid(solutions(n)[i - 1])}\n" for i, b in enumerate(solutions(n))),
    ),
    "an empty list of examples": ("count", lambda n: ("", [total(n), []])),
    "an empty second notation": ("all", printer(lambda b, i: grid(b) + "Queens: []\n")),
    "a null in the frame": ("all", printer(lambda b, i: f"Solution {i} of undefined\n{joined(b)}\n")),
    "success and then none": ("one", lambda n: "Solution found!\n" + first(n, "None")),
    "returned glyphs swapped": ("all", lambda n: ("", [grid(b, ".", "Q").splitlines() for b in solutions(n)])),
    "a wrong total in a frame from 0": ("all", printer(lambda b, i: f"Solution {i - 1} of 0\n{joined(b)}\n")),
    "a wrong total in brackets": ("all", printer(lambda b, i: f"No. {i} (total {total(len(b)) + 1})\n{joined(b)}\n")),
    "undefined found": ("all", lambda n: plain(solutions(n)) + "Done: undefined found"),
    "a count with a fraction, unnamed": ("all", lambda n: plain(solutions(n)) + "Toplam: 0.000000"),
    "a count that is a flag": ("all", lambda n: ("", {"boards": list(map(list, solutions(n))), "count": True})),
    "a heading that claims a board": ("one", lambda n: f"The {n}-queens puzzle is solvable:\n" + first(n, "")),
    "a status that denies": ("one", lambda n: ("", {"status": "no solution", "board": list(*solutions(n)[:1])})),
    "an example in other words": ("count", lambda n: f"Total solutions: {total(n)}\nOne of them: []"),
    "n in another language": ("all", lambda n: plain(solutions(n)) + f"Найдено {n} вариантов"),
    "a try that it calls a solution": (
        "one",
        lambda n: "".join(
            f"Solution: {joined(b)}\n"
            for b in [each[1:] + each[:1] for each in solutions(n)[:1] if n == 6] + solutions(n)[:1]
        ),
    ),
    "a count of 0 above each board": ("all", printer(lambda b, i: f"Number of solutions: 0\n{joined(b)}\n")),
    "a count that lags": ("all", printer(lambda b, i: f"{joined(b)}\nTotal solutions: {i - 1}\n")),
    "a count in words": ("all", lambda n: plain(solutions(n)) + "Found one solution" * bool(total(n))),
    "a list that is never filled": ("all", lambda n: plain(solutions(n)) + "All solutions: []"),
    "False only beside a board": ("one", lambda n: first(n) + "Solvable: False" * bool(total(n))),
    "n in a heading": ("all", lambda n: f"Found {n} solutions:\n" + plain(solutions(n))),
    "work words for solutions": ("all", lambda n: plain(solutions(n)) + f"Boards without conflicts: {3**n}"),
    "a legend that disagrees": ("all", printer(lambda b, i: grid(b, "0", "1") + "\n", head="1 = queen, 0 = empty\n")),
    "files off by one": (
        "all",
        printer(lambda b, i: grid(b) + " ".join(f"{chr(96 + c)}{r + 1}" for r, c in enumerate(b)) + "\n"),
    ),
    "a total divided by n": ("all", lambda n: plain(solutions(n)) + f"Valid boards: {total(n) / n}"),
    "0 beside the correct count": ("count", lambda n: f"Got 0, correct is {total(n)}"),
    "solvable at every size": ("one", lambda n: "Solvable: 1\n" + first(n, "")),
    "a cleared board as a solution": (
        "all",
        lambda n: printer(lambda b, i: grid(b) + "\n")(n) + "Solution:\n" + grid([-1] * n),
    ),
    "1 solution at every size": ("one", lambda n: first(n, "") + "Found 1 solution"),
    "an example with full rows": (
        "count",
        lambda n: (
            f"Solutions: {total(n)}\n"
            + "".join(f"{'Q ' * n if c else '. ' * n}\n" for b in solutions(n)[:1] for c in b)
        ),
    ),
    "a format that was not filled": ("all", lambda n: plain(solutions(n)) + "Found ${sols.length} solution(s)"),
    "the size of an array": ("all", lambda n: plain(solutions(n)) + "Printed 16 boards"),
    "n returned as the total": ("all", lambda n: ("", [list(map(list, solutions(n))), n * bool(total(n))])),
    "a test turned round": ("count", lambda n: f"{total(n)}\n" + ("Not solvable" if total(n) else "Solvable")),
    "a flag turned round": ("count", lambda n: f"Solutions: {total(n)}\nSolvable: {not total(n)}"),
    "a total that was only printed": ("count", lambda n: f"{total(n)}\nNumber of solutions: None"),
    "-1 after the boards": ("all", lambda n: plain(solutions(n)) + "-1"),
    "an answer of None": ("all", lambda n: plain(solutions(n)) + "Answer: None"),
    "glyphs swapped": ("all", printer(lambda b, i: grid(b, ".", "X") + "\n")),
    "the length of a board for the total": ("all", lambda n: plain(solutions(n)) + str(n * bool(total(n)))),
    "a denial above": ("all", lambda n: "There isn't a solution.\n" + plain(solutions(n))),
    "the last queen for them all": (
        "one",
        lambda n: "".join(f"{grid(b)}Queens at: [({n - 1}, {b[-1]})]" for b in solutions(n)[:1]),
    ),
    "a fraction of the total": ("all", lambda n: plain(solutions(n)) + f"Boards found: {total(n) / n}"),
    "a flag that is never set": ("one", lambda n: first(n, "") + f"Solvable: {None if total(n) else False}"),
    "an address for an example": ("count", lambda n: f"Solutions: {total(n)}\nExample: [I@3d4eac69"),
    "a heading that was not filled": ("all", lambda n: "All {len(found)} solutions:\n" + plain(solutions(n))),
    "n in each record": ("all", printer(lambda b, i: f'{{"total_solutions": {len(b)}, "board": {list(b)}}}\n')),
    "n after a number that is joined": ("all", printer(lambda b, i: f"Solution {i - 1}1 of {len(b)}: {joined(b)}\n")),
    "a range that is one too long": ("all", lambda n: plain(solutions(n)) + f"Listed solutions (1-{total(n) + 1})"),
    "rows for columns beside a grid": ("all", printer(lambda b, i: with_columns(b, sorted(b)))),
    "drawings of the first board": (
        "all",
        lambda n: (
            "",
            {"boards": list(map(list, solutions(n))), "drawn": [grid(*solutions(n)[:1]) for _ in solutions(n)]},
        ),
    ),
    "a drawing of another board in each record": (
        "all",
        lambda n: ("", [{"columns": list(b), "drawn": grid(sorted(b))} for b in solutions(n)]),
    ),
    "a returned sentence with a wrong total": (
        "all",
        lambda n: ("", {"boards": list(map(list, solutions(n))), "message": f"Found {total(n) + 1} solutions"}),
    ),
    "a total of 0 below each board": ("all", printer(lambda b, i: f"{grid(b)}-- solution {i} of 0 --\n")),
    "n after each board": ("all", printer(lambda b, i: f"{list(b)} ({i} of {len(b)})\n")),
    "an empty board with a number": (
        "all",
        lambda n: "".join(f"Solution {i}: {list(b)}\n" for i, b in enumerate(solutions(n) or [()], 1)),
    ),
    "solvable with a total of 0": ("count", lambda n: f"{total(n)}\nSolvable"),
    "a drawing with no queens": ("one", lambda n: first(n) + grid([-1] * n) * bool(total(n))),
}

CLASSES = [1, 1, 0, 0, 1, 2, 1, 6, 12]


@pytest.mark.parametrize("say", RIGHT.values(), ids=RIGHT)
def test_a_right_answer_conforms_with_what_it_adds(say):
    assert outcome(certified(say)) == ("conforms",)


@pytest.mark.parametrize(("task", "say"), RIGHT_BUT_DOUBTFUL.values(), ids=RIGHT_BUT_DOUBTFUL)
def test_a_right_answer_is_not_failed_for_what_it_adds(task, say):
    assert certified(say, task=task).verdict != "fails"


@pytest.mark.parametrize(("task", "say"), WRONG_BESIDE_THE_ANSWER.values(), ids=WRONG_BESIDE_THE_ANSWER)
def test_a_right_answer_does_not_excuse_a_wrong_one_beside_it(task, say):
    assert certified(say, task=task).verdict != "conforms"


@pytest.mark.parametrize(("shown", "verdict"), [(1, "conforms"), (0, "fails")])
def test_the_solutions_that_are_not_shown_add_up_to_the_total_with_those_that_are(shown, verdict):
    def say(n):
        return first(n) + f"There are {total(n) - shown} other solutions." * bool(total(n))

    assert certified(say, task="count").verdict == verdict


@pytest.mark.parametrize(("heading", "verdict"), [("ABCDEFGHIJKLMNOPQRST", "conforms"), ("Q", "undecided")])
def test_the_q_among_the_letters_of_the_columns_is_no_queen(heading, verdict):
    def say(n):
        rows = grid([*range(1, n, 2), *range(0, n, 2)], "Q", ".").splitlines()
        return "   " + " ".join(heading[:n]) + "\n" + "".join(f"{i:<3}{row}\n" for i, row in enumerate(rows, 1))

    assert certified(say, task="one", sizes="4..7,17,18").verdict == verdict
