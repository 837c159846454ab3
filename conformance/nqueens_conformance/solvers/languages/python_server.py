"""Run a Python program through `python_worker/program.py`, so that its interpreter starts only once."""

from collections.abc import Sequence
from dataclasses import replace
from typing import IO

from nqueens_conformance.solvers.process import Launch, Observation
from nqueens_conformance.solvers.replies import Limits
from nqueens_conformance.solvers.worker import Worker
from nqueens_conformance.solvers.workspace import Workspace


class ProgramServer:
    def __init__(self, argv: Sequence[str], workspace: Workspace) -> None:
        self._argv, self._worker = argv, Worker(workspace)

    def run(self, launch: Launch, limits: Limits, printed: IO[bytes]) -> Observation:
        """As `process.run` does. The launch's command is the server's, followed by the program's arguments."""
        if not self._worker.is_running:
            self._worker.start(replace(launch, argv=self._argv, stdin=b""), limits)
        arguments = " ".join(launch.argv[len(self._argv) :])
        outcome = self._worker.ask(f"{arguments}\n{launch.stdin.hex()}".encode(), limits, printed)
        if outcome.fault or outcome.line is None:
            self._worker.stop()
            return outcome
        return replace(outcome, line=None, status=int(outcome.line))
