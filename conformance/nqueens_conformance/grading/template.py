"""The `--solver` template, which says how to call each submission."""

import os
from dataclasses import replace
from pathlib import Path

from nqueens_conformance.grading.copying import Copy
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.command import SIZE
from nqueens_conformance.solvers.named_files import from_anywhere
from nqueens_conformance.solvers.target import Command, Source, Target, target_of

PLACEHOLDER = "{file}"
DOCUMENTS = (".pdf", ".txt", ".md", ".doc", ".docx", ".odt", ".rtf", ".html", ".png", ".jpg", ".jpeg")
"""What students hand in beside a program."""


def parse_template(template: str | None) -> Target:
    """The template is split into words before any file name goes in, so a name is never read as syntax."""
    if template is None:
        return Source(PLACEHOLDER)
    if PLACEHOLDER not in template:
        raise UsageError("--solver needs {file}, as in '{file}:solve' or 'python {file} {n}'")
    source, _, name = template.rpartition(":")
    if source.startswith(PLACEHOLDER) and " " not in source and name.replace(".", "_").isidentifier():
        return Source(source, name)
    return from_anywhere(target_of(template))


def path_for(template: Target, copy: Copy, is_plain_folder: bool) -> Path:
    """What {file} stands for: the student's program if that is one file, and otherwise their folder."""
    wants_folder = PLACEHOLDER + os.sep in str(template)
    if is_plain_folder and (wants_folder or isinstance(template, Command)):
        return copy.root
    programs = [file for file in copy.files if file.suffix.lower() not in DOCUMENTS] or copy.files
    if len(programs) == 1 and not wants_folder:
        return programs[0]
    if isinstance(template, Command) and not wants_folder:
        raise UsageError(f"the submission has {len(programs)} files, and the template of --solver takes one")
    return copy.folder


def fill(template: Target, path: Path) -> Target:
    if isinstance(template, Source):
        return replace(template, path=template.path.replace(PLACEHOLDER, str(path)))
    if SIZE in str(path):
        raise UsageError("the {n} in its name would be replaced by the size: rename it")
    return Command(tuple(word.replace(PLACEHOLDER, str(path)) for word in template.argv))
