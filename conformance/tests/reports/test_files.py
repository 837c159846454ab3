import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from nqueens_conformance.problem.errors import UsageError
from nqueens_conformance.reports import files


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("old").write_text("before")


def check(path):
    files.check_file(path, b"before")


def mode(name):
    return stat.S_IMODE(os.stat(name).st_mode)


def test_checking_leaves_everything_as_it_was():
    before = os.stat("old")
    for path in ("old", "new", "-"):
        check(path)
    assert os.listdir() == ["old"]
    assert os.stat("old").st_mtime_ns == before.st_mtime_ns


@pytest.mark.parametrize("act", [check, lambda path: files.write_file(path, "text")], ids=["check", "write"])
@pytest.mark.parametrize(
    "path", [".", "", "new/", "missing/report", "old/report", "x" * 300], ids=lambda path: path[:20]
)
def test_a_path_that_cannot_be_written_is_a_usage_error(act, path):
    with pytest.raises(UsageError, match=f"cannot write the report to '{path}'"):
        act(path)
    assert os.listdir() == ["old"]


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere")
@pytest.mark.parametrize("locked", ["old", "."])
def test_a_read_only_file_or_folder_is_refused(locked):
    os.chmod(locked, 0o555)
    with pytest.raises(UsageError):
        check("old")


def test_a_new_file_is_utf_8_with_the_usual_permissions():
    files.write_file("new", "后\r\n")
    assert Path("new").read_bytes() == b"\xe5\x90\x8e\r\n"
    assert mode("new") == mode("old")
    assert sorted(os.listdir()) == ["new", "old"]


def test_a_file_is_replaced_in_one_step_and_keeps_its_permissions():
    os.chmod("old", 0o640)
    with open("old") as reader:
        files.write_file("old", "after")
        assert reader.read() == "before"
    assert (Path("old").read_text(), mode("old")) == ("after", 0o640)


def test_a_write_that_fails_halfway_keeps_the_old_file():
    program = f"""
import resource
from {files.__name__} import write_file
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
write_file("old", "x" * 1000)
"""
    assert "UsageError" in subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert (os.listdir(), Path("old").read_text()) == (["old"], "before")


@pytest.mark.parametrize("target", ["old", "new"])
def test_a_symbolic_link_is_written_through(target):
    os.symlink(target, "link")
    files.write_file("link", "after")
    assert (os.readlink("link"), Path(target).read_text()) == (target, "after")


def test_a_pipe_is_checked_without_a_reader_and_written_in_place():
    os.mkfifo("pipe")
    check("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        files.write_file("pipe", "text")
        assert reader.read() == "text"


@pytest.mark.parametrize("check", [files.check_file, files.check_folder])
def test_an_option_is_not_taken_for_a_forgotten_name(check):
    with pytest.raises(UsageError, match="is an option"):
        check("--feedback", b"")


def test_a_dash_is_standard_output(capsysbinary):
    files.write_file("-", "后\n")
    assert capsysbinary.readouterr().out == b"\xe5\x90\x8e\n"
    assert os.listdir() == ["old"]


@pytest.mark.parametrize("name", ["new", "empty", "earlier"])
def test_a_folder_of_reports_may_be_new_or_hold_earlier_ones(name):
    os.mkdir("empty")
    os.mkdir("earlier")
    Path("earlier/ann.html").write_text("before")
    Path("earlier/.DS_Store").write_text("icons")
    files.check_folder(name, b"before")
    files.write_folder(name, {"ann.html": "after"})
    assert Path(name, "ann.html").read_text() == "after"


@pytest.mark.parametrize("name", [".", "old", "-", "missing/pages"])
def test_any_other_folder_is_refused(name):
    with pytest.raises(UsageError, match="cannot write the report"):
        files.check_folder(name, b"a report")
