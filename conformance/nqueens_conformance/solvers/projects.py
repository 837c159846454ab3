"""Choose among the programs of a folder that holds more than one."""

import re
from dataclasses import replace

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers import roles
from nqueens_conformance.solvers.finding.functions import MOST_CANDIDATES
from nqueens_conformance.solvers.languages.language import Language, Sources
from nqueens_conformance.solvers.outline import Outline, Program
from nqueens_conformance.solvers.replies import HasCandidates

_TEST_OR_BENCHMARK = re.compile(r"(?:(?<![a-z])|(?=[A-Z]))(?i:tests?|bench(?:marks?)?)(?![a-z])")
"""As a word of a path."""


def narrowed(language: Language, sources: Sources) -> tuple[Sources, Outline]:
    """The code as the program that is meant sees it. Raises HasCandidates if several may be."""
    outline, source = language.outline(sources), sources.source
    if source.file:
        return _for_file(source.file, language, sources, outline)
    if source.name or len({each.file for each in outline.programs}) < 2:
        return sources, outline
    first, *others = files = _candidates(outline)
    if others:
        targets = tuple(replace(source, file=each) for each in files)
        message = f"there are several main programs: {', '.join(files)}. Keep one, or name it as {source.path}:FILE"
        raise HasCandidates(message, targets, None) if len(files) <= MOST_CANDIDATES else UsageError(message)
    aside = dict.fromkeys(each.file for each in outline.programs if each.file != first)
    return _for_file(first, language, replace(sources, left_out=(*sources.left_out, *aside)), outline)


def _candidates(outline: Outline) -> list[str]:
    """The files of the programs that may be the solver, or else of all."""
    programs = [each for each in outline.programs if not _is_aside(each, outline)] or outline.programs
    return list(dict.fromkeys(each.file for each in programs))


def _is_aside(program: Program, outline: Outline) -> bool:
    """A class such as `Board` may have a main program only to try itself out."""
    tries_a_helper = _is_used(program, outline) and not roles.runs_a_search(program, outline)
    return tries_a_helper or roles.is_idle(program, outline) or bool(_TEST_OR_BENCHMARK.search(program.file))


def _is_used(program: Program, outline: Outline) -> bool:
    """Whether another file names its class."""
    functions = (each.calls for each in outline.functions if each.file != program.file)
    programs = (each.mentions for each in outline.programs if each.file != program.file)
    return any(program.owner in names for names in (*functions, *programs))


def _for_file(file: str, language: Language, sources: Sources, outline: Outline) -> tuple[Sources, Outline]:
    """Other programs have functions and sizes of their own, so they only lie beside it."""
    if any(each.file == file for each in outline.programs):
        apart = {each.file for each in outline.programs if not _is_used(each, outline)} - {file}
    else:
        apart = sources.files.keys() - {file}
    files = {name: code for name, code in sources.files.items() if name not in apart}
    sources = replace(sources, files=files, beside={**sources.beside, **{name: sources.files[name] for name in apart}})
    outline = language.outline(sources)
    return sources, replace(outline, programs=tuple(each for each in outline.programs if each.file == file))
