"""Ways to write a list of boards. Each takes n and the boards, as tuples of 0-based columns, and gives text."""

import json
import pprint
import textwrap
from itertools import count

import numpy as np
from fakes import solutions


def each(board_text, head="", tail="", none=None):
    """In `head`, `tail` and `none`, {n} is the size and {k} the number of boards."""

    def write(n, boards):
        if not boards and none is not None:
            return none.format(n=n)
        body = "".join(map(board_text, boards, count(1)))
        return head.format(n=n, k=len(boards)) + body + tail.format(n=n, k=len(boards))

    return write


def joined(board, separator=" ", base=1, item="{}"):
    return separator.join(item.format(column + base) for column in board)


def cells(board, queen="Q", empty="."):
    return [[queen if column == at else empty for column in range(len(board))] for at in board]


def grid(board, queen="Q", empty=".", separator=" ", row="{cells}\n"):
    return "".join(
        row.format(cells=separator.join(line), i=i, j=i + 1, down=len(board) - i, letter=chr(97 + i))
        for i, line in enumerate(cells(board, queen, empty))
    )


def framed(board, queen=" Q ", empty="   "):
    rule = "+" + "---+" * len(board) + "\n"
    return rule + grid(board, queen, empty, "|", "|{cells}|\n" + rule)


def boxed(board):
    top, middle, bottom = (a + b.join(["───"] * len(board)) + c + "\n" for a, b, c in ("┌┬┐", "├┼┤", "└┴┘"))
    return top + middle.join(grid(board, " ♛ ", "   ", "│", "│{cells}│\n").splitlines(keepends=True)) + bottom


def table(board, lines="┌┬┐├┼┤└┴┘─│", queen="'Q'", empty="' '"):
    """As Node's console.table draws it. `lines` are the joints of each rule, the stroke and the bar."""
    rows = [["(index)", *range(len(board))], *([i, *row] for i, row in enumerate(cells(board, queen, empty)))]
    widths, (stroke, bar) = [7, *[len(queen)] * len(board)], lines[-2:]
    top, middle, bottom = (
        left + joint.join(stroke * (width + 2) for width in widths) + right
        for left, joint, right in textwrap.wrap(lines[:-2], 3)
    )
    head, *body = (bar + "".join(f" {x:<{width}} {bar}" for x, width in zip(row, widths, strict=True)) for row in rows)
    return "\n".join([top, head, middle, *body, bottom, ""])


def chequered(board):
    return "".join(
        " ".join("♕" if column == at else "■□"[(row + column) % 2] for column in range(len(board))) + "\n"
        for row, at in enumerate(board)
    )


def marked(board, queen, tried, untried, separator=" ", row="{}\n"):
    rows = ([tried] * at + [queen] + [untried] * (len(board) - at - 1) for at in board)
    return "".join(row.format(separator.join(line)) for line in rows)


def numbered(board, label):
    return "".join(
        " ".join(str(label(row, at)) if column == at else "." for column in range(len(board))) + "\n"
        for row, at in enumerate(board)
    )


def strings(board):
    return ["".join(row) for row in cells(board)]


def pairs(board, item, separator, base=0):
    return separator.join(item.format(row + base, column + base) for row, column in enumerate(board))


def ordinal(number):
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def ruler(board, base=1):
    return joined(range(len(board)), base=base)


def node(n, boards):
    def wrapped(board):
        if n < 7:
            return f"  [ {joined(board, ', ', 0)} ]"
        return "  [\n" + textwrap.indent(textwrap.fill(joined(board, ", ", 0), 12), "    ") + "\n  ]"

    return "[\n" + ",\n".join(map(wrapped, boards)) + "\n]\n" if boards else "[]\n"


def whole(dump, shape=list):
    return lambda n, boards: dump([shape(board) for board in boards]) + "\n"


