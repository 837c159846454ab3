"""These tests run in one process and on small boards, since each mutant of the verdict's code is tried on them."""

import pytest

from nqueens_conformance import verdict


@pytest.fixture(autouse=True)
def no_causes(monkeypatch):
    """Causes have tests of their own, and would take most of the time here."""
    monkeypatch.setattr(verdict, "likely_cause", lambda task, answers: None)
