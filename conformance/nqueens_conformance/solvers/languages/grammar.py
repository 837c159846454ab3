"""Outline code in any language that has a tree-sitter grammar and a query.

The query marks nodes with these captures. Those in brackets go with the one before them.

    @function (@name @parameters @scope)   a definition; @scope names its owner, where that does not enclose it
    @method, @static                       a function needs an instance if it is the first and not the second
    @owner (@name)                         a class, a type or a namespace
    @base                                  the name of a class that another extends
    @call (@name @arguments)
    @binding (@name @value)                a variable is declared or assigned; with no @value, it is changed
    @handed                                the arguments of a call that may wrap a function among them
    @wrapped                               a name that is set to a wrapper of itself
    @local                                 a name that is declared
    @length                                the length of an array
    @loop, @string, @skip                  @skip is for tests, of which nothing is outlined
    @main (@name)                          outside all functions, makes the file a script, if it defines that @name
    @prelude                               a function that runs before main, though nothing calls it
    @read (@target @name), @pause          these count only if something is marked @stdin
    @command_line, @option                 a use of the command line other than main's parameter, and a flag's name
    @argument (@name)                      picks one word of the command line, if @name is a variable that holds that
    @result                                something is returned that is more than a status
    @file, @input_file                     a file is opened; and the literal name of one that is opened to be read
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile
from typing import TYPE_CHECKING

from nqueens_conformance.solvers.languages.code import Code, Definition
from nqueens_conformance.solvers.languages.language import Sources
from nqueens_conformance.solvers.languages.programs import programs_in
from nqueens_conformance.solvers.languages.trees import (
    Match,
    Tree,
    ancestors,
    holds,
    identifiers,
    names_in,
    parts,
    text,
)
from nqueens_conformance.solvers.outline import Function, Outline, Parameter

if TYPE_CHECKING:
    from tree_sitter import Node


@dataclass(frozen=True)
class Grammar:
    """The patterns match the types of a function's required parameters, without spaces and each followed by ";"."""

    module: str
    query: str
    size: str
    board: str
    procedure: str = "(?!)"
    """Is found in what a function returns, if that is no answer."""

    def parse(self, file: str, code: bytes) -> Tree:
        return Tree(file, code, self.module, self.query)

    def code(self, sources: Sources) -> Code:
        trees = [self.parse(file, code) for file, code in sources.all_files().items()]
        definitions = [definition for tree in trees for definition in _definitions(tree, self)]
        # Another program that happens to lie beside this one is no part of it.
        others = {each.tree for each in definitions if each.is_main and each.tree.file in sources.beside}
        return Code(
            [each for each in trees if each not in others], [each for each in definitions if each.tree not in others]
        )

    def outline(self, sources: Sources) -> Outline:
        code = self.code(sources)
        functions = [
            replace(_callable(each, code, sources), sets=code.assigned_in(each))
            for each in code.definitions
            if not each.is_main
        ]
        return Outline(
            tuple(functions),
            tuple(each for each in programs_in(code) if each.file in sources.files),
            tuple(code.constants.values()),
            code.outer_variables(),
            tuple(code.numbers()),
            code.called_elsewhere(),
            handed_over=code.handed_over(),
            bases=frozenset(name for tree in code.trees for name in tree.texts("base")),
            mentions_input=code.mentions_input(),
            is_broken=any(tree.root.has_error for tree in code.trees if tree.file in sources.files),
        )


def _definitions(tree: Tree, grammar: Grammar) -> Iterator[Definition]:
    """Inner functions are part of the one that holds them."""
    outer: list[Match] = []
    for match in tree.matches("function"):
        if not (outer and holds(outer[-1]["function"], match["function"])):
            outer.append(match)
    for match in outer:
        function = _function(match, tree, grammar)
        yield Definition(replace(function, calls=_mentions(match, function, tree, outer)), match["function"], tree)


def _function(match: Match, tree: Tree, grammar: Grammar) -> Function:
    node, listed = match["function"], match["parameters"]
    owners, name = _qualified_name(match, tree)
    written = [listed] if listed.type == "identifier" else parts(listed)
    parameters = tuple(_parameter(each) for each in written if text(each) != "void" and each.type != "self_parameter")
    returns = _returned_type(match, tree)
    has_result = any(holds(node, each) for each in tree.nodes("result"))
    return Function(
        name,
        ".".join(owners) or None,
        tree.file,
        takes_size=bool(re.fullmatch(grammar.size, _signature(parameters))),
        takes_board=bool(re.fullmatch(grammar.board, _signature(parameters))),
        parameters=parameters,
        returns=returns,
        needs_instance=node in tree.nodes("method") and node not in tree.nodes("static"),
        is_procedure=bool(re.search(grammar.procedure, returns)) or not has_result,
        holds_recursion=_holds_recursion(node, tree),
    )


