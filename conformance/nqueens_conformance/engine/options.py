"""The options of a certification, checked once for the command, Python and pytest alike."""

import random
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from typing import Any

from nqueens_conformance.checks import numbers, order, whole_set
from nqueens_conformance.checks.expected import Demands
from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.problem.spans import spans
from nqueens_conformance.reading import ReadingOptions, parse_notation
from nqueens_conformance.tasks import TASKS
from nqueens_conformance.tasks.all_solutions import ALL
from nqueens_conformance.tasks.count import COUNT
from nqueens_conformance.tasks.task import Due, Task

REQUIRED_SIZES = tuple(range(1, 9))
MOST_SIZES = 10_000
ANY_STATUS = "any"
_WHOLE_NUMBERS = ("first", "memory", "none_exit", "repeat")
_TEXTS = ("task", "order", "count_calls", "like", "notation", "pattern", "none", "replay", "resize")
_SWITCHES = ("validation_calls", "same_instance", "explain")


@dataclass(frozen=True)
class Sizes:
    required: tuple[int, ...]
    is_open: bool = False
    """The climb goes on from the last of them."""

    def __str__(self) -> str:
        closed, open_end = (self.required[:-1], f"{self.required[-1]}..") if self.is_open else (self.required, "")
        return ",".join(filter(None, [spans(closed), open_end]))


@dataclass(frozen=True)
class Options:
    """Each field is the command's option of that name."""

    task: str | None = None
    sizes: Sizes | None = None
    order: str | None = None
    first: int | None = None
    validation_calls: bool = False
    count_calls: str | None = None
    like: str | None = None
    notation: str | None = None
    pattern: str | None = None
    none: str | None = None
    timeout: float | None = None
    memory: int | None = None
    none_exit: int | None = None
    allow_exit: int | str | None = None
    seed: int = 0
    python: str | None = None
    resize: str | None = None
    same_instance: bool = False
    repeat: int | None = None
    replay: str | None = None
    explain: bool = False

    def task_for(self, only_counts: bool = False) -> Task:
        """The task that was named. Otherwise it is `all`, or `count` for a solver that shows no boards."""
        if self.task:
            return TASKS[self.task]
        return COUNT if only_counts and not (self.order or self.first) else ALL

    def demands(self) -> Demands:
        counts_calls = self.validation_calls or self.count_calls
        return Demands(self.first, self.order == "lex", (self.like or "java") if counts_calls else None, self.seed)

    def for_reading(self) -> ReadingOptions:
        due = self.task_for().due
        return ReadingOptions(
            one_board=due is Due.ONE_BOARD,
            only_total=due is Due.TOTAL,
            lists_all=not self.first and due is not Due.TOTAL,
            states_calls=self.validation_calls,
            notation=self.notation,
            pattern=_compiled(self.pattern) if self.pattern else None,
            none=self.none,
        )

    def as_flags(self) -> list[str]:
        flags = []
        for field in fields(self):
            value = getattr(self, field.name)
            if value != field.default:
                flags += [_flag(field.name)] if value is True else [_flag(field.name), str(value)]
        return flags


def parse_options(**given: Any) -> Options:
    """Takes each option as the command line spells it, or as the natural Python value."""
    known = [field.name for field in fields(Options)]
    if unknown := [name for name in given if name not in known]:
        raise UsageError(f"there is no option {unknown[0]}; choose from {', '.join(known)}")
    options = Options(**{name: _parse(name, value) for name, value in given.items() if value is not None})
    _check_choice("task", options.task, TASKS)
    _check_choice("order", options.order, ["lex"])
    if options.like is not None:
        from nqueens_reference import PROGRAMS  # No other option need wait for the ports.

        _check_choice("like", options.like, PROGRAMS)
    _check_together(options)
    check_size(max(options.sizes.required) if options.sizes else 0, options.task_for())
    # These two are parsed again when they are used. Here a mistake is refused before anything runs.
    parse_notation(options.notation)
    _compiled(options.pattern or "")
    return options


