"""The subcommands that show the reference: the ports, the golden files and the specification."""

import sys
from collections import Counter

import click

from nqueens_conformance.problem.errors import UsageError

PANIC_STATUS = 2
"""What a Go program exits with when it panics."""
LARGEST_RUN = 200


@click.command()
@click.argument("program")
@click.option("--n", type=click.IntRange(0, LARGEST_RUN), default=8, metavar="N", help="The size (default 8).")
@click.option("--as-published", is_flag=True, help="Keep the listing's constants, and its faults at other sizes.")
@click.option("--trace", is_flag=True, help="Print each check and placement in place of the output.")
def run(program: str, n: int, as_published: bool, trace: bool) -> int:
    """Run a port of one of the articles' programs.

    PROGRAM is java, go-recursive, go-iterative-1, go-iterative-2 or go-pseudocode.

    \b
    Examples:
      nqueens run java --n 6
      nqueens run go-recursive --n 4 --trace
    """
    from nqueens_reference import PROGRAMS, Panic

    if program not in PROGRAMS:
        raise UsageError(f"no program is named {program!r}; choose from {', '.join(PROGRAMS)}")
    printer = PROGRAMS[program].trace if trace else PROGRAMS[program].output
    try:
        sys.stdout.buffer.writelines(piece.encode() for piece in printer(n, as_published=as_published))
    except Panic as panic:
        sys.stdout.flush()
        click.echo(f"panic, as in the published program: {panic}", err=True)
        return PANIC_STATUS
    return 0


@click.group()
def golden() -> None:
    """List, show, verify or update the golden files.

    \b
    Examples:
      nqueens golden show java
      nqueens golden show go-recursive-trace-4
    """


@golden.command("list")
def list_goldens() -> None:
    """List the goldens, with the kind of each."""
    from nqueens_conformance.truth.catalogue import catalogue

    for each in catalogue():
        click.echo(f"{each.name:<25} {each.kind:<10} {each.description}")


@golden.command()
@click.argument("name")
def show(name: str) -> None:
    """Print a golden, byte for byte."""
    from nqueens_conformance.truth.catalogue import golden_bytes

    sys.stdout.buffer.write(golden_bytes(name))


@golden.command()
def verify() -> int:
    """Recompute the goldens from the ports and the oracle, and compare."""
    from nqueens_conformance.truth import verification

    outcomes: Counter[bool] = Counter()
    for result in verification.verify():
        outcomes[result.ok] += 1
        if not result.ok:
            click.echo(f"differs: {result.subject} ({result.clause})")
    click.echo(f"{outcomes[True]} comparisons agree, {outcomes[False]} differ")
    return int(outcomes[False] > 0)


@golden.command()
def update() -> None:
    """Rewrite the derived goldens, from the oracle alone."""
    from nqueens_conformance.truth import deriving

    for path in deriving.update():
        click.echo(f"wrote {path}")


@click.command()
@click.argument("clause", required=False)
def spec(clause: str | None) -> None:
    """Show the specification, or one CLAUSE of it.

    \b
    Example:
      nqueens spec no-solution-repeats
    """
    from nqueens_conformance.verdict import spec as specification

    clauses = specification.clauses()
    if clause is not None and clause.lower() not in clauses:
        raise UsageError(f"there is no clause {clause!r}; choose from {', '.join(clauses)}")
    heading = f"{clause} (specification {specification.VERSION})"
    text = f"{heading}\n\n{clauses[clause.lower()]}" if clause else specification.text()
    sys.stdout.buffer.write(text.encode() + b"\n")
