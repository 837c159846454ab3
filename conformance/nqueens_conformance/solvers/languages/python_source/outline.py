"""Outline the Python files and notebooks of a source."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath

from nqueens_conformance.solvers.languages.language import Sources
from nqueens_conformance.solvers.languages.python_source import notebook
from nqueens_conformance.solvers.languages.python_source.functions import called_elsewhere, functions_of
from nqueens_conformance.solvers.languages.python_source.numbers import constants_of, number_of
from nqueens_conformance.solvers.languages.python_source.programs import program_of
from nqueens_conformance.solvers.languages.python_source.signatures import Signatures, signatures_of
from nqueens_conformance.solvers.languages.python_source.syntax import imported_modules, parse, refuse_python_2
from nqueens_conformance.solvers.languages.python_worker.statements import DEFINITIONS, IMPORTS, bound, mentioned, walk
from nqueens_conformance.solvers.outline import Outline, Program, is_size_name

PACKAGING_MODULES = frozenset({"setuptools", "distutils"})
SCREEN_MODULES = frozenset({"tkinter", "turtle", "curses", "pygame"})


def outline(sources: Sources) -> Outline:
    trees = {file: tree for file, code in sources.files.items() if isinstance(tree := parse(code), ast.Module)}
    broken = [file for file in sources.files if file not in trees]
    for file in () if trees else broken:
        refuse_python_2(file, sources.files[file])
    signatures = signatures_of(list(trees.values()))
    functions = tuple(each for file, tree in trees.items() for each in functions_of(tree, file, signatures))
    constants = tuple(each for file, tree in trees.items() for each in constants_of(tree, file, sources.files[file]))
    programs = _programs(trees, signatures)
    guess = next(_guesses(sources, trees, programs), None)
    whole = _joined(trees)
    numbers = tuple(filter(None, map(number_of, walk(whole))))
    elsewhere = frozenset(called_elsewhere(whole, signatures))
    return Outline(
        functions,
        programs,
        constants,
        _variables(whole),
        numbers,
        elsewhere,
        mentions_input=not mentioned([whole]).isdisjoint(("input", "stdin")),
        is_broken=bool(broken),
        guess=guess,
    )


def _joined(trees: Mapping[str, ast.Module]) -> ast.Module:
    return ast.Module([statement for tree in trees.values() for statement in tree.body], [])


def _variables(tree: ast.Module) -> frozenset[str]:
    members = [member for each in tree.body if isinstance(each, ast.ClassDef) for member in each.body]
    statements = (each for each in [*tree.body, *members] if not isinstance(each, DEFINITIONS + IMPORTS))
    return frozenset(name for each in statements for name in bound(each))


def _programs(trees: Mapping[str, ast.Module], signatures: Signatures) -> tuple[Program, ...]:
    """A file that another imports is a module, even if it can be run too."""
    everything = _joined(trees)
    scripts = {file: tree for file, tree in trees.items() if imported_modules(tree).isdisjoint(PACKAGING_MODULES)}
    programs = [each for file, tree in scripts.items() if (each := program_of(tree, file, everything, signatures))]
    imported = imported_modules(everything)
    return tuple([each for each in programs if PurePath(each.file).stem not in imported] or programs)


def _guesses(sources: Sources, trees: Mapping[str, ast.Module], programs: Sequence[Program]) -> Iterator[str]:
    """Why a failure may come from how we run the code."""
    yield from (
        f"{file} does not compile, and may hold the solver"
        for file in sources.files
        if file not in trees and not programs
    )
    if any(each.opens_files and each.arguments and not is_size_name(each.argument_target) for each in programs):
        yield "the program's argument was taken for n, and may be the name of a file; give a command that sees to that"
    for file, tree in trees.items():
        if notebook.is_notebook(file) and (doubt := notebook.doubt_about(sources.folder / file)):
            yield doubt
        if imported_modules(tree) & SCREEN_MODULES:
            yield f"{file} draws on a screen, and is run without one; name its solver as PATH:NAME"
        if re.match(rb"#!.*python2", sources.files[file]):
            yield f"{file} asks for Python 2 in its first line, and was run with Python 3"
