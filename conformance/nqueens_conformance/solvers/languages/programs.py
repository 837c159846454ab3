"""Follow a main program through its syntax trees: what it reads, and which fixed numbers it holds."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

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
from nqueens_conformance.solvers.outline import Call, Constant, Function, Program, Read, is_size_name

if TYPE_CHECKING:
    from tree_sitter import Node

_NUMBER = re.compile(r"\(?([1-9][0-9]{0,8}|0)(?:_?[iu](?:size|[0-9]+)|[uUlL]*)\)?\s*(?://.*)?")
_SIZE_OPTION = re.compile(r"""["'](--?(?:n|N|size|queens))["']""")
_ENVIRONMENT = re.compile(rb"(?i)\b(getenv|lookupenv|process\.env|env::var)")
_FOLLOWED = ("read", "pause", "call", "command_line", "argument", "option", "string", "file")

Variable = tuple["Node | None", str]
"""The function that declares it, if any does, and its name."""


@dataclass(frozen=True, eq=False)
class Definition:
    function: Function
    node: "Node"
    tree: Tree


@dataclass(frozen=True)
class Code:
    trees: list[Tree]
    definitions: list[Definition]

    def holder(self, node: "Node") -> Definition | None:
        return next(filter(None, map(self._by_node.get, ancestors(node))), None)

    def named(self, name: str, tree: Tree) -> list[Definition]:
        """What a name that stands in this tree may refer to. The file's own functions hide those of others."""
        found = self._by_name.get(name, [])
        return [each for each in found if each.tree is tree] or found

    def variable(self, name: "Node") -> Variable:
        holder = self.holder(name)
        local = holder and holder.node, text(name)
        return local if local in self._locals else (None, text(name))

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
    def _by_node(self) -> dict["Node", Definition]:
        return {each.node: each for each in self.definitions}

    @cached_property
    def _locals(self) -> set[Variable]:
        declared = [(self.holder(name), text(name)) for tree in self.trees for name in tree.nodes("local")]
        declared += [(each, parameter.name) for each in self.definitions for parameter in each.function.parameters]
        return {(holder.node, name) for holder, name in declared if holder}


def programs_in(code: Code) -> list[Program]:
    mains = [each for each in code.definitions if each.function.name == "main"]
    names = {"", *(each.function.name for each in code.definitions)}
    scripts = [
        tree
        for tree in code.trees
        if any(not code.holder(each["main"]) and text(each.get("name")) in names for each in tree.matches("main"))
    ]
    return [
        *(_Walk(code, each.tree, each).program() for each in mains if each.tree not in scripts),
        *(_Walk(code, tree, None).program() for tree in scripts),
    ]


class _Walk:
    """The captures that a program can reach, in the order in which it meets them."""

    def __init__(self, code: Code, tree: Tree, main: Definition | None) -> None:
        self._code, self._tree, self._main = code, tree, main
        self._visited = {main}
        self._met: list[tuple[str, Match, list[Node]]] = []
        self._visit(tree, None, [])
        if main:
            self._visit(tree, main, [])

    def program(self) -> Program:
        main = self._main and self._main.function
        assigned = [each["name"] for each in self._bindings if main and self._code.holder(each["name"]) is self._main]
        program = Program(
            self._tree.file,
            main.owner if main else None,
            reads=self._reads(),
            calls=tuple(self._calls()),
            sets=frozenset(text(each) for each in assigned if self._code.variable(each) == (None, text(each))),
            opens_files=bool(self._matches("file")),
            reads_environment=any(_ENVIRONMENT.search(tree.code) for tree in self._code.trees),
            has_status=not (main and main.returns == "void" and not main.owner),
        )
        return self._with_command_line(program)

    def _visit(self, tree: Tree, definition: Definition | None, loops: list["Node"]) -> None:
        """With no `definition`, visit what stands outside all functions."""
        for node, capture, match in self._steps(tree, definition):
            around = [*loops, *(loop for loop in tree.nodes("loop") if holds(loop, node))]
            self._met.append((capture, match, around))
            for other in self._code.named(text(node), tree) if capture == "mention" else ():
                if other not in self._visited:
                    self._visited.add(other)
                    self._visit(other.tree, other, around)

    def _steps(self, tree: Tree, definition: Definition | None) -> list[tuple["Node", str, Match]]:
        """Outside functions, only a name within a call leads anywhere: any other may be a mere declaration."""
        steps = [(each[name], name, each) for name in _FOLLOWED for each in tree.matches(name)]
        steps = [step for step in steps if self._code.holder(step[0]) is definition]
        scopes = [definition.node] if definition else [node for node, name, _ in steps if name == "call"]
        steps += [(name, "mention", {}) for scope in scopes for name in identifiers(scope) if not tree.is_skipped(name)]
        return sorted(steps, key=lambda step: step[0].end_byte)

    def _matches(self, capture: str) -> list[Match]:
        return [match for name, match, _ in self._met if name == capture]

    def _with_command_line(self, program: Program) -> Program:
        """n follows an option that is named for it, or else stands bare, or else follows the only option."""
        uses, words = self._command_line()
        options = self._options(is_used=bool(uses))
        named = [each for each in options if is_size_name(each.lstrip("-"))]
        if named or (options and not words):
            option = [*named, *options][0]
            count = 1 if named else len(options)
            return replace(program, arguments=count, argument_target=option.lstrip("-"), option=option)
        target = self._size_name([self._target(each) for each in uses])
        return replace(program, arguments=max(1, words) if uses else 0, argument_target=target)

    def _command_line(self) -> tuple[list["Node"], int]:
        """Where it is used, and how many of its words are picked out."""
        uses = [each["command_line"] for each in self._matches("command_line")]
        holders = {"", "argv", "args"}
        if self._main and self._main.function.parameters and (body := self._main.node.child_by_field_name("body")):
            holders.add(parameter := self._main.function.parameters[-1].name)
            uses += [name for name in identifiers(body) if text(name) == parameter and not self._tree.is_skipped(name)]
        words = {text(each["argument"]) for each in self._matches("argument") if text(each.get("name")) in holders}
        return uses, len(words)

    def _options(self, is_used: bool) -> list[str]:
        """Those that take a value. One string may list several, as "vn:t:" does for getopt."""
        declared = [text(each["option"]) for each in self._matches("option")]
        names = [name for each in declared for name in re.findall(r"(\w):" if ":" in each else r"[\w-]+", each)]
        spelt = [_SIZE_OPTION.fullmatch(text(each["string"])) for each in self._matches("string") if is_used]
        return [*(f"-{name}" for name in names), *(each[1] for each in spelt if each)]

    def _reads(self) -> tuple[Read, ...]:
        if not any(tree.nodes("stdin") for tree in self._code.trees):
            return ()
        met = [(match, loops) for name, match, loops in self._met if name in ("read", "pause")]
        targets = [self._read_target(match) for match, _ in met]
        reads = [
            Read(target and self._size_name([target]), bool(loops), ends_at_zero=_ends_at_zero(target, loops))
            for target, (_, loops) in zip(targets, met, strict=True)
        ]
        match [index for index, target in enumerate(targets) if target is not None]:
            case [first, second] if not reads[first].is_repeated and is_size_name(reads[second].target or ""):
                counts_cases = any(targets[first] in _heading(loop) for loop in met[second][1])
                reads[first] = replace(reads[first], counts_cases=counts_cases)
        return tuple(reads)

    def _read_target(self, match: Match) -> str | None:
        if "target" in match:
            return "" if "[" in text(match["target"]) else ["", *names_in(match["target"])][-1]
        is_dropped = "pause" in match or next(ancestors(match["read"])).type == "expression_statement"
        return None if is_dropped else self._target(match["read"])

    def _target(self, node: "Node") -> str:
        """The variable that gets a value, or else the function that hands it on."""
        around, holder = set(ancestors(node)), self._code.holder(node)
        names = [text(each["name"]) for each in self._bindings if each["binding"] in around]
        return names[-1] if names else holder.function.name if holder and holder is not self._main else ""

    def _size_name(self, targets: list[str]) -> str:
        """Text that is read is often parsed into another variable, whose name says more."""
        names = list(targets)
        for binding in self._bindings:
            if not set(names).isdisjoint(names_in(binding["value"])):
                names.append(text(binding["name"]))
        return next(filter(is_size_name, names), names[0] if names else "")

    @cached_property
    def _bindings(self) -> list[Match]:
        return [each for tree in self._code.trees for each in tree.matches("binding") if "value" in each]

    def _calls(self) -> Iterator[Call]:
        """A number counts if it is all that is passed, or goes to a parameter with the name of a size."""
        for match in self._matches("call"):
            name, given = text(match["name"]), parts(match["arguments"])
            for called in (each.function for each in self._code.definitions if each.function.name == name):
                for parameter, number in zip(called.parameters, map(self._code.number, given), strict=False):
                    if number is not None and (len(given) == 1 or is_size_name(parameter.name)):
                        yield Call(name, number)


def _ends_at_zero(target: str | None, loops: list["Node"]) -> bool:
    """Whether a loop tests what was read for 0, as in `while (cin >> n && n)` or `if (n == 0) break`."""
    name = re.escape(target or "")
    tests = (rf"(&&|!)\s*{name}\s*\)", rf"\b{name}\s*[=!]=\s*0\b", rf"\({name}\s*=[^;]*\)\s*!=\s*0\b")
    if not (target and loops):
        return False
    is_last_in_condition = re.search(rf",\s*{name}\s*\)$", text(loops[-1].child_by_field_name("condition")))
    return bool(is_last_in_condition or re.search("|".join(tests), text(loops[-1])))


def _heading(loop: "Node") -> list[str]:
    """The names in a loop that stand before its body."""
    body = loop.child_by_field_name("body")
    return [text(name) for name in identifiers(loop) if not (body and holds(body, name))]
