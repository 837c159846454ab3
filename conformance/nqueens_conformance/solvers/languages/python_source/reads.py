"""Find where a program reads its standard input."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeGuard

from nqueens_conformance.solvers.languages.python_worker.statements import (
    DEFINITIONS,
    bare_name,
    bound,
    called,
    mentioned,
    walk,
)
from nqueens_conformance.solvers.outline import Read, distinct_reads, is_size_name

LOOPS = (ast.For, ast.While, ast.ListComp, ast.GeneratorExp)


def reads_in(scopes: Sequence[ast.AST]) -> tuple[Read, ...]:
    """`scopes` are the module's statements, and then its functions. Each function reads where it is first named."""
    idle, waiting = _idle_lambdas([node for scope in scopes for node in walk(scope)]), list(scopes)

    def visit(node: ast.AST, around: tuple[ast.AST, ...]) -> Iterator[Read]:
        """`around` is what encloses the node, from its function or module inward."""
        if is_read(node):
            yield from [_describe_read(node, around)] * _values_read(_own_statement(node, around))
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, DEFINITIONS) and child not in idle and may_read(child):
                yield from visit(child, (*around, node))
        while function := next((each for each in waiting if getattr(each, "name", None) == bare_name(node)), None):
            waiting.remove(function)
            is_in_loop = bool(_loops_around(node, around))
            yield from (replace(each, is_repeated=each.is_repeated or is_in_loop) for each in visit(function, ()))

    def may_read(node: ast.AST) -> bool:
        names = {getattr(each, "name", None) for each in waiting}
        return any(is_read(each) or bare_name(each) in names for each in walk(node))

    reads: list[Read] = []
    while waiting:
        reads += visit(waiting.pop(0), ())
    return distinct_reads(reads)


def is_main(scope: ast.AST) -> TypeGuard[ast.FunctionDef]:
    """The outline does not list `main` among the functions, so its statements are the program's own."""
    return isinstance(scope, ast.FunctionDef) and scope.name == "main"


def _idle_lambdas(nodes: Sequence[ast.AST]) -> set[ast.AST]:
    """Those of a contest's template that read nothing themselves: one that replaces `input`, and any that is unused."""
    used = {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Load)} - {"input"}
    named = (each for each in nodes if isinstance(each, ast.Assign) and isinstance(each.value, ast.Lambda))
    return {each for each in named if used.isdisjoint(bound(each))}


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
    loops = _loops_around(node, around)
    heads = [_head(each) for each in _reading_loops(around[0]) if each not in loops]
    counts_cases = any(node in walk(head) or target in mentioned([head]) for head in heads)
    read = Read(target, bool(loops), counts_cases and not is_size_name(target or ""))
    read = replace(read, is_indirect=_is_indirect(node, around), prompts=_prompts(node))
    return read.within(ast.unparse(loops[-1]) if loops else "")


def _loops_around(node: ast.AST, around: tuple[ast.AST, ...]) -> list[ast.AST]:
    return [each for each in around if isinstance(each, LOOPS) and node not in walk(_head(each))]


def _prompts(read: ast.AST) -> tuple[str, ...]:
    match read:
        case ast.Call(ast.Name("input"), [ast.Constant(str(prompt))]):
            return (prompt,)
    return ()


def _is_indirect(read: ast.AST, around: tuple[ast.AST, ...]) -> bool:
    is_in_helper = isinstance(around[0], ast.FunctionDef) and not is_main(around[0])
    return is_in_helper or not called(read).isdisjoint(("read", "readlines", "open"))


def _target(read: ast.AST, around: tuple[ast.AST, ...]) -> str | None:
    statement = _own_statement(read, around)
    is_dropped = isinstance(statement, ast.Expr) and statement.value is read
    return None if is_dropped else min(bound(getattr(statement, "test", statement)), default="")


def is_read(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("input")) | ast.Call(ast.Name("open"), [ast.Constant(0)]):
            return True
        case ast.Call(ast.Attribute(stream, "read" | "readline" | "readlines")) | ast.For(iter=stream):
            return "stdin" in mentioned([stream]) and not isinstance(stream, ast.Call)
    return False


def _reading_loops(scope: ast.AST) -> Iterator[ast.AST]:
    for loop in walk(scope):
        if isinstance(loop, ast.For | ast.While) and any(is_read(each) for part in loop.body for each in walk(part)):
            yield loop


def _head(loop: ast.AST) -> ast.AST:
    """The part of a loop that says how often it runs."""
    if isinstance(loop, ast.ListComp | ast.GeneratorExp):
        return loop.generators[0].iter
    return loop.iter if isinstance(loop, ast.For) else getattr(loop, "test", loop)
