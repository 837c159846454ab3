"""Mark one student's own work, or a class in parallel."""

import shutil
import tempfile
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from nqueens_conformance.engine.stages import prepare
from nqueens_conformance.grading.archives import is_zip
from nqueens_conformance.grading.assignment import Assignment
from nqueens_conformance.grading.marking import Marker
from nqueens_conformance.grading.scores import Gradebook, Result
from nqueens_conformance.grading.submissions import Submission, one_submission
from nqueens_conformance.grading.template import PLACEHOLDER
from nqueens_conformance.grading.workers import in_parallel
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.confinement import Confinement
from nqueens_conformance.solvers.named_files import from_anywhere
from nqueens_conformance.solvers.process import exit_on_termination, uninterrupted, usable_processors
from nqueens_conformance.solvers.target import Source, Target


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

    def mark(index: int) -> Result:
        try:
            return marker.mark(submissions[index], folder / str(index))
        finally:
            shutil.rmtree(folder / str(index), ignore_errors=True)

    ended = UsageError("the process that was grading it was ended")
    with closing(in_parallel(mark, len(submissions), jobs or usable_processors())) as marked:
        for index, result in marked:
            yield index, result or marker.not_run(submissions[index], ended)
