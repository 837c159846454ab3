"""Describe the main program of a source, and what it reads."""

import ast
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeGuard

from nqueens_conformance.solvers.languages.python_source.arguments import DECLARES_ARGUMENT, arguments_of
from nqueens_conformance.solvers.languages.python_source.numbers import fixed_calls, stores_in
from nqueens_conformance.solvers.languages.python_source.signatures import Signatures
from nqueens_conformance.solvers.languages.python_source.syntax import imported_modules
from nqueens_conformance.solvers.languages.python_worker.statements import (
    DEFINITIONS,
    IMPORTS,
    bare_name,
    bound,
    called,
    mentioned,
    reached,
    running,
    walk,
)
from nqueens_conformance.solvers.outline import Program, Read, distinct_reads, is_size_name

_WRITERS = frozenset({"print", "pprint", "stdout", "display", "write"})
_PLAIN_PACKAGES = sys.stdlib_module_names | {"numpy", "pytest"}
_SILENT_PACKAGES = _PLAIN_PACKAGES | {"matplotlib"}
"""A call to any other package may print an answer."""
_PARSERS = frozenset({"split", "partition", "load", "loads", "literal_eval", "re", "startswith"})
_LOOPS = (ast.For, ast.While, ast.ListComp, ast.GeneratorExp)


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
    own = [scopes[0], *(ast.Module(each.body, []) for each in scopes if _is_main(each))]
    idle, names = _idle_lambdas(nodes), set(map(bare_name, nodes))
    return Program(
        file,
        arguments=arguments.count,
        argument_target=arguments.target,
        option=arguments.option,
        reads=distinct_reads(read for scope in scopes for read in _reads(scope, (), idle)),
        calls=tuple(call for scope in scopes for call in fixed_calls(scope, scopes[0], signatures)),
        mentions=frozenset().union(*map(_mentions, own)),
        shows=frozenset(_shown(own)),
        has_loop=any(map(_has_loop, own)),
        mentions_input=not names.isdisjoint(("stdin", "fileinput")),
        parses_input=arguments.is_taken_whole or not names.isdisjoint(_PARSERS),
        reads_environment=not names.isdisjoint(("environ", "getenv")),
        opens_files=any(
            isinstance(each, ast.Call) and bare_name(each.func) == "open" and not _is_read(each) for each in nodes
        ),
        input_files=tuple(filter(None, map(_file_read_by, nodes))),
    )


def _file_read_by(node: ast.AST) -> str | None:
    match node:
        case ast.Call(ast.Name("open"), [ast.Constant(str(name)), *others], keywords):
            modes = [*others[:1], *(each.value for each in keywords if each.arg == "mode")]
            return name if all(ast.unparse(mode).startswith("'r") for mode in modes) else None
    return None


def _is_main(scope: ast.AST) -> TypeGuard[ast.FunctionDef]:
    """The outline does not list `main` among the functions, so its statements are the program's own."""
    return isinstance(scope, ast.FunctionDef) and scope.name == "main"


def _has_loop(scope: ast.AST) -> bool:
    return any(isinstance(each, _LOOPS) for each in running(scope))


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
        case ast.Assign(value=ast.Name()) | ast.Expr(
            ast.Call(ast.Name("print"), [ast.Constant(str()) | ast.Compare()])
        ):
            return True
    return False


def _foreign_names(tree: ast.Module) -> set[str]:
    imports = (each for each in tree.body if isinstance(each, ast.ImportFrom | ast.Import))
    foreign = [each for each in imports if imported_modules(each) - _SILENT_PACKAGES]
    names = {name for each in foreign for name in bound(each)}
    return names | {
        each.attr for each in walk(tree) if isinstance(each, ast.Attribute) and bare_name(each.value) in names
    }


def _idle_lambdas(nodes: Sequence[ast.AST]) -> set[ast.AST]:
    """Those of a contest's template that read nothing themselves: one that replaces `input`, and any that is unused."""
    used = {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Load)} - {"input"}
    named = (each for each in nodes if isinstance(each, ast.Assign) and isinstance(each.value, ast.Lambda))
    return {each for each in named if used.isdisjoint(bound(each))}


def _reads(node: ast.AST, around: tuple[ast.AST, ...], idle: set[ast.AST]) -> Iterator[Read]:
    """`around` is what encloses the node, from its function or module inward."""
    if _is_read(node):
        yield from [_describe_read(node, around)] * _values_read(_own_statement(node, around))
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, DEFINITIONS) and child not in idle and any(map(_is_read, walk(child))):
            yield from _reads(child, (*around, node), idle)


def _own_statement(read: ast.AST, around: tuple[ast.AST, ...]) -> ast.stmt:
    """The one that holds the read. Of `n, total = input(), 0`, only `n = input()` is its own."""
    statement = next(each for each in (read, *around[::-1]) if isinstance(each, ast.stmt))
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            return next(ast.Assign([x], value) for x, value in zip(targets, values, strict=True) if read in walk(value))
    return statement


def _values_read(statement: ast.stmt) -> int:
    """One line may hold several, as in `n, k = input().split()`."""
    targets = statement.targets if isinstance(statement, ast.Assign) else []
    return max((len(each.elts) for each in targets if isinstance(each, ast.Tuple)), default=1)


def _describe_read(node: ast.AST, around: tuple[ast.AST, ...]) -> Read:
    if isinstance(node, ast.For):
        return Read(bare_name(node.target), is_repeated=True)
    target = _target(node, around)
    loops = [each for each in around if isinstance(each, _LOOPS) and node not in walk(_head(each))]
    heads = [_head(each) for each in _reading_loops(around[0]) if each not in loops]
    counts_cases = any(node in walk(head) or target in mentioned([head]) for head in heads)
    read = Read(target, bool(loops), counts_cases and not is_size_name(target or ""))
    read = replace(read, is_indirect=_is_indirect(node, around), prompts=_prompts(node))
    return read.within(ast.unparse(loops[-1]) if loops else "")


def _prompts(read: ast.AST) -> tuple[str, ...]:
    match read:
        case ast.Call(ast.Name("input"), [ast.Constant(str(prompt))]):
            return (prompt,)
    return ()


def _is_indirect(read: ast.AST, around: tuple[ast.AST, ...]) -> bool:
    is_in_helper = isinstance(around[0], ast.FunctionDef) and not _is_main(around[0])
    return is_in_helper or not called(read).isdisjoint(("read", "readlines", "open"))


def _target(read: ast.AST, around: tuple[ast.AST, ...]) -> str | None:
    statement = _own_statement(read, around)
    is_dropped = isinstance(statement, ast.Expr) and statement.value is read
    return None if is_dropped else min(bound(getattr(statement, "test", statement)), default="")


def _is_read(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("input")) | ast.Call(ast.Name("open"), [ast.Constant(0)]):
            return True
        case ast.Call(ast.Attribute(stream, "read" | "readline" | "readlines")) | ast.For(iter=stream):
            return "stdin" in mentioned([stream]) and not isinstance(stream, ast.Call)
    return False


def _reading_loops(scope: ast.AST) -> Iterator[ast.AST]:
    for loop in walk(scope):
        if isinstance(loop, ast.For | ast.While) and any(_is_read(each) for part in loop.body for each in walk(part)):
            yield loop


def _head(loop: ast.AST) -> ast.AST:
    """The part of a loop that says how often it runs."""
    if isinstance(loop, ast.ListComp | ast.GeneratorExp):
        return loop.generators[0].iter
    return loop.iter if isinstance(loop, ast.For) else getattr(loop, "test", loop)
