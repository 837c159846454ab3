"""Tell how a program takes command-line arguments: through a parser, or from `sys.argv`."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass

from nqueens_conformance.solvers.languages.python_source.numbers import number_of
from nqueens_conformance.solvers.languages.python_worker.statements import ARGUMENT_READERS, bare_name, bound, mentioned
from nqueens_conformance.solvers.outline import SIZE_OPTION, is_size_name

DECLARES_ARGUMENT = frozenset({"add_argument", "add_option", "argument", "option"})
"""The functions by which argparse, optparse and Click are told of an argument."""


@dataclass(frozen=True)
class Arguments:
    """The first three fields are those of `Program`."""

    count: int
    target: str
    option: str | None = None
    is_taken_whole: bool = False
    """`sys.argv` is sliced, unpacked or passed on, so `count` may be too low."""


@dataclass(frozen=True)
class _Declared:
    """An argument that a parser is told of."""

    words: tuple[str, ...]
    is_required: bool
    takes_number: bool

    @property
    def name(self) -> str:
        return max((word.lstrip("-") for word in self.words), key=is_size_name)

    @property
    def is_option(self) -> bool:
        return self.words[0].startswith("-")


def arguments_of(nodes: Sequence[ast.AST]) -> Arguments:
    """`nodes` are all that the program can reach."""
    calls = (node for node in nodes if isinstance(node, ast.Call) and bare_name(node.func) in DECLARES_ARGUMENT)
    declared = [each for each in map(_declared, calls) if each.words]
    declared += [each for node in nodes for each in _short_options(node)]
    return _from_parser(declared) if declared else _from_argv(nodes)


def _declared(call: ast.Call) -> _Declared:
    words = tuple(each.value for each in call.args if isinstance(each, ast.Constant) and isinstance(each.value, str))
    keywords = {each.arg: ast.unparse(each.value) for each in call.keywords}
    is_bare = not any(word.startswith("-") for word in words)
    return _Declared(
        words,
        keywords.get("required") == "True" or (is_bare and "default" not in keywords),
        keywords.get("type") == "int",
    )


def _short_options(node: ast.AST) -> list[_Declared]:
    """Those that take a value, in a string such as getopt's "vn:"."""
    match node:
        case ast.Call(
            ast.Attribute(attr="getopt" | "gnu_getopt") | ast.Name("getopt"), [_, ast.Constant(str(text)), *_]
        ):
            return [_Declared((f"-{letter}",), False, True) for letter in re.findall(r"(\w):", text)]
    return []


def _from_parser(declared: Sequence[_Declared]) -> Arguments:
    """Each argument counts that is required or could be the size. The size is the one with the shortest such name."""
    wanted = [each for each in declared if each.is_required or is_size_name(each.name)]
    wanted = wanted or [each for each in declared if not each.is_option]
    wanted = wanted or [each for each in declared if each.takes_number]
    if not wanted:
        return Arguments(0, "")
    size = min(wanted, key=lambda each: (not is_size_name(each.name), len(each.name)))
    return Arguments(len(wanted), size.name, size.words[0] if size.is_option else None)


def _from_argv(nodes: Sequence[ast.AST]) -> Arguments:
    """The first item of sys.argv is the program's name."""
    subscripts = [each for each in nodes if isinstance(each, ast.Subscript) and bare_name(each.value) == "argv"]
    indexes = [1 if (index := number_of(each.slice)) is None else index for each in subscripts]
    uses = sum(bare_name(node) in ARGUMENT_READERS for node in nodes)
    if uses and (option := _spelt_option(nodes)):
        return Arguments(1, option.lstrip("-"), option)
    picked = sum(number_of(each.slice) is not None for each in subscripts)
    counted = sum(ast.unparse(each).endswith("argv)") for each in nodes if _is_length(each))
    count = max([int(uses > len(subscripts)), *indexes])
    return Arguments(count, _argv_target(nodes), is_taken_whole=uses > picked + counted)


def _is_length(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and bare_name(node.func) == "len"


def _spelt_option(nodes: Sequence[ast.AST]) -> str | None:
    strings = (str(each.value) for each in nodes if isinstance(each, ast.Constant))
    return next((each for each in strings if re.fullmatch(SIZE_OPTION, each)), None)


def _argv_target(nodes: Sequence[ast.AST]) -> str:
    """What is read from a file that an argument names is not that argument."""
    assignments = (each for each in nodes if isinstance(each, ast.Assign))
    direct = (each for each in assignments if mentioned([each]) & {"argv", "open"} == {"argv"})
    return max(sorted(name for each in direct for name in bound(each)), key=is_size_name, default="")
