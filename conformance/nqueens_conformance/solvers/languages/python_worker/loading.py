"""Import a solver as it is, and work out how to hand it a case."""

from __future__ import annotations
import __future__

import ast
import os
import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

_READS_INPUT = ("argv", "input(", "stdin", "parse_args")
_NAMES_FOR_THE_CASE = ("n", "size", "board_size", "num_queens", "queens", "board", "rows")


class NotCallable(Exception):
    """The name that the user gave is not a solver. That is no fault of the code."""


class Kept:
    """An object that returned nothing, and may hold its answer in an attribute."""

    def __init__(self, instance: object, value: object = None) -> None:
        self.instance, self.value = instance, None if value is instance else value


def load(settings: dict[str, Any]) -> Callable[[object], object]:
    sys.path[:0] = settings["search_path"]
    *owners, last = path = settings["name"].split(".")
    owner: Any = _import_file(settings["file"], path[0]) if "file" in settings else _import(settings["module"], path[0])
    try:
        for part in owners:
            owner = getattr(owner, part)
        if isinstance(owner, type):
            return lambda given: _call_member(owner, last, given)
        solver = getattr(owner, last)
    except AttributeError:
        raise NotCallable(f"{settings.get('file') or settings['module']} has no {settings['name']}") from None
    if not callable(solver):
        raise NotCallable(f"{settings['name']} is not a function, a method or a class")
    if isinstance(solver, type):
        return lambda given: Kept(_call(solver, given))
    return lambda given: _call(solver, given)


def _import(name: str, wanted: str) -> ModuleType:
    try:
        spec = find_spec(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        spec = None
    if spec is None:
        raise NotCallable(f"there is no module {name}")
    if name in sys.modules or not isinstance(spec.loader, SourceFileLoader):
        return import_module(name)
    return _execute(spec, wanted)


def _import_file(file: str, wanted: str) -> ModuleType:
    folder, name = os.path.split(os.path.splitext(file)[0])
    sys.path.insert(0, folder)
    with open(file, "rb") as source:
        # A file that imports relatively needs its package. Any other is spared what the package does at import.
        is_in_package = b"from ." in source.read()
    while os.path.isfile(os.path.join(folder, "__init__.py")):
        folder, package = os.path.split(folder)
        name = f"{package}.{name}" if is_in_package else name
    sys.path.insert(1, folder)
    name = name if is_in_package else name.replace(".", "_").replace("__main__", "solver")
    return _execute(spec_from_file_location(name, file, loader=SourceFileLoader(name, file)), wanted)


def _execute(spec: Any, wanted: str) -> ModuleType:
    """Run a module statement by statement, so that a script which asks for input or exits is still of use."""
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.argv = [spec.origin]
    source = spec.loader.get_data(spec.origin)
    whole = compile(source, spec.origin, "exec", dont_inherit=True)
    flags = whole.co_flags & __future__.annotations.compiler_flag
    lines = source.decode("latin-1").replace("\r\n", "\n").split("\n")
    is_script = False
    for statement in ast.parse(source).body:
        try:
            exec(compile(ast.Module([statement], []), spec.origin, "exec", flags, dont_inherit=True), vars(module))
        except (SystemExit, EOFError, IndexError, ValueError, NameError) as error:
            text = "\n".join(lines[statement.lineno - 1 : statement.end_lineno])
            has_run_main = isinstance(error, (SystemExit, EOFError)) and hasattr(module, wanted)
            is_script = is_script or has_run_main or any(word in text for word in _READS_INPUT)
            if not is_script:
                raise
    return module


def _parameters(function: Any) -> tuple[list[str], int]:
    """The names of a callable's positional parameters, and how many of them are required."""
    is_bound = isinstance(function, type) or hasattr(function, "__func__")
    plain = getattr(function, "__init__") if isinstance(function, type) else function  # noqa: B009
    while hasattr(plain, "__wrapped__"):
        plain = plain.__wrapped__
    if not hasattr(plain, "__code__"):
        return ([], 0) if plain is object.__init__ else (["n"], 1)
    code = plain.__code__
    names = list(code.co_varnames[int(is_bound) : code.co_argcount])
    takes_any = bool(code.co_flags & 0x04)
    return names + ["n"] * takes_any, len(names) - len(plain.__defaults__ or ())


def _call(function: Any, given: object) -> Any:
    names, required = _parameters(function)
    if required > 1:
        wanted = ", ".join(names[:required])
        raise NotCallable(f"{function.__name__} needs ({wanted}), and a solver takes just n or the board")
    return function(given) if names else function()


def _call_member(cls: type, name: str, given: object) -> object:
    """The case goes to the method, to the constructor, or to both if both require it."""
    member = next((vars(base)[name] for base in cls.__mro__ if name in vars(base)), None)
    if isinstance(member, (staticmethod, classmethod)):
        return _call(getattr(cls, name), given)
    names, required = _parameters(member) if callable(member) else (["self"], 1)
    constructor_names, constructor_required = _parameters(cls)
    to_method = required > 1 or not constructor_names
    if constructor_required > 0 and required > 1 and names[1].lower() not in _NAMES_FOR_THE_CASE:
        raise NotCallable(f"{cls.__name__}.{name} needs an argument {names[1]}, which is not n")
    instance = _call(cls, given) if constructor_required > 0 or not to_method else cls()
    if not hasattr(instance, name):
        raise NotCallable(f"{cls.__name__} has no {name}")
    value = getattr(instance, name)
    if callable(value):
        value = _call(value, given) if to_method else value()
    return Kept(instance, value) if value is None or value is instance or isinstance(value, bool) else value
