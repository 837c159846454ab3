"""The jobs that a solver can be held to: one file for each, and this table."""

from nqueens_conformance.tasks.all_solutions import ALL
from nqueens_conformance.tasks.blocked import BLOCKED_SQUARES
from nqueens_conformance.tasks.completion import COMPLETION
from nqueens_conformance.tasks.count import COUNT
from nqueens_conformance.tasks.fundamental import FUNDAMENTAL
from nqueens_conformance.tasks.one import ONE
from nqueens_conformance.tasks.safe import SAFE

TASKS = {task.name: task for task in (ALL, COUNT, ONE, FUNDAMENTAL, BLOCKED_SQUARES, COMPLETION, SAFE)}
