"""Mark one student's own work, or a class in parallel: one process for each, so that none can stop the others."""

import gc
import multiprocessing
import shutil
import signal
import tempfile
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from nqueens_conformance.engine.stages import prepare
from nqueens_conformance.grading.archives import is_zip
from nqueens_conformance.grading.assignment import Assignment
from nqueens_conformance.grading.marking import Marker
from nqueens_conformance.grading.scores import Gradebook, Result
from nqueens_conformance.grading.submissions import Submission, one_submission
from nqueens_conformance.grading.template import PLACEHOLDER
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.confinement import Confinement
from nqueens_conformance.solvers.named_files import from_anywhere
from nqueens_conformance.solvers.process import exit_on_termination, uninterrupted, usable_processors
from nqueens_conformance.solvers.target import Source, Target

_STOPPING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_ENDED = UsageError("the process that was grading it was ended")


@contextmanager
def copies_folder() -> Iterator[Path]:
    """A private folder for unpacked and copied submissions. It is removed however the run ends."""
    with exit_on_termination():
        folder = tempfile.TemporaryDirectory(prefix="nqueens-", ignore_cleanup_errors=True)
        try:
            yield Path(folder.name).resolve()
        finally:
            with uninterrupted():
                folder.cleanup()


def mark_own(target: Target, assignment: Assignment, confinement: Confinement | None) -> Gradebook:
    """Mark one solver for its author. A folder or a zip is treated just as it will be once it is handed in."""
    if isinstance(target, Source) and (Path(target.path).is_dir() or is_zip(Path(target.path))):
        marker = Marker(assignment, Source(PLACEHOLDER, target.name), confinement)
        with copies_folder() as folder:
            return marker.gradebook([marker.mark(one_submission(target.path), folder / "own")])
    marker = Marker(assignment, from_anywhere(target), confinement)
    return marker.gradebook([marker.mark_in_place()])


def mark_all(
    marker: Marker, submissions: Sequence[Submission], folder: Path, jobs: int | None
) -> Generator[tuple[int, Result], None, None]:
    """Each submission's index and result, as they finish. They are copied to `folder`. Closing ends the rest."""
    for part in marker.assignment.parts:
        prepare(part.options)
    jobs = jobs or usable_processors()
    gc.freeze()  # A collection in a child would copy every page that it shares with us.
    context = multiprocessing.get_context("fork")
    waiting = list(enumerate(submissions))[::-1]
    running: dict[Any, tuple[int, BaseProcess]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < jobs:
                index, submission = waiting.pop()
                receiver, sender = context.Pipe(duplex=False)
                child = context.Process(target=_mark_one, args=(marker, submission, folder / str(index), sender))
                with sender, _signals_held():
                    child.start()
                    running[receiver] = index, child
            for ready in wait(list(running)):
                index, finished = running[ready]
                yield index, _receive(ready) or marker.not_run(submissions[index], _ENDED)
                finished.join()
                del running[ready]
    finally:
        with uninterrupted():
            for _, unfinished in running.values():
                unfinished.terminate()
            for _, unfinished in running.values():
                unfinished.join()


@contextmanager
def _signals_held() -> Iterator[None]:
    """A signal waits until we have recorded the new child. The child's waits until it is ready to clean up."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPPING)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _mark_one(marker: Marker, submission: Submission, folder: Path, sender: Connection) -> None:
    # A terminal's signals reach the whole group. Only the parent acts on them, and it sends us SIGTERM.
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: None)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with exit_on_termination():
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPPING)
        sender.send(marker.mark(submission, folder))
        shutil.rmtree(folder, ignore_errors=True)


def _receive(receiver: Any) -> Result | None:
    with receiver, suppress(EOFError, OSError):
        result: Result = receiver.recv()
        return result
    return None
