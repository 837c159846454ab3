"""Find the sizes through which a program takes the argument of a call: by counting, or from a list."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from nqueens_conformance.problem import SMALLEST_TELLING
from nqueens_conformance.solvers.languages.code import Code
from nqueens_conformance.solvers.languages.trees import Tree, ancestors, holds, leaves, parts, text
from nqueens_conformance.solvers.outline import LONGEST_SWEEP

if TYPE_CHECKING:
    from tree_sitter import Node

_EXCLUSIVE_END = re.compile(r"(?<!<)<(?![<=])|\.\.(?!=)")


def swept(argument: "Node", tree: Tree, code: Code) -> range:
    """From the least to the greatest. It is empty where no loop and no list is seen to give the argument."""
    loops = [each for each in ancestors(argument) if each in tree.nodes("loop")]
    callers = list(filter(_passes_a_lambda, ancestors(argument)))
    # The outermost loop that names a variable sets it. Those within only use it.
    loop = next((each for each in reversed(loops) if text(argument) in map(text, heading(each))), None)
    if loop and (sizes := _counted(text(argument), loop, tree, code)):
        return sizes[:LONGEST_SWEEP]
    headings = [leaf for each in filter(None, [loop, *callers]) for leaf in heading(each)]
    return _listed([*leaves(argument), *headings], code)[:LONGEST_SWEEP] if loops or callers else range(0)


def heading(node: "Node") -> list["Node"]:
    """The names and literals of a loop that stand outside its body, or of a call outside its arguments."""
    inner = node.child_by_field_name("body") or node.child_by_field_name("arguments")
    return [leaf for leaf in leaves(node) if not (inner and holds(inner, leaf))]


def _passes_a_lambda(node: "Node") -> bool:
    """Such a call may be a loop, as forEach is."""
    return any(each.child_by_field_name("body") for each in parts(node.child_by_field_name("arguments")))


def _counted(variable: str, loop: "Node", tree: Tree, code: Code) -> range:
    bounds = (code.number(leaf) for leaf in heading(loop) if not _is_step(leaf, tree))
    numbers = [each for each in bounds if each is not None]
    if not numbers:
        return range(0)
    first_line = text(loop).partition("{")[0].partition("\n")[0]
    is_exclusive = _EXCLUSIVE_END.search(first_line)
    stops_above = re.search(rf"\b{re.escape(variable)}\s*>(?![>=])", first_line)
    if len(set(numbers)) == 1:  # Only one end can be told, and a small number is the start.
        numbers.append(LONGEST_SWEEP if numbers[0] <= SMALLEST_TELLING else 1)
    return range(min(numbers) + bool(stops_above), max(numbers) + (not is_exclusive))


def _is_step(leaf: "Node", tree: Tree) -> bool:
    """Whether it is what a loop moves by, as the 2 in `n += 2` is."""
    return tree.code[: leaf.start_byte].rstrip().endswith((b"+=", b"-=", b"*="))


def _listed(sources: Iterable["Node"], code: Code) -> range:
    """The numbers of the one list that these leaves stand in, or that their variables are given."""
    lists = {each for leaf in _with_values(sources, code) for each in ancestors(leaf) if _is_list(each, code)}
    numbers = [code.number(item) or 0 for item in parts(lists.pop())] if len(lists) == 1 else []
    return range(min(numbers), max(numbers) + 1) if numbers else range(0)


def _with_values(sources: Iterable["Node"], code: Code) -> set["Node"]:
    """These leaves, those of the values that they are given, and so on."""
    found: set[Node] = set()
    new = set(sources)
    while new:
        found |= new
        variables = set(map(code.variable, new))
        values = (each["value"] for each in code.bindings if code.variable(each["name"]) in variables)
        new = {leaf for value in values for leaf in leaves(value)} - found
    return found


def _is_list(node: "Node", code: Code) -> bool:
    are_numbers = all(code.number(each) is not None for each in parts(node))
    return are_numbers and any(child.type == "," for child in node.children)
