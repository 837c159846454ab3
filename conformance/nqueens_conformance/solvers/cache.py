"""Keep what was built, by a key of all that went into it. Only our own process writes here."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

CACHE_BYTES = 1 << 29
"""Beyond this size, the entries that were used longest ago are removed."""
TRIMS_PER_FILL = 16
"""Measuring the whole cache can take longer than a build, so it is done about so often while the cache fills."""


def builds_folder() -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(home, "nqueens", "builds").absolute()


def entry_for(*ingredients: object) -> Path:
    """The folder that holds, or would hold, what is made from these. Each must have a stable `repr`."""
    return builds_folder() / hashlib.sha256(repr(ingredients).encode()).hexdigest()


def is_kept(entry: Path) -> bool:
    """Asking counts as a use."""
    with suppress(OSError):
        os.utime(entry)
    return os.path.isdir(entry)


def fetch(entry: Path, folder: Path) -> bool:
    """Copy an entry to a folder. False if it is not there, or was removed meanwhile."""
    try:
        return is_kept(entry) and bool(shutil.copytree(entry, folder, symlinks=True)) and is_kept(entry)
    except OSError:
        return False


def keep(entry: Path, folder: Path) -> None:
    """Copy a folder into the cache, whole or not at all. A cache that cannot be written is only slower."""
    if Path(os.path.realpath(folder)) != folder:  # A solver's process may have put a link in its place.
        return
    with suppress(OSError):
        entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=entry.parent.parent) as staging:
            Path(shutil.copytree(folder, Path(staging, "entry"), symlinks=True)).rename(entry)
            os.utime(entry)
            # The name is a hash, so it serves as a lot that larger entries draw more often.
            if int(entry.name, 16) % (CACHE_BYTES // TRIMS_PER_FILL) < _size(entry):
                _trim(entry.parent, Path(staging))


@contextmanager
def locked() -> Iterator[None]:
    """Make parallel runs take turns, so that only the first builds what all of them need."""
    import fcntl

    with ExitStack() as files:
        with suppress(OSError):
            builds_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            fcntl.flock(files.enter_context(open(builds_folder().with_name("lock"), "w")), fcntl.LOCK_EX)
        yield


def _trim(builds: Path, bin_folder: Path) -> None:
    """Entries are moved away before they are deleted, so that nobody finds half of one."""
    size = 0
    for entry in sorted(builds.iterdir(), key=os.path.getmtime, reverse=True):
        size += _size(entry)
        if size > CACHE_BYTES:
            entry.rename(bin_folder / entry.name)


def _size(entry: Path) -> int:
    return sum(os.lstat(os.path.join(top, name)).st_size for top, _, names in os.walk(entry) for name in names)
