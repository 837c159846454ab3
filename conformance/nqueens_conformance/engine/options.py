"""The options of a certification, checked once for the command, Python and pytest alike."""

import random
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from typing import Any

from nqueens_conformance.problem import Task
from nqueens_conformance.problem.errors import UsageError

DEFAULT_SEED = 0
REQUIRED_SIZES = tuple(range(1, 9))
LARGEST_SIZE = {Task.ONE: 10**6, Task.BLOCKED: 16, Task.COMPLETION: 16}
LARGEST_COUNTED = 27
MOST_SIZES = 10_000
PROGRAMS = ("java", "go-recursive", "go-iterative-1", "go-iterative-2", "go-pseudocode")


@dataclass(frozen=True)
class Options:
    """Each field is the command's option of that name."""

    task: Task | None = None
    sizes: tuple[int, ...] | None = None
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
    seed: int = DEFAULT_SEED
    python: str | None = None
    replay: str | None = None


def parse_options(**given: Any) -> Options:
    """Takes each option as the command line spells it, or as the natural Python value."""
    known = [field.name for field in fields(Options)]
    if unknown := [name for name in given if name not in known]:
        raise UsageError(f"there is no option {unknown[0]}; choose from {', '.join(known)}")
    given = {name: value for name, value in given.items() if value is not None}
    parsers: dict[str, Callable[[Any], Any]] = {"task": _task, "sizes": parse_sizes, "seed": _seed, "python": str}
    options = Options(**{name: parsers[name](value) if name in parsers else value for name, value in given.items()})
    for problem, message in _rules(options):
        if problem:
            raise UsageError(message)
    compiled_pattern(options)
    return options


def parse_sizes(sizes: str | int | Iterable[int]) -> tuple[int, ...]:
    text = str(sizes) if isinstance(sizes, str | int) else ",".join(map(str, sizes))
    found: set[int] = set()
    for part in text.replace(" ", "").split(","):
        match = re.fullmatch(r"([0-9]{1,9})(?:(?:\.\.|-)([0-9]{1,9}))?", part)
        span = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
        if not span or len(span) + len(found) > MOST_SIZES:
            raise UsageError(f"cannot read the sizes {text[:80]!r}: write 8, 4..12 or 1,4..6, up to {MOST_SIZES} sizes")
        found.update(span)
    return tuple(sorted(found))


def check_size(n: int, task: Task | None) -> None:
    largest = LARGEST_SIZE.get(task, LARGEST_COUNTED) if task else LARGEST_COUNTED
    if n > largest:
        other = "" if task is Task.ONE else "; a single larger board is judged with --task one"
        raise UsageError(f"n={n} is beyond {largest}, the largest size that this task is judged at{other}")


def compiled_pattern(options: Options) -> re.Pattern[str] | None:
    try:
        return re.compile(options.pattern, re.MULTILINE) if options.pattern else None
    except (re.error, OverflowError, RecursionError) as error:
        raise UsageError(f"--pattern is not a regular expression: {error}") from error


def as_flags(options: Options) -> list[str]:
    flags = []
    for field in fields(options):
        value, flag = getattr(options, field.name), "--" + field.name.replace("_", "-")
        if value is True:
            flags.append(flag)
        elif value != field.default:
            flags += [flag, ",".join(map(str, value)) if isinstance(value, tuple) else str(value)]
    return flags


def _task(task: str) -> Task:
    if task not in list(Task):
        raise UsageError(f"there is no task {task!r}; choose from {', '.join(Task)}")
    return Task(task)


def _seed(seed: str | int) -> int:
    if seed == "random":
        return random.SystemRandom().getrandbits(32)
    if not re.fullmatch(r"[0-9]{1,19}", str(seed)):
        raise UsageError(f"--seed takes a whole number or 'random', not {seed!r}")
    return int(seed)


def _is_positive(value: object, kinds: tuple[type, ...]) -> bool:
    return value is None or (isinstance(value, kinds) and 0 < value < 10**9)  # type: ignore[operator]


def _rules(options: Options) -> list[tuple[object, str]]:
    task = options.task
    counts_calls = options.validation_calls or options.count_calls
    check_size(max(options.sizes or [0]), task)
    return [
        (options.order not in (None, "lex"), "--order takes only 'lex'"),
        (options.order and task in (Task.COUNT, Task.ONE), f"--order needs a list of boards, not --task {task}"),
        (options.first and task not in (None, Task.ALL), "--first goes only with --task all"),
        (not _is_positive(options.first, (int,)), "--first takes a whole number above 0"),
        (not _is_positive(options.timeout, (int, float)), "--timeout takes a number of seconds above 0"),
        (not _is_positive(options.memory, (int,)), "--memory takes a whole number of megabytes above 0"),
        (not _is_positive(options.none_exit, (int,)), "--none-exit takes an exit status above 0"),
        (options.like not in (None, *PROGRAMS), f"--like takes one of {', '.join(PROGRAMS)}"),
        (options.like and not counts_calls, "--like needs --validation-calls or --count-calls"),
        (options.validation_calls and options.count_calls, "give either --validation-calls or --count-calls"),
        (
            counts_calls and task not in (None, Task.ALL, Task.COUNT),
            "calls are counted only in the tasks all and count",
        ),
    ]