def _holds_recursion(function: "Node", tree: Tree) -> bool:
    """Whether an inner function, or a lambda that is given a name, calls that name."""
    names = {each[kind]: text(each["name"]) for kind in ("function", "binding") for each in tree.matches(kind)}

    def holders(call: "Node") -> Iterator["Node"]:
        """In `int size = list.size()` the name is called too, but within no body."""
        inner = takewhile(lambda each: each != function, ancestors(call))
        return dropwhile(lambda each: not each.child_by_field_name("body"), inner)

    calls = (each for each in tree.matches("call") if holds(function, each["call"]))
    return any(text(call["name"]) in map(names.get, holders(call["call"])) for call in calls)


def _qualified_name(match: Match, tree: Tree) -> tuple[list[str], str]:
    """Its owners from the outermost, and its name. A constructor has that of its class, by which it is called."""
    path = [text(each["name"]) for each in tree.matches("owner") if holds(each["owner"], match["function"])]
    path += [text(match["scope"])] if "scope" in match else []
    *owners, name = path + re.split(r"::|\.", text(match["name"]))
    return owners, owners[-1] if owners and name == "constructor" else name


def _signature(parameters: tuple[Parameter, ...]) -> str:
    """Of the parameters that have a default, only a first one counts."""
    required = [*parameters[:1], *(each for each in parameters[1:] if "=" not in each.type)]
    return "".join(each.type.partition("=")[0] + ";" for each in required)


def _returned_type(match: Match, tree: Tree) -> str:
    node = match["function"]
    if node.child_by_field_name("type"):
        return tree.code[node.start_byte : match["name"].start_byte].decode(errors="replace").strip()
    return text(node.child_by_field_name("result") or node.child_by_field_name("return_type"))


def _parameter(node: "Node") -> Parameter:
    """Its type is all that is written but its name."""
    fields = map(node.child_by_field_name, ("name", "declarator", "pattern", "left"))
    name = next(identifiers(next(filter(None, fields), node)), None)
    written = node.text or b""
    if name:
        written = written[: name.start_byte - node.start_byte] + written[name.end_byte - node.start_byte :]
    return Parameter(text(name), "".join(written.decode(errors="replace").split()))


def _mentions(match: Match, function: Function, tree: Tree, neighbours: list[Match]) -> frozenset[str]:
    """Its own name counts only in a call that can be of itself, and not of a namesake or an overload."""
    node, count = match["function"], len(parts(match["parameters"]))
    calls = [each for each in tree.matches("call") if holds(node, each["call"]) and text(each["name"]) == function.name]
    namesakes = [len(parts(each["parameters"])) for each in neighbours if text(each["name"]) == function.name]
    fits = any(len(parts(each["arguments"])) == len(function.parameters) for each in calls)
    recurses = (fits and namesakes.count(count) <= 1) or (bool(calls) and len(namesakes) <= 1)
    names = set(names_in(node)) - {function.name, *(each.name for each in function.parameters)}
    return frozenset([*names - _namesake_variables(node, tree, neighbours), *[function.name] * recurses])


def _namesake_variables(function: "Node", tree: Tree, neighbours: list[Match]) -> set[str]:
    """A field may have the name of a method. To use it, as a getter does, is not to call that method."""
    defining = {each["name"] for each in neighbours}
    variables = {text(each) for each in tree.nodes("local") if each not in defining}
    called = {text(each["name"]) for each in tree.matches("call") if holds(function, each["call"])}
    return (variables & set(map(text, defining))) - called


def _callable(definition: Definition, code: Code, sources: Sources) -> Function:
    """Settle what it takes, now that the constructors of its class are known."""
    function = definition.function
    names = ("new", *function.owners[-1:])
    members = [each.function for each in code.definitions if each.function.owner == function.owner]
    constructors = [each for each in members if each.owner and each.name in names]
    if function in constructors or not _is_within_reach(definition, sources):
        return replace(function, takes_size=False, takes_board=False)
    is_sized = not function.parameters and any(each.takes_size for each in constructors)
    needs_arguments = bool(constructors) and all(each.parameters for each in constructors)
    if not (function.needs_instance and (is_sized or needs_arguments)):
        return function
    return replace(function, takes_size=is_sized, sizes_instance=is_sized, takes_board=False)


def _is_within_reach(definition: Definition, sources: Sources) -> bool:
    """What a function with no name defines is hidden in it, unless it is given to an owner such as `window`."""
    around = ancestors(definition.node)
    is_inner = any(each.child_by_field_name(field) for each in around for field in ("parameters", "parameter"))
    return definition.function.file in sources.files and bool(definition.function.owner or not is_inner)
