import re

from fakes import certified, plain, solutions

from nqueens_conformance.checks.judging import CHECKS
from nqueens_conformance.engine.options import PROGRAMS
from nqueens_conformance.verdict import spec
from nqueens_conformance.verdict.clauses import Clause
from nqueens_reference import PROGRAMS as PORTS


def test_every_must_stands_in_a_clause_and_every_clause_has_one():
    clauses = spec.clauses()
    assert all("MUST" in body for body in clauses.values())
    assert sum(body.count("MUST") for body in clauses.values()) == spec.text().count("MUST")
    assert len(re.findall(r"^### ", spec.text(), re.MULTILINE)) == len(clauses)


def test_every_clause_on_solvers_is_checked_and_every_check_cites_a_clause():
    """The clauses on the ports are held to `golden verify` in the same way, beside the goldens' tests."""
    from nqueens_conformance.engine.examination import repeat_clauses

    reports = [certified(lambda n: plain(solutions(n)), sizes=4)]
    checked = {result.clause for report in reports for result in report.clauses if result.status == "held"}
    checked |= {clause for clause, _, _ in CHECKS} | repeat_clauses(is_function=True)
    assert checked == set(Clause) == {clause for clause in spec.clauses() if not clause.startswith("port-")}


def test_the_text_states_the_version_that_reports_carry():
    assert f"version {spec.VERSION}\n" in spec.text()


def test_the_options_know_every_port():
    assert set(PROGRAMS) == set(PORTS)
