"""Load a solver's module without running its main program, and look a name up in it."""

from __future__ import annotations

import ast
import sys
from importlib import import_module

from . import starting, statements

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SPAWNED_MAIN = "__mp_main__"
"""The name that `multiprocessing` gives a main module in a new process. Under it, functions can be sent there."""


class Unusable(Exception):
    """The solver cannot be called as we were told to call it. That is no fault of its code."""


class Loader:
    """Compiles once what each fresh start then runs. `settings` are those that `python.py` writes."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self.settings = settings
        self.file: str | None = settings.get("file")
        self.unset: set[str] = set()
        """The variables that only the main program assigns to."""
        if self.file:
            with open(self.file, "rb") as source:
                self._compile(source.read(), self.file)

    def load(self) -> tuple[Any, str]:
        """Run the module. Gives the module, class or object that holds the solver, and its name there."""
        sys.path[:0] = self.settings["search_path"]
        owner: Any = self._run_file(self.file) if self.file else self._import(self.settings["module"])
        module, (*owners, last) = owner, self.settings["name"].replace("::", ".").split(".")
        for part in owners:
            owner = getattr(owner, part, None)
        # An instance may have attributes that its class lacks.
        if not isinstance(owner, type) and not hasattr(owner, last):
            known = ", ".join(candidates(module)) or "none"
            raise Unusable(f"{self.settings['shown']} has no {self.settings['name']}. Candidates: {known}")
        return owner, last

    def _compile(self, source: bytes, file: str) -> None:
        tree = ast.parse(source, file)
        tree.body, self.unset = statements.split(tree, self.settings["name"].rpartition(".")[2])
        self._code = compile(tree, file, "exec", dont_inherit=True)

    def _run_file(self, file: str) -> object:
        sys.argv = [file]
        namespace = starting.new_main(file, SPAWNED_MAIN, self.settings["package"])
        for name, module in self.settings["supplied"].items():
            namespace[name] = import_module(name) if module == name else getattr(import_module(module), name)
        exec(self._code, namespace)
        return sys.modules[SPAWNED_MAIN]

    def _import(self, name: str) -> object:
        from importlib.machinery import SourceFileLoader
        from importlib.util import find_spec, module_from_spec

        try:
            spec = find_spec(name)
        except ModuleNotFoundError as error:
            if not f"{name}.".startswith(f"{error.name}."):
                raise
            spec = None
        if spec is None:
            raise Unusable(f"there is no module {name}")
        sys.modules["__main__"] = type(sys)("__main__")  # A spawned process must not run the worker's file.
        if name in sys.modules or not isinstance(spec.loader, SourceFileLoader):
            return import_module(name)
        sys.argv = [spec.loader.path]
        self._compile(spec.loader.get_data(spec.loader.path), spec.loader.path)
        module = sys.modules[name] = module_from_spec(spec)
        exec(self._code, vars(module))
        return module


def candidates(module: Any) -> list[str]:
    """The public functions, classes and methods that a module defines itself."""
    found = []
    for name, value in vars(module).items():
        if callable(value) and getattr(value, "__module__", None) == module.__name__:
            members = vars(value) if isinstance(value, type) else {}
            found += [name, *(f"{name}.{each}" for each in members if callable(getattr(value, each, None)))]
    return [name for name in found if not name.rpartition(".")[2].startswith("_")]
