"""Pages that are one file each, with nothing to fetch."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from nqueens_conformance.reports.board_text import attack_line
from nqueens_conformance.reports.escaping import visible
from nqueens_conformance.reports.evidence import excerpt_lines
from nqueens_conformance.reports.grades import grade, tally
from nqueens_conformance.reports.wording import advice, headline, joint_remarks, qualifier, remarks, scope, scope_line
from nqueens_conformance.verdict import spec
from nqueens_conformance.verdict.report import Report, leading_finding


def render(report: Report) -> str:
    return fill_template("report.html", report=report)


def fill_template(template: str, **context: object) -> str:
    """Fill in one of the files in templates/. Every text in `context` is escaped."""
    return _environment().get_template(template).render(context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    of_reports = (grade, joint_remarks, leading_finding, qualifier, remarks, scope, scope_line, tally)
    of_findings = (advice, attack_line, excerpt_lines, headline)
    environment.filters |= {helper.__name__: helper for helper in (*of_reports, *of_findings)}
    environment.globals["clause_texts"] = _clause_texts()
    return environment


def _as_text(value: object) -> object:
    """Runs on every value that a template shows, so that none can be forgotten."""
    return visible(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _clause_texts() -> dict[str, Markup]:
    markdown = MarkdownIt("js-default")
    return {clause: Markup(markdown.render(text)) for clause, text in spec.clauses().items()}
