"""The class's page: first the rows that need the teacher, then the faults that students share, then everyone."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean, median

from nqueens_conformance.grading.scores import Gradebook, StudentResult
from nqueens_conformance.reports import score_wording
from nqueens_conformance.reports.html import fill_template
from nqueens_conformance.reports.wording import Labelled
from nqueens_conformance.verdict.report import Finding, Verdict


@dataclass(frozen=True)
class FaultGroup:
    title: str
    members: list[tuple[int, StudentResult, Finding]]
    """Each student's place in the class, their result, and the finding that puts them here."""


def render(book: Gradebook) -> str:
    scores = [result.score for result in book.results if result.score is not None]
    by_part = [
        (part, Counter(result.parts[index].report.verdict for result in book.results))
        for index, part in enumerate(book.assignment.parts)
    ]
    return fill_template(
        "class.html",
        book=book,
        averages={"mean": round(fmean(scores), 1), "median": median(scores)} if scores else {},
        by_part=by_part,
        groups=_fault_groups(book),
        remarks=_remarks(book),
        words=score_wording,
    )


def _remarks(book: Gradebook) -> Labelled:
    """How the class was run, what was checked for every student who passed, and what was not for any one of them."""
    passing = [result.report for result in book.results if result.report.verdict is Verdict.CONFORMS]
    checked = dict.fromkeys(each for report in passing for each in report.checked)
    gaps = dict.fromkeys(gap for report in passing for gap in report.not_tested)
    return [
        ("confinement", book.confinement or "none"),
        ("seed", ", ".join(dict.fromkeys(str(result.report.seed) for result in book.results))),
        *(("checked", each) for each in checked if all(each in report.checked for report in passing)),
        *(("not tested", gap) for gap in gaps),
    ]


def _fault_groups(book: Gradebook) -> list[FaultGroup]:
    """Students share a fault if it has one likely cause, or else is of one kind. The largest group comes first."""
    groups = defaultdict(list)
    for place, result in enumerate(book.results):
        if faults := [finding for finding in result.report.findings if not finding.is_doubt]:
            finding = min(faults, key=lambda fault: not fault.likely_cause)
            title = finding.likely_cause or finding.kind.replace("-", " ").capitalize()
            groups[title].append((place, result, finding))
    return sorted((FaultGroup(*group) for group in groups.items()), key=lambda group: -len(group.members))
