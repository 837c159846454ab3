"""Unpack a zip within limits, and tell a student's files from litter."""

import shutil
import stat
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath

from nqueens_conformance.problem.errors import UsageError

DEEPEST_FOLDER = 32
LITTER = frozenset({"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "venv"})
"""These are left out at any depth, and so is every name that starts with a dot."""
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""Python unpacks the other methods with no bound on memory."""
_DAMAGE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)


@dataclass
class Allowance:
    """How much may be unpacked or copied, and how much has been."""

    most_bytes: int
    most_files: int
    bytes: int = 0
    files: int = 0

    def spend(self, size: int) -> None:
        """Count one file or folder."""
        self.bytes, self.files = self.bytes + size, self.files + 1
        if self.bytes > self.most_bytes:
            raise UsageError(f"it is larger than the limit of {self.most_bytes >> 20} MB")
        if self.files > self.most_files:
            raise UsageError(f"it has more than the limit of {self.most_files} files")


def is_litter(name: str) -> bool:
    return name.startswith(".") or name in LITTER


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def check_depth(path: PurePath) -> None:
    if len(path.parts) > DEEPEST_FOLDER:
        raise UsageError(f"its folders are nested deeper than the limit of {DEEPEST_FOLDER}")


def names_in(archive: Path, depth: int) -> list[str]:
    """The names at one depth of a zip, where 0 is the top. A zip that cannot be read has none."""
    try:
        with zipfile.ZipFile(archive) as opened:
            paths = [PureWindowsPath(name).parts for name in opened.namelist()]
    except _DAMAGE:
        return []
    return list({parts[depth] for parts in paths if len(parts) > depth and not any(map(is_litter, parts))})


def unzip(archive: Path, folder: Path, allowance: Allowance) -> None:
    """Unpack all but the litter. Every entry is checked before the first is written. Raises UsageError."""
    try:
        with zipfile.ZipFile(archive) as opened:
            wanted = [(entry, path) for entry in opened.infolist() if (path := _checked_path(entry, allowance))]
            folder.mkdir(parents=True, exist_ok=True)
            for entry, path in wanted:
                _extract(opened, entry, folder / path)
    except UsageError:
        raise
    except _DAMAGE as error:
        raise UsageError(f"it cannot be unpacked: {getattr(error, 'strerror', None) or error}") from error


def _checked_path(entry: zipfile.ZipInfo, allowance: Allowance) -> PurePosixPath | None:
    """Where an entry goes, or None for litter. Some tools on Windows write backslashes."""
    path = PurePosixPath(entry.filename.replace("\\", "/"))
    if PureWindowsPath(entry.filename).root or ".." in path.parts:
        raise UsageError(f"its entry {entry.filename} points outside it")
    if not path.parts or any(map(is_litter, path.parts)):
        return None
    if stat.S_ISLNK(_mode(entry)):
        raise UsageError(f"its entry {entry.filename} is a symbolic link, which could point outside it")
    if entry.compress_type not in _METHODS:
        raise UsageError(f"its entry {entry.filename} is not compressed in the usual way (deflate)")
    if entry.flag_bits & 1:
        raise UsageError("it needs a password")
    check_depth(path)
    allowance.spend(entry.file_size)
    return path


def _extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, target: Path) -> None:
    """Python reads no more of an entry than the size that it declares, which has been counted."""
    if entry.filename.endswith(("/", "\\")):
        target.mkdir(parents=True, exist_ok=True)
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(entry) as packed, target.open("wb") as unpacked:
        shutil.copyfileobj(packed, unpacked)
    if _mode(entry) & stat.S_IXUSR:
        target.chmod(0o700)


def _mode(entry: zipfile.ZipInfo) -> int:
    return entry.external_attr >> 16
