"""The files that a command names, for a solver that starts in its scratch folder or is confined."""

import os
import re
from dataclasses import replace
from pathlib import Path

from nqueens_conformance.solvers.target import Command, Source, Target

_paths_in = re.compile(r"""(?:^|(?<=[\s=:'"<]))/[^\s=:'";|&<>]+""").findall
"""The full paths inside a word, as in `--lib=/opt/x` or a script for `sh -c`."""


def from_anywhere(target: Target) -> Target:
    """The same target, with the full path of each file that it names, or of the folder to find its module in."""
    if isinstance(target, Command):
        return Command(tuple(map(full_path, target.argv)))
    is_module = not os.path.exists(target.path)
    return replace(target, search_path=(os.getcwd(), *target.search_path)) if is_module else target


def full_path(word: str) -> str:
    """A bare word such as `run` is left alone, even if a file has that name."""
    return os.path.abspath(word) if os.path.exists(word) and ("." in word or os.sep in word) else word


def named_files(target: Target) -> frozenset[Path]:
    """The files and folders that a target names, once `from_anywhere` has given them their full paths."""
    if isinstance(target, Source):
        paths = [os.path.abspath(target.path)]
    else:
        paths = [*target.argv, *(path for word in target.argv if not os.path.exists(word) for path in _paths_in(word))]
    return frozenset(Path(path) for path in paths if os.path.isabs(path) and os.path.exists(path))
