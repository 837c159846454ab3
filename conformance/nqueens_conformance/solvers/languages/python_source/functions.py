"""List the functions, classes and methods of a source, and tell which of them take just n or just a board."""

import ast
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace

from nqueens_conformance.solvers.languages.python_source.signatures import (
    Signature,
    Signatures,
    constructor_of,
    is_named_size,
    methods_of,
    signature_of,
    takes_board,
    takes_size,
)
from nqueens_conformance.solvers.languages.python_worker.statements import (
    ARGUMENT_READERS,
    bare_name,
    called,
    declared_global,
    mentioned,
    running,
    walk,
)
from nqueens_conformance.solvers.outline import Function, Parameter, plain_name
from nqueens_conformance.solvers.roles import JUDGES_NAMES


def functions_of(tree: ast.Module, file: str, signatures: Signatures) -> Iterator[Function]:
    """Where a name is defined twice, the later one counts, as it does for Python."""
    yield from _out_of_reach(tree, file, signatures)
    statements = (_as_definition(each, signatures) for each in tree.body)
    latest = {node.name: node for node in statements if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    for name, node in latest.items():
        if isinstance(node, ast.ClassDef) and not _is_test(node):
            yield from _members(_with_inherited(node, latest), file, signatures)
        elif isinstance(node, ast.FunctionDef) and not _is_test(node):
            signature = signature_of(node)
            if name != "main" or signature.parameters:
                yield _function(name, None, file, signature, signature, signatures)


def _out_of_reach(tree: ast.Module, file: str, signatures: Signatures) -> Iterator[Function]:
    """Functions under an `if` or a `try`. We do not call them, but they may be the solver."""
    blocks = (each for each in tree.body if not isinstance(each, ast.FunctionDef | ast.ClassDef))
    for node in (node for each in blocks for node in running(each)):
        if isinstance(node, ast.FunctionDef) and not _is_test(node) and node.name != "main":
            yield _function(node.name, None, file, signature_of(node), None, signatures)


def called_elsewhere(tree: ast.Module, signatures: Signatures) -> set[str]:
    """What is used by code that can be given n, and is not listed: a lambda, an inner function, a special method."""
    statements = [_as_definition(each, signatures) for each in tree.body]
    classes = (each for each in statements if isinstance(each, ast.ClassDef))
    methods = (each.node for cls in classes for name, each in methods_of(cls).items() if _may_answer(name))
    listed = {*statements, *(each for each in methods if not _lacks_self(each))}
    takers = (each for statement in statements for each in _takers(statement))
    return mentioned(each for each in takers if each not in listed or _reads_input(each))


def _takers(node: ast.AST) -> Iterator[ast.AST]:
    """The outermost functions and lambdas that take an argument or read input. Tests are left out."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef) and _is_test(node):
        return
    if isinstance(node, ast.FunctionDef | ast.Lambda) and (ast.unparse(node.args) or _reads_input(node)):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _takers(child)


def _lacks_self(method: ast.AST) -> bool:
    """Whether it uses its first parameter only as a value. It may be called on its class, or may be a mistake."""
    match method:
        case ast.FunctionDef(args=ast.arguments(args=[first, *_]), decorator_list=[]):
            holders = {bare_name(each.value) for each in walk(method) if isinstance(each, ast.Attribute)}
            return first.arg in mentioned(method.body) - holders
    return False


def _reads_input(function: ast.AST) -> bool:
    return not mentioned([function]).isdisjoint({"input", "stdin", *ARGUMENT_READERS})


def _may_answer(method: str) -> bool:
    """An instance may be called, or looped over, for its solutions."""
    return not method.startswith("__") or method in ("__call__", "__iter__")


def _as_definition(statement: ast.stmt, signatures: Signatures) -> ast.stmt:
    """A lambda with a name is a function, and so is a wrapped function, and anything with an online judge's name."""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Lambda(parameters, value)):
            return ast.parse(f"def {name}({ast.unparse(parameters)}): return ({ast.unparse(value)})").body[0]
        case ast.Assign([ast.Name(name)], value) if name in mentioned([value]):
            pass  # As a decorator does, it wraps what is defined above.
        case ast.Assign([ast.Name(name)], value) if plain_name(name) in JUDGES_NAMES or _wraps(value, name, signatures):
            return ast.parse(f"def {name}(n): return {ast.unparse(value)}").body[0]
    return statement


def _wraps(value: ast.expr, name: str, signatures: Signatures) -> bool:
    """Whether a new name is given to something like `partial(search, limit=9)` or `cache(search)`."""
    match value:
        case ast.Call(ast.Name() | ast.Attribute() as maker, [ast.Name(wrapped)]) if wrapped != name:
            return wrapped in signatures and (bare_name(maker) in (*signatures, "partial", "cache"))
    return False


def _with_inherited(cls: ast.ClassDef, defined: Mapping[str, ast.stmt]) -> ast.ClassDef:
    """A subclass has the methods of its bases too, and may give other answers through them."""
    bases = (defined.get(bare_name(base)) for base in cls.bases)
    whole = copy(cls)
    whole.body = [*(each for base in bases if isinstance(base, ast.ClassDef) for each in base.body), *cls.body]
    return whole


def _members(cls: ast.ClassDef, file: str, signatures: Signatures) -> Iterator[Function]:
    """n goes to the method, or to the constructor. A constructor that calls methods may be the solver itself."""
    constructor, methods = constructor_of(cls), methods_of(cls)
    if mentioned([constructor.node]) & set(methods) - {"__init__"} and "__init__" in methods:
        yield _function(cls.name, None, file, constructor, constructor, signatures)
    elif methods and not any(map(_may_answer, methods)):
        # It may answer through a special method or an attribute, so it stands as a solver that we cannot call.
        yield replace(_function(cls.name, None, file, constructor, None, signatures), is_procedure=False)
    for name, method in methods.items():
        is_static = "staticmethod" in mentioned(method.node.decorator_list)
        taker = method if method.required or is_static or not constructor.parameters else constructor
        takes_both = taker is method and constructor.required and not is_static
        is_ruled_out = takes_both and not (takes_size(constructor, signatures) and is_named_size(method))
        if _may_answer(name):
            yield _function(name, cls.name, file, method, None if is_ruled_out else taker, signatures)


def _function(
    name: str, owner: str | None, file: str, own: Signature, taker: Signature | None, signatures: Signatures
) -> Function:
    """`taker` is the function or constructor that would be given the case."""
    parameters = (*(taker.parameters if taker and taker is not own else ()), *own.parameters, *own.indirect_parameters)
    local = {each.arg for each in own.parameters}
    local |= {each.id for each in walk(own.node) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    local -= declared_global(own.node)
    return Function(
        name,
        owner,
        file,
        takes_size=bool(taker and takes_size(taker, signatures)),
        takes_board=bool(taker and takes_board(taker, signatures)),
        calls=frozenset(mentioned(own.node.body) - local),
        sets=frozenset(_assigned(own.node) - local),
        parameters=tuple(Parameter(each.arg, ast.unparse(each.annotation or ast.Name(""))) for each in parameters),
        returned_names=_returned_names(own.node),
        needs_instance=owner is not None,
        sizes_instance=taker is not own,
        is_procedure=not _gives_value(own.node),
        holds_recursion=any(map(_recurses, walk(own.node)[1:])),
    )


def _recurses(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef) and node.name in called(node)


def _assigned(function: ast.AST) -> set[str]:
    """`total += 1` needs a value, and so gives none."""
    updated = {each.target for each in walk(function) if isinstance(each, ast.AugAssign)}
    stores = (each for each in walk(function) if isinstance(getattr(each, "ctx", None), ast.Store))
    return {bare_name(each) for each in stores if each not in updated} - {""}


def _results(function: ast.AST) -> list[ast.expr]:
    """What it returns or yields."""
    exits = (each for part in ast.iter_child_nodes(function) for each in running(part))
    return [each.value for each in exits if isinstance(each, ast.Return | ast.Yield | ast.YieldFrom) and each.value]


def _gives_value(function: ast.AST) -> bool:
    """Whether it gives more than whether it succeeded."""
    return not all(isinstance(each, ast.Constant) for each in _results(function))


def _returned_names(function: ast.AST) -> tuple[str, ...]:
    """A counter is often kept in a list, and returned as `nodes[0]`."""
    tuples = [each for each in _results(function) if isinstance(each, ast.Tuple)]
    items = max(tuples, key=lambda each: each.lineno).elts if tuples else []
    return tuple(bare_name(each.value if isinstance(each, ast.Subscript) else each) for each in items)


def _is_test(node: ast.FunctionDef | ast.ClassDef) -> bool:
    """By the rules of pytest and unittest, for which a test returns nothing."""
    return (node.name.lower().startswith("test") and not _gives_value(node)) or "TestCase" in mentioned(
        getattr(node, "bases", ())
    )
