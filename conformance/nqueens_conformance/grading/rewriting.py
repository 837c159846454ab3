"""Fit a report to its reader: the paths that they know, and no advice that the rules forbid."""

import os
import re
import shlex
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Any

from nqueens_conformance.verdict.report import Report

Rewrite = Callable[[str], str]

_INSTALLED = Path(__file__).parents[2]
_OPTION = re.compile(r"(?<![\w-])--[a-z]")


def rewritten(report: Report, in_commands: Rewrite, in_text: Rewrite) -> Report:
    """Apply one function to each word of the commands that reproduce, and the other to every other text."""
    new: Report = _each_text(report, in_text)
    findings = (
        replace(finding, reproduce=old.reproduce and shlex.join(map(in_commands, shlex.split(old.reproduce))))
        for old, finding in zip(report.findings, new.findings, strict=True)
    )
    return replace(new, findings=tuple(findings))


def path_hider(named: Iterable[Path]) -> Rewrite:
    """A function that cuts each path in one of the teacher's folders, or beside a `named` file, to its last name."""
    ours = [Path.cwd(), Path.home(), Path(tempfile.gettempdir()), Path(sys.prefix), Path(sys.base_prefix), _INSTALLED]
    folders = [*ours, *(path.parent for path in named)]
    spellings = {*map(str, folders), *map(os.path.realpath, folders)} - {os.sep}
    longest_first = sorted(spellings, key=len, reverse=True)
    path = re.compile(rf"""(?<![\w.])(?:{"|".join(map(re.escape, longest_first))})(?![\w-])(?:/([^\s/'"]+))*""")
    return lambda text: path.sub(lambda match: match[1] or ".", text)


def without_other_options(report: Report) -> Report:
    """An assignment fixes the options, so advice to pass another would tell a student to loosen the rules."""
    findings = (replace(each, hint=_facts_in(each.hint or "")) for each in report.findings)
    notes, gaps = ([text for text in texts if not _OPTION.search(text)] for texts in (report.notes, report.not_tested))
    return replace(report, findings=tuple(findings), notes=tuple(notes), not_tested=tuple(gaps))


def _facts_in(hint: str) -> str | None:
    """Of "it gives one board; if that is meant, pass --task one", the first half."""
    return "; ".join(clause for clause in hint.split("; ") if not _OPTION.search(clause)) or None


def _each_text(value: Any, rewrite: Rewrite) -> Any:
    if isinstance(value, str) and not isinstance(value, Enum):
        return rewrite(value)
    if isinstance(value, tuple):
        return tuple(_each_text(item, rewrite) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{each.name: _each_text(getattr(value, each.name), rewrite) for each in fields(value)})
    return value
