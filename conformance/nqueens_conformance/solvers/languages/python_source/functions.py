"""List the functions, classes and methods of a source, and tell which of them take just n or just a board."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass

from nqueens_conformance.solvers.languages.python_worker.statements import (
    ARGUMENT_READERS,
    bare_name,
    called,
    declared_global,
    mentioned,
    running,
    walk,
)
from nqueens_conformance.solvers.outline import Function, Parameter, is_size_name, plain_name
from nqueens_conformance.solvers.roles import JUDGES_NAMES

_OTHER_NUMBER = re.compile(
    r"(?i)_*([ijrc]|row|col(umn)?|index|level|depth)|.*(pop|gen|iter|seed|step|rate|temp|trial).*"
)
"""The names of numbers that a solver passes about, and that are not its size."""
_TAKES_CONTAINER = frozenset(
    {"len", "enumerate", "zip", "list", "tuple", "set", "sorted", "reversed", "join", "deepcopy"}
)
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@dataclass(frozen=True)
class Signature:
    """The positional parameters of a function, without `self`."""

    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    parameters: tuple[ast.arg, ...] = ()
    defaults: tuple[ast.expr, ...] = ()

    @property
    def required(self) -> int:
        return len(self.parameters) - len(self.defaults)

    @property
    def required_keywords(self) -> list[ast.arg]:
        """Those that must be passed by name, if the function is to answer for a size."""
        if isinstance(self.node, ast.ClassDef):
            return []
        keywords = zip(self.node.args.kwonlyargs, self.node.args.kw_defaults, strict=True)
        return [name for name, default in keywords if not default or (is_size_name(name.arg) and not self.parameters)]


Signatures = Mapping[str, Signature]
"""By bare name. A class has that of its constructor."""


def signatures_of(trees: Sequence[ast.Module]) -> Signatures:
    found = {}
    for node in (statement for tree in trees for statement in tree.body):
        if isinstance(node, ast.FunctionDef):
            found[node.name] = _signature(node)
        elif isinstance(node, ast.ClassDef):
            methods = {name: each for name, each in _methods(node).items() if name not in found}
            found |= methods | {node.name: _constructor(node)}
    return found


def functions_of(tree: ast.Module, file: str, signatures: Signatures) -> Iterator[Function]:
    """Where a name is defined twice, the later one counts, as it does for Python."""
    yield from _out_of_reach(tree, file, signatures)
    statements = (_as_definition(each, signatures) for each in tree.body)
    latest = {node.name: node for node in statements if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    for name, node in latest.items():
        if isinstance(node, ast.ClassDef) and not _is_test(node):
            yield from _members(_with_inherited(node, latest), file, signatures)
        elif isinstance(node, ast.FunctionDef) and not _is_test(node):
            signature = _signature(node)
            if name != "main" or signature.parameters:
                yield _function(name, None, file, signature, signature, signatures)


def _out_of_reach(tree: ast.Module, file: str, signatures: Signatures) -> Iterator[Function]:
    """Coroutines, and functions under an `if` or a `try`. We do not call them, but they may be the solver."""
    blocks = (each for each in tree.body if not isinstance(each, ast.FunctionDef | ast.ClassDef))
    for node in (node for each in blocks for node in running(each)):
        if isinstance(node, _FUNCTIONS) and not _is_test(node) and node.name != "main":
            yield _function(node.name, None, file, _signature(node), None, signatures)


def called_elsewhere(tree: ast.Module) -> set[str]:
    """What is used in special methods such as `__call__`, and in a `main` that takes input. They are not listed."""
    mains = [mentioned([each]) for each in tree.body if isinstance(each, ast.FunctionDef) and each.name == "main"]
    classes = (each for each in tree.body if isinstance(each, ast.ClassDef) and not _is_test(each))
    special = (each.node for cls in classes for name, each in _methods(cls).items() if name.startswith("__"))
    return mentioned(special).union(*(names for names in mains if names & {"input", *ARGUMENT_READERS}))


def _as_definition(statement: ast.stmt, signatures: Signatures) -> ast.stmt:
    """A lambda with a name is a function, and so is a wrapped function, and anything with an online judge's name."""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Lambda(parameters, value)):
            return ast.parse(f"def {name}({ast.unparse(parameters)}): return ({ast.unparse(value)})").body[0]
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
    constructor, methods = _constructor(cls), _methods(cls)
    if mentioned([constructor.node]) & set(methods) - {"__init__"} and "__init__" in methods:
        yield _function(cls.name, None, file, constructor, constructor, signatures)
    for name, method in methods.items():
        is_static = "staticmethod" in mentioned(method.node.decorator_list)
        taker = method if method.required or is_static or not constructor.parameters else constructor
        takes_both = taker is method and constructor.required and not is_static
        is_ruled_out = takes_both and not (_takes_size(constructor, signatures) and _is_named_size(method))
        if not name.startswith("__"):
            yield _function(name, cls.name, file, method, None if is_ruled_out else taker, signatures)


