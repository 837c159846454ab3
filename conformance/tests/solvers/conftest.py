import pytest


@pytest.fixture
def in_new_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Work in an empty folder. Builds go to a cache that lasts for this run of the tests only."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
