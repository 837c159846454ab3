"""Describe the main program of a source: what it reads, and which fixed sizes it passes on."""

import ast
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress


from nqueens_conformance.solvers.languages.python_source.functions import Signature, Signatures, may_be_size
from nqueens_conformance.solvers.languages.python_source.syntax import imported_modules, span_of
from nqueens_conformance.solvers.languages.python_worker.statements import (
    ARGUMENT_READERS,
    DEFINITIONS,
    IMPORTS,
    bare_name,
    bound,
    mentioned,
    reached,
    running,
)
from nqueens_conformance.solvers.outline import Call, Constant, Program, Read, is_size_name

_WRITERS = frozenset({"print", "pprint", "stdout", "display"})
_DECLARES_ARGUMENT = ("add_argument", "add_option", "argument", "option")
"""The functions by which argparse, optparse and Click are told of an argument."""
_LOOPS = (ast.For, ast.While, ast.ListComp, ast.GeneratorExp)


def program_of(tree: ast.Module, file: str, everything: ast.Module, signatures: Signatures) -> Program | None:
    """None if the statements only define things, or only run tests. `everything` holds the other files too."""
    statements = [each for each in tree.body if not isinstance(each, DEFINITIONS + IMPORTS)]
    nodes = [node for each in statements for node in running(each)]
    names = reached({bare_name(node) for node in nodes} - {""}, everything)
    calls_elsewhere = mentioned(node.func for node in nodes if isinstance(node, ast.Call)) & _foreign_names(tree)
    if not (names & _WRITERS or calls_elsewhere) or names & {"unittest", "pytest"} and not names & _WRITERS:
        return None
    functions = [each for each in ast.walk(everything) if isinstance(each, ast.FunctionDef) and each.name in names]
    scopes: list[ast.AST] = [ast.Module(statements, []), *functions]
    arguments, option = _arguments([node for scope in scopes for node in ast.walk(scope)])
    reads = tuple(read for scope in scopes for read in _reads(scope, scope, ()))
    calls = tuple(call for scope in scopes for call in _fixed_calls(scope, scopes[0], signatures))
    return Program(file, arguments=arguments, option=option, reads=reads, calls=calls)


def constants_of(tree: ast.Module, file: str, code: bytes) -> Iterator[Constant]:
    """The variables of the module, its classes and its functions, and the attributes that methods set."""
    changed = Counter(bare_name(each) for each in ast.walk(tree) if isinstance(getattr(each, "ctx", None), ast.Store))
    shared = {name for each in ast.walk(tree) if isinstance(each, ast.Global) for name in each.names}
    for scope in (tree, *(each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef))):
        for target, number in _fixed_variables(scope):
            name = bare_name(target)
            if (isinstance(target, ast.Name) and name not in shared) or changed[name] == 1:
                yield Constant(name, _number(number) or 0, file, span_of(number, code))


def _foreign_names(tree: ast.Module) -> set[str]:
    """What is imported from outside the standard library. We cannot see whether it prints."""
    foreign = (each for each in tree.body if imported_modules(each) - sys.stdlib_module_names - {"numpy"})
    return {alias.asname or alias.name for each in foreign if isinstance(each, IMPORTS) for alias in each.names}


def _arguments(nodes: Sequence[ast.AST]) -> tuple[int, str | None]:
    """How many command-line arguments are read, and the option that n must follow."""
    declared = [
        [each.value for each in node.args if isinstance(each, ast.Constant) and isinstance(each.value, str)]
        for node in nodes
        if isinstance(node, ast.Call) and bare_name(node.func) in _DECLARES_ARGUMENT
    ]
    bare = [words for words in declared if words and not words[0].startswith("-")]
    sized = [words for words in declared if any(is_size_name(word.lstrip("-")) for word in words)]
    if bare or sized:
        return (len(bare), None) if bare else (1, sized[0][0])
    indexes = [_number(each.slice) for each in nodes if isinstance(each, ast.Subscript) and bare_name(each.value) == "argv"]
    uses_arguments = not declared and any(bare_name(node) in ARGUMENT_READERS for node in nodes)
    if indexes and set(indexes) == {0}:
        return 0, None
    return max([int(uses_arguments), *filter(None, indexes)]), None


