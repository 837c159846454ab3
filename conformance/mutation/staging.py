"""Copy the project to a folder in which mutmut can mutate it.

mutmut names modules by their paths, so the packages go to the top. It passes over constants and decorated functions,
so `expose` rewrites those in the copy as plain functions.
"""

import ast
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COPIES = {
    "nqueens_reference": "reference/nqueens_reference",
    "nqueens_conformance": "conformance/nqueens_conformance",
    "nqueens_conformance/spec_text": "spec",  # where the wheel has it
    "conformance/tests": "conformance/tests",
    "conformance/examples": "conformance/examples",
    "spec": "spec",
}
CONSTANT_PREFIX = "constant_"
MUTATED_DECORATORS = ("staticmethod", "classmethod")

# mutmut tries a mutant only on the tests that it saw call its function, and an import is no test.
_CONFTEST = f"""
import sys

import pytest


@pytest.fixture(autouse=True)
def every_test_may_use_every_constant():
    for module in [module for name, module in sys.modules.items() if name.startswith("nqueens_")]:
        for function in [value for name, value in vars(module).items() if name.startswith("{CONSTANT_PREFIX}")]:
            function()
"""


def stage(folder: Path) -> None:
    for copy, source in COPIES.items():
        shutil.copytree(ROOT / source, folder / copy, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    (folder / "conformance/conftest.py").write_text(_CONFTEST, encoding="utf-8")
    (folder / "mutants").mkdir()  # Python ignores an entry of PYTHONPATH that is missing when it starts.


def expose(source: str) -> str:
    """The same module, with each constant computed by a function, and each decorator applied by an assignment."""
    module = ast.parse(source)
    module.body = [new for statement in module.body for new in _with_function(statement)]
    classes = [each for each in module.body if isinstance(each, ast.ClassDef)]
    scopes: list[ast.Module | ast.ClassDef] = [module, *classes]
    for scope in scopes:
        scope.body = [new for statement in scope.body for new in _undecorated(statement)]
    return ast.unparse(module)


def _with_function(statement: ast.stmt) -> list[ast.stmt]:
    """`LIMIT = 8` becomes `def constant_LIMIT(): return 8` and `LIMIT = constant_LIMIT()`."""
    match statement:
        case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target=target, value=ast.expr() as value):
            names = "_".join(each.id for each in ast.walk(target) if isinstance(each, ast.Name))
            if names.isupper():
                function = CONSTANT_PREFIX + names
                definition = f"def {function}(): return {ast.unparse(value)}"
                return ast.parse(f"{definition}\n{ast.unparse(target)} = {function}()").body
    return [statement]


def _undecorated(statement: ast.stmt) -> list[ast.stmt]:
    """`@cache` before `def f` becomes `f = cache(f)` after it."""
    match statement:
        case ast.FunctionDef(name=name, decorator_list=[ast.Name(id=decorator)]) if decorator not in MUTATED_DECORATORS:
            statement.decorator_list = []
            return [statement, *ast.parse(f"{name} = {decorator}({name})").body]
    return [statement]
