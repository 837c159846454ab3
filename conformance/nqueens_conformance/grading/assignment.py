"""The rules of an assignment, read from a TOML file: parts, each with its options and its points."""

import math
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from nqueens_conformance.engine.options import REQUIRED_SIZES, Options, parse_options
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.tasks.all_solutions import ALL

LARGEST_FILE = 1 << 20
BESIDE_AN_ASSIGNMENT = ("python", "seed", "explain")
"""The options that change no rule, so that the command line may give them too."""

Table = Mapping[str, Any]


@dataclass(frozen=True)
class AssignmentPart:
    name: str
    options: Options
    points: float | None = None
    entry: str | None = None
    """The function or method that this part calls."""


@dataclass(frozen=True)
class Assignment:
    parts: tuple[AssignmentPart, ...]
    title: str | None = None

    @property
    def max_score(self) -> float | None:
        """None if the rules are only the command's options, which give no points."""
        points = [part.points for part in self.parts if part.points is not None]
        return math.fsum(points) if points else None


def assignment_from(path: str | None, flags: Table) -> Assignment:
    """The assignment in the file at `path`. With no file, it has one part: the options in `flags`."""
    given = {name: value for name, value in flags.items() if value is not None and value is not False}
    if path is None:
        return Assignment((AssignmentPart("N-Queens", parse_options(**{"task": ALL.name, **given})),))
    if rules := [name for name in given if name not in BESIDE_AN_ASSIGNMENT]:
        raise UsageError(f"--{rules[0].replace('_', '-')} does not go with --assignment: state it in {path}")
    parse_options(**given)
    try:
        return _assignment(_read(path), given)
    except UsageError as error:
        raise UsageError(f"{path}: {error}") from error


def _read(path: str) -> Table:
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE + 1)
        if len(text) > LARGEST_FILE:
            raise UsageError(f"an assignment may take at most {LARGEST_FILE >> 20} MB")
        return tomllib.loads(text)
    except OSError as error:
        raise UsageError(error.strerror) from error
    except (UnicodeDecodeError, tomllib.TOMLDecodeError, RecursionError) as error:
        raise UsageError(f"this is not TOML in UTF-8: {error}") from error


def _assignment(document: Table, flags: Table) -> Assignment:
    shared = dict(document)
    title, tables = _take_text(shared, "title"), shared.pop("part", None)
    entry = _take_text(shared, "entry")
    _options(_as_options(shared))
    if not (tables and isinstance(tables, list) and all(isinstance(table, dict) for table in tables)):
        raise UsageError("key 'part': give at least one [[part]], with its points")
    # A random seed is drawn once, for all the parts.
    seed = parse_options(seed=flags.get("seed", shared.get("seed"))).seed
    defaults = {"task": ALL.name, "sizes": REQUIRED_SIZES, **_as_options(shared), "seed": seed}
    parts = []
    for number, table in enumerate(tables, 1):
        try:
            part = _part(f"Part {number}", table, defaults, {name: flags[name] for name in flags if name != "seed"})
        except UsageError as error:
            raise UsageError(f"part {number}: {error}") from error
        parts.append(replace(part, entry=part.entry or entry))
    return Assignment(tuple(parts), title)


def _part(default_name: str, table: Table, defaults: Table, flags: Table) -> AssignmentPart:
    own = dict(table)
    name, entry, points = _take_text(own, "name"), _take_text(own, "entry"), own.pop("points", None)
    options = _options({**defaults, **_as_options(own), **flags})
    if isinstance(points, bool) or not isinstance(points, int | float) or not 0 <= points < 10**9:
        raise UsageError("key 'points': give a number, 0 or more")
    return AssignmentPart(name or default_name, options, points, entry)


def _take_text(table: dict[str, Any], key: str) -> str | None:
    value = table.pop(key, None)
    if value is not None and not isinstance(value, str):
        raise UsageError(f"key {key!r}: give text, in quotes")
    return value


def _as_options(table: Table) -> Table:
    """A key may be spelled as its option is, with dashes."""
    return {key.replace("-", "_"): value for key, value in table.items()}


def _options(table: Table) -> Options:
    """An error names the last key without which it would not arise."""
    try:
        return parse_options(**table)
    except UsageError as error:
        at_fault = [key for key in table if _error_without(key, table) != str(error)]
        raise UsageError(f"key {at_fault[-1]!r}: {error}" if at_fault else str(error)) from error


def _error_without(key: str, table: Table) -> str | None:
    try:
        parse_options(**{name: value for name, value in table.items() if name != key})
    except UsageError as error:
        return str(error)
    return None
