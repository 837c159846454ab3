"""Serve a program that takes n from a file, or leaves its answer in one, as those for a contest often do."""

import os
import re
import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path
from typing import IO

from nqueens_conformance.problem import SMALLEST_TELLING, Case
from nqueens_conformance.solvers.dialogue import FILE_GUESS
from nqueens_conformance.solvers.intent import LONGEST_PROMPT
from nqueens_conformance.solvers.outline import Program
from nqueens_conformance.solvers.replies import Ending, Fault, Limits, Reply, Setup, Solver
from nqueens_conformance.solvers.workspace import Workspace

TELLING_CASE = Case(5)
"""A board of this size has at least four lines, or four digits other than 5."""


def tie_to_input(names: Iterable[str], workspace: Workspace) -> None:
    """Make each file that the program reads another name for its standard input."""
    for name in names:
        with suppress(OSError):
            (workspace.scratch / name).symlink_to("/dev/stdin")


class Use(Enum):
    """What the files that a program writes are taken for."""

    NONE = auto()
    """It has written none."""
    UNREAD = auto()
    ANSWER = auto()
    MORE = auto()
    """It prints a number, which may be its whole answer. The file is judged with that, but may be only a log."""


@dataclass
class WrittenFiles:
    """What the runs of one program have shown, in any of its builds."""

    workspace: Workspace
    use: Use = Use.NONE
    name: str = ""
    """That of the first."""

    def told_in(self, setup: Setup, program: Program) -> Setup:
        """Say what was read, and what is still a guess."""
        if self.use is Use.NONE:
            return setup
        if self.use is Use.UNREAD:
            guess = setup.guess or (FILE_GUESS if program.opens_files else None)
            return replace(setup, guess=guess, not_tested=(*setup.not_tested, f"what it writes to {self.name}"))
        setup = replace(setup, summary=f"{setup.summary}; {self.name} read with its output")
        if self.use is Use.MORE:
            guess = f"{self.name} was taken for a part of the answer; if it is not, give a command"
            return replace(setup, guess=setup.guess or guess)
        guess, if_alike = (
            None if each == FILE_GUESS and not program.input_files else each
            for each in (setup.guess, setup.guess_if_alike)
        )
        return replace(setup, guess=guess, guess_if_alike=if_alike)


class FileSolver:
    """A program whose one file counts as printed, if what it does print has no room for a board."""

    def __init__(self, program: Solver, written: WrittenFiles) -> None:
        self._program, self._written, self.setup = program, written, program.setup

    def call(self, case: Case, limits: Limits, *, is_fresh: bool = True, pause_after: int | None = None) -> Reply:
        written = self._written
        reply, new = self._run(case, limits)
        if new and written.use is Use.NONE:
            written.name = new[0].name
            written.use = self._use_of(new[0], limits) if len(new) == 1 and not case.rows else Use.UNREAD
        for path in new if written.use is not Use.UNREAD else ():
            reply = _with_file(reply, path, limits)
        return reply

    def _run(self, case: Case, limits: Limits) -> tuple[Reply, list[Path]]:
        before = self._written.workspace.files()
        return self._program.call(case, limits), sorted(self._written.workspace.files() - before)

    def _use_of(self, path: Path, limits: Limits) -> Use:
        """Tell from a run at a larger size, which leaves the folder as it was."""
        if not _is_text(path):
            return Use.UNREAD
        kept = path.rename(path.with_name(".nqueens-kept"))
        reply, new = self._run(TELLING_CASE, limits)
        with suppress(OSError):
            for each in new:
                each.unlink()
            kept.replace(path)
        reply.printed.seek(0)
        said = reply.printed.read(LONGEST_PROMPT)
        if reply.fault or len(new) != 1 or reply.printed.read(1) or len(said.strip().splitlines()) >= SMALLEST_TELLING:
            return Use.UNREAD
        digits = re.findall(rb"\d", re.sub(rb"\d*\.\d+|\b5\b", b"", said.replace(os.fsencode(new[0].name), b"")))
        return Use.ANSWER if not digits else Use.MORE if len(digits) < TELLING_CASE.n - 1 else Use.UNREAD


def _with_file(reply: Reply, path: Path, limits: Limits) -> Reply:
    """Add the file to what was printed, and remove it, so that the next run starts afresh."""
    with suppress(OSError), _opened(path) as file:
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


def _is_text(path: Path) -> bool:
    """A picture is no answer that we can read."""
    with suppress(OSError), _opened(path) as file:
        return b"\0" not in file.read(LONGEST_PROMPT)
    return False


def _opened(path: Path) -> IO[bytes]:
    """Raises OSError for anything but a plain file: a confined solver could link to one of the user's."""
    if not stat.S_ISREG(path.lstat().st_mode):
        raise FileNotFoundError(path)
    return open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK), "rb")
