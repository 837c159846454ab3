"""Copy a submission to a folder of its own, as it lay on the student's machine, with no classmate beside it."""

import os
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from nqueens_conformance.grading.archives import Allowance, check_depth, is_litter, is_zip, unzip
from nqueens_conformance.grading.submissions import Submission
from nqueens_conformance.problem.errors import UsageError

SUBMISSION_BYTES, SUBMISSION_FILES = 200 << 20, 10_000
DEEPEST_ZIP = 3


@dataclass(frozen=True)
class Copy:
    root: Path
    files: tuple[Path, ...]
    notes: tuple[str, ...]

    @property
    def folder(self) -> Path:
        """The folder that holds the student's files, below any that only wrap it."""
        return Path(os.path.commonpath([file.parent for file in self.files]))


def copy_submission(submission: Submission, folder: Path) -> Copy:
    """Unpack its zips, and leave out litter and links. Raises UsageError if it is empty or past a limit."""
    copier = _Copier(folder)
    folder.mkdir()
    try:
        for upload in submission.uploads:
            # Behind a platform's prefix may be litter, or even the name "..".
            if not (submission.student_id and is_litter(upload.name)):
                copier.copy(upload.path, folder / upload.name)
        copier.unpack_zips()
    except (UsageError, OSError) as error:
        raise UsageError(f"the submission is refused: {getattr(error, 'strerror', None) or error}") from error
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    if not any(file.stat().st_size for file in files):
        raise UsageError("; ".join(["the submission is empty", *copier.notes]))
    return Copy(folder, tuple(files), tuple(copier.notes))


@dataclass(frozen=True)
class _Copier:
    root: Path
    allowance: Allowance = field(default_factory=lambda: Allowance(SUBMISSION_BYTES, SUBMISSION_FILES))
    notes: list[str] = field(default_factory=list)

    def copy(self, source: Path, target: Path) -> None:
        check_depth(target.relative_to(self.root))
        if source.is_symlink() or not (source.is_dir() or source.is_file()):
            self.notes.append(f"{source.name} was left out, since it is a link or a device")
        elif source.is_dir():
            self.allowance.spend(0)
            target.mkdir(exist_ok=True)
            for entry in sorted(source.iterdir()):
                if not is_litter(entry.name):
                    self.copy(entry, target / entry.name)
        else:
            self.allowance.spend(source.stat().st_size)
            shutil.copy(source, target)

    def unpack_zips(self) -> None:
        """Put a folder in the place of each zip."""
        for _ in range(DEEPEST_ZIP):
            for archive in self._zips():
                packed = archive.rename(archive.with_name(".packed"))
                unzip(packed, archive if archive.with_suffix("").exists() else archive.with_suffix(""), self.allowance)
                packed.unlink()
        if self._zips():
            raise UsageError(f"its zips are nested deeper than the limit of {DEEPEST_ZIP}")

    def _zips(self) -> list[Path]:
        return sorted(filter(is_zip, self.root.rglob("*")))
