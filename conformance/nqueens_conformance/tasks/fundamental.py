"""The task `fundamental`: list one solution of each symmetry class, or count the classes."""

from nqueens_conformance.checks import each_board, numbers, order, whole_set
from nqueens_conformance.tasks.task import Due, Task

FUNDAMENTAL = Task(
    "fundamental",
    Due.CLASSES,
    (
        each_board.WELL_FORMED,
        each_board.NO_ATTACKS,
        whole_set.NO_REPEATS,
        whole_set.ONE_PER_CLASS,
        numbers.CLASS_TOTAL,
        order.ORDER,
    ),
)
