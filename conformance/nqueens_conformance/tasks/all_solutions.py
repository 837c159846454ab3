"""The task `all`: list every solution once."""

from nqueens_conformance.checks import each_board, numbers, order, whole_set
from nqueens_conformance.tasks.task import Due, Task

ALL = Task(
    "all",
    Due.EVERY_BOARD,
    (
        each_board.WELL_FORMED,
        each_board.NO_ATTACKS,
        whole_set.NO_REPEATS,
        whole_set.ALL_LISTED,
        whole_set.FIRST_K,
        numbers.STATED_TOTAL,
        whole_set.SYMMETRY,
        order.ORDER,
        numbers.CALLS,
    ),
)
