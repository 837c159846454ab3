"""Tell the statements that set a module up from those of its main program, which must not run when it is loaded."""

from __future__ import annotations

import ast
from functools import lru_cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

REMEMBERED_NODES = 4096
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
ARGUMENT_READERS = frozenset({"argv", "parse_args", "parse_known_args"})
_OUTSIDE = ARGUMENT_READERS | {"input", "stdin", "exit", "quit", "SystemExit"}


def bare_name(node: ast.AST) -> str:
    """The last part of a name such as `self.place`, or "" for any other expression."""
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def mentioned(nodes: Iterable[ast.AST]) -> set[str]:
    return {bare_name(inner) for node in nodes for inner in walk(node)} - {""}


def called(node: ast.AST) -> set[str]:
    return {bare_name(inner.func) for inner in walk(node) if isinstance(inner, ast.Call)}


@lru_cache(maxsize=REMEMBERED_NODES)
def walk(node: ast.AST) -> list[ast.AST]:
    """The node and all that is in it. The same few nodes are walked many times."""
    return list(ast.walk(node))


@lru_cache(maxsize=REMEMBERED_NODES)
def running(node: ast.AST) -> list[ast.AST]:
    """The node and all that is in it, in order, but for the bodies of the functions that it defines."""
    found, waiting = [], [node]
    while waiting:
        found.append(waiting.pop())
        if not isinstance(found[-1], (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
            waiting += reversed(list(ast.iter_child_nodes(found[-1])))
    return found


def bound(node: ast.AST) -> set[str]:
    """The names that a statement assigns to, imports or defines."""
    nodes = running(node)
    names = {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    names |= {each.asname or each.name.partition(".")[0] for each in nodes if isinstance(each, ast.alias)}
    return names | {each.name for each in nodes if isinstance(each, DEFINITIONS)}


def declared_global(node: ast.AST) -> set[str]:
    """The names in the `global` statements within a node."""
    return {name for each in walk(node) if isinstance(each, ast.Global) for name in each.names}


def reached(names: set[str], tree: ast.Module) -> set[str]:
    """These names, and all that the functions among them mention, directly or not. A class stands for its __init__."""
    bodies: dict[str, list[ast.AST]] = {}
    for node in walk(tree):
        if isinstance(node, ast.ClassDef):
            bodies.setdefault(node.name, []).extend(
                each for each in node.body if getattr(each, "name", "") == "__init__"
            )
        elif isinstance(node, DEFINITIONS):
            bodies.setdefault(node.name, []).append(node)
    found, new = set(), names
    while new:
        found |= new
        new = mentioned(node for name in new for node in bodies.get(name, ())) - found
    return found


def split(tree: ast.Module, solver: str) -> tuple[list[ast.stmt], set[str]]:
    """The statements that set `solver` up, and the variables that only the others assign to.

    Run at loading, the others would wait for input, or leave behind the state of a search that nobody asked for.
    """
    kept: list[ast.stmt] = []
    unset: set[str] = set()
    variables: set[str] = set()  # Those that are sure to have a value.
    stale: set[str] = set()  # Those that may lack what a statement that we left out would have done to them.
    for statement in tree.body:
        names = bound(statement)
        if _only_defines(statement):
            kept.append(statement)
        elif _drives(statement, solver, tree) or unset & _needed(statement):
            unset |= names - {name for each in kept for name in bound(each)}
            stale |= variables and variables & _used(statement, tree)
            continue
        elif stale and stale & _used(statement, tree):
            kept.append(_passing_errors(statement))
            stale |= names
        else:
            kept.append(statement)
            variables |= names
        unset -= names
    own = reached({solver}, tree)
    others = [node for node in walk(tree) if isinstance(node, ast.FunctionDef) and node.name not in own]
    shared = {name for each in others for name in declared_global(each)}
    return kept, unset | (stale - variables) | shared


def _used(statement: ast.stmt, tree: ast.Module) -> set[str]:
    return reached(mentioned([statement]), tree)


def _passing_errors(statement: ast.stmt) -> ast.stmt:
    """`first = solutions[0]` may fail only because we did not run the search above it."""
    handler = ast.ExceptHandler(ast.Name("Exception", ast.Load()), None, [ast.Pass()])
    return ast.fix_missing_locations(ast.copy_location(ast.Try([statement], [handler], [], []), statement))


def _only_defines(statement: ast.stmt) -> bool:
    """An import may stand in a `try` that complains if it fails."""
    parts = statement.body if isinstance(statement, ast.Try) else [statement]
    return all(isinstance(part, DEFINITIONS + IMPORTS) for part in parts)


def _drives(statement: ast.stmt, solver: str, tree: ast.Module) -> bool:
    """Whether it is part of the main program: it calls the solver, reads input, exits, or only prints."""
    if isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'":
        return not statement.orelse
    if isinstance(statement, ast.Expr):
        return _starts_library(statement.value, tree) or bool({solver, "print", *_OUTSIDE} & _used(statement, tree))
    nodes = running(statement)
    calls = {bare_name(node.func) for node in nodes if isinstance(node, ast.Call)}
    names = {bare_name(node) for node in nodes} - {""}
    # The solver may be handed to a timer or a pool. Only `solve = cache(solve)` hands it over to define it.
    redefined = bound(statement) | set(map(bare_name, getattr(statement, "targets", ())))
    uses_solver = calls and solver in reached(names, tree) and solver not in redefined
    return bool(uses_solver or _OUTSIDE & reached(calls, tree) or names & {*ARGUMENT_READERS, "SystemExit"})


def _starts_library(value: ast.expr, tree: ast.Module) -> bool:
    """Whether it hands control to a module, as `unittest.main()` and `plt.show()` do."""
    modules = {name for each in tree.body if isinstance(each, ast.Import) for name in bound(each)}
    is_bare_call = isinstance(value, ast.Call) and not value.args
    return is_bare_call and ast.unparse(value).partition(".")[0] in modules


def _needed(statement: ast.stmt) -> set[str]:
    """The variables that must have a value before the statement runs."""
    nodes = running(statement)
    counters = mentioned(node.target for node in nodes if isinstance(node, (ast.For, ast.comprehension)))
    updated = mentioned(node.target for node in nodes if isinstance(node, ast.AugAssign))
    loaded = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    return (loaded | updated) - counters