def check_size(n: int, task: Task) -> None:
    if n > task.largest_size:
        other = "" if task.due is Due.ONE_BOARD else "; a single larger board is judged with --task one"
        raise UsageError(f"n={n} is beyond {task.largest_size}, the largest size that this task is judged at{other}")


def _parse(name: str, value: Any) -> Any:
    if name in _WHOLE_NUMBERS and not (type(value) is int and 0 < value < 10**9):
        raise UsageError(f"{_flag(name)} takes a whole number above 0")
    if name in _TEXTS and not isinstance(value, str):
        raise UsageError(f"{_flag(name)} takes text")
    if name in _SWITCHES and not isinstance(value, bool):
        raise UsageError(f"{_flag(name)} is either true or false")
    parsers: dict[str, Callable[[Any], Any]] = {
        "sizes": _sizes,
        "seed": _seed,
        "timeout": _seconds,
        "allow_exit": _status,
        "python": str,
    }
    return parsers[name](value) if name in parsers else value


def _sizes(sizes: Any) -> Sizes:
    text = ",".join(map(str, sizes)) if isinstance(sizes, Iterable) and not isinstance(sizes, str) else str(sizes)
    closed = text.replace(" ", "").removesuffix("..")
    found: set[int] = set()
    for part in closed.split(","):
        match = re.fullmatch(r"([0-9]{1,9})(?:(?:\.\.|-)([0-9]{1,9}))?", part)
        span = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
        if not span or len(span) + len(found) > MOST_SIZES:
            raise UsageError(
                f"cannot read the sizes {text[:80]!r}: write 8, 4..12, 1,4..6 or 4.., up to {MOST_SIZES} sizes"
            )
        found.update(span)
    is_open = text.rstrip().endswith("..")
    if is_open:
        found.update(range(max(found), REQUIRED_SIZES[-1] + 1))
    return Sizes(tuple(sorted(found)), is_open)


def _seed(seed: Any) -> int:
    if seed == "random":
        return random.SystemRandom().getrandbits(32)
    if not re.fullmatch(r"[0-9]{1,19}", str(seed)):
        raise UsageError(f"--seed takes a whole number or 'random', not {seed!r}")
    return int(seed)


def _status(status: Any) -> int | str:
    if status == ANY_STATUS:
        return ANY_STATUS
    if not re.fullmatch(r"[1-9][0-9]{0,8}", str(status)):
        raise UsageError(f"--allow-exit takes a whole number above 0 or '{ANY_STATUS}', not {status!r}")
    return int(status)


def _seconds(seconds: Any) -> float:
    if isinstance(seconds, bool) or not (isinstance(seconds, int | float) and 0 < seconds < 10**9):
        raise UsageError("--timeout takes a number of seconds above 0")
    return seconds


def _compiled(pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern, re.MULTILINE)
    except (re.error, OverflowError, RecursionError) as error:
        raise UsageError(f"--pattern is not a regular expression: {error}") from error


def _check_choice(name: str, value: str | None, choices: Iterable[str]) -> None:
    if value is not None and value not in choices:
        raise UsageError(f"there is no {_flag(name)} {value!r}; choose from {', '.join(choices)}")


def _check_together(options: Options) -> None:
    checks = {
        "order": order.ORDER,
        "first": whole_set.FIRST_K,
        "validation_calls": numbers.CALLS,
        "count_calls": numbers.CALLS,
    }
    for name, check in checks.items():
        if getattr(options, name) and check not in options.task_for().checks:
            fitting = ", ".join(task.name for task in TASKS.values() if check in task.checks)
            raise UsageError(f"{_flag(name)} does not go with --task {options.task}, only with {fitting}")
    if options.like and not options.demands().calls_like:
        raise UsageError("--like needs --validation-calls or --count-calls")
    if options.validation_calls and options.count_calls:
        raise UsageError("give either --validation-calls or --count-calls")


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
