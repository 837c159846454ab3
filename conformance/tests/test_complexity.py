from pathlib import Path

from radon.complexity import add_inner_blocks, cc_visit
from radon.visitors import Function

SOURCE = Path(__file__).parents[1] / "nqueens_conformance"


def test_no_function_has_a_cyclomatic_complexity_above_15():
    functions = {
        f"{file.relative_to(SOURCE)}:{block.fullname}": block.complexity
        for file in SOURCE.rglob("*.py")
        for block in add_inner_blocks(cc_visit(file.read_text(encoding="utf-8")))
        if isinstance(block, Function)
    }
    assert len(functions) > 100
    assert {name: complexity for name, complexity in functions.items() if complexity > 15} == {}
