"""Find the whole numbers that a source spells out: its constants, and the sizes that it passes to its functions."""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product

from nqueens_conformance.solvers.languages.python_source.signatures import Signature, Signatures, may_be_size
from nqueens_conformance.solvers.languages.python_source.syntax import span_of
from nqueens_conformance.solvers.languages.python_worker.statements import bare_name, declared_global, running, walk
from nqueens_conformance.solvers.outline import LONGEST_SWEEP, Call, Constant, is_size_name

_LOOPS = (ast.For, ast.comprehension)


def number_of(node: ast.AST | None) -> int | None:
    return node.value if isinstance(node, ast.Constant) and type(node.value) is int else None


def constants_of(tree: ast.Module, file: str, code: bytes) -> Iterator[Constant]:
    """The variables of the module, its classes and its functions, and the attributes that methods set."""
    everywhere = stores_in(walk(tree))
    shared = declared_global(tree)
    members = {
        each for cls in walk(tree) if isinstance(cls, ast.ClassDef) for line in cls.body for each in running(line)
    }
    for scope in (tree, *(each for each in walk(tree) if isinstance(each, ast.FunctionDef))):
        here = stores_in(_inside(scope))
        for target, value in _assignments(scope):
            name, number = bare_name(target), number_of(value)
            # A method may store to a variable of its class, as in `self.n = n`.
            is_own = isinstance(target, ast.Name) and name not in shared and target not in members
            stores = here if is_own else everywhere
            if name and number is not None and stores[name] == 1:
                yield Constant(name, number, file, span_of(value, code), is_global=scope is tree)


def fixed_calls(scope: ast.AST, module: ast.AST, signatures: Signatures) -> Iterator[Call]:
    """The sizes that one function, or the module, passes. What a class is given, so is the next method called."""
    parameters = {each.arg for each in walk(scope) if isinstance(each, ast.arg)}
    if isinstance(scope, ast.FunctionDef) and any(map(is_size_name, parameters)):
        return  # What such a function passes on is its own affair, and no choice of the program's.
    known = {name: sizes for name, sizes in _known_numbers(module).items() if name not in parameters}
    known |= _known_numbers(scope)
    calls = [node for node in _inside(scope) if isinstance(node, ast.Call) and bare_name(node.func) in signatures]
    for call in calls:
        callee = signatures[bare_name(call.func)]
        for given in _size_arguments(call, callee, signatures):
            sizes = known.get(bare_name(given)) or _numbers([given])
            for name, size in product(_receivers(call, callee, calls), sizes):
                yield Call(name, size, _is_loop_variable(given, scope), len(call.args + call.keywords) > 1)


def _is_loop_variable(given: ast.expr, scope: ast.AST) -> bool:
    return any(isinstance(node, _LOOPS) and bare_name(node.target) == bare_name(given) for node in _inside(scope))


def _receivers(call: ast.Call, callee: Signature, calls: list[ast.Call]) -> list[str]:
    is_class = isinstance(callee.node, ast.ClassDef) or callee.node.name == "__init__"
    methods = (each for each in calls if isinstance(each.func, ast.Attribute) and each.lineno >= call.lineno)
    return [bare_name(each.func) for each in [call, *(methods if is_class else ())][:2]]


def _size_arguments(call: ast.Call, callee: Signature, signatures: Signatures) -> Iterator[ast.expr]:
    """What the call passes, or leaves at its default, for each parameter that may be the size."""
    names = [each.arg for each in callee.parameters]
    given = dict(zip(names[::-1], callee.defaults[::-1], strict=False)) | dict(zip(names, call.args, strict=False))
    given |= {each.arg: each.value for each in call.keywords if each.arg}
    for index, name in enumerate(names):
        is_only_one = index == 0 and callee.required == 1
        if name in given and (is_only_one or is_size_name(name)) and may_be_size(callee, index, signatures):
            yield from _fallbacks(callee) if ast.unparse(given[name]) == "None" else [given[name]]


def _fallbacks(callee: Signature) -> list[ast.expr]:
    """What a function may use for a size of None, as in `n = n or SIZE`."""
    names = {each.id for each in walk(callee.node) if isinstance(each, ast.Name) and is_size_name(each.id)}
    return [ast.Name(name) for name in sorted(names - {each.arg for each in callee.parameters})]


def _known_numbers(scope: ast.AST) -> dict[str, list[int]]:
    """The numbers that each variable is given, by assignment or by a loop."""
    known: dict[str, list[int]] = {}
    for target, value in _assignments(scope):
        known.setdefault(bare_name(target), []).extend(_numbers([value]))
    for node in _inside(scope):
        if isinstance(node, _LOOPS):
            known.setdefault(bare_name(node.target), []).extend(_swept(node, scope))
    return {name: numbers for name, numbers in known.items() if name}


def _swept(loop: ast.For | ast.comprehension, scope: ast.AST) -> list[int]:
    """Some of the numbers that a loop runs through, which is enough to show that there is not just one size."""
    lists = {target.id: value for target, value in _assignments(scope) if isinstance(target, ast.Name)}
    match lists.get(bare_name(loop.iter), loop.iter):
        case ast.List(items) | ast.Tuple(items):
            return _numbers(items)
        case ast.Call(ast.Name("range"), [ast.Constant(int(first)), stop, ast.UnaryOp(ast.USub(), step)]):
            end = number_of(stop)
            return list(range(first, -1 if end is None else end, -(number_of(step) or 1))[-LONGEST_SWEEP:])
        case ast.Call(ast.Name("range"), limits) if limits and None not in map(number_of, limits):
            return list(range(*_numbers(limits[:2]))[:LONGEST_SWEEP])
        case ast.Call(ast.Name("range"), [ast.Constant(int(first)), _, *_]) if first:
            return list(range(first, first + LONGEST_SWEEP))
        case ast.Call(ast.Name("range")) if is_size_name(bare_name(loop.target)):
            return list(range(LONGEST_SWEEP))
    return []


def _assignments(scope: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    for node in _inside(scope):
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                yield target, value


def stores_in(nodes: Iterable[ast.AST]) -> Counter[str]:
    return Counter(bare_name(node) for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store))


def _numbers(nodes: Iterable[ast.expr]) -> list[int]:
    return [number for node in nodes if (number := number_of(node)) is not None]


def _inside(scope: ast.AST) -> Iterator[ast.AST]:
    return (node for child in ast.iter_child_nodes(scope) for node in running(child))
