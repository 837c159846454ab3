"""Tell the statements that set a module up from those of its main program, which must not run when it is loaded."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
ARGUMENT_READERS = frozenset({"argv", "parse_args", "parse_known_args"})
_OUTSIDE = ARGUMENT_READERS | {"input", "stdin", "exit", "quit", "SystemExit"}


def bare_name(node: ast.AST) -> str:
    """The last part of a name such as `self.place`, or "" for any other expression."""
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def mentioned(nodes: Iterable[ast.AST]) -> set[str]:
    return {bare_name(inner) for node in nodes for inner in ast.walk(node)} - {""}


def called(node: ast.AST) -> set[str]:
    return {bare_name(inner.func) for inner in ast.walk(node) if isinstance(inner, ast.Call)}


def running(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all that is in it, in order, but for the bodies of the functions that it defines."""
    yield node
    if not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
        for child in ast.iter_child_nodes(node):
            yield from running(child)


def bound(node: ast.AST) -> set[str]:
    """The variables that a statement assigns to."""
    return {each.id for each in running(node) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}


def reached(names: set[str], tree: ast.Module) -> set[str]:
    """These names, and all that the functions among them mention, directly or not. A class stands for its __init__."""
    bodies: dict[str, list[ast.AST]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            bodies.setdefault(node.name, []).extend(each for each in node.body if getattr(each, "name", "") == "__init__")
        elif isinstance(node, DEFINITIONS):
            bodies.setdefault(node.name, []).append(node)
    found, new = set(), names
    while new:
        found |= new
        new = mentioned(node for name in new for node in bodies.get(name, ())) - found
    return found


def split(tree: ast.Module, solver: str) -> tuple[list[ast.stmt], set[str]]:
    """The statements that set `solver` up, and the variables that only the others assign to.

    A statement is the main program's if it calls the solver, reads input or exits, or uses what such a one gave.
    Run at loading, it would wait for input, or leave behind the state of a search that nobody asked for.
    """
    kept: list[ast.stmt] = []
    unset: set[str] = set()
    for statement in tree.body:
        if isinstance(statement, DEFINITIONS + IMPORTS):
            kept.append(statement)
            continue
        nodes = list(running(statement))
        names = {bare_name(node) for node in nodes}
        loaded = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
        calls = {bare_name(node.func) for node in nodes if isinstance(node, ast.Call)}
        is_driving = ({solver} | _OUTSIDE) & reached(calls, tree) or names & {*ARGUMENT_READERS, "SystemExit"}
        is_showing = isinstance(statement, ast.Expr) and "print" in reached(calls, tree)
        if is_driving or is_showing or _is_main_guard(statement) or unset & (loaded - bound(statement)):
            unset |= bound(statement) - {name for each in kept for name in bound(each)}
        else:
            kept.append(statement)
            unset -= bound(statement)
    return kept, unset


def _is_main_guard(statement: ast.stmt) -> bool:
    is_plain_if = isinstance(statement, ast.If) and not statement.orelse
    return is_plain_if and ast.unparse(statement.test) == "__name__ == '__main__'"  # type: ignore[attr-defined]
