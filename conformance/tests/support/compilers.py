"""Right solvers in each compiled language, as pieces from which tests put a file together."""

import os
import shutil

import pytest

TOOLS = {".c": "cc", ".cpp": "c++", ".java": "javac", ".go": "go", ".rs": "rustc", ".js": "node"}

# Each defines count(full, above, left, right). TOTAL is the call of it that counts the solutions of size n.
TOTAL = "count((1 << n) - 1, 0, 0, 0)"
_LOOP = """ count(int full, int above, int left, int right) {
    int total = above == full ? 1 : 0;
    for (int open = full & ~(above | left | right); open != 0; open &= open - 1)
        total += count(full, above | (open & -open), (left | (open & -open)) << 1, (right | (open & -open)) >> 1);
    return total;
}
"""
COUNTERS = {
    ".c": "#include <stdio.h>\n#include <stdlib.h>\nstatic int" + _LOOP,
    ".cpp": "static int" + _LOOP,
    ".java": "static int" + _LOOP,
    ".js": "function"
    + _LOOP.replace("(int full, int above, int left, int right)", "(full, above, left, right)").replace("int ", "let "),
    ".go": """func count(full, above, left, right int) (total int) {
    if above == full { return 1 }
    for open := full &^ (above | left | right); open != 0; open &= open - 1 {
        bit := open & -open
        total += count(full, above|bit, (left|bit)<<1, (right|bit)>>1)
    }
    return
}
""",
    ".rs": """fn count(full: i32, above: i32, left: i32, right: i32) -> i32 {
    let open = (0..20).map(|column| 1 << column).filter(|bit| full & !(above | left | right) & bit != 0);
    open.map(|bit| count(full, above | bit, (left | bit) << 1, (right | bit) >> 1)).sum::<i32>() + (above == full) as i32
}
""",
}


def need(tool):
    """Skip the test where a compiler is missing, except in CI, which installs them all."""
    if not shutil.which(tool) and not os.environ.get("CI"):
        pytest.skip(f"{tool} is not installed")


def write_code(name, code, encoding="utf-8"):
    """Write a file below the working directory. COUNT stands for the language's counter, and TOTAL for its call."""
    suffix = os.path.splitext(name)[1].lower()
    if suffix in TOOLS:
        need(TOOLS[suffix])
    os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
    with open(name, "w", encoding=encoding) as file:
        file.write(code.replace("COUNT", COUNTERS.get(suffix, "")).replace("TOTAL", TOTAL))
    return name
