"""Judge one submission against an assignment. `grade` and `certify --assignment` both come here."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from nqueens_conformance.engine.certification import certify_parts
from nqueens_conformance.engine.setting import Part, Setting
from nqueens_conformance.engine.write_up import usage_report
from nqueens_conformance.grading.archives import is_zip
from nqueens_conformance.grading.assignment import Assignment, AssignmentPart
from nqueens_conformance.grading.copying import copy_submission
from nqueens_conformance.grading.rewriting import Rewrite, path_hider, rewritten, without_other_options
from nqueens_conformance.grading.scores import Gradebook, PartResult, StudentResult
from nqueens_conformance.grading.submissions import Submission
from nqueens_conformance.grading.template import fill, path_for
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.confinement import Confinement
from nqueens_conformance.solvers.named_files import full_path, named_files
from nqueens_conformance.solvers.target import Source, Target
from nqueens_conformance.solvers.workspace import Isolation
from nqueens_conformance.verdict.report import Report


@dataclass(frozen=True)
class Grader:
    """What is the same for every submission of a class."""

    assignment: Assignment
    template: Target
    confinement: Confinement | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.template, Source) and any(part.entry for part in self.assignment.parts):
            raise UsageError("the assignment's key 'entry' names a function, so the solver cannot be a command")

    def grade(self, submission: Submission, folder: Path) -> StudentResult:
        """Copy a submission to `folder`, which must not exist yet, and judge it there."""
        try:
            copy = copy_submission(submission, folder)
            path = path_for(self.template, copy, submission.is_plain_folder)
            target = fill(self.template, path)
        except UsageError as error:
            return self.not_run(submission, error)
        reports = self._certify(target, self._named | {folder})
        own, inside = _as_the_student_names(path), f"{path if path.is_dir() else path.parent}{os.sep}"
        in_words = "the submission" if path.is_dir() else own
        original = _original(submission, path.relative_to(folder)) or own

        def shown(report: Report, name: str, hide: Rewrite) -> Report:
            def in_text(text: str) -> str:
                return hide(text.replace(inside, "").replace(f"{path} ", f"{in_words} ").replace(str(path), own))

            return rewritten(report, lambda word: hide(word.replace(str(path), name)), in_text)

        pairs = [(shown(report, original, str), shown(report, own, self._hide)) for report in reports]
        return self._result(replace(submission, notes=(*submission.notes, *copy.notes)), pairs)

    def grade_in_place(self) -> StudentResult:
        """Judge the template itself, which has no {file}, as a student does on their own machine."""
        reports = self._certify(self.template, self._named)
        parts = map(PartResult, self.assignment.parts, reports, reports)
        return StudentResult(os.path.basename(str(self.template)), tuple(parts))

    def not_run(self, submission: Submission, error: UsageError) -> StudentResult:
        reports = [usage_report(submission.student, part.options, error) for part in self.assignment.parts]
        return self._result(submission, [(each, rewritten(each, str, self._hide)) for each in reports])

    def gradebook(self, results: Iterable[StudentResult]) -> Gradebook:
        return Gradebook(self.assignment, tuple(results), self._in_force)

    @property
    def _in_force(self) -> str | None:
        return self.confinement.describe() if self.confinement else None

    def _certify(self, target: Target, readable: frozenset[Path]) -> list[Report]:
        parts = [_part(target, part) for part in self.assignment.parts]
        isolation = Isolation(in_scratch=True, confinement=self.confinement, readable=readable)
        reports = certify_parts(parts, Setting(may_climb=False, isolation=isolation))
        reports = [replace(report, confinement=self._in_force) for report in reports]
        return reports if self.assignment.max_score is None else list(map(without_other_options, reports))

    def _result(self, submission: Submission, pairs: Sequence[tuple[Report, Report]]) -> StudentResult:
        parts = (
            PartResult(part, replace(report, solver=submission.shown), replace(theirs, solver=submission.student))
            for part, (report, theirs) in zip(self.assignment.parts, pairs, strict=True)
        )
        return StudentResult(submission.student, tuple(parts), submission.student_id, submission.notes)

    @cached_property
    def _named(self) -> frozenset[Path]:
        return named_files(self.template)

    @cached_property
    def _hide(self) -> Rewrite:
        pythons = (Path(full_path(part.options.python or "")) for part in self.assignment.parts)
        return path_hider([*self._named, *filter(Path.is_absolute, pythons)])


def _part(target: Target, part: AssignmentPart) -> Part:
    named = replace(target, name=part.entry) if part.entry and isinstance(target, Source) else target
    return Part(named, part.options)


def _as_the_student_names(path: Path) -> str:
    """In a command that is run among their files."""
    if path.is_dir():
        return os.curdir
    is_plain = path.suffix and not path.name.startswith("-") and not os.access(path, os.X_OK)
    return path.name if is_plain else os.path.join(os.curdir, path.name)


def _original(submission: Submission, within: Path) -> str | None:
    """The path of the teacher's own copy, unless that is packed or split."""
    upload = submission.uploads[0]
    if len(submission.uploads) > 1 or upload.is_unpacked or is_zip(upload.path):
        return None
    return os.path.abspath(upload.shown if upload.name else os.path.join(upload.shown, within))
