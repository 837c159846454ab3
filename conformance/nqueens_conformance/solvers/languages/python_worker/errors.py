"""Say in a message of the protocol what an error amounts to."""

from __future__ import annotations

import os

from . import loading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection
    from types import TracebackType
    from typing import Any

PACKAGE_ADVICE = "install it with pip, or name an interpreter that has it with --python PATH"
ENDINGS = ((SystemExit, "EXITED"), (MemoryError, "MEMORY"), (EOFError, "WANTS_INPUT"), (BaseException, "CRASHED"))
FRAMES_KEPT, MESSAGE_KEPT, TRACE_KEPT = 20, 300, 8000


def describe(error: BaseException, unset: Collection[str] = ()) -> dict[str, Any]:
    """The error with the solver's own frames only. `unset` are the variables of a main program that was not run."""
    import traceback

    if reason := _not_its_fault(error, unset):
        return {"type": "unusable", "message": reason}
    ours = (os.path.dirname(__file__), "<frozen importlib")
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    summary = "".join(traceback.format_exception_only(type(error), error)).replace(f"{loading.SPAWNED_MAIN}.", "")
    lines = ["Traceback (most recent call last):\n", *traceback.format_list(frames[-FRAMES_KEPT:])] if frames else []
    return {
        "type": "raised",
        "message": summary.strip().splitlines()[-1 if isinstance(error, SyntaxError) else 0][:MESSAGE_KEPT],
        "trace": "".join([*lines, summary])[-TRACE_KEPT:],
        "ending": next(ending for kind, ending in ENDINGS if isinstance(error, kind)),
        "is_deliberate": isinstance(error, SystemExit) or _last_step(error)[0] == "RAISE_VARARGS",
        "is_out_of_stack": isinstance(error, RecursionError),
    }


def _not_its_fault(error: BaseException, unset: Collection[str]) -> str | None:
    if isinstance(error, loading.Unusable):
        return str(error)
    if isinstance(error, ModuleNotFoundError) and error.name:
        return f"the solver needs the package {error.name.partition('.')[0]}: {PACKAGE_ADVICE}"
    if isinstance(error, NameError) and (variable := _last_step(error)[1]) in unset:
        return f"the function needs the variable {variable}, which only the main program sets, so it cannot run alone"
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
