"""Faithful ports of the five eight-queens listings that the specification is drawn from."""

from . import go_iterative_1, go_iterative_2, go_pseudocode, go_recursive, java
from .arrays import Panic
from .events import Check, Put, Step
from .program import Program

JAVA = Program("java", java.Queen8Example)
GO_RECURSIVE = Program("go-recursive", go_recursive.Recursive)
GO_ITERATIVE_1 = Program("go-iterative-1", go_iterative_1.Iterative1)
GO_ITERATIVE_2 = Program("go-iterative-2", go_iterative_2.Iterative2)
GO_PSEUDOCODE = Program("go-pseudocode", go_pseudocode.Pseudocode)

PROGRAMS = {program.name: program for program in (JAVA, GO_RECURSIVE, GO_ITERATIVE_1, GO_ITERATIVE_2, GO_PSEUDOCODE)}

__all__ = [
    "GO_ITERATIVE_1",
    "GO_ITERATIVE_2",
    "GO_PSEUDOCODE",
    "GO_RECURSIVE",
    "JAVA",
    "PROGRAMS",
    "Check",
    "Panic",
    "Program",
    "Put",
    "Step",
]
