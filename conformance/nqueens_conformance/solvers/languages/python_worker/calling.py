"""Work out how to hand a case to a function, a class or a method."""

from __future__ import annotations

from collections.abc import AsyncIterator, Coroutine, Iterable

from . import loading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TAKES_ANY_NUMBER = 0x04
"""The flag of a code object with *args."""


class Solver:
    """The member `name` of `owner`, which is a module, a class or an object."""

    def __init__(self, owner: Any, name: str, same_instance: bool) -> None:
        self._owner, self._name, self._same_instance = owner, name, same_instance
        self._instances: dict[str, object] = {}

    def call(self, given: object) -> tuple[object, object]:
        """What the solver returns for n or a board, and the instance that it ran on, if any."""
        if isinstance(self._owner, type) and self._needs_instance():
            return self._call_method(self._owner, given)
        solver = getattr(self._owner, self._name)
        if not callable(solver):
            raise loading.Unusable(f"{self._name} is not a function, a method or a class")
        value = _call(solver, given)
        return _of_instance(value) if isinstance(solver, type) else (value, None)

    def function(self, n: int) -> Any:
        """The function itself, or the method of a new instance, whose constructor gets n if it takes anything."""
        needs_instance = isinstance(self._owner, type) and self._needs_instance()
        found = getattr(_call(self._owner, n) if needs_instance else self._owner, self._name, None)
        if not callable(found):
            raise loading.Unusable(f"{self._name} is not a function or a method")
        return found

    def _needs_instance(self) -> bool:
        members = (vars(base)[self._name] for base in self._owner.__mro__ if self._name in vars(base))
        return not isinstance(next(members, None), (staticmethod, classmethod, type))

    def _call_method(self, cls: type, given: object) -> tuple[object, object]:
        """The case goes to the method, to the constructor, or to both if both require it."""
        member = getattr(cls, self._name, None)
        names, required = _parameters(member) if callable(member) else (["self"], 1)
        constructor_names, constructor_required = _parameters(cls)
        to_method = required > 1 or not constructor_names
        if constructor_required > 0 and required > 1 and not _is_same_thing(names[1], constructor_names[0]):
            raise loading.Unusable(f"{cls.__name__}.{self._name} needs an argument {names[1]}, which is not n")
        to_constructor = constructor_required > 0 or not to_method
        # An instance that was built for one case cannot be asked another.
        key = repr(given) if to_constructor else ""
        if not self._same_instance or key not in self._instances:
            self._instances[key] = _entered(_call(cls, given) if to_constructor else cls())
        instance = self._instances[key]
        if not hasattr(instance, self._name):
            raise loading.Unusable(f"{cls.__name__} has no {self._name}")
        value = getattr(instance, self._name)
        if callable(value):
            value = _call(value, given) if to_method else value()
        return _of_instance(instance) if value is instance else (value, instance)


def _of_instance(instance: object) -> tuple[object, object]:
    """If it can be looped over, its answer is what that gives, whatever it holds."""
    return (instance if isinstance(instance, Iterable) else None), instance


def _entered(instance: Any) -> object:
    """One that is made for a `with` statement may be set up there."""
    if hasattr(instance, "__enter__"):
        instance.__enter__()
    return instance


def _is_same_thing(parameter: str, constructor_parameter: str) -> bool:
    return parameter.lower() in (constructor_parameter.lower(), "n", "size", "board_size", "num_queens")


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
    return names + ["n"] * bool(code.co_flags & _TAKES_ANY_NUMBER), len(names) - len(plain.__defaults__ or ())


def _call(function: Any, given: object) -> Any:
    names, required = _parameters(function)
    if required > 1:
        wanted = ", ".join(names[:required])
        raise loading.Unusable(f"{function.__name__} needs ({wanted}), and a solver takes just n or the board")
    value = function(given) if names else function()
    if not isinstance(value, (Coroutine, AsyncIterator)):
        return value
    import asyncio  # It is slow to import, and few solvers need it.

    return asyncio.run(value if isinstance(value, Coroutine) else _collected(value))


async def _collected(items: AsyncIterator[object]) -> list[object]:
    return [item async for item in items]
