"""The text of the specification, and its clauses by id."""

import re
from pathlib import Path

VERSION = "1.1"

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the text inside the package; a checkout keeps it at the top level.
FOLDER = _PACKAGE / "spec_text" if (_PACKAGE / "spec_text").is_dir() else _PACKAGE.parents[1] / "spec"


def text() -> str:
    return "\n".join(page.read_text(encoding="utf-8") for page in sorted(FOLDER.glob("*.md")))


def clauses() -> dict[str, str]:
    """Each clause's Markdown, by id."""
    found = re.findall(r"^### ([a-z0-9-]+)\n(.*?)(?=^#{1,3} |\Z)", text(), re.MULTILINE | re.DOTALL)
    return {clause: body.strip() for clause, body in found}
