"""The command, its two sides, --exact, and the result in Python."""

import io
import sys
from pathlib import Path

import pytest

from nqueens_conformance import UsageError
from nqueens_conformance.cli import main
from nqueens_conformance.comparison import diff


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs the command in an empty folder, and gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["nqueens", "diff", *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("stdin", "status", "word"), [(b"92\n", 0, "SAME"), (b"91\n", 1, "DIFFERENT"), (b"", 2, "UNDECIDED")]
)
def test_the_exit_status_is_that_of_diff(run, stdin, status, word):
    code, printed = run("java", "-", stdin=stdin)
    assert (code, printed.splitlines()[0]) == (status, word)


def test_a_file_wins_over_a_golden_and_a_folder_does_not(run):
    Path("java").mkdir()
    assert run("java", "go-recursive")[0] == 0
    Path("go-recursive").write_text("91\n")
    assert run("java", "go-recursive")[0] == 1


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["jav", "java"], "did you mean java?"),
        (["java", "./java"], "cannot read ./java: No such file"),
        (["java", "./"], "cannot read ./"),
        (["-", "-"], "only one side"),
        (["--exact", "--task", "one", "java", "java"], "takes no other option"),
        (["--notation", "runes", "java", "java"], "--notation takes"),
        (["--pattern", "(", "java", "java"], "not a regular expression"),
        (["--n", "999999999", "java", "java"], "beyond 27"),
    ],
)
def test_a_bad_request_exits_2_and_says_why(run, arguments, said):
    status, printed = run(*arguments)
    assert status == 2
    assert said in printed


@pytest.mark.parametrize("arguments", [["java"], ["--exact", "java"], ["java-trace-4"]])
def test_output_and_file_names_stay_text(run, arguments):
    name, title = "a\x1b[2Jb", b"\x1bPtitle\x07\n"
    Path(name).write_bytes(title + b"check 0 0 true\n" * ("trace" in arguments[0]))
    _, printed = run(*arguments, name)
    assert r"a\x1b[2Jb" in printed
    assert r"\x1bPtitle\x07" in printed
    assert "\x1b" not in printed


def test_a_path_object_is_never_a_golden(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError, match="cannot read java"):
        diff(Path("java"), "java")


def test_a_comparison_cannot_be_asserted_bare_and_its_repr_says_what_differs():
    comparison = diff(b"92", b"91")
    assert repr(comparison) == "<DIFFERENT: actual counts 91 solutions, and expected 92>"
    with pytest.raises(TypeError, match="is_same"):
        bool(comparison)


def test_equal_bytes_are_the_same_whatever_they_hold():
    assert diff(b"", b"", exact=True).is_same
    assert diff(bytes(range(256)), bytes(range(256)), exact=True).is_same


@pytest.mark.parametrize(
    ("actual", "byte", "shown"),
    [
        (b"a\tb\n", 2, r"a\tb\n"),
        (b"a b\r\n", 4, r"a b\r\n"),
        (b"a b  \r\n", 4, r"a b··\r\n"),
        (b"a b", 4, "a b (no newline at the end of the file)"),
        (b"", 1, "(end of file)"),
        (b"a\\tb\n", 2, r"a\\tb\n"),
        (b"a\xffb\n", 2, r"a\xffb\n"),
        ("a\xa0b\n".encode(), 2, r"a\xa0b\n"),
        ("\ufeffa b\n".encode(), 1, r"\ufeffa b\n"),
    ],
)
def test_exact_makes_the_first_differing_line_visible(actual, byte, shown):
    printed = str(diff(b"first\na b\n", b"first\n" + actual, exact=True))
    assert printed.endswith(f"line 2 differs at its byte {byte}\n\n  expected  a b\\n\n  actual    {shown}")


def test_exact_shows_a_long_line_around_the_difference():
    filler = b"x" * 600_000
    printed = str(diff(filler + b"1" + filler, filler + b"2" + filler, exact=True))
    assert "line 1 differs at its byte 600001" in printed
    assert printed.endswith(f"actual    …{'x' * 60}2{'x' * 59}…")
