"""Describe the main program of a source."""

import ast
import sys
from collections.abc import Sequence
from dataclasses import replace

from nqueens_conformance.solvers.languages.python_source.arguments import DECLARES_ARGUMENT, arguments_of
from nqueens_conformance.solvers.languages.python_source.numbers import fixed_calls, stores_in
from nqueens_conformance.solvers.languages.python_source.reads import LOOPS, is_main, is_read, reads_in
from nqueens_conformance.solvers.languages.python_source.signatures import Signatures
from nqueens_conformance.solvers.languages.python_source.syntax import imported_modules
from nqueens_conformance.solvers.languages.python_worker.statements import (
    DEFINITIONS,
    IMPORTS,
    bare_name,
    bound,
    called,
    reached,
    running,
    walk,
)
from nqueens_conformance.solvers.outline import Program

_WRITERS = frozenset({"print", "pprint", "stdout", "display", "write"})
_PLAIN_PACKAGES = sys.stdlib_module_names | {"numpy", "pytest"}
_SILENT_PACKAGES = _PLAIN_PACKAGES | {"matplotlib"}
"""A call to any other package may print an answer."""
_PARSERS = frozenset({"split", "partition", "load", "loads", "literal_eval", "re", "startswith"})


def program_of(tree: ast.Module, file: str, everything: ast.Module, signatures: Signatures) -> Program | None:
    """None if the file's statements neither take n nor show an answer, as when they only run tests.

    `everything` is all files.
    """
    main = ast.Module([each for each in tree.body if not isinstance(each, DEFINITIONS + IMPORTS)], [])
    names = reached(_used_by(main), everything)
    if not (names & {*_WRITERS, *DECLARES_ARGUMENT, "input", "stdin", "argv"} or called(main) & _foreign_names(tree)):
        return None
    functions = [each for each in walk(everything) if isinstance(each, ast.FunctionDef) and each.name in names]
    may_draw = bool(imported_modules(everything) - _PLAIN_PACKAGES)
    return replace(_describe(file, [main, *functions], signatures), may_draw=may_draw)


def _describe(file: str, scopes: Sequence[ast.AST], signatures: Signatures) -> Program:
    """`scopes` are the module's statements, and then the functions that they lead to."""
    nodes = [node for scope in scopes for node in walk(scope)]
    arguments = arguments_of(nodes)
    own = [scopes[0], *(ast.Module(each.body, []) for each in scopes if is_main(each))]
    names = set(map(bare_name, nodes))
    return Program(
        file,
        arguments=arguments.count,
        argument_target=arguments.target,
        option=arguments.option,
        reads=reads_in(scopes),
        calls=tuple(call for scope in scopes for call in fixed_calls(scope, scopes[0], signatures)),
        mentions=frozenset().union(*map(_mentions, own)),
        shows=frozenset(_shown(own)),
        has_loop=any(map(_has_loop, own)),
        mentions_input=not names.isdisjoint(("stdin", "fileinput")),
        parses_input=arguments.is_taken_whole or not names.isdisjoint(_PARSERS),
        reads_environment=not names.isdisjoint(("environ", "getenv")),
        opens_files=any(
            isinstance(each, ast.Call) and bare_name(each.func) == "open" and not is_read(each) for each in nodes
        ),
        input_files=tuple(filter(None, map(_file_read_by, nodes))),
    )


def _file_read_by(node: ast.AST) -> str | None:
    match node:
        case ast.Call(ast.Name("open"), [ast.Constant(str(name)), *others], keywords):
            modes = [*others[:1], *(each.value for each in keywords if each.arg == "mode")]
            return name if all(ast.unparse(mode).startswith("'r") for mode in modes) else None
    return None


def _has_loop(scope: ast.AST) -> bool:
    return any(isinstance(each, LOOPS) for each in running(scope))


def _mentions(main: ast.AST) -> frozenset[str]:
    """The one assignment to a variable only declares it."""
    stores = stores_in(running(main))
    declarations = {each for each in running(main) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    return frozenset(
        bare_name(each) for each in running(main) if each not in declarations or stores[bare_name(each)] > 1
    ) - {""}


def _shown(scopes: Sequence[ast.AST]) -> set[str]:
    """The names that stand only in calls of `print`, or after the `in` of a loop."""
    nodes = [each for scope in scopes for each in running(scope)]
    inside = {each for node in nodes for each in _printed_in(node)}
    stores = stores_in(nodes)
    others = (each for each in nodes if each not in inside and isinstance(each, ast.Name | ast.Attribute))
    handled = {bare_name(x) for x in others if isinstance(x.ctx, ast.Load) or stores[bare_name(x)] > 1}
    return set(map(bare_name, inside)) - handled


def _printed_in(node: ast.AST) -> list[ast.AST]:
    if isinstance(node, ast.For):
        return walk(node.iter)
    return walk(node) if isinstance(node, ast.Call) and bare_name(node.func) in _WRITERS else []


def _used_by(main: ast.Module) -> set[str]:
    statements = (
        part
        for each in main.body
        for part in ([each.test, *each.body, *each.orelse] if isinstance(each, ast.If) else [each])
    )
    return {bare_name(node) for each in statements if not _is_idle(each) for node in running(each)} - {""}


def _is_idle(statement: ast.AST) -> bool:
    """Whether it only gives something another name, or prints a comparison or fixed words, as tests do."""
    match statement:
        case ast.Assign(value=ast.Name()) | ast.Expr(ast.Call(ast.Name("print"), [ast.Compare()])):
            return True
        case ast.Expr(ast.Call(ast.Name("print"), [ast.Constant(str(words))])):
            return "{" not in words  # Such a string has lost its f, and was meant to show something.
    return False


def _foreign_names(tree: ast.Module) -> set[str]:
    imports = (each for each in tree.body if isinstance(each, ast.ImportFrom | ast.Import))
    foreign = [each for each in imports if imported_modules(each) - _SILENT_PACKAGES]
    names = {name for each in foreign for name in bound(each)}
    return names | {
        each.attr for each in walk(tree) if isinstance(each, ast.Attribute) and bare_name(each.value) in names
    }
