"""Keep a solver from the user's files, the network and other processes, with Linux's Landlock.

Landlock denies whatever no rule allows, and a rule holds for a whole tree. So a tree with something private in it
is never allowed itself: its other branches are.
"""

import os
import shutil
import stat
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers import cache, toolchains
from nqueens_conformance.solvers.toolchains import real_path

# The rights over files, as <linux/landlock.h> numbers them.
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR, REMOVE_FILE = 1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 5
MAKE_REG, REFER, TRUNCATE, IOCTL_DEV, RESOLVE_UNIX = 1 << 8, 1 << 13, 1 << 14, 1 << 15, 1 << 16

READING = EXECUTE | READ_FILE | READ_DIR
EVERYTHING = -1
ON_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE | IOCTL_DEV
"""The rights that a rule may give to what is not a folder."""

DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom")
SHARED_MEMORY = Path("/dev/shm")
SHARING = MAKE_REG | READ_FILE | WRITE_FILE | TRUNCATE | REMOVE_FILE
"""Python's multiprocessing keeps its locks in SHARED_MEMORY. Their names are random, and cannot be listed."""


@dataclass(frozen=True)
class Protection:
    """Something that Landlock can prevent from one version of its interface (ABI) on, and the bits that ask for it."""

    abi: int
    prevents: str | None
    files: int = 0
    network: int = 0
    scopes: int = 0


PROTECTIONS = (
    Protection(1, "reading or writing others' files", files=REFER - 1),
    Protection(2, None, files=REFER),
    Protection(3, "emptying them", files=TRUNCATE),
    Protection(4, "TCP", network=0b0011),
    Protection(5, None, files=IOCTL_DEV),
    Protection(6, "signals to other processes", scopes=0b11),
    Protection(9, "others' UNIX sockets", files=RESOLVE_UNIX),
    Protection(10, "UDP", network=0b1100),
)


class CannotConfine(UsageError):
    """This system has no Landlock."""


@dataclass(frozen=True)
class Confinement:
    """The rules that all the solvers of one run share. `prepare_confinement` makes them."""

    abi: int
    private: frozenset[Path]
    """Nothing in these can be read, unless it is allowed by its own name."""
    personal: frozenset[Path]
    """The private paths, and every folder above one."""
    common: frozenset[Path] = frozenset()
    """What every solver can read."""

    def describe(self) -> str:
        """What is in force on this kernel, for the report."""
        prevented = [each.prevents for each in PROTECTIONS if each.prevents and each.abi <= self.abi]
        possible = [each.prevents for each in PROTECTIONS if each.prevents and each.abi > self.abi]
        gaps = f"; this kernel does not prevent {', '.join(possible)}" if possible else ""
        return f"Landlock ABI {self.abi} prevents {', '.join(prevented)}{gaps}"

    def ruleset(self, program: str, readable: Iterable[Path], scratch: Path, cleanup: ExitStack) -> int:
        """The descriptor of the rules for one program. It is open until `cleanup` is closed."""
        import py_landlock as landlock

        in_force = [each for each in PROTECTIONS if each.abi <= self.abi]
        files = sum(each.files for each in in_force)
        network, scopes = sum(each.network for each in in_force), sum(each.scopes for each in in_force)
        ruleset = landlock.create_ruleset(landlock.RulesetAttr(files, network, scopes))
        cleanup.callback(os.close, ruleset)
        for path, rights in self._rules(program, readable, scratch):
            with suppress(OSError), ExitStack() as opened:  # What is absent or out of our own reach needs no rule.
                opened.callback(os.close, descriptor := os.open(path, os.O_PATH))
                fitting = files if stat.S_ISDIR(os.fstat(descriptor).st_mode) else files & ON_A_FILE
                landlock.add_rule(ruleset, landlock.PathBeneathAttr(rights & fitting, descriptor))
        return ruleset

    def without_private(self, trees: Iterable[Path]) -> Iterator[Path]:
        """The largest parts of these trees that have nothing private in them."""
        for tree in {real_path(tree) for tree in trees} - self.private:
            if tree in self.personal:
                with suppress(OSError):
                    yield from self.without_private(each for each in tree.iterdir() if not each.is_symlink())
            else:
                yield tree

    def _rules(self, program: str, readable: Iterable[Path], scratch: Path) -> Iterator[tuple[Path, int]]:
        found = shutil.which(program)
        tools = toolchains.needed_by(Path(found), self.personal) if found and scratch not in Path(found).parents else ()
        # What is in the scratch folder is the solver's to change, and a link there must not widen the rules.
        own = (path for path in readable if scratch not in path.parents)
        yield from ((path, READING) for path in (*self.common, *self.without_private([*own, *tools])))
        yield from ((Path(device), ON_A_FILE) for device in DEVICES)
        if real_path(SHARED_MEMORY) not in self.personal:
            yield SHARED_MEMORY, SHARING
        yield scratch, EVERYTHING


def prepare_confinement(private: Iterable[str | Path], named: Iterable[Path]) -> Confinement:
    """Find what solvers may read.

    `private` is kept from them, and so are the build cache and the home and temporary folders. The working folder
    is too, unless it is among those that the user has `named` for the solver.
    """
    abi = landlock_abi()
    builds = cache.builds_folder()
    working = {Path.cwd()} - set(map(real_path, named))
    ours = (*working, Path.home(), Path(tempfile.gettempdir()), builds, *toolchains.system_secrets())
    # A report may go to a pipe, as /dev/stdout does. Its name in /proc needs no hiding.
    hidden = frozenset(path for path in map(real_path, [*private, *ours]) if not path.is_relative_to("/proc"))
    personal = hidden.union(*(path.parents for path in hidden))
    common = Confinement(abi, hidden, personal).without_private(toolchains.system_and_toolchains(personal))
    return Confinement(abi, hidden, personal, frozenset(common))


def landlock_abi() -> int:
    """The version of this kernel's Landlock. Raises CannotConfine if it has none."""
    needs = "this system cannot confine a solver, which takes Linux 5.13 or later with Landlock"
    try:
        import py_landlock as landlock
    except ImportError as error:
        raise CannotConfine(f"{needs} and the py-landlock package") from error
    try:
        return landlock.get_abi_version()
    except landlock.LandlockError as error:
        raise CannotConfine(f"{needs} ({error})") from error
