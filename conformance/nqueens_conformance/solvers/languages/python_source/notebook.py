"""Turn a Jupyter notebook into the script that running all of its cells amounts to."""

import ast
import builtins
import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.languages.python_source.syntax import parse, span_of, undefined_names
from nqueens_conformance.solvers.languages.python_worker.statements import (
    DEFINITIONS,
    IMPORTS,
    bare_name,
    bound,
    called,
    mentioned,
    running,
)
from nqueens_conformance.solvers.outline import is_size_name

SUFFIX = ".ipynb"
_TIMING = re.compile(r"^([ \t]*)%%?time\b[ \t]*", re.MULTILINE)
_ONLY_AT_START = re.compile(r"^(?:global [\w, ]+|from __future__ import [\w, ]+)", re.MULTILINE)
"""These may start any cell, but cannot stand in the middle of a script."""
_MAGIC = re.compile(r"^([ \t]*)(?:\w+ *= *)?[%!].*", re.MULTILINE)
_ABOUT_THE_PROBLEM = re.compile(rb"(?i)queen|board|diag|attack|conflict|safe|\b(row|col)")


@dataclass(frozen=True, eq=False)
class Cell:
    number: int
    """Its place among the code cells, from 1."""
    code: bytes
    tree: ast.Module | None
    """None if it does not compile."""


def is_notebook(file: str) -> bool:
    return file.lower().endswith(SUFFIX)


def script_of(path: Path) -> bytes:
    """A cell that does not compile is left out, as its author had to leave it, unless it defines the only functions."""
    cells = _without_scratch(cells_of(path))
    has_functions = any(isinstance(each, DEFINITIONS) for cell in cells if cell.tree for each in cell.tree.body)
    kept = [cell for cell in cells if cell.tree or not has_functions]
    uses_display = any(cell.tree and "display" in undefined_names(cell.tree) for cell in cells)
    parts = (b"# cell %d\n%b\n" % (cell.number, _showing_result(cell)) for cell in kept)
    return b"display = print\n" * uses_display + b"".join(parts)


def doubt_about(path: Path) -> str | None:
    """Why running all of the cells in order may not be what the author meant."""
    cells = _without_scratch(cells_of(path))
    if broken := [cell.number for cell in cells if not cell.tree]:
        return f"code cell {broken[0]} does not compile, and was left out"
    trees = [cell.tree for cell in cells if cell.tree]
    defined = Counter(each.name for tree in trees for each in tree.body if isinstance(each, DEFINITIONS))
    if again := [name for name, count in defined.items() if count > 1]:
        return f"the notebook defines {again[0]} more than once; keep one version, or name the last as PATH:NAME"
    if early := _used_before_defined(trees):
        return f"the notebook uses {early} above the cell that defines it; put its cells in order"
    if sum(_is_experiment(tree, set(defined)) for tree in trees) > 1:
        return "several cells show results, which may be separate experiments; name the solver as PATH:NAME"
    return None


def left_out(path: Path) -> list[int]:
    """The numbers of the cells that have nothing to do with the solver."""
    cells = cells_of(path)
    return sorted(cell.number for cell in set(cells).difference(_without_scratch(cells)) if cell.code.strip())


def _without_scratch(cells: list[Cell]) -> list[Cell]:
    """The cells that speak of the problem, and all that are tied to them by a name. With none, every cell stays."""
    kept = [cell for cell in cells if _may_be_about_the_problem(cell)] or cells.copy()
    for one in kept:
        kept += [cell for cell in cells if cell not in kept and _belongs_with(cell, one)]
    return [cell for cell in cells if cell in kept]


def _may_be_about_the_problem(cell: Cell) -> bool:
    """A function of n may be a solver in any words, unless it calls itself, as a factorial does."""
    functions = (each for each in (cell.tree.body if cell.tree else ()) if isinstance(each, ast.FunctionDef))
    of_n = (each for each in functions if [is_size_name(x.arg) for x in each.args.args] == [True])
    return bool(_ABOUT_THE_PROBLEM.search(cell.code)) or any(each.name not in mentioned(each.body) for each in of_n)


def _belongs_with(cell: Cell, kept: Cell) -> bool:
    """It gives the kept cell a name, or uses one of its names. To use the same module is not enough."""
    if not cell.tree or not kept.tree:
        return False
    own = {name for each in kept.tree.body if not isinstance(each, IMPORTS) for name in bound(each)}
    return bool(bound(cell.tree) & {"*", *mentioned([kept.tree])} or own & mentioned([cell.tree]))


def _used_before_defined(cells: Sequence[ast.Module]) -> str | None:
    later = {name for cell in cells for name in bound(cell)} - set(vars(builtins))
    for cell in cells:
        later -= bound(cell)
        if early := later.intersection(node.id for node in running(cell) if isinstance(node, ast.Name)):
            return min(early)
    return None


def _is_experiment(cell: ast.Module, functions: set[str]) -> bool:
    """Whether it shows a result. One that only assigns, as in `board = empty_board(8)`, prepares the next."""
    statements = [each for each in cell.body if not isinstance(each, (*DEFINITIONS, *IMPORTS, ast.Assign))]
    shows_data = any(
        isinstance(each, ast.Expr) and isinstance(each.value, ast.Name | ast.Subscript) for each in statements
    )
    return shows_data or any(called(each) & {"print", "display", "len", *functions} for each in statements)


def cells_of(path: Path) -> list[Cell]:
    try:
        notebook = json.loads(path.read_bytes())
        language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python").lower()
        sources = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UsageError(f"{path.name} is not a Jupyter notebook of format 4") from None
    if not language.startswith("python"):
        raise UsageError(f"{path.name} is a notebook in {language}, and only those in Python are run")
    return [_cell(number, source) for number, source in enumerate(sources, 1)]


def _cell(number: int, source: str) -> Cell:
    """What %time or %%time measures is kept. Any other magic, and any shell command, is ignored."""
    source = _ONLY_AT_START.sub("pass", _TIMING.sub(r"\1", source))
    if source.lstrip().startswith("%%"):
        source = ""
    if isinstance(parse(source.encode(errors="replace")), SyntaxError):
        source = _MAGIC.sub(r"\1pass", source)
    code = source.encode(errors="replace")
    tree = parse(code)
    return Cell(number, code, tree if isinstance(tree, ast.Module) else None)


def _showing_result(cell: Cell) -> bytes:
    """Jupyter shows the value of a cell's last expression. We show it if it is data, and no status or figure."""
    last = cell.tree.body[-1] if cell.tree and cell.tree.body else None
    if not isinstance(last, ast.Expr) or isinstance(last.value, ast.Constant) or cell.code.rstrip().endswith(b";"):
        return cell.code
    if isinstance(last.value, ast.Call) and bare_name(last.value.func) in ("print", "input"):
        return cell.code
    start, end = span_of(last, cell.code)
    shown = (
        b"print(_) if type(_ := (%b)) in (int, str, list, tuple, set, dict) or hasattr(_, 'tolist') else None"
        % cell.code[start:end]
    )
    return cell.code[:start] + shown + cell.code[end:]
