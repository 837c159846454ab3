"""Grade one student's own work, or a class in parallel."""

import shutil
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from nqueens_conformance.engine.options import REQUIRED_SIZES, Options
from nqueens_conformance.grading.archives import is_zip
from nqueens_conformance.grading.assignment import Assignment
from nqueens_conformance.grading.grader import Grader
from nqueens_conformance.grading.parallel import in_parallel
from nqueens_conformance.grading.scores import Gradebook, StudentResult
from nqueens_conformance.grading.submissions import Submission, one_submission
from nqueens_conformance.grading.template import PLACEHOLDER
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.confinement import Confinement
from nqueens_conformance.solvers.named_files import from_anywhere
from nqueens_conformance.solvers.process import cleaning_up, usable_processors
from nqueens_conformance.solvers.target import Source, Target
from nqueens_conformance.solvers.workspace import temporary_folder


@contextmanager
def copies_folder() -> Iterator[Path]:
    """A private folder for unpacked and copied submissions. It is removed however the run ends."""
    with cleaning_up() as cleanup:
        yield Path(temporary_folder(cleanup)).resolve()


def grade_own(target: Target, assignment: Assignment, confinement: Confinement | None) -> Gradebook:
    """Grade one solver for its author. A folder or a zip is treated just as it will be once it is handed in."""
    if isinstance(target, Source) and (Path(target.path).is_dir() or is_zip(Path(target.path))):
        grader = Grader(assignment, replace(target, path=PLACEHOLDER), confinement)
        with copies_folder() as folder:
            return grader.gradebook([grader.grade(one_submission(target.path), folder / "own")])
    grader = Grader(assignment, from_anywhere(target), confinement)
    return grader.gradebook([grader.grade_in_place()])


def grade_all(
    grader: Grader, submissions: Sequence[Submission], folder: Path, jobs: int | None
) -> Generator[tuple[int, StudentResult], None, None]:
    """Each submission's index and result, as they finish. They are copied to `folder`. Closing ends the rest."""
    for part in grader.assignment.parts:
        _generate_boards(part.options)

    def grade(index: int) -> StudentResult:
        try:
            return grader.grade(submissions[index], folder / str(index))
        finally:
            shutil.rmtree(folder / str(index), ignore_errors=True)

    ended = UsageError("the process that was grading it was ended")
    with closing(in_parallel(grade, len(submissions), jobs or usable_processors())) as graded:
        for index, result in graded:
            yield index, result or grader.not_run(submissions[index], ended)


def _generate_boards(options: Options) -> None:
    """They are remembered, so the processes that are forked later all share them."""
    if boards := options.task_for().boards:
        boards.thorough(options.sizes.required if options.sizes else REQUIRED_SIZES, options.seed)
