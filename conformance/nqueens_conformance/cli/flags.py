"""The options that several subcommands share. `engine/options.py` checks their values."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])
Flag = Callable[[Any], Any]

READING: tuple[Flag, ...] = (
    click.option(
        "--notation",
        metavar="WORDS",
        help="Pin the form (vector, digits, pairs, squares, grid, total), the base (0-based, 1-based) "
        "or the orientation (column-major, bottom-up).",
    ),
    click.option("--pattern", metavar="REGEX", help="Read only what this matches, or its groups if it has any."),
    click.option("--none", metavar="TEXT", help="This is how the solver says that there is no solution."),
)
JUDGING: tuple[Flag, ...] = (
    click.option("--task", metavar="TASK", help="all (default), count, one, fundamental, blocked, completion, safe."),
    click.option("--order", metavar="lex", help="Require lexicographic order, as the Java program prints."),
    click.option("--first", type=int, metavar="K", help="Only the first K boards are listed, beside the total."),
    click.option("--validation-calls", is_flag=True, help="The stated count of validation calls must be Java's."),
    click.option("--like", metavar="PROGRAM", help="Expect this program's validation calls instead."),
    *READING,
    click.option("--seed", metavar="N", help="For the generated cases: a number (default 0), or 'random'."),
)
RUNNING: tuple[Flag, ...] = (
    click.option("--sizes", metavar="SIZES", help="Judge these: 8, 4..12 or 1,4..6; or climb from one: 4.."),
    click.option("--count-calls", metavar="NAME", help="Count a Python solver's validation calls to NAME."),
    click.option("--timeout", type=float, metavar="S", help="Seconds for each call (default 10; 120 above n=8)."),
    click.option("--memory", type=int, metavar="MB", help="Memory for the solver (default 2048)."),
    click.option("--none-exit", type=int, metavar="STATUS", help="Allow this exit status where there is no solution."),
    click.option(
        "--allow-exit", metavar="STATUS", help="Allow this exit status at any size, or with 'any', every one."
    ),
    click.option("--resize", metavar="NAME", help="The size is this constant: set it to each n, in a scratch copy."),
    click.option("--same-instance", is_flag=True, help="Repeated calls of a method share one instance."),
    click.option("--repeat", type=int, metavar="K", help="Ask each size K times, and report how often it failed."),
    click.option("--python", metavar="PATH", help="The interpreter of a Python solver."),
)
ASSIGNMENT: Flag = click.option("--assignment", metavar="FILE", help="The rules and points, from a TOML file.")
SIZE_OF_OUTPUT: Flag = click.option(
    "--n", type=click.IntRange(0), metavar="N", help="The size, if there are no boards to take it from."
)
EXPLAIN: Flag = click.option("--explain", is_flag=True, help="Show how the solver was called, and how it was read.")


def with_flags(*flags: Flag) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for flag in reversed(flags):
            command = flag(command)
        return command

    return decorate
