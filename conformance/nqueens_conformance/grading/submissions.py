"""Find the students of a class, and the files of each, in the paths that the teacher gives."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from nqueens_conformance.grading.archives import Allowance, is_litter, is_zip, names_in, unzip
from nqueens_conformance.grading.platforms import parse_name
from nqueens_conformance.problem.errors import UsageError

CLASS_BYTES, CLASS_FILES = 2 << 30, 100_000


@dataclass(frozen=True)
class Upload:
    """A file, folder or zip that a student handed in."""

    path: Path
    name: str
    """Its name on the student's machine. It is empty for a folder that only holds their files."""
    shown: str
    """Where the teacher finds it: a path, which may lead into a zip."""
    is_unpacked: bool = False
    """`path` is our temporary copy of an entry of a zip."""


@dataclass(frozen=True)
class Submission:
    student: str
    uploads: tuple[Upload, ...]
    student_id: str | None = None
    """The platform's number for the student."""
    notes: tuple[str, ...] = ()

    @property
    def shown(self) -> str:
        return " + ".join(upload.shown for upload in self.uploads)

    @property
    def is_plain_folder(self) -> bool:
        """Whether it is a folder that the teacher laid out, and no platform."""
        return not self.student_id and not self.uploads[0].name


def find_submissions(paths: Sequence[str], unpack_into: Path, own: Iterable[str | Path] = ()) -> list[Submission]:
    """One submission for each student. A later path wins. The teacher's `own` files are nobody's submission."""
    ignored = {Path(os.path.realpath(path)) for path in own}
    found: dict[object, Submission] = {}
    for batch in _batches(list(map(_given, paths)), unpack_into, ignored):
        for key, submission in _by_student(batch).items():
            earlier = found.get(key)
            replaces = (f"replaces {earlier.shown}",) if earlier and earlier.shown != submission.shown else ()
            found[key] = replace(submission, notes=(*submission.notes, *replaces))
    if not found:
        raise UsageError(f"there is no submission in {paths[0]}")
    return _with_distinct_names(list(found.values()))


def one_submission(path: str) -> Submission:
    """All that is at `path`, as the work of one student."""
    return _plain(_given(path))


def _batches(paths: Sequence[Upload], unpack_into: Path, ignored: Collection[Path]) -> Iterator[list[Upload]]:
    """The uploads that belong together: those of one class, or the paths that a shell listed from one folder."""
    loose: list[Upload] = []
    for number, given in enumerate(paths):
        entries = _class_entries(given, unpack_into / str(number), len(paths) == 1, ignored)
        if loose and (entries is not None or given.path.parent != loose[-1].path.parent):
            yield loose
            loose = []
        if entries is None:
            loose.append(given)
        else:
            yield entries
    yield loose


def _given(path: str) -> Upload:
    if not os.path.exists(path):
        raise UsageError(f"there is no file or folder {path}")
    return Upload(Path(os.path.realpath(path)), os.path.basename(os.path.abspath(path)), path)


def _class_entries(given: Upload, unpack_into: Path, is_only: bool, ignored: Collection[Path]) -> list[Upload] | None:
    """The entries of a folder or a zip that is a class, or None for one submission."""
    if parse_name(given.name):
        return None
    if is_zip(given.path):
        if not is_only and not any(_are_platform_names(names_in(given.path, depth)) for depth in (0, 1)):
            return None
        try:
            unzip(given.path, unpack_into, Allowance(CLASS_BYTES, CLASS_FILES))
        except UsageError as error:
            raise UsageError(f"{given.shown} is refused: {error}") from error
        given = replace(given, path=unpack_into, is_unpacked=True)
    if not given.path.is_dir():
        return None
    entries = _entries(given, ignored)
    if len(entries) == 1 and _is_wrapper(entries[0]):
        entries = _entries(entries[0], ignored)
    return entries if is_only or _are_platform_names([entry.name for entry in entries]) else None


def _entries(folder: Upload, ignored: Collection[Path]) -> list[Upload]:
    paths = [path for path in folder.path.iterdir() if not is_litter(path.name) and path not in ignored]
    return [
        Upload(path, path.name, os.path.join(folder.shown, path.name), folder.is_unpacked)
        for path in sorted(paths, key=lambda path: (path.name.casefold(), path.name))
    ]


def _is_wrapper(entry: Upload) -> bool:
    """Whether a lone entry is the class's own folder, as zipping a folder leaves it, and no student's."""
    if entry.path.is_symlink() or not entry.path.is_dir() or parse_name(entry.name):
        return False
    return entry.is_unpacked or _are_platform_names(os.listdir(entry.path))


def _are_platform_names(names: Sequence[str]) -> bool:
    """Most will do, since a teacher may have put a file of their own among them."""
    kept = [name for name in names if not is_litter(name)]
    return 2 * sum(parse_name(name) is not None for name in kept) > len(kept)


def _by_student(batch: Sequence[Upload]) -> dict[object, Submission]:
    found: dict[object, Submission] = {}
    for upload in batch:
        if not (name := parse_name(upload.name)):
            found[upload.path] = _plain(upload)
            continue
        key = name.student, name.student_id
        so_far = found.get(key) or Submission(name.student, (), name.student_id)
        # Two uploads must not come to share a name, so the second keeps the platform's.
        is_taken = name.file and any(each.name == name.file for each in so_far.uploads)
        uploads = (*so_far.uploads, upload if is_taken else replace(upload, name=name.file))
        found[key] = replace(so_far, uploads=uploads, notes=("late",) if name.is_late else so_far.notes)
    return found


def _plain(upload: Upload) -> Submission:
    """With no platform to name the student, the file or folder does."""
    if upload.path.is_dir():
        return Submission(upload.name, (replace(upload, name=""),))
    return Submission(Path(upload.name).stem, (upload,))


def _with_distinct_names(submissions: list[Submission]) -> list[Submission]:
    """Files that share a name, as ada/queens.py and bob/queens.py do, are known by what differs in their paths."""
    counts = Counter(each.student for each in submissions if not each.student_id)
    namesakes = [each for each in submissions if counts[each.student] > 1 and not each.student_id]
    if not namesakes:
        return submissions
    common = os.path.commonpath([os.path.dirname(os.path.abspath(each.shown)) for each in namesakes])
    renamed = {each: replace(each, student=os.path.relpath(each.shown, common)) for each in namesakes}
    return [renamed.get(each, each) for each in submissions]
