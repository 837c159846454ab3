"""Python. A function is called by the worker in `python_worker/`."""

import json
import os
import sys
from pathlib import Path

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.replies import Setup, Solver
from nqueens_conformance.solvers.target import SolverOptions, Source
from nqueens_conformance.solvers.worker import Diagnose, WorkerSolver
from nqueens_conformance.solvers.workspace import Workspace

WORKER = Path(__file__).with_name("python_worker") / "main.py"


def open_function(source: Source, options: SolverOptions, workspace: Workspace, diagnose: Diagnose) -> Solver:
    is_file = source.path.lower().endswith((".py", ".pyw")) or os.sep in source.path or Path(source.path).is_file()
    if is_file and not Path(source.path).is_file():
        raise UsageError(f"there is no file {source.path}")
    if not source.name:
        raise UsageError(f"name the solver as {source.path}:NAME")
    settings = {
        "file" if is_file else "module": os.path.abspath(source.path) if is_file else source.path,
        "name": source.name,
        "search_path": [os.getcwd(), *source.search_path],
        "count_calls": options.count_calls,
    }
    argv = [options.python or sys.executable, str(WORKER), json.dumps(settings)]
    not_tested = ("a second call on the same instance",) * ("." in source.name)
    return WorkerSolver(argv, Setup(keeps_process=True, not_tested=not_tested), workspace, diagnose)
