import re

from nqueens_conformance.engine.coverage import possible_clauses
from nqueens_conformance.engine.options import parse_options
from nqueens_conformance.solvers.target import Source
from nqueens_conformance.tasks import TASKS
from nqueens_conformance.verdict import spec
from nqueens_conformance.verdict.clauses import Clause


def test_every_must_stands_in_a_clause_and_every_clause_has_one():
    clauses = spec.clauses()
    assert all("MUST" in body for body in clauses.values())
    assert sum(body.count("MUST") for body in clauses.values()) == spec.text().count("MUST")
    assert len(re.findall(r"^### ", spec.text(), re.MULTILINE)) == len(clauses)


def test_every_clause_on_solvers_is_checked_and_every_check_cites_a_clause():
    """The clauses on the ports are held to `golden verify` in the same way, beside the goldens' tests."""
    options = [parse_options(task=task) for task in TASKS]
    options += [parse_options(order="lex", first=1, validation_calls=True)]
    checked = {clause for each in options for clause in possible_clauses(each, Source("queens.c"))}
    assert checked == set(Clause) == {clause for clause in spec.clauses() if not clause.startswith("port-")}


def test_the_text_states_the_version_that_reports_carry():
    assert f"version {spec.VERSION}\n" in spec.text()
