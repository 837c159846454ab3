"""A solver that is a command: one process for each case."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import IO

from nqueens_conformance.problem import Case, given_prefix
from nqueens_conformance.solvers import process
from nqueens_conformance.solvers.replies import Ending, Fault, Limits, Reply, Setup
from nqueens_conformance.solvers.worker import Diagnose
from nqueens_conformance.solvers.workspace import Workspace

SIZE, PREFIX = "{n}", "{prefix}"

Run = Callable[[process.Launch, Limits, IO[bytes]], process.Observation]


class CommandSolver:
    """`argv` may hold {n} and {prefix}. Standard input gets the board, or else `typed` with n for {n}.

    By default, that is the size if `argv` does not hold it.
    """

    def __init__(
        self,
        argv: Sequence[str],
        setup: Setup,
        workspace: Workspace,
        diagnose: Diagnose,
        run: Run = process.run,
        typed: str | None = None,
    ) -> None:
        self._argv, self._workspace, self._diagnose, self._run = argv, workspace, diagnose, run
        self._typed = typed if typed is not None else "" if any(SIZE in word for word in argv) else f"{SIZE}\n"
        takes_prefix = any(PREFIX in word for word in argv)
        self.setup = replace(setup, accepts=lambda case: given_prefix(case) is not None) if takes_prefix else setup

    def call(self, case: Case, limits: Limits, *, is_fresh: bool = True, pause_after: int | None = None) -> Reply:
        printed = self._workspace.new_file()
        launch = self._workspace.launch(list(self._arguments(case)), self._input(case))
        outcome = self._run(launch, limits, printed)
        fault = outcome.fault
        if not fault and outcome.status:
            died = Fault(Ending.CRASHED, process.describe_status(outcome.status), status=outcome.status)
            fault = self._diagnose(died, outcome.stderr)
        return Reply(case, printed, cost=outcome.cost, fault=fault, stderr=outcome.stderr)

    def _arguments(self, case: Case) -> Iterator[str]:
        prefix = [str(column) for column in given_prefix(case) or ()]
        for word in self._argv:
            yield from prefix if word == PREFIX else [word.replace(SIZE, str(case.n)).replace(PREFIX, " ".join(prefix))]

    def _input(self, case: Case) -> bytes:
        if case.rows is None:
            return self._typed.replace(SIZE, str(case.n)).encode()
        return "".join(f"{row}\n" for row in case.rows).encode()
