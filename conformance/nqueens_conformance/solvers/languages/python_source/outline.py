"""Outline the Python files and notebooks of a source."""

import ast
from collections.abc import Mapping
from pathlib import PurePath

from nqueens_conformance.solvers.languages.language import Sources
from nqueens_conformance.solvers.languages.python_source import notebook
from nqueens_conformance.solvers.languages.python_source.functions import Signatures, functions_of, signatures_of
from nqueens_conformance.solvers.languages.python_source.numbers import constants_of
from nqueens_conformance.solvers.languages.python_source.programs import program_of
from nqueens_conformance.solvers.languages.python_source.syntax import imported_modules, parse
from nqueens_conformance.solvers.outline import Outline, Program


def outline(sources: Sources) -> Outline:
    """A file that does not compile is taken for the program if nothing else fits, so that its build says why."""
    trees = {file: tree for file, code in sources.files.items() if isinstance(tree := parse(code), ast.Module)}
    broken = [file for file in sources.files if file not in trees]
    signatures = signatures_of(list(trees.values()))
    functions = tuple(each for file, tree in trees.items() for each in functions_of(tree, file, signatures))
    constants = tuple(each for file, tree in trees.items() for each in constants_of(tree, file, sources.files[file]))
    programs = _programs(trees, signatures)
    if not broken or programs:
        return Outline(functions, programs, constants, guess=_doubt_about_notebooks(sources))
    if any(each.takes_size for each in functions):
        return Outline(functions, (), constants, guess=f"{broken[0]} does not compile, and may hold the solver")
    return Outline(functions, (Program(broken[0]),), constants)


def _programs(trees: Mapping[str, ast.Module], signatures: Signatures) -> tuple[Program, ...]:
    """A file that another imports is a module, even if it can be run too."""
    everything = ast.Module([statement for tree in trees.values() for statement in tree.body], [])
    programs = [each for file, tree in trees.items() if (each := program_of(tree, file, everything, signatures))]
    imported = imported_modules(everything)
    return tuple([each for each in programs if PurePath(each.file).stem not in imported] or programs)


def _doubt_about_notebooks(sources: Sources) -> str | None:
    """A function that the user has named is meant, whatever else its notebook does."""
    notebooks = [] if sources.source.name else filter(is_notebook, sources.files)
    return next(filter(None, (notebook.doubt_about(sources.folder / file) for file in notebooks)), None)


def is_notebook(file: str) -> bool:
    return file.lower().endswith(notebook.SUFFIX)
