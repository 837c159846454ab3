"""Make a class's files, and read its grades."""

import csv
import io
import zipfile

import pytest

from nqueens_conformance.solvers.confinement import CannotConfine, landlock_abi

RIGHT = """
def solve(n):
    boards = [[]]
    for row in range(n):
        boards = [b + [c] for b in boards for c in range(n) if all(abs(c - q) not in (0, row - r) for r, q in enumerate(b))]
    return boards
"""
WRONG_AT_SIX = RIGHT.replace("return boards", "return boards[n == 6:]")
HOMEWORK = """
title = "Homework 3"

[[part]]
name = "Small boards"
sizes = "1..4"
points = 3

[[part]]
name = "Larger boards"
sizes = "5..6"
points = 7
"""


def needs_landlock(abi=1):
    try:
        found = landlock_abi()
    except CannotConfine:
        found = 0
    return pytest.mark.skipif(found < abi, reason=f"needs Landlock ABI {abi}, and this system has {found or 'none'}")


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    """The bytes of a zip. `entries` maps a name or a ZipInfo to its content."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", method) as opened:
        for name, content in entries.items():
            opened.writestr(name, content)
    return archive.getvalue()


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