def _function(
    name: str, owner: str | None, file: str, own: Signature, taker: Signature | None, signatures: Signatures
) -> Function:
    """`taker` is the function or constructor that would be given the case."""
    parameters = (*(taker.parameters if taker and taker is not own else ()), *own.parameters, *own.required_keywords)
    local = {each.arg for each in own.parameters}
    local |= {each.id for each in walk(own.node) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    local -= declared_global(own.node)
    return Function(
        name,
        owner,
        file,
        takes_size=bool(taker and _takes_size(taker, signatures)),
        takes_board=bool(taker and _takes_one(taker) and _is_container(taker, 0, signatures)),
        calls=frozenset(mentioned(own.node.body) - local),
        sets=frozenset(_assigned(own.node) - local),
        parameters=tuple(Parameter(each.arg, ast.unparse(each.annotation or ast.Name(""))) for each in parameters),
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


def _gives_value(function: ast.AST) -> bool:
    """Whether it yields, or returns more than whether it succeeded."""
    exits = (each for part in ast.iter_child_nodes(function) for each in running(part))
    values = (each.value for each in exits if isinstance(each, ast.Return | ast.Yield | ast.YieldFrom))
    return any(value and not isinstance(value, ast.Constant) for value in values)


def _signature(node: ast.FunctionDef | ast.AsyncFunctionDef, has_self: bool = False) -> Signature:
    return Signature(node, (*node.args.posonlyargs, *node.args.args)[has_self:], tuple(node.args.defaults))


def _methods(cls: ast.ClassDef) -> dict[str, Signature]:
    return {
        node.name: _signature(node, has_self="staticmethod" not in mentioned(node.decorator_list))
        for node in cls.body
        if isinstance(node, ast.FunctionDef)
    }


def _constructor(cls: ast.ClassDef) -> Signature:
    """A dataclass takes its fields."""
    fields = [each for each in cls.body if isinstance(each, ast.AnnAssign) and cls.decorator_list]
    parameters = tuple(ast.arg(bare_name(each.target), each.annotation) for each in fields)
    return _methods(cls).get("__init__") or Signature(
        cls, parameters, tuple(each.value for each in fields if each.value)
    )


def _is_test(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> bool:
    """By the rules of pytest and unittest, for which a test returns nothing."""
    return (node.name.lower().startswith("test") and not _gives_value(node)) or "TestCase" in mentioned(
        getattr(node, "bases", ())
    )


def _takes_one(signature: Signature) -> bool:
    return bool(signature.parameters) and signature.required <= 1 and not signature.required_keywords


def _is_named_size(signature: Signature) -> bool:
    return is_size_name(signature.parameters[0].arg)


def _takes_size(signature: Signature, signatures: Signatures) -> bool:
    is_asked_for = _takes_one(signature) and (signature.required or _is_named_size(signature))
    return bool(is_asked_for) and may_be_size(signature, 0, signatures)


def may_be_size(signature: Signature, index: int, signatures: Signatures) -> bool:
    parameter = signature.parameters[index]
    return not _OTHER_NUMBER.fullmatch(parameter.arg) and not _is_container(signature, index, signatures)


def _is_container(signature: Signature, index: int, signatures: Signatures, depth: int = 3) -> bool:
    """Whether a parameter is annotated or used as no number is, here or in a function that it is passed to."""
    parameter = signature.parameters[index]
    if parameter.annotation and not isinstance(parameter.annotation, ast.Constant):
        return "int" not in ast.unparse(parameter.annotation).replace("Optional[int]", "int").split()
    for node in walk(signature.node):
        match node:
            case ast.Subscript(ast.Name(name)) | ast.Attribute(ast.Name(name)) | ast.Starred(ast.Name(name)):
                if name == parameter.arg:
                    return True
            case ast.For(iter=ast.Name(name)) | ast.comprehension(iter=ast.Name(name)) if name == parameter.arg:
                return True
            case ast.Call() if depth and _passes_container(node, parameter.arg, signatures, depth - 1):
                return True
    return False


def _passes_container(call: ast.Call, name: str, signatures: Signatures, depth: int) -> bool:
    places = [index for index, each in enumerate(call.args) if isinstance(each, ast.Name) and each.id == name]
    callee = signatures.get(bare_name(call.func))
    if not callee:
        return bool(places) and bare_name(call.func) in _TAKES_CONTAINER
    return any(index < len(callee.parameters) and _is_container(callee, index, signatures, depth) for index in places)
