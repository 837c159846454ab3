"""Serve a program that takes n from a file, or leaves its answer in one, as those for a contest often do."""

import os
import re
import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from nqueens_conformance.problem import SMALLEST_TELLING, Case
from nqueens_conformance.solvers.intent import LONGEST_PROMPT
from nqueens_conformance.solvers.replies import Ending, Fault, Limits, Reply, Solver
from nqueens_conformance.solvers.workspace import Workspace

TELLING_CASE = Case(5)
"""Any answer at this size has a number other than 5, or more lines than a prompt."""


def tie_to_input(names: Iterable[str], workspace: Workspace) -> None:
    """Make each file that the program reads another name for its standard input."""
    for name in names:
        with suppress(OSError):
            (workspace.scratch / name).symlink_to("/dev/stdin")


@dataclass
class WrittenFiles:
    """What the runs of one program have shown, in any of its builds."""

    workspace: Workspace
    are_any: bool = False
    answer: Path | None = None


class FileSolver:
    """A program whose answer file, if it turns out to have one, counts as printed."""

    def __init__(self, program: Solver, written: WrittenFiles) -> None:
        self._program, self._written, self.setup = program, written, program.setup

    def call(self, case: Case, limits: Limits, *, is_fresh: bool = True, pause_after: int | None = None) -> Reply:
        written = self._written
        before = written.workspace.files()
        reply = self._program.call(case, limits)
        if not written.are_any and (new := written.workspace.files() - before):
            written.are_any = True
            if len(new) == 1 and not case.rows and self._holds_the_answer(min(new), limits):
                written.answer = min(new)
        return _with_file(reply, written.answer, limits) if written.answer else reply

    def _holds_the_answer(self, path: Path, limits: Limits) -> bool:
        """It does if what the program prints has no room for one."""
        if not _is_plain_file(path):
            return False
        kept = path.rename(path.with_name(".nqueens-kept"))
        reply = self._program.call(TELLING_CASE, limits)
        with suppress(OSError):
            kept.replace(path)
        reply.printed.seek(0)
        said = reply.printed.read(LONGEST_PROMPT).replace(os.fsencode(path.name), b"")
        has_numbers = set(map(int, re.findall(rb"\d+", said))) - {TELLING_CASE.n}
        is_long = reply.printed.read(1) or len(said.strip().splitlines()) >= SMALLEST_TELLING
        return not (reply.fault or has_numbers or is_long)


def _with_file(reply: Reply, path: Path, limits: Limits) -> Reply:
    """Add the file to what was printed, and remove it, so that the next run starts afresh."""
    if not _is_plain_file(path):
        return reply
    # What is left of a confined solver must not swap the file for a link to one of the user's.
    with suppress(OSError), open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb") as file:
        path.unlink()
        size = os.fstat(file.fileno()).st_size
        reply = replace(reply, cost=replace(reply.cost, output_bytes=reply.cost.output_bytes + size))
        if size > limits.output_bytes:
            return replace(
                reply, fault=Fault(Ending.FLOOD, f"wrote more than {limits.output_bytes >> 20} MB to a file")
            )
        reply.printed.write(b"\n" * bool(reply.printed_size()))
        shutil.copyfileobj(file, reply.printed)
    return reply


def _is_plain_file(path: Path) -> bool:
    return os.path.lexists(path) and stat.S_ISREG(path.lstat().st_mode)
