"""Set the constant that `--resize` names to another size, in a copy of the user's code."""

from collections.abc import Iterable
from dataclasses import replace

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.solvers.languages.language import Sources
from nqueens_conformance.solvers.outline import Constant, Outline


def constants_named(name: str, outline: Outline) -> list[Constant]:
    found = [each for each in outline.constants if each.name == name]
    if len({each.value for each in found}) != 1:
        known = ", ".join(dict.fromkeys(each.name for each in outline.constants if each.name != name)) or "none"
        raise UsageError(f"--resize {name}: no one constant of that name holds a whole number; others that do: {known}")
    return found


def resized(sources: Sources, constants: Iterable[Constant], n: int) -> Sources:
    """A copy in which the constants hold n."""
    files, beside = dict(sources.files), dict(sources.beside)
    for constant in sorted(constants, key=lambda each: each.span, reverse=True):
        holder, (start, end) = files if constant.file in files else beside, constant.span
        holder[constant.file] = b"%b%d%b" % (holder[constant.file][:start], n, holder[constant.file][end:])
    return replace(sources, files=files, beside=beside, is_changed=True)
