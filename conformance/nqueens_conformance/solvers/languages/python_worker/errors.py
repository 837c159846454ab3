"""Say in a message of the protocol what an error amounts to."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any

    from nqueens_conformance.solvers.languages.python_worker import loading, starting
else:
    import loading
    import starting

ENDINGS = ((SystemExit, "EXITED"), (MemoryError, "MEMORY"), (EOFError, "WANTS_INPUT"), (BaseException, "CRASHED"))
FRAMES_KEPT, MESSAGE_KEPT, TRACE_KEPT = 20, 300, 8000
_LIBRARY_PATH = [folder for folder in sys.path if folder != starting.HERE]


def describe(error: BaseException, loader: loading.Loader) -> dict[str, Any]:
    """The error with the solver's own frames only, unless it is no fault of the solver's."""
    sys.path[:] = _LIBRARY_PATH  # The solver's folder may hold a module with the name of one that is needed here.
    import traceback

    if reason := _not_its_fault(error, loader):
        return {"type": "unusable", "message": reason}
    ours = (starting.HERE, "<frozen importlib")
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    summary = "".join(traceback.format_exception_only(type(error), error)).replace(f"{loading.SPAWNED_MAIN}.", "")
    lines = ["Traceback (most recent call last):\n", *traceback.format_list(frames[-FRAMES_KEPT:])] if frames else []
    return {
        "type": "raised",
        "message": summary.strip().splitlines()[-1 if isinstance(error, SyntaxError) else 0][:MESSAGE_KEPT],
        "trace": "".join([*lines, summary])[-TRACE_KEPT:],
        "ending": next(ending for kind, ending in ENDINGS if isinstance(error, kind)),
        "is_deliberate": isinstance(error, SystemExit) or _last_step(error)[0] == "RAISE_VARARGS",
    }


def _not_its_fault(error: BaseException, loader: loading.Loader) -> str | None:
    if isinstance(error, loading.Unusable):
        return str(error)
    if isinstance(error, ModuleNotFoundError) and error.name:
        return f"the solver needs the package {error.name.partition('.')[0]}: {loader.settings['package_advice']}"
    if isinstance(error, NameError) and (variable := _last_step(error)[1]) in loader.unset:
        name = loader.settings["name"]
        return f"{name} needs the variable {variable}, which only the main program sets, so it cannot be called alone"
    return None


def _last_step(error: BaseException) -> tuple[str, str]:
    """The instruction at which the error arose, and what it names. A `raise` or an `assert` is a deliberate one."""
    import dis

    last: TracebackType | None = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    steps = (
        [step for step in dis.get_instructions(last.tb_frame.f_code) if step.offset <= last.tb_lasti] if last else []
    )
    return (steps[-1].opname, str(steps[-1].argval)) if steps else ("", "")
