"""Gather the user's code from a file or a folder, and tell its language."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.quoting import as_text
from nqueens_conformance.solvers import roles
from nqueens_conformance.solvers.languages import LANGUAGES
from nqueens_conformance.solvers.languages.language import Language, Sources
from nqueens_conformance.solvers.target import Source

MOST_FILES, MOST_BYTES = 500, 1 << 24
MOST_ENTRIES = 20_000
"""A folder is searched through so many files of any kind."""
_NOT_SOURCES = re.compile(r"\..*|__\w+__|node_modules|target|build|dist|cmake-build-.*|venv|tests?|benches|examples")


def language_of(path: Path) -> Language | None:
    """The language of a file, by its suffix."""
    return next((each for each in LANGUAGES if path.suffix.lower() in each.suffixes), None)


def gather(source: Source, is_alone: bool) -> tuple[Language, Sources]:
    """Read a file or a folder. Unless it `is_alone`, a file brings along the files beside it that it names."""
    path = Path(source.path).absolute()
    try:
        return _folder(source, path) if path.is_dir() else _file(source, path, is_alone)
    except OSError as error:
        raise UsageError(f"cannot read {error.filename}: {error.strerror}") from error


def _file(source: Source, path: Path, is_alone: bool) -> tuple[Language, Sources]:
    language = language_of(path)
    if not language:
        raise UsageError(f"cannot tell the language of {source.path}. {_known_languages()}")
    files = _read([path], path.parent, language)
    beside = {} if is_alone else _read(_named_by(path, language), path.parent, language)
    return language, Sources(source, path.parent, files, beside)


def _folder(source: Source, folder: Path) -> tuple[Language, Sources]:
    paths = list(_walk(folder))
    if source.file and folder / source.file not in paths:
        raise UsageError(f"{source.file} is not among the sources of {source.path}: give it by its own path")
    languages = _leading_languages(source, [folder / source.file] if source.file else paths)
    found = {each.name: (each, _sources_in(each, source, folder, paths)) for each in languages}
    solving = [name for name, pair in found.items() if len(found) == 1 or not _is_a_tool(*pair)]
    if len(solving) != 1:
        names = " and ".join(found)
        raise UsageError(f"{source.path} holds code in {names}: name the solver's file, as {source.path}:FILE")
    language, sources = found.pop(solving[0])
    others = (name for _, each in found.values() for name in each.files if name not in sources.beside)
    return language, replace(sources, left_out=tuple(others))


def _sources_in(language: Language, source: Source, folder: Path, paths: list[Path]) -> Sources:
    own = [path for path in paths if language_of(path) is language]
    others = [path for path in paths if _is_companion(path, language) and language_of(path) is not language]
    return Sources(source, folder, _read(own, folder, language), _read(others, folder, language))


def _is_a_tool(language: Language, sources: Sources) -> bool:
    """A script that times or plots the solver has no search, and either defines nothing or draws."""
    outline = language.outline(sources)
    may_draw = any(each.may_draw for each in outline.programs)
    return not (outline.is_broken or roles.first_search(outline)) and (may_draw or not outline.functions)


def _leading_languages(source: Source, paths: list[Path]) -> list[Language]:
    """A language whose files all serve another, as headers do, is not the folder's."""
    present = [each for each in LANGUAGES if any(language_of(path) is each for path in paths)]
    if not present:
        raise UsageError(f"{source} holds no source file. {_known_languages()}")

    def serves(language: Language, other: Language) -> bool:
        own = (path for path in paths if language_of(path) is language)
        return other is not language and all(_is_companion(path, other) for path in own)

    return [each for each in present if not any(serves(each, other) for other in present)]


def _walk(folder: Path) -> Iterator[Path]:
    seen = 0
    for top, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not _NOT_SOURCES.fullmatch(name))
        if (seen := seen + 1 + len(names)) > MOST_ENTRIES:
            raise UsageError(f"{folder} holds more than {MOST_ENTRIES} files: give the solver's own file or folder")
        paths = (Path(top, name) for name in sorted(names) if not name.startswith("."))
        # A link that leads out of the folder would bring in what is no part of it.
        yield from (path for path in paths if path.is_file() and path.resolve().is_relative_to(folder.resolve()))


def _named_by(first: Path, language: Language) -> list[Path]:
    """The files in or below a file's folder whose names it mentions, and those that these mention."""
    found = [first]
    words: set[str] = set()
    for path in found:
        text = as_text(_read([path], first.parent, language).popitem()[1])
        words.update(re.findall(r"\w+", text), re.findall(r"[\w-]+", text))
        if len(found) <= MOST_FILES:
            found += [each for each in _named_in(first.parent, words, language) if each not in found]
    return found[1:]


def _named_in(folder: Path, words: set[str], language: Language) -> Iterator[Path]:
    """A file that stands for its folder, such as mod.rs, is named by the folder's name."""
    for path in sorted(folder.iterdir()) if os.access(folder, os.R_OK | os.X_OK) else ():
        if path.name in words and path.is_dir() and not path.is_symlink():
            yield from _named_in(path, words | {"mod", "index", "__init__"}, language)
        elif path.stem in words and _is_companion(path, language) and path.is_file() and os.access(path, os.R_OK):
            yield path


def _is_companion(path: Path, language: Language) -> bool:
    return any(path.match(pattern) for pattern in language.companions)


def _read(paths: list[Path], folder: Path, language: Language) -> dict[str, bytes]:
    if len(paths) > MOST_FILES or sum(path.stat().st_size for path in paths) > MOST_BYTES:
        raise UsageError(f"a solver may have up to {MOST_FILES} source files, and {MOST_BYTES >> 20} MB of them")
    return {str(path.relative_to(folder)): language.read(path) for path in paths}


def _known_languages() -> str:
    known = ", ".join(f"{each.name} ({each.suffixes[0]})" for each in LANGUAGES)
    return f"These are known: {known}. Any other solver can be given as a command, after --"