LISTS = {
    "on one line, parted by tabs": each(lambda b, i: joined(b) + "\t", tail="\n"),
    "on one line, parted by words": each(lambda b, i: f"the solution is {joined(b)} ", tail="\n"),
    "pairs on one line": each(lambda b, i: pairs(b, "{{{}-{}}} ", "", 1) + " ", tail="\n{k}\n"),
    "plain": each(lambda b, i: joined(b) + "\n"),
    "0-based, bare total": each(lambda b, i: joined(b, base=0) + "\n", tail="{k}\n"),
    "bare total first": each(lambda b, i: joined(b) + "\n", head="{k}\n"),
    "n and total bare": each(lambda b, i: joined(b) + "\n", head="{n}\n", tail="{k}"),
    "tabs and Chinese": each(
        lambda b, i: joined(b, "\t") + "\t\n", tail="摆放8皇后共【{k}】种解法\n验证【{n}234】次\n"
    ),
    "commas, trailing": each(lambda b, i: joined(b, ",") + ",\n", tail="Total solutions: {k}\n"),
    "semicolons": each(lambda b, i: joined(b, ";") + "\n", head="N-Queens, n = {n}\n\n"),
    "dashes": each(lambda b, i: joined(b, "-") + "\n"),
    "arrows": each(lambda b, i: joined(b, " -> ") + "\n"),
    "bars": each(lambda b, i: "| " + joined(b, " | ") + " |\n"),
    "padded": each(lambda b, i: joined(b, "", item="{:3}") + "\n", tail="There are {k} solutions for {n} queens.\n"),
    "zero-padded": each(lambda b, i: joined(b, item="{:02}") + "\n"),
    "tuples": each(lambda b, i: f"{b}\n", none="No solution for n={n}\n"),
    "lists": each(lambda b, i: f"{list(b)}\n", tail="Found {k} solution(s) in 0.0{k}1 seconds\n"),
    "braces": each(lambda b, i: "{" + joined(b, ", ") + "}\n"),
    "angles": each(lambda b, i: "<" + joined(b, ", ") + ">\n"),
    "in a repr": each(lambda b, i: f"Board(n={len(b)}, queens={list(b)})\n"),
    "NumPy scalars": each(lambda b, i: "[" + joined(b, ", ", 0, "np.int64({})") + "]\n"),
    "floats": each(lambda b, i: f"{[float(c) for c in b]}\n"),
    "quoted": each(lambda b, i: f"{[str(c) for c in b]}\n"),
    "labelled items": each(lambda b, i: joined(b, item="Q{}") + "\n"),
    "running number": each(lambda b, i: f"Solution {i}: {joined(b)}\n", tail="Solutions: {k}\n"),
    "running number alone": each(lambda b, i: f"{i:3}  {joined(b)}\n"),
    "running number and dot": each(lambda b, i: f"{i}. {joined(b)}\n"),
    "running number in CSV": each(lambda b, i: f"{i},{joined(b, ',')}\n"),
    "running number last": each(lambda b, i: f"{joined(b)}   {i}\n"),
    "running number in brackets": each(lambda b, i: f"[{i}] {list(b)}\n"),
    "running number above": each(lambda b, i: f"{i}\n{list(b)}\n", tail="{k}\n"),
    "i of k": lambda n, boards: each(lambda b, i: f"{i}/{len(boards)}: {joined(b)}\n")(n, boards),
    "ordinals": each(lambda b, i: f"{ordinal(i)} solution: {joined(b)}\n"),
    "timings": each(lambda b, i: f"{joined(b)}  ({i * 37 % 1000} {'ms' if i % 3 else 'µs'})\n"),
    "bare timing last": each(lambda b, i: f"{joined(b)} {i / 700:.4f}\n"),
    "bare timing first": each(lambda b, i: f"{i / 700:.4f} {joined(b)}\n"),
    "log lines": each(lambda b, i: f"2024-05-01 12:00:{i % 60:02},{i:03} INFO found {list(b)}\n"),
    "prompt": each(lambda b, i: joined(b) + "\n", head="Enter the number of queens: "),
    "prompt with a range": each(lambda b, i: f"#{i}: {joined(b)}\n", head="Size (1-20)? ", tail="Done, {k} found.\n"),
    "prompt with no colon": each(lambda b, i: joined(b) + "\n", head="enter board size"),
    "ruler": each(lambda b, i: "  " + joined(b) + "\n", head="# 1 2 3 4 5 6 7 8\n"),
    "colour": each(lambda b, i: joined(b, item="\x1b[1;32m{}\x1b[0m") + "\n"),
    "one line": lambda n, boards: "; ".join(joined(b) for b in boards) + "\n",
    "several to a line": each(lambda b, i: f"{list(b)}" + ("\n" if i % 5 == 0 else " ")),
    "one to a line": each(lambda b, i: joined(b, "\n") + "\n\n"),
    "letters": each(lambda b, i: " ".join(chr(97 + c) for c in b) + "\n"),
    "digits": each(lambda b, i: joined(b, "") + "\n", tail="{k}\n"),
    "digits, numbered": each(lambda b, i: f"{i}  {joined(b, '', 0)}\n"),
    "digits on one line": lambda n, boards: " ".join(joined(b, "") for b in boards) + "\n",
    "JSON": whole(json.dumps),
    "JSON, indented": whole(lambda value: json.dumps(value, indent=2)),
    "JSON object": lambda n, boards: json.dumps({"n": n, "count": len(boards), "solutions": boards, "ms": 0.25}),
    "JSON lines": each(lambda b, i: json.dumps({"id": i, "queens": b}) + "\n"),
    "keyed by number": lambda n, boards: json.dumps(dict(enumerate(boards, 1))),
    "total and list": lambda n, boards: f"{(len(boards), [list(b) for b in boards])}\n",
    "Node": node,
    "NumPy": lambda n, boards: "[" + "\n ".join(str(np.array(b)) for b in boards) + "]\n",
    "Go": lambda n, boards: "[" + " ".join(f"[{joined(b, base=0)}]" for b in boards) + "]\n",
    "Lisp": lambda n, boards: "(" + " ".join(f"({joined(b)})" for b in boards) + ")\n",
    "YAML": each(lambda b, i: f"- {list(b)}\n", head="size: {n}\nsolutions:\n"),
    "pairs": each(lambda b, i: f"{[list(p) for p in enumerate(b)]}\n"),
    "pairs, touching": each(lambda b, i: pairs(b, "({},{})", "", 1) + "\n"),
    "pairs, bare": each(lambda b, i: pairs(b, "{},{}", " ") + "\n"),
    "pairs, flat": each(lambda b, i: pairs(b, "{} {}", " ", 1) + "\n"),
    "pairs, backwards": each(lambda b, i: f"{list(enumerate(b))[::-1]}\n"),
    "pairs, one to a line": each(lambda b, i: f"Solution {i}\n" + pairs(b, "{} {}\n", "", 1)),
    "pairs in words": each(lambda b, i: pairs(b, "Queen in row {}, column {}\n", "", 1) + "-----\n"),
    "queens numbered": each(lambda b, i: f"Case {i}:\n" + pairs(b, "Queen {0}: ({0}, {1})\n", "", 1)),
    "mapping": each(lambda b, i: f"{dict(enumerate(b))}\n"),
    "mapping by name": each(lambda b, i: f"{ {f'Q{r + 1}': c + 1 for r, c in enumerate(b)} }\n"),
    "objects": whole(
        lambda value: json.dumps(value, indent=1), lambda b: [{"row": r, "col": c} for r, c in enumerate(b)]
    ),
    "squares": each(lambda b, i: " ".join(f"{chr(97 + r)}{c + 1}" for r, c in enumerate(b)) + "\n"),
    "squares, capitals": each(
        lambda b, i: f"{i}: " + ", ".join(f"{chr(65 + c)}{r + 1}" for r, c in enumerate(b)) + "\n"
    ),
    "squares, with Q": each(lambda b, i: " ".join(f"Q{chr(97 + r)}{c + 1}" for r, c in enumerate(b)) + "\n"),
}

