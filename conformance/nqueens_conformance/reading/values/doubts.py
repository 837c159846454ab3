"""Quote a returned value that cannot be judged."""

import json

from nqueens_conformance.problem.answer import Doubt, Unsure
from nqueens_conformance.problem.quoting import excerpt

SHAPES_HINT = "return a total, a board or a list of boards; a board is n columns, n pairs or n rows"


def quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def doubt_about(value: object, message: str, unsure: Unsure = Unsure.BOARDS) -> Doubt:
    return Doubt(unsure, message, excerpt([quoted(value)]), SHAPES_HINT)
