"""Run a Python program through `python_worker/program.py`, so that its interpreter starts only once."""

from collections.abc import Sequence
from dataclasses import replace
from typing import IO

from nqueens_conformance.solvers import protocol
from nqueens_conformance.solvers.process import Launch, Outcome, Process
from nqueens_conformance.solvers.replies import Limits
from nqueens_conformance.solvers.worker import await_hello
from nqueens_conformance.solvers.workspace import Workspace


class ProgramServer:
    def __init__(self, argv: Sequence[str], workspace: Workspace) -> None:
        self._argv = argv
        self._process: Process | None = None
        workspace.cleanup.callback(self._stop)

    def run(self, launch: Launch, limits: Limits, printed: IO[bytes]) -> Outcome:
        """As `process.run` does. The launch's command is the server's, followed by the program's arguments."""
        if not self._process:
            self._process = Process(replace(launch, argv=self._argv, given=b""), protocol.CHANNEL)
            await_hello(self._process, self._argv, limits)
        self._process.send(f"{' '.join(launch.argv[len(self._argv) :])}\n{launch.given.hex()}".encode())
        outcome = self._process.watch(limits, printed)
        if outcome.fault or outcome.line is None:
            self._stop()
            return outcome
        return replace(outcome, line=None, status=int(outcome.line))

    def _stop(self) -> None:
        if self._process:
            self._process.close()
            self._process = None
