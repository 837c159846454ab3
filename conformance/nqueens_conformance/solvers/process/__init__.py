"""Start, watch and end the processes of solvers and compilers. No other package imports `subprocess` or `psutil`."""

from nqueens_conformance.solvers.process.signals import (
    cleaning_up,
    exit_on_termination,
    stopping_signals,
    uninterrupted,
)
from nqueens_conformance.solvers.process.starting import Launch, end_launchers
from nqueens_conformance.solvers.process.system import describe_status, killing_marked, usable_processors
from nqueens_conformance.solvers.process.watching import Observation, Process, run

__all__ = [
    "Launch",
    "Observation",
    "Process",
    "cleaning_up",
    "describe_status",
    "end_launchers",
    "exit_on_termination",
    "killing_marked",
    "run",
    "stopping_signals",
    "uninterrupted",
    "usable_processors",
]
