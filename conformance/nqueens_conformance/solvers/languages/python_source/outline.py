"""Outline the Python files and notebooks of a source."""

import ast
from pathlib import PurePath

from nqueens_conformance.solvers.languages.language import Sources
from nqueens_conformance.solvers.languages.python_source import notebook
from nqueens_conformance.solvers.languages.python_source.functions import functions_of, signatures_of
from nqueens_conformance.solvers.languages.python_source.programs import constants_of, program_of
from nqueens_conformance.solvers.languages.python_source.syntax import imported_modules, parse
from nqueens_conformance.solvers.outline import Outline, Program


def outline(sources: Sources) -> Outline:
    """A file that does not compile is taken for the program if there is no other, so that its build says why."""
    parsed = {file: parse(code) for file, code in sources.files.items()}
    trees = {file: tree for file, tree in parsed.items() if isinstance(tree, ast.Module)}
    everything = ast.Module([statement for tree in trees.values() for statement in tree.body], [])
    signatures = signatures_of(list(trees.values()))
    functions = tuple(each for file, tree in trees.items() for each in functions_of(tree, file, signatures))
    programs = [each for file, tree in trees.items() if (each := program_of(tree, file, everything, signatures))]
    imported = imported_modules(everything)
    outermost = [each for each in programs if PurePath(each.file).stem not in imported] or programs
    broken = [file for file in parsed if file not in trees]
    if broken and not outermost and not any(each.takes_size for each in functions):
        outermost = [Program(broken[0])]
    doubts = [f"{file} does not compile, and may hold the solver" for file in broken if trees and not programs]
    doubts += [notebook.doubt_about(sources.folder / file) or "" for file in trees if is_notebook(file)]
    constants = (each for file, tree in trees.items() for each in constants_of(tree, file, sources.files[file]))
    return Outline(functions, tuple(outermost), tuple(constants), guess=next(filter(None, doubts), None))


def is_notebook(file: str) -> bool:
    return file.lower().endswith(notebook.SUFFIX)
