"""Start, watch and end processes. Every call to the operating system about them is made in this package."""

from nqueens_conformance.solvers.process.signals import exit_on_termination, uninterrupted
from nqueens_conformance.solvers.process.starting import Launch, end_launchers
from nqueens_conformance.solvers.process.system import describe_status, killing_marked, usable_processors
from nqueens_conformance.solvers.process.watching import Outcome, Process, run

__all__ = [
    "Launch",
    "Outcome",
    "Process",
    "describe_status",
    "end_launchers",
    "exit_on_termination",
    "killing_marked",
    "run",
    "uninterrupted",
    "usable_processors",
]
