"""What the reader knows of words."""

import re

_REFUSAL = re.compile(
    r"\bmust\b|at least|at most|usage:|unsupported|not supported|only support|too (?:small|large|big)"
    r"|(?:greater|larger|bigger|less|smaller) than|minimum|maximum|should be|between \d|not allowed"
    r"|(?:invalid|illegal|bad) (?:\w+ )?(?:n\b|size|input|argument|number|value)|至少|必须|不支持",
    re.IGNORECASE,
)
_CRASH = re.compile(r"Traceback|Exception|\wError\b|panic|overflow|fault\b|:\d+: (?:fatal )?error|\n\s+at ")


def is_refusal(text: str) -> bool:
    """Tell whether the text is a deliberate message about the size, such as "n must be at least 4"."""
    return bool(_REFUSAL.search(text)) and not _CRASH.search(text)
