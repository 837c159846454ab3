"""Follow a main program through its syntax trees: what it reads, and which fixed numbers it holds."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from nqueens_conformance.solvers.languages.code import Code, Definition
from nqueens_conformance.solvers.languages.sweeps import heading, swept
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
from nqueens_conformance.solvers.outline import (
    SIZE_OPTION,
    Call,
    Function,
    Program,
    Read,
    distinct_reads,
    is_size_name,
)

if TYPE_CHECKING:
    from tree_sitter import Node

_SIZE_OPTION = re.compile(rf"""["']({SIZE_OPTION})["']""")
_ENVIRONMENT = re.compile(rb"(?i)\b(getenv|lookupenv|process\.env|env::var|System\.getProperty|Integer\.getInteger)")
_LOOKS_FOR_A_MARK = re.compile(
    rb"""(?i)(split|cut|strtok|scanf|prefix|startswith|index|find|match)\w*\([^()\n"']*["'][^"'\n]*[=x,:]|JSON\.parse"""
)
_OUTPUT = re.compile(r"(?i)[\w.:]*(print|cout|console\.log)")
_WHOLE_INPUT = re.compile(r"readFileSync|read_to_string|ReadAll|lines|\.on(ce)?\(")
_FOLLOWED = ("read", "pause", "call", "command_line", "argument", "option", "string", "file", "input_file")


def programs_in(code: Code) -> list[Program]:
    mains = [each for each in code.definitions if each.is_main]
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
        preludes = [each for each in code.definitions if each.node in each.tree.nodes("prelude")]
        for definition in filter(None, [*preludes, main]):
            self._visit(definition.tree, definition, [])

    def program(self) -> Program:
        main = self._main and self._main.function
        mentions_input = self._code.mentions_input()
        program = Program(
            self._tree.file,
            main.owner if main else None,
            reads=self._reads() if mentions_input else (),
            has_loop=any(self._code.holder(loop) is self._main for loop in self._tree.nodes("loop")),
            mentions_input=mentions_input,
            calls=tuple(self._calls()),
            mentions=self._mentions(),
            shows=self._shown(),
            sets=self._code.assigned_in(self._main),
            parses_input=any(_LOOKS_FOR_A_MARK.search(tree.code) for tree in self._code.trees),
            opens_files=bool(self._matches("file")),
            input_files=tuple(text(each["input_file"])[1:-1] for each in self._matches("input_file")),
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

    def _mentions(self) -> frozenset[str]:
        names = (
            node for main in {None, self._main} for node, step, _ in self._steps(self._tree, main) if step == "mention"
        )
        return frozenset(name for scope, name in map(self._code.variable, names) if not scope) | self._code.assigned_in(
            self._main
        )

    def _shown(self) -> frozenset[str]:
        """The names that stand only in statements that print."""
        names = [node for node, step, _ in self._steps(self._tree, self._main) if step == "mention"]
        handled = {text(each) for each in names if not _OUTPUT.match(text(_statement_of(each)))}
        return frozenset(map(text, names)) - handled - self._code.assigned_in(self._main)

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
        met = [(match, loops) for name, match, loops in self._met if name in ("read", "pause")]
        met = [each for each in met if not self._is_wrapper(each[0])] or met
        reads = [self._read(match, loops) for match, loops in met]
        match [index for index, read in enumerate(reads) if not read.is_pause]:
            case [first, second] if not reads[first].is_repeated and is_size_name(reads[second].target or ""):
                headings = {text(leaf) for loop in met[second][1] for leaf in heading(loop)}
                reads[first] = replace(reads[first], counts_cases=self._read_target(met[first][0]) in headings)
        return distinct_reads(reads)

    def _is_wrapper(self, read: Match) -> bool:
        """Where a program reads through a function of its own, such as `nextInt`, the read is the one in there."""
        own = self._code.named(text(read.get("name")), self._tree)
        return bool(own) and self._code.holder(read["name"]) not in own

    def _read(self, match: Match, loops: list["Node"]) -> Read:
        target = self._read_target(match)
        node = match.get("read") or match["pause"]
        is_indirect = self._code.holder(node) is not self._main or _WHOLE_INPUT.search(text(node))
        read = Read(target, bool(loops), is_indirect=bool(is_indirect)).within(text(loops[-1]) if loops else "")
        return replace(read, target=target and self._size_name([target]), prompts=self._prompts(node))

    def _prompts(self, read: "Node") -> tuple[str, ...]:
        holder = self._code.holder(read)
        strings = (each["string"] for each in self._matches("string") if self._code.holder(each["string"]) is holder)
        above = (each for each in strings if each.end_byte < read.start_byte)
        return tuple(text(each)[1:-1] for each in above if _OUTPUT.match(text(_statement_of(each))))

    def _read_target(self, match: Match) -> str | None:
        if "target" in match:
            return "" if "[" in text(match["target"]) else ["", *names_in(match["target"])][-1]
        is_dropped = "pause" in match or next(ancestors(match["read"])).type == "expression_statement"
        return None if is_dropped else self._target(match["read"])

    def _target(self, node: "Node") -> str:
        """The variable that gets a value, or else the function that hands it on."""
        around, holder = set(ancestors(node)), self._code.holder(node)
        names = [text(each["name"]) for each in self._code.bindings if each["binding"] in around]
        return names[-1] if names else holder.function.name if holder and holder is not self._main else ""

    def _size_name(self, targets: list[str]) -> str:
        """Text that is read is often parsed into another variable, whose name says more."""
        names = list(targets)
        for binding in self._code.bindings:
            if not set(names).isdisjoint(names_in(binding["value"])):
                names.append(text(binding["name"]))
        return next(filter(is_size_name, names), names[0] if names else "")

    def _calls(self) -> Iterator[Call]:
        """What a constructor is given, so are the methods that are called on what it makes."""
        for match in self._matches("call"):
            for called in self._functions_named(match):
                calls, methods = list(self._numbers_given(called, match)), self._methods_after(called, match)
                yield from (replace(call, name=name) for name in (called.name, *methods) for call in calls)

    def _functions_named(self, call: Match) -> list[Function]:
        return [each.function for each in self._code.definitions if each.function.name == text(call["name"])]

    def _numbers_given(self, called: Function, call: Match) -> Iterator[Call]:
        """A number counts if it is all that is passed, or goes to a parameter with the name of a size."""
        given = parts(call["arguments"])
        for parameter, argument in zip(called.parameters, given, strict=False):
            number, is_size = self._code.number(argument), is_size_name(parameter.name)
            if number is not None and (len(given) == 1 or is_size):
                yield Call(called.name, number, has_more=len(given) > 1)
            elif is_size and len(given) == 1 and self._code.holder(argument) is self._main:
                yield from (Call(called.name, size, is_swept=True) for size in swept(argument, self._tree, self._code))

    def _methods_after(self, maker: Function, call: Match) -> list[str]:
        """Those of the class that it makes which take nothing, and are called later in the same function."""
        made = maker.owners[-1:] if maker.name in ("new", *maker.owners) else [maker.returns.lstrip("*")]
        holder, end = self._code.holder(call["call"]), call["call"].end_byte
        later = (
            x for x in self._matches("call") if x["call"].end_byte > end and self._code.holder(x["call"]) is holder
        )
        methods = (each for match in later for each in self._functions_named(match))
        return sorted({each.name for each in methods if each.owners[-1:] == made and not each.parameters})


def _statement_of(node: "Node") -> "Node | None":
    return next((each for each in ancestors(node) if each.type == "expression_statement"), None)
