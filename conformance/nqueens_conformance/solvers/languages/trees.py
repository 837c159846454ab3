"""Parse code with tree-sitter, and look up what a language's query captures in it."""

import importlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from nqueens_conformance.problem.quoting import as_text

if TYPE_CHECKING:
    from tree_sitter import Node, Parser, Query

Match = dict[str, "Node"]


class Tree:
    """One file. `grammar` is the name of a module such as tree_sitter_c."""

    def __init__(self, file: str, code: bytes, grammar: str, query: str) -> None:
        from tree_sitter import QueryCursor

        parser, compiled = _compiled(grammar, query)
        self.file, self.code, self.root = file, code, parser.parse(_plain(code)).root_node
        self._matches: dict[str, list[Match]] = defaultdict(list)
        for _, captures in QueryCursor(compiled).matches(self.root):
            for capture in captures:
                self._matches[capture].append({name: nodes[0] for name, nodes in captures.items()})
        self._skipped = self.nodes("skip")

    def matches(self, capture: str) -> list[Match]:
        """Those that have this capture, in the order of the file, and outside whatever @skip captures."""
        kept = (each for each in self._matches[capture] if not self.is_skipped(each[capture]))
        return sorted(kept, key=lambda each: each[capture].start_byte)

    def is_skipped(self, node: "Node") -> bool:
        return any(holds(each, node) for each in self._skipped)

    def nodes(self, capture: str) -> list["Node"]:
        """Every node of this capture, skipped or not."""
        return [each[capture] for each in self._matches[capture]]

    def texts(self, capture: str) -> list[str]:
        return [text(each[capture]) for each in self.matches(capture)]


def _plain(code: bytes) -> bytes:
    """Code of the same length, in UTF-8 as queries need, and with no blanks at the end of a line.

    After a `#define` that ends in a blank, the C grammars take the next line for its value.
    """
    in_utf8 = as_text(code).encode(errors="replace")
    return re.sub(rb"(?<![ \t\r])[ \t\r]++\n", lambda end: b"\n".ljust(len(end[0])), in_utf8)


@cache
def _compiled(grammar: str, query: str) -> tuple["Parser", "Query"]:
    from tree_sitter import Language, Parser, Query

    language = Language(importlib.import_module(grammar).language())
    return Parser(language), Query(language, query)


def text(node: "Node | None") -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def holds(outer: "Node", inner: "Node") -> bool:
    return outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte


def ancestors(node: "Node") -> Iterator["Node"]:
    """From its parent outwards."""
    while node.parent:
        node = node.parent
        yield node


def parts(node: "Node | None") -> list["Node"]:
    """The items of a list, such as parameters or arguments."""
    return [child for child in node.named_children if not child.is_extra] if node else []


def leaves(node: "Node") -> Iterator["Node"]:
    """Every name, literal and comment within a node, in order."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        waiting += reversed(node.named_children)
        if not node.child_count:
            yield node


def identifiers(node: "Node") -> Iterator["Node"]:
    return (leaf for leaf in leaves(node) if leaf.type.endswith("identifier"))


def names_in(node: "Node") -> list[str]:
    return list(map(text, identifiers(node)))


def blanked(code: bytes, nodes: Iterable["Node"]) -> bytes:
    """The code with spaces in place of these nodes, so that all else keeps its line and column."""
    kept = bytearray(code)
    for node in nodes:
        span = slice(node.start_byte, node.end_byte)
        kept[span] = bytes(byte if byte in b"\r\n" else ord(" ") for byte in kept[span])
    return bytes(kept)