GRIDS = {
    "dots": each(lambda b, i: grid(b) + "\n"),
    "dots, touching": each(lambda b, i: grid(b, separator="") + "\n", tail="Total: {k}\n"),
    "no line between": each(lambda b, i: grid(b)),
    "bits": each(lambda b, i: grid(b, "1", "0") + "\n", tail="{k}\n"),
    "bits, touching": each(lambda b, i: grid(b, "1", "0", "") + "=" * 18 + "\n", tail="{k}\n"),
    "bits, inverted": each(lambda b, i: grid(b, "0", "1") + "\n"),
    "ones on twos": each(lambda b, i: grid(b, "1", "2") + "\n"),
    "bits, numbered from 0": each(lambda b, i: f"{i - 1}\n" + grid(b, "1", "0", row="[{cells}]\n")),
    "bits, rows numbered from 0": each(lambda b, i: grid(b, "1", "0", row="{i} | {cells}\n") + "\n"),
    "minus ones": each(lambda b, i: grid(b, "1", "-1") + "\n"),
    "bits, with row numbers": each(lambda b, i: grid(b, "1", "0", row="{j} {cells}\n") + "\n"),
    "Q on 0": each(lambda b, i: grid(b, "Q", "0", "  ") + "\n"),
    "X on O": each(lambda b, i: f"Option {i}\n" + grid(b, "X", "O")),
    "q on x": each(lambda b, i: f"Next queens, example {i}:\n" + grid(b, "q", "x"), head="Enter n: "),
    "dashes, ruled with dashes": each(lambda b, i: grid(b, "Q", "-") + "-" * 2 * len(b) + "\n"),
    "dashes, ruled just as wide": each(lambda b, i: "-" * len(b) + "\n" + grid(b, "Q", "-", "")),
    "stars, ruled with stars": each(lambda b, i: f"***** {i} *****\n" + grid(b, "Q", "*")),
    "tildes": each(lambda b, i: grid(b, "♛", "~") + "\n", none="Keine Lösung für n={n}\n"),
    "emoji": each(lambda b, i: grid(b, "👑", "⬜", "") + "\n"),
    "words": each(lambda b, i: grid(b, "True", "False") + "\n"),
    "wide cells": each(lambda b, i: grid(b, "_Q_", "___", "|", "|{cells}|\n") + "\n"),
    "cells in brackets": each(lambda b, i: grid(b, "[Q]", "[ ]", "") + "\n"),
    "cells in brackets, spaced": each(lambda b, i: grid(b, "[Q]", "[ ]") + "\n"),
    "blanks": each(lambda b, i: grid(b, "Q ", "  ", "") + "====\n"),
    "blanks between bars": each(lambda b, i: grid(b, "Q", " ", "|", "|{cells}|\n") + "\n"),
    "framed": each(lambda b, i: f"Solution #{i}\n" + framed(b) + "\n", tail="{k} solutions\n"),
    "framed dots": each(lambda b, i: framed(b, " Q ", " . ")),
    "boxed": each(lambda b, i: boxed(b)),
    "boxed in double lines": each(lambda b, i: boxed(b).translate(str.maketrans("┌┬┐├┼┤└┴┘─│", "╔╦╗╠╬╣╚╩╝═║"))),
    "console.table": each(lambda b, i: table(b)),
    "chequered": each(lambda b, i: chequered(b) + "\n"),
    "chequered with blanks": each(
        lambda b, i: (
            "".join(
                "".join("Q" if c == at else " ."[(r + c) % 2] for c in range(len(b))) + "\n" for r, at in enumerate(b)
            )
            + "\n"
        )
    ),
    "tried squares in capitals": each(lambda b, i: marked(b, "Q", "X", "x") + "\n"),
    "tried squares as minus ones": each(lambda b, i: marked(b, "1", "-1", "0") + "\n"),
    "tried squares in a list": each(lambda b, i: marked(b, "'q'", "'-'", "' '", ", ", "[{}]\n") + "\n"),
    "labelled": each(lambda b, i: f"  {ruler(b, 0)}\n" + grid(b, row="{i} {cells}\n") + "\n"),
    "labelled after a title": each(lambda b, i: f"Solution {i}  {ruler(b)}\n" + grid(b, row="{j} {cells}\n\n")),
    "labelled as chess": each(
        lambda b, i: grid(b, row="{down} | {cells} | {down}\n") + "    " + " ".join("abcdefghijklm"[: len(b)]) + "\n\n"
    ),
    "labelled by letter": each(lambda b, i: grid(b, row="{letter} {cells}\n") + "\n"),
    "labelled in words": each(lambda b, i: grid(b, separator="", row="Row {j}: {cells}\n") + "\n"),
    "her column": each(lambda b, i: numbered(b, lambda row, column: column) + "\n"),
    "her row": each(lambda b, i: numbered(b, lambda row, column: row + 1) + "\n"),
    "her row on zeros": each(lambda b, i: numbered(b, lambda row, column: row + 1).replace(".", "0") + "\n"),
    "her name, with a blank": each(lambda b, i: numbered(b, lambda row, column: f"Q {row + 1}") + "\n"),
    "her name": each(lambda b, i: numbered(b, lambda row, column: f"Q{row + 1}") + "\n"),
    "prompt": each(lambda b, i: grid(b) + "\n", head="Enter N: "),
    "colour": each(lambda b, i: grid(b, "\x1b[31mQ\x1b[0m") + "\n"),
    "strings": whole(repr, strings),
    "strings as JSON": whole(json.dumps, strings),
    "strings, pretty": whole(pprint.pformat, strings),
    "strings in Go": lambda n, boards: "[" + " ".join(f"[{' '.join(strings(b))}]" for b in boards) + "]\n",
    "strings in Java": each(lambda b, i: "[" + ", ".join(strings(b)) + "]\n"),
    "strings with slashes": each(lambda b, i: "/".join(strings(b)) + "\n"),
    "escaped glyphs": whole(json.dumps, lambda b: cells(b, "♛", "·")),
    "rows as lists": each(lambda b, i: "".join(f"{row}\n" for row in cells(b, 1, 0)) + "\n"),
    "nested lists": whole(repr, lambda b: cells(b, "Q", "")),
    "nested booleans": whole(json.dumps, lambda b: cells(b, True, False)),
    "NumPy": each(lambda b, i: f"{np.array(cells(b, 1.0, 0.0))}\n"),
    "vector and grid": each(lambda b, i: f"Solution {i}: {list(b)}\n" + grid(b) + "\n", tail="Total: {k}\n"),
    "vector and ruled grid": each(
        lambda b, i: f"{joined(b)}\n\nSolution {i}:\n\t{ruler(b)}\n" + grid(b, row="{j}\t{cells}\n")
    ),
    "pairs and ruled grid": each(lambda b, i: pairs(b, "({},{})", " ", 1) + f"\n{ruler(b, 0)}\n{grid(b)}\n"),
    "vector and turned grid": each(lambda b, i: grid(np.argsort(b).tolist(), "1", "0") + joined(b, ", ") + "\n\n"),
    "one drawn as an example": lambda n, boards: "".join(f"{b}\n" for b in boards) + "".join(map(grid, boards[:1])),
}

NOTATIONS = {**LISTS, **{f"grid: {name}": write for name, write in GRIDS.items()}}


def printer(board_text=lambda board, i: joined(board) + "\n", **texts):
    """A solver that prints every solution so."""
    return lambda n: each(board_text, **texts)(n, solutions(n))


def spoilt(name, n, change):
    """A solver in this notation whose text at one size is changed."""
    return lambda size: (change if size == n else str)(NOTATIONS[name](size, solutions(size)))


titled = each(lambda board, i: f"Solution {i}\n" + grid(board, "1", "0") + "\n")
