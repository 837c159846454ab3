"""The parameters of a Python function, and whether the first can be a size or a board."""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from nqueens_conformance.solvers.languages.python_worker.statements import bare_name, mentioned, walk
from nqueens_conformance.solvers.outline import is_size_name

_OTHER_NUMBER = re.compile(
    r"(?i)_*([ijrc]|row|col(umn)?|index|level|depth)|.*(pop|gen|iter|seed|step|rate|temp|trial).*"
)
"""The names of numbers that a solver passes about, and that are not its size."""
_TAKES_CONTAINER = frozenset(
    {"len", "enumerate", "zip", "list", "tuple", "set", "sorted", "reversed", "join", "deepcopy"}
)


@dataclass(frozen=True)
class Signature:
    """The positional parameters of a function, without `self`."""

    node: ast.FunctionDef | ast.ClassDef
    parameters: tuple[ast.arg, ...] = ()
    defaults: tuple[ast.expr, ...] = ()

    @property
    def required(self) -> int:
        return len(self.parameters) - len(self.defaults)

    @property
    def indirect_parameters(self) -> list[ast.arg]:
        """Those that must be passed by name or gathered by a star, if the function is to answer for a size."""
        if isinstance(self.node, ast.ClassDef):
            return []
        args = self.node.args
        if self.parameters:
            return [name for name, default in zip(args.kwonlyargs, args.kw_defaults, strict=True) if not default]
        return [*args.kwonlyargs, *filter(None, (args.vararg, args.kwarg))]


Signatures = Mapping[str, Signature]
"""By bare name. A class has that of its constructor."""


def signatures_of(trees: Sequence[ast.Module]) -> Signatures:
    found = {}
    for node in (statement for tree in trees for statement in tree.body):
        if isinstance(node, ast.FunctionDef):
            found[node.name] = signature_of(node)
        elif isinstance(node, ast.ClassDef):
            methods = {name: each for name, each in methods_of(node).items() if name not in found}
            found |= methods | {node.name: constructor_of(node)}
    return found


def signature_of(node: ast.FunctionDef, has_self: bool = False) -> Signature:
    return Signature(node, (*node.args.posonlyargs, *node.args.args)[has_self:], tuple(node.args.defaults))


def methods_of(cls: ast.ClassDef) -> dict[str, Signature]:
    return {
        node.name: signature_of(node, has_self="staticmethod" not in mentioned(node.decorator_list))
        for node in cls.body
        if isinstance(node, ast.FunctionDef)
    }


def constructor_of(cls: ast.ClassDef) -> Signature:
    """A dataclass takes its fields."""
    fields = [each for each in cls.body if isinstance(each, ast.AnnAssign) and cls.decorator_list]
    parameters = tuple(ast.arg(bare_name(each.target), each.annotation) for each in fields)
    return methods_of(cls).get("__init__") or Signature(
        cls, parameters, tuple(each.value for each in fields if each.value)
    )


def takes_board(signature: Signature, signatures: Signatures) -> bool:
    return _takes_one(signature) and _is_container(signature, 0, signatures)


def _takes_one(signature: Signature) -> bool:
    return bool(signature.parameters) and signature.required <= 1 and not signature.indirect_parameters


def is_named_size(signature: Signature) -> bool:
    return is_size_name(signature.parameters[0].arg)


def takes_size(signature: Signature, signatures: Signatures) -> bool:
    is_asked_for = _takes_one(signature) and (signature.required or is_named_size(signature))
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
