"""The syntax trees of one source, with its functions, variables and constants."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from nqueens_conformance.solvers.languages.trees import Match, Tree, ancestors, identifiers, leaves, parts, text
from nqueens_conformance.solvers.outline import Constant, Function

if TYPE_CHECKING:
    from tree_sitter import Node

_NUMBER = re.compile(r"\(?([1-9][0-9]{0,8}|0)(?:_?[iu](?:size|[0-9]+)|[uUlL]*)\)?\s*(?://.*)?")

Variable = tuple["Node | None", str]
"""The function that declares it, if any does, and its name."""


@dataclass(frozen=True, eq=False)
class Definition:
    function: Function
    node: "Node"
    tree: Tree

    @property
    def is_main(self) -> bool:
        """A method of that name which takes n starts no program."""
        return self.function.name == "main" and not (self.function.owner and self.function.takes_size)


@dataclass(frozen=True)
class Code:
    trees: list[Tree]
    definitions: list[Definition]

    def holder(self, node: "Node") -> Definition | None:
        return next(filter(None, map(self._by_node.get, ancestors(node))), None)

    def named(self, name: str, tree: Tree) -> list[Definition]:
        """What a name that stands in this tree may refer to. The file's own functions hide those of others.

        Of several overloads, one is left out if no call has as many arguments as it has parameters.
        """
        found = self._by_name.get(name, [])
        found = [each for each in found if each.tree is tree] or found
        return [each for each in found if (name, len(each.function.parameters)) in self._call_shapes] or found

    def variable(self, name: "Node") -> Variable:
        """The field in `this.n = n` is not the parameter."""
        holder = self.holder(name)
        local = holder and holder.node, text(name)
        is_field = name.parent and name in map(name.parent.child_by_field_name, ("field", "property"))
        return local if local in self._locals and not is_field else (None, text(name))

    def assigned_in(self, definition: Definition | None) -> frozenset[str]:
        """The fields and global variables to which a function, or else a script, gives a value once they exist."""
        variables = (self.variable(name) for name in self._assigned[definition])
        return frozenset(name for scope, name in variables if not scope)

    def mentions_input(self) -> bool:
        return any(tree.nodes("stdin") for tree in self.trees)

    def outer_variables(self) -> frozenset[str]:
        return frozenset(text(name) for tree in self.trees for name in tree.nodes("local") if not self.holder(name))

    def called_elsewhere(self) -> frozenset[str]:
        """What is called within a body that belongs to no definition, such as that of a lambda."""
        calls = (each for tree in self.trees for each in tree.matches("call") if not self.holder(each["call"]))
        inner = (each for each in calls if any(x.child_by_field_name("body") for x in ancestors(each["call"])))
        return frozenset(text(each["name"]) for each in inner)

    def handed_over(self) -> frozenset[str]:
        """What stands uncalled among arguments, outside all functions. A name that takes its own wrapper is safe."""
        called = {each["name"] for tree in self.trees for each in tree.matches("call")}
        lists = (each["handed"] for tree in self.trees for each in tree.matches("handed"))
        names = {name for each in lists if not self.holder(each) for name in identifiers(each)}
        handed = {text(name) for name in names - called if not self.holder(name)}
        return frozenset(handed.difference(*(tree.texts("wrapped") for tree in self.trees)))

    def numbers(self) -> Iterator[int]:
        """The value of each literal, and of each use of a constant."""
        values = (self.number(leaf) for tree in self.trees for leaf in leaves(tree.root))
        return (value for value in values if value is not None)

    def number(self, node: "Node") -> int | None:
        """The value of a literal or a constant."""
        literal, constant = _NUMBER.fullmatch(text(node)), self.constants.get(self.variable(node))
        return int(literal[1]) if literal else constant.value if constant else None

    @cached_property
    def constants(self) -> dict[Variable, Constant]:
        bound: dict[Variable, list[tuple[Tree, Match]]] = defaultdict(list)
        for tree in self.trees:
            for match in tree.matches("binding"):
                bound[self.variable(match["name"])].append((tree, match))
        found = {}
        for variable, ((tree, match), *others) in bound.items():
            literal = _NUMBER.fullmatch(text(match.get("value")))
            if literal and not others and self._is_used(match["name"]):
                start, end = (match["value"].start_byte + offset for offset in literal.span(1))
                found[variable] = Constant(variable[1], int(literal[1]), tree.file, (start, end), not variable[0])
        return found

    @cached_property
    def bindings(self) -> list[Match]:
        """Those that give a value."""
        return [each for tree in self.trees for each in tree.matches("binding") if "value" in each]

    @cached_property
    def _assigned(self) -> dict[Definition | None, list["Node"]]:
        declarations = {name for tree in self.trees for name in tree.nodes("local")}
        found = defaultdict(list)
        for name in {each["name"] for each in self.bindings} - declarations:
            found[self.holder(name)].append(name)
        return found

    def _is_used(self, name: "Node") -> bool:
        return any(each != name and self.variable(each) == self.variable(name) for each in self._uses[text(name)])

    @cached_property
    def _uses(self) -> dict[str, list["Node"]]:
        uses = defaultdict(list)
        for tree in self.trees:
            lengths = {name for length in tree.nodes("length") for name in identifiers(length)}
            for name in set(identifiers(tree.root)) - lengths:
                uses[text(name)].append(name)
        return uses

    @cached_property
    def _by_name(self) -> dict[str, list[Definition]]:
        found = defaultdict(list)
        for each in self.definitions:
            found[each.function.name].append(each)
        return found

    @cached_property
    def _call_shapes(self) -> set[tuple[str, int]]:
        calls = (each for tree in self.trees for each in tree.matches("call"))
        return {(text(each["name"]), len(parts(each["arguments"]))) for each in calls}

    @cached_property
    def _by_node(self) -> dict["Node", Definition]:
        return {each.node: each for each in self.definitions}

    @cached_property
    def _locals(self) -> set[Variable]:
        declared = [(self.holder(name), text(name)) for tree in self.trees for name in tree.nodes("local")]
        declared += [(each, parameter.name) for each in self.definitions for parameter in each.function.parameters]
        return {(holder.node, name) for holder, name in declared if holder}
