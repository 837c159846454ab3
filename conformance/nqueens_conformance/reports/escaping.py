"""Keep a solver's text and file name harmless wherever they are shown."""

import re
import unicodedata

# Controls, format characters (bidi among them), surrogates, non-characters, and line and paragraph breaks.
_HIDDEN = {"Cc", "Cf", "Cs", "Cn", "Zl", "Zp"}

LOG_COMMAND = re.compile(r"#(?=#\w*\[)")
"""The first character of `##[`, `##vso[` or `##teamcity[`, which CI systems obey anywhere in a line of a log."""
_LEADING_LOG_COMMAND = re.compile(r"^(\s*):(?=:)")


def visible(text: str) -> str:
    """The text on one line, with whatever a display or a log would hide or obey spelled as a Python escape."""
    if not text.isprintable():
        text = "".join(ascii(char)[1:-1] if unicodedata.category(char) in _HIDDEN else char for char in text)
    return without_log_commands(text)


def without_log_commands(line: str) -> str:
    """The line, with an escape in place of the first character of each command to a CI system."""
    return LOG_COMMAND.sub(r"\\x23", _LEADING_LOG_COMMAND.sub(r"\1\\x3a", line))
