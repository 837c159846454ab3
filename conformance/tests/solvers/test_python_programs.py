"""How a Python main program is run: what it is given, and how it ends."""

from pathlib import Path

import pytest
from fakes import SHOW, outcome

from nqueens_conformance import certify


def test_a_script_that_reads_n_and_prints_nothing_is_a_program_and_fails(write):
    source = "from sys import stdin\nSOLVE\nboards = solve(int(stdin.readline()))"
    assert certify(write(source), sizes="4..6").verdict == "fails"


@pytest.mark.parametrize(("none", "verdict"), [("", "conforms"), ("Berhasil ditempatkan", "undecided")])
def test_a_prompt_in_unknown_words_claims_no_solution_but_what_follows_it_may(write, none, verdict):
    source = f"SOLVE\nboards = solve(int(input('Jumlah ratu di papan ')))\nprint(*boards[0] if boards else ['{none}'])"
    assert certify(write(source), task="one", sizes="1..6").verdict == verdict


def test_a_size_that_is_asked_for_again_is_refused(write):
    source = f"SOLVE\n{SHOW}while True:\n    n = int(input())\n    if n > 3: break\n    print('n must be at least 4')\nshow(n)"
    assert outcome(certify(write(source), sizes="1,4")) == ("fails", "refused", 1)


def test_a_question_after_a_loop_that_checks_n_is_answered_with_yes(write):
    asking = "while True:\n    n = int(input())\n    if n > 0: break\nprint('Total:', len(solve(n)))\n"
    report = certify(write(f"SOLVE\n{SHOW}{asking}if input('Show? (y/n)\\n') == 'y': show(n)"), sizes="4..6")
    assert (report.verdict, report.task) == ("conforms", "all")


@pytest.mark.parametrize("size", ["6", "int(input('Size: '))"])
@pytest.mark.parametrize(("package", "verdict"), [("matplotlib", "undecided"), ("random", "fails")])
def test_a_program_that_prints_no_answer_may_draw_it_if_it_has_a_package_for_that(write, size, package, verdict):
    write("def choice(boards): pass", "matplotlib/__init__.py")
    show = f"def show(n): {package}.choice(solve(n)) if solve(n) else print('No solution')"
    assert certify(write(f"import {package}\nSOLVE\n{show}\nshow({size})"), task="one").verdict == verdict


@pytest.mark.parametrize("size", ["6", "int(input('Size: '))"])
def test_a_program_that_is_seen_to_leave_a_file_is_judged_on_it(write, size):
    save = "def save(n): Path('out').write_text(str(solve(n))) if solve(n) else print('No solution')"
    assert certify(write(f"from pathlib import Path\nSOLVE\n{save}\nsave({size})"), timeout=2).verdict == "conforms"


@pytest.mark.parametrize(
    ("config", "verdict"), [("Config(8)", "undecided"), ("{'n': 8}", "undecided"), ("Config()", "fails")]
)
def test_a_default_size_fails_a_total_only_if_no_other_number_of_the_source_fits_it(write, config, verdict):
    code = "from dataclasses import dataclass\n@dataclass\nclass Config:\n    n: int = 5\n"
    assert certify(write(f"{code}config = {config}\nprint('Solutions:', 90 + 2)")).verdict == verdict


def test_a_program_with_a_built_in_size_is_judged_at_it_or_resized(write):
    source = write("N = 6  # the size\nSOLVE\nfor board in solve(N): print(board)")
    report = certify(source)
    assert (report.verdict, report.sizes) == ("conforms", (6,))
    assert outcome(certify(source, resize="N", sizes="4..5")) == ("conforms",)
    assert Path(source).read_text().startswith("N = 6")


@pytest.mark.parametrize(
    "source",
    [
        "SOLVE\nn, k = map(int, input().split())\nprint(solve(n))",
        "import sys\nSOLVE\nn = int(open(sys.argv[1]).read())\nprint(solve(n))",
        "import argparse\nSOLVE\np = argparse.ArgumentParser()\np.add_argument('-n', type=int)\np.add_argument('--how', required=True)\nprint(solve(p.parse_args().n))",
        "#!/usr/bin/python2\nSOLVE\nprint(solve(input()))",
        "import curses\nSOLVE\ncurses.doupdate()\nprint(solve(4))",
    ],
)
def test_a_program_that_is_not_run_as_its_author_ran_it_does_not_fail(write, source):
    assert certify(write(source), sizes=4).verdict == "undecided"


@pytest.mark.parametrize(
    "ending",
    [
        "import atexit\natexit.register(show, n)",
        "import threading\nthreading.Timer(0.02, show, [n]).start()",
        "out = open(1, 'w')\nout.write(str(solve(n)))",
        "show(n)\nsys.exit()",
        "class Last:\n    def __del__(self): show(n)\nlast = Last()",
        "import multiprocessing as mp\nif __name__ == '__main__':\n    p = mp.get_context('spawn').Process(target=show, args=[n]); p.start()",
    ],
)
def test_a_program_ends_as_it_would_on_its_own_interpreter(write, ending):
    source = write(f"import sys\nSOLVE\n{SHOW}n = int(sys.argv[1])\n{ending}\nprint(end='')")
    assert outcome(certify(source, sizes=4)) == ("conforms",)


@pytest.mark.parametrize(
    ("ending", "said"),
    [("sys.exit(3)", "status 3"), ("1 // 0", "ZeroDivisionError"), ("import os; os.abort()", "signal 6")],
)
def test_a_program_s_crash_is_its_own(write, ending, said):
    report = certify(write(f"import sys\nSOLVE\n{SHOW}show(int(sys.argv[1]))\n{ending}"), sizes=4)
    assert outcome(report) == ("fails", "crashed", 4)
    assert said in report.findings[0].message
    assert not any("python_worker" in line for line in report.findings[0].excerpt)
