"""The last running number tells the user how many solutions there are."""

import pytest
from fakes import certified, checked, solutions
from notations import grid, joined, printer

LABELS = {
    "above": lambda board, k: f"Solution {k}:\n{grid(board)}\n",
    "below": lambda board, k: f"{grid(board)}That was board #{k}\n\n",
    "on its line": lambda board, k: f"No. {k}: {joined(board)}\n",
    "after the size": lambda board, k: f"{len(board)}-queens solution {k} (3 ms)\n{list(board)}\n",
    "in Chinese": lambda board, k: f"第{k}种解法\n{grid(board)}",
    "in Spanish": lambda board, k: f"Solución {k}\n{grid(board)}",
}
RIGHT = {"from 1": lambda i: i, "from 0": lambda i: i - 1}
WRONG = {"by two": lambda i: 2 * i, "from 2": lambda i: i + 1, "never raised": lambda _: 0, "nodes": lambda i: 57 * i}


def verdicts(label, number):
    say = printer(lambda board, i: LABELS[label](board, number(i)))
    return {certified(say, sizes="4..6").verdict, checked(say(4)).verdict, checked(say(8)).verdict}


@pytest.mark.parametrize("label", LABELS)
@pytest.mark.parametrize("number", RIGHT.values(), ids=RIGHT)
def test_boards_may_be_numbered_from_0_or_from_1(label, number):
    assert verdicts(label, number) == {"conforms"}


@pytest.mark.parametrize("label", LABELS)
@pytest.mark.parametrize("number", WRONG.values(), ids=WRONG)
def test_numbers_that_do_not_count_the_boards_are_a_doubt(label, number):
    assert verdicts(label, number) == {"undecided"}


@pytest.mark.parametrize("label", ["Board 6x6", "Solution found after {nodes} nodes", "Solutions: 4", "# 1 2 3 4 5 6"])
def test_other_numbers_above_each_board_need_not_count(label):
    say = printer(lambda board, i: f"{label.format(nodes=57 * i)}\n{grid(board)}\n")
    assert checked(say(6)).verdict == "conforms"


def test_examples_keep_the_numbers_that_they_have_in_the_list():
    text = "".join(f"Solution {k}: {joined(solutions(8)[k - 1])}\n" for k in (1, 46, 92))
    assert checked(f"{text}Total solutions: 92", task="count").verdict == "conforms"


@pytest.mark.parametrize("label", ["Aranjarea numarul {}", "{})", "Çözüm {}:", "[{}]"])
@pytest.mark.parametrize(("step", "verdict"), [(1, "conforms"), (2, "undecided")])
def test_a_number_that_moves_is_held_to_the_count_in_any_words(label, step, verdict):
    assert checked(printer(lambda board, i: f"{label.format(step * i)}\n{grid(board)}\n")(6)).verdict == verdict
