"""Parse a source, and find the names that it uses and does not define."""

import ast
import builtins
import codecs
import io
import sys
import tokenize
import warnings
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from itertools import pairwise

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.languages.python_worker.statements import walk

JUDGES_MODULES = ("typing", "collections", "itertools", "functools", "math", "heapq", "bisect", "copy", "string")
"""An online judge imports all that these hold, and the standard library's modules by their names."""
PYTHON_2_BUILTINS = frozenset({"xrange", "raw_input", "unicode", "basestring", "unichr"})


@lru_cache(maxsize=64)
def parse(code: bytes) -> ast.Module | SyntaxError:
    """The tree, or else why the code does not compile."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
            compile(code, "", "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error))
    return _Synchronous().visit(tree) if b"async" in code else tree


class _Synchronous(ast.NodeTransformer):
    """A coroutine is outlined as any other function is, since the worker awaits what it returns."""

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.FunctionDef:
        return ast.FunctionDef(**vars(self.generic_visit(node)))


def undefined_names(tree: ast.Module) -> set[str]:
    """The names that are used somewhere and defined nowhere. After `from x import *` any name may be among them."""
    used, defined = set(), set(vars(builtins))
    for node in walk(tree):
        match node:
            case ast.Name(name, ast.Load()):
                used.add(name)
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                defined.add(name)
            case ast.alias(name, alias):
                defined.add(alias or name.partition(".")[0])
    return used - defined


def imported_modules(tree: ast.AST) -> set[str]:
    """The top-level names of what is imported. A relative import gives ""."""
    modules = set()
    for node in walk(tree):
        if isinstance(node, ast.Import):
            modules |= {alias.name.partition(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            modules.add("" if node.level else (node.module or "").partition(".")[0])
    return modules


def judges_imports(tree: ast.Module) -> dict[str, str]:
    """Each name that the code expects an online judge to supply, with the module that has it or is it."""
    supplied = {}
    for name in sorted(undefined_names(tree)):
        holders = (module for module in JUDGES_MODULES[::-1] if name in vars(import_module(module)))
        if module := name if name in sys.stdlib_module_names else next(holders, None):
            supplied[name] = module
    return supplied


def refuse_python_2(name: str, code: bytes) -> None:
    if _is_python_2(code):
        raise UsageError(f"{name} is written for Python 2: port it, or give a command, as in -- python2 {name} {{n}}")


def _is_python_2(code: bytes) -> bool:
    """Whether it has a `print` statement, or uses a built-in function that only Python 2 has."""
    tree = parse(code)
    if isinstance(tree, ast.Module):
        is_portable = any(isinstance(node, ast.Attribute) and node.attr == "version_info" for node in walk(tree))
        return bool(PYTHON_2_BUILTINS & undefined_names(tree)) and not is_portable
    operands = (tokenize.NAME, tokenize.STRING, tokenize.NUMBER)
    with suppress(SyntaxError, tokenize.TokenError, UnicodeDecodeError):
        for first, second in pairwise(tokenize.tokenize(io.BytesIO(code.expandtabs()).readline)):
            starts_statement = first.line[: first.start[1]].rstrip()[-1:] in ("", ":", ";")
            if first.string == "print" and starts_statement and (second.type in operands or second.string == "["):
                return True
    return False


def span_of(node: ast.stmt | ast.expr, code: bytes) -> tuple[int, int]:
    """Where a node stands in the bytes that were parsed."""
    lines = code.splitlines(keepends=True)
    mark = len(code) - len(code.removeprefix(codecs.BOM_UTF8))

    def offset(line: int, column: int) -> int:
        return (sum(map(len, lines[: line - 1])) or mark) + column

    return offset(node.lineno, node.col_offset), offset(node.end_lineno or 0, node.end_col_offset or 0)
