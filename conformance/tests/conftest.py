import subprocess
import sys
import textwrap

import pytest
from classes import RIGHT


@pytest.fixture(autouse=True)
def buffered_children(monkeypatch):
    """An unbuffered Python would hide a missing flush."""
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


@pytest.fixture(autouse=True)
def own_build_cache(monkeypatch, tmp_path_factory, request):
    """Builds go to a cache that lasts for this run of the tests, and that all its workers share."""
    folder = tmp_path_factory.getbasetemp()
    is_worker = hasattr(request.config, "workerinput")
    monkeypatch.setenv("XDG_CACHE_HOME", str((folder.parent if is_worker else folder) / "cache"))


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file in a new working directory. `SOLVE` in the text stands for a right lister named solve."""
    monkeypatch.chdir(tmp_path)

    def write(text, name="queens.py"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(textwrap.dedent(text).replace("SOLVE", RIGHT), encoding="utf-8")
        return name

    return write


@pytest.fixture
def nqueens():
    def run(*arguments, **settings):
        command = [sys.executable, "-m", "nqueens_conformance", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **settings)

    return run
