"""The task `count`: say how many solutions there are. Any boards that are shown as well must be right."""

from nqueens_conformance.checks import each_board, numbers, whole_set
from nqueens_conformance.tasks.task import Due, Task

COUNT = Task(
    "count",
    Due.TOTAL,
    (each_board.WELL_FORMED, each_board.NO_ATTACKS, whole_set.NO_REPEATS, numbers.COUNT, numbers.CALLS),
)
