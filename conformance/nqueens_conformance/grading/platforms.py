"""The names that Canvas and Moodle give to the entries of a class's zip."""

import re
from dataclasses import dataclass

_MOODLE = re.compile(r"(?P<student>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
_CANVAS_FILE = r"(?:\d+_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
_CANVAS = (
    re.compile(rf"(?P<late>LATE_)?(?P<student>anon_(?P<id>[A-Za-z0-9]+))_{_CANVAS_FILE}"),
    re.compile(rf"(?P<student>.+?)(?P<late>_LATE|_late)?_(?P<id>\d+)_{_CANVAS_FILE}"),
)
_UPLOADED_AGAIN = re.compile(r"(?P<stem>\w+)-\d{1,2}(?P<suffix>\.\w+)")
"""Canvas stores a second upload of Queens.java as Queens-1.java, which would not compile."""


@dataclass(frozen=True)
class PlatformName:
    student: str
    student_id: str
    file: str
    """The name that the student gave the file. It is empty for a folder that holds their files."""
    is_late: bool = False


def parse_name(name: str) -> PlatformName | None:
    """Read a name such as `doejane_LATE_123_4567_queens.py` or `Jane Doe_123_assignsubmission_file`."""
    if moodle := _MOODLE.fullmatch(name):
        return PlatformName(moodle["student"], moodle["id"], moodle["file"] or "")
    if canvas := next(filter(None, (pattern.fullmatch(name) for pattern in _CANVAS)), None):
        file = canvas["file"] or canvas["page"]
        again = _UPLOADED_AGAIN.fullmatch(file)
        own_name = again["stem"] + again["suffix"] if again else file
        return PlatformName(canvas["student"], canvas["id"], own_name, bool(canvas["late"]))
    return None
