"""What a confined solver needs of this machine: the system's files, its toolchains, and a few variables."""

import os
import site
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/proc", "/sys", "/nix/store", "/gnu/store")
DRIVERS = Path(__file__).with_name("languages")
PROGRAM_FOLDERS = ("bin", "sbin", "shims")
INSTALLATION_MARKS = ("lib", "libexec", "pkg", "shims")
"""A folder that has one of these beside its programs is an installation, such as a JDK, a venv or pyenv."""
TOOL_PARTS = (*PROGRAM_FOLDERS, "lib", "lib64", "libexec", "include", "pyvenv.cfg")
"""Only these are read in a folder that also holds the user's own things, as ~/.local and ~/.cargo do."""

_PLACES = ("JAVA_HOME", "GOROOT", "PYENV_ROOT", "RUSTUP_HOME", "ASDF_DATA_DIR", "LD_LIBRARY_PATH")
_SETTINGS = ("PATH", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "PYENV_VERSION", "RUSTUP_TOOLCHAIN")


def minimal_environment() -> dict[str, str]:
    """The variables that find and choose a toolchain. The solver gets another home, so those found from it are set."""
    found_from_home = {"RUSTUP_HOME": os.path.expanduser("~/.rustup"), "PYTHONUSERBASE": site.getuserbase()}
    return found_from_home | {name: os.environ[name] for name in (*_PLACES, *_SETTINGS) if name in os.environ}


def system_and_toolchains(personal: frozenset[Path]) -> set[Path]:
    """The system's folders, and the installation of our Python and of every program on PATH.

    `personal` holds the folders that have something of the user's own in them or below them.
    """
    environment = minimal_environment()
    places = [folder for name in _PLACES for folder in _folders(environment.get(name, ""))]
    programs = _folders(environment.get("PATH", os.defpath))
    found = {*map(Path, SYSTEM), *places, *programs, Path(site.getuserbase(), "lib"), DRIVERS}
    for folder in programs:
        found.update(_installation(folder, personal))
    linked = {target for folder in set(map(real_path, programs)) for target in _links_out_of_system(folder)}
    for program in (Path(sys.executable), *linked):
        found.update(needed_by(program, personal))
    return found


def needed_by(program: Path, personal: frozenset[Path]) -> Iterator[Path]:
    """A program, its installation, and that of the program which it links to, as a venv's Python does."""
    yield program
    for folder in {program.parent, real_path(program).parent}:
        yield from _installation(folder, personal)


@cache
def system_secrets() -> tuple[Path, ...]:
    """What root could read in /etc and other users cannot, such as password hashes and keys."""
    if os.geteuid() != 0:
        return ()
    entries = (Path(folder, name) for folder, folders, files in os.walk("/etc") for name in (*folders, *files))
    return tuple(entry for entry in entries if not entry.lstat().st_mode & stat.S_IROTH)


def real_path(path: str | Path) -> Path:
    return Path(os.path.realpath(path))


def _installation(programs: Path, personal: frozenset[Path]) -> list[Path]:
    """What the programs in this folder may need of the folder above it."""
    if programs.name not in PROGRAM_FOLDERS:
        return []
    root = real_path(programs.parent)
    is_shared = root in personal or root == real_path(site.getuserbase())
    is_installation = any(os.path.isdir(root / mark) for mark in INSTALLATION_MARKS)
    return [root] if is_installation and not is_shared else [root / part for part in TOOL_PARTS]


def _folders(search_path: str) -> list[Path]:
    return [Path(folder) for folder in search_path.split(os.pathsep) if os.path.isabs(folder)]


def _links_out_of_system(folder: Path) -> list[Path]:
    """The files that this folder's links lead to. /usr/bin has hundreds, so they stay strings until they are chosen."""
    system = tuple(f"{each}{os.sep}" for each in SYSTEM)
    with suppress(OSError), os.scandir(folder) as entries:
        targets = [os.path.realpath(entry.path) for entry in entries if entry.is_symlink() and entry.is_file()]
        return [Path(target) for target in targets if not target.startswith(system)]
    return []
