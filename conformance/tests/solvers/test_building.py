"""What is built, with which compiler, and what is kept of it."""

import os
from pathlib import Path

import pytest
from compilers import need, write_code

from nqueens_conformance import certify
from nqueens_conformance.solvers import building, cache
from nqueens_conformance.solvers.replies import Limits

pytestmark = pytest.mark.usefixtures("in_new_folder")

PROGRAM = 'COUNT int main(void) { int n; scanf("%d", &n); printf("%d\\n", TOTAL); }'


def script(name, body):
    Path(name).write_text(f"#!/bin/sh\n{body}\n")
    os.chmod(name, 0o755)
    return os.path.abspath(name)


def verdict(path):
    return certify(path, sizes="5..6").verdict


def test_a_second_run_builds_nothing_until_the_code_changes(monkeypatch):
    log = Path("log").absolute()
    monkeypatch.setenv("CC", script("logging-cc", f'echo >> "{log}"; exec cc "$@"'))
    assert verdict(write_code("a.c", PROGRAM)) == "conforms"
    log.unlink()
    assert (verdict("a.c"), log.exists()) == ("conforms", False)
    assert (verdict(write_code("a.c", PROGRAM.replace("TOTAL", "1"))), log.exists()) == ("fails", True)


def test_code_that_was_rejected_is_not_compiled_again(monkeypatch):
    log = Path("log").absolute()
    monkeypatch.setenv("CC", script("logging-cc", f'echo >> "{log}"; exec cc "$@"'))
    first = certify(write_code("a.c", "int main(void) { return nothing; }"))
    log.unlink()
    assert (first.verdict, first.findings, log.exists()) == ("fails", certify("a.c").findings, False)


def test_the_users_flags_reach_the_compiler(monkeypatch):
    name = write_code("a.c", PROGRAM.replace("TOTAL", "TOTAL + EXTRA"))
    for extra, expected in [(0, "conforms"), (1, "fails")]:
        monkeypatch.setenv("CFLAGS", f"-DEXTRA={extra}")
        assert verdict(name) == expected


def test_a_missing_compiler_is_named_and_is_no_failure(monkeypatch):
    monkeypatch.setenv("CC", "no-such-cc")
    report = certify(write_code("a.c", PROGRAM))
    assert report.verdict == "undecided" and "no-such-cc" in report.findings[0].message


def test_the_report_says_where_the_sanitizers_are_missing(monkeypatch):
    monkeypatch.setenv("CC", script("plain-cc", 'case "$*" in *address*) exit 1;; esac; exec cc "$@"'))
    report = certify(write_code("a.c", PROGRAM), sizes="5..6")
    assert report.verdict == "conforms" and "sanitizers" in report.notes[0]
    assert "held" not in [each.status for each in report.clauses if each.clause == "accesses-in-bounds"]


def test_a_build_that_does_not_end_is_stopped_and_is_no_failure(monkeypatch):
    monkeypatch.setenv("CC", script("slow-cc", "sleep 100"))
    monkeypatch.setattr(building, "BUILD_LIMITS", Limits(0.2, 1 << 30, 1 << 20))
    assert verdict(write_code("a.c", PROGRAM)) == "undecided"


def test_the_cache_keeps_to_its_size(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", os.path.abspath("cache"))
    monkeypatch.setattr(cache, "CACHE_BYTES", 250)
    made = Path(write_code("made/solver", "x" * 100)).parent.resolve()
    entries = [cache.entry_for(number) for number in range(3)]
    for age, entry in enumerate(entries):
        cache.keep(entry, made)
        os.utime(entry, (age, age))
    assert [entry.exists() for entry in entries] == [False, True, True]


def test_a_cache_that_cannot_be_written_does_no_harm(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", os.path.abspath(write_code("a file", "")))
    assert verdict(write_code("a.c", PROGRAM)) == "conforms"


def test_a_file_finds_its_header_but_not_the_program_beside_it():
    write_code("ask.h", "void ask(void);")
    write_code("ask.c", PROGRAM.replace("int main", "void ask"))
    write_code("main.c", 'int main(void) { int a, b; scanf("%d %d", &a, &b); broken }')
    assert verdict(write_code("mine.c", '#include "ask.h"\nint main(void) { ask(); }')) == "conforms"


def test_what_a_program_writes_does_not_land_among_the_users_files():
    assert verdict(write_code("a.c", PROGRAM.replace("int n;", 'int n; fopen("log", "w");'))) == "conforms"
    assert os.listdir() == ["a.c"]


@pytest.mark.parametrize("size", ["$1", "$(cat)"])
def test_an_executable_gets_n_both_ways(size):
    assert verdict(script("solver", f'case "{size}" in 5) echo 10;; 6) echo 4;; esac')) == "conforms"


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("queens.c", "no such file"),
        ("queens.c:solve", "no such file"),
        ("notes.txt", "language"),
        ("empty", "no source file"),
        ("mixed", "C and JavaScript"),
    ],
)
def test_a_path_that_holds_no_one_solver_is_explained(path, said):
    for name in ("notes.txt", "empty/notes.txt", "mixed/a.c", "mixed/a.js"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).touch()
    report = certify(path)
    assert report.verdict == "undecided" and said in report.findings[0].message


def test_cpp_that_is_saved_as_c_is_built_as_cpp(in_new_folder):
    need("c++")
    Path("queens.c").write_text(
        '#include <cstdio>\nclass Total { public: int n = 92; };\nint main() { std::printf("%d\\n", Total().n); }'
    )
    assert certify("queens.c", sizes=8).verdict == "conforms"
