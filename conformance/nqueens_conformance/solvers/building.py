"""Run a compiler on a copy of the user's code, in the scratch folder and within limits."""

import json
import os
import re
import shlex
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_bytes, as_text, excerpt
from nqueens_conformance.solvers import cache, process
from nqueens_conformance.solvers.replies import DoesNotBuild, Limits
from nqueens_conformance.solvers.workspace import Workspace

if TYPE_CHECKING:
    from nqueens_conformance.solvers.languages.language import Job

BUILD_LIMITS = Limits(seconds=60, memory_bytes=2 << 30, output_bytes=1 << 24)
ERROR_LINES = 6
COPY, OUT = "nqueens-source", "../out"
"""The folder in which a compiler runs, and from there, the one in which it must leave what it makes."""

_REJECTION = "rejection.json"
_COPY_PATH = re.compile(rf"(?:file://)?/[^\s(\"']*/{COPY}/(?:\./)?|(?<!\S)\./")


@dataclass(frozen=True)
class Recipe:
    """One way to build."""

    files: Mapping[str, bytes]
    commands: Sequence[Sequence[str]]
    environment: Mapping[str, str] = field(default_factory=dict)
    """In a value, {parent} stands for the folder that holds the copy, ../out and ../seed."""
    seed: Path | None = None
    """A folder from `build_shared`. The compiler finds links to its files in ../seed, and may add to them."""


@dataclass(frozen=True)
class Errors:
    """Regular expressions for what a compiler says."""

    first: str
    """An error in code. It has the group `message`, and `file` and `line` where the compiler gives them."""
    missing: str | None = None
    """The code needs what this machine lacks. The last group that matched names it."""
    advice: str = "install it"


def tool(variable: str | None, name: str, package: str) -> list[str]:
    """The command that an environment variable such as CC names, or else the one on PATH."""
    command = flags(variable) if variable else []
    found = shutil.which(command[0] if command else name)
    if not found:
        raise UsageError(f"{command[0] if command else name} is not on PATH: install {package}")
    return [os.path.abspath(found), *command[1:]]


def flags(*variables: str) -> list[str]:
    try:
        return [word for variable in variables for word in shlex.split(os.environ.get(variable, ""))]
    except ValueError as error:
        raise UsageError(f"cannot read {' or '.join(variables)}: {error}") from error


def template(name: str, **words: str) -> bytes:
    """A driver from `languages/`, with each @WORD@ replaced."""
    text = Path(__file__).with_name("languages").joinpath(name).read_text(encoding="utf-8")
    return as_bytes(re.sub(r"@([A-Z_]+)@", lambda word: words[word[1].lower()], text))


def write_sources(job: "Job") -> Path:
    """A new folder in scratch that holds the user's code."""
    return write_files(job.sources.all_files(), job.workspace)


def write_files(files: Mapping[str, bytes], workspace: Workspace) -> Path:
    folder = Path(tempfile.mkdtemp(dir=workspace.scratch), COPY).resolve()
    folder.mkdir()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def in_users_terms(text: str, names: Mapping[str, str]) -> str:
    """Take scratch paths out of a message. `names` gives the user's name for each file that we renamed."""
    text = _COPY_PATH.sub("", text)
    renamed = {ours: theirs for ours, theirs in names.items() if ours != theirs}
    pattern = "|".join(rf"(?<![\w.-]){re.escape(name)}\b" for name in renamed)
    return re.sub(pattern, lambda name: renamed[name[0]], text) if renamed else text


def build(job: "Job", recipes: Sequence[Recipe], errors: Errors, names: Mapping[str, str] | None = None) -> Path:
    """Follow the first recipe that works, and give the folder that holds what it made.

    Raises DoesNotBuild only if every recipe fails for an error in the user's own code, and otherwise UsageError.
    """
    entry = _entry_for(recipes, names)
    out = Path(tempfile.mkdtemp(dir=job.workspace.scratch), "out")
    if cache.fetch(entry, out):
        rejection = out / _REJECTION
        if rejection.is_file():
            message, *lines = json.loads(rejection.read_bytes())
            raise DoesNotBuild(message, tuple(lines))
        return out
    failures = []
    for recipe in recipes:
        out, complaint = _follow(recipe, job.workspace)
        if complaint is None:
            cache.keep(entry, out)
            return out
        failures.append(_failure(in_users_terms(complaint, names or {}), job, errors))
    failure = min(failures, key=lambda each: isinstance(each, DoesNotBuild))
    if isinstance(failure, DoesNotBuild):
        cache.keep(entry, write_files({_REJECTION: json.dumps([str(failure), *failure.lines]).encode()}, job.workspace))
    raise failure


def build_shared(recipe: Recipe, workspace: Workspace) -> Path | None:
    """Build something of ours that many solvers use, and let this one read it. None if it cannot be built.

    Call this before any of the solver's code has run.
    """
    entry = _entry_for([recipe])
    # There is one lock, so a run that has what it needs must not queue behind another's build.
    with nullcontext() if cache.is_kept(entry) else cache.locked():
        if not cache.is_kept(entry):
            out, complaint = _follow(recipe, workspace)
            if complaint is not None:
                return None
            cache.keep(entry, out)
            entry = entry if cache.is_kept(entry) else out
    workspace.readable.add(entry)
    return entry


def _entry_for(recipes: Sequence[Recipe], names: Mapping[str, str] | None = None) -> Path:
    tools = sorted({command[0] for recipe in recipes for command in recipe.commands if os.path.isabs(command[0])})
    return cache.entry_for(recipes, names, [(os.path.realpath(each), os.path.getmtime(each)) for each in tools])


def _follow(recipe: Recipe, workspace: Workspace) -> tuple[Path, str | None]:
    """Gives the folder of results, and what the command that failed said, if one did."""
    folder = write_files(recipe.files, workspace)
    out = (folder / OUT).resolve()
    out.mkdir()
    if recipe.seed:
        shutil.copytree(recipe.seed, folder.with_name("seed"), copy_function=os.symlink)
    environment = {name: value.replace("{parent}", str(folder.parent)) for name, value in recipe.environment.items()}
    for command in recipe.commands:
        printed = BytesIO()
        launch = workspace.launch(command, cwd=folder, environment={"LC_ALL": "C.UTF-8", **environment})
        outcome = process.run(launch, BUILD_LIMITS, printed)
        if outcome.fault:
            raise UsageError(f"the build was stopped: {Path(command[0]).name} {outcome.fault.message}")
        if outcome.status:
            return out, outcome.stderr + as_text(printed.getvalue())
    return out, None


def _failure(complaint: str, job: "Job", errors: Errors) -> DoesNotBuild | UsageError:
    first = re.search(errors.first, complaint, re.MULTILINE)
    if errors.missing and (missing := re.search(errors.missing, complaint, re.MULTILINE)):
        return UsageError(f"the code needs {missing[missing.lastindex or 0]}, which is not here: {errors.advice}")
    if not first:
        return UsageError(f"the build failed: {' '.join(excerpt(complaint.splitlines()[:ERROR_LINES]))}")
    file, message = first["file"], "".join(excerpt([first["message"]]))
    if file and file not in {**job.sources.files, **job.sources.beside}:
        return UsageError(f"our driver cannot call the solver ({message}): give it a main program that takes n")
    place = f"{file}:{first['line']}: " if file else ""
    return DoesNotBuild(f"{place}{message}", excerpt(complaint[first.start() :].splitlines()[:ERROR_LINES]))
