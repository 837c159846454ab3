import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from classes import HOMEWORK, RIGHT, WRONG_AT_SIX, needs_landlock, rows_of, zipped

from nqueens_conformance import UsageError
from nqueens_conformance.grading.assignment import assignment_from

PART = "[[part]]\npoints = 1\n"


def test_a_part_takes_the_shared_options_unless_it_has_its_own(write):
    text = (
        f"timeout = 5\nentry = 'solve'\n{PART}same-instance = true\n{PART}timeout = 1\ntask = 'count'\nentry = 'count'"
    )
    first, second = assignment_from(write(text, "a.toml"), {}).parts
    assert (first.name, first.entry, first.options.timeout, first.options.task) == ("Part 1", "solve", 5, "all")
    assert (second.entry, second.options.timeout, second.options.task) == ("count", 1, "count")
    assert (first.options.same_instance, second.options.same_instance) == (True, False)
    assert first.options.sizes.required == (1, 2, 3, 4, 5, 6, 7, 8)


def test_a_random_seed_is_drawn_once_for_all_the_parts(write):
    parts = assignment_from(write(f"seed = 'random'\n{PART * 3}", "a.toml"), {}).parts
    assert len({part.options.seed for part in parts}) == 1


def test_a_file_saved_on_windows_is_read(tmp_path):
    (tmp_path / "a.toml").write_text(HOMEWORK, encoding="utf-8-sig", newline="\r\n")
    assert assignment_from(str(tmp_path / "a.toml"), {}).max_score == 10


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("title = 'x'", "key 'part'"),
        ("[part]\npoints = 1", "key 'part'"),
        ("[[parts]]\npoints = 1", "key 'parts'"),
        (f"title = 3\n{PART}", "key 'title'"),
        (f"timeuot = 5\n{PART}", "a.toml: key 'timeuot'"),
        (f"timeout = 'long'\n{PART}", "a.toml: key 'timeout'"),
        (f"seed = 'x'\n{PART}", "key 'seed'"),
        (f"{PART}{PART}sizes = '8..4'", "part 2: key 'sizes'"),
        (f"{PART}sizes = 99", "part 1: key 'sizes'"),
        (f"task = 'count'\n{PART}order = 'lex'", "part 1: key 'order'"),
        ("[[part]]\npoint = 1", "part 1: key 'point'"),
        ("[[part]]\nname = 'x'", "part 1: key 'points'"),
        *((f"[[part]]\npoints = {points}", "key 'points'") for points in ("-1", "nan", "true", "'3'")),
        (f"{PART}entry = 3", "key 'entry'"),
        (f"{PART}sizes = 1..4", "line 3"),
    ],
)
def test_a_mistake_in_the_file_names_its_key(write, text, named):
    with pytest.raises(UsageError, match=named):
        assignment_from(write(text, "a.toml"), {})


def test_the_command_line_cannot_change_the_rules(write):
    with pytest.raises(UsageError, match="--sizes does not go with --assignment"):
        assignment_from(write(HOMEWORK, "a.toml"), {"sizes": "4", "explain": False})


def test_parts_earn_their_points_apart_and_an_undecided_one_leaves_the_score_empty(write, nqueens):
    write(f"{HOMEWORK}entry = 'large'".replace("title", "entry = 'solve'\ntitle"), "a.toml")
    write(f"{RIGHT}large = solve", "class/ann.py")
    write(f"{WRONG_AT_SIX}large = solve", "class/bob.py")
    write(RIGHT, "class/cy.py")
    done = nqueens("grade", "--unconfined", "--assignment=a.toml", "--csv=-", "class")
    assert [(row["student"], row["score"], row["max_score"], row["note"]) for row in rows_of(done.stdout)] == [
        ("ann", "10", "10", ""),
        ("bob", "3", "10", ""),
        ("cy", "", "10", "'Larger boards' is undecided"),
    ]


@pytest.mark.parametrize(
    "command", ["certify own/queens.py:solve", "certify own.zip:solve", "grade --unconfined --solver={file}:solve own"]
)
def test_the_student_the_teacher_and_gradescope_get_one_score(write, nqueens, command):
    write(WRONG_AT_SIX, "own/queens.py")
    Path("own.zip").write_bytes(zipped({"queens.py": WRONG_AT_SIX}))
    done = nqueens(*command.split(), "--assignment", write(HOMEWORK, "a.toml"), "--gradescope=results.json")
    results = json.loads(Path("results.json").read_text())
    assert (done.returncode, results["score"], results["output"]) == (1, 3, "Homework 3: 3 of 10")
    assert [(test["name"], test["score"], test["max_score"], test["status"]) for test in results["tests"]] == [
        ("Small boards", 3, 3, "passed"),
        ("Larger boards", 0, 7, "failed"),
    ]
    assert {each["output_format"] for each in (results, *results["tests"])} == {"text"}


def test_no_hint_tells_a_student_to_loosen_the_rules(write, nqueens):
    counter = write(RIGHT.replace("return boards", "return len(boards)")) + ":solve"
    assert "--task count" in nqueens("certify", "--task=all", "--sizes=4..6", counter).stdout
    under_the_rules = nqueens("certify", "--assignment", write(f"{PART}sizes = '4..6'", "a.toml"), counter).stdout
    assert "Score: 0 of 1" in under_the_rules and "--task count" not in under_the_rules
    assert "lists no boards" in under_the_rules


@needs_landlock()
def test_the_example_autograder_writes_results(write, tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "examples/autograder", "source")
    write(WRONG_AT_SIX, "submission/queens.py")
    Path("results").mkdir()
    Path("venv").symlink_to(sys.prefix)
    subprocess.run(["bash", "source/run_autograder"], env=os.environ | {"AUTOGRADER": str(tmp_path)}, check=True)
    assert json.loads(Path("results/results.json").read_text())["score"] == 3