def _reads(node: ast.AST, scope: ast.AST, around: tuple[ast.AST, ...]) -> Iterator[Read]:
    """`around` is what encloses the node in its function, the outermost first."""
    if _is_read(node):
        statement = next(each for each in (node, *around[::-1]) if isinstance(each, ast.stmt))
        is_dropped = isinstance(statement, ast.Expr) and statement.value is node
        target = None if is_dropped else min(bound(statement), default="")
        loops = [each for each in around if isinstance(each, _LOOPS) and not _is_within(node, _head(each))]
        counted = (each for each in ast.walk(scope) if isinstance(each, ast.For | ast.While) and each not in loops)
        heads = [_head(each) for each in counted if any(_is_read(inner) for part in each.body for inner in ast.walk(part))]
        counts_cases = any(_is_within(node, head) or target in mentioned([head]) for head in heads)
        yield Read(target, bool(loops) or node is statement, counts_cases and not is_size_name(target or ""))
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, DEFINITIONS):
            yield from _reads(child, scope, (*around, node))


def _is_read(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("input")) | ast.Call(ast.Name("open"), [ast.Constant(0)]):
            return True
        case ast.Call(ast.Attribute(stream, "read" | "readline" | "readlines")) | ast.For(iter=stream):
            return "stdin" in mentioned([stream]) and not isinstance(stream, ast.Call)
    return False


def _head(loop: ast.AST) -> ast.AST:
    """The part of a loop that says how often it runs."""
    if isinstance(loop, ast.ListComp | ast.GeneratorExp):
        return loop.generators[0].iter
    return loop.iter if isinstance(loop, ast.For) else getattr(loop, "test", loop)


def _is_within(node: ast.AST, outer: ast.AST) -> bool:
    return any(each is node for each in ast.walk(outer))


def _fixed_calls(scope: ast.AST, module: ast.AST, signatures: Signatures) -> Iterator[Call]:
    """Where a class is given the size, so is the first method that is then called."""
    hidden = {each.arg for each in ast.walk(scope) if isinstance(each, ast.arg)}
    known = {name: sizes for name, sizes in _known_numbers(module).items() if name not in hidden} | _known_numbers(scope)
    calls = [node for node in _inside(scope) if isinstance(node, ast.Call) and bare_name(node.func) in signatures]
    methods = [each for each in calls if isinstance(each.func, ast.Attribute) and not each.args]
    for call in calls:
        name = bare_name(call.func)
        is_class = signatures[name].node.name != name or isinstance(signatures[name].node, ast.ClassDef)
        then = [bare_name(each.func) for each in methods if is_class and each.lineno >= call.lineno][:1]
        for given in _size_arguments(call, signatures[name], signatures):
            sizes = known.get(bare_name(given)) or [size for size in [_number(given)] if size is not None]
            yield from (Call(callee, size) for callee in (name, *then) for size in sizes)


def _size_arguments(call: ast.Call, callee: Signature, signatures: Signatures) -> Iterator[ast.expr]:
    """What the call passes, or leaves at its default, for each parameter that may be the size."""
    names = [each.arg for each in callee.parameters]
    given = dict(zip(names[::-1], callee.defaults[::-1], strict=False)) | dict(zip(names, call.args, strict=False))
    given |= {each.arg: each.value for each in call.keywords if each.arg}
    for index, name in enumerate(names):
        is_only_one = index == 0 and callee.required == 1
        if name in given and (is_only_one or is_size_name(name)) and may_be_size(callee, index, signatures):
            yield given[name]


def _known_numbers(scope: ast.AST) -> dict[str, list[int]]:
    """The variables that take only numbers which the source spells out, by assignment or in a loop."""
    known: dict[str, list[int]] = {}
    for node in _inside(scope):
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, value) if (number := _number(value)) is not None:
                known.setdefault(bare_name(target), []).append(number)
            case ast.For(ast.Name(name), ast.List(items) | ast.Tuple(items) | ast.Call(ast.Name("range"), items)):
                numbers = [number for each in items if (number := _number(each)) is not None]
                is_range = isinstance(node.iter, ast.Call)
                if numbers and len(numbers) == len(items):
                    with suppress(ValueError, TypeError):
                        known.setdefault(name, []).extend(range(*numbers)[:20] if is_range else numbers)
    return known


def _fixed_variables(scope: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Each variable that is assigned a whole number and nothing else, with that number."""
    stores = Counter(bare_name(node) for node in _inside(scope) if isinstance(getattr(node, "ctx", None), ast.Store))
    for node in _inside(scope):
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                if _number(value) is not None and bare_name(target) and stores[bare_name(target)] == 1:
                    yield target, value


def _inside(scope: ast.AST) -> Iterator[ast.AST]:
    return (node for child in ast.iter_child_nodes(scope) for node in running(child))


def _number(node: ast.AST | None) -> int | None:
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None
