"""Write a returned value as text, for the same reader that reads printed text."""

from __future__ import annotations

import re
from json import dumps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ANSWER_ATTRIBUTE = re.compile(r"solution|result|answer|total|^_*(?:count|res|ans|sols)$", re.IGNORECASE)


def serialise(value: Any) -> tuple[str, bytes]:
    """Whether it is a "value", "none", or only what an object "kept"; and its text."""
    kind = "value"
    if type(value).__name__ == "Kept":
        attributes = getattr(value.instance, "__dict__", {})
        value = {name: kept for name, kept in attributes.items() if _ANSWER_ATTRIBUTE.search(name)} or None
        kind = "value" if value and all(type(kept) is int for kept in value.values()) else "kept"
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return "none", b""
    if isinstance(value, str):
        text = value
    elif hasattr(value, "__float__"):
        text = f"total: {value}"
    else:
        try:
            text = _as_json(value)
        except TypeError:
            text = _as_json(_with_text_keys(value))
    return kind, text.encode(errors="replace") + b"\n"


def _as_json(value: object) -> str:
    text = dumps(value, default=_plain, ensure_ascii=False, separators=(",", ":"))
    return text.replace("\\n", "\n").replace("\\t", "\t").replace("\\r", "").replace("\\u001b", "\x1b")


def _plain(value: Any) -> object:
    """What JSON should show for a value that it does not know."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__index__"):
        return value.__index__()
    if isinstance(value, (bytes, bytearray)) and min(value, default=0) >= ord(" "):
        return value.decode(errors="replace")
    if hasattr(value, "keys"):
        return dict(value)
    if hasattr(value, "__iter__"):
        return list(value)
    return str(value) if str(value) != object.__repr__(value) else getattr(value, "__dict__", type(value).__name__)


def _with_text_keys(value: Any) -> object:
    """JSON refuses keys such as (row, column)."""
    if isinstance(value, dict):
        return {str(key): _with_text_keys(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_with_text_keys(item) for item in value]
    return value if value is None or isinstance(value, (str, int, float)) else _with_text_keys(_plain(value))
