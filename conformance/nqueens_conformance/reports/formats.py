"""The table of report formats. A new format is one file in this package, and one line here."""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Format:
    name: str
    """The option that asks for it, without the dashes."""
    help: str
    renderer: str
    """MODULE:FUNCTION in this package. It is imported only when used, since some need slow libraries."""
    opening: bytes
    """A regular expression for how a report in this format starts. No other file is ever replaced by one."""
    is_folder: bool = False

    def render(self, subject: object) -> str | Mapping[str, str]:
        """The report's text or, for a folder, the text of each file by its name."""
        rendered: str | Mapping[str, str] = pkgutil.resolve_name(f"{__package__}.{self.renderer}")(subject)
        return rendered


JSON_OPENING = rb'\{\s*"format_version": ?1,\s*"(solver|tally)"'
JUNIT_OPENING = rb'<\?xml [^>]*>\s*<testsuites [^>]*name="nqueens"'
GRADESCOPE_OPENING = rb'\{\s*"extra_data": ?\{\s*"generator": ?"nqueens"'
CSV_OPENING = rb"(\xef\xbb\xbf)?file,verdict,kind,n,message,likely_cause,outcome,"
# The pages of version 1.0 name no generator, and are known by their heading.
HTML_OPENING = rb'(?s)<!doctype html>.*(name="generator" content="nqueens"|<p class="quiet">N-Queens conformance )'

JSON = Format("json", "Write a JSON report; - is stdout.", "json_report:render", JSON_OPENING)
JUNIT = Format("junit", "Write a JUnit XML report; - is stdout.", "junit:render", JUNIT_OPENING)
HTML = Format("html", "Write an HTML report; - is stdout.", "html:render", HTML_OPENING)
GRADESCOPE = Format(
    "gradescope", "Write Gradescope's results.json for one student.", "gradescope:render", GRADESCOPE_OPENING
)

REPORT_FORMATS = (JSON, JUNIT, HTML)
"""What `certify` and `check` can write. Each renders a Report."""

CLASS_FORMATS = (
    Format("csv", "Write a CSV report; - is stdout.", "csv_report:render", CSV_OPENING),
    replace(JSON, renderer="class_json:render"),
    replace(HTML, renderer="class_page:render", help="Write the class's page; - is stdout."),
    Format("feedback", "Write a page for each student.", "feedback:render_pages", HTML_OPENING, is_folder=True),
    GRADESCOPE,
)
"""What `grade` can write. Each renders a Gradebook."""

ASSIGNMENT_FORMATS = (
    replace(JSON, renderer="class_json:render_one"),
    replace(JUNIT, renderer="feedback:render_junit"),
    replace(HTML, renderer="feedback:render_page"),
    GRADESCOPE,
)
"""What `certify --assignment` can write. Each renders a Gradebook of one."""
