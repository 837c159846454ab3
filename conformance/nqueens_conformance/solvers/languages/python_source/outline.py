"""Outline the Python files and notebooks of a source."""

import ast
from collections.abc import Mapping
from pathlib import PurePath

from nqueens_conformance.solvers.languages.language import Sources
from nqueens_conformance.solvers.languages.python_source import notebook
from nqueens_conformance.solvers.languages.python_source.functions import Signatures, functions_of, signatures_of
from nqueens_conformance.solvers.languages.python_source.numbers import constants_of
from nqueens_conformance.solvers.languages.python_source.programs import program_of
from nqueens_conformance.solvers.languages.python_source.syntax import imported_modules, parse, refuse_python_2
from nqueens_conformance.solvers.outline import Outline, Program


def outline(sources: Sources) -> Outline:
    trees = {file: tree for file, code in sources.files.items() if isinstance(tree := parse(code), ast.Module)}
    broken = [file for file in sources.files if file not in trees]
    for file in () if trees else broken:
        refuse_python_2(file, sources.files[file])
    signatures = signatures_of(list(trees.values()))
    functions = tuple(each for file, tree in trees.items() for each in functions_of(tree, file, signatures))
    constants = tuple(each for file, tree in trees.items() for each in constants_of(tree, file, sources.files[file]))
    programs = _programs(trees, signatures)
    doubts = [f"{file} does not compile, and may hold the solver" for file in broken if not programs]
    guess = next(iter(doubts), None) or _doubt_about_notebooks(sources)
    return Outline(functions, programs, constants, is_broken=bool(broken), guess=guess)


def _programs(trees: Mapping[str, ast.Module], signatures: Signatures) -> tuple[Program, ...]:
    """A file that another imports is a module, even if it can be run too."""
    everything = ast.Module([statement for tree in trees.values() for statement in tree.body], [])
    programs = [each for file, tree in trees.items() if (each := program_of(tree, file, everything, signatures))]
    imported = imported_modules(everything)
    return tuple([each for each in programs if PurePath(each.file).stem not in imported] or programs)


def _doubt_about_notebooks(sources: Sources) -> str | None:
    notebooks = filter(is_notebook, sources.files)
    return next(filter(None, (notebook.doubt_about(sources.folder / file) for file in notebooks)), None)


def is_notebook(file: str) -> bool:
    return file.lower().endswith(notebook.SUFFIX)
